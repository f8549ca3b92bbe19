//! Function calls.

use tfsense_schema::{Function, Type, builtin_function, builtin_functions, did_you_mean};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Call, Expr, ExprKind, Name};
use tfsense_values::{CallError, Value, call, call_by_signature, convert};

use super::{Evaluator, Knowledge, Problem, ProblemKind, Reach, opening, unknown_from};
use crate::prose::{counted, suggesting};
use crate::semantics::{Constraint, Fit, Module, is_static};

/// Removed in Terraform 0.15.
const REMOVED_FUNCTIONS: [(&str, &str); 2] = [("list", "[a, b]"), ("map", "{ key = value }")];

/// Whether the call's second argument is a type, and not a value.
pub(crate) fn takes_type(call: &Call) -> bool {
    builtin_name(&call.name) == "convert"
}

pub(crate) fn builtin_name(name: &Name) -> &str {
    name.text.strip_prefix("core::").unwrap_or(&name.text)
}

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
            None => builtin_function(name.strip_prefix("core::").unwrap_or(name)),
        }
    }
}

impl Evaluator<'_> {
    pub(super) fn call(&mut self, written: &Call, range: TextRange) -> Value {
        let Some(module) = self.module() else {
            let message = "Only constants are allowed here, not function calls.";
            return self.fail(ProblemKind::NotConstant, written.name.range, message);
        };
        match (builtin_name(&written.name), &written.arguments[..]) {
            ("try" | "can", _) if written.expands_last => return Value::ANY,
            ("try", attempts @ [_, ..]) => return self.first_success(attempts, written),
            ("can", [attempt]) => return self.succeeds(attempt),
            // Forgetting the value keeps it, and all that derives from it, out of what we show.
            ("sensitive", [secret]) if !written.expands_last => {
                let secret = self.evaluate(secret);
                return unknown_from(secret.ty(), [&secret]);
            }
            ("convert", [value, ty]) => return self.convert(value, ty),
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
        if !self.spend(arguments.iter().map(width).sum()) {
            return Value::ANY;
        }
        let problem = self.file_problem(module, written, &arguments);
        if let Some(problem) = problem.or_else(|| self.default_problem(written, &arguments)) {
            self.report(problem);
            return Value::ANY;
        }
        let is_builtin = provider_function(&written.name.text).is_none();
        let result = if is_builtin {
            call(function, &arguments)
        } else {
            call_by_signature(function, &arguments)
        };
        let value = result.unwrap_or_else(|error| {
            self.report(call_problem(error, written, range));
            Value::ANY
        });
        self.spend(width(&value));
        value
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
            arguments.extend_from_slice(elements);
            return true;
        }
        let may_be_list =
            matches!(last.ty(), Type::Dynamic | Type::List(_) | Type::Set(_) | Type::Tuple(_));
        if last.is_null() || !may_be_list {
            let message = format!("`...` needs a list or tuple, but this is {}.", last.describe());
            self.fail(ProblemKind::InvalidCall, opening(expr), message);
        }
        false
    }

    /// Evaluates with its problems hidden. None if it surely fails.
    fn attempt(&mut self, expr: &Expr) -> Option<Value> {
        let start = self.problems.len();
        let value = self.evaluate(expr);
        // Another version of the provider may have a field that our schema lacks, and another
        // checkout a file that this one lacks.
        let fails = self.problems[start..].iter().any(|problem| {
            problem.reach == Reach::Evaluated
                && !matches!(problem.kind, ProblemKind::UnknownField(..) | ProblemKind::MissingFile)
        });
        self.limit_problems(start, Some(false));
        (!fails).then_some(value)
    }

    fn succeeds(&mut self, expr: &Expr) -> Value {
        match self.attempt(expr) {
            Some(value) if !value.is_wholly_known() => Value::unknown(Type::Bool),
            result => Value::Bool(result.is_some()),
        }
    }

    fn first_success(&mut self, attempts: &[Expr], written: &Call) -> Value {
        let mut candidates: Vec<Value> = Vec::new();
        for attempt in attempts {
            let is_settled = candidates.last().is_some_and(Value::is_wholly_known);
            candidates.extend(self.attempt(attempt).filter(|_| !is_settled));
        }
        match &candidates[..] {
            [] => self.fail(
                ProblemKind::InvalidCall,
                written.name.range,
                "Every argument of this `try` fails.",
            ),
            [only] if only.is_wholly_known() => only.clone(),
            [first, ..] if self.knowledge == Knowledge::Validate => {
                unknown_from(Type::Dynamic, [first])
            }
            [first, ..] => unknown_from(Value::one_of(&candidates).ty(), [first]),
        }
    }

    fn convert(&mut self, value: &Expr, ty: &Expr) -> Value {
        let given = self.evaluate(value);
        let constraint = Constraint::read(self.file, ty);
        let result = constraint.convert(&given);
        self.problems.extend(constraint.problems);
        result.unwrap_or_else(|mismatch| {
            self.report(Problem::mismatch(value, "`convert`", &mismatch));
            Value::ANY
        })
    }
}

/// About how much work a function spends on a value.
fn width(value: &Value) -> usize {
    let parts = value.elements().map(<[_]>::len).or(value.entries().map(<[_]>::len));
    parts.or(value.as_str().map(|text| text.len() / 64)).unwrap_or(0)
}

fn naming_problem(module: &Module, name: &Name, is_known: bool) -> Option<Problem> {
    let unknown = |message| Problem::new(ProblemKind::UnknownFunction, name.range, message);
    let Some((local, function)) = provider_function(&name.text) else {
        if is_known {
            return None;
        }
        let written = builtin_name(name);
        if let Some((_, literal)) =
            REMOVED_FUNCTIONS.iter().find(|(removed, _)| *removed == written)
        {
            return Some(unknown(format!(
                "`{written}` is no longer a function. Write `{literal}`."
            )));
        }
        let suggestion =
            did_you_mean(written, builtin_functions().iter().map(|it| it.name.as_str()));
        let problem =
            unknown(format!("There is no function `{written}`.{}", suggesting(suggestion)));
        return Some(Problem { replacement: suggestion.map(str::to_owned), ..problem });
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
