//! The model as Markdown, for hovers and reference pages.
//!
//! There are no tables, because Helix shows them raw.

mod markdown;
mod page;
mod rules;
mod wrap;

pub use markdown::from_provider as text;
pub use page::{ReferencePage, reference_page};

pub use crate::prose::code;
use crate::prose::quantity;
use crate::{Attribute, Field, NestedBlock, Nesting, Presence, Resource, Retirement, Role, Shape};

/// A longer type is given by its short name, and its fields speak for themselves.
const LONGEST_TYPE: usize = 60;

/// The body of a hover on a field. It does not name the field.
pub fn field(field: &Field) -> String {
    paragraphs([summary(field), details(field)])
}

/// The same without the first line, for where the field's type is already shown.
pub fn details(field: &Field) -> String {
    let mut facts = rules::sentences(field);
    let form = field.form.iter().map(|form| form.replace("{+", "{"));
    facts.extend(form.map(|form| format!("Has the form {}.", code(&form))));
    facts.extend(field.default.iter().map(|default| format!("Default: {}.", code(default))));
    // A block that is always there exactly once changes only through its fields.
    let is_fixed = field.nested().is_some_and(|it| it.max_items == Some(it.min_items));
    if field.forces_replacement && !is_fixed {
        facts.push(match field.shape {
            Shape::Attribute(_) => "Changing it replaces the resource.".to_owned(),
            Shape::Block(_) => "Adding or removing it replaces the resource.".to_owned(),
        });
    }
    let facts: Vec<String> = facts.iter().map(|fact| format!("- {fact}")).collect();
    let description = markdown::from_provider(&without_repeats(field));
    let warnings =
        warnings(field.deprecated.as_deref(), field.retirement.as_deref(), field.beta_only);
    paragraphs([warnings, description, facts.join("\n")].into_iter().chain(field.notes.clone()))
}

/// The body of a hover on a resource type. It does not name the type.
pub fn resource(resource: &Resource) -> String {
    let required: Vec<String> = (resource.block.fields.iter())
        .filter(|field| field.presence == Presence::Required)
        .map(|field| code(&field.name))
        .collect();
    let required = (!required.is_empty()).then(|| format!("Required: {}.", required.join(", ")));
    let example = resource.example.iter().map(|it| format!("```terraform\n{}\n```", it.trim()));
    paragraphs([introduction(resource)].into_iter().chain(required).chain(example))
}

fn introduction(resource: &Resource) -> String {
    let warnings = warnings(
        resource.deprecated.as_deref(),
        resource.retirement.as_deref(),
        resource.beta_only,
    );
    let description = markdown::from_provider(&resource.description);
    paragraphs([warnings, description].into_iter().chain(resource.notes.clone()))
}

fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn warnings(deprecated: Option<&str>, retirement: Option<&Retirement>, beta_only: bool) -> String {
    let state = match retirement.map(|it| &it.removed) {
        Some(Some(change)) => format!("Removed {change}"),
        Some(None) => "Deprecated in later releases".to_owned(),
        None => "Deprecated".to_owned(),
    };
    let deprecation = deprecated.map(|notice| {
        format!("**{state}.** {}", markdown::from_provider(notice)).trim_end().to_owned()
    });
    let beta = beta_only.then(|| "**Beta.** Only the provider's beta edition has it.".to_owned());
    paragraphs(deprecation.into_iter().chain(beta))
}

/// `` `string` · optional · sensitive ``
fn summary(field: &Field) -> String {
    let presence = match field.presence {
        Presence::Required => "required",
        Presence::Optional => "optional",
        Presence::Computed if field.default.is_some() => "optional",
        Presence::Computed => "optional, computed if left out",
        Presence::ReadOnly => "read-only",
    };
    let mut parts = match &field.shape {
        Shape::Attribute(attribute) => vec![value_kind(attribute), presence.to_owned()],
        Shape::Block(nested) => vec![block_kind(nested), presence.to_owned()],
    };
    if let Some(attribute) = field.attribute() {
        parts.extend(attribute.sensitive.then(|| "sensitive".to_owned()));
        parts.extend(attribute.write_only.then(|| "write-only".to_owned()));
    }
    parts.join(" · ")
}

fn value_kind(attribute: &Attribute) -> String {
    let kind = match attribute.role {
        Role::Value | Role::Constant => return code(&type_name(attribute)),
        Role::TypeConstraint => "type constraint",
        Role::Keyword(_) => "keyword",
        Role::Provider => "provider reference",
        Role::ProviderMap => "map of provider references",
        Role::Dependencies | Role::Triggers => "list of references",
        Role::FieldPaths => "list of attribute paths",
        Role::Address => "address",
        Role::Addresses => "list of addresses",
        Role::Opaque => "argument",
    };
    kind.to_owned()
}

fn type_name(attribute: &Attribute) -> String {
    let whole = attribute.ty.to_string();
    if whole.len() <= LONGEST_TYPE { whole } else { attribute.ty.short_name() }
}

fn block_kind(nested: &NestedBlock) -> String {
    match (nested.min_items, nested.max_items) {
        (_, Some(1)) => "block".to_owned(),
        (0 | 1, None) if nested.nesting == Nesting::Set => "block, repeatable (a set)".to_owned(),
        (0 | 1, None) => "block, repeatable".to_owned(),
        (min, max) => quantity(Some(min), max, "block"),
    }
}

/// The description without the generated lists that the rules give better, since they leave out
/// what the API refuses.
fn without_repeats(field: &Field) -> String {
    let mut text = field.description.as_str();
    if !field.suggested_values().is_empty()
        && let Some((before, list)) = text.rsplit_once("Possible values: [")
        && list.find(']') == Some(list.trim_end().len().saturating_sub(1))
    {
        text = before;
    }
    let default = field.default.as_ref().map(|default| format!("Default value: {default}"));
    let text = text.trim_end();
    default.and_then(|default| text.strip_suffix(&default)).unwrap_or(text).to_owned()
}
