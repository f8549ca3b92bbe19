//! The places that spell one name, which of them must keep the same spelling, and what would go
//! wrong if that changed.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use tfsense_syntax::TextRange;

use super::shape::{Shape, SiteId};
use crate::File;
use crate::ide::location::Location;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SiteKind {
    /// An attribute of an object type, or one of Terragrunt's local values.
    Typed,
    Output,
    /// One that a unit's inputs name.
    Variable,
    /// A key in an object literal.
    Key,
    Read,
}

/// Why another name could change what the configuration does.
#[derive(Debug, Clone)]
pub(crate) enum Hazard {
    /// The object may also be decoded data or a map.
    Untraced,
    Foreign,
    /// The object also has the new name, or is asked for it.
    Taken,
    /// The names of its attributes serve as data, or decide an order.
    NamesUsed,
    /// The whole object goes to this function or argument.
    PassedTo(SmolStr),
    /// The object may go to a module or unit whose files are not here.
    GivenAway,
    TooComplex,
}

/// Other modules to which a site's object gets, or from which it is given.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Lead {
    Module(Arc<Path>),
    CallersOf(Arc<Path>),
    /// The Terragrunt units and stacks that are tied to this file or folder.
    Units(Arc<Path>),
}

pub(crate) struct Site {
    pub(crate) location: Location,
    pub(crate) kind: SiteKind,
    /// The first that was found.
    pub(crate) hazard: Option<(Hazard, Location)>,
    pub(super) leads: FxHashSet<Lead>,
    tied: FxHashSet<SiteId>,
}

/// A place to blame.
pub(super) type At<'a> = (&'a Arc<File>, TextRange);

pub(super) struct Sites<'a> {
    /// None if only shapes are wanted.
    pub(super) name: Option<&'a str>,
    new_name: Option<&'a str>,
    all: Vec<Site>,
    by_place: FxHashMap<(Arc<Path>, TextRange), SiteId>,
}

impl<'a> Sites<'a> {
    pub(super) fn new(name: Option<&'a str>, new_name: Option<&'a str>) -> Self {
        Self { name, new_name, all: Vec::new(), by_place: FxHashMap::default() }
    }

    /// The site at a place, if `name` is the one that is searched for.
    pub(super) fn add(&mut self, name: &str, kind: SiteKind, (file, range): At) -> Option<SiteId> {
        self.name.filter(|wanted| *wanted == name)?;
        let range = file.inside_quotes(range);
        let next = SiteId(self.all.len());
        let id = *self.by_place.entry((Arc::clone(&file.path), range)).or_insert(next);
        if id == next {
            let location = Location { file: Arc::clone(file), range };
            // As in a heredoc.
            let hazard =
                (file.slice(range) != name).then(|| (Hazard::TooComplex, location.clone()));
            let (leads, tied) = Default::default();
            self.all.push(Site { location, kind, hazard, leads, tied });
        }
        Some(id)
    }

    pub(super) fn at(&self, path: &Arc<Path>, range: TextRange) -> Option<SiteId> {
        self.by_place.get(&(Arc::clone(path), range)).copied()
    }

    pub(super) fn get(&self, id: SiteId) -> &Site {
        &self.all[id.0]
    }

    /// The site and all that must be spelled like it.
    pub(super) fn tied_to(&self, start: SiteId) -> Vec<SiteId> {
        let (mut found, mut seen) = (vec![start], FxHashSet::from_iter([start]));
        let mut next = 0;
        while let Some(&site) = found.get(next) {
            found.extend(self.get(site).tied.iter().filter(|it| seen.insert(**it)));
            next += 1;
        }
        found
    }

    /// Takes the attribute `name` from an object. `site` is the place that asks for it.
    pub(super) fn take(
        &mut self,
        object: &Shape,
        name: &str,
        site: Option<SiteId>,
        at: At,
    ) -> Shape {
        if Some(name) == self.name {
            self.tie(object, site, at);
            if site.is_none() {
                self.endanger(self.of(object), &Hazard::Foreign, at);
            }
        } else if Some(name) == self.new_name {
            self.endanger(self.of(object), &Hazard::Taken, at);
        }
        object.attribute(name)
    }

    /// Notes that all that a shape may be is used as one object.
    pub(super) fn tie(&mut self, object: &Shape, also: Option<SiteId>, at: At) {
        let sites: Vec<SiteId> = self.of(object).iter().copied().chain(also).collect();
        let Some((&first, others)) = sites.split_first() else { return };
        for &other in others {
            self.all[first.0].tied.insert(other);
            self.all[other.0].tied.insert(first);
        }
        let attribute = |name: Option<&str>| object.attributes.get(name?);
        let hazard = if attribute(self.new_name).is_some() {
            Hazard::Taken
        } else if attribute(self.name).is_some_and(|it| it.is_foreign) {
            Hazard::Foreign
        } else if object.is_untraced || object.entries.is_some() {
            Hazard::Untraced
        } else {
            return;
        };
        self.endanger(&[first], &hazard, at);
    }

    /// The same at every depth, as where Terraform converts values to a common type.
    pub(super) fn unify(&mut self, shape: &Shape, at: At) {
        if !shape.has_sites {
            return;
        }
        self.tie(shape, None, at);
        for (name, _) in shape.attributes.iter().filter(|(_, it)| it.shape.has_sites) {
            self.unify(&shape.attribute(name), at);
        }
        if let Some(entries) = &shape.entries {
            let rest = shape.is_untraced.then(Shape::untraced);
            self.unify(&Shape::any_of(rest.into_iter().chain([entries.clone()])), at);
        }
        self.unify(&shape.element(), at);
    }

    /// Notes that the names of an object's own attributes serve as data.
    pub(super) fn use_names(&mut self, object: &Shape, at: At) {
        self.endanger(self.of(object), &Hazard::NamesUsed, at);
    }

    /// Notes that every name in a value may matter.
    pub(super) fn expose(&mut self, shape: &Shape, hazard: &Hazard, at: At) {
        self.for_each_within(shape, &mut |this, sites| this.endanger(sites, hazard, at));
    }

    pub(super) fn add_lead(&mut self, site: SiteId, lead: Lead) {
        self.all[site.0].leads.insert(lead);
    }

    /// Notes that a whole value gets to other modules.
    pub(super) fn pass_on(&mut self, shape: &Shape, lead: &Lead) {
        self.for_each_within(shape, &mut |this, sites| {
            sites.iter().for_each(|&site| this.add_lead(site, lead.clone()));
        });
    }

    pub(super) fn into_sites(self, ids: &[SiteId]) -> Vec<Site> {
        let ids: FxHashSet<usize> = ids.iter().map(|id| id.0).collect();
        let all = self.all.into_iter().enumerate();
        all.filter(|(id, _)| ids.contains(id)).map(|(_, site)| site).collect()
    }

    fn of<'s>(&self, object: &'s Shape) -> &'s [SiteId] {
        self.name.and_then(|name| object.attributes.get(name)).map_or(&[], |it| &it.sites)
    }

    fn for_each_within(&mut self, shape: &Shape, visit: &mut dyn FnMut(&mut Self, &[SiteId])) {
        if shape.has_sites {
            visit(self, self.of(shape));
            let named = shape.attributes.values().map(|it| &it.shape);
            for part in named.chain(&shape.entries).chain(&shape.elements) {
                self.for_each_within(part, visit);
            }
        }
    }

    fn endanger(&mut self, sites: &[SiteId], hazard: &Hazard, (file, range): At) {
        for site in sites {
            let found = || (hazard.clone(), Location { file: Arc::clone(file), range });
            self.all[site.0].hazard.get_or_insert_with(found);
        }
    }
}
