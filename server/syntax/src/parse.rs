//! The ways to parse a text. Every text in this crate must be under 4 GiB.

use text_size::TextRange;

use crate::ast::{Body, Expr, TemplateFile};
use crate::error::SyntaxError;
use crate::json::{self, JsonSchema};
use crate::parser;
use crate::token::Token;

/// A parsed file.
#[derive(Debug, Clone)]
pub struct Parse {
    pub body: Body,
    /// All that a template holds. Its body is empty.
    pub template: Option<Box<TemplateFile>>,
    /// In source order.
    pub errors: Vec<SyntaxError>,
    comments: Vec<TextRange>,
}

impl Parse {
    /// Every comment with its markers and without its line end, in source order.
    pub fn comments(&self) -> &[TextRange] {
        &self.comments
    }
}

/// Parses a file in native syntax.
pub fn parse(text: &str) -> Parse {
    let (body, errors, comments) = parser::file(text);
    Parse { body, template: None, errors, comments }
}

/// Parses a file as `templatefile` does: it is text, with interpolations and directives.
pub fn parse_template(text: &str) -> Parse {
    let (template, errors, comments) = parser::template_file(text);
    Parse { body: Body::default(), template: Some(Box::new(template)), errors, comments }
}

/// The tokens of a file in native syntax, which cover every byte of it. This costs a parse, since
/// only the parser knows what is code and what is the text of a template.
pub fn tokens(text: &str) -> Vec<Token> {
    parser::file_with_tokens(text).2.tokens(text).collect()
}

/// Parses a `.tf.json` file to the tree that native syntax would give.
///
/// Blocks share the name and labels that they are listed under, so those may lie outside a block's
/// range. A key that has no colon yet is a bare name or, among labels, a block without braces.
pub fn parse_json(text: &str, schema: &impl JsonSchema) -> Parse {
    let (body, errors) = json::file(text, schema);
    Parse { body, template: None, errors, comments: Vec::new() }
}

/// Parses a `.tfvars.json` file: every key is an attribute, and every string is literal.
pub fn parse_json_values(text: &str) -> Parse {
    parse_json(text, &json::Literals)
}

/// Parses a text that is one expression without errors. It may span lines.
pub fn parse_expression(text: &str) -> Option<Expr> {
    let (expression, errors) = parser::expression(text, 0);
    errors.is_empty().then_some(expression)
}
