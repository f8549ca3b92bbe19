//! Which provider each name stands for, and which schema describes it.

use std::collections::BTreeMap;

use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Constraints, Provider, ResourceKind, Wanted, language, type_name};
use tfsense_syntax::ast::{Attribute, ExprKind};

use super::provider_use::Preview;
use super::requirement::{BUILTIN_SOURCE, Requirement};
use super::{
    Address, BodyExt, Declaration, Fit, Module, Part, ProviderName, ProviderUse, ResourceSchema,
    object_item,
};
use crate::{Host, ProviderFacts};

/// Where a module names a provider.
#[derive(Default)]
struct Mentions<'m> {
    entry: Option<&'m Attribute>,
    /// From the deprecated `version` of its `provider` blocks.
    versions: Vec<&'m str>,
}

pub(super) fn resolve(module: &Module, host: &dyn Host) -> Vec<ProviderUse> {
    let added = module.additions().requirements();
    let mut wanted: BTreeMap<SmolStr, Mentions> = BTreeMap::new();
    // The default is there so that the first resource of an empty file completes.
    for name in Provider::default_source().into_iter().chain([BUILTIN_SOURCE]).map(type_name) {
        wanted.entry(name.into()).or_default();
    }
    let added = added.iter().flat_map(|file| &file.parse.body.attributes);
    for entry in added.chain(module.required_providers().map(|(_, entry)| entry)) {
        wanted.entry(entry.name.text.clone()).or_default().entry = Some(entry);
    }
    for declaration in module.declarations() {
        let Some(name) = declaration.provider_name() else { continue };
        let mentions = wanted.entry(name.local).or_default();
        if matches!(declaration.address(), Some(Address::Provider(_))) {
            mentions.versions.extend(declaration.text("version"));
        }
    }
    let choose = |(name, mentions)| ProviderUse::choose(name, mentions, module, host);
    wanted.into_iter().map(choose).collect()
}

/// By source, for the module and all that it calls.
pub(super) fn allowed_versions(module: &Module) -> BTreeMap<String, Constraints> {
    let mut allowed: BTreeMap<String, Constraints> = BTreeMap::new();
    // What Terragrunt generates does not bind the module's other callers.
    let is_own = |provider: &&ProviderUse| {
        !module.additions().has_name(&provider.local_name)
            || module.required_providers().any(|(_, it)| it.name.text == provider.local_name)
    };
    let own = module.providers().iter().filter(is_own).map(|it| (&it.source, &it.constraints));
    for (source, constraints) in own.chain(module.children().flat_map(|child| &child.allowed)) {
        if *constraints != Constraints::default() {
            allowed.entry(source.clone()).or_default().extend(constraints.clone());
        }
    }
    allowed
}

impl ProviderUse {
    fn choose(name: SmolStr, mentions: Mentions, module: &Module, host: &dyn Host) -> Self {
        let Mentions { entry, versions } = mentions;
        let Requirement { source, mut constraints } = Requirement::of(&name, entry);
        versions
            .into_iter()
            .filter_map(|text| Constraints::parse(text).ok())
            .for_each(|it| constraints.extend(it));
        let facts = if source == BUILTIN_SOURCE {
            ProviderFacts { installed: Some(language::builtin_provider()), ..Default::default() }
        } else {
            host.provider(module.folder(), &source)
        };
        let ProviderFacts { locked, target, installed, binary, callers_allow } = facts;
        // A lock that the constraints rule out is stale, and the next `init` replaces it.
        let locked = locked.filter(|version| constraints.allows(version));
        // One version serves a module and all that it calls.
        let inner = module.children().filter_map(|child| child.allowed.get(&source));
        inner.for_each(|it| constraints.extend(it.clone()));
        let wanted = match &locked {
            Some(version) => Wanted::Exactly(version.clone()),
            None => Wanted::AnyOf(narrowed(&constraints, callers_allow)),
        };
        let current = || Provider::bundled_as(&source, &wanted);
        let preview = target.map(|target| Preview { target, current: current() });
        let schema = match &preview {
            Some(it) => Provider::bundled_as(&source, &Wanted::Exactly(it.target.clone())),
            None => installed.or_else(current),
        };
        let fit = schema.as_ref().map_or(Fit::Sure, |schema| schema.fit());
        let setting = |key| entry.and_then(|entry| object_item(&entry.value, key));
        let passed_aliases = match setting("configuration_aliases").map(|list| &list.kind) {
            Some(ExprKind::Tuple(names)) => {
                names.iter().filter_map(|name| ProviderName::of(name)?.alias).collect()
            }
            _ => Vec::new(),
        };
        let required = entry.is_some();
        Self {
            local_name: name,
            source,
            schema,
            fit,
            locked,
            preview,
            constraints,
            binary,
            required,
            passed_aliases,
        }
    }
}

/// What a module allows under each of its callers. One that contradicts it cannot be run, and does
/// not count.
fn narrowed(own: &Constraints, mut callers_allow: Vec<Constraints>) -> Vec<Constraints> {
    callers_allow.iter_mut().for_each(|it| it.extend(own.clone()));
    callers_allow.retain(Constraints::allows_any);
    if callers_allow.is_empty() { vec![own.clone()] } else { callers_allow }
}

impl Module {
    pub fn providers(&self) -> &[ProviderUse] {
        &self.providers
    }

    pub fn provider(&self, local_name: &str) -> Option<&ProviderUse> {
        self.providers().iter().find(|provider| provider.local_name == local_name)
    }

    /// The schema of a resource type, from the provider that fits worst of those that have it.
    pub fn resource_schema(&self, kind: ResourceKind, name: &str) -> Option<ResourceSchema<'_>> {
        let candidates = self.providers().iter().rev().filter_map(|it| it.resource(kind, name));
        candidates.max_by_key(|schema| schema.provider.fit)
    }

    /// The entries of all `required_providers` blocks, overriding ones last.
    pub fn required_providers(&self) -> impl Iterator<Item = (Part<'_>, &Attribute)> {
        let parts = self.declarations().map(Declaration::base);
        parts.filter(|part| part.kind() == BlockKind::Terraform).flat_map(|part| {
            let blocks = part.top_block().body.blocks_of(BlockKind::RequiredProviders);
            blocks.flat_map(|block| &block.body.attributes).map(move |entry| (part, entry))
        })
    }
}

impl<'m> Declaration<'m> {
    /// The configuration that a resource uses, or that a `provider` block declares.
    pub fn provider_name(self) -> Option<ProviderName> {
        match self.address()? {
            Address::Provider(_) if self.kind() == BlockKind::MockProvider => None,
            Address::Provider(name) => Some(name.clone()),
            Address::Resource { ty, .. } | Address::Action { ty, .. } => {
                match self.attribute("provider") {
                    Some((_, attribute)) => ProviderName::of(&attribute.value),
                    None => Some(ProviderName { local: ty.split('_').next()?.into(), alias: None }),
                }
            }
            _ => None,
        }
    }

    /// Whether it is a `provider` block that does more than name a configuration.
    pub(crate) fn configures_provider(self) -> bool {
        let is_setting = |it: &Attribute| !matches!(it.name.text.as_str(), "alias" | "for_each");
        matches!(self.address(), Some(Address::Provider(_)))
            && self
                .parts()
                .map(|part| &part.top_block().body)
                .any(|body| !body.blocks.is_empty() || body.attributes.iter().any(is_setting))
    }

    pub fn provider(self) -> Option<&'m ProviderUse> {
        self.module.provider(&self.provider_name()?.local)
    }

    /// The provider's schema for this resource or `provider` block.
    pub fn schema(self) -> Option<ResourceSchema<'m>> {
        match self.address()? {
            Address::Resource { kind, ty, .. } => self.provider()?.resource(*kind, ty),
            Address::Provider(name) => {
                self.provider()?.resource(ResourceKind::Provider, &name.local)
            }
            _ => None,
        }
    }
}
