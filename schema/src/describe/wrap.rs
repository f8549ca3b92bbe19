//! Breaks long lines of Markdown prose, since editors open a reference page as plain source.

const WIDTH: usize = 100;

/// It renders as it did before. Fenced code is left alone.
pub(super) fn wrapped(markdown: &str) -> String {
    let (mut lines, mut is_code) = (Vec::new(), false);
    for line in markdown.split('\n') {
        let is_fence = line.starts_with("```");
        is_code ^= is_fence;
        if is_code || is_fence {
            lines.push(line.to_owned());
        } else {
            wrap_line(line, &mut lines);
        }
    }
    lines.join("\n")
}

fn wrap_line(line: &str, lines: &mut Vec<String>) {
    let indent = if line.starts_with("- ") || line.starts_with("* ") { "  " } else { "" };
    let mut pieces = unbreakable_pieces(line).into_iter();
    let mut current = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if current.chars().count() + 1 + piece.chars().count() > WIDTH {
            lines.push(std::mem::replace(&mut current, indent.to_owned()));
        } else {
            current.push(' ');
        }
        current += piece;
    }
    lines.push(current);
}

/// Splits at the spaces that are outside code spans, and where a line break would mean nothing.
fn unbreakable_pieces(line: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut end, mut is_code) = (Vec::new(), 0, 0, false);
    let mut previous = "";
    for word in line.split(' ') {
        let follows_marker = matches!(&line[..end], "- " | "* ");
        let would_force_break = previous.is_empty() || previous.ends_with('\\');
        if !is_code && !follows_marker && !would_force_break && !may_start_block(word) {
            pieces.push(&line[start..end - 1]);
            start = end;
        }
        is_code ^= (word.matches('`').count() - word.matches("\\`").count()) % 2 == 1;
        (previous, end) = (word, end + word.len() + 1);
    }
    pieces.push(&line[start..]);
    pieces
}

/// Whether a line that starts with the word could become a list, heading, quote, rule or fence.
fn may_start_block(word: &str) -> bool {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    matches!(after_digits, "." | ")")
        || word.is_empty()
        || word.starts_with(['-', '+', '*', '#', '>', '<', '=', '_', '~', '|'])
        || word.starts_with("```")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_break_changes_no_meaning() {
        let long = "é".repeat(WIDTH - 4);
        for (written, shown) in [
            ("@ one two", "@ one\ntwo"),
            ("- @ one", "- @\n  one"),
            ("@ `a b c`", "@\n`a b c`"),
            ("@ one - two", "@\none - two"),
            ("@ one 1. two", "@\none 1. two"),
            ("@ on\\ two", "@\non\\ two"),
            ("```\n@ one two\n```\n\n@ one two", "```\n@ one two\n```\n\n@ one\ntwo"),
        ] {
            assert_eq!(wrapped(&written.replace('@', &long)), shown.replace('@', &long));
        }
    }
}
