//! Names that a schema does not have.

use tfsense_schema::{BlockKind, Effect, Provider, ResourceKind, did_you_mean, type_name};
use tfsense_syntax::TextRange;

use super::form;
use crate::checks::versions::Evidence;
use crate::checks::{Diagnostic, Finding, Remedy, Rule, Severity, upgrades, versions};
use crate::prose::suggesting;
use crate::semantics::{Address, BlockExt, DecodedBlock, Guess, MisfitKind, Part, ProviderUse};
use crate::{File, Language};

pub(in crate::checks) static UNKNOWN_TYPE: Rule = Rule {
    name: "unknown-type",
    severity: Severity::Error,
    summary: "The provider has no resource or data source of this type.",
    explanation: "The severity depends on [how well the schema fits](providers.md) your version of the provider. Providers without a schema are left alone.",
    wrong: "resource \"google_pubsub_topics\" \"events\" {\n  name = \"events\"\n}",
    right: "resource \"google_pubsub_topic\" \"events\" {\n  name = \"events\"\n}",
};

pub(in crate::checks) static UNKNOWN_ATTRIBUTE: Rule = Rule {
    name: "unknown-attribute",
    severity: Severity::Error,
    summary: "The block, or the module that it calls, has no attribute of this name.",
    explanation: "In a provider's block the severity depends on [how well the schema fits](providers.md) your version.",
    wrong: "resource \"google_pubsub_topic\" \"events\" {\n  name   = \"events\"\n  lables = { team = \"data\" }\n}",
    right: "resource \"google_pubsub_topic\" \"events\" {\n  name   = \"events\"\n  labels = { team = \"data\" }\n}",
};

pub(in crate::checks) static UNKNOWN_BLOCK: Rule = Rule {
    name: "unknown-block",
    severity: Severity::Error,
    summary: "No block of this name is allowed here.",
    explanation: "In a provider's block the severity depends on [how well the schema fits](providers.md) your version.",
    wrong: "local {\n  region = \"europe-west1\"\n}",
    right: "locals {\n  region = \"europe-west1\"\n}",
};

pub(in crate::checks) static BETA_ONLY: Rule = Rule {
    name: "beta-only",
    severity: Severity::Error,
    summary: "A resource or field exists only in the provider's beta edition.",
    explanation: "A later version of the general edition may have it, so the severity depends on [how well the schema fits](providers.md).",
    wrong: "resource \"google_compute_resource_policy\" \"close\" {\n  name = \"close\"\n  group_placement_policy {\n    max_distance = 2\n  }\n}",
    right: "resource \"google_compute_resource_policy\" \"close\" {\n  provider = google-beta\n  name     = \"close\"\n  group_placement_policy {\n    max_distance = 2\n  }\n}",
};

pub(in crate::checks) fn check_top_level(file: &File, found: &mut Vec<Diagnostic>) {
    let mut holders = [BlockKind::Locals, BlockKind::Variables].map(BlockKind::keyword).into_iter();
    let holder = holders.find(|keyword| file.top_level_field(keyword).is_some());
    for attribute in &file.parse.body.attributes {
        let advice = holder.map(|it| format!(" To name a value, put it in `{it} {{ }}`."));
        let name = &attribute.name;
        found.push(match file.top_level_field(&name.text) {
            Some(_) => form::block_expected(name.range, &name.text),
            None => UNKNOWN_ATTRIBUTE.at(
                name.range,
                format!("`{}` stands outside any block.{}", name.text, advice.unwrap_or_default()),
            ),
        });
    }
}

/// Checks a part's keyword, labels and type.
pub(in crate::checks) fn header_problem(part: Part) -> Option<Diagnostic> {
    let block = part.block()?;
    let top_level = part.file.language.top_level()?;
    let Some(field) = top_level.field(&block.name.text) else {
        let keywords = top_level.fields.iter().map(|field| field.name.as_str());
        let suggestion = did_you_mean(&block.name.text, keywords);
        let advice = match block.kind() {
            BlockKind::RequiredProviders | BlockKind::Backend | BlockKind::Cloud
                if part.file.language == Language::Module =>
            {
                " It belongs in the `terraform` block.".to_owned()
            }
            _ => suggesting(suggestion),
        };
        let message = format!("There is no top-level block `{}`.{advice}", block.name.text);
        return Some(UNKNOWN_BLOCK.at(block.name.range, message).suggest(suggestion));
    };
    block
        .has_open_brace
        .then(|| form::label_problem(block, field).or_else(|| unknown_type(part)))?
}

fn unknown_type(part: Part) -> Option<Diagnostic> {
    let declaration = part.declaration;
    let address @ Address::Resource { kind, ty, .. } = declaration.address()? else { return None };
    let provider = declaration.provider()?;
    let range = part.block()?.labels.first()?.text_range;
    let Some(schema) = &provider.schema else { return misspelt_prefix(part, *kind, ty, range) };
    if schema.resource(*kind, ty).is_some() {
        return None;
    }
    let absence = schema.absence(*kind, ty, &[]);
    if schema.beta_edition().is_some_and(|beta| beta.resource(*kind, ty).is_some()) {
        let diagnostic = beta_only(range, ty, provider).remedy(Remedy::UseBeta);
        return Some(versions::unknown_name(
            diagnostic,
            Some(provider),
            Evidence::of(ty, None, absence.as_ref()),
        ));
    }
    let other_kind = [ResourceKind::Managed, ResourceKind::Data, ResourceKind::Ephemeral]
        .into_iter()
        .find(|other| schema.resource(*other, ty).is_some());
    let suggestion = did_you_mean(ty, schema.names(*kind)).filter(|_| absence.is_none());
    let advice = match (suggestion, other_kind) {
        (None, Some(other)) => {
            format!(" It can be used in a `{}` block.", other.block_kind().keyword())
        }
        _ => suggesting(suggestion),
    };
    let message =
        format!("The provider `{}` has no {} `{ty}`.{advice}", provider.local_name, address.noun());
    let diagnostic = UNKNOWN_TYPE.at(range, message).suggest(suggestion);
    let evidence = Evidence::of(ty, suggestion, absence.as_ref());
    let removal = schema.upgrades(*kind, ty).iter().find(|it| it.path.is_empty() && schema.has(it));
    Some(upgrades::advise(versions::unknown_name(diagnostic, Some(provider), evidence), removal))
}

/// `gogle_pubsub_topic` makes Terraform look for a provider `gogle`.
fn misspelt_prefix(
    part: Part,
    kind: ResourceKind,
    ty: &str,
    range: TextRange,
) -> Option<Diagnostic> {
    let module = part.declaration.module;
    let provider = part
        .declaration
        .provider()
        .filter(|it| !it.required && !part.declaration.has("provider"))?;
    let with_schemas = || module.providers().iter().filter(|it| it.schema.is_some());
    let meant =
        did_you_mean(&provider.local_name, with_schemas().map(|it| it.local_name.as_str()))?;
    let suggestion = format!("{meant}{}", ty.strip_prefix(provider.local_name.as_str())?);
    module.provider(meant)?.resource(kind, &suggestion)?;
    let message = format!(
        "This module requires no provider `{}`.{}",
        provider.local_name,
        suggesting(Some(&suggestion))
    );
    Some(UNKNOWN_TYPE.at(range, message).severity(Severity::Warning).suggest(Some(suggestion)))
}

pub(in crate::checks) fn beta_only(
    range: TextRange,
    name: &str,
    provider: &ProviderUse,
) -> Diagnostic {
    let beta = type_name(Provider::beta_source(&provider.source).unwrap_or_default());
    let message = format!(
        "`{name}` exists only in the `{beta}` provider. Set `provider = {beta}` on the resource."
    );
    BETA_ONLY.at(range, message)
}

pub(super) fn check<'m>(block: &DecodedBlock<'m>, found: &mut Vec<Finding<'m>>) {
    for misfit in &block.misfits {
        if let MisfitKind::UnknownName { name, is_block, guess } = &misfit.kind {
            let diagnostic = unknown_field(block, name, misfit.name, *is_block, guess);
            let diagnostic = upgrades::advise_on(diagnostic, &block.schema, name, &Effect::Removed);
            found.push(diagnostic.in_file(misfit.file));
        }
    }
}

fn unknown_field(
    block: &DecodedBlock,
    name: &str,
    range: TextRange,
    is_block: bool,
    guess: &Guess,
) -> Diagnostic {
    let provider = block.schema.resource.map(|resource| resource.provider);
    let evidence = Evidence::of(name, guess.spelling, guess.absence.as_ref());
    if let Some(provider) = provider.filter(|_| guess.is_beta_only) {
        let diagnostic = beta_only(range, name, provider).remedy(Remedy::UseBeta);
        return versions::unknown_name(diagnostic, Some(provider), evidence);
    }
    // No version of a provider makes a misspelt meta-argument right.
    let provider = provider
        .filter(|_| guess.spelling.is_none_or(|it| block.schema.language_field(it).is_none()));
    let advice = match (guess.spelling, guess.home) {
        (_, Some(home)) => format!(" It belongs in `{home}`."),
        (None, _) if BlockKind::of(name) == BlockKind::Dynamic => {
            " Only a provider's blocks can be dynamic.".to_owned()
        }
        _ => suggesting(guess.spelling),
    };
    let (rule, noun) =
        if is_block { (&UNKNOWN_BLOCK, "block") } else { (&UNKNOWN_ATTRIBUTE, "attribute") };
    let message = format!("`{}` has no {noun} `{name}`.{advice}", block.title());
    versions::unknown_name(rule.at(range, message).suggest(guess.spelling), provider, evidence)
}
