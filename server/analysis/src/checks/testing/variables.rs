//! The `variables` blocks of a test, against the variables of the modules that get them.

use tfsense_schema::{BlockKind, Role, did_you_mean};
use tfsense_syntax::ast::Name;

use crate::checks::tfvars::UNDECLARED_VARIABLE_VALUE;
use crate::checks::{Diagnostic, Finding, validations, variables};
use crate::prose::suggesting;
use crate::semantics::{
    Address, Argument, BlockExt, Declaration, DecodedBlock, UseKind, for_each_use_in,
};

pub(in crate::checks) fn check_variables<'m>(
    block: &DecodedBlock<'m>,
    found: &mut Vec<Finding<'m>>,
) {
    if block.written.kind() != BlockKind::Variables || block.schema.language.is_none() {
        return;
    }
    let (own, mut here) = (block.part.declaration, Vec::new());
    for given in &block.unlisted {
        let name = &given.attribute.name;
        let has_own = |run: &Declaration| run.test_values().any(|it| it.name.text == name.text);
        let runs = own.users().filter(|it| it.is_run() && (it.id == own.id || !has_own(it)));
        runs.for_each(|run| check_value(run, given, &mut here));
        here.extend(unused_value(own, name));
    }
    found.extend(here.into_iter().map(|it| it.in_file(block.file())));
}

fn check_value(run: Declaration, given: &Argument, found: &mut Vec<Diagnostic>) {
    let (name, expr) = (&given.attribute.name.text, &given.attribute.value);
    let Some(variable) = run.child().and_then(|it| it.variable(name)) else { return };
    let value = variables::convert_given(variable, expr, &given.given, found);
    if !names_variable(run, name, &Role::Addresses) && !run.is_incomplete() {
        let failure = value.and_then(|value| validations::of_value_alone(variable, expr, value));
        let advice = format!("If that is meant, add `expect_failures = [var.{name}]` to the run.");
        found.extend(failure.map(|it| it.add(&advice)));
    }
}

/// A test may have variables of its own. Those that the whole file shares are often there for
/// modules that it once ran, so only a near miss is reported among them.
fn unused_value(own: Declaration, name: &Name) -> Option<Diagnostic> {
    let modules: Option<Vec<_>> = own.users().map(Declaration::child).collect();
    let modules = modules?;
    let mut readers = own.module.declarations().filter(|it| !own.is_run() || it.id == own.id);
    if modules.iter().any(|it| it.variable(&name.text).is_some() || it.may_hide(&name.text))
        || readers.any(|it| names_variable(it, &name.text, &Role::Value))
        || !own.module.is_intact()
    {
        return None;
    }
    let known = modules.iter().flat_map(|it| it.variables()).map(Declaration::name);
    let unset = known.filter(|known| own.test_values().all(|it| it.name.text != *known));
    let meant = did_you_mean(&name.text, unset);
    let message = format!(
        "The module under test has no variable `{}`, so this value is not used.{}",
        name.text,
        suggesting(meant)
    );
    (own.is_run() || meant.is_some())
        .then(|| UNDECLARED_VARIABLE_VALUE.at(name.range, message).suggest(meant))
}

fn names_variable(declaration: Declaration, name: &str, role: &Role) -> bool {
    let mut is_named = false;
    for_each_use_in(declaration.base(), &mut |used| {
        is_named |= used.place.role == role
            && matches!(&used.kind, UseKind::Reference(reference)
                if matches!(reference.address(), Some(Address::Variable(it)) if it == name));
    });
    is_named
}
