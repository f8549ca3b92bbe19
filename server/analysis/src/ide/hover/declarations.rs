//! Hovers on what a module declares.

use tfsense_schema::describe::{self, code};
use tfsense_schema::{Fit, Origin};
use tfsense_values::Value;

use super::card::Card;
use super::providers::{provider_card, with_schema_links};
use super::types::TypeWriter;
use crate::Module;
use crate::semantics::{Address, Declaration};

/// How many inputs or outputs to list. The rest are one go-to-definition away.
const MAX_NAMES: usize = 12;

/// `value` is what the expression under the cursor gives, which a splat may have made a list.
pub(super) fn card(declaration: Declaration, value: Option<&Value>) -> Option<Card> {
    let address = declaration.address()?;
    let (name, noun) = (address.to_string(), address.noun());
    let card = with_provenance(Card::new(&name), declaration.module);
    Some(match address {
        Address::Variable(_) if declaration.base().local().is_some() => card.fact("test variable"),
        Address::Variable(_) => {
            let presence = if declaration.has("default") { "optional" } else { "required" };
            let constraint = declaration.constraint();
            let default_of = |origin: &Origin| constraint.default_of(origin).cloned();
            let card = card
                .of_type(&constraint.ty, TypeWriter(&default_of))
                .fact(format!("{presence} {noun}"));
            documented(card, declaration).with_default(declaration.visible_default().as_ref())
        }
        Address::Local(_) | Address::Output(_) => {
            let value = value.or(Some(declaration.value()));
            documented(card.typed(value).fact(noun), declaration).valued("Value", value)
        }
        Address::Module(_) | Address::Run(_) | Address::Labelled(..) => {
            let source = declaration.text("source").map(|it| format!("Source: {}", code(it)));
            let card = repeated(card.fact(noun), declaration).paragraph(source.unwrap_or_default());
            match declaration.interface() {
                Some(child) => interface(card, child),
                None => card,
            }
        }
        Address::Resource { .. } => {
            let card = repeated(card.fact(noun), declaration);
            match declaration.schema() {
                Some(schema) => with_schema_links(
                    card.paragraph(describe::text(&schema.resource.description)),
                    schema,
                ),
                None => card,
            }
        }
        Address::Provider(it) => {
            provider_card(&name, noun, declaration.module.provider(&it.local)?)
        }
        Address::Action { .. } | Address::Check(_) => card.fact(noun),
    })
}

/// Adds what a variable or output says about itself.
fn documented(card: Card, declaration: Declaration) -> Card {
    let deprecation = declaration
        .text("deprecated")
        .map(|notice| format!("**Deprecated.** {}", describe::text(notice)));
    card.fact(if declaration.is_sensitive() { "sensitive" } else { "" })
        .fact(if declaration.flag("ephemeral") == Some(true) { "ephemeral" } else { "" })
        .paragraph(deprecation.unwrap_or_default())
        .paragraph(describe::text(declaration.text("description").unwrap_or_default()))
}

fn repeated(card: Card, declaration: Declaration) -> Card {
    card.fact(match (declaration.has("count"), declaration.has("for_each")) {
        (true, false) => "a list of instances, by `count`",
        (false, true) => "a map of instances, by `for_each`",
        _ => "",
    })
}

/// Adds the names of a module's inputs and outputs.
pub(super) fn interface(card: Card, module: &Module) -> Card {
    let (optional, required) = module.variables().partition(|it| it.has("default"));
    let groups: [(&str, Vec<Declaration>); 3] = [
        ("Required inputs", required),
        ("Optional inputs", optional),
        ("Outputs", module.outputs().collect()),
    ];
    let lines = groups.iter().filter(|(_, all)| !all.is_empty()).map(|(title, all)| {
        let names: Vec<String> = all.iter().take(MAX_NAMES).map(|it| code(it.name())).collect();
        let more = (all.len() > MAX_NAMES).then(|| format!(" and {} more", all.len() - MAX_NAMES));
        format!("- {title}: {}{}", names.join(", "), more.unwrap_or_default())
    });
    with_provenance(card.paragraph(lines.collect::<Vec<_>>().join("\n")), module)
}

/// Says which release a module stands in for, if it is not installed.
fn with_provenance(card: Card, module: &Module) -> Card {
    let Some(bundled) = module.bundled() else { return card };
    let reason = match bundled.fit {
        Fit::Foreign => "bundled; the call asks for another version",
        Fit::Sure | Fit::Assumed => "bundled; not installed",
    };
    let (address, release) = (describe::text(bundled.address), bundled.release());
    card.footnote(format!("Module: {address} {release} ({reason})")).link(Some(bundled.docs_url()))
}
