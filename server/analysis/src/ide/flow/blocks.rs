//! Traces all the text of a module, and of the files that test it or give it values.

use tfsense_schema::{BlockKind, Field, Role};
use tfsense_syntax::ast::{Attribute, Block, Body, Expr, ExprKind, StepKind};

use super::scope::{Scope, iterator};
use super::shape::{self, Shape};
use super::sites::Hazard;
use super::tracer::Tracer;
use crate::Module;
use crate::semantics::{Address, BlockExt, BodySchema, Declaration, Part, dynamic_iterator};

impl Tracer<'_> {
    pub(super) fn walk(&mut self, module: &Module) {
        if module.language().is_terragrunt() {
            return self.walk_unit(module);
        }
        for declaration in module.declarations() {
            crate::stop_if_cancelled();
            match declaration.address() {
                Some(Address::Variable(_)) => {
                    self.variable_site(declaration);
                    self.own_values(declaration);
                }
                Some(Address::Local(_) | Address::Output(_)) => drop(self.declaration(declaration)),
                _ => drop(self.each(declaration)),
            }
            for part in declaration.parts().filter(|part| part.kind() != BlockKind::Locals) {
                self.body(&mut Scope::of(part), &own_block(part).body, &BodySchema::of(part));
            }
        }
        self.outputs(module);
        self.tests(module).iter().for_each(|test| self.test_file(module, test));
    }

    fn body<'m>(&mut self, scope: &mut Scope<'m>, body: &'m Body, schema: &BodySchema<'m>) {
        for attribute in &body.attributes {
            self.argument(scope, attribute, schema);
        }
        for block in &body.blocks {
            let schema = schema.enter(block);
            match block.kind() {
                BlockKind::Dynamic => {
                    let depth = scope.bindings.len();
                    self.enter_dynamic(scope, block);
                    if let Some(labels) = block.body.attribute("labels") {
                        self.expression(scope, &labels.value);
                    }
                    for content in &block.body.blocks {
                        self.body(scope, &content.body, &schema.enter(content));
                    }
                    scope.bindings.truncate(depth);
                }
                // It is a part of its own.
                BlockKind::Data if scope.part.is_some_and(|it| it.kind() == BlockKind::Check) => {}
                _ => self.body(scope, &block.body, &schema),
            }
        }
    }

    pub(super) fn enter_dynamic(&mut self, scope: &mut Scope, block: &Block) {
        let collection = block.body.attribute("for_each").map(|for_each| {
            let collection = self.expression(scope, &for_each.value);
            self.sites.use_names(&collection, scope.at(for_each.range));
            collection
        });
        let each = iterator(&collection.unwrap_or_default());
        scope.bindings.extend(dynamic_iterator(block).map(|(name, _)| (name, each)));
    }

    fn argument(&mut self, scope: &mut Scope, attribute: &Attribute, schema: &BodySchema) {
        let (name, value) = (attribute.name.text.as_str(), &attribute.value);
        let own = schema.language_field(name).and_then(Field::attribute);
        let declaration = scope.part.map(|part| part.declaration);
        let child = declaration.and_then(Declaration::local_child).filter(|_| own.is_none());
        if let Some(variable) = child.and_then(|child| child.variable(name)) {
            return drop(self.give(scope, attribute, variable));
        }
        let kind = declaration.map(Declaration::kind).filter(|_| schema.path.is_empty());
        match (own.map(|it| &it.role), kind, name) {
            // These are traced with their declaration.
            (Some(_), Some(BlockKind::Variable), "default")
            | (Some(_), Some(BlockKind::Output), "value")
            | (Some(_), Some(_), "for_each")
            | (Some(Role::TypeConstraint | Role::Keyword(_) | Role::FieldPaths), ..) => {}
            (Some(Role::Address | Role::Provider | Role::ProviderMap), ..) => {
                self.instance_keys(scope, value);
            }
            (Some(Role::Dependencies | Role::Triggers), ..) => drop(self.expression(scope, value)),
            _ => self.hand_over(scope, attribute),
        }
    }

    /// A value that leaves the configuration's own hands.
    pub(super) fn hand_over(&mut self, scope: &mut Scope, attribute: &Attribute) {
        let shape = self.expression(scope, &attribute.value);
        let hazard = Hazard::PassedTo(attribute.name.text.clone());
        self.sites.expose(&shape, &hazard, scope.at(attribute.range));
    }

    /// Only the keys in an address are expressions.
    fn instance_keys(&mut self, scope: &mut Scope, address: &Expr) {
        let ExprKind::Traversal(_, steps) = &address.kind else {
            return address.for_each_child(|child| self.instance_keys(scope, child));
        };
        for step in steps {
            if let StepKind::Index(key) = &step.kind {
                self.expression(scope, key);
            }
        }
    }

    fn test_file(&mut self, module: &Module, test: &Module) {
        let outputs = self.outputs(module);
        let runs = Shape::object(test.runs().map(|run| {
            let shape = if run.is_for(module) { outputs.clone() } else { Shape::untraced() };
            (run.name().into(), shape::Attribute::foreign(shape))
        }));
        for own in test.declarations() {
            let Some(block) = own.base().block() else { continue };
            let sees_module = own.users().any(|user| user.is_for(module));
            let mut scope =
                Scope { sees_module, ..Scope::outside(module, own.base().shared_file()) };
            scope.bindings.push(("run".into(), runs.clone()));
            scope.bindings.extend(sees_module.then(|| ("output".into(), outputs.clone())));
            self.test_block(&mut scope, block, own.users().all(|user| user.is_for(module)));
        }
    }

    /// `is_own` says that no other module gets the block's variables.
    fn test_block(&mut self, scope: &mut Scope, block: &Block, is_own: bool) {
        for attribute in &block.body.attributes {
            let variable = scope.module.variable(&attribute.name.text);
            match variable.filter(|_| is_own && block.kind() == BlockKind::Variables) {
                Some(variable) => drop(self.give(scope, attribute, variable)),
                None if matches!(&*attribute.name.text, "target" | "expect_failures") => {
                    self.expression(scope, &attribute.value);
                }
                None => self.hand_over(scope, attribute),
            }
        }
        block.body.blocks.iter().for_each(|inner| self.test_block(scope, inner, is_own));
    }
}

fn own_block(part: Part<'_>) -> &Block {
    part.block().unwrap_or(part.top_block())
}
