//! The files that functions such as `file` read.
//!
//! Their paths are computed, so they are read during evaluation. A module remembers what it was
//! told, and is out of date once any answer would differ.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::{File, Language};

pub trait DataFiles: Send + Sync {
    /// The path has no `.` or `..` left.
    fn read(&self, path: &Path, used_as: FileUse) -> DataFile;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FileUse {
    /// It only has to exist.
    Existence,
    Text,
    Folder,
    /// The pattern, as text, by which Git ignores a module's file that this folder lacks.
    IgnoredModuleFile,
}

/// Why a path that is absent is no mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Awaited {
    Submodule,
    Ignored,
}

impl Awaited {
    /// Sentences to follow one that names the path.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Submodule => {
                "It lies in a Git submodule that is not checked out. Run `git submodule update --init`."
            }
            Self::Ignored => {
                "Git ignores it, so you or a build must make it before Terraform runs."
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum DataFile {
    Missing,
    /// Absent from this checkout only.
    Awaited(Awaited),
    Text(Arc<str>),
    /// The name of each entry, and whether it is a folder.
    Folder(Arc<[(SmolStr, bool)]>),
    /// It may well exist, and nothing is known of what it holds.
    Opaque,
}

#[derive(Default)]
pub(super) struct FilesRead {
    files: Option<Arc<dyn DataFiles>>,
    answers: Mutex<FxHashMap<(PathBuf, FileUse), DataFile>>,
    templates: Mutex<FxHashMap<PathBuf, Arc<File>>>,
}

impl FilesRead {
    pub(super) fn new(files: Option<Arc<dyn DataFiles>>) -> Self {
        Self { files, answers: Mutex::default(), templates: Mutex::default() }
    }

    pub(super) fn template(&self, path: &Path) -> Option<Arc<File>> {
        let DataFile::Text(text) = self.read(path, FileUse::Text) else { return None };
        let parse = || Arc::new(File::new(path.into(), Language::Template, text.to_string()));
        let mut templates = self.templates.lock().unwrap_or_else(PoisonError::into_inner);
        Some(Arc::clone(templates.entry(path.to_owned()).or_insert_with(parse)))
    }

    /// The lock is held while reading, so that `are_current` cannot miss an answer on its way.
    pub(super) fn read(&self, path: &Path, used_as: FileUse) -> DataFile {
        let Some(files) = &self.files else { return DataFile::Opaque };
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        answers
            .entry((path.to_owned(), used_as))
            .or_insert_with(|| files.read(path, used_as))
            .clone()
    }

    pub(super) fn are_current(&self) -> bool {
        self.files.as_deref().is_none_or(|files| self.are_same_in(files))
    }

    pub(super) fn has_disk(&self) -> bool {
        self.files.is_some()
    }

    pub(super) fn are_same_in(&self, files: &dyn DataFiles) -> bool {
        let answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        answers.iter().all(|((path, used_as), answer)| *answer == files.read(path, *used_as))
    }
}
