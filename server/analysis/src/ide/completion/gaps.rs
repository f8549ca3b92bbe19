//! What a block's header lacks around its first label, and so comes with that label.

use tfsense_syntax::{TextRange, TextSize};

use super::cursor::{Cursor, Header, ends_item, is_in_name};
use super::list::Item;
use super::{Reach, Snippet};

#[derive(Clone, Copy)]
pub(super) struct Gaps<'m> {
    /// What goes before the label's text.
    opening: &'static str,
    close_quote: bool,
    name: Name<'m>,
    body: Body,
    /// Where the first line of an empty body starts, if only a second edit can fill it.
    pub(super) out_of_reach: Option<TextSize>,
}

#[derive(Clone, Copy)]
enum Name<'m> {
    Untouched,
    Missing,
    /// The edit covers it on its way to the body.
    Rewritten(&'m str),
}

#[derive(Clone, Copy)]
enum Body {
    Untouched,
    Missing,
    /// An edit with tab stops stays on one line, so it rewrites the `{` and leaves the `}` below.
    ClosedBelow {
        blank_lines: TextRange,
    },
}

impl<'m> Gaps<'m> {
    pub(super) const WHOLE_RESOURCE: Self = Self {
        opening: "resource \"",
        close_quote: true,
        name: Name::Missing,
        body: Body::Missing,
        out_of_reach: None,
    };

    /// The text to replace, and what to write in its place besides the label.
    pub(super) fn of(cursor: Cursor<'m>, header: Header, takes_name: bool) -> (TextRange, Self) {
        let line = cursor.line_after();
        let after_quote = line.strip_prefix('"').filter(|_| header.has_open_quote);
        let rest = after_quote.unwrap_or(line).trim();
        let lacks_body = ends_item(rest);
        let lacks_name = takes_name && (lacks_body || rest.starts_with('{'));
        let replaces_quote = after_quote.is_some() && (lacks_name || lacks_body);
        let mut end = cursor.word.end() + TextSize::from(u32::from(replaces_quote));
        let mut gaps = Self {
            opening: if header.has_open_quote { "" } else { "\"" },
            close_quote: replaces_quote || after_quote.is_none(),
            name: if lacks_name { Name::Missing } else { Name::Untouched },
            body: if lacks_body { Body::Missing } else { Body::Untouched },
            out_of_reach: None,
        };
        match (empty_body(cursor, rest), cursor.reach) {
            (Some((name, body)), Reach::Line) => {
                end = cursor.word.end() + TextSize::of(line.trim_end());
                (gaps.close_quote, gaps.body) = (true, body);
                if !name.is_empty() {
                    gaps.name = Name::Rewritten(name);
                }
            }
            (Some((_, Body::ClosedBelow { blank_lines })), Reach::Cursor) => {
                gaps.out_of_reach = Some(blank_lines.start());
            }
            _ => {}
        }
        (TextRange::new(cursor.word.start(), end), gaps)
    }

    /// `body` has both its braces.
    pub(super) fn fill(self, mut item: Item, body: impl FnOnce() -> Snippet) -> Item {
        let mut snippet = Snippet::from(self.opening);
        snippet.text(&item.label).text(if self.close_quote { "\"" } else { "" });
        match self.name {
            Name::Untouched => &mut snippet,
            Name::Missing => snippet.text(" \"").placeholder("name").text("\""),
            Name::Rewritten(name) => snippet.text(" ").text(name),
        };
        match self.body {
            Body::Untouched => &mut snippet,
            Body::Missing => snippet.text(" ").append(body(), 0),
            Body::ClosedBelow { blank_lines } => {
                item.further = (!blank_lines.is_empty()).then(|| (blank_lines, String::new()));
                snippet.text(" ").append(body().without_last_line(), 0)
            }
        };
        item.inserting(snippet)
    }
}

/// The name as written and the body, if the rest of the header is those and the body is empty.
fn empty_body<'m>(cursor: Cursor, rest: &'m str) -> Option<(&'m str, Body)> {
    let (name, inside) = rest.split_once('{')?;
    let name = Some(name.trim_end()).filter(|it| it.trim_matches('"').chars().all(is_in_name))?;
    match inside.trim() {
        "}" => Some((name, Body::Missing)),
        "" => {
            let (_, below) = cursor.file.text[cursor.offset.into()..].split_once('\n')?;
            let blank = &below[..below.len() - below.trim_start().strip_prefix('}')?.len()];
            let blank = &blank[..blank.rfind('\n').map_or(0, |at| at + 1)];
            let start = TextSize::of(&cursor.file.text) - TextSize::of(below);
            Some((
                name,
                Body::ClosedBelow { blank_lines: TextRange::at(start, TextSize::of(blank)) },
            ))
        }
        _ => None,
    }
}
