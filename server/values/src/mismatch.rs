//! Why a value does not convert to a type.

use std::fmt;

use smol_str::SmolStr;
use tfsense_schema::Type;

use crate::display::{describe_name, describe_type};

/// Displays as a phrase without its path: `a number is required, but this is the string "64Gi"`.
#[derive(Debug, Clone, PartialEq)]
pub struct Mismatch {
    /// The way into the value, as far as it is a known structure.
    pub path: Vec<PathStep>,
    pub kind: MismatchKind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PathStep {
    Key(SmolStr),
    Index(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub enum MismatchKind {
    WrongType { expected: Type, found: String },
    MissingAttributes(Vec<SmolStr>),
    Other(String),
}

impl Mismatch {
    pub(crate) fn inside(mut self, step: PathStep) -> Self {
        self.path.insert(0, step);
        self
    }
}

impl From<MismatchKind> for Mismatch {
    fn from(kind: MismatchKind) -> Self {
        Self { path: Vec::new(), kind }
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)
    }
}

impl fmt::Display for MismatchKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongType { expected, found } => {
                write!(f, "{} is required, but this is {found}", describe_type(expected))
            }
            Self::MissingAttributes(names) => {
                let names: Vec<String> = names.iter().map(|name| describe_name(name)).collect();
                match names.split_last() {
                    Some((last, [])) => write!(f, "the attribute {last} is required"),
                    Some((last, others)) => {
                        write!(f, "the attributes {} and {last} are required", others.join(", "))
                    }
                    None => Ok(()),
                }
            }
            Self::Other(phrase) => f.write_str(phrase),
        }
    }
}

/// As in a traversal: `.name`, `["a b"]` or `[0]`.
impl fmt::Display for PathStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) if crate::display::is_identifier(key) => write!(f, ".{key}"),
            Self::Key(key) => write!(f, "[{}]", crate::display::escaped(key)),
            Self::Index(position) => write!(f, "[{position}]"),
        }
    }
}
