//! The evaluator's state, and the expressions that need no file of their own.

use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::{Origin, Type};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Attribute, Expr, ExprKind, ObjectItem};
use tfsense_values::{Entry, Flags, Influence, Marks, Source, SourceKind, Value, convert};

use crate::File;
use crate::semantics::budget::Budget;
use crate::semantics::{
    Declaration, Instance, Module, Part, Problem, ProblemKind, Reach, Reference, Repetition, Run,
    is_static, is_within, opening,
};

/// Outside loops this much is always affordable, so that one costly expression does not hide the
/// plain mistakes after it. The work is then still linear in the text.
const SMALL_COST: usize = 64;

pub struct Evaluator<'m> {
    /// None where only constants are allowed.
    pub(super) scope: Option<(Instance<'m>, Declaration<'m>)>,
    /// In a template, which has no scope, the module whose functions it may call.
    pub(super) template_of: Option<&'m Module>,
    pub(super) file: &'m File,
    /// What is evaluated in these places of the file is hidden.
    pub(super) secret_places: &'m [TextRange],
    pub(super) bindings: Vec<(SmolStr, Value)>,
    pub(super) repetition: Repetition,
    /// Whether anything has read `count.index` or `each`.
    pub(crate) read_repetition: bool,
    /// The value of the variable whose `validation` is being tried.
    pub(crate) own_value: Option<Value>,
    pub(super) problems: Vec<Problem>,
    pub(super) loop_depth: usize,
    pub(super) budget: Budget<'m>,
    /// The latest conditional between large values in a loop. The next turn often has the same.
    pub(super) last_choice: Option<Box<Choice>>,
}

/// A conditional's branches, which one was taken, and the result.
pub(super) type Choice = ([Value; 2], Option<bool>, Value);

impl<'m> Evaluator<'m> {
    pub fn new(instance: Instance<'m>, part: Part<'m>) -> Self {
        let bytes = part.range().len().into();
        let budget = match instance.in_run {
            Some((run, _)) => Budget::within(&run.budget, bytes),
            None => Budget::share(instance.module.declarations.len(), bytes),
        };
        let constant = Self::constant(part.file).hiding(part.secret_places());
        Self { scope: Some((instance, part.declaration)), budget, ..constant }
    }

    /// One that knows none of the module's inputs.
    pub(crate) fn standalone(part: Part<'m>) -> Self {
        Self::new(part.declaration.module.standalone(), part)
    }

    /// For places that allow neither references nor functions.
    pub(crate) fn constant(file: &'m File) -> Self {
        Self {
            scope: None,
            template_of: None,
            file,
            secret_places: &[],
            bindings: Vec::new(),
            repetition: Repetition::ANY,
            read_repetition: false,
            own_value: None,
            problems: Vec::new(),
            loop_depth: 0,
            budget: Budget::share(1, file.text.len()),
            last_choice: None,
        }
    }

    pub(crate) fn hiding(self, secret_places: &'m [TextRange]) -> Self {
        Self { secret_places, ..self }
    }

    /// Sets what `each` and `count.index` give.
    pub(crate) fn repeated(self, repetition: Repetition) -> Self {
        Self { repetition, ..self }
    }

    pub(crate) fn set_repetition(&mut self, repetition: Repetition) {
        self.repetition = repetition;
    }

    /// Pays for work that a run does besides evaluating.
    pub(crate) fn charge_run(&self, steps: usize) {
        self.run().inspect(|run| run.budget.spend(steps));
    }

    pub(crate) fn is_run_exhausted(&self) -> bool {
        self.run().is_some_and(Run::is_exhausted)
    }

    fn run(&self) -> Option<&'m Run> {
        Some(self.instance()?.in_run?.0)
    }

    pub fn evaluate(&mut self, expr: &Expr) -> Value {
        let value = self.compute(expr);
        if is_within(self.secret_places, expr.range) { value.flagged(Flags::HIDDEN) } else { value }
    }

    fn compute(&mut self, expr: &Expr) -> Value {
        if !self.spend(1) {
            return Value::ANY;
        }
        let value = match &expr.kind {
            ExprKind::Missing => return Value::ANY,
            ExprKind::Variable(_) => return self.traverse(expr, &[]),
            ExprKind::Traversal(base, steps) => return self.traverse(base, steps),
            ExprKind::Parenthesized(inner) => return self.evaluate(inner),
            ExprKind::Null => Value::null(Type::Dynamic),
            ExprKind::Bool(value) => Value::bool(*value),
            ExprKind::Number(text) => Value::number_literal(text),
            ExprKind::String(text) => Value::string(text.clone()),
            ExprKind::Template(parts) => self.template(parts),
            ExprKind::Call(call) => self.bounded(|this| this.call(call, expr.range)),
            ExprKind::Tuple(elements) => Value::tuple(elements.iter().map(|it| self.evaluate(it))),
            ExprKind::Object(items) => self.object(items),
            ExprKind::For(each) => self.bounded(|this| this.for_expression(each)),
            ExprKind::Unary(operator, operand) => self.unary(*operator, operand),
            ExprKind::Binary(binary) => self.binary(binary, expr.range),
            ExprKind::Conditional(conditional) => self.conditional(conditional),
        };
        if value.marks().written_at().is_some() || value.is_unknown() && value.partial().is_none() {
            return value;
        }
        let here = Source::new(&self.file.path, opening(expr), SourceKind::Expression);
        value.edit_marks(|marks| marks.add_sources([here]))
    }

    /// The loop variables and iterators in scope, innermost last.
    pub fn bindings(&self) -> &[(SmolStr, Value)] {
        &self.bindings
    }

    pub(crate) fn binding(&self, name: &str) -> Option<&Value> {
        self.bindings.iter().rfind(|(bound, _)| bound == name).map(|(_, value)| value)
    }

    pub fn attribute(&mut self, attribute: &Attribute) -> Value {
        if attribute.broken {
            Value::ANY
        } else {
            self.bounded(|this| this.evaluate(&attribute.value))
        }
    }

    /// Pays for going through all of a value. It is unknown if that cannot be afforded.
    pub(crate) fn read_in_full(&mut self, value: Value) -> Value {
        if self.afford(&value) { value } else { Value::ANY }
    }

    pub(crate) fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.problems)
    }

    pub(crate) fn bind(&mut self, name: SmolStr, value: Value) {
        self.bindings.push((name, value));
    }

    pub(crate) fn unbind(&mut self) {
        self.bindings.pop();
    }

    pub(super) fn is_bound(&self, name: &str) -> bool {
        self.bindings.iter().any(|(bound, _)| bound == name)
    }

    pub(super) fn instance(&self) -> Option<Instance<'m>> {
        self.scope.map(|(instance, _)| instance)
    }

    fn object(&mut self, items: &[ObjectItem]) -> Value {
        let mut entries = Vec::with_capacity(items.len());
        let mut unknown_keys = Vec::new();
        for item in items {
            let key = self.object_key(&item.key);
            let value = self.evaluate(&item.value);
            let origin = Origin::Text(Arc::clone(&self.file.path), item.key.range);
            let key_marks = key.marks().clone();
            entries.push(Entry {
                key: key.to_text().unwrap_or_default(),
                value,
                origin,
                key_marks,
            });
            unknown_keys.extend(key.is_unknown().then_some(key));
        }
        // Keys cannot hold flags, so the object takes them.
        let flags = entries.iter().map(|it| it.key_marks.flags & Flags::CONTAGIOUS).collect();
        if unknown_keys.is_empty() {
            return Value::object(entries).flagged(flags);
        }
        let is_after_apply = unknown_keys.iter().any(Value::is_after_apply);
        unknown_from(Type::Dynamic, &unknown_keys).flagged(flags).after_apply_if(is_after_apply)
    }

    fn object_key(&mut self, key: &Expr) -> Value {
        if let ExprKind::Traversal(_, steps) = &key.kind
            && Reference::of(key).is_some()
            && steps.iter().all(is_static)
            && !self.file.is_json()
        {
            let written = self.file.slice(key.range);
            let message = format!(
                "This key is ambiguous. Write `({written})` to use its value, or put it in quotes."
            );
            let mut problem = Problem::new(ProblemKind::InvalidOperation, key.range, message);
            problem.replacement = Some(format!("({written})"));
            self.report(problem.structural());
            return Value::ANY;
        }
        self.operand(key, &Type::String, "a key")
    }

    /// Evaluates something that must be of a type and not null; unknown if it is not.
    pub(super) fn operand(&mut self, expr: &Expr, ty: &Type, subject: &str) -> Value {
        let value = self.evaluate(expr);
        self.required(expr, &value, ty, subject)
    }

    pub(super) fn required(
        &mut self,
        expr: &Expr,
        value: &Value,
        ty: &Type,
        subject: &str,
    ) -> Value {
        if value.is_null() {
            let message = format!("Wrong value for {subject}: it must not be null.");
            self.fail(ProblemKind::TypeMismatch, expr.range, message, value.marks());
            return Value::unknown(ty.clone());
        }
        convert(value, ty).unwrap_or_else(|mismatch| {
            self.report(Problem::mismatch(expr, subject, &mismatch));
            Value::unknown(ty.clone())
        })
    }

    pub(super) fn report(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// `cause` holds the marks of the values at fault.
    pub(super) fn fail(
        &mut self,
        kind: ProblemKind,
        range: TextRange,
        message: impl Into<String>,
        cause: &Marks,
    ) -> Value {
        self.report(Problem::new(kind, range, message).caused_by(cause));
        Value::ANY
    }

    /// Evaluates code that is reached for certain, never, or (None) perhaps, as a value with the
    /// marks `decider` has decided. Terraform reports nothing in the last two cases. In code that
    /// is perhaps reached, we keep the mistakes that are wrong for every value.
    pub(crate) fn reached<T>(
        &mut self,
        is_reached: Option<bool>,
        decider: &Marks,
        evaluate: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let start = self.problems.len();
        let result = evaluate(self);
        self.limit_problems(start, is_reached, decider);
        result
    }

    /// Does what `reached` does to the problems from `start` on.
    pub(super) fn limit_problems(
        &mut self,
        start: usize,
        is_reached: Option<bool>,
        decider: &Marks,
    ) {
        if self.problems.len() == start {
            return;
        }
        for mut problem in self.problems.split_off(start) {
            match is_reached {
                _ if problem.reach == Reach::Static => {}
                Some(true) => problem.cause.absorb(decider, Influence::Choice),
                None if problem.is_structural => problem.reach = Reach::Possibly,
                None | Some(false) => continue,
            }
            self.problems.push(problem);
        }
    }

    /// Says whether the steps could be afforded.
    pub(super) fn spend(&mut self, steps: usize) -> bool {
        let is_small = self.loop_depth == 0 && steps <= SMALL_COST;
        if !is_small {
            crate::stop_if_cancelled();
        }
        self.budget.spend(steps) || is_small
    }

    /// The most that the next operation may cost.
    pub(super) fn affordable(&self) -> usize {
        self.budget.left().max(SMALL_COST)
    }

    /// Pays for going through all of a value, and says whether that could be afforded.
    pub(super) fn afford(&mut self, value: &Value) -> bool {
        self.spend(value.size_within(self.affordable()).unwrap_or(usize::MAX))
    }

    /// Shared parts make a huge value cheap to build, but not to use.
    pub(super) fn bounded(&mut self, evaluate: impl FnOnce(&mut Self) -> Value) -> Value {
        let value = evaluate(self);
        let size = value.size_within(self.budget.size);
        // Measuring has gone through its types, which adds up in a loop.
        if self.loop_depth > 0 {
            self.spend(size.map_or(usize::MAX, |size| size - value.size_without_types()));
        }
        if size.is_some() { value } else { Value::ANY }
    }
}

/// An unknown result with the marks of what it is computed from.
pub(super) fn unknown_from<'a>(ty: Type, operands: impl IntoIterator<Item = &'a Value>) -> Value {
    operands.into_iter().fold(Value::unknown(ty), Value::computed_from)
}

/// Whether a condition tests a value's shape, as `can(x.a)` does, and so may guard the code behind
/// it.
fn probes_shape(condition: &Expr) -> bool {
    let mut found = matches!(
        &condition.kind,
        ExprKind::Call(call) if matches!(&*call.name.text, "can" | "try" | "keys" | "lookup")
    );
    condition.for_each_child(|child| found = found || probes_shape(child));
    found
}

/// Whether code behind a condition is reached. Behind an undecided test of a shape, it counts as
/// not reached.
pub(super) fn reach_behind(condition: &Expr, holds: Option<bool>) -> Option<bool> {
    holds.or_else(|| probes_shape(condition).then_some(false))
}
