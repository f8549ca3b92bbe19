//! A recursive descent parser that builds the typed tree, and on request notes an outline for the
//! lossless one. This file holds the passes, the cursor and the reporting of errors.
//!
//! The first pass follows the grammar alone, so a valid file never depends on its layout. Only if
//! it finds an unclosed heredoc or unbalanced brackets is the text read again, with indentation
//! deciding where those end.

mod body;
mod collection;
mod expression;
mod group;
mod heredoc;
mod recovery;
mod template;
mod template_parts;

use rowan::TextRange;

pub(crate) use self::body::{duplicate_message, remove_duplicate_attributes};
pub(crate) use self::expression::binary_operator;
use self::group::{Balance, Group};
use self::heredoc::Markers;
use self::template_parts::Pieces;
use crate::SyntaxKind::{self, *};
use crate::ast::{self, Expr, ExprKind, Name};
use crate::lexer::{Lexer, Token, blank_length};
use crate::tree::Outline;
use crate::{MAX_DEPTH, MAX_ERRORS, SyntaxError, range};

/// The columns that a tab counts for when indentation is compared.
const TAB_WIDTH: usize = 4;

/// The body, errors and comments of a file.
pub(crate) fn file(text: &str) -> (ast::Body, Vec<SyntaxError>, Vec<TextRange>) {
    let (body, parser) = best_pass(text, false);
    (body, parser.errors, parser.comments)
}

pub(crate) fn outline(text: &str) -> (ast::Body, Outline, Vec<SyntaxError>) {
    let (body, parser) = best_pass(text, true);
    (body, parser.outline.unwrap_or_default(), parser.errors)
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

pub(crate) fn expression(text: &str, depth: usize) -> (Expr, Vec<SyntaxError>) {
    let mut parser = Parser { depth, ..Parser::new(text) };
    parser.lines_matter = false;
    parser.look_from(0);
    let expression = parser.expression();
    if parser.next.kind != EndOfFile {
        parser.expected("Expected the end of the expression.");
    }
    (expression, parser.errors)
}

fn best_pass(text: &str, outlined: bool) -> (ast::Body, Parser<'_>) {
    let pass = |markers, hints| {
        let outline = outlined.then(Outline::default);
        let mut parser = Parser { markers, hints, outline, ..Parser::new(text) };
        let body = parser.file();
        parser.errors.sort_by_key(|error| error.range.start());
        (body, parser)
    };
    let (mut body, mut parser) = pass(None, Balance::default());
    if !parser.errors.is_empty() && parser.doubts_heredocs {
        (body, parser) = pass(Some(Markers::new(text)), Balance::default());
    }
    if parser.balance.is_off() {
        (body, parser) = pass(parser.markers, parser.balance.into_hints());
    }
    (body, parser)
}

struct Parser<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    previous: Token,
    /// The next token that is not white space, a line end or a comment.
    next: Token,
    next_starts_line: bool,
    /// The indentation of the line that `next` is on.
    indent: usize,
    /// Where what was just parsed ends. Unfinished code reaches past `previous`, over the white
    /// space where its author's cursor is.
    end: usize,
    /// A line end finishes the expression, as in bodies and objects.
    lines_matter: bool,
    in_one_line_block: bool,
    groups: Vec<Group>,
    /// The marker of the innermost heredoc.
    marker: Option<&'a str>,

    depth: usize,
    /// The depth of the deepest leaf of the expression being parsed.
    deepest: usize,

    errors: Vec<SyntaxError>,
    /// Counts errors whether or not they were reported.
    faults: usize,
    /// This item has had its error, and more would only be echoes.
    recovering: bool,
    /// Skipped text is being parsed, just to find its end.
    skipping: bool,
    gave_up: bool,
    /// Where the last unclosed group was cut off.
    last_cut: Option<usize>,
    /// How many bytes were looked at as code, and then read again as text.
    reread: usize,

    /// What this pass learns for the next.
    balance: Balance,
    doubts_heredocs: bool,
    /// What earlier passes learned.
    hints: Balance,
    markers: Option<Markers<'a>>,

    comments: Vec<TextRange>,
    outline: Option<Outline>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let nothing = Token { kind: EndOfFile, start: 0, end: 0 };
        Self {
            text,
            lexer: Lexer::new(text),
            previous: nothing,
            next: nothing,
            next_starts_line: false,
            indent: 0,
            end: 0,
            lines_matter: true,
            in_one_line_block: false,
            groups: Vec::new(),
            marker: None,
            depth: 0,
            deepest: 0,
            errors: Vec::new(),
            faults: 0,
            recovering: false,
            skipping: false,
            gave_up: false,
            last_cut: None,
            reread: 0,
            balance: Balance::default(),
            doubts_heredocs: false,
            hints: Balance::default(),
            markers: None,
            comments: Vec::new(),
            outline: None,
        }
    }

    /// Finds the next token of code at or after `offset`.
    fn look_from(&mut self, mut offset: usize) {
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
    fn forget_next(&mut self) {
        let end = self.previous.end;
        while self.comments.pop_if(|comment| usize::from(comment.start()) >= end).is_some() {}
    }

    /// The kind of the next token, or `Newline` if the expression cannot go on to it.
    #[inline]
    fn peek(&self) -> SyntaxKind {
        if self.next_starts_line && (self.lines_matter || self.line_is_outside_group()) {
            Newline
        } else {
            self.next.kind
        }
    }

    fn at_keyword(&self, keyword: &str) -> bool {
        self.peek() == Identifier && self.text_of(self.next) == keyword
    }

    fn text_of(&self, token: Token) -> &'a str {
        &self.text[token.start..token.end]
    }

    /// Consumes a token without looking ahead.
    #[inline]
    fn take(&mut self, token: Token) {
        self.previous = token;
        self.end = self.end.max(token.end);
        if let Some(outline) = &mut self.outline {
            outline.tokens.push(token);
        }
    }

    fn bump(&mut self) -> Token {
        let token = self.next;
        if token.kind != EndOfFile {
            self.take(token);
            self.look_from(token.end);
        }
        token
    }

    fn eat(&mut self, kind: SyntaxKind) -> bool {
        let found = self.peek() == kind;
        if found {
            self.bump();
        }
        found
    }

    fn name(&mut self) -> Name {
        let token = self.bump();
        Name { text: self.text_of(token).into(), range: token.range() }
    }

    /// A name that is still to be typed.
    fn empty_name(&self) -> Name {
        Name { text: Default::default(), range: range(self.end, self.end) }
    }

    fn missing(&self) -> Expr {
        Expr { range: range(self.end, self.end), kind: ExprKind::Missing }
    }

    /// Ends a node at the previous token and gives its range in the typed tree.
    #[inline]
    fn node(&mut self, kind: SyntaxKind, start: usize) -> TextRange {
        if let Some(outline) = &mut self.outline
            && start < self.previous.end
        {
            outline.nodes.push(Token { kind, start, end: self.previous.end });
        }
        range(start.min(self.end), self.end)
    }

    fn finish(&mut self, node: SyntaxKind, start: usize, kind: ExprKind) -> Expr {
        Expr { range: self.node(node, start), kind }
    }

    /// Lets unfinished code hold a cursor that stands after it on the same line.
    fn reach_over_blanks(&mut self) {
        self.end += blank_length(&self.text.as_bytes()[self.end..]);
    }

    /// Goes one level down. The caller comes back up by lowering `depth`.
    fn descend(&mut self) {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        if self.depth > MAX_DEPTH {
            self.give_up();
        }
    }

    /// Accounts for a new node above the expression that was just parsed.
    fn wrap(&mut self) {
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
        self.faults += 1;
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
    fn error(&mut self, range: TextRange, message: impl Into<String>) {
        if self.recovering {
            self.faults += 1;
        } else {
            self.report(range, message);
        }
        self.recovering = true;
    }

    /// Reports an error that neither follows from another nor leads to one.
    #[cold]
    fn report(&mut self, range: TextRange, message: impl Into<String>) {
        self.faults += 1;
        self.doubts_heredocs |= self.marker.is_some();
        if !self.skipping && !self.gave_up && self.errors.len() < MAX_ERRORS {
            self.errors.push(SyntaxError { range, message: message.into(), is_limit: false });
        }
    }
}

pub(crate) fn too_deep(range: TextRange) -> SyntaxError {
    let message = format!(
        "This nests or chains more than {MAX_DEPTH} levels deep, so the rest of the file is not checked. Move parts of it into `locals`."
    );
    SyntaxError { range, message, is_limit: true }
}

fn width(blanks: &[u8]) -> usize {
    blanks.iter().map(|&blank| if blank == b'\t' { TAB_WIDTH } else { 1 }).sum()
}
