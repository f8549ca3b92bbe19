//! Small pieces of English that messages and descriptions share.

use std::fmt::Display;

/// The most characters of a user's text that a message repeats.
const EXCERPT_LENGTH: usize = 60;

/// Any text as a Markdown code span on one line.
pub fn code(text: &str) -> String {
    if text.is_empty() {
        return "`\"\"`".to_owned();
    }
    let text = text.replace('\n', "\\n").replace('\r', "\\r").replace('\t', "\\t");
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}

/// As [`code`], but cut short where the text is long.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((end, _)) => code(&format!("{}…", &text[..end])),
        None => code(text),
    }
}

/// `a, b or c`, with the given last word.
pub(crate) fn series(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    match &items.into_iter().collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] => format!("{} {conjunction} {last}", first.join(", ")),
    }
}

/// `1 to 23`, `at least 1`, `at most 23` or `exactly 1`.
pub(crate) fn bounds<T: Display + PartialEq>(min: Option<T>, max: Option<T>) -> String {
    match (min, max) {
        (Some(min), Some(max)) if min == max => format!("exactly {min}"),
        (Some(min), Some(max)) => format!("{min} to {max}"),
        (Some(min), None) => format!("at least {min}"),
        (None, Some(max)) => format!("at most {max}"),
        (None, None) => "any number of".to_owned(),
    }
}

/// `1 to 7 blocks` or `at most 1 block`.
pub(crate) fn quantity(min: Option<u32>, max: Option<u32>, noun: &str) -> String {
    let min = min.filter(|min| *min > 0);
    let plural = if max.or(min) == Some(1) { "" } else { "s" };
    format!("{} {noun}{plural}", bounds(min, max))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_leave_its_code_span() {
        assert_eq!(code("a`b\n# c"), "`` a`b\\n# c ``");
        assert_eq!(excerpt(&"é".repeat(61)), format!("`{}…`", "é".repeat(60)));
    }
}
