//! Shows that long work is under way, in editors that can.

use tokio::sync::watch;
use tower_lsp::lsp_types::request::WorkDoneProgressCreate;
use tower_lsp::lsp_types::{self as lsp, WorkDoneProgress, notification};

use super::session::Session;

/// Dropping it ends the report.
pub(super) struct Progress(watch::Sender<Option<u32>>);

impl Progress {
    /// `percentage` is `None` for work that cannot tell how far it is.
    pub(super) fn begin(session: &Session, title: String, percentage: Option<u32>) -> Self {
        let (sender, mut updates) = watch::channel(percentage);
        let is_shown = session.editor().capabilities.progress;
        let client = session.client.clone();
        tokio::spawn(async move {
            let token = lsp::ProgressToken::String(format!("tfsense/{}", client.next_request_id()));
            let create = lsp::WorkDoneProgressCreateParams { token: token.clone() };
            if !is_shown || client.send_request::<WorkDoneProgressCreate>(create).await.is_err() {
                return;
            }
            let send = |progress| {
                let value = lsp::ProgressParamsValue::WorkDone(progress);
                let params = lsp::ProgressParams { token: token.clone(), value };
                client.send_notification::<notification::Progress>(params)
            };
            let begin = lsp::WorkDoneProgressBegin { title, percentage, ..Default::default() };
            send(WorkDoneProgress::Begin(begin)).await;
            while updates.changed().await.is_ok() {
                let percentage = *updates.borrow_and_update();
                let report = lsp::WorkDoneProgressReport { percentage, ..Default::default() };
                send(WorkDoneProgress::Report(report)).await;
            }
            send(WorkDoneProgress::End(lsp::WorkDoneProgressEnd::default())).await;
        });
        Self(sender)
    }

    /// It never goes back, and moves in steps that are worth a message.
    pub(super) fn advance(&self, done: usize, left: usize) {
        let now = Some((done * 20 / (done + left).max(1) * 5) as u32);
        if now > *self.0.borrow() {
            self.0.send_replace(now);
        }
    }
}
