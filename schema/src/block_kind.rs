//! The blocks of `language/` that code gives a meaning of its own, as a type.

macro_rules! block_kinds {
    ($($kind:ident = $keyword:literal,)*) => {
        /// One of Terraform's own blocks. `Escape` is `_`, which holds the fields whose names clash
        /// with meta-arguments.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum BlockKind {
            $($kind,)*
            /// A provider's block, a mistake, or one that only its schema describes.
            Other,
        }

        impl BlockKind {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$kind,)*];

            /// A provider may have a nested block of the same name, so mind where the block stands.
            pub fn of(keyword: &str) -> Self {
                match keyword {
                    $($keyword => Self::$kind,)*
                    _ => Self::Other,
                }
            }

            /// Empty for `Other`.
            pub fn keyword(self) -> &'static str {
                match self {
                    $(Self::$kind => $keyword,)*
                    Self::Other => "",
                }
            }
        }
    };
}

block_kinds! {
    Terraform = "terraform",
    RequiredProviders = "required_providers",
    Backend = "backend",
    Cloud = "cloud",
    Workspaces = "workspaces",
    ProviderMeta = "provider_meta",
    Encryption = "encryption",
    Provider = "provider",
    Variable = "variable",
    Validation = "validation",
    Locals = "locals",
    Output = "output",
    Module = "module",
    Resource = "resource",
    Data = "data",
    Ephemeral = "ephemeral",
    Action = "action",
    Config = "config",
    Import = "import",
    Moved = "moved",
    Removed = "removed",
    Check = "check",
    Assert = "assert",
    Lifecycle = "lifecycle",
    Precondition = "precondition",
    Postcondition = "postcondition",
    ActionTrigger = "action_trigger",
    Provisioner = "provisioner",
    Connection = "connection",
    Dynamic = "dynamic",
    Content = "content",
    Escape = "_",
    Run = "run",
    Variables = "variables",
    PlanOptions = "plan_options",
    MockProvider = "mock_provider",
    MockResource = "mock_resource",
    MockData = "mock_data",
    OverrideResource = "override_resource",
    OverrideData = "override_data",
    OverrideModule = "override_module",
    Include = "include",
    Dependency = "dependency",
    Dependencies = "dependencies",
    Feature = "feature",
    Generate = "generate",
    Unit = "unit",
    Stack = "stack",
}

#[cfg(test)]
mod tests {
    use super::BlockKind;
    use crate::{Field, language};

    fn declares(fields: &[Field], name: &str) -> bool {
        let mut blocks = fields.iter().filter_map(|field| Some((field, field.nested()?)));
        blocks.any(|(field, nested)| field.name == name || declares(&nested.block.fields, name))
    }

    #[test]
    fn every_kind_is_declared_and_every_top_level_block_has_a_kind() {
        let dynamic = std::slice::from_ref(language::dynamic());
        for kind in BlockKind::ALL {
            let name = kind.keyword();
            let terragrunt = [language::terragrunt_file(), language::terragrunt_stack_file()];
            let files = [language::file(), language::test_file()].into_iter().chain(terragrunt);
            let mut all = files.map(|it| &it.fields[..]).chain([dynamic]);
            assert!(all.any(|fields| declares(fields, name)), "{name}");
        }
        for field in &language::file().fields {
            assert_ne!(BlockKind::of(&field.name), BlockKind::Other, "{}", field.name);
        }
    }
}
