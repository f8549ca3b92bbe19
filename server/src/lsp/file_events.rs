//! Asks the editor to report changes on disk, as it may see some that our own watcher cannot.

use serde_json::json;
use tower_lsp::lsp_types::{Registration, WatchKind};

use super::session::Session;

const METHOD: &str = "workspace/didChangeWatchedFiles";

const PATTERNS: [&str; 5] = [
    "**/*.{tf,tofu,tfvars,hcl,tftpl}",
    "**/*.{tf,tofu,tfvars}.json",
    "**/.terraform/modules/modules.json",
    "**/.gitignore",
    "**/.tfsense-baseline.json",
];

pub(super) fn register(session: &Session) {
    if !session.editor().capabilities.registers_watchers {
        return;
    }
    let mut watchers = PATTERNS.map(|pattern| json!({ "globPattern": pattern })).to_vec();
    // A folder that is removed comes as one event, under its own name.
    watchers.push(json!({ "globPattern": "**/*", "kind": WatchKind::Delete }));
    let registration = Registration {
        id: METHOD.to_owned(),
        method: METHOD.to_owned(),
        register_options: Some(json!({ "watchers": watchers })),
    };
    let client = session.client.clone();
    tokio::spawn(async move { client.register_capability(vec![registration]).await });
}
