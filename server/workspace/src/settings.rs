//! Which settings apply to a file, and the environments that the user has named.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tfsense_analysis::settings::{self, INVALID_SETTING, ProviderVersions, RootSetting, Settings};
use tfsense_analysis::{Diagnostic, File};
use tfsense_schema::Version;

use crate::cache::Cache;
use crate::file_system::ReadError;
use crate::files::{self, Files};
use crate::paths;
use crate::source::Source;

/// The settings that do not come from files.
#[derive(Clone, Default)]
pub(crate) struct GivenSettings {
    pub(crate) editor: Arc<Settings>,
    pub(crate) editor_by_folder: Arc<[(PathBuf, Arc<Settings>)]>,
    /// The var files from the command line, by root. They win over all settings.
    pub(crate) var_files: Arc<BTreeMap<PathBuf, Arc<[PathBuf]>>>,
    /// From the command line too, and they win as well.
    pub(crate) provider_versions: ProviderVersions,
    /// The settings file that the command line names, and the folder that its paths start from.
    pub(crate) file: Option<(Arc<Path>, Arc<Path>)>,
    pub(crate) ignores_baselines: bool,
}

impl GivenSettings {
    pub(crate) fn editor_in(&self, folder: &Path) -> &Arc<Settings> {
        let around = self.editor_by_folder.iter().filter(|(top, _)| folder.starts_with(top));
        around.max_by_key(|(top, _)| top).map_or(&self.editor, |(_, settings)| settings)
    }
}

/// A settings file laid over the editor's settings.
#[derive(Clone)]
pub(crate) struct Overlay {
    source: Arc<Source>,
    base: Arc<Settings>,
    result: Arc<Settings>,
}

type SettingsFile = (Arc<Path>, Result<Arc<Source>, ReadError>);

pub(crate) struct SettingsLookup {
    files: Arc<Files>,
    pub(crate) given: GivenSettings,
    /// Shared by all revisions.
    overlays: Arc<Cache<Overlay>>,
    nearest_files: Cache<Option<SettingsFile>>,
    named: Cache<Option<Arc<[NamedEnvironment]>>>,
}

/// An environment that the user has spelled out, so that nothing is guessed.
pub(crate) struct NamedEnvironment {
    pub(crate) name: String,
    /// `None` stands for a file that may not be read.
    pub(crate) files: Vec<Option<PathBuf>>,
}

impl SettingsLookup {
    pub(crate) fn new(
        files: Arc<Files>,
        given: GivenSettings,
        overlays: Arc<Cache<Overlay>>,
    ) -> Self {
        Self { files, given, overlays, nearest_files: Cache::default(), named: Cache::default() }
    }

    pub(crate) fn in_folder(&self, folder: &Path) -> Arc<Settings> {
        let base = self.given.editor_in(folder);
        let Some((path, Ok(source))) = self.nearest_file(folder) else { return base.clone() };
        let cached = self.overlays.get(&path);
        let fresh =
            cached.filter(|it| Arc::ptr_eq(&it.source, &source) && Arc::ptr_eq(&it.base, base));
        fresh.map(|overlay| overlay.result).unwrap_or_else(|| {
            let given = self.given.file.as_ref().map(|(_, folder)| &**folder);
            let start = given.or(path.parent()).unwrap_or(folder);
            let result = Arc::new(base.with_file(&source.file, start));
            let overlay = Overlay { source, base: base.clone(), result: result.clone() };
            self.overlays.insert(&path, overlay);
            result
        })
    }

    pub(crate) fn nearest_file(&self, folder: &Path) -> Option<SettingsFile> {
        self.nearest_files.get_or_compute(folder, || {
            if let Some((path, _)) = &self.given.file {
                return Some((path.clone(), self.files.read(&files::unlisted(path))));
            }
            let entry = files::unlisted(&folder.join(settings::FILE_NAME));
            match self.files.read(&entry) {
                Err(ReadError::Absent) => self.nearest_file(folder.parent()?),
                source => Some((entry.path, source)),
            }
        })
    }

    /// The release that the module in `folder` is to be checked against, whichever it has.
    pub(crate) fn target_version(&self, folder: &Path, source: &str) -> Option<Version> {
        let given = self.given.provider_versions.get(source).cloned();
        given.or_else(|| self.in_folder(folder).provider_versions.get(source).cloned())
    }

    /// `None` if the environments of this root are left to be guessed.
    pub(crate) fn named_environments(&self, root: &Path) -> Option<Arc<[NamedEnvironment]>> {
        self.named.get_or_compute(root, || self.find_named_environments(root))
    }

    fn find_named_environments(&self, root: &Path) -> Option<Arc<[NamedEnvironment]>> {
        if let Some(files) = self.given.var_files.get(root) {
            let name = paths::shown_from(files.last()?, root);
            let files = files.iter().cloned().map(Some).collect();
            return Some([NamedEnvironment { name, files }].into());
        }
        let settings = self.in_folder(root);
        let setting = settings.roots.iter().rfind(|it| *self.folder_of(it) == *root)?;
        let environments = setting.environments.iter().map(|environment| NamedEnvironment {
            name: environment.name.clone(),
            files: environment.files.iter().map(|(path, _)| self.locate(root, path)).collect(),
        });
        Some(environments.collect())
    }

    /// The files of all the named environments of a root, each once.
    pub(crate) fn named_var_files(&self, root: &Path) -> Vec<PathBuf> {
        let environments = self.named_environments(root).unwrap_or_default();
        let mut files: Vec<_> =
            environments.iter().flat_map(|it| &it.files).flatten().cloned().collect();
        files.sort();
        files.dedup();
        files
    }

    /// The roots that the settings in force in `folder` have environments for.
    pub(crate) fn roots_named_in(&self, folder: &Path) -> Vec<Arc<Path>> {
        self.in_folder(folder).roots.iter().map(|root| self.folder_of(root)).collect()
    }

    /// Whether settings are read from this file.
    pub(crate) fn is_read_from(&self, path: &Path) -> bool {
        let given = self.given.file.as_ref();
        given.map_or(path.ends_with(settings::FILE_NAME), |(file, _)| **file == *path)
    }

    /// The findings in a settings file that a check of the file alone does not have.
    pub(crate) fn problems(&self, file: &File) -> Vec<Diagnostic> {
        let folder = file.path.parent().unwrap_or(&file.path);
        let is_known_by_name = file.name() == settings::FILE_NAME;
        let mut found = if is_known_by_name { Vec::new() } else { Settings::problems_in(file) };
        for setting in &self.in_folder(folder).roots {
            let Some(range) = setting.range else { continue };
            let root = self.folder_of(setting);
            let governing = self.nearest_file(&root).map(|(path, _)| path);
            if !self.files.is_module(&root) {
                found.push(INVALID_SETTING.at(range, "There is no module in this folder."));
                continue;
            } else if governing.as_deref().and_then(Path::parent) != Some(folder) {
                let message = "This has no effect: only the nearest `.tfsense.hcl` at or above a \
                               module applies to it.";
                found.push(INVALID_SETTING.at(range, message));
                continue;
            }
            for (path, range) in setting.environments.iter().flat_map(|it| &it.files) {
                let why = match self.locate(&root, path).map(|path| self.files.var_file(&path)) {
                    Some(Ok(_)) => continue,
                    Some(Err(error)) => error.to_string(),
                    None => "it lies outside the project".to_owned(),
                };
                let message =
                    format!("Cannot read this var file: {why}. Its path starts from the module.");
                found.push(INVALID_SETTING.at(*range, message));
            }
        }
        found
    }

    fn folder_of(&self, root: &RootSetting) -> Arc<Path> {
        self.files.disk.real_path(&paths::normalize(&root.folder))
    }

    /// A settings file is not trusted, so it must not make us read and quote files outside the
    /// project.
    fn locate(&self, root: &Path, written: &str) -> Option<PathBuf> {
        let disk = &self.files.disk;
        let path = paths::normalize(&root.join(written));
        let path = disk.real_path(path.parent()?).join(path.file_name()?);
        disk.is_in_project_of(root, &disk.real_path(&path)).then_some(path)
    }
}
