//! Bytes that are not UTF-8, graded by what Terraform does with them.

use tfsense_syntax::{TextRange, TextSize};

use super::{Diagnostic, Rule, Severity};
use crate::File;

pub(super) static NOT_UTF8: Rule = Rule {
    name: "not-utf8",
    severity: Severity::Error,
    summary: "A file has bytes that are not UTF-8, such as a letter in Latin-1.",
    explanation: "Terraform accepts them in a comment, where this is information. In JSON it replaces them, which is a warning. The file is checked as usual, but `fmt` and `check --fix` leave it as it is.",
    wrong: "",
    right: "",
};

/// The one finding for the `strays` of `saved`: the offsets of the characters that stand for such
/// bytes. It is placed in `shown`, the text as an editor has decoded and perhaps changed it.
pub fn stray_bytes(saved: &File, strays: &[TextSize], shown: &File) -> Option<Diagnostic> {
    let comments = saved.parse.comments();
    let is_in_comment = |at: &TextSize| {
        comments
            .get(comments.partition_point(|it| it.end() <= *at))
            .is_some_and(|it| it.contains(*at))
    };
    let (at, severity, effect) = match strays.iter().find(|it| !is_in_comment(it)) {
        Some(at) if saved.is_json() => (at, Severity::Warning, "Terraform reads it as U+FFFD"),
        Some(at) => (at, Severity::Error, "Terraform rejects it outside a comment"),
        None => (strays.first()?, Severity::Information, "Terraform accepts it in a comment"),
    };
    let range = match saved.text == shown.text {
        true => TextRange::at(*at, TextSize::of(char::REPLACEMENT_CHARACTER)),
        false => same_place(saved, *at, shown)?,
    };
    let message = format!("This byte is not UTF-8. {effect}. Save the file as UTF-8.");
    Some(NOT_UTF8.at(range, message).severity(severity))
}

/// The first character beyond ASCII on the line that has the same ASCII.
fn same_place(saved: &File, at: TextSize, shown: &File) -> Option<TextRange> {
    let start = saved.text[..at.into()].rfind('\n').map_or(0, |it| it + 1);
    let ascii = |line: &str| line.trim_end().replace(|it: char| !it.is_ascii(), "");
    let wanted = ascii(saved.text[start..].lines().next()?);
    let mut offset = TextSize::default();
    shown.text.split_inclusive('\n').find_map(|line| {
        offset += TextSize::of(line);
        let (index, other) = line.char_indices().find(|(_, it)| !it.is_ascii())?;
        let start = offset - TextSize::of(&line[index..]);
        (ascii(line) == wanted).then(|| TextRange::at(start, TextSize::of(other)))
    })
}
