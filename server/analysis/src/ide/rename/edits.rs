//! The edits that a rename is made of.

use std::sync::Arc;

use tfsense_syntax::{TextRange, TextSize, format};

use crate::File;
use crate::ide::edit::{TextEdit, apply_edits, difference};
use crate::ide::location::Location;

/// No two of one rename overlap.
#[derive(Clone)]
pub struct RenameEdit {
    pub location: Location,
    pub text: String,
}

pub(super) fn applied(file: &File, edits: &[RenameEdit]) -> String {
    let edits: Vec<TextEdit> =
        edits.iter().map(|it| TextEdit::replace(it.location.range, &it.text)).collect();
    apply_edits(&file.text, &edits)
}

/// The edits of one file, with those that realign it if it is formatted and they would spoil that.
pub(super) fn realigned(edits: &[RenameEdit]) -> Vec<RenameEdit> {
    let with_alignment = || {
        let file = &edits.first().filter(|edit| edit.location.file.is_native())?.location.file;
        let renamed = applied(file, edits);
        let formatted = format(&renamed).ok().filter(|formatted| *formatted != renamed)?;
        let in_file = |TextEdit { range, text }| RenameEdit {
            location: Location { file: Arc::clone(file), range },
            text,
        };
        (format(&file.text).ok()? == file.text)
            .then(|| difference(&file.text, &formatted).into_iter().map(in_file).collect())
    };
    with_alignment().unwrap_or_else(|| edits.to_vec())
}

/// Whole lines, to go below the line that holds `after`, with the file's own line ending.
pub(super) fn insert_lines(file: &Arc<File>, after: TextSize, lines: &[String]) -> RenameEdit {
    let rest = file.slice(TextRange::new(after, TextSize::of(&file.text)));
    let rest_of_line = rest.lines().next().unwrap_or_default();
    // Such a comment may go on for several lines.
    let skipped = if rest_of_line.contains("/*") { "" } else { rest_of_line };
    let range = TextRange::empty(after + TextSize::of(skipped));
    let text = lines.iter().flat_map(|line| [line_ending(file), line]).collect();
    RenameEdit { location: Location { file: Arc::clone(file), range }, text }
}

pub(super) fn line_ending(file: &File) -> &'static str {
    let first_line = file.text.split_once('\n').map(|(line, _)| line);
    if first_line.is_some_and(|line| line.ends_with('\r')) { "\r\n" } else { "\n" }
}
