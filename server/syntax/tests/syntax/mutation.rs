//! Valid texts, and seeded damage to them.

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "a", "in", "for", "if", "1", "1.5", "true", "é", "E", "f(", "x = ", "b {", "\"", "\"s\"", "'",
    "${", "%{", "%{ if a }", "%{ else }", "%{ endif }", "%{ for a in b }", "%{ endfor }", "~", "~}",
    "$", "%", "\\", "{", "}", "[", "]", "(", ")", ",", ".", "...", "*", "-", "!", "?", ":", "::", "=",
    "=>", "&&", " ", "  ", "\t", "\n", "\n", "\r\n", "\r", "#", "# c\n", "/*", "/* c */", "<<E\n",
    "<<-E\n", "\nE\n", "\u{feff}",
];

/// Each edge case with Terraform's verdict on it.
pub(crate) fn edge_cases() -> impl Iterator<Item = (String, bool)> {
    include_str!("../cases/syntax.jsonl").lines().map(|line| {
        let case: serde_json::Value = serde_json::from_str(line).expect("each line is JSON");
        (case["text"].as_str().expect("each case has a text").to_owned(), case["valid"] == true)
    })
}

pub(crate) fn mutate(text: &str, edits: usize, random: &mut fastrand::Rng) -> String {
    let mut text = text.to_owned();
    for _ in 0..edits {
        let start = text.floor_char_boundary(random.usize(..=text.len()));
        let end = text.floor_char_boundary(start + random.usize(..4).saturating_sub(1));
        let fragment = FRAGMENTS.get(random.usize(..FRAGMENTS.len() + 10));
        text.replace_range(start..end, fragment.unwrap_or(&""));
    }
    text
}
