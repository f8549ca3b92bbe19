//! The public registries of providers and modules.

pub const TERRAFORM_REGISTRY: &str = "registry.terraform.io/";
pub const OPENTOFU_REGISTRY: &str = "registry.opentofu.org/";

/// The two public registries hold the same things under the same names.
pub fn without_public_registry(address: &str) -> &str {
    let hosts = [TERRAFORM_REGISTRY, OPENTOFU_REGISTRY];
    hosts.iter().find_map(|host| address.strip_prefix(host)).unwrap_or(address)
}

/// The last part of a provider's source, with which its types begin.
pub fn type_name(source: &str) -> &str {
    source.rsplit('/').next().unwrap_or(source)
}
