//! The ever larger pieces of syntax around a cursor.

use tfsense_syntax::TokenKind::*;
use tfsense_syntax::{TextRange, TextSize, Token, tokens};

use super::pieces::{Piece, pieces};
use crate::File;

/// The innermost first. Each holds the offset and the one before it, and the last is the file.
pub fn selection_ranges(file: &File, offset: TextSize) -> Vec<TextRange> {
    let tokens = if file.is_native() { tokens(&file.text) } else { Vec::new() };
    let is_word = |token: &Token| matches!(token.kind, Identifier | Number | Text | Comment);
    let touching = tokens.iter().copied().filter(|it| it.range().contains_inclusive(offset));
    let token = touching.max_by_key(|it| (is_word(it), !matches!(it.kind, Whitespace | Newline)));
    let start = token.map_or(TextRange::empty(offset), Token::range);

    let mut candidates = vec![TextRange::up_to(TextSize::of(&file.text))];
    candidates.extend(token.filter(is_word).map(Token::range));
    for piece in pieces(file).into_iter().chain(sequences(&tokens)) {
        if piece.range.contains_range(start) {
            candidates.push(piece.range);
            candidates.extend(piece.inside.map(|inside| trimmed(file, inside)));
        }
    }
    candidates
        .retain(|it| it.contains_inclusive(offset) && (!it.is_empty() || file.text.is_empty()));
    candidates.sort_by_key(|range| range.len());
    candidates.dedup_by(|outer, inner| outer == inner || !outer.contains_range(*inner));
    candidates
}

/// Each `${ }` and `%{ }`, whose braces the typed tree does not keep.
fn sequences(tokens: &[Token]) -> Vec<Piece> {
    let (mut open, mut sequences) = (Vec::new(), Vec::new());
    for token in tokens {
        match token.kind {
            OpenInterpolation | OpenDirective => open.push(token.range()),
            CloseSequence => sequences.extend(open.pop().map(|opener| Piece {
                range: opener.cover(token.range()),
                inside: Some(TextRange::new(opener.end(), token.range().start())),
            })),
            _ => {}
        }
    }
    sequences
}

fn trimmed(file: &File, range: TextRange) -> TextRange {
    let text = file.slice(range).trim_start();
    TextRange::at(range.end() - TextSize::of(text), TextSize::of(text.trim_end()))
}
