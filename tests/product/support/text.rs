//! An editor's side of positions, written plainly so that it can be trusted against the server's.

use serde_json::{Value, json};

fn width(character: char, encoding: &str) -> usize {
    match encoding {
        "utf-8" => character.len_utf8(),
        "utf-16" => character.len_utf16(),
        _ => 1,
    }
}

fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let breaks =
        text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    [0].into_iter().chain(breaks.map(|(at, _)| at + 1))
}

pub fn position(text: &str, offset: usize, encoding: &str) -> Value {
    let (line, start) =
        line_starts(text).take_while(|&it| it <= offset).enumerate().last().unwrap();
    let character: usize = text[start..offset].chars().map(|it| width(it, encoding)).sum();
    json!({ "line": line, "character": character })
}

/// Panics on a position that is not in the text.
pub fn offset(text: &str, position: &Value, encoding: &str) -> usize {
    let mut offset = line_starts(text).nth(position["line"].as_u64().unwrap() as usize).unwrap();
    let mut left = position["character"].as_u64().unwrap() as usize;
    while left > 0 {
        let character = text[offset..].chars().next().filter(|it| !"\r\n".contains(*it)).unwrap();
        left = left.checked_sub(width(character, encoding)).unwrap();
        offset += character.len_utf8();
    }
    offset
}

pub fn span(text: &str, range: &Value, encoding: &str) -> std::ops::Range<usize> {
    offset(text, &range["start"], encoding)..offset(text, &range["end"], encoding)
}

/// Applies a list of `TextEdit`s.
pub fn apply(text: &str, edits: &Value, encoding: &str) -> String {
    let mut edits: Vec<_> = (edits.as_array().unwrap().iter())
        .map(|edit| (span(text, &edit["range"], encoding), edit["newText"].as_str().unwrap()))
        .collect();
    edits.sort_by_key(|(span, _)| span.start);
    let mut text = text.to_owned();
    edits.into_iter().rev().for_each(|(span, new)| text.replace_range(span, new));
    text
}
