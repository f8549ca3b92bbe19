//! Function calls.

use tfsense_schema::{Function, Tool, Type, builtin_function, builtin_functions, did_you_mean};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Call, Expr, ExprKind, Name};
use tfsense_values::{
    CallError, Flags, Influence, Marks, Value, call, call_by_signature, convert, cost,
};

use super::evaluator::{Evaluator, unknown_from};
use crate::prose::{counted, only_in, suggesting};
use crate::semantics::{
    Constraint, Fit, Module, Problem, ProblemKind, Reach, builtin_name, is_static, opening,
};

/// A part of a result costs memory for as long as its module lives.
const STEPS_PER_PART_BUILT: usize = 4;

/// Removed in Terraform 0.15.
const REMOVED_FUNCTIONS: [(&str, &str); 2] = [("list", "[a, b]"), ("map", "{ key = value }")];

/// Terraform has no way to raise an error, so people call a function that does not exist.
const ABORTS: [&str; 4] = ["error", "fail", "raise", "throw"];

/// The provider's local name and the function's, in `provider::google::name_from_id`.
fn provider_function(name: &str) -> Option<(&str, &str)> {
    let path = name.strip_prefix("provider::")?;
    // OpenTofu allows an alias between the two.
    Some((path.split_once("::")?.0, path.rsplit_once("::")?.1))
}

impl Module {
    /// The built-in or provider function that a call names.
    pub fn function(&self, name: &str) -> Option<&Function> {
        match provider_function(name) {
            Some((provider, name)) => {
                let functions = self.provider(provider)?.schema.as_ref()?.functions();
                functions.iter().find(|function| function.name == name)
            }
            None => builtin_function(name.strip_prefix("core::").unwrap_or(name))
                .or_else(|| self.language.functions().iter().find(|it| it.name == name)),
        }
    }
}

impl Evaluator<'_> {
    pub(super) fn call(&mut self, written: &Call, range: TextRange) -> Value {
        let Some(module) = self.instance().map(|it| it.module).or(self.template_of) else {
            let message = "Only constants are allowed here, not function calls.";
            return self.fail(ProblemKind::NotConstant, written.name.range, message, &Marks::NONE);
        };
        match (builtin_name(&written.name), &written.arguments[..]) {
            ("try" | "can", _) if written.expands_last => return Value::ANY,
            ("try", attempts @ [_, ..]) => return self.first_success(attempts, written),
            ("can", [attempt]) => return self.succeeds(attempt),
            ("convert", [value, ty]) => {
                let Some(problem) = naming_problem(module, &written.name, true) else {
                    return self.convert(value, ty);
                };
                self.report(problem.structural());
                return Value::ANY;
            }
            _ => {}
        }
        let mut arguments: Vec<Value> =
            written.arguments.iter().map(|it| self.evaluate(it)).collect();
        let function = module.function(&written.name.text);
        if let Some(problem) = naming_problem(module, &written.name, function.is_some()) {
            self.report(problem.structural());
            return Value::ANY;
        }
        let Some(function) = function else { return unknown_from(Type::Dynamic, &arguments) };
        if written.expands_last && !self.expand_last(written, &mut arguments) {
            return unknown_from(Type::Dynamic, &arguments);
        }
        if let Some(problem) = arity_problem(function, written, arguments.len(), range) {
            self.report(problem.structural());
            return Value::ANY;
        }
        let name = builtin_name(&written.name);
        if !self.spend(cost(name, &arguments, self.affordable()).unwrap_or(usize::MAX)) {
            return Value::ANY;
        }
        if let Some(problem) = self.default_problem(written, &arguments) {
            self.report(problem);
            return Value::ANY;
        }
        let is_builtin = provider_function(&written.name.text).is_none();
        let apply = if is_builtin { call } else { call_by_signature };
        let value = match apply(function, &arguments) {
            Ok(value) => (self.call_in_terragrunt(written, &arguments))
                .unwrap_or_else(|| self.with_files(written, &arguments, value)),
            Err(error) => {
                let cause = cause_of(&error, &arguments);
                let seen: Vec<Value> = arguments.iter().map(Value::as_validate_sees_it).collect();
                let problem = call_problem(error, written, range).caused_by(&cause);
                self.report(problem.beyond_validate_if(apply(function, &seen).is_ok()));
                Value::ANY
            }
        };
        // A result that is picked from the arguments takes no memory of its own.
        let built = if value.marks().written_at().is_some() { 0 } else { value.width() };
        let text = value.as_str().map_or(0, |text| text.len() / 64);
        if self.spend(built * STEPS_PER_PART_BUILT + text) { value } else { Value::ANY }
    }

    /// `lookup` converts its default for a map and not for an object. An unknown map may be either,
    /// unless a variable declares it.
    fn default_problem(&self, written: &Call, arguments: &[Value]) -> Option<Problem> {
        let ("lookup", [source, _, fallback], [map, key, default], false) =
            (builtin_name(&written.name), &written.arguments[..], arguments, written.expands_last)
        else {
            return None;
        };
        let ExprKind::Traversal(root, steps) = &source.kind else { return None };
        let is_declared = root.as_keyword() == Some("var")
            && !self.is_bound("var")
            && steps.iter().all(is_static);
        // Terraform checks nothing while the type of the key is open.
        if !is_declared || !map.is_unknown() || key.ty() == Type::Dynamic {
            return None;
        }
        let Type::Map(element) = map.ty() else { return None };
        let mismatch = convert(default, &element).err().filter(|_| !element.contains_dynamic())?;
        let subject = "the default of `lookup`";
        Some(Problem {
            kind: ProblemKind::InvalidCall,
            ..Problem::mismatch(fallback, subject, &mismatch)
        })
    }

    /// Replaces the last argument by its elements, and says whether they are known.
    fn expand_last(&mut self, written: &Call, arguments: &mut Vec<Value>) -> bool {
        let (Some(last), Some(expr)) = (arguments.last().cloned(), written.arguments.last()) else {
            return true;
        };
        if let Some(elements) = last.elements() {
            arguments.pop();
            arguments.extend(elements.iter().map(|element| element.clone().part_of(&last)));
            return true;
        }
        let may_be_list =
            matches!(last.ty(), Type::Dynamic | Type::List(_) | Type::Set(_) | Type::Tuple(_));
        if last.is_null() || !may_be_list {
            let message = format!("`...` needs a list or tuple, but this is {}.", last.describe());
            self.fail(ProblemKind::InvalidCall, opening(expr), message, last.marks());
        }
        false
    }

    /// Evaluates with its problems hidden. If it surely fails, gives the marks of the cause.
    fn attempt(&mut self, expr: &Expr) -> Result<Value, Marks> {
        let start = self.problems.len();
        let value = self.evaluate(expr);
        // Another version of a provider or module may have a name that we lack, and another
        // checkout a file that this one lacks or has yet to fill in.
        let failure = self.problems[start..].iter().find(|problem| {
            problem.reach == Reach::Evaluated
                && !matches!(
                    problem.kind,
                    ProblemKind::UnknownField(..)
                        | ProblemKind::UnknownOutput(..)
                        | ProblemKind::MissingFile
                        | ProblemKind::AwaitedFile
                        | ProblemKind::InvalidFile
                )
        });
        let cause = failure.map(|problem| without_secrecy(problem.cause.clone()));
        // What has gone wrong in a part of it may leave the rest looking known.
        let is_doubtful = self.problems.len() > start;
        self.limit_problems(start, Some(false), &Marks::NONE);
        cause.map_or(
            Ok(if is_doubtful && value.is_wholly_known() { Value::ANY } else { value }),
            Err,
        )
    }

    fn succeeds(&mut self, expr: &Expr) -> Value {
        let (result, cause) = match self.attempt(expr) {
            Ok(value) if value.is_wholly_known() => (Value::bool(true), value.marks().clone()),
            Ok(value) => (
                Value::unknown(Type::Bool).after_apply_if(value.is_after_apply()),
                value.marks().clone(),
            ),
            Err(cause) => (Value::bool(false), cause),
        };
        result.edit_marks(|marks| marks.absorb(&without_secrecy(cause), Influence::Part))
    }

    fn first_success(&mut self, attempts: &[Expr], written: &Call) -> Value {
        let mut candidates: Vec<Value> = Vec::new();
        let mut failures = Marks::NONE;
        for attempt in attempts {
            let is_decided = candidates.last().is_some_and(Value::is_wholly_known);
            match self.attempt(attempt) {
                _ if is_decided => {}
                Ok(value) => candidates.push(value),
                Err(cause) => failures.absorb(&cause, Influence::Part),
            }
        }
        let result = match &candidates[..] {
            [] => {
                let message = "Every argument of this `try` fails.";
                return self.fail(ProblemKind::InvalidCall, written.name.range, message, &failures);
            }
            [only] if only.is_wholly_known() => only.clone(),
            _ if !candidates.iter().all(|candidate| self.afford(candidate)) => Value::ANY,
            // Terraform forgets even the type.
            [first, ..] => unknown_from(Value::one_of(&candidates).ty(), [first]).flagged(
                Flags::BEYOND_VALIDATE
                    | first.marks().flags & (Flags::AFTER_APPLY | Flags::FROM_PROVIDER),
            ),
        };
        result.chosen_by(&failures)
    }

    fn convert(&mut self, value: &Expr, ty: &Expr) -> Value {
        let given = self.evaluate(value);
        let given = self.read_in_full(given);
        let constraint = Constraint::read(self.file, self.secret_places, ty);
        let result = constraint.convert(&given).map(|it| it.hidden_with(&given));
        self.problems.extend(constraint.problems);
        result.unwrap_or_else(|mismatch| {
            self.report(Problem::mismatch(value, "`convert`", &mismatch));
            Value::ANY
        })
    }
}

/// Whether an expression fails reveals no secret, so the answer is not marked as one.
fn without_secrecy(mut marks: Marks) -> Marks {
    marks.flags -= Flags::SECRET;
    marks
}

/// The argument that the error names comes first, as the likeliest culprit.
fn cause_of(error: &CallError, arguments: &[Value]) -> Marks {
    if let Some(mismatch) = &error.mismatch {
        return mismatch.marks.clone();
    }
    let named = error.argument.and_then(|position| arguments.get(position));
    let mut cause = Marks::NONE;
    for argument in named.into_iter().chain(arguments) {
        cause.absorb(&argument.deep_marks(), Influence::Part);
    }
    cause
}

fn naming_problem(module: &Module, name: &Name, is_known: bool) -> Option<Problem> {
    let unknown = |message| Problem::new(ProblemKind::UnknownFunction, name.range, message);
    let Some((local, function)) = provider_function(&name.text) else {
        let written = builtin_name(name);
        if is_known {
            let (owner, tool) = (Tool::alone_with_function(written)?, module.tool()?);
            return (owner != tool).then(|| unknown(only_in(owner, written)));
        }
        if let Some((_, literal)) =
            REMOVED_FUNCTIONS.iter().find(|(removed, _)| *removed == written)
        {
            return Some(unknown(format!(
                "`{written}` is no longer a function. Write `{literal}`."
            )));
        }
        let known = builtin_functions().iter().chain(module.language.functions());
        let suggestion = did_you_mean(written, known.map(|it| it.name.as_str()));
        let problem =
            unknown(format!("There is no function `{written}`.{}", suggesting(suggestion)));
        let kind = if ABORTS.contains(&written) { ProblemKind::Abort } else { problem.kind };
        return Some(Problem { kind, replacement: suggestion.map(str::to_owned), ..problem });
    };
    let Some(provider) = module.provider(local).filter(|provider| provider.required) else {
        let message = format!("To call its functions, add `{local}` to `required_providers`.");
        return module.is_intact().then(|| unknown(message));
    };
    let schema = provider.schema.as_ref().filter(|_| !is_known)?;
    let suggestion = did_you_mean(function, schema.functions().iter().map(|it| it.name.as_str()));
    if provider.fit == Fit::Foreign && suggestion.is_none() {
        return None;
    }
    let problem = unknown(format!(
        "The provider `{local}` has no function `{function}`.{}",
        suggesting(suggestion)
    ));
    let replacement = suggestion.map(|function| format!("provider::{local}::{function}"));
    Some(Problem { replacement, ..problem })
}

fn arity_problem(
    function: &Function,
    written: &Call,
    given: usize,
    range: TextRange,
) -> Option<Problem> {
    let wanted = function.parameters.len();
    let name = &written.name.text;
    let (range, message) = if let Some(missing) = function.parameters.get(given) {
        let least = if function.variadic.is_some() { "at least " } else { "" };
        let takes = counted(wanted, "argument");
        (
            written.name.range,
            format!("`{name}` takes {least}{takes}, and `{}` is missing.", missing.name),
        )
    } else if given > wanted && function.variadic.is_none() {
        let range = written.arguments.get(wanted).map_or(range, opening);
        (range, format!("`{name}` takes {}, not {given}.", counted(wanted, "argument")))
    } else {
        return None;
    };
    Some(Problem::new(ProblemKind::InvalidCall, range, message))
}

fn call_problem(error: CallError, written: &Call, range: TextRange) -> Problem {
    let plain = written.arguments.len() - usize::from(written.expands_last);
    let argument = error.argument.filter(|&index| index < plain);
    let problem = match (argument, &error.mismatch) {
        (Some(index), Some(mismatch)) => {
            let subject = format!("argument {} of `{}`", index + 1, written.name.text);
            Problem::mismatch(&written.arguments[index], &subject, mismatch)
        }
        (Some(index), None) => Problem::new(
            ProblemKind::InvalidCall,
            opening(&written.arguments[index]),
            error.message,
        ),
        (None, _) => Problem::new(ProblemKind::InvalidCall, range, error.message),
    };
    Problem { kind: ProblemKind::InvalidCall, ..problem }
}
