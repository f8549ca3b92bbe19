//! The Terragrunt units and stacks of a project: which modules they run, and which files they use.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};
use tfsense_analysis::semantics::{Additions, ModuleSource, Standing, UnitOutline};
use tfsense_analysis::{File, Language, UNIT_FILE, stop_if_cancelled};
use tfsense_schema::language::terragrunt_file;

use crate::buffer::Buffer;
use crate::cache::Cache;
use crate::data_files::ProjectFiles;
use crate::disk::Disk;
use crate::files::Files;

/// A shared file is tied to no more modules than this.
const MAX_MODULES: usize = 64;
/// With more units than this, their modules see an edit of a shared file once it is saved.
const MAX_USERS_REDONE: usize = 100;
const CACHE_FOLDER: &str = ".terragrunt-cache";

/// Some open files, and the units as they are with those.
type Edited = (Vec<Arc<Buffer>>, Arc<Units>);

#[derive(Default)]
pub(crate) struct Units {
    /// Of every file that has the name of a unit or stack, in order.
    outlines: Vec<Arc<UnitOutline>>,
    /// Those of them that Terragrunt is run for.
    entries: Vec<Arc<UnitOutline>>,
    /// For a file, the entries that include or read it.
    users: FxHashMap<PathBuf, Vec<Arc<UnitOutline>>>,
    /// For the folder of a module, the entries that surely run it.
    runners: FxHashMap<PathBuf, Vec<Arc<UnitOutline>>>,
    /// The folders with Terraform files that units put into other modules.
    with_pieces: FxHashSet<PathBuf>,
    additions: Cache<Option<Arc<Additions>>>,
    edited: Mutex<Option<Edited>>,
}

impl Units {
    /// `open` are the files to read in place of the disk.
    pub(crate) fn outline(
        path: &Path,
        disk: &Arc<Disk>,
        open: &[Arc<Buffer>],
    ) -> Option<Arc<UnitOutline>> {
        stop_if_cancelled();
        let files = ProjectFiles {
            disk: disk.clone(),
            module_folder: path.parent()?.into(),
            open: open.to_vec(),
        };
        let mut outline = UnitOutline::of(path, Arc::new(files))?;
        if let ModuleSource::Local(folder) = &mut outline.source {
            *folder = disk.real_path(folder).to_path_buf();
        }
        Some(Arc::new(outline))
    }

    pub(crate) fn new(mut outlines: Vec<Arc<UnitOutline>>) -> Self {
        outlines.sort_by(|a, b| a.path.cmp(&b.path));
        let included: FxHashSet<&Path> =
            outlines.iter().flat_map(|it| &it.includes).map(AsRef::as_ref).collect();
        let unsure = outlines.iter().filter(|it| it.may_include_more);
        let above_unsure: FxHashSet<&Path> =
            unsure.flat_map(|it| it.path.ancestors().skip(2)).collect();
        let may_be_included = |it: &UnitOutline| {
            // An included file has no `include` of its own.
            let is_plain = it.includes.is_empty() && !it.may_include_more && it.copies.is_empty();
            included.contains(&*it.path)
                || is_plain && it.path.parent().is_some_and(|it| above_unsure.contains(it))
        };
        let entries = outlines.iter().filter(|it| it.seems_unit && !may_be_included(it));
        let mut units = Self { entries: entries.cloned().collect(), ..Self::default() };
        for entry in &units.entries {
            if let Some(module) = entry.source.folder() {
                units.runners.entry(module.into()).or_default().push(entry.clone());
            }
            for used in entry.includes.iter().chain(&entry.reads) {
                units.users.entry(used.clone()).or_default().push(entry.clone());
            }
            units
                .with_pieces
                .extend(entry.pieces.iter().filter_map(|it| Some(it.parent()?.into())));
        }
        Self { outlines, ..units }
    }

    /// The same project with the open files in place of the disk.
    pub(crate) fn as_edited(self: &Arc<Self>, files: &Files) -> Arc<Self> {
        let mut edited = files.open_hcl();
        edited.retain(|buffer| {
            let path = &buffer.identity.path;
            (Self::is_named_as_entry(path) || self.users.contains_key(&**path))
                && !path.components().any(|it| it.as_os_str() == CACHE_FOLDER)
                && !files.disk.text(path).content.is_ok_and(|saved| buffer.text == *saved)
        });
        if edited.is_empty() {
            return self.clone();
        }
        let is_same =
            |it: &&Edited| it.0.iter().map(Arc::as_ptr).eq(edited.iter().map(Arc::as_ptr));
        let known = self.edited.lock().as_ref().filter(is_same).map(|(_, units)| units.clone());
        known.unwrap_or_else(|| {
            let paths = || edited.iter().map(|it| &*it.identity.path);
            let users = paths()
                .filter_map(|it| self.users.get(it))
                .filter(|it| it.len() <= MAX_USERS_REDONE);
            let again = users
                .flatten()
                .map(|it| &*it.path)
                .chain(paths().filter(|it| Self::is_named_as_entry(it)));
            let again: BTreeSet<&Path> = again.collect();
            let kept = self.outlines.iter().filter(|it| !again.contains(&*it.path)).cloned();
            let fresh = again.iter().filter_map(|it| Self::outline(it, &files.disk, &edited));
            let units = Arc::new(Self::new(kept.chain(fresh).collect()));
            *self.edited.lock() = Some((edited.clone(), units.clone()));
            units
        })
    }

    pub(crate) fn is_named_as_entry(path: &Path) -> bool {
        matches!(Language::of(path), Some(Language::Terragrunt | Language::TerragruntStack))
    }

    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        self.outlines == other.outlines
    }

    /// Whether a file of another name is Terragrunt's. The units of a `root.hcl` may all be
    /// generated, and other tools use that name too.
    pub(crate) fn claims(&self, file: &File) -> bool {
        let is_known = |name: &str| terragrunt_file().field(name).is_some();
        self.users.contains_key(&*file.path)
            || !self.outlines.is_empty()
                && file.name() == "root.hcl"
                && file.parse.body.blocks.first().is_none_or(|it| is_known(&it.name.text))
    }

    pub(crate) fn users_of(&self, file: &Path) -> impl Iterator<Item = &Arc<UnitOutline>> {
        self.users.get(file).into_iter().flatten().chain(self.entry(file))
    }

    fn entry(&self, file: &Path) -> Option<&Arc<UnitOutline>> {
        self.entries.get(self.entries.binary_search_by(|it| (*it.path).cmp(file)).ok()?)
    }

    /// The local module that the unit in `folder` runs, which gets the var files there.
    pub(crate) fn module_run_from(&self, folder: &Path) -> Option<&Path> {
        self.entry(&folder.join(UNIT_FILE))?.source.folder()
    }

    /// The stacks that copy a file by a local path.
    fn copying<'a>(&'a self, file: &'a Path) -> impl Iterator<Item = &'a Arc<UnitOutline>> {
        let copies = |it: &ModuleSource| it.folder().is_some_and(|it| Some(it) == file.parent());
        let entries = self.entries.iter().filter(|_| Self::is_named_as_entry(file));
        entries.filter(move |it| it.copies.iter().any(copies))
    }

    /// The entries that may spell a name from this Terragrunt file, or from the module in this folder.
    pub(crate) fn tied_to<'a>(&'a self, path: &'a Path) -> Vec<&'a Arc<UnitOutline>> {
        if path.extension().is_some_and(|it| it == "hcl") {
            return self.users_of(path).chain(self.copying(path)).collect();
        }
        let running: FxHashSet<&Path> = self.running(path).map(|it| &*it.path).collect();
        let is_tied = |unit: &&Arc<UnitOutline>| {
            // A source in a repository names a revision, which no edit here changes.
            unit.source.may_be(path) && !matches!(unit.source, ModuleSource::InRepository(_))
                || unit.dependencies.iter().any(|it| running.contains(&**it))
        };
        self.entries.iter().filter(is_tied).collect()
    }

    pub(crate) fn standing(&self, file: &Path) -> Standing {
        let users = self.users.get(file).map_or(&[][..], Vec::as_slice);
        let folder = file.parent().unwrap_or(file);
        let including = users.iter().filter(|it| it.includes.iter().any(|it| it == file));
        let includer = including.clone().find_map(|it| it.path.parent()).map(Path::to_owned);
        let modules: BTreeSet<&Path> = including.filter_map(|it| it.source.folder()).collect();
        let mut copies = self.entries.iter().flat_map(|it| &it.copies);
        Standing {
            is_entry: self.entry(file).is_some(),
            is_copied: copies.any(|it| it.may_be(folder)),
            is_read: !users.is_empty()
                || (self.entries.iter().filter(|it| it.reads_inputs))
                    .any(|it| it.dependencies.iter().any(|it| it == file)),
            modules: modules.into_iter().take(MAX_MODULES).map(Path::to_owned).collect(),
            includer,
            stacks: self.copying(file).take(MAX_MODULES).map(|it| it.path.to_path_buf()).collect(),
            cycle: self.cycle_from(file),
        }
    }

    /// The shortest chain of dependencies that leads from a unit back to it.
    fn cycle_from(&self, file: &Path) -> Vec<PathBuf> {
        let (mut pending, mut reached_from) = (VecDeque::from([file]), FxHashMap::default());
        while let Some(unit) = pending.pop_front() {
            for next in self.entry(unit).into_iter().flat_map(|it| &it.awaited) {
                if next == file {
                    let back =
                        std::iter::successors(Some(unit), |it| reached_from.get(it).copied());
                    let mut cycle: Vec<PathBuf> = back.map(Path::to_owned).collect();
                    cycle.reverse();
                    cycle.rotate_left(1);
                    return cycle;
                }
                reached_from.entry(next.as_path()).or_insert_with(|| {
                    pending.push_back(next);
                    unit
                });
            }
        }
        Vec::new()
    }

    /// The units that surely run the module in `folder`.
    pub(crate) fn running(&self, folder: &Path) -> std::slice::Iter<'_, Arc<UnitOutline>> {
        self.runners.get(folder).map_or(&[][..], Vec::as_slice).iter()
    }

    /// Whether Terragrunt may run the module, or put its files into another.
    pub(crate) fn may_run(&self, folder: &Path) -> bool {
        self.with_pieces.contains(folder) || self.entries.iter().any(|it| it.source.may_be(folder))
    }

    /// What the units that may run a module add to it. `kin` gives the modules beside one that
    /// nothing calls: where units run most of those, it is written for them too.
    pub(crate) fn additions(
        &self,
        folder: &Path,
        kin: impl FnOnce() -> Vec<Arc<Path>>,
    ) -> Option<Arc<Additions>> {
        if self.entries.is_empty() {
            return None;
        }
        self.additions.get_or_compute(folder, || {
            let mut folders = vec![Arc::from(folder)];
            if !self.may_run(folder) {
                folders = kin();
                let count = folders.len();
                folders.retain(|it| self.may_run(it));
                (2 * folders.len() > count).then_some(())?;
            }
            let mut all = Additions::default();
            let units =
                self.entries.iter().filter(|unit| folders.iter().any(|it| unit.source.may_be(it)));
            units.for_each(|unit| all.merge(&unit.additions));
            all.is_piece = self.with_pieces.contains(folder);
            all.is_open |= all.is_piece;
            Some(Arc::new(all))
        })
    }
}
