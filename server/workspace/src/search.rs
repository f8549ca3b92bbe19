//! Searches beyond one module, for requests that must miss nothing. They read the disk afresh.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tfsense_analysis::ide::{ProjectSearch, Template};
use tfsense_analysis::{File, Language, Module, stop_if_cancelled};

use crate::disk;
use crate::index::project_index::ProjectIndex;
use crate::index::scan::{Scan, ScannedFolders};
use crate::revision::Revision;
use crate::source::Source;
use crate::view::View;

/// Looks through the project at most once, and only if a question needs it.
pub struct WorkspaceSearch {
    view: View,
    start: PathBuf,
    editor_folders: Vec<PathBuf>,
    index: OnceCell<Arc<ProjectIndex>>,
    for_units: OnceCell<Arc<Revision>>,
}

impl WorkspaceSearch {
    /// Covers the project of the module in `start`, and the editor's folders.
    pub fn new(view: &View, start: &Path, editor_folders: Vec<PathBuf>) -> Self {
        let (index, for_units) = Default::default();
        Self { view: view.clone(), start: start.to_owned(), editor_folders, index, for_units }
    }

    /// Takes the project as it was last scanned, if it has been, for answers that no edit rests on.
    pub fn without_rescan(self) -> Self {
        let known = self.view.revision.projects.index(&self.start);
        Self { index: known.map(OnceCell::from).unwrap_or_default(), ..self }
    }

    /// A unit finds its module through the index, and that of the view may be behind or not ready.
    fn for_units(&self) -> &Revision {
        self.for_units.get_or_init(|| {
            let Revision { shared, inputs, projects, .. } = &*self.view.revision;
            let known = projects.index(&self.start);
            if known.is_some_and(|it| it.units().agrees_with(self.index().units())) {
                return self.view.revision.clone();
            }
            let projects = projects.with_index(&self.start, self.index().clone());
            Revision::with_projects(shared.clone(), inputs.clone(), Some(projects.into()))
        })
    }

    fn index(&self) -> &Arc<ProjectIndex> {
        let projects = &self.view.revision.projects;
        self.index.get_or_init(|| projects.fresh_index(&self.start, &self.editor_folders).into())
    }
}

impl ProjectSearch for WorkspaceSearch {
    fn callers(&self, folder: &Path) -> Vec<Arc<Module>> {
        let callers = self.index().callers(folder).into_iter().inspect(|_| stop_if_cancelled());
        callers.map(|caller| self.view.module(caller)).collect()
    }

    fn related_files(&self, module: &Module) -> Vec<Arc<File>> {
        let revision = &self.view.revision;
        let (files, own) = (&revision.files, module.folder());
        let mut replaced = files.entries_in(Language::Module, own);
        replaced.retain(|entry| module.file(&entry.path).is_none());
        let others = replaced.into_iter().flat_map(|entry| files.read(&entry));
        let tests = self.tests(module).into_iter().flat_map(|test| test.files().to_vec());

        let mut var_files = self.index().var_files(own, files);
        var_files.retain(|path| {
            let named_for = revision.roots.naming(path);
            named_for.is_empty() || path.parent() == Some(own)
        });
        var_files.extend(revision.settings.named_var_files(own).into_iter().map(Arc::from));
        var_files.sort();
        var_files.dedup();
        let var_files = var_files.iter().flat_map(|path| files.var_file(path));
        let var_files = var_files.filter(|source| module.takes_values_from(&source.file));
        others.chain(var_files).map(|source| source.file.clone()).chain(tests).collect()
    }

    fn tests(&self, module: &Module) -> Vec<Arc<Module>> {
        let Revision { files, modules, .. } = &*self.view.revision;
        let reaching = self.index().modules_reaching(module.folder());
        let folders = self.index().test_folders().into_iter().inspect(|_| stop_if_cancelled());
        let entries = folders.flat_map(|folder| files.entries(folder).unwrap_or_default().to_vec());
        let sources = entries.filter(|it| it.kind.is_test()).flat_map(|it| files.read(&it));
        // A test lies below its module unless it names a source, and the others need not be loaded.
        let may_reach = |it: &Arc<Source>| {
            it.file.path.ancestors().any(|folder| reaching.contains(folder))
                || it.file.text.contains("source")
        };
        let tests = sources.filter(may_reach).map(|source| modules.of_file(&source.file));
        tests.filter(|test| test.tested().any(|it| reaching.contains(it.folder()))).collect()
    }

    fn units(&self, path: &Path) -> Vec<Arc<Module>> {
        let tied = self.index().units().tied_to(path).into_iter().inspect(|_| stop_if_cancelled());
        let sources = tied.flat_map(|unit| self.view.source(&unit.path));
        sources.map(|source| self.for_units().modules.of_file(&source.file)).collect()
    }

    fn roots_of(&self, var_file: &File) -> Vec<Arc<Module>> {
        let roots = self.view.roots_of_var_file(&var_file.path);
        roots.iter().map(|root| self.view.module(root)).collect()
    }

    fn other_path_of(&self, file: &File) -> Option<PathBuf> {
        self.index().other_path_of(&file.path)
    }

    fn template(&self, path: &Path) -> Option<Template> {
        self.view.analyse_template(path, Some(&**self.index()))?.ok()?.as_template()
    }
}

impl View {
    /// The folders with configuration files below `tops`, and those of open files, in order.
    /// Hidden folders, and so installed modules, are left out.
    pub fn module_folders(&self, tops: &[PathBuf]) -> Vec<PathBuf> {
        let files = &self.revision.files;
        let tops: Vec<Arc<Path>> = tops.iter().map(|top| Arc::from(&**top)).collect();
        let scan = Scan::without_calls(&*files.disk.file_system, &tops, &ScannedFolders::default());
        let index = ProjectIndex::new(Arc::new(scan), files);
        index.module_folders().into_iter().map(Path::to_owned).collect()
    }

    /// A folder's configuration files, read without the cache, which a search would fill.
    pub fn uncached_configuration(&self, folder: &Path) -> Vec<Arc<Source>> {
        let file_system = &*self.revision.files.disk.file_system;
        let saved = disk::list(file_system, folder).unwrap_or_default();
        let saved = saved.iter().filter(|entry| self.buffers().get(&entry.path).is_none());
        let saved = saved.filter(|entry| entry.kind == Language::Module);
        let saved = saved.map(|entry| Source::read(file_system, &entry.path, entry.kind));
        let open = self.buffers().in_folder(folder).filter(|it| it.kind == Language::Module);
        open.map(|it| self.source(&it.path)).chain(saved).flatten().collect()
    }
}
