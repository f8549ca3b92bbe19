//! Checks the open files, and sends the editor the diagnostics of all files.
//!
//! After a change, a worker loads each folder that has open files, and runs those of its checks
//! whose inputs are new. Before it runs any, it leaves the remaining folders to another worker. So
//! a slow module holds up no other, and one thread takes an edit all the way to its diagnostics.

mod check;
mod lists;
mod schedule;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use parking_lot::Mutex;
use tfsense_analysis::Cancelled;
use tfsense_workspace::Identity;
use tokio::runtime::Handle;
use tokio::sync::oneshot;
use tower_lsp::lsp_types::{Diagnostic, MessageType, PublishDiagnosticsParams};

use self::lists::{Answer, Lists};
use self::schedule::{Folder, Job, Schedule};
use super::session::Session;
use super::snapshot::Context;
use crate::threads::{self, catch_panic};

/// Enough that an edit finds a worker ready while one is still busy with the edit before.
const MAX_IDLE_WORKERS: usize = 3;
/// An editor pulls by itself after an edit. It gets this long to do so before it is told to.
const WAIT_FOR_PULL: Duration = Duration::from_millis(50);

pub(super) struct Publisher {
    pub(super) session: Arc<Session>,
    runtime: Handle,
    /// Outside `state`, since the thread that reads the editor's messages must not wait for output.
    has_changed: AtomicBool,
    /// Likewise. Each is a pull of a document, or without an answer the end of its pulls.
    pulls: Mutex<Vec<(Arc<Identity>, Option<Answer>)>>,
    is_refresh_due: AtomicBool,
    /// A stack, unlike the runtime's pool: the worker that ran last has the warmest caches and heap.
    idle_workers: Mutex<Vec<mpsc::Sender<()>>>,
    /// Held while publishing, so that an older result never overtakes a newer one.
    state: Mutex<State>,
    bugs_told: Mutex<BTreeSet<String>>,
}

#[derive(Default)]
struct State {
    schedule: Schedule,
    lists: Lists,
    /// A file was closed, so there may be memory to free.
    has_closed: bool,
}

impl Publisher {
    pub(super) fn new(session: Arc<Session>, runtime: Handle) -> Self {
        Self {
            session,
            runtime,
            has_changed: AtomicBool::new(false),
            pulls: Mutex::default(),
            is_refresh_due: AtomicBool::new(false),
            idle_workers: Mutex::default(),
            state: Mutex::default(),
            bugs_told: Mutex::default(),
        }
    }

    /// The workspace has a new revision. This never blocks.
    pub(super) fn wake(self: &Arc<Self>) {
        if !self.has_changed.swap(true, Ordering::AcqRel) {
            self.add_worker();
        }
    }

    /// The diagnostics of the document's latest version, as soon as there are any.
    pub(super) async fn pull(self: &Arc<Self>, document: Arc<Identity>) -> Vec<Diagnostic> {
        let (answer, answered) = oneshot::channel();
        self.pulls.lock().push((document, Some(answer)));
        self.add_worker();
        answered.await.unwrap_or_default()
    }

    pub(super) fn push_again(self: &Arc<Self>, document: Arc<Identity>) {
        self.pulls.lock().push((document, None));
        self.add_worker();
    }

    /// Sets what a file shows while it is not open.
    pub(super) fn set_closed(
        &self,
        context: &Context,
        path: &Arc<Path>,
        diagnostics: Vec<Diagnostic>,
    ) {
        let Some(uri) = context.uri(path) else { return };
        let mut state = self.state.lock();
        self.send(state.lists.set_closed(path, uri, diagnostics, &self.session.workspace.view()));
    }

    pub(super) fn tell_of_bug(&self, path: &Path, bug: String) {
        let message = format!("Cannot check `{}`: {bug}", path.display());
        if self.bugs_told.lock().insert(bug) {
            self.session.tell(MessageType::ERROR, message);
        }
    }

    /// Starts a thread only if all are busy.
    fn add_worker(self: &Arc<Self>) {
        let idle = self.idle_workers.lock().pop();
        if idle.is_none_or(|worker| worker.send(()).is_err()) {
            let publisher = self.clone();
            threads::detach("diagnostics", move || publisher.work());
        }
    }

    fn work(self: &Arc<Self>) {
        let _in_runtime = self.runtime.enter();
        let (waker, woken) = mpsc::channel();
        loop {
            let busy = self.session.activity.busy();
            self.take_pulls();
            let folders = std::iter::from_fn(|| self.next_folder());
            if folders.map(|folder| self.check_folder(&folder)).count() > 0 {
                self.session.announce_settled();
            }
            drop(busy);
            let mut idle = self.idle_workers.lock();
            if idle.len() >= MAX_IDLE_WORKERS {
                return;
            }
            idle.push(waker.clone());
            drop(idle);
            let _ = woken.recv();
        }
    }

    fn take_pulls(&self) {
        let mut state = self.state.lock();
        let pulls = std::mem::take(&mut *self.pulls.lock());
        for (document, answer) in pulls {
            let now = self.session.workspace.view();
            self.send(match answer {
                Some(answer) => state.lists.pull(document, answer, &now),
                None => state.lists.push_again(&document.path, &now),
            });
        }
    }

    fn next_folder(&self) -> Option<Folder> {
        self.session.await_settings();
        let mut state = self.state.lock();
        let State { schedule, lists, has_closed } = &mut *state;
        if self.has_changed.swap(false, Ordering::AcqRel) {
            schedule.plan(&self.session.workspace.view(), |buffer| !lists.is_checked(buffer));
        }
        let folder = schedule.next_folder();
        if schedule.is_loaded() && std::mem::take(has_closed) {
            drop(state);
            self.session.workspace.drop_unused();
        }
        folder
    }

    fn check_folder(self: &Arc<Self>, folder: &Folder) {
        let checks = check::load(&folder.view, &folder.open);

        let mut state = self.state.lock();
        let update = state.schedule.update(folder, checks);
        for path in &update.closed {
            state.has_closed = true;
            self.send(state.lists.close(path, &self.session.workspace.view()));
        }
        let needs_worker = !update.jobs.is_empty() && state.schedule.has_waiting_folders();
        drop(state);
        if needs_worker {
            self.add_worker();
        }

        let mut context = Context::new(folder.view.clone(), self.session.editor());
        let files: Vec<_> = folder.open.iter().map(|it| it.identity.path.clone()).collect();
        context.origin = files.first().and_then(|it| Some((it.clone(), context.uri(it)?)));
        update.jobs.iter().for_each(|job| self.run(job, &context));
        // A panic in loading has been reported by the checks.
        let _ = catch_panic(|| self.session.refresh_outdated_hints(&folder.view, &files));
        // Freeing a module takes time, so it waits until the new diagnostics are out.
        drop(update.outdated);
    }

    fn run(self: &Arc<Self>, Job { check, token }: &Job, context: &Context) {
        if token.is_cancelled() {
            return;
        }
        let outcome = catch_panic(|| token.run(|| check.run(context)));
        let mut state = self.state.lock();
        // Tokens are cancelled under this lock, so no newer job can have reported yet.
        if token.is_cancelled() {
            return;
        }
        let reports = match outcome {
            Ok(Ok(Ok(reports))) => reports,
            Ok(Err(Cancelled)) => return,
            Ok(Ok(Err(bug))) | Err(bug) => {
                self.tell_of_bug(&check.key, bug);
                check.empty_reports()
            }
        };
        let now = self.session.workspace.view();
        for report in reports {
            self.send(state.lists.set_open(check.part(), report, &now));
        }
        if state.lists.has_outdated_pull(&now) && !self.is_refresh_due.swap(true, Ordering::AcqRel)
        {
            let publisher = self.clone();
            self.runtime.spawn_blocking(move || publisher.refresh_pulls());
        }
    }

    fn refresh_pulls(&self) {
        std::thread::sleep(WAIT_FOR_PULL);
        self.is_refresh_due.store(false, Ordering::Release);
        if self.session.editor().capabilities.pulls_diagnostics
            && self.state.lock().lists.has_outdated_pull(&self.session.workspace.view())
        {
            let client = self.session.client.clone();
            self.runtime.spawn(async move { client.workspace_diagnostic_refresh().await });
        }
    }

    fn send(&self, notifications: Vec<PublishDiagnosticsParams>) {
        for PublishDiagnosticsParams { uri, diagnostics, version } in notifications {
            let client = &self.session.client;
            let version =
                version.filter(|_| self.session.editor().capabilities.diagnostic_versions);
            self.runtime.block_on(client.publish_diagnostics(uri, diagnostics, version));
        }
    }
}
