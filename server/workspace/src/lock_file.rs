//! The provider versions that `init` chose.

use std::collections::BTreeSet;

use tfsense_schema::{
    OPENTOFU_REGISTRY, TERRAFORM_REGISTRY, Tool, Version, without_public_registry,
};

pub(crate) struct LockFile {
    providers: Vec<LockedProvider>,
    /// None if it shows neither tool, or both.
    pub(crate) written_by: Option<Tool>,
    /// Some of it cannot be read, which is worth a check of the file itself.
    pub(crate) is_damaged: bool,
}

pub(crate) struct LockedProvider {
    /// `host/namespace/name`
    pub(crate) address: String,
    /// As written, which is also the name of its folder.
    pub(crate) version: String,
}

impl LockFile {
    pub(crate) const NAME: &str = tfsense_analysis::checks::LOCK_FILE;

    pub(crate) fn parse(text: &str) -> Self {
        let Ok(body) = hcl_edit::parser::parse_body(text) else {
            return Self { providers: Vec::new(), written_by: None, is_damaged: true };
        };
        let providers = body.get_blocks("provider").filter_map(|block| {
            let address = block.labels.first()?.as_str().to_ascii_lowercase();
            let version = block.body.get_attribute("version")?.value.as_str()?.to_owned();
            // Both end up in paths and in a generated configuration.
            let is_sound = address.split('/').count() == 3
                && address.split('/').chain([&*version]).all(is_plain_name)
                && Version::parse(&version).is_some();
            is_sound.then_some(LockedProvider { address, version })
        });
        let providers: Vec<_> = providers.collect();
        let addresses: BTreeSet<_> = providers.iter().map(|it| &it.address).collect();
        let is_damaged = addresses.len() != body.get_blocks("provider").count();
        Self { written_by: writer(text, &providers), providers, is_damaged }
    }

    pub(crate) fn provider(&self, source: &str) -> Option<&LockedProvider> {
        self.providers.iter().find(|locked| without_public_registry(&locked.address) == source)
    }

    /// By source. A provider that is locked for both tools is left out.
    pub(crate) fn versions(&self) -> Vec<(String, Version)> {
        let source = |it: &LockedProvider| without_public_registry(&it.address).to_owned();
        let all = || self.providers.iter();
        let single =
            all().filter(|it| all().filter(|other| source(other) == source(it)).count() == 1);
        single.filter_map(|it| Some((source(it), Version::parse(&it.version)?))).collect()
    }
}

/// Each tool names itself in the first line, and takes providers from its own registry by default.
fn writer(text: &str, providers: &[LockedProvider]) -> Option<Tool> {
    let header = text.lines().next().unwrap_or_default();
    let has = |registry: &str| providers.iter().any(|it| it.address.starts_with(registry));
    match (has(OPENTOFU_REGISTRY), has(TERRAFORM_REGISTRY)) {
        _ if header.contains("\"tofu init\"") => Some(Tool::OpenTofu),
        (true, true) => None,
        (true, false) if header.contains("\"terraform init\"") => None,
        (true, false) => Some(Tool::OpenTofu),
        (false, any) => (any || header.contains("\"terraform init\"")).then_some(Tool::Terraform),
    }
}

fn is_plain_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|it| it.is_alphanumeric() || "-_.:+".contains(it))
}
