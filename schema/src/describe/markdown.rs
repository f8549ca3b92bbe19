//! Turns a provider's description into Markdown that shows what was written.
//!
//! Descriptions are plain text with some Markdown habits. Code spans, fenced code, lists, bold
//! words and web links keep their meaning; any other markup is text. Escapes are added only where
//! they are needed, because some editors show them.

use crate::prose::code;

const FENCE: &str = "```";

pub fn from_provider(text: &str) -> String {
    let has_closed_fences =
        text.lines().filter(|line| line.trim_start().starts_with(FENCE)).count() % 2 == 0;
    let mut blocks: Vec<String> = Vec::new();
    let mut lines = text.lines().peekable();
    let is_fence = |line: &str| {
        has_closed_fences
            && line.trim_start().strip_prefix(FENCE).is_some_and(|it| !it.contains('`'))
    };
    while let Some(line) = lines.next() {
        if is_fence(line) {
            let code: Vec<&str> = lines.by_ref().take_while(|line| !is_fence(line)).collect();
            blocks.push(format!("{FENCE}`\n{}\n{FENCE}`", code.join("\n").replace(FENCE, "'''")));
            continue;
        }
        // Providers wrap their lines by hand, so a line goes on until something else starts.
        let goes_on =
            |line: &&str| !line.trim().is_empty() && !is_fence(line) && item(line).is_none();
        let mut words: Vec<&str> = item(line).unwrap_or(line).split_whitespace().collect();
        while !words.is_empty()
            && let Some(next) = lines.next_if(goes_on)
        {
            words.extend(next.split_whitespace());
        }
        let paragraph = inline(&words.join(" "));
        match (item(line), blocks.last_mut()) {
            _ if paragraph.is_empty() => {}
            (Some(_), Some(list)) if list.starts_with("* ") => *list += &format!("\n* {paragraph}"),
            (Some(_), _) => blocks.push(format!("* {paragraph}")),
            (None, _) => blocks.push(paragraph),
        }
    }
    blocks.join("\n\n")
}

fn item(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("* ").or_else(|| line.strip_prefix("- "))
}

fn inline(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let before = text[..text.len() - rest.len()].chars().next_back();
        if let Some((markup, length)) = kept_markup(rest, before) {
            output += &markup;
            rest = &rest[length..];
            continue;
        }
        rest = &rest[c.len_utf8()..];
        if needs_escape(c, before, rest) {
            output.push('\\');
        }
        output.push(c);
    }
    output
}

/// The Markdown for a span that starts here, and the span's length.
fn kept_markup(rest: &str, before: Option<char>) -> Option<(String, usize)> {
    let between = |mark: &str| Some(rest.strip_prefix(mark)?.split_once(mark)?.0);
    if let Some(inner) = between("`").filter(|inner| !inner.is_empty()) {
        return Some((code(inner), inner.len() + 2));
    }
    if before.is_some_and(char::is_alphanumeric) {
        return None;
    }
    let is_word = |it: &&str| !it.is_empty() && it.chars().all(|c| c.is_alphabetic() || c == ':');
    if let Some(word) = between("**").filter(is_word) {
        return Some((format!("**{word}**"), word.len() + 4));
    }
    // The Google provider writes code in single quotes. As code, it needs no escapes.
    let is_code = |it: &&str| !it.contains(' ') && it.contains(['_', '*', '<', '\\', '[']);
    let inner = between("'").filter(is_code)?;
    Some((code(inner), inner.len() + 2))
}

fn needs_escape(c: char, before: Option<char>, after: &str) -> bool {
    let next = after.chars().next();
    let is_alphanumeric = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
    match c {
        '`' => true,
        '*' => (before, next) != (Some(' '), Some(' ')),
        '_' => !(is_alphanumeric(before) && is_alphanumeric(next)),
        '\\' => next.is_none_or(|next| next.is_ascii_punctuation()),
        '<' => next.is_some_and(|next| next != ' ' && next != '='),
        '~' => next.is_some_and(|next| next != ' ' && next != '>'),
        '!' => next == Some('['),
        '(' => {
            before == Some(']') && !after.starts_with("https://") && !after.starts_with("http://")
        }
        ':' => before == Some(']'),
        '&' => {
            let name = after.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '#');
            name.len() < after.len() && name.starts_with(';')
        }
        '#' | '>' | '+' | '-' => before.is_none(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        for (written, shown) in [
            ("snake_case and 2 * 3", "snake_case and 2 * 3"),
            ("projects/*/keys/* or _x_", "projects/\\*/keys/\\* or \\_x\\_"),
            ("use <name>, &lt; or `<a>_*`", "use \\<name>, \\&lt; or `<a>_*`"),
            ("the user's '7.*' isn't 'plain'", "the user's `7.*` isn't 'plain'"),
            ("set 'a_b' or 'C_D', not e_f's", "set `a_b` or `C_D`, not e_f's"),
            ("[a-z]([-a-z]*)", "[a-z]\\([-a-z]\\*)"),
            (
                "![x](https://a.example) [y](command:z)",
                "\\![x](https://a.example) [y]\\(command:z)",
            ),
            ("# not a heading, one ` tick", "\\# not a heading, one \\` tick"),
        ] {
            assert_eq!(from_provider(written), shown);
        }
    }

    #[test]
    fn structure_is_kept_and_wrapping_is_not() {
        let written =
            "One of\n\t\tthese:\n  * a,\n    wrapped\n- b\n\n**Note**: c\n```hcl\n*d\n```";
        let shown = "One of these:\n\n* a, wrapped\n* b\n\n**Note**: c\n\n````\n*d\n````";
        assert_eq!(from_provider(written), shown);
    }
}
