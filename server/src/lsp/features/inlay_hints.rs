//! `textDocument/inlayHint`

use tfsense_analysis::ide::{self, HintKind};
use tfsense_syntax::TextRange;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{InlayHint, Range};

use crate::lsp::snapshot::Snapshot;

pub(in crate::lsp) fn inlay_hints(
    snapshot: &Snapshot,
    range: Range,
) -> Result<Option<Vec<InlayHint>>> {
    let hints = ide::inlay_hints(snapshot.module(), snapshot.file(), snapshot.text_range(range));
    let wanted = hints.into_iter().filter(|hint| match hint.kind {
        HintKind::Value => snapshot.settings().inlay_values,
        HintKind::Schedule => snapshot.settings().inlay_schedules,
    });
    let convert = |hint: ide::InlayHint| InlayHint {
        position: snapshot.range(TextRange::empty(hint.offset)).start,
        label: hint.text.into(),
        kind: None,
        text_edits: None,
        tooltip: None,
        padding_left: Some(true),
        padding_right: None,
        data: None,
    };
    Ok(Some(wanted.map(convert).collect()))
}
