//! Notices changes on disk, which most editors do not report. Only folders in use are watched,
//! each without its subfolders, and nothing is polled.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Once, Weak};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use parking_lot::Mutex;
use rustc_hash::FxHashSet;

use super::{Notice, Workspace};
use crate::{paths, threads};

/// A save or a checkout comes as many events. They are taken together once there is this pause.
const PAUSE: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_millis(500);

pub(super) struct Watcher {
    workspace: Weak<Workspace>,
    state: Mutex<State>,
    complaint: Once,
}

struct State {
    backend: notify::Result<RecommendedWatcher>,
    folders: FxHashSet<PathBuf>,
}

impl Watcher {
    pub(super) fn new(workspace: Weak<Workspace>) -> Self {
        let (sender, changes) = mpsc::channel();
        let backend = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let change = match event {
                Ok(event) if event.need_rescan() => Change::Anything,
                Ok(event) if !event.kind.is_access() => Change::Paths(event.paths),
                _ => return,
            };
            let _ = sender.send(change);
        });
        let listener = workspace.clone();
        threads::detach("watcher", move || forward(&changes, &listener));
        let state = Mutex::new(State { backend, folders: FxHashSet::default() });
        Self { workspace, state, complaint: Once::new() }
    }

    /// Watches what a folder holds, or for it to appear.
    pub(super) fn watch_folder(&self, folder: &Path) {
        let mut state = self.state.lock();
        let State { backend, folders } = &mut *state;
        // Going on upward, a folder that appears meanwhile is watched on the second round.
        while !folders.contains(folder) {
            let Some(nearest) = folder.ancestors().find(|it| it.is_dir()) else { return };
            let is_speculation = nearest != folder && paths::is_shared(nearest);
            if is_speculation || !folders.insert(nearest.to_owned()) {
                return;
            }
            match backend.as_mut().map(|it| it.watch(nearest, RecursiveMode::NonRecursive)) {
                Ok(Ok(())) => {}
                Ok(Err(error)) if matches!(error.kind, notify::ErrorKind::MaxFilesWatch) => {
                    self.complain(&error);
                }
                Ok(Err(error)) => log::info!("Cannot watch {}: {error}.", nearest.display()),
                Err(error) => self.complain(error),
            }
        }
    }

    /// Watches one name in a folder, which need not exist yet.
    pub(super) fn watch_entry(&self, path: &Path) {
        if let Some(folder) = path.parent().filter(|it| !paths::is_shared(it) || path.exists()) {
            self.watch_folder(folder);
        }
    }

    pub(super) fn unwatch_if(&self, is_unwanted: impl Fn(&Path) -> bool) {
        self.state.lock().unwatch_if(is_unwanted);
    }

    /// Stops watching the folders that hold none of these paths.
    pub(super) fn keep_only(&self, in_use: impl FnOnce() -> Vec<Arc<Path>>) {
        let mut state = self.state.lock();
        let in_use = in_use();
        let needed: FxHashSet<&Path> = in_use.iter().flat_map(|path| path.ancestors()).collect();
        state.unwatch_if(|folder| !needed.contains(folder));
    }

    fn complain(&self, error: &notify::Error) {
        self.complaint.call_once(|| {
            let message = format!(
                "Cannot watch the disk: {error}. A file that changes outside the editor is read \
                 again only when you open it."
            );
            self.workspace.upgrade().inspect(|it| it.notify(Notice::Warning(message)));
        });
    }
}

impl State {
    fn unwatch_if(&mut self, is_unwanted: impl Fn(&Path) -> bool) {
        for folder in self.folders.extract_if(|folder| is_unwanted(folder)) {
            // This fails for a folder that is gone, which ends its watch anyway.
            let _ = self.backend.as_mut().map(|backend| backend.unwatch(&folder));
        }
    }
}

enum Change {
    Paths(Vec<PathBuf>),
    /// Events were lost.
    Anything,
}

fn forward(changes: &Receiver<Change>, workspace: &Weak<Workspace>) {
    while let Ok(first) = changes.recv() {
        let start = Instant::now();
        let rest = std::iter::from_fn(|| {
            (start.elapsed() < LONGEST_WAIT).then(|| changes.recv_timeout(PAUSE).ok()).flatten()
        });
        let batch: Vec<Change> = std::iter::once(first).chain(rest).collect();
        let Some(workspace) = workspace.upgrade() else { return };
        let paths = batch.into_iter().flat_map(|change| match change {
            Change::Paths(paths) => paths,
            Change::Anything => workspace.disk.file_system_roots(),
        });
        workspace.reread(&paths.collect::<Vec<_>>());
    }
}
