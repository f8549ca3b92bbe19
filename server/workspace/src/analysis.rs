//! A file with all that is needed to answer questions about it.

use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::checks::{Fingerprint, RunFindings};
use tfsense_analysis::{Diagnostic, Environment, Language, Module, SecretText, Settings};
use tfsense_syntax::TextRange;

use crate::baseline::{Entries, Judged};
use crate::runs::{RootRun, findings_of};
use crate::source::Source;
use crate::templates::TemplateLinks;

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
    pub(crate) templates: TemplateLinks,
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

    /// What is reported in a file only for the sake of another, which has it among its linked files.
    pub fn linked_diagnostics(&self, runs: &[Arc<RootRun>]) -> Vec<Diagnostic> {
        self.linked_diagnostics_with(&findings_of(runs))
    }

    /// Its templates, and the files with a finding of the runs in which it has a part, with repeats.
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
            let mut found = self.settings.apply(file, self.findings_where_met(runs));
            self.templates.place_findings(&self.settings, &mut found);
            found
        }
    }

    pub(crate) fn linked_diagnostics_with(&self, runs: &[&RunFindings]) -> Vec<Diagnostic> {
        match self.source.file.language {
            Language::Template => self.diagnostics_with(runs),
            _ => self.followed_diagnostics_with(runs),
        }
    }

    pub(crate) fn followed_diagnostics_with(&self, runs: &[&RunFindings]) -> Vec<Diagnostic> {
        let has_any = |it: &Self| runs.iter().any(|run| run.has_any_in(&it.source.file.path));
        if !has_any(self) && !self.templates.callers.iter().any(has_any) {
            return Vec::new();
        }
        let own = self.diagnostics_with(&[]);
        let mut all = self.diagnostics_with(runs);
        all.retain(|it| !own.iter().any(|own| own.range == it.range && own.message == it.message));
        all
    }

    pub(crate) fn linked_files_with(&self, runs: &[&RunFindings]) -> Vec<Arc<Path>> {
        let linked = runs.iter().flat_map(|run| run.files_linked_to(&self.source.file.path));
        linked.cloned().chain(self.linked_templates(runs)).collect()
    }

    /// Before settings and ignore comments apply.
    pub(crate) fn findings(&self, runs: &[&RunFindings]) -> Vec<Diagnostic> {
        let mut found = self.findings_where_met(runs);
        self.templates.place_findings(&self.settings, &mut found);
        found
    }

    /// With all that its calls have met in templates, so that its ignore comments cover those.
    fn findings_where_met(&self, runs: &[&RunFindings]) -> Vec<Diagnostic> {
        let file = &self.source.file;
        if file.language == Language::Template {
            return self.template_findings(runs);
        }
        let mut found = self.settings.findings(&self.module, file, &self.environments);
        for root in &self.other_roots {
            merge(&mut found, self.settings.findings(root, file, &self.environments));
        }
        found.extend(self.in_settings.iter().cloned());
        found.extend(self.templates.followed_findings(file, runs, &found));
        found
    }

    /// Whether the file is in none of our languages, so that any part of it may be a secret.
    pub fn is_data(&self) -> bool {
        let file = &self.source.file;
        Language::of(&file.path).is_none()
            && !matches!(file.language, Language::Variables | Language::Template)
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
            && self.templates.is_same(&other.templates)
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
