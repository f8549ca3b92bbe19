//! A lock file that `init` cannot read.

use tfsense_schema::{BlockKind, Version};
use tfsense_syntax::ast::Block;
use tfsense_syntax::{TextRange, TextSize};

use super::{Diagnostic, Rule, Severity};
use crate::File;
use crate::semantics::BodyExt;

pub const LOCK_FILE: &str = ".terraform.lock.hcl";

pub(super) static INVALID_LOCK: Rule = Rule {
    name: "invalid-lock",
    severity: Severity::Error,
    summary: "The lock file is damaged, as after a merge.",
    explanation: "It has conflict markers, lists a provider twice, or lacks a provider's version. Every command fails until it is mended.",
    wrong: "--- .terraform.lock.hcl\nprovider \"registry.terraform.io/hashicorp/random\" {\n}",
    right: "--- .terraform.lock.hcl\nprovider \"registry.terraform.io/hashicorp/random\" {\n  version = \"3.9.0\"\n}",
};

const CONFLICT_MARKER: &str = "<<<<<<<";

/// `found` holds the file's syntax errors.
pub(super) fn check(file: &File, found: &mut Vec<Diagnostic>) {
    if file.name() != LOCK_FILE {
        return;
    }
    if let Some(start) = file.text.find(CONFLICT_MARKER).and_then(|it| TextSize::try_from(it).ok())
    {
        let message =
            "A merge has left conflict markers here. Keep one side, then run `init -upgrade`.";
        *found =
            vec![INVALID_LOCK.at(TextRange::at(start, TextSize::of(CONFLICT_MARKER)), message)];
    } else if found.is_empty() {
        let providers: Vec<&Block> = file.parse.body.blocks_of(BlockKind::Provider).collect();
        found
            .extend((0..providers.len()).filter_map(|at| problem(providers[at], &providers[..at])));
    }
}

fn problem(provider: &Block, earlier: &[&Block]) -> Option<Diagnostic> {
    let address = |block: &Block| block.labels.first().map(|it| it.text.clone());
    let version = provider.body.attribute("version").and_then(|it| it.value.as_string());
    let message = if address(provider).is_none_or(|it| it.split('/').count() != 3) {
        "A locked provider is named in full, as `host/namespace/name`."
    } else if earlier.iter().any(|it| address(it) == address(provider)) {
        "This provider is already locked. Keep one of its blocks."
    } else if version.and_then(|it| Version::parse(it)).is_none() {
        "A locked provider needs an exact `version`. Remove the block, then run `init`."
    } else {
        return None;
    };
    Some(INVALID_LOCK.at(provider.header_range(), message))
}
