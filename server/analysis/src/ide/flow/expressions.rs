//! The shapes of expressions.

use std::sync::Arc;

use tfsense_schema::{Origin, Type};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{
    BinaryOperator, Expr, ExprKind, For, LoopHead, ObjectItem, Step, StepKind, TemplatePart,
};

use super::scope::Scope;
use super::shape::{Attribute, Shape};
use super::sites::{Hazard, SiteKind};
use super::tracer::Tracer;
use crate::ide::location::Location;
use crate::ide::resolve::member_name;
use crate::semantics::{Reference, Target, is_within};

/// Of expressions within expressions, through references too.
const MAX_DEPTH: usize = 500;

impl Tracer<'_> {
    pub(super) fn expression(&mut self, scope: &mut Scope, expr: &Expr) -> Shape {
        self.nested(scope, expr.range, |this, scope| this.trace(scope, expr))
    }

    fn nested(
        &mut self,
        scope: &mut Scope,
        range: TextRange,
        trace: impl FnOnce(&mut Self, &mut Scope) -> Shape,
    ) -> Shape {
        if self.depth == MAX_DEPTH {
            return self.give_up(Location { file: Arc::clone(scope.file), range });
        }
        self.depth += 1;
        let shape = trace(self, scope);
        self.depth -= 1;
        if shape.is_too_large() {
            self.sites.expose(&shape, &Hazard::TooComplex, scope.at(range));
            return Shape::untraced();
        }
        shape
    }

    fn trace(&mut self, scope: &mut Scope, expr: &Expr) -> Shape {
        match &expr.kind {
            ExprKind::Missing | ExprKind::Null => Shape::default(),
            ExprKind::Bool(_) => Shape::primitive(Type::Bool),
            ExprKind::Number(_) => Shape::primitive(Type::Number),
            ExprKind::String(_) => Shape::primitive(Type::String),
            ExprKind::Variable(_) => self.traversal(scope, expr, &[]),
            ExprKind::Traversal(base, steps) => self.traversal(scope, base, steps),
            ExprKind::Parenthesized(inner) => self.expression(scope, inner),
            ExprKind::Template(parts) => match &parts[..] {
                [TemplatePart::Interpolation(inner)] => self.expression(scope, inner),
                _ => {
                    self.template(scope, parts);
                    Shape::primitive(Type::String)
                }
            },
            ExprKind::Call(call) => self.call(scope, call, expr.range),
            ExprKind::Tuple(elements) => {
                Shape::list(Shape::any_of(elements.iter().map(|it| self.expression(scope, it))))
            }
            ExprKind::Object(items) => self.object(scope, items, expr.range),
            ExprKind::For(each) => self.for_expression(scope, each, expr.range),
            ExprKind::Unary(_, operand) => self.expression(scope, operand),
            ExprKind::Binary(binary) => {
                let sides = [&binary.left, &binary.right].map(|it| self.expression(scope, it));
                let has_null =
                    [&binary.left, &binary.right].iter().any(|it| it.kind == ExprKind::Null);
                if matches!(binary.operator, BinaryOperator::Equal | BinaryOperator::NotEqual)
                    && !has_null
                {
                    self.sites.unify(&Shape::any_of(sides), scope.at(expr.range));
                }
                Shape::default()
            }
            ExprKind::Conditional(choice) => {
                self.expression(scope, &choice.condition);
                let branches = [&choice.then, &choice.otherwise];
                let either = Shape::any_of(branches.map(|it| self.expression(scope, it)));
                if branches.iter().all(|it| it.kind != ExprKind::Null) {
                    self.sites.unify(&either, scope.at(expr.range));
                }
                either
            }
        }
    }

    fn object(&mut self, scope: &mut Scope, items: &[ObjectItem], range: TextRange) -> Shape {
        // Completion would show the keys of a secret.
        let is_secret = || scope.part.is_some_and(|it| is_within(it.secret_places(), range));
        if self.sites.name.is_none() && is_secret() {
            return Shape::untraced();
        }
        let (mut named, mut computed) = (Vec::new(), Vec::new());
        for ObjectItem { key, value } in items {
            let shape = self.expression(scope, value);
            let Some(name) = key.as_string() else {
                self.expression(scope, key);
                computed.push(Shape::map(shape));
                continue;
            };
            let site = self.sites.add(name, SiteKind::Key, scope.at(key.range));
            site.inspect(|&site| self.sites.add_lead(site, scope.lead()));
            let origin = Origin::Text(Arc::clone(&scope.file.path), key.range);
            let sites = Vec::from_iter(site);
            named.push((name.clone(), Attribute { shape, origin, sites, is_foreign: false }));
        }
        let object = Shape::any_of(computed.into_iter().chain([Shape::object(named)]));
        self.sites.tie(&object, None, scope.at(range));
        object
    }

    fn for_expression(&mut self, scope: &mut Scope, each: &For, range: TextRange) -> Shape {
        let depth = scope.bindings.len();
        let collection = self.enter_loop(scope, &each.head);
        let key_name = each.head.key.as_ref().map(|key| key.text.as_str());
        let keeps_keys =
            key_name.is_some() && each.key.as_ref().and_then(Expr::as_keyword) == key_name;
        let others = each.key.iter().filter(|_| !keeps_keys).chain(&each.condition);
        for expr in others.clone() {
            self.expression(scope, expr);
        }
        let value = self.expression(scope, &each.value);
        scope.bindings.truncate(depth);

        // An object is gone through in the order of its names.
        let is_ordered = each.key.is_none() || each.groups;
        let uses_order = is_ordered && !scope.unordered.contains(&range);
        let uses_key = |name| others.chain([&each.value]).any(|it| mentions(it, name));
        if collection.has_sites && (uses_order || key_name.is_some_and(uses_key)) {
            self.sites.use_names(&collection, scope.at(each.head.collection.range));
        }
        let value = if is_ordered { Shape::list(value) } else { value };
        match &each.key {
            None => value,
            Some(_) if keeps_keys => collection.with_values(&value),
            Some(_) => Shape::map(value),
        }
    }

    /// Binds the loop's variables, and gives its collection.
    pub(super) fn enter_loop(&mut self, scope: &mut Scope, head: &LoopHead) -> Shape {
        let collection = self.expression(scope, &head.collection);
        scope.bindings.extend(head.key.iter().map(|key| (key.text.clone(), collection.key())));
        scope.bindings.push((head.value.text.clone(), collection.value()));
        collection
    }

    fn template(&mut self, scope: &mut Scope, parts: &[TemplatePart]) {
        for part in parts {
            match part {
                TemplatePart::Text(_) => {}
                TemplatePart::Interpolation(expr) => drop(self.expression(scope, expr)),
                TemplatePart::If(choice) => {
                    self.expression(scope, &choice.condition);
                    self.template(scope, &choice.then);
                    self.template(scope, &choice.otherwise);
                }
                TemplatePart::For(each) => {
                    let depth = scope.bindings.len();
                    let collection = self.enter_loop(scope, &each.head);
                    self.sites.use_names(&collection, scope.at(each.head.collection.range));
                    self.template(scope, &each.body);
                    scope.bindings.truncate(depth);
                }
            }
        }
    }

    pub(super) fn traversal(&mut self, scope: &mut Scope, base: &Expr, steps: &[Step]) -> Shape {
        let ExprKind::Variable(root) = &base.kind else {
            let shape = self.expression(scope, base);
            return self.follow(scope, shape, steps);
        };
        if let Some(bound) = scope.binding(root) {
            return self.follow(scope, bound, steps);
        }
        if scope.file.language.is_terragrunt() {
            let (shape, rest) = self.terragrunt_root(scope, root, steps);
            return self.follow(scope, shape, rest);
        }
        let reference = Reference::rooted(root, base.range, steps);
        let (shape, rest) = match (&reference.target, scope.part) {
            (Target::Declared(address), _) => {
                let declared = scope.module.declaration(address).filter(|_| scope.sees_module);
                (declared.map_or_else(Shape::untraced, |it| self.declaration(it)), reference.rest)
            }
            (_, Some(part)) if root == "each" => (self.each(part.declaration), steps),
            (Target::Builtin { .. }, _) => (Shape::default(), reference.rest),
            _ => (Shape::untraced(), reference.rest),
        };
        self.follow(scope, shape, rest)
    }

    fn follow(&mut self, scope: &mut Scope, mut shape: Shape, mut steps: &[Step]) -> Shape {
        while let Some((step, rest)) = steps.split_first() {
            steps = rest;
            shape = match &step.kind {
                StepKind::Splat | StepKind::LegacySplat => {
                    let is_applied = |it: &&Step| {
                        step.kind == StepKind::Splat
                            || matches!(it.kind, StepKind::Attribute(_) | StepKind::LegacyIndex(_))
                    };
                    let applied;
                    (applied, steps) = rest.split_at(rest.iter().take_while(is_applied).count());
                    // What is no list stands for a list of itself.
                    let each = Shape::any_of([shape.element(), shape.without_elements()]);
                    Shape::list(
                        self.nested(scope, step.range, |this, it| this.follow(it, each, applied)),
                    )
                }
                StepKind::Index(key) | StepKind::LegacyIndex(key) => self.index(scope, &shape, key),
                StepKind::Attribute(_) => match member_name(step, scope.file) {
                    Some((name, range)) => self.read(scope, &shape, name, range),
                    None => Shape::untraced(),
                },
            };
        }
        shape
    }

    pub(super) fn index(&mut self, scope: &mut Scope, collection: &Shape, key: &Expr) -> Shape {
        if let Some(name) = key.as_string() {
            return Shape::any_of([
                self.read(scope, collection, name, key.range),
                collection.element(),
            ]);
        }
        self.expression(scope, key);
        if !matches!(key.kind, ExprKind::Number(_)) {
            self.sites.use_names(collection, scope.at(key.range));
        }
        collection.value()
    }

    fn read(&mut self, scope: &Scope, object: &Shape, name: &str, range: TextRange) -> Shape {
        let site = self.sites.add(name, SiteKind::Read, scope.at(range));
        self.sites.take(object, name, site, scope.at(range))
    }
}

/// Also where an inner loop binds the name anew.
fn mentions(expr: &Expr, name: &str) -> bool {
    let mut found = expr.as_keyword() == Some(name);
    expr.for_each_child(|child| found = found || mentions(child, name));
    found
}
