//! Files that have the name of a Terraform file and hold something else.

use crate::{File, Language};

/// The first words of Jinja's statements that a file of configuration would use.
const STATEMENTS: [&str; 9] =
    ["if", "elif", "else", "endif", "for", "endfor", "set", "raw", "include"];
/// `{{ var.name }}` is a slip in real configuration, and no sign of a template.
const ROOTS: [&str; 7] = ["var", "local", "module", "data", "each", "count", "path"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Disguise {
    /// What a generator such as Cookiecutter makes the real file from.
    Skeleton,
    /// The path that a symbolic link leads to, which Git writes where it cannot make links.
    LinkAsText,
}

impl File {
    pub(crate) fn disguise(&self) -> Option<Disguise> {
        if !matches!(self.language, Language::Module | Language::Variables | Language::Test)
            && !self.language.is_terragrunt()
        {
            return None;
        }
        let text = self.text.as_str();
        let Some(error) = self.parse.errors.first() else {
            return is_cookiecutter(text).then_some(Disguise::Skeleton);
        };
        let path = text.trim_end();
        if !path.contains(['\n', '"', '=', '{', '#'])
            && Language::of(path.as_ref()).is_some()
            // A name that is being typed is no link.
            && (path.contains('/') || path == text)
        {
            return Some(Disguise::LinkAsText);
        }
        let at = usize::from(error.range.start());
        let line = text.get(..at)?.rfind('\n').map_or(0, |it| it + 1);
        let line = text[line..].lines().next().unwrap_or_default();
        (has_tag(line) || is_cookiecutter(text)).then_some(Disguise::Skeleton)
    }
}

/// Its placeholders may all stand inside strings, where they are no syntax errors.
fn is_cookiecutter(text: &str) -> bool {
    text.contains("cookiecutter.")
        && text.lines().any(|line| {
            !line.trim_start().starts_with(['#', '/'])
                && between(line, "{{", "}}").any(|tag| tag.starts_with("cookiecutter."))
        })
}

/// Whether the line has a tag of Jinja, ERB, Go's templates or their like.
fn has_tag(line: &str) -> bool {
    let is_placeholder = |tag: &str| {
        let first = tag.split(['.', ' ']).next().unwrap_or_default();
        tag.starts_with(|it: char| it.is_alphabetic() || ".#$".contains(it))
            && !ROOTS.contains(&first)
            && tag.split_once(['=', ':']).is_none_or(|(key, _)| key.trim() != first)
    };
    let is_statement = |tag: &str| tag.split(' ').next().is_some_and(|it| STATEMENTS.contains(&it));
    between(line, "{%", "%}").any(is_statement)
        || between(line, "<%", "%>").next().is_some()
        || between(line, "{{", "}}").any(is_placeholder)
}

fn between<'a>(line: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    let tags = line.split(open).skip(1).filter_map(move |rest| rest.split_once(close));
    tags.map(|(inside, _)| inside.trim_matches([' ', '-']))
}
