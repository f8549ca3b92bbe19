//! Turns the paths on a command line, or those that the editor checks, into files.

mod ignored;

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use tfsense_analysis::Language;
use tfsense_workspace::{FileSystem, FileType, FolderEntry, ReadError, RealFileSystem, View};

use self::ignored::Ignored;
use crate::bounds::Bounds;
use crate::paths;

const MAX_NAMED: usize = 3;

#[derive(Default)]
pub(crate) struct Found {
    /// By folder and then by name, each once.
    pub(crate) files: Vec<PathBuf>,
    /// A message for each path that could not be read.
    pub(crate) failures: Vec<String>,
    passed_over: Vec<PathBuf>,
}

impl Found {
    /// Names what was passed over, as it may have been mistyped.
    pub(crate) fn note(&self) -> Option<String> {
        let named = self.passed_over.iter().take(MAX_NAMED);
        let mut shown: Vec<_> = named.map(|it| format!("`{}`", it.display())).collect();
        let others = self.passed_over.len() - shown.len();
        shown.extend((others > 0).then(|| format!("and {others} more")));
        (!shown.is_empty()).then(|| {
            format!("Passed over what does not exist or is not Terraform: {}.", shown.join(", "))
        })
    }
}

/// Is told of each folder before it is read, and says whether to go on.
pub(crate) type OnFolder<'a> = &'a dyn Fn(&Path) -> bool;

/// Below a folder this skips what is hidden, ignored by Git, or excluded by the settings.
pub(crate) fn find(arguments: &[PathBuf], view: &View, bounds: &Bounds) -> Found {
    // A linked file in the project gets a finding instead.
    let is_held = |it: &Path| {
        !it.is_dir() && paths::resolve_folder_of(it).parent().is_some_and(|it| bounds.owns(it))
    };
    let is_outside =
        |it: &PathBuf| it.symlink_metadata().is_ok() && !bounds.owns(it) && !is_held(it);
    let (outside, inside): (Vec<_>, Vec<_>) = arguments.iter().cloned().partition(is_outside);
    let mut found = find_with_excluded(&inside, view, &|_| true);
    found.failures.extend(outside.iter().map(|it| cannot_read(it, &ReadError::Outside)));
    found.files.retain(|file| !view.settings(file).excludes(file));
    found
}

pub(crate) fn find_with_excluded(arguments: &[PathBuf], view: &View, on_folder: OnFolder) -> Found {
    let mut found = Found::default();
    // Such as the output of `git diff --name-only`. A folder among folders is mistyped instead.
    let is_file = |it: &PathBuf| it.is_file() || !it.exists() && it.extension().is_some();
    let is_list_of_files = arguments.len() > 1 && arguments.iter().any(is_file);
    for argument in arguments {
        match fs::metadata(argument).map_err(ReadError::from) {
            Ok(metadata) if metadata.is_dir() => {
                walk(paths::resolve(argument), view, on_folder, &mut found)
            }
            Ok(_)
                if Language::of(argument).is_some()
                    || view.is_template(&paths::resolve_folder_of(argument)) =>
            {
                found.files.push(paths::resolve_folder_of(argument));
            }
            Ok(_) if is_list_of_files => found.passed_over.push(argument.clone()),
            Err(ReadError::Absent) if is_list_of_files && !argument.is_symlink() => {
                found.passed_over.push(argument.clone());
            }
            Ok(_) => found.failures.push(format!(
                "`{}` is not a Terraform file. Its name must end in `.tf`, `.tofu` or `.tfvars`, \
                 with or without `.json`, or in `.hcl` or `.tftpl`.",
                argument.display()
            )),
            // The check says where a broken link leads.
            Err(_) if argument.is_symlink() && Language::of(argument).is_some() => {
                found.files.push(paths::resolve_folder_of(argument));
            }
            Err(error) => found.failures.push(cannot_read(argument, &error)),
        }
    }
    sort(&mut found.files);
    found.failures.sort();
    found
}

pub(crate) fn sort(files: &mut Vec<PathBuf>) {
    files.sort_by(|a, b| (a.parent(), a.file_name()).cmp(&(b.parent(), b.file_name())));
    files.dedup();
}

pub(crate) fn cannot_read(path: &Path, error: &ReadError) -> String {
    format!("Cannot read `{}`: {error}.", path.display())
}

/// Whether a change at this path can alter which files are found, short of removing a folder.
pub(crate) fn depends_on(path: &Path) -> bool {
    Language::of(path).is_some() || is_ignore_file(path) || path.is_dir()
}

pub(crate) fn is_ignore_file(path: &Path) -> bool {
    path.ends_with(".gitignore") || path.ends_with(".ignore")
}

/// Follows no link to a folder.
fn walk(top: PathBuf, view: &View, on_folder: OnFolder, found: &mut Found) {
    let mut pending = VecDeque::from([(Ignored::above(&top), top)]);
    while let Some((ignored, folder)) = pending.pop_front().filter(|(_, it)| on_folder(it)) {
        let entries = RealFileSystem.read_folder(&folder).unwrap_or_else(|error| {
            let is_wanted = !view.settings(&folder).excludes(&folder);
            found.failures.extend(is_wanted.then(|| cannot_read(&folder, &error)));
            Vec::new()
        });
        let ignored = ignored.enter(&folder, |name| entries.iter().any(|it| it.name == name));
        for FolderEntry { name, file_type } in entries {
            let path = folder.join(name);
            let leads_to_folder = || file_type == FileType::Link && path.is_dir();
            if file_type == FileType::Folder {
                pending.extend((!ignored.covers(&path, true)).then(|| (ignored.clone(), path)));
            } else if Language::of(&path).is_some()
                && !Language::is_ignored(&path)
                && !ignored.covers(&path, false)
                && !leads_to_folder()
            {
                found.files.push(path);
            }
        }
    }
}
