//! Pieces of sentences for messages.

use std::fmt::Display;

use tfsense_schema::Tool;

/// Longer lists are cut, as nobody reads them in a message.
const MAX_LISTED: usize = 12;
/// How many characters of a value a message shows.
pub(crate) const MAX_SHOWN: usize = 64;

/// `` `a`, `b` or `c` ``
pub(crate) fn listed<T: Display>(names: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut names: Vec<String> = names.into_iter().map(|name| format!("`{name}`")).collect();
    if names.len() > MAX_LISTED {
        let more = names.split_off(MAX_LISTED - 1).len();
        names.push(format!("{more} more"));
    }
    match names.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(", ")),
        None => String::new(),
    }
}

/// `1 block`, `2 blocks`
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A user's string as an HCL literal on one line, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_SHOWN) {
        Some((end, _)) => tfsense_syntax::quote(&format!("{}…", &text[..end])),
        None => tfsense_syntax::quote(text),
    }
}

/// A sentence to append, with its leading space; empty without a suggestion.
pub(crate) fn suggesting(suggestion: Option<&str>) -> String {
    suggestion.map(|name| format!(" Did you mean `{name}`?")).unwrap_or_default()
}

/// For a part of one tool's language in a module that the other runs.
pub(crate) fn only_in(owner: Tool, name: &str) -> String {
    match owner {
        Tool::OpenTofu => format!(
            "Only OpenTofu has `{name}`, and the lock file is Terraform's. To switch, run `tofu init`."
        ),
        Tool::Terraform => format!("Only Terraform has `{name}`, and this module is for OpenTofu."),
    }
}
