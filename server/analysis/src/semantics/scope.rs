//! What is in scope at a place in a file.

use smol_str::SmolStr;
use tfsense_syntax::TextSize;
use tfsense_syntax::ast::{Body, Expr, ExprKind, LoopHead, TemplatePart};
use tfsense_values::Value;

use super::{Evaluator, Instance, Module, Part, Repetition, dynamic_iterator};
use crate::File;

impl<'m> Evaluator<'m> {
    /// One for the expressions at an offset: `each`, the iterators and the loop variables around
    /// it stand for any of their elements.
    pub fn at(part: Part<'m>, offset: TextSize) -> Self {
        let instance = part.declaration.module.standalone();
        Self::at_in(instance, instance.typical_repetition(part.declaration), part, offset)
    }

    /// The same, in any instance of the part's module and any repetition of its block.
    pub fn at_in(
        instance: Instance<'m>,
        repetition: Repetition,
        part: Part<'m>,
        offset: TextSize,
    ) -> Self {
        let mut evaluator = Self::new(instance, part).repeated(repetition);
        if let Some(local) = part.local() {
            evaluator.enter_expression(&local.value, offset);
        } else if let Some(block) = part.block() {
            evaluator.enter_body(&block.body, offset);
        }
        evaluator
    }

    /// The same in a template that is given these variables. None if the file is no template.
    pub(crate) fn at_in_template(
        module: &'m Module,
        file: &'m File,
        given: &[(SmolStr, Value)],
        offset: TextSize,
    ) -> Option<Self> {
        let content = &file.parse.template.as_ref()?.content;
        let mut evaluator = Self::in_template(module, file, given);
        evaluator.enter_expression(content, offset);
        Some(evaluator)
    }

    fn enter_body(&mut self, body: &Body, offset: TextSize) {
        if let Some(attribute) =
            body.attributes.iter().find(|it| it.range.contains_inclusive(offset))
        {
            return self.enter_expression(&attribute.value, offset);
        }
        let Some(block) = body.blocks.iter().find(|it| it.body.range.contains_inclusive(offset))
        else {
            return;
        };
        let for_each = block.body.attribute("for_each");
        if let Some((name, _)) = dynamic_iterator(block)
            && for_each.is_none_or(|for_each| !for_each.range.contains_inclusive(offset))
        {
            let collection = for_each.map_or(Value::ANY, |it| self.evaluate(&it.value));
            self.bind(name, Repetition::typical(&collection).into_iterator());
        }
        self.enter_body(&block.body, offset);
    }

    fn enter_expression(&mut self, expr: &Expr, offset: TextSize) {
        match &expr.kind {
            _ if offset < expr.range.start() => return,
            ExprKind::For(each) => self.enter_loop(&each.head, offset),
            ExprKind::Template(parts) => self.enter_template(parts, offset),
            _ => {}
        }
        let mut around = None;
        expr.for_each_child(|child| {
            around = around.or(child.range.contains_inclusive(offset).then_some(child));
        });
        if let Some(child) = around {
            self.enter_expression(child, offset);
        }
    }

    fn enter_template(&mut self, parts: &[TemplatePart], offset: TextSize) {
        for part in parts {
            match part {
                TemplatePart::For(directive) if directive.range.contains_inclusive(offset) => {
                    self.enter_loop(&directive.head, offset);
                    self.enter_template(&directive.body, offset);
                }
                TemplatePart::If(directive) => {
                    self.enter_template(&directive.then, offset);
                    self.enter_template(&directive.otherwise, offset);
                }
                _ => {}
            }
        }
    }

    /// The variables are bound everywhere in the loop but in its collection.
    fn enter_loop(&mut self, head: &LoopHead, offset: TextSize) {
        if !head.collection.range.contains_inclusive(offset) {
            let collection = self.evaluate(&head.collection);
            self.bind_loop_variables(head, Repetition::typical(&collection));
        }
    }
}
