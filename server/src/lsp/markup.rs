//! Markdown for editors that show it, and the same as plain text for those that do not.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use tower_lsp::lsp_types::{Documentation, MarkupContent, MarkupKind};

pub(super) fn markup(markdown: String, takes_markdown: bool) -> MarkupContent {
    if takes_markdown {
        MarkupContent { kind: MarkupKind::Markdown, value: markdown }
    } else {
        MarkupContent { kind: MarkupKind::PlainText, value: plain_text(&markdown) }
    }
}

/// Plain text goes as a string, which editors older than `MarkupContent` take too.
pub(super) fn documentation(markdown: String, takes_markdown: bool) -> Documentation {
    match markup(markdown, takes_markdown) {
        MarkupContent { kind: MarkupKind::PlainText, value } => Documentation::String(value),
        content => Documentation::MarkupContent(content),
    }
}

fn plain_text(markdown: &str) -> String {
    let mut text = String::new();
    let mut link = None;
    for event in Parser::new(markdown) {
        match event {
            Event::Text(words)
            | Event::Code(words)
            | Event::InlineHtml(words)
            | Event::Html(words) => text += &words,
            Event::SoftBreak => text.push(' '),
            Event::Start(Tag::Item) => text += "- ",
            Event::Start(Tag::CodeBlock(_) | Tag::List(_)) if text.ends_with(':') => {
                text.push('\n')
            }
            Event::Start(Tag::Link { dest_url, .. }) => link = Some(dest_url),
            Event::End(TagEnd::Link) => text.extend(link.take().map(|url| format!(" <{url}>"))),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_)) => text += "\n\n",
            Event::HardBreak | Event::End(TagEnd::Item | TagEnd::List(_) | TagEnd::CodeBlock) => {
                text.push('\n')
            }
            _ => {}
        }
    }
    text.trim_end().to_owned()
}
