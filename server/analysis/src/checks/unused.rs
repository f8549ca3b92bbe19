//! Declarations that nothing refers to.

use tfsense_schema::{BlockKind, ResourceKind};

use super::{Diagnostic, Remedy, Rule, Severity, Tag};
use crate::semantics::{Address, Part};

pub(crate) static UNUSED: Rule = Rule {
    name: "unused",
    severity: Severity::Hint,
    summary: "Nothing in the module uses this variable, local value or data source.",
    explanation: "Editors show it faded. With [conventions](settings.md#conventions) on, it is a warning. A data source with a `lifecycle` block is there to check something, and counts as used.",
    wrong: "variable \"region\" {}",
    right: "variable \"region\" {}\n\nprovider \"google\" {\n  region = var.region\n}",
};

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let declaration = part.declaration;
    let module = declaration.module;
    let address = match declaration.address() {
        Some(address @ (Address::Variable(_) | Address::Local(_))) => address,
        Some(address @ Address::Resource { kind: ResourceKind::Data, .. })
            if !part.sets(BlockKind::Lifecycle.keyword()) && !part.is_in_check() =>
        {
            address
        }
        _ => return,
    };
    if part.is_base()
        && declaration.duplicate_of().is_none()
        && !module.graph().is_used(declaration.id)
        && module.is_intact()
        && !module.additions().may_use(address)
    {
        found.push(
            UNUSED
                .at(part.name_range(), format!("`{address}` is not used."))
                .tag(Tag::Unnecessary)
                .remedy(Remedy::RemoveDeclaration),
        );
    }
}
