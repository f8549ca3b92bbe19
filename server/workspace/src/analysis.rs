//! A file with all that is needed to answer questions about it.

use std::path::Path;
use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_analysis::checks::{Fingerprint, RunFindings, Verdict};
use tfsense_analysis::semantics::{TemplateCall, TemplatePath};
use tfsense_analysis::{
    Diagnostic, Environment, Language, Module, SecretText, Settings, Severity, checks,
};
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
    pub(crate) templates: TemplateLinks,
    /// For a file that links lead to, the modules that read it. They find its faults in place of
    /// `module`. This and the next two are set only by [`View::analyse_fully`](crate::View::analyse_fully).
    pub(crate) readers: Vec<Reader>,
    /// For a var file, its names that are for roots which we cannot be sure of.
    pub(crate) taken_elsewhere: Vec<SmolStr>,
    /// The finding about bytes that are not UTF-8.
    pub(crate) encoding: Option<Diagnostic>,
}

/// A template has callers, and a module's file has the rest.
#[derive(Clone, Default)]
pub(crate) struct TemplateLinks {
    pub(crate) callers: Vec<Analysis>,
    /// It is a template by more than a pattern.
    pub(crate) is_surely_template: bool,
    pub(crate) calls: Arc<[TemplateCall]>,
    /// Those paths of the calls by which a template finds this file.
    pub(crate) indexed: Vec<TemplatePath>,
    /// If this file is open, the templates that show their faults all the same: those that are open
    /// too, and those of which a baseline accepts some.
    pub(crate) open: Option<Vec<Arc<Path>>>,
}

/// A shared file under the name that it has in one module.
#[derive(Clone)]
pub(crate) struct Reader {
    /// That module's folder, as users are shown it.
    pub(crate) module: String,
    pub(crate) analysis: Analysis,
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
        let has_any =
            |it: &Self| it.names().any(|name| runs.iter().any(|run| run.has_any_in(name)));
        if !has_any(self) && !self.templates.callers.iter().any(has_any) {
            return Vec::new();
        }
        let own = self.diagnostics_with(&[]);
        let mut all = self.diagnostics_with(runs);
        all.retain(|it| !own.iter().any(|own| own.range == it.range && own.message == it.message));
        all
    }

    pub(crate) fn linked_files_with(&self, runs: &[&RunFindings]) -> Vec<Arc<Path>> {
        let linked = |name| runs.iter().flat_map(move |run| run.files_linked_to(name));
        self.names().flat_map(linked).cloned().chain(self.linked_templates(runs)).collect()
    }

    /// The paths under which modules read the file.
    pub(crate) fn names(&self) -> impl Iterator<Item = &Path> {
        self.readings().map(|it| &*it.source.file.path)
    }

    pub(crate) fn readings(&self) -> impl Iterator<Item = &Self> {
        self.readers.iter().map(|it| &it.analysis).chain(self.readers.is_empty().then_some(self))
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
        let own: Vec<_> = self.readings().map(Self::own_findings).collect();
        let followed = self.readings().zip(&own);
        let followed =
            followed.map(|(it, own)| it.templates.followed_findings(&it.source.file, runs, own));
        // These are joined apart, so that the file's own read the same with and without the runs.
        let followed = self.joined(followed.collect());
        let mut found = self.joined(own);
        found.extend(followed);
        found.retain(|it| {
            let name = file.slice(it.range).trim_matches('"');
            !is_unused(it) || !self.taken_elsewhere.iter().any(|taken| taken == name)
        });
        if let Some(encoding) = &self.encoding {
            if encoding.severity == Severity::Error {
                found.retain(|it| !file.slice(it.range).contains(char::REPLACEMENT_CHARACTER));
            }
            found.push(encoding.clone());
        }
        found
    }

    /// Takes a list for each of the readings.
    fn joined(&self, mut lists: Vec<Vec<Diagnostic>>) -> Vec<Diagnostic> {
        if self.readers.is_empty() {
            return lists.pop().unwrap_or_default();
        }
        let verdicts = self.readers.iter().zip(lists).map(|(reader, found)| Verdict {
            module: &reader.module,
            is_home: Arc::ptr_eq(&reader.analysis.module, &self.module),
            found,
        });
        checks::join_verdicts(verdicts.collect())
    }

    fn own_findings(&self) -> Vec<Diagnostic> {
        let file = &self.source.file;
        let mut found = self.settings.findings(&self.module, file, &self.environments);
        for root in &self.other_roots {
            merge(&mut found, self.settings.findings(root, file, &self.environments));
        }
        found.extend(self.in_settings.iter().cloned());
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
        let takers =
            self.readers.iter().filter(|_| self.source.file.language == Language::Variables);
        let modules = modules.chain(takers.map(|it| &it.analysis.module));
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
            && self.readers.len() == other.readers.len()
            && self.readers.iter().zip(&other.readers).all(|(a, b)| a.analysis.is_same(&b.analysis))
            && self.taken_elsewhere == other.taken_elsewhere
            && self.encoding.as_ref().map(key) == other.encoding.as_ref().map(key)
            && self.in_settings.iter().map(key).eq(other.in_settings.iter().map(key))
    }
}

/// Joins the findings of two roots in one var file. A value is unused only if neither takes it.
fn merge(found: &mut Vec<Diagnostic>, mut more: Vec<Diagnostic>) {
    let has = |all: &[Diagnostic], like: &Diagnostic| {
        all.iter().any(|it| it.range == like.range && it.rule == like.rule)
    };
    found.retain(|it| !is_unused(it) || has(&more, it));
    more.retain(|it| !is_unused(it) && !has(found, it));
    found.append(&mut more);
}

fn is_unused(value: &Diagnostic) -> bool {
    value.rule.name == "undeclared-variable-value"
}
