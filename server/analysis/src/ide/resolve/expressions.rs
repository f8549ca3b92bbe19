//! The cursor inside an attribute's value.

use tfsense_schema::Type;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{
    Body, Call, Expr, ExprKind, LoopHead, ObjectItem, StepKind, TemplatePart,
};
use tfsense_values::Value;

use super::meaning::{Binder, FieldUse, Meaning, Member, Resolved, Subject};
use super::origins::{member_default, schema_field, text_location};
use super::traversals::{in_traversal, member_name, on_binder, split_traversal};
use crate::Module;
use crate::ide::cursor::Cursor;
use crate::semantics::{Address, Declaration, Part, ProviderName, ResourceSchema};

/// Functions whose arguments have the shape of their result.
pub(crate) const SHAPE_KEEPING_FUNCTIONS: [&str; 10] = [
    "coalesce",
    "compact",
    "concat",
    "deep_merge",
    "distinct",
    "merge",
    "tolist",
    "tomap",
    "toset",
    "try",
];

/// The type and field that an expression is for, which give its keys and strings a meaning.
#[derive(Clone, Default)]
pub(super) struct ValueTarget<'m> {
    pub(super) ty: Type,
    pub(super) field: Option<FieldUse<'m>>,
}

impl ValueTarget<'_> {
    pub(super) fn of_variable(variable: Declaration) -> Self {
        Self { ty: variable.constraint().ty.clone(), field: None }
    }

    fn element(self) -> Self {
        Self { ty: self.ty.element().cloned().unwrap_or_default(), ..self }
    }
}

pub(super) fn in_expression<'m>(
    cursor: &Cursor<'m>,
    expr: &'m Expr,
    expected: ValueTarget<'m>,
) -> Option<Resolved<'m>> {
    if !cursor.is_on(expr.range) {
        return None;
    }
    let plain = |inner| in_expression(cursor, inner, ValueTarget::default());
    let alike = |inner| in_expression(cursor, inner, expected.clone());
    match &expr.kind {
        ExprKind::String(text) => {
            let field = expected.field?;
            let about = field.field.catalogue().and_then(|catalogue| catalogue.about(text));
            let is_known =
                about.is_some() || field.field.suggested_values().contains(&text.as_str());
            let meaning = Meaning::Choice(field, tfsense_syntax::quote(text).into(), about);
            is_known.then(|| Resolved::new(expr.range, meaning))
        }
        ExprKind::Variable(_) | ExprKind::Traversal(..) => {
            let is_root = |child: &Expr| {
                child.as_keyword().is_some() && child.range.start() == expr.range.start()
            };
            let inner = cursor.child_of(expr).filter(|child| !is_root(child));
            inner.and_then(plain).or_else(|| in_traversal(cursor, expr))
        }
        ExprKind::Call(call) if cursor.is_on(call.name.range) => on_function(cursor, expr, call),
        ExprKind::Call(call) if SHAPE_KEEPING_FUNCTIONS.contains(&&*call.name.text) => {
            alike(cursor.child_of(expr)?)
        }
        ExprKind::Parenthesized(inner) => alike(inner),
        ExprKind::Conditional(choice) if cursor.is_on(choice.condition.range) => {
            plain(&choice.condition)
        }
        ExprKind::Conditional(_) => alike(cursor.child_of(expr)?),
        ExprKind::Tuple(_) => in_expression(cursor, cursor.child_of(expr)?, expected.element()),
        ExprKind::Object(items) => in_object(cursor, items, expected.ty),
        ExprKind::For(each) if cursor.is_on(each.value.range) => {
            in_expression(cursor, &each.value, expected.element())
        }
        ExprKind::For(each) => {
            in_loop_head(cursor, &each.head).or_else(|| plain(cursor.child_of(expr)?))
        }
        ExprKind::Template(parts) => {
            in_directives(cursor, parts).or_else(|| plain(cursor.child_of(expr)?))
        }
        _ => plain(cursor.child_of(expr)?),
    }
}

fn in_object<'m>(cursor: &Cursor<'m>, items: &'m [ObjectItem], ty: Type) -> Option<Resolved<'m>> {
    // A lone object may stand for a list of them.
    let ty = match &ty {
        Type::List(element) | Type::Set(element) => element,
        ty => ty,
    };
    let item =
        items.iter().find(|it| cursor.is_on(it.key.range) || cursor.is_on(it.value.range))?;
    let member = item.key.as_string().and_then(|key| ty.member(key));
    let field = member.and_then(|member| schema_field(cursor, &member.origin, None));
    if !cursor.is_on(item.key.range) {
        let ty = member.map(|member| &member.ty).or(ty.element()).cloned().unwrap_or_default();
        return in_expression(cursor, &item.value, ValueTarget { ty, field });
    }
    let Some(member) = member else {
        return in_expression(cursor, &item.key, ValueTarget::default());
    };
    let meaning = match field {
        Some(field) => Meaning::Field(field),
        None => Meaning::Member(Member {
            written: member.name.to_string(),
            declared_at: text_location(cursor, &member.origin).into_iter().collect(),
            default: member_default(cursor.module, &member.origin),
            optional: Some(member.optional),
        }),
    };
    Some(Resolved::new(item.key.range, meaning).with_value(Value::unknown(member.ty.clone())))
}

fn on_function<'m>(cursor: &Cursor<'m>, expr: &'m Expr, call: &Call) -> Option<Resolved<'m>> {
    let function = cursor.module.function(&call.name.text)?;
    let path = call.name.text.strip_prefix("provider::");
    let provider = path.and_then(|path| cursor.module.provider(path.split("::").next()?));
    let result = cursor.evaluator()?.evaluate(expr);
    let found = Resolved::new(call.name.range, Meaning::Function(function, provider));
    Some(found.with_value(result).with_subject(Subject::Call(expr)))
}

fn in_directives<'m>(cursor: &Cursor<'m>, parts: &'m [TemplatePart]) -> Option<Resolved<'m>> {
    parts.iter().find_map(|part| match part {
        TemplatePart::For(each) => {
            in_loop_head(cursor, &each.head).or_else(|| in_directives(cursor, &each.body))
        }
        TemplatePart::If(choice) => {
            in_directives(cursor, &choice.then).or_else(|| in_directives(cursor, &choice.otherwise))
        }
        TemplatePart::Text(_) | TemplatePart::Interpolation(_) => None,
    })
}

fn in_loop_head<'m>(cursor: &Cursor<'m>, head: &LoopHead) -> Option<Resolved<'m>> {
    let mut names = head.key.iter().chain([&head.value]);
    let range = names.find(|name| cursor.is_on(name.range) && !name.text.is_empty())?.range;
    Some(on_binder(cursor, range, Binder { part: cursor.part?, range, dynamic: None }))
}

/// `google.europe`, as a provider configuration of `module`.
pub(super) fn in_provider_name<'m>(
    cursor: &Cursor<'m>,
    expr: &'m Expr,
    module: &'m Module,
) -> Option<Resolved<'m>> {
    let name = ProviderName::of(expr)?;
    let alias = split_traversal(expr).1.first();
    let range =
        alias.map_or(expr.range, |step| TextRange::new(expr.range.start(), step.range.end()));
    if !cursor.is_on(range) {
        return in_expression(cursor, cursor.child_of(expr)?, ValueTarget::default());
    }
    Some(Resolved::new(range, provider_meaning(module, name)?))
}

pub(super) fn in_provider_map<'m>(
    cursor: &Cursor<'m>,
    map: &'m Expr,
    child: Option<&'m Module>,
) -> Option<Resolved<'m>> {
    let ExprKind::Object(items) = &map.kind else { return None };
    match items.iter().find(|item| cursor.is_on(item.key.range)) {
        Some(item) => in_provider_name(cursor, &item.key, child?),
        None => in_provider_name(cursor, cursor.child_of(map)?, cursor.module),
    }
}

/// `ignore_changes = [labels, schedule[0].start_time]`
pub(super) fn in_field_paths<'m>(
    cursor: &Cursor<'m>,
    list: &'m Expr,
    schema: ResourceSchema<'m>,
) -> Option<Resolved<'m>> {
    let ExprKind::Tuple(paths) = &list.kind else { return None };
    let (base, steps) = split_traversal(paths.iter().find(|path| cursor.is_on(path.range))?);
    let first = base.as_keyword().or(base.as_string().map(|name| name.as_str()))?;
    let mut path = Vec::new();
    for (name, range) in [(first, base.range)]
        .into_iter()
        .chain(steps.iter().filter_map(|step| member_name(step, cursor.file)))
    {
        path.push(name.into());
        if cursor.is_on(range) {
            let field = FieldUse::in_resource(schema, path)?;
            return Some(Resolved::new(range, Meaning::Field(field)));
        }
    }
    None
}

/// An address, such as the `to` of a `moved` block.
pub(super) fn in_address<'m>(cursor: &Cursor<'m>, address: &'m Expr) -> Option<Resolved<'m>> {
    let segments = cursor.part?.declaration.address_segments(address);
    if let Some((reference, declaration)) = segments.iter().find(|(it, _)| cursor.is_on(it.range)) {
        let found = Resolved::declared(reference.range, *declaration);
        return Some(Resolved { name_range: reference.name_range, ..found });
    }
    split_traversal(address).1.iter().find_map(|step| match &step.kind {
        StepKind::Index(key) => in_expression(cursor, key, ValueTarget::default()),
        _ => None,
    })
}

/// The `provider` block of that name, or failing that the provider itself.
fn provider_meaning(module: &Module, name: ProviderName) -> Option<Meaning<'_>> {
    let provider = module.provider(&name.local);
    match module.declaration(&Address::Provider(name)) {
        Some(declaration) => Some(Meaning::Declared(declaration)),
        None => Some(Meaning::Provider(module, provider?)),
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
