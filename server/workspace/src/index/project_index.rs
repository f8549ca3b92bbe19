//! A project in one revision: its scan, with open buffers in place of the files that they show.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use tfsense_analysis::semantics::{Additions, TemplatePath};
use tfsense_analysis::{Language, settings};
use tfsense_schema::Constraints;

use super::scan::{Fact, Outline, Scan, TemplateRead};
use super::units::Units;
use crate::disk::Entry;
use crate::files::{self, Files};
use crate::paths;

/// With more different constraints among a module's callers, they are taken to allow any version.
const MAX_CALLER_CHAINS: usize = 16;

/// Making one looks at the open files only, so an edit costs the same in a project of any size.
pub(crate) struct ProjectIndex {
    saved: Arc<Scan>,
    /// The files whose text is in a buffer. What the scan says of them does not count.
    open_files: FxHashSet<Arc<Path>>,
    open: Outline,
    units: Arc<Units>,
}

impl ProjectIndex {
    pub(crate) fn new(saved: Arc<Scan>, files: &Files) -> Self {
        let units = saved.units.as_edited(files);
        let mut index =
            Self { saved, units, open_files: FxHashSet::default(), open: Outline::default() };
        for entry in open_entries(&index.saved, files) {
            if index.open_files.insert(entry.path.clone())
                && entry.kind == Language::Module
                && let Ok(source) = files.read(&entry)
            {
                let module = LazyCell::new(|| {
                    let folder = entry.path.parent().unwrap_or(&entry.path);
                    let all = files.entries_in(Language::Module, folder).into_iter();
                    all.flat_map(|it| files.read(&it)).map(|it| it.file.clone()).collect::<Vec<_>>()
                });
                index.open.add(&source.file, &|| &module, |it| files.disk.real_path(it));
            }
        }
        index
    }

    /// The modules that call the one in `folder` by a local path.
    pub(crate) fn callers(&self, folder: &Path) -> BTreeSet<&Path> {
        let saved = self.saved.calling_files.get(folder).into_iter().flatten();
        let saved = saved.filter(|file| !self.open_files.contains(*file));
        let open = self.open.calls.iter().filter(|it| *it.callee == *folder).map(|it| &it.file);
        saved.chain(open).filter_map(|file| file.parent()).collect()
    }

    /// The calls of `templatefile` that make a template of the file.
    pub(crate) fn template_reads<'a>(
        &'a self,
        file: &'a Path,
    ) -> impl Iterator<Item = &'a TemplateRead> {
        let saved = file.ancestors().filter_map(|start| self.saved.templates.get(start)).flatten();
        let saved = saved.filter(|read| !self.open_files.contains(&read.file));
        saved.chain(&self.open.templates).filter(move |read| read.path.claims(file))
    }

    /// Whether [`Self::template_reads`] knows of this one.
    pub(crate) fn has_template_read(&self, file: &Path, path: &TemplatePath) -> bool {
        let reads = match self.open_files.contains(file) {
            true => Some(&self.open.templates),
            false => self.saved.templates.get(&*path.fixed),
        };
        reads.into_iter().flatten().any(|read| *read.file == *file && read.path == *path)
    }

    pub(crate) fn units(&self) -> &Units {
        &self.units
    }

    /// What Terragrunt adds to the module in `folder`.
    pub(crate) fn additions(&self, folder: &Path) -> Option<Arc<Additions>> {
        self.units.additions(folder, || {
            let parent = folder.parent().filter(|_| self.callers(folder).is_empty());
            let below = parent.into_iter().flat_map(|it| paths::below(&self.saved.modules, it));
            below.filter(|it| it.parent() == parent).map(Arc::from).collect()
        })
    }

    /// False if the scan gave up, so that it may have missed callers.
    pub(crate) fn is_complete(&self) -> bool {
        self.saved.is_complete
    }

    /// The module itself, and those that lead to it through any number of calls.
    pub(crate) fn modules_reaching<'a>(&'a self, folder: &'a Path) -> BTreeSet<&'a Path> {
        let mut reached = BTreeSet::from([folder]);
        let mut pending = vec![folder];
        while let Some(callee) = pending.pop() {
            pending.extend(self.callers(callee).into_iter().filter(|it| reached.insert(it)));
        }
        reached
    }

    /// Those of them that have a lock file, and the units with one that run them, the closest first.
    pub(crate) fn initialised_callers<'a>(&'a self, folder: &'a Path) -> Vec<&'a Path> {
        let locked = &self.saved.with_lock_file;
        if locked.is_empty() {
            return Vec::new();
        }
        let mut callers = Vec::from_iter(self.modules_reaching(folder));
        let units = callers.iter().flat_map(|it| self.units.running(it));
        let units: Vec<&Path> = units.filter_map(|it| it.path.parent()).collect();
        callers.extend(units);
        callers.retain(|it| locked.contains(*it));
        callers.sort_by_cached_key(|it| paths::relative(it, folder).iter().count());
        callers
    }

    /// The versions of a provider that each chain of callers of a module allows, without repeats.
    pub(crate) fn allowed_by_callers(&self, folder: &Path, source: &str) -> Vec<Constraints> {
        if !self.is_complete() {
            return Vec::new();
        }
        self.chains_above(folder, source, &mut FxHashMap::default())
    }

    fn chains_above<'a>(
        &'a self,
        folder: &'a Path,
        source: &str,
        known: &mut FxHashMap<&'a Path, Vec<Constraints>>,
    ) -> Vec<Constraints> {
        if let Some(chains) = known.get(folder) {
            return chains.clone();
        }
        let any = vec![Constraints::default()];
        // This also ends a cycle of calls.
        known.insert(folder, any.clone());
        let mut chains = Vec::new();
        for caller in self.callers(folder) {
            for mut chain in self.chains_above(caller, source, known) {
                self.requirements(caller, source).for_each(|it| chain.extend(it.clone()));
                if !chains.contains(&chain) {
                    chains.push(chain);
                }
            }
        }
        let chains = if (1..=MAX_CALLER_CHAINS).contains(&chains.len()) { chains } else { any };
        known.insert(folder, chains.clone());
        chains
    }

    fn requirements(&self, folder: &Path, source: &str) -> impl Iterator<Item = &Constraints> {
        let saved = self.saved.outlines.get(folder).into_iter().flat_map(|it| &it.requirements);
        let saved = saved.filter(|(file, _)| !self.open_files.contains(file));
        let open =
            self.open.requirements.iter().filter(move |(file, _)| file.parent() == Some(folder));
        saved.chain(open).filter(move |(_, it)| it.source == source).map(|(_, it)| &it.constraints)
    }

    /// The var files to which the module in `folder` is the nearest one.
    pub(crate) fn var_files(&self, folder: &Path, files: &Files) -> Vec<Arc<Path>> {
        let is_in_other_module = |below: &Path| {
            below
                .ancestors()
                .take_while(|it| *it != folder)
                .any(|it| self.saved.modules.contains(it))
        };
        let saved = paths::below(&self.saved.with_var_files, folder);
        let open = self.open_folders(|file| Language::of(file) == Some(Language::Variables));
        let open = open.filter(|it| it.starts_with(folder));
        let holders: BTreeSet<&Path> = saved.chain(open).chain([folder]).collect();
        let holders = holders.into_iter().filter(|it| !is_in_other_module(it));
        let own = holders.filter(|it| files.nearest_module(it) == Some(folder));
        own.flat_map(|it| files.entries_in(Language::Variables, it)).map(|it| it.path).collect()
    }

    pub(crate) fn module_folders(&self) -> BTreeSet<&Path> {
        let open = self.open_folders(|file| Language::of(file) == Some(Language::Module));
        self.saved.modules.iter().map(AsRef::as_ref).chain(open).collect()
    }

    pub(crate) fn test_folders(&self) -> BTreeSet<&Path> {
        let open = self.open_folders(|file| Language::of(file).is_some_and(Language::is_test));
        self.saved.with_tests.iter().map(AsRef::as_ref).chain(open).collect()
    }

    pub(crate) fn settings_folders(&self) -> impl Iterator<Item = &Path> {
        let open = self.open_folders(|file| file.ends_with(settings::FILE_NAME));
        self.saved.with_settings_file.iter().map(AsRef::as_ref).chain(open)
    }

    /// The other end of a symbolic link from or to this file.
    pub(crate) fn other_path_of(&self, file: &Path) -> Option<PathBuf> {
        let links = self.saved.links.iter().filter(|it| it.kind == Language::Module);
        let links = links.filter_map(|it| Some((&*it.path, it.target.as_deref()?)));
        let mut ends = links.flat_map(|(link, target)| [(link, target), (target, link)]);
        ends.find(|(end, _)| *end == file).map(|(_, other)| other.to_owned())
    }

    /// The symbolic links to a file, in order.
    pub(crate) fn links_to(&self, real: &Path) -> impl Iterator<Item = &Arc<Path>> {
        self.saved.links_to.get(real).into_iter().flatten()
    }

    /// Whether the two give the same answers about callers, versions, var files and settings.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        if !self.units.agrees_with(&other.units) {
            return false;
        } else if Arc::ptr_eq(&self.saved, &other.saved) && self.open_files == other.open_files {
            return self.open.facts().eq(other.open.facts());
        }
        self.is_complete() == other.is_complete()
            && self.saved.with_lock_file == other.saved.with_lock_file
            && self.saved.links_to == other.saved.links_to
            && self.saved.modules == other.saved.modules
            && self.var_file_folders() == other.var_file_folders()
            && BTreeSet::from_iter(self.settings_folders()) == other.settings_folders().collect()
            && self.facts() == other.facts()
    }

    fn facts(&self) -> FxHashSet<(&Path, Fact<'_>)> {
        let saved = self.saved.outlines.values().flat_map(|outline| outline.facts());
        saved
            .filter(|(file, _)| !self.open_files.contains(*file))
            .chain(self.open.facts())
            .collect()
    }

    fn var_file_folders(&self) -> BTreeSet<&Path> {
        let open = self.open_folders(|file| Language::of(file) == Some(Language::Variables));
        self.saved.with_var_files.iter().map(AsRef::as_ref).chain(open).collect()
    }

    fn open_folders(&self, is_wanted: fn(&Path) -> bool) -> impl Iterator<Item = &Path> {
        self.open_files.iter().filter(move |it| is_wanted(it)).filter_map(|it| it.parent())
    }
}

/// The open files under each name that links give them, installed copies aside.
fn open_entries(saved: &Scan, files: &Files) -> Vec<Entry> {
    let mut entries = Vec::new();
    for open in files.buffers.iter().map(|it| &it.identity).filter(|it| !it.is_detached) {
        let is_settings_file = open.path.ends_with(settings::FILE_NAME);
        entries.extend(is_settings_file.then(|| files::unlisted(&open.path)));
        entries.extend(files::listed(open));
        entries.extend(open.target.as_deref().map(files::unlisted));
    }
    if !entries.is_empty() {
        let is_open = |target: &Path| files.buffers.showing(target).is_some();
        let links = saved.links.iter().filter(|it| it.target.as_deref().is_some_and(is_open));
        entries.extend(links.cloned());
    }
    entries.retain(|entry| !paths::is_installed_copy(&entry.path));
    entries
}
