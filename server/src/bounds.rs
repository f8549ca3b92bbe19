//! Keeps a command inside the project.
//!
//! What it reads can end up in a public log, or be rewritten. A link or a `../` in a stranger's pull
//! request must not choose which file that is.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dashmap::DashMap;
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashSet};
use tfsense_analysis::{Language, settings};
use tfsense_workspace::{FileSystem, FolderEntry, Metadata, ReadError, RealFileSystem, baseline};

use crate::paths;
use crate::trust::TrustList;

/// The disk, on which no file outside the project can be read.
#[derive(Default)]
pub(crate) struct Bounds {
    /// The paths on the command line and their repositories, with links resolved.
    own: FxHashSet<PathBuf>,
    /// Some path is in no repository, so nothing says where its modules end.
    is_open: bool,
    trust_list: Option<PathBuf>,
    real_folders: DashMap<PathBuf, Option<PathBuf>, FxBuildHasher>,
    refused_modules: Mutex<BTreeSet<PathBuf>>,
}

impl Bounds {
    /// Each of `checked` brings its project, and each of `options` only itself.
    pub(crate) fn new<'a>(
        checked: &'a [PathBuf],
        options: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Arc<Self> {
        let mut bounds = Self { trust_list: TrustList::path().ok(), ..Self::default() };
        let installed = env::var_os("TF_DATA_DIR").map(|it| Path::new(&it).join("modules"));
        let named = checked.iter().chain(options).cloned().chain(installed);
        bounds.own.extend(named.filter_map(|it| as_meant(&it)));

        let here = paths::resolve(Path::new("."));
        let present = checked.iter().filter(|it| it.symlink_metadata().is_ok());
        let folders: FxHashSet<_> =
            present.filter_map(|it| if it.is_dir() { Some(&**it) } else { it.parent() }).collect();
        for folder in folders.into_iter().filter_map(as_meant) {
            if let Some(top) = repository(&folder) {
                bounds.own.insert(top.to_owned());
            } else {
                let around = [&folder, &here].into_iter().filter(|it| folder.starts_with(it));
                bounds.own.extend(around.filter(|it| !paths::is_shared(it)).cloned());
                bounds.is_open = true;
            }
        }
        Arc::new(bounds)
    }

    /// Whether the path leads into the project, where alone files may be rewritten.
    pub(crate) fn owns(&self, path: &Path) -> bool {
        real(path).is_some_and(|it| self.holds(&it))
    }

    /// A line for each module that was called and not read.
    pub(crate) fn notes(&self, here: &Path) -> Vec<String> {
        let note = |folder: &PathBuf| {
            let shown = paths::shown_from(folder, here);
            format!("`{shown}` lies outside the project. To check the calls of it, name it too.")
        };
        self.refused_modules.lock().iter().map(note).collect()
    }

    fn holds(&self, real: &Path) -> bool {
        is_below(real, |it| self.own.contains(it))
    }

    fn may_read(&self, path: &Path, is_link: bool) -> Option<bool> {
        let (folder, name) = (path.parent()?, path.file_name()?);
        let known = self.real_folders.get(folder).map(|it| it.clone());
        let folder = known.unwrap_or_else(|| {
            self.real_folders.entry(folder.to_owned()).insert(real(folder)).clone()
        })?;
        let target = if is_link { real(path)? } else { folder.join(name) };
        let is_settings_above = || {
            (name == settings::FILE_NAME || name == baseline::FILE_NAME)
                && !self.holds(&folder.join(name))
                && self.own.iter().any(|it| it.starts_with(&folder))
        };
        let is_shared_file = || {
            Language::of(&target).is_some()
                && folder.ancestors().any(|it| target.starts_with(it) && !paths::is_shared(it))
        };
        Some(
            self.holds(&target)
                || self.is_open && (!is_link || is_shared_file())
                || is_settings_above()
                || self.trust_list.as_deref() == Some(path),
        )
    }
}

impl FileSystem for Bounds {
    fn read_bytes(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        let is_link = path.symlink_metadata()?.is_symlink();
        // What is no file gives its own reason below.
        if self.may_read(path, is_link) != Some(true) && path.is_file() {
            return Err(ReadError::Outside);
        }
        RealFileSystem.read_bytes(path)
    }

    fn admits_module(&self, folder: &Path) -> bool {
        let is_admitted = self.is_open || self.holds(folder);
        self.refused_modules.lock().extend((!is_admitted).then(|| folder.to_owned()));
        is_admitted
    }

    fn metadata(&self, path: &Path) -> Result<Metadata, ReadError> {
        RealFileSystem.metadata(path)
    }

    fn read_folder(&self, folder: &Path) -> Result<Vec<FolderEntry>, ReadError> {
        RealFileSystem.read_folder(folder)
    }

    fn read_link(&self, path: &Path) -> Option<PathBuf> {
        RealFileSystem.read_link(path)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        paths::resolve(path)
    }

    fn is_shared(&self, folder: &Path) -> bool {
        paths::is_shared(folder)
    }
}

/// Where a path on the command line leads, unless a link takes it out of a repository. A job that
/// passes on the names of changed files has not chosen what they link to.
pub(crate) fn as_meant(path: &Path) -> Option<PathBuf> {
    // Without a last `/`, which would hide that a folder is a link.
    let whole: PathBuf = env::current_dir().unwrap_or_default().join(path).components().collect();
    let leaves = |link: &Path| {
        let folder = paths::resolve(link.parent().unwrap_or(link));
        repository(&folder)
            .is_some_and(|top| !real(link).is_some_and(|target| is_below(&target, |it| it == top)))
    };
    let mut links = whole.ancestors().filter(|it| it.is_symlink());
    (!links.any(leaves)).then(|| paths::resolve(&whole))
}

/// `None` if the system cannot say where the path leads, as when the way there is too long. It may
/// still open it. Some of Windows' drives can never say.
fn real(path: &Path) -> Option<PathBuf> {
    (cfg!(windows) || path.canonicalize().is_ok()).then(|| paths::resolve(path))
}

/// A submodule, whose `.git` is a file, is part of the repository that holds it.
fn repository(folder: &Path) -> Option<&Path> {
    let own = RealFileSystem.repository(folder)?;
    own.parent().filter(|_| own.join(".git").is_file()).and_then(repository).or(Some(own))
}

/// Git's own folder can hold credentials, so it is part of nothing.
fn is_below(path: &Path, is_top: impl Fn(&Path) -> bool) -> bool {
    let is_gits = |it: &Path| it.file_name().is_some_and(|name| name.eq_ignore_ascii_case(".git"));
    path.ancestors().take_while(|it| !is_gits(it)).any(is_top)
}
