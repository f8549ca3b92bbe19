//! `textDocument/prepareRename` and `textDocument/rename`

use std::collections::BTreeMap;
use std::path::Path;

use tfsense_analysis::ide::{self, Renaming};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{
    self as lsp, OneOf, Position, PrepareRenameResponse, TextEdit, Url, WorkspaceEdit,
};

use super::references::WorkspaceSearch;
use super::request_failed;
use crate::lsp::editor::Editor;
use crate::lsp::snapshot::Snapshot;

/// The protocol allows options only for an editor that can prepare.
pub(super) fn capability(editor: &Editor) -> OneOf<bool, lsp::RenameOptions> {
    let offered = editor.capabilities.text_document.as_ref();
    match offered.and_then(|it| it.rename.as_ref()?.prepare_support) {
        Some(true) => OneOf::Right(lsp::RenameOptions {
            prepare_provider: Some(true),
            work_done_progress_options: Default::default(),
        }),
        _ => OneOf::Left(true),
    }
}

pub(in crate::lsp) fn prepare_rename(
    snapshot: &Snapshot,
    position: Position,
) -> Result<Option<PrepareRenameResponse>> {
    let name = ide::prepare_rename(snapshot.module(), snapshot.file(), snapshot.offset(position));
    Ok(Some(PrepareRenameResponse::Range(snapshot.range(name.map_err(request_failed)?))))
}

pub(in crate::lsp) fn rename(
    snapshot: &Snapshot,
    position: Position,
    new_name: &str,
) -> Result<Option<WorkspaceEdit>> {
    let renaming = Renaming { new_name, add_moved_block: snapshot.settings().add_moved_block };
    let search = WorkspaceSearch::new(snapshot);
    let edits = ide::rename(
        snapshot.module(),
        snapshot.file(),
        snapshot.offset(position),
        renaming,
        &search,
    );
    snapshot.check_cancelled()?;
    let edits = edits.map_err(request_failed)?;

    let mut files: BTreeMap<&Path, (Url, Vec<TextEdit>)> = BTreeMap::new();
    for edit in &edits {
        let path = &*edit.location.file.path;
        // A file that is not open is read again if it has changed, and then the ranges are stale.
        let is_unchanged =
            snapshot.view.source(path).is_ok_and(|now| now.file.text == edit.location.file.text);
        let location = snapshot.location(path, edit.location.range).filter(|_| is_unchanged);
        let location = location.ok_or_else(|| {
            request_failed(format!("`{}` changed during the rename. Try again.", path.display()))
        })?;
        let (_, in_file) = files.entry(path).or_insert((location.uri, Vec::new()));
        in_file.push(TextEdit::new(location.range, edit.text.clone()));
    }
    let offered = snapshot.editor.capabilities.workspace.as_ref();
    if offered.and_then(|it| it.workspace_edit.as_ref()?.document_changes) != Some(true) {
        return Ok(Some(WorkspaceEdit::new(files.into_values().collect())));
    }
    let documents = files.into_iter().map(|(path, (uri, edits))| lsp::TextDocumentEdit {
        text_document: lsp::OptionalVersionedTextDocumentIdentifier {
            uri,
            version: snapshot.version(path),
        },
        edits: edits.into_iter().map(OneOf::Left).collect(),
    });
    let document_changes = Some(lsp::DocumentChanges::Edits(documents.collect()));
    Ok(Some(WorkspaceEdit { document_changes, ..WorkspaceEdit::default() }))
}
