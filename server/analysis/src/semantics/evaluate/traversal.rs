//! References, and the attributes, indexes and splats after them.

use std::sync::Arc;

use tfsense_schema::{Origin, Type, did_you_mean};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Expr, ExprKind, Name, Step, StepKind};
use tfsense_values::{
    AccessError, AccessErrorKind, Iteration, Value, get_attribute, index, iterate,
};

use super::{Evaluator, Knowledge, Problem, ProblemKind, Reach, unknown_from};
use crate::prose::{listed, suggesting};
use crate::semantics::{Address, Declaration, Reference, Target, is_static};

/// With no near miss, an object of up to this many attributes has them listed.
const MAX_MEMBERS_LISTED: usize = 8;
const MAX_MEMBERS_COMPARED: usize = 300;
const MAX_STEPS_AFTER_SPLAT: usize = 64;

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
        let reference = Reference::rooted(root, start, steps);
        let Some(own) = self.declaration else {
            let message = match reference.target {
                Target::Unfinished { .. } => format!(
                    "Only constants are allowed here. If `{root}` is a string, put it in quotes."
                ),
                _ => "Only constants are allowed here, not references.".to_owned(),
            };
            return self.fail(ProblemKind::NotConstant, reference.range, message);
        };
        let value = match &reference.target {
            Target::Declared(address) => match own.module.declaration(address) {
                Some(declaration) => return self.declared(declaration, &reference),
                None => Value::ANY,
            },
            Target::Builtin { root, name } => self.builtin(root, name),
            Target::Own => own.instance(self.knowledge),
            Target::Unfinished { .. } => Value::ANY,
        };
        self.follow(value, reference.rest, reference.range)
    }

    fn builtin(&mut self, root: &str, name: &str) -> Value {
        match (root, name) {
            ("count", "index") | ("each", "key") => {
                self.read_instance = true;
                self.instance.key.clone()
            }
            ("each", "value") => {
                self.read_instance = true;
                self.instance.value.clone()
            }
            ("path", "module" | "root" | "cwd") | ("terraform" | "tofu", "workspace") => {
                Value::unknown(Type::String)
            }
            ("terraform" | "tofu", "applying") => Value::unknown(Type::Bool).into_ephemeral(),
            _ => Value::ANY,
        }
    }

    fn declared(&mut self, declaration: Declaration<'m>, reference: &Reference) -> Value {
        if let Some(problem) = key_problem(declaration, reference) {
            self.report(problem);
            return Value::ANY;
        }
        let is_own = self.declaration.is_some_and(|own| own.id == declaration.id);
        let value = match &self.own_value {
            Some(value) if is_own => value.clone(),
            _ => declaration.evaluated(self.knowledge).value.clone(),
        };
        // Terraform checks the literal steps into a resource against its schema beforehand.
        let is_resource = matches!(declaration.address(), Some(Address::Resource { .. }));
        let literal = reference.rest.iter().take_while(|step| is_resource && is_static(step));
        let (literal, rest) = reference.rest.split_at(literal.count());
        let start = self.problems.len();
        let value = match literal {
            [key, inside @ ..]
                if self.knowledge == Knowledge::Validate && declaration.is_repeated() =>
            {
                let instance = declaration.instance(self.knowledge);
                self.follow(instance, inside, reference.range.cover(key.range));
                value
            }
            _ => self.follow(value, literal, reference.range),
        };
        self.problems[start..].iter_mut().for_each(|problem| problem.reach = Reach::Static);
        let so_far = literal.last().map_or(reference.range, |it| reference.range.cover(it.range));
        self.follow(value, rest, so_far)
    }

    /// `so_far` is the text that gave the value, for messages.
    fn follow(&mut self, mut value: Value, steps: &[Step], mut so_far: TextRange) -> Value {
        for (position, step) in steps.iter().enumerate() {
            let rest = &steps[position + 1..];
            let result = match &step.kind {
                StepKind::Attribute(name) if name.text.is_empty() => Ok(Value::ANY),
                StepKind::Attribute(name) => get_attribute(&value, &name.text),
                StepKind::Index(key) | StepKind::LegacyIndex(key) => {
                    index(&value, &self.evaluate(key))
                }
                // Each further splat recurses.
                StepKind::Splat | StepKind::LegacySplat if rest.len() > MAX_STEPS_AFTER_SPLAT => {
                    return Value::ANY;
                }
                StepKind::Splat => return self.splat(&value, rest, so_far.cover(step.range)),
                StepKind::LegacySplat => {
                    let is_plain = |step: &&Step| {
                        matches!(step.kind, StepKind::Attribute(_) | StepKind::LegacyIndex(_))
                    };
                    let (each, after) = rest.split_at(rest.iter().take_while(is_plain).count());
                    let so_far = so_far.cover(step.range);
                    let all = self.splat(&value, each, so_far);
                    return self.follow(
                        all,
                        after,
                        each.last().map_or(so_far, |it| so_far.cover(it.range)),
                    );
                }
            };
            value = result.unwrap_or_else(|error| {
                self.report(self.access_problem(error, &value, step, so_far));
                Value::ANY
            });
            so_far = so_far.cover(step.range);
        }
        value
    }

    fn splat(&mut self, source: &Value, steps: &[Step], so_far: TextRange) -> Value {
        let ty = source.ty();
        let is_sequence = matches!(ty, Type::List(_) | Type::Set(_) | Type::Tuple(_));
        if source.is_null() {
            if is_sequence {
                let message = "This list is null, so `*` cannot go through it.";
                return self.fail(ProblemKind::InvalidIndex, so_far, message);
            }
            return Value::tuple([]);
        }
        if ty == Type::Dynamic {
            return source.clone();
        }
        // Anything else stands for a list of itself, or an empty one if it turns out to be null.
        if !is_sequence {
            let only = self.follow(source.clone(), steps, so_far);
            return match (source.is_unknown(), self.knowledge) {
                (false, _) => Value::tuple([only]),
                (true, Knowledge::Full) => unknown_from(Type::list(only.ty()), [source]),
                (true, Knowledge::Validate) => unknown_from(Type::Dynamic, [source]),
            };
        }
        match (iterate(source), ty.element()) {
            (Ok(Iteration::Unknown { value, .. }), _) => {
                unknown_from(Type::list(self.follow(value, steps, so_far).ty()), [source])
            }
            (Ok(Iteration::Known(pairs)), Some(element)) if pairs.is_empty() => {
                let typical = self.follow(Value::unknown(element.clone()), steps, so_far);
                Value::List(typical.ty(), Arc::new([]))
            }
            (Ok(Iteration::Known(pairs)), element) => {
                self.loop_depth += 1;
                let affordable = self.spend(pairs.len());
                let pairs = pairs.into_iter().take_while(|_| affordable);
                let all = Value::tuple(pairs.map(|(_, it)| self.follow(it, steps, so_far)));
                self.loop_depth -= 1;
                match element {
                    _ if !affordable => Value::ANY,
                    Some(_) => tfsense_values::convert(&all, &Type::list(Type::Dynamic))
                        .unwrap_or(Value::ANY),
                    None => all,
                }
            }
            (Err(_), _) => Value::ANY,
        }
    }

    fn access_problem(
        &self,
        error: AccessError,
        value: &Value,
        step: &Step,
        so_far: TextRange,
    ) -> Problem {
        let name = match &step.kind {
            StepKind::Attribute(name) => Some(name),
            _ => None,
        };
        let mut problem = match (error.kind, name) {
            (AccessErrorKind::NoSuchAttribute, Some(name)) => {
                self.unknown_member(value, name, so_far)
            }
            (AccessErrorKind::NoSuchAttribute, None) => {
                Problem::new(ProblemKind::UnknownMember, step.range, error.message)
            }
            (AccessErrorKind::AttributeOfList, Some(name)) => {
                let mut problem =
                    Problem::new(ProblemKind::InvalidIndex, step.range, error.message);
                let is_list = !matches!(value.ty(), Type::Set(_));
                problem.replacement = is_list.then(|| format!("[0].{}", name.text));
                problem
            }
            (_, Some(name)) => {
                let (subject, what) = (self.subject(so_far), value.describe());
                let message =
                    format!("{subject} is {what}, so it has no attribute `{}`.", name.text);
                Problem::new(ProblemKind::UnknownMember, name.range, message)
            }
            (_, None) => Problem::new(ProblemKind::InvalidIndex, step.range, error.message),
        };
        problem.is_structural = value.is_unknown() && error.kind != AccessErrorKind::BadKey;
        problem
    }

    /// What a message calls the value of some text.
    fn subject(&self, range: TextRange) -> String {
        let written = self.file.slice(range);
        let is_short = written.len() <= 80 && !written.contains(['\n', '`']);
        if is_short { format!("`{written}`") } else { "This value".to_owned() }
    }

    fn unknown_member(&self, value: &Value, name: &Name, so_far: TextRange) -> Problem {
        let members = match value {
            Value::Unknown(unknown) => unknown.ty.members(),
            _ => &[],
        };
        let entries = value.entries().unwrap_or_default().iter().map(|it| (&it.key, &it.origin));
        let mut parts = entries.chain(members.iter().map(|it| (&it.name, &it.origin)));
        let known: Vec<&str> =
            parts.clone().take(MAX_MEMBERS_COMPARED).map(|(name, _)| name.as_str()).collect();
        let suggestion = did_you_mean(&name.text, known.iter().copied());
        let advice = match suggestion {
            None if (1..=MAX_MEMBERS_LISTED).contains(&known.len()) => {
                format!(" It has {}.", listed(&known, "and"))
            }
            _ => suggesting(suggestion),
        };
        let written = self.file.slice(so_far);
        let subject = self.subject(so_far);
        let noun = match value {
            Value::Map(..) => "key",
            _ if written.starts_with("module.") && written.matches('.').count() == 1 => "output",
            _ => "attribute",
        };
        let kind = match parts.next().map(|(_, origin)| origin) {
            Some(Origin::Schema(resource, sibling)) => {
                let parent = sibling.rfind('.').map_or("", |dot| &sibling[..=dot]);
                ProblemKind::UnknownField(
                    Arc::clone(resource),
                    format!("{parent}{}", name.text).into(),
                )
            }
            _ => ProblemKind::UnknownMember,
        };
        let message = format!("{subject} has no {noun} `{}`.{advice}", name.text);
        let mut problem = Problem::new(kind, name.range, message);
        problem.replacement = suggestion.map(str::to_owned);
        problem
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
