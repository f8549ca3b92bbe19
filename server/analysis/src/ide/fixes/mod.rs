//! Quick fixes: the edits that carry out a diagnostic's [`Remedy`].

mod beta;
mod context;
mod declarations;
mod fix;
mod form;
mod ignore;
mod instance_key;
mod interface;
mod local;
mod pass_down;
mod removal;
mod replace;
mod required;
mod upgrade;
mod variable;

use std::sync::Arc;

use self::context::FixContext;
pub use self::fix::{Change, Fix};
pub use self::ignore::ignore_fixes;
use super::edit::TextEdit;
use super::references::ProjectSearch;
use super::{layout, tidy};
use crate::checks::Remedy;
use crate::{Diagnostic, File, Module, SecretText};

/// The ways to fix a diagnostic of a file, the likeliest first.
pub fn fixes(
    module: &Module,
    file: &Arc<File>,
    diagnostic: &Diagnostic,
    project: &dyn ProjectSearch,
) -> Vec<Fix> {
    let context = FixContext { module, file, diagnostic };
    let drafts = match &diagnostic.remedy {
        None => Vec::new(),
        Some(Remedy::Replace { text, safe }) => {
            let mut fix = replace::replace(context, text, *safe);
            if let Some(fix) = &mut fix
                && SecretText::of(&[module], file).touches(diagnostic.range)
            {
                "Make the suggested change".clone_into(&mut fix.title);
            }
            // What looks like a misspelling may also be a name that is still to be declared.
            fix.into_iter().chain(declare(context, project)).collect()
        }
        Some(Remedy::Declare) => declare(context, project).collect(),
        Some(Remedy::Rewrite(rewrite)) => upgrade::rewrite(context, rewrite),
        // The remaining remedies write native syntax, which a JSON file cannot hold.
        Some(_) if file.is_json() => Vec::new(),
        Some(Remedy::AddFields(names)) => {
            let passed = pass_down::to_call(context, names, project);
            required::add(context, names).into_iter().chain(passed).collect()
        }
        Some(Remedy::AddBeside(names)) => Vec::from_iter(required::add_beside(context, names)),
        Some(Remedy::AddOneOf(names)) => {
            names.chunks(1).filter_map(|name| required::add(context, name)).collect()
        }
        Some(Remedy::RemoveOneOf(names)) => {
            names.iter().filter_map(|&name| removal::field(context, name)).collect()
        }
        Some(Remedy::RemoveSurplusBlock) => Vec::from_iter(removal::surplus_block(context)),
        Some(Remedy::RemoveDeclaration) => Vec::from_iter(removal::declaration(context, project)),
        Some(Remedy::AttributeToBlock | Remedy::BlockToAttribute) => {
            Vec::from_iter(form::convert(context))
        }
        Some(Remedy::KeepDefault { name, value }) => {
            Vec::from_iter(upgrade::keep_default(context, name, value))
        }
        Some(Remedy::UseBeta) => Vec::from_iter(beta::switch(context)),
        Some(Remedy::AddInstanceKey) => instance_key::add(context),
    };
    drafts.into_iter().filter_map(Fix::finished).collect()
}

/// Each of these looks whether the diagnostic is on its own kind of name.
fn declare(context: FixContext, project: &dyn ProjectSearch) -> impl Iterator<Item = Fix> {
    let fixes = [
        variable::declare(context),
        pass_down::to_use(context, project),
        local::declare(context),
        interface::declare_input(context, project),
        interface::declare_output(context),
    ];
    fixes.into_iter().flatten()
}

/// The edits of a diagnostic's safe fix, as [`combine_fixes`] takes them.
pub fn safe_fix(
    module: &Module,
    file: &Arc<File>,
    diagnostic: &Diagnostic,
) -> Option<Vec<TextEdit>> {
    let context = FixContext { module, file, diagnostic };
    let mut draft = match diagnostic.remedy.as_ref()? {
        Remedy::Replace { text, safe: true } => replace::replace(context, text, true),
        Remedy::AttributeToBlock | Remedy::BlockToAttribute if !file.is_json() => {
            form::convert(context).filter(|draft| draft.safe)
        }
        _ => None,
    }?;
    draft.changes.pop().filter(|_| draft.changes.is_empty()).map(|change| change.edits)
}

/// Safe fixes of a file as one list of edits, and how many they are. Of two that overlap, only the
/// first is made.
pub fn combine_fixes(file: &File, mut fixes: Vec<Vec<TextEdit>>) -> (Vec<TextEdit>, usize) {
    if fixes.is_empty() {
        return (Vec::new(), 0);
    }
    fixes.sort_by_key(|edits| tidy::extent(edits).start());
    fixes.dedup_by(|next, kept| tidy::extent(next).start() <= tidy::extent(kept).end());
    tidy::tidy(file, fixes)
}
