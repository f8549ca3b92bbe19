//! Terraform's own blocks, in the model that providers' resources use.
//!
//! The data is in `language/`. Each file is read on first use.

use std::sync::{Arc, LazyLock};

use crate::json_functions::read_signatures;
use crate::{
    Block, BlockKind, Field, Function, Parameter, Provider, Resource, ResourceKind, Retirement,
    Type, rule_file,
};

/// The block that one file declares.
macro_rules! declared_in {
    ($file:expr) => {
        declared_in!($file, std::convert::identity)
    };
    ($file:expr, $finish:path) => {{
        static BLOCK: LazyLock<Block> = LazyLock::new(|| {
            let declared = rule_file::declare(include_str!(concat!("../language/", $file)));
            $finish(declared.expect(concat!($file, " is embedded, and read by the tests")))
        });
        &*BLOCK
    }};
}

/// The top level of a configuration file. Its open blocks list only their meta-arguments.
pub fn file() -> &'static Block {
    declared_in!("file.hcl")
}

/// The top level of a test file.
pub fn test_file() -> &'static Block {
    declared_in!("test.hcl", with_module_blocks)
}

fn with_module_blocks(mut test: Block) -> Block {
    let shared = [BlockKind::Provider, BlockKind::Variable];
    test.fields.extend(shared.iter().filter_map(|kind| file().field(kind.keyword())).cloned());
    test.fields.sort_by(|a, b| a.name.cmp(&b.name));
    test
}

/// The top level of a file with mock data.
pub fn mock_file() -> &'static Block {
    static BLOCK: LazyLock<Block> = LazyLock::new(|| {
        let provider = test_file().field(BlockKind::MockProvider.keyword()).and_then(Field::body);
        let fields = provider.iter().flat_map(|body| &body.fields);
        Block { fields: fields.filter(|it| it.nested().is_some()).cloned().collect(), open: false }
    });
    &BLOCK
}

/// The roots of references that only test files have, in the form of [`named_values`].
pub fn test_values() -> &'static Block {
    declared_in!("test_values.hcl")
}

/// The top level of a Terragrunt unit, and of the files that units include or read.
pub fn terragrunt_file() -> &'static Block {
    declared_in!("terragrunt.hcl")
}

/// The top level of `terragrunt.stack.hcl`.
pub fn terragrunt_stack_file() -> &'static Block {
    declared_in!("terragrunt_stack.hcl")
}

/// The top level of a file that holds attributes of any name.
pub fn open_file() -> &'static Block {
    static BLOCK: Block = Block { fields: Vec::new(), open: true };
    &BLOCK
}

/// The roots of references in Terragrunt's files, in the form of [`named_values`].
pub fn terragrunt_values() -> &'static Block {
    declared_in!("terragrunt_values.hcl")
}

/// What Terragrunt has besides Terraform's functions, sorted by name.
pub fn terragrunt_functions() -> &'static [Function] {
    static FUNCTIONS: LazyLock<Vec<Function>> = LazyLock::new(|| {
        let json = serde_json::from_str(include_str!("../language/terragrunt_functions.json"));
        read_signatures(json.expect("the file is embedded, and read by the tests"))
    });
    &FUNCTIONS
}

/// The `dynamic` block. Its `content` is open.
pub fn dynamic() -> &'static Field {
    &declared_in!("dynamic.hcl").fields[0]
}

/// The built-in provisioners, each as a block of its own arguments.
pub fn provisioners() -> &'static [Field] {
    &declared_in!("provisioners.hcl").fields
}

/// The fields that a block's first label gives it, if it is a built-in provisioner or backend.
/// Those that all provisioners share are in [`file`].
pub fn labelled_body(kind: BlockKind, label: &str) -> Option<&'static Block> {
    match kind {
        BlockKind::Provisioner => provisioner(label),
        BlockKind::Backend => backend(label),
        _ => None,
    }
}

fn provisioner(name: &str) -> Option<&'static Block> {
    provisioners().iter().find(|provisioner| provisioner.name == name)?.body()
}

/// The names and descriptions of the built-in backends. [`labelled_body`] gives their settings.
pub fn backends() -> &'static [Field] {
    &declared_in!("backends.hcl").fields
}

/// Each has a file of its own, so that a module pays only for the one that it uses.
fn backend(name: &str) -> Option<&'static Block> {
    macro_rules! one_of {
        ($($name:literal)*) => {
            match name {
                $($name => Some(declared_in!(concat!("backends/", $name, ".hcl"), in_any_release)),)*
                _ => None,
            }
        };
    }
    one_of!("azurerm" "consul" "cos" "gcs" "http" "kubernetes" "local" "oci" "oss" "pg" "remote" "s3")
}

/// The user's release of Terraform is not known, and may be older than any deprecation.
fn in_any_release(mut settings: Block) -> Block {
    for field in settings.fields.iter_mut().filter(|field| field.deprecated.is_some()) {
        let retirement = Retirement { is_deprecated_in_some: true, removed: None };
        field.retirement = Some(Box::new(retirement));
    }
    settings
}

/// The roots of references, each as a block: `count` holds `index`. A root whose attributes the
/// module declares, such as `var` or `self`, is open and empty.
pub fn named_values() -> &'static Block {
    declared_in!("named_values.hcl")
}

/// `terraform.io/builtin/terraform`, which needs no installation.
pub fn builtin_provider() -> Arc<Provider> {
    static PROVIDER: LazyLock<Arc<Provider>> = LazyLock::new(|| {
        let declared = declared_in!("builtin_provider.hcl");
        let resources = [ResourceKind::Managed, ResourceKind::Data]
            .into_iter()
            .filter_map(|kind| Some((declared.field(kind.block_kind().keyword())?.body()?, kind)))
            .flat_map(|(types, kind)| types.fields.iter().map(move |ty| as_resource(ty, kind)));
        let source = "terraform.io/builtin/terraform";
        Arc::new(Provider::from_resources(source, resources.collect(), builtin_functions()))
    });
    Arc::clone(&PROVIDER)
}

fn as_resource(declared: &Field, kind: ResourceKind) -> Resource {
    let block = declared.body().cloned().unwrap_or_default();
    let mut resource = Resource::new(kind, declared.name.clone(), block);
    resource.description.clone_from(&declared.description);
    resource
}

fn builtin_functions() -> Vec<Function> {
    let function = |name: &str, (parameter, ty): (&str, Type), returns, description: &str| {
        let nullable = name == "encode_expr";
        let only = Parameter { name: parameter.into(), description: String::new(), ty, nullable };
        let (name, description) = (name.into(), description.to_owned());
        Function { name, description, parameters: vec![only], variadic: None, returns }
    };
    vec![
        function(
            "decode_tfvars",
            ("src", Type::String),
            Type::Dynamic,
            "Reads the text of a `.tfvars` file into an object.",
        ),
        function(
            "encode_expr",
            ("value", Type::Dynamic),
            Type::String,
            "Writes a value as a Terraform expression.",
        ),
        function(
            "encode_tfvars",
            ("value", Type::Dynamic),
            Type::String,
            "Writes an object as the text of a `.tfvars` file.",
        ),
    ]
}

/// The manual's page for a path in [`file`] or [`named_values`], or for one through `dynamic`.
pub fn docs_url(path: &[&str]) -> Option<String> {
    let terraform =
        |page: &str| format!("https://developer.hashicorp.com/terraform/language/{page}");
    let opentofu = |page: &str| format!("https://opentofu.org/docs/language/{page}/");
    Some(match path {
        [.., "dynamic"] | ["dynamic", ..] => terraform("expressions/dynamic-blocks"),
        ["terraform", "encryption", ..] => opentofu("state/encryption"),
        ["terraform", "backend", name, ..] if backends().iter().any(|it| it.name == *name) => {
            terraform(&format!("backend/{name}"))
        }
        ["terraform", "backend", ..] => terraform("backend"),
        ["terraform", "required_providers", ..] => terraform("providers/requirements"),
        ["provider", "for_each"] => opentofu("providers/configuration"),
        [_, "lifecycle", "enabled"] | ["module", "lifecycle"] => opentofu("meta-arguments/enabled"),
        [_, "provisioner" | "connection", ..] => terraform("provisioners"),
        [
            "resource" | "data" | "ephemeral" | "module" | "action",
            name @ ("count" | "for_each" | "depends_on" | "provider" | "providers" | "lifecycle"),
            ..,
        ] => terraform(&format!("meta-arguments/{name}")),
        ["count", ..] => terraform("meta-arguments/count"),
        ["each", ..] => terraform("meta-arguments/for_each"),
        ["terraform", "workspace" | "applying"] => terraform("expressions/references"),
        [block, ..] if file().field(block).is_some() => terraform(&format!("block/{block}")),
        [root, ..] if named_values().field(root).is_some() => terraform("expressions/references"),
        [.., block, _] | [.., block] if mock_file().field(block).is_some() => {
            terraform("tests/mocking")
        }
        [block, ..] if test_file().field(block).is_some() => terraform("tests"),
        _ => return None,
    })
}

/// The section of Terragrunt's manual on one of its top-level blocks, attributes or own functions.
pub fn terragrunt_docs_url(name: &str) -> Option<String> {
    let page = match terragrunt_file().field(name).or(terragrunt_stack_file().field(name)) {
        Some(field) if field.deprecated.is_some() => return None,
        Some(field) if field.attribute().is_some() => "attributes",
        Some(_) => "blocks",
        None => terragrunt_functions().iter().find(|it| it.name == name).map(|_| "functions")?,
    };
    Some(format!("https://docs.terragrunt.com/reference/hcl/{page}/#{name}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Check, Presence, Relation, Role};

    fn assert_described(fields: &[Field]) {
        assert!(fields.is_sorted_by(|a, b| a.name < b.name));
        for field in fields {
            assert!(field.description.ends_with('.'), "{}", field.name);
            assert_described(field.body().map_or(&[], |body| &body.fields));
        }
    }

    #[test]
    fn every_file_reads_and_describes_every_field() {
        assert_described(&file().fields);
        assert_described(&test_file().fields);
        assert_described(&test_values().fields);
        assert_described(&terragrunt_file().fields);
        assert_described(&terragrunt_stack_file().fields);
        assert_described(&terragrunt_values().fields);
        assert!(terragrunt_functions().iter().all(|it| it.description.ends_with('.')));
        assert_described(std::slice::from_ref(dynamic()));
        assert_described(provisioners());
        assert_described(backends());
        backends().iter().for_each(|it| assert_described(&backend(&it.name).unwrap().fields));
        assert_described(&named_values().fields);
    }

    #[test]
    fn blocks_have_their_own_meta_arguments() {
        let at = |path: &str| file().field_at(path.split('.'));
        assert!(at("resource.lifecycle.prevent_destroy").is_some());
        assert!(at("data.lifecycle.prevent_destroy").is_none());
        assert!(at("check.data.count").is_none());
        assert_eq!(at("check.assert").unwrap().nested().unwrap().min_items, 1);
        assert_eq!(at("output.value").unwrap().presence, Presence::Required);
        assert_eq!(at("moved.to").unwrap().attribute().unwrap().role, Role::Address);
        assert_eq!(at("variable.nullable").unwrap().default.as_deref(), Some("true"));
        assert!(matches!(
            at("module.for_each").unwrap().rules[0].check,
            Check::Relation(Relation::ConflictsWith, _)
        ));
    }

    #[test]
    fn the_builtin_provider_has_its_types() {
        let provider = builtin_provider();
        let data = provider.resource(ResourceKind::Managed, "terraform_data").unwrap();
        assert_described(&data.block.fields);
        let state = provider.resource(ResourceKind::Data, "terraform_remote_state").unwrap();
        let names: Vec<&str> = backends().iter().map(|backend| backend.name.as_str()).collect();
        assert_eq!(state.block.field("backend").unwrap().suggested_values(), names);
    }

    #[test]
    fn links_to_the_most_specific_page() {
        let page = |path: &[&str]| docs_url(path).unwrap();
        assert!(page(&["resource", "count"]).ends_with("/meta-arguments/count"));
        assert!(page(&["import", "for_each"]).ends_with("/block/import"));
        assert!(page(&["path", "module"]).ends_with("/expressions/references"));
        assert_eq!(docs_url(&["nonsense"]), None);
    }
}
