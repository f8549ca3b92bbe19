//! `tfsense check --var-file`

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tfsense_analysis::Language;
use tfsense_workspace::{FileSystem, View, Workspace};

use crate::bounds::Bounds;
use crate::paths;

/// Makes `named` the one environment of each root that is checked, and gives their whole paths.
/// `arguments` are the paths on the command line, and `checked` the files found there.
pub(super) fn apply(
    workspace: &Workspace,
    bounds: &Bounds,
    named: &[PathBuf],
    arguments: &[PathBuf],
    checked: &[PathBuf],
) -> Result<Vec<PathBuf>, String> {
    if named.is_empty() {
        return Ok(Vec::new());
    }
    let var_files: Vec<_> = named.iter().map(|path| paths::resolve_folder_of(path)).collect();
    for (path, whole) in named.iter().zip(&var_files) {
        bounds
            .read_text(whole)
            .map_err(|error| format!("Cannot read the var file `{}`: {error}.", path.display()))?;
    }
    workspace.set_var_files(roots(&workspace.view(), arguments, checked), &var_files);
    Ok(var_files)
}

fn roots(view: &View, arguments: &[PathBuf], checked: &[PathBuf]) -> Vec<PathBuf> {
    let in_modules = checked.iter().filter(|it| Language::of(it) == Some(Language::Module));
    let modules: BTreeSet<&Path> = in_modules.filter_map(|file| file.parent()).collect();
    // A folder that is named together with var files is a root, even if an example calls it.
    let named: Vec<_> = arguments.iter().map(|it| paths::resolve(it)).collect();
    let is_root = |folder: &&Path| {
        named.iter().any(|it| it == folder)
            || view.roots_reaching(folder).iter().any(|root| **root == **folder)
    };
    modules.into_iter().filter(is_root).map(Path::to_owned).collect()
}
