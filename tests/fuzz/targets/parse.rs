//! Any text gives tokens that lose nothing, and a native, a JSON and a template's tree whose ranges nest.
#![no_main]

use std::path::Path;

use tfsense_analysis::{File, Language};
use tfsense_fuzz::check_range;
use tfsense_syntax::ast::{Body, Expr, ExprKind};
use tfsense_syntax::{
    MAX_ERRORS, Parse, TextRange, parse, parse_json_values, parse_template, tokens,
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert_eq!(tokens(text).iter().map(|it| &text[it.range()]).collect::<String>(), text);
    let json = File::new(Path::new("main.tf.json").into(), Language::Module, text.to_owned());
    for parse in [parse(text), json.parse, parse_json_values(text), parse_template(text)] {
        check(text, &parse);
    }
});

fn check(text: &str, parse: &Parse) {
    assert!(parse.errors.len() <= MAX_ERRORS);
    assert!(parse.errors.is_sorted_by_key(|error| error.range.start()));
    assert!(parse.comments().is_sorted_by(|a, b| a.end() <= b.start()));
    let errors = parse.errors.iter().map(|error| &error.range);
    errors.chain(parse.comments()).for_each(|&range| check_range(text, range));
    let walk = Walk { text, is_valid: parse.errors.is_empty() };
    walk.body(&parse.body);
    if let Some(template) = &parse.template {
        let whole = template.content.range;
        walk.expression(&template.content, whole);
        template.sequences.iter().for_each(|&sequence| walk.inside(sequence, whole));
    }
}

struct Walk<'a> {
    text: &'a str,
    is_valid: bool,
}

impl Walk<'_> {
    fn body(&self, body: &Body) {
        assert!(!self.is_valid || !body.incomplete && body.bare_names.is_empty());
        for attribute in &body.attributes {
            self.inside(attribute.range, body.range);
            self.inside(attribute.name.range, attribute.range);
            self.expression(&attribute.value, attribute.range);
        }
        for block in &body.blocks {
            self.inside(block.range, body.range);
            self.inside(block.header_range(), block.range);
            self.inside(block.body.range, block.range);
            block.labels.iter().for_each(|label| self.inside(label.text_range, label.range));
            self.body(&block.body);
        }
    }

    fn expression(&self, expression: &Expr, parent: TextRange) {
        assert!(!self.is_valid || expression.kind != ExprKind::Missing);
        self.inside(expression.range, parent);
        expression.for_each_child(|child| self.expression(child, expression.range));
    }

    #[track_caller]
    fn inside(&self, range: TextRange, parent: TextRange) {
        check_range(self.text, range);
        assert!(parent.contains_range(range), "{range:?} is outside {parent:?}");
    }
}
