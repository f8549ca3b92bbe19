//! One spelling for each path, and the folders that belong to the user rather than a project.

use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use etcetera::BaseStrategy;

/// The absolute path with links resolved, as far as it exists.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = path.ancestors().find_map(|ancestor| {
        Some(dunce::canonicalize(ancestor).ok()?.join(path.strip_prefix(ancestor).ok()?))
    });
    normalize(&resolved.unwrap_or(path))
}

/// Leaves a file that is a link as it is, since it belongs to the module that holds the link.
pub(crate) fn resolve_folder_of(file: &Path) -> PathBuf {
    match (file.parent(), file.file_name()) {
        (Some(folder), Some(name)) if file.is_symlink() => {
            resolve(&Path::new(".").join(folder)).join(name)
        }
        _ => resolve(file),
    }
}

/// Removes `.` and `..` without asking the disk.
fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(normal.pop()),
            other => normal.push(other),
        }
    }
    normal
}

/// The way from `base` to `path`, both absolute.
pub(crate) fn relative(path: &Path, base: &Path) -> PathBuf {
    let route = base.ancestors().enumerate().find_map(|(steps_up, ancestor)| {
        let rest = path.strip_prefix(ancestor).ok()?;
        Some(std::iter::repeat_n(Component::ParentDir, steps_up).chain(rest.components()).collect())
    });
    route.unwrap_or_else(|| path.to_owned())
}

/// Whether this is the home or temporary folder, or above one. Those are large and busy, and
/// never a project, so they are neither searched nor watched on speculation.
pub(crate) fn is_shared(folder: &Path) -> bool {
    static SHARED: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        env::home_dir().into_iter().chain([env::temp_dir()]).map(|path| resolve(&path)).collect()
    });
    folder.parent().is_none() || SHARED.iter().any(|shared| shared.starts_with(folder))
}

/// The root of the Git repository that holds `path`.
pub(crate) fn repository(path: &Path) -> Option<&Path> {
    path.ancestors().take_while(|it| !is_shared(it)).find(|it| it.join(".git").exists())
}

/// For what can be made again: provider schemas and reference pages.
pub(crate) fn cache_folder() -> Option<PathBuf> {
    own_folder(etcetera::choose_base_strategy().ok()?.cache_dir())
}

pub(crate) fn config_folder() -> Option<PathBuf> {
    own_folder(etcetera::choose_base_strategy().ok()?.config_dir())
}

/// A relative home would put the user's folders inside the workspace.
fn own_folder(base: PathBuf) -> Option<PathBuf> {
    base.is_absolute().then(|| base.join("tfsense"))
}

/// Writes one of our own files so that other processes see the old content or all of the new.
pub(crate) fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(content)?;
    file.persist(path)?;
    Ok(())
}

/// Whether the folder is a module that `init` downloaded.
pub(crate) fn is_installed_copy(folder: &Path) -> bool {
    folder.iter().any(|name| name == ".terraform")
}
