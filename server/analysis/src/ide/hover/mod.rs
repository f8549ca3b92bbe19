//! Hover: a heading with the name and its main facts, then prose, then links.
//!
//! The Markdown has no tables, which Helix shows raw, and no headings, which VS Code shows huge.

mod card;
mod declarations;
mod providers;
mod template;
mod types;
mod values;

use smol_str::SmolStr;
use tfsense_schema::describe::{self, code};
use tfsense_schema::{Function, Parameter, ResourceKind, Type, language};
use tfsense_syntax::{TextRange, TextSize};
use tfsense_values::{Flags, Value};

use self::card::Card;
use self::providers::{provider_card, schema_in_use, with_schema_links};
pub use self::template::hover_in_template;
use self::types::TypeWriter;
use super::cursor::Cursor;
use super::resolve::{Binder, FieldUse, Meaning, Member, member_default, resolve};
use super::value_text::fenced;
use crate::semantics::{FindRuns, ProviderUse, ResourceSchema, is_within};
use crate::{File, Language, Module};

pub struct Hover {
    pub range: TextRange,
    pub markdown: String,
}

pub fn hover(module: &Module, file: &File, offset: TextSize, runs: FindRuns) -> Option<Hover> {
    let in_use = Some(module.in_use()).filter(|it| !std::ptr::eq(*it, module));
    hover_in(module, file, offset, runs).or_else(|| {
        // What a shared file reads may differ from unit to unit.
        let mut found = hover_in(in_use?, file, offset, &Vec::new)?;
        if let Some(unit) = in_use?.original_folder() {
            let unit = unit.strip_prefix(module.folder()).unwrap_or(unit);
            found.markdown += &format!("\n\nFor the unit in {}.", code(&unit.to_string_lossy()));
        }
        Some(found)
    })
}

fn hover_in(module: &Module, file: &File, offset: TextSize, runs: FindRuns) -> Option<Hover> {
    let cursor = Cursor::new(module, file, offset);
    let found = resolve(&cursor)?;
    let is_secret = matches!(found.meaning, Meaning::Declared(it) if it.is_secret())
        || cursor.part.is_some_and(|part| is_within(part.secret_places(), found.name_range));
    let flags = if is_secret { Flags::HIDDEN } else { Flags::empty() };
    let value = found.value.clone().map(|value| value.flagged(flags));
    let value = value.as_ref();
    let card = match &found.meaning {
        Meaning::Field(field) => field_card(field, file.language),
        Meaning::Choice(field, choice, about) => {
            choice_card(field, choice, about.as_deref(), file.language)
        }
        Meaning::ResourceType(schema) => resource_type_card(*schema),
        Meaning::Declared(declaration) => declarations::card(*declaration, value)?,
        Meaning::Bound(binder) => binder_card(*binder, value),
        Meaning::Builtin(field, _) => builtin_card(field, value, file.language),
        Meaning::Member(member) => {
            member_card(member, value, TypeWriter(&|origin| member_default(module, origin)))
        }
        Meaning::Function(function, provider) => {
            function_card(file.slice(found.range), function, *provider, value)
        }
        Meaning::Provider(_, provider) => provider_card(&provider.local_name, "provider", provider),
        Meaning::Source(child) => {
            declarations::interface(Card::new(file.slice(found.range)).fact("module"), child)
        }
    };
    let card = match is_secret {
        true => card.without_values(),
        false => values::with_values(card, &cursor, &found, runs),
    };
    // A step into a value of unknown type has only its name, unless a run gives it a value.
    let is_blank = matches!(&found.meaning, Meaning::Member(it) if it.declared_at.is_empty())
        && value == Some(&Value::ANY)
        && !card.has_value();
    (!is_blank).then(|| Hover { range: found.range, markdown: card.markdown() })
}

fn field_card(field: &FieldUse, language: Language) -> Card {
    // The description opens with a line of facts, which goes on the heading.
    let description = describe::field(field.field);
    let (facts, prose) = description.split_once("\n\n").unwrap_or((&description, ""));
    let is_top_level =
        field.schema.is_none() && field.path.len() == 1 && field.field.nested().is_some();
    let card = Card::new(&field.field.name).fact(if is_top_level { "block" } else { facts });
    with_field_links(card.paragraph(prose), field, language)
}

fn choice_card(field: &FieldUse, choice: &str, about: Option<&str>, language: Language) -> Card {
    let is_default = field.field.default.as_deref() == Some(choice);
    let role = if is_default { "the default of" } else { "a value of" };
    let card = Card::new(choice).fact(format!("{role} {}", code(&field.field.name)));
    let prose = about.map_or_else(|| describe::field(field.field), describe::text);
    with_field_links(card.paragraph(prose), field, language)
}

fn with_field_links(card: Card, field: &FieldUse, language: Language) -> Card {
    match field.schema {
        Some(schema) => with_schema_links(card, schema),
        None if language.is_terragrunt() => {
            card.link(language::terragrunt_docs_url(&field.path[0]))
        }
        None => {
            let path: Vec<&str> = field.path.iter().map(SmolStr::as_str).collect();
            card.link(language::docs_url(&path))
        }
    }
}

fn resource_type_card(schema: ResourceSchema) -> Card {
    let kind = match schema.resource.id.kind {
        ResourceKind::Managed => "resource",
        ResourceKind::Data => "data source",
        ResourceKind::Ephemeral => "ephemeral resource",
        ResourceKind::Provider => "provider",
    };
    let card = Card::new(&schema.resource.id.name).fact(kind);
    with_schema_links(card.paragraph(describe::resource(schema.resource)), schema)
}

fn binder_card(binder: Binder, value: Option<&Value>) -> Card {
    let noun = match binder.dynamic.and_then(|block| block.labels.first()) {
        Some(label) => format!("iterator of {}", code(&label.text)),
        None => "loop variable".to_owned(),
    };
    Card::new(binder.name()).typed(value).fact(noun).valued("Value", value)
}

fn builtin_card(field: &FieldUse, value: Option<&Value>, language: Language) -> Card {
    let card = Card::new(&field.path.join(".")).typed(value);
    with_field_links(
        card.paragraph(&field.field.description).valued("Value", value),
        field,
        language,
    )
}

fn member_card(member: &Member, value: Option<&Value>, writer: TypeWriter) -> Card {
    let presence = member.optional.map(|optional| if optional { "optional" } else { "required" });
    let card =
        Card::new(&member.written).typed_by(value, writer).fact(presence.unwrap_or_default());
    card.valued("Value", value).with_default(member.default.as_ref())
}

fn function_card(
    name: &str,
    function: &Function,
    provider: Option<&ProviderUse>,
    result: Option<&Value>,
) -> Card {
    let brief = |ty: &Type| TypeWriter::PLAIN.brief(ty);
    let written = |parameter: &Parameter| format!("{} {}", parameter.name, brief(&parameter.ty));
    let variadic = function.variadic.iter().map(|parameter| format!("...{}", written(parameter)));
    let parameters: Vec<String> = function.parameters.iter().map(written).chain(variadic).collect();
    let signature =
        format!("{}({}) {}", function.name, parameters.join(", "), brief(&function.returns));
    let card = Card::new(name).fact("function").paragraph(fenced(&signature));
    match provider {
        Some(provider) => {
            card.paragraph(describe::text(&function.description)).footnote(schema_in_use(provider))
        }
        None => {
            let manual = "https://developer.hashicorp.com/terraform/language/functions";
            let card = card.paragraph(&function.description).valued("Result", result);
            let own = language::terragrunt_docs_url(&function.name);
            card.link(own.or_else(|| Some(format!("{manual}/{}", function.name))))
        }
    }
}
