//! What can go wrong in an evaluation.

use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::ResourceId;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Expr, ExprKind};
use tfsense_values::{Mismatch, PathStep};

use crate::semantics::object_item;

#[derive(Debug, Clone)]
pub(crate) struct Problem {
    pub(crate) kind: ProblemKind,
    pub(crate) range: TextRange,
    pub(crate) message: String,
    /// What was probably meant in place of the range.
    pub(crate) replacement: Option<String>,
    /// The text can mean nothing else.
    pub(crate) is_replacement_certain: bool,
    pub(crate) reach: Reach,
    /// It follows from names and declared types, so it is a mistake whatever the values are.
    pub(crate) is_structural: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ProblemKind {
    UnknownMember,
    /// A member that a provider's schema lacks, by its dotted path.
    UnknownField(Arc<ResourceId>, SmolStr),
    InvalidIndex,
    /// An instance key is absent after this reference.
    MissingKey,
    TypeMismatch,
    UnlikeBranches,
    UnknownFunction,
    InvalidCall,
    MissingFile,
    InvalidOperation,
    InvalidType,
    NotConstant,
}

/// When Terraform runs into a problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Before it evaluates anything, so that even `try` does not hide it.
    Static,
    Evaluated,
    /// Only if a branch is taken or a collection has elements, which we cannot know.
    Possibly,
}

impl Problem {
    pub(crate) fn new(kind: ProblemKind, range: TextRange, message: impl Into<String>) -> Self {
        let message = message.into();
        Self {
            kind,
            range,
            message,
            replacement: None,
            is_replacement_certain: false,
            reach: Reach::Evaluated,
            is_structural: false,
        }
    }

    /// Points at the very element that does not convert, as far as the value is written out.
    pub(crate) fn mismatch(value: &Expr, subject: &str, mismatch: &Mismatch) -> Self {
        let (part, unwritten) = locate(value, &mismatch.path);
        let inside: String = unwritten.iter().map(PathStep::to_string).collect();
        let at = if inside.is_empty() { inside } else { format!(" at `{inside}`") };
        let message = format!("Wrong value for {subject}{at}: {mismatch}.");
        Self::new(ProblemKind::TypeMismatch, opening(part), message)
    }

    pub(super) fn structural(self) -> Self {
        Self { is_structural: true, ..self }
    }
}

/// Follows a path through tuple and object literals; gives the steps that are left over.
pub(crate) fn locate<'e, 'p>(expr: &'e Expr, path: &'p [PathStep]) -> (&'e Expr, &'p [PathStep]) {
    let inner = expr.without_parentheses();
    let part = match (path.first(), &inner.kind) {
        (Some(PathStep::Index(index)), ExprKind::Tuple(elements)) => elements.get(*index),
        (Some(PathStep::Key(key)), _) => object_item(inner, key),
        _ => None,
    };
    part.map_or((expr, path), |part| locate(part, &path[1..]))
}

/// The range to blame for a whole value: only the opening bracket of a long literal.
pub(crate) fn opening(expr: &Expr) -> TextRange {
    const LONG: u32 = 80;
    match expr.kind {
        ExprKind::Object(_) | ExprKind::Tuple(_) | ExprKind::For(_)
            if u32::from(expr.range.len()) > LONG =>
        {
            TextRange::at(expr.range.start(), 1.into())
        }
        _ => expr.range,
    }
}
