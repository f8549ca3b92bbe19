//! `.tfvars` files, against the variables of their module.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use tfsense_schema::did_you_mean;
use tfsense_syntax::TextRange;

use super::blocks::form::WRONG_FORM;
use super::{Diagnostic, Remedy, Rule, Severity, expressions, validations, variables};
use crate::prose::{listed, suggesting};
use crate::semantics::{Declaration, Evaluator, secret_entries};
use crate::{Environment, File, Module};

pub(super) static UNDECLARED_VARIABLE_VALUE: Rule = Rule {
    name: "undeclared-variable-value",
    severity: Severity::Warning,
    summary: "A `.tfvars` file sets a variable that its module does not declare.",
    explanation: "The file belongs to the nearest module at or above its folder. One in a folder of its own is left alone if that module knows less than half of its names.",
    wrong: "variable \"region\" {}\n--- terraform.tfvars\nregoin = \"europe-west1\"",
    right: "variable \"region\" {}\n--- terraform.tfvars\nregion = \"europe-west1\"",
};

pub(super) static UNSET_VARIABLE: Rule = Rule {
    name: "unset-variable",
    severity: Severity::Hint,
    summary: "A `.tfvars` file leaves out a variable that has no default.",
    explanation: "Terraform then asks for the value, unless `-var` or a `TF_VAR_` variable gives it. Secret variables are left alone, and so are those that a file which [may be passed with this one](projects.md#var-files-that-are-used-together) sets.",
    wrong: "variable \"project\" {}\nvariable \"region\" {}\n--- terraform.tfvars\nproject = \"demo\"",
    right: "variable \"project\" {}\nvariable \"region\" {}\n--- terraform.tfvars\nproject = \"demo\"\nregion  = \"europe-west1\"",
};

pub(super) fn check(
    module: &Module,
    file: &File,
    environments: &[Arc<Environment>],
    found: &mut Vec<Diagnostic>,
) {
    let body = &file.parse.body;
    for block in body.blocks.iter().filter(|block| block.has_open_brace) {
        let message = "A `.tfvars` file holds only values, each as `name = value`.";
        let remedy = block.labels.is_empty().then_some(Remedy::BlockToAttribute);
        found.push(Diagnostic { remedy, ..WRONG_FORM.at(block.name.range, message) });
    }
    let is_attached = module.takes_values_from(file);
    found.extend(is_attached.then(|| unset_variables(module, file, environments)).flatten());
    for attribute in &body.attributes {
        let secret_places = match module.takes_secret(&attribute.name.text) {
            true => vec![attribute.range],
            false => secret_entries(&attribute.value),
        };
        let mut evaluator = Evaluator::constant(file).hiding(&secret_places);
        let value = evaluator.attribute(attribute);
        found.extend(evaluator.take_problems().iter().map(|it| expressions::describe(it, module)));
        let name = &attribute.name;
        match module.variable(&name.text) {
            _ if !is_attached => {}
            // Terraform looks only at the value that wins.
            Some(_) if is_always_overridden(file, &name.text, environments) => {}
            Some(variable) => {
                let value = variables::convert_given(variable, &attribute.value, &value, found);
                found
                    .extend(value.and_then(|it| {
                        validations::of_value_alone(variable, &attribute.value, it)
                    }));
            }
            None if module.may_hide(&name.text) => {}
            None => {
                let suggestion =
                    did_you_mean(&name.text, module.variables().map(Declaration::name));
                let message = format!(
                    "The module has no variable `{}`, so this value is not used.{}",
                    name.text,
                    suggesting(suggestion)
                );
                found.push(UNDECLARED_VARIABLE_VALUE.at(name.range, message).suggest(suggestion));
            }
        }
    }
}

/// It is said once for an environment, on the first name in its last file.
fn unset_variables(
    module: &Module,
    file: &File,
    environments: &[Arc<Environment>],
) -> Option<Diagnostic> {
    let first = file.parse.body.attributes.first()?;
    let is_own = |other: &Arc<File>| other.path == file.path;
    environments.iter().find(|it| it.files.last().is_some_and(is_own) && it.unit.is_none())?;
    let (mut given, mut strays) = (FxHashSet::default(), Vec::new());
    for environment in environments.iter().filter(|it| it.files.iter().any(is_own)) {
        let set = environment.files.iter().flat_map(|it| &it.parse.body.attributes);
        let set = set.map(|it| it.name.text.as_str());
        strays.extend(set.clone().filter(|name| module.variable(name).is_none()));
        given.extend(set.chain(environment.uncertain.iter().map(|it| it.as_str())));
    }
    unset(module, &|name| given.contains(name), &strays, first.name.range)
}

/// `strays` are the names that are given and that no variable has.
pub(super) fn unset(
    module: &Module,
    is_given: &dyn Fn(&str) -> bool,
    strays: &[&str],
    range: TextRange,
) -> Option<Diagnostic> {
    let is_unset = |it: &Declaration| {
        !it.has("default") && !it.is_incomplete() && !it.is_secret() && !is_given(it.name())
    };
    let unset = module.variables().filter(is_unset).map(Declaration::name);
    // A misspelt name has its own finding.
    let unset: Vec<&str> =
        unset.filter(|it| did_you_mean(it, strays.iter().copied()).is_none()).collect();
    let (verb, pronoun) = match unset.len() {
        0 => return None,
        1 => ("has", "it"),
        _ => ("have", "them"),
    };
    let mut names = unset.clone();
    names.sort_unstable();
    let message = format!(
        "{} {verb} no default and no value here. Set {pronoun}, unless `-var` or `TF_VAR_` does.",
        listed(unset, "and")
    );
    Some(UNSET_VARIABLE.at(range, message).about(names.join(" ")))
}

/// Whether a later file sets the variable, or may, in every environment that has this file.
fn is_always_overridden(file: &File, name: &str, environments: &[Arc<Environment>]) -> bool {
    // A file with faults of its own makes its variables uncertain too.
    let is_intact = file.parse.errors.is_empty() && file.parse.body.blocks.is_empty();
    let overridden_in = |environment: &Arc<Environment>| {
        let position = environment.files.iter().rposition(|it| it.path == file.path)?;
        let mut later = environment.files[position + 1..].iter();
        Some(
            later.any(|later| later.parse.body.attribute(name).is_some())
                || is_intact && environment.uncertain.iter().any(|it| it == name),
        )
    };
    environments.iter().filter_map(overridden_in).reduce(|one, other| one && other) == Some(true)
}
