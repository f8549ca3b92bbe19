//! A unit's inputs, against the variables of its module.

use tfsense_schema::{BlockKind, did_you_mean};
use tfsense_syntax::ast::ObjectItem;
use tfsense_values::{Influence, PathStep, Source};

use crate::Module;
use crate::checks::expressions::TYPE_MISMATCH;
use crate::checks::tfvars::{UNDECLARED_VARIABLE_VALUE, unset};
use crate::checks::{Diagnostic, Finding, variables};
use crate::prose::suggesting;
use crate::semantics::{Declaration, Instance, Part};

/// Only a unit's own inputs count. A shared file serves many modules.
pub(super) fn check(inputs: Part, found: &mut Vec<Diagnostic>) {
    let unit = inputs.declaration.module;
    let Some(module) = inputs.declaration.child().filter(|_| unit.is_entry()) else { return };
    let items = inputs.input_items();
    for item in &items {
        let Some(name) = item.key.as_string() else { continue };
        match module.variable(name) {
            Some(it) => variables::check_spelling(&item.value, &it.constraint().ty, found),
            None if module.may_hide_in_files(name) || module.additions().has_name(name) => {}
            None => {
                let meant = meant_variable(module, &items, name);
                let is_sure = !module.additions().is_open
                    && !unit.is_read_by_others()
                    && unit.fixed_folder().is_some();
                let message = format!(
                    "The module has no variable `{}`, so this input is not used.{}",
                    name.escape_debug(),
                    suggesting(meant)
                );
                let range = inputs.file.inside_quotes(item.key.range);
                let diagnostic = UNDECLARED_VARIABLE_VALUE.at(range, message).suggest(meant);
                found.extend((is_sure || meant.is_some()).then_some(diagnostic));
            }
        }
    }
}

fn meant_variable<'m>(module: &'m Module, items: &[&ObjectItem], name: &str) -> Option<&'m str> {
    let is_unset =
        |known: &&str| items.iter().all(|it| it.key.as_string().is_none_or(|it| it != known));
    did_you_mean(name, module.variables().map(Declaration::name).filter(is_unset))
}

pub(super) fn check_unset(unit: &Module, found: &mut Vec<Diagnostic>) {
    let inputs = unit.declarations().find(|it| it.is_inputs());
    let holder = inputs.or_else(|| unit.blocks_of(BlockKind::Terraform).next());
    let Some((holder, module)) = holder.and_then(|it| Some((it, it.child()?))) else { return };
    let has_var_files = || module.has_automatic_var_files();
    if unit.fixed_folder().is_none() || has_var_files() {
        return;
    }
    let (given, overridden) = (unit.merged_inputs(), unit.overridden_inputs());
    let items = holder.base().input_items();
    let keys = items.iter().filter_map(|it| it.key.as_string()).map(|it| it.as_str());
    let strays: Vec<&str> = keys.filter(|it| module.variable(it).is_none()).collect();
    let is_given = |name: &str| given.may_have(name) || overridden.may_have(name);
    found.extend(unset(module, &is_given, &strays, holder.base().name_range()));
}

/// An input that does not fit the type of its variable, in the run of a unit.
pub(in crate::checks) fn input_mismatch<'m>(
    root: Instance<'m>,
    variable: Declaration<'m>,
) -> Option<Finding<'m>> {
    let given = root.input(variable.name())?.clone().flagged(variable.declared_flags());
    let mismatch = variable.constraint().convert(&given).err()?;
    let mut cause = mismatch.marks.clone();
    cause.absorb(given.marks(), Influence::Part);
    let shown = if cause.is_secret() { &[] } else { &mismatch.path[..] };
    let inside: String = shown.iter().map(PathStep::to_string).collect();
    let at = if inside.is_empty() { inside } else { format!(" at `{inside}`") };
    let (part, ty) = variable.attribute("type")?;
    let message = format!("Wrong value for `{}`{at}: {mismatch}.", variable.name());
    let diagnostic = TYPE_MISMATCH.at(ty.name.range, message).caused_by(&cause);
    let diagnostic = diagnostic.related(part.file, ty.name.range, "The type is declared here.");
    cause.sources().iter().any(Source::is_input).then(|| diagnostic.in_file(part.file))
}
