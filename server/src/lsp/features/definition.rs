//! `textDocument/definition`

use tfsense_analysis::ide::{self, Destination};
use tfsense_schema::{Provider, ResourceId, describe};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{GotoDefinitionResponse, Location, LocationLink, Position, Range};

use super::errors::request_failed;
use crate::lsp::snapshot::Snapshot;
use crate::lsp::uri;
use crate::reference_pages;

pub(in crate::lsp) fn definition(
    snapshot: &Snapshot,
    position: Position,
    takes_links: bool,
) -> Result<Option<GotoDefinitionResponse>> {
    let offset = snapshot.offset(position);
    let found = match snapshot.analysis.as_template() {
        Some(template) => ide::definition_in_template(&template, offset),
        None => ide::definition(snapshot.module(), snapshot.file(), offset),
    };
    let Some(found) = found else { return Ok(None) };
    let locations: Vec<Location> = match &found.destination {
        Destination::Text(places) => {
            places.iter().filter_map(|it| snapshot.location(&it.file.path, it.range)).collect()
        }
        Destination::File(path) => {
            Vec::from_iter(snapshot.uri(path).map(|uri| Location::new(uri, Range::default())))
        }
        Destination::Page { provider, resource, field } => {
            in_page(provider, resource, field)?.into_iter().collect()
        }
    };
    if !takes_links {
        return Ok(Some(locations.into()));
    }
    let link = |Location { uri, range }| LocationLink {
        origin_selection_range: Some(snapshot.range(found.range)),
        target_uri: uri,
        target_range: range,
        target_selection_range: range,
    };
    Ok(Some(locations.into_iter().map(link).collect::<Vec<_>>().into()))
}

fn in_page(provider: &Provider, id: &ResourceId, field: &str) -> Result<Option<Location>> {
    let Some(resource) = provider.resource(id.kind, &id.name) else { return Ok(None) };
    let page = describe::reference_page(provider, resource);
    let path = reference_pages::store(provider, id, &page.markdown).map_err(request_failed)?;
    // Providers name their fields in ASCII, so byte columns are right in every encoding.
    let (line, columns) = page.line_of(field).unwrap_or_default();
    let range = Range::new(Position::new(line, columns.start), Position::new(line, columns.end));
    Ok(uri::of_path(&path).map(|uri| Location { uri, range }))
}
