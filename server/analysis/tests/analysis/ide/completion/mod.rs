//! Completion on Terraform text, with `$0` at the cursor.

mod blocks;
mod bundled_modules;
mod catalogues;
mod expressions;
mod files;
mod possible;
mod properties;
mod referents;
mod requirements;

use std::path::Path;

use tfsense_analysis::ide::completion::{Completions, Item, ReplaceLimit, complete};
use tfsense_workspace::Fixture;

fn completions(text: &str) -> Option<Completions> {
    completions_within(ReplaceLimit::Line, text)
}

fn completions_within(limit: ReplaceLimit, text: &str) -> Option<Completions> {
    let fixture = Fixture::new(text);
    let (module, file, offset) = fixture.cursor();
    let subfolders = |folder: &Path| {
        let below =
            fixture.files.iter().filter_map(|it| it.path.parent()?.strip_prefix(folder).ok());
        let mut names: Vec<String> =
            below.filter_map(|it| Some(it.iter().next()?.to_str()?.to_owned())).collect();
        names.dedup();
        names
    };
    complete(&module, &file, offset, limit, &subfolders)
}

fn labels(text: &str) -> Vec<String> {
    let items = completions(text).into_iter().flat_map(|list| list.items);
    items.map(|item| item.label.to_string()).collect()
}

#[track_caller]
pub(super) fn offers(text: &str, wanted: &[&str], unwanted: &[&str]) {
    let labels = labels(text);
    let has = |label: &str| labels.iter().any(|it| it == label);
    assert!(wanted.iter().all(|it| has(it)), "wanted {wanted:?} in {labels:?} for\n{text}");
    assert!(!unwanted.iter().any(|it| has(it)), "none of {unwanted:?} in {labels:?} for\n{text}");
}

#[track_caller]
fn starts_with(text: &str, first: &[&str]) {
    let labels = labels(text);
    assert_eq!(&labels[..first.len().min(labels.len())], first, "{text}");
}

#[track_caller]
fn is_exactly(text: &str, all: &[&str]) {
    assert_eq!(labels(text), all, "{text}");
}

#[track_caller]
fn item<'l>(list: &'l Completions, label: &str) -> &'l Item {
    let found = list.items.iter().find(|item| item.label == label);
    found.unwrap_or_else(|| panic!("`{label}` is not offered"))
}

#[track_caller]
fn snippet(text: &str, label: &str) -> String {
    let list = completions(text).unwrap();
    item(&list, label).insert.to_snippet(&list.layout)
}

/// The cursor's file after an item is accepted as plain text.
#[track_caller]
fn accept(text: &str, label: &str) -> String {
    accept_within(ReplaceLimit::Line, text, label)
}

#[track_caller]
fn accept_within(limit: ReplaceLimit, text: &str, label: &str) -> String {
    let list = completions_within(limit, text).unwrap();
    let (item, mut result) = (item(&list, label), Fixture::new(text).cursor().1.text.clone());
    if let Some((range, further)) = &item.further {
        result.replace_range(std::ops::Range::<usize>::from(*range), further);
    }
    let range = std::ops::Range::<usize>::from(list.range);
    result.replace_range(range, &item.insert.to_plain(&list.layout));
    result
}
