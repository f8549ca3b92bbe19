//! The files and modules that a Terragrunt file leads to, for the editor's features.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;

use super::{ModuleSource, written_entries};
use crate::language::{STACK_FILE, UNIT_FILE};
use crate::semantics::{Callee, Declaration, Target, UseKind, for_each_use};
use crate::{File, Module};

/// A name that a stack gives under `values`, or that a unit reads there.
pub(crate) struct StackValue {
    pub(crate) name: SmolStr,
    pub(crate) file: Arc<File>,
    pub(crate) range: TextRange,
}

impl Module {
    /// A shared file finds nothing by itself, so this gives it as one of its units sees it. Any
    /// other module stays as it is.
    pub(crate) fn in_use(&self) -> &Self {
        self.terragrunt.as_ref().and_then(|it| it.in_use.as_deref()).unwrap_or(self)
    }

    /// Where a Terragrunt file's relative paths start, if that is known.
    pub(crate) fn unit_folder(&self) -> Option<&Path> {
        self.terragrunt.as_ref()?.context.folder.as_deref()
    }

    /// The folder of the unit that it is evaluated for.
    pub(crate) fn original_folder(&self) -> Option<&Arc<Path>> {
        self.terragrunt.as_ref()?.context.original.as_ref()
    }

    /// The file that a stack would copy for it.
    pub(crate) fn entry_file(&self) -> Option<PathBuf> {
        match self.is_included() {
            true => Some(self.unit_folder()?.join(UNIT_FILE)),
            false => Some(self.files.first()?.path.to_path_buf()),
        }
    }

    /// Itself and the files that it includes.
    pub(crate) fn with_included(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.included().flatten().map(|it| &**it))
    }

    /// Itself and the files that are merged into it. None for one that is not known.
    pub(crate) fn merged_files(&self) -> impl Iterator<Item = Option<&Self>> {
        self.layers().into_iter().map(|(layer, _)| layer)
    }

    /// The module behind a `dependency` of this file, or of another file of the same unit.
    pub(crate) fn dependency_module(&self, label: &str) -> Option<&Arc<Self>> {
        match self.terragrunt.as_ref()?.dependencies.get(label)? {
            Callee::Found(module) => Some(module),
            _ => None,
        }
    }

    /// The modules that it calls or, for a Terragrunt file, that it gives inputs to or depends on.
    pub(crate) fn modules_below(&self) -> impl Iterator<Item = &Arc<Self>> {
        let labels = self.terragrunt.iter().flat_map(|it| it.dependencies.keys());
        let dependencies = labels.filter_map(|label| self.dependency_module(label));
        self.children().chain(self.takers()).chain(dependencies)
    }

    /// What the stacks that copy this file give it.
    pub(crate) fn values_given(&self) -> Vec<StackValue> {
        let stacks = self.terragrunt.iter().flat_map(|it| &it.standing.stacks);
        let mut given = Vec::new();
        for stack in stacks.filter_map(|path| self.config_at(path)) {
            let members = stack.declarations().filter(|it| it.member_file() == self.entry_file());
            for (part, values) in members.filter_map(|it| it.attribute("values")) {
                given.extend(written_entries(&values.value).into_iter().filter_map(|item| {
                    let (file, range) = (Arc::clone(part.shared_file()), item.key.range);
                    let range = file.inside_quotes(range);
                    Some(StackValue { name: item.key.as_string()?.clone(), file, range })
                }));
            }
        }
        given
    }

    /// Each `values.name` in it.
    pub(crate) fn values_read(&self) -> Vec<StackValue> {
        let mut read = Vec::new();
        for file in &self.files {
            for_each_use(self, file, &mut |it| {
                if let UseKind::Reference(reference) = &it.kind
                    && let Target::Builtin { name, .. } = &reference.target
                    && reference.is_to_values()
                {
                    let (name, file) = (name.clone(), Arc::clone(file));
                    read.push(StackValue { name, file, range: reference.name_range });
                }
            });
        }
        read
    }
}

impl Declaration<'_> {
    /// The file that a stack's `unit` or `stack` block copies by a local path.
    pub(crate) fn member_file(self) -> Option<PathBuf> {
        let name = match self.kind() {
            BlockKind::Unit => UNIT_FILE,
            BlockKind::Stack => STACK_FILE,
            _ => return None,
        };
        let ModuleSource::Local(folder) = self.member_source()? else { return None };
        Some(folder.join(name))
    }

    /// The values that this file reads.
    pub(crate) fn values_taken(self) -> Vec<StackValue> {
        let member = self.member_file().and_then(|path| self.module.config_at(&path));
        member.map(|it| it.values_read()).unwrap_or_default()
    }
}
