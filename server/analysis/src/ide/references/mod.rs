//! Every place that names a symbol, for references, highlights and rename.

mod attributes;
mod lenses;
mod search;
mod templates;
mod terragrunt;
mod test_files;

use std::sync::Arc;

use rustc_hash::FxHashSet;
use tfsense_schema::{BlockKind, Role};
use tfsense_syntax::TextSize;
use tfsense_syntax::ast::ExprKind;

use self::attributes::attribute_uses;
pub use self::lenses::counted_names;
pub(super) use self::search::{NoSearch, UseSearch, own_calls_of};
pub use self::search::{Occurrence, ProjectSearch, Usage};
use self::search::{all_parts, calls_of, put_in_order};
pub(super) use self::templates::TemplateSymbol;
use self::test_files::{in_test, in_tests};
use super::cursor::Cursor;
use super::location::Location;
use super::resolve::{Binder, Named, member_name, split_traversal, symbol_at};
use super::template::name_at;
use crate::semantics::{
    Address, BodyExt, Declaration, Part, Place, Reference, Use, UseKind, for_each_use_in,
};
use crate::{File, Language, Module};

/// The occurrences of the symbol under the cursor, by file and position.
pub fn references(
    module: &Module,
    file: &File,
    offset: TextSize,
    project: &dyn ProjectSearch,
) -> Vec<Occurrence> {
    let module = module.in_use();
    let symbol = symbol_at(&Cursor::new(module, file, offset));
    let search = symbol.map(|(_, symbol)| find_uses(symbol, None, module, file, project));
    let mut occurrences = search.map(|it| it.occurrences).unwrap_or_default();
    if let Some(symbol) = TemplateSymbol::at(module, file, offset, project) {
        occurrences.extend(symbol.uses(None, module, project).occurrences);
        put_in_order(&mut occurrences);
    }
    occurrences
}

/// The occurrences in the cursor's own file. Editors ask at every move, so the project is not
/// searched.
pub fn highlights(module: &Module, file: &File, offset: TextSize) -> Vec<Occurrence> {
    if let Some(name) = name_at(file, offset) {
        let file = Arc::new(File::new(Arc::clone(&file.path), file.language, file.text.clone()));
        let occurrence = |(range, usage)| Occurrence {
            location: Location { file: Arc::clone(&file), range },
            usage,
        };
        return templates::uses_in_template(&file, name.text, name.binder)
            .into_iter()
            .map(occurrence)
            .collect();
    }
    let mut occurrences = references(module, file, offset, &NoSearch);
    occurrences.retain(|occurrence| occurrence.location.file.path == file.path);
    occurrences
}

/// `start` and `file` are those of the cursor.
pub(super) fn find_uses<'a>(
    symbol: Named<'a>,
    new_name: Option<&'a str>,
    start: &'a Module,
    file: &File,
    project: &'a dyn ProjectSearch,
) -> UseSearch<'a> {
    let mut search = UseSearch::new(symbol.name(), new_name, start, project);
    match symbol {
        Named::Bound(binder) => bound(&mut search, binder),
        Named::Declared(declaration) => declared(&mut search, declaration),
        Named::Attribute { range, .. } => {
            let own = start.file(&file.path).cloned();
            let related =
                || project.related_files(start).into_iter().find(|it| it.path == file.path);
            match own.or_else(related) {
                Some(file) => attribute_uses(&mut search, &Location { file, range }),
                None => search.doubts.push("No module takes values from this file.".to_owned()),
            }
        }
    }
    put_in_order(&mut search.occurrences);
    search
}

fn bound(search: &mut UseSearch, binder: Binder) {
    let file = binder.part.shared_file();
    search.add(file, binder.range, Usage::Declaration);
    for_each_use_in(binder.part, &mut |used| match used.kind {
        UseKind::Bound { name, binder: at } if at == binder.range => {
            search.add(file, name, Usage::Read)
        }
        _ => {}
    });
    search.doubt_if_broken(file);
}

fn declared(search: &mut UseSearch, declaration: Declaration) {
    for Location { file, range } in declaration.parts().map(Location::of_name) {
        search.add(&file, range, Usage::Declaration);
    }
    // References lead to the first of two declarations of one name.
    let Some(address) = declaration.address().filter(|_| declaration.duplicate_of().is_none())
    else {
        return;
    };
    match address {
        Address::Labelled(kind, _) => return terragrunt::label(search, declaration, *kind),
        _ if declaration.module.language().is_terragrunt() => {
            return attribute_uses(search, &Location::of_name(declaration.base()));
        }
        _ => terragrunt::in_units(search, declaration, address),
    }
    if declaration.module.language().is_test() {
        in_own_module(search, declaration.module, address);
        return in_test(search, declaration.module, declaration);
    }
    in_tests(search, declaration);
    if let Address::Output(_) = address {
        return attribute_uses(search, &Location::of_name(declaration.base()));
    }
    in_own_module(search, declaration.module, address);
    in_related_files(search, declaration.module, address);
    match address {
        Address::Variable(_) => arguments(search, declaration.module),
        Address::Resource { .. } | Address::Module(_) => addresses(search, declaration),
        _ => {}
    }
}

fn in_own_module(search: &mut UseSearch, module: &Module, address: &Address) {
    search.doubt_if_unreadable(module);
    for part in all_parts(module) {
        let file = part.shared_file();
        for_each_use_in(part, &mut |Use { expr, kind, place }| match (kind, address) {
            (UseKind::Reference(reference), _) if reference.address() == Some(address) => {
                search.add(file, reference.name_range, usage_at(place));
            }
            (UseKind::Provider(name), Address::Provider(wanted)) if name == *wanted => {
                let alias = split_traversal(expr).1.first();
                let alias = alias.and_then(|step| member_name(step, file));
                search.add(file, alias.map_or(expr.range, |(_, range)| range), Usage::Read);
            }
            _ => {}
        });
        quoted_dependencies(search, part, address);
    }
}

/// Terraform still takes the `depends_on = ["module.network"]` of version 0.11.
fn quoted_dependencies(search: &mut UseSearch, part: Part, address: &Address) {
    let list = part.block().and_then(|block| block.body.attribute("depends_on"));
    let Some(ExprKind::Tuple(elements)) = list.map(|it| &it.value.kind) else { return };
    for element in elements.iter().filter(|element| element.as_string().is_some()) {
        let inside = part.file.inside_quotes(element.range);
        if let Some(expr) = tfsense_syntax::parse_expression(part.file.slice(inside))
            && let Some(reference) = Reference::of(&expr)
            && reference.address() == Some(address)
        {
            search.add(part.shared_file(), reference.name_range + inside.start(), Usage::Read);
        }
    }
}

fn in_related_files(search: &mut UseSearch, module: &Module, address: &Address) {
    for file in search.project.related_files(module) {
        match file.language {
            Language::Variables
                if matches!(address, Address::Variable(_)) && module.takes_values_from(&file) =>
            {
                search.doubt_if_broken(&file);
                search.assignments(&file, &file.parse.body.attributes);
            }
            Language::Module => search.doubt_if_replaced(&file),
            _ => {}
        }
    }
}

fn arguments(search: &mut UseSearch, callee: &Module) {
    search.for_each_caller(callee.folder(), |search, caller| {
        search.doubt_if_unreadable(caller);
        for part in calls_of(caller, callee.folder()).flat_map(Declaration::parts) {
            let Some(block) = part.block() else { continue };
            // A `_` block holds arguments too.
            for block in block.body.blocks_of(BlockKind::Escape).chain([block]) {
                search.assignments(part.shared_file(), &block.body.attributes);
            }
        }
    });
}

/// The `import`, `moved` and `removed` blocks of the modules above, which can reach into it.
fn addresses(search: &mut UseSearch, declaration: Declaration) {
    let mut pending = vec![declaration.module.folder().to_owned()];
    let mut seen = FxHashSet::default();
    while let Some(folder) = pending.pop() {
        search.for_each_caller(&folder, |search, caller| {
            if !seen.insert(caller.folder().to_owned()) {
                return;
            }
            pending.push(caller.folder().to_owned());
            search.doubt_if_unreadable(caller);
            for part in all_parts(caller) {
                for_each_use_in(part, &mut |Use { expr, place, .. }| {
                    let segments =
                        place.is_address().then(|| part.declaration.address_segments(expr));
                    for (reference, _) in
                        segments.iter().flatten().filter(|(_, it)| it.is(declaration))
                    {
                        search.add(part.shared_file(), reference.name_range, usage_at(place));
                    }
                });
            }
        });
    }
}

fn usage_at(place: Place) -> Usage {
    match (place.role, &*place.attribute.name.text) {
        (Role::Address, "from") => Usage::FormerAddress,
        (Role::Address, _) if place.part.kind() == BlockKind::Moved => Usage::MoveTarget,
        _ => Usage::Read,
    }
}
