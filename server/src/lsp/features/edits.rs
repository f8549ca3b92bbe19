//! Edits in the protocol's terms.

use std::collections::BTreeMap;
use std::path::Path;

use tfsense_analysis::File;
use tfsense_syntax::TextRange;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{self as lsp, OneOf, TextEdit, Url, WorkspaceEdit};

use super::errors::request_failed;
use crate::lsp::snapshot::Snapshot;

/// Takes each edit as its file, its range and the new text. Fails if one of the files has changed
/// since the request, in the editor or on disk, as not every editor checks versions.
pub(super) fn workspace_edit<'a>(
    snapshot: &Snapshot,
    edits: impl IntoIterator<Item = (&'a File, TextRange, &'a str)>,
) -> Result<WorkspaceEdit> {
    let mut files: BTreeMap<&Path, (Url, Vec<TextEdit>)> = BTreeMap::new();
    let current = snapshot.workspace.view();
    for (file, range, text) in edits {
        let path = &*file.path;
        let is_same = |now: &File| std::ptr::eq(now, file) || now.text == file.text;
        let is_unchanged = files.contains_key(path)
            || [&snapshot.view, &current]
                .iter()
                .all(|view| view.source(path).is_ok_and(|now| is_same(&now.file)));
        let location = snapshot.location(path, range).filter(|_| is_unchanged);
        let location = location.ok_or_else(|| {
            request_failed(format!("`{}` has just changed. Try again.", path.display()))
        })?;
        let (_, in_file) = files.entry(path).or_insert((location.uri, Vec::new()));
        in_file.push(TextEdit::new(location.range, text.to_owned()));
    }
    if !snapshot.editor.capabilities.versioned_edits {
        return Ok(WorkspaceEdit::new(files.into_values().collect()));
    }
    // Neovim checks the version of the first document alone.
    let mut files: Vec<_> = files.into_iter().collect();
    files.sort_by_key(|(path, _)| **path != *snapshot.file().path);
    let documents = files.into_iter().map(|(path, (uri, edits))| lsp::TextDocumentEdit {
        text_document: lsp::OptionalVersionedTextDocumentIdentifier {
            uri,
            version: snapshot.version(path),
        },
        edits: edits.into_iter().map(OneOf::Left).collect(),
    });
    let document_changes = Some(lsp::DocumentChanges::Edits(documents.collect()));
    Ok(WorkspaceEdit { document_changes, ..WorkspaceEdit::default() })
}
