//! The cases of which JSON has no exact counterpart.

use crate::convert::Obstacle::{self, *};

/// By name, in order.
pub const NOT_CONVERTED: &[(&str, Obstacle)] = &[
    ("backend-with-variable", ExpressionInLiteral),
    ("bad-escape", SyntaxError),
    ("comma-after-argument", SyntaxError),
    ("default-calls-function", ExpressionInLiteral),
    ("default-refers-to-variable", ExpressionInLiteral),
    ("defaults-convert-implicitly", ExpressionInLiteral),
    ("for-object-without-key", SyntaxError),
    ("moved-with-quoted-address", QuotedExpression),
    ("multiline-conditional-without-parentheses", SyntaxError),
    ("one-finding-for-quoted-iterator", QuotedExpression),
    ("prevent-destroy-from-variable", ExpressionInLiteral),
    ("provider-meta-with-reference", ExpressionInLiteral),
    ("quoted-type", QuotedExpression),
    ("single-quoted-string", SyntaxError),
    ("tofu-backend-reads-module", ExpressionInLiteral),
    ("tofu-early-variables-under-its-lock", ExpressionInLiteral),
    ("unclosed-block", SyntaxError),
    ("value-from-a-json-var-file", NameIsTaken),
    ("variable-in-required-version", ExpressionInLiteral),
];

/// The cases that Terraform itself reads differently in JSON, with our findings there.
pub const DIFFERENT: &[(&str, &[&str])] = &[
    // JSON writes a block and an attribute alike, so mixing them up is no fault.
    ("block-written-as-attribute", &[]),
    ("locals-with-block", &["hint unused"]),
    ("map-attribute-written-as-block", &[]),
    ("module-input-as-block", &["hint unused"]),
    ("policy-block-written-as-argument", &[]),
    ("state-store", &["error unknown-attribute"]),
    // The key becomes a string, which is read as a name.
    ("passed-provider-with-computed-key", &["error invalid-declaration"]),
    // JSON cannot write a set of objects as repeated blocks.
    ("aws-ordinary", &["error type-mismatch"]),
    // The key becomes `"${var.key}"`, which has one meaning.
    ("ambiguous-object-key", &[]),
    // JSON has no `list.0` in a path.
    ("ignore-changes-paths", &["error invalid-meta-argument"]),
    // The first attribute is taken for the missing label, and its value is no body.
    ("resource-missing-name-label", &["error syntax"]),
];
