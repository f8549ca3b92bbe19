//! A file that is one template, as `templatefile` reads it.

use text_size::TextRange;

use super::balance::GroupKind;
use super::state::Parser;
use super::template_parts::Pieces;
use crate::ast::{Expr, TemplateFile};
use crate::error::SyntaxError;
use crate::lexer::text_length;
use crate::token::{Token, TokenKind, range};

/// What follows a name in a shell's `${NAME:-default}` and its kin, and never in an expression.
const SHELL_OPERATORS: [&str; 11] = [":", "[@]", "#", "%%", "%.", "%/", "%}", "^", ",", "//", "/#"];
/// How far along its line the `}` of a shell's expansion is looked for.
const LONGEST_EXPANSION: usize = 400;

/// The contents, errors and comments of a template.
pub(crate) fn template_file(text: &str) -> (TemplateFile, Vec<SyntaxError>, Vec<TextRange>) {
    let mut parser = Parser::new(text);
    let (mut pieces, mut sequences) = (Pieces::default(), Vec::new());
    let mut start = text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len();
    while start < text.len() {
        let bytes = &text.as_bytes()[start..];
        // Each sequence stands alone, so a mistake in one does not explain that in the next.
        parser.recovering = false;
        if !matches!(bytes, [b'$' | b'%', b'{', ..]) {
            let length = text_length(bytes, false);
            let line_end = match bytes[length..] {
                [b'\r', b'\n', ..] => 2,
                [b'\n' | b'\r', ..] => 1,
                _ => 0,
            };
            pieces.push_text(parser.literal_text(start, start + length + line_end, false));
        } else if let Some(length) = shell_expansion(&text[start..]) {
            parser.error(
                range(start, start + length),
                "This is a shell's `${`, which Terraform reads as its own. For a literal `${`, write `$${`.",
            );
            parser.take(Token { kind: TokenKind::Text, start, end: start + length });
        } else {
            parser.take(Token { kind: TokenKind::Text, start, end: start });
            parser.sequence(&mut pieces, GroupKind::Sequence);
            sequences.push(range(start, parser.previous.end));
        }
        start = parser.previous.end;
    }
    // A sequence that is never closed may have swallowed the end of a directive.
    parser.recovering = sequences.iter().any(|&it| !text[it].ends_with('}'));
    let content = Expr { range: range(0, text.len()), kind: parser.end_template(pieces) };
    parser.errors.sort_by_key(|error| error.range.start());
    (TemplateFile { content, sequences }, parser.errors, parser.comments)
}

/// The length of the `${` and the name, if `text` starts with an expansion that only a shell reads.
fn shell_expansion(text: &str) -> Option<usize> {
    let inside = text.strip_prefix("${")?;
    let mut line = inside.bytes().take(LONGEST_EXPANSION).take_while(|&byte| byte != b'\n');
    line.find(|&byte| byte == b'}')?;
    let name = inside.strip_prefix(['#', '!']).unwrap_or(inside);
    let rest = name.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
    let has_operator = SHELL_OPERATORS.iter().any(|it| rest.starts_with(it));
    let is_shells = inside.starts_with(['#', '@', '*'])
        || rest.len() < name.len() && has_operator && !rest.starts_with("::");
    is_shells.then_some(text.len() - rest.len())
}
