//! The target, `id` and `identity` of `import` blocks.

use tfsense_schema::{Presence, Resource, ResourceKind};
use tfsense_syntax::ast::{Expr, ExprKind, StepKind};
use tfsense_values::Value;

use super::blocks::presence::MISSING_REQUIRED;
use super::declarations::duplicate;
use super::{Diagnostic, Finding, Rule, Severity, import_targets, versions};
use crate::prose::{MAX_SHOWN, listed};
use crate::semantics::{Address, DecodedBlock, Part, ResourceSchema, is_static, opening};

pub(super) static IMPORT_ID: Rule = Rule {
    name: "import-id",
    severity: Severity::Warning,
    summary: "The `id` of an `import` block has none of the forms that the resource takes.",
    explanation: "Providers often accept more forms than they document, so this is a warning only for resources whose list is known to be whole, and a hint for others.",
    wrong: "import {\n  to = google_compute_resource_policy.backups\n  id = \"projects/demo/zones/europe-west4-a/resourcePolicies/backups\"\n}",
    right: "import {\n  to = google_compute_resource_policy.backups\n  id = \"projects/demo/regions/europe-west4/resourcePolicies/backups\"\n}",
};

/// Checks the `to` of an `import` block.
pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    if let Some((_, to)) = part.declaration.attribute("to").filter(|(_, to)| !to.broken) {
        found.extend(repeated_target(part, &to.value));
        import_targets::check(part, &to.value, found);
    }
}

/// Checks the `id` and `identity` in one repetition of an `import` block.
pub(super) fn check_ids<'m>(import: &DecodedBlock<'m>, found: &mut Vec<Finding<'m>>) {
    if let Some(id) = import.argument("id").filter(|id| id.given.as_str() == Some("")) {
        let diagnostic = IMPORT_ID.at(id.attribute.value.range, "The `id` must not be empty.");
        let diagnostic =
            diagnostic.severity(Severity::Error).caused_by(id.given.marks()).graded(&import.cause);
        return found.push(import_targets::graded(import.part, diagnostic).in_file(id.part.file));
    }
    let to = import.argument("to").map(|to| &to.attribute.value);
    let Some(schema) = to.and_then(|to| target_schema(import.part, to)) else { return };
    if let Some(id) = import.argument("id") {
        let problem = id_problem(&id.attribute.value, &id.given, schema.resource);
        found.extend(problem.map(|it| it.caused_by(id.given.marks()).in_file(id.part.file)));
    }
    if let Some(identity) = import.argument("identity") {
        let problem = identity_problem(&identity.attribute.value, &identity.given, schema.resource);
        found
            .extend(problem.map(|it| {
                versions::finding(it, Some(schema.provider)).in_file(identity.part.file)
            }));
    }
}

/// Terraform notices only where the address has no computed key.
fn repeated_target(part: Part, to: &Expr) -> Option<Diagnostic> {
    let ExprKind::Traversal(_, steps) = &to.kind else { return None };
    let written = part.file.slice(to.range);
    let (first, range) = part.declaration.module.first_import_to(written)?;
    let is_repeat = first.declaration.id != part.declaration.id && steps.iter().all(is_static);
    is_repeat.then(|| duplicate(to.range, &format!("an import to `{written}`"), first.file, range))
}

fn target_schema<'m>(part: Part<'m>, to: &Expr) -> Option<ResourceSchema<'m>> {
    let ExprKind::Traversal(base, steps) = &to.kind else { return None };
    let later = steps.iter().filter_map(|step| match &step.kind {
        StepKind::Attribute(name) => Some(name.text.as_str()),
        _ => None,
    });
    let names: Vec<&str> = base.as_keyword().into_iter().chain(later).collect();
    let [modules @ .., ty, name] = &names[..] else { return None };
    let module = part.declaration.module;
    let address =
        Address::Resource { kind: ResourceKind::Managed, ty: (*ty).into(), name: (*name).into() };
    match module.declaration(&address).filter(|_| modules.is_empty()) {
        Some(declared) => declared.schema(),
        None => module.resource_schema(ResourceKind::Managed, ty),
    }
}

fn id_problem(expr: &Expr, value: &Value, resource: &Resource) -> Option<Diagnostic> {
    let id = value.as_str()?;
    let formats = &resource.import_formats;
    if formats.is_empty() || formats.iter().any(|format| fits(format, id)) {
        return None;
    }
    let message = format!(
        "{} is not an id of a `{}`. Use {}.",
        if value.marks().is_secret() { "This".to_owned() } else { value.to_hcl(MAX_SHOWN) },
        resource.id.name,
        listed(formats, "or")
    );
    let severity = if resource.is_reviewed { Severity::Warning } else { Severity::Hint };
    Some(IMPORT_ID.at(expr.range, message).severity(severity))
}

/// Whether an id has the segments of a format such as `projects/{{project}}/topics/{{name}}`.
fn fits(format: &str, id: &str) -> bool {
    let (wanted, given): (Vec<&str>, Vec<&str>) =
        (format.split('/').collect(), id.split('/').collect());
    wanted.len() == given.len()
        && wanted.iter().zip(given).all(|(wanted, given)| {
            if wanted.contains("{{") { !given.is_empty() } else { *wanted == given }
        })
}

fn identity_problem(expr: &Expr, identity: &Value, resource: &Resource) -> Option<Diagnostic> {
    identity.entries()?;
    if resource.identity.is_none() && resource.is_reviewed {
        let message = format!("A `{}` has no identity. Import it by `id`.", resource.id.name);
        return Some(IMPORT_ID.at(opening(expr), message));
    }
    let required = resource
        .identity
        .as_ref()?
        .fields
        .iter()
        .filter(|field| field.presence == Presence::Required);
    let absent: Vec<_> =
        required.map(|field| &field.name).filter(|name| identity.entry(name).is_none()).collect();
    let message =
        format!("The identity of a `{}` needs {}.", resource.id.name, listed(&absent, "and"));
    (!absent.is_empty()).then(|| MISSING_REQUIRED.at(opening(expr), message))
}
