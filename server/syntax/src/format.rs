//! Formats a file as `terraform fmt` does. Lines are never joined or split: a few legacy forms are
//! rewritten, and then only the spaces between tokens change.

mod layout;
mod rewrite;
mod spacing;

use std::borrow::Cow;

use crate::SyntaxKind::{self, *};
use crate::lexer::Token;
use crate::{SyntaxError, parser};

/// Formats a file in native syntax, or gives its first syntax error.
///
/// The result is that of `terraform fmt`, byte for byte. So each line keeps its own ending, LF or
/// CRLF; a byte order mark is removed; a last line without an ending stays so, with its trailing
/// spaces; and comments between a block's name and its last label are removed.
///
/// It differs where `terraform fmt` damages the file: by dropping a label that holds `$` or `%`,
/// dropping the key of `a[true]`, joining the indexes of `a.0 .1`, or unwrapping a `"${ }"` whose
/// line breaks are not valid without it. It also leaves the Unicode form of labels alone, where
/// Terraform composes accents. Like Terraform, it needs two runs for `"${"${x}"}"`.
pub fn format(text: &str) -> Result<String, SyntaxError> {
    let (body, outline, errors) = parser::outline(text);
    if let Some(error) = errors.into_iter().next() {
        return Err(error);
    }
    let tokens = outline.all_tokens(text);
    let mut formatted = layout::lay_out(&rewrite::rewrite(&body, atoms(text, &tokens)));
    let last = tokens.iter().rfind(|token| !matches!(token.kind, Whitespace | ByteOrderMark));
    formatted.extend(std::iter::repeat_n(' ', text.len() - last.map_or(0, |token| token.end)));
    Ok(formatted)
}

/// A token to print. A line comment includes its line end.
#[derive(Clone)]
struct Atom<'a> {
    kind: SyntaxKind,
    text: Cow<'a, str>,
    /// Its offset in the source.
    start: usize,
}

impl Atom<'_> {
    fn ends_line(&self) -> bool {
        self.kind == Newline || (self.kind == Comment && self.text.ends_with('\n'))
    }

    /// 1 for an opening bracket of any kind, and -1 for a closing one.
    fn nesting(&self) -> isize {
        match self.kind {
            OpenBrace | OpenBracket | OpenParen | OpenInterpolation | OpenDirective => 1,
            CloseBrace | CloseBracket | CloseParen | CloseSequence => -1,
            _ => 0,
        }
    }
}

fn atoms<'a>(text: &'a str, tokens: &[Token]) -> Vec<Atom<'a>> {
    let mut atoms: Vec<Atom> = Vec::with_capacity(tokens.len());
    for &Token { kind, start, end } in tokens {
        match (kind, atoms.last_mut()) {
            (Whitespace | ByteOrderMark, _) => {}
            (Newline, Some(last))
                if last.kind == Comment && !last.text.starts_with("/*") && !last.ends_line() =>
            {
                last.text = text[last.start..end].into();
            }
            _ => atoms.push(Atom { kind, text: text[start..end].into(), start }),
        }
    }
    atoms
}
