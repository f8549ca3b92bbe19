//! Refactorings as code actions, and `codeAction/resolve`

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use serde::{Deserialize, Serialize};
use tfsense_analysis::ide::{self, NewFile, Refactoring, RefactoringKind, Surroundings};
use tfsense_workspace::WorkspaceSearch;
use tower_lsp::lsp_types::{
    self as lsp, CodeAction, CodeActionKind, DocumentChangeOperation, DocumentChanges, MessageType,
    OneOf, Position, Range, Url, WorkspaceEdit,
};

use super::edits::workspace_edit;
use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;

const CHANGED: &str = "The file has just changed. Try again.";

/// What an action carries until it is resolved. Its title says which refactoring it is.
#[derive(Serialize, Deserialize)]
pub(in crate::lsp) struct Resolution {
    pub(in crate::lsp) uri: Url,
    range: Range,
    /// Of the text that the range is in.
    fingerprint: String,
}

impl Resolution {
    pub(in crate::lsp) fn of(action: &CodeAction) -> Option<Self> {
        serde_json::from_value(action.data.clone()?).ok()
    }
}

/// As a string, since editors round large numbers.
fn fingerprint(snapshot: &Snapshot) -> String {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(&snapshot.file().text).to_string()
}

pub(super) fn kinds() -> impl Iterator<Item = CodeActionKind> {
    use RefactoringKind::{Extract, Inline, Move, Rewrite};
    [Extract, Inline, Move, Rewrite].into_iter().map(protocol_kind)
}

fn protocol_kind(kind: RefactoringKind) -> CodeActionKind {
    match kind {
        RefactoringKind::Extract => CodeActionKind::REFACTOR_EXTRACT,
        RefactoringKind::Inline => CodeActionKind::REFACTOR_INLINE,
        RefactoringKind::Move => CodeActionKind::new("refactor.move"),
        RefactoringKind::Rewrite => CodeActionKind::REFACTOR_REWRITE,
    }
}

/// Editors ask by themselves at every move of the cursor, to show a light bulb. Then nothing is
/// offered that fits almost anywhere, and no edits are worked out.
pub(super) fn actions(
    snapshot: &Snapshot,
    range: Range,
    is_automatic: bool,
    is_wanted: impl Fn(&CodeActionKind) -> bool,
) -> Vec<CodeAction> {
    let capabilities = &snapshot.editor.capabilities;
    let resolves = capabilities.resolves_actions;
    let Some(uri) = snapshot.uri(&snapshot.file().path).filter(|_| resolves || !is_automatic)
    else {
        return Vec::new();
    };
    let offers = offers(snapshot, range, |kind| {
        let is_common = matches!(kind, RefactoringKind::Extract | RefactoringKind::Move);
        is_wanted(&protocol_kind(kind)) && !(is_automatic && is_common && range.start == range.end)
    });
    if offers.is_empty() {
        return Vec::new();
    }
    let data = serde_json::to_value(Resolution { uri, range, fingerprint: fingerprint(snapshot) });
    let (data, search) = (data.ok(), snapshot.search());
    let action = |offer: Refactoring| {
        let (title, kind) = (offer.title.clone(), Some(protocol_kind(offer.kind)));
        let action = CodeAction { title, kind, ..CodeAction::default() };
        let outcome = match refusal(snapshot, &offer) {
            Some(reason) => Err(reason),
            None if resolves => return Some(CodeAction { data: data.clone(), ..action }),
            None => edit(snapshot, offer, &search),
        };
        match outcome {
            Ok(edit) => Some(CodeAction { edit: Some(edit), ..action }),
            Err(reason) if capabilities.disabled_actions => {
                Some(CodeAction { disabled: Some(lsp::CodeActionDisabled { reason }), ..action })
            }
            Err(_) => None,
        }
    };
    offers.into_iter().filter_map(action).collect()
}

/// A refusal comes as a message, because Helix shows no error of this request.
pub(in crate::lsp) fn resolve_refactoring(
    snapshot: &Snapshot,
    action: CodeAction,
    resolution: &Resolution,
    session: &Session,
) -> CodeAction {
    let offers = offers(snapshot, resolution.range, |_| true);
    let offer = offers.into_iter().find(|it| it.title == action.title);
    let offer = offer.filter(|_| resolution.fingerprint == fingerprint(snapshot));
    match offer.ok_or(CHANGED.to_owned()).and_then(|it| edit(snapshot, it, &snapshot.search())) {
        Ok(edit) => CodeAction { edit: Some(edit), ..action },
        Err(reason) => {
            // VS Code makes a link of `[text](target)` in a message.
            let message = format!("Nothing was changed. {}", reason.replace("](", "] ("));
            session.tell(MessageType::WARNING, message);
            let shows_reason = snapshot.editor.capabilities.disabled_actions;
            CodeAction {
                disabled: shows_reason.then_some(lsp::CodeActionDisabled { reason }),
                ..action
            }
        }
    }
}

fn offers(
    snapshot: &Snapshot,
    range: Range,
    is_wanted: impl Fn(RefactoringKind) -> bool,
) -> Vec<Refactoring<'_>> {
    ide::refactorings(snapshot.module(), snapshot.file(), snapshot.text_range(range), is_wanted)
}

fn refusal(snapshot: &Snapshot, offer: &Refactoring) -> Option<String> {
    let lacks_support = offer.creates_files && !snapshot.editor.capabilities.creates_files;
    let reason = lacks_support.then_some("The editor does not let tfsense create files.");
    reason.or(offer.refusal()).map(str::to_owned)
}

fn edit(
    snapshot: &Snapshot,
    offer: Refactoring,
    search: &WorkspaceSearch,
) -> Result<WorkspaceEdit, String> {
    let runs = || snapshot.view.run_inputs(&snapshot.analysis);
    let exists = |path: &Path| snapshot.view.exists(path);
    let refactored = offer.carry_out(&Surroundings { search, runs: &runs, exists: &exists })?;
    let edits = refactored.changes.iter().flat_map(|change| {
        change.edits.iter().map(|edit| (&*change.file, edit.range, edit.text.as_str()))
    });
    let mut edit = workspace_edit(snapshot, edits).map_err(|error| error.message.into_owned())?;
    if !refactored.new_files.is_empty()
        && let Some(DocumentChanges::Edits(documents)) = edit.document_changes.take()
    {
        // The existing files come first, so that an outdated version stops the whole edit.
        let mut operations: Vec<_> =
            documents.into_iter().map(DocumentChangeOperation::Edit).collect();
        for file in refactored.new_files {
            operations.extend(creation(snapshot, file).ok_or("The new file has no URI.")?);
        }
        edit.document_changes = Some(DocumentChanges::Operations(operations));
    }
    Ok(edit)
}

fn creation(snapshot: &Snapshot, file: NewFile) -> Option<[DocumentChangeOperation; 2]> {
    let uri = snapshot.uri(&file.path)?;
    let create = lsp::CreateFile { uri: uri.clone(), options: None, annotation_id: None };
    // Neovim's empty buffer has one line, which would be left at the end.
    let end = Position::new(snapshot.editor.is_neovim.into(), 0);
    let fill = lsp::TextDocumentEdit {
        text_document: lsp::OptionalVersionedTextDocumentIdentifier { uri, version: None },
        edits: vec![OneOf::Left(lsp::TextEdit::new(Range { end, ..Range::default() }, file.text))],
    };
    Some([
        DocumentChangeOperation::Op(lsp::ResourceOp::Create(create)),
        DocumentChangeOperation::Edit(fill),
    ])
}
