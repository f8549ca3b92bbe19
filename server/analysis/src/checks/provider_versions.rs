//! One version of a provider serves a root and all that it calls, and is the locked one.

use rustc_hash::{FxHashMap, FxHashSet};
use tfsense_schema::{BlockKind, Constraints};
use tfsense_syntax::TextRange;

use super::{Diagnostic, Rule, Severity};
use crate::semantics::{Part, Requirement, object_item};
use crate::{File, Module};

pub(super) static VERSION_CONFLICT: Rule = Rule {
    name: "version-conflict",
    severity: Severity::Error,
    summary: "No version of a provider meets all its constraints, or the locked one does not.",
    explanation: "The constraints of a module and of all that it calls hold together. Only a lock file in the module's own folder counts. After changing a constraint, run `init -upgrade`.",
    wrong: "terraform {\n  required_providers {\n    random = { source = \"hashicorp/random\", version = \">= 3.6, < 3.0\" }\n  }\n}",
    right: "terraform {\n  required_providers {\n    random = { source = \"hashicorp/random\", version = \">= 3.6, < 4.0\" }\n  }\n}",
};

/// A constraint of the module's own, or all those that one of its calls brings.
struct Demand<'m> {
    part: Part<'m>,
    range: TextRange,
    source: &'m str,
    constraints: Constraints,
}

pub(super) fn check(module: &Module, file: &File, found: &mut Vec<Diagnostic>) {
    let is_troubled = |(source, allowed): &(&String, &Constraints)| {
        !allowed.allows_any() || module.own_lock_of(source).is_some_and(|it| !allowed.allows(it))
    };
    let mut troubled: FxHashSet<&str> =
        module.allowed.iter().filter(is_troubled).map(|(it, _)| it.as_str()).collect();
    // A file that Terragrunt generates may replace or override the module's constraint.
    for provider in module.providers() {
        if module.additions().may_require(&provider.local_name) {
            troubled.remove(provider.source.as_str());
        }
    }
    if troubled.is_empty() {
        return;
    }
    let mut by_source: FxHashMap<&str, Vec<Demand>> = FxHashMap::default();
    for demand in demands(module).into_iter().filter(|it| troubled.contains(it.source)) {
        by_source.entry(demand.source).or_default().push(demand);
    }
    for (source, demands) in by_source {
        let is_possible = module.allowed.get(source).is_some_and(Constraints::allows_any);
        let problem =
            if is_possible { against_lock(module, &demands) } else { contradiction(&demands) };
        found.extend(problem.filter(|(part, _)| std::ptr::eq(part.file, file)).map(|(_, it)| it));
    }
}

/// Those of the calls come first.
fn demands(module: &Module) -> Vec<Demand<'_>> {
    let (mut all, mut own) = (Vec::new(), Vec::new());
    for declaration in module.declarations() {
        if let (Some(child), Some((part, written))) =
            (declaration.child(), declaration.attribute("source"))
        {
            all.extend(child.allowed.iter().map(|(source, constraints)| Demand {
                part,
                range: written.value.range,
                source,
                constraints: constraints.clone(),
            }));
        } else if declaration.kind() == BlockKind::Provider
            && let (Some(provider), Some((part, version))) =
                (declaration.provider(), declaration.attribute("version"))
            && let Some(Ok(constraints)) = declaration.text("version").map(Constraints::parse)
        {
            own.push(Demand {
                part,
                range: version.value.range,
                source: &provider.source,
                constraints,
            });
        }
    }
    let entries: Vec<_> = module.required_providers().collect();
    for (at, &(part, entry)) in entries.iter().enumerate() {
        let is_replaced = entries[at + 1..].iter().any(|(_, it)| it.name.text == entry.name.text);
        if let Some(provider) = module.provider(&entry.name.text).filter(|_| !is_replaced) {
            let range = object_item(&entry.value, "version").unwrap_or(&entry.value).range;
            let constraints = Requirement::of(&entry.name.text, Some(entry)).constraints;
            all.push(Demand { part, range, source: &provider.source, constraints });
        }
    }
    all.extend(own);
    all
}

fn against_lock<'m>(module: &Module, demands: &[Demand<'m>]) -> Option<(Part<'m>, Diagnostic)> {
    let locked = module.own_lock_of(demands.first()?.source)?;
    let is_stated = |it: &&Demand| it.constraints != Constraints::default();
    let demand = demands.iter().filter(is_stated).rfind(|it| !it.constraints.allows(locked))?;
    let subject = if demand.part.kind() == BlockKind::Module { "this module" } else { "this" };
    let message = format!(
        "The lock file has `{}` {locked}, which {subject} does not allow. Run `init -upgrade`.",
        demand.source
    );
    Some((demand.part, VERSION_CONFLICT.at(demand.range, message)))
}

fn contradiction<'m>(demands: &[Demand<'m>]) -> Option<(Part<'m>, Diagnostic)> {
    let mut together = Constraints::default();
    let at = demands.iter().position(|demand| {
        together.extend(demand.constraints.clone());
        !together.allows_any()
    })?;
    let Demand { part, range, source, constraints } = &demands[at];
    if !constraints.allows_any() {
        // A called module reports its own contradictions.
        let message = format!("No version of `{source}` meets all of this.");
        return (part.kind() != BlockKind::Module)
            .then(|| (*part, VERSION_CONFLICT.at(*range, message)));
    }
    let clashes = |other: &&Demand| {
        let mut both = other.constraints.clone();
        both.extend(constraints.clone());
        !both.allows_any()
    };
    let other = demands[..at].iter().find(clashes).or(demands.first())?;
    let rival =
        match other.part.declaration.address().filter(|_| other.part.kind() == BlockKind::Module) {
            Some(call) => format!("`{call}`"),
            None => "the other constraint".to_owned(),
        };
    let message =
        format!("No version of `{source}` suits both this and {rival}. Widen one of them.");
    let diagnostic = VERSION_CONFLICT.at(*range, message);
    Some((*part, diagnostic.related(other.part.file, other.range, "This asks for other versions.")))
}
