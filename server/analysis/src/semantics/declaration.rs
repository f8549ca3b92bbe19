//! A top-level block or local value, with the override blocks that are merged into it.

use std::sync::{Arc, LazyLock};

use tfsense_schema::{BlockKind, did_you_mean};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Attribute, Block, Body, ExprKind, Name};
use tfsense_values::Flags;

use super::module::{DeclarationData, Position, Site};
use super::{
    Address, BlockExt, Callee, Constraint, DeclarationId, Module, field_name, is_local_source,
};
use crate::{File, Language};

#[derive(Clone, Copy)]
pub struct Declaration<'m> {
    pub module: &'m Module,
    pub id: DeclarationId,
}

impl<'m> Declaration<'m> {
    /// None for blocks such as `terraform` and `import`, and for one that lacks its labels.
    pub fn address(self) -> Option<&'m Address> {
        self.data().address.as_ref()
    }

    /// The last part of its address, or else the block's keyword.
    pub fn name(self) -> &'m str {
        self.address().map_or_else(|| self.base().keyword(), |address| address.name())
    }

    /// The part that is not an override.
    pub fn base(self) -> Part<'m> {
        Part::new(self, self.data().site)
    }

    /// The base, then its overrides in the order they apply.
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Part<'m>> {
        let overrides = self.data().overrides.iter().map(move |&site| Part::new(self, site));
        std::iter::once(self.base()).chain(overrides)
    }

    /// The part whose value counts, for a local value.
    pub fn last_part(self) -> Part<'m> {
        self.parts().next_back().unwrap_or(self.base())
    }

    pub fn duplicate_of(self) -> Option<Self> {
        self.data().duplicate_of.map(|id| self.module.get(id))
    }

    /// The attribute that counts after overrides, and the part that holds it.
    pub fn attribute(self, name: &str) -> Option<(Part<'m>, &'m Attribute)> {
        self.parts().rev().find_map(|part| Some((part, part.block()?.body.attribute(name)?)))
    }

    pub fn has(self, attribute: &str) -> bool {
        self.attribute(attribute).is_some()
    }

    /// The value of an attribute that is a plain string.
    pub fn text(self, attribute: &str) -> Option<&'m str> {
        let (_, attribute) =
            self.attribute(attribute).filter(|(_, attribute)| !attribute.broken)?;
        attribute.value.as_string().map(|text| text.as_str())
    }

    /// The value of an attribute that is a plain bool, quoted or not.
    pub fn flag(self, attribute: &str) -> Option<bool> {
        match &self.attribute(attribute)?.1.value.kind {
            ExprKind::Bool(value) => Some(*value),
            ExprKind::String(text) => text.parse().ok(),
            _ => None,
        }
    }

    /// Whether it has `count` or `for_each`.
    pub fn is_repeated(self) -> bool {
        self.has("count") || self.has("for_each")
    }

    /// Whether a syntax error may have cost it an attribute.
    pub fn is_incomplete(self) -> bool {
        self.parts().filter_map(Part::block).any(|block| block.body.incomplete)
    }

    /// Whether it was perhaps meant to repeat: a syntax error or a slip hides its `count` or `for_each`.
    pub(crate) fn may_hide_repetition(self) -> bool {
        let mut attributes =
            self.parts().filter_map(Part::block).flat_map(|it| &it.body.attributes);
        self.is_incomplete()
            || attributes.any(|it| {
                did_you_mean(&it.name.text, ["count", "for_each"]).is_some()
                    && self.is_unknown_name(&it.name.text)
            })
    }

    fn is_unknown_name(self, name: &str) -> bool {
        self.schema().is_some_and(|schema| schema.resource.block.field(name).is_none())
            || self.interface().is_some_and(|child| child.variable(name).is_none())
    }

    pub fn callee(self) -> Option<&'m Callee> {
        self.module.callees.get(&self.id)
    }

    /// The module that this module call leads to, or that this block of a test is for.
    pub fn child(self) -> Option<&'m Arc<Module>> {
        match self.callee()? {
            Callee::Found(child) => Some(child),
            Callee::Bundled(_) | Callee::Missing | Callee::Unknown => None,
        }
    }

    /// A module with the variables and outputs of the one that is called: the child, or else its
    /// bundled stand-in.
    pub fn interface(self) -> Option<&'m Arc<Module>> {
        match self.callee()? {
            Callee::Found(module) | Callee::Bundled(module) => Some(module),
            Callee::Missing | Callee::Unknown => None,
        }
    }

    /// The same, if the call names it by a local path.
    pub(crate) fn local_child(self) -> Option<&'m Arc<Module>> {
        let is_local = self.module.language != Language::Module;
        self.child().filter(|_| is_local || self.text("source").is_some_and(is_local_source))
    }

    /// The type constraint of a variable or output.
    pub fn constraint(self) -> &'m Constraint {
        self.data().constraint.get_or_init(|| Box::new(Constraint::of(self)))
    }

    /// Whether a variable or output is declared as sensitive, or may be.
    pub fn is_sensitive(self) -> bool {
        self.has("sensitive") && self.flag("sensitive") != Some(false)
    }

    /// The flags that it puts on its value.
    pub(crate) fn declared_flags(self) -> Flags {
        let mut flags = Flags::empty();
        match self.kind() {
            BlockKind::Ephemeral => flags = Flags::EPHEMERAL,
            BlockKind::Variable | BlockKind::Output => {
                flags.set(Flags::SENSITIVE, self.is_sensitive());
                flags.set(Flags::EPHEMERAL, self.flag("ephemeral") == Some(true));
                flags.set(Flags::HIDDEN, self.is_secret());
            }
            _ => {}
        }
        flags
    }

    pub fn kind(self) -> BlockKind {
        self.base().kind()
    }

    pub(super) fn data(self) -> &'m DeclarationData {
        &self.module.declarations[self.id.0]
    }
}

/// A declaration's text in one file.
#[derive(Clone, Copy)]
pub struct Part<'m> {
    pub declaration: Declaration<'m>,
    pub file: &'m File,
    site: Site,
}

impl<'m> Part<'m> {
    pub(super) fn new(declaration: Declaration<'m>, site: Site) -> Self {
        Self { declaration, file: &declaration.module.files()[site.file], site }
    }

    pub(crate) fn shared_file(self) -> &'m Arc<File> {
        &self.declaration.module.files()[self.site.file]
    }

    /// The position of its file among the module's.
    pub(super) fn file_index(self) -> usize {
        self.site.file
    }

    /// None for a local value.
    pub fn block(self) -> Option<&'m Block> {
        match self.site.position {
            Position::Top => Some(self.top_block()),
            Position::InCheck(index) => self.top_block().body.blocks.get(index),
            Position::Local(_) | Position::Attribute(_) => None,
        }
    }

    /// The `name = value` of a local value, of an entry in a test file's own `variables`, or of an
    /// attribute at the top level.
    pub fn local(self) -> Option<&'m Attribute> {
        match self.site.position {
            Position::Local(index) => self.top_block().body.attributes.get(index),
            _ => self.top_attribute(),
        }
    }

    pub(crate) fn top_attribute(self) -> Option<&'m Attribute> {
        let Position::Attribute(index) = self.site.position else { return None };
        self.file.parse.body.attributes.get(index)
    }

    /// Terragrunt lets an `include` go without a label.
    pub(crate) fn is_bare_include(self) -> bool {
        self.kind() == BlockKind::Include
            && self.file.language == Language::Terragrunt
            && self.top_block().labels.is_empty()
    }

    /// The block at the top level of the file that it is, or is in. For an attribute there, it is
    /// one with no name and nothing in it.
    pub fn top_block(self) -> &'m Block {
        static NONE: LazyLock<Block> = LazyLock::new(|| Block {
            range: TextRange::default(),
            name: Name { text: "".into(), range: TextRange::default() },
            labels: Vec::new(),
            body: Body::default(),
            has_open_brace: false,
            has_close_brace: false,
        });
        match self.site.position {
            Position::Attribute(_) => &NONE,
            _ => &self.file.parse.body.blocks[self.site.block],
        }
    }

    /// `resource`, `variable` and so on; `locals` for a local value.
    pub fn keyword(self) -> &'m str {
        let attribute = self.top_attribute().map(|it| &it.name);
        &attribute.unwrap_or(&self.block().unwrap_or(self.top_block()).name).text
    }

    /// `Locals` for a local value.
    pub fn kind(self) -> BlockKind {
        BlockKind::of(&self.block().unwrap_or(self.top_block()).name.text)
    }

    pub fn is_base(self) -> bool {
        self.site == self.declaration.data().site
    }

    /// Whether it is a data source that only its `check` block can see.
    pub fn is_in_check(self) -> bool {
        matches!(self.site.position, Position::InCheck(_))
    }

    pub fn range(self) -> TextRange {
        self.local().map_or_else(|| self.block().unwrap_or(self.top_block()).range, |it| it.range)
    }

    /// The name that references use, without quotes; the keyword where there is none.
    pub fn name_range(self) -> TextRange {
        if let Some(local) = self.local() {
            return local.name.range;
        }
        let block = self.block().unwrap_or(self.top_block());
        let label = match self.declaration.address() {
            Some(Address::Resource { .. } | Address::Action { .. }) => block.labels.get(1),
            _ => block.labels.first(),
        };
        label.map_or(block.name.range, |label| label.text_range)
    }

    /// The `alias` of a `provider` block, without quotes.
    pub(crate) fn alias_range(self) -> Option<TextRange> {
        let block = self.block().filter(|block| block.kind() == BlockKind::Provider)?;
        Some(self.file.inside_quotes(block.body.attribute("alias")?.value.range))
    }

    /// The attribute that counts after overrides, if it is written in this part's file.
    pub(crate) fn attribute_here(self, name: &str) -> Option<&'m Attribute> {
        let (holder, attribute) = self.declaration.attribute(name)?;
        std::ptr::eq(holder.file, self.file).then_some(attribute)
    }

    /// Whether a later override replaces this part's attribute or nested blocks of that name.
    pub(crate) fn is_overridden(self, name: &str) -> bool {
        if self.declaration.data().overrides.is_empty() {
            return false;
        }
        let later = self.declaration.parts().skip_while(|part| part.site != self.site).skip(1);
        // `lifecycle` blocks are merged argument by argument.
        BlockKind::of(name) != BlockKind::Lifecycle && later.into_iter().any(|part| part.sets(name))
    }

    pub(crate) fn sets(self, name: &str) -> bool {
        self.block().is_none_or(|block| {
            block.body.attribute(name).is_some()
                || block.body.blocks.iter().any(|nested| field_name(nested) == name)
        })
    }
}
