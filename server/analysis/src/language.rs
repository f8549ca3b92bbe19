//! The kinds of file that tfsense reads, told apart by their names.

use std::path::Path;

use tfsense_schema::{Block, Field, Function, language};

pub(crate) const SETTINGS_FILE: &str = ".tfsense.hcl";
pub const UNIT_FILE: &str = "terragrunt.hcl";
pub(crate) const STACK_FILE: &str = "terragrunt.stack.hcl";
pub(crate) const VALUES_FILE: &str = "terragrunt.values.hcl";

/// Terraform's own files can also be written as JSON, which changes only how they are parsed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// Part of a module.
    Module,
    /// Values for a module's variables.
    Variables,
    /// Runs of `terraform test`.
    Test,
    /// Made-up values for a test's providers.
    Mock,
    /// Text for `templatefile`. A file of any other name is one too if a module reads it so.
    Template,
    /// A unit. A file of another name is in this language too if a unit includes or reads it.
    Terragrunt,
    /// A list of units and stacks to generate.
    TerragruntStack,
    /// What a stack gives a unit.
    TerragruntValues,
    /// The HCL of other tools. Only its syntax is known.
    Other,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let name = file_name(path);
        let (stem, extension) = name.strip_suffix(".json").unwrap_or(name).rsplit_once('.')?;
        match extension {
            "tf" | "tofu" => Some(Self::Module),
            "tfvars" => Some(Self::Variables),
            "tftest" | "tofutest" if is_json(path) => Some(Self::Test),
            "tfmock" if is_json(path) => Some(Self::Mock),
            _ if is_json(path) => None,
            "hcl" if name == UNIT_FILE => Some(Self::Terragrunt),
            "hcl" if name == STACK_FILE => Some(Self::TerragruntStack),
            "hcl" if name == VALUES_FILE => Some(Self::TerragruntValues),
            "hcl" if stem.ends_with(".tfmock") => Some(Self::Mock),
            "tftpl" => Some(Self::Template),
            "hcl" if stem.ends_with(".tftest") || stem.ends_with(".tofutest") => Some(Self::Test),
            "hcl" | "nomad" => Some(Self::Other),
            _ => None,
        }
    }

    /// What the top level of a file may hold, if its blocks are declared in `schema/language`.
    pub fn top_level(self) -> Option<&'static Block> {
        match self {
            Self::Module => Some(language::file()),
            Self::Test => Some(language::test_file()),
            Self::Mock => Some(language::mock_file()),
            Self::Terragrunt => Some(language::terragrunt_file()),
            Self::TerragruntStack => Some(language::terragrunt_stack_file()),
            Self::TerragruntValues => Some(language::open_file()),
            _ => None,
        }
    }

    /// What the language says of the first name of a reference, such as `path`.
    pub(crate) fn root_name(self, name: &str) -> Option<&'static Field> {
        self.root_names().find(|field| field.name == name)
    }

    pub(crate) fn root_names(self) -> impl Iterator<Item = &'static Field> {
        let own = self.is_test().then(language::test_values);
        let usual = if self.is_terragrunt() {
            language::terragrunt_values()
        } else {
            language::named_values()
        };
        own.into_iter().chain([usual]).flat_map(|block| &block.fields)
    }

    /// The functions that it has besides Terraform's.
    pub(crate) fn functions(self) -> &'static [Function] {
        if self.is_terragrunt() { language::terragrunt_functions() } else { &[] }
    }

    pub fn is_terragrunt(self) -> bool {
        matches!(self, Self::Terragrunt | Self::TerragruntStack | Self::TerragruntValues)
    }

    /// Whether it is a test or the mock data of one.
    pub fn is_test(self) -> bool {
        matches!(self, Self::Test | Self::Mock)
    }

    /// Whether Terraform leaves the file out of its module: hidden files and editors' backups.
    pub fn is_ignored(path: &Path) -> bool {
        let name = file_name(path);
        name.starts_with('.') || name.ends_with('~') || name.starts_with('#') && name.ends_with('#')
    }
}

pub(crate) fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

pub(crate) fn is_json(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}

/// Where an automatic var file comes in Terraform's loading order. Files of one rank load by name.
pub fn automatic_rank(path: &Path) -> Option<u8> {
    match path.file_name()?.to_str()? {
        "terraform.tfvars" => Some(0),
        "terraform.tfvars.json" => Some(1),
        name => name.strip_suffix(".json").unwrap_or(name).ends_with(".auto.tfvars").then_some(2),
    }
}
