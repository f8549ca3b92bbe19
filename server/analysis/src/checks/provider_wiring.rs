//! The provider configurations that a module call passes, against those that the child takes.

use tfsense_schema::Tool;
use tfsense_syntax::ast::{Attribute, Expr, ExprKind, ObjectItem};

use super::blocks::presence::MISSING_REQUIRED;
use super::declarations::INVALID_DECLARATION;
use super::meta_arguments::INVALID_META_ARGUMENT;
use super::provider_names::local_name_problem;
use super::{Diagnostic, reserved};
use crate::Module;
use crate::prose::listed;
use crate::semantics::{Address, Declaration, Part, ProviderName, Requirement};

pub(super) fn check(part: Part, found: &mut Vec<Diagnostic>) {
    let call = part.declaration;
    if let Some(child) = call.child().filter(|_| part.is_base()) {
        found.extend(own_provider_problem(part, child));
        found.extend(unpassed_alias_problem(part, child));
    }
    let items = part.attribute_here("providers").and_then(items_of).unwrap_or_default();
    for (at, item) in items.iter().enumerate() {
        found.extend(key_problem(&item.key, &items[..at]).or_else(|| refusal(call, item)));
    }
}

fn items_of(providers: &Attribute) -> Option<&[ObjectItem]> {
    match &providers.value.kind {
        ExprKind::Object(items) if !providers.broken => Some(items),
        _ => None,
    }
}

fn key_problem(key: &Expr, earlier: &[ObjectItem]) -> Option<Diagnostic> {
    let Some(name) = ProviderName::of(key).filter(|_| !ProviderName::has_key(key)) else {
        let message = "This must be the name that the provider has in the called module, as in `google` or `google.alias`.";
        return Some(INVALID_META_ARGUMENT.at(key.range, message));
    };
    if earlier.iter().any(|it| ProviderName::of(&it.key).as_ref() == Some(&name)) {
        return Some(INVALID_META_ARGUMENT.at(key.range, format!("`{name}` is already passed.")));
    }
    local_name_problem(&name.local, key.range).map(|it| Diagnostic { remedy: None, ..it })
}

/// Why the child cannot take what one item passes.
fn refusal(call: Declaration, item: &ObjectItem) -> Option<Diagnostic> {
    let (parent, child) = (call.module, call.child()?);
    let (inside, outside) = (ProviderName::of(&item.key)?, ProviderName::of(&item.value)?);
    let own = child.declaration(&Address::Provider(inside.clone()));
    if let Some(own) = own.filter(|it| it.configures_provider()).map(Declaration::base) {
        let message = format!(
            "`module.{}` configures `{inside}` itself, so it cannot be passed.",
            call.name()
        );
        let diagnostic = INVALID_META_ARGUMENT.at(item.key.range, message);
        return Some(diagnostic.related(
            own.file,
            own.name_range(),
            "The provider is configured here.",
        ));
    }
    // Terraform looks the key up among the caller's requirements first, which lets
    // `google = google-beta` through where both are required.
    let is_required =
        inside.alias.is_none() && parent.provider(&inside.local).is_some_and(|it| it.required);
    let given = source_of(parent, if is_required { &inside.local } else { &outside.local });
    let wanted = source_of(child, &inside.local);
    let is_misspelt = local_name_problem(&outside.local, item.value.range).is_some();
    let is_generated =
        [&inside, &outside].iter().any(|it| parent.additions().may_require(&it.local))
            || child.additions().may_require(&inside.local);
    if given == wanted || is_misspelt || is_generated || !parent.is_intact() || !child.is_intact() {
        return None;
    }
    let message = format!(
        "This passes `{given}`, but in `module.{}` `{}` is `{wanted}`. Give both the same `source` in `required_providers`.",
        call.name(),
        inside.local
    );
    Some(INVALID_META_ARGUMENT.at(item.value.range, message))
}

fn source_of(module: &Module, local: &str) -> String {
    module
        .provider(local)
        .map_or_else(|| Requirement::of(local, None).source, |it| it.source.clone())
}

/// A module that configures a provider, at any depth, can be neither repeated nor delayed.
fn own_provider_problem(part: Part, child: &Module) -> Option<Diagnostic> {
    let argument = restriction(part).filter(|_| child.configures_providers)?;
    let mut module = child;
    let provider = loop {
        if let Some(provider) = module.declarations().find(|it| it.configures_provider()) {
            break provider.base();
        }
        // A call further down that has the same fault is the one to report.
        let calls = module.declarations().filter(|it| restriction(it.base()).is_none());
        module = calls.filter_map(Declaration::child).find(|it| it.configures_providers)?;
    };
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

fn restriction(call: Part<'_>) -> Option<&Attribute> {
    let body = &call.block()?.body;
    let is_empty =
        |it: &Attribute| matches!(&it.value.kind, ExprKind::Tuple(all) if all.is_empty());
    let repetition = body.attribute("count").or_else(|| body.attribute("for_each"));
    let enabled = || {
        reserved::enabled(call).filter(|_| call.declaration.module.tool() != Some(Tool::Terraform))
    };
    repetition.or_else(enabled).or_else(|| body.attribute("depends_on").filter(|it| !is_empty(it)))
}

fn unpassed_alias_problem(part: Part, child: &Module) -> Option<Diagnostic> {
    let call = Some(part.declaration).filter(|call| !call.is_incomplete())?;
    let passed: Vec<ProviderName> = match call.attribute("providers") {
        Some((_, providers)) => {
            items_of(providers)?.iter().filter_map(|it| ProviderName::of(&it.key)).collect()
        }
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
        let own = child.declaration(&Address::Provider(name.clone()));
        passed.contains(name)
            || own.is_some_and(|it| it.configures_provider() || it.is_incomplete())
    };
    let absent: Vec<ProviderName> = wanted.filter(|name| !is_given(name)).collect();
    let message =
        format!("`module.{}` needs {} in `providers`.", call.name(), listed(&absent, "and"));
    (!absent.is_empty()).then(|| MISSING_REQUIRED.at(part.top_block().header_range(), message))
}
