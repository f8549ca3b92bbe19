//! Fields that are left out, and mean something else in the release that the user is to move to.

use tfsense_schema::{Effect, Field, NewDefault, Presence, Upgrade, Version};

use crate::checks::{Diagnostic, Finding, Remedy, Rule, Severity};
use crate::semantics::{BlockPath, DecodedBlock, MisfitKind, ResourceSchema, State, rivals};

pub(in crate::checks) static CHANGED_DEFAULT: Rule = Rule {
    name: "changed-default",
    severity: Severity::Warning,
    summary: "A field is left out, and an upgrade of the provider changes its default.",
    explanation: "It is reported only in a [check against a later release](providers.md#before-an-upgrade). Terraform accepts the configuration in both, and may plan something else. Set the field to the value that you want.",
    wrong: "terraform {\n  required_providers {\n    google = { source = \"hashicorp/google\", version = \"~> 7.0\" }\n  }\n}\n\nresource \"google_compute_backend_service\" \"web\" {\n  name = \"web\"\n}\n--- .tfsense.hcl\nprovider_versions = { google = \"8.0.0\" }",
    right: "resource \"google_compute_backend_service\" \"web\" {\n  name                  = \"web\"\n  load_balancing_scheme = \"EXTERNAL\"\n}\n--- .tfsense.hcl\nprovider_versions = { google = \"8.0.0\" }",
};

/// The block in which Terraform's SDKs keep how long to wait, which changes no resource.
const TIMEOUTS: &str = "timeouts";

/// Checks the innermost block of the path.
pub(super) fn check<'m>(path: BlockPath<'_, 'm>, found: &mut Vec<Finding<'m>>) -> Option<()> {
    let block = path.outer(0).filter(|it| it.is_planned && it.schema.path != [TIMEOUTS])?;
    let schema = block.schema.resource?;
    let preview = schema.provider.preview.as_ref()?;
    let current = preview.current.as_ref()?;
    // Of several releases that are allowed, `init` takes the newest.
    let from = schema.provider.locked.clone().or_else(|| Version::parse(current.version()))?;
    let id = &schema.resource.id;
    let before = current.resource(id.kind, &id.name).filter(|_| from < preview.target)?;
    for field in &block.schema.provided?.fields {
        let names = block.schema.path_to(&field.name);
        let old = before.block.field_at(names.iter().copied());
        let upgrade = schema.upgrades(&names).find_map(|upgrade| match &upgrade.effect {
            Effect::NewDefault(facts) if from < upgrade.release && schema.has(upgrade) => {
                Some((upgrade, facts))
            }
            _ => None,
        });
        let is_excused = upgrade.is_some_and(|(_, facts)| {
            facts.is_harmless || facts.unless.iter().any(|name| !is_left_out(block, name))
        });
        if !is_excused && is_open(path, block, schema, field) {
            let releases = (&from, &preview.target);
            let diagnostic = describe(block, field, old, upgrade, releases);
            found.extend(diagnostic.map(|it| it.in_file(block.file())));
        }
    }
    Some(())
}

/// Whether the field is left out, and nothing else in the block stands for it.
fn is_open(path: BlockPath, block: &DecodedBlock, schema: ResourceSchema, field: &Field) -> bool {
    let is_successor = unknown_names(block).any(|name| {
        let names = block.schema.path_to(name);
        let mut rewrites = schema.upgrades(&names).filter_map(|it| it.rewrite.as_ref());
        rewrites.any(|rewrite| rewrite.writes(&field.name))
    });
    let mut rivals = field.rules.iter().flat_map(rivals);
    matches!(field.presence, Presence::Optional | Presence::Computed)
        && is_left_out(block, &field.name)
        && !is_successor
        && rivals.all(|rival| match &rival.names[..] {
            [name] if rival.up == 0 => is_left_out(block, name),
            _ => !matches!(path.state(rival), State::Set(_)),
        })
}

/// A field that the release has removed leaves the state of all others unknown, but hides no default.
fn is_left_out(block: &DecodedBlock, name: &str) -> bool {
    let has_removed_field = block.misfits.iter().any(|misfit| {
        matches!(&misfit.kind, MisfitKind::UnknownName { guess, .. } if guess.absence.is_some())
    });
    let is_whole = !block.written.body.incomplete && !block.file().is_override();
    let is_absent = block.field(name).is_none() && !block.unreadable.contains(&name);
    unknown_names(block).all(|unknown| unknown != name)
        && (matches!(block.state(name), State::Unset) || is_absent && has_removed_field && is_whole)
}

fn unknown_names<'b>(block: &'b DecodedBlock) -> impl Iterator<Item = &'b str> {
    block.misfits.iter().filter_map(|misfit| match &misfit.kind {
        MisfitKind::UnknownName { name, .. } => Some(name.as_str()),
        _ => None,
    })
}

/// `old` is the field in the user's release. None if its default stays.
fn describe(
    block: &DecodedBlock,
    field: &Field,
    old: Option<&Field>,
    upgrade: Option<(&Upgrade, &NewDefault)>,
    (from, to): (&Version, &Version),
) -> Option<Diagnostic> {
    let (name, provider) = (&field.name, block.schema.resource?.provider.type_name());
    let was = old.and_then(|old| old.default.as_deref());
    let (change, was) = match (was, field.default.as_deref()) {
        (Some(was), Some(now)) if was.trim_matches('"') == now.trim_matches('"') => return None,
        (Some(was), Some(now)) => {
            (format!("its default is `{was}` in {provider} {from} and `{now}` in {to}"), was)
        }
        // A default that is no longer declared has mostly just moved into the provider or its API.
        _ => {
            let (upgrade, facts) = upgrade?;
            let change = format!("{provider} {} changed what that means", upgrade.release);
            (change, was.or(facts.was.as_deref())?)
        }
    };
    let diagnostic = CHANGED_DEFAULT
        .at(block.header, format!("`{name}` is left out, and {change}."))
        .remedy(Remedy::KeepDefault { name: name.clone(), value: was.to_owned() });
    let advice = upgrade.iter().map(|(upgrade, _)| upgrade.advice.as_str());
    let keeping = format!("Set it to `{was}` to keep the old behaviour.");
    Some(advice.fold(diagnostic, Diagnostic::add).add(&keeping))
}
