//! The uses of a declaration in Terragrunt's files.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use tfsense_schema::BlockKind;
use tfsense_syntax::ast::Step;

use super::attributes::trace_from;
use super::search::{Usage, UseSearch, all_parts, mentions};
use crate::Module;
use crate::ide::location::Location;
use crate::ide::resolve::member_name;
use crate::semantics::{Address, Declaration, ModuleSource, Target, UseKind, for_each_use_in};

/// The functions that take the label of an `include`.
const ABOUT_AN_INCLUDE: [&str; 3] =
    ["get_parent_terragrunt_dir", "path_relative_from_include", "path_relative_to_include"];

/// For a declaration of a module. Outputs are found where they are traced.
pub(super) fn in_units(search: &mut UseSearch, declaration: Declaration, address: &Address) {
    let (module, name) = (declaration.module, search.name);
    if module.additions().uses(address) || module.additions().declares(address) {
        search.doubts.push("A file that Terragrunt adds to the module has it too.".to_owned());
    }
    if !matches!(address, Address::Variable(_)) {
        return;
    }
    let units = search.project.units(module.folder());
    for unit in &units {
        let is_unsure = matches!(unit.module_source(), ModuleSource::Like { .. });
        let is_running = unit.takers().iter().any(|it| it.folder() == module.folder());
        for file in unit.with_included().flat_map(Module::files) {
            let reason = if is_unsure && mentions(&file.text, name) {
                "mentions it, and may be for this module"
            } else if is_running && mentions(&file.text, &format!("TF_VAR_{name}")) {
                "sets it through the environment"
            } else if is_running
                && file.text.contains("\"-var")
                && file.text.contains(&format!("{name}="))
            {
                "may set it on the command line"
            } else {
                continue;
            };
            search.doubts.push(format!("`{}` {reason}.", search.path_of(file)));
        }
    }
    let own = Some(search.start).filter(|it| it.language().is_terragrunt());
    if own.is_some() || !units.is_empty() {
        trace_from(own.unwrap_or(module), search, &Location::of_name(declaration.base()));
    }
}

/// Blocks of one label are merged, so the search spreads through the files that units share.
pub(super) fn label(search: &mut UseSearch, declaration: Declaration, kind: BlockKind) {
    let is_merged = !matches!(kind, BlockKind::Include | BlockKind::Unit | BlockKind::Stack);
    if !is_merged {
        label_in(search, declaration.module, kind);
        return;
    }
    let in_unit = |search: &mut UseSearch, unit: &Module| -> Vec<Arc<Path>> {
        let files = unit.with_included().filter(|it| label_in(search, it, kind));
        files.map(|it| Arc::clone(&it.files()[0].path)).collect()
    };
    let start = search.start;
    let (mut pending, mut seen) = (in_unit(search, start), FxHashSet::default());
    while let Some(file) = pending.pop() {
        if seen.insert(Arc::clone(&file)) {
            for unit in search.project.units(&file) {
                pending.extend(in_unit(search, &unit));
            }
        }
    }
}

/// Says whether the file has the label.
fn label_in(search: &mut UseSearch, module: &Module, kind: BlockKind) -> bool {
    let (name, keyword, before) = (search.name, kind.keyword(), search.occurrences.len());
    search.doubt_if_unreadable(module);
    for part in all_parts(module) {
        let file = part.shared_file();
        match part.declaration.address() {
            Some(Address::Labelled(own, label)) if *own == kind && label == name => {
                search.add(file, part.name_range(), Usage::Declaration);
            }
            Some(Address::Labelled(own, _)) if *own == kind => {
                search.neighbours.push(Location::of_name(part));
            }
            _ => {}
        }
        // As in `include.root.dependency.network`.
        let is_label = |steps: &[Step]| {
            let names = steps.iter().filter_map(|it| member_name(it, file));
            names.map(|(it, _)| it).eq([keyword, name])
        };
        for_each_use_in(part, &mut |used| match &used.kind {
            UseKind::Reference(it) if file.slice(it.range) == format!("{keyword}.{name}") => {
                search.add(file, it.name_range, Usage::Read);
            }
            UseKind::Reference(it)
                if matches!(&it.target, Target::Unfinished { root } if root == keyword)
                    || it.rest.windows(2).any(is_label) =>
            {
                let place = search.place_of(file, it.range);
                search.doubts.push(format!("In {place}, it may be read in another way."));
            }
            UseKind::Call(call)
                if kind == BlockKind::Include && ABOUT_AN_INCLUDE.contains(&&*call.name.text) =>
            {
                let labels =
                    call.arguments.iter().filter(|it| it.as_string().is_some_and(|it| it == name));
                labels.for_each(|it| search.add(file, it.range, Usage::Read));
            }
            _ => {}
        });
    }
    search.occurrences.len() > before
}
