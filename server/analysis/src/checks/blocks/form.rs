//! Whether a known field may be written at all, and in this form.

use tfsense_schema::{BlockKind, Effect, Field, Presence};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::Block;

use crate::checks::{Diagnostic, Finding, Remedy, Rule, Severity, Tag, upgrades, versions};
use crate::prose::counted;
use crate::semantics::{BlockExt, Content, DecodedBlock, MisfitKind};

pub(crate) static WRONG_FORM: Rule = Rule {
    name: "wrong-form",
    severity: Severity::Error,
    summary: "A block is written as an attribute, or an attribute as a block.",
    explanation: "Attributes take `=`, and blocks do not.",
    wrong: "resource \"google_pubsub_topic\" \"events\" {\n  name = \"events\"\n  labels {\n    team = \"data\"\n  }\n}",
    right: "resource \"google_pubsub_topic\" \"events\" {\n  name = \"events\"\n  labels = {\n    team = \"data\"\n  }\n}",
};

pub(in crate::checks) static BLOCK_LABELS: Rule = Rule {
    name: "block-labels",
    severity: Severity::Error,
    summary: "A block has too few or too many labels.",
    explanation: "Its body is not checked until the labels are right.",
    wrong: "resource \"terraform_data\" {\n}",
    right: "resource \"terraform_data\" \"release\" {\n}",
};

pub(in crate::checks) static READ_ONLY: Rule = Rule {
    name: "read-only",
    severity: Severity::Error,
    summary: "A field that only the provider sets is given a value.",
    explanation: "It can be referred to, or set to `null`.",
    wrong: "resource \"google_pubsub_topic\" \"events\" {\n  name = \"events\"\n  id   = \"events\"\n}",
    right: "resource \"google_pubsub_topic\" \"events\" {\n  name = \"events\"\n}",
};

pub(in crate::checks) static DEPRECATED: Rule = Rule {
    name: "deprecated",
    severity: Severity::Warning,
    summary: "A resource, field or form of the language is deprecated.",
    explanation: "The message carries the notice of the provider or module. It is a hint where the field is only read, or where its value may be null.",
    wrong: "provider \"google\" {\n  version = \"~> 7.0\"\n}",
    right: "terraform {\n  required_providers {\n    google = { source = \"hashicorp/google\", version = \"~> 7.0\" }\n  }\n}",
};

pub(in crate::checks) fn deprecated(range: TextRange, name: &str, notice: &str) -> Diagnostic {
    let notice = notice.split_whitespace().collect::<Vec<_>>().join(" ");
    let says_so = notice.split(". ").next().is_some_and(|first| first.contains(" is deprecated"));
    let message = if says_so { notice } else { format!("`{name}` is deprecated. {notice}") };
    DEPRECATED.at(range, message.trim_end()).tag(Tag::Deprecated)
}

pub(in crate::checks) fn block_expected(range: TextRange, name: &str) -> Diagnostic {
    let message =
        format!("`{name}` is a block, not an attribute. Write `{name} {{ ... }}`, without `=`.");
    WRONG_FORM.at(range, message).remedy(Remedy::AttributeToBlock)
}

pub(super) fn label_problem(block: &Block, field: &Field) -> Option<Diagnostic> {
    let wanted = field.nested().map_or(&[][..], |nested| &nested.labels);
    if block.labels.len() == wanted.len() {
        return None;
    }
    let name = &block.name.text;
    let example: String = wanted.iter().map(|label| format!(" \"{label}\"")).collect();
    let takes =
        if wanted.is_empty() { "no labels".to_owned() } else { counted(wanted.len(), "label") };
    let range = block.labels.get(wanted.len()).map_or(block.header_range(), |extra| extra.range);
    Some(BLOCK_LABELS.at(range, format!("`{name}` takes {takes}: `{name}{example} {{ ... }}`.")))
}

pub(super) fn check<'m>(block: &DecodedBlock<'m>, found: &mut Vec<Finding<'m>>) {
    for misfit in &block.misfits {
        let graded =
            |diagnostic, field| versions::finding(diagnostic, block.schema.provider_of(field));
        let diagnostic = match misfit.kind {
            MisfitKind::AttributeForBlock(field) => {
                let diagnostic = graded(block_expected(misfit.name, &field.name), field);
                Some(upgrades::advise_on(
                    diagnostic,
                    &block.schema,
                    &field.name,
                    &Effect::BlocksOnly,
                ))
            }
            MisfitKind::BlockForAttribute(field) => {
                Some(graded(attribute_expected(misfit.name, &field.name), field))
            }
            MisfitKind::Labels(written, field) => label_problem(written, field),
            MisfitKind::UnknownName { .. } => None,
        };
        found.extend(diagnostic.map(|it| it.in_file(misfit.file)));
    }
    for set in &block.fields {
        let mut check = |range, is_surely_set| {
            found.extend(
                read_only_or_deprecated(block, set.field, range, is_surely_set)
                    .map(|it| it.in_file(set.file)),
            );
        };
        match &set.content {
            Content::Argument(argument) if argument.given.is_null() => {}
            // An unknown value may be null, and a `dynamic` block may yield nothing.
            Content::Argument(argument) => check(set.name, !argument.given.is_unknown()),
            Content::Blocks(blocks) => {
                for (written, name) in &blocks.written {
                    check(*name, written.kind() != BlockKind::Dynamic);
                }
            }
        }
    }
}

pub(in crate::checks) fn attribute_expected(range: TextRange, name: &str) -> Diagnostic {
    let message = format!("`{name}` is an attribute, not a block. Write `{name} = ...`.");
    WRONG_FORM.at(range, message).remedy(Remedy::BlockToAttribute)
}

/// A field that is read-only or deprecated.
fn read_only_or_deprecated(
    block: &DecodedBlock,
    field: &Field,
    range: TextRange,
    is_surely_set: bool,
) -> Option<Diagnostic> {
    if field.presence != Presence::ReadOnly {
        // Terragrunt's release is never known.
        let is_sure = block.is_certain && is_surely_set && !block.file().language.is_terragrunt();
        let severity = if is_sure { Severity::Warning } else { Severity::Hint };
        let diagnostic =
            deprecated(range, &field.name, field.deprecated.as_ref()?).severity(severity);
        let (path, retirement) = (block.schema.path_to(&field.name), field.retirement.as_deref());
        return Some(upgrades::retiring(diagnostic, block.schema.resource, &path, retirement));
    }
    let message = format!("`{}` is read-only: the provider sets it. Remove it.", field.name);
    let diagnostic = READ_ONLY.at(range, message).remedy(Remedy::RemoveOneOf(vec![range]));
    let diagnostic = match (block.is_certain, is_surely_set) {
        (true, _) => diagnostic,
        (false, true) => diagnostic.only_at_plan(),
        // Validation does not see it, and at plan it may be null.
        (false, false) => diagnostic.severity(Severity::Information),
    };
    let diagnostic = versions::read_only(diagnostic, block.schema.provider_of(field));
    Some(upgrades::advise_on(diagnostic, &block.schema, &field.name, &Effect::ReadOnly))
}
