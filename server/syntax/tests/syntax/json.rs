//! Terraform's JSON syntax.

use tfsense_syntax::ast::Expr;
use tfsense_syntax::{parse_json, parse_json_values};

use crate::mutation::mutate;
use crate::properties::check_body;
use crate::show;

const CONFIGURATION: &str = r#"{
  "//": "generated",
  "variable": {"v": {"type": "list(string)", "default": ["${a}", -1.5]}},
  "resource": [{"t": {
    "a": {"depends_on": ["t.b"], "rule": {"//": "${", "on": true}, "lifecycle": {"ignore_changes": "all"}},
    "b": {"dynamic": {"d": [{"iterator": "i", "content": {"x": "\u00e9\"${i.value[\"k\"]}"}}]}}
  }}],
  "module": {"m": {"providers": {"google": "google.eu"}}},
  "moved": [{"from": "t.old", "to": "t.a"}, {"from": "t.c[\"x\"]", "to": "t.b"}]
}"#;

#[test]
fn blocks_and_bare_expressions_are_known() {
    let parse = parse_json(CONFIGURATION);
    assert_eq!(parse.errors, []);
    assert_eq!(parse.tree().to_string(), CONFIGURATION);
    let expected = [
        r#"variable:v{type=list(string) default=["${a}" (Negate 1.5)]}"#,
        r#"resource:t:a{depends_on=[t.b] rule={"//"="${" "on"=true} lifecycle{ignore_changes=all}}"#,
        r#"resource:t:b{dynamic:d{iterator=i content{x=<"é\"" i.value["k"]>}}}"#,
        r#"module:m{providers={"google"=google.eu}}"#,
        r#"moved{from=t.old to=t.a} moved{from=t.c["x"] to=t.b}"#,
    ];
    assert_eq!(show::body(&parse.body), expected.join(" "));
}

#[test]
fn ranges_are_true_after_escapes() {
    fn leaves(expression: &Expr, text: &'static str, found: &mut Vec<&'static str>) {
        found.push(&text[expression.range]);
        expression.for_each_child(|child| leaves(child, text, found));
    }
    let text = r#"{"locals": {"x": "\ud83d\ude00\ud83d\n${f(\"a\", b)}"}}"#;
    let mut found = Vec::new();
    leaves(&parse_json(text).body.blocks[0].body.attributes[0].value, text, &mut found);
    assert_eq!(found[1..], [r#"f(\"a\", b)"#, r#"\"a\""#, "b"]);
}

#[test]
fn values_are_literal() {
    let parse = parse_json_values(r#"{"resource": {"a": "${b}"}, "n": null}"#);
    assert_eq!(show::body(&parse.body), r#"resource={"a"="${b}"} n=null"#);
}

#[test]
fn repeated_nested_blocks_are_no_error() {
    let parse = parse_json(r#"{"resource": {"t": {"n": {"rule": {}, "rule": {}}}}}"#);
    assert_eq!(
        (show::body(&parse.body).as_str(), parse.errors.len()),
        ("resource:t:n{rule={} …}", 0)
    );
}

#[test]
fn mistakes_are_named() {
    for (text, expected) in [
        ("{\n\"locals\": {},\n}", "3 «}» This is not valid JSON: the last item takes no comma"),
        ("{\n// c\n}", "2 «/» This is not valid JSON: it has no comments"),
        ("{\"locals\": {\n", "1 «{» This is not valid JSON: the file ends"),
        ("\u{feff}{}", "1 «\u{feff}» Terraform does not accept a byte order mark"),
        ("null", "1 «null» Expected a JSON object"),
        (r#"{"variable": {}}"#, "1 «{}» A `variable` block needs a label"),
        (r#"{"output": {"o": 1}}"#, "1 «1» Expected a JSON object"),
        (r#"{"locals": {"a": 1, "a": 2}}"#, "1 «a» `a` is already set"),
        (r#"{"locals": {"a": "\t${b.}"}}"#, "1 «.» Expected a name"),
    ] {
        let errors = show::errors(text, &parse_json(text));
        assert!(errors.len() == 1 && errors[0].starts_with(expected), "{text}: {errors:?}");
    }
}

#[test]
fn damaged_json_has_sound_ranges() {
    let mut random = fastrand::Rng::with_seed(4);
    for round in 0..5000 {
        let text = mutate(CONFIGURATION, 1 + round % 3, &mut random);
        let parse = parse_json(&text);
        check_body(&text, &parse.body);
        assert!(parse.errors.iter().all(|error| !text[error.range].is_empty()), "{text}");
    }
}
