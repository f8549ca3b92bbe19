//! What a reference to each kind of declaration gives in an instance.

use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Origin, Type};
use tfsense_values::{Entry, Flags, Source, SourceKind, Value};

use super::value_cache::Evaluated;
use super::{Address, Declaration, Evaluator, Instance, Repetition, Repetitions, opening};

impl<'m> Declaration<'m> {
    /// What a reference to it gives where no input is known.
    pub fn value(self) -> &'m Value {
        self.module.standalone().value_of(self)
    }

    /// The string that an attribute has before any input is known, unless it is secret.
    pub(crate) fn early_text(self, name: &str) -> Option<SmolStr> {
        if let Some(text) = self.text(name) {
            return Some(text.into());
        }
        let (part, attribute) = self.attribute(name).filter(|(_, it)| !it.broken)?;
        let value = Evaluator::standalone(part).attribute(attribute);
        value.as_str().filter(|_| !value.marks().is_secret()).map(SmolStr::from)
    }

    /// Whether it refers to another declaration of its module.
    pub(crate) fn needs(self, other: Self) -> bool {
        self.module.graph().needs(self.id).any(|id| id == other.id)
    }

    /// Whether a chain of references leads from it to the other, with each module call as a whole.
    pub(crate) fn depends_on(self, other: Self) -> bool {
        self.module.graph().has_path(self.id, other.id)
    }
}

impl<'m> Instance<'m> {
    /// What a reference to one of the module's declarations gives.
    pub fn value_of(self, declaration: Declaration<'m>) -> &'m Value {
        &self.evaluated(declaration).value
    }

    pub(crate) fn evaluated(self, declaration: Declaration<'m>) -> &'m Evaluated {
        self.values.get(declaration.id).unwrap_or_else(|| {
            self.evaluate_what_it_needs(declaration);
            self.evaluate_once(declaration)
        })
    }

    fn evaluate_once(self, declaration: Declaration<'m>) -> &'m Evaluated {
        self.values.get_or_compute(declaration.id, || self.evaluate(declaration))
    }

    /// Works from the far end with a stack of its own, as a chain of references can be of any length.
    fn evaluate_what_it_needs(self, declaration: Declaration<'m>) {
        if !self.follows_references(declaration) {
            return;
        }
        let mut pending = vec![(declaration, false)];
        while let Some((next, is_ready)) = pending.pop() {
            if is_ready {
                self.evaluate_once(next);
            } else if self.values.get(next.id).is_none() {
                pending.push((next, true));
                let needed = self.module.graph().needs(next.id).map(|id| self.module.get(id));
                pending
                    .extend(needed.filter(|it| self.follows_references(*it)).map(|it| (it, false)));
            }
        }
    }

    /// Whether its value is computed from those that it refers to. Otherwise only its type is
    /// known, which also ends every cycle.
    fn follows_references(self, declaration: Declaration) -> bool {
        let graph = || self.module.graph();
        let follows = match declaration.address() {
            Some(Address::Local(_)) => true,
            Some(Address::Resource { .. }) => !self.is_standalone(),
            Some(Address::Module(_)) => {
                !self.is_standalone() && !graph().is_in_feedback(declaration.id)
            }
            _ => false,
        };
        follows && !graph().is_in_cycle(declaration.id)
    }

    fn evaluate(self, declaration: Declaration<'m>) -> Evaluated {
        crate::stop_if_cancelled();
        let follows = self.follows_references(declaration);
        let value = match declaration.address() {
            Some(Address::Local(_)) if follows => return self.local(declaration),
            Some(Address::Variable(_)) => self.variable(declaration),
            Some(Address::Output(_)) => self.output(declaration),
            Some(Address::Run(_)) => declaration.instance_value(),
            Some(Address::Resource { .. } | Address::Module(_)) => {
                let planned = follows.then(|| self.planned(declaration)).flatten();
                planned.unwrap_or_else(|| self.unplanned(declaration))
            }
            _ => Value::ANY,
        };
        value.into()
    }

    /// A resource or module call of which little more than the type is known.
    fn unplanned(self, declaration: Declaration<'m>) -> Value {
        let value = declaration.repeated(declaration.instance_value());
        match declaration.schema() {
            Some(_) => self.owning(value, declaration, (!declaration.is_repeated()).then_some(0)),
            None => value,
        }
    }

    fn local(self, local: Declaration<'m>) -> Evaluated {
        let part = local.last_part();
        let mut evaluator = Evaluator::new(self, part);
        let value = part.local().map_or(Value::ANY, |local| evaluator.attribute(local));
        Evaluated { value, problems: evaluator.take_problems() }
    }

    fn variable(self, variable: Declaration<'m>) -> Value {
        let constraint = variable.constraint();
        let value = self.given(variable).and_then(|given| constraint.convert(&given).ok());
        let value = value.unwrap_or_else(|| Value::unknown(constraint.value_type.clone()));
        let is_open = self.is_root() && value.is_unknown();
        let value = if is_open { self.owning(value, variable, Some(0)) } else { value };
        value.flagged(variable.declared_flags())
    }

    /// The input of a variable or else its default, before conversion.
    fn given(self, variable: Declaration<'m>) -> Option<Value> {
        // A syntax error may hide its type, or that it is sensitive.
        let (run, state) = self.in_run.filter(|_| !variable.is_incomplete())?;
        let takes_null = variable.flag("nullable") != Some(false);
        if let Some(input) = self.input(variable.name()).filter(|it| takes_null || !it.is_null()) {
            run.budget.spend(input.size_within(run.budget.left())?);
            return Some(input.clone());
        }
        let (part, default) = variable.attribute("default")?;
        let value = Evaluator::constant(part.file).hiding(part.secret_places()).attribute(default);
        run.budget.spend(value.size_within(run.budget.left())?);
        // Without var files, most of a root's values are sure to come from somewhere else.
        let value = match (self.is_root(), run.has_var_files) {
            (true, true) => value.map_placeholders(|it| it.clone().flagged(Flags::PLACEHOLDER)),
            (true, false) => value.map_placeholders(|_| Value::ANY),
            (false, _) => value,
        };
        let source = Source::new(&part.file.path, opening(&default.value), SourceKind::Default);
        Some(value.as_input(&Source { depth: state.depth, ..source }))
    }

    fn output(self, output: Declaration<'m>) -> Value {
        let constraint = output.constraint();
        let value = output.attribute("value").and_then(|(part, value)| {
            constraint.convert(&Evaluator::new(self, part).attribute(value)).ok()
        });
        let value = value.unwrap_or_else(|| Value::unknown(constraint.value_type.clone()));
        value.flagged(output.declared_flags() - Flags::EPHEMERAL)
    }

    /// What a call of the module gives.
    pub(super) fn outputs(self) -> Value {
        // With no output, no origin would say that another release may have some.
        let is_empty_stand_in =
            self.module.bundled().is_some() && self.module.outputs().count() == 0;
        if !self.module.is_intact() || is_empty_stand_in {
            return Value::ANY;
        }
        let origin = |output: Declaration| match self.module.bundled() {
            Some(interface) => Origin::Bundled(Arc::clone(interface)),
            None => Origin::Text(Arc::clone(&output.base().file.path), output.base().name_range()),
        };
        Value::object(self.module.outputs().map(|output| Entry {
            origin: origin(output),
            ..Entry::new(
                output.name(),
                self.value_of(output).clone().flagged(Flags::BEYOND_VALIDATE),
            )
        }))
    }

    /// A resource or module call as the first plan has it. None if its instances are not known.
    fn planned(self, declaration: Declaration<'m>) -> Option<Value> {
        let (all, marks) = match self.repetitions(declaration) {
            Repetitions::Single => (vec![Repetition::ANY], None),
            Repetitions::Known(all, marks) => (all, Some(marks)),
            Repetitions::Unknown(_) => return None,
        };
        let mut instances: Vec<(Value, Value)> = match declaration.kind() {
            BlockKind::Module => self
                .children(declaration)?
                .map(|(key, child)| (key.clone(), child.outputs()))
                .collect(),
            _ => all
                .into_iter()
                .enumerate()
                .map(|(at, it)| (it.key.clone(), self.planned_resource(declaration, it, at)))
                .collect(),
        };
        let Some(marks) = marks else { return instances.pop().map(|(_, only)| only) };
        let value = if declaration.has("for_each") {
            let entry = |(key, value): (Value, Value)| {
                Some(Entry { key_marks: key.marks().clone(), ..Entry::new(key.as_str()?, value) })
            };
            Value::object(instances.into_iter().map(entry).collect::<Option<Vec<_>>>()?)
        } else if declaration.has("count") {
            Value::tuple(instances.into_iter().map(|(_, value)| value))
        } else {
            Value::null(Type::Dynamic)
        };
        Some(value.chosen_by(&marks).flagged(declaration.declared_flags()))
    }
}

impl Declaration<'_> {
    /// One instance of a resource or module call, where no input is known. `self` gives this.
    pub fn instance_value(self) -> Value {
        match self.interface() {
            Some(child) => child.standalone().outputs(),
            None => self.unknown_resource(),
        }
    }

    /// The value of all its instances, if each is like this one.
    pub(super) fn repeated(self, instance: Value) -> Value {
        let collection = match (self.has("count"), self.has("for_each")) {
            (false, false) if !self.may_hide_repetition() => return instance,
            // Its repetition may be what the syntax error has cost it.
            (false, false) | (true, true) => Type::Dynamic,
            (true, false) => Type::list(instance.ty()),
            (false, true) => Type::map(instance.ty()),
        };
        Value::unknown(collection).flagged(self.declared_flags() | Flags::BEYOND_VALIDATE)
    }
}
