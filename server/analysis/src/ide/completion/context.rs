//! The cursor, and what its line shows has been typed so far. The tree alone cannot tell that.

use std::ops::Deref;
use std::path::Path;

use tfsense_syntax::ast::{Attribute, Expr};
use tfsense_syntax::{TextRange, TextSize, is_identifier};

use super::json::{JsonPosition, KeyEdit};
use super::syntax::Syntax;
use crate::Language;
use crate::ide::cursor::Cursor;

/// Lists the names of the folders in a folder.
pub type Subfolders<'a> = &'a dyn Fn(&Path) -> Vec<String>;

/// How much of the text behind the cursor an editor lets an item replace.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReplaceLimit {
    /// The rest of the line, as the protocol says.
    Line,
    /// Perhaps none, as in Neovim. Items then avoid having to replace any.
    Cursor,
}

#[derive(Clone, Copy)]
pub(super) struct Context<'m> {
    cursor: &'m Cursor<'m>,
    /// The name that the cursor touches, which may be empty.
    pub(super) word: TextRange,
    /// What items are written in. For an expression inside a JSON string, that is native syntax.
    pub(super) syntax: Syntax,
    pub(super) json: Option<JsonPosition<'m>>,
    pub(super) limit: ReplaceLimit,
    pub(super) subfolders: Subfolders<'m>,
}

impl<'m> Deref for Context<'m> {
    type Target = Cursor<'m>;

    fn deref(&self) -> &Cursor<'m> {
        self.cursor
    }
}

/// A block's header, with the cursor in its first label.
#[derive(Clone, Copy)]
pub(super) struct Header<'m> {
    pub(super) keyword: &'m str,
    pub(super) has_open_quote: bool,
}

impl<'m> Context<'m> {
    /// None where nothing can be written, as in a comment.
    pub(super) fn new(
        cursor: &'m Cursor<'m>,
        limit: ReplaceLimit,
        subfolders: Subfolders<'m>,
    ) -> Option<Self> {
        let Cursor { file, offset, .. } = *cursor;
        let (before, after) = file.text.split_at_checked(offset.into())?;
        let is_in = |comment: &TextRange| {
            let is_open_ended = !file.slice(*comment).starts_with("/*");
            comment.start() < offset
                && (offset < comment.end() || offset == comment.end() && is_open_ended)
        };
        if file.parse.comments().iter().any(is_in) {
            return None;
        }
        // A leading `-` is an operator.
        let typed = before[before.trim_end_matches(is_in_name).len()..].trim_start_matches('-');
        let end = TextSize::of(&file.text) - TextSize::of(after.trim_start_matches(is_in_name));
        let word = TextRange::new(offset - TextSize::of(typed), end);
        let native = Self { cursor, word, syntax: Syntax::Native, json: None, limit, subfolders };
        if !file.is_json() {
            return Some(native);
        }
        let json = JsonPosition::of(cursor, word)?;
        let is_inside = |(quote, expr): (TextSize, &&Expr)| quote < expr.range.start();
        let syntax = match json.open_quote.zip(cursor.expressions.last()).is_some_and(is_inside) {
            true => Syntax::Native,
            false => Syntax::Json { templates: file.language != Language::Variables },
        };
        Some(Self { syntax, json: Some(json), ..native })
    }

    pub(super) fn is_in_json_string(self) -> bool {
        self.json.is_some_and(|json| json.open_quote.is_some())
    }

    /// Whether the cursor is past the attribute's `=` or `:`.
    pub(super) fn is_in_value(self, attribute: &Attribute) -> bool {
        self.since(attribute.name.range.end()).contains(if self.json.is_some() { ':' } else { '=' })
    }

    /// How to write a JSON key here. None in native syntax, and where a value stands.
    pub(super) fn key_edit(self) -> Option<KeyEdit> {
        let json = self.json.filter(|json| json.is_key && self.syntax.is_json())?;
        // Even at `ReplaceLimit::Cursor`, the server can reuse a closing quote that ends its line.
        let can_replace_quote =
            self.limit == ReplaceLimit::Line || self.line_from(self.offset) == "\"";
        Some(KeyEdit::new(self.cursor, json, self.word, can_replace_quote))
    }

    /// Whether only the name of the item has been typed, so that its value or body can be added.
    pub(super) fn lacks_rest(self) -> bool {
        self.key_edit().map_or_else(|| ends_item(self.line_after()), |key| key.adds_value)
    }

    pub(super) fn typed(self) -> &'m str {
        self.since(self.word.start())
    }

    /// All the text before the word.
    pub(super) fn before(self) -> &'m str {
        &self.file.text[..self.word.start().into()]
    }

    pub(super) fn line_before(self) -> &'m str {
        self.before().rsplit(['\n', '\r', '\u{feff}']).next().unwrap_or_default()
    }

    pub(super) fn line_after(self) -> &'m str {
        self.line_from(self.word.end())
    }

    /// All the text after the word.
    pub(super) fn after(self) -> &'m str {
        &self.file.text[self.word.end().into()..]
    }

    pub(super) fn line_from(self, start: TextSize) -> &'m str {
        self.file.text[start.into()..].split(['\n', '\r']).next().unwrap_or_default()
    }

    /// Whether an attribute, block or key can start where the word does.
    pub(super) fn starts_item(self) -> bool {
        if self.syntax.is_json() {
            return self.key_edit().is_some();
        }
        let before = self.line_before().trim_end();
        before.is_empty() || before.ends_with('{') || before.ends_with("*/")
    }

    /// Whether an expression can start where the word does.
    pub(super) fn starts_operand(self) -> bool {
        let before = self.before().trim_end();
        let last_word = &before[before.trim_end_matches(is_in_name).len()..];
        before.ends_with(|c| "=([,:?!<>&|+-*/%".contains(c))
            || matches!(last_word, "in" | "if")
            || self.line_before().trim().is_empty()
    }

    pub(super) fn header(self) -> Option<Header<'m>> {
        if let Some(json) = self.json {
            let header =
                Header { keyword: json.outer_key, has_open_quote: json.open_quote.is_some() };
            return (json.is_key && json.depth == 1).then_some(header);
        }
        let line = self.line_before().trim_start();
        let unquoted = line.strip_suffix('"');
        let keyword = unquoted.unwrap_or(line).trim_end();
        is_identifier(keyword).then_some(Header { keyword, has_open_quote: unquoted.is_some() })
    }

    /// The text of the quoted string that the cursor is in, and whether the string is closed.
    pub(super) fn string_text(self, string: &Expr) -> Option<(TextRange, bool)> {
        let quote = if self.json.is_some() && !self.syntax.is_json() { "\\\"" } else { "\"" };
        let inner = self.file.slice(string.range).strip_prefix(quote)?;
        let start = string.range.start() + TextSize::of(quote);
        let closed = inner.strip_suffix(quote).filter(|text| !text.contains(['\n', '\r']));
        let end = closed.map_or(self.word.end(), |text| start + TextSize::of(text));
        let is_inside = start <= self.offset && self.offset <= end;
        (is_inside && !self.since(start).contains(['\n', '\r']))
            .then(|| (TextRange::new(start, end), closed.is_some()))
    }
}

pub(super) fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-')
}

/// Whether the rest of a line holds no more of the item before it.
pub(super) fn ends_item(rest: &str) -> bool {
    let rest = rest.trim_start();
    rest.is_empty() || ["}", ",", "#", "//"].iter().any(|end| rest.starts_with(end))
}
