//! Removes a field, or a declaration that nothing uses.

use tfsense_syntax::TextRange;

use super::site::Item;
use super::{Case, Fix, layout};
use crate::ide::{Surroundings, Usage, references};
use crate::semantics::{Address, Part, field_name};

/// The attribute, or all the blocks, of the field that is named at `name`.
pub(super) fn field(case: Case, name: TextRange) -> Option<Fix> {
    let site = case.site(name.start());
    let (name, items) = match site.item? {
        Item::Attribute(attribute) => (attribute.name.text.as_str(), vec![attribute.range]),
        Item::Block(block) => {
            let same = site.body.blocks.iter().filter(|it| field_name(it) == field_name(block));
            let whole = same.map(|block| block.has_close_brace.then_some(block.range));
            (field_name(block), whole.collect::<Option<_>>()?)
        }
    };
    Some(Fix::draft(format!("Remove `{name}`"), case.file, layout::remove(case.file, items)))
}

pub(super) fn surplus_block(case: Case) -> Option<Fix> {
    let Item::Block(block) = case.site(case.diagnostic.range.start()).item? else { return None };
    // One `dynamic` block may stand for the wanted blocks as well.
    let is_single = block.has_close_brace && block.name.text != "dynamic";
    let edits = layout::remove(case.file, [block.range]);
    is_single
        .then(|| Fix::draft(format!("Remove this `{}` block", block.name.text), case.file, edits))
}

/// A variable takes with it the values that callers and `.tfvars` files give it.
pub(super) fn declaration(case: Case, surroundings: &dyn Surroundings) -> Option<Fix> {
    let part = case.part()?;
    let address = part.declaration.address()?;
    let original = Some(part.declaration.id);
    if case.module.declarations().any(|it| it.duplicate_of().map(|it| it.id) == original) {
        return None;
    }
    let mut fix = Fix { title: format!("Remove `{address}`"), safe: false, changes: Vec::new() };
    for part in part.declaration.parts() {
        let file = Some(part.shared_file()).filter(|file| !file.is_json())?;
        fix = fix.and(file, layout::remove(file, [extent(part)]));
    }
    if !matches!(address, Address::Variable(_)) {
        return Some(fix);
    }
    let own_files = fix.changes.len();
    for found in references(case.module, case.file, part.name_range().start(), surroundings) {
        let (file, name) = (&found.location.file, found.location.range);
        let is_inside =
            |part: Part| part.file.path == file.path && part.range().contains_range(name);
        if part.declaration.parts().any(is_inside) {
            continue;
        }
        match (found.usage, Case { file, ..case }.site(name.start()).item?) {
            (Usage::Assignment, Item::Attribute(it))
                if it.name.range == name && !file.is_json() =>
            {
                fix = fix.and(file, layout::remove(file, [it.range]));
            }
            _ => return None,
        }
    }
    if fix.changes.len() > own_files {
        fix.title.push_str(" and the values given to it");
    }
    Some(fix)
}

/// A local value that is all of its `locals` block goes with the block.
fn extent(part: Part) -> TextRange {
    let block = part.top_block();
    let is_all = part.file.slice(block.body.range).trim() == part.file.slice(part.range());
    if is_all { block.range } else { part.range() }
}
