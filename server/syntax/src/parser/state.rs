//! The parser's state: its place in the text, its depth and its errors.

use text_size::TextRange;

use super::balance::{Balance, Group};
use super::lines::width;
use super::markers::Markers;
use crate::ast::{Expr, ExprKind, Name};
use crate::error::{MAX_DEPTH, MAX_ERRORS, SyntaxError, too_deep};
use crate::lexer::{Lexer, blank_length};
use crate::token::TokenKind::{self, *};
use crate::token::{Token, range};
use crate::token_map::TokenMap;

pub(super) struct Parser<'a> {
    pub(super) text: &'a str,
    pub(super) lexer: Lexer<'a>,
    pub(super) previous: Token,
    /// The next token that is not white space, a line end or a comment.
    pub(super) next: Token,
    pub(super) next_starts_line: bool,
    /// The indentation of the line that `next` is on.
    pub(super) indent: usize,
    /// Where what was just parsed ends. Unfinished code reaches past `previous`, over the white
    /// space where its author's cursor is.
    pub(super) end: usize,
    /// A line end finishes the expression, as in bodies and objects.
    pub(super) newline_ends_expression: bool,
    pub(super) in_one_line_block: bool,
    pub(super) groups: Vec<Group>,
    /// The marker of the innermost heredoc.
    pub(super) marker: Option<&'a str>,

    pub(super) depth: usize,
    /// The depth of the deepest leaf of the expression being parsed.
    pub(super) deepest: usize,

    pub(super) errors: Vec<SyntaxError>,
    /// Counts errors whether or not they were reported.
    pub(super) error_count: usize,
    /// An error has been reported for this item, and further ones would only follow from it.
    pub(super) recovering: bool,
    /// Skipped text is being parsed, just to find its end.
    pub(super) skipping: bool,
    /// The text nests too deeply, and the rest of it was skipped.
    pub(super) gave_up: bool,
    /// Where the last unclosed group was cut off.
    pub(super) last_cut: Option<usize>,
    /// How many bytes were looked at as code, and then read again as text.
    pub(super) reread: usize,

    /// The brackets that this pass could not pair up.
    pub(super) balance: Balance,
    /// A heredoc holds an error or another opener with its marker, so it may lack its closing line.
    pub(super) suspects_heredoc: bool,
    /// The `balance` of the previous pass.
    pub(super) hints: Balance,
    /// Present once a pass has suspected a heredoc.
    pub(super) markers: Option<Markers<'a>>,

    pub(super) comments: Vec<TextRange>,
    /// The tokens consumed so far, if they were asked for.
    pub(super) tokens: Option<TokenMap>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let nothing = Token { kind: EndOfFile, start: 0, end: 0 };
        Self {
            text,
            lexer: Lexer::new(text),
            previous: nothing,
            next: nothing,
            next_starts_line: false,
            indent: 0,
            end: 0,
            newline_ends_expression: true,
            in_one_line_block: false,
            groups: Vec::new(),
            marker: None,
            depth: 0,
            deepest: 0,
            errors: Vec::new(),
            error_count: 0,
            recovering: false,
            skipping: false,
            gave_up: false,
            last_cut: None,
            reread: 0,
            balance: Balance::default(),
            suspects_heredoc: false,
            hints: Balance::default(),
            markers: None,
            comments: Vec::new(),
            tokens: None,
        }
    }

    /// Finds the next token of code at or after `offset`.
    pub(super) fn look_from(&mut self, mut offset: usize) {
        self.next_starts_line = false;
        let bytes = self.text.as_bytes();
        loop {
            offset += blank_length(&bytes[offset..]);
            let token = self.lexer.token(offset);
            offset = token.end;
            match token.kind {
                Newline => {
                    self.next_starts_line = true;
                    let blanks = blank_length(&bytes[offset..]);
                    self.indent = width(&bytes[offset..offset + blanks]);
                    offset += blanks;
                }
                Comment => self.comments.push(token.range()),
                ByteOrderMark => {}
                _ => return self.next = token,
            }
        }
    }

    /// Takes back the look ahead, because what follows `previous` is not code after all.
    pub(super) fn forget_next(&mut self) {
        let end = self.previous.end;
        while self.comments.pop_if(|comment| usize::from(comment.start()) >= end).is_some() {}
    }

    /// The kind of the next token, or `Newline` if the expression cannot go on to it.
    #[inline]
    pub(super) fn peek(&self) -> TokenKind {
        if self.next_starts_line && (self.newline_ends_expression || self.line_is_outside_group()) {
            Newline
        } else {
            self.next.kind
        }
    }

    pub(super) fn at_keyword(&self, keyword: &str) -> bool {
        self.peek() == Identifier && self.text_of(self.next) == keyword
    }

    pub(super) fn text_of(&self, token: Token) -> &'a str {
        &self.text[token.start..token.end]
    }

    /// Consumes a token without looking ahead.
    #[inline]
    pub(super) fn take(&mut self, token: Token) {
        self.previous = token;
        self.end = self.end.max(token.end);
        if let Some(tokens) = &mut self.tokens {
            tokens.add(token);
        }
    }

    /// Whoever asks for tokens has no use for the items of a collection, which may be millions.
    #[inline]
    pub(super) fn keep<T>(&self, items: &mut Vec<T>, item: T) {
        if self.tokens.is_none() {
            items.push(item);
        }
    }

    pub(super) fn bump(&mut self) -> Token {
        let token = self.next;
        if token.kind != EndOfFile {
            self.take(token);
            self.look_from(token.end);
        }
        token
    }

    pub(super) fn eat(&mut self, kind: TokenKind) -> bool {
        let found = self.peek() == kind;
        if found {
            self.bump();
        }
        found
    }

    pub(super) fn name(&mut self) -> Name {
        let token = self.bump();
        Name { text: self.text_of(token).into(), range: token.range() }
    }

    /// A name that is still to be typed.
    pub(super) fn empty_name(&self) -> Name {
        Name { text: Default::default(), range: range(self.end, self.end) }
    }

    pub(super) fn missing(&self) -> Expr {
        Expr { range: range(self.end, self.end), kind: ExprKind::Missing }
    }

    /// The range of what has been parsed since `start`.
    #[inline]
    pub(super) fn range_from(&self, start: usize) -> TextRange {
        range(start.min(self.end), self.end)
    }

    pub(super) fn finish(&self, start: usize, kind: ExprKind) -> Expr {
        Expr { range: self.range_from(start), kind }
    }

    /// Lets unfinished code hold a cursor that stands after it on the same line.
    pub(super) fn extend_over_blanks(&mut self) {
        self.end += blank_length(&self.text.as_bytes()[self.end..]);
    }

    /// Goes one level down. The caller comes back up by lowering `depth`.
    pub(super) fn descend(&mut self) {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        if self.depth > MAX_DEPTH {
            self.give_up();
        }
    }

    /// Counts the level that is added when the expression just parsed becomes an operand.
    pub(super) fn wrap(&mut self) {
        self.deepest += 1;
        if self.deepest > MAX_DEPTH {
            self.give_up();
        }
    }

    /// Skips the rest of the file, so that every open construct ends at once.
    #[cold]
    fn give_up(&mut self) {
        if self.gave_up {
            return;
        }
        self.gave_up = true;
        self.error_count += 1;
        self.errors.truncate(MAX_ERRORS - 1);
        self.errors.push(too_deep(self.previous.range()));
        self.forget_next();
        let (start, end) = (self.previous.end, self.text.len());
        if start < end {
            self.take(Token { kind: Unknown, start, end });
        }
        self.look_from(end);
    }

    /// Reports the first error of an item.
    #[cold]
    pub(super) fn error(&mut self, range: TextRange, message: impl Into<String>) {
        if self.recovering {
            self.error_count += 1;
        } else {
            self.report(range, message);
        }
        self.recovering = true;
    }

    /// Reports an error that neither follows from another nor leads to one.
    #[cold]
    pub(super) fn report(&mut self, range: TextRange, message: impl Into<String>) {
        self.error_count += 1;
        self.suspects_heredoc |= self.marker.is_some();
        if !self.skipping && !self.gave_up && self.errors.len() < MAX_ERRORS {
            self.errors.push(SyntaxError { range, message: message.into(), is_limit: false });
        }
    }
}
