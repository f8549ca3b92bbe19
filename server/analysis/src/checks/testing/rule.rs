//! The rule for what only a test can get wrong.

use crate::checks::{Rule, Severity};

pub(crate) static INVALID_TEST: Rule = Rule {
    name: "invalid-test",
    severity: Severity::Error,
    summary: "A test expects, replaces or asks for something that it cannot.",
    explanation: "This covers `expect_failures`, the targets of overrides, mocked types and `plan_options`. What is merely absent from the module gets a warning. See [Tests](other-files.md#tests).",
    wrong: "locals {\n  size = 1\n}\n\noutput \"size\" {\n  value = local.size\n}\n--- tests/size.tftest.hcl\nrun \"small\" {\n  expect_failures = [local.size]\n}",
    right: "locals {\n  size = 1\n}\n\noutput \"size\" {\n  value = local.size\n}\n--- tests/size.tftest.hcl\nrun \"small\" {\n  expect_failures = [output.size]\n}",
};
