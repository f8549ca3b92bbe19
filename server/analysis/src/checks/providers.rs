//! The entries of `required_providers`.

use tfsense_schema::{BlockKind, Constraints, did_you_mean};
use tfsense_syntax::ast::{Attribute, Expr, ExprKind};

use super::provider_names::{local_name_problem, source_flaw};
use super::{Diagnostic, Rule, Severity};
use crate::prose::suggesting;
use crate::semantics::{BodyExt, Part, ProviderName, Requirement};

pub(super) static PROVIDER_REQUIREMENT: Rule = Rule {
    name: "provider-requirement",
    severity: Severity::Error,
    summary: "An entry of `required_providers` is malformed.",
    explanation: "It takes `source`, `version` and `configuration_aliases`, all written out.",
    wrong: "terraform {\n  required_providers {\n    google = { source = \"hashicorp/google\", version = \"^7.0\" }\n  }\n}",
    right: "terraform {\n  required_providers {\n    google = { source = \"hashicorp/google\", version = \"~> 7.0\" }\n  }\n}",
};

const ENTRY_KEYS: [&str; 3] = ["source", "version", "configuration_aliases"];

/// Checks a `terraform` block.
pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let body = &part.top_block().body;
    for entry in
        body.blocks_of(BlockKind::RequiredProviders).flat_map(|block| &block.body.attributes)
    {
        if !entry.broken {
            check_entry(entry, found);
        }
    }
}

/// Checks the deprecated `version` of a `provider` block, beyond what all constraints must meet.
pub(super) fn check_block(part: Part, found: &mut Vec<Diagnostic>) {
    let version = part.attribute_here("version").map(|it| &it.value);
    let is_constraint =
        |it: &&Expr| it.as_string().is_some_and(|it| Constraints::parse(it).is_ok());
    found.extend(version.filter(is_constraint).and_then(version_problem));
}

fn check_entry(entry: &Attribute, found: &mut Vec<Diagnostic>) {
    // In the old form, with only a version, the name may have capitals.
    let is_object = matches!(entry.value.kind, ExprKind::Object(_));
    let name = if is_object { entry.name.text.to_string() } else { entry.name.text.to_lowercase() };
    let problem = local_name_problem(&name, entry.name.range);
    found.extend(problem.map(|it| Diagnostic { rule: &PROVIDER_REQUIREMENT, ..it }));
    found.extend(builtin_problem(entry));
    let items = match &entry.value.kind {
        ExprKind::Object(items) => items,
        ExprKind::String(_) | ExprKind::Number(_) => {
            return found.extend(version_problem(&entry.value));
        }
        _ => {
            let message =
                "A provider's requirement is an object: `{ source = \"...\", version = \"...\" }`.";
            return found.push(PROVIDER_REQUIREMENT.at(entry.value.range, message));
        }
    };
    for item in items {
        let Some(key) = item.key.as_string() else { continue };
        found.extend(match key.as_str() {
            "version" | "source" if item.value.as_string().is_none() => {
                Some(PROVIDER_REQUIREMENT.at(
                    item.value.range,
                    format!("`{key}` must be a plain string, with no references."),
                ))
            }
            "version" => version_problem(&item.value),
            "source" => source_problem(&item.value),
            "configuration_aliases" => alias_problem(&entry.name.text, &item.value),
            _ => {
                let suggestion = did_you_mean(key, ENTRY_KEYS);
                let message = format!(
                    "A requirement takes only `source`, `version` and `configuration_aliases`.{}",
                    suggesting(suggestion)
                );
                Some(PROVIDER_REQUIREMENT.at(item.key.range, message).suggest(suggestion))
            }
        });
    }
}

fn version_problem(version: &Expr) -> Option<Diagnostic> {
    let reason = Constraints::parse_for_provider(version.as_string()?).err()?;
    Some(PROVIDER_REQUIREMENT.at(
        version.range,
        format!("This is not a version constraint such as \"~> 7.0\": {reason}."),
    ))
}

fn source_problem(source: &Expr) -> Option<Diagnostic> {
    Some(PROVIDER_REQUIREMENT.at(source.range, source_flaw(source.as_string()?)?))
}

fn builtin_problem(entry: &Attribute) -> Option<Diagnostic> {
    let Requirement { source, constraints } = Requirement::of(&entry.name.text, Some(entry));
    let message = match source.strip_prefix("terraform.io/builtin/")? {
        "terraform" if constraints == Constraints::default() => return None,
        "terraform" => "The built-in provider has no versions. Remove the constraint.",
        _ => "The only built-in provider is `terraform.io/builtin/terraform`.",
    };
    Some(PROVIDER_REQUIREMENT.at(entry.name.range, message))
}

fn alias_problem(local: &str, aliases: &Expr) -> Option<Diagnostic> {
    let is_own = |alias: &&Expr| ProviderName::of(alias).is_some_and(|name| name.local == local);
    let faulty = match &aliases.kind {
        ExprKind::Tuple(aliases) => aliases.iter().find(|alias| !is_own(alias))?,
        _ => aliases,
    };
    Some(
        PROVIDER_REQUIREMENT.at(
            faulty.range,
            format!("`configuration_aliases` is a list such as `[{local}.other]`."),
        ),
    )
}
