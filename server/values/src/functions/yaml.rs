//! `yamldecode`, for the part of YAML that every reader agrees on.
//!
//! Terraform mixes YAML 1.1 and 1.2 and our parser follows 1.2, so all else is unknown, and text
//! that does not parse is no error.

use std::collections::BTreeMap;
use std::str::Chars;

use tfsense_schema::Type;
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use super::{Call, MAX_ELEMENTS, Outcome, known, only_if};
use crate::{Entry, Value};

const MAX_DEPTH: usize = 64;
/// Some spellings of these are no strings to Terraform.
const KEYWORDS: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];
/// The parser's number for a node without an anchor.
const NO_ANCHOR: usize = 0;

pub(super) fn yamldecode(call: &Call) -> Outcome {
    let source = call.text(0)?.replace("\r\n", "\n");
    let is_disputed = |c: char| {
        (c.is_control() && c != '\n')
            || matches!(c, '\\' | '?' | '\u{2028}' | '\u{2029}' | '\u{feff}')
    };
    only_if(!source.contains(is_disputed))?;
    // Between brackets the versions differ on a colon with no space after it.
    let is_spaced = |after: &str| after.starts_with([' ', '\n']);
    only_if(!source.contains(['[', '{']) || source.split(':').skip(1).all(is_spaced))?;
    let mut reader = Reader { parser: Parser::new_from_str(&source) };
    let value = known(reader.document())?;
    only_if(!value.is_larger_than(MAX_ELEMENTS))?;
    Ok(value)
}

struct Reader<'a> {
    parser: Parser<Chars<'a>>,
}

impl Reader<'_> {
    fn document(&mut self) -> Option<Value> {
        self.skip(&Event::StreamStart).then_some(())?;
        self.skip(&Event::DocumentStart).then_some(())?;
        let value = self.node(0).filter(|value| !value.is_null())?;
        (self.skip(&Event::DocumentEnd) && self.skip(&Event::StreamEnd)).then_some(value)
    }

    fn skip(&mut self, wanted: &Event) -> bool {
        self.parser.peek().is_ok_and(|(next, _)| next == wanted) && self.parser.next_token().is_ok()
    }

    /// Whether a collection goes on. None if the text is malformed.
    fn has_more(&mut self, end: &Event) -> Option<bool> {
        self.parser.peek().ok()?;
        Some(!self.skip(end))
    }

    fn node(&mut self, depth: usize) -> Option<Value> {
        match self.parser.next_token().ok().filter(|_| depth < MAX_DEPTH)?.0 {
            Event::Scalar(text, style, NO_ANCHOR, None) => match style {
                TScalarStyle::Plain => Some(plain_scalar(&text)),
                TScalarStyle::SingleQuoted | TScalarStyle::DoubleQuoted => {
                    Some(Value::string(text))
                }
                TScalarStyle::Literal | TScalarStyle::Folded => Some(Value::ANY),
            },
            Event::SequenceStart(NO_ANCHOR, None) => {
                let mut elements = Vec::new();
                while self.has_more(&Event::SequenceEnd)? {
                    elements.push(self.node(depth + 1)?);
                }
                Some(Value::tuple(elements))
            }
            Event::MappingStart(NO_ANCHOR, None) => {
                let mut entries = BTreeMap::new();
                while self.has_more(&Event::MappingEnd)? {
                    let key = self.node(depth + 1)?.as_str().filter(|it| *it != "<<")?.to_owned();
                    entries.insert(key, self.node(depth + 1)?).is_none().then_some(())?;
                }
                Some(Value::object(entries.into_iter().map(|(key, value)| Entry::new(key, value))))
            }
            _ => None,
        }
    }
}

fn plain_scalar(text: &str) -> Value {
    match text {
        "" | "~" | "null" => Value::Null(Type::Dynamic),
        "true" | "false" => Value::Bool(text == "true"),
        _ if KEYWORDS.iter().any(|word| word.eq_ignore_ascii_case(text)) => Value::ANY,
        _ if text.starts_with(|c: char| c.is_alphabetic() || c == '/') => Value::string(text),
        _ => match text.parse::<i64>() {
            Ok(number) if number.to_string() == text => Value::Number(number.into()),
            _ => Value::ANY,
        },
    }
}
