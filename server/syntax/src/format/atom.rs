//! Tokens as the formatter prints them.

use std::borrow::Cow;

use crate::token::Token;
use crate::token::TokenKind::{self, *};

/// A token to print. A line comment includes its line end.
#[derive(Clone)]
pub(super) struct Atom<'a> {
    pub(super) kind: TokenKind,
    pub(super) text: Cow<'a, str>,
    /// Its offset in the source.
    pub(super) start: usize,
}

impl Atom<'_> {
    pub(super) fn ends_line(&self) -> bool {
        self.kind == Newline || (self.kind == Comment && self.text.ends_with('\n'))
    }

    /// 1 for an opening bracket of any kind, and -1 for a closing one.
    pub(super) fn nesting(&self) -> isize {
        match self.kind {
            OpenBrace | OpenBracket | OpenParen | OpenInterpolation | OpenDirective => 1,
            CloseBrace | CloseBracket | CloseParen | CloseSequence => -1,
            _ => 0,
        }
    }
}

/// Takes the tokens without their white space.
pub(super) fn atoms<'a>(
    text: &'a str,
    tokens: impl Iterator<Item = Token>,
) -> impl Iterator<Item = Atom<'a>> {
    let mut tokens = tokens.peekable();
    std::iter::from_fn(move || {
        let Token { kind, start, end } = tokens.next()?;
        let is_line_comment = kind == Comment && !text[start..].starts_with("/*");
        let line_end = tokens.next_if(|next| is_line_comment && next.kind == Newline);
        Some(Atom { kind, text: text[start..line_end.map_or(end, |it| it.end)].into(), start })
    })
}
