//! `textDocument/prepareRename` and `textDocument/rename`

use std::collections::BTreeSet;

use tfsense_analysis::ide::{self, Renaming};
use tfsense_analysis::{File, Language};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{
    self as lsp, MessageType, OneOf, Position, PrepareRenameResponse, WorkspaceEdit,
};

use super::edits::workspace_edit;
use super::errors::request_failed;
use crate::lsp::editor::Editor;
use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;

/// The protocol allows options only for an editor that can prepare.
pub(super) fn capability(editor: &Editor) -> OneOf<bool, lsp::RenameOptions> {
    if !editor.capabilities.prepares_rename {
        return OneOf::Left(true);
    }
    OneOf::Right(lsp::RenameOptions {
        prepare_provider: Some(true),
        work_done_progress_options: Default::default(),
    })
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
    session: &Session,
) -> Result<Option<WorkspaceEdit>> {
    let renaming = Renaming { new_name, add_moved_block: snapshot.settings().add_moved_block };
    let search = snapshot.search();
    let edits = ide::rename(
        snapshot.module(),
        snapshot.file(),
        snapshot.offset(position),
        renaming,
        &search,
    );
    let edits = edits.map_err(request_failed)?;
    guard_unsaved_json(snapshot, edits.iter().map(|it| &*it.location.file), session)?;
    warn_of_unseen_templates(snapshot, edits.iter().map(|it| &*it.location.file), session);
    let edits = edits.iter().map(|it| (&*it.location.file, it.location.range, it.text.as_str()));
    workspace_edit(snapshot, edits).map(Some)
}

/// Editors attach us to a template by its name, so one named like a script may have unsaved changes
/// that we have not been sent.
fn warn_of_unseen_templates<'a>(
    snapshot: &Snapshot,
    mut files: impl Iterator<Item = &'a File>,
    session: &Session,
) {
    let is_unseen = |file: &&File| {
        file.language == Language::Template
            && Language::of(&file.path).is_none()
            && snapshot.version(&file.path).is_none()
    };
    if let Some(file) = files.find(is_unseen) {
        let name = file.name().replace("](", "] (");
        let warning = format!(
            "The rename edits `{name}` as saved on disk. If you had unsaved changes there, undo \
             it, save the file and rename again."
        );
        session.tell(MessageType::WARNING, warning);
    }
}

/// An editor that is not attached to JSON files applies positions from the disk to its own buffer,
/// which garbles a file with unsaved changes.
///
/// Our set-ups declare that they are attached, so in their editors the danger is real, and the user
/// has to confirm by renaming again. Other editors may well be attached, and only get a warning.
fn guard_unsaved_json<'a>(
    snapshot: &Snapshot,
    files: impl Iterator<Item = &'a File>,
    session: &Session,
) -> Result<()> {
    let at_risk: Vec<_> = files.filter(|file| snapshot.may_miss_changes_in(file)).collect();
    let paths: BTreeSet<_> = at_risk.iter().map(|file| file.path.clone()).collect();
    let mut told_to_save = session.told_to_save.lock();
    if paths.is_subset(&std::mem::take(&mut told_to_save)) {
        return Ok(());
    }
    // VS Code makes a link of `[text](target)` in a message.
    let quote = |file: &&File| format!("`{}`", file.name().replace("](", "] ("));
    let names = Vec::from_iter(at_risk.iter().map(quote).collect::<BTreeSet<_>>()).join(", ");
    let editor = &snapshot.editor;
    if editor.is_helix || editor.is_neovim || editor.is_vs_code {
        *told_to_save = paths;
        return Err(request_failed(format!(
            "Save any changes to {names}, then rename again. To skip this step, update the \
             editor's set-up, which does not attach tfsense to JSON files."
        )));
    }
    let warning = format!(
        "The rename edits {names} as saved on disk. If you had unsaved changes there, undo it, \
         and attach tfsense to `.tf.json`, `.tofu.json` and `.tfvars.json` files."
    );
    session.tell(MessageType::WARNING, warning);
    Ok(())
}
