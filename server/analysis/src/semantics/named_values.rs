//! What a reference to each kind of declaration gives.

use std::sync::Arc;

use tfsense_schema::{Origin, ResourceKind, Type};
use tfsense_values::{Entry, Value};

use super::evaluate::Evaluated;
use super::{Address, Declaration, Evaluator, Fit, Knowledge, Module};

impl<'m> Declaration<'m> {
    pub(crate) fn evaluated(self, knowledge: Knowledge) -> &'m Evaluated {
        self.cell(knowledge).get().map(Box::as_ref).unwrap_or_else(|| {
            self.evaluate_needed_locals(knowledge);
            self.evaluate_once(knowledge)
        })
    }

    /// What `self` gives in a resource: one instance, whether or not it repeats.
    pub fn instance_value(self) -> Value {
        self.instance(Knowledge::Full)
    }

    fn cell(self, knowledge: Knowledge) -> &'m std::sync::OnceLock<Box<Evaluated>> {
        &self.data().evaluated[knowledge as usize]
    }

    fn evaluate_once(self, knowledge: Knowledge) -> &'m Evaluated {
        self.cell(knowledge).get_or_init(|| Box::new(self.evaluate(knowledge)))
    }

    /// Works from the far end with a stack of its own, as a chain of locals can be of any length.
    fn evaluate_needed_locals(self, knowledge: Knowledge) {
        if !self.is_local() {
            return;
        }
        let graph = self.module.graph();
        let mut pending = vec![(self, false)];
        while let Some((local, is_ready)) = pending.pop() {
            if is_ready || graph.is_in_cycle(local.id) {
                local.evaluate_once(knowledge);
            } else if local.cell(knowledge).get().is_none() {
                pending.push((local, true));
                let needed = graph.needs(local.id).map(|id| self.module.get(id));
                pending.extend(needed.filter(|it| it.is_local()).map(|it| (it, false)));
            }
        }
    }

    fn is_local(self) -> bool {
        matches!(self.address(), Some(Address::Local(_)))
    }

    fn evaluate(self, knowledge: Knowledge) -> Evaluated {
        let value = match self.address() {
            Some(Address::Local(_)) => return self.evaluate_local(knowledge),
            Some(Address::Variable(_)) => {
                self.marked(Value::unknown(self.constraint().value_type.clone()))
            }
            Some(Address::Output(_)) => self.output(knowledge),
            // Validation does not know the attributes of repeated resources.
            Some(Address::Resource { .. })
                if knowledge == Knowledge::Validate && self.is_repeated() =>
            {
                self.marked(Value::ANY)
            }
            Some(Address::Resource { .. } | Address::Module(_)) => {
                self.repeated(self.instance(knowledge))
            }
            _ => Value::ANY,
        };
        Evaluated { value, problems: Vec::new() }
    }

    fn evaluate_local(self, knowledge: Knowledge) -> Evaluated {
        let part = self.last_part();
        let mut evaluator = Evaluator::new(part, knowledge);
        let local = part.local().filter(|_| !self.module.graph().is_in_cycle(self.id));
        let value = local.map_or(Value::ANY, |local| evaluator.attribute(local));
        Evaluated { value, problems: evaluator.take_problems() }
    }

    fn output(self, knowledge: Knowledge) -> Value {
        let ty = &self.constraint().value_type;
        let value = match self.attribute("value") {
            Some((part, value)) if knowledge == Knowledge::Full => {
                let value = Evaluator::new(part, knowledge).attribute(value);
                self.constraint().convert(&value).ok()
            }
            _ => None,
        };
        match value {
            // What is not known cannot be shown.
            Some(value) if self.is_sensitive() => {
                let hidden = Value::unknown(value.ty());
                if value.is_ephemeral() { hidden.into_ephemeral() } else { hidden }
            }
            Some(value) => value,
            None => Value::unknown(ty.clone()),
        }
    }

    pub(super) fn instance(self, knowledge: Knowledge) -> Value {
        if let Some(child) = self.child() {
            return outputs(child, knowledge);
        }
        // A schema of another version is no ground for an error, and only validation gives those.
        let schema = self
            .schema()
            .filter(|schema| knowledge == Knowledge::Full || schema.provider.fit != Fit::Foreign);
        let ty = schema.map_or(Type::Dynamic, |schema| schema.resource.object_type().clone());
        self.marked(Value::unknown(ty))
    }

    fn repeated(self, instance: Value) -> Value {
        let collection = match (self.has("count"), self.has("for_each")) {
            (false, false) if !self.may_hide_repetition() => return instance,
            // Its repetition may be what the syntax error has cost it.
            (false, false) | (true, true) => Type::Dynamic,
            (true, false) => Type::list(instance.ty()),
            (false, true) => Type::map(instance.ty()),
        };
        self.marked(Value::unknown(collection))
    }

    fn marked(self, value: Value) -> Value {
        let is_ephemeral = match self.address() {
            Some(Address::Resource { kind, .. }) => *kind == ResourceKind::Ephemeral,
            Some(Address::Variable(_)) => self.flag("ephemeral") == Some(true),
            _ => false,
        };
        if is_ephemeral { value.into_ephemeral() } else { value }
    }
}

fn outputs(module: &Module, knowledge: Knowledge) -> Value {
    if !module.is_intact() {
        return Value::ANY;
    }
    Value::object(module.outputs().map(|output| Entry {
        key: output.name().into(),
        value: output.evaluated(knowledge).value.clone(),
        origin: Origin::Text(Arc::clone(&output.base().file.path), output.base().name_range()),
    }))
}
