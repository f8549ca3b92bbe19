//! Checks the [decoded blocks](crate::semantics::DecodedBlock) of a declaration.

mod arguments;
mod assertions;
pub(super) mod conditions;
mod culprit;
pub(super) mod defaults;
pub(super) mod form;
pub(super) mod names;
pub(super) mod presence;
pub(super) mod relations;
pub(super) mod repetition;
pub(super) mod secrets;
pub(super) mod values;
pub(super) mod wrong_references;

use tfsense_schema::BlockKind;
use tfsense_values::SourceKind;

use super::{Finding, dialect, expressions, imports, modules, testing};
use crate::semantics::{BlockPath, Declaration, DecodedBlock, Instance, decode};

/// What is wrong with a declaration's fields and values in one instance.
pub(super) fn check<'m>(instance: Instance<'m>, declaration: Declaration<'m>) -> Vec<Finding<'m>> {
    check_and_visit(instance, declaration, &mut |_| {})
}

/// The same, and shows each decoded block to `visit`.
pub(super) fn check_and_visit<'m>(
    instance: Instance<'m>,
    declaration: Declaration<'m>,
    visit: &mut dyn FnMut(BlockPath<'_, 'm>),
) -> Vec<Finding<'m>> {
    if declaration.base().local().is_some() {
        let problems =
            expressions::describe_all(&instance.evaluated(declaration).problems, instance);
        return problems.map(|it| it.in_file(declaration.last_part().file)).collect();
    }
    let mut found = Vec::new();
    decode(instance, declaration, |top| {
        let mut own = Vec::new();
        each_block(top, &mut Vec::new(), &mut |path| check_body(path, &mut own));
        // These keep quiet about what has a fault of its own, so they come last.
        each_block(top, &mut Vec::new(), &mut |path| {
            assertions::check(path, &mut own);
            visit(path);
        });
        found.append(&mut own);
        if !top.is_planned && instance.is_standalone() {
            found.retain(|it| !it.diagnostic.cause.is_beyond_validate());
        }
    });
    let is_from_data = |it: &Finding| {
        it.diagnostic.cause.sources().iter().any(|it| it.kind == SourceKind::DataFile)
    };
    let grade = |it: Finding<'m>| {
        if is_from_data(&it) { it.diagnostic.only_at_plan().in_file(it.file) } else { it }
    };
    found.into_iter().map(grade).collect()
}

/// `around` holds the blocks that this one is in.
fn each_block<'b, 'm>(
    block: &'b DecodedBlock<'m>,
    around: &mut Vec<&'b DecodedBlock<'m>>,
    visit: &mut dyn FnMut(BlockPath<'_, 'm>),
) {
    around.push(block);
    visit(BlockPath(around));
    block.nested().for_each(|nested| each_block(nested, around, visit));
    around.pop();
}

fn check_body<'m>(path: BlockPath<'_, 'm>, found: &mut Vec<Finding<'m>>) {
    let Some(block) = path.outer(0) else { return };
    if block.instance.is_standalone() {
        names::check(block, found);
        form::check(block, found);
        dialect::check_fields(block, found);
        defaults::check(path, found);
    } else {
        conditions::check(block, found);
    }
    arguments::check(block, found);
    values::check(path, found);
    presence::check(block, found);
    relations::check(path, found);
    repetition::check(block, found);
    secrets::check(block, found);
    if block.file().language.is_test() {
        testing::check_variables(block, found);
    } else if let Some(child) = block.schema.inputs {
        modules::check_inputs(block, child, found);
    } else if block.is_top() && block.part.kind() == BlockKind::Import {
        imports::check_ids(block, found);
    }
}
