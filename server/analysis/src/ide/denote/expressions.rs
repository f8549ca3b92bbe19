//! The cursor inside an attribute's value.

use tfsense_schema::Type;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Body, Call, Expr, ExprKind, LoopHead, ObjectItem, TemplatePart};
use tfsense_values::Value;

use super::bodies::provider_meaning;
use super::{Binder, Cursor, Denotation, FieldUse, Meaning, Member, member_name, split_traversal};
use crate::Module;
use crate::semantics::{Declaration, Evaluator, Part, ProviderName, ResourceSchema};

/// Their arguments have the shape of their result.
const SHAPE_KEEPING_FUNCTIONS: [&str; 9] =
    ["coalesce", "compact", "concat", "distinct", "merge", "tolist", "tomap", "toset", "try"];

/// What the place of an expression says about its keys and strings.
#[derive(Clone, Default)]
pub(super) struct Expected<'m> {
    pub(super) ty: Type,
    pub(super) field: Option<FieldUse<'m>>,
}

impl Expected<'_> {
    pub(super) fn of_variable(variable: Declaration) -> Self {
        Self { ty: variable.constraint().ty.clone(), field: None }
    }

    fn element(self) -> Self {
        Self { ty: self.ty.element().cloned().unwrap_or_default(), ..self }
    }
}

impl<'m> Cursor<'m> {
    pub(super) fn in_expression(
        self,
        expr: &'m Expr,
        expected: Expected<'m>,
    ) -> Option<Denotation<'m>> {
        if !self.is_on(expr.range) {
            return None;
        }
        let plain = |inner| self.in_expression(inner, Expected::default());
        let alike = |inner| self.in_expression(inner, expected.clone());
        match &expr.kind {
            ExprKind::String(text) => {
                let field = expected.field?;
                let is_listed = field.field.suggested_values().contains(&text.as_str());
                let meaning = Meaning::Choice(field, tfsense_syntax::quote(text).into());
                is_listed.then(|| Denotation::new(expr.range, meaning))
            }
            ExprKind::Variable(_) | ExprKind::Traversal(..) => {
                let is_root = |child: &Expr| {
                    child.as_keyword().is_some() && child.range.start() == expr.range.start()
                };
                let inner = self.child_of(expr).filter(|child| !is_root(child));
                inner.and_then(plain).or_else(|| self.in_traversal(expr))
            }
            ExprKind::Call(call) if self.is_on(call.name.range) => self.on_function(expr, call),
            ExprKind::Call(call) if SHAPE_KEEPING_FUNCTIONS.contains(&&*call.name.text) => {
                call.arguments.iter().find_map(alike)
            }
            ExprKind::Parenthesized(inner) => alike(inner),
            ExprKind::Conditional(choice) => plain(&choice.condition)
                .or_else(|| alike(&choice.then))
                .or_else(|| alike(&choice.otherwise)),
            ExprKind::Tuple(_) => self.in_expression(self.child_of(expr)?, expected.element()),
            ExprKind::Object(items) => self.in_object(items, expected.ty),
            ExprKind::For(each) if self.is_on(each.value.range) => {
                self.in_expression(&each.value, expected.element())
            }
            ExprKind::For(each) => {
                self.in_loop_head(&each.head).or_else(|| plain(self.child_of(expr)?))
            }
            ExprKind::Template(parts) => {
                self.in_directives(parts).or_else(|| plain(self.child_of(expr)?))
            }
            _ => plain(self.child_of(expr)?),
        }
    }

    fn child_of(self, expr: &'m Expr) -> Option<&'m Expr> {
        let mut around = None;
        expr.for_each_child(|child| {
            if self.is_on(child.range) {
                around = Some(child);
            }
        });
        around
    }

    fn in_object(self, items: &'m [ObjectItem], ty: Type) -> Option<Denotation<'m>> {
        // JSON may give a lone object for a list of blocks.
        let ty = match &ty {
            Type::List(element) | Type::Set(element) => element,
            ty => ty,
        };
        let item =
            items.iter().find(|it| self.is_on(it.key.range) || self.is_on(it.value.range))?;
        let member = item.key.as_string().and_then(|key| ty.member(key));
        let field = member.and_then(|member| self.schema_field(&member.origin, None));
        if !self.is_on(item.key.range) {
            let ty = member.map(|member| &member.ty).or(ty.element()).cloned().unwrap_or_default();
            return self.in_expression(&item.value, Expected { ty, field });
        }
        let Some(member) = member else {
            return self.in_expression(&item.key, Expected::default());
        };
        let meaning = match field {
            Some(field) => Meaning::Field(field),
            None => Meaning::Member(Member {
                written: member.name.to_string(),
                declared_at: self.text_location(&member.origin).into_iter().collect(),
                default: None,
                optional: Some(member.optional),
            }),
        };
        Some(Denotation::new(item.key.range, meaning).with_value(Value::unknown(member.ty.clone())))
    }

    fn on_function(self, expr: &Expr, call: &Call) -> Option<Denotation<'m>> {
        let function = self.module.function(&call.name.text)?;
        let path = call.name.text.strip_prefix("provider::");
        let provider = path.and_then(|path| self.module.provider(path.split("::").next()?));
        let result = Evaluator::at(self.part?, self.offset).evaluate(expr);
        Some(
            Denotation::new(call.name.range, Meaning::Function(function, provider))
                .with_value(result),
        )
    }

    fn in_directives(self, parts: &'m [TemplatePart]) -> Option<Denotation<'m>> {
        parts.iter().find_map(|part| match part {
            TemplatePart::For(each) => {
                self.in_loop_head(&each.head).or_else(|| self.in_directives(&each.body))
            }
            TemplatePart::If(choice) => {
                self.in_directives(&choice.then).or_else(|| self.in_directives(&choice.otherwise))
            }
            TemplatePart::Text(_) | TemplatePart::Interpolation(_) => None,
        })
    }

    fn in_loop_head(self, head: &LoopHead) -> Option<Denotation<'m>> {
        let mut names = head.key.iter().chain([&head.value]);
        let range = names.find(|name| self.is_on(name.range) && !name.text.is_empty())?.range;
        Some(self.on_binder(range, Binder { part: self.part?, range, dynamic: None }))
    }

    pub(super) fn on_binder(self, range: TextRange, binder: Binder<'m>) -> Denotation<'m> {
        let evaluator = Evaluator::at(binder.part, self.offset);
        let binding = evaluator.bindings().iter().rfind(|(name, _)| name == binder.name());
        let value = binding.map(|(_, value)| value.clone());
        Denotation { value, ..Denotation::new(range, Meaning::Bound(binder)) }
    }

    /// `google.europe`, as a provider configuration of `module`.
    pub(super) fn in_provider_name(
        self,
        expr: &'m Expr,
        module: &'m Module,
    ) -> Option<Denotation<'m>> {
        let name = ProviderName::of(expr)?;
        let alias = split_traversal(expr).1.first();
        let range =
            alias.map_or(expr.range, |step| TextRange::new(expr.range.start(), step.range.end()));
        if !self.is_on(range) {
            return self.in_expression(self.child_of(expr)?, Expected::default());
        }
        Some(Denotation::new(range, provider_meaning(module, name)?))
    }

    pub(super) fn in_provider_map(
        self,
        map: &'m Expr,
        child: Option<&'m Module>,
    ) -> Option<Denotation<'m>> {
        let ExprKind::Object(items) = &map.kind else { return None };
        match items.iter().find(|item| self.is_on(item.key.range)) {
            Some(item) => self.in_provider_name(&item.key, child?),
            None => self.in_provider_name(self.child_of(map)?, self.module),
        }
    }

    /// `ignore_changes = [labels, schedule[0].start_time]`
    pub(super) fn in_field_paths(
        self,
        list: &'m Expr,
        schema: ResourceSchema<'m>,
    ) -> Option<Denotation<'m>> {
        let ExprKind::Tuple(paths) = &list.kind else { return None };
        let (base, steps) = split_traversal(paths.iter().find(|path| self.is_on(path.range))?);
        let first = base.as_keyword().or(base.as_string().map(|name| name.as_str()))?;
        let mut path = Vec::new();
        for (name, range) in [(first, base.range)]
            .into_iter()
            .chain(steps.iter().filter_map(|step| member_name(step, self.file)))
        {
            path.push(name.into());
            if self.is_on(range) {
                let field = FieldUse::in_resource(schema, path)?;
                return Some(Denotation::new(range, Meaning::Field(field)));
            }
        }
        None
    }
}

/// Visits every expression of a part, outer ones first.
pub(crate) fn for_each_expression<'m>(part: Part<'m>, visit: &mut dyn FnMut(&'m Expr)) {
    fn in_expression<'m>(expr: &'m Expr, visit: &mut dyn FnMut(&'m Expr)) {
        visit(expr);
        expr.for_each_child(|child| in_expression(child, visit));
    }
    fn in_body<'m>(body: &'m Body, visit: &mut dyn FnMut(&'m Expr)) {
        body.attributes.iter().for_each(|attribute| in_expression(&attribute.value, visit));
        body.blocks.iter().for_each(|block| in_body(&block.body, visit));
    }
    if let Some(local) = part.local() {
        in_expression(&local.value, visit);
    } else if let Some(block) = part.block() {
        in_body(&block.body, visit);
    }
}
