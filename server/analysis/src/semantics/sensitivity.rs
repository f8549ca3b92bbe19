//! Finds expressions that are certainly sensitive.
//!
//! Terraform marks values as it evaluates them. We only follow the forms that keep the mark
//! whatever the values are, and so miss some cases and invent none.

use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Expr, ExprKind, TemplatePart};

use super::{Address, Declaration, Module, Reference};

/// Enough for real chains of locals, and it ends cycles.
const MAX_VISITS: u32 = 64;

/// Every other built-in function passes on the mark of any argument.
const MARK_DROPPING_FUNCTIONS: [&str; 8] = [
    "can",
    "ephemeralasnull",
    "issensitive",
    "lookup",
    "nonsensitive",
    "templatefile",
    "templatestring",
    "try",
];

impl Declaration<'_> {
    /// Whether a variable or output is declared as sensitive, or may be.
    pub(crate) fn is_sensitive(self) -> bool {
        self.has("sensitive") && self.flag("sensitive") != Some(false)
    }

    /// The sensitive part of an output that is not declared as sensitive.
    pub(crate) fn exposed_secret(self) -> Option<TextRange> {
        if self.is_sensitive() || self.is_incomplete() {
            return None;
        }
        let (_, value) = self.attribute("value")?;
        Search { module: self.module, deep: true, visits: 0 }.find(&value.value)
    }
}

impl Module {
    /// The part of an expression that makes its value as a whole sensitive.
    pub(crate) fn sensitive_source(&self, expr: &Expr) -> Option<TextRange> {
        Search { module: self, deep: false, visits: 0 }.find(expr)
    }
}

struct Search<'m> {
    module: &'m Module,
    /// A sensitive element counts too.
    deep: bool,
    visits: u32,
}

impl Search<'_> {
    fn find(&mut self, expr: &Expr) -> Option<TextRange> {
        match &expr.without_parentheses().kind {
            ExprKind::Traversal(..) => self.in_reference(&Reference::of(expr)?),
            ExprKind::Template(parts) => parts.iter().find_map(|part| match part {
                TemplatePart::Interpolation(inner) => self.find(inner),
                _ => None,
            }),
            ExprKind::Call(call) if call.name.text == "sensitive" => Some(expr.range),
            ExprKind::Call(call) => {
                let name = call.name.text.as_str();
                let keeps = !name.contains("::") && !MARK_DROPPING_FUNCTIONS.contains(&name);
                call.arguments.iter().filter(|_| keeps).find_map(|it| self.find_whole(it))
            }
            ExprKind::For(each) => self.find_whole(&each.head.collection),
            ExprKind::Unary(_, operand) => self.find_whole(operand),
            ExprKind::Binary(binary) => {
                self.find_whole(&binary.left).or_else(|| self.find_whole(&binary.right))
            }
            ExprKind::Conditional(conditional) => self.find_whole(&conditional.condition),
            ExprKind::Tuple(elements) if self.deep => elements.iter().find_map(|it| self.find(it)),
            ExprKind::Object(items) if self.deep => {
                items.iter().find_map(|it| self.find(&it.value))
            }
            _ => None,
        }
    }

    /// An operation may read a collection and none of its sensitive elements.
    fn find_whole(&mut self, expr: &Expr) -> Option<TextRange> {
        let deep = std::mem::replace(&mut self.deep, false);
        let found = self.find(expr);
        self.deep = deep;
        found
    }

    fn in_reference(&mut self, reference: &Reference) -> Option<TextRange> {
        let declaration = self.module.declaration(reference.address()?)?;
        let is_sensitive = match declaration.address()? {
            Address::Variable(_) => declaration.flag("sensitive") == Some(true),
            Address::Local(_) if reference.rest.is_empty() && self.visits < MAX_VISITS => {
                self.visits += 1;
                self.find(&declaration.last_part().local()?.value).is_some()
            }
            _ => false,
        };
        is_sensitive.then_some(reference.range)
    }
}
