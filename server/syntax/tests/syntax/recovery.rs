//! One mistake gives one error, and leaves the rest of the file as it was.

use tfsense_syntax::ast::{Body, Expr, ExprKind};
use tfsense_syntax::{TextSize, parse};

use crate::{SAMPLE, show};

fn paths(body: &Body, prefix: &str) -> Vec<String> {
    let attributes =
        body.attributes.iter().map(|attribute| format!("{prefix}/{}", attribute.name.text));
    let blocks = body
        .blocks
        .iter()
        .flat_map(|block| paths(&block.body, &format!("{prefix}/{}", block.name.text)));
    attributes.chain(blocks).filter(|path| !path.contains("zz")).collect()
}

/// The start of each line where an attribute could be added, with the indentation it would have.
fn places(body: &Body, depth: usize) -> Vec<(usize, usize)> {
    let line_start =
        |offset: TextSize| SAMPLE[..offset.into()].rfind('\n').map_or(0, |end| end + 1);
    if !SAMPLE[body.range].contains('\n') {
        return Vec::new();
    }
    let attributes = body.attributes.iter().map(|attribute| attribute.range.start());
    let own = attributes
        .chain(body.blocks.iter().map(|block| block.range.start()))
        .chain([body.range.end()]);
    let nested = body.blocks.iter().flat_map(|block| places(&block.body, depth + 1));
    own.map(|offset| (line_start(offset), depth * 2)).chain(nested).collect()
}

#[test]
fn a_half_typed_line_anywhere_costs_only_itself() {
    let whole = parse(SAMPLE).body;
    #[rustfmt::skip]
    let lines = [
        "zz", "zz = ", "zz = var.", "zz = \"abc", "zz = \"${var.", "zz = \"${var.}\"", "zz = f(a, ",
        "zz = [for v in ", "zz {", "zz = <<END", "zz = {", "zz = [{", "zz = {for k, v in m : ", "zz \"",
        "zz = \"${f(", "zz = (", "zz = a ?", "zz = f({ a = \"", "zz = \"%{ if ", "zz = 'a'", "zz = 1,",
    ];
    for line in lines {
        for (offset, indent) in places(&whole, 0) {
            let text = format!("{}{:indent$}{line}\n{}", &SAMPLE[..offset], "", &SAMPLE[offset..]);
            let broken = parse(&text);
            let errors = show::errors(&text, &broken);
            let number = SAMPLE[..offset].lines().count() + 1;
            assert!(
                errors.len() == 1 && errors[0].starts_with(&format!("{number} ")),
                "{line} on {number}: {errors:?}"
            );
            assert_eq!(paths(&broken.body, ""), paths(&whole, ""), "{line} on {number}");
        }
    }
}

#[test]
fn a_lost_or_doubled_brace_is_one_error() {
    let whole = paths(&parse(SAMPLE).body, "");
    let lines: Vec<&str> = SAMPLE.lines().collect();
    for (index, &line) in lines.iter().enumerate().filter(|(_, line)| line.trim() == "}") {
        let indent = line.len() - 1;
        let opener = lines[..index]
            .iter()
            .rposition(|line| line.ends_with('{') && line.len() - line.trim_start().len() == indent)
            .unwrap();
        let doubled = format!("{line}\n{line}");
        for (changed, replacement, blamed) in [
            (index, "", opener),
            (index, &doubled, index + 1),
            (opener, lines[opener].trim_end_matches('{'), opener),
        ] {
            let mut lines = lines.clone();
            lines[changed] = replacement;
            let text = lines.join("\n");
            let broken = parse(&text);
            let errors = show::errors(&text, &broken);
            assert!(
                errors.len() == 1 && errors[0].starts_with(&format!("{} ", blamed + 1)),
                "{replacement:?} on {}: {errors:?}",
                changed + 1
            );
            assert_eq!(paths(&broken.body, ""), whole);
        }
    }
}

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(show::body(&parse(text).body), expected);
    assert_eq!(show::body(&parse(&text.replace('\n', "\r\n")).body), expected);
}

#[test]
fn half_typed_headers() {
    check("res", "res? …");
    check("resource \"", "resource:{…} …");
    check("resource \"\"\nlocals {}", "resource:{…} locals{} …");
    check("resource \"goo\nlocals {}", "resource:goo{…} locals{} …");
    check("resource \"t\" \"n\"\n", "resource:t:n{…} …");
    check("resource \"t\" \"n {\n  a = 1\n}", "resource:t:n{a=1} …");
    check("b {\n  na\n  a = 1\n}", "b{a=1 na? …}");
    check("b { na }", "b{na? …}");
    check("b {\n  dynamic \"\n}", "b{dynamic:{…} …}");
}

#[test]
fn half_typed_values() {
    check("x = \ny = 1", "x!=∅ y=1");
    check("x = \"ab\ny = 1", "x!=\"ab\" y=1");
    check("x = var.\ny = 1", "x!=var. y=1");
    check("x = \"${var.\ny = 1", "x!=<var.> y=1");
    check("x = \"${var.\"\ny = 1", "x!=<var.> y=1");
    check("x = \"${\"", "x!=<∅>");
    check("x = f(a, \ny = 1", "x!=f(a) y=1");
    check("x = f(a, , b)", "x!=f(a ∅ b)");
    check("x = [for v in l : v.\ny = 1", "x!=(for v in l v.) y=1");
    check("x = [for v in l : v. if v]", "x!=(for v in l v.if)");
    check("x = { ke }", "x!={\"ke\"=∅}");
    check("x = {\n  a = \n  ke\n  b = 1\n}", "x!={\"a\"=∅ \"ke\"=∅ \"b\"=1}");
    check("x = provider::google::", "x!=provider::google::()");
    check("x = 1\nx = 2", "x=1");
}

#[test]
fn an_unclosed_heredoc_does_not_take_the_marker_of_the_next() {
    let text = "a {\n  b {\n    x = <<E\n  }\n  y = <<E\ntext\nE\n}\n";
    assert_eq!(show::body(&parse(text).body), r#"a{y="text\n" b{x!=""}}"#);
}

#[test]
fn an_unclosed_interpolation_stays_in_its_heredoc() {
    let body = parse("b {\n  x = <<E\n${var.\nE\n  y = 1\n}\n").body;
    assert_eq!(show::body(&body), r#"b{x!=<var. "\n"> y=1}"#);
}

#[test]
fn unclosed_blocks_end_at_the_next_top_level_block() {
    check("a {\n  b {\n    c {\n\nlocals {\n  x = 1\n}\n", "a{b{c{…} …} …} locals{x=1}");
    check("a {\nb {\nx = 1\nna", "a{b{x=1 na? …} …}");
    check("a {\nx = 1\nresource \"t\" \"n\" {\ny = 1\n}\n", "a{x=1 …} resource:t:n{y=1}");
}

/// The names of the blocks, attribute and kinds of expression that hold the cursor.
fn around_cursor(marked: &str) -> String {
    let cursor = TextSize::new(marked.find("$0").expect("the text has a cursor") as u32);
    let parse = parse(&marked.replace("$0", ""));
    let (mut body, mut path) = (&parse.body, Vec::new());
    while let Some(block) =
        body.blocks.iter().find(|block| block.body.range.contains_inclusive(cursor))
    {
        path.push(block.name.text.to_string());
        body = &block.body;
    }
    if let Some(attribute) =
        body.attributes.iter().find(|attribute| attribute.range.contains_inclusive(cursor))
    {
        path.push(attribute.name.text.to_string());
        enter(&attribute.value, cursor, &mut path);
    }
    path.join(" ")
}

fn enter(expression: &Expr, cursor: TextSize, path: &mut Vec<String>) {
    if expression.range.contains_inclusive(cursor) {
        path.extend(match &expression.kind {
            ExprKind::Call(call) if call.arguments_range.contains_inclusive(cursor) => {
                Some("arguments".into())
            }
            ExprKind::Tuple(_) => Some("tuple".into()),
            ExprKind::Object(_) => Some("object".into()),
            _ => None,
        });
        expression.for_each_child(|child| enter(child, cursor, path));
    }
}

#[test]
fn unfinished_code_holds_the_cursor() {
    assert_eq!(around_cursor("a {\n  b {\n    x = 1\n\n    $0"), "a b");
    assert_eq!(around_cursor("a {\n  b {\n    $0\n\nlocals {}\n"), "a b");
    assert_eq!(around_cursor("a {\n  b {\n    $0\n  y = 1\n}\n"), "a b");
    assert_eq!(around_cursor("a {\n  x =   $0\n  y = 1\n}\n"), "a x");
    assert_eq!(around_cursor("a {\n  x = \n  $0\n}\n"), "a");
    assert_eq!(around_cursor("a {\n  x = f(a,  $0\n}\n"), "a x arguments");
    assert_eq!(around_cursor("a {\n  x = [{\n    $0\n  y = 1\n}\n"), "a x tuple object");
    assert_eq!(around_cursor("a {\n  x = {\n    k = $0"), "a x object");
}
