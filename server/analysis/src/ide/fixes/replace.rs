//! Takes a suggested name or value.

use tfsense_syntax::TextRange;
use tfsense_syntax::ast::Block;

use super::site::{self, Item};
use super::{Case, Fix, form};
use crate::ide::edit::TextEdit;
use crate::semantics::{Address, Part, UseKind, field_name, for_each_use};

const MAX_TITLE_CHARS: usize = 50;

pub(super) fn replace(case: Case, text: &str, safe: bool) -> Option<Fix> {
    let Case { file, diagnostic, .. } = case;
    let old = file.slice(diagnostic.range);
    let new = if file.is_json() { in_json(old, text)? } else { text.to_owned() };
    let mut edits = form_edits(case, diagnostic.range, text)?;
    if edits.is_empty() {
        edits.push(TextEdit::replace(diagnostic.range, new));
    }
    let title = match text {
        "" => format!("Remove `{}`", shortened(old)),
        _ => format!("Change to `{}`", shortened(text)),
    };
    let fix = Fix { safe, ..Fix::draft(title, file, edits) };
    Some(with_retyped_references(fix, case, text))
}

/// A resource's type is a part of its address, so references have to follow a change of it.
fn with_retyped_references(mut fix: Fix, case: Case, new_type: &str) -> Fix {
    let range = case.diagnostic.range;
    let is_type = |part: &Part| {
        part.block().and_then(|it| it.labels.first()).is_some_and(|it| it.text_range == range)
    };
    let part = case.module.part_at(case.file, range.start()).filter(is_type);
    let Some(address @ Address::Resource { ty, .. }) = part.and_then(|it| it.declaration.address())
    else {
        return fix;
    };
    for file in case.module.files() {
        let mut edits = Vec::new();
        for_each_use(case.module, file, &mut |found| {
            if let UseKind::Reference(reference) = found.kind
                && reference.address() == Some(address)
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

/// Where the range names a field, and the field `name` has the other form, the edits that make it
/// that field. None if there are no such edits, or if the body has no room for another.
fn form_edits(case: Case, range: TextRange, name: &str) -> Option<Vec<TextEdit>> {
    let site = case.site(range.start());
    let (item, written) = match site.item {
        Some(item @ Item::Attribute(attribute)) => (item, attribute.name.range),
        Some(Item::Block(block)) if is_type_of_twin(case, block, range, name) => return None,
        Some(item @ Item::Block(block)) => (item, block.name.range),
        None => return Some(Vec::new()),
    };
    let Some(field) = site::field(&site.schema, name).filter(|_| written == range) else {
        return Some(Vec::new());
    };
    let twins = site.body.blocks.iter().filter(|block| field_name(block) == name).count();
    let room = field.nested().and_then(|nested| nested.max_items).unwrap_or(u32::MAX);
    if site.body.attribute(name).is_some() || twins >= room as usize {
        return None;
    }
    if case.file.is_json() { Some(Vec::new()) } else { form::edits(case, &site, item, &field) }
}

/// Whether the range is a resource's type, and a resource of the new type has its name.
fn is_type_of_twin(case: Case, block: &Block, range: TextRange, new_type: &str) -> bool {
    let Some(Address::Resource { kind, name, .. }) = Address::of_block(block) else { return false };
    let twin = Address::Resource { kind, ty: new_type.into(), name };
    block.labels[0].text_range == range && case.module.declaration(&twin).is_some()
}

fn shortened(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    let short: String = line.chars().take(MAX_TITLE_CHARS).collect();
    if short == text { short } else { short + "…" }
}
