//! Ephemeral and sensitive values in places that would keep or show them.

use tfsense_schema::{BlockKind, Field, Presence};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Expr, ExprKind};
use tfsense_values::{Flags, Marks, Value};

use crate::checks::{Diagnostic, Finding, Rule, Severity};
use crate::semantics::{Argument, DecodedBlock, Evaluator, Instance, opening};

pub(in crate::checks) static EPHEMERAL_VALUE: Rule = Rule {
    name: "ephemeral-value",
    severity: Severity::Error,
    summary: "An ephemeral value goes where Terraform would have to store it.",
    explanation: "It may go into write-only attributes, providers, provisioners, ephemeral resources, and variables and outputs that are ephemeral themselves. A root module can have no ephemeral output; that is a warning in a module that nothing in the workspace calls.",
    wrong: "variable \"token\" {\n  ephemeral = true\n}\n\nresource \"terraform_data\" \"login\" {\n  input = var.token\n}",
    right: "variable \"token\" {\n  ephemeral = true\n}\n\nprovider \"google\" {\n  access_token = var.token\n}",
};

pub(in crate::checks) static SENSITIVE_VALUE: Rule = Rule {
    name: "sensitive-value",
    severity: Severity::Error,
    summary: "A sensitive value goes where Terraform would show it.",
    explanation: "It cannot be a `for_each`. An output of a root module must be declared as sensitive to hold it, or an attribute that a provider marks as sensitive; that is a warning in a module that nothing in the workspace calls, unless it lies in a `modules` folder.",
    wrong: "variable \"token\" {\n  sensitive = true\n}\n\noutput \"token\" {\n  value = var.token\n}",
    right: "variable \"token\" {\n  sensitive = true\n}\n\noutput \"token\" {\n  value     = var.token\n  sensitive = true\n}",
};

pub(super) fn check<'m>(block: &DecodedBlock<'m>, found: &mut Vec<Finding<'m>>) {
    for set in block
        .fields
        .iter()
        .filter(|set| set.field.presence != Presence::ReadOnly && !block.schema.is_dynamic())
    {
        let Some(argument) = set.argument() else { continue };
        let problem = sensitive_keys(block, argument)
            .or_else(|| stored_ephemeral(block, set.field, argument));
        found.extend(problem.map(|it| it.graded(&block.cause).in_file(set.file)));
    }
    let is_root = || match block.instance.is_standalone() {
        true => block.instance.module.is_surely_root(),
        false => block.instance.is_root(),
    };
    if block.is_top() && block.part.kind() == BlockKind::Output && is_root() {
        found.extend(
            root_output_problem(block).filter(|_| !block.instance.module.seems_published()),
        );
    }
}

fn sensitive_keys<'m>(block: &DecodedBlock<'m>, argument: &Argument<'m>) -> Option<Diagnostic> {
    let name = argument.attribute.name.text.as_str();
    let is_keys = name == "for_each"
        && block.schema.language_field(name).is_some()
        && block.part.kind() != BlockKind::Import;
    let message = "`for_each` cannot be sensitive, as its keys are shown. Wrap what is safe to show in `nonsensitive`.";
    (is_keys && argument.given.has_flag(Flags::SENSITIVE)).then(|| {
        SENSITIVE_VALUE
            .at(sensitive_part(block.instance, argument), message)
            .caused_by(&flags_of_keys(block.instance, argument).into())
    })
}

/// `validate` knows that a loop over a sensitive collection is sensitive, if nothing else of it.
fn flags_of_keys<'m>(instance: Instance<'m>, for_each: &Argument<'m>) -> Flags {
    let flags = for_each.given.marks().flags;
    let written = for_each.attribute.value.without_parentheses();
    let ExprKind::For(each) = &written.kind else { return flags };
    let collection = Evaluator::new(instance, for_each.part).evaluate(&each.head.collection);
    if collection.has_flag(Flags::SENSITIVE) { collection.marks().flags } else { flags }
}

fn stored_ephemeral(
    block: &DecodedBlock,
    field: &Field,
    argument: &Argument,
) -> Option<Diagnostic> {
    let value = Some(&argument.given).filter(|value| value.is_ephemeral())?;
    let name = field.name.as_str();
    let is_own = block.schema.language_field(name).is_some();
    let advice = match (block.part.kind(), name) {
        (BlockKind::Output, "value") if block.part.declaration.flag("ephemeral") != Some(true) => {
            "Set `ephemeral = true` on the output.".to_owned()
        }
        (BlockKind::Import, "id") | (_, "count") if is_own => {
            "Terraform has to record it.".to_owned()
        }
        (_, "for_each") if is_own && value.has_flag(Flags::EPHEMERAL) => {
            "Terraform has to record its keys.".to_owned()
        }
        (BlockKind::Resource | BlockKind::Data, _)
            if !is_own && block.schema.resource.is_some() && !is_write_only(field) =>
        {
            let twin = block.schema.field(&format!("{name}_wo")).filter(|twin| is_write_only(twin));
            let advice =
                twin.map(|twin| format!(" Use `{}` instead.", twin.name)).unwrap_or_default();
            format!("It is kept in the state.{advice}")
        }
        _ => return None,
    };
    let message = format!("`{name}` cannot take an ephemeral value. {advice}");
    Some(
        EPHEMERAL_VALUE
            .at(opening(&argument.attribute.value), message)
            .caused_by(&ephemeral_cause(value)),
    )
}

/// The fault lies in where the value goes, and not in any input that it is made of.
pub(in crate::checks) fn ephemeral_cause(value: &Value) -> Marks {
    let is_seen = value.as_validate_sees_it().is_ephemeral();
    if is_seen { Marks::NONE } else { Flags::BEYOND_VALIDATE.into() }
}

/// An attribute made of objects may have write-only parts.
fn is_write_only(field: &Field) -> bool {
    field.presence != Presence::ReadOnly
        && field.attribute().is_some_and(|attribute| {
            attribute.write_only
                || attribute.object.iter().flat_map(|it| &it.fields).any(is_write_only)
        })
}

fn root_output_problem<'m>(block: &DecodedBlock<'m>) -> Option<Finding<'m>> {
    let output = block.part.declaration;
    // What `validate` does not see is left to the runs.
    let is_standalone = block.instance.is_standalone();
    let is_sensitive = |value: &Value| match is_standalone {
        true => value.as_validate_sees_it().deep_flags().contains(Flags::SENSITIVE),
        false => value.deep_flags().contains(Flags::SENSITIVE),
    };
    let (file, diagnostic) = if output.flag("ephemeral") == Some(true) {
        let message =
            "A root module cannot have an ephemeral output, and nothing here calls this module.";
        let (part, flag) = output.attribute("ephemeral")?;
        (part.file, EPHEMERAL_VALUE.at(flag.range, message))
    } else {
        let message = "This is sensitive, so in a root module the output needs `sensitive = true`.";
        let is_shown = !output.is_sensitive() && !output.is_incomplete();
        let value = block.argument("value").filter(|it| is_shown && is_sensitive(&it.given))?;
        (value.part.file, SENSITIVE_VALUE.at(sensitive_part(block.instance, value), message))
    };
    let severity = if is_standalone { Severity::Error } else { Severity::Warning };
    Some(diagnostic.severity(severity).in_file(file))
}

/// The innermost reference or call that makes an argument sensitive.
fn sensitive_part<'m>(instance: Instance<'m>, argument: &Argument<'m>) -> TextRange {
    let mut evaluator = Evaluator::new(instance, argument.part);
    let mut expr: &Expr = &argument.attribute.value;
    while !matches!(expr.kind, ExprKind::Traversal(..)) {
        let mut inner = None;
        expr.for_each_child(|child| {
            if inner.is_none() && evaluator.evaluate(child).deep_flags().contains(Flags::SENSITIVE)
            {
                inner = Some(child);
            }
        });
        match inner {
            Some(inner) => expr = inner,
            None => break,
        }
    }
    opening(expr)
}
