//! Terraform's JSON syntax.

use tfsense_syntax::ast::{Block, Expr};
use tfsense_syntax::{JsonKey, JsonSchema, JsonStrings, Parse, SyntaxError, parse_json_values};

use crate::mutation::mutate;
use crate::properties::check_body;
use crate::show;

/// A small language in which a key means the same at every depth.
struct Schema;

impl JsonSchema for Schema {
    fn key(&self, name: &str) -> JsonKey {
        match name {
            "resource" => JsonKey::Block { labels: 2 },
            "variable" | "output" | "module" | "provider" | "dynamic" => {
                JsonKey::Block { labels: 1 }
            }
            "locals" | "moved" | "lifecycle" | "content" | "_" => JsonKey::Block { labels: 0 },
            "type" | "depends_on" | "ignore_changes" | "iterator" | "providers" | "from" | "to" => {
                JsonKey::Attribute(JsonStrings::Expression)
            }
            "default" => JsonKey::Attribute(JsonStrings::Literal),
            _ => JsonKey::Unknown(JsonStrings::Template),
        }
    }

    fn enter(&self, _: &Block) -> Self {
        Self
    }
}

pub(crate) fn parse_json(text: &str) -> Parse {
    tfsense_syntax::parse_json(text, &Schema)
}

#[track_caller]
fn check(text: &str, tree: &str, error_count: usize) {
    let parse = parse_json(text);
    let errors = show::errors(text, &parse);
    assert_eq!(
        (show::body(&parse.body).as_str(), errors.len()),
        (tree, error_count),
        "{text}\n{errors:?}"
    );
}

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
fn blocks_are_objects_arrays_repeated_keys_or_null() {
    check(
        r#"{"moved": [{"a": 1}, [{"a": 2}, {"b": 3}]], "moved": {}}"#,
        "moved{a=1} moved{a=2 b=3} moved{}",
        0,
    );
    check(
        r#"[{"moved": null}, {"moved": [], "output": [{"a": null}, {"b": {}}]}]"#,
        "output:b{}",
        0,
    );
    check(r#"{"resource": {"t": {}}, "moved": "x"}"#, r#"moved="x" resource:t{}"#, 0);
}

#[test]
fn a_key_repeats_only_in_what_may_be_a_block() {
    check(r#"{"default": [{"a": 1, "a": 2}]}"#, r#"default!=[{"a"=1 "a"=2}]"#, 1);
    check(r#"{"unknown": [{"a": 1, "a": 2}]}"#, r#"unknown=[{"a"=1 "a"=2}]"#, 0);
}

#[test]
fn an_unknown_key_is_a_block_only_if_it_must_be() {
    check(r#"{"a": {"b": 1}, "rule": {}, "rule": [{}]}"#, r#"a={"b"=1} rule{} rule{}"#, 0);
    let text = r#"{"a": [{"b": {"dynamic": {"c": {"for_each": []}}}, "d": {"dynamic": true}}]}"#;
    check(text, r#"a{d={"dynamic"=true} b{dynamic:c{for_each=[]}}}"#, 0);
}

#[test]
fn a_half_typed_line_gives_one_error_and_spares_the_rest() {
    for (line, tree) in [
        (r#""b": "te"#, r#"a=1 b!="te" c=3 …"#),
        (r#""b": "${var.,"#, r#"a=1 b!=<var.> c=3 …"#),
        (r#""b"#, "a=1 c=3 b? …"),
        (r#""""#, "a=1 c=3 ? …"),
        (r#""b","#, "a=1 c=3 b? …"),
        ("b", "a=1 c=3 b? …"),
        (r#""b":"#, "a=1 b!=∅ c=3 …"),
        (r#""b": ,"#, "a=1 b!=∅ c=3 …"),
        (r#""b" 2,"#, "a=1 b=2 c=3 …"),
        (r#""b": tr,"#, "a=1 b!=∅ c=3"),
        (r#""b": 2"#, "a=1 b=2 c=3"),
        (r#""b": 2,,"#, "a=1 b=2 c=3"),
        (r#""b": [2,],"#, "a=1 b!=[2] c=3"),
        (r#""b": [2,"#, "a=1 b!=[2] c=3"),
        (r#""b": [2},"#, "a=1 b!=[2] c=3"),
        (r#""b": {"k"},"#, r#"a=1 b!={"k"=∅} c=3"#),
        (r#""b": {"k},"#, r#"a=1 b!={"k"=∅} c=3"#),
        (r#""lifecycle": {"#, "a=1 c=3 lifecycle{…}"),
        (r#""depends_on": ["t."],"#, "a=1 depends_on!=[t.] c=3"),
        (r#""resource": {"t"},"#, "a=1 c=3 resource:t{…} …"),
        ("},", "a=1 c=3 …"),
        ("// note", "a=1 c=3"),
    ] {
        let text = format!(
            "{{\n  \"locals\": {{\n    \"a\": 1,\n    {line}\n    \"c\": 3\n  }},\n  \"moved\": {{}}\n}}\n"
        );
        let tree = format!("locals{{{tree}}} moved{{}}");
        check(&text, &tree, 1);
        check(&text.replace('\n', "\r\n").replace("  ", "\t"), &tree, 1);
    }
}

#[test]
fn a_stray_word_among_blocks_is_not_cut_inside_a_character() {
    for text in [r#"{"locals": [{}, é]}"#, r#"{0[""é{"#] {
        check_body(text, &parse_json(text).body);
    }
}

#[test]
fn every_prefix_gives_one_error() {
    for (end, _) in CONFIGURATION.char_indices() {
        let text = &CONFIGURATION[..end];
        let parse = parse_json(text);
        check_body(text, &parse.body);
        assert_eq!(parse.errors.len(), 1, "{text}\n{:?}", parse.errors);
    }
}

#[test]
fn mistakes_are_named() {
    for (text, expected) in [
        ("{\n\"locals\": {},\n}", "2 «,» This is not valid JSON: the last item takes no comma"),
        ("{\n// c\n}", "2 «// c» This is not valid JSON: it has no comments"),
        ("{\"locals\": {\n", "1 «{» This is not valid JSON: this has no closing `}`"),
        ("\u{feff}{}", "1 «\u{feff}» Terraform does not accept a byte order mark"),
        ("null", "1 «null» Expected a JSON object"),
        (r#"{"a": "\d"}"#, "1 «\\» This is not valid JSON: this is no escape"),
        (r#"{"a": 01}"#, "1 «01» This is not valid JSON: invalid number"),
        (r#"{"output": {"o": 1}}"#, "1 «1» Expected a JSON object"),
        (r#"{"locals": {"a": 1, "a": 2}}"#, "1 «a» `a` is already set"),
        (r#"{"locals": {"a": "\t${b.}"}}"#, "1 «.» Expected a name"),
    ] {
        let errors = show::errors(text, &parse_json(text));
        assert!(errors.len() == 1 && errors[0].starts_with(expected), "{text}: {errors:?}");
    }
}

#[test]
fn damaged_json_has_sound_ranges_and_is_judged_as_serde_judges_it() {
    let is_about_json = |error: &SyntaxError| {
        ["not valid JSON", "mark in JSON"].iter().any(|words| error.message.contains(words))
    };
    let mut random = fastrand::Rng::with_seed(4);
    for round in 0..5000 {
        let text = mutate(CONFIGURATION, 1 + round % 3, &mut random);
        let parse = parse_json(&text);
        check_body(&text, &parse.body);
        let is_json = serde_json::from_str::<serde_json::Value>(&text).is_ok();
        assert_eq!(!parse.errors.iter().any(is_about_json), is_json, "{text}");
        assert!(parse.errors.iter().all(|error| !text[error.range].is_empty()), "{text}");
    }
}
