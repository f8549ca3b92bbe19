//! The findings of templates. A call of `templatefile` meets them, so they are graded, followed and
//! silenced like any other of its findings, and only then put where they are shown.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use tfsense_syntax::TextRange;

use super::syntax::{LIMIT_EXCEEDED, SYNTAX};
use super::{Diagnostic, Related, Severity, blocks, in_order_without_repeats};
use crate::prose::counted;
use crate::semantics::syntax_problem;
use crate::{File, Module, SecretText};

/// Those of the file's diagnostics that the calls at these ranges have met in their templates.
pub fn met_by_calls(
    module: &Module,
    file: &File,
    calls: impl Iterator<Item = TextRange>,
) -> Vec<Diagnostic> {
    let mut seen = FxHashSet::default();
    let parts = calls.filter_map(|call| module.part_at(file, call.start()));
    let declarations = parts.map(|part| part.declaration).filter(|it| seen.insert(it.id));
    let found = declarations.flat_map(|it| blocks::check(module.standalone(), it));
    let found = found.filter(|it| std::ptr::eq(it.file, file)).map(|it| it.diagnostic);
    in_order_without_repeats(found.filter(|it| it.in_template.is_some()).collect())
}

pub fn is_syntax_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.rule == &SYNTAX
}

/// For a template that no call is known to reach. Nothing then shows that Terraform rejects it.
pub fn syntax_errors(template: &File) -> impl Iterator<Item = Diagnostic> {
    template.parse.errors.iter().map(|error| {
        let rule = if error.is_limit { &LIMIT_EXCEEDED } else { &SYNTAX };
        let problem = syntax_problem(template, error);
        let diagnostic = rule.at(problem.range, problem.message).suggest(problem.replacement);
        diagnostic.at_most(Severity::Warning)
    })
}

/// Moves what calls have met to the template, each with the file of its call. What several have met
/// is reported once.
pub fn shown_in_template(template: &File, mut met: Vec<(&File, Diagnostic)>) -> Vec<Diagnostic> {
    met.sort_by_key(|(_, diagnostic)| diagnostic.severity);
    let (mut shown, mut positions) = (Vec::<Diagnostic>::new(), FxHashMap::default());
    for (caller, mut diagnostic) in met {
        let Some((place, remedy)) = diagnostic.in_template.take().map(|it| *it) else { continue };
        // The call may have read an older text.
        if template.text.get(std::ops::Range::<usize>::from(place.range)).is_none() {
            continue;
        }
        let call = std::mem::replace(&mut diagnostic.range, place.range);
        diagnostic.related.retain(|it| it.path != place.path || it.range != place.range);
        let position = *positions.entry((diagnostic.rule.name, place.range)).or_insert(shown.len());
        if position == shown.len() {
            shown.push(Diagnostic { remedy, ..diagnostic });
        }
        let (path, message) = (Arc::clone(&caller.path), "This call reads the template.".into());
        shown[position].related.push(Related { path, range: call, message });
    }
    if !shown.is_empty() {
        let secrets = SecretText::of(&[], template);
        shown.iter_mut().for_each(|it| secrets.redact(template, it.range, &mut it.message));
    }
    shown
}

/// Leaves one diagnostic for all that an argument of a call has met, and has it name the template.
pub fn shown_on_calls(found: &mut Vec<Diagnostic>) {
    let mut met: Vec<_> = found.extract_if(.., |it| it.in_template.is_some()).collect();
    met.sort_by_key(|it| {
        (it.range.start(), it.severity, it.template_place().map(|it| it.1.start()))
    });
    for group in met.chunk_by(|a, b| a.range == b.range) {
        let [first, others @ ..] = group else { continue };
        let mut shown = first.clone();
        let Some(inside) = shown.in_template.take() else { continue };
        shown.message = format!("In {}: {}", inside.0.description, shown.message);
        for other in others {
            let (place, message) = (other.template_place(), other.message.clone());
            shown.related.extend(place.map(|(path, range)| Related { path, range, message }));
        }
        found.push(match others.len() {
            0 => shown,
            more => shown.add(&format!("The template has {}.", counted(more, "more mistake"))),
        });
    }
    found.sort_by_key(|diagnostic| diagnostic.range.start());
}
