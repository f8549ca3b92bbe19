//! Renames the variables and loop variables of templates.

use std::sync::Arc;

use super::binders::KEYWORDS;
use super::edits::{RenameEdit, applied};
use crate::File;
use crate::ide::references::{TemplateSymbol, UseSearch};
use crate::semantics::template_names;

pub(super) fn rename(
    symbol: &TemplateSymbol,
    search: &UseSearch,
    new_name: &str,
) -> Result<Vec<RenameEdit>, String> {
    if let Some(doubt) = search.doubts.first() {
        return Err(format!("`{}` cannot be renamed safely. {doubt}", symbol.name));
    }
    if KEYWORDS.contains(&new_name) {
        return Err(format!("`{new_name}` is a keyword, and cannot be a name here."));
    }
    if let Some(other) = search.neighbours.iter().find(|it| it.file.slice(it.range) == new_name) {
        let place = search.place_of(&other.file, other.range);
        return Err(format!("`{new_name}` is already set in {place}."));
    }
    let places = search.occurrences.iter().map(|it| it.location.clone());
    let edits: Vec<_> =
        places.map(|location| RenameEdit { location, text: new_name.into() }).collect();
    let file = &symbol.template.file;
    let own: Vec<_> =
        edits.iter().filter(|it| it.location.file.path == file.path).cloned().collect();
    let renamed = File::new(Arc::clone(&file.path), file.language, applied(file, &own));
    if meanings(file) != meanings(&renamed) {
        return Err(format!(
            "`{new_name}` already means something else in the template, and one would hide the other."
        ));
    }
    Ok(edits)
}

/// For each name, the position of the first that means the same. A rename keeps this.
fn meanings(file: &File) -> Vec<usize> {
    let mut firsts = rustc_hash::FxHashMap::default();
    let names = template_names(file).into_iter().enumerate();
    names.map(|(index, name)| *firsts.entry((name.text, name.binder)).or_insert(index)).collect()
}
