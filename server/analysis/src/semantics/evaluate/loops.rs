//! `for` expressions, and the iteration that they share with templates and repeated blocks.

use std::collections::BTreeMap;

use smol_str::SmolStr;
use tfsense_schema::Type;
use tfsense_syntax::ast::{For, LoopHead};
use tfsense_values::{Entry, Iteration, Value, iterate};

use super::{Evaluator, Instance, Knowledge, ProblemKind, reach_behind, unknown_from};
use crate::prose::quoted;

pub(super) struct Run {
    pub(super) collection: Value,
    /// The body ran once for each element.
    pub(super) is_exact: bool,
}

/// What one turn of a `for` expression yields.
struct Item {
    key: Option<SmolStr>,
    value: Value,
    is_certain: bool,
}

impl Instance {
    /// One that stands for every element of a collection.
    pub(crate) fn typical(collection: &Value) -> Self {
        match iterate(collection) {
            Ok(Iteration::Unknown { key, value }) => Self { key, value },
            Ok(Iteration::Known(pairs)) => match &pairs[..] {
                [] => Self::ANY,
                [(key, value)] => Self { key: key.clone(), value: value.clone() },
                _ => Self {
                    key: Value::one_of(pairs.iter().map(|(key, _)| key)),
                    value: Value::one_of(pairs.iter().map(|(_, value)| value)),
                },
            },
            Err(_) => Self::ANY,
        }
    }
}

impl Evaluator<'_> {
    pub(super) fn for_expression(&mut self, each: &For) -> Value {
        let mut items = Vec::new();
        let run = self.run_loop(&each.head, |this| items.extend(this.item(each)));
        if !run.is_exact || !items.iter().all(|item| item.is_certain) {
            let ty = match self.knowledge {
                Knowledge::Full if !items.is_empty() => result_type(each, &items),
                _ => Type::Dynamic,
            };
            let is_unknown_source = run.collection.is_unknown().then_some(&run.collection);
            return unknown_from(ty, is_unknown_source);
        }
        let Some(key_expr) = &each.key else {
            return Value::tuple(items.into_iter().map(|item| item.value));
        };
        let mut groups: BTreeMap<SmolStr, Vec<Value>> = BTreeMap::new();
        for item in items {
            groups.entry(item.key.unwrap_or_default()).or_default().push(item.value);
        }
        if each.groups {
            return Value::object(
                groups.into_iter().map(|(key, all)| Entry::new(key, Value::tuple(all))),
            );
        }
        if let Some((key, _)) = groups.iter().find(|(_, values)| values.len() > 1) {
            let message = format!(
                "Two items give the key {}. Make the keys differ, or write `...` after the value to group them.",
                quoted(key)
            );
            return self.fail(ProblemKind::InvalidOperation, key_expr.range, message);
        }
        Value::object(
            groups.into_iter().filter_map(|(key, mut one)| Some(Entry::new(key, one.pop()?))),
        )
    }

    fn item(&mut self, each: &For) -> Option<Item> {
        let (is_kept, is_reached) = match &each.condition {
            Some(condition) => {
                let holds = self.operand(condition, &Type::Bool, "a condition").as_bool();
                (holds, reach_behind(condition, holds))
            }
            None => (Some(true), Some(true)),
        };
        if is_kept == Some(false) {
            return None;
        }
        self.reached(is_reached, |this| {
            let key =
                each.key.as_ref().map(|key| this.operand(key, &Type::String, "a key").to_text());
            let is_key_known = key.as_ref().is_none_or(Option::is_some);
            // Terraform does not look at the value of an unknown key.
            let value =
                this.reached(is_key_known.then_some(true), |this| this.evaluate(&each.value));
            Some(Item { key: key.flatten(), value, is_certain: is_kept.is_some() && is_key_known })
        })
    }

    /// Runs the body for each element, or once for a typical one if they are not known.
    pub(super) fn run_loop(&mut self, head: &LoopHead, mut body: impl FnMut(&mut Self)) -> Run {
        let collection = self.bounded(&head.collection, |this| this.evaluate(&head.collection));
        self.loop_depth += 1;
        let is_exact = match iterate(&collection) {
            Ok(Iteration::Known(pairs)) => {
                self.spend(pairs.len());
                for (key, value) in pairs {
                    if self.budget.steps == 0 {
                        break;
                    }
                    self.with_loop_variables(head, Instance { key, value }, &mut body);
                }
                self.budget.steps > 0
            }
            Ok(Iteration::Unknown { key, value }) => {
                let typical = match self.knowledge {
                    Knowledge::Full => Instance { key, value },
                    Knowledge::Validate => Instance::ANY,
                };
                self.reached(None, |this| this.with_loop_variables(head, typical, &mut body));
                false
            }
            Err(message) => {
                self.fail(ProblemKind::TypeMismatch, head.collection.range, message);
                false
            }
        };
        self.loop_depth -= 1;
        Run { collection, is_exact }
    }

    fn with_loop_variables(&mut self, head: &LoopHead, at: Instance, body: impl FnOnce(&mut Self)) {
        let depth = self.bindings.len();
        self.bind_loop_variables(head, at);
        body(self);
        self.bindings.truncate(depth);
    }

    pub(crate) fn bind_loop_variables(&mut self, head: &LoopHead, at: Instance) {
        if let Some(key) = &head.key {
            self.bind(key.text.clone(), at.key);
        }
        self.bind(head.value.text.clone(), at.value);
    }
}

/// A tuple or object of unknown size is described as a list or map.
fn result_type(each: &For, items: &[Item]) -> Type {
    let element = Value::one_of(items.iter().map(|item| &item.value)).ty();
    match (&each.key, each.groups) {
        (None, _) => Type::list(element),
        (Some(_), false) => Type::map(element),
        (Some(_), true) => Type::map(Type::list(element)),
    }
}
