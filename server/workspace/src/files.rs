//! The files of one revision: open buffers laid over the disk.

use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::Language;

use crate::buffer::{Buffer, Buffers, Identity};
use crate::cache::Cache;
use crate::disk::{self, Disk, Entry, Listing};
use crate::file_system::ReadError;
use crate::readers::Question;
use crate::source::Source;

pub(crate) struct Files {
    pub(crate) disk: Arc<Disk>,
    pub(crate) buffers: Arc<Buffers>,
    entries: Cache<Listing>,
}

impl Files {
    pub(crate) fn new(disk: Arc<Disk>, buffers: Arc<Buffers>) -> Self {
        Self { disk, buffers, entries: Cache::default() }
    }

    /// A folder's files on disk and those that are open but not saved yet, by name.
    pub(crate) fn entries(&self, folder: &Path) -> Listing {
        self.entries.get_or_compute(folder, || {
            let saved = self.disk.listing(folder);
            let mut entries: Vec<_> = self.buffers.in_folder(folder).filter_map(listed).collect();
            if entries.is_empty() {
                return saved;
            }
            entries.extend(saved.iter().flat_map(|saved| saved.iter().cloned()));
            entries.sort_by(|a, b| a.path.cmp(&b.path));
            entries.dedup_by(|a, b| a.path == b.path);
            Ok(entries.into())
        })
    }

    /// The entries of one language, or none if the folder cannot be read.
    pub(crate) fn entries_in(&self, language: Language, folder: &Path) -> Vec<Entry> {
        let entries = self.entries(folder).unwrap_or_default();
        entries.iter().filter(|entry| entry.kind == language).cloned().collect()
    }

    pub(crate) fn source(&self, path: &Path) -> Result<Arc<Source>, ReadError> {
        let entries =
            path.parent().and_then(|folder| self.entries(folder).ok()).unwrap_or_default();
        match entries.binary_search_by(|entry| (*entry.path).cmp(path)) {
            Ok(index) => self.read(&entries[index]),
            Err(_) => self.read(&unlisted(path)),
        }
    }

    /// A file that Terraform is told to take values from, which may have any name.
    pub(crate) fn var_file(&self, path: &Path) -> Result<Arc<Source>, ReadError> {
        self.source_as(Language::Variables, path)
    }

    /// A file in the language that its use gives it, whatever its name.
    pub(crate) fn source_as(&self, kind: Language, path: &Path) -> Result<Arc<Source>, ReadError> {
        self.disk.log(path, Question::Content);
        match self.buffers.showing(path) {
            _ if Language::of(path) == Some(kind) => self.source(path),
            Some(buffer) => buffer.source(path, kind),
            None => self.disk.source(&Entry { kind, ..unlisted(path) }),
        }
    }

    pub(crate) fn read(&self, entry: &Entry) -> Result<Arc<Source>, ReadError> {
        let names = [&entry.path].into_iter().chain(&entry.target);
        names.for_each(|name| self.disk.log(name, Question::Content));
        if let Some(buffer) = self.buffers.get(&entry.path) {
            return buffer.source(&entry.path, buffer.identity.kind);
        }
        match self.buffers.showing(entry.target.as_ref().unwrap_or(&entry.path)) {
            Some(buffer) => buffer.source(&entry.path, entry.kind),
            None => self.disk.source(entry),
        }
    }

    /// The open files that Terragrunt may read.
    pub(crate) fn open_hcl(&self) -> Vec<Arc<Buffer>> {
        let is_hcl = |it: &Identity| it.kind.is_terragrunt() || it.kind == Language::Other;
        self.buffers
            .iter()
            .filter(|it| is_hcl(&it.identity) && !it.identity.is_detached)
            .cloned()
            .collect()
    }

    pub(crate) fn is_module(&self, folder: &Path) -> bool {
        self.entries(folder).is_ok_and(|all| all.iter().any(|it| it.kind == Language::Module))
    }

    /// The folder of the nearest module at or above `folder`.
    pub(crate) fn nearest_module<'a>(&self, folder: &'a Path) -> Option<&'a Path> {
        let is_nearby = |it: &&Path| *it == folder || !self.disk.file_system.is_shared(it);
        folder.ancestors().take_while(is_nearby).find(|folder| self.is_module(folder))
    }
}

/// An open file as the listing of its folder would have it.
pub(crate) fn listed(open: &Identity) -> Option<Entry> {
    disk::listed_language(&open.path)?;
    Some(Entry { path: open.path.clone(), kind: open.kind, target: open.target.clone() })
}

/// A file that no listing holds: a hidden one, or one that is absent.
pub(crate) fn unlisted(path: &Path) -> Entry {
    let kind = Language::of(path).unwrap_or(Language::Other);
    Entry { path: path.into(), kind, target: None }
}
