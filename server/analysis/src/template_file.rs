//! The variables that a file for `templatefile` needs.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use tfsense_syntax::ast::{Expr, ExprKind, LoopHead, TemplatePart};

/// A template reads like the inside of a heredoc.
const MARKER: &str = "TFSENSE_END_OF_TEMPLATE";

#[derive(Debug, PartialEq, Eq)]
pub struct TemplateFile {
    /// Each once, in order of use. Terraform wants them all, even those in a branch not taken.
    pub(crate) variables: Vec<SmolStr>,
}

impl TemplateFile {
    /// None if the text is not a valid template.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let heredoc = format!("<<{MARKER}\n{text}\n{MARKER}\n");
        let mut walk = Walk::default();
        walk.expression(&tfsense_syntax::parse_expression(&heredoc)?);
        let mut seen = FxHashSet::default();
        walk.free.retain(|name| seen.insert(name.clone()));
        Some(Self { variables: walk.free })
    }
}

#[derive(Default)]
struct Walk {
    bound: Vec<SmolStr>,
    free: Vec<SmolStr>,
}

impl Walk {
    fn expression(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Variable(name) if !self.bound.contains(name) => self.free.push(name.clone()),
            ExprKind::Template(parts) => self.template(parts),
            ExprKind::For(each) => self.in_loop(&each.head, |walk| {
                let parts = each.key.iter().chain([&each.value]).chain(&each.condition);
                parts.for_each(|part| walk.expression(part));
            }),
            _ => expr.for_each_child(|child| self.expression(child)),
        }
    }

    fn template(&mut self, parts: &[TemplatePart]) {
        for part in parts {
            match part {
                TemplatePart::Text(_) => {}
                TemplatePart::Interpolation(expr) => self.expression(expr),
                TemplatePart::If(directive) => {
                    self.expression(&directive.condition);
                    self.template(&directive.then);
                    self.template(&directive.otherwise);
                }
                TemplatePart::For(directive) => {
                    self.in_loop(&directive.head, |walk| walk.template(&directive.body));
                }
            }
        }
    }

    fn in_loop(&mut self, head: &LoopHead, body: impl FnOnce(&mut Self)) {
        self.expression(&head.collection);
        let depth = self.bound.len();
        self.bound.extend(head.key.iter().chain([&head.value]).map(|name| name.text.clone()));
        body(self);
        self.bound.truncate(depth);
    }
}
