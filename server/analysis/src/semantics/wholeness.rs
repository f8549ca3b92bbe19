//! Whether a folder holds all of its module. If not, no name is called undeclared in it.
//!
//! The disk is asked only once a name is lacking, so a sound module is never taken for a part.

use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Constraints, Role};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::Attribute;

use super::gap::Gap;
use super::{Address, DataFile, FileUse, Module, Part, Use, UseKind, for_each_use};
use crate::{File, Language};

/// `main.tf.j2` stands for a `main.tf` that is still to be made.
const SOURCE_ENDINGS: [&str; 9] =
    ["j2", "jinja", "jinja2", "erb", "tpl", "tmpl", "template", "gotmpl", "in"];
const TERRAMATE_HEADER: &str = "TERRAMATE: GENERATED";

impl Module {
    pub(crate) fn gap(&self) -> Option<&Gap> {
        self.gap.get_or_init(|| self.find_gap()).as_ref()
    }

    /// Whether some of it is in a language that we do not read, so that its values mean nothing.
    pub(crate) fn is_foreign(&self) -> bool {
        matches!(self.gap(), Some(Gap::OldLanguage(_) | Gap::Disguised))
    }

    pub(crate) fn required_versions(&self) -> impl Iterator<Item = (Part<'_>, &Attribute)> {
        let settings = self.declarations().filter(|it| it.kind() == BlockKind::Terraform);
        settings.filter_map(|it| it.attribute("required_version"))
    }

    /// The releases of Terraform that its own `required_version` allows.
    pub(crate) fn allowed_releases(&self) -> Constraints {
        let mut allowed = Constraints::default();
        let written = self.required_versions().filter_map(|(_, it)| it.value.as_string());
        written.filter_map(|it| Constraints::parse(it).ok()).for_each(|it| allowed.extend(it));
        allowed
    }

    /// What a file refers to or overrides and the module does not declare, with repeats.
    pub(crate) fn lacking_in(&self, file: &File) -> Vec<(Address, TextRange)> {
        let mut lacking = Vec::new();
        for part in self.parts_in(file).filter(|it| it.is_base() && file.is_override()) {
            let address =
                part.declaration.address().filter(|it| !matches!(it, Address::Provider(_)));
            lacking.extend(address.map(|it| (it.clone(), part.name_range())));
        }
        for_each_use(self, file, &mut |Use { expr, kind, place }| match (kind, place.role) {
            (UseKind::Reference(it), Role::Value | Role::Dependencies | Role::Triggers) => {
                let absent = it.address().filter(|it| self.declaration(it).is_none());
                lacking.extend(absent.map(|address| (address.clone(), it.range)));
            }
            (UseKind::Provider(name), _) => {
                let passed = self.provider(&name.local).map_or(&[][..], |it| &it.passed_aliases);
                let is_needed = name.alias.as_ref().is_some_and(|it| !passed.contains(it));
                let address = Address::Provider(name);
                if is_needed && self.declaration(&address).is_none() {
                    lacking.push((address, expr.range));
                }
            }
            _ => {}
        });
        lacking.retain(|(address, _)| !self.additions().declares(address));
        lacking
    }

    fn find_gap(&self) -> Option<Gap> {
        if self.language != Language::Module {
            return None;
        } else if let Some(pin) = self.old_pin() {
            return Some(Gap::OldLanguage(pin));
        } else if self.files.iter().any(|file| file.disguise().is_some()) {
            return Some(Gap::Disguised);
        }
        let lacking = self.files.iter().flat_map(|file| self.lacking_in(file));
        let lacking: Vec<Address> = lacking.map(|(address, _)| address).collect();
        if lacking.is_empty() {
            return None;
        } else if self.additions().is_open {
            return Some(Gap::Terragrunt);
        }
        self.as_piece(&lacking).or_else(|| self.unmade_file().map(Gap::Generated)).or_else(|| {
            match self.files_read.read(&self.folder, FileUse::IgnoredModuleFile) {
                DataFile::Text(pattern) => Some(Gap::Ignored((*pattern).into())),
                _ => None,
            }
        })
    }

    fn as_piece(&self, lacking: &[Address]) -> Option<Gap> {
        let whole = self.surroundings.whole.as_ref()?;
        let found: Vec<_> = lacking.iter().filter(|it| whole.declaration(it).is_some()).collect();
        // Unrelated modules often have variables of the same names.
        let is_telling = self.surroundings.is_linked
            || found.iter().any(|it| !matches!(it, Address::Variable(_)));
        (is_telling && 2 * found.len() >= lacking.len()).then(|| Gap::PieceOf(whole.folder.clone()))
    }

    /// A file in the folder from which a generator has yet to make one of the module's.
    fn unmade_file(&self) -> Option<SmolStr> {
        let DataFile::Folder(entries) = self.folder_entries(&self.folder) else { return None };
        let is_unmade = |name: &&SmolStr| match name.rsplit_once('.') {
            Some((made, ending)) if SOURCE_ENDINGS.contains(&ending) => {
                Language::of(made.as_ref()) == Some(Language::Module)
                    && !entries.iter().any(|(other, _)| other == made)
            }
            _ => {
                (name.ends_with(".tm.hcl") || name.ends_with(".tm"))
                    && !self.files.iter().any(|it| it.text.contains(TERRAMATE_HEADER))
            }
        };
        entries.iter().map(|(name, _)| name).find(is_unmade).cloned()
    }
}
