//! Quoted strings, and the interpolations and directives of any template.

use std::borrow::Cow;

use text_size::TextRange;

use super::balance::GroupKind;
use super::lines::{LineStart, line_start};
use super::state::Parser;
use super::template_parts::{Awaited, Piece, Pieces};
use crate::ast::{Expr, ExprKind};
use crate::lexer::text_length;
use crate::literal::decode;
use crate::token::TokenKind::*;
use crate::token::{Token, range};

/// How many lines are searched for the end of a string that its own line does not close.
const LONGEST_SPLIT_STRING: usize = 20;

impl<'a> Parser<'a> {
    pub(super) fn quoted_template(&mut self) -> Expr {
        let opener = self.next;
        self.take(opener);
        let bytes = self.text.as_bytes();
        let end = opener.end + text_length(&bytes[opener.end..], true);
        let kind = if bytes.get(end) == Some(&b'"') {
            ExprKind::String(self.literal_text(opener.end, end, true).into())
        } else {
            self.quoted_pieces()
        };
        let end = self.previous.end;
        if bytes.get(end) == Some(&b'"') {
            self.take(Token { kind: CloseQuote, start: end, end: end + 1 });
            self.look_from(end + 1);
        } else {
            self.unclosed_string(opener);
        }
        self.finish(opener.start, kind)
    }

    fn quoted_pieces(&mut self) -> ExprKind {
        let bytes = self.text.as_bytes();
        let mut pieces = Pieces::default();
        loop {
            let start = self.previous.end;
            let end = start + text_length(&bytes[start..], true);
            pieces.push_text(self.literal_text(start, end, true));
            if !matches!(bytes.get(end), Some(b'$' | b'%')) {
                return self.end_template(pieces);
            }
            self.sequence(&mut pieces, GroupKind::QuotedSequence);
        }
    }

    #[cold]
    fn unclosed_string(&mut self, opener: Token) {
        let end = self.previous.end;
        self.error(
            range(opener.start, end),
            "This string is never closed. Add `\"` on this line; for several lines use `\\n` or a heredoc (`<<-EOT`).",
        );
        if let Some(quote) = quote_on_later_line(&self.text[end..]).map(|length| end + length) {
            self.take(Token { kind: Unknown, start: end, end: quote + 1 });
        }
        self.look_from(self.previous.end);
    }

    /// Parses one line of a template without quotes, with its line end.
    pub(super) fn template_line(&mut self, pieces: &mut Pieces<'a>) {
        let bytes = self.text.as_bytes();
        loop {
            let start = self.previous.end;
            let end = start + text_length(&bytes[start..], false);
            let line_end = match bytes[end..] {
                [b'\r', b'\n', ..] => 2,
                [b'\n' | b'\r', ..] => 1,
                _ => 0,
            };
            pieces.push_text(self.literal_text(start, end + line_end, false));
            match bytes[end..] {
                [b'$' | b'%', ..] => self.sequence(pieces, GroupKind::Sequence),
                [b'\r', ..] if line_end == 1 && self.marker.is_some() => self.error(
                    range(end, end + 1),
                    "A heredoc cannot hold a carriage return alone. Remove it, or write `${\"\\r\"}`.",
                ),
                _ => return,
            }
        }
    }

    /// Consumes and decodes literal text, which may be empty.
    pub(super) fn literal_text(&mut self, start: usize, end: usize, quoted: bool) -> Cow<'a, str> {
        if start < end {
            self.take(Token { kind: Text, start, end });
        }
        decode(&self.text[start..end], quoted, |place, message| {
            self.error(range(start + place.start, start + place.end), message);
        })
    }

    /// Parses the `${ ... }` or `%{ ... }` that follows the previous token.
    pub(super) fn sequence(&mut self, pieces: &mut Pieces<'a>, group: GroupKind) {
        let start = self.previous.end;
        let bytes = &self.text.as_bytes()[start..];
        let strips = bytes.get(2) == Some(&b'~');
        let kind = if bytes[0] == b'$' { OpenInterpolation } else { OpenDirective };
        let opener = Token { kind, start, end: start + 2 + usize::from(strips) };
        if strips {
            pieces.strip_previous_text();
        }
        self.take(opener);
        let indent = self.indent;
        self.enter(group, opener, CloseBrace, indent);
        self.look_from(opener.end);
        if kind == OpenInterpolation {
            let expression = self.expression();
            pieces.push(Piece::Interpolation(expression));
        } else {
            self.directive(pieces, start);
        }
        self.close_sequence(opener, group);
        self.indent = indent;
        pieces.close_sequence(
            self.previous.kind == CloseSequence && self.text_of(self.previous) == "~}",
            self.previous.end,
        );
    }

    fn close_sequence(&mut self, opener: Token, group: GroupKind) {
        let closed = matches!(self.next.kind, CloseBrace | CloseSequence)
            && !(group == GroupKind::QuotedSequence
                && self.next_starts_line
                && self.brace_ends_line());
        if closed {
            self.take(Token { kind: CloseSequence, ..self.next });
        } else {
            self.unclosed_sequence(opener);
        }
        self.leave();
    }

    /// A `}` with no quote after it on its line cannot be inside a quoted string.
    fn brace_ends_line(&self) -> bool {
        let mut rest = self.text[self.next.end..].bytes();
        rest.find(|byte| matches!(byte, b'"' | b'{' | b'\n')).is_none_or(|byte| byte == b'\n')
    }

    /// Skips to the `}` if this line has one for the sequence. Otherwise what follows is text.
    #[cold]
    fn unclosed_sequence(&mut self, opener: Token) {
        let start = self.previous.end;
        let rest = &self.text[start..];
        let closer = rest.find(['{', '}', '\n']).filter(|&length| rest[length..].starts_with('}'));
        let sign = &self.text[opener.start..=opener.start];
        if let Some(length) = closer {
            let message = format!(
                "Expected `}}` to close `{sign}{{`. For a literal `{sign}{{`, as in a shell script, write `{sign}{sign}{{`."
            );
            if self.next.start < start + length {
                self.unexpected(&message);
            } else {
                self.error(opener.range(), message);
            }
        } else {
            self.error(
                opener.range(),
                format!("This `{sign}{{` is never closed. Add `}}`, or write `{sign}{sign}{{` for a literal `{sign}{{`."),
            );
        }
        self.forget_next();
        // What looked like a long comment could otherwise be read again for each `${` in it.
        self.reread += self.next.end - start;
        if self.reread > 2 * self.text.len() && start < self.next.end {
            self.take(Token { kind: Unknown, start, end: self.next.end });
        } else if let Some(length) = closer {
            let end = start + length;
            if length > 0 {
                self.take(Token { kind: Unknown, start, end });
            }
            self.take(Token { kind: CloseSequence, start: end, end: end + 1 });
        }
    }

    fn directive(&mut self, pieces: &mut Pieces<'a>, start: usize) {
        let keyword = if self.peek() == Identifier { self.text_of(self.next) } else { "" };
        if !matches!(keyword, "if" | "for" | "else" | "endif" | "endfor") {
            pieces.is_tangled = true;
            return self.expected(
                "Expected `if`, `else`, `endif`, `for` or `endfor` after `%{`. For a literal `%{`, write `%%{`.",
            );
        }
        let place = range(start, self.bump().end);
        match (keyword, pieces.awaited.last().map(|&(awaited, _)| awaited)) {
            ("if", _) => {
                self.descend();
                pieces.awaited.push((Awaited::ElseOrEndIf, place));
                pieces.push(Piece::If(self.expression()));
            }
            ("for", _) => {
                self.descend();
                pieces.awaited.push((Awaited::EndFor, place));
                pieces.push(Piece::For(start, Box::new(self.loop_head())));
            }
            ("else", Some(Awaited::ElseOrEndIf)) => {
                pieces.awaited.iter_mut().rev().take(1).for_each(|last| last.0 = Awaited::EndIf);
                pieces.push(Piece::Else);
                if self.at_keyword("if") {
                    self.unexpected("There is no `else if`. Put a whole `%{ if }` with its own `%{ endif }` after `%{ else }`.");
                }
            }
            ("endif", Some(Awaited::ElseOrEndIf | Awaited::EndIf))
            | ("endfor", Some(Awaited::EndFor)) => {
                self.depth -= 1;
                pieces.awaited.pop();
                pieces.push(Piece::End(self.end));
            }
            (_, awaited) => {
                self.recovering |= std::mem::replace(&mut pieces.is_tangled, true);
                self.misplaced_directive(keyword, awaited, place);
            }
        }
    }

    #[cold]
    fn misplaced_directive(&mut self, keyword: &str, awaited: Option<Awaited>, place: TextRange) {
        let message = match awaited {
            Some(awaited) => {
                format!("Expected `%{{ {} }}` before this `{keyword}`.", awaited.keyword())
            }
            None => {
                let opener = if keyword == "endfor" { "for" } else { "if" };
                format!(
                    "This `{keyword}` has no `%{{ {opener} }}` before it. Add one, or remove it."
                )
            }
        };
        self.error(place, message);
    }

    pub(super) fn end_template(&mut self, mut pieces: Pieces<'a>) -> ExprKind {
        self.recovering |= pieces.is_tangled;
        while let Some((awaited, place)) = pieces.awaited.pop() {
            self.error(
                place,
                format!(
                    "This directive is never closed. Add `%{{ {} }}` where it ends.",
                    awaited.keyword()
                ),
            );
            self.depth -= 1;
            pieces.push(Piece::End(self.end));
        }
        pieces.into_expression()
    }
}

/// Finds the closing quote of a string that was written over several lines. It is the only quote on
/// its line and ends it, and no line on the way looks like code.
fn quote_on_later_line(rest: &str) -> Option<usize> {
    let mut offset = 0;
    for line in rest.split_inclusive('\n').take(LONGEST_SPLIT_STRING) {
        let code = line.trim_start();
        if line_start(code) == LineStart::Attribute || code.starts_with(['}', ']', ')', '#']) {
            return None;
        }
        if let Some(quote) = line.find('"') {
            let ends_line = line[quote + 1..].trim_end().bytes().all(|byte| b",)]".contains(&byte));
            let starts_label = line[..quote].ends_with(' ') && line_start(code) != LineStart::Other;
            return (ends_line && !starts_label).then_some(offset + quote);
        }
        offset += line.len();
    }
    None
}
