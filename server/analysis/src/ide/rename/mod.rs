//! Rename. It changes every use or, with a reason, nothing.

mod binders;
mod edits;
mod moves;
mod sources;
mod templates;

use std::path::Path;

use tfsense_syntax::{TextRange, TextSize, is_identifier};

pub use self::edits::RenameEdit;
use self::edits::realigned;
pub use self::sources::{PathMove, moved_sources};
use super::cursor::Cursor;
use super::location::Location;
use super::references::{Occurrence, ProjectSearch, TemplateSymbol, Usage, UseSearch, find_uses};
use super::resolve::{Named, symbol_at};
use super::template::name_at;
use crate::checks::RESERVED_VARIABLE_NAMES;
use crate::prose::quoted;
use crate::semantics::{Address, Declaration};
use crate::{File, Language, Module};

#[derive(Debug, Clone, Copy)]
pub struct Renaming<'a> {
    pub new_name: &'a str,
    /// Whether a resource or module call gets a `moved` block, which keeps its objects.
    pub add_moved_block: bool,
}

/// The name that a rename here would change, or the reason why there is none.
pub fn prepare_rename(module: &Module, file: &File, offset: TextSize) -> Result<TextRange, String> {
    match name_at(file, offset) {
        Some(name) => Ok(name.range),
        None => renamable(module.in_use(), file, offset).map(|(range, _)| range),
    }
}

pub fn rename(
    module: &Module,
    file: &File,
    offset: TextSize,
    renaming: Renaming,
    project: &dyn ProjectSearch,
) -> Result<Vec<RenameEdit>, String> {
    let (old, new_name) = (prepare_rename(module, file, offset)?, renaming.new_name);
    if new_name == file.slice(old) {
        return Ok(Vec::new());
    }
    if !is_identifier(new_name) {
        return Err(format!(
            "{} is not a valid name. A name starts with a letter or `_`, and goes on with letters, digits, `_` and `-`.",
            quoted(new_name)
        ));
    }
    let mut edits = match TemplateSymbol::at(module, file, offset, project) {
        Some(symbol) => {
            let search = symbol.uses(Some(new_name), module, project);
            let edits = templates::rename(&symbol, &search, new_name)?;
            refuse_linked_files(&edits, project)?;
            edits
        }
        None => rename_in_modules(module.in_use(), file, offset, renaming, project)?,
    };
    edits.sort_by(|a, b| a.location.file.path.cmp(&b.location.file.path));
    let by_file = edits.chunk_by(|a, b| a.location.file.path == b.location.file.path);
    Ok(by_file.flat_map(realigned).collect())
}

fn rename_in_modules(
    module: &Module,
    file: &File,
    offset: TextSize,
    renaming: Renaming,
    project: &dyn ProjectSearch,
) -> Result<Vec<RenameEdit>, String> {
    let ((_, symbol), new_name) = (renamable(module, file, offset)?, renaming.new_name);
    let search = find_uses(symbol, Some(new_name), module, file, project);
    if let Some(doubt) = search.doubts.first() {
        return Err(format!("`{}` cannot be renamed safely. {doubt}", symbol.name()));
    }
    // It is a part of its module's interface, which only a rename of that part may change.
    if let Some((noun, Location { file, range })) = search.other_ports.first() {
        return Err(format!(
            "`{}` cannot be renamed alone. Where it is used, it may also be the {noun} in {}.",
            symbol.name(),
            search.place_of(file, *range)
        ));
    }
    refuse_shared_values(&search, project)?;
    Ok(match symbol {
        Named::Bound(binder) => binders::rename(binder, &search.occurrences, new_name)?,
        Named::Declared(declaration) => {
            let edits = rename_declared(declaration, &search, renaming)?;
            refuse_linked_files(&edits, project)?;
            edits
        }
        Named::Attribute { .. } if new_name == "for" => {
            return Err("An object that starts with `for` is read as a loop.".to_owned());
        }
        Named::Attribute { .. } => {
            let renamed = |it: &Occurrence| RenameEdit {
                location: it.location.clone(),
                text: new_name.to_owned(),
            };
            let edits: Vec<RenameEdit> = search.occurrences.iter().map(renamed).collect();
            refuse_linked_files(&edits, project)?;
            edits
        }
    })
}

/// A value in a var file may also go to a variable of another root, which would not be renamed.
fn refuse_shared_values(search: &UseSearch, project: &dyn ProjectSearch) -> Result<(), String> {
    let places = search.occurrences.iter().map(|it| &it.location);
    for Location { file, range } in places.filter(|it| it.file.language == Language::Variables) {
        let roots = project.roots_of(file);
        if roots.len() > 1
            && let Some(value) =
                file.parse.body.attributes.iter().find(|it| it.range.contains_range(*range))
            && roots.iter().filter(|root| root.variable(&value.name.text).is_some()).count() > 1
        {
            let place = search.place_of(file, *range);
            return Err(format!(
                "The rename would edit the value in {place}, which several roots take."
            ));
        }
    }
    Ok(())
}

/// A linked file is part of another module too, whose other files would keep the old name.
fn refuse_linked_files(edits: &[RenameEdit], project: &dyn ProjectSearch) -> Result<(), String> {
    let mut files = edits.iter().map(|edit| &edit.location.file);
    match files.find_map(|file| Some((file, project.other_path_of(file)?))) {
        Some((file, other)) => Err(format!(
            "The rename would edit `{}`, which a symbolic link makes the same file as `{}`, and so change another module.",
            file.path.display(),
            other.display()
        )),
        None => Ok(()),
    }
}

fn renamable<'m>(
    module: &'m Module,
    file: &'m File,
    offset: TextSize,
) -> Result<(TextRange, Named<'m>), String> {
    if file.language == Language::Template {
        return Err("In a template, only variables and loop variables can be renamed.".to_owned());
    }
    let (range, symbol) = symbol_at(&Cursor::new(module, file, offset)).ok_or(
        "Only variables, outputs, local values, resources, data sources, module calls, runs, loop variables, iterators and the attributes of your own objects can be renamed.",
    )?;
    let owner = match symbol {
        Named::Declared(it) if matches!(it.address(), Some(Address::Provider(_))) => {
            return Err(
                "A provider configuration cannot be renamed, since the state refers to it by name."
                    .to_owned(),
            );
        }
        Named::Declared(declaration) => declaration.module,
        Named::Bound(_) | Named::Attribute { .. } => module,
    };
    let is_local = file.language.is_terragrunt() || reaches_by_local_calls(module, owner.folder());
    if owner.is_installed() || !is_local {
        return Err(format!(
            "`{}` belongs to an installed copy of a module, which `init` overwrites. Rename it in the module's source.",
            symbol.name()
        ));
    }
    Ok((file.inside_quotes(range), symbol))
}

fn reaches_by_local_calls(module: &Module, folder: &Path) -> bool {
    let mut seen = rustc_hash::FxHashSet::default();
    let mut pending = vec![module];
    while let Some(module) = pending.pop() {
        let children = module.declarations().filter_map(Declaration::local_child).map(|it| &**it);
        pending.extend(children.filter(|child| seen.insert(child.folder())));
    }
    module.folder() == folder || seen.contains(folder)
}

fn rename_declared(
    declaration: Declaration,
    search: &UseSearch,
    renaming: Renaming,
) -> Result<Vec<RenameEdit>, String> {
    let new_name = renaming.new_name;
    let Some(old) = declaration.address() else { return Ok(Vec::new()) };
    let new = old.with_name(new_name);
    if matches!(new, Address::Variable(_)) && RESERVED_VARIABLE_NAMES.contains(&new_name) {
        return Err(format!(
            "A variable cannot be named `{new_name}`, which has a meaning of its own in a `module` block."
        ));
    }
    if let Some(other) = declaration.module.declaration(&new).map(Declaration::base) {
        let place = search.place_of(other.file, other.name_range());
        return Err(format!("The {} `{new}` is already declared in {place}.", new.noun()));
    }
    if let Some(other) = search.neighbours.iter().find(|it| it.file.slice(it.range) == new_name) {
        return Err(format!(
            "`{new_name}` is already set in {}.",
            search.place_of(&other.file, other.range)
        ));
    }
    let mut edits = moves::record(declaration, &new, renaming.add_moved_block, search)?;
    // Terraform lets an object come from one address only. So where this move is recorded, earlier
    // ones keep their `to` and form a chain with it.
    let is_recorded = !edits.is_empty();
    let renamed = search.occurrences.iter().filter(|occurrence| match occurrence.usage {
        Usage::FormerAddress => false,
        Usage::MoveTarget => !is_recorded,
        Usage::Declaration | Usage::Assignment | Usage::Read => true,
    });
    edits.extend(
        renamed.map(|it| RenameEdit { location: it.location.clone(), text: new_name.to_owned() }),
    );
    Ok(edits)
}
