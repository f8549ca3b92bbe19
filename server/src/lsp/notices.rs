//! Shows the user what happens in the background: progress, warnings and the question of trust.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tfsense_workspace::Notice;
use tfsense_workspace::Package;
use tokio::sync::mpsc::UnboundedReceiver;
use tower_lsp::lsp_types::{self as lsp, MessageType};

use super::editor::Trust;
use super::progress::Progress;
use super::session::Session;
use crate::paths;
use crate::trust::TrustList;

const ACCEPT: &str = "Trust this folder";
const DECLINE: &str = "Not now";

pub(super) async fn show(mut notices: UnboundedReceiver<Notice>, session: Arc<Session>) {
    let mut asked_about = Vec::new();
    // Dropping it ends the progress report.
    let mut loading = None;
    while let Some(notice) = notices.recv().await {
        match notice {
            Notice::Changed | Notice::ChangedOnDisk(_) => {}
            Notice::Warning(message) => session.tell(MessageType::WARNING, message),
            Notice::LoadingBegan(package) => {
                let title = format!("Reading the schema of {package}");
                loading.replace(Progress::begin(&session, title, None));
            }
            Notice::LoadingEnded => drop(loading.take()),
            Notice::NeedsTrust(package) => {
                let folder = folder_to_trust(&session, &package.root);
                if !asked_about.contains(&folder) {
                    asked_about.push(folder.clone());
                    tokio::spawn(ask_for_trust(session.clone(), package, folder));
                }
            }
        }
    }
}

/// The workspace folder around `root`, so that one answer does for a whole project.
fn folder_to_trust(session: &Session, root: &Path) -> PathBuf {
    let folders = session.editor().folders().into_iter();
    let around = folders.filter(|folder| root.starts_with(folder) && !paths::is_shared(folder));
    around.max().unwrap_or_else(|| root.to_owned())
}

async fn ask_for_trust(session: Arc<Session>, package: Arc<Package>, folder: PathBuf) {
    // VS Code makes a link of `[text](target)` in a message, and the workspace chooses this name.
    let name = folder.display().to_string().replace("](", "] (");
    let offer = format!(
        "Trust `{name}` for exact completion and checks from its installed providers, such as \
         {package}. Reading their schemas runs them."
    );
    if session.editor().trust == Trust::Withheld {
        return session.tell(MessageType::INFO, offer);
    }
    let actions = [DECLINE, ACCEPT].map(|title| lsp::MessageActionItem {
        title: title.to_owned(),
        properties: <_>::default(),
    });
    let question = format!("tfsense: {offer}");
    match session
        .client
        .show_message_request(MessageType::INFO, question, Some(actions.into()))
        .await
    {
        Ok(Some(answer)) if answer.title == ACCEPT => {
            session.providers.trust(&folder);
            session.check_again();
            let save = move || TrustList::update(|list| list.folders.insert(folder));
            if let Ok(Err(message)) = tokio::task::spawn_blocking(save).await {
                session.tell(MessageType::WARNING, message + " The trust lasts until you quit.");
            }
        }
        Ok(_) => {}
        // The editor cannot ask questions.
        Err(_) => session.tell(MessageType::INFO, offer + " To do so, run `tfsense trust` there."),
    }
}
