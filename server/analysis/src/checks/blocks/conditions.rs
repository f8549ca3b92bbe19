//! Preconditions, postconditions and assertions that are false in a run.

use tfsense_schema::BlockKind;

use crate::checks::{Finding, Rule, Severity};
use crate::semantics::{BlockExt, DecodedBlock, opening};

pub(in crate::checks) static FAILED_CONDITION: Rule = Rule {
    name: "failed-condition",
    severity: Severity::Warning,
    summary: "A precondition, postcondition or assertion is false.",
    explanation: "It is tried with the values that [arrive](projects.md#values) in each environment.",
    wrong: "variable \"nodes\" {}\n\noutput \"quorum\" {\n  value = ceil(var.nodes / 2)\n  precondition {\n    condition     = var.nodes % 2 == 1\n    error_message = \"Use an odd number of nodes.\"\n  }\n}\n--- terraform.tfvars\nnodes = 4",
    right: "variable \"nodes\" {}\n\noutput \"quorum\" {\n  value = ceil(var.nodes / 2)\n  precondition {\n    condition     = var.nodes % 2 == 1\n    error_message = \"Use an odd number of nodes.\"\n  }\n}\n--- terraform.tfvars\nnodes = 5",
};

pub(super) fn check<'m>(block: &DecodedBlock<'m>, found: &mut Vec<Finding<'m>>) {
    let noun = match block.written.kind() {
        _ if block.schema.language.is_none() => return,
        BlockKind::Precondition => "A precondition",
        BlockKind::Postcondition => "A postcondition",
        BlockKind::Assert => "An assertion",
        _ => return,
    };
    let Some(condition) =
        block.argument("condition").filter(|it| it.value.as_bool() == Some(false))
    else {
        return;
    };
    let reason = block.argument("error_message").and_then(|it| it.value.to_sentence());
    let message =
        format!("{noun} fails{}", reason.map_or(".".to_owned(), |reason| format!(": {reason}")));
    let diagnostic = FAILED_CONDITION.at(opening(&condition.attribute.value), message);
    found.push(
        diagnostic
            .caused_by(&condition.value.marks().with_choices_as_causes())
            .in_file(block.file()),
    );
}
