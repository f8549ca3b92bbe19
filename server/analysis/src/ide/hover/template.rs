//! Hover in a template, with the values that its calls give.

use smol_str::SmolStr;
use tfsense_syntax::TextSize;
use tfsense_syntax::ast::{Expr, ExprKind};
use tfsense_values::Value;

use super::card::Card;
use super::{Hover, function_card};
use crate::ide::cursor::Cursor;
use crate::ide::run_values::{Runs, Sample, ValueTable};
use crate::ide::template::{Reader, Template, member_at, name_at};
use crate::prose::counted;
use crate::semantics::{Evaluator, FindRuns, SecretText, template_variables};

/// What the thing under the cursor is, given the template's variables.
type ValueWith<'a> = &'a dyn Fn(&[(SmolStr, Value)]) -> Value;

pub fn hover_in_template(template: &Template, offset: TextSize, runs: FindRuns) -> Option<Hover> {
    let (module, file) = (&*template.module, &*template.file);
    let cursor = Cursor::new(module, file, offset);
    if let Some(Expr { kind: ExprKind::Call(call), .. }) = cursor.expressions.last()
        && cursor.is_on(call.name.range)
    {
        let path = call.name.text.strip_prefix("provider::");
        let provider = path.and_then(|path| module.provider(path.split("::").next()?));
        let card =
            function_card(&call.name.text, module.function(&call.name.text)?, provider, None);
        return Some(Hover { range: call.name.range, markdown: card.markdown() });
    }
    let (name, member) = (name_at(file, offset), member_at(&cursor));
    let value_with = |given: &[(SmolStr, Value)]| {
        let evaluator = Evaluator::at_in_template(module, file, given, offset);
        let value = evaluator.and_then(|mut evaluator| match (name, &member) {
            (Some(name), _) => evaluator.binding(name.text).cloned(),
            (None, member) => member.as_ref().map(|it| evaluator.traverse(it.base, it.steps)),
        });
        value.unwrap_or(Value::ANY)
    };
    let (range, written, noun) = match (name, &member) {
        (Some(name), _) if name.binder.is_some() => (name.range, name.text.into(), "loop variable"),
        (Some(name), _) => (name.range, name.text.into(), "template variable"),
        (None, member) => {
            let (base, steps, range) = member.as_ref().map(|it| (it.base, it.steps, it.range))?;
            let whole = base.range.cover(steps.last()?.range);
            (range, SecretText::of(&[], file).masked(file, whole), "")
        }
    };
    let readers = template.readers();
    let values: Vec<Value> = readers.iter().map(|it| value_with(&it.standalone_values())).collect();
    let value = match &values[..] {
        [] => value_with(&[]),
        [only] => only.clone(),
        // One call may mark as a secret what another does not.
        several => several.iter().fold(Value::one_of(several), Value::hidden_with),
    };
    let mut card = Card::new(&written).typed(Some(&value)).fact(noun).valued("Value", Some(&value));
    if readers.len() > 1 {
        card =
            card.footnote(format!("The template is read by {}.", counted(readers.len(), "call")));
    } else if let Some(table) =
        readers.first().and_then(|it| in_runs(it, &value, &value_with, runs))
    {
        card = card.with_value_list(table.to_markdown());
    }
    let is_blank = noun.is_empty() && value == Value::ANY && !card.has_value();
    (!is_blank).then(|| Hover { range, markdown: card.markdown() })
}

/// The value in each environment, if that tells more than `alone` does.
fn in_runs(reader: &Reader, alone: &Value, value: ValueWith, runs: FindRuns) -> Option<ValueTable> {
    if alone.is_wholly_known() || alone.marks().is_secret() {
        return None;
    }
    let runs = Runs::new(reader.part.declaration.module, &runs());
    let instances = runs.instances();
    let samples = instances.all.iter().filter_map(|place| {
        let (instance, part) = (place.instance, place.part(reader.part)?);
        let repetition = instance.typical_repetition(part.declaration);
        let mut evaluator =
            Evaluator::at_in(instance, repetition, part, reader.variables.range.start());
        let given = template_variables(&evaluator.evaluate(reader.variables));
        Some(Sample::new(place, value(&given.unwrap_or_default())))
    });
    ValueTable::new(&instances, samples.collect()).filter(|table| !table.only_repeats(alone))
}
