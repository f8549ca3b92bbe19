//! The first label of a block: a resource type, a provider, a backend and so on.

use rustc_hash::FxHashSet;
use tfsense_schema::{Field, Resource, ResourceKind, is_reviewed, language};
use tfsense_syntax::TextRange;

use super::cursor::{Cursor, Header};
use super::gaps::Gaps;
use super::list::{Item, Kind, List, Rank, Topic};
use super::matching::Match;
use super::nest::{Level, Nest};
use super::{Snippet, bodies, skeleton};
use crate::Module;
use crate::semantics::{Address, ProviderUse};

/// Only the reviewed types and the best matches come with their required fields, since each costs a decoded schema and
/// editors do not ask for the text later. Typing more brings any type among them.
const TYPES_WITH_FIELDS: usize = 25;
const BUNDLED_PROVIDERS: [(&str, &str); 2] =
    [("google", "hashicorp/google"), ("google-beta", "hashicorp/google-beta")];

pub(super) fn first_label(
    cursor: Cursor,
    header: Header,
    nest: &Nest,
    allows_dynamic: bool,
) -> Option<List> {
    let block = match header.keyword {
        "dynamic" if allows_dynamic => language::dynamic(),
        keyword => nest.innermost().meta_argument(keyword)?,
    };
    let (range, gaps) = Gaps::of(cursor, header, block.nested()?.labels.len() == 2);
    let mut list = List::replacing(cursor, range);
    let mut offer_blocks = |fields: &[Field]| {
        for field in fields {
            list.offer(&field.name, |name| {
                let item = Item::new(name, Kind::Type, Rank::Fitting);
                let item = item.markdown(field.description.clone());
                gaps.fill(item, || skeleton::body(&nest.entering(field)))
            });
        }
    };
    match header.keyword {
        "backend" => offer_blocks(language::backends()),
        "provisioner" => offer_blocks(language::provisioners()),
        "resource" => resource_types(cursor, ResourceKind::Managed, gaps, &mut list),
        "data" => resource_types(cursor, ResourceKind::Data, gaps, &mut list),
        "ephemeral" => resource_types(cursor, ResourceKind::Ephemeral, gaps, &mut list),
        "provider" | "provider_meta" => providers(cursor.module, gaps, &mut list),
        "dynamic" => repeatable_blocks(cursor, nest, gaps, &mut list),
        _ => {}
    }
    Some(list)
}

/// Whole blocks, for a type that is typed with no keyword before it.
pub(super) fn whole_resources(cursor: Cursor, kind: ResourceKind, list: &mut List) {
    resource_types(cursor, kind, Gaps::WHOLE_RESOURCE, list);
}

/// The module's providers, first the one that Terraform takes for a type when none is named.
pub(super) fn providers_for<'m>(
    module: &'m Module,
    ty: &str,
) -> impl Iterator<Item = &'m ProviderUse> + use<'m> {
    module.provider(implied_provider(ty)).into_iter().chain(module.providers())
}

fn implied_provider(ty: &str) -> &str {
    ty.split('_').next().unwrap_or(ty)
}

fn resource_types(cursor: Cursor, kind: ResourceKind, gaps: Gaps, list: &mut List) {
    let module = cursor.module;
    let in_use: FxHashSet<&str> = (module.named())
        .filter_map(|(address, _)| match address {
            Address::Resource { kind: own, ty, .. } if *own == kind => Some(ty.as_str()),
            _ => None,
        })
        .collect();
    let schemas = module.providers().iter().filter_map(|provider| provider.schema.as_deref());
    let mut names: Vec<&str> = schemas.flat_map(|schema| schema.names(kind)).collect();
    names.sort();
    names.dedup();
    let is_reviewed = |name: &str| kind == ResourceKind::Managed && is_reviewed(name);
    let graded = names.into_iter().filter_map(|name| {
        let is_favoured = in_use.contains(name) || is_reviewed(name);
        let rank = if is_favoured { Rank::Likely } else { Rank::Fitting };
        Some((Match::of(cursor.typed(), name)?, rank, name))
    });
    let mut matches: Vec<(Match, Rank, &str)> = graded.collect();
    // A few letters are scattered through hundreds of names, so those are the last resort.
    if matches.iter().any(|(grade, ..)| *grade < Match::Scattered) {
        matches.retain(|(grade, ..)| *grade < Match::Scattered);
    }
    // Of loose matches, the one with the fewest words left over is the likeliest.
    let words = |name: &str| name.bytes().filter(|byte| *byte == b'_').count();
    matches.sort_by_cached_key(|&(grade, rank, name)| {
        (grade.strength(), rank, grade, (grade > Match::Prefix).then(|| words(name)))
    });
    for (position, (grade, rank, name)) in matches.into_iter().enumerate() {
        let item = Item::new(name, Kind::Type, rank).topic(Topic::Resource(kind));
        let schema = (position < TYPES_WITH_FIELDS || is_reviewed(name))
            .then(|| providers_for(module, name).find_map(|it| it.resource(kind, name)));
        let item = match schema.flatten() {
            Some(schema) => with_fields(item, schema.provider, schema.resource, gaps, list),
            None => gaps.fill(item, skeleton::empty_body),
        };
        list.push(grade, item);
    }
}

fn with_fields(
    mut item: Item,
    provider: &ProviderUse,
    resource: &Resource,
    gaps: Gaps,
    list: &List,
) -> Item {
    let name = resource.id.name.as_str();
    let nest = Nest::of(Level::new(name, [Some(&resource.block), None], None));
    let (missing, mut inside) = (nest.missing(), Snippet::default());
    let names_provider = provider.local_name != implied_provider(name);
    if names_provider {
        inside.text("provider = ").text(&provider.local_name).empty_line().line(0);
    }
    match &missing[..] {
        [] => inside.placeholder(""),
        missing => inside.append(skeleton::items(missing, &nest), 0),
    };
    if let Some(start) = gaps.out_of_reach.filter(|_| names_provider || !missing.is_empty()) {
        let mut layout = list.layout.clone();
        layout.indent += layout.step;
        let lines = [&layout.indent, inside.to_plain(&layout).trim_end(), layout.line_end].concat();
        item.further = Some((TextRange::empty(start), lines));
    }
    gaps.fill(item, || skeleton::braced(inside)).deprecated(resource.deprecated.is_some())
}

/// The local names and sources of the bundled providers that the module does not have yet.
pub(super) fn bundled_provider_names(module: &Module) -> impl Iterator<Item = (&str, &str)> {
    BUNDLED_PROVIDERS.into_iter().filter(|(name, _)| module.provider(name).is_none())
}

fn providers(module: &Module, gaps: Gaps, list: &mut List) {
    // A half-typed label is a provider of the module too, though nothing else knows of it.
    let is_real = |provider: &&ProviderUse| {
        let mut users = module.declarations().filter(|it| it.base().keyword() != "provider");
        provider.required
            || provider.schema.is_some()
            || users.any(|it| it.provider_name().is_some_and(|it| it.local == provider.local_name))
    };
    let own = module.providers().iter().filter(is_real).map(|it| (&*it.local_name, &*it.source));
    let mut providers: Vec<(&str, &str)> = own.filter(|(name, _)| *name != "terraform").collect();
    providers.extend(bundled_provider_names(module));
    for (name, source) in providers {
        list.offer(name, |name| {
            let item = Item::new(name, Kind::Module, Rank::Fitting).detail(source);
            gaps.fill(item, skeleton::empty_body)
        });
    }
}

fn repeatable_blocks(cursor: Cursor, nest: &Nest, gaps: Gaps, list: &mut List) {
    let provided = nest.innermost().provided.into_iter().flat_map(|block| &block.fields);
    for field in provided.filter(|field| skeleton::is_written_as_block(field)) {
        if bodies::can_take(cursor, nest, field, false) {
            list.offer(&field.name, |_| {
                let item = bodies::field_item(field, bodies::rank(field, nest));
                gaps.fill(item, || skeleton::dynamic_body(Some(field), nest))
            });
        }
    }
}
