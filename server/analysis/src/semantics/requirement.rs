//! Reads the entries of `required_providers`.

use tfsense_schema::{BlockKind, Constraints, without_public_registry};
use tfsense_syntax::ast::Attribute;

use super::{BodyExt, object_item};
use crate::File;

pub(super) const BUILTIN_SOURCE: &str = "terraform.io/builtin/terraform";

/// The versions of one provider that a module allows.
#[derive(Clone)]
pub struct Requirement {
    /// Like `hashicorp/random`.
    pub source: String,
    /// Malformed ones are left out.
    pub constraints: Constraints,
}

impl Requirement {
    /// The source that stands for Terraform itself.
    pub const TERRAFORM: &str = "terraform";

    /// Those that a file states, whatever the rest of its module holds.
    pub fn all_in(file: &File) -> impl Iterator<Item = Self> {
        let settings = || file.parse.body.blocks_of(BlockKind::Terraform);
        let lists = settings().flat_map(|it| it.body.blocks_of(BlockKind::RequiredProviders));
        let listed =
            lists.flat_map(|it| &it.body.attributes).map(|it| Self::of(&it.name.text, Some(it)));
        let configured = file.parse.body.blocks_of(BlockKind::Provider).filter_map(|it| {
            Some(Self::of(&it.labels.first()?.text, Some(it.body.attribute("version")?)))
        });
        let own = settings().filter_map(|it| it.body.attribute("required_version"));
        let own = own.map(|it| Self { source: Self::TERRAFORM.into(), ..Self::of("", Some(it)) });
        listed.chain(configured).chain(own)
    }

    /// A name without an entry stands for HashiCorp's provider of that name, in any version.
    pub(crate) fn of(local_name: &str, entry: Option<&Attribute>) -> Self {
        let setting = |key| entry.and_then(|entry| object_item(&entry.value, key));
        let source = match setting("source").and_then(|it| it.as_string()) {
            Some(source) => normalized_source(source),
            None if local_name == "terraform" => BUILTIN_SOURCE.to_owned(),
            None => normalized_source(local_name),
        };
        let version = setting("version").or(entry.map(|entry| &entry.value));
        let constraints = version.and_then(|it| Constraints::parse(it.as_string()?).ok());
        Self { source, constraints: constraints.unwrap_or_default() }
    }
}

fn normalized_source(source: &str) -> String {
    let source = source.to_lowercase();
    match without_public_registry(&source) {
        name if !name.contains('/') => format!("hashicorp/{name}"),
        source => source.to_owned(),
    }
}
