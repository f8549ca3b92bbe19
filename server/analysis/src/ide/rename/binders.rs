//! Renames loop variables and iterators.

use std::sync::Arc;

use tfsense_syntax::ast::{Expr, ExprKind, LoopHead, TemplatePart};
use tfsense_syntax::{TextRange, TextSize};

use super::edits::{RenameEdit, applied, insert_lines};
use crate::host::EmptyHost;
use crate::ide::location::Location;
use crate::ide::references::{Occurrence, Usage};
use crate::ide::resolve::{Binder, for_each_expression};
use crate::semantics::{UseKind, for_each_use};
use crate::{File, Module};

pub(super) const KEYWORDS: [&str; 6] = ["for", "in", "if", "null", "true", "false"];

pub(super) fn rename(
    binder: Binder,
    occurrences: &[Occurrence],
    new_name: &str,
) -> Result<Vec<RenameEdit>, String> {
    if KEYWORDS.contains(&new_name) {
        return Err(format!("`{new_name}` is a keyword, and cannot be a name here."));
    }
    if is_other_loop_variable(binder, new_name) {
        return Err(format!("This loop already has a variable `{new_name}`."));
    }
    let renamed = |location| RenameEdit { location, text: new_name.to_owned() };
    // The label of a `dynamic` block also names a field, so it cannot be renamed.
    let naming = if binder.is_implicit() {
        iterator_argument(binder, new_name)?
    } else {
        renamed(Location::in_part(binder.part, binder.range))
    };
    let reads = occurrences.iter().filter(|it| it.usage != Usage::Declaration);
    let mut edits: Vec<RenameEdit> = reads.map(|it| renamed(it.location.clone())).collect();
    // An `iterator` argument may stand below the uses of its name.
    let start = naming.location.range.start();
    let earlier = edits.iter().filter(|edit| edit.location.range.start() < start);
    let start = earlier.fold(start, |at, it| at + TextSize::of(new_name) - it.location.range.len());
    let named_at = TextRange::at(start, TextSize::of(&naming.text));
    edits.push(naming);

    let file = binder.part.shared_file();
    let new_file = File::new(Arc::clone(&file.path), file.language, applied(file, &edits));
    if uses_bound_in(Arc::clone(file), binder.range) != uses_bound_in(Arc::new(new_file), named_at)
    {
        return Err(format!(
            "`{new_name}` already means something else where `{}` is in scope, and one would hide the other.",
            binder.name()
        ));
    }
    Ok(edits)
}

fn is_other_loop_variable(binder: Binder, name: &str) -> bool {
    fn heads<'a>(parts: &'a [TemplatePart], found: &mut Vec<&'a LoopHead>) {
        for part in parts {
            match part {
                TemplatePart::For(each) => {
                    found.push(&each.head);
                    heads(&each.body, found);
                }
                TemplatePart::If(choice) => {
                    [&choice.then, &choice.otherwise].into_iter().for_each(|it| heads(it, found))
                }
                TemplatePart::Text(_) | TemplatePart::Interpolation(_) => {}
            }
        }
    }
    let mut found = Vec::new();
    for_each_expression(binder.part, &mut |Expr { kind, .. }| match kind {
        ExprKind::For(each) => found.push(&each.head),
        ExprKind::Template(parts) => heads(parts, &mut found),
        _ => {}
    });
    found.iter().any(|head| {
        let names = || head.key.iter().chain([&head.value]);
        names().any(|it| it.range == binder.range) && names().any(|it| it.text == name)
    })
}

fn iterator_argument(binder: Binder, name: &str) -> Result<RenameEdit, String> {
    let file = binder.part.shared_file();
    let for_each = binder.dynamic.and_then(|block| block.body.attribute("for_each"));
    let for_each = for_each.ok_or("Give this `dynamic` block its `for_each` first.")?;
    let start = for_each.range.start();
    if file.is_json() {
        let location = Location { file: Arc::clone(file), range: TextRange::empty(start) };
        return Ok(RenameEdit { location, text: format!("\"iterator\": \"{name}\", ") });
    }
    let line = file.slice(TextRange::up_to(start)).rsplit('\n').next().unwrap_or_default();
    if line.contains('{') {
        return Err(
            "Put the `for_each` of this `dynamic` block on a line of its own first.".to_owned()
        );
    }
    let indent = &line[..line.len() - line.trim_start().len()];
    Ok(insert_lines(file, for_each.range.end(), &[format!("{indent}iterator = {name}")]))
}

/// For each use of a name in the file, whether it is bound in that range. A rename keeps this.
fn uses_bound_in(file: Arc<File>, range: TextRange) -> Vec<bool> {
    let module = Module::new("".as_ref(), vec![Arc::clone(&file)], true, &EmptyHost);
    let mut uses = Vec::new();
    for_each_use(&module, &file, &mut |used| {
        uses.push(
            matches!(used.kind, UseKind::Bound { binder, .. } if range.contains_range(binder)),
        );
    });
    uses
}
