//! Formats a file as `terraform fmt` does. Lines are never joined or split: a few legacy forms are
//! rewritten, and then only the spaces between tokens change. Tokens pass through these steps one
//! at a time, so that a long list takes little more memory than its text.

mod atom;
mod layout;
mod rewrite;
mod spacing;

use self::atom::atoms;
use crate::error::SyntaxError;
use crate::parser;
use crate::token::TokenKind::{ByteOrderMark, Whitespace};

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
    let (body, errors, tokens) = parser::file_with_tokens(text);
    if let Some(error) = errors.into_iter().next() {
        return Err(error);
    }
    let mut end = 0;
    let tokens = tokens.tokens(text).filter(|it| !matches!(it.kind, Whitespace | ByteOrderMark));
    let atoms = atoms(text, tokens.inspect(|token| end = token.end));
    let mut formatted = layout::lay_out(rewrite::rewrite(&body, atoms)).ok_or_else(|| {
        let message = format!("Formatted, it would take more than {} MiB.", layout::MAX_MEBIBYTES);
        SyntaxError { range: Default::default(), message, is_limit: true }
    })?;
    formatted.extend(std::iter::repeat_n(' ', text.len() - end));
    Ok(formatted)
}
