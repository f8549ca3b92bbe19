//! Any bytes from an editor are read to their end, and what is decoded can be handled and sent.
#![no_main]

// The server is a program and no library, so its decoder is compiled in here.
#[expect(dead_code, reason = "only the server asks what an editor supports")]
#[path = "../../../server/src/lsp/capabilities.rs"]
mod capabilities;
#[path = "../../../server/src/lsp/framing.rs"]
mod framing;
#[path = "../../../server/src/lsp/message.rs"]
mod message;
#[path = "../../../server/src/lsp/params.rs"]
mod params;

use std::hint::black_box;

use serde::de::DeserializeOwned;
use serde_json::Value;
use tower_lsp::lsp_types as lsp;

use self::message::Incoming;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_all(bytes);
    // As one body too, since most changes to it would break a frame's length.
    let header = format!("Content-Length: {}\r\n\r\n", bytes.len());
    let twice = [header.as_bytes(), bytes].concat().repeat(2);
    assert_eq!(read_all(&twice), 2, "a body has cost the frame after it");
});

/// Gives the number of frames.
fn read_all(mut input: &[u8]) -> usize {
    let frames = std::iter::from_fn(|| framing::read(&mut input).expect("memory can be read"));
    let check = |frame| match message::decode(frame) {
        Incoming::Call(call) => check_params(call.method(), call.params().unwrap_or(&Value::Null)),
        Incoming::Reply(reply) => _ = black_box(reply),
        Incoming::Invalid(refusal) => {
            let mut sent = Vec::new();
            framing::write(&mut sent, &refusal).expect("memory can be written");
            let read = framing::read(&mut &sent[..]).expect("memory can be read");
            assert!(matches!(message::decode(read.expect("it is whole")), Incoming::Reply(_)));
        }
    };
    frames.map(check).count()
}

/// A message that has what it is about must never be refused.
fn check_params(method: &str, params: &Value) {
    let has_document = is::<lsp::TextDocumentIdentifier>(&params["textDocument"]);
    let has_position = has_document && is::<lsp::Position>(&params["position"]);
    let has_range = has_document && is::<lsp::Range>(&params["range"]);
    let is_taken = match method {
        "initialize" => {
            let declared = &params["initializationOptions"]["capabilities"];
            black_box(capabilities::Capabilities::new(declared));
            is::<lsp::InitializeParams>(params)
        }
        "completionItem/resolve" => is::<lsp::CompletionItem>(params),
        "codeAction/resolve" => is::<lsp::CodeAction>(params),
        "workspace/symbol" => is::<lsp::WorkspaceSymbolParams>(params),
        "workspace/willRenameFiles" => is::<lsp::RenameFilesParams>(params),
        "workspace/didChangeConfiguration" => is::<lsp::DidChangeConfigurationParams>(params),
        "workspace/didChangeWatchedFiles" => is::<lsp::DidChangeWatchedFilesParams>(params),
        "workspace/didChangeWorkspaceFolders" => is::<lsp::DidChangeWorkspaceFoldersParams>(params),
        "textDocument/didOpen" if has_document && params["textDocument"]["text"].is_string() => {
            is::<lsp::DidOpenTextDocumentParams>(params)
        }
        "textDocument/formatting" if has_document => is::<lsp::DocumentFormattingParams>(params),
        "textDocument/completion" if has_position => is::<lsp::CompletionParams>(params),
        "textDocument/signatureHelp" if has_position => is::<lsp::SignatureHelpParams>(params),
        "textDocument/references" if has_position => is::<lsp::ReferenceParams>(params),
        "textDocument/codeAction" if has_range => is::<lsp::CodeActionParams>(params),
        _ => true,
    };
    assert!(is_taken, "{method} would be refused: {params}");
}

fn is<T: DeserializeOwned>(value: &Value) -> bool {
    T::deserialize(value).is_ok()
}
