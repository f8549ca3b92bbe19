//! Module calls: their source, and their inputs against the child's variables.

use tfsense_schema::{AbsentSubmodule, BlockKind, Fit, Side, did_you_mean};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Attribute, Expr, ExprKind, Name};

use super::blocks::form::deprecated;
use super::blocks::names::UNKNOWN_ATTRIBUTE;
use super::blocks::presence::{MISSING_REQUIRED, missing};
use super::blocks::secrets::{EPHEMERAL_VALUE, ephemeral_cause};
use super::declarations::INVALID_DECLARATION;
use super::{Diagnostic, Finding, Rule, Severity, module_versions, validations, variables};
use crate::prose::{listed, suggesting};
use crate::semantics::{
    Address, Argument, BodySchema, Declaration, DecodedBlock, Part, ProviderName, is_local_source,
    opening,
};
use crate::{Callee, Module};

pub(super) static MODULE_SOURCE: Rule = Rule {
    name: "module-source",
    severity: Severity::Error,
    summary: "A module's source cannot be found or used.",
    explanation: "A local path starts with `./` or `../`, and takes no `version`. A remote module that `init` has not installed is left alone, unless it is [bundled](modules.md) and lacks the submodule.",
    wrong: "module \"app\" {\n  source = \"./ap\"\n}\n--- app/main.tf\noutput \"name\" {\n  value = \"app\"\n}",
    right: "module \"app\" {\n  source = \"./app\"\n}\n--- app/main.tf\noutput \"name\" {\n  value = \"app\"\n}",
};

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let call = part.declaration;
    if let Some(child) = call.child().filter(|_| part.is_base()) {
        found.extend(own_provider_problem(part, child));
        found.extend(unpassed_alias_problem(part, child));
    }
    if part.is_base() && (call.child().is_some() || call.is_checked_before_init()) {
        check_missing_inputs(part, found);
    }
    let Some(source) = call.text("source") else { return };
    if let Some(written) = part.attribute_here("source").map(|it| it.value.range) {
        if matches!(call.callee(), Some(Callee::Missing)) {
            let awaited = super::layout::awaited_module(call.module, source, written);
            found.push(
                awaited.unwrap_or_else(|| MODULE_SOURCE.at(written, "This folder does not exist.")),
            );
        } else if is_bare_path(source) {
            let local = tfsense_syntax::quote(&format!("./{source}"));
            let message =
                format!("A local path must start with `./` or `../`. Did you mean {local}?");
            found.push(MODULE_SOURCE.at(written, message).suggest(Some(local)));
        } else if matches!(call.callee(), Some(Callee::Unknown)) {
            found.extend(submodule_problem(call, source, written));
        }
    }
    if let Some(version) = part
        .attribute_here("version")
        .filter(|_| is_local_source(source) || source.contains("::") || source.contains("://"))
    {
        let message = "Only a module from a registry has a `version`. Remove it.";
        found.push(
            MODULE_SOURCE
                .at(version.name.range, message)
                .remedy(super::Remedy::RemoveOneOf(vec![version.name.range])),
        );
    }
}

fn submodule_problem(call: Declaration, source: &str, written: TextRange) -> Option<Diagnostic> {
    let absent = call.bundled_source()?.absent_submodule(&call.allowed_versions()?)?;
    let AbsentSubmodule { path, release, fit, elsewhere, others } = absent;
    let names = others.iter().filter_map(|it| it.strip_prefix("modules/"));
    let name = path.strip_prefix("modules/")?;
    let meant = did_you_mean(name, names);
    let message =
        format!("This module has no submodule `{}`.{}", name.escape_debug(), suggesting(meant));
    let diagnostic = MODULE_SOURCE.at(written, message).suggest(meant);
    let (address, _) = source.split_once("//")?;
    let whole = meant.map(|it| tfsense_syntax::quote(&format!("{address}//modules/{it}")));
    // The names are graded, and the whole string is replaced.
    Some(module_versions::unknown_name(diagnostic, name, elsewhere, release, fit).suggest(whole))
}

/// A module that configures a provider itself cannot have `count`, `for_each` or `depends_on`.
fn own_provider_problem(part: Part, child: &Module) -> Option<Diagnostic> {
    let body = &part.block()?.body;
    let argument =
        ["count", "for_each", "depends_on"].into_iter().find_map(|it| body.attribute(it))?;
    let configures = |provider: &Part| {
        let body = &provider.top_block().body;
        let is_setting = |it: &Attribute| !matches!(it.name.text.as_str(), "alias" | "version");
        provider.kind() == BlockKind::Provider
            && (!body.blocks.is_empty() || body.attributes.iter().any(is_setting))
    };
    let provider = child.declarations().map(Declaration::base).find(configures)?;
    let message = format!(
        "A module with its own `provider` block cannot have `{}`. Move that block here, and pass it in `providers`.",
        argument.name.text
    );
    let diagnostic = INVALID_DECLARATION.at(argument.name.range, message);
    Some(diagnostic.related(
        provider.file,
        provider.name_range(),
        "The provider is configured here.",
    ))
}

fn unpassed_alias_problem(part: Part, child: &Module) -> Option<Diagnostic> {
    let call = Some(part.declaration).filter(|call| !call.is_incomplete())?;
    let passed: Vec<ProviderName> = match call.attribute("providers") {
        Some((
            _,
            Attribute { broken: false, value: Expr { kind: ExprKind::Object(items), .. }, .. },
        )) => items.iter().filter_map(|item| ProviderName::of(&item.key)).collect(),
        Some(_) => return None,
        None => Vec::new(),
    };
    let wanted = child.providers().iter().flat_map(|provider| {
        let local = &provider.local_name;
        provider
            .passed_aliases
            .iter()
            .map(|alias| ProviderName { local: local.clone(), alias: Some(alias.clone()) })
    });
    let is_given = |name: &ProviderName| {
        passed.contains(name) || child.declaration(&Address::Provider(name.clone())).is_some()
    };
    let absent: Vec<ProviderName> = wanted.filter(|name| !is_given(name)).collect();
    let message =
        format!("`module.{}` needs {} in `providers`.", call.name(), listed(&absent, "and"));
    (!absent.is_empty()).then(|| MISSING_REQUIRED.at(part.top_block().header_range(), message))
}

/// Like `modules/network`: too short for a registry, and with no host or scheme.
fn is_bare_path(source: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '/' | '_' | '-');
    !source.is_empty()
        && !source.starts_with('/')
        && source.chars().all(is_plain)
        && source.split('/').count() < 3
}

/// Checks the inputs in one repetition of a module call.
pub(super) fn check_inputs<'m>(
    call: &DecodedBlock<'m>,
    child: &'m Module,
    found: &mut Vec<Finding<'m>>,
) {
    if child.bundled().is_some_and(|it| it.fit == Fit::Foreign) {
        return;
    }
    for input in &call.unlisted {
        let (name, mut here) = (&input.attribute.name, Vec::new());
        let variable = child.variable(&name.text);
        match variable {
            Some(variable) => check_input(call, input, variable, &mut here),
            None => here.extend(unknown_input(call.part.declaration, child, name)),
        }
        let graded = here.into_iter().map(|it| match (child.bundled(), variable) {
            (None, _) => it,
            (Some(bundled), None) => {
                module_versions::unknown_port(it, bundled, Side::Input, &name.text)
            }
            (Some(bundled), Some(_)) => {
                module_versions::finding(it, bundled, bundled.always_takes_the_same(&name.text))
            }
        });
        found.extend(graded.map(|it| it.in_file(input.part.file)));
    }
}

fn check_input(
    call: &DecodedBlock,
    input: &Argument,
    variable: Declaration,
    found: &mut Vec<Diagnostic>,
) {
    let (Attribute { name, value: expr, .. }, value) = (input.attribute, &input.given);
    if value.is_ephemeral() && !variable.has("ephemeral") && !variable.is_incomplete() {
        let message = format!(
            "`{}` cannot take an ephemeral value. Set `ephemeral = true` on the variable.",
            name.text
        );
        found.push(
            EPHEMERAL_VALUE
                .at(opening(expr), message)
                .caused_by(&ephemeral_cause(value))
                .graded(&call.cause),
        );
    }
    let converted = variables::convert_given(variable, expr, value, found);
    // A run tries the validations once it has all of the inputs.
    if call.instance.is_standalone() {
        found
            .extend(converted.and_then(|value| validations::of_value_alone(variable, expr, value)));
        if let Some(notice) = variable.text("deprecated").filter(|_| !value.is_null()) {
            found.push(deprecated(name.range, &name.text, notice));
        }
    }
}

fn unknown_input(call: Declaration, child: &Module, name: &Name) -> Option<Diagnostic> {
    let suggestion = meant_input(call, child, &name.text);
    let message = format!(
        "The module `{}` has no variable `{}`.{}",
        call.name(),
        name.text,
        suggesting(suggestion)
    );
    let found = UNKNOWN_ATTRIBUTE.at(name.range, message).remedy(super::Remedy::Declare);
    (!child.may_hide(&name.text)).then(|| found.suggest(suggestion))
}

fn meant_input<'m>(call: Declaration, child: &'m Module, written: &str) -> Option<&'m str> {
    did_you_mean(written, child.variables().map(Declaration::name).filter(|name| !call.has(name)))
}

fn check_missing_inputs(part: Part, found: &mut Vec<Diagnostic>) {
    let call = part.declaration;
    let (Some(child), Some(block)) = (call.interface(), part.block()) else { return };
    if !block.has_open_brace
        || block.labels.len() != 1
        || call.is_incomplete()
        || part.sets(BlockKind::Escape.keyword())
    {
        return;
    }
    let is_needed = |variable: &Declaration| {
        !variable.has("default")
            && !variable.is_incomplete()
            && !part.sets(variable.name())
            && !call.has(variable.name())
    };
    let mut absent: Vec<&str> =
        child.variables().filter(is_needed).map(Declaration::name).collect();
    if absent.is_empty() {
        return;
    }
    let schema = BodySchema::of(part);
    let names = block.body.attributes.iter().map(|it| &it.name.text);
    for unknown in names.filter(|it| {
        schema.field(it).is_none() && child.declaration(&Address::Variable((*it).clone())).is_none()
    }) {
        let meant = meant_input(call, child, unknown);
        absent.retain(|name| Some(*name) != meant);
    }
    if !absent.is_empty() {
        let names = absent.iter().copied().map(Into::into).collect();
        let diagnostic = missing(block.header_range(), &format!("module.{}", call.name()), names);
        found.push(match child.bundled() {
            Some(bundled) => {
                let always_holds = absent.iter().any(|name| bundled.always_requires(name));
                module_versions::finding(diagnostic, bundled, always_holds)
            }
            None => diagnostic,
        });
    }
}
