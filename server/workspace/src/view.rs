//! The workspace at one moment: which module, settings and roots a file belongs to.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use tfsense_analysis::checks::{Fingerprint, PARTLY_CHECKED};
use tfsense_analysis::semantics::{RunInputs, UnitOutline};
use tfsense_analysis::settings::{Settings, UNREADABLE_FILE};
use tfsense_analysis::{Diagnostic, File, Language, Module};

use crate::analysis::Analysis;
use crate::baseline::{BaselineFile, Entries, Judged};
use crate::buffer::Buffers;
use crate::file_system::ReadError;
use crate::lock_file::LockFile;
use crate::revision::Revision;
use crate::roots::Environments;
use crate::runs::RootRun;
use crate::source::Source;

/// Later edits do not show in a view. Its paths are absolute, with links among folders resolved.
#[derive(Clone)]
pub struct View {
    pub(crate) revision: Arc<Revision>,
}

impl View {
    pub fn buffers(&self) -> &Buffers {
        &self.revision.inputs.buffers
    }

    pub fn editor_settings(&self, folder: &Path) -> &Arc<Settings> {
        self.revision.inputs.settings.editor_in(folder)
    }

    pub fn analyse(&self, path: &Path) -> Result<Analysis, ReadError> {
        let index = self.index_around(path);
        self.analyse_template(path, index.as_deref()).unwrap_or_else(|| self.analyse_hcl(path))
    }

    pub(crate) fn analyse_hcl(&self, path: &Path) -> Result<Analysis, ReadError> {
        let Revision { files, modules, roots, .. } = &*self.revision;
        let folder = folder_of(path);
        let is_detached = self.buffers().get(path).is_some_and(|it| it.identity.is_detached);
        let is_settings_file = self.revision.settings.is_read_from(path);
        let named_for = match Language::of(path) {
            Some(language) if language.top_level().is_some() => Vec::new(),
            _ if is_detached || is_settings_file => Vec::new(),
            _ => roots.naming(path),
        };
        let source = if named_for.is_empty() { files.source(path) } else { files.var_file(path) }?;
        let is_claimed = source.file.language == Language::Other
            && !is_detached
            && path.extension().is_some_and(|it| it == "hcl")
            && self
                .revision
                .projects
                .index(folder)
                .is_some_and(|it| it.units().claims(&source.file));
        let source = if is_claimed { source.as_terragrunt() } else { source };
        let mut owners = match source.file.language {
            Language::Module | Language::Test | Language::Mock
                if is_detached || Language::is_ignored(path) =>
            {
                vec![modules.alone(path, Some(&source.file))]
            }
            Language::Module => vec![self.module(folder)],
            Language::Variables if named_for.is_empty() => {
                let index = self.index_around(path);
                let of_unit = index.as_ref().and_then(|it| it.units().module_run_from(folder));
                let root = of_unit.or_else(|| files.nearest_module(folder));
                Vec::from_iter(root.map(|it| self.module(it)))
            }
            Language::Variables => {
                roots.of_var_file(path).iter().map(|it| self.module(it)).collect()
            }
            language if language.is_terragrunt() && is_detached => {
                vec![modules.alone(path, Some(&source.file))]
            }
            Language::Test
            | Language::Mock
            | Language::Terragrunt
            | Language::TerragruntStack
            | Language::TerragruntValues => vec![modules.of_file(&source.file)],
            Language::Template | Language::Other => Vec::new(),
        }
        .into_iter();
        let module = owners.next().unwrap_or_else(|| modules.alone(path, None));
        let in_settings = is_settings_file.then(|| self.revision.settings.problems(&source.file));
        let takers = (source.file.language == Language::Variables).then(|| roots.of_var_file(path));
        let environments =
            takers.iter().flatten().flat_map(|root| roots.environments(root).to_vec()).collect();
        Ok(Analysis {
            templates: self.templates_read_by(&source.file, &module),
            source: source.as_read_by(&module),
            module,
            settings: self.settings(path),
            other_roots: owners.collect(),
            environments,
            in_settings: in_settings.unwrap_or_default(),
            accepted: self.accepted_in(path),
            readers: Vec::new(),
            taken_elsewhere: Vec::new(),
            encoding: None,
        })
    }

    pub fn module(&self, folder: &Path) -> Arc<Module> {
        self.revision.modules.get(folder)
    }

    /// Whether a file or folder is on disk, or an open file is at or below the path.
    pub fn exists(&self, path: &Path) -> bool {
        let file_system = &self.revision.files.disk.file_system;
        file_system.metadata(path).is_ok()
            || file_system.read_link(path).is_some()
            || self.buffers().iter().any(|buffer| buffer.identity.path.starts_with(path))
    }

    pub fn source(&self, path: &Path) -> Result<Arc<Source>, ReadError> {
        self.revision.files.source(path)
    }

    /// The roots that lead to the module in `folder` through calls, itself included, in order. A
    /// root is a module that nothing calls or that has var files, and never an installed copy.
    ///
    /// In live mode this and the next two give less until the project has been scanned, and then a
    /// new revision follows.
    pub fn roots_reaching(&self, folder: &Path) -> Arc<[Arc<Path>]> {
        self.revision.roots.reaching(folder)
    }

    /// The roots that a var file belongs to: those that it is named for, or else the nearest module
    /// at or above it.
    pub fn roots_of_var_file(&self, path: &Path) -> Vec<Arc<Path>> {
        self.revision.roots.of_var_file(path)
    }

    /// The ways in which a root is run. The list, and each environment in it, keeps its `Arc` from
    /// one revision to the next for as long as it stays the same.
    pub fn environments(&self, root: &Path) -> Environments {
        self.revision.roots.environments(root)
    }

    /// The runs that reach a module's file, or that take values from a var file. This loads their
    /// roots, and evaluates nothing.
    pub fn runs(&self, analysis: &Analysis) -> Vec<Arc<RootRun>> {
        let Revision { modules, roots, runs, .. } = &*self.revision;
        let file = &analysis.source.file;
        let units = self.units_using(file);
        let takes_file = |run: &Arc<RootRun>| {
            matches!(file.language, Language::Module | Language::Template)
                || (run.environment.unit.iter().flat_map(|it| it.files()))
                    .any(|own| units.iter().any(|it| it.path == own.path))
                || (run.environment.files.iter())
                    .any(|it| analysis.names().any(|name| *it.path == *name))
        };
        self.roots_of(analysis)
            .iter()
            .flat_map(|root| runs.of_root(root, modules, roots).to_vec())
            .filter(takes_file)
            .collect()
    }

    /// The roots of those runs.
    pub(crate) fn roots_of(&self, analysis: &Analysis) -> Vec<Arc<Path>> {
        let mut seen = FxHashSet::default();
        let roots = analysis.readings().flat_map(|it| self.roots_reading(it));
        roots.filter(|it| seen.insert(it.clone())).collect()
    }

    fn roots_reading(&self, analysis: &Analysis) -> Vec<Arc<Path>> {
        let file = &analysis.source.file;
        match file.language {
            Language::Module if analysis.module.is_complete() => {
                self.roots_reaching(analysis.module.folder()).to_vec()
            }
            Language::Variables => self.roots_of_var_file(&file.path),
            Language::Template => {
                let roots = analysis.templates.callers.iter().flat_map(|it| self.roots_of(it));
                BTreeSet::from_iter(roots).into_iter().collect()
            }
            _ => {
                let units = self.units_using(file);
                units.iter().filter_map(|it| it.source.folder().map(Arc::from)).collect()
            }
        }
    }

    /// The unit that a Terragrunt file is, and those that include or read it.
    fn units_using(&self, file: &File) -> Vec<Arc<UnitOutline>> {
        let index = file
            .language
            .is_terragrunt()
            .then(|| self.revision.projects.index(folder_of(&file.path)));
        index.flatten().iter().flat_map(|it| it.units().users_of(&file.path)).cloned().collect()
    }

    /// The same runs, for a request to evaluate by itself.
    pub fn run_inputs(&self, analysis: &Analysis) -> Vec<RunInputs> {
        let inputs = |run: &Arc<RootRun>| RunInputs {
            root: run.root.clone(),
            environment: run.environment.clone(),
        };
        self.runs(analysis).iter().map(inputs).collect()
    }

    pub fn settings(&self, path: &Path) -> Arc<Settings> {
        self.revision.settings.in_folder(folder_of(path))
    }

    pub fn settings_path(&self, path: &Path) -> Option<Arc<Path>> {
        self.revision.settings.nearest_file(folder_of(path)).map(|(path, _)| path)
    }

    /// The files of a module that a walk passes over and a check must not: hidden var files, and a
    /// lock that is of no use.
    pub fn hidden_files(&self, folder: &Path) -> impl Iterator<Item = Arc<Path>> + use<> {
        let (files, lock) = (&self.revision.files, folder.join(LockFile::NAME));
        let is_unreadable = || !files.disk.is_missing(&lock);
        let is_useless =
            files.disk.lock_file(folder).map_or_else(is_unreadable, |it| it.is_damaged);
        let var_files = files.entries_in(Language::Variables, folder).into_iter();
        let hidden = var_files.map(|it| it.path).filter(|path| Language::is_ignored(path));
        hidden.chain(is_useless.then(|| lock.into()))
    }

    /// The baseline that covers the files in `folder`.
    pub fn baseline(&self, folder: &Path) -> Option<Arc<BaselineFile>> {
        let Revision { inputs, baselines, .. } = &*self.revision;
        if inputs.settings.ignores_baselines { None } else { baselines.nearest(folder) }
    }

    pub(crate) fn accepted_in(&self, path: &Path) -> Option<Entries> {
        let baseline = self.baseline(folder_of(path))?;
        // A check of the whole project lists a shared file under its own name.
        baseline.entries_of(path).or_else(|| baseline.entries_of(&self.shared_through(path)?))
    }

    /// The one diagnostic of a file that cannot be read, unless it is silenced or accepted.
    pub fn unreadable(&self, path: &Path, error: &ReadError) -> Option<Diagnostic> {
        self.judge_unreadable(path, error).pop()?.unless_accepted()
    }

    /// The same before the baseline applies.
    pub fn judge_unreadable(&self, path: &Path, error: &ReadError) -> Vec<Judged> {
        let settings = self.settings(path);
        let diagnostic = self.dangling_link(path).filter(|_| *error == ReadError::Absent);
        let diagnostic = diagnostic.unwrap_or_else(|| error.diagnostic());
        let found = settings.adjust(diagnostic).filter(|_| !settings.excludes(path));
        let fingerprints = Fingerprint::of_each(found.as_slice(), None);
        Judged::each(Vec::from_iter(found), fingerprints, self.accepted_in(path).as_ref())
    }

    fn dangling_link(&self, path: &Path) -> Option<Diagnostic> {
        let disk = &self.revision.files.disk;
        let (written, real) =
            (disk.file_system.read_link(path)?, disk.file_system.link_target(path)?);
        let (rule, advice) = match disk.awaited(folder_of(path), &real) {
            Some(why) => (&PARTLY_CHECKED, why.explanation()),
            None => (&UNREADABLE_FILE, "Correct the link or remove it."),
        };
        let target = written.to_string_lossy().escape_debug().to_string();
        Some(rule.at(
            <_>::default(),
            format!("This is a link to `{target}`, which does not exist. {advice}"),
        ))
    }
}

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}
