//! The values of `count` and `for_each`.

use tfsense_schema::{BlockKind, Type};
use tfsense_values::{Data, Marks, Partial, SourceKind, Value, iterate};

use crate::checks::expressions::TYPE_MISMATCH;
use crate::checks::sources::related;
use crate::checks::{Diagnostic, Finding, Rule, Severity};
use crate::semantics::{Argument, DecodedBlock, opening};

pub(in crate::checks) static INVALID_FOR_EACH: Rule = Rule {
    name: "invalid-for-each",
    severity: Severity::Error,
    summary: "`for_each` has a value that it cannot go through.",
    explanation: "Resources and modules take a map, or a set of strings. `dynamic` and `import` blocks also take lists.",
    wrong: "resource \"terraform_data\" \"zone\" {\n  for_each = [\"a\", \"b\"]\n}",
    right: "resource \"terraform_data\" \"zone\" {\n  for_each = toset([\"a\", \"b\"])\n}",
};

pub(in crate::checks) static UNKNOWN_UNTIL_APPLY: Rule = Rule {
    name: "unknown-until-apply",
    severity: Severity::Warning,
    summary: "`count` or the keys of `for_each` depend on something that exists only after apply.",
    explanation: "The first plan fails, though a later one works once that resource exists. What you configure, what a data source reads and what a provider fills in at plan all count as known.",
    wrong: "resource \"terraform_data\" \"release\" {}\n\nresource \"terraform_data\" \"notice\" {\n  for_each = toset([terraform_data.release.id])\n}",
    right: "resource \"terraform_data\" \"release\" {}\n\nresource \"terraform_data\" \"notice\" {\n  for_each = { release = terraform_data.release.id }\n}",
};

pub(super) fn check<'m>(block: &DecodedBlock<'m>, found: &mut Vec<Finding<'m>>) {
    for name in ["count", "for_each"] {
        let Some(argument) = block.schema.language_field(name).and(block.argument(name)) else {
            continue;
        };
        let problem = match name {
            _ if block.schema.is_dynamic() => dynamic_problem(argument, block.is_certain),
            "count" => count_problem(argument),
            _ => for_each_problem(argument, block.part.kind() == BlockKind::Import),
        };
        let problem = problem.map(|it| it.caused_by(argument.value.marks()).graded(&block.cause));
        // A provider's instances must be known at `init`, which another check sees to.
        let is_planned = block.is_top() && block.part.kind() != BlockKind::Provider;
        let problem =
            problem.or_else(|| is_planned.then(|| unknown_until_apply(name, argument))?);
        found.extend(problem.map(|it| it.in_file(argument.part.file)));
    }
}

fn count_problem(count: &Argument) -> Option<Diagnostic> {
    let message = "`count` must not be null. Use 0 for no instances.";
    count.value.is_null().then(|| TYPE_MISMATCH.at(count.attribute.value.range, message))
}

fn dynamic_problem(for_each: &Argument, is_certain: bool) -> Option<Diagnostic> {
    let message =
        iterate(&for_each.value).err().filter(|_| is_certain || for_each.value.is_unknown())?;
    Some(INVALID_FOR_EACH.at(opening(&for_each.attribute.value), message))
}

fn for_each_problem(for_each: &Argument, takes_lists: bool) -> Option<Diagnostic> {
    let (collection, expr) = (&for_each.value, &for_each.attribute.value);
    let mut replacement = None;
    let problem = match (collection.data(), collection.outer_type()) {
        (Data::Null(_), _) => "It must not be null; use `{}` for no instances.".to_owned(),
        (_, Type::Dynamic | Type::Map(_) | Type::Object(_)) => return None,
        (_, Type::List(_) | Type::Tuple(_) | Type::Set(_)) if takes_lists => return None,
        (Data::Set(_, elements), _) if elements.iter().any(Value::is_null) => {
            "This set holds a null.".to_owned()
        }
        // The elements' type counts only once there is an element.
        (Data::Set(_, elements), _) if elements.iter().all(|it| it.as_str().is_some()) => {
            return None;
        }
        (Data::Unknown(_), Type::Set(_)) => return None,
        (_, Type::List(_) | Type::Tuple(_)) => {
            replacement = Some(format!("toset({})", for_each.part.file.slice(expr.range)));
            "This is a list: wrap it in `toset`, or build a map with `for`.".to_owned()
        }
        _ => format!("This is {}.", collection.describe()),
    };
    let range = if replacement.is_some() { expr.range } else { opening(expr) };
    let message = format!("`for_each` needs a map or a set of strings. {problem}");
    Some(INVALID_FOR_EACH.at(range, message).suggest(replacement))
}

fn unknown_until_apply(name: &str, argument: &Argument) -> Option<Diagnostic> {
    let elements = match argument.value.partial() {
        Some(Partial::Elements(elements)) => &elements[..],
        _ => &[],
    };
    let late = elements.iter().chain([&argument.value]).find(|it| it.is_after_apply())?;
    let mut sources = late.marks().sources().iter().chain(argument.value.marks().sources());
    let attribute = sources.find(|it| it.kind == SourceKind::Attribute);
    let subject = attribute.map_or("a value".to_owned(), |it| format!("`{}`", it.text));
    let (what, advice) = match name {
        "count" => {
            ("`count` depends", "Decide by a value that is known at plan, such as a bool variable.")
        }
        _ => (
            "The keys of `for_each` depend",
            "Use a map whose keys are known at plan, and put this in its values.",
        ),
    };
    let message = format!(
        "{what} on {subject}, which is unknown until apply, so the first plan fails. {advice}"
    );
    let mut diagnostic = UNKNOWN_UNTIL_APPLY.at(opening(&argument.attribute.value), message);
    diagnostic.related.extend(attribute.map(|it| related(it, "This is unknown until apply.")));
    // Inputs that are known are not the cause.
    let cause = attribute.cloned().map(Marks::from).unwrap_or_default();
    Some(diagnostic.caused_by(&cause))
}
