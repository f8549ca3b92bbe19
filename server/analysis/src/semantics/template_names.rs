//! The names in a template, and what gives each its value.

use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Expr, ExprKind, LoopHead, Name, TemplatePart};

use super::takes_type;
use crate::File;

#[derive(Clone, Copy)]
pub(crate) struct TemplateName<'f> {
    pub(crate) text: &'f str,
    pub(crate) range: TextRange,
    /// Where a loop declares it, which may be right here. None for one that the callers give.
    pub(crate) binder: Option<TextRange>,
}

/// In source order. Terraform wants every variable, even one in a branch that is not taken.
pub(crate) fn template_names(file: &File) -> Vec<TemplateName<'_>> {
    let mut walk = Walk::default();
    file.parse.template.iter().for_each(|template| walk.expression(&template.content));
    walk.names.sort_by_key(|name| name.range.start());
    walk.names
}

#[derive(Default)]
struct Walk<'f> {
    bound: Vec<&'f Name>,
    names: Vec<TemplateName<'f>>,
}

impl<'f> Walk<'f> {
    fn expression(&mut self, expr: &'f Expr) {
        match &expr.kind {
            ExprKind::Variable(text) => {
                let binder = self.bound.iter().rfind(|it| it.text == *text).map(|it| it.range);
                self.names.push(TemplateName { text, range: expr.range, binder });
            }
            ExprKind::Template(parts) => self.template(parts),
            ExprKind::Call(call) if takes_type(call) => {
                call.arguments.iter().take(1).for_each(|value| self.expression(value));
            }
            ExprKind::For(each) => self.in_loop(&each.head, |walk| {
                let parts = each.key.iter().chain([&each.value]).chain(&each.condition);
                parts.for_each(|part| walk.expression(part));
            }),
            _ => expr.for_each_child(|child| self.expression(child)),
        }
    }

    fn template(&mut self, parts: &'f [TemplatePart]) {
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

    fn in_loop(&mut self, head: &'f LoopHead, body: impl FnOnce(&mut Self)) {
        self.expression(&head.collection);
        let depth = self.bound.len();
        for name in head.key.iter().chain([&head.value]).filter(|it| !it.text.is_empty()) {
            let (text, range) = (name.text.as_str(), name.range);
            self.names.push(TemplateName { text, range, binder: Some(range) });
            self.bound.push(name);
        }
        body(self);
        self.bound.truncate(depth);
    }
}
