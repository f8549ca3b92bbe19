//! Calls that read a file.

use tfsense_syntax::ast::Call;
use tfsense_values::Value;

use super::{Evaluator, Problem, ProblemKind, opening};
use crate::DataFile;
use crate::prose::quoted;
use crate::semantics::Module;
use crate::semantics::data_files::FileRead;

impl Evaluator<'_> {
    pub(super) fn file_problem(
        &self,
        module: &Module,
        call: &Call,
        arguments: &[Value],
    ) -> Option<Problem> {
        let read = FileRead::of(call)?;
        // Terraform leaves the file alone until it knows the variables of a template.
        let is_put_off = arguments.get(1).is_some_and(|it| it.entries().is_none());
        if is_put_off || self.is_bound("path") || self.may_be_skipped(call) {
            return None;
        }
        match module.data_files.get(&read)? {
            DataFile::Opaque => None,
            DataFile::Missing => {
                let message = format!(
                    "There is no file {} in this module's folder. Create it or correct the path.",
                    quoted(&read.path)
                );
                Some(Problem::new(ProblemKind::MissingFile, call.arguments.first()?.range, message))
            }
            DataFile::Template(template) => {
                let given = arguments.get(1)?;
                let mut lacking = template.variables.iter().filter(|it| given.entry(it).is_none());
                let first = lacking.next()?;
                let (others, pronoun) = match lacking.count() {
                    0 => (String::new(), "it"),
                    more => (format!(" and {more} more"), "them"),
                };
                let message = format!(
                    "The template {} needs the variable `{first}`{others}. Add {pronoun} here, or \
                     write `$${{` in the template where `${{` is plain text.",
                    quoted(&read.path)
                );
                Some(Problem::new(
                    ProblemKind::InvalidCall,
                    opening(call.arguments.get(1)?),
                    message,
                ))
            }
        }
    }

    /// Validation skips checks, and the provider configurations and connections that nothing uses.
    fn may_be_skipped(&self, call: &Call) -> bool {
        let at = call.name.range;
        let blocks = &self.file.parse.body.blocks;
        let around = blocks.get(blocks.partition_point(|block| block.range.end() <= at.start()));
        around.is_none_or(|block| {
            matches!(&*block.name.text, "check" | "provider")
                || block.body.blocks_named("connection").any(|it| it.range.contains_range(at))
        })
    }
}
