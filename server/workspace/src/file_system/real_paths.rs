//! One spelling for each path on the real disk, and the folders that belong to no project.

#![expect(clippy::disallowed_methods, reason = "this is the real disk")]

use std::env;
use std::path::{Component, Path, PathBuf, Prefix};
use std::sync::LazyLock;

use crate::paths::normalize;

/// The absolute path with links resolved, as far as it exists.
pub fn resolve(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = path.ancestors().find_map(|ancestor| {
        Some(plain(ancestor.canonicalize().ok()?).join(path.strip_prefix(ancestor).ok()?))
    });
    normalize(&resolved.unwrap_or_else(|| plain(path)))
}

/// Without the `\\?\` of Windows, which the standard library adds again where a path needs it. If
/// long paths kept it, they would not start with the folders that they are in.
pub(super) fn plain(path: PathBuf) -> PathBuf {
    let mut components = path.components();
    let Some(Component::Prefix(prefix)) = components.next() else { return path };
    let start = match prefix.kind() {
        Prefix::VerbatimDisk(letter) => format!(r"{}:\", char::from(letter)),
        Prefix::VerbatimUNC(host, share) => format!(r"\\{}\{}\", host.display(), share.display()),
        _ => return path,
    };
    Path::new(&start)
        .components()
        .chain(components.filter(|it| *it != Component::RootDir))
        .collect()
}

/// Leaves a file that is a link as it is, since it belongs to the module that holds the link.
pub fn resolve_folder_of(file: &Path) -> PathBuf {
    match (file.parent(), file.file_name()) {
        (Some(folder), Some(name)) if file.is_symlink() => {
            resolve(&Path::new(".").join(folder)).join(name)
        }
        _ => resolve(file),
    }
}

/// Whether this is the home or temporary folder, or above one. Those are large and busy, and
/// never a project, so they are neither searched nor watched on speculation.
pub fn is_shared(folder: &Path) -> bool {
    static SHARED: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        env::home_dir().into_iter().chain([env::temp_dir()]).map(|path| resolve(&path)).collect()
    });
    folder.parent().is_none() || SHARED.iter().any(|shared| shared.starts_with(folder))
}
