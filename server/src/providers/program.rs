//! Finds `terraform` or `tofu` in a way that a workspace cannot steer.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use tfsense_schema::OPENTOFU_REGISTRY;
use tfsense_workspace::Package;

use crate::paths;

const NAMES: [&str; 2] = ["terraform", "tofu"];
/// Some version managers install a batch file.
const WINDOWS_ENDINGS: [&str; 3] = ["exe", "cmd", "bat"];

/// `named` is the editor's setting. Some editors read settings from the workspace without saying
/// so, which is why it can only choose among copies of Terraform outside the `off_limits` folders.
pub(super) fn find(
    named: &str,
    package: &Package,
    off_limits: &[PathBuf],
) -> Result<PathBuf, String> {
    if named.is_empty() {
        let mut names = NAMES;
        if package.address.starts_with(OPENTOFU_REGISTRY) {
            names.reverse();
        }
        let found = names.iter().find_map(|name| on_path(name.as_ref()));
        return found.ok_or_else(|| "neither `terraform` nor `tofu` is on PATH".to_owned());
    }
    let refusal = |why: &str| Err(format!("the `terraformPath` setting, `{named}`, {why}"));
    let path = Path::new(named);
    let name = path.file_name().unwrap_or_default();
    if !NAMES.iter().any(|known| starts_with(name, known)) {
        return refusal("must name a program whose name starts with `terraform` or `tofu`");
    }
    let program = match path {
        _ if path.as_os_str() == name => on_path(name),
        _ if path.is_absolute() => with_ending(path),
        _ => return refusal("must be an absolute path or a name on PATH"),
    };
    let Some(program) = program else { return refusal("does not exist") };
    let places = [paths::resolve_folder_of(&program), paths::resolve(&program)];
    let mut projects = off_limits.iter().filter(|folder| !paths::is_shared(folder));
    if projects.any(|folder| places.iter().any(|place| place.starts_with(folder))) {
        return refusal("must lie outside the workspace");
    }
    Ok(program)
}

/// A relative entry of PATH would be looked up in the workspace.
pub(super) fn search_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).filter(|folder| folder.is_absolute()).collect()
}

fn on_path(name: &OsStr) -> Option<PathBuf> {
    search_path().into_iter().find_map(|folder| with_ending(&folder.join(name)))
}

fn with_ending(path: &Path) -> Option<PathBuf> {
    if !cfg!(windows) {
        return path.is_file().then(|| path.to_owned());
    }
    let is_runnable = |path: &PathBuf| {
        let ending = path.extension().unwrap_or_default();
        WINDOWS_ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it)) && path.is_file()
    };
    let completed = WINDOWS_ENDINGS.map(|ending| path.with_added_extension(ending));
    [path.to_owned()].into_iter().chain(completed).find(is_runnable)
}

/// For the names of programs and environment variables, whose letter case Windows ignores.
pub(super) fn starts_with(name: &OsStr, start: &str) -> bool {
    name.as_encoded_bytes().get(..start.len()).is_some_and(|it| {
        it == start.as_bytes() || cfg!(windows) && it.eq_ignore_ascii_case(start.as_bytes())
    })
}
