//! Formatting as edits, for a whole file or some of its lines.

use tfsense_syntax::{SyntaxError, TextRange, TextSize};

use super::edit::{TextEdit, difference};
use crate::checks::is_plainly_template;
use crate::{File, Language};

/// A JSON file or a template is left alone, as `terraform fmt` leaves it.
pub fn format(file: &File) -> Result<Vec<TextEdit>, SyntaxError> {
    if file.is_json() || file.language == Language::Template || is_plainly_template(file) {
        return Ok(Vec::new());
    }
    Ok(difference(&file.text, &tfsense_syntax::format(&file.text)?))
}

/// The lines that the range touches become what they are in the formatted file.
pub fn format_range(file: &File, range: TextRange) -> Result<Vec<TextEdit>, SyntaxError> {
    let mut edits = format(file)?;
    let lines = whole_lines(&file.text, range);
    // Half of an unwrapped `"${ }"` would not be valid, so such a value is formatted whole.
    let wanted = cover_wrapped_values(file, &file.parse.body, lines);
    edits.retain(|edit| wanted.intersect(edit.range).is_some());
    Ok(edits)
}

/// Without the last line break. A selection that ends at the start of a line leaves that line out.
fn whole_lines(text: &str, range: TextRange) -> TextRange {
    let start = text[..range.start().into()].rfind('\n').map_or(0, |at| at + 1);
    let last = usize::from(range.end()) - usize::from(text[range].ends_with('\n'));
    let end = text[last..].find('\n').map_or(text.len(), |at| last + at);
    TextRange::new(TextSize::of(&text[..start]), TextSize::of(&text[..end]))
}

fn cover_wrapped_values(
    file: &File,
    body: &tfsense_syntax::ast::Body,
    lines: TextRange,
) -> TextRange {
    let touches = |range: TextRange| range.intersect(lines).is_some();
    let values = body.attributes.iter().map(|attribute| attribute.value.range);
    let wrapped = values.filter(|&value| touches(value) && file.slice(value).starts_with("\"${"));
    let blocks = body.blocks.iter().filter(|block| touches(block.range));
    let nested = blocks.map(|block| cover_wrapped_values(file, &block.body, lines));
    wrapped.chain(nested).fold(lines, TextRange::cover)
}
