//! What has no schema to be checked against, so that silence is not taken for approval.

use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;

use super::{Diagnostic, Rule, Severity};
use crate::prose::listed;
use crate::semantics::{Declaration, Part, ProviderUse, is_local_source};
use crate::{Callee, File, Module, ProviderBinary};

pub static NO_SCHEMA: Rule = Rule {
    name: "no-schema",
    severity: Severity::Hint,
    summary: "There is no schema for a provider's blocks or for a module call.",
    explanation: "Their references and expressions are still checked, but not the names and values of their fields. It is said on each module call, and on each provider's first block in a file. `tfsense check` sums these up in [its last line](command-line.md#what-was-not-checked), and lists them only if the settings give the rule a graver severity.",
    wrong: "",
    right: "",
};

/// Blocks of one file that have no schema for the same reason.
pub struct Unchecked<'m> {
    /// Where it is reported.
    pub range: TextRange,
    /// None for a module call.
    pub provider: Option<&'m ProviderUse>,
    pub blocks: usize,
    first: Declaration<'m>,
}

/// Each module call and each provider in a file that has no schema.
pub fn unchecked<'m>(module: &'m Module, file: &File) -> Vec<Unchecked<'m>> {
    let mut all: Vec<Unchecked> = Vec::new();
    for part in module.parts_in(file).filter(|part| part.is_base()) {
        let Some(block) = part.block().filter(|block| block.has_open_brace) else { continue };
        let first = part.declaration;
        let provider = first.provider().filter(|it| it.schema.is_none());
        if let Some((provider, label)) = provider.zip(block.labels.first()) {
            let is_same = |it: &ProviderUse| it.source == provider.source;
            match all.iter_mut().find(|it| it.provider.is_some_and(is_same)) {
                Some(earlier) => earlier.blocks += 1,
                None => all.push(Unchecked {
                    range: label.text_range,
                    first,
                    provider: Some(provider),
                    blocks: 1,
                }),
            }
        } else if let Some(range) = source_of_absent_module(part) {
            all.push(Unchecked { range, first, provider: None, blocks: 1 });
        }
    }
    all
}

fn source_of_absent_module(part: Part) -> Option<TextRange> {
    let call = part.declaration;
    let is_absent = part.kind() == BlockKind::Module
        && matches!(call.callee(), Some(Callee::Unknown | Callee::Bundled(_)))
        && !call.is_checked_before_init()
        && !call.text("source").is_some_and(is_local_source);
    Some(part.attribute_here("source").filter(|it| is_absent && !it.broken)?.value.range)
}

/// Comes after the other checks, since a misspelt name or source is one mistake.
pub(super) fn check(module: &Module, file: &File, found: &mut Vec<Diagnostic>) {
    let mut all = unchecked(module, file);
    all.retain(|it| !found.iter().any(|other| other.range == it.range));
    for Unchecked { range, provider, first, .. } in all {
        found.push(match provider {
            Some(provider) => NO_SCHEMA.at(range, about_provider(provider)).about(&provider.source),
            None => NO_SCHEMA.at(range, about_module(first)),
        });
    }
}

fn about_module(call: Declaration) -> String {
    if let Some(bundled) = call.interface().and_then(|it| it.bundled())
        && call.allowed_versions().is_some()
    {
        return format!(
            "The inputs and outputs of this module are not checked, as no bundled release fits its `version`. The newest is {}. Run `init` to install it.",
            bundled.newest_known()
        );
    }
    let message = match call.text("source") {
        Some(_) => {
            "The inputs and outputs of this module are not checked. Run `init` to install it."
        }
        None => {
            "The inputs and outputs of this module are not checked, as its source is not a plain string."
        }
    };
    message.to_owned()
}

fn about_provider(provider: &ProviderUse) -> String {
    let advice = match &provider.binary {
        ProviderBinary::Absent => "Run `init` to install it.".to_owned(),
        ProviderBinary::Present => {
            "It is installed, and reading it needs a trusted folder and Terraform or OpenTofu."
                .to_owned()
        }
        ProviderBinary::Foreign(platforms) => format!(
            "It is installed only for {}. Run `init` on this machine.",
            listed(platforms, "and")
        ),
    };
    let source = provider.source.escape_debug();
    format!("The fields of `{source}` are not checked, as there is no schema of it. {advice}")
}
