//! What tells a finding from the others in its file, wherever its lines move.
//!
//! Users' baselines hold these hashes, so a change in what goes into one needs a new version of
//! that file. No message goes in, as a release may reword it, and no secret.

use std::hash::Hasher;

use fnv::FnvHasher;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use tfsense_syntax::ast::{Body, Expr, ExprKind};
use tfsense_syntax::{TextRange, TextSize};

use super::diagnostic::{Diagnostic, Remedy};
use crate::{File, SecretText};

#[derive(Debug, Clone, PartialEq)]
pub struct Fingerprint {
    /// The blocks, attribute and keys around the finding, such as `output.url.value`.
    pub place: String,
    /// Of the rule, the place, the words that are marked, and how many like it come before it.
    pub hash: String,
}

impl Fingerprint {
    /// One for each of a file's findings, which must be in order. `text` is `None` for a file of
    /// which nothing may be quoted.
    pub fn of_each(found: &[Diagnostic], text: Option<(&File, &SecretText)>) -> Vec<Self> {
        let mut counts = FxHashMap::<String, usize>::default();
        let one = |diagnostic: &Diagnostic| {
            let (place, words) = match (&diagnostic.subject, text) {
                (Some(subject), _) => (String::new(), subject.to_string()),
                (None, Some((file, secrets))) => Marked::describe(file, secrets, diagnostic.range),
                (None, None) => Default::default(),
            };
            let mut lacking = lacking(diagnostic);
            lacking.extend(diagnostic.only_in.clone());
            let lacking = lacking.join(" ");
            let kind = hash(&[diagnostic.rule.name, &place, &words, &lacking]);
            let count = counts.entry(kind.clone()).or_default();
            *count += 1;
            Self { place, hash: hash(&[&kind, &count.to_string()]) }
        };
        found.iter().map(one).collect()
    }

    /// Tells it from the findings of other files too. It ends in `hash`.
    pub fn in_file(&self, path: &str) -> String {
        hash(&[path]) + &self.hash
    }
}

/// FNV-1a, which is the same on every system and in every release.
fn hash(parts: &[&str]) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(parts.join("\0").as_bytes());
    format!("{:016x}", hasher.finish())
}

/// Whatever a block lacks is marked on its header, so only these names tell such findings apart.
fn lacking(diagnostic: &Diagnostic) -> Vec<SmolStr> {
    let mut names = match &diagnostic.remedy {
        Some(Remedy::AddFields(all) | Remedy::AddOneOf(all) | Remedy::AddBeside(all)) => {
            all.clone()
        }
        Some(Remedy::KeepDefault { name, .. }) => vec![name.clone()],
        _ => Vec::new(),
    };
    names.sort();
    names
}

struct Marked<'f> {
    file: &'f File,
    secrets: &'f SecretText,
    range: TextRange,
    names: Vec<&'f str>,
    /// A list or object is marked whole or by its bracket, depending on how it is laid out.
    is_collection: bool,
}

impl<'f> Marked<'f> {
    /// The place and the words of a range.
    fn describe(file: &'f File, secrets: &'f SecretText, range: TextRange) -> (String, String) {
        let mut marked = Self { file, secrets, range, names: Vec::new(), is_collection: false };
        marked.enter_body(&file.parse.body);
        (marked.names.join("."), if marked.is_collection { String::new() } else { marked.words() })
    }

    fn enter_body(&mut self, body: &'f Body) {
        let offset = self.range.start();
        if let Some(attribute) = holding(offset, &body.attributes, |it| it.range) {
            self.add(&attribute.name.text, attribute.name.range);
            self.enter_expression(&attribute.value);
        } else if let Some(block) = holding(offset, &body.blocks, |it| it.range) {
            self.add(&block.name.text, block.name.range);
            block.labels.iter().for_each(|label| self.add(&label.text, label.range));
            self.enter_body(&block.body);
        }
    }

    fn enter_expression(&mut self, expr: &'f Expr) {
        let offset = self.range.start();
        if !expr.range.contains(offset) {
            return;
        }
        self.is_collection |= expr.range.start() == offset
            && expr.range.contains_range(self.range)
            && matches!(expr.kind, ExprKind::Object(_) | ExprKind::Tuple(_) | ExprKind::For(_));
        if let ExprKind::Object(items) = &expr.kind
            && let Some(item) = holding(offset, items, |it| it.key.range.cover(it.value.range))
            && let Some(key) = item.key.as_string()
        {
            self.add(key, item.key.range);
        }
        expr.for_each_child(|child| self.enter_expression(child));
    }

    fn add(&mut self, name: &'f str, range: TextRange) {
        self.names.push(if self.secrets.touches(range) { "*" } else { name });
    }

    /// Without comments and punctuation, which formatting may change, and without secrets.
    fn words(&self) -> String {
        let (mut text, mut done) = (String::new(), self.range.start());
        let comments = self.file.parse.comments();
        let later = &comments[comments.partition_point(|it| it.start() <= done)..];
        for comment in later.iter().take_while(|it| it.end() <= self.range.end()) {
            text += &self.secrets.masked(self.file, TextRange::new(done, comment.start()));
            text.push(' ');
            done = comment.end();
        }
        text += &self.secrets.masked(self.file, TextRange::new(done, self.range.end()));
        let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

/// `items` are in source order.
fn holding<T>(offset: TextSize, items: &[T], range: impl Fn(&T) -> TextRange) -> Option<&T> {
    let begun = &items[..items.partition_point(|item| range(item).start() <= offset)];
    begun.last().filter(|item| range(item).contains_inclusive(offset))
}
