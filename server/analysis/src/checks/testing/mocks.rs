//! Mocks and overrides, against what they stand in for.

use rustc_hash::FxHashMap;
use tfsense_schema::{BlockKind, ResourceKind, did_you_mean};
use tfsense_syntax::ast::{Attribute, Block, Body, ExprKind};

use super::INVALID_TEST;
use crate::checks::blocks::names::UNKNOWN_TYPE;
use crate::checks::declarations::DUPLICATE;
use crate::checks::expressions::MISSING_FILE;
use crate::checks::meta_arguments::{AddressKind, kind_of_address};
use crate::checks::variables::IGNORED_ATTRIBUTE;
use crate::checks::{Diagnostic, Severity};
use crate::prose::suggesting;
use crate::semantics::{BlockExt, Declaration, Replaced};
use crate::{File, Language};

/// Checks one of a declaration's blocks, and those inside it.
pub(super) fn check<'m>(own: Declaration<'m>, block: &'m Block, found: &mut Vec<Diagnostic>) {
    let (managed, data) = (ResourceKind::Managed, ResourceKind::Data);
    let problem = match block.kind() {
        BlockKind::Run | BlockKind::MockProvider => {
            check_repeats(own.base().file, &block.body, found);
            block.body.blocks.iter().for_each(|inner| check(own, inner, found));
            missing_folder(own, block)
        }
        BlockKind::MockResource => misspelt_type(own, block, managed),
        BlockKind::MockData => misspelt_type(own, block, data),
        BlockKind::OverrideResource => target_problem(own, block, AddressKind::Resource(managed)),
        BlockKind::OverrideData => target_problem(own, block, AddressKind::Resource(data)),
        BlockKind::OverrideModule => target_problem(own, block, AddressKind::Module),
        _ => return,
    };
    found.extend(problem);
    block.body.attributes.iter().for_each(|values| check_keys(own, block, values, found));
}

/// Two blocks of one body may not stand in for the same thing.
pub(super) fn check_repeats(file: &File, body: &Body, found: &mut Vec<Diagnostic>) {
    let mut seen = FxHashMap::default();
    for block in &body.blocks {
        let range = match block.kind() {
            BlockKind::MockResource | BlockKind::MockData => {
                block.labels.first().map(|it| it.text_range)
            }
            BlockKind::OverrideResource | BlockKind::OverrideData | BlockKind::OverrideModule => {
                block.body.attribute("target").map(|it| it.value.range)
            }
            _ => None,
        };
        let Some(range) = range else { continue };
        let first = *seen.entry((block.kind(), file.slice(range))).or_insert(range);
        let message = format!("There is already a `{}` block for this here.", block.name.text);
        found.extend(
            (first != range)
                .then(|| DUPLICATE.at(range, message).related(file, first, "It is here.")),
        );
    }
}

fn missing_folder(own: Declaration, provider: &Block) -> Option<Diagnostic> {
    let source = provider.body.attribute("source").filter(|_| !own.is_run())?;
    let message = "This folder does not exist. The path starts where the tests are started, and not at this file.";
    own.module
        .lacks_test_path(source.value.as_string()?)
        .then(|| MISSING_FILE.at(source.value.range, message).severity(Severity::Error))
}

/// Terraform passes over a mock for a type that it never meets.
fn misspelt_type(own: Declaration, mock: &Block, kind: ResourceKind) -> Option<Diagnostic> {
    let label = mock.labels.first()?;
    if own.module.resource_schema(kind, &label.text).is_some() {
        return None;
    }
    let schemas = own.module.providers().iter().filter_map(|it| it.schema.as_deref());
    let meant = did_you_mean(&label.text, schemas.flat_map(|schema| schema.names(kind)))?;
    let message = format!(
        "No provider here has a type `{}`, so this mock is never used.{}",
        label.text,
        suggesting(Some(meant))
    );
    let diagnostic = UNKNOWN_TYPE.at(label.text_range, message).suggest(Some(meant));
    Some(diagnostic.severity(Severity::Information))
}

fn target_problem<'m>(
    own: Declaration<'m>,
    block: &'m Block,
    wanted: AddressKind,
) -> Option<Diagnostic> {
    let target = &block.body.attribute("target")?.value;
    let kind = kind_of_address(target)?;
    if kind != wanted {
        let (noun, right) = match kind {
            AddressKind::Module => ("a module call", BlockKind::OverrideModule),
            AddressKind::Resource(ResourceKind::Data) => ("a data source", BlockKind::OverrideData),
            AddressKind::Resource(_) => ("a resource", BlockKind::OverrideResource),
        };
        let message = format!("This is {noun}, which only `{}` can replace.", right.keyword());
        return Some(INVALID_TEST.at(target.range, message));
    }
    // A mock file may serve several modules.
    let is_absent = own.module.language() == Language::Test
        && matches!(own.replaced_by(target), Replaced::Absent);
    let message = "The module under test has nothing at this address, so nothing is replaced.";
    is_absent.then(|| INVALID_TEST.at(target.range, message).severity(Severity::Warning))
}

fn check_keys<'m>(
    own: Declaration<'m>,
    block: &'m Block,
    values: &Attribute,
    found: &mut Vec<Diagnostic>,
) {
    let ExprKind::Object(items) = &values.value.kind else { return };
    let Some(ty) = own.mocked_type(block, &values.name.text) else { return };
    let keys = || items.iter().filter_map(|item| Some((item.key.as_string()?, item.key.range)));
    for (key, range) in keys().filter(|(key, _)| ty.member(key).is_none()) {
        let unset = ty.members().iter().filter(|it| keys().all(|(key, _)| *key != it.name));
        let Some(meant) = did_you_mean(key, unset.map(|it| it.name.as_str())) else { continue };
        let message = format!(
            "What this replaces has no `{key}`, so the value is not used.{}",
            suggesting(Some(meant))
        );
        found.push(IGNORED_ATTRIBUTE.at(range, message).suggest(Some(meant)));
    }
}
