//! `textDocument/completion` and `completionItem/resolve`.

use std::path::Path;

use tfsense_analysis::ide::completion::{
    Completions, Documentation, Item, Kind, ReplaceLimit, Topic, complete, complete_in_template,
};
use tfsense_schema::ResourceKind;
use tfsense_syntax::{TextRange, TextSize};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{self as lsp, CompletionItemKind};

use crate::lsp::editor::Editor;
use crate::lsp::markup;
use crate::lsp::snapshot::Snapshot;

/// Not `{`, `[` or a space: Enter often follows those, and would accept an item.
const TRIGGERS: [&str; 4] = [".", "\"", "/", ":"];
/// A longer list leaves the documentation of types and functions to `resolve`.
const SHORT_LIST: usize = 12;
const TOPICS: [(&str, Topic); 4] = [
    ("resource", Topic::Resource(ResourceKind::Managed)),
    ("data", Topic::Resource(ResourceKind::Data)),
    ("ephemeral", Topic::Resource(ResourceKind::Ephemeral)),
    ("function", Topic::Function),
];

pub(super) fn options() -> lsp::CompletionOptions {
    lsp::CompletionOptions {
        resolve_provider: Some(true),
        trigger_characters: Some(TRIGGERS.map(String::from).into()),
        ..Default::default()
    }
}

/// `trigger` is the character that asked for completion, if one did.
pub(in crate::lsp) fn completion(
    snapshot: &Snapshot,
    position: lsp::Position,
    trigger: Option<&str>,
) -> Result<Option<lsp::CompletionResponse>> {
    let offset = snapshot.offset(position);
    let limit = if snapshot.editor.is_neovim { ReplaceLimit::Cursor } else { ReplaceLimit::Line };
    let found = match snapshot.analysis.as_template() {
        Some(template) => complete_in_template(&template, offset, limit),
        None => complete(snapshot.module(), snapshot.file(), offset, limit, &subfolders),
    };
    let found = found.filter(|it| !is_operator(trigger, it));
    Ok(found.map(|completions| list(snapshot, completions, offset).into()))
}

/// None if there is nothing to add to the item.
pub(in crate::lsp) fn resolve_completion(
    snapshot: &Snapshot,
    mut item: lsp::CompletionItem,
) -> Option<lsp::CompletionItem> {
    let name = item.data.as_ref()?.as_str()?;
    let (_, topic) = TOPICS.into_iter().find(|(own, _)| *own == name)?;
    item.documentation =
        topic.markdown(snapshot.module(), &item.label).map(|it| shown(snapshot, it));
    Some(item)
}

/// Whether the character that asked for completion was only a division or a colon.
fn is_operator(trigger: Option<&str>, completions: &Completions) -> bool {
    matches!(trigger, Some("/" | ":"))
        && completions.typed.is_empty()
        && completions.items.iter().all(|item| !matches!(item.kind, Kind::Folder | Kind::File))
}

fn subfolders(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

/// Neovim's own menu replaces nothing behind the cursor, so an auto-closed quote would be left
/// after the new block. This makes it the last quote of the insertion, and adds the rest after it.
fn keep_closing_quote(completions: &mut Completions, text: &str, cursor: TextSize) -> bool {
    let end = completions.range.end();
    let rest_of_line = text[cursor.into()..].lines().next();
    if end == cursor || rest_of_line != Some("\"") {
        return false;
    }
    completions.range = TextRange::new(completions.range.start(), cursor);
    for item in &mut completions.items {
        if let Some((before, after)) = item.insert.split_at_last_quote() {
            item.insert = before;
            item.further = Some((TextRange::empty(end), after.to_plain(&completions.layout)));
        }
    }
    true
}

fn list(
    snapshot: &Snapshot,
    mut completions: Completions,
    cursor: TextSize,
) -> lsp::CompletionList {
    // Only for a snippet does Neovim place the second edit before the first has shifted the line.
    let needs_snippets = snapshot.editor.is_neovim
        && keep_closing_quote(&mut completions, &snapshot.file().text, cursor);
    let Completions { range, typed, comma, layout, items } = completions;
    let (range, count) = (snapshot.range(range), items.len());
    let capabilities = &snapshot.editor.capabilities;
    // Helix and Neovim insert nothing for a snippet's choice, and in Neovim's menu for one, Tab
    // garbles the next tab stop.
    let has_choices = !snapshot.editor.is_helix && !snapshot.editor.is_neovim;
    let has_tags = capabilities.completion_tags.contains(&lsp::CompletionItemTag::DEPRECATED);
    let has_flag = capabilities.deprecated_completions && !has_tags;
    let digits = count.to_string().len();
    let convert = |(position, item): (usize, Item)| {
        let insert = if has_choices { item.insert } else { item.insert.without_choices() };
        let is_snippet = capabilities.snippets && (needs_snippets || !insert.is_plain());
        let new_text =
            if is_snippet { insert.to_snippet(&layout) } else { insert.to_plain(&layout) };
        let (documentation, topic) = match item.documentation {
            Some(Documentation::Markdown(text)) => (Some(text), None),
            Some(Documentation::Later(topic)) if count <= SHORT_LIST => {
                (topic.markdown(snapshot.module(), &item.label), None)
            }
            Some(Documentation::Later(topic)) => (None, TOPICS.iter().find(|it| it.1 == topic)),
            None => (None, None),
        };
        // Helix makes this edit second without shifting it, so it would delete the new lines.
        let further = item.further.filter(|_| !snapshot.editor.is_helix);
        let comma = comma.map(|offset| (TextRange::empty(offset), ",".to_owned()));
        let edit = |(range, text)| lsp::TextEdit::new(snapshot.range(range), text);
        let edits: Vec<_> = comma.into_iter().chain(further).map(edit).collect();
        lsp::CompletionItem {
            kind: kinds(item.kind)
                .iter()
                .find(|it| capabilities.completion_kinds.contains(it))
                .copied(),
            detail: item.detail,
            documentation: documentation.map(|it| shown(snapshot, it)),
            deprecated: (item.deprecated && has_flag).then_some(true),
            tags: (item.deprecated && has_tags).then(|| vec![lsp::CompletionItemTag::DEPRECATED]),
            sort_text: Some(format!("{position:0digits$}")),
            filter_text: filter_text(&snapshot.editor, &typed, &item.label),
            insert_text_format: is_snippet.then_some(lsp::InsertTextFormat::SNIPPET),
            text_edit: Some(lsp::TextEdit::new(range, new_text).into()),
            additional_text_edits: (!edits.is_empty()).then_some(edits),
            command: (item.reopens_list && snapshot.editor.is_vs_code).then(open_menu),
            data: topic.map(|(name, _)| (*name).into()),
            label: item.label.into(),
            ..Default::default()
        }
    };
    // Always incomplete, so that the editor asks again and does not match and sort on its own.
    let items = items.into_iter().enumerate().map(convert).collect();
    lsp::CompletionList { is_incomplete: true, items }
}

/// Only VS Code has this command. Other editors would send it back to us.
fn open_menu() -> lsp::Command {
    lsp::Command::new("Suggest".to_owned(), "editor.action.triggerSuggest".to_owned(), None)
}

/// Editors drop or reorder items by how this text matches what has been typed. Starting with just
/// that, every item matches equally well and `sort_text` decides.
fn filter_text(editor: &Editor, typed: &str, label: &str) -> Option<String> {
    match label.strip_prefix(typed) {
        _ if typed.is_empty() => None,
        // Neovim writes this text into the buffer while an item is selected.
        _ if editor.is_neovim => Some(typed.to_owned()),
        Some(_) => None,
        // The label keeps the item in the menu until the answer to the next key arrives.
        None => Some(format!("{typed}{label}")),
    }
}

fn shown(snapshot: &Snapshot, markdown: String) -> lsp::Documentation {
    markup::documentation(markdown, snapshot.editor.capabilities.markdown_in_completions)
}

/// The best first. The last is in the protocol's first version.
fn kinds(kind: Kind) -> &'static [CompletionItemKind] {
    match kind {
        Kind::Attribute => &[CompletionItemKind::PROPERTY],
        Kind::Block => &[CompletionItemKind::STRUCT, CompletionItemKind::CLASS],
        Kind::Type => &[CompletionItemKind::CLASS],
        Kind::Value => &[CompletionItemKind::ENUM_MEMBER, CompletionItemKind::VALUE],
        Kind::Keyword => &[CompletionItemKind::KEYWORD],
        Kind::Variable => &[CompletionItemKind::VARIABLE],
        Kind::Resource => &[CompletionItemKind::REFERENCE],
        Kind::Module => &[CompletionItemKind::MODULE],
        Kind::Function => &[CompletionItemKind::FUNCTION],
        Kind::File => &[CompletionItemKind::FILE],
        Kind::Folder => &[CompletionItemKind::FOLDER, CompletionItemKind::FILE],
        Kind::Template => &[CompletionItemKind::SNIPPET],
    }
}
