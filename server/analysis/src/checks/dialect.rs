//! What only one of Terraform and OpenTofu accepts, in a module that the other runs.

use tfsense_schema::{BlockKind, Tool, language};
use tfsense_syntax::TextRange;

use super::{Diagnostic, Finding, Rule, Severity};
use crate::Module;
use crate::prose::only_in;
use crate::semantics::{DecodedBlock, Part};

pub(super) static OPENTOFU_ONLY: Rule = Rule {
    name: "opentofu-only",
    severity: Severity::Error,
    summary: "Only OpenTofu accepts this, and Terraform runs the module.",
    explanation: "Terraform has no `enabled`, `encryption` or `for_each` on providers. It takes no references in a `backend` block, and only `const` variables in a module's `source` and `version`. Where nothing shows [which tool runs the module](projects.md#terraform-or-opentofu), those references get a warning and the rest is accepted.",
    wrong: "variable \"release\" {}\n\nmodule \"network\" {\n  source  = \"terraform-google-modules/network/google\"\n  version = var.release\n}",
    right: "variable \"release\" {\n  const = true\n}\n\nmodule \"network\" {\n  source  = \"terraform-google-modules/network/google\"\n  version = var.release\n}",
};

pub(super) static TERRAFORM_ONLY: Rule = Rule {
    name: "terraform-only",
    severity: Severity::Error,
    summary: "Only Terraform accepts this, and OpenTofu runs the module.",
    explanation: "OpenTofu 1.11 has no actions, `const` variables, typed outputs or imports by `identity`. Nothing is reported unless something shows [which tool runs the module](projects.md#terraform-or-opentofu).",
    wrong: "--- main.tofu\noutput \"port\" {\n  type  = number\n  value = 443\n}",
    right: "--- main.tofu\noutput \"port\" {\n  value = 443\n}",
};

/// For something that only `owner` has.
pub(super) fn foreign(
    module: &Module,
    owner: Tool,
    name: &str,
    range: TextRange,
) -> Option<Diagnostic> {
    let rule = if owner == Tool::OpenTofu { &OPENTOFU_ONLY } else { &TERRAFORM_ONLY };
    (module.tool()? != owner).then(|| rule.at(range, only_in(owner, name)))
}

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let module = part.declaration.module;
    let Some(block) = part.block().filter(|_| module.is_for_opentofu()) else { return };
    if let Some(owner) = language::file().field(part.keyword()).and_then(|it| it.only_in) {
        found.extend(foreign(module, owner, part.keyword(), block.header_range()));
    }
    let (range, message) = match part.kind() {
        BlockKind::Import if module.is_called() => (
            block.header_range(),
            "OpenTofu takes `import` blocks only in a root, and this module is called.",
        ),
        BlockKind::Removed if part.file.is_override() => {
            (block.header_range(), "OpenTofu takes no `removed` blocks in an override file.")
        }
        BlockKind::Variable | BlockKind::Output => match block.body.attribute("deprecated") {
            Some(it) if it.value.as_string().is_some_and(|text| text.trim().is_empty()) => {
                (it.value.range, "OpenTofu needs a message here. Say what to use instead.")
            }
            _ => return,
        },
        _ => return,
    };
    found.push(TERRAFORM_ONLY.at(range, message));
}

pub(super) fn check_fields<'m>(block: &DecodedBlock<'m>, found: &mut Vec<Finding<'m>>) {
    // A module's `lifecycle` is reported as a whole.
    if block.part.kind() == BlockKind::Module && !block.is_top() {
        return;
    }
    for set in &block.fields {
        let module = block.instance.module;
        let problem =
            set.field.only_in.and_then(|it| foreign(module, it, &set.field.name, set.name));
        found.extend(problem.map(|it| it.in_file(set.file)));
    }
}
