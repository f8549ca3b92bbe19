//! Formatting keeps the meaning of valid text, and formatting again changes nothing.
#![no_main]

use tfsense_syntax::ast::{Body, Expr, ExprKind, TemplatePart};
use tfsense_syntax::{format, parse, parse_expression};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let before = parse(text);
    let formatted = format(text);
    assert_eq!(formatted.is_ok(), before.errors.is_empty());
    let Ok(formatted) = formatted else { return };
    let after = parse(&formatted);
    assert_eq!(after.errors, [], "in {formatted:?}");
    assert_eq!(meaning(&after.body, false), meaning(&before.body, false));
    // Like Terraform, each run takes one layer off `"${"${x}"}"`.
    if !has_wrapped_value(&after.body) {
        assert_eq!(format(&formatted).as_ref(), Ok(&formatted));
    }
});

/// The tree without its positions, and with legacy forms read as modern ones.
fn meaning(body: &Body, is_variable: bool) -> Vec<String> {
    let attributes = body.attributes.iter().map(|attribute| {
        let is_type = is_variable && attribute.name.text == "type";
        let modern = modern_type(&attribute.value).filter(|_| is_type);
        let mut value = modern.as_ref().unwrap_or(&attribute.value).without_parentheses();
        while let Some(inner) = wrapped(value) {
            value = inner.without_parentheses();
        }
        format!("{} = {}", attribute.name.text, without_ranges(&format!("{:?}", value.kind)))
    });
    let blocks = body.blocks.iter().flat_map(|block| {
        let labels: Vec<_> = block.labels.iter().map(|label| &label.text).collect();
        let mut lines = vec![format!("{} {labels:?} {{", block.name.text)];
        lines.extend(meaning(&block.body, block.name.text == "variable"));
        lines.push("}".to_owned());
        lines
    });
    attributes.chain(blocks).collect()
}

fn without_ranges(tree: &str) -> String {
    let in_range = |c: char| c.is_ascii_digit() || c == '.';
    tree.split("range: ").map(|rest| rest.trim_start_matches(in_range)).collect()
}

fn modern_type(value: &Expr) -> Option<Expr> {
    parse_expression(&match &value.kind {
        ExprKind::Variable(name) if matches!(&**name, "list" | "map" | "set") => {
            format!("{name}(any)")
        }
        ExprKind::String(name) if matches!(&**name, "list" | "map") => format!("{name}(string)"),
        ExprKind::String(name) if name == "string" => name.to_string(),
        _ => return None,
    })
}

/// The `x` of `"${x}"`.
fn wrapped(value: &Expr) -> Option<&Expr> {
    let ExprKind::Template(parts) = &value.kind else { return None };
    let [TemplatePart::Interpolation(inner)] = &parts[..] else { return None };
    Some(inner)
}

fn has_wrapped_value(body: &Body) -> bool {
    body.attributes.iter().any(|attribute| wrapped(&attribute.value).is_some())
        || body.blocks.iter().any(|block| has_wrapped_value(&block.body))
}
