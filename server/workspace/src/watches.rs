//! What is watched on disk, and which paths a change reaches through symbolic links.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::file_system::{FileSystem, Watcher};
use crate::paths;

/// Ends a circle of links.
const MAX_LINKS: usize = 40;

pub(crate) struct Watches {
    watcher: Option<Box<dyn Watcher>>,
    /// The folders that stay watched though nothing that was read from them is cached.
    held: Mutex<FxHashSet<Arc<Path>>>,
    /// For a path that passes through links, each of those and the place where it ends.
    routes: Mutex<FxHashMap<Arc<Path>, Vec<PathBuf>>>,
}

/// How long a watch lasts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Span {
    WhileCached,
    UntilRemoved,
}

impl Watches {
    pub(crate) fn new(watcher: Option<Box<dyn Watcher>>) -> Self {
        Self { watcher, held: Mutex::default(), routes: Mutex::default() }
    }

    pub(crate) fn folder(&self, folder: &Path, span: Span) {
        if let Some(watcher) = &self.watcher {
            self.hold(folder, span);
            watcher.watch_folder(folder);
        }
    }

    pub(crate) fn entry(&self, path: &Path, span: Span) {
        if let Some(watcher) = &self.watcher {
            self.hold(path.parent().unwrap_or(path), span);
            watcher.watch_entry(path);
        }
    }

    /// Watches every link on the way from `path` to its content, since any may be retargeted.
    pub(crate) fn route(&self, file_system: &dyn FileSystem, path: &Path, span: Span) {
        let route = route_of(file_system, path);
        self.entry(path, span);
        route.iter().for_each(|stop| self.entry(stop, span));
        self.routes.lock().insert(path.into(), route);
    }

    pub(crate) fn is_held(&self, folder: &Path) -> bool {
        self.held.lock().contains(folder)
    }

    /// These paths, and those that lead to or through them.
    pub(crate) fn reached_by(&self, changed: &[PathBuf]) -> Vec<PathBuf> {
        let set: FxHashSet<&Path> = changed.iter().map(PathBuf::as_path).collect();
        let is_changed = |stop: &PathBuf| stop.ancestors().any(|it| set.contains(it));
        let routes = self.routes.lock();
        let reached = routes.iter().filter(|(_, route)| route.iter().any(is_changed));
        changed.iter().cloned().chain(reached.map(|(path, _)| path.to_path_buf())).collect()
    }

    /// Whether a link on the way from `path` to its content, or that content, is such a stop.
    pub(crate) fn leads_through(&self, path: &Path, is_stop: impl Fn(&Path) -> bool) -> bool {
        self.routes.lock().get(path).is_some_and(|route| route.iter().any(|stop| is_stop(stop)))
    }

    pub(crate) fn end_if(&self, is_stale: &dyn Fn(&Path) -> bool) {
        self.held.lock().retain(|folder| !is_stale(folder));
        self.watcher.iter().for_each(|watcher| watcher.unwatch_if(is_stale));
    }

    /// Ends the watches that are neither held nor needed for the cached paths.
    pub(crate) fn keep_only(&self, cached: &dyn Fn() -> Vec<Arc<Path>>) {
        let Some(watcher) = &self.watcher else { return };
        watcher.keep_only(&|| {
            let mut in_use: FxHashSet<_> = cached().into_iter().chain(self.held()).collect();
            let mut routes = self.routes.lock();
            routes.retain(|path, _| path.ancestors().take(2).any(|it| in_use.contains(it)));
            in_use.extend(routes.values().flatten().map(|stop| Arc::from(&**stop)));
            in_use.into_iter().collect()
        });
    }

    pub(crate) fn held(&self) -> Vec<Arc<Path>> {
        self.held.lock().iter().cloned().collect()
    }

    fn hold(&self, folder: &Path, span: Span) {
        if span == Span::UntilRemoved && !self.is_held(folder) {
            self.held.lock().insert(folder.into());
        }
    }
}

fn route_of(file_system: &dyn FileSystem, path: &Path) -> Vec<PathBuf> {
    let (mut route, mut rest) = (Vec::new(), path.to_owned());
    while route.len() < MAX_LINKS {
        let links = rest.ancestors().filter_map(|it| Some((it, file_system.read_link(it)?)));
        let Some((written, target)) = links.last() else { break };
        // No link comes before this one, so `..` can be read by the letter.
        let link = paths::normalize(written);
        let below = rest.components().skip(written.components().count());
        rest = link.with_file_name("").join(target).components().chain(below).collect();
        route.push(link);
    }
    route.push(paths::normalize(&rest));
    route
}
