//! Function signatures.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::Type;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Function {
    /// Without a namespace.
    pub name: SmolStr,
    /// In Markdown.
    pub description: String,
    pub parameters: Vec<Parameter>,
    pub variadic: Option<Parameter>,
    pub returns: Type,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: SmolStr,
    pub description: String,
    pub ty: Type,
    pub nullable: bool,
}
