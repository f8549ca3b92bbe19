//! Finds the project of a folder, and keeps its scan up to date.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tfsense_analysis::Language;

use super::project_index::ProjectIndex;
use super::scan::{Scan, ScannedFolders};
use crate::background::{Background, Mode};
use crate::file_system::FileSystem;
use crate::files::Files;
use crate::paths;

/// The folders that a scan starts from.
type Scope = Vec<Arc<Path>>;

/// The scans of all projects in use. They outlast revisions.
pub(crate) struct Scans {
    file_system: Arc<dyn FileSystem>,
    background: Background,
    slots: Mutex<FxHashMap<Scope, Arc<Slot>>>,
    /// For batch mode only. In live mode most folders are not watched, so none is taken as known.
    folders: ScannedFolders,
}

#[derive(Default)]
struct Slot {
    /// An outdated scan stays in use until its successor is ready.
    latest: Mutex<Option<Arc<Scan>>>,
    is_requested: AtomicBool,
    /// A thread is waiting for its turn to scan, and will see any change that is made until then.
    is_queued: AtomicBool,
    running: Mutex<()>,
}

impl Scans {
    pub(crate) fn new(file_system: Arc<dyn FileSystem>, background: Background) -> Self {
        Self { file_system, background, slots: Mutex::default(), folders: <_>::default() }
    }

    /// Starts a new scan of the projects that these changes affect, and says whether there are any.
    pub(crate) fn expire(&self, changed: &[PathBuf]) -> bool {
        if self.background.mode == Mode::Batch {
            changed.iter().for_each(|path| self.folders.forget(path));
        }
        let mut any = false;
        for (scope, slot) in &*self.slots.lock() {
            let scan = slot.latest.lock().clone();
            let matters = |path: &PathBuf| {
                scan.as_ref().is_some_and(|scan| scan.has_below(path))
                    || scope.iter().any(|top| self.would_be_scanned(path, top))
            };
            if changed.iter().any(matters) {
                slot.is_requested.store(false, Ordering::SeqCst);
                any = true;
            }
        }
        any
    }

    fn would_be_scanned(&self, path: &Path, top: &Path) -> bool {
        let Ok(inside) = path.strip_prefix(top) else { return false };
        let is_visible = |folder: &Path| !folder.iter().any(paths::is_skipped);
        match Language::of(path) {
            Some(_) => inside.parent().is_none_or(is_visible),
            None => is_visible(inside) && self.file_system.is_folder(path),
        }
    }

    /// Waits for a scan that has every change reported so far.
    fn current(&self, scope: &Scope) -> Option<Arc<Scan>> {
        let slot = self.slots.lock().entry(scope.clone()).or_default().clone();
        let _one_at_a_time = slot.running.lock();
        if !slot.is_requested.swap(true, Ordering::SeqCst) || slot.is_queued.load(Ordering::SeqCst)
        {
            let scan = scan(&self.file_system, scope, &ScannedFolders::default());
            *slot.latest.lock() = Some(scan);
            (self.background.refresh)();
        }
        slot.latest.lock().clone()
    }

    /// In live mode, `None` until the first scan is done.
    fn latest(&self, scope: &Scope) -> Option<Arc<Scan>> {
        let slot = self.slots.lock().entry(scope.clone()).or_default().clone();
        if self.background.mode == Mode::Batch {
            let mut latest = slot.latest.lock();
            if !slot.is_requested.load(Ordering::SeqCst) {
                *latest = Some(scan(&self.file_system, scope, &self.folders));
                slot.is_requested.store(true, Ordering::SeqCst);
            }
            return latest.clone();
        }
        if !slot.is_requested.swap(true, Ordering::SeqCst)
            && !slot.is_queued.swap(true, Ordering::SeqCst)
        {
            let (slot, scope, disk) = (slot.clone(), scope.clone(), self.file_system.clone());
            self.background.run("index", move |_| {
                let _one_at_a_time = slot.running.lock();
                slot.is_queued.store(false, Ordering::SeqCst);
                let scan = scan(&disk, &scope, &ScannedFolders::default());
                *slot.latest.lock() = Some(scan);
            });
        }
        slot.latest.lock().clone()
    }
}

fn scan(disk: &Arc<dyn FileSystem>, scope: &[Arc<Path>], known: &ScannedFolders) -> Arc<Scan> {
    Arc::new(match scope {
        [only] if disk.is_shared(only) => Scan::of_shared(&**disk, only),
        _ => Scan::new(disk, scope, known),
    })
}

/// The projects as they stand in one revision.
pub(crate) struct Projects {
    files: Arc<Files>,
    scans: Arc<Scans>,
    waits_for_scans: bool,
    indexes: Mutex<FxHashMap<Scope, Option<Arc<ProjectIndex>>>>,
}

impl Projects {
    pub(crate) fn new(files: Arc<Files>, scans: Arc<Scans>) -> Self {
        Self { files, scans, waits_for_scans: false, indexes: Mutex::default() }
    }

    /// The same projects for work in the background, which would rather wait than know less.
    pub(crate) fn patient(&self) -> Self {
        Self { waits_for_scans: true, ..Self::new(self.files.clone(), self.scans.clone()) }
    }

    /// The same projects, with another index for the one around `folder`.
    pub(crate) fn with_index(&self, folder: &Path, index: Arc<ProjectIndex>) -> Self {
        let projects = self.patient();
        projects.indexes.lock().insert(self.scope(folder), Some(index));
        projects
    }

    /// Whether each index that `earlier` has given out would still give the same answers.
    pub(crate) fn agrees_with(&self, earlier: &Self) -> bool {
        let given = earlier.indexes.lock().clone();
        given.into_iter().all(|(scope, old)| {
            old.zip(self.index_of(scope)).is_some_and(|(old, new)| new.agrees_with(&old))
        })
    }

    /// The index of the project around `folder`. In live mode this never waits for the disk, and
    /// gives `None` until the project has been scanned.
    pub(crate) fn index(&self, folder: &Path) -> Option<Arc<ProjectIndex>> {
        self.index_of(self.scope(folder))
    }

    fn index_of(&self, scope: Scope) -> Option<Arc<ProjectIndex>> {
        if let Some(known) = self.indexes.lock().get(&scope) {
            return known.clone();
        }
        let scan = if self.waits_for_scans {
            self.scans.current(&scope)
        } else {
            self.scans.latest(&scope)
        };
        let index = scan.map(|scan| ProjectIndex::new(scan, &self.files));
        self.indexes.lock().entry(scope).or_insert(index.map(Arc::new)).clone()
    }

    /// An index that misses no change on disk, for an answer that edits depend on. It covers `also`
    /// as well as the project.
    pub(crate) fn fresh_index(&self, folder: &Path, also: &[PathBuf]) -> ProjectIndex {
        let Scans { file_system, background, folders, .. } = &*self.scans;
        let mut scope = self.scope(folder);
        scope.extend(also.iter().map(|it| Arc::from(&**it)));
        scope.retain(|top| !file_system.is_shared(top));
        if scope.is_empty() {
            scope.push(folder.into());
        }
        let unread = ScannedFolders::default();
        let known = if background.mode == Mode::Batch { folders } else { &unread };
        ProjectIndex::new(scan(file_system, &scope, known), &self.files)
    }

    fn scope(&self, folder: &Path) -> Scope {
        let Some(project) = self.files.disk.project_of(folder) else { return vec![folder.into()] };
        // A scan passes over hidden folders, unless the question comes from inside one.
        let mut inside = folder.ancestors().take_while(|it| **it != *project);
        let skipped = inside.find(|it| it.file_name().is_some_and(paths::is_skipped));
        let skipped = skipped.filter(|it| !paths::is_installed_copy(it)).map(Arc::from);
        [project].into_iter().chain(skipped).collect()
    }
}
