//! Turns the paths on a command line, or those that the editor checks, into files.

use std::fs;
use std::path::{Path, PathBuf};

use ignore::{WalkBuilder, WalkState};
use parking_lot::Mutex;
use tfsense_analysis::Language;
use tfsense_workspace::{FileSystem, ReadError, RealFileSystem, View};

use crate::{paths, threads};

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
pub(crate) type OnFolder<'a> = &'a (dyn Fn(&Path) -> bool + Sync);

/// Below a folder this skips what is hidden, ignored by Git, or excluded by the settings.
pub(crate) fn find(arguments: &[PathBuf], view: &View) -> Found {
    let mut found = find_with_excluded(arguments, view, threads::cores(), &|_| true);
    found.files.retain(|file| !view.settings(file).excludes(file));
    found
}

pub(crate) fn find_with_excluded(
    arguments: &[PathBuf],
    view: &View,
    threads: usize,
    on_folder: OnFolder,
) -> Found {
    let mut found = Found::default();
    // Such as the output of `git diff --name-only`. A folder among folders is mistyped instead.
    let is_file = |it: &PathBuf| it.is_file() || !it.exists() && it.extension().is_some();
    let is_list_of_files = arguments.len() > 1 && arguments.iter().any(is_file);
    for argument in arguments {
        match fs::metadata(argument).map_err(ReadError::from) {
            Ok(metadata) if metadata.is_dir() => {
                walk(&paths::resolve(argument), view, threads, on_folder, &mut found)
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

fn walk(folder: &Path, view: &View, threads: usize, on_folder: OnFolder, found: &mut Found) {
    let found = Mutex::new(found);
    let mut walker = WalkBuilder::new(folder);
    // Inside a repository, ignore files above it do not count. The user's global ones never do, so
    // that everyone checks the same files.
    walker.require_git(RealFileSystem.repository(folder).is_some()).git_global(false);
    walker.threads(threads).build_parallel().run(|| {
        Box::new(|entry| {
            match entry {
                Ok(entry) if entry.file_type().is_some_and(|it| it.is_dir()) => {
                    if !on_folder(entry.path()) {
                        return WalkState::Quit;
                    }
                }
                Ok(entry) => {
                    let path = entry.path();
                    let is_ours = Language::of(path).is_some() && !Language::is_ignored(path);
                    if is_ours && !(entry.path_is_symlink() && path.is_dir()) {
                        found.lock().files.push(entry.into_path());
                    }
                }
                Err(error) => found.lock().failures.extend(describe(&error, view)),
            }
            WalkState::Continue
        })
    });
}

/// Faults in ignore files, and folders that are excluded anyway, are not the user's concern here.
fn describe(error: &ignore::Error, view: &View) -> Option<String> {
    match error {
        ignore::Error::WithDepth { err, .. } => describe(err, view),
        ignore::Error::WithPath { path, err } if !view.settings(path).excludes(path) => {
            Some(cannot_read(path, &ReadError::Other(err.io_error()?.kind())))
        }
        _ => None,
    }
}
