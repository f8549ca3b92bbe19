//! The parser's errors.

use super::{Diagnostic, Rule, Severity};
use crate::File;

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
    explanation: "Terraform may well accept it. Other files are checked as usual. Where a root has more [values](values.md) than can be followed, it is information.",
    wrong: "",
    right: "",
};

pub(super) fn check(file: &File, found: &mut Vec<Diagnostic>) {
    for error in &file.parse.errors {
        let rule = if error.is_limit { &LIMIT_EXCEEDED } else { &SYNTAX };
        found.push(rule.at(error.range, &error.message));
    }
}
