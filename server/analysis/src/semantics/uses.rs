//! Finds every use of a name, without evaluating anything.

use smol_str::SmolStr;
use tfsense_schema::{Block as BlockSchema, BlockKind, Field, Role};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{
    Attribute, Block, Body, Call, Expr, ExprKind, LoopHead, StepKind, TemplatePart,
};

use super::body_schema::language_block;
use super::{BlockExt, Module, Part, ProviderName, Reference, dynamic_iterator, takes_type};
use crate::File;

pub struct Use<'m> {
    /// The whole traversal or call.
    pub expr: &'m Expr,
    pub kind: UseKind<'m>,
    pub place: Place<'m>,
}

pub enum UseKind<'m> {
    Reference(Reference<'m>),
    /// A loop variable or iterator: where it is named here, and where it is bound.
    Bound {
        name: TextRange,
        binder: TextRange,
    },
    Call(&'m Call),
    Provider(ProviderName),
}

/// Where a use stands.
#[derive(Clone, Copy)]
pub struct Place<'m> {
    pub part: Part<'m>,
    pub attribute: &'m Attribute,
    pub role: &'m Role,
    /// The block directly in the part that holds the attribute, at any depth.
    pub outer: Option<&'m Block>,
    /// The block that directly holds the attribute, unless that is the part itself.
    pub inner: Option<&'m Block>,
}

impl Place<'_> {
    /// Whether `count.index` or `each` can have a value here, if the block repeats.
    pub fn sees_instance(&self) -> bool {
        self.outer.is_some() || !matches!(self.attribute.name.text.as_str(), "count" | "for_each")
    }

    /// Whether a reference here is an address, which may reach into called modules.
    pub fn is_address(&self) -> bool {
        matches!(self.role, Role::Address | Role::Addresses)
    }

    pub fn sees_self(&self) -> bool {
        self.is_in_provisioner()
            || self.inner.is_some_and(|block| block.kind() == BlockKind::Postcondition)
    }

    pub fn is_in_provisioner(&self) -> bool {
        self.outer.is_some_and(|block| {
            matches!(block.kind(), BlockKind::Provisioner | BlockKind::Connection)
        })
    }
}

/// Visits the uses in one file of a module.
pub fn for_each_use<'m>(module: &'m Module, file: &File, visit: &mut impl FnMut(Use<'m>)) {
    module.parts_in(file).for_each(|part| for_each_use_in(part, visit));
}

pub fn for_each_use_in<'m>(part: Part<'m>, visit: &mut impl FnMut(Use<'m>)) {
    let mut finder = UseFinder { part, binders: Vec::new(), visit };
    if let Some(attribute) = part.local() {
        let place = Place { part, attribute, role: &Role::Value, outer: None, inner: None };
        finder.expression(&attribute.value, place);
    } else if let Some(block) = part.block().filter(|_| part.kind() != BlockKind::Locals) {
        finder.body(&block.body, language_block(part), None, None);
    }
}

struct UseFinder<'m, 'v, V> {
    part: Part<'m>,
    binders: Vec<(SmolStr, TextRange)>,
    visit: &'v mut V,
}

impl<'m, V: FnMut(Use<'m>)> UseFinder<'m, '_, V> {
    fn body(
        &mut self,
        body: &'m Body,
        language: Option<&'m BlockSchema>,
        outer: Option<&'m Block>,
        inner: Option<&'m Block>,
    ) {
        let field = |name: &str| language.and_then(|block| block.field(name));
        // What is unlisted belongs to a provider, unless this block never holds such fields.
        let is_opaque = self.part.kind() == BlockKind::Terraform
            || language.map_or_else(|| language_block(self.part).is_none(), |block| !block.open);
        for attribute in &body.attributes {
            let unlisted = if is_opaque { &Role::Opaque } else { &Role::Value };
            let listed = field(&attribute.name.text).and_then(Field::attribute);
            let role = listed.map_or(unlisted, |attribute| &attribute.role);
            self.attribute(Place { part: self.part, attribute, role, outer, inner });
        }
        for block in &body.blocks {
            let outer = outer.or(Some(block));
            match block.kind() {
                BlockKind::Dynamic => self.dynamic(block, outer),
                // It is a part of its own.
                BlockKind::Data if inner.is_none() && self.part.kind() == BlockKind::Check => {}
                _ => self.body(
                    &block.body,
                    field(&block.name.text).and_then(Field::body),
                    outer,
                    Some(block),
                ),
            }
        }
    }

    fn dynamic(&mut self, block: &'m Block, outer: Option<&'m Block>) {
        let part = self.part;
        let place =
            |attribute| Place { part, attribute, role: &Role::Value, outer, inner: Some(block) };
        if let Some(for_each) = block.body.attribute("for_each") {
            self.attribute(place(for_each));
        }
        let depth = self.binders.len();
        self.binders.extend(dynamic_iterator(block));
        if let Some(labels) = block.body.attribute("labels") {
            self.attribute(place(labels));
        }
        for content in &block.body.blocks {
            self.body(&content.body, None, outer, Some(content));
        }
        self.binders.truncate(depth);
    }

    fn attribute(&mut self, place: Place<'m>) {
        let value = &place.attribute.value;
        match (place.role, &value.kind) {
            (Role::TypeConstraint | Role::Keyword(_) | Role::FieldPaths, _) => {}
            (Role::Provider, _) => self.provider(value, place),
            (Role::ProviderMap, ExprKind::Object(items)) => {
                items.iter().for_each(|item| self.provider(&item.value, place));
            }
            (Role::ProviderMap, _) => {}
            _ => self.expression(value, place),
        }
    }

    fn provider(&mut self, expr: &'m Expr, place: Place<'m>) {
        if let Some(name) = ProviderName::of(expr) {
            (self.visit)(Use { expr, kind: UseKind::Provider(name), place });
            self.index_keys(expr, place);
        }
    }

    fn expression(&mut self, expr: &'m Expr, place: Place<'m>) {
        match &expr.kind {
            ExprKind::Variable(root) => self.rooted(expr, root, expr.range, place),
            ExprKind::Traversal(base, _) => {
                match &base.kind {
                    ExprKind::Variable(root) => self.rooted(expr, root, base.range, place),
                    _ => self.expression(base, place),
                }
                self.index_keys(expr, place);
            }
            ExprKind::Call(call) => {
                (self.visit)(Use { expr, kind: UseKind::Call(call), place });
                let values = if takes_type(call) { 1 } else { usize::MAX };
                call.arguments.iter().take(values).for_each(|it| self.expression(it, place));
            }
            ExprKind::For(each) => self.in_loop(&each.head, place, |finder| {
                let parts = each.key.iter().chain([&each.value]).chain(&each.condition);
                parts.for_each(|part| finder.expression(part, place));
            }),
            ExprKind::Template(parts) => self.template(parts, place),
            _ => expr.for_each_child(|child| self.expression(child, place)),
        }
    }

    fn rooted(&mut self, expr: &'m Expr, root: &str, name: TextRange, place: Place<'m>) {
        let kind = match self.binders.iter().rfind(|(bound, _)| bound == root) {
            Some(&(_, binder)) => Some(UseKind::Bound { name, binder }),
            None => Reference::of(expr)
                .map(|it| UseKind::Reference(it.in_language(self.part.file.language))),
        };
        if let Some(kind) = kind {
            (self.visit)(Use { expr, kind, place });
        }
    }

    fn index_keys(&mut self, expr: &'m Expr, place: Place<'m>) {
        let ExprKind::Traversal(_, steps) = &expr.kind else { return };
        // The key in an address is an ordinary expression.
        let is_address =
            place.is_address() || matches!(place.role, Role::Provider | Role::ProviderMap);
        let place = if is_address { Place { role: &Role::Value, ..place } } else { place };
        for step in steps {
            if let StepKind::Index(key) = &step.kind {
                self.expression(key, place);
            }
        }
    }

    fn template(&mut self, parts: &'m [TemplatePart], place: Place<'m>) {
        for part in parts {
            match part {
                TemplatePart::Text(_) => {}
                TemplatePart::Interpolation(expr) => self.expression(expr, place),
                TemplatePart::If(directive) => {
                    self.expression(&directive.condition, place);
                    self.template(&directive.then, place);
                    self.template(&directive.otherwise, place);
                }
                TemplatePart::For(directive) => {
                    self.in_loop(&directive.head, place, |finder| {
                        finder.template(&directive.body, place)
                    });
                }
            }
        }
    }

    fn in_loop(&mut self, head: &'m LoopHead, place: Place<'m>, body: impl FnOnce(&mut Self)) {
        self.expression(&head.collection, place);
        let depth = self.binders.len();
        let names = head.key.iter().chain([&head.value]);
        self.binders.extend(names.map(|name| (name.text.clone(), name.range)));
        body(self);
        self.binders.truncate(depth);
    }
}
