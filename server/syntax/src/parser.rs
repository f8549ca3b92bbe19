//! A recursive descent parser for native syntax. This file runs its passes over a text.
//!
//! The first pass follows the grammar alone, so a valid file never depends on its layout. Only if
//! it finds an unclosed heredoc or unbalanced brackets is the text read again, with indentation
//! deciding where those end.

mod balance;
mod body;
mod collection;
mod expression;
mod group;
mod heredoc;
mod lines;
mod markers;
mod recovery;
mod state;
mod template;
mod template_file;
mod template_parts;

use text_size::TextRange;

use self::balance::Balance;
use self::markers::Markers;
use self::state::Parser;
pub(crate) use self::template_file::template_file;
use self::template_parts::Pieces;
use crate::ast::{self, Expr, ExprKind};
use crate::error::SyntaxError;
use crate::token::TokenKind::EndOfFile;
use crate::token_map::TokenMap;

/// The body, errors and comments of a file.
pub(crate) fn file(text: &str) -> (ast::Body, Vec<SyntaxError>, Vec<TextRange>) {
    let (body, parser) = best_pass(text, false);
    (body, parser.errors, parser.comments)
}

/// The body, errors and tokens of a file. The body's tuples, objects and calls are left empty.
pub(crate) fn file_with_tokens(text: &str) -> (ast::Body, Vec<SyntaxError>, TokenMap) {
    let (body, parser) = best_pass(text, true);
    (body, parser.errors, parser.tokens.unwrap_or_else(|| TokenMap::new(text)))
}

/// Parses the inside of a JSON string, which is already `depth` levels deep.
pub(crate) fn template(text: &str, depth: usize) -> (ExprKind, Vec<SyntaxError>) {
    let mut parser = Parser { depth, ..Parser::new(text) };
    let mut pieces = Pieces::default();
    while parser.previous.end < text.len() {
        parser.template_line(&mut pieces);
    }
    (parser.end_template(pieces), parser.errors)
}

/// Parses a text that should be one expression, and is already `depth` levels deep.
pub(crate) fn expression(text: &str, depth: usize) -> (Expr, Vec<SyntaxError>) {
    let mut parser = Parser { depth, ..Parser::new(text) };
    parser.newline_ends_expression = false;
    parser.look_from(0);
    let expression = parser.expression();
    if parser.next.kind != EndOfFile {
        parser.expected("Expected the end of the expression.");
    }
    (expression, parser.errors)
}

fn best_pass(text: &str, keeps_tokens: bool) -> (ast::Body, Parser<'_>) {
    let pass = |markers, hints| {
        let tokens = keeps_tokens.then(|| TokenMap::new(text));
        let mut parser = Parser { markers, hints, tokens, ..Parser::new(text) };
        let body = parser.file();
        parser.errors.sort_by_key(|error| error.range.start());
        (body, parser)
    };
    let (mut body, mut parser) = pass(None, Balance::default());
    if !parser.errors.is_empty() && parser.suspects_heredoc {
        (body, parser) = pass(Some(Markers::new(text)), Balance::default());
    }
    if parser.balance.is_unbalanced() {
        (body, parser) = pass(parser.markers, parser.balance.into_hints());
    }
    (body, parser)
}
