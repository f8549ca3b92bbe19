//! The committed facts: what the provider's source and docs tell and its schema JSON does not.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use tfsense_schema::{Check, Nesting, Presence, ResourceKind, Type};

pub(crate) struct Facts {
    pub(crate) version: String,
    pub(crate) resources: Vec<ResourceFacts>,
}

/// By dotted path, so that a block comes before its fields.
pub(crate) type Fields = BTreeMap<String, FieldFacts>;

#[derive(Serialize, Deserialize)]
pub(crate) struct ResourceFacts {
    pub(crate) kind: ResourceKind,
    pub(crate) name: SmolStr,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) page: Option<SmolStr>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) imports: Vec<String>,
    /// In the general edition.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) fields: Fields,
    /// The fields that the beta edition adds or changes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) beta: Fields,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) not_in_beta: Vec<String>,
    /// Set if the general edition lacks the whole resource.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) beta_only: Option<BetaResource>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BetaResource {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) deprecated: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) identity: Fields,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FieldFacts {
    /// Left out where the schema JSON says the same.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) declared: Option<Declaration>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) default: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) replaces: bool,
    /// All of these are enforced by `terraform validate`.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) checks: Vec<Check>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Declaration {
    pub(crate) form: Form,
    pub(crate) presence: Presence,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sensitive: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) write_only: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) deprecated: bool,
}

/// The fields inside the last two have paths of their own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Form {
    Value(Type),
    /// An attribute that holds objects.
    Objects(Nesting),
    /// With the least and the greatest number of blocks.
    Block(Nesting, u32, Option<u32>),
}

impl Declaration {
    pub(crate) fn new(form: Form, presence: Presence) -> Self {
        Self { form, presence, sensitive: false, write_only: false, deprecated: false }
    }
}

impl From<Declaration> for FieldFacts {
    fn from(declaration: Declaration) -> Self {
        Self { declared: Some(declaration), ..Self::default() }
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Facts {
    /// Reads JSON lines: the provider's version, then one resource on each.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let mut lines = text.lines();
        let version = serde_json::from_str(lines.next().context("The facts file is empty.")?)?;
        Ok(Self { version, resources: lines.map(serde_json::from_str).collect::<Result<_, _>>()? })
    }

    pub(crate) fn print(&self) -> Result<String> {
        let mut text = serde_json::to_string(&self.version)? + "\n";
        for resource in &self.resources {
            text += &serde_json::to_string(resource)?;
            text.push('\n');
        }
        Ok(text)
    }
}
