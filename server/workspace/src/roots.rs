//! Root modules: which there are, which var files belong to them, and how they are run.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::{Environment, File, Language, Module};

use crate::cache::Cache;
use crate::environments::{self, RootVariables, VarFile};
use crate::files::Files;
use crate::index::project_index::ProjectIndex;
use crate::index::projects::Projects;
use crate::loader::Modules;
use crate::paths;
use crate::settings::SettingsLookup;

pub type Environments = Arc<[Arc<Environment>]>;

/// The answers of one revision.
pub(crate) struct Roots {
    files: Arc<Files>,
    settings: Arc<SettingsLookup>,
    projects: Arc<Projects>,
    modules: Arc<Modules>,
    /// The latest answers of any revision. An environment that has not changed keeps its `Arc`.
    earlier: Arc<Cache<Environments>>,
    environments: Cache<Environments>,
    reaching: Cache<Arc<[Arc<Path>]>>,
}

impl Roots {
    pub(crate) fn new(modules: Arc<Modules>, earlier: Arc<Cache<Environments>>) -> Self {
        Self {
            files: modules.files.clone(),
            settings: modules.settings.clone(),
            projects: modules.installations.projects.clone(),
            modules,
            earlier,
            environments: Cache::default(),
            reaching: Cache::default(),
        }
    }

    pub(crate) fn reaching(&self, folder: &Path) -> Arc<[Arc<Path>]> {
        self.reaching.get_or_compute(folder, || {
            if let Some(installer) = paths::installer_of(folder) {
                return self
                    .files
                    .is_module(installer)
                    .then(|| installer.into())
                    .into_iter()
                    .collect();
            }
            let Some(index) = self.projects.index(folder) else { return Arc::default() };
            let modules = index.modules_reaching(folder).into_iter();
            modules.filter(|it| self.is_root(it, &index)).map(Arc::from).collect()
        })
    }

    pub(crate) fn of_var_file(&self, path: &Path) -> Vec<Arc<Path>> {
        let mut roots = self.naming(path);
        let nearest = path.parent().and_then(|folder| self.files.nearest_module(folder));
        if let Some(nearest) = nearest
            && (roots.is_empty() || is_automatic_in(nearest, path))
            && Language::of(path) == Some(Language::Variables)
            && !roots.iter().any(|root| **root == *nearest)
            && self.projects.index(nearest).is_some_and(|index| self.is_root(nearest, &index))
            && self.read(path).is_none_or(|file| self.modules.get(nearest).takes_values_from(&file))
        {
            roots.insert(0, nearest.into());
        }
        roots
    }

    /// The roots for which a setting or the command line names this var file.
    pub(crate) fn naming(&self, path: &Path) -> Vec<Arc<Path>> {
        let Some(folder) = path.parent() else { return Vec::new() };
        let index = self.projects.index(folder);
        // The root's settings file need not be the one that applies to the var file.
        let folders = index.iter().flat_map(|index| index.settings_folders()).chain([folder]);
        let in_settings = folders.flat_map(|folder| self.settings.roots_named_in(folder));
        let given = self.settings.given.var_files.keys().map(|root| Arc::from(&**root));
        let mut roots: BTreeSet<Arc<Path>> = in_settings.chain(given).collect();
        roots.retain(|root| {
            self.settings.named_var_files(root).iter().any(|named| named == path)
                && self.files.is_module(root)
        });
        roots.into_iter().collect()
    }

    pub(crate) fn environments(&self, root: &Path) -> Environments {
        self.environments.get_or_compute(root, || {
            let earlier = self.earlier.get(root).unwrap_or_default();
            let reuse = |new: Environment| {
                earlier.iter().find(|old| ***old == new).cloned().unwrap_or_else(|| Arc::new(new))
            };
            let now: Environments = self.find_environments(root).into_iter().map(reuse).collect();
            if now == earlier {
                return earlier;
            }
            self.earlier.insert(root, now.clone());
            now
        })
    }

    fn is_root(&self, folder: &Path, index: &ProjectIndex) -> bool {
        // The first test avoids loading the many modules that have no var file near them.
        let has_var_files = || {
            !index.var_files(folder, &self.files).is_empty()
                && self.environments(folder).iter().any(|it| !it.files.is_empty())
        };
        !paths::is_installed_copy(folder)
            && (index.is_complete()
                && index.callers(folder).iter().all(|caller| *caller == folder)
                && self.files.is_module(folder)
                || self.settings.named_environments(folder).is_some()
                || index.units().running(folder).next().is_some()
                || has_var_files())
    }

    fn find_environments(&self, root: &Path) -> Vec<Environment> {
        let module = self.modules.get(root);
        let variables = RootVariables::of(&module);
        let read = |path: &Path| variables.var_file(self.read(path));
        let mut automatic = self.files.entries_in(Language::Variables, root);
        automatic.retain(|entry| paths::automatic_rank(&entry.path).is_some());
        automatic.sort_by_key(|entry| paths::automatic_rank(&entry.path));
        let automatic: Vec<VarFile> = automatic.iter().map(|entry| read(&entry.path)).collect();
        let mut environments = self.of_var_files(&module, &variables, &automatic);
        let index = self.projects.index(root);
        let Some(units) = index.as_ref().map(|it| it.units()).filter(|it| it.may_run(root)) else {
            return environments;
        };
        // Its defaults and automatic files are only a part of what a unit gives it.
        environments.retain(|it| it.name.is_some());
        let top = self.files.disk.project_of(root).unwrap_or_else(|| root.into());
        for unit in units.running(root).filter(|it| !it.additions.changes_values_of(&module)) {
            let Ok(source) = self.files.source(&unit.path) else { continue };
            let name = Some(paths::shown_from(&unit.path, &top));
            let unit = Some(self.modules.of_file(&source.file));
            environments.push(Environment { unit, ..variables.environment(name, &automatic) });
        }
        environments
    }

    fn of_var_files(
        &self,
        module: &Module,
        variables: &RootVariables,
        automatic: &[VarFile],
    ) -> Vec<Environment> {
        let root = module.folder();
        let read = |path: &Path| variables.var_file(self.read(path));
        if let Some(named) = self.settings.named_environments(root) {
            let environments = named.iter().map(|environment| {
                let files = environment.files.iter().map(|path| self.read(path.as_deref()?));
                let files: Vec<_> = files.map(|file| variables.var_file(file)).collect();
                variables
                    .environment(Some(environment.name.clone()), automatic.iter().chain(&files))
            });
            return environments.collect();
        }
        let Some(index) = self.projects.index(root) else { return Vec::new() };
        let mut named = Vec::new();
        for path in index.var_files(root, &self.files) {
            let name = paths::shown_from(&path, root);
            if !is_automatic_in(root, &path)
                && !environments::is_no_environment(name.as_ref())
                && self.naming(&path).is_empty()
                && self.read(&path).is_none_or(|file| module.takes_values_from(&file))
            {
                named.push((name, read(&path)));
            }
        }
        named.retain(|(_, file)| !file.sets_nothing());
        variables.guess(automatic, &named)
    }

    fn read(&self, var_file: &Path) -> Option<Arc<File>> {
        Some(self.files.var_file(var_file).ok()?.file.clone()).filter(|it| !it.is_disguised())
    }
}

pub(crate) fn is_automatic_in(root: &Path, var_file: &Path) -> bool {
    var_file.parent() == Some(root) && paths::automatic_rank(var_file).is_some()
}
