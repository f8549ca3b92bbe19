//! Notices changes on disk, which most editors do not report. Only folders in use are reported,
//! each without its subfolders, and nothing is polled.

#![expect(clippy::disallowed_methods, reason = "this is the real disk")]

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Once, Weak};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{WatchEvent, WatchListener, Watcher, real_paths};
use crate::threads;

/// A save or a checkout comes as many events. They are taken together once there is this pause.
const PAUSE: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Windows lets nobody rename a folder above a watched one, and macOS restarts all watches to add
/// one. But both can watch a whole tree at the cost of one folder.
const WATCHES_TREES: bool = cfg!(any(windows, target_os = "macos"));

pub(crate) struct DiskWatcher {
    listener: WatchListener,
    state: Arc<Mutex<State>>,
    complaint: Once,
}

struct State {
    backend: notify::Result<RecommendedWatcher>,
    /// The folders in use, each with the one whose watch covers it.
    folders: FxHashMap<PathBuf, PathBuf>,
    /// How many folders each watch covers.
    watches: FxHashMap<PathBuf, usize>,
}

impl DiskWatcher {
    pub(crate) fn new(listener: WatchListener) -> Self {
        let (sender, changes) = mpsc::channel();
        let backend = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let change = match event {
                Ok(event) if event.need_rescan() => WatchEvent::Overflow,
                Ok(event) if is_change(&event) => WatchEvent::Changed(event.paths),
                _ => return,
            };
            let _ = sender.send(change);
        });
        let (folders, watches) = Default::default();
        let state = Arc::new(Mutex::new(State { backend, folders, watches }));
        // A strong reference would keep the backend, and so this thread, for ever.
        let (forwarded_to, watched) = (listener.clone(), Arc::downgrade(&state));
        threads::detach("watcher", move || forward(&changes, &watched, &forwarded_to));
        Self { listener, state, complaint: Once::new() }
    }

    fn complain(&self, error: &notify::Error) {
        self.complaint.call_once(|| (self.listener)(WatchEvent::Failed(error.to_string())));
    }
}

impl Watcher for DiskWatcher {
    fn watch_folder(&self, folder: &Path) {
        let mut state = self.state.lock();
        let State { backend, folders, watches } = &mut *state;
        // A missing folder is watched through its nearest ancestor. The loop looks again, in case
        // the folder appeared before that watch began.
        while !folders.contains_key(folder) {
            let Some(nearest) = folder.ancestors().find(|it| it.is_dir()) else { return };
            let is_speculation = nearest != folder && real_paths::is_shared(nearest);
            if is_speculation || folders.contains_key(nearest) {
                return;
            }
            let (top, mode) = match tree_around(nearest) {
                Some(top) => (top, RecursiveMode::Recursive),
                None => (nearest, RecursiveMode::NonRecursive),
            };
            folders.insert(nearest.to_owned(), top.to_owned());
            if *watches.entry(top.to_owned()).and_modify(|count| *count += 1).or_insert(1) > 1 {
                continue;
            }
            match backend.as_mut().map(|it| it.watch(top, mode)) {
                Ok(Ok(())) => {}
                Ok(Err(error)) if matches!(error.kind, notify::ErrorKind::MaxFilesWatch) => {
                    self.complain(&error);
                }
                Ok(Err(error)) => log::info!("Cannot watch {}: {error}.", nearest.display()),
                Err(error) => self.complain(error),
            }
        }
    }

    fn watch_entry(&self, path: &Path) {
        if let Some(folder) = path.parent().filter(|it| !real_paths::is_shared(it) || path.exists())
        {
            self.watch_folder(folder);
        }
    }

    fn unwatch_if(&self, is_unwanted: &dyn Fn(&Path) -> bool) {
        self.state.lock().unwatch_if(is_unwanted);
    }

    fn keep_only(&self, in_use: &dyn Fn() -> Vec<Arc<Path>>) {
        let mut state = self.state.lock();
        let in_use = in_use();
        let needed: FxHashSet<&Path> = in_use.iter().flat_map(|path| path.ancestors()).collect();
        state.unwatch_if(|folder| !needed.contains(folder));
    }
}

impl State {
    fn unwatch_if(&mut self, is_unwanted: impl Fn(&Path) -> bool) {
        for (_, top) in self.folders.extract_if(|folder, _| is_unwanted(folder)) {
            self.watches.entry(top).and_modify(|count| *count -= 1);
        }
        for (top, _) in self.watches.extract_if(|_, count| *count == 0) {
            // This fails for a folder that is gone, which ends its watch anyway.
            let _ = self.backend.as_mut().map(|backend| backend.unwatch(&top));
        }
    }

    fn is_in_use(&self, changed: &Path) -> bool {
        changed.ancestors().take(2).any(|folder| self.folders.contains_key(folder))
    }
}

/// The top of the tree to watch for the sake of `folder`: its repository, or else all that is not
/// shared.
fn tree_around(folder: &Path) -> Option<&Path> {
    // A tree's changes come under their real names.
    if !WATCHES_TREES || real_paths::resolve(folder) != folder {
        return None;
    }
    let around = || folder.ancestors().take_while(|it| !real_paths::is_shared(it));
    around().find(|it| it.join(".git").exists()).or_else(|| around().last())
}

fn is_change(event: &Event) -> bool {
    match event.kind {
        // Windows says this of a folder whenever something in it changes.
        EventKind::Modify(ModifyKind::Any) => !event.paths.iter().all(|path| path.is_dir()),
        kind => !kind.is_access(),
    }
}

fn forward(events: &Receiver<WatchEvent>, state: &Weak<Mutex<State>>, listener: &WatchListener) {
    while let Ok(first) = events.recv() {
        let start = Instant::now();
        let rest = std::iter::from_fn(|| {
            (start.elapsed() < LONGEST_WAIT).then(|| events.recv_timeout(PAUSE).ok()).flatten()
        });
        let mut changed = Vec::new();
        for event in std::iter::once(first).chain(rest) {
            match event {
                WatchEvent::Changed(paths) => changed.extend(paths),
                other => listener(other),
            }
        }
        if WATCHES_TREES && let Some(state) = state.upgrade() {
            let state = state.lock();
            changed.retain(|path| state.is_in_use(path));
        }
        if !changed.is_empty() {
            listener(WatchEvent::Changed(changed));
        }
    }
}
