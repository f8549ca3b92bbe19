//! What the names in an expression stand for.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use tfsense_syntax::TextRange;

use super::shape::{Attribute, Shape};
use super::sites::{At, Lead};
use crate::semantics::Part;
use crate::{File, Module};

pub(super) struct Scope<'m> {
    pub(super) file: &'m Arc<File>,
    /// The module that the file belongs to, gives values to, or tests.
    pub(super) module: &'m Module,
    /// Whether references lead to that module's declarations.
    pub(super) sees_module: bool,
    /// None in a var file or test file.
    pub(super) part: Option<Part<'m>>,
    /// Loop variables and iterators, innermost last.
    pub(super) bindings: Vec<(SmolStr, Shape)>,
    /// The lists whose order has no effect, as in `alltrue([...])`.
    pub(super) unordered: FxHashSet<TextRange>,
}

impl<'m> Scope<'m> {
    pub(super) fn of(part: Part<'m>) -> Self {
        let outside = Self::outside(part.declaration.module, part.shared_file());
        Self { sees_module: true, part: Some(part), ..outside }
    }

    pub(super) fn outside(module: &'m Module, file: &'m Arc<File>) -> Self {
        let (bindings, unordered) = Default::default();
        Self { file, module, sees_module: false, part: None, bindings, unordered }
    }

    pub(super) fn at(&self, range: TextRange) -> At<'m> {
        (self.file, range)
    }

    /// Where else an object that is written here can be seen.
    pub(super) fn lead(&self) -> Lead {
        match self.file.language.is_terragrunt() {
            true => Lead::Units(Arc::clone(&self.file.path)),
            false => Lead::Module(self.module.folder().into()),
        }
    }

    pub(super) fn binding(&self, name: &str) -> Option<Shape> {
        self.bindings.iter().rfind(|(bound, _)| bound == name).map(|(_, shape)| shape.clone())
    }
}

/// What `each` or the iterator of a `dynamic` block gives for a collection.
pub(super) fn iterator(collection: &Shape) -> Shape {
    let parts = [("key", collection.key()), ("value", collection.value())];
    Shape::object(parts.map(|(name, shape)| (name.into(), Attribute::foreign(shape))))
}
