//! Terragrunt's files, as Terragrunt reads them. What their inputs do to a module shows in its runs.

mod inputs;
mod paths;

use tfsense_schema::{BlockKind, Type, did_you_mean};
use tfsense_syntax::ast::Attribute;
use tfsense_values::{Flags, convert};

pub(super) use self::inputs::input_mismatch;
use super::blocks::{self, form, names};
use super::{Diagnostic, Severity, cycles, declarations, expressions};
use crate::prose::suggesting;
use crate::semantics::{Evaluator, Part, Problem, opening};
use crate::{File, Module, SecretText};

pub(super) fn check(module: &Module, file: &File, found: &mut Vec<Diagnostic>) {
    declarations::check_single_blocks(file, found);
    cycles::check(module, file, found);
    for part in module.parts_in(file) {
        found.extend(own_faults(part));
        paths::check(part, found);
        if part.declaration.is_inputs() {
            inputs::check(part, found);
        } else if part.kind() == BlockKind::Include {
            found.extend(fault_in_included(part));
        }
    }
    inputs::check_unset(module, found);
}

fn own_faults(part: Part) -> Vec<Diagnostic> {
    let (declaration, mut found) = (part.declaration, Vec::new());
    if let Some(attribute) = part.top_attribute() {
        check_top_attribute(part, attribute, &mut found);
    } else {
        found.extend(header_problem(part));
        let by_schema = blocks::check(declaration.module.standalone(), declaration);
        found.extend(by_schema.into_iter().map(|it| it.diagnostic));
    }
    let must_differ = matches!(
        part.kind(),
        BlockKind::Generate | BlockKind::Unit | BlockKind::Stack | BlockKind::Locals
    );
    if must_differ && declaration.duplicate_of().is_some() {
        declarations::check(part, &mut found);
    }
    // Another checkout has other paths.
    found.retain(|it| !it.cause.flags.contains(Flags::PLACEHOLDER));
    found.into_iter().map(Diagnostic::without_terraform).collect()
}

fn header_problem(part: Part) -> Option<Diagnostic> {
    let block = part.block().filter(|_| !part.is_bare_include())?;
    match part.file.top_level_field(&block.name.text) {
        Some(field) if field.attribute().is_some() => {
            Some(form::attribute_expected(block.name.range, &field.name))
        }
        _ => names::header_problem(part),
    }
}

fn check_top_attribute(part: Part, attribute: &Attribute, found: &mut Vec<Diagnostic>) {
    let (module, name) = (part.declaration.module, &attribute.name);
    let Some(top_level) = part.file.language.top_level() else { return };
    let ty = match top_level.field(&name.text).map(|field| (field, field.attribute())) {
        None if top_level.open => &Type::Dynamic,
        None => {
            let meant =
                did_you_mean(&name.text, top_level.fields.iter().map(|it| it.name.as_str()));
            let advice = meant
                .map_or(" To name a value, put it in `locals { }`.".into(), |_| suggesting(meant));
            let message = format!("Terragrunt has no setting `{}`.{advice}", name.text);
            return found.push(names::UNKNOWN_ATTRIBUTE.at(name.range, message).suggest(meant));
        }
        // These two may also be given as objects, so that files can share them.
        Some((_, None)) if matches!(&*name.text, "generate" | "remote_state") => &Type::Dynamic,
        Some((_, None)) => return found.push(form::block_expected(name.range, &name.text)),
        Some((field, Some(shape))) => {
            let notice =
                field.deprecated.iter().map(|it| form::deprecated(name.range, &name.text, it));
            // The user's release is not known.
            found.extend(notice.map(|it| it.severity(Severity::Hint)));
            &shape.ty
        }
    };
    let mut evaluator = Evaluator::standalone(part);
    let value = evaluator.attribute(attribute);
    found.extend(expressions::describe_all(&evaluator.take_problems(), module.standalone()));
    if let Err(mismatch) = convert(&value, ty) {
        let problem = Problem::mismatch(&attribute.value, &format!("`{}`", name.text), &mismatch);
        found.push(expressions::describe(&problem, module));
    }
    let may_be_object =
        matches!(value.outer_type(), Type::Dynamic | Type::Map(_) | Type::Object(_));
    if part.declaration.is_inputs() && !may_be_object && !value.is_null() {
        let message = format!("`inputs` takes an object, but this is {}.", value.describe());
        let diagnostic = expressions::TYPE_MISMATCH.at(opening(&attribute.value), message);
        found.push(diagnostic.caused_by(value.marks()));
    }
}

/// The first fault that an included file has only as a part of this unit.
fn fault_in_included(include: Part) -> Option<Diagnostic> {
    // The copy that a stack makes may include a different file.
    include.declaration.module.fixed_folder()?;
    let included = include.declaration.included()?;
    let (file, path) = (included.files().first()?, include.attribute_here("path")?);
    if let Some(inner) = included.blocks_of(BlockKind::Include).next() {
        let message = "An included file cannot include another. Include both here, or use `read_terragrunt_config` there.";
        let diagnostic = declarations::INVALID_DECLARATION.at(path.value.range, message);
        return Some(diagnostic.related(file, inner.base().name_range(), "It has this block."));
    }
    let faults_in = |module: &Module| -> Vec<Diagnostic> {
        let mut found = Vec::new();
        for part in module.parts_in(file) {
            found.extend(own_faults(part));
            paths::check(part, &mut found);
        }
        found.retain(|it| it.severity <= Severity::Warning);
        found
    };
    let here = Some(faults_in(included)).filter(|it| !it.is_empty())?;
    let alone = faults_in(&included.out_of_context()?);
    let mut fault = here.into_iter().find(|it| alone.iter().all(|own| own.range != it.range))?;
    SecretText::of(&[included], file).redact(file, fault.range, &mut fault.message);
    let line = file.text.get(..fault.range.start().into())?.matches('\n').count() + 1;
    let message =
        format!("For this unit, `{}` fails in line {line}. {}", file.name(), fault.message);
    let diagnostic = fault.rule.at(path.value.range, message).severity(fault.severity);
    Some(diagnostic.related(file, fault.range, "It fails here."))
}
