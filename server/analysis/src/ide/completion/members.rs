//! What can follow a dot or go between square brackets.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use tfsense_schema::{Field, Member, Origin, Type, describe, language};
use tfsense_syntax::ast::{Expr, ExprKind, Step, StepKind};
use tfsense_syntax::{TextRange, TextSize, is_identifier, quote};
use tfsense_values::Value;

use super::context::Context;
use super::expected::Expected;
use super::list::{Item, Kind, List, Rank, Topic};
use super::matching::Match;
use super::providers::providers_for;
use super::references::{builtin_roots, builtin_type, declaration_item, referable};
use super::{referents, terragrunt, values};
use crate::Module;
use crate::ide::flow::possible_type;
use crate::semantics::{Address, Evaluator, Place, Reference, Target};

/// `steps` are those before the dot.
pub(super) fn after_dot(
    context: Context,
    base: &Expr,
    steps: &[Step],
    expected: &Expected,
) -> Option<List> {
    if let Some(namespace) = namespace(context, base, steps) {
        return Some(in_namespace(context, context.place()?, &namespace, expected));
    }
    let value = value_before(context, base, steps)?;
    let (ty, index) = match value.ty() {
        Type::List(element) => (Type::clone(&element), "[0]"),
        Type::Tuple(elements) => (elements.first()?.clone(), "[0]"),
        ty => (ty, ""),
    };
    let members = match index {
        "" => members_of(&value),
        _ if value.has_secret_keys() => Vec::new(),
        _ => ty.members().to_vec(),
    };
    // An index or a key that is no name takes the place of the dot.
    let replaces_dot = !index.is_empty() || members.iter().any(|it| !is_identifier(&it.name));
    let dot = if replaces_dot { "." } else { "" };
    let range = TextRange::new(context.word.start() - TextSize::of(dot), context.word.end());
    let mut list = List::replacing(context, range);
    for member in &members {
        let Some(grade) = Match::of(context.typed(), &member.name) else { continue };
        let step = match is_identifier(&member.name) {
            true => format!("{index}{dot}{}", member.name),
            false => format!("{index}[{}]", quote(&member.name)),
        };
        let label = if index.is_empty() { member.name.as_str() } else { &step };
        if let Some(item) = member_item(context.module, label, member, expected) {
            list.push(grade, item.inserting(step.as_str().into()));
        }
    }
    Some(list)
}

pub(super) fn quoted_keys(
    context: Context,
    base: &Expr,
    steps: &[Step],
    key: &Expr,
) -> Option<List> {
    let keys = keys(context, base, steps);
    values::strings(context, key, keys.iter().map(SmolStr::as_str), None)
}

pub(super) fn add_keys(context: Context, base: &Expr, steps: &[Step], list: &mut List) {
    for key in keys(context, base, steps) {
        list.offer(&key, |key| {
            Item::new(key, Kind::Value, Rank::Needed).inserting(quote(key).as_str().into())
        });
    }
}

fn keys(context: Context, base: &Expr, steps: &[Step]) -> Vec<SmolStr> {
    let members = value_before(context, base, steps).map(|value| members_of(&value));
    let names = members.into_iter().flatten().map(|member| member.name);
    let keys: Vec<SmolStr> = names.collect();
    if keys.is_empty() { declared_keys(context, base, steps).unwrap_or_default() } else { keys }
}

/// The keys of a block's instances, or those in the default of a variable.
fn declared_keys(context: Context, base: &Expr, steps: &[Step]) -> Option<Vec<SmolStr>> {
    let reference = reference(base, steps).filter(|it| it.rest.is_empty())?;
    let declaration =
        context.module.declaration(reference.address()?).filter(|it| !it.is_secret())?;
    let (part, source) = declaration.attribute("for_each").or(declaration.attribute("default"))?;
    let value = Evaluator::at(part, source.name.range.start()).evaluate(&source.value);
    let is_visible = |value: &&Value| !value.marks().is_secret();
    let value = Some(&value).filter(is_visible)?;
    Some(match value.elements().filter(|_| source.name.text == "for_each") {
        Some(elements) => elements.iter().filter(is_visible).filter_map(Value::to_text).collect(),
        None => value.entries()?.iter().map(|entry| entry.key.clone()).collect(),
    })
}

/// What a step after `steps` applies to. Behind a splat, that is one element.
fn value_before(context: Context, base: &Expr, steps: &[Step]) -> Option<Value> {
    let mut evaluator = context.evaluator()?;
    let mut value = evaluator.traverse(base, steps);
    // The evaluator forgets the attributes of an object once it is mixed with something unknown.
    if value.is_unknown() && value.ty().members().is_empty() && !value.marks().is_secret() {
        value = match possible_type(&context, base, steps) {
            Type::Dynamic => value,
            ty => Value::unknown(ty),
        };
    }
    let is_index = |step: &&Step| matches!(step.kind, StepKind::Index(_));
    let in_legacy_splat = (steps.iter().rev().take_while(|step| !is_index(step)))
        .any(|step| step.kind == StepKind::LegacySplat);
    let splats = steps.iter().filter(|step| step.kind == StepKind::Splat).count();
    for _ in 0..splats + usize::from(in_legacy_splat) {
        value = crate::semantics::Repetition::typical(&value).value;
    }
    // A block with a syntax error evaluates as unknown, but its attributes can still be listed.
    if value.ty() == Type::Dynamic
        && let Some(reference) = reference(base, steps).filter(|it| it.rest.is_empty())
        && let Some(declaration) = context.module.declaration(reference.address()?)
        && !declaration.is_repeated()
    {
        return Some(declaration.instance_value());
    }
    Some(value)
}

/// The text so far, if it is only the start of a reference: `var` or `data.google_project`.
fn namespace(context: Context, base: &Expr, steps: &[Step]) -> Option<String> {
    let Target::Unfinished { root } = reference(base, steps)?.target else { return None };
    let evaluator = context.evaluator()?;
    let is_bare_include = root == "include" && context.module.bare_include().is_some();
    if is_bare_include || evaluator.bindings().iter().any(|(name, _)| *name == root) {
        return None;
    }
    steps.iter().try_fold(root.to_string(), |path, step| match &step.kind {
        StepKind::Attribute(name) => Some(format!("{path}.{}", name.text)),
        _ => None,
    })
}

fn in_namespace<'m>(
    context: Context<'m>,
    place: Place<'m>,
    namespace: &str,
    expected: &Expected,
) -> List {
    let mut list = List::new(context);
    if namespace == "tofu" || builtin_roots(place).any(|root| root == namespace) {
        let fields = language::named_values().field(namespace).and_then(Field::body);
        for field in fields.iter().flat_map(|block| &block.fields) {
            list.offer(&field.name, |name| {
                let ty = builtin_type(place, namespace, field);
                let item = Item::new(name, Kind::Attribute, expected.rank("", &ty));
                item.detail(ty.short_name()).markdown(field.description.clone())
            });
        }
    }
    if namespace == "values" {
        terragrunt::add_values(context, &mut list);
    }
    let (qualifier, mut types) = (format!("{namespace}."), FxHashSet::default());
    for (address, declaration) in referable(context, place) {
        let written = address.qualified();
        let Some(rest) = written.strip_prefix(&qualifier) else { continue };
        match (rest.split_once('.'), address) {
            (Some(_), Address::Resource { kind, ty, .. }) if types.insert(ty) => {
                list.offer(ty, |ty| {
                    Item::new(ty, Kind::Type, Rank::Fitting).topic(Topic::Resource(*kind))
                });
            }
            (Some(_), _) => {}
            (None, _) => list.offer(rest, |name| declaration_item(name, declaration, expected)),
        }
    }
    list
}

fn reference<'e>(base: &Expr, steps: &'e [Step]) -> Option<Reference<'e>> {
    let ExprKind::Variable(root) = &base.kind else { return None };
    Some(Reference::rooted(root, base.range, steps))
}

/// The keys of a secret are a part of it, while those that its type declares are not.
fn members_of(value: &Value) -> Vec<Member> {
    if value.marks().is_secret() && value.has_secret_keys() {
        return Vec::new();
    }
    let Some(entries) = value.entries() else { return value.ty().members().to_vec() };
    let members = entries.iter().map(|entry| Member {
        origin: entry.origin.clone(),
        ..Member::new(entry.key.clone(), entry.value.ty())
    });
    members.collect()
}

/// None for a field that the module's provider lacks.
fn member_item(module: &Module, label: &str, member: &Member, expected: &Expected) -> Option<Item> {
    let rank = expected.rank(&member.name, &member.ty);
    let item = Item::new(label, Kind::Attribute, rank).detail(member.ty.short_name());
    match &member.origin {
        Origin::Schema(id, path) => {
            let mut providers = providers_for(module, &id.name);
            let schema = providers.find_map(|provider| provider.resource(id.kind, &id.name));
            let Some(field) = schema.and_then(|it| it.resource.block.field_at(path.split('.')))
            else {
                return Some(item);
            };
            let has_beta = || {
                let is_used = |source| module.providers().iter().any(|it| it.source == source);
                module
                    .providers()
                    .iter()
                    .filter_map(|it| tfsense_schema::Provider::beta_source(&it.source))
                    .any(is_used)
            };
            let order = expected.order_of(&id.name, path).filter(|_| rank <= Rank::Fitting);
            let habit = order.and_then(|_| referents::habit(module, expected, &id.name));
            (!field.beta_only || has_beta()).then(|| {
                item.ranked(if order.is_some() { Rank::Needed } else { rank })
                    .ordered(order.map(|it| if habit == Some(path) { 0 } else { it + 1 }))
                    .markdown(describe::details(field))
                    .deprecated(field.deprecated.is_some())
            })
        }
        Origin::Text(path, range) => {
            let mut outputs = module.modules_below().flat_map(|child| child.outputs());
            let output =
                outputs.find(|it| it.base().name_range() == *range && it.base().file.path == *path);
            let Some(output) = output else { return Some(item) };
            let description = output.text("description").unwrap_or_default();
            let taken = referents::position(expected, output.value());
            let item =
                item.ranked(if taken.is_some() { Rank::Needed } else { rank }).ordered(taken);
            Some(item.markdown(describe::text(description)).deprecated(output.has("deprecated")))
        }
        Origin::Nowhere | Origin::Bundled(_) => Some(item),
    }
}
