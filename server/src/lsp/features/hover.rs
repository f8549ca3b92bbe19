//! `textDocument/hover`

use tfsense_analysis::ide;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Hover, HoverContents, Position};

use crate::lsp::markup::markup;
use crate::lsp::snapshot::Snapshot;

pub(in crate::lsp) fn hover(snapshot: &Snapshot, position: Position) -> Result<Option<Hover>> {
    let runs = || snapshot.view.run_inputs(&snapshot.analysis);
    let offset = snapshot.offset(position);
    let found = match snapshot.analysis.as_template() {
        Some(template) => ide::hover_in_template(&template, offset, &runs),
        None => ide::hover(snapshot.module(), snapshot.file(), offset, &runs),
    };
    Ok(found.map(|found| Hover {
        contents: HoverContents::Markup(markup(
            found.markdown,
            snapshot.editor.capabilities.markdown_in_hovers,
        )),
        range: Some(snapshot.range(found.range)),
    }))
}
