//! JSON values with their places. `serde_json` judges the text; this only walks text that it passed.

use std::borrow::Cow;

use rowan::{TextRange, TextSize};
use serde_json::value::RawValue;

use crate::lexer::BYTE_ORDER_MARK;
use crate::parser::too_deep;
use crate::{MAX_DEPTH, SyntaxError, range};

pub(super) struct Value {
    pub(super) range: TextRange,
    pub(super) kind: ValueKind,
}

pub(super) enum ValueKind {
    Null,
    Bool(bool),
    Number,
    String,
    Array(Vec<Value>),
    Object(Vec<Member>),
}

pub(super) struct Member {
    /// With the quotes.
    pub(super) key: TextRange,
    pub(super) value: Value,
}

pub(super) fn read(text: &str) -> Result<Value, SyntaxError> {
    if text.starts_with(BYTE_ORDER_MARK) {
        let message = "Terraform does not accept a byte order mark in JSON. Save the file as UTF-8 without one.";
        return Err(SyntaxError {
            range: range(0, BYTE_ORDER_MARK.len()),
            message: message.into(),
            is_limit: false,
        });
    }
    serde_json::from_str::<&RawValue>(text).map_err(|error| invalid(text, &error))?;
    Walk { bytes: text.as_bytes(), offset: 0 }.value(1)
}

fn invalid(text: &str, error: &serde_json::Error) -> SyntaxError {
    let line_start: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let end = text.ceil_char_boundary((line_start + error.column()).min(text.trim_end().len()));
    let start = text.floor_char_boundary(end.saturating_sub(1));
    let full = error.to_string();
    let cause = full.rsplit_once(" at line ").map_or(full.as_str(), |(cause, _)| cause);
    let before = text[..start].trim_end();
    let cause = match &text[start..end] {
        _ if error.is_eof() => "the file ends before its outermost object does",
        "}" | "]" if before.ends_with(',') => "the last item takes no comma after it",
        "/" | "#" => "it has no comments, but Terraform ignores a key called `\"//\"`",
        _ if cause == "expected ident" => "text must be in double quotes",
        _ => cause,
    };
    SyntaxError {
        range: range(start, end),
        message: format!("This is not valid JSON: {cause}."),
        is_limit: false,
    }
}

struct Walk<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl Walk<'_> {
    /// Moves to the next value or closing bracket, and gives its first byte.
    fn advance(&mut self) -> u8 {
        self.skip_while(|byte| byte.is_ascii_whitespace() || matches!(byte, b',' | b':'));
        self.bytes[self.offset]
    }

    fn skip_while(&mut self, skips: impl Fn(u8) -> bool) {
        self.offset += self.bytes[self.offset..].iter().take_while(|&&byte| skips(byte)).count();
    }

    fn value(&mut self, depth: usize) -> Result<Value, SyntaxError> {
        let first = self.advance();
        let start = self.offset;
        self.offset += 1;
        // One level is kept for the sign of a number.
        if depth >= MAX_DEPTH {
            return Err(too_deep(range(start, self.offset)));
        }
        let kind = match first {
            b'[' => {
                let mut elements = Vec::new();
                while self.advance() != b']' {
                    elements.push(self.value(depth + 1)?);
                }
                self.offset += 1;
                ValueKind::Array(elements)
            }
            b'{' => {
                let mut members = Vec::new();
                while self.advance() != b'}' {
                    members.push(Member {
                        key: self.value(depth)?.range,
                        value: self.value(depth + 1)?,
                    });
                }
                self.offset += 1;
                ValueKind::Object(members)
            }
            b'"' => {
                while self.bytes[self.offset] != b'"' {
                    self.offset += 1 + usize::from(self.bytes[self.offset] == b'\\');
                }
                self.offset += 1;
                ValueKind::String
            }
            _ => {
                self.skip_while(|byte| {
                    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'+' | b'-')
                });
                match first {
                    b'n' => ValueKind::Null,
                    b't' | b'f' => ValueKind::Bool(first == b't'),
                    _ => ValueKind::Number,
                }
            }
        };
        Ok(Value { range: range(start, self.offset), kind })
    }
}

/// The text of a string, with the way back to the file.
pub(super) struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    /// Pairs of an offset in `text` and in the file: for the start, and after each escape.
    anchors: Vec<(usize, usize)>,
}

impl Decoded<'_> {
    pub(super) fn place_in_file(&self, place: TextRange) -> TextRange {
        let locate = |offset: TextSize| {
            let offset = usize::from(offset);
            let index = self.anchors.partition_point(|&(decoded, _)| decoded <= offset) - 1;
            let (decoded, written) = self.anchors[index];
            written + offset - decoded
        };
        range(locate(place.start()), locate(place.end()))
    }
}

/// Decodes the string at `place`, which includes its quotes.
pub(super) fn decode(file: &str, place: TextRange) -> Decoded<'_> {
    let place = super::inside(place);
    let mut rest = &file[place];
    let mut anchors = vec![(0, usize::from(place.start()))];
    if !rest.contains('\\') {
        return Decoded { text: rest.into(), anchors };
    }
    let mut text = String::with_capacity(rest.len());
    while let Some(plain) = rest.find('\\') {
        let (character, length) = escape(&rest[plain..]);
        text.push_str(&rest[..plain]);
        text.push(character);
        rest = &rest[plain + length..];
        anchors.push((text.len(), usize::from(place.end()) - rest.len()));
    }
    text.push_str(rest);
    Decoded { text: text.into(), anchors }
}

/// The meaning and length of the escape that `text` starts with: a simple one, a code point, or a
/// surrogate pair. Like Terraform, it replaces half a pair.
fn escape(text: &str) -> (char, usize) {
    [2, 6, 12]
        .into_iter()
        .find_map(|length| {
            Some((serde_json::from_str(&format!("\"{}\"", text.get(..length)?)).ok()?, length))
        })
        .unwrap_or((char::REPLACEMENT_CHARACTER, 6))
}
