//! Keeps formatted code formatted after an edit, and leaves other code as its author has it.
//!
//! It works on paragraphs: the runs of top-level items between blank lines. The formatter treats
//! each on its own, so a syntax error or an untidy line elsewhere in the file does not matter.

use tfsense_syntax::{TextRange, TextSize, format, parse};

use crate::File;
use crate::ide::edit::{TextEdit, apply_edits, difference};

/// Takes groups of edits in source order, and gives the edits to make and the number of groups
/// that they carry out. Groups that would add a syntax error to their paragraph are dropped.
pub(super) fn tidy(file: &File, groups: Vec<Vec<TextEdit>>) -> (Vec<TextEdit>, usize) {
    let bounds = paragraph_bounds(file);
    let mut batches: Vec<(TextRange, Vec<Vec<TextEdit>>)> = Vec::new();
    for edits in groups {
        let span = paragraphs_around(&bounds, extent(&edits));
        match batches.last_mut().filter(|(last, _)| span.start() < last.end()) {
            Some((last, all)) => {
                *last = last.cover(span);
                all.push(edits);
            }
            None => batches.push((span, vec![edits])),
        }
    }
    let (mut result, mut total) = (Vec::new(), 0);
    for (span, mut groups) in batches {
        groups.iter_mut().flatten().for_each(|edit| edit.range -= span.start());
        let old = file.slice(span);
        let new = rewritten(file, old, &groups.concat()).or_else(|| {
            groups = harmless(file, old, &groups);
            rewritten(file, old, &groups.concat())
        });
        let Some(new) = new.filter(|new| new != old) else { continue };
        let placed = |edit: TextEdit| TextEdit { range: edit.range + span.start(), ..edit };
        result.extend(difference(old, &new).into_iter().map(placed));
        total += groups.len();
    }
    (result, total)
}

/// Of groups that together break a paragraph, those that do not.
fn harmless(file: &File, old: &str, groups: &[Vec<TextEdit>]) -> Vec<Vec<TextEdit>> {
    if groups.len() < 2 {
        return Vec::new();
    }
    let of_half = |half: &[Vec<TextEdit>]| match rewritten(file, old, &half.concat()) {
        Some(_) => half.to_vec(),
        None => harmless(file, old, half),
    };
    groups.chunks(groups.len().div_ceil(2)).flat_map(of_half).collect()
}

pub(super) fn extent(edits: &[TextEdit]) -> TextRange {
    edits.iter().map(|edit| edit.range).reduce(TextRange::cover).unwrap_or_default()
}

/// Where the paragraph around an offset starts, with its leading comments.
pub(super) fn paragraph_start(file: &File, offset: TextSize) -> TextSize {
    paragraphs_around(&paragraph_bounds(file), TextRange::empty(offset)).start()
}

fn rewritten(file: &File, old: &str, edits: &[TextEdit]) -> Option<String> {
    let new = apply_edits(old, edits);
    if !file.is_native() {
        let errors = File::new(file.path.clone(), file.language, new.clone()).parse.errors.len();
        return (errors <= file.parse.errors.len()).then_some(new);
    }
    match format(old) {
        Ok(formatted) if formatted == old => format(&new).ok(),
        _ => (parse(&new).errors.len() <= parse(old).errors.len()).then_some(new),
    }
}

/// The start of each paragraph, then the end of the file. The first leaves out a byte order mark.
fn paragraph_bounds(file: &File) -> Vec<TextSize> {
    let mut bounds = vec![super::layout::text_start(file)];
    let body = &file.parse.body;
    let mut items: Vec<TextRange> = file.parse.comments().to_vec();
    items.extend(body.attributes.iter().map(|attribute| attribute.range));
    items.extend(body.blocks.iter().map(|block| block.range));
    items.sort_by_key(|item| item.start());
    let mut end = bounds[0];
    for item in items.into_iter().filter(|_| file.is_native()) {
        let gap = file.slice(TextRange::new(end.min(item.start()), item.start()));
        if gap.matches('\n').nth(1).is_some() {
            bounds.push(super::layout::line_start(file, item.start()));
        }
        end = end.max(item.end());
    }
    bounds.push(TextSize::of(&file.text));
    bounds
}

fn paragraphs_around(bounds: &[TextSize], range: TextRange) -> TextRange {
    let first = bounds.partition_point(|&it| it <= range.start()).clamp(1, bounds.len() - 1) - 1;
    let last = bounds.partition_point(|&it| it < range.end()).clamp(first + 1, bounds.len() - 1);
    TextRange::new(bounds[first], bounds[last]).cover(range)
}
