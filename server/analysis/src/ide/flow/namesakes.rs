//! Finds all that must be spelled like one attribute or output, in as many modules as it takes.

use rustc_hash::FxHashSet;

use super::sites::{Lead, Site, Sites};
use super::tracer::{Held, Tracer};
use crate::Module;
use crate::ide::location::Location;
use crate::ide::references::ProjectSearch;

pub(crate) struct Namesakes<'a> {
    pub(crate) sites: Vec<Site>,
    /// The modules that were gone through.
    pub(crate) modules: Vec<Held<'a>>,
    /// Where the search lost sight of a value, which may have held the name.
    pub(crate) gave_up: Option<Location>,
}

/// `origin` spells `name`, in `start` or in an output that it reads.
pub(crate) fn namesakes<'a>(
    start: &'a Module,
    origin: &Location,
    name: &'a str,
    new_name: Option<&'a str>,
    project: &'a dyn ProjectSearch,
) -> Namesakes<'a> {
    let mut tracer = Tracer::new(start, Sites::new(Some(name), new_name), project);
    let mut pending = vec![Held::Borrowed(start)];
    let (mut modules, mut tied) = (Vec::new(), Vec::new());
    let (mut walked, mut followed) = (FxHashSet::default(), FxHashSet::default());
    while !pending.is_empty() {
        for module in std::mem::take(&mut pending) {
            let file = module.files().first().filter(|it| it.language.is_terragrunt());
            if walked.insert(file.map_or(module.folder(), |it| &it.path).to_owned()) {
                tracer.walk(&module);
                modules.push(module);
            }
        }
        let origin = tracer.sites.at(&origin.file.path, origin.range);
        tied = origin.map(|it| tracer.sites.tied_to(it)).unwrap_or_default();
        let leads = tied.iter().flat_map(|&site| &tracer.sites.get(site).leads);
        let leads: Vec<Lead> = leads.filter(|&it| followed.insert(it.clone())).cloned().collect();
        for lead in leads {
            match lead {
                Lead::Module(folder) => pending.extend(tracer.module(&folder)),
                Lead::CallersOf(folder) => {
                    pending.extend(tracer.callers(&folder).iter().cloned());
                    pending.extend(tracer.units(&folder).iter().cloned().map(Held::Shared));
                }
                Lead::Units(path) => {
                    pending.extend(tracer.units(&path).iter().cloned().map(Held::Shared));
                }
            }
        }
    }
    modules.extend(tracer.configs.into_values().map(Held::Shared));
    Namesakes { sites: tracer.sites.into_sites(&tied), modules, gave_up: tracer.gave_up }
}
