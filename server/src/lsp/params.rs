//! Puts parameters into the form that tower-lsp insists on.
//!
//! The library refuses a whole message over one field that it does not expect, and drops a
//! notification without a word. Here a message keeps what we use, and what is odd gets a default.
//! It can then fail only for lack of what it is about: a document, a place, a text or a name.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use tower_lsp::lsp_types::{self as lsp, Url};

pub(super) fn repair(method: &str, given: &Value) -> Value {
    match method {
        "shutdown" | "tfsense/didGrantTrust" => Value::Null,
        // The one field that the library passes on unread carries them all to `Editor::new`.
        "initialize" => json!({ "capabilities": {}, "initializationOptions": given }),
        "initialized" => json!({}),
        "completionItem/resolve" => fitting::<lsp::CompletionItem>(given, json!({ "label": "" })),
        "codeAction/resolve" => fitting::<lsp::CodeAction>(given, json!({ "title": "" })),
        "codeLens/resolve" => json!({ "range": range(&given["range"]), "data": given["data"] }),
        "workspace/symbol" => json!({ "query": text(&given["query"]) }),
        "workspace/didChangeConfiguration" => json!({ "settings": given["settings"] }),
        "workspace/didChangeWatchedFiles" => {
            // The disk says what kind of change it was.
            let change = |uri| json!({ "uri": uri, "type": lsp::FileChangeType::CHANGED });
            json!({ "changes": Value::from_iter(uris(&given["changes"]).map(change)) })
        }
        "workspace/didChangeWorkspaceFolders" => {
            let [added, removed] = ["added", "removed"].map(|list| {
                Value::from_iter(
                    uris(&given["event"][list]).map(|uri| json!({ "uri": uri, "name": "" })),
                )
            });
            json!({ "event": { "added": added, "removed": removed } })
        }
        "workspace/willRenameFiles" => {
            let files = items(&given["files"]).filter(|it| is::<lsp::FileRename>(it));
            json!({ "files": Value::from_iter(files.cloned()) })
        }
        _ => match method.strip_prefix("textDocument/") {
            Some(name) => about_document(name, given),
            None => given.clone(),
        },
    }
}

/// The library ignores the fields that a method does not have, so most need no case of their own.
fn about_document(method: &str, given: &Value) -> Value {
    let (document, context) = (&given["textDocument"], &given["context"]);
    let mut params = json!({
        "textDocument": {
            "uri": document["uri"],
            "version": document["version"].as_f64().unwrap_or_default() as i32,
            "languageId": text(&document["languageId"]),
            "text": document["text"],
        },
        "position": position(&given["position"]),
        "range": range(&given["range"]),
    });
    let (name, value) = match method {
        "didChange" => {
            let change = |it: &Value| match &it["range"] {
                Value::Null => json!({ "text": it["text"] }),
                // A range that cannot be read must not turn into the whole text.
                given => json!({ "text": it["text"], "range": range(given) }),
            };
            ("contentChanges", items(&given["contentChanges"]).map(change).collect())
        }
        "completion" => {
            ("context", fitting::<lsp::CompletionContext>(context, json!({ "triggerKind": 1 })))
        }
        "codeAction" => ("context", action_context(context)),
        "references" => {
            ("context", json!({ "includeDeclaration": context["includeDeclaration"] == true }))
        }
        // Terraform has one style.
        "formatting" | "rangeFormatting" => ("options", json!(lsp::FormattingOptions::default())),
        "selectionRange" => ("positions", items(&given["positions"]).map(position).collect()),
        "rename" => ("newName", given["newName"].clone()),
        _ => return params,
    };
    params[name] = value;
    params
}

/// Editors list the diagnostics of other servers too, in whatever form those have sent.
fn action_context(given: &Value) -> Value {
    let diagnostic = |it: &Value| {
        let code = it["code"].as_str();
        json!({ "range": range(&it["range"]), "code": code, "message": "" })
    };
    let diagnostics = items(&given["diagnostics"]).map(diagnostic).filter(is::<lsp::Diagnostic>);
    let only = Vec::from_iter(items(&given["only"]).filter(|kind| kind.is_string()));
    json!({
        "diagnostics": Value::from_iter(diagnostics),
        "only": given["only"].is_array().then_some(only),
        "triggerKind": lsp::CodeActionTriggerKind::deserialize(&given["triggerKind"]).ok(),
    })
}

/// Editors write the end of a line or a text as their largest number, which may be a float.
fn position(given: &Value) -> Value {
    let number = |name| given[name].as_f64().map(|number| number as u32);
    json!({ "line": number("line"), "character": number("character") })
}

fn range(given: &Value) -> Value {
    json!({ "start": position(&given["start"]), "end": position(&given["end"]) })
}

/// `least`, which is a valid `T`, with each field of `given` that leaves it so.
fn fitting<T: DeserializeOwned>(given: &Value, least: Value) -> Value {
    let mut all = least.clone();
    for (name, value) in given.as_object().into_iter().flat_map(Map::iter) {
        let mut trial = least.clone();
        trial[name] = value.clone();
        if is::<T>(&trial) {
            all[name] = trial[name].take();
        }
    }
    all
}

fn is<T: DeserializeOwned>(value: &Value) -> bool {
    T::deserialize(value).is_ok()
}

fn text(given: &Value) -> &str {
    given.as_str().unwrap_or_default()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The `uri` of each item that has a valid one.
pub(super) fn uris(list: &Value) -> impl Iterator<Item = Url> {
    items(list).filter_map(|item| Url::deserialize(&item["uri"]).ok())
}
