//! `tfsense check --changed-since`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tfsense_workspace::{Affected, Changes, FileSystem, RealFileSystem, View, baseline};

use super::git::{Base, Was};
use crate::{paths, threads, walk};

/// Picks from `files`. `first` is the first path on the command line.
pub(super) fn affected(
    view: &View,
    files: &[PathBuf],
    reference: &str,
    first: &Path,
    here: &Path,
) -> Result<Affected, String> {
    let first = paths::resolve(first);
    // A submodule has other branches than the repository that the user is in.
    let own = RealFileSystem.repository(here).filter(|top| first.starts_with(top));
    let folder = own.or_else(|| first.ancestors().find(|it| it.is_dir())).unwrap_or(here);
    let base = Base::find(folder, reference)
        .map_err(|why| format!("Cannot use `--changed-since {reference}`. {why}"))?;

    // Nothing is known of the files outside the repository.
    let mut edited: Vec<_> =
        files.iter().filter(|it| !it.starts_with(&base.top)).cloned().collect();
    let mut added_or_removed = Vec::new();
    for (path, was) in &base.changed {
        // These decide what is reported in all that is below them.
        if walk::is_ignore_file(path) || path.ends_with(baseline::FILE_NAME) {
            edited.extend(path.parent().map(Path::to_owned));
        } else if matches!(was, Was::File(_)) && path.is_file() && !path.is_symlink() {
            edited.push(path.clone());
        } else {
            // Git lists no folders, but one may have gone with its last file.
            let gone = path.ancestors().skip(1).take_while(|it| !it.exists()).last();
            added_or_removed.extend([path.as_path()].into_iter().chain(gone).map(Path::to_owned));
        }
    }
    let changes = Changes { edited, added_or_removed, before: Arc::new(base) };
    Ok(view.affected(files, &changes, threads::cores()))
}
