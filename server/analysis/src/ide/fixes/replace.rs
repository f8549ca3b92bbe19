//! Takes a suggested name or value.

use tfsense_syntax::TextRange;
use tfsense_syntax::ast::Block;

use super::context::{FixContext, field_or_input};
use super::fix::Fix;
use super::form;
use crate::ide::cursor::Node;
use crate::ide::edit::TextEdit;
use crate::semantics::{Address, Part, UseKind, field_name, for_each_use};

const MAX_TITLE_CHARS: usize = 50;

pub(super) fn replace(context: FixContext, text: &str, safe: bool) -> Option<Fix> {
    let FixContext { file, diagnostic, .. } = context;
    let old = file.slice(diagnostic.range);
    let new = if file.is_json() { in_json(old, text)? } else { text.to_owned() };
    let mut edits = form_edits(context, diagnostic.range, text)?;
    if edits.is_empty() {
        edits.push(TextEdit::replace(diagnostic.range, new));
    }
    let title = match text {
        "" => format!("Remove `{}`", shortened(old)),
        _ => format!("Change to `{}`", shortened(text)),
    };
    let fix = Fix { safe, ..Fix::draft(title, file, edits) };
    Some(with_retyped_references(fix, context, text))
}

/// A resource's type is a part of its address, so references have to follow a change of it.
fn with_retyped_references(mut fix: Fix, context: FixContext, new_type: &str) -> Fix {
    let range = context.diagnostic.range;
    if context.cursor().label().is_none() {
        return fix;
    }
    let has_the_label = |part: &Part| {
        part.block().and_then(|it| it.labels.first()).is_some_and(|it| it.text_range == range)
    };
    // In JSON, the resources of one type share its label.
    let parts = context.module.parts_in(context.file).filter(has_the_label);
    let addresses: Vec<&Address> = parts.filter_map(|it| it.declaration.address()).collect();
    let Some(Address::Resource { ty, .. }) = addresses.first() else { return fix };
    for file in context.module.files() {
        let mut edits = Vec::new();
        for_each_use(context.module, file, &mut |found| {
            if let UseKind::Reference(reference) = found.kind
                && reference.address().is_some_and(|address| addresses.contains(&address))
            {
                let written = file.slice(reference.range);
                edits
                    .push(TextEdit::replace(reference.range, written.replacen(&**ty, new_type, 1)));
            }
        });
        if !edits.is_empty() {
            fix = fix.and(file, edits);
        }
    }
    fix
}

/// A suggestion is native syntax, which JSON shares only in names and plain strings.
fn in_json(old: &str, new: &str) -> Option<String> {
    fn unquoted(text: &str) -> Option<&str> {
        text.strip_prefix('"')?.strip_suffix('"')
    }
    let is_name = |text: &str| text.split('.').all(tfsense_syntax::is_identifier);
    let is_plain = |text: &str| !text.contains(['"', '\\', '$', '%']);
    match (unquoted(old), unquoted(new)) {
        (Some(old), Some(inside)) if is_plain(old) && is_plain(inside) => Some(new.to_owned()),
        (Some(old), None) if is_name(old) && is_name(new) => Some(format!("\"{new}\"")),
        (None, None) if is_name(old) && is_name(new) => Some(new.to_owned()),
        _ => None,
    }
}

/// The edits that turn an attribute at `range` into the block `name`, or a block into that attribute.
/// Empty if replacing the text is enough. None if it cannot be converted, or `name` is already set.
fn form_edits(context: FixContext, range: TextRange, name: &str) -> Option<Vec<TextEdit>> {
    let cursor = context.cursor_at(range.start());
    let (item, written) = match cursor.node {
        Some(item @ Node::Attribute(attribute)) => (item, attribute.name.range),
        Some(Node::Header(block)) if would_duplicate_resource(context, block, range, name) => {
            return None;
        }
        Some(item @ Node::Header(block)) => (item, block.name.range),
        Some(Node::BareName(_)) | None => return Some(Vec::new()),
    };
    let Some(field) = field_or_input(&cursor.innermost().schema, name).filter(|_| written == range)
    else {
        return Some(Vec::new());
    };
    let written_blocks =
        cursor.innermost().body.blocks.iter().filter(|block| field_name(block) == name).count();
    let room = field.nested().and_then(|nested| nested.max_items).unwrap_or(u32::MAX);
    if cursor.innermost().body.attribute(name).is_some() || written_blocks >= room as usize {
        return None;
    }
    if context.file.is_json() { Some(Vec::new()) } else { form::edits(&cursor, item, &field) }
}

/// Whether the range is a resource's type, and a resource of the new type has its name.
fn would_duplicate_resource(
    context: FixContext,
    block: &Block,
    range: TextRange,
    new_type: &str,
) -> bool {
    let Some(Address::Resource { kind, name, .. }) = Address::of_block(context.file, block) else {
        return false;
    };
    let renamed = Address::Resource { kind, ty: new_type.into(), name };
    block.labels[0].text_range == range && context.module.declaration(&renamed).is_some()
}

fn shortened(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    let short: String = line.chars().take(MAX_TITLE_CHARS).collect();
    if short == text { short } else { short + "…" }
}
