//! The uses of an object's attribute. An output is one too, of the object that its module gives.

use std::sync::Arc;

use super::search::{Usage, UseSearch};
use crate::Module;
use crate::ide::flow::{Hazard, SiteKind, namesakes};
use crate::ide::location::Location;
use crate::ide::resolve::with_descendants;

/// `origin` is any place that spells the name.
pub(super) fn attribute_uses(search: &mut UseSearch, origin: &Location) {
    trace_from(start_for(search.start, origin), search, origin);
}

pub(super) fn trace_from(start: &Module, search: &mut UseSearch, origin: &Location) {
    let mut found = namesakes(start, origin, search.name, search.new_name, search.project);
    found.sites.sort_by_key(|it| (Arc::clone(&it.location.file.path), it.location.range.start()));
    for module in &found.modules {
        module.with_included().for_each(|it| search.doubt_if_unreadable(it));
        if !module.language().is_terragrunt() {
            search.doubt_related_files(module);
        }
    }
    for site in &found.sites {
        let Location { file, range } = &site.location;
        let usage = match site.kind {
            SiteKind::Typed | SiteKind::Output | SiteKind::Variable => Usage::Declaration,
            SiteKind::Key => Usage::Assignment,
            SiteKind::Read => Usage::Read,
        };
        search.add(file, *range, usage);
        let is_origin = file.path == origin.file.path && *range == origin.range;
        let noun = match site.kind {
            SiteKind::Output if !is_origin => "output",
            SiteKind::Variable if !is_origin => "variable",
            _ => continue,
        };
        search.other_ports.push((noun, site.location.clone()));
    }
    if found.sites.iter().all(|site| site.kind == SiteKind::Read) {
        search
            .doubts
            .push("No object type or literal in the project gives it its name.".to_owned());
    }
    let hazards = found.sites.into_iter().filter_map(|site| site.hazard);
    if let Some((hazard, at)) =
        hazards.chain(found.gave_up.map(|at| (Hazard::TooComplex, at))).next()
    {
        let place = search.place_of(&at.file, at.range);
        search.doubts.push(format!("In {place}, {}.", describe(&hazard, search)));
    }
}

/// A test is traced together with the module that it is for.
fn start_for<'m>(start: &'m Module, origin: &Location) -> &'m Module {
    if !start.language().is_test() {
        return start;
    }
    let part = start.part_at(&origin.file, origin.range.start());
    let holder =
        || with_descendants(start).into_iter().find(|it| it.file(&origin.file.path).is_some());
    part.and_then(|it| Some(&**it.declaration.child()?)).or_else(holder).unwrap_or(start)
}

fn describe(hazard: &Hazard, search: &UseSearch) -> String {
    match hazard {
        Hazard::Untraced => {
            "the object may come from decoded data or a map, whose keys would keep the old name"
                .into()
        }
        Hazard::Foreign => {
            "it may also be an attribute of a resource or of an installed module".into()
        }
        Hazard::Taken => {
            format!(
                "`{}` already has a meaning on the same object",
                search.new_name.unwrap_or_default()
            )
        }
        Hazard::NamesUsed => {
            "the names of the object's attributes serve as keys or decide an order".into()
        }
        Hazard::PassedTo(reader) => {
            format!("the whole object is passed to `{reader}`, where the name may matter")
        }
        Hazard::GivenAway => "it may be given to a module or unit that tfsense cannot see".into(),
        Hazard::TooComplex => "the value is too involved for tfsense to follow".into(),
    }
}
