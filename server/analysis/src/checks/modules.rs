//! Module calls: their source, and their inputs against the child's variables.

use tfsense_schema::{AbsentSubmodule, BlockKind, Fit, Side, did_you_mean};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Attribute, ExprKind, Name, TemplatePart};

use super::blocks::form::deprecated;
use super::blocks::names::UNKNOWN_ATTRIBUTE;
use super::blocks::presence::missing;
use super::blocks::secrets::{EPHEMERAL_VALUE, ephemeral_cause};
use super::provider_names::is_host;
use super::{Diagnostic, Finding, Rule, Severity, module_versions, validations, variables};
use crate::prose::suggesting;
use crate::semantics::{
    Address, Argument, BodySchema, Declaration, DecodedBlock, Evaluator, Part, is_local_source,
    opening, resolve_local_source,
};
use crate::{Callee, Module};

pub(super) static MODULE_SOURCE: Rule = Rule {
    name: "module-source",
    severity: Severity::Error,
    summary: "A module's source cannot be found or used.",
    explanation: "A local path starts with `./` or `../`, and takes no `version`. A remote module that `init` has not installed is left alone, unless it is [bundled](projects.md#modules) and lacks the submodule.",
    wrong: "module \"app\" {\n  source = \"./ap\"\n}\n--- app/main.tf\noutput \"name\" {\n  value = \"app\"\n}",
    right: "module \"app\" {\n  source = \"./app\"\n}\n--- app/main.tf\noutput \"name\" {\n  value = \"app\"\n}",
};

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let call = part.declaration;
    if part.is_base() && (call.child().is_some() || call.is_checked_before_init()) {
        check_missing_inputs(part, found);
    }
    let Some(source) = call.early_text("source") else { return };
    let written = part.attribute_here("source").map(|it| it.value.range);
    if let Some(problem) = written.and_then(|written| source_problem(call, &source, written)) {
        // Only a plain string can be replaced by another.
        let remedy = problem.remedy.clone().filter(|_| call.text("source").is_some());
        found.push(Diagnostic { remedy, ..problem });
    } else if let Some(version) = part.attribute_here("version")
        && !is_registry_address(&source)
        && !is_bare_path(&source)
    {
        let value = Evaluator::standalone(part).attribute(version);
        let message =
            "Only a module from a registry, as in `namespace/name/provider`, has a `version`.";
        let diagnostic = MODULE_SOURCE.at(version.name.range, message);
        let diagnostic = diagnostic.remedy(super::Remedy::RemoveOneOf(vec![version.name.range]));
        found.extend((!value.is_null() && !value.is_unknown()).then_some(diagnostic));
    }
}

fn source_problem(call: Declaration, source: &str, written: TextRange) -> Option<Diagnostic> {
    let folder = call.module.folder();
    let may_be_added =
        || call.module.additions().may_have_path(folder, &resolve_local_source(folder, source));
    let message = match call.callee()? {
        Callee::Missing if may_be_added() => return None,
        Callee::Missing => match super::layout::awaited_module(call.module, source, written) {
            Some(awaited) => return Some(awaited),
            None => "This folder does not exist.",
        },
        _ if source.is_empty() => {
            "`source` is empty. Give a local path or the address of a module."
        }
        _ if is_bare_path(source) => {
            let local = tfsense_syntax::quote(&format!("./{source}"));
            let message =
                format!("A local path must start with `./` or `../`. Did you mean {local}?");
            return Some(MODULE_SOURCE.at(written, message).suggest(Some(local)));
        }
        Callee::Found(child) if source.starts_with("./") && !source.contains("..") => {
            let (part, inner) = child.declarations().find_map(source_from_own_path)?;
            let message = "This module starts a `source` with `path.module`, which works only in a root. Start it with `./` there.";
            return Some(MODULE_SOURCE.at(written, message).related(
                part.file,
                inner,
                "This is that source.",
            ));
        }
        Callee::Found(_) | Callee::Bundled(_) => return None,
        Callee::Unknown
            if is_local_source(source) && resolve_local_source(folder, source) == folder =>
        {
            "This is the module's own folder, and a module cannot call itself."
        }
        Callee::Unknown
            if !source.contains(':') && !is_local_source(source) && source.contains("//../") =>
        {
            "The path after `//` cannot lead out of the package."
        }
        Callee::Unknown => return submodule_problem(call, source, written),
    };
    Some(MODULE_SOURCE.at(written, message))
}

/// The `source` of a call, if it starts with `path.module`.
fn source_from_own_path(call: Declaration<'_>) -> Option<(Part<'_>, TextRange)> {
    let (part, source) = call.callee().and_then(|_| call.attribute("source"))?;
    let ExprKind::Template(parts) = &source.value.kind else { return None };
    let TemplatePart::Interpolation(first) = parts.first()? else { return None };
    (part.file.slice(first.range) == "path.module").then_some((part, source.value.range))
}

/// Like `namespace/name/provider`, with an optional host before it and `//folder` after it.
fn is_registry_address(source: &str) -> bool {
    let package = source.split("//").next().unwrap_or_default();
    let segments: Vec<&str> = package.split('/').collect();
    let (names, provider) = match segments[..] {
        ["github.com" | "bitbucket.org", ..] => return false,
        [host, namespace, name, provider] if host.contains('.') && is_host(host) => {
            ([namespace, name], provider)
        }
        [namespace, name, provider] => ([namespace, name], provider),
        _ => return false,
    };
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
    };
    names.into_iter().all(is_name)
        && !provider.is_empty()
        && provider.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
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
