mod attributes;
mod bundled_modules;
mod completion;
mod definition;
mod fixes;
mod folding;
mod formatting;
mod hover;
mod inlay_hints;
mod json;
mod links;
mod moved_sources;
mod navigation;
mod reading;
mod references;
mod rename;
mod run_values;
mod secrets;
mod selection;
mod semantic_tokens;
mod signature;
mod symbols;
mod templates;
mod terragrunt;
mod test_files;

const CORE: [&str; 3] = [
    "google_compute_resource_policy",
    "google_container_azure_cluster",
    "google_os_config_os_policy_assignment",
];

/// The findings of a core resource as its snippet leaves it.
fn placeholders_of(ty: &str) -> &'static [&'static str] {
    match ty {
        "google_container_azure_cluster" => &[
            "`resource_group_id` still holds the placeholder `ID`.",
            "`client` still holds the placeholder `PROJECT`.",
            "`subnet_id` still holds the placeholder `ID`.",
            "`virtual_network_id` still holds the placeholder `ID`.",
        ],
        _ => &[],
    }
}
