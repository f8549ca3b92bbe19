//! Turns the pieces of a template into its parts: strips white space, removes the indentation of a
//! heredoc, joins text and nests directives.

use std::borrow::Cow;
use std::iter::Peekable;

use text_size::TextRange;

use crate::ast::{Expr, ExprKind, LoopHead, TemplateFor, TemplateIf, TemplatePart};
use crate::token::range;

pub(super) enum Piece<'a> {
    /// A line at most. As in Terraform, `~` strips no further than the piece beside it.
    Text(Cow<'a, str>),
    Interpolation(Expr),
    If(Expr),
    Else,
    /// With the offset of its `%{`.
    For(usize, Box<LoopHead>),
    /// An `endif` or `endfor`, with the offset of its end.
    End(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Awaited {
    ElseOrEndIf,
    EndIf,
    EndFor,
}

impl Awaited {
    pub(super) fn keyword(self) -> &'static str {
        match self {
            Self::ElseOrEndIf | Self::EndIf => "endif",
            Self::EndFor => "endfor",
        }
    }
}

#[derive(Default)]
pub(super) struct Pieces<'a> {
    list: Vec<Piece<'a>>,
    /// The open directives: what each waits for, and where it starts.
    pub(super) awaited: Vec<(Awaited, TextRange)>,
    /// A directive was not understood, so the others may only seem not to pair up.
    pub(super) is_tangled: bool,
    strips_next_text: bool,
}

impl<'a> Pieces<'a> {
    pub(super) fn push(&mut self, piece: Piece<'a>) {
        self.list.push(piece);
    }

    pub(super) fn push_text(&mut self, mut text: Cow<'a, str>) {
        if text.is_empty() {
            return;
        }
        if std::mem::take(&mut self.strips_next_text) {
            text = text.trim_start().to_owned().into();
        }
        self.push(Piece::Text(text));
    }

    pub(super) fn strip_previous_text(&mut self) {
        if let Some(Piece::Text(text)) = self.list.last_mut() {
            *text = text.trim_end().to_owned().into();
        }
    }

    pub(super) fn close_sequence(&mut self, strips: bool, end: usize) {
        self.strips_next_text = strips;
        if let Some(Piece::End(offset)) = self.list.last_mut() {
            *offset = end;
        }
    }

    /// Removes the indentation that all lines share. Blank lines neither count nor change.
    pub(super) fn remove_indentation(&mut self) {
        let mut indented = Vec::new();
        let mut shared = usize::MAX;
        let mut starts_line = true;
        for piece in &mut self.list {
            let Piece::Text(text) = piece else {
                if std::mem::take(&mut starts_line) {
                    return;
                }
                continue;
            };
            let ends_line = text.ends_with('\n');
            if starts_line && !(ends_line && text.trim_start().is_empty()) {
                shared = shared.min(text.chars().take_while(|next| next.is_whitespace()).count());
                indented.push(text);
            }
            starts_line = ends_line;
        }
        for text in indented {
            let length = text.chars().take(shared).map(char::len_utf8).sum();
            match text {
                Cow::Borrowed(text) => *text = &text[length..],
                Cow::Owned(text) => text.replace_range(..length, ""),
            }
        }
    }

    pub(super) fn into_expression(self) -> ExprKind {
        let (parts, _) = nest(&mut self.list.into_iter().peekable());
        match parts.as_slice() {
            [] => ExprKind::String(Default::default()),
            [TemplatePart::Text(text)] => ExprKind::String(text.clone()),
            _ => ExprKind::Template(parts),
        }
    }
}

/// Takes parts up to an `else`, or up to an end, whose offset it gives.
fn nest<'a>(
    pieces: &mut Peekable<impl Iterator<Item = Piece<'a>>>,
) -> (Vec<TemplatePart>, Option<usize>) {
    let mut parts = Vec::new();
    while let Some(piece) = pieces.next() {
        parts.push(match piece {
            Piece::Text(mut text) => {
                while let Some(Piece::Text(more)) =
                    pieces.next_if(|next| matches!(next, Piece::Text(_)))
                {
                    text.to_mut().push_str(&more);
                }
                TemplatePart::Text(text.into())
            }
            Piece::Interpolation(expression) => TemplatePart::Interpolation(expression),
            Piece::If(condition) => {
                let (then, end) = nest(pieces);
                let otherwise = if end.is_none() { nest(pieces).0 } else { Vec::new() };
                TemplatePart::If(Box::new(TemplateIf { condition, then, otherwise }))
            }
            Piece::For(start, head) => {
                let (body, end) = nest(pieces);
                let range = range(start, end.unwrap_or(start));
                TemplatePart::For(Box::new(TemplateFor { range, head: *head, body }))
            }
            Piece::Else => break,
            Piece::End(end) => return (parts, Some(end)),
        });
    }
    (parts, None)
}
