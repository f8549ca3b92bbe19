//! Finds a module's declarations by name, kind or place.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use tfsense_schema::BlockKind;
use tfsense_syntax::ast::{Expr, Step, StepKind};
use tfsense_syntax::{TextRange, TextSize};

use super::gap::Gap;
use super::module::Site;
use super::{Address, Declaration, DeclarationId, Module, Part, Reference};
use crate::File;

impl Module {
    pub(crate) fn get(&self, id: DeclarationId) -> Declaration<'_> {
        Declaration { module: self, id }
    }

    pub fn declaration(&self, address: &Address) -> Option<Declaration<'_>> {
        self.by_address.get(address).map(|&id| self.get(id))
    }

    /// All of them in loading order, those without a name and duplicates included.
    pub fn declarations(&self) -> impl Iterator<Item = Declaration<'_>> {
        (0..self.declarations.len()).map(|index| self.get(DeclarationId(index)))
    }

    /// The declarations that a reference can reach, with their addresses.
    pub fn named(&self) -> impl Iterator<Item = (&Address, Declaration<'_>)> {
        let originals = self.declarations().filter(|it| it.duplicate_of().is_none());
        originals.filter_map(|declaration| Some((declaration.address()?, declaration)))
    }

    pub fn variable(&self, name: &str) -> Option<Declaration<'_>> {
        self.declaration(&Address::Variable(name.into()))
    }

    /// Whether a `.tfvars` file is meant for this module, which is the nearest one above it or one
    /// that the user has named it for.
    pub fn takes_values_from(&self, file: &File) -> bool {
        let values = &file.parse.body.attributes;
        let known = values.iter().filter(|value| self.variable(&value.name.text).is_some()).count();
        !self.files.is_empty()
            && (file.path.parent() == Some(&self.folder)
                || self.named_var_files.iter().any(|named| *named == *file.path)
                || known * 2 >= values.len())
    }

    pub fn variables(&self) -> impl Iterator<Item = Declaration<'_>> {
        self.named()
            .filter(|(address, _)| matches!(address, Address::Variable(_)))
            .map(|(_, it)| it)
    }

    pub fn outputs(&self) -> impl Iterator<Item = Declaration<'_>> {
        self.named().filter(|(address, _)| matches!(address, Address::Output(_))).map(|(_, it)| it)
    }

    /// What a file of this module declares or overrides, in source order.
    pub fn parts_in(&self, file: &File) -> impl DoubleEndedIterator<Item = Part<'_>> {
        self.sites_in(file).iter().map(|&(id, site)| Part::new(self.get(id), site))
    }

    /// Those that start at or before an offset, the last first.
    pub(crate) fn parts_back_from(
        &self,
        file: &File,
        offset: TextSize,
    ) -> impl Iterator<Item = Part<'_>> {
        let part = |&(id, site): &(DeclarationId, Site)| Part::new(self.get(id), site);
        let sites = self.sites_in(file);
        sites[..sites.partition_point(|it| part(it).range().start() <= offset)]
            .iter()
            .rev()
            .map(part)
    }

    /// The innermost part around an offset.
    pub fn part_at(&self, file: &File, offset: TextSize) -> Option<Part<'_>> {
        self.parts_back_from(file, offset).find(|part| part.range().contains_inclusive(offset))
    }

    fn sites_in(&self, file: &File) -> &[(DeclarationId, Site)] {
        self.index_of(file).map_or(&[], |index| &self.sites[index])
    }

    /// Whether a declaration of that name could be hidden in text that was not understood, or is
    /// not here.
    pub(crate) fn may_hide(&self, name: &str) -> bool {
        self.may_hide_in_files(name) || self.additions().is_open || self.additions().has_name(name)
    }

    /// The same, apart from what Terragrunt adds.
    pub(crate) fn may_hide_in_files(&self, name: &str) -> bool {
        let words = self.words_not_understood.get_or_init(|| {
            let broken = self.files.iter().filter(|file| !file.parse.errors.is_empty());
            let broken = broken.map(|file| file.text.as_str());
            let unknown = self.declarations().map(Declaration::base);
            let unknown = unknown.filter(|it| it.file.top_level_field(it.keyword()).is_none());
            let texts = broken.chain(unknown.map(|it| it.file.slice(it.range())));
            let in_path = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '.');
            // What follows a dot is a reference to the name, and not its declaration.
            let paths = texts.flat_map(|text| text.split(move |c| !in_path(c)));
            paths.filter_map(|path| path.split('.').next()).map(SmolStr::from).collect()
        });
        !self.complete
            || words.contains(name)
            || self.gap().is_some_and(|it| *it != Gap::Terragrunt)
    }

    /// The first `import` block whose `to` reads like this, and the range of that address.
    pub(crate) fn first_import_to(&self, target: &str) -> Option<(Part<'_>, TextRange)> {
        self.imports().get(target).map(|&(id, range)| (self.get(id).base(), range))
    }

    /// Whether an `import` block names a resource like this one, here or in a called module.
    pub(super) fn may_import(&self, resource: Declaration) -> bool {
        let address = || resource.address().map(Address::to_string).unwrap_or_default();
        !self.imports().is_empty() && self.imports().keys().any(|to| to.contains(&address()))
    }

    fn imports(&self) -> &FxHashMap<String, (DeclarationId, TextRange)> {
        self.imports.get_or_init(|| {
            let mut imports = FxHashMap::default();
            for import in self.declarations().filter(|it| it.kind() == BlockKind::Import) {
                if let Some((part, to)) = import.attribute("to") {
                    let written = part.file.slice(to.value.range).to_owned();
                    imports.entry(written).or_insert((import.id, to.value.range));
                }
            }
            imports
        })
    }
}

impl<'m> Declaration<'m> {
    /// What a reference in its text names.
    pub(crate) fn resolve(self, address: &Address) -> Option<Self> {
        match address {
            _ if self.module.language.is_test() => self.resolve_in_test(address),
            Address::Labelled(kind @ (BlockKind::Dependency | BlockKind::Feature), name) => {
                self.module.merged_blocks(*kind).into_iter().find(|it| it.name() == name)
            }
            _ => self.module.declaration(address),
        }
    }

    /// What each part of an address in its text names, with the reference that names it, as far as
    /// that is declared. `module.a["x"].google_compute_disk.b` has two parts.
    pub(crate) fn address_segments(self, address: &'m Expr) -> Vec<(Reference<'m>, Self)> {
        let first = Reference::of(address).map(|it| it.in_language(self.module.language));
        let first = first.and_then(|it| Some((self.resolve(it.address()?)?, it)));
        let segments = std::iter::successors(first, |(call, reference)| {
            let [Step { kind: StepKind::Attribute(root), .. }, steps @ ..] = reference.after_key()
            else {
                return None;
            };
            let inner = Reference::rooted(&root.text, root.range, steps);
            Some((call.child()?.declaration(inner.address()?)?, inner))
        });
        segments.map(|(declaration, reference)| (reference, declaration)).collect()
    }

    /// Whether the two are the same, though their modules may have been loaded at different times.
    pub(crate) fn is(self, other: Declaration) -> bool {
        self.address() == other.address() && self.base().file.path == other.base().file.path
    }
}
