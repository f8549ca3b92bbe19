//! What can go wrong in an evaluation.

use std::path::Path;
use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::{ModuleInterface, ResourceId};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::Expr;
use tfsense_values::{Flags, Marks, Mismatch, PathStep};

use super::{locate, opening};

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
    /// The marks of the values that it rests on.
    pub(crate) cause: Marks,
    /// Set if it was met in a template. `range` is then in the call, and `replacement` is not.
    pub(crate) in_template: Option<Arc<TemplatePlace>>,
}

#[derive(Debug, Clone)]
pub(crate) struct TemplatePlace {
    pub(crate) path: Arc<Path>,
    pub(crate) range: TextRange,
    /// The file and the line, for a message that is shown elsewhere.
    pub(crate) description: String,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ProblemKind {
    UnknownMember,
    /// A member that a provider's schema lacks, by its dotted path.
    UnknownField(Arc<ResourceId>, SmolStr),
    /// An output that a bundled interface lacks.
    UnknownOutput(Arc<ModuleInterface>, SmolStr),
    InvalidIndex,
    /// An index into a provider's field that is a set, by its dotted path.
    IndexedSet(Arc<ResourceId>, SmolStr),
    /// An instance key is absent after this reference.
    MissingKey,
    TypeMismatch,
    /// `are_known` if both results are wholly known, and so surely have these types at plan.
    UnlikeBranches {
        are_known: bool,
    },
    UnknownFunction,
    /// A call such as `error("…")`, which is written so that it fails.
    Abort,
    InvalidCall,
    MissingFile,
    /// The file is absent from this checkout only.
    AwaitedFile,
    /// A data file does not decode.
    InvalidFile,
    /// A template does not parse.
    TemplateSyntax,
    InvalidOperation,
    InvalidType,
    NotConstant,
    /// A name in a Terragrunt file. In a module these are found without evaluating.
    Undeclared,
}

/// When Terraform runs into a problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
            cause: Marks::NONE,
            in_template: None,
        }
    }

    /// Points at the very element that does not convert, as far as the value is written out.
    pub(crate) fn mismatch(value: &Expr, subject: &str, mismatch: &Mismatch) -> Self {
        let (part, unwritten) = locate(value, &mismatch.path);
        let shown = if mismatch.marks.is_secret() { &[] } else { unwritten };
        let inside: String = shown.iter().map(PathStep::to_string).collect();
        let at = if inside.is_empty() { inside } else { format!(" at `{inside}`") };
        let message = format!("Wrong value for {subject}{at}: {mismatch}.");
        Self::new(ProblemKind::TypeMismatch, opening(part), message).caused_by(&mismatch.marks)
    }

    pub(crate) fn caused_by(self, marks: &Marks) -> Self {
        Self { cause: marks.clone(), ..self }
    }

    pub(super) fn beyond_validate_if(mut self, is_beyond: bool) -> Self {
        self.cause.flags.set(Flags::BEYOND_VALIDATE, is_beyond);
        self
    }

    pub(super) fn structural(self) -> Self {
        Self { is_structural: true, ..self }
    }
}
