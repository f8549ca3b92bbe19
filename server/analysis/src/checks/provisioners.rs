//! The types of provisioners and backends, the host of a connection, and provisioners in `removed` blocks.

use tfsense_schema::{BlockKind, Field, did_you_mean, is_typo_of, language};
use tfsense_syntax::ast::Block;

use super::blocks::names::UNKNOWN_TYPE;
use super::blocks::presence::missing;
use super::declarations::INVALID_DECLARATION;
use super::{Diagnostic, Severity};
use crate::prose::{listed, suggesting};
use crate::semantics::{BlockExt, BodyExt, Move, Part, runs_at_destroy};

/// Both tools have it, and neither documents it.
const BACKEND_FOR_TESTS: &str = "inmem";
/// No plugin can bring these back.
const REMOVED_PROVISIONERS: [&str; 4] = ["chef", "habitat", "puppet", "salt-masterless"];

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    for block in
        part.block().iter().flat_map(|block| &block.body.blocks).filter(|it| it.has_open_brace)
    {
        match (part.kind(), block.kind()) {
            (BlockKind::Terraform, BlockKind::Backend)
                if !part.declaration.module.passes_over(part.file, block)
                    && !is_one_of(block, &[BACKEND_FOR_TESTS]) =>
            {
                found.extend(unknown_type(block, language::backends()))
            }
            (BlockKind::Removed, BlockKind::Provisioner | BlockKind::Connection)
                if Move::of(part).is_some_and(|it| it.from.is_module()) =>
            {
                let message = format!(
                    "A `{}` block is for a resource, and this removes a module.",
                    block.name.text
                );
                found.push(INVALID_DECLARATION.at(block.header_range(), message));
            }
            (holder @ (BlockKind::Resource | BlockKind::Removed), BlockKind::Provisioner) => {
                // A plugin can add one, though hardly any still does.
                let unknown = unknown_type(block, language::provisioners());
                let is_refused = is_one_of(block, &REMOVED_PROVISIONERS);
                found.extend(
                    unknown.map(|it| if is_refused { it } else { it.severity(Severity::Warning) }),
                );
                found.extend(host_problem(part, block));
                if holder == BlockKind::Removed && !runs_at_destroy(block) && !block.body.incomplete
                {
                    let message = "A provisioner in a `removed` block needs `when = destroy`.";
                    found.push(INVALID_DECLARATION.at(block.header_range(), message));
                }
            }
            _ => {}
        }
    }
}

fn is_one_of(block: &Block, types: &[&str]) -> bool {
    block.labels.first().is_some_and(|label| types.contains(&label.text.as_str()))
}

/// A provisioner's own `connection` may leave the host to that of its resource, but not the reverse.
fn host_problem(part: Part, provisioner: &Block) -> Option<Diagnostic> {
    let is_whole = part.kind() == BlockKind::Resource && part.declaration.parts().count() == 1;
    let holders = [part.top_block(), provisioner].into_iter();
    let connection = holders.flat_map(|it| it.body.blocks_of(BlockKind::Connection)).next()?;
    let mut names = connection.body.attributes.iter().map(|it| it.name.text.as_str());
    let may_have = names.any(|name| name == "host" || name != "port" && is_typo_of(name, "host"));
    (is_whole && !may_have && connection.has_open_brace && !connection.body.incomplete)
        .then(|| missing(connection.header_range(), "connection", vec!["host".into()]))
}

fn unknown_type(block: &Block, known: &[Field]) -> Option<Diagnostic> {
    let names = || known.iter().map(|field| field.name.as_str());
    let label = block.labels.first().filter(|label| names().all(|name| name != label.text))?;
    let suggestion = did_you_mean(&label.text, names());
    let advice = match suggestion {
        Some(_) => suggesting(suggestion),
        None => format!(" Use {}.", listed(names(), "or")),
    };
    let message = format!("There is no {} `{}`.{advice}", block.name.text, label.text);
    Some(UNKNOWN_TYPE.at(label.text_range, message).suggest(suggestion))
}
