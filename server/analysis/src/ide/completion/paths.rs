//! The dotted paths that meta-arguments take, which Terraform reads without evaluating them.

use rustc_hash::FxHashSet;
use tfsense_schema::{BlockKind, Presence, ResourceKind, Role};
use tfsense_syntax::ast::ExprKind;

use super::context::{Context, is_in_name};
use super::expected::Expected;
use super::fields::field_item;
use super::list::{Item, Kind, List, Rank};
use super::references::{declaration_item, referable};
use crate::Module;
use crate::semantics::{Address, BlockExt, Place};

pub(super) fn static_path(context: Context, role: &Role) -> Option<List> {
    let place = context.place()?;
    let mut list = List::new(context);
    let names = names_before(context);
    match role {
        Role::Provider => providers(context.module, place, &names, &mut list),
        Role::ProviderMap
            if context.offset < place.attribute.range.end() || place.attribute.broken =>
        {
            let callee = place.part.declaration.child().map_or(context.module, |child| child);
            providers(callee, place, &names, &mut list);
        }
        Role::FieldPaths => own_fields(place, &names, &mut list)?,
        Role::Address | Role::Addresses => {
            let own = place.part.declaration;
            let module =
                if context.file.language.is_test() { own.child()? } else { context.module };
            addresses(module, place, &names, &mut list)?
        }
        Role::Dependencies | Role::Triggers => {
            dependencies(context, place, role, &names, &mut list)
        }
        _ => {}
    }
    Some(list)
}

fn dependencies<'m>(
    context: Context<'m>,
    place: Place<'m>,
    role: &Role,
    names: &[&str],
    list: &mut List,
) {
    let listed: FxHashSet<&str> = match &place.attribute.value.kind {
        ExprKind::Tuple(elements) => (elements.iter().filter(|it| !context.is_in(it)))
            .map(|element| context.file.slice(element.range))
            .collect(),
        _ => return,
    };
    for (address, declaration) in referable(context, place) {
        let fits = match address {
            Address::Resource { kind: ResourceKind::Managed, .. } => true,
            Address::Resource { .. } | Address::Module(_) => *role == Role::Dependencies,
            _ => false,
        };
        let written = address.to_string();
        if let Some(rest) = after(&written, names).filter(|_| fits && !listed.contains(&*written)) {
            list.offer(rest, |label| declaration_item(label, declaration, &Expected::default()));
        }
    }
}

/// The names before the word in `a.b[0].word`.
fn names_before<'m>(context: Context<'m>) -> Vec<&'m str> {
    let (mut rest, mut names) = (context.line_before(), Vec::new());
    while let Some(mut text) = rest.strip_suffix('.') {
        if let Some((indexed, _)) = text.strip_suffix(']').and_then(|it| it.rsplit_once('[')) {
            text = indexed;
        }
        rest = text.trim_end_matches(is_in_name);
        names.insert(0, &text[rest.len()..]);
    }
    names
}

/// What is left of a dotted path that starts with these names.
fn after<'p>(path: &'p str, names: &[&str]) -> Option<&'p str> {
    names.iter().try_fold(path, |rest, name| rest.strip_prefix(name)?.strip_prefix('.'))
}

fn providers(module: &Module, place: Place, names: &[&str], list: &mut List) {
    let own_type = match place.part.declaration.address() {
        Some(Address::Resource { ty, .. }) => ty.split('_').next(),
        _ => None,
    };
    let configured = module.named().filter_map(|(address, _)| match address {
        Address::Provider(name) => Some(name),
        _ => None,
    });
    let configured: Vec<_> = configured.collect();
    for provider in module.providers().iter().filter(|it| it.local_name != "terraform") {
        let local = &provider.local_name;
        let blocks = configured.iter().filter(|name| name.local == *local);
        // The half-typed name itself counts as a provider of the module, and must not be offered.
        if !provider.required && provider.schema.is_none() && blocks.clone().next().is_none() {
            continue;
        }
        let aliases = blocks.filter_map(|name| name.alias.as_ref()).chain(&provider.passed_aliases);
        let is_related = own_type.is_none_or(|ty| provider.type_name().starts_with(ty));
        let rank = if is_related { Rank::Fitting } else { Rank::Unlikely };
        for path in [local.to_string()].into_iter().chain(aliases.map(|it| format!("{local}.{it}")))
        {
            if let Some(rest) = after(&path, names) {
                list.offer(rest, |label| {
                    Item::new(label, Kind::Module, rank).detail(&provider.source)
                });
            }
        }
    }
}

/// For `ignore_changes`.
fn own_fields(place: Place, names: &[&str], list: &mut List) -> Option<()> {
    let ExprKind::Tuple(elements) = &place.attribute.value.kind else {
        list.offer("all", |word| {
            Item::new(word, Kind::Keyword, Rank::Fitting)
                .markdown("Ignores every attribute.".into())
        });
        return Some(());
    };
    let root = &place.part.declaration.schema()?.resource.block;
    let block = names.iter().try_fold(root, |block, name| block.field(name)?.body())?;
    let is_listed = |name: &str| elements.iter().any(|it| it.as_keyword() == Some(name));
    for field in block.fields.iter().filter(|it| it.presence != Presence::ReadOnly) {
        if !names.is_empty() || !is_listed(&field.name) {
            list.offer(&field.name, |_| field_item(field, Rank::Fitting));
        }
    }
    Some(())
}

/// For addresses, which reach into the modules that are called.
fn addresses(module: &Module, place: Place, names: &[&str], list: &mut List) -> Option<()> {
    if let ["module", call, rest @ ..] = names {
        let child = module.declaration(&Address::Module((*call).into()))?.child()?;
        return addresses(child, place, rest, list);
    }
    for (address, declaration) in module.named() {
        let written = address.qualified();
        if let (Some(rank), Some(rest)) = (address_rank(address, place), after(&written, names)) {
            list.offer(rest, |it| {
                declaration_item(it, declaration, &Expected::default()).ranked(rank)
            });
        }
    }
    Some(())
}

/// None if the place cannot name it.
fn address_rank(address: &Address, place: Place) -> Option<Rank> {
    let holder = place.inner.map_or(place.part.kind(), BlockExt::kind);
    let is_data = matches!(address, Address::Resource { kind: ResourceKind::Data, .. });
    match (holder, address) {
        (BlockKind::Run, Address::Variable(_)) => Some(Rank::Likely),
        (BlockKind::Run, Address::Output(_) | Address::Check(_) | Address::Resource { .. }) => {
            Some(Rank::Fitting)
        }
        (BlockKind::Run, _) => None,
        // It is only on the way to what is named.
        (
            BlockKind::Import | BlockKind::OverrideResource | BlockKind::OverrideData,
            Address::Module(_),
        ) => Some(Rank::Possible),
        (_, Address::Module(_)) => Some(Rank::Fitting),
        (BlockKind::OverrideData, _) => is_data.then_some(Rank::Fitting),
        (BlockKind::OverrideModule, _) => None,
        (_, Address::Resource { kind: ResourceKind::Managed, .. }) => Some(Rank::Fitting),
        _ => None,
    }
}
