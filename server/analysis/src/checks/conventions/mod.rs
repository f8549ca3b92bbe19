//! What Terraform accepts and many teams do not. These rules are off unless the settings ask.

pub(super) mod forms;
pub(super) mod pins;

use super::{Diagnostic, Rule};
use crate::semantics::Gap;
use crate::{File, Language, Module};

/// The rules that `conventions = true` turns on.
pub static CONVENTIONS: &[&Rule] = &[
    &pins::UNPINNED_MODULE,
    &pins::UNPINNED_PROVIDER,
    &pins::UNPINNED_TERRAFORM,
    &pins::UNTYPED_VARIABLE,
    &pins::REMOTE_WORKSPACE,
    &forms::LEGACY_INDEX,
    &forms::NEEDLESS_INTERPOLATION,
    &forms::LOOKUP_WITHOUT_DEFAULT,
    &forms::EMPTY_LIST_COMPARISON,
    &forms::JSON_ARRAY_ROOT,
];

pub(crate) fn check(module: &Module, file: &File) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let is_read = !file.is_disguised() && !matches!(module.gap(), Some(Gap::OldLanguage(_)));
    if file.language == Language::Module && is_read {
        pins::check(module, file, &mut found);
        forms::check(file, &mut found);
    }
    found
}
