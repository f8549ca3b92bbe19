//! Which tool runs a module, and whether as a root. Nothing else decides this.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use tfsense_schema::{BlockKind, Tool, Version};
use tfsense_syntax::ast::Block;

use super::{BlockExt, BodyExt, DataFile, Declaration, Module};
use crate::File;

/// Leaves out the file of each pair such as `main.tf` and `main.tofu` that the tool does not read,
/// and gives the tool. Where the signs are absent or disagree, the language is that of both.
pub(super) fn choose(files: &mut Vec<Arc<File>>, locked_by: Option<Tool>) -> Option<Tool> {
    let shadowed: FxHashSet<String> = files.iter().filter_map(|it| it.shadowed_name()).collect();
    if locked_by == Some(Tool::Terraform) {
        let twins = files.iter().map(|it| it.name()).filter(|name| shadowed.contains(*name));
        let twins: FxHashSet<String> = twins.map(str::to_owned).collect();
        files.retain(|file| file.shadowed_name().is_none_or(|name| !twins.contains(&name)));
        return locked_by.filter(|_| twins.len() == shadowed.len());
    }
    files.retain(|file| !shadowed.contains(file.name()));
    let encrypts =
        |file: &Arc<File>| settings_in(file).any(|it| it.kind() == BlockKind::Encryption);
    (locked_by.is_some() || !shadowed.is_empty() || files.iter().any(encrypts))
        .then_some(Tool::OpenTofu)
}

/// The blocks in a file's `terraform` blocks.
pub(crate) fn settings_in(file: &File) -> impl Iterator<Item = &Block> {
    file.parse.body.blocks_of(BlockKind::Terraform).flat_map(|it| &it.body.blocks)
}

fn keeps_state(block: &Block) -> bool {
    matches!(block.kind(), BlockKind::Backend | BlockKind::Cloud)
}

impl Module {
    /// None where nothing shows it.
    pub fn tool(&self) -> Option<Tool> {
        self.tool
    }

    pub fn is_for_opentofu(&self) -> bool {
        self.tool == Some(Tool::OpenTofu)
    }

    pub(crate) fn is_called(&self) -> bool {
        self.usage.is_called == Some(true)
    }

    /// Whether `init` is run in its folder, and nothing calls it.
    pub(crate) fn is_surely_root(&self) -> bool {
        let usage = &self.usage;
        self.complete && usage.own_lock.is_some() && usage.is_called == Some(false)
    }

    /// Whether it seems to be for other repositories to call: it has a README and inputs that must
    /// be given, and nothing that sets up a run.
    pub(crate) fn seems_published(&self) -> bool {
        let is_required =
            |it: Declaration| it.kind() == BlockKind::Variable && it.attribute("default").is_none();
        let has_readme = || match self.folder_entries(&self.folder) {
            DataFile::Folder(entries) => {
                let mut names = entries.iter().map(|(name, _)| name);
                names.clone().any(|it| it.eq_ignore_ascii_case("README.md"))
                    && !names.any(|it| it.contains(".tfvars") || it == "terragrunt.hcl")
            }
            _ => false,
        };
        self.usage.own_lock.is_none()
            && self.surroundings.additions.is_none()
            && !self.declarations().any(|it| it.kind() == BlockKind::Provider)
            && !self.files.iter().any(|file| settings_in(file).any(keeps_state))
            && self.declarations().any(is_required)
            && has_readme()
    }

    /// Whether it is called, with no sign that it is also run.
    pub(crate) fn is_only_called(&self) -> bool {
        self.is_called() && self.usage.own_lock.is_none()
    }

    /// The version of a provider in the lock file of its own folder.
    pub(crate) fn own_lock_of(&self, source: &str) -> Option<&Version> {
        let locked = self.usage.own_lock.as_ref()?;
        locked.iter().find(|(it, _)| it == source).map(|(_, version)| version)
    }

    /// Whether a block in a `terraform` block says where the state is kept, and is never read: an
    /// override replaces it, or the module is no root.
    pub(crate) fn passes_over(&self, file: &File, block: &Block) -> bool {
        let later = self.files.iter().rev().take_while(|it| !std::ptr::eq(&***it, file));
        let mut overrides = later.take_while(|it| it.is_override());
        keeps_state(block)
            && (self.is_only_called() || overrides.any(|it| settings_in(it).any(keeps_state)))
    }
}
