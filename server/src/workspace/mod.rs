//! Files and modules, loaded on demand from open buffers and the disk.
//!
//! Every change starts a new revision. A [`View`] of a revision reuses a cached module only after
//! checking what it was built from, so nothing here has to know what a change affects.

mod buffer;
mod cache;
mod disk;
mod loader;
mod lock_file;
mod manifest;
mod mend;
mod roots;
mod search;
mod source;
mod survey;
mod view;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use tfsense_analysis::Settings;

pub(crate) use self::buffer::{Buffer, Identity, replace};
use self::cache::Cache;
use self::disk::Disk;
pub(crate) use self::search::Connections;
pub(crate) use self::source::{ReadError, Source, read_text};
pub(crate) use self::view::{Analysis, View};
use self::view::{Inputs, Revision};
use crate::providers::{Package, Providers};

pub(crate) struct Workspace {
    pub(crate) providers: Providers,
    pub(crate) mode: Mode,
    listener: Box<dyn Fn(Notice) + Send + Sync>,
    current: Mutex<Arc<Revision>>,
    disk: Disk,
    modules: Cache<Arc<loader::Built>>,
    settings: Cache<view::Overlay>,
    surveys: survey::Surveys,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Watches the disk and does slow work in the background, answering with less until it is done.
    Live,
    /// Waits for everything, and takes the disk to stand still.
    Batch,
}

/// What the workspace has to tell whoever runs it.
pub(crate) enum Notice {
    /// There is a new revision.
    Changed,
    /// The schema of this provider could be read if its folder were trusted.
    NeedsTrust(Arc<Package>),
    LoadingBegan(Arc<Package>),
    LoadingEnded,
    Warning(String),
}

impl Workspace {
    pub(crate) fn new(
        mode: Mode,
        providers: Providers,
        listener: impl Fn(Notice) + Send + Sync + 'static,
    ) -> Arc<Self> {
        Arc::new_cyclic(|workspace| Self {
            providers,
            mode,
            listener: Box::new(listener),
            current: Mutex::default(),
            disk: Disk::new((mode == Mode::Live).then(|| watch::Watcher::new(workspace.clone()))),
            modules: Cache::default(),
            settings: Cache::default(),
            surveys: survey::Surveys::default(),
        })
    }

    pub(crate) fn view(self: &Arc<Self>) -> View {
        View { workspace: self.clone(), revision: self.current.lock().clone() }
    }

    pub(crate) fn put_buffer(&self, buffer: Arc<Buffer>) {
        self.revise(|inputs| Arc::make_mut(&mut inputs.buffers).insert(buffer));
    }

    pub(crate) fn remove_buffer(&self, path: &Path) {
        // The file may have been saved a moment ago, with the news still on its way.
        self.disk.forget(&[path.to_owned()]);
        self.revise(|inputs| Arc::make_mut(&mut inputs.buffers).remove(path));
    }

    pub(crate) fn set_editor_settings(&self, settings: Settings) {
        self.revise(|inputs| inputs.editor_settings = Arc::new(settings));
    }

    /// These files, or folders with all in them, may have changed on disk.
    pub(crate) fn reread(&self, paths: &[PathBuf]) {
        if self.disk.forget(paths) {
            self.surveys.expire(paths);
            self.refresh();
        }
    }

    /// Starts a revision for a change in something that revisions do not hold.
    pub(crate) fn refresh(&self) {
        self.revise(|_| {});
    }

    /// Frees what has not been used since the previous call.
    pub(crate) fn drop_unused(&self) {
        self.modules.drop_unused();
        self.settings.drop_unused();
        self.disk.drop_unused();
        self.surveys.drop_unused();
        // A revision remembers its answers, so only a new one marks again what is in use.
        self.refresh();
    }

    /// The bytes parsed from disk so far, which is a measure of the memory taken.
    pub(crate) fn bytes_read(&self) -> usize {
        self.disk.bytes_read()
    }

    pub(crate) fn notify(&self, notice: Notice) {
        (self.listener)(notice);
    }

    /// Does slow work now or in the background, as the mode says.
    pub(crate) fn run_slow(
        self: &Arc<Self>,
        name: &str,
        work: impl FnOnce(&Self) + Send + 'static,
    ) {
        match self.mode {
            Mode::Batch => work(self),
            Mode::Live => {
                let workspace = self.clone();
                crate::threads::detach(name, move || {
                    work(&workspace);
                    workspace.refresh();
                });
            }
        }
    }

    fn revise(&self, change: impl FnOnce(&mut Inputs)) {
        let mut current = self.current.lock();
        let mut inputs = current.inputs.clone();
        change(&mut inputs);
        let previous = std::mem::replace(&mut *current, Arc::new(Revision::new(inputs)));
        drop(current);
        self.notify(Notice::Changed);
        drop(previous);
    }
}
