//! Keys that an object has twice.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};
use tfsense_syntax::ast::{Expr, ExprKind};

use super::{Diagnostic, Rule, Severity};
use crate::semantics::{Reference, for_each_expression};
use crate::{File, Language};

pub(super) static DUPLICATE_KEY: Rule = Rule {
    name: "duplicate-key",
    severity: Severity::Warning,
    summary: "An object has the same key twice.",
    explanation: "Terraform takes the last value and says nothing. It rejects a name that is set twice at the top of a var file, and any repeated key in JSON, so those are `syntax` errors.",
    wrong: "output \"labels\" {\n  value = { team = \"web\", team = \"data\" }\n}",
    right: "output \"labels\" {\n  value = { team = \"web\", owner = \"data\" }\n}",
};

#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Text(Cow<'a, str>),
    /// As it is written. Unlike a call, it has the same value each time.
    Reference(&'a str),
}

/// Comes after the other checks, as a repeat in a type constraint is an error already.
pub(super) fn check(file: &File, found: &mut Vec<Diagnostic>) {
    if file.is_json() || file.language == Language::Other {
        return;
    }
    let mut repeats = Vec::new();
    for_each_expression(&file.parse.body, &mut |expr, _| {
        let ExprKind::Object(items) = &expr.kind else { return };
        let mut seen = FxHashMap::default();
        for item in items {
            if let Some(earlier) =
                key(file, &item.key).and_then(|it| seen.insert(it, item.key.range))
            {
                let message = "The object already has this key, and the earlier value is lost. Remove or rename one of the two.";
                let repeat = DUPLICATE_KEY.at(item.key.range, message);
                repeats.push(repeat.related(file, earlier, "This value is not used."));
            }
        }
    });
    if !repeats.is_empty() {
        let errors = found.iter().filter(|it| it.severity == Severity::Error);
        let taken: FxHashSet<_> = errors.map(|it| it.range).collect();
        found.extend(repeats.into_iter().filter(|it| !taken.contains(&it.range)));
    }
}

fn key<'a>(file: &'a File, written: &'a Expr) -> Option<Key<'a>> {
    let expr = written.without_parentheses();
    Some(match &expr.kind {
        ExprKind::String(text) => Key::Text(text.as_str().into()),
        ExprKind::Bool(it) => Key::Text(it.to_string().into()),
        ExprKind::Number(text) => Key::Text(text.parse::<u64>().ok()?.to_string().into()),
        ExprKind::Variable(name) => Key::Reference(name),
        _ => {
            let text = file.slice(expr.range);
            Reference::of(expr).filter(|_| !text.contains('(')).map(|_| Key::Reference(text))?
        }
    })
}
