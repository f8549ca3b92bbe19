//! Joins templates with the files that read them.
//!
//! A call of `templatefile` meets the faults of its template, and each is shown in one place. That
//! is the template, unless only the call is open or the template would not know of the call.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::checks::{self, RunFindings, templates};
use tfsense_analysis::ide::Template;
use tfsense_analysis::semantics::{TemplateCall, TemplatePath};
use tfsense_analysis::{Diagnostic, File, Language, Module, Settings, settings};

use crate::analysis::{Analysis, TemplateLinks};
use crate::file_system::ReadError;
use crate::index::project_index::ProjectIndex;
use crate::readers::Question;
use crate::view::{View, folder_of};

impl View {
    /// Whether a file is named as a template, or some module reads it as one.
    pub fn is_template(&self, path: &Path) -> bool {
        self.template_callers(path, self.index_around(path).as_deref()).is_some()
    }

    /// None for a file that nothing can read as a template.
    pub(crate) fn index_around(&self, path: &Path) -> Option<Arc<ProjectIndex>> {
        let is_detached = self.buffers().get(path).is_some_and(|it| it.identity.is_detached);
        let is_apart = is_detached || path.ends_with(settings::FILE_NAME);
        (!is_apart).then(|| self.revision.projects.index(folder_of(path))).flatten()
    }

    /// The files that read it, and whether it surely is a template. None if it is no template.
    fn template_callers(
        &self,
        path: &Path,
        index: Option<&ProjectIndex>,
    ) -> Option<(BTreeSet<Arc<Path>>, bool)> {
        let (folder, language) = (folder_of(path), Language::of(path));
        let is_named = language == Some(Language::Template);
        let mut reads: Vec<_> = index.iter().flat_map(|it| it.template_reads(path)).collect();
        let disk = &self.revision.files.disk;
        reads.retain(|read| disk.is_in_project_of(folder_of(&read.file), path));
        // A module that is called stays one, whoever else reads its files.
        reads.retain(|_| {
            language != Some(Language::Module)
                || index.iter().all(|it| it.callers(folder).is_empty())
        });
        let is_sure = is_named || reads.iter().any(|read| read.path.is_exact());
        (is_named || !reads.is_empty())
            .then(|| (reads.iter().map(|read| read.file.clone()).collect(), is_sure))
    }

    /// None if the file is no template. Its module is that of its first caller.
    pub(crate) fn analyse_template(
        &self,
        path: &Path,
        index: Option<&ProjectIndex>,
    ) -> Option<Result<Analysis, ReadError>> {
        let (callers, is_surely_template) = self.template_callers(path, index)?;
        let files = &self.revision.files;
        callers.iter().for_each(|caller| files.disk.log(caller, Question::IsOpen));
        let callers: Vec<_> = callers.iter().flat_map(|it| self.analyse_hcl(it)).collect();
        let module = callers.first().map(|caller| caller.module.clone());
        Some(files.source_as(Language::Template, path).map(|source| Analysis {
            source,
            module: module.unwrap_or_else(|| self.revision.modules.alone(path, None)),
            settings: self.settings(path),
            other_roots: Vec::new(),
            environments: Vec::new(),
            in_settings: Vec::new(),
            accepted: self.accepted_in(path),
            templates: TemplateLinks { callers, is_surely_template, ..TemplateLinks::default() },
            readers: Vec::new(),
            taken_elsewhere: Vec::new(),
            encoding: None,
        }))
    }

    pub(crate) fn templates_read_by(&self, file: &File, module: &Module) -> TemplateLinks {
        let is_read = file.language == Language::Module && TemplateCall::may_be_in(&file.text);
        if !is_read || !module.is_complete() {
            return TemplateLinks::default();
        }
        let calls = self.revision.modules.template_calls(module.folder(), &file.path);
        let is_indexed = |path: &&TemplatePath| {
            let folder = if path.is_exact() { folder_of(&path.fixed) } else { &path.fixed };
            self.revision
                .projects
                .index(folder)
                .is_some_and(|it| it.has_template_read(&file.path, path))
        };
        let indexed =
            calls.iter().flat_map(|call| &call.paths).filter(is_indexed).cloned().collect();
        let open = self.buffers().get(&file.path).map(|_| {
            let open = self.buffers().iter().map(|buffer| buffer.identity.path.clone());
            let baseline = self.baseline(module.folder());
            let accepted = baseline.iter().flat_map(|it| {
                let names = it.content.iter().flat_map(|content| content.files.keys());
                names.map(|name| it.folder().join(name).into())
            });
            open.chain(accepted).filter(|it| calls.iter().any(|call| call.may_read(it))).collect()
        });
        TemplateLinks { calls, indexed, open, ..TemplateLinks::default() }
    }
}

impl TemplateLinks {
    /// Takes out of a file's findings those that its templates show.
    pub(crate) fn place_findings(&self, settings: &Settings, found: &mut Vec<Diagnostic>) {
        if found.iter().any(|it| it.template().is_some()) {
            found.retain(|it| !self.is_shown_in_template(settings, it));
            templates::shown_on_calls(found);
        }
    }

    fn is_shown_in_template(&self, settings: &Settings, finding: &Diagnostic) -> bool {
        finding.template().is_some_and(|template| {
            self.open.as_ref().is_none_or(|open| open.contains(template))
                && self.indexed.iter().any(|path| path.claims(template))
                && !settings.excludes(template)
        })
    }

    /// Without the syntax errors that a template reports though no call has met them.
    pub(crate) fn followed_findings(
        &self,
        file: &File,
        runs: &[&RunFindings],
        found: &[Diagnostic],
    ) -> Vec<Diagnostic> {
        let is_surely_template = |path: &Arc<Path>| {
            Language::of(path) == Some(Language::Template)
                || self.indexed.iter().any(|it| it.is_exact() && it.claims(path))
        };
        let mut followed = checks::followed_findings(file, runs, found);
        followed.retain(|it| {
            !(templates::is_syntax_error(it) && it.template().is_some_and(is_surely_template))
        });
        followed
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        (self.is_surely_template, &self.indexed, &self.open, self.callers.len())
            == (other.is_surely_template, &other.indexed, &other.open, other.callers.len())
            && self.callers.iter().zip(&other.callers).all(|(a, b)| a.is_same(b))
    }
}

impl Analysis {
    /// None if the file is no template.
    pub fn as_template(&self) -> Option<Template> {
        let is_template = self.templates.is_surely_template || !self.templates.callers.is_empty();
        let file = is_template.then_some(&self.source.file)?;
        let mut callers: Vec<_> =
            self.templates.callers.iter().map(|it| it.module.clone()).collect();
        callers.sort_by(|a, b| a.folder().cmp(b.folder()));
        callers.dedup_by(|a, b| a.folder() == b.folder());
        Some(Template { file: file.clone(), module: self.module.clone(), callers })
    }

    pub(crate) fn template_findings(&self, runs: &[&RunFindings]) -> Vec<Diagnostic> {
        let template = &self.source.file;
        let (mut met, mut has_met_syntax) = (Vec::new(), false);
        for caller in &self.templates.callers {
            let Self { source, module, settings, templates: links, .. } = caller;
            if settings.silences(&source.file) {
                continue;
            }
            let calls = links.calls.iter().filter(|call| call.may_read(&template.path));
            let mut found = templates::met_by_calls(module, &source.file, calls.map(|it| it.range));
            found.extend(links.followed_findings(&source.file, runs, &found));
            found.retain(|it| it.template() == Some(&template.path));
            has_met_syntax |= found.iter().any(templates::is_syntax_error);
            let found = settings.apply(&source.file, found).into_iter();
            let shown = found.filter(|it| links.is_shown_in_template(settings, it));
            met.extend(shown.map(|it| (&*source.file, it)));
        }
        let mut found = templates::shown_in_template(template, met);
        if self.templates.is_surely_template && !has_met_syntax {
            found.extend(templates::syntax_errors(template));
        }
        found
    }

    /// The templates that may show a finding for the sake of this file.
    pub(crate) fn linked_templates(&self, runs: &[&RunFindings]) -> Vec<Arc<Path>> {
        let (file, TemplateLinks { calls, indexed, .. }) = (&self.source.file, &self.templates);
        if calls.is_empty() {
            return Vec::new();
        }
        let varying = calls.iter().filter(|call| !call.is_fixed).map(|call| call.range);
        let mut met = templates::met_by_calls(&self.module, file, varying);
        met.extend(checks::followed_findings(file, runs, &[]));
        let named =
            indexed.iter().filter(|path| path.is_exact()).map(|it| it.fixed.as_path().into());
        met.iter().filter_map(Diagnostic::template).cloned().chain(named).collect()
    }
}
