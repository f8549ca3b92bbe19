//! What Terragrunt adds to a module before Terraform sees it: the files that `generate` writes, and
//! those that lie beside the unit.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use smol_str::SmolStr;

use crate::semantics::Address;
use crate::{File, Language};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Additions {
    /// A unit may add more than is known here.
    pub is_open: bool,
    /// Its own files are put into another module, where their paths start from.
    pub is_piece: bool,
    pub(super) declared: BTreeSet<String>,
    pub(super) used: BTreeSet<String>,
    /// The names of the files and folders that are put into the module's folder.
    pub(super) entries: BTreeSet<SmolStr>,
    /// The `required_providers` entries by their names, as text. None where units disagree.
    pub(super) requirements: BTreeMap<SmolStr, Option<String>>,
    /// Values may differ from what the module's own files say.
    pub(crate) has_overrides: bool,
}

impl Additions {
    pub fn merge(&mut self, other: &Self) {
        self.is_open |= other.is_open;
        self.has_overrides |= other.has_overrides;
        self.declared.extend(other.declared.iter().cloned());
        self.used.extend(other.used.iter().cloned());
        self.entries.extend(other.entries.iter().cloned());
        for (name, text) in &other.requirements {
            let own = self.requirements.entry(name.clone()).or_insert_with(|| text.clone());
            own.take_if(|own| Some(&*own) != text.as_ref());
        }
    }

    pub(crate) fn declares(&self, address: &Address) -> bool {
        !self.declared.is_empty() && self.declared.contains(&address.qualified())
    }

    /// Whether anything of this name is added, of whatever kind.
    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.requirements.contains_key(name)
            || self.declared.iter().any(|it| it.rsplit('.').next() == Some(name))
    }

    pub(crate) fn may_use(&self, address: &Address) -> bool {
        self.is_open || self.uses(address)
    }

    pub(crate) fn uses(&self, address: &Address) -> bool {
        !self.used.is_empty() && self.used.contains(&address.qualified())
    }

    /// Whether the provider of this local name may get its source and versions from elsewhere.
    pub(crate) fn may_require(&self, provider: &str) -> bool {
        self.is_open || self.requirements.contains_key(provider)
    }

    /// Whether a path that leads nowhere from the module's `folder` may do so once Terragrunt has run.
    pub(crate) fn may_have_path(&self, folder: &Path, path: &Path) -> bool {
        let is_added = |inside: &Path| {
            let first = inside.iter().next().and_then(|it| it.to_str());
            self.is_open || first.is_some_and(|it| self.entries.contains(it))
        };
        self.is_piece || path.strip_prefix(folder).is_ok_and(is_added)
    }

    /// The added `required_providers` entries, as the attributes of a file.
    pub(in crate::semantics) fn requirements(&self) -> Option<File> {
        let text = |(name, text): (&SmolStr, &Option<String>)| {
            format!("{name} = {}\n", text.as_deref().unwrap_or("{}"))
        };
        let text: String = self.requirements.iter().map(text).collect();
        (!text.is_empty()).then(|| File::new(Path::new("").into(), Language::Other, text))
    }
}
