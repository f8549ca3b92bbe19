//! The parser's errors.

use tfsense_syntax::{SyntaxError, Token, TokenKind};

use super::{Diagnostic, Rule, Severity};
use crate::language::SETTINGS_FILE;
use crate::{File, Language};

pub static SYNTAX: Rule = Rule {
    name: "syntax",
    severity: Severity::Error,
    summary: "The text is not valid HCL.",
    explanation: "The rest of the file is still checked. What depends on the broken part stays quiet.",
    wrong: "output \"region\" {\n  value = 'europe-west1'\n}",
    right: "output \"region\" {\n  value = \"europe-west1\"\n}",
};

pub static LIMIT_EXCEEDED: Rule = Rule {
    name: "limit-exceeded",
    severity: Severity::Warning,
    summary: "A file is too large, or nested too deeply, for tfsense to read.",
    explanation: "Terraform may well accept it. Other files are checked as usual. Where a root has more [values](projects.md#values) than can be followed, it is information.",
    wrong: "",
    right: "",
};

pub(super) fn check(file: &File, found: &mut Vec<Diagnostic>) {
    // The errors of a real template are graded by its callers.
    if file.language == Language::Template || is_plainly_template(file) {
        return;
    }
    for error in &file.parse.errors {
        let rule = if error.is_limit { &LIMIT_EXCEEDED } else { &SYNTAX };
        found.push(rule.at(error.range, &error.message));
    }
}

/// Whether another tool's file is no HCL until something has filled it in: it has an interpolation,
/// a directive, or the braces of Jinja or Go, where those do not parse.
pub fn is_plainly_template(file: &File) -> bool {
    let is_at_hole = |error: &SyntaxError| {
        let (before, after) = file.text.split_at(error.range.start().into());
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let line = &file.text[start..before.len() + after.find('\n').unwrap_or(after.len())];
        ["{{", "{%", "{#", "%{"].iter().any(|opener| line.contains(opener))
    };
    let is_at_interpolation = |it: &Token| {
        it.kind == TokenKind::Unknown && file.text[it.range().start().into()..].starts_with("${")
    };
    file.language == Language::Other
        && file.name() != SETTINGS_FILE
        && !file.parse.errors.is_empty()
        && (file.parse.errors.iter().any(is_at_hole)
            || tfsense_syntax::tokens(&file.text).iter().any(is_at_interpolation))
}
