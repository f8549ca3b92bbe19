//! The `validation` blocks of variables.

use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::Expr;
use tfsense_values::{Influence, Marks, Value};

use super::{Diagnostic, Rule, Severity};
use crate::semantics::{BodyExt, Declaration, Evaluator, opening};

pub(super) static FAILED_VALIDATION: Rule = Rule {
    name: "failed-validation",
    severity: Severity::Error,
    summary: "A value does not pass its variable's `validation` block.",
    explanation: "It is an error for a value that is written in a `.tfvars` file or a module call. It is a warning for a default, for a value that is [followed](projects.md#values) from further away, and where the condition reads other variables.",
    wrong: "module \"app\" {\n  source = \"./app\"\n  size   = 0\n}\n--- app/main.tf\nvariable \"size\" {\n  validation {\n    condition     = var.size > 0\n    error_message = \"The size must be positive.\"\n  }\n}",
    right: "module \"app\" {\n  source = \"./app\"\n  size   = 1\n}\n--- app/main.tf\nvariable \"size\" {\n  validation {\n    condition     = var.size > 0\n    error_message = \"The size must be positive.\"\n  }\n}",
};

/// Tries a value with the module's other variables unknown.
pub(super) fn of_value_alone(
    variable: Declaration,
    expr: &Expr,
    value: Value,
) -> Option<Diagnostic> {
    let mut evaluator = Evaluator::standalone(variable.base());
    evaluator.own_value = Some(value.clone());
    Some(first_failure(variable, &value, &mut evaluator, opening(expr))?.graded(&Marks::NONE))
}

/// `evaluator` gives the variable its `value`, and the failure is reported at `range`.
pub(super) fn first_failure(
    variable: Declaration,
    value: &Value,
    evaluator: &mut Evaluator,
    range: TextRange,
) -> Option<Diagnostic> {
    let part = variable.base();
    let mut validations =
        part.block().filter(|_| !value.is_unknown())?.body.blocks_of(BlockKind::Validation);
    validations.find_map(|validation| {
        let condition = validation.body.attribute("condition")?;
        let result =
            Some(evaluator.attribute(condition)).filter(|it| it.as_bool() == Some(false))?;
        let reason = validation
            .body
            .attribute("error_message")
            .and_then(|it| evaluator.attribute(it).to_sentence());
        let ending = reason.map_or(".".to_owned(), |reason| format!(": {reason}"));
        let mut cause = result.marks().with_choices_as_causes();
        cause.absorb(value.marks(), Influence::Part);
        let message = format!("`{}` does not pass its validation{ending}", variable.name());
        let diagnostic = FAILED_VALIDATION.at(range, message).caused_by(&cause);
        Some(diagnostic.related(part.file, condition.value.range, "This condition is false."))
    })
}
