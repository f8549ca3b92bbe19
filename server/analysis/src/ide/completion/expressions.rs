//! Follows an expression down to the cursor, carrying what each part is expected to be.

use tfsense_schema::{Block as Keys, BlockKind, ResourceKind, Role, Type};
use tfsense_syntax::ast::{
    Attribute, BinaryOperator, Call, Expr, ExprKind, ObjectItem, Step, StepKind,
};

use super::context::{Context, ends_item};
use super::expected::Expected;
use super::list::List;
use super::syntax::Syntax;
use super::{
    bodies, files, members, paths, references, referents, requirements, skeleton, terragrunt,
    values,
};
use crate::ide::resolve::{ObjectOf, SHAPE_KEEPING_FUNCTIONS};
use crate::semantics::{Address, BlockExt, Draft, DraftBody, Part, Place, Reference};

pub(super) fn in_attribute(context: Context, attribute: &Attribute, draft: &Draft) -> Option<List> {
    let name = attribute.name.text.as_str();
    let field = draft.innermost().schema.field(name);
    let mut expected = field.map(|field| Expected::of(field, draft)).unwrap_or_default();
    expected.name = name.into();
    let Some(Place { part, outer, inner, .. }) = context.place() else {
        return expression(context, &attribute.value, &expected);
    };
    if let Some(list) = terragrunt::in_path(context, part, attribute) {
        return Some(list);
    }
    expected.keys = ObjectOf::at(&context).map(terragrunt::keys).or(expected.keys);
    let declaration = part.declaration;
    if let Some(ty) = context.innermost().block.and_then(|it| declaration.mocked_type(it, name)) {
        expected = Expected::alone(&skeleton::typed_field(name, &ty, true));
    }
    match (part.kind(), inner.map(BlockExt::kind), name) {
        (BlockKind::Variable, None, "default") => {
            expected =
                Expected { role: Role::Constant, ..Expected::alone(&skeleton::input(declaration)) };
        }
        (BlockKind::Output, None, "value") => {
            let ty = &declaration.constraint().ty;
            expected = Expected::alone(&skeleton::typed_field(declaration.name(), ty, true));
        }
        (BlockKind::Module, None, "source") if attribute.value.as_string().is_some() => {
            return values::module_sources(context, &attribute.value);
        }
        (BlockKind::Module, None, "version") => {
            let releases = declaration.bundled_source().map(|it| it.releases());
            expected.values = requirements::module_constraints(&releases.unwrap_or_default());
        }
        (BlockKind::Import, None, "identity") => expected.keys = identity(part).cloned(),
        (BlockKind::Terraform, Some(BlockKind::RequiredProviders), _) => {
            let item = match &attribute.value.kind {
                ExprKind::Object(items) => item_around_value(context, items),
                _ => None,
            };
            let (value, key) = match item {
                Some(item) => (&item.value, Some(item.key.as_string()?.as_str())),
                None => (&attribute.value, None),
            };
            return expression(
                context,
                value,
                &requirements::expected(context.module, name, key, value),
            );
        }
        (BlockKind::Terraform, ..)
            if outer.is_some_and(|block| block.kind() == BlockKind::Backend)
                && !context.module.is_for_opentofu() =>
        {
            expected.role = Role::Constant;
        }
        _ => {}
    }
    expression(context, &attribute.value, &expected)
}

fn identity(import: Part<'_>) -> Option<&Keys> {
    let (_, to) = import.declaration.attribute("to")?;
    let reference = Reference::of(&to.value)?;
    let Address::Resource { ty, .. } = reference.address()? else { return None };
    let schema = import.declaration.module.resource_schema(ResourceKind::Managed, ty)?;
    schema.resource.identity.as_ref()
}

pub(super) fn expression(context: Context, expr: &Expr, expected: &Expected) -> Option<List> {
    if !context.is_in(expr) {
        return context.starts_operand().then(|| operand(context, expected))?;
    }
    if context.offset == expr.range.start() && context.word.is_empty() {
        return operand(context, expected);
    }
    match &expr.kind {
        ExprKind::Missing | ExprKind::Null | ExprKind::Bool(_) | ExprKind::Variable(_) => {
            operand(context, expected)
        }
        ExprKind::Number(_) => None,
        // JSON writes types, keywords and addresses in strings.
        ExprKind::String(_)
            if context.syntax.is_json()
                && !matches!(expected.role, Role::Value | Role::Constant) =>
        {
            operand(context, expected)
        }
        ExprKind::String(_) => referents::in_string(context, expr, expected)
            .or_else(|| values::in_string(context, expr, expected)),
        ExprKind::Template(parts) if parts.len() == 1 => expression(
            context,
            context.child_of(expr)?,
            &Expected { values: Vec::new(), ..expected.clone() },
        ),
        ExprKind::Template(_) => {
            let piece = Expected { is_piece: true, ..expected.operand(Type::String) };
            expression(context, context.child_of(expr)?, &piece)
        }
        ExprKind::Traversal(base, steps) => traversal(context, base, steps, expected),
        ExprKind::Call(call) => call_argument(context, expr, call, expected),
        ExprKind::Object(items) => object(context, expr, items, expected),
        ExprKind::Tuple(elements) => {
            let index = elements.iter().filter(|it| it.range.end() < context.offset).count();
            child(context, expr, &expected.element(index))
        }
        ExprKind::Parenthesized(_) => child(context, expr, expected),
        ExprKind::Conditional(choice) if context.is_in(&choice.condition) => {
            child(context, expr, &expected.operand(Type::Bool))
        }
        ExprKind::Conditional(_) => child(context, expr, expected),
        ExprKind::For(each) if context.offset < each.head.value.range.end() => None,
        ExprKind::For(each) if context.offset <= each.head.collection.range.end() => {
            child(context, expr, &expected.operand(Type::Dynamic))
        }
        ExprKind::For(each) if each.condition.as_ref().is_some_and(|it| context.is_in(it)) => {
            child(context, expr, &expected.operand(Type::Bool))
        }
        ExprKind::For(each) if each.key.as_ref().is_some_and(|it| context.is_in(it)) => {
            child(context, expr, &expected.operand(Type::String))
        }
        ExprKind::For(_) => child(context, expr, &expected.element(0)),
        ExprKind::Unary(..) => child(context, expr, &expected.operand(expected.ty.clone())),
        ExprKind::Binary(binary) => {
            let ty = match binary.operator {
                BinaryOperator::And | BinaryOperator::Or => Type::Bool,
                BinaryOperator::Equal | BinaryOperator::NotEqual => Type::Dynamic,
                _ => Type::Number,
            };
            child(context, expr, &expected.operand(ty))
        }
    }
}

/// The subexpression that holds the cursor, or a new one between the others.
fn child(context: Context, parent: &Expr, expected: &Expected) -> Option<List> {
    match context.child_of(parent) {
        Some(child) => expression(context, child, expected),
        None => context.starts_operand().then(|| operand(context, expected))?,
    }
}

/// Whatever can start an expression.
pub(super) fn operand(mut context: Context, expected: &Expected) -> Option<List> {
    if context.is_in_json_string() {
        context.syntax = Syntax::Native;
    } else if context.syntax.is_json() {
        let is_free =
            ends_item(context.line_after()) || context.line_after().trim_start().starts_with(']');
        let takes_value = matches!(expected.role, Role::Value | Role::Constant);
        return (is_free && takes_value).then(|| values::literals(context, expected));
    }
    match &expected.role {
        Role::Value => {
            let mut list = references::operands(context, expected);
            referents::add_whole(context, expected, &mut list);
            Some(list)
        }
        Role::Constant => Some(values::literals(context, expected)),
        Role::Keyword(words) => Some(values::keywords(context, words)),
        Role::TypeConstraint => Some(values::types(context, context.place()?.attribute)),
        Role::ProviderMap | Role::Opaque => None,
        Role::Provider
        | Role::Dependencies
        | Role::Triggers
        | Role::FieldPaths
        | Role::Address
        | Role::Addresses => paths::static_path(context, &expected.role),
    }
}

fn traversal(context: Context, base: &Expr, steps: &[Step], expected: &Expected) -> Option<List> {
    let Some(position) = steps.iter().rposition(|step| step.range.start() < context.offset) else {
        let is_root = matches!(base.kind, ExprKind::Variable(_));
        let inner = if is_root { expected.clone() } else { expected.operand(Type::Dynamic) };
        return expression(context, base, &inner);
    };
    let before = &steps[..position];
    match &steps[position].kind {
        StepKind::Attribute(_) if context.before().ends_with('.') => match expected.role {
            Role::Value => members::after_dot(context, base, before, expected),
            Role::Triggers if !before.is_empty() => {
                members::after_dot(context, base, before, expected)
            }
            Role::Constant | Role::TypeConstraint | Role::Keyword(_) => None,
            _ => operand(context, expected),
        },
        StepKind::Index(key) if context.is_in(key) && key.as_string().is_some() => {
            members::quoted_keys(context, base, before, key)
        }
        StepKind::Index(key) if context.is_in(key) => {
            let key_type = Expected { name: "".into(), ..expected.operand(Type::Dynamic) };
            let mut list = expression(context, key, &key_type)?;
            if key.kind == ExprKind::Missing {
                members::add_keys(context, base, before, &mut list);
            }
            Some(list)
        }
        _ => None,
    }
}

fn call_argument(context: Context, expr: &Expr, call: &Call, expected: &Expected) -> Option<List> {
    if call.name.range.contains_inclusive(context.offset) {
        return operand(context, expected);
    }
    if !call.arguments_range.contains_inclusive(context.offset) {
        return None;
    }
    if let Some(list) =
        files::in_path(context, call).or_else(|| terragrunt::in_search(context, call))
    {
        return Some(list);
    }
    let name = call.name.text.as_str();
    let index = context.argument_index(call);
    let wanted = match (&expected.role, name, index) {
        (Role::TypeConstraint, "optional", 1) => Expected::with_role(Role::Constant),
        (Role::TypeConstraint, ..) | (_, "convert", 1) => Expected::with_role(Role::TypeConstraint),
        _ if SHAPE_KEEPING_FUNCTIONS.contains(&name) => expected.clone(),
        _ => {
            let function = context.module.function(name);
            let parameter =
                function.and_then(|it| it.parameters.get(index).or(it.variadic.as_ref()));
            expected.operand(parameter.map(|it| it.ty.clone()).unwrap_or_default())
        }
    };
    child(context, expr, &wanted)
}

fn object(
    context: Context,
    object: &Expr,
    items: &[ObjectItem],
    expected: &Expected,
) -> Option<List> {
    let in_key = items.iter().find(|item| item.key.range.contains_inclusive(context.offset));
    if let Some(item) = item_around_value(context, items) {
        let key = item.key.as_string().map(|key| key.as_str());
        return expression(context, &item.value, &expected.entry(key));
    }
    if expected.role == Role::ProviderMap {
        let can_hold_name = context.is_in_json_string() || !context.syntax.is_json();
        return can_hold_name.then(|| paths::static_path(context, &Role::ProviderMap))?;
    }
    if let Some(item) = in_key.filter(|item| item.key.as_string().is_none()) {
        return expression(context, &item.key, &expected.operand(Type::String));
    }
    let mut keys = DraftBody::new(Some(expected.own_keys()?));
    let others = items.iter().filter(|item| !item.key.range.contains_inclusive(context.offset));
    keys.assumed.extend(others.filter_map(|item| Some(item.key.as_string()?.as_str())));
    let is_quoted_key = in_key.is_some_and(|item| context.string_text(&item.key).is_some());
    let follows_comma = context.line_before().trim_end().ends_with(',');
    let is_inside = object.range.start() < context.word.start();
    let mut list = List::of_names(context);
    let is_native_key = !context.syntax.is_json() && (follows_comma || is_quoted_key);
    if is_inside && (context.starts_item() || is_native_key) {
        bodies::add_fields(context, &Draft::new(keys), &mut list);
    }
    Some(list)
}

/// The item of an object whose value the cursor is in.
fn item_around_value<'e>(context: Context, items: &'e [ObjectItem]) -> Option<&'e ObjectItem> {
    let is_in_key = items.iter().any(|item| item.key.range.contains_inclusive(context.offset));
    let is_in_value = |item: &&ObjectItem| {
        let is_after_sign = context.since(item.key.range.end()).contains(['=', ':', '{']);
        is_after_sign && (context.is_in(&item.value) || context.offset < item.value.range.start())
    };
    items.iter().find(is_in_value).filter(|_| !is_in_key)
}
