//! A provider's top-level schemas.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::{Block, Type};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ResourceKind {
    Managed,
    Data,
    Ephemeral,
    /// The provider's own configuration block, named after the provider.
    Provider,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ResourceId {
    pub kind: ResourceKind,
    pub name: SmolStr,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Resource {
    pub id: Arc<ResourceId>,
    pub description: String,
    /// Our own remarks, in Markdown.
    pub notes: Vec<String>,
    pub deprecated: Option<String>,
    /// Only the beta edition of the provider has it.
    pub beta_only: bool,
    pub block: Block,
    /// What an `import` block's `identity` holds.
    pub identity: Option<Block>,
    /// As the provider documents them: `projects/{{project}}/regions/{{region}}/things/{{name}}`.
    pub import_formats: Vec<String>,
    /// The registry page's name, where it is not the type's name without the provider's prefix.
    pub doc_page: Option<SmolStr>,
    #[serde(skip)]
    pub(crate) object_type: OnceLock<Type>,
}
