//! Which keys of a JSON body are Terraform's own blocks, and how it reads the strings of the rest.

/// The kind of block that a body belongs to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    File,
    /// A `.tfvars.json` file.
    Values,
    Terraform,
    RequiredProviders,
    /// A backend or the like, which is read before anything can be evaluated.
    Settings,
    Variable,
    Output,
    Module,
    Resource,
    Action,
    Check,
    /// `moved`, `import` and `removed`.
    Refactoring,
    Lifecycle,
    ActionTrigger,
    Provisioner,
    Dynamic,
    /// Anything that a provider's schema describes.
    Configuration,
    Plain,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Template,
    /// As native syntax, such as `list(string)` or `module.network`.
    Expression,
    Literal,
    /// Literal, but for the references under `configuration_aliases`.
    Requirement,
}

impl Shape {
    /// The number of labels and the shape of a nested block.
    pub(super) fn block(self, name: &str) -> Option<(usize, Shape)> {
        use Shape::*;
        Some(match (self, name) {
            (File, "resource" | "data" | "ephemeral") | (Check, "data") => (2, Resource),
            (File, "action") => (2, Action),
            (File, "variable") => (1, Variable),
            (File, "output") => (1, Output),
            (File, "module") => (1, Module),
            (File, "provider") => (1, Configuration),
            (File, "check") => (1, Check),
            (File, "terraform") => (0, Terraform),
            (File, "moved" | "import" | "removed") => (0, Refactoring),
            (File, _) => (0, Plain),
            (Terraform, "required_providers") => (0, RequiredProviders),
            (Terraform, "backend" | "provider_meta" | "state_store") => (1, Settings),
            (Terraform, "cloud" | "encryption") | (Settings, "workspaces") => (0, Settings),
            (Resource | Refactoring | Module, "lifecycle") => (0, Lifecycle),
            (Resource | Refactoring, "provisioner") => (1, Provisioner),
            (Resource | Refactoring | Provisioner, "connection")
            | (Variable, "validation")
            | (Output | Lifecycle, "precondition")
            | (Lifecycle, "postcondition")
            | (Check, "assert")
            | (Module, "_") => (0, Plain),
            (Lifecycle, "action_trigger") => (0, ActionTrigger),
            (Resource | Configuration | Provisioner, "dynamic") => (1, Dynamic),
            (Dynamic, "content")
            | (Action, "config")
            | (Resource | Configuration | Provisioner, "_") => (0, Configuration),
            _ => return None,
        })
    }

    pub(super) fn reading(self, attribute: &str) -> Reading {
        use Shape::*;
        match (self, attribute) {
            (Variable, "type")
            | (Terraform, "experiments")
            | (Resource | Output | Module, "depends_on")
            | (Resource | Action | Refactoring, "provider")
            | (Module, "providers")
            | (Refactoring, "from" | "to")
            | (Lifecycle, "ignore_changes" | "replace_triggered_by")
            | (ActionTrigger, "events" | "actions")
            | (Provisioner, "when" | "on_failure")
            | (Dynamic, "iterator") => Reading::Expression,
            (RequiredProviders, _) => Reading::Requirement,
            (Values | Variable | Terraform | Settings, _) | (Output, "description") => {
                Reading::Literal
            }
            _ => Reading::Template,
        }
    }

    pub(super) fn has_provider_blocks(self) -> bool {
        matches!(self, Shape::Resource | Shape::Configuration | Shape::Settings)
    }
}
