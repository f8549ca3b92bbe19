//! Names that no provider's schema can make valid, and meta-arguments that exclude each other
//! across blocks.

use tfsense_schema::{BlockKind, Tool};
use tfsense_syntax::ast::Attribute;

use super::Diagnostic;
use super::blocks::names::{UNKNOWN_ATTRIBUTE, UNKNOWN_BLOCK};
use super::blocks::relations::CONFLICTING_FIELDS;
use crate::semantics::{BodyExt, Part};

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let Some(block) = part.block() else { return };
    let (attributes, blocks): (&[&str], &[&str]) = match part.kind() {
        BlockKind::Provider => (&["count", "depends_on", "source"], &["lifecycle", "locals"]),
        BlockKind::Data if part.is_in_check() => (&["count", "for_each"], &["lifecycle", "locals"]),
        BlockKind::Resource | BlockKind::Data | BlockKind::Ephemeral => (&[], &["locals"]),
        BlockKind::Module => (&[], &[]),
        _ => return,
    };
    let message = |name: &str| {
        format!("`{name}` is reserved, and cannot be used in this `{}` block.", part.keyword())
    };
    for name in attributes.iter().filter_map(|name| block.body.attribute(name)).map(|it| &it.name) {
        found.push(UNKNOWN_ATTRIBUTE.at(name.range, message(&name.text)));
    }
    let nested = block.body.blocks.iter().map(|it| &it.name);
    // Without a schema, a block in JSON reads as an attribute.
    let in_json = if part.file.is_json() { &block.body.attributes[..] } else { &[] };
    for name in nested.chain(in_json.iter().map(|it| &it.name)) {
        if blocks.contains(&name.text.as_str()) {
            found.push(UNKNOWN_BLOCK.at(name.range, message(&name.text)));
        }
    }
    if let Some(enabled) = enabled(part)
        && part.declaration.module.tool() != Some(Tool::Terraform)
        && let Some(other) =
            ["count", "for_each"].into_iter().find_map(|it| block.body.attribute(it))
    {
        let message =
            format!("`enabled` cannot be used with `{}`. Remove one of them.", other.name.text);
        found.push(CONFLICTING_FIELDS.at(enabled.name.range, message));
    }
}

/// OpenTofu's switch in a `lifecycle` block.
pub(super) fn enabled(part: Part<'_>) -> Option<&Attribute> {
    part.block()?.body.blocks_of(BlockKind::Lifecycle).find_map(|it| it.body.attribute("enabled"))
}
