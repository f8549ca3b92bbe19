//! Finds the mistakes in a file. Each module here declares the rules that it reports.

mod actions;
mod blame;
mod blocks;
mod claims;
pub(crate) mod conventions;
mod cycles;
mod declarations;
mod diagnostic;
mod dialect;
mod early;
mod encoding;
mod expressions;
mod fingerprint;
mod import_targets;
mod imports;
mod keys;
mod layout;
mod lock_file;
mod meta_arguments;
mod module_versions;
mod modules;
mod moves;
mod provider_names;
mod provider_versions;
mod provider_wiring;
mod providers;
mod provisioners;
mod references;
mod reserved;
mod runs;
mod shared_files;
mod sources;
mod syntax;
pub mod templates;
mod terraform_block;
mod terragrunt;
mod testing;
mod tfvars;
mod unchecked;
mod unused;
mod upgrades;
mod validations;
mod variables;
mod versions;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use tfsense_schema::BlockKind;

pub(crate) use blocks::form::WRONG_FORM;
pub use conventions::CONVENTIONS;
pub(crate) use declarations::RESERVED_VARIABLE_NAMES;
use diagnostic::Finding;
pub use diagnostic::{Diagnostic, Related, Remedy, Rule, Severity, Tag};
pub use encoding::stray_bytes;
pub use fingerprint::Fingerprint;
pub use layout::PARTLY_CHECKED;
pub use lock_file::LOCK_FILE;
pub(crate) use references::UNDECLARED_REFERENCE;
pub use runs::{RunFindings, followed_findings};
pub use shared_files::{Verdict, join_verdicts};
pub use syntax::{LIMIT_EXCEEDED, SYNTAX, is_plainly_template};
pub use unchecked::{NO_SCHEMA, Unchecked, unchecked};
pub(crate) use unused::UNUSED;

use crate::semantics::Part;
use crate::{Environment, File, Language, Module, SecretText, parallel};

/// Every rule, in the order of the reference.
pub static RULES: &[&Rule] = &[
    &syntax::SYNTAX,
    &syntax::LIMIT_EXCEEDED,
    &crate::settings::UNREADABLE_FILE,
    &encoding::NOT_UTF8,
    &layout::PARTLY_CHECKED,
    &crate::settings::INVALID_SETTING,
    &blocks::names::UNKNOWN_TYPE,
    &blocks::names::UNKNOWN_ATTRIBUTE,
    &blocks::names::UNKNOWN_BLOCK,
    &blocks::names::BETA_ONLY,
    &blocks::form::WRONG_FORM,
    &blocks::form::BLOCK_LABELS,
    &blocks::form::READ_ONLY,
    &blocks::form::DEPRECATED,
    &blocks::defaults::CHANGED_DEFAULT,
    &blocks::presence::MISSING_REQUIRED,
    &blocks::presence::ITEM_COUNT,
    &blocks::values::INVALID_CHOICE,
    &blocks::values::INVALID_VALUE,
    &blocks::relations::CONFLICTING_FIELDS,
    &blocks::relations::INCONSISTENT_VALUES,
    &blocks::wrong_references::WRONG_REFERENCE,
    &claims::CONFLICTING_RESOURCES,
    &blocks::repetition::INVALID_FOR_EACH,
    &blocks::repetition::UNKNOWN_UNTIL_APPLY,
    &blocks::secrets::EPHEMERAL_VALUE,
    &blocks::secrets::SENSITIVE_VALUE,
    &references::UNDECLARED_REFERENCE,
    &references::INVALID_REFERENCE,
    &expressions::UNKNOWN_MEMBER,
    &expressions::INVALID_INDEX,
    &expressions::TYPE_MISMATCH,
    &expressions::CONDITIONAL_TYPES,
    &expressions::UNKNOWN_FUNCTION,
    &expressions::INVALID_CALL,
    &expressions::MISSING_FILE,
    &expressions::INVALID_EXPRESSION,
    &expressions::INVALID_TYPE,
    &cycles::CYCLE,
    &declarations::DUPLICATE,
    &keys::DUPLICATE_KEY,
    &declarations::INVALID_DECLARATION,
    &meta_arguments::INVALID_META_ARGUMENT,
    &providers::PROVIDER_REQUIREMENT,
    &provider_versions::VERSION_CONFLICT,
    &lock_file::INVALID_LOCK,
    &modules::MODULE_SOURCE,
    &validations::FAILED_VALIDATION,
    &blocks::conditions::FAILED_CONDITION,
    &variables::IGNORED_ATTRIBUTE,
    &tfvars::UNDECLARED_VARIABLE_VALUE,
    &tfvars::UNSET_VARIABLE,
    &testing::INVALID_TEST,
    &imports::IMPORT_ID,
    &moves::INVALID_MOVE,
    &moves::MOVE_TARGET,
    &dialect::OPENTOFU_ONLY,
    &dialect::TERRAFORM_ONLY,
    &unused::UNUSED,
    &unchecked::NO_SCHEMA,
    &conventions::pins::UNPINNED_MODULE,
    &conventions::pins::UNPINNED_PROVIDER,
    &conventions::pins::UNPINNED_TERRAFORM,
    &conventions::pins::UNTYPED_VARIABLE,
    &conventions::pins::REMOTE_WORKSPACE,
    &conventions::forms::LEGACY_INDEX,
    &conventions::forms::NEEDLESS_INTERPOLATION,
    &conventions::forms::LOOKUP_WITHOUT_DEFAULT,
    &conventions::forms::EMPTY_LIST_COMPARISON,
    &conventions::forms::JSON_ARRAY_ROOT,
];

/// The diagnostics that a file has with no input known, by position. A `.tfvars` file is checked
/// against `module`, which is run in `environments`.
pub fn check(module: &Module, file: &File, environments: &[Arc<Environment>]) -> Vec<Diagnostic> {
    if let Some(found) = layout::instead_of_checks(module, file) {
        return found;
    }
    let mut found = Vec::new();
    syntax::check(file, &mut found);
    lock_file::check(file, &mut found);
    match file.language {
        Language::Module => check_configuration(module, file, &mut found),
        Language::Variables => tfvars::check(module, file, environments, &mut found),
        Language::Test | Language::Mock => testing::check(module, file, &mut found),
        Language::Terragrunt | Language::TerragruntStack | Language::TerragruntValues => {
            terragrunt::check(module, file, &mut found)
        }
        Language::Template | Language::Other => {}
    }
    keys::check(file, &mut found);
    let mut found = in_order_without_repeats(found);
    if !found.is_empty() {
        let secrets = SecretText::of(&[module], file);
        found.iter_mut().for_each(|it| secrets.redact(file, it.range, &mut it.message));
    }
    found
}

fn check_configuration(module: &Module, file: &File, found: &mut Vec<Diagnostic>) {
    blocks::names::check_top_level(file, found);
    let parts: Vec<Part> = module.parts_in(file).collect();
    let each = parallel::map(&parts, || _ = module.graph(), |part| check_part(*part));
    found.extend(each.into_iter().flatten());
    moves::check(module, file, found);
    provider_versions::check(module, file, found);
    cycles::check(module, file, found);
    found.extend(layout::lacking_names(module, file));
    unchecked::check(module, file, found);
}

fn check_part(part: Part) -> Vec<Diagnostic> {
    let (module, file, mut found) = (part.declaration.module, part.file, Vec::new());
    declarations::check(part, &mut found);
    expressions::check_type(part, &mut found);
    references::check(part, &mut found);
    found.extend(blocks::names::header_problem(part));
    let in_any_file = blocks::check(module.standalone(), part.declaration).into_iter();
    found.extend(in_any_file.filter(|it| std::ptr::eq(it.file, file)).map(|it| it.diagnostic));
    reserved::check(part, &mut found);
    provider_names::check(part, &mut found);
    dialect::check(part, &mut found);
    provisioners::check(part, &mut found);
    unused::check(part, &mut found);
    match part.kind() {
        BlockKind::Variable => variables::check(part, &mut found),
        BlockKind::Resource => actions::check(part, &mut found),
        BlockKind::Module => {
            modules::check(part, &mut found);
            provider_wiring::check(part, &mut found);
        }
        BlockKind::Provider => providers::check_block(part, &mut found),
        BlockKind::Import => imports::check(part, &mut found),
        BlockKind::Terraform => {
            terraform_block::check(part, &mut found);
            providers::check(part, &mut found);
        }
        _ => {}
    }
    if matches!(part.kind(), BlockKind::Module | BlockKind::Terraform | BlockKind::Provider) {
        early::check(part, &mut found);
    }
    found
}

/// One mistake can be met many times: in each instance of a block, or by each field of a group.
fn in_order_without_repeats(mut found: Vec<Diagnostic>) -> Vec<Diagnostic> {
    found.sort_by_key(|it| (it.range.start(), it.severity, it.range.end()));
    let (mut kept, mut positions) = (Vec::new(), FxHashMap::default());
    for diagnostic in found {
        // Whatever a block lacks is reported on its header.
        let lacks = [&blocks::presence::MISSING_REQUIRED, &blocks::defaults::CHANGED_DEFAULT];
        let detail = lacks.contains(&diagnostic.rule).then(|| diagnostic.message.clone());
        let key = (diagnostic.rule.name, diagnostic.range, detail, diagnostic.template_place());
        let position = *positions.entry(key).or_insert(kept.len());
        match kept.get_mut(position) {
            Some(first) => sources::add_other_source(first, &diagnostic),
            None => kept.push(diagnostic),
        }
    }
    kept
}
