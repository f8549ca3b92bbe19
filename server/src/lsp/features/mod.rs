//! Requests, one to a file.

mod code_actions;
mod code_lenses;
mod completion;
mod definition;
mod edits;
mod errors;
mod file_moves;
mod folding;
mod formatting;
mod hover;
mod inlay_hints;
mod links;
mod refactorings;
mod references;
mod rename;
mod selection;
mod semantic_tokens;
mod signature;
mod status;
mod symbols;

use tower_lsp::lsp_types::{OneOf, ServerCapabilities};

pub(super) use self::code_actions::code_actions;
pub(super) use self::code_lenses::{code_lenses, document_of_lens, resolve_code_lens};
pub(super) use self::completion::{completion, resolve_completion};
pub(super) use self::definition::definition;
pub(super) use self::file_moves::{file_operations, will_rename_files};
pub(super) use self::folding::folding_ranges;
pub(super) use self::formatting::{Extent, format};
pub(super) use self::hover::hover;
pub(super) use self::inlay_hints::inlay_hints;
pub(super) use self::links::links;
pub(super) use self::refactorings::{Resolution, resolve_refactoring};
pub(super) use self::references::{highlights, references};
pub(super) use self::rename::{prepare_rename, rename};
pub(super) use self::selection::selection_ranges;
pub(super) use self::semantic_tokens::semantic_tokens;
pub(super) use self::signature::signature;
pub(super) use self::status::{Status, status};
pub(super) use self::symbols::{document_symbols, workspace_symbols};
use super::editor::Editor;

/// The capabilities of the requests in this module.
pub(super) fn capabilities(editor: &Editor) -> ServerCapabilities {
    ServerCapabilities {
        completion_provider: Some(completion::options()),
        signature_help_provider: Some(signature::options()),
        hover_provider: Some(true.into()),
        declaration_provider: Some(tower_lsp::lsp_types::DeclarationCapability::Simple(true)),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        document_highlight_provider: Some(OneOf::Left(true)),
        rename_provider: Some(rename::capability(editor)),
        code_action_provider: code_actions::capability(editor),
        code_lens_provider: Some(code_lenses::capability()),
        document_formatting_provider: Some(OneOf::Left(true)),
        document_range_formatting_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        workspace_symbol_provider: Some(OneOf::Left(true)),
        folding_range_provider: Some(true.into()),
        selection_range_provider: Some(true.into()),
        document_link_provider: Some(links::capability()),
        semantic_tokens_provider: Some(semantic_tokens::capability(editor)),
        inlay_hint_provider: Some(OneOf::Left(true)),
        ..ServerCapabilities::default()
    }
}
