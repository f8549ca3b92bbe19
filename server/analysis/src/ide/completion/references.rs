//! What an expression can start with: references, loop variables and functions.

use rustc_hash::FxHashSet;
use tfsense_schema::{
    BlockKind, Function, ResourceKind, Type, builtin_functions, describe, language,
};
use tfsense_syntax::{TextRange, TextSize};

use super::context::{Context, is_in_name};
use super::expected::{Expected, fits};
use super::list::{Item, Kind, List, Rank, Topic};
use super::snippet::Snippet;
use super::{skeleton, terragrunt, values};
use crate::Language;
use crate::ide::signature::Signature;
use crate::semantics::{Address, Declaration, Evaluator, Place, template_names};

pub(super) fn operands(context: Context, expected: &Expected) -> List {
    let place = context.place();
    if place.is_none() && context.file.parse.template.is_none() {
        return values::literals(context, expected);
    }
    let namespace = function_namespace(context);
    // The text after the cursor stays, since it may become the argument of a function.
    let range = TextRange::new(context.word.start() - TextSize::of(namespace), context.offset);
    let mut list = List::replacing(context, range);
    let follows = context.line_from(context.offset).chars().next();
    if namespace.is_empty() && follows != Some('(') {
        values::add_literals(context, expected, &mut list);
        match place {
            Some(place) => {
                add_references(context, place, expected, follows != Some('.'), &mut list)
            }
            None => add_template_variables(context, &mut list),
        }
    }
    add_functions(context, expected, !namespace.is_empty(), &mut list);
    list
}

/// Without `whole`, offers only first names such as `var`, since the rest is already written.
fn add_references<'m>(
    context: Context<'m>,
    place: Place<'m>,
    expected: &Expected,
    whole: bool,
    list: &mut List,
) {
    let evaluator = Evaluator::at(place.part, context.offset);
    let mut seen = FxHashSet::default();
    for (name, value) in evaluator.bindings().iter().rev() {
        if !name.is_empty() && seen.insert(name.to_string()) {
            let item = |name: &str| Item::new(name, Kind::Variable, Rank::Likely);
            list.offer(name, |name| item(name).detail(value.ty().short_name()));
        }
    }
    let mut roots = Vec::new();
    for (address, declaration) in referable(context, place) {
        let written = address.qualified();
        if whole {
            list.offer(&written, |label| declaration_item(label, declaration, expected));
        }
        roots.extend(written.split('.').next().map(str::to_owned));
    }
    for root in builtin_roots(place) {
        let fields = language::named_values().field(root).and_then(|it| it.body());
        for field in fields.iter().flat_map(|block| &block.fields).filter(|_| whole) {
            list.offer(&format!("{root}.{}", field.name), |label| {
                let ty = builtin_type(place, root, field);
                let is_instance = matches!(root, "each" | "count");
                let rank = if is_instance { expected.rank("", &ty) } else { Rank::Unlikely };
                let item = Item::new(label, Kind::Variable, rank).detail(ty.short_name());
                item.markdown(field.description.clone())
            });
        }
        roots.push(root.to_owned());
    }
    for root in roots.into_iter().filter(|root| seen.insert(root.clone())) {
        let field = context.file.language.root_name(&root);
        list.offer(&root, |root| match field {
            Some(field) => {
                Item::new(root, Kind::Keyword, Rank::Unlikely).markdown(field.description.clone())
            }
            None => Item::new(root, Kind::Type, Rank::Unlikely)
                .topic(Topic::Resource(ResourceKind::Managed)),
        });
    }
}

/// The declarations that a reference here can name.
pub(super) fn referable<'m>(
    context: Context<'m>,
    place: Place<'m>,
) -> impl Iterator<Item = (&'m Address, Declaration<'m>)> {
    let own = place.part.declaration;
    let tested = own.is_assertion_at(context.offset).then(|| own.child()).flatten();
    let named = tested.into_iter().flat_map(|it| it.named()).chain(context.module.named());
    let named = named.filter(move |(address, declaration)| {
        let is_near = std::ptr::eq(declaration.module, own.module);
        let is_other = !is_near || declaration.id != own.id;
        let holder = declaration.base();
        match address {
            // A variable's validation refers to the variable.
            Address::Variable(name) => {
                !is_near || tested.is_none_or(|it| it.variable(name).is_none())
            }
            Address::Output(_) => !is_near,
            Address::Run(_) => !own.is_run() || declaration.id < own.id,
            Address::Resource { .. } if holder.is_in_check() => {
                is_other && std::ptr::eq(holder.top_block(), place.part.top_block())
            }
            Address::Local(_) => is_other && own.kind() != BlockKind::Include,
            Address::Module(_) | Address::Resource { .. } => is_other,
            _ => false,
        }
    });
    named.chain(terragrunt::referable(own))
}

/// The roots that Terraform itself provides here.
pub(super) fn builtin_roots(place: Place) -> impl Iterator<Item = &'static str> + use<> {
    let repeats = |argument| place.sees_instance() && place.part.declaration.has(argument);
    let is_tofu = place.part.file.name().ends_with(".tofu");
    let language = place.part.file.language;
    let is_in_module = language == Language::Module
        || place.part.declaration.is_assertion_at(place.attribute.range.start());
    let roots = [
        ("each", repeats("for_each")),
        ("count", repeats("count")),
        ("self", place.sees_self()),
        ("path", is_in_module),
        ("terraform", is_in_module),
        ("tofu", is_tofu),
        ("values", language.is_terragrunt()),
    ];
    roots.into_iter().filter(|(_, is_visible)| *is_visible).map(|(root, _)| root)
}

pub(super) fn builtin_type(place: Place, root: &str, field: &tfsense_schema::Field) -> Type {
    match (root, field.name.as_str()) {
        ("each", "value") => place
            .part
            .declaration
            .module
            .standalone()
            .typical_repetition(place.part.declaration)
            .value
            .ty(),
        _ => field.attribute().map(|attribute| attribute.ty.clone()).unwrap_or_default(),
    }
}

pub(super) fn declaration_item(label: &str, declaration: Declaration, expected: &Expected) -> Item {
    let name = declaration.name();
    match declaration.address() {
        Some(Address::Variable(_)) => {
            let (ty, field) = (&declaration.constraint().value_type, skeleton::input(declaration));
            Item::new(label, Kind::Variable, expected.rank(name, ty))
                .detail(ty.short_name())
                .markdown(describe::details(&field))
                .deprecated(field.deprecated.is_some())
        }
        Some(Address::Local(_) | Address::Output(_)) => {
            let ty = declaration.value().ty();
            Item::new(label, Kind::Variable, expected.rank(name, &ty)).detail(ty.short_name())
        }
        Some(address @ Address::Resource { ty, .. }) => {
            let rank = if expected.is_named_like(ty) { Rank::Likely } else { Rank::Possible };
            Item::new(label, Kind::Resource, rank).detail(address.noun())
        }
        _ => {
            let item = Item::new(label, Kind::Module, expected.rank(name, &Type::Dynamic));
            item.detail(
                declaration
                    .text("source")
                    .or(declaration.address().map(Address::noun))
                    .unwrap_or_default(),
            )
        }
    }
}

/// The `provider::google::` before the word.
fn function_namespace<'m>(context: Context<'m>) -> &'m str {
    let line = context.line_before();
    let mut rest = line;
    while let Some(qualified) = rest.strip_suffix("::") {
        rest = qualified.trim_end_matches(is_in_name);
    }
    &line[rest.len()..]
}

fn add_functions(context: Context, expected: &Expected, is_qualified: bool, list: &mut List) {
    let has_arguments = context.line_after().starts_with('(');
    let mut offer = |name: &str, function: &Function| {
        list.offer(name, |name| {
            let mut insert = Snippet::from(name);
            match (&function.parameters[..], &function.variadic) {
                _ if has_arguments => &mut insert,
                ([], None) => insert.text("()"),
                _ => insert.text("(").placeholder("").text(")"),
            };
            let is_fitting = expected.ty != Type::Dynamic && fits(&expected.ty, &function.returns);
            Item::new(name, Kind::Function, if is_fitting { Rank::Unlikely } else { Rank::Remote })
                .detail(Signature::of("", function).label)
                .topic(Topic::Function)
                .inserting(insert)
        });
    };
    let known = context.module.language().functions().iter().chain(builtin_functions());
    known.for_each(|function| offer(&function.name, function));
    // Terraform knows only the functions of the providers in `required_providers`.
    for provider in context.module.providers().iter().filter(|it| it.required || is_qualified) {
        for function in provider.schema.iter().flat_map(|schema| schema.functions()) {
            offer(&format!("provider::{}::{}", provider.local_name, function.name), function);
        }
    }
}

/// The loop variables in scope, what the calls give, and what the template uses elsewhere.
fn add_template_variables(context: Context, list: &mut List) {
    let Some(evaluator) = context.evaluator() else { return };
    let names = template_names(context.file).into_iter();
    let (here, elsewhere): (Vec<_>, Vec<_>) = names.partition(|it| context.is_on(it.range));
    let is_only_typed = |name: &str| {
        here.iter().any(|it| it.text == name)
            && elsewhere.iter().all(|it| it.text != name)
            && context.given.iter().all(|(given, _)| given != name)
    };
    let mut seen = FxHashSet::default();
    for (name, value) in evaluator.bindings().iter().rev() {
        if !name.is_empty() && !is_only_typed(name) && seen.insert(name) {
            let item = |name: &str| Item::new(name, Kind::Variable, Rank::Likely);
            list.offer(name, |name| item(name).detail(value.ty().short_name()));
        }
    }
}
