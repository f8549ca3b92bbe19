//! The references in a test: to its runs and providers, and to the names of a module under test.

use tfsense_schema::{Role, did_you_mean};
use tfsense_syntax::TextRange;

use super::INVALID_TEST;
use crate::Module;
use crate::checks::references::{INVALID_REFERENCE, UNDECLARED_REFERENCE, builtin, unfinished};
use crate::checks::{Diagnostic, Severity};
use crate::prose::suggesting;
use crate::semantics::{
    Address, Declaration, Part, Place, ProviderName, Reference, Target, Use, UseKind,
    for_each_use_in,
};

const ONLY_IN_ASSERTIONS: &str =
    "Outside `assert`, a test can refer only to `var` and `run`. Read this through a run's output.";

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    for_each_use_in(part, &mut |Use { expr, kind, place }| {
        found.extend(match (kind, place.role) {
            _ if place.attribute.broken => None,
            (UseKind::Reference(reference), Role::Value) => {
                let problem = match &reference.target {
                    Target::Unfinished { root } => Some(unfinished(root, expr, &reference, place)),
                    _ => value_problem(&reference, place),
                };
                problem.map(|it| it.at_most(Severity::Warning))
            }
            (UseKind::Reference(reference), Role::Addresses) if place.inner.is_none() => {
                expected_failure_problem(&reference, part.declaration)
            }
            (UseKind::Provider(name), _) => provider_problem(name, expr.range, part),
            _ => None,
        });
    });
}

fn value_problem(reference: &Reference, place: Place) -> Option<Diagnostic> {
    let own = place.part.declaration;
    match &reference.target {
        Target::Declared(address @ Address::Run(_)) => run_problem(address, reference, own),
        Target::Declared(Address::Variable(name)) => misspelt_variable(name, reference, own),
        Target::Builtin { root, name } if root == "each" || root == "count" => {
            builtin(root, name, reference, place)
        }
        _ if !own.is_assertion_at(reference.range.start()) => {
            Some(INVALID_REFERENCE.at(reference.range, ONLY_IN_ASSERTIONS))
        }
        Target::Declared(address) => undeclared(own.child()?, address, reference),
        Target::Builtin { root, name } => builtin(root, name, reference, place),
        Target::SelfObject | Target::Unfinished { .. } => {
            Some(INVALID_REFERENCE.at(reference.range, "A test has no `self`."))
        }
    }
}

fn run_problem(address: &Address, reference: &Reference, own: Declaration) -> Option<Diagnostic> {
    let Some(run) = own.module.declaration(address) else {
        return undeclared(own.module, address, reference);
    };
    let message = match run.id.cmp(&own.id) {
        _ if !own.is_run() => return None,
        std::cmp::Ordering::Less => return None,
        std::cmp::Ordering::Equal => {
            "A run cannot refer to itself. Its assertions read its outputs as `output.name`.".into()
        }
        std::cmp::Ordering::Greater => {
            format!("`{address}` comes later in this file. A run can read only earlier ones.")
        }
    };
    Some(INVALID_REFERENCE.at(reference.range, message))
}

/// Any name may get a value from the command line, so only a near miss is reported.
fn misspelt_variable(name: &str, reference: &Reference, own: Declaration) -> Option<Diagnostic> {
    let is_set = own.test_values().any(|it| it.name.text == name);
    if is_set || own.resolve(&Address::Variable(name.into())).is_some() {
        return None;
    }
    let tested = own.child().filter(|it| !it.may_hide(name) && !own.module.may_hide(name))?;
    let known = own.module.variables().chain(tested.variables()).map(Declaration::name);
    let meant = did_you_mean(name, known)?;
    let message = format!(
        "Neither this file nor the module has a variable `{name}`.{}",
        suggesting(Some(meant))
    );
    Some(UNDECLARED_REFERENCE.at(reference.name_range, message).suggest(Some(meant)))
}

fn undeclared(module: &Module, address: &Address, reference: &Reference) -> Option<Diagnostic> {
    let name = address.name();
    if module.declaration(address).is_some() || module.may_hide(name) {
        return None;
    }
    let siblings = module.named().map(|(it, _)| it).filter(|it| it.shares_namespace(address));
    let meant = did_you_mean(name, siblings.map(|it| it.name().as_str()));
    let holder = if module.language().is_test() { "This file" } else { "The module under test" };
    let written = match address {
        Address::Resource { .. } => address.to_string(),
        _ => name.to_string(),
    };
    let message = format!("{holder} has no {} `{written}`.{}", address.noun(), suggesting(meant));
    let range = if meant.is_some() { reference.name_range } else { reference.range };
    Some(UNDECLARED_REFERENCE.at(range, message).severity(Severity::Warning).suggest(meant))
}

fn expected_failure_problem(reference: &Reference, run: Declaration) -> Option<Diagnostic> {
    match reference.address() {
        Some(
            address @ (Address::Variable(_)
            | Address::Output(_)
            | Address::Check(_)
            | Address::Resource { .. }),
        ) => undeclared(run.child()?, address, reference),
        _ => Some(INVALID_TEST.at(
            reference.range,
            "Only the variables, outputs, resources, data sources and checks of the module itself can be expected to fail.",
        )),
    }
}

fn provider_problem(name: ProviderName, range: TextRange, part: Part) -> Option<Diagnostic> {
    let file = part.declaration.module;
    let message = format!("This file has no `provider` or `mock_provider` block for `{name}`.");
    (file.declaration(&Address::Provider(name)).is_none() && file.is_intact())
        .then(|| UNDECLARED_REFERENCE.at(range, message))
}
