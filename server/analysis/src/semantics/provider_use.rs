//! A provider as a module sees it, with the schema that describes it.

use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::{
    Absence, Constraints, Fit, Provider, Resource, ResourceKind, Upgrade, Version,
};

/// A provider as one module sees it.
#[derive(Clone)]
pub struct ProviderUse {
    pub local_name: SmolStr,
    pub source: String,
    pub schema: Option<Arc<Provider>>,
    pub fit: Fit,
    /// None if there is no lock, or if the constraints rule it out.
    pub locked: Option<Version>,
    /// Set where `schema` is that of a release which the user has asked for.
    pub(crate) preview: Option<Preview>,
    /// The module's own, and those of all the modules that it calls.
    pub(crate) constraints: Constraints,
    pub binary: ProviderBinary,
    /// Whether `required_providers` lists it.
    pub required: bool,
    /// From `configuration_aliases`.
    pub passed_aliases: Vec<SmolStr>,
}

/// What `init` left of the locked provider's program.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum ProviderBinary {
    #[default]
    Absent,
    Present,
    /// Only for these platforms, such as `darwin_arm64`, and not for this machine.
    Foreign(Vec<SmolStr>),
}

/// A check against another release than the one that a module has.
#[derive(Clone)]
pub(crate) struct Preview {
    pub(crate) target: Version,
    /// The locked release, or else those that the constraints allow.
    pub(crate) current: Option<Arc<Provider>>,
}

#[derive(Clone, Copy)]
pub struct ResourceSchema<'m> {
    pub provider: &'m ProviderUse,
    pub resource: &'m Resource,
}

impl ResourceSchema<'_> {
    /// For a field that only releases other than the user's have.
    pub(crate) fn absence(self, path: &[&str]) -> Option<Absence> {
        let id = &self.resource.id;
        self.provider.schema.as_ref()?.absence(id.kind, &id.name, path)
    }

    /// What major releases changed in the field at a path, or with an empty path in the type.
    pub(crate) fn upgrades(self, path: &[&str]) -> impl Iterator<Item = &'static Upgrade> {
        let (id, schema) = (&self.resource.id, self.provider.schema.as_ref());
        let all = schema.map(|schema| schema.upgrades(id.kind, &id.name)).unwrap_or_default();
        all.iter().filter(move |upgrade| upgrade.path.iter().eq(path.iter().copied()))
    }

    /// Whether the release in use has a change.
    pub(crate) fn has(self, upgrade: &Upgrade) -> bool {
        self.provider.schema.as_ref().is_some_and(|schema| schema.has(upgrade))
    }
}

impl ProviderUse {
    pub fn resource(&self, kind: ResourceKind, name: &str) -> Option<ResourceSchema<'_>> {
        let schema = self.schema.as_ref()?;
        let resource = match kind {
            ResourceKind::Provider => schema.config()?,
            _ => schema.resource(kind, name)?,
        };
        Some(ResourceSchema { provider: self, resource })
    }

    /// Where the schema comes from and why it was chosen, in a few words for the user.
    pub fn schema_origin(&self) -> String {
        let Some(schema) = &self.schema else { return "no schema".to_owned() };
        match (self.locked.as_ref().map(ToString::to_string), self.fit) {
            _ if !schema.is_bundled() => "installed".to_owned(),
            _ if self.preview.is_some() => "bundled, as the settings ask".to_owned(),
            (Some(locked), _) if locked == schema.version() => "bundled, as locked".to_owned(),
            (Some(locked), _) => format!("bundled; the lock file has {locked}"),
            (None, Fit::Sure) if schema.releases() == schema.version() => {
                "bundled, as required".to_owned()
            }
            (None, Fit::Sure | Fit::Assumed) => "bundled; no version is locked".to_owned(),
            (None, Fit::Foreign) => "bundled; the module requires another version".to_owned(),
        }
    }

    pub(crate) fn is_builtin(&self) -> bool {
        self.source == super::requirement::BUILTIN_SOURCE
    }

    /// `google`, whatever the module calls it.
    pub fn type_name(&self) -> &str {
        tfsense_schema::type_name(&self.source)
    }
}
