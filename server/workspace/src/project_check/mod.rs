//! Keeps a check of many files up to date, one small step at a time.
//!
//! It remembers which paths each task has read, and what the runs of each root have found. Trees,
//! values and decoded schemas live in caches of its own, which are swept as it goes and dropped when
//! it is done. It needs a thread to itself.

mod affected;
mod folder;
mod queue;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustc_hash::FxHashMap;
use tfsense_analysis::checks::RunFindings;
use tfsense_schema::Provider;

pub use self::affected::{Affected, Changes};
pub use self::folder::CheckedFile;
use self::folder::{Brought, Members};
use self::queue::{Queue, Task};
use crate::background::{Background, Mode, Notice};
use crate::buffer::{Buffer, Buffers};
use crate::index::projects::Projects;
use crate::readers::Readers;
use crate::revision::{Inputs, Revision, Shared};
use crate::threads::catch_panic;
use crate::view::View;
use crate::watches::Span;
use crate::workspace::Workspace;

/// After this much source text, the modules that are no longer in use are freed.
const BYTES_BETWEEN_SWEEPS: usize = 128 << 10;

/// Reports what `tfsense check` would on the listed files, with open buffers in place of the disk.
pub struct ProjectCheck {
    live: Arc<Shared>,
    inputs: Inputs,
    projects: Arc<Projects>,
    caches: Option<Arc<Shared>>,
    swept_at: usize,
    has_read_provider: Arc<AtomicBool>,
    /// By folder.
    listed: BTreeMap<Arc<Path>, Vec<Arc<Path>>>,
    /// By the folder of each file, how many folders bring it.
    brought: FxHashMap<Arc<Path>, BTreeMap<Brought, usize>>,
    folders: FxHashMap<Arc<Path>, Folder>,
    /// Those of its runs that have found anything.
    roots: FxHashMap<Arc<Path>, Vec<Arc<RunFindings>>>,
    readers: Readers<Task>,
    queue: Queue,
}

/// What is kept of the latest check of a folder.
#[derive(Default)]
struct Folder {
    roots: BTreeSet<Arc<Path>>,
    brings: BTreeSet<Brought>,
    with_diagnostics: Vec<Arc<Path>>,
}

pub struct Step {
    /// What the diagnostics refer to.
    pub view: View,
    /// The files that were found to have diagnostics.
    pub checked: Vec<CheckedFile>,
    /// The files that no longer have any.
    pub cleared: Vec<Arc<Path>>,
    /// A folder whose check panicked, with a sentence for the user.
    pub bug: Option<(Arc<Path>, String)>,
}

impl ProjectCheck {
    /// Nothing is listed or open at first.
    pub fn new(workspace: &Workspace) -> Self {
        let revision = workspace.view().revision;
        Self {
            live: revision.shared.clone(),
            inputs: Inputs::default(),
            projects: Arc::new(revision.projects.patient()),
            caches: None,
            swept_at: 0,
            has_read_provider: Arc::default(),
            listed: BTreeMap::new(),
            brought: FxHashMap::default(),
            folders: FxHashMap::default(),
            roots: FxHashMap::default(),
            readers: Readers::default(),
            queue: Queue::default(),
        }
    }

    /// The number of steps that are known to be left.
    pub fn pending(&self) -> usize {
        self.queue.len()
    }

    /// Watches a folder in which files to be listed may appear.
    pub fn watch(&self, folder: &Path) {
        let is_new = !self.live.disk.watches.is_held(folder);
        self.live.disk.watches.folder(folder, Span::UntilRemoved);
        if is_new {
            // It may have changed between the latest scan and now.
            self.live.scans.expire(&[folder.to_owned()]);
        }
    }

    pub fn lists_any_below(&self, path: &Path) -> bool {
        let mut from = self.listed.range::<Path, _>((Bound::Included(path), Bound::Unbounded));
        from.next().is_some_and(|(folder, _)| folder.starts_with(path))
    }

    /// Replaces the listed files, which must be sorted. Settings may still exclude them.
    pub fn list(&mut self, files: &[PathBuf]) {
        let by_folder = files.chunk_by(|a, b| a.parent() == b.parent());
        let by_folder = by_folder
            .map(|files| (folder_of(&files[0]), files.iter().map(|it| Arc::from(&**it)).collect()));
        let before = std::mem::replace(&mut self.listed, by_folder.collect());
        for folder in before.keys().chain(self.listed.keys()) {
            if before.get(folder) != self.listed.get(folder) {
                self.queue.add(Task::Folder(folder.clone()));
            }
        }
    }

    /// Queues what is outdated by these changes on disk, and by all that is new in `now`.
    pub fn catch_up(&mut self, changed_on_disk: &[PathBuf], now: &View) {
        let before = std::mem::replace(&mut self.inputs, now.revision.inputs.clone());
        let earlier = std::mem::replace(&mut self.projects, now.revision.projects.patient().into());
        // Either can change the outcome anywhere, and neither happens often.
        if !Arc::ptr_eq(&before.settings.editor, &self.inputs.settings.editor)
            || !self.projects.agrees_with(&earlier)
        {
            self.caches = None;
            let folders = self.listed.keys().chain(self.folders.keys());
            folders.for_each(|folder| self.queue.add(Task::Folder(folder.clone())));
            self.roots.keys().for_each(|root| self.queue.add(Task::Root(root.clone())));
        }
        let mut outdated: Vec<_> =
            changed_on_disk.iter().flat_map(|path| self.readers.take_changed(path)).collect();
        outdated.extend(self.outdated_by_buffers(&before.buffers));
        if !outdated.is_empty() {
            self.caches = None;
        }
        outdated.into_iter().rev().for_each(|task| self.queue.put_first(task));
    }

    fn outdated_by_buffers(&mut self, before: &Buffers) -> Vec<Task> {
        let now = self.inputs.buffers.clone();
        let closed = before.iter().filter(|it| now.get(&it.identity.path).is_none());
        let mut outdated = Vec::new();
        for buffer in now.iter().chain(closed).filter(|it| !it.identity.is_detached) {
            let path = &buffer.identity.path;
            let names = [path].into_iter().chain(&buffer.identity.target);
            match before.get(path).zip(now.get(path)) {
                Some((old, new)) if Arc::ptr_eq(old, new) => {}
                Some(_) => outdated.extend(names.flat_map(|it| self.readers.take_edited(it))),
                None => {
                    outdated.push(Task::Folder(folder_of(path)));
                    outdated.extend(self.readers.take_opened_or_closed(path));
                    if !self.is_saved(buffer) {
                        outdated.extend(names.flat_map(|it| self.readers.take_changed(it)));
                    }
                }
            }
        }
        outdated
    }

    fn is_saved(&self, buffer: &Buffer) -> bool {
        self.live
            .disk
            .file_system
            .read_text(&buffer.identity.path)
            .is_ok_and(|it| buffer.text == it)
    }

    /// Does one task, if there is any. It waits for scans, and for providers to be read.
    pub fn step(&mut self) -> Option<Step> {
        let task = self.queue.pop()?;
        let caches = self.caches();
        let (inputs, projects) = (self.inputs.clone(), Some(self.projects.clone()));
        // A revision of its own, since one that had the answers ready would not log the reads.
        let view = View { revision: Revision::with_projects(caches.clone(), inputs, projects) };
        let mut step = Step { view, checked: Vec::new(), cleared: Vec::new(), bug: None };
        match &task {
            Task::Folder(folder) => self.check_folder(folder, &mut step),
            Task::Root(root) => self.evaluate_root(root, &mut step),
        }
        self.readers.add(&task, caches.disk.take_reads());
        if self.has_read_provider.swap(false, Ordering::Relaxed) {
            (self.live.background.refresh)();
        }
        if self.pending() == 0 {
            self.caches = None;
            Provider::renew_own_views();
        } else if caches.disk.bytes_read() > self.swept_at + BYTES_BETWEEN_SWEEPS {
            self.swept_at = caches.disk.bytes_read();
            caches.drop_unused();
            Provider::renew_own_views();
        }
        Some(step)
    }

    fn caches(&mut self) -> Arc<Shared> {
        let new = || {
            let (live, has_read) = (self.live.background.clone(), self.has_read_provider.clone());
            let listener = move |notice| {
                has_read.fetch_or(matches!(notice, Notice::LoadingEnded), Ordering::Relaxed);
                // Only a file that the user has opened is a reason to ask.
                if !matches!(notice, Notice::NeedsTrust(_)) {
                    live.notify(notice);
                }
            };
            let (listener, refresh) = (Arc::new(listener), self.live.background.refresh.clone());
            self.swept_at = 0;
            Provider::renew_own_views();
            Arc::new(self.live.apart(Background { mode: Mode::Batch, listener, refresh }))
        };
        self.caches.get_or_insert_with(new).clone()
    }

    fn evaluate_root(&mut self, root: &Arc<Path>, step: &mut Step) {
        let is_unused = || !self.folders.values().any(|it| it.roots.contains(root));
        if self.roots.contains_key(root) && !self.listed.contains_key(root) && is_unused() {
            self.roots.remove(root);
            return;
        }
        let Revision { modules, roots, runs, .. } = &*step.view.revision;
        let evaluated = catch_panic(|| {
            let runs = runs.of_root(root, modules, roots);
            let findings = runs.iter().map(|run| run.findings().clone());
            findings.filter(|it| it.files().next().is_some()).collect()
        });
        let found: Vec<_> = evaluated.unwrap_or_else(|bug| {
            step.bug = Some((root.clone(), bug));
            Vec::new()
        });
        let before = self.roots.insert(root.clone(), found.clone()).unwrap_or_default();
        let files = before.iter().chain(&found).flat_map(|it| it.files());
        for folder in files.map(|file| folder_of(file)).collect::<BTreeSet<_>>() {
            if self.folders.contains_key(&folder) {
                self.queue.put_first(Task::Folder(folder));
            }
        }
    }

    fn check_folder(&mut self, folder: &Arc<Path>, step: &mut Step) {
        let mut kept = match catch_panic(|| self.try_folder(folder, &step.view)) {
            Ok(Ok((kept, checked))) => {
                step.checked = checked;
                kept
            }
            Ok(Err(roots)) => return self.postpone(folder, roots),
            Err(bug) => {
                step.bug = Some((folder.clone(), bug));
                Folder::default()
            }
        };
        kept.with_diagnostics = step.checked.iter().map(|it| it.source.file.path.clone()).collect();
        let before = self.folders.remove(folder).unwrap_or_default();
        step.cleared = before.with_diagnostics;
        step.cleared.retain(|path| !kept.with_diagnostics.contains(path));
        kept.brings.difference(&before.brings).for_each(|it| self.count_brought(it, 1));
        before.brings.difference(&kept.brings).for_each(|it| self.count_brought(it, -1));
        if self.takes_part(folder) {
            self.folders.insert(folder.clone(), kept);
        }
    }

    /// Fails with the roots that have to be evaluated first.
    fn try_folder(
        &self,
        folder: &Path,
        view: &View,
    ) -> Result<(Folder, Vec<CheckedFile>), Vec<Arc<Path>>> {
        if !self.takes_part(folder) {
            return Ok(Default::default());
        }
        let listed = self.listed.get(folder).map_or(&[][..], Vec::as_slice);
        let brought = self.brought.get(folder).into_iter().flat_map(BTreeMap::keys).cloned();
        let members = Members::load(view, folder, listed, brought);
        let roots = members.roots();
        let is_ready = |root: &&Arc<Path>| {
            self.roots.contains_key(*root) && !self.queue.contains(&Task::Root(Arc::clone(root)))
        };
        let needed: Vec<_> = roots.iter().filter(|root| !is_ready(root)).cloned().collect();
        if !needed.is_empty() {
            return Err(needed);
        }
        let (checked, brings) = members.check(|root| &self.roots[root]);
        Ok((Folder { roots, brings, with_diagnostics: Vec::new() }, checked))
    }

    /// A root's own files are checked right after its runs, while its modules are still cached.
    fn postpone(&mut self, folder: &Arc<Path>, roots: Vec<Arc<Path>>) {
        self.queue.put_first(Task::Folder(folder.clone()));
        for root in roots.into_iter().rev() {
            let own_files = Task::Folder(root.clone());
            if self.queue.contains(&own_files) {
                self.queue.put_first(own_files);
            }
            self.queue.put_first(Task::Root(root));
        }
    }

    fn takes_part(&self, folder: &Path) -> bool {
        self.listed.contains_key(folder)
            || self.brought.contains_key(folder)
            || self.inputs.buffers.in_folder(folder).next().is_some()
    }

    fn count_brought(&mut self, brought: &Brought, change: isize) {
        let folder = folder_of(&brought.0);
        let counts = self.brought.entry(folder.clone()).or_default();
        let before = counts.remove(brought).unwrap_or(0);
        let now = before.saturating_add_signed(change);
        counts.extend((now > 0).then(|| (brought.clone(), now)));
        if counts.is_empty() {
            self.brought.remove(&folder);
        }
        let is_listed = self.listed.get(&folder).is_some_and(|it| it.contains(&brought.0));
        if (before == 0 || now == 0) && !is_listed {
            self.queue.put_first(Task::Folder(folder));
        }
    }
}

fn folder_of(file: &Path) -> Arc<Path> {
    file.parent().unwrap_or(file).into()
}
