//! `textDocument/selectionRange`

use tfsense_analysis::ide;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, SelectionRange};

use crate::lsp::snapshot::Snapshot;

/// The answer nests a level for each range, and editors' JSON readers refuse deep nesting.
const MAX_RANGES: usize = 64;

pub(in crate::lsp) fn selection_ranges(
    snapshot: &Snapshot,
    positions: &[Position],
) -> Result<Option<Vec<SelectionRange>>> {
    let chain = |position: &Position| {
        let ranges = ide::selection_ranges(snapshot.file(), snapshot.offset(*position));
        ranges.into_iter().take(MAX_RANGES).rfold(None, |parent, range| {
            Some(SelectionRange { range: snapshot.range(range), parent: parent.map(Box::new) })
        })
    };
    Ok(positions.iter().map(chain).collect())
}
