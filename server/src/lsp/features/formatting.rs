//! `textDocument/formatting` and `textDocument/rangeFormatting`

use tfsense_analysis::ide;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{MessageType, Range, TextEdit};

use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;

/// Editors format on every save, so a syntax error is no failed request, and is told of only once.
pub(in crate::lsp) fn format(
    snapshot: &Snapshot,
    range: Option<Range>,
    session: &Session,
) -> Result<Option<Vec<TextEdit>>> {
    let file = snapshot.file();
    let edits = match range {
        Some(range) => ide::format_range(file, snapshot.text_range(range)),
        None => ide::format(file),
    };
    match edits {
        Ok(edits) => {
            session.unformattable.lock().remove(&file.path);
            let convert =
                |edit: ide::TextEdit| TextEdit::new(snapshot.range(edit.range), edit.text);
            Ok(Some(edits.into_iter().map(convert).collect()))
        }
        Err(error) => {
            if session.unformattable.lock().insert(file.path.clone()) {
                // VS Code makes a link of `[text](target)` in a message.
                let name = file.name().replace("](", "] (");
                let line = snapshot.range(error.range).start.line + 1;
                let message =
                    format!("`{name}` is not formatted while line {line} has a syntax error.");
                session.tell(MessageType::INFO, message);
            }
            Ok(None)
        }
    }
}
