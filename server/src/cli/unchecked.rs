//! The last line of `check`, on what had no schema.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tfsense_analysis::checks::{NO_SCHEMA, unchecked};
use tfsense_analysis::{ProviderBinary, Severity};
use tfsense_workspace::Analysis;
use tfsense_workspace::baseline::Judged;

use super::terminal::counted;

const MAX_NAMED_PROVIDERS: usize = 3;

#[derive(Default)]
pub(super) struct UncheckedTally {
    /// By the provider's source.
    blocks: BTreeMap<String, usize>,
    module_calls: usize,
    /// Some provider is not installed for this machine.
    lacks_provider: bool,
}

impl UncheckedTally {
    /// Counts what a file's diagnostics say had no schema, and takes out those that are only hints.
    pub(super) fn take_from(&mut self, analysis: &Analysis, found: &mut Vec<Judged>) {
        let diagnostics = found.iter().map(|it| &it.diagnostic);
        let reported: Vec<_> =
            diagnostics.filter(|it| it.rule == &NO_SCHEMA).map(|it| it.range).collect();
        if reported.is_empty() {
            return;
        }
        found.retain(|Judged { diagnostic: it, .. }| {
            it.rule != &NO_SCHEMA || it.severity != Severity::Hint
        });
        let all = unchecked(&analysis.module, &analysis.source.file);
        for it in all.iter().filter(|it| reported.contains(&it.range)) {
            let Some(provider) = it.provider else {
                self.module_calls += it.blocks;
                continue;
            };
            *self.blocks.entry(provider.source.clone()).or_default() += it.blocks;
            self.lacks_provider |= provider.binary != ProviderBinary::Present;
        }
    }

    pub(super) fn add(&mut self, other: Self) {
        for (source, blocks) in other.blocks {
            *self.blocks.entry(source).or_default() += blocks;
        }
        self.module_calls += other.module_calls;
        self.lacks_provider |= other.lacks_provider;
    }

    /// None if everything had a schema.
    pub(super) fn line(&self) -> Option<String> {
        let blocks = (!self.blocks.is_empty()).then(|| self.blocks_by_provider());
        let calls = (self.module_calls > 0).then(|| counted(self.module_calls, "module call"));
        let needs_init = self.lacks_provider || calls.is_some();
        let advice = match (&blocks, needs_init) {
            (None, false) => return None,
            (None, true) => "run `terraform init`",
            (Some(_), true) => "run `terraform init`, then pass `--trust`",
            (Some(_), false) => "pass `--trust` with Terraform on PATH, or `--schema FILE`",
        };
        let subjects: Vec<_> = blocks.into_iter().chain(calls).collect();
        Some(format!("No schema for {}. To check their fields, {advice}.", subjects.join(" and ")))
    }

    /// `9 blocks (a/b: 6, c/d: 3)`
    fn blocks_by_provider(&self) -> String {
        let mut providers: Vec<_> = self.blocks.iter().collect();
        providers.sort_by_key(|&(_, blocks)| Reverse(blocks));
        let named = providers.iter().take(MAX_NAMED_PROVIDERS);
        let mut shown: Vec<_> =
            named.map(|(source, blocks)| format!("{source}: {blocks}")).collect();
        if providers.len() > shown.len() {
            shown.push(counted(providers.len() - shown.len(), "other provider"));
        }
        format!("{} ({})", counted(self.blocks.values().sum(), "block"), shown.join(", "))
    }
}
