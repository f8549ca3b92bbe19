//! Whether two tokens on a line have a space between them.

use super::atom::Atom;
use crate::token::TokenKind::{self, *};
use crate::token::binary_operator;

/// `earlier` is the token before `left`, if its line has one.
pub(super) fn has_space(earlier: Option<TokenKind>, left: &Atom, right: &Atom) -> bool {
    match (left.kind, right.kind) {
        // Without a space, `a.0 .1` would hold the number `0.1`.
        (Dot, Number) => earlier == Some(Number),
        (_, Newline | Dot | Comma | Ellipsis) | (Dot, _) => false,
        (Identifier, OpenParen | DoubleColon) | (DoubleColon, Identifier) => false,
        (Comma, _) => true,
        (Text | OpenQuote | OpenHeredoc, _) | (_, Text | CloseQuote | CloseHeredoc) => false,
        // The keyword in `for x in [1]`, as opposed to the index in `in[1]`.
        (Identifier, _) if left.text == "in" && earlier == Some(Identifier) => true,
        (Identifier | Number, OpenBracket) | (Bang, _) => false,
        (_, OpenBracket) if left.nesting() < 0 => false,
        (Minus, _) => earlier.is_some_and(|kind| !precedes_operand(kind)),
        (OpenBrace, CloseBrace) => false,
        (OpenBrace, _) | (_, CloseBrace) => true,
        (OpenInterpolation | OpenDirective, OpenBrace) | (CloseBrace, CloseSequence) => true,
        (CloseSequence, OpenInterpolation | OpenDirective) => false,
        _ => left.nesting() <= 0 && right.nesting() >= 0,
    }
}

/// The tokens after which Terraform takes `-` for a sign. It overlooks `${`, `=>` and keywords.
fn precedes_operand(kind: TokenKind) -> bool {
    binary_operator(kind).is_some()
        || matches!(
            kind,
            OpenParen | OpenBrace | OpenBracket | Equals | Colon | Comma | Question | Bang
        )
}
