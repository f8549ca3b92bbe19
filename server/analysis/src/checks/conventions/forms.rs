//! Expressions that have a plainer form.

use tfsense_syntax::ast::{
    Binary, BinaryOperator, Call, Expr, ExprKind, Step, StepKind, TemplatePart,
};
use tfsense_syntax::{TextRange, TextSize};

use crate::File;
use crate::checks::{Diagnostic, Remedy, Rule, Severity};
use crate::semantics::{builtin_name, for_each_expression};

pub(in crate::checks) static LEGACY_INDEX: Rule = Rule {
    name: "legacy-index",
    severity: Severity::Warning,
    summary: "An element is picked with `.0` or `.*`, as before Terraform 0.12.",
    explanation: "Off unless [conventions](settings.md#conventions) are on. There is no fix where brackets would change the meaning, as in `a.*.b[0]`.",
    wrong: "output \"first\" {\n  value = split(\",\", \"a,b\").0\n}",
    right: "output \"first\" {\n  value = split(\",\", \"a,b\")[0]\n}",
};

pub(in crate::checks) static NEEDLESS_INTERPOLATION: Rule = Rule {
    name: "needless-interpolation",
    severity: Severity::Warning,
    summary: "A string holds one interpolation and nothing else.",
    explanation: "Off unless [conventions](settings.md#conventions) are on. Such a string gives the value as it is, and does not make a string of it.",
    wrong: "output \"folder\" {\n  value = \"${path.module}\"\n}",
    right: "output \"folder\" {\n  value = path.module\n}",
};

pub(in crate::checks) static LOOKUP_WITHOUT_DEFAULT: Rule = Rule {
    name: "lookup-without-default",
    severity: Severity::Warning,
    summary: "`lookup` has no default, so it only does what an index does.",
    explanation: "Off unless [conventions](settings.md#conventions) are on.",
    wrong: "output \"size\" {\n  value = lookup({ default = 1 }, terraform.workspace)\n}",
    right: "output \"size\" {\n  value = lookup({ default = 1 }, terraform.workspace, 1)\n}",
};

pub(in crate::checks) static EMPTY_LIST_COMPARISON: Rule = Rule {
    name: "empty-list-comparison",
    severity: Severity::Warning,
    summary: "A value is compared with `[]`.",
    explanation: "Off unless [conventions](settings.md#conventions) are on. `[]` is a tuple, and values of different types are never equal, so an empty list or set differs from it.",
    wrong: "output \"is_empty\" {\n  value = compact([\"\"]) == []\n}",
    right: "output \"is_empty\" {\n  value = length(compact([\"\"])) == 0\n}",
};

pub(in crate::checks) static JSON_ARRAY_ROOT: Rule = Rule {
    name: "json-array-root",
    severity: Severity::Warning,
    summary: "A `.tf.json` file is an array of objects, and not one object.",
    explanation: "Off unless [conventions](settings.md#conventions) are on. Terraform reads such a file, but documents only the other form.",
    wrong: "",
    right: "",
};

pub(super) fn check(file: &File, found: &mut Vec<Diagnostic>) {
    let text = file.text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
    if file.is_json() && text.starts_with('[') {
        let range = TextRange::at(TextSize::of(&file.text) - TextSize::of(text), 1.into());
        found.push(JSON_ARRAY_ROOT.at(range, "Merge the objects of this array into one."));
    }
    for_each_expression(&file.parse.body, &mut |expr, parent| match &expr.kind {
        ExprKind::Traversal(_, steps) => legacy_steps(file, steps, found),
        ExprKind::Template(parts) => found.extend(interpolation(file, expr, parts, parent)),
        ExprKind::Call(call) => found.extend(lookup(file, expr, call)),
        ExprKind::Binary(binary) => found.extend(comparison(file, expr, binary)),
        _ => {}
    });
}

fn legacy_steps(file: &File, steps: &[Step], found: &mut Vec<Diagnostic>) {
    let is_dotted =
        |it: &Step| matches!(it.kind, StepKind::Attribute(_) | StepKind::LegacyIndex(_));
    // `.*` reaches only the dotted steps after it, and `[*]` reaches all.
    let mut is_in_splat = false;
    for (index, step) in steps.iter().enumerate() {
        let (modern, means_the_same) = match &step.kind {
            StepKind::LegacyIndex(key) => (format!("[{}]", file.slice(key.range)), !is_in_splat),
            StepKind::LegacySplat => ("[*]".to_owned(), steps[index + 1..].iter().all(is_dotted)),
            _ => {
                is_in_splat &= is_dotted(step);
                continue;
            }
        };
        is_in_splat |= step.kind == StepKind::LegacySplat;
        let message = match means_the_same {
            true => format!("Write this with brackets: `{modern}`."),
            false => "Write this with brackets. Mind that `[*]` applies every later step to each element, and `.*` only those with a dot.".to_owned(),
        };
        let diagnostic = LEGACY_INDEX.at(step.range, message);
        found.push(rewritten(diagnostic, file, means_the_same.then_some(modern), true));
    }
}

fn interpolation(
    file: &File,
    expr: &Expr,
    parts: &[TemplatePart],
    parent: Option<&Expr>,
) -> Option<Diagnostic> {
    let [TemplatePart::Interpolation(inner)] = parts else { return None };
    let written = file.slice(expr.range);
    if file.is_json() || !written.starts_with("\"${") || !written.ends_with("}\"") {
        return None;
    }
    let text = file.slice(inner.range);
    let plain = match parent.map(|it| &it.kind) {
        Some(ExprKind::Object(items)) if items.iter().any(|it| std::ptr::eq(&it.key, expr)) => {
            format!("({text})")
        }
        Some(ExprKind::Traversal(base, _)) if !std::ptr::eq(&**base, expr) => text.to_owned(),
        Some(
            ExprKind::Traversal(..)
            | ExprKind::Unary(..)
            | ExprKind::Binary(_)
            | ExprKind::Conditional(_),
        ) => operand(file, inner),
        _ if text.contains('\n') => operand(file, inner),
        _ => text.to_owned(),
    };
    let message = "The quotes and `${ }` around this expression do nothing. Remove them.";
    Some(rewritten(NEEDLESS_INTERPOLATION.at(expr.range, message), file, Some(plain), true))
}

fn lookup(file: &File, expr: &Expr, call: &Call) -> Option<Diagnostic> {
    let [map, key] = &call.arguments[..] else { return None };
    (builtin_name(&call.name) == "lookup" && !call.expands_last).then(|| {
        let message =
            "`lookup` without a default is deprecated. Write `map[key]`, or add a default.";
        let index = format!("{}[{}]", operand(file, map), file.slice(key.range));
        rewritten(LOOKUP_WITHOUT_DEFAULT.at(expr.range, message), file, Some(index), true)
    })
}

fn comparison(file: &File, expr: &Expr, binary: &Binary) -> Option<Diagnostic> {
    let operator = match binary.operator {
        BinaryOperator::Equal => "==",
        BinaryOperator::NotEqual => "!=",
        _ => return None,
    };
    let is_empty = |it: &Expr| matches!(&it.kind, ExprKind::Tuple(all) if all.is_empty());
    let sides = [(&binary.left, &binary.right), (&binary.right, &binary.left)];
    let (other, _) = sides.into_iter().find(|(_, it)| is_empty(it))?;
    let message =
        format!("No list or set equals `[]`, which is a tuple. Write `length(...) {operator} 0`.");
    let by_length = format!("length({}) {operator} 0", file.slice(other.range));
    Some(rewritten(EMPTY_LIST_COMPARISON.at(expr.range, message), file, Some(by_length), false))
}

/// Its text, in parentheses unless an operator or an index beside it would apply to all of it.
fn operand(file: &File, expr: &Expr) -> String {
    let text = file.slice(expr.range);
    let is_splat = |it: &Step| matches!(it.kind, StepKind::Splat | StepKind::LegacySplat);
    let is_closed = match &expr.kind {
        ExprKind::Unary(..) | ExprKind::Binary(_) | ExprKind::Conditional(_) => false,
        ExprKind::Traversal(_, steps) => !steps.iter().any(is_splat) && !text.contains('\n'),
        _ => true,
    };
    if is_closed { text.to_owned() } else { format!("({text})") }
}

/// There is no fix that would lose a comment or move the end of a heredoc.
fn rewritten(diagnostic: Diagnostic, file: &File, text: Option<String>, safe: bool) -> Diagnostic {
    let range = diagnostic.range;
    let comments = file.parse.comments();
    let next = comments.get(comments.partition_point(|it| it.start() < range.start()));
    let is_plain = !file.is_json()
        && !next.is_some_and(|it| range.contains_range(*it))
        && !file.slice(range).contains("<<");
    let remedy = text.filter(|_| is_plain).map(|text| Remedy::Replace { text, safe });
    Diagnostic { remedy, ..diagnostic }
}
