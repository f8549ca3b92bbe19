//! Evaluates expressions over values that may be unknown, which infers their types as well.
//!
//! It says nothing of names that are not declared; those are found without evaluating.

mod calls;
mod evaluator;
mod files;
mod loops;
mod operators;
mod references;
mod template;
mod template_file;
mod terragrunt_calls;
mod terragrunt_names;
mod traversal;

pub use evaluator::Evaluator;
pub(crate) use template_file::{syntax_problem, template_variables};
