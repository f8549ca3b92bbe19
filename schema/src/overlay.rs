//! Lays our own rules and words, from `rules/`, over a resource of the Google provider.

use std::mem::take;

use crate::{Block, Resource, ResourceKind, rule_file};

macro_rules! rule_files {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../rules/", $name, ".hcl")))),*]
    };
}

const COMMON: &str = include_str!("../rules/common.hcl");

/// The managed resources that have a file of their own.
const RESOURCES: [(&str, &str); 3] = rule_files![
    "google_compute_resource_policy",
    "google_container_azure_cluster",
    "google_os_config_os_policy_assignment",
];

/// Paths that the resource lacks are passed over, since it may be of another version.
pub(crate) fn apply(resource: &mut Resource, beta: bool) {
    if resource.id.kind != ResourceKind::Provider {
        lay(COMMON, resource);
    }
    let own = RESOURCES.iter().find(|(name, _)| *name == resource.id.name);
    if let (ResourceKind::Managed, Some((_, text))) = (resource.id.kind, own) {
        lay(text, resource);
    }
    if !beta {
        drop_beta_rules(&mut resource.block);
    }
}

/// Returns the file's paths that the resource lacks.
fn lay(text: &str, resource: &mut Resource) -> Vec<String> {
    let mut root = rule_file::block_field(&resource.id.name, take(&mut resource.block));
    root.description = take(&mut resource.description);
    root.notes = take(&mut resource.notes);
    let missing = rule_file::amend(text, &mut root).expect("the tests read every rule file");
    resource.block = root.body_mut().map(take).unwrap_or_default();
    (resource.description, resource.notes) = (root.description, root.notes);
    missing
}

/// Setting such a field is one mistake, whatever its value.
fn drop_beta_rules(block: &mut Block) {
    for field in &mut block.fields {
        if field.beta_only {
            field.rules.clear();
        }
        if let Some(body) = field.body_mut() {
            drop_beta_rules(body);
        }
    }
}
