//! `textDocument/inlayHint`

use tfsense_analysis::ide::{self, HintKind};
use tfsense_syntax::TextRange;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{InlayHint, Range};

use crate::lsp::markup::markup;
use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;

pub(in crate::lsp) fn inlay_hints(
    snapshot: &Snapshot,
    session: &Session,
    range: Range,
) -> Result<Option<Vec<InlayHint>>> {
    let shows_values = snapshot.settings().inlay_values;
    let runs =
        || if shows_values { snapshot.view.run_inputs(&snapshot.analysis) } else { Vec::new() };
    let hints =
        ide::inlay_hints(snapshot.module(), snapshot.file(), snapshot.text_range(range), &runs);
    if shows_values || snapshot.settings().inlay_schedules {
        session.note_hints_shown(&snapshot.view, &snapshot.analysis);
    }
    // The protocol has no list of formats for tooltips, so that of hovers stands in.
    let takes_markdown = snapshot.editor.capabilities.markdown_in_hovers;
    let wanted = hints.into_iter().filter(|hint| match hint.kind {
        HintKind::Value => shows_values,
        HintKind::Schedule => snapshot.settings().inlay_schedules,
    });
    let convert = |hint: ide::InlayHint| InlayHint {
        position: snapshot.range(TextRange::empty(hint.offset)).start,
        label: hint.text.into(),
        kind: None,
        text_edits: None,
        tooltip: hint.tooltip.map(|text| markup(text, takes_markdown).into()),
        padding_left: Some(true),
        padding_right: None,
        data: None,
    };
    Ok(Some(wanted.map(convert).collect()))
}
