//! Test and mock files, against the modules that they run.
//!
//! `terraform validate` reads only the form of a test. Whatever has to be evaluated, or looked up in
//! a module, shows once the test is run, and is a warning.

mod mocks;
mod references;
mod rule;
mod variables;

use tfsense_schema::{BlockKind, Field, Role};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Block, Body};

pub(super) use self::rule::INVALID_TEST;
pub(super) use self::variables::check_variables;
use super::blocks::{self, names};
use super::modules::MODULE_SOURCE;
use super::{Diagnostic, Severity, declarations, expressions};
use crate::semantics::{BodyExt, BodySchema, Declaration, Part, is_local_source};
use crate::{Callee, File, Module};

pub(super) fn check(module: &Module, file: &File, found: &mut Vec<Diagnostic>) {
    names::check_top_level(file, found);
    declarations::check_single_blocks(file, found);
    mocks::check_repeats(file, &file.parse.body, found);
    for part in module.parts_in(file) {
        let declaration = part.declaration;
        found.extend(names::header_problem(part));
        if file.top_level_field(part.keyword()).is_none() {
            continue;
        }
        declarations::check(part, found);
        expressions::check_type(part, found);
        let Some(block) = part.block() else { continue };
        let by_schema = blocks::check(module.standalone(), declaration).into_iter();
        found.extend(by_schema.map(|it| graded(part, it.diagnostic)));
        references::check(part, found);
        mocks::check(declaration, block, found);
        if part.kind() == BlockKind::Variable {
            super::variables::check(part, found);
        } else if part.kind() == BlockKind::Provider {
            found.extend(provider_clash(part));
        } else if declaration.is_run() {
            found.extend(source_problem(declaration));
            found.extend(block.body.blocks_of(BlockKind::PlanOptions).filter_map(options_problem));
        }
    }
}

fn graded(part: Part, diagnostic: Diagnostic) -> Diagnostic {
    let is_evaluated = match part.kind() {
        BlockKind::Provider => true,
        _ => is_in_value(&part.top_block().body, &BodySchema::of(part), diagnostic.range),
    };
    if is_evaluated { diagnostic.at_most(Severity::Warning) } else { diagnostic }
}

fn is_in_value<'m>(body: &'m Body, schema: &BodySchema<'m>, range: TextRange) -> bool {
    let attribute = body.attributes.iter().find(|it| it.value.range.contains_range(range));
    let block = body.blocks.iter().find(|it| it.body.range.contains_range(range));
    match (attribute, block) {
        (Some(attribute), _) => {
            let shape = schema.field(&attribute.name.text).and_then(Field::attribute);
            shape.is_none_or(|it| it.role == Role::Value)
        }
        (_, Some(block)) => is_in_value(&block.body, &schema.enter(block), range),
        (None, None) => false,
    }
}

fn source_problem(run: Declaration) -> Option<Diagnostic> {
    let body = &run.other_module()?.body;
    let written = &body.attribute("source")?.value;
    let source = written.as_string()?;
    let (range, message) = match body.attribute("version") {
        _ if matches!(run.callee(), Some(Callee::Missing)) => (
            written.range,
            "This folder does not exist. The path starts where the tests are started, and not at this file.",
        ),
        Some(version) if is_local_source(source) => {
            (version.name.range, "Only a module from a registry has a `version`. Remove it.")
        }
        _ if source.contains("::") || source.contains("://") || source.starts_with("git@") => {
            (written.range, "A run takes only a local module or one from a registry.")
        }
        _ => return None,
    };
    Some(MODULE_SOURCE.at(range, message))
}

/// A test's provider gets its source from the first run that requires it, and the module under test
/// must mean the same by that name. Runs with `providers` choose for themselves, and are not followed.
fn provider_clash(provider: Part) -> Option<Diagnostic> {
    let label = provider.block()?.labels.first()?;
    let (mut first, declaration) = (None, provider.declaration);
    if declaration.has("alias") {
        return None;
    }
    for run in declaration.module.runs() {
        let tested = run.child().filter(|it| it.is_intact() && !run.has("providers"))?;
        let Some(used) = tested.provider(&label.text) else { continue };
        let source = used.required.then_some(&used.source)?;
        let (first_run, first_source) = *first.get_or_insert((run, source));
        if source != first_source && run.other_module().is_none() {
            let message = format!(
                "This is `{first_source}` for `run.{}` and `{source}` for `run.{}`. Give both modules the same `source` in `required_providers`.",
                first_run.name(),
                run.name()
            );
            return Some(INVALID_TEST.at(label.text_range, message));
        }
    }
    None
}

fn options_problem(options: &Block) -> Option<Diagnostic> {
    let (mode, refresh) = (options.body.attribute("mode")?, options.body.attribute("refresh")?);
    let is_off = refresh.value.kind == tfsense_syntax::ast::ExprKind::Bool(false);
    let message = "`refresh` cannot be false in the mode `refresh-only`.";
    (is_off && mode.value.as_keyword() == Some("refresh-only"))
        .then(|| INVALID_TEST.at(refresh.range, message))
}
