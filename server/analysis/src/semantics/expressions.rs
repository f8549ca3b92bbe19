//! Reads expressions by their form, without evaluating them.

use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Body, Call, Expr, ExprKind, Name};
use tfsense_values::PathStep;

/// Visits every expression of the unbroken attributes at any depth, with the one that holds it.
pub(crate) fn for_each_expression<'a>(
    body: &'a Body,
    visit: &mut impl FnMut(&'a Expr, Option<&'a Expr>),
) {
    fn descend<'a>(
        expr: &'a Expr,
        parent: Option<&'a Expr>,
        visit: &mut impl FnMut(&'a Expr, Option<&'a Expr>),
    ) {
        visit(expr, parent);
        expr.for_each_child(|child| descend(child, Some(expr), visit));
    }
    body.attributes.iter().filter(|it| !it.broken).for_each(|it| descend(&it.value, None, visit));
    body.blocks.iter().for_each(|block| for_each_expression(&block.body, visit));
}

/// The value of a key in an object literal.
pub(crate) fn object_item<'a>(object: &'a Expr, key: &str) -> Option<&'a Expr> {
    let ExprKind::Object(items) = &object.kind else { return None };
    let item = items.iter().rfind(|item| item.key.as_string().is_some_and(|name| name == key))?;
    Some(&item.value)
}

/// Follows a path through tuple and object literals; gives the steps that are left over.
pub(crate) fn locate<'e, 'p>(expr: &'e Expr, path: &'p [PathStep]) -> (&'e Expr, &'p [PathStep]) {
    let inner = expr.without_parentheses();
    let part = match (path.first(), &inner.kind) {
        (Some(PathStep::Index(index)), ExprKind::Tuple(elements)) => elements.get(*index),
        (Some(PathStep::Key(key)), _) => object_item(inner, key),
        _ => None,
    };
    part.map_or((expr, path), |part| locate(part, &path[1..]))
}

/// The range to blame for a whole value: only the opening bracket of a long literal.
pub(crate) fn opening(expr: &Expr) -> TextRange {
    const LONG: u32 = 80;
    match expr.kind {
        ExprKind::Object(_) | ExprKind::Tuple(_) | ExprKind::For(_)
            if u32::from(expr.range.len()) > LONG =>
        {
            TextRange::at(expr.range.start(), 1.into())
        }
        _ => expr.range,
    }
}

/// Whether the call's second argument is a type, and not a value.
pub(crate) fn takes_type(call: &Call) -> bool {
    builtin_name(&call.name) == "convert"
}

pub(crate) fn builtin_name(name: &Name) -> &str {
    name.text.strip_prefix("core::").unwrap_or(&name.text)
}
