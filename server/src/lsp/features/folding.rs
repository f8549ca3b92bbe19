//! `textDocument/foldingRange`

use tfsense_analysis::ide::{self, FoldKind};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{FoldingRange, FoldingRangeKind};

use crate::lsp::snapshot::Snapshot;

pub(in crate::lsp) fn folding_ranges(snapshot: &Snapshot) -> Result<Option<Vec<FoldingRange>>> {
    let folds = ide::folds(snapshot.file()).into_iter().map(|fold| {
        let range = snapshot.range(fold.range);
        let kind = match fold.kind {
            FoldKind::Code => None,
            FoldKind::Comment => Some(FoldingRangeKind::Comment),
            FoldKind::Region => Some(FoldingRangeKind::Region),
        };
        FoldingRange {
            start_line: range.start.line,
            end_line: range.end.line,
            kind: kind.filter(|kind| snapshot.editor.capabilities.fold_kinds.allows(kind)),
            ..<_>::default()
        }
    });
    let mut folds: Vec<FoldingRange> = folds.collect();
    // A line has one fold: of those in `merge({`, the one that reaches furthest.
    folds.sort_by_key(|fold| (fold.start_line, std::cmp::Reverse(fold.end_line)));
    folds.dedup_by_key(|fold| fold.start_line);
    Ok(Some(folds))
}
