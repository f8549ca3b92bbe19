//! What the names at the start of a traversal give.

use tfsense_schema::{Field, Type};
use tfsense_syntax::ast::{Expr, ExprKind, Step, StepKind};
use tfsense_values::{Entry, Flags, Influence, Marks, Partial, Piece, Source, SourceKind, Value};

use super::evaluator::Evaluator;
use crate::semantics::{
    Address, Declaration, Instance, Module, Problem, ProblemKind, Reach, Reference, Target,
    is_static,
};

impl<'m> Evaluator<'m> {
    /// The value of a base after some steps, which may be only the first of a traversal's.
    pub fn traverse(&mut self, base: &Expr, steps: &[Step]) -> Value {
        let start = base.range;
        let ExprKind::Variable(root) = &base.kind else {
            let value = self.evaluate(base);
            return self.follow(value, steps, start);
        };
        if let Some((_, value)) = self.bindings.iter().rfind(|(name, _)| name == root) {
            return self.follow(value.clone(), steps, start);
        }
        if let Some((_, own)) = self.scope.filter(|_| self.file.language.is_terragrunt()) {
            return self.traverse_in_terragrunt(own, root, start, steps);
        }
        let reference = Reference::rooted(root, start, steps).in_language(self.file.language);
        let Some((instance, own)) = self.scope else {
            let message = match reference.target {
                Target::Unfinished { .. } => format!(
                    "Only constants are allowed here. If `{root}` is a string, put it in quotes."
                ),
                _ => "Only constants are allowed here, not references.".to_owned(),
            };
            return self.fail(ProblemKind::NotConstant, reference.range, message, &Marks::NONE);
        };
        let value = match &reference.target {
            Target::Declared(address) => match own.resolve(address) {
                Some(it) if std::ptr::eq(it.module, own.module) => {
                    return self.declared(instance, it, &reference);
                }
                Some(tested) if own.is_assertion_at(start.start()) => {
                    return self.declared(tested.module.standalone(), tested, &reference);
                }
                _ => Value::ANY,
            },
            Target::Builtin { root, name } => {
                let tested = own.is_run().then(|| own.child()).flatten();
                self.builtin(tested.map_or(instance, |it| it.standalone()), root, name)
            }
            Target::SelfObject => own.instance_value(),
            Target::Unfinished { .. } => Value::ANY,
        };
        self.follow(value, reference.rest, reference.range)
    }

    fn builtin(&mut self, instance: Instance, root: &str, name: &str) -> Value {
        let folder_of = |module: &Module| {
            Value::partly_known(
                Type::String,
                Partial::Text(vec![Piece::Folder(module.folder().into())]),
            )
        };
        match (root, name, instance.in_run) {
            ("count", "index", _) | ("each", "key", _) => {
                self.read_repetition = true;
                self.repetition.key.clone()
            }
            ("each", "value", _) => {
                self.read_repetition = true;
                self.repetition.value.clone()
            }
            ("path", "module", _) => folder_of(instance.module),
            ("path", "root", Some((run, _))) => folder_of(&run.root.module),
            ("path", "root" | "cwd", _) | ("terraform" | "tofu", "workspace", _) => {
                Value::unknown(Type::String)
            }
            ("terraform" | "tofu", "applying", _) => {
                Value::unknown(Type::Bool).flagged(Flags::EPHEMERAL)
            }
            _ => Value::ANY,
        }
    }

    fn declared(
        &mut self,
        instance: Instance<'m>,
        declaration: Declaration<'m>,
        reference: &Reference,
    ) -> Value {
        if let Some(problem) = key_problem(declaration, reference) {
            self.report(problem);
            return Value::ANY;
        }
        let whole = match &self.own_value {
            Some(value) if self.scope.is_some_and(|(_, own)| own.is(declaration)) => value.clone(),
            _ => instance.value_of(declaration).clone(),
        };
        let start = self.problems.len();
        let value = self.follow(whole, reference.rest, reference.range);
        if self.problems.len() > start {
            self.check_as_validate_does(declaration, reference, start);
        }
        match declaration.address() {
            Some(Address::Resource { .. }) => self.mark_attribute(value, declaration, reference),
            _ => value,
        }
    }

    /// Validation knows no instance of a resource or module call, but checks the literal steps into
    /// one against its schema or outputs. What fails there replaces the problems from `start` on.
    fn check_as_validate_does(
        &mut self,
        declaration: Declaration,
        reference: &Reference,
        start: usize,
    ) {
        let (one, reach) = match (declaration.address(), declaration.interface()) {
            (Some(Address::Resource { .. }), _) => (declaration.instance_value(), Reach::Static),
            (_, Some(child)) if child.bundled().is_some() => {
                (declaration.instance_value(), Reach::Evaluated)
            }
            (_, Some(child)) if child.is_intact() => (
                Value::object(child.outputs().map(|it| Entry::new(it.name(), Value::ANY))),
                Reach::Evaluated,
            ),
            _ => return,
        };
        if declaration.may_hide_repetition() {
            return;
        }
        let literal =
            &reference.rest[..reference.rest.iter().take_while(|it| is_static(it)).count()];
        let (inside, so_far) = match reference.rest {
            _ if !declaration.is_repeated() => (literal, reference.range),
            [key, rest @ ..] if reach == Reach::Evaluated => {
                (rest, reference.range.cover(key.range))
            }
            [key, ..] if !literal.is_empty() => (&literal[1..], reference.range.cover(key.range)),
            _ => return,
        };
        let others = self.problems.split_off(start);
        self.follow(one, inside, so_far);
        if self.problems.len() == start {
            self.problems.extend(others);
        } else if reach == Reach::Static {
            self.problems[start..].iter_mut().for_each(|problem| problem.reach = reach);
        }
    }

    /// Notes which attribute of a resource a value is, and whether its provider keeps it secret.
    fn mark_attribute(&self, value: Value, resource: Declaration, reference: &Reference) -> Value {
        let Some(last) = reference.rest.last() else { return value };
        let names = reference.rest.iter().filter_map(|step| match &step.kind {
            StepKind::Attribute(name) => Some(name.text.as_str()),
            _ => None,
        });
        let field = resource.schema().and_then(|schema| schema.resource.block.field_at(names));
        let value = match field.and_then(Field::attribute).is_some_and(|it| it.sensitive) {
            // A splat over no instances holds no attribute.
            true if value.elements().is_some_and(<[Value]>::is_empty) => value,
            true => value.flagged(Flags::SENSITIVE | Flags::BEYOND_VALIDATE),
            false => value,
        };
        if !value.is_after_apply()
            && !value.elements().is_some_and(|all| all.iter().any(Value::is_after_apply))
        {
            return value;
        }
        let range = reference.range.cover(last.range);
        let source = Source {
            influence: Influence::Part,
            text: self.file.slice(range).into(),
            ..Source::new(&self.file.path, range, SourceKind::Attribute)
        };
        value.edit_marks(|marks| marks.add_sources([source]))
    }
}

/// An instance key that is absent after a repeated block, or present after a single one.
fn key_problem(declaration: Declaration, reference: &Reference) -> Option<Problem> {
    let address = declaration.address()?;
    let is_module = matches!(address, Address::Module(_));
    if !is_module && !matches!(address, Address::Resource { .. }) || declaration.is_incomplete() {
        return None;
    }
    let step = reference.rest.first()?;
    let reach = if is_module { Reach::Evaluated } else { Reach::Static };
    match &step.kind {
        StepKind::Attribute(name) if name.text == "count" && !is_module => {
            let message = format!("A resource has no `count` to read. Write `length({address})`.");
            let problem = Problem::new(ProblemKind::InvalidOperation, name.range, message);
            Some(Problem { reach, ..problem.structural() })
        }
        StepKind::Attribute(name) if !name.text.is_empty() => {
            let (argument, example) = if declaration.has("count") {
                ("count", "[0]")
            } else if declaration.has("for_each") && !is_module {
                // A module's instances can be read as attributes.
                ("for_each", "[each.key]")
            } else {
                return None;
            };
            let message = format!(
                "`{address}` has `{argument}`, so say which instance you mean: `{address}{example}.{}`.",
                name.text
            );
            let problem = Problem::new(ProblemKind::MissingKey, reference.range, message);
            Some(Problem { reach, ..problem.structural() })
        }
        StepKind::Index(key) | StepKind::LegacyIndex(key)
            if is_static(step)
                && !declaration.is_repeated()
                && !declaration.may_hide_repetition()
                // `module.a["out"]` reads an output.
                && (!is_module || key.as_string().is_none()) =>
        {
            let message =
                format!("`{address}` has no `count` or `for_each`, so it takes no index.");
            let mut problem =
                Problem::new(ProblemKind::InvalidIndex, step.range, message).structural();
            problem.replacement = Some(String::new());
            Some(Problem { reach, ..problem })
        }
        _ => None,
    }
}
