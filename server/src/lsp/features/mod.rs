//! Requests, one to a file.

mod completion;
mod definition;
mod hover;
mod references;
mod rename;
mod signature;

use tower_lsp::jsonrpc::{Error, ErrorCode};
use tower_lsp::lsp_types::{OneOf, ServerCapabilities};

pub(super) use self::definition::definition;
pub(super) use self::hover::hover;
pub(super) use self::references::{highlights, references};
pub(super) use self::rename::{prepare_rename, rename};
use super::editor::Editor;

/// The capabilities of the requests in this module.
pub(super) fn capabilities(editor: &Editor) -> ServerCapabilities {
    ServerCapabilities {
        completion_provider: Some(completion::options()),
        signature_help_provider: Some(signature::options()),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        document_highlight_provider: Some(OneOf::Left(true)),
        rename_provider: Some(rename::capability(editor)),
        ..ServerCapabilities::default()
    }
}

/// A sound request that cannot be met. Editors show the message.
fn request_failed(message: String) -> Error {
    Error { code: ErrorCode::ServerError(-32803), message: message.into(), data: None }
}
