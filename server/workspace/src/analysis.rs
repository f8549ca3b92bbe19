//! A file with all that is needed to answer questions about it.

use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::checks::{Fingerprint, RunFindings};
use tfsense_analysis::{Diagnostic, Environment, Language, Module, SecretText, Settings, checks};
use tfsense_syntax::TextRange;

use crate::baseline::{Entries, Judged};
use crate::runs::{RootRun, findings_of};
use crate::source::Source;

#[derive(Clone)]
pub struct Analysis {
    pub source: Arc<Source>,
    pub module: Arc<Module>,
    pub settings: Arc<Settings>,
    /// For a var file that several roots share, those other than `module`.
    pub(crate) other_roots: Vec<Arc<Module>>,
    /// For a var file, those of its roots.
    pub(crate) environments: Vec<Arc<Environment>>,
    /// For a settings file, the findings that a check of the file alone does not have.
    pub(crate) in_settings: Vec<Diagnostic>,
    /// What the baseline lists for the file.
    pub(crate) accepted: Option<Entries>,
}

impl Analysis {
    /// What the user is shown, in the editor and on the command line alike.
    pub fn diagnostics(&self, runs: &[Arc<RootRun>]) -> Vec<Diagnostic> {
        self.diagnostics_with(&findings_of(runs))
    }

    /// [`Self::diagnostics`] and those that the baseline accepts, each with its fingerprint.
    pub fn judged(&self, runs: &[Arc<RootRun>]) -> Vec<Judged> {
        self.judge(self.before_baseline(&findings_of(runs)))
    }

    /// Those of [`Self::diagnostics`] that only the runs find. It is quick if there are none.
    pub fn followed_diagnostics(&self, runs: &[Arc<RootRun>]) -> Vec<Diagnostic> {
        self.followed_diagnostics_with(&findings_of(runs))
    }

    /// The files that have a finding of the runs in which this file has a part, with repeats.
    pub fn linked_files(&self, runs: &[Arc<RootRun>]) -> Vec<Arc<Path>> {
        self.linked_files_with(&findings_of(runs))
    }

    pub(crate) fn diagnostics_with(&self, runs: &[&RunFindings]) -> Vec<Diagnostic> {
        let found = self.before_baseline(runs);
        match self.accepted {
            Some(_) => self.judge(found).into_iter().filter_map(Judged::unless_accepted).collect(),
            None => found,
        }
    }

    fn judge(&self, found: Vec<Diagnostic>) -> Vec<Judged> {
        let secrets = (!found.is_empty() && !self.is_data()).then(|| self.secret_text());
        let text = secrets.as_ref().map(|secrets| (&*self.source.file, secrets));
        let fingerprints = Fingerprint::of_each(&found, text);
        Judged::each(found, fingerprints, self.accepted.as_ref())
    }

    fn before_baseline(&self, runs: &[&RunFindings]) -> Vec<Diagnostic> {
        let file = &self.source.file;
        if self.settings.silences(file) {
            Vec::new()
        } else {
            self.settings.apply(file, self.findings(runs))
        }
    }

    pub(crate) fn followed_diagnostics_with(&self, runs: &[&RunFindings]) -> Vec<Diagnostic> {
        if !runs.iter().any(|run| run.has_any_in(&self.source.file.path)) {
            return Vec::new();
        }
        let own = self.diagnostics_with(&[]);
        let mut all = self.diagnostics_with(runs);
        all.retain(|it| !own.iter().any(|own| own.range == it.range && own.message == it.message));
        all
    }

    pub(crate) fn linked_files_with(&self, runs: &[&RunFindings]) -> Vec<Arc<Path>> {
        runs.iter().flat_map(|run| run.files_linked_to(&self.source.file.path)).cloned().collect()
    }

    /// Before settings and ignore comments apply.
    pub(crate) fn findings(&self, runs: &[&RunFindings]) -> Vec<Diagnostic> {
        let file = &self.source.file;
        let mut found = self.settings.findings(&self.module, file, &self.environments);
        for root in &self.other_roots {
            merge(&mut found, self.settings.findings(root, file, &self.environments));
        }
        found.extend(self.in_settings.iter().cloned());
        found.extend(checks::followed_findings(file, runs, &found));
        found
    }

    /// Whether the file is in none of our languages, so that any part of it may be a secret.
    pub fn is_data(&self) -> bool {
        let file = &self.source.file;
        Language::of(&file.path).is_none() && file.language != Language::Variables
    }

    /// What an excerpt of the file must not show.
    pub fn secret_text(&self) -> SecretText {
        let modules = std::iter::once(&self.module).chain(&self.other_roots);
        SecretText::of(&modules.map(Arc::as_ref).collect::<Vec<_>>(), &self.source.file)
    }

    pub fn is_same(&self, other: &Self) -> bool {
        fn key(it: &Diagnostic) -> (TextRange, &str) {
            (it.range, &it.message)
        }
        Arc::ptr_eq(&self.source.file, &other.source.file)
            && Arc::ptr_eq(&self.module, &other.module)
            && Arc::ptr_eq(&self.settings, &other.settings)
            && self
                .other_roots
                .iter()
                .map(Arc::as_ptr)
                .eq(other.other_roots.iter().map(Arc::as_ptr))
            && self.accepted == other.accepted
            && self.environments == other.environments
            && self.in_settings.iter().map(key).eq(other.in_settings.iter().map(key))
    }
}

/// Joins the findings of two roots in one var file. A value is unused only if neither takes it.
fn merge(found: &mut Vec<Diagnostic>, mut more: Vec<Diagnostic>) {
    let is_unused = |it: &Diagnostic| it.rule.name == "undeclared-variable-value";
    let has = |all: &[Diagnostic], like: &Diagnostic| {
        all.iter().any(|it| it.range == like.range && it.rule == like.rule)
    };
    found.retain(|it| !is_unused(it) || has(&more, it));
    more.retain(|it| !is_unused(it) && !has(found, it));
    found.append(&mut more);
}
