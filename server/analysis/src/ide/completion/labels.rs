//! The first label of a block: a resource type, a provider, a backend and so on.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use tfsense_schema::{BlockKind, Field, ResourceKind, describe, language};
use tfsense_syntax::TextRange;

use super::context::{Context, Header};
use super::header::HeaderEdit;
use super::list::{Item, Kind, List, Rank, Topic};
use super::matching::Match;
use super::providers::{bundled_provider_names, implied_provider, providers_for};
use super::snippet::Snippet;
use super::syntax::{braced, empty_body};
use super::{fields, skeleton, variants};
use crate::Module;
use crate::ide::resolve::with_descendants;
use crate::semantics::{Address, Draft, DraftBody, ProviderUse, ResourceSchema};

/// Only the reviewed types and the best matches come with their required fields, since each costs
/// a decoded schema and editors do not ask for the text later. As the user types on, the wanted
/// type becomes one of the best matches.
const TYPES_WITH_FIELDS: usize = 25;
const TYPES_WITH_VARIANTS: usize = 2;

pub(super) fn first_label(
    context: Context,
    header: Header,
    draft: &Draft,
    allows_dynamic: bool,
) -> Option<List> {
    let kind = BlockKind::of(header.keyword);
    let block = match kind {
        BlockKind::Dynamic if allows_dynamic => language::dynamic(),
        _ => draft.innermost().schema.language_field(header.keyword)?,
    };
    let (range, edit) = HeaderEdit::of(context, header, block.nested()?.labels.len() == 2);
    let mut list = List::replacing(context, range);
    let mut offer_blocks = |fields: &[Field]| {
        for field in fields {
            list.offer(&field.name, |name| {
                let item = Item::new(name, Kind::Type, Rank::Fitting);
                let item = item.markdown(field.description.clone());
                edit.fill(item, || skeleton::body(context.syntax, &draft.entering(field)))
            });
        }
    };
    match kind {
        BlockKind::Backend => offer_blocks(language::backends()),
        BlockKind::Provisioner => offer_blocks(language::provisioners()),
        BlockKind::Resource => resource_types(context, ResourceKind::Managed, edit, &mut list),
        BlockKind::Data => resource_types(context, ResourceKind::Data, edit, &mut list),
        BlockKind::Ephemeral => resource_types(context, ResourceKind::Ephemeral, edit, &mut list),
        BlockKind::MockResource => mocked_types(context, ResourceKind::Managed, edit, &mut list),
        BlockKind::MockData => mocked_types(context, ResourceKind::Data, edit, &mut list),
        BlockKind::Provider | BlockKind::ProviderMeta | BlockKind::MockProvider => {
            providers(context.module, edit, &mut list)
        }
        BlockKind::Dynamic => repeatable_blocks(context, draft, edit, &mut list),
        _ => {}
    }
    Some(list)
}

/// Whole blocks, for a type that is typed with no keyword before it.
pub(super) fn whole_resources(context: Context, kind: ResourceKind, list: &mut List) {
    resource_types(context, kind, HeaderEdit::WHOLE_RESOURCE, list);
}

fn resource_types(context: Context, kind: ResourceKind, edit: HeaderEdit, list: &mut List) {
    let module = context.module;
    let in_use: FxHashSet<&str> = (module.named())
        .filter_map(|(address, _)| match address {
            Address::Resource { kind: own, ty, .. } if *own == kind => Some(ty.as_str()),
            _ => None,
        })
        .collect();
    let schemas = || module.providers().iter().filter_map(|provider| provider.schema.as_deref());
    let mut names: Vec<&str> = schemas().flat_map(|schema| schema.names(kind)).collect();
    names.sort();
    names.dedup();
    let is_reviewed = |name: &str| schemas().any(|schema| schema.is_reviewed(kind, name));
    let graded = names.into_iter().filter_map(|name| {
        let is_favoured = in_use.contains(name) || is_reviewed(name);
        let rank = if is_favoured { Rank::Likely } else { Rank::Fitting };
        Some((Match::of(context.typed(), name)?, rank, name))
    });
    let mut matches: Vec<(Match, Rank, &str)> = graded.collect();
    // Any few letters occur in order in hundreds of names, so such matches are the last resort.
    if matches.iter().any(|(grade, ..)| *grade < Match::Scattered) {
        matches.retain(|(grade, ..)| *grade < Match::Scattered);
    }
    // Among loose matches, the one with the fewest unmatched words is the likeliest.
    let words = |name: &str| name.bytes().filter(|byte| *byte == b'_').count();
    matches.sort_by_cached_key(|&(grade, rank, name)| {
        (grade.strength(), rank, grade, (grade > Match::Prefix).then(|| words(name)))
    });
    for (position, (grade, rank, name)) in matches.into_iter().enumerate() {
        let item = Item::new(name, Kind::Type, rank).topic(Topic::Resource(kind));
        let schema = (position < TYPES_WITH_FIELDS || is_reviewed(name))
            .then(|| providers_for(module, name).find_map(|it| it.resource(kind, name)));
        let Some(schema) = schema.flatten() else {
            list.push(grade, edit.fill(item, empty_body));
            continue;
        };
        let draft = Draft::new(DraftBody::new(Some(&schema.resource.block)));
        list.push(grade, with_fields(item, schema, &draft, edit, list));
        let has_variants =
            position < TYPES_WITH_VARIANTS && !context.typed().is_empty() && edit.writes_body();
        for variant in has_variants.then(|| variants::of(&draft)).into_iter().flatten() {
            let item = Item::new(name, Kind::Template, Rank::Unlikely)
                .markdown(describe::details(variant));
            let mut item = with_fields(item, schema, &draft.preferring(variant), edit, list);
            item.label = format!("{name} ({})", variant.name).into();
            list.push(grade, item);
        }
    }
}

/// Only a type that the modules under test use is worth a mock.
fn mocked_types(context: Context, kind: ResourceKind, edit: HeaderEdit, list: &mut List) {
    let declared = with_descendants(context.module).into_iter().flat_map(Module::named);
    let types = declared.filter_map(|(address, _)| match address {
        Address::Resource { kind: own, ty, .. } if *own == kind => Some(ty),
        _ => None,
    });
    for ty in types.collect::<BTreeSet<_>>() {
        list.offer(ty, |name| {
            let item = Item::new(name, Kind::Type, Rank::Fitting).topic(Topic::Resource(kind));
            edit.fill(item, empty_body)
        });
    }
}

fn with_fields(
    mut item: Item,
    ResourceSchema { provider, resource }: ResourceSchema,
    draft: &Draft,
    edit: HeaderEdit,
    list: &List,
) -> Item {
    let (name, syntax) = (resource.id.name.as_str(), edit.syntax);
    let (missing, mut inside) = (skeleton::first_fields(draft), Snippet::default());
    let names_provider = provider.local_name != implied_provider(name);
    if names_provider {
        inside =
            syntax.attribute("provider", 0, syntax.unevaluated((&*provider.local_name).into()));
        // JSON takes no comma after its last member.
        if !syntax.is_json() || !missing.is_empty() {
            syntax.separate(&mut inside, true);
        }
    }
    match &missing[..] {
        [] => inside.placeholder(""),
        missing => inside.append(skeleton::items(syntax, missing, draft), 0),
    };
    if let Some(start) = edit.body_start.filter(|_| names_provider || !missing.is_empty()) {
        let mut layout = list.layout.clone();
        layout.indent += layout.step;
        let lines = [&layout.indent, inside.to_plain(&layout).trim_end(), layout.line_end].concat();
        item.further = Some((TextRange::empty(start), lines));
    }
    edit.fill(item, || braced(inside)).deprecated(resource.deprecated.is_some())
}

fn providers(module: &Module, edit: HeaderEdit, list: &mut List) {
    // The half-typed label itself counts as a provider of the module, and must not be offered.
    let is_real = |provider: &&ProviderUse| {
        let mut users = module.declarations().filter(|it| it.base().kind() != BlockKind::Provider);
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
            edit.fill(item, empty_body)
        });
    }
}

fn repeatable_blocks(context: Context, draft: &Draft, edit: HeaderEdit, list: &mut List) {
    let provided = draft.innermost().schema.provided.into_iter().flat_map(|block| &block.fields);
    for field in provided.filter(|field| context.syntax.writes_as_block(field)) {
        if fields::can_take(context, draft, field, false) {
            list.offer(&field.name, |_| {
                let item = fields::field_item(field, fields::rank(field, draft));
                edit.fill(item, || skeleton::dynamic_body(context.syntax, Some(field), draft))
            });
        }
    }
}
