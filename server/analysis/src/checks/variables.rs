//! A variable's default, and the values that callers and `.tfvars` files give it.

use tfsense_schema::{Type, did_you_mean};
use tfsense_syntax::ast::{Expr, ExprKind};
use tfsense_values::{Marks, Value};

use super::declarations::INVALID_DECLARATION;
use super::expressions::{TYPE_MISMATCH, describe};
use super::{Diagnostic, Rule, Severity};
use crate::prose::suggesting;
use crate::semantics::{Declaration, Evaluator, Part, Problem};

pub(super) static IGNORED_ATTRIBUTE: Rule = Rule {
    name: "ignored-attribute",
    severity: Severity::Information,
    summary: "An object has an attribute that its variable's type lacks, and that looks misspelt.",
    explanation: "Terraform drops such an attribute without a word, so a misspelt optional one has no effect.",
    wrong: "variable \"disk\" {\n  type    = object({ size_gb = optional(number) })\n  default = { size_bg = 50 }\n}",
    right: "variable \"disk\" {\n  type    = object({ size_gb = optional(number) })\n  default = { size_gb = 50 }\n}",
};

/// Checks a `variable` block.
pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let variable = part.declaration;
    if variable.flag("const") == Some(true)
        && let Some(flag) = ["sensitive", "ephemeral"]
            .into_iter()
            .filter(|it| variable.flag(it) == Some(true))
            .find_map(|name| part.attribute_here(name))
    {
        found.push(
            INVALID_DECLARATION
                .at(flag.name.range, format!("A `const` variable cannot be `{}`.", flag.name.text)),
        );
    }
    let Some(default) = part.attribute_here("default") else { return };
    let value = Evaluator::constant(part.file)
        .hiding(part.secret_places())
        .attribute(default)
        .flagged(variable.declared_flags());
    if value.is_null() && variable.flag("nullable") == Some(false) {
        found.push(
            TYPE_MISMATCH
                .at(default.value.range, "The default cannot be null, as `nullable` is false."),
        );
    }
    let subject = format!("the default of `{}`", variable.name());
    match variable.constraint().convert(&value) {
        Ok(_) => check_spelling(&default.value, &variable.constraint().ty, found),
        Err(mismatch) => found.push(describe(
            &Problem::mismatch(&default.value, &subject, &mismatch),
            variable.module,
        )),
    }
}

/// The value that a variable takes, unless what it is given does not fit.
pub(super) fn convert_given(
    variable: Declaration,
    expr: &Expr,
    given: &Value,
    found: &mut Vec<Diagnostic>,
) -> Option<Value> {
    let name = variable.name();
    if given.is_null() && variable.flag("nullable") == Some(false) {
        // The variable then takes its default.
        if !variable.has("default") {
            let message =
                format!("`{name}` cannot be null, as it has no default and `nullable` is false.");
            found.push(
                TYPE_MISMATCH.at(expr.range, message).caused_by(given.marks()).graded(&Marks::NONE),
            );
        }
        return None;
    }
    match variable.constraint().convert(&given.clone().flagged(variable.declared_flags())) {
        Ok(value) => {
            check_spelling(expr, &variable.constraint().ty, found);
            Some(value)
        }
        Err(mismatch) => {
            let diagnostic = describe(
                &Problem::mismatch(expr, &format!("`{name}`"), &mismatch),
                variable.module,
            );
            found.push(match variable.attribute("type") {
                Some((holder, ty)) => {
                    diagnostic.related(holder.file, ty.name.range, "The type is declared here.")
                }
                None => diagnostic,
            });
            None
        }
    }
}

pub(super) fn check_spelling(expr: &Expr, ty: &Type, found: &mut Vec<Diagnostic>) {
    match (&expr.without_parentheses().kind, ty) {
        (ExprKind::Tuple(elements), Type::List(element) | Type::Set(element)) => {
            elements.iter().for_each(|it| check_spelling(it, element, found));
        }
        (ExprKind::Object(items), Type::Map(element)) => {
            items.iter().for_each(|it| check_spelling(&it.value, element, found))
        }
        (ExprKind::Object(items), Type::Object(members)) => {
            for item in items {
                let Some(key) = item.key.as_string() else { continue };
                if let Some(member) = ty.member(key) {
                    check_spelling(&item.value, &member.ty, found);
                } else if let Some(meant) =
                    did_you_mean(key, members.iter().map(|it| it.name.as_str()))
                    && crate::semantics::object_item(expr.without_parentheses(), meant).is_none()
                {
                    let message = format!(
                        "The variable's type has no attribute `{key}`, so Terraform drops it.{}",
                        suggesting(Some(meant))
                    );
                    found.push(IGNORED_ATTRIBUTE.at(item.key.range, message).suggest(Some(meant)));
                }
            }
        }
        _ => {}
    }
}
