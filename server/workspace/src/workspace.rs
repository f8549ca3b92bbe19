//! Takes in changes, and hands out views.
//!
//! Every change starts a new revision. A [`View`] of a revision reuses a cached module only after
//! checking what it was built from, so nothing here has to know what a change affects.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tfsense_analysis::settings::{ProviderVersions, Settings};

use crate::background::{Background, Mode, Notice};
use crate::buffer::Buffer;
use crate::disk::Disk;
use crate::file_system::{FileSystem, WatchEvent};
use crate::provider_schemas::ProviderSchemas;
use crate::revision::{Inputs, Revision, Shared};
use crate::view::View;
use crate::watches::Watches;

pub struct Workspace {
    shared: Arc<Shared>,
    current: Mutex<Arc<Revision>>,
}

impl Workspace {
    pub fn new(
        mode: Mode,
        file_system: Arc<dyn FileSystem>,
        providers: Arc<dyn ProviderSchemas>,
        listener: impl Fn(Notice) + Send + Sync + 'static,
    ) -> Arc<Self> {
        Arc::new_cyclic(|workspace: &Weak<Self>| {
            let (refreshed, watched) = (workspace.clone(), workspace.clone());
            let refresh = move || refreshed.upgrade().iter().for_each(|it| it.refresh());
            let on_event = move |event| watched.upgrade().map_or((), |it| it.on_watch_event(event));
            let watcher = (mode == Mode::Live).then(|| file_system.watcher(Arc::new(on_event)));
            let background =
                Background { mode, listener: Arc::new(listener), refresh: Arc::new(refresh) };
            let disk = Disk::new(file_system, Arc::new(Watches::new(watcher.flatten())));
            let shared = Arc::new(Shared::new(disk, providers, background));
            Self { current: Mutex::new(Revision::new(shared.clone(), Inputs::default())), shared }
        })
    }

    pub fn view(&self) -> View {
        View { revision: self.current.lock().clone() }
    }

    pub fn put_buffer(&self, buffer: Arc<Buffer>) {
        self.revise(|inputs| Arc::make_mut(&mut inputs.buffers).insert(buffer));
    }

    pub fn remove_buffer(&self, path: &Path) {
        // The file may have been saved a moment ago, before the watcher has reported it.
        self.shared.disk.forget(&self.shared.disk.watches.reached_by(&[path.to_owned()]));
        self.revise(|inputs| Arc::make_mut(&mut inputs.buffers).remove(path));
    }

    /// The settings of a folder take the place of the general ones, in it and below it.
    pub fn set_editor_settings(&self, general: Settings, by_folder: Vec<(PathBuf, Settings)>) {
        let by_folder = by_folder.into_iter().map(|(folder, it)| (folder, Arc::new(it))).collect();
        self.revise(|inputs| {
            inputs.settings.editor = Arc::new(general);
            inputs.settings.editor_by_folder = by_folder;
        });
    }

    /// Gives each of `roots` one environment: these var files in order, after its automatic ones.
    pub fn set_var_files(&self, roots: impl IntoIterator<Item = PathBuf>, files: &[PathBuf]) {
        let files = Arc::<[PathBuf]>::from(files);
        let by_root = roots.into_iter().map(|root| (root, files.clone())).collect();
        self.revise(|inputs| inputs.settings.var_files = Arc::new(by_root));
    }

    /// Has every module checked against these releases, whatever the settings say.
    pub fn set_provider_versions(&self, versions: ProviderVersions) {
        self.revise(|inputs| inputs.settings.provider_versions = versions);
    }

    /// Puts one settings file in place of all others. Its paths start from `folder`.
    pub fn set_settings_file(&self, path: &Path, folder: &Path) {
        self.revise(|inputs| inputs.settings.file = Some((path.into(), folder.into())));
    }

    pub fn ignore_baselines(&self) {
        self.revise(|inputs| inputs.settings.ignores_baselines = true);
    }

    /// These files, or folders with all in them, may have changed on disk.
    pub fn reread(&self, paths: &[PathBuf]) {
        let paths = self.shared.disk.watches.reached_by(paths);
        let was_known = self.shared.disk.forget(&paths) | self.shared.scans.expire(&paths);
        self.shared.background.notify(Notice::ChangedOnDisk(paths));
        if was_known {
            self.refresh();
        }
    }

    /// Anything may have changed on disk.
    pub fn reread_all(&self) {
        self.reread(&self.shared.disk.file_system_roots());
    }

    /// Starts a revision for a change in something that revisions do not hold.
    pub fn refresh(&self) {
        self.revise(|_| {});
    }

    /// Frees what has not been used since the previous call.
    pub fn drop_unused(&self) {
        self.shared.drop_unused();
        // A revision answers from its own memory, so only a new one marks cache entries as used.
        self.refresh();
    }

    /// The bytes parsed from disk so far, which is a measure of the memory taken.
    pub fn bytes_read(&self) -> usize {
        self.shared.disk.bytes_read()
    }

    fn on_watch_event(&self, event: WatchEvent) {
        match event {
            WatchEvent::Changed(paths) => self.reread(&paths),
            WatchEvent::Overflow => self.reread_all(),
            WatchEvent::Failed(why) => self.shared.background.notify(Notice::Warning(format!(
                "Cannot watch the disk: {why}. A file that changes outside the editor is read \
                 again only when you open it."
            ))),
        }
    }

    fn revise(&self, change: impl FnOnce(&mut Inputs)) {
        let mut current = self.current.lock();
        let next = current.with(change);
        let previous = std::mem::replace(&mut *current, next);
        drop(current);
        self.shared.background.notify(Notice::Changed);
        drop(previous);
    }
}
