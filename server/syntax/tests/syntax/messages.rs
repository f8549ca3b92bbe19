//! The words and places of errors.

use expect_test::expect_file;
use tfsense_syntax::parse;

use crate::show;

const MISTAKES: &[&str] = &[
    "x = 'a}'",
    "x = “a”",
    "x = 1;",
    "x =\u{a0}1",
    "x = ${a}",
    "x: 1",
    "x 1",
    "\"x\" = 1",
    "x = 1\nx = 2",
    "b {\n  x = 1,\n}",
    "b { x = 1, y = 2 }",
    "b { x = 1\n}",
    "b {\n  x = 1 }",
    "b { c {} }",
    "b\n{\n}",
    "b \"l\" = {\n  x = 1\n}",
    "b \"${a}\" {}",
    "b {\n  c {\n    x = 1\n  y = 2\n}",
    "b {\n  c {\n",
    "b {}\n}",
    "x = \"\\d+\\.\"",
    "x = \"\\${a}\"",
    "x = \"\\u12\"",
    "x = \"a\nb\"",
    "x = \"${a\"",
    "x = \"${a:-b}\"",
    "x = \"%{ if a }\"",
    "x = \"%{ endfor }\"",
    "x = \"%{ if a }%{ else if b }%{ endif }\"",
    "x = <<E\n${#a[@]}\nE\n",
    "x = <<E\na\n",
    "x = <<E\na\nE",
    "b {\n  x = <<E \n  a b\n  c = d\n  E\n}\n",
    "x = a\n  ? b\n  : c",
    "x = a ?\n  b :\n  c",
    "x = {\n  a = b &&\n    c\n}",
    "x = a ? b",
    "x =\n[\n  1,\n]",
    "x = [\n  1\n  2\n]",
    "x = [\n  a = 1,\n  b = 2,\n]",
    "x = [1, 2)",
    "x = f(a..., b)",
    "x = f(a = 1)",
    "x = {\n  a {\n    b = 1\n  }\n}",
    "x = { a = 1 b = 2 }",
    "x = { for = 1 }",
    "x = { for v in l : v }",
    "x = [for v in l : v => v]",
    "x = [for v l : v]",
    "x = 10.0.0.1",
    "x = 30s",
    "x = .5",
    "x = a.[0]",
    "x = a.0.1",
    "x = a & b",
    "x = 1 /* c",
];

#[test]
fn each_mistake_has_one_plain_message() {
    let mut report = String::new();
    for text in MISTAKES {
        let errors = show::errors(text, &parse(text));
        assert_eq!(errors.len(), 1, "{text:?}: {errors:#?}");
        report += &format!("{}\n    {}\n", text.replace('\n', "⏎"), errors[0]);
    }
    expect_file!["../cases/messages.txt"].assert_eq(&report);
}

#[test]
fn separate_mistakes_are_all_reported() {
    let text = "a = 'x'\nb {\n  c = {\n    d = 1 +* 2\n    e = \"\\q\"\n  }\n  f = [\n    'x',\n    1.2.3,\n  ]\n}\n";
    let lines: Vec<_> =
        show::errors(text, &parse(text)).iter().map(|error| error[..1].to_owned()).collect();
    assert_eq!(lines, ["1", "4", "5", "8", "9"]);
}
