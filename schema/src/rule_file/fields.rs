//! Reads what a file says of fields.

use hcl_edit::expr::Expression;
use hcl_edit::structure::{Block, Body, Structure};
use smol_str::SmolStr;

use super::library::Library;
use super::literal::{self, Result};
use super::rules;
use crate::amendment::{Amendment, Setting};
use crate::{Role, Tool};

/// Deeper `use` is taken for a definition that uses itself.
const MAX_USE_DEPTH: u8 = 16;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    library: &'a Library,
    /// Whether a block around the body names a source.
    has_source: bool,
    use_depth: u8,
}

impl<'a> Context<'a> {
    pub(super) fn new(library: &'a Library) -> Self {
        Self { library, has_source: false, use_depth: 0 }
    }
}

pub(super) fn read(body: &Body, mut context: Context) -> Result<Vec<Amendment>> {
    context.has_source |= body.has_attribute("source");
    let mut amendments = Vec::new();
    for structure in body {
        match structure {
            Structure::Attribute(it) if it.has_key("source") => {}
            Structure::Attribute(it) if it.has_key("if_described_as") => {
                amendments.push(Amendment::IfDescribedAs(literal::words(&it.value)?));
            }
            Structure::Attribute(it) if it.has_key("use") => {
                for name in literal::words(&it.value)? {
                    amendments.push(Amendment::At(vec!["".into()], definition(&name, context)?));
                }
            }
            Structure::Attribute(it) => {
                amendments.push(Amendment::Set(setting(&it.key, &it.value)?));
            }
            Structure::Block(block) => amendments.extend(read_block(block, context)?),
        }
    }
    Ok(amendments)
}

fn definition(name: &str, context: Context) -> Result<Vec<Amendment>> {
    match context.library.definitions.get(name) {
        None => Err(format!("`{name}` is not defined")),
        Some(_) if context.use_depth == MAX_USE_DEPTH => Err(format!("`{name}` uses itself")),
        Some(body) => read(body, Context { use_depth: context.use_depth + 1, ..context })
            .map_err(|error| format!("{name}: {error}")),
    }
}

fn read_block(block: &Block, context: Context) -> Result<Vec<Amendment>> {
    let labels: Vec<SmolStr> = block.labels.iter().map(|label| label.as_str().into()).collect();
    let inner = |name| read(&block.body, context).map_err(|error| format!("{name}: {error}"));
    Ok(match (block.ident.as_str(), labels.as_slice()) {
        ("field", [first, ..]) => vec![Amendment::At(labels.clone(), inner(first)?)],
        ("attribute", [name]) => vec![Amendment::DeclareAttribute(name.clone(), inner(name)?)],
        ("block", [name]) => vec![Amendment::DeclareBlock(name.clone(), inner(name)?)],
        (enforcer, []) => {
            let amendments = rules::read(enforcer, &block.body, context.library)?;
            if enforcer == "api" && !context.has_source && !block.body.has_attribute("source") {
                return Err("an `api` rule needs a `source`".to_owned());
            }
            amendments
        }
        (other, _) => return Err(format!("`{other}` has the wrong labels")),
    })
}

fn setting(key: &str, value: &Expression) -> Result<Setting> {
    Ok(match key {
        "description" => Setting::Description(literal::text(value)?),
        "errata" => Setting::Errata(literal::pairs(value)?),
        "note" => Setting::Note(literal::text(value)?),
        "deprecated" => Setting::Deprecated(literal::text(value)?),
        "default" => Setting::Default(literal::source(value)),
        "example" => Setting::Example(literal::text(value)?.into()),
        "form" => Setting::Form(literal::text(value)?.into()),
        "popular" => Setting::Popular(literal::words(value)?),
        "starter" => Setting::Starter(literal::flag(value)?),
        "known_at_plan" => Setting::KnownAtPlan(literal::flag(value)?),
        "forces_replacement" => Setting::ForcesReplacement(literal::flag(value)?),
        "read_only" if literal::flag(value)? => Setting::ReadOnly,
        "required" if literal::flag(value)? => Setting::Required,
        "type" => Setting::Type(literal::ty(value)?),
        "role" => Setting::Role(literal::variant(value)?),
        "only_in" => Setting::OnlyIn(match literal::source(value).as_str() {
            "terraform" => Tool::Terraform,
            "opentofu" => Tool::OpenTofu,
            other => return Err(format!("`{other}` is neither `terraform` nor `opentofu`")),
        }),
        "keywords" => Setting::Role(Role::Keyword(literal::words(value)?)),
        "sensitive" if literal::flag(value)? => Setting::Sensitive,
        "labels" => Setting::Labels(literal::words(value)?),
        "open" => Setting::Open(literal::flag(value)?),
        "single" if literal::flag(value)? => Setting::Single,
        _ => return Err(format!("`{key}` does not belong here")),
    })
}
