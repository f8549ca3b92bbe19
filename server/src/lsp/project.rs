//! Checks the files that are not open, on one thread and only while the user waits for nothing.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use tfsense_analysis::Severity;
use tfsense_workspace::{CheckedFile, ProjectCheck, Step, View};
use tokio::runtime::Handle;
use tower_lsp::lsp_types::{MessageType, Url};

use super::progress::Progress;
use super::publisher::Publisher;
use super::session::Session;
use super::snapshot::Context;
use crate::{paths, threads, walk};

const MAX_FOLDERS: usize = 20_000;
/// The system limits watches for all of a user's programs together. Further folders are watched
/// only if something is read from them.
const MAX_WATCHED_FOLDERS: usize = 4_000;
/// Checking again after a change shows its progress only once it has taken this long.
const UNNOTICED: Duration = Duration::from_secs(1);

/// What has changed since the check last looked.
#[derive(Default)]
pub(super) struct Changes {
    /// The paths on disk. It is `Some` after any change.
    pending: Mutex<Option<BTreeSet<PathBuf>>>,
    arrived: Condvar,
}

impl Changes {
    pub(super) fn add(&self, on_disk: Vec<PathBuf>) {
        self.pending.lock().get_or_insert_default().extend(on_disk);
        self.arrived.notify_one();
    }

    fn await_any(&self) {
        self.arrived.wait_while(&mut self.pending.lock(), |it| it.is_none());
    }

    fn take(&self) -> Option<Vec<PathBuf>> {
        self.pending.lock().take().map(Vec::from_iter)
    }
}

pub(super) fn start(publisher: Arc<Publisher>, changes: Arc<Changes>) {
    let runtime = Handle::current();
    threads::detach("project", move || {
        let _in_runtime = runtime.enter();
        tfsense_analysis::work_alone();
        let session = &publisher.session;
        let check = ProjectCheck::new(&session.workspace);
        let mut worker = Worker {
            session,
            publisher: &publisher,
            check,
            scope: Vec::new(),
            progress: None,
            has_warned: false,
        };
        loop {
            changes.await_any();
            worker.work_off(&changes);
        }
    });
}

struct Worker<'a> {
    session: &'a Session,
    publisher: &'a Publisher,
    check: ProjectCheck,
    /// What `tfsense check` would be given.
    scope: Vec<PathBuf>,
    progress: Option<Progress>,
    has_warned: bool,
}

impl Worker<'_> {
    fn work_off(&mut self, changes: &Changes) {
        let (mut done, mut spent) = (0, Duration::ZERO);
        loop {
            self.session.activity.await_pause();
            if let Some(on_disk) = changes.take() {
                self.catch_up(&on_disk);
                self.session.activity.await_pause();
            }
            let began = Instant::now();
            let Some(step) = self.check.step() else { break };
            self.publish(step);
            (done, spent) = (done + 1, spent + began.elapsed());
            if spent > UNNOTICED {
                self.show_progress();
            }
            self.progress.iter().for_each(|it| it.advance(done, self.check.pending()));
        }
        self.progress = None;
    }

    fn catch_up(&mut self, on_disk: &[PathBuf]) {
        self.session.await_settings();
        let view = self.session.workspace.view();
        let scope = self.scope_in(&view);
        let alters_list =
            |path: &PathBuf| walk::depends_on(path) || self.check.lists_any_below(path);
        if scope != self.scope || on_disk.iter().any(alters_list) {
            if scope.iter().any(|path| !self.scope.contains(path)) {
                self.show_progress();
            }
            self.scope = scope;
            self.list_files(&view);
        }
        self.check.catch_up(on_disk, &view);
    }

    fn scope_in(&self, view: &View) -> Vec<PathBuf> {
        let mut scope = Vec::new();
        for folder in self.session.editor().folders() {
            let named = view.editor_settings(&folder).check_paths.iter();
            scope.extend(named.map(|path| PathBuf::from_iter(folder.join(path).components())));
        }
        scope.retain(|path| !paths::is_shared(path));
        scope
    }

    fn list_files(&mut self, view: &View) {
        let folders = AtomicUsize::new(0);
        let on_folder = |folder: &Path| {
            let before = folders.fetch_add(1, Ordering::Relaxed);
            if before < MAX_WATCHED_FOLDERS {
                self.check.watch(folder);
            }
            before < MAX_FOLDERS
        };
        // Also for one that is not there yet.
        self.scope.iter().for_each(|path| self.check.watch(path));
        let found = walk::find_with_excluded(&self.scope, view, &on_folder);
        found.failures.iter().for_each(|failure| log::warn!("{failure}"));
        self.check.list(&found.files);
        if folders.into_inner() > MAX_FOLDERS && !std::mem::replace(&mut self.has_warned, true) {
            let message = format!(
                "Only the first {MAX_FOLDERS} folders are checked. Name those that matter in the \
                 setting `checkPaths`."
            );
            self.session.tell(MessageType::WARNING, message);
        }
    }

    fn show_progress(&mut self) {
        let begin = || Progress::begin(self.session, "Checking the project".to_owned(), Some(0));
        self.progress.get_or_insert_with(begin);
    }

    fn publish(&self, Step { view, checked, cleared, bug }: Step) {
        bug.into_iter().for_each(|(folder, bug)| self.publisher.tell_of_bug(&folder, bug));
        let mut context = Context::new(view, self.session.editor());
        for CheckedFile { source, diagnostics } in checked {
            let path = &source.file.path;
            context.origin = nearest_open_file(&context, path);
            let shown = diagnostics.iter().filter(|it| it.severity != Severity::Hint);
            let shown = shown.map(|it| context.diagnostic(source.lines(), it)).collect();
            self.publisher.set_closed(&context, path, shown);
        }
        cleared.iter().for_each(|path| self.publisher.set_closed(&context, path, Vec::new()));
    }
}

/// Outside the editor's folders, only an open file can tell how the editor spells a path.
fn nearest_open_file(context: &Context, path: &Path) -> Option<(Arc<Path>, Url)> {
    if context.editor.roots.iter().any(|root| path.starts_with(&root.path)) {
        return None;
    }
    let open = context.view.buffers().iter().map(|buffer| &buffer.identity.path);
    let nearest = open.min_by_key(|open| paths::relative(open, path).components().count())?;
    Some((nearest.clone(), context.uri(nearest)?))
}
