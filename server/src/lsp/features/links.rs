//! `textDocument/documentLink`

use tfsense_analysis::ide::{self, LinkTarget};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{DocumentLink, DocumentLinkOptions, Url};

use crate::lsp::snapshot::Snapshot;
use crate::lsp::uri;

pub(super) fn capability() -> DocumentLinkOptions {
    DocumentLinkOptions { resolve_provider: None, work_done_progress_options: Default::default() }
}

pub(in crate::lsp) fn links(snapshot: &Snapshot) -> Result<Option<Vec<DocumentLink>>> {
    let (module, file) = (snapshot.module(), snapshot.file());
    let mut links = ide::links(module, file);
    // One click follows a link and goes to the definition. The hover has the link as well.
    if snapshot.editor.is_vs_code {
        links.retain(|link| ide::definition(module, file, link.range.start()).is_none());
    }
    let links = links.into_iter().filter_map(|link| {
        let target = match &link.target {
            LinkTarget::Web(url) => uri::strict(Url::parse(url).ok()?),
            LinkTarget::File(path) => snapshot.uri(path)?,
        };
        let range = snapshot.range(link.range);
        Some(DocumentLink { range, target: Some(target), tooltip: None, data: None })
    });
    Ok(Some(links.collect()))
}
