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
use crate::lexer::Lexer;
use crate::token::Token;
use crate::token::TokenKind::EndOfFile;

/// The body, errors and comments of a file.
pub(crate) fn file(text: &str) -> (ast::Body, Vec<SyntaxError>, Vec<TextRange>) {
    let (body, parser) = best_pass(text, false);
    (body, parser.errors, parser.comments)
}

/// The body, errors and tokens of a file. The tokens cover every byte.
pub(crate) fn file_with_tokens(text: &str) -> (ast::Body, Vec<SyntaxError>, Vec<Token>) {
    let (body, parser) = best_pass(text, true);
    (body, parser.errors, with_trivia(text, &parser.tokens.unwrap_or_default()))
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
        let tokens = keeps_tokens.then(Vec::new);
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

/// Adds the white space and comments between the tokens that the parser consumed.
fn with_trivia(text: &str, tokens: &[Token]) -> Vec<Token> {
    let mut lexer = Lexer::new(text);
    let mut all = Vec::with_capacity(tokens.len() * 2);
    let mut offset = 0;
    let last = Token { kind: EndOfFile, start: text.len(), end: text.len() };
    for &token in tokens.iter().chain([&last]) {
        while offset < token.start {
            let trivia = lexer.token(offset);
            let end = trivia.end.min(token.start);
            all.push(Token { end, ..trivia });
            offset = end;
        }
        all.push(token);
        offset = token.end;
    }
    all.pop();
    all
}
