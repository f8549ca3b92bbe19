//! Requests, one to a file.

use tower_lsp::lsp_types::ServerCapabilities;

use super::editor::Editor;

/// The capabilities of the requests in this module.
pub(super) fn capabilities(_editor: &Editor) -> ServerCapabilities {
    ServerCapabilities::default()
}
