//! Formatting as edits, for a whole file or some of its lines.

use tfsense_syntax::{SyntaxError, TextRange, TextSize};

use super::edit::{TextEdit, difference};
use crate::File;

/// A JSON file is left alone, as `terraform fmt` leaves it.
pub fn format(file: &File) -> Result<Vec<TextEdit>, SyntaxError> {
    if file.is_json() {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;
    use crate::ide::apply_edits;

    /// The range runs from `$0` to `$1`.
    fn formatted_range(marked: &str) -> String {
        let end = marked.replace("$0", "").find("$1").unwrap();
        let (_, file, start) = Fixture::new(&marked.replace("$1", "")).cursor();
        let range = TextRange::new(start, end.try_into().unwrap());
        apply_edits(&file.text, &format_range(&file, range).unwrap())
    }

    #[test]
    fn only_spaces_are_edited() {
        let fixture = Fixture::new("locals {\r\na=\"é\"   # note\r\n\tlong  = 2\r\n}");
        let file = &fixture.files[0];
        let edits = format(file).unwrap();
        let expected = "locals {\r\n  a    = \"é\" # note\r\n  long = 2\r\n}";
        assert_eq!(apply_edits(&file.text, &edits), expected);
        assert!(edits.iter().all(|it| file.slice(it.range).trim().is_empty()), "{edits:?}");
    }

    #[test]
    fn a_range_formats_its_own_lines() {
        assert_eq!(
            formatted_range("locals {\na=1\nb$0=2\n$1long=3\n}\n"),
            "locals {\na=1\n  b    = 2\nlong=3\n}\n"
        );
    }

    #[test]
    fn a_range_never_unwraps_half_a_value() {
        assert_eq!(
            formatted_range("locals {\n$0a = \"${[$1\n1,\n]}\"\nb=2\n}\n"),
            "locals {\n  a = ([\n    1,\n  ])\nb=2\n}\n"
        );
    }

    #[test]
    fn broken_text_and_json_get_no_edits() {
        let fixture = Fixture::new("locals {\na=\n--- b.tf.json\n{\"locals\":  {}}");
        assert!(format(&fixture.files[0]).is_err());
        assert_eq!(format(&fixture.files[1]), Ok(Vec::new()));
    }
}
