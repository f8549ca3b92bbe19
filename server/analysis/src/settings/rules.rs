//! The rules for faults that lie outside the language.

use crate::{Rule, Severity};

pub static INVALID_SETTING: Rule = Rule {
    name: "invalid-setting",
    severity: Severity::Warning,
    summary: "A setting or an ignore comment is not understood.",
    explanation: "Only that setting has no effect. The others still apply.",
    wrong: "",
    right: "",
};

pub static UNREADABLE_FILE: Rule = Rule {
    name: "unreadable-file",
    severity: Severity::Error,
    summary: "A file cannot be read, is not text, or is a link that leads nowhere.",
    explanation: "The rest of its module is still checked, but no name is reported as undeclared.",
    wrong: "",
    right: "",
};
