//! A value of which any part may be unknown.

use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::{Origin, Type};

use crate::Number;

/// Cheap to clone. Collections hold their element type, which an empty one needs.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Unknown(Unknown),
    Null(Type),
    Bool(bool),
    Number(Number),
    String(SmolStr),
    List(Type, Arc<[Value]>),
    /// In Terraform's order, without repeats. A set with unknown parts has no known length, so it
    /// is `Unknown` as a whole.
    Set(Type, Arc<[Value]>),
    /// Sorted by key, without repeats.
    Map(Type, Arc<[Entry]>),
    Tuple(Arc<[Value]>),
    /// Sorted by key, without repeats.
    Object(Arc<[Entry]>),
}

/// A value that might be anything of its type, null included.
#[derive(Debug, Clone, PartialEq)]
pub struct Unknown {
    pub ty: Type,
    /// It derives from an ephemeral variable or resource. Those are never known, so only unknown
    /// values need the mark.
    pub ephemeral: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub key: SmolStr,
    pub value: Value,
    pub origin: Origin,
}
