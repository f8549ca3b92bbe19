//! Evaluates the template that a call of `templatefile` reads, with the variables that it gives.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use tfsense_schema::{Type, did_you_mean};
use tfsense_syntax::ast::Call;
use tfsense_syntax::{SyntaxError, TextRange, TextSize};
use tfsense_values::{Flags, Influence, Value, get_attribute};

use super::evaluator::Evaluator;
use crate::prose::{MAX_SHOWN, suggesting};
use crate::semantics::{
    Problem, ProblemKind, TemplateName, TemplatePlace, opening, sounds_secret, template_names,
};
use crate::{File, Module};

/// One call reports no more than this, as each costs a search for its line.
const MAX_PROBLEMS: usize = 100;

/// The variables in the second argument of a call. None unless all their names are known.
pub(crate) fn template_variables(given: &Value) -> Option<Vec<(SmolStr, Value)>> {
    let names: Vec<SmolStr> = match (given.entries(), given.outer_type()) {
        (Some(entries), _) => entries.iter().map(|entry| entry.key.clone()).collect(),
        (None, Type::Object(_)) => given.ty().members().iter().map(|it| it.name.clone()).collect(),
        (None, _) => return None,
    };
    let with_value = |name: SmolStr| {
        let value = get_attribute(given, &name).unwrap_or(Value::ANY);
        let flags = if sounds_secret(&name) { Flags::HIDDEN } else { Flags::empty() };
        (name, value.flagged(flags))
    };
    Some(names.into_iter().map(with_value).collect())
}

impl<'m> Evaluator<'m> {
    /// One for a template of the module. The variables that are not given are unknown.
    pub(crate) fn in_template(
        module: &'m Module,
        template: &'m File,
        given: &[(SmolStr, Value)],
    ) -> Self {
        let mut bindings = given.to_vec();
        let mut seen: FxHashSet<&str> = given.iter().map(|(name, _)| name.as_str()).collect();
        let names = template_names(template).into_iter();
        let others = names.filter(|it| it.binder.is_none() && seen.insert(it.text));
        bindings.extend(others.map(|it| (it.text.into(), Value::ANY)));
        Self { template_of: Some(module), bindings, ..Self::constant(template) }
    }

    /// Reports the problems of the template on the call, each with its own place.
    pub(super) fn render_file(&mut self, call: &Call, file: &File, path: &Value, given: &Value) {
        let (Some(instance), Some(template)) = (self.instance(), &file.parse.template) else {
            return;
        };
        let (Some(first), Some(last)) = (call.arguments.first(), call.arguments.last()) else {
            return;
        };
        if !self.spend(template.sequences.len() + given.width()) {
            return;
        }
        let errors = file.parse.errors.iter().filter(|error| !error.is_limit);
        let mut problems: Vec<_> =
            errors.map(|it| (syntax_problem(file, it), first.range)).collect();
        if file.parse.errors.is_empty() {
            let variables = template_variables(given);
            let lacking = variables.iter().flat_map(|it| lacking_variables(file, it, given));
            problems.extend(lacking.map(|it| (it.caused_by(given.marks()), opening(last))));
            let mut inner =
                Evaluator::in_template(instance.module, file, &variables.unwrap_or_default());
            inner.budget = self.budget.clone();
            inner.evaluate(&template.content);
            self.budget.resume_after(&inner.budget);
            // A loop meets the same mistake in each turn.
            let mut seen = FxHashSet::default();
            let met = inner.problems.into_iter().filter(|it| seen.insert((it.range, it.reach)));
            problems.extend(met.map(|it| (it, first.range)));
        }
        let name = Value::string(file.name()).computed_from(path).to_hcl(MAX_SHOWN);
        for (mut problem, on_call) in problems.into_iter().take(MAX_PROBLEMS) {
            let range = std::mem::replace(&mut problem.range, on_call);
            let line = file.slice(TextRange::up_to(range.start())).matches('\n').count() + 1;
            let description = format!("the template {name}, line {line}");
            let place = TemplatePlace { path: Arc::clone(&file.path), range, description };
            problem.in_template = Some(Arc::new(place));
            problem.cause.absorb(path.marks(), Influence::Choice);
            self.report(problem);
        }
    }
}

/// Where the error is on what opens a sequence, that may be meant as plain text.
pub(crate) fn syntax_problem(file: &File, error: &SyntaxError) -> Problem {
    let problem = Problem::new(ProblemKind::TemplateSyntax, error.range, &error.message);
    if error.message.contains("literal") { escaping(file, problem) } else { problem }
}

/// Offers to escape the `${` or `%{` that the problem starts with or follows.
fn escaping(file: &File, problem: Problem) -> Problem {
    let start = problem.range.start();
    let with_opener = [Some(start), start.checked_sub(TextSize::of("${"))].into_iter().flatten();
    let mut ranges = with_opener.map(|start| TextRange::new(start, problem.range.end()));
    let Some(range) = ranges.find(|&it| matches!(file.slice(it).get(..2), Some("${" | "%{")))
    else {
        return problem;
    };
    let text = file.slice(range);
    Problem { range, replacement: Some(format!("{}{text}", &text[..1])), ..problem }
}

/// One for each name, at its first use.
fn lacking_variables(file: &File, variables: &[(SmolStr, Value)], given: &Value) -> Vec<Problem> {
    let mut names = template_names(file);
    names.retain(|name| name.binder.is_none());
    let used: FxHashSet<&str> = names.iter().map(|name| name.text).collect();
    let mut seen: FxHashSet<&str> = variables.iter().map(|(name, _)| name.as_str()).collect();
    let describe = |&TemplateName { text, range, .. }: &TemplateName| {
        let lacks = format!("The call of `templatefile` does not give the variable `{text}`.");
        let problem = |advice: &str| {
            Problem::new(ProblemKind::InvalidCall, range, format!("{lacks}{advice}"))
        };
        let is_spare = |name: &&str| !used.contains(name) && !given.has_secret_keys();
        let spare = variables.iter().map(|(name, _)| name.as_str()).filter(is_spare);
        let is_reference = matches!(text, "var" | "local" | "module" | "data" | "path" | "each")
            && file.text[range.end().into()..].starts_with('.');
        match did_you_mean(text, spare) {
            _ if is_reference => {
                problem(" A template sees nothing of the module, so pass the value in the call.")
            }
            Some(meant) => {
                Problem { replacement: Some(meant.to_owned()), ..problem(&suggesting(Some(meant))) }
            }
            None => {
                escaping(file, problem(" Add it there, or write `$${` where `${` is plain text."))
            }
        }
    };
    names.iter().filter(|it| seen.insert(it.text)).take(MAX_PROBLEMS).map(describe).collect()
}
