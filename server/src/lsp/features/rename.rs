//! `textDocument/prepareRename` and `textDocument/rename`

use tfsense_analysis::ide::{self, Renaming};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{self as lsp, OneOf, Position, PrepareRenameResponse, WorkspaceEdit};

use super::edits::workspace_edit;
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
    let edits = edits.iter().map(|it| (&*it.location.file, it.location.range, it.text.as_str()));
    workspace_edit(snapshot, edits).map(Some)
}
