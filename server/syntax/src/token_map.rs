//! The tokens of a text, in one byte for each of its bytes. A list of them can take 24 times that.

use crate::lexer::Lexer;
use crate::token::{Token, TokenKind};

/// Stands for white space and comments, which are told apart only on the way out.
const TRIVIA: Option<TokenKind> = Some(TokenKind::Whitespace);

pub(crate) struct TokenMap {
    /// What starts at each offset, and at the end of the text.
    starts: Vec<Option<TokenKind>>,
}

impl TokenMap {
    pub(crate) fn new(text: &str) -> Self {
        let mut starts = vec![None; text.len() + 1];
        starts[0] = TRIVIA;
        Self { starts }
    }

    /// Tokens are added in source order.
    pub(crate) fn add(&mut self, token: Token) {
        self.starts[token.start] = Some(token.kind);
        self.starts[token.end] = TRIVIA;
    }

    /// Those that were added, and the white space and comments between them.
    pub(crate) fn tokens<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Token> + 'a {
        let mut lexer = Lexer::new(text);
        // Of the added token, or of the gap between two, that holds `offset`.
        let (mut offset, mut kind, mut end) = (0, TRIVIA, 0);
        std::iter::from_fn(move || {
            if offset == text.len() {
                return None;
            }
            if offset == end {
                let next = self.starts[offset + 1..].iter().position(Option::is_some);
                (kind, end) = (self.starts[offset], next.map_or(text.len(), |it| offset + 1 + it));
            }
            let token = if kind == TRIVIA {
                let trivia = lexer.token(offset);
                Token { end: trivia.end.min(end), ..trivia }
            } else {
                Token { kind: kind?, start: offset, end }
            };
            offset = token.end;
            Some(token)
        })
    }
}
