//! Grades what a schema finds by how well the schema fits the user's version of the provider.

use tfsense_schema::{Absence, Enforcer, Retirement, is_typo_of};

use super::{Diagnostic, Severity};
use crate::semantics::{Fit, ProviderUse};

/// What speaks for or against a name that the schema lacks being a mistake.
#[derive(Clone, Copy)]
pub(super) enum Evidence<'a> {
    None,
    /// It is close to a name that the schema has.
    NearMiss,
    /// It is so close that no release would add it.
    Typo,
    /// Other releases have it.
    History(&'a Absence),
}

impl<'a> Evidence<'a> {
    pub(super) fn of(name: &str, meant: Option<&str>, absence: Option<&'a Absence>) -> Self {
        match (absence, meant) {
            (Some(absence), _) => Self::History(absence),
            (None, Some(meant)) if is_typo_of(name, meant) => Self::Typo,
            (None, Some(_)) => Self::NearMiss,
            (None, None) => Self::None,
        }
    }
}

/// For a name or enum value that the schema lacks, which another version may have.
pub(super) fn unknown_name(
    diagnostic: Diagnostic,
    provider: Option<&ProviderUse>,
    evidence: Evidence,
) -> Diagnostic {
    let Some(provider) = provider else { return diagnostic };
    let limit = match (provider.fit, evidence) {
        (Fit::Sure, _)
        | (Fit::Assumed, Evidence::Typo | Evidence::History(Absence::Removed(_))) => {
            Severity::Error
        }
        (Fit::Assumed, _) | (Fit::Foreign, Evidence::NearMiss | Evidence::Typo) => {
            Severity::Warning
        }
        (Fit::Foreign, _) => Severity::Information,
    };
    let diagnostic = diagnostic.at_most(limit);
    match evidence {
        Evidence::History(absence) => diagnostic.add(&history(absence, provider)),
        _ if limit == Severity::Error => diagnostic,
        _ if provider.fit == Fit::Foreign => diagnostic.add(&caveat(provider)).certain(false),
        _ => diagnostic.add(&caveat(provider)),
    }
}

/// For anything else that rests on the schema.
pub(super) fn finding(diagnostic: Diagnostic, provider: Option<&ProviderUse>) -> Diagnostic {
    match provider {
        Some(provider)
            if provider.fit == Fit::Foreign && diagnostic.severity == Severity::Error =>
        {
            diagnostic.severity(Severity::Warning).add(&caveat(provider)).certain(false)
        }
        _ => diagnostic,
    }
}

/// For a field that is set and read-only. Major releases often take that from a field, or give it back.
pub(super) fn read_only(diagnostic: Diagnostic, provider: Option<&ProviderUse>) -> Diagnostic {
    let diagnostic = finding(diagnostic, provider);
    match provider {
        Some(provider) if provider.fit == Fit::Foreign => diagnostic.at_most(Severity::Information),
        _ => diagnostic,
    }
}

/// What to add to the breach of a rule that not all releases have.
pub(super) fn doubt(enforcer: Enforcer) -> Option<&'static str> {
    match enforcer {
        Enforcer::SomeReleases => Some("Not every release of the provider is known to check this."),
        Enforcer::FewReleases => {
            Some("Only later releases of the provider are known to check this.")
        }
        _ => None,
    }
}

/// For the deprecation of something that the user's release may still take without a word.
pub(super) fn retiring(
    diagnostic: Diagnostic,
    name: &str,
    retirement: Option<&Retirement>,
) -> Diagnostic {
    let Some(Retirement { is_deprecated_in_some, removed }) = retirement else { return diagnostic };
    match (is_deprecated_in_some, removed) {
        (true, Some(change)) => {
            let message = format!("`{name}` was removed {change}, which this module allows too.");
            Diagnostic { message, ..diagnostic }.at_most(Severity::Information)
        }
        (true, None) => diagnostic.at_most(Severity::Hint),
        (false, Some(change)) => diagnostic.add(&format!("It was removed {change}.")),
        (false, None) => diagnostic,
    }
}

fn history(absence: &Absence, provider: &ProviderUse) -> String {
    let (verb, change) = match absence {
        Absence::Added(change) => ("added to", change),
        Absence::Removed(change) => ("removed from", change),
    };
    let yours = match (&provider.preview, &provider.locked) {
        (Some(preview), _) => format!("this check is for {}", preview.target),
        (_, Some(locked)) => format!("you have {locked}"),
        _ if provider.fit == Fit::Foreign => {
            format!("the nearest known release is {}", releases(provider))
        }
        _ => format!("this module allows {}", releases(provider)),
    };
    format!("It was {verb} {} {change}; {yours}.", provider.type_name())
}

fn releases(provider: &ProviderUse) -> String {
    provider.schema.as_ref().map(|schema| schema.releases()).unwrap_or_default()
}

fn caveat(provider: &ProviderUse) -> String {
    let (name, ours) = (provider.type_name(), releases(provider));
    match (&provider.locked, provider.fit) {
        (Some(locked), _) => format!("(Checked against {name} {ours}; you have {locked}.)"),
        (None, Fit::Foreign) => {
            format!("(Checked against {name} {ours}, which this module does not allow.)")
        }
        (None, _) => format!("(Checked against {name} {ours}.)"),
    }
}
