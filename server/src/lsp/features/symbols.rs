//! `textDocument/documentSymbol` and `workspace/symbol`

#![expect(deprecated, reason = "the protocol's structs have a deprecated field to fill in")]

use tfsense_analysis::ide::{self, Symbol, SymbolKind};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{
    self as lsp, DocumentSymbol, DocumentSymbolResponse, Location, SymbolInformation, Url,
};

use crate::lsp::convert;
use crate::lsp::snapshot::{Context, Snapshot};
use crate::paths;

/// Editors ask again as the query grows.
const MAX_RESULTS: usize = 256;

pub(in crate::lsp) fn document_symbols(
    snapshot: &Snapshot,
) -> Result<Option<DocumentSymbolResponse>> {
    let symbols = ide::document_symbols(snapshot.module(), snapshot.file());
    if snapshot.editor.capabilities.nested_symbols {
        return Ok(Some(nested(snapshot, symbols).into()));
    }
    Ok(snapshot.uri(&snapshot.file().path).map(|uri| {
        let mut flat = Vec::new();
        flatten(snapshot, &uri, &symbols, None, &mut flat);
        flat.into()
    }))
}

/// Reads the workspace only when asked, and keeps no more than the best matches so far.
pub(in crate::lsp) fn workspace_symbols(
    context: &Context,
    query: &str,
) -> Result<Option<Vec<SymbolInformation>>> {
    let roots = context.editor.folders();
    let known = &context.editor.capabilities.workspace_symbol_kinds;
    let mut best = Vec::new();
    for folder in context.view.module_folders(&roots) {
        tfsense_analysis::stop_if_cancelled();
        let root = roots.iter().find(|root| folder.starts_with(root));
        let container = root.map(|root| paths::shown_from(&folder, root));
        let container = container.or_else(|| Some(folder.display().to_string()));
        let container = container.filter(|it| !it.is_empty());
        for source in context.view.uncached_configuration(&folder) {
            let Some(uri) = context.uri(&source.file.path) else { continue };
            for symbol in ide::declared_symbols(&source.file) {
                let Some(rank) = ide::symbol_rank(&symbol.name, query) else { continue };
                let range = convert::range(source.lines(), symbol.range, context.editor.encoding);
                let location = Location::new(uri.clone(), range);
                best.push((rank, information(&symbol, known, location, container.as_deref())));
            }
        }
        best.sort_by_key(|(rank, _)| *rank);
        best.truncate(MAX_RESULTS);
        if best.get(MAX_RESULTS - 1).is_some_and(|(worst, _)| *worst == 0) {
            break;
        }
    }
    Ok(Some(best.into_iter().map(|(_, symbol)| symbol).collect()))
}

fn nested(snapshot: &Snapshot, symbols: Vec<Symbol>) -> Vec<DocumentSymbol> {
    let convert = |symbol: Symbol| DocumentSymbol {
        name: symbol.name,
        detail: None,
        kind: kind(symbol.kind, &snapshot.editor.capabilities.document_symbol_kinds),
        tags: None,
        deprecated: None,
        range: snapshot.range(symbol.range),
        selection_range: snapshot.range(symbol.name_range),
        children: Some(nested(snapshot, symbol.children)).filter(|it| !it.is_empty()),
    };
    symbols.into_iter().map(convert).collect()
}

fn flatten(
    snapshot: &Snapshot,
    uri: &Url,
    symbols: &[Symbol],
    container: Option<&str>,
    flat: &mut Vec<SymbolInformation>,
) {
    let known = &snapshot.editor.capabilities.document_symbol_kinds;
    for symbol in symbols {
        let location = Location::new(uri.clone(), snapshot.range(symbol.range));
        flat.push(information(symbol, known, location, container));
        flatten(snapshot, uri, &symbol.children, Some(&symbol.name), flat);
    }
}

fn information(
    symbol: &Symbol,
    known: &[lsp::SymbolKind],
    location: Location,
    container: Option<&str>,
) -> SymbolInformation {
    SymbolInformation {
        name: symbol.name.clone(),
        kind: kind(symbol.kind, known),
        tags: None,
        deprecated: None,
        location,
        container_name: container.map(str::to_owned),
    }
}

/// An editor that lists no kinds knows those of the first version, and any other copes with all.
fn kind(kind: SymbolKind, known: &[lsp::SymbolKind]) -> lsp::SymbolKind {
    let newer = |kind, older| if known.contains(&kind) { kind } else { older };
    match kind {
        SymbolKind::Resource => lsp::SymbolKind::CLASS,
        SymbolKind::DataSource => lsp::SymbolKind::INTERFACE,
        SymbolKind::Variable => lsp::SymbolKind::VARIABLE,
        SymbolKind::Local => lsp::SymbolKind::CONSTANT,
        SymbolKind::Output => lsp::SymbolKind::FIELD,
        SymbolKind::Module => lsp::SymbolKind::MODULE,
        SymbolKind::Provider => lsp::SymbolKind::PACKAGE,
        SymbolKind::Block => newer(lsp::SymbolKind::STRUCT, lsp::SymbolKind::NAMESPACE),
        SymbolKind::Attribute => lsp::SymbolKind::PROPERTY,
        SymbolKind::Key => newer(lsp::SymbolKind::KEY, lsp::SymbolKind::PROPERTY),
    }
}
