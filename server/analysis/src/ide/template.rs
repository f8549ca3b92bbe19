//! A template together with the calls that read it, which give its variables their meaning.

use std::path::Path;
use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_syntax::ast::{Expr, ExprKind, ObjectItem, Step};
use tfsense_syntax::{TextRange, TextSize};
use tfsense_values::{Flags, Value};

use super::cursor::Cursor;
use super::location::Location;
use super::resolve::{member_name, split_traversal};
use crate::semantics::{
    Address, Evaluator, Part, Reference, TemplateCall, TemplateName, builtin_name, sounds_secret,
    template_names, template_variables,
};
use crate::{File, Module};

/// How many expressions are looked at for the keys of one call. It also ends a cycle.
const MAX_KEY_STEPS: usize = 200;

#[derive(Clone)]
pub struct Template {
    pub file: Arc<File>,
    /// The one whose functions it has: its first caller, or else an empty one.
    pub module: Arc<Module>,
    pub callers: Vec<Arc<Module>>,
}

/// A call of `templatefile`.
pub(super) struct Reader<'m> {
    pub(super) part: Part<'m>,
    pub(super) call: TemplateCall,
    /// Its second argument.
    pub(super) variables: &'m Expr,
}

/// The keys that are written out for the variables of a call.
pub(super) struct Keys<'m> {
    pub(super) items: Vec<(Part<'m>, &'m ObjectItem)>,
    /// The references to the local values that hold some of them.
    pub(super) locals: Vec<(Address, &'m Expr)>,
    /// Nothing else gives a variable.
    pub(super) are_all: bool,
    steps: usize,
}

impl Template {
    pub(super) fn readers(&self) -> Vec<Reader<'_>> {
        let all = self.callers.iter().flat_map(|module| Reader::all_in(module));
        all.filter(|reader| reader.call.may_read(&self.file.path)).collect()
    }

    /// One that has each variable as the first call that gives it does.
    pub(super) fn cursor(&self, offset: TextSize) -> Cursor<'_> {
        let mut given: Vec<_> = self.readers().iter().flat_map(Reader::standalone_values).collect();
        given.sort_by(|(a, first), (b, second)| {
            (a, *first == Value::ANY).cmp(&(b, *second == Value::ANY))
        });
        given.dedup_by(|(a, _), (b, _)| a == b);
        Cursor { given, ..Cursor::new(&self.module, &self.file, offset) }
    }

    /// Where the calls give a variable.
    pub(super) fn keys_named(&self, name: &str) -> Vec<Location> {
        let items = self.readers().into_iter().flat_map(|reader| reader.keys().items);
        let named = items.filter(|(_, item)| item.key.as_string().is_some_and(|key| key == name));
        named.map(|(part, item)| Location::in_part(part, item.key.range)).collect()
    }
}

impl<'m> Reader<'m> {
    pub(super) fn all_in(module: &'m Module) -> Vec<Self> {
        let mut readers = Vec::new();
        for file in module.files() {
            for call in TemplateCall::all_in(file, &|| module.files()) {
                let cursor = Cursor::new(module, file, call.range.start());
                let written = cursor.expressions.iter().find(|it| it.range == call.range);
                if let Some((part, ExprKind::Call(written))) =
                    cursor.part.zip(written.map(|it| &it.kind))
                    && let Some(variables) = written.arguments.get(1)
                {
                    readers.push(Self { part, call, variables });
                }
            }
        }
        readers
    }

    /// The one file that it reads, whatever the values are.
    pub(super) fn only_path(&self) -> Option<&Path> {
        self.call.paths.first().filter(|_| self.call.is_fixed).map(|path| &*path.fixed)
    }

    pub(super) fn evaluator(&self) -> Evaluator<'m> {
        Evaluator::at(self.part, self.variables.range.start())
    }

    pub(super) fn standalone_values(&self) -> Vec<(SmolStr, Value)> {
        let whole = self.evaluator().evaluate(self.variables);
        // Merging with an unknown map forgets the keys that are known.
        let written = |(part, item): (Part, &ObjectItem)| {
            let name = item.key.as_string()?;
            let value = Evaluator::at(part, item.value.range.start()).evaluate(&item.value);
            let flags = if sounds_secret(name) { Flags::HIDDEN } else { Flags::empty() };
            Some((name.clone(), Value::unknown(value.ty()).hidden_with(&value).flagged(flags)))
        };
        template_variables(&whole)
            .unwrap_or_else(|| self.keys().items.into_iter().filter_map(written).collect())
    }

    pub(super) fn keys(&self) -> Keys<'m> {
        let mut keys = Keys { items: Vec::new(), locals: Vec::new(), are_all: true, steps: 0 };
        keys.add(self.part, self.variables);
        keys
    }
}

impl<'m> Keys<'m> {
    fn add(&mut self, part: Part<'m>, expr: &'m Expr) {
        self.steps += 1;
        let expr = expr.without_parentheses();
        match &expr.kind {
            _ if self.steps > MAX_KEY_STEPS => self.are_all = false,
            ExprKind::Object(items) => {
                self.are_all &= items.iter().all(|item| item.key.as_string().is_some());
                self.items.extend(items.iter().map(|item| (part, item)));
            }
            ExprKind::Call(call) if builtin_name(&call.name) == "merge" && !call.expands_last => {
                call.arguments.iter().for_each(|argument| self.add(part, argument));
            }
            ExprKind::Conditional(choice) => {
                self.add(part, &choice.then);
                self.add(part, &choice.otherwise);
            }
            _ => self.are_all &= self.add_local(part.declaration.module, expr).is_some(),
        }
    }

    fn add_local(&mut self, module: &'m Module, expr: &'m Expr) -> Option<()> {
        let reference = Reference::of(expr).filter(|it| it.rest.is_empty())?;
        let address = reference.address()?;
        for part in module.declaration(address)?.parts() {
            self.add(part, &part.local()?.value);
        }
        self.locals.push((address.clone(), expr));
        Some(())
    }
}

/// The variable or loop variable at an offset of a template.
pub(super) fn name_at(file: &File, offset: TextSize) -> Option<TemplateName<'_>> {
    template_names(file).into_iter().find(|name| name.range.contains_inclusive(offset))
}

/// A step into a value, with all that leads to it.
pub(super) struct MemberAt<'m> {
    pub(super) base: &'m Expr,
    pub(super) steps: &'m [Step],
    pub(super) name: &'m str,
    pub(super) range: TextRange,
}

pub(super) fn member_at<'m>(cursor: &Cursor<'m>) -> Option<MemberAt<'m>> {
    cursor.expressions.iter().rev().find_map(|expr| {
        let (base, steps) = split_traversal(expr);
        let position = steps.iter().position(|step| cursor.is_on(step.range))?;
        let (name, range) = member_name(&steps[position], cursor.file)?;
        Some(MemberAt { base, steps: &steps[..=position], name, range })
    })
}
