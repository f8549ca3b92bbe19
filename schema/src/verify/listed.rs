//! Judges a value by a catalogue: by its shape, a near miss or a retirement, never by its absence.

use super::flaw::{Flaw, Verdict};
use super::partial_text::PartialText;
use crate::catalogue::{Mistake, expand};
use crate::patterns::regex;
use crate::prose::code;
use crate::spelling::same_letters;
use crate::{Catalogue, did_you_mean};

pub(super) fn judge(catalogue: &Catalogue, text: &str) -> Verdict {
    if catalogue.entry(text).is_some_and(|entry| !entry.is_retired()) {
        return Ok(());
    }
    let link = catalogue.declaration.read_link(text);
    let name = link.as_ref().map_or_else(|| text.to_owned(), |link| link.name());
    judge_name(catalogue, &name).map_err(|mut flaw| {
        if let Some(replacement) = &mut flaw.replacement {
            if catalogue.declaration.ignore_case && !name.contains(char::is_lowercase) {
                replacement.text.make_ascii_uppercase();
            }
            if let Some(link) = link {
                replacement.text = link.to(&replacement.text);
            }
        }
        flaw
    })
}

/// Whether no text in the unknown places would give it a shape, or make it a link.
pub(super) fn is_misshapen(catalogue: &Catalogue, text: &PartialText) -> bool {
    let declaration = catalogue.declaration;
    let shapes = declaration.shapes.iter().map(|shape| shape.pattern.as_str());
    let mut patterns = shapes.chain(declaration.links.iter().map(|link| link.as_str()));
    !declaration.ignore_case && patterns.all(|pattern| text.matches(pattern) == Some(false))
}

fn judge_name(catalogue: &Catalogue, name: &str) -> Verdict {
    match catalogue.entry(name) {
        Some(entry) if entry.is_retired() => {
            let flaw = Flaw::because(format!("{} has been retired", code(entry.name)));
            Err(entry.fact("successor").into_iter().fold(flaw, Flaw::with_guess))
        }
        Some(_) => Ok(()),
        None if catalogue.declaration.ignore_case => {
            unlisted(catalogue, &name.to_ascii_lowercase())
        }
        None => unlisted(catalogue, name),
    }
}

fn unlisted(catalogue: &Catalogue, name: &str) -> Verdict {
    if let Some(entry) = catalogue.respelt(name) {
        return Err(odd_character(name).with_respelling(name, entry.name));
    }
    if let Some(entry) = catalogue.mistyped(name) {
        return Err(Flaw::because("this looks misspelt").with_guess(entry.name));
    }
    known_mistake(catalogue, name)?;
    if has_shape(catalogue, name) {
        return Ok(());
    }
    let tidied = tidied(name);
    let has_title = |title| same_letters(title, name);
    let titled = catalogue.offered().find(|it| it.fact("title").is_some_and(has_title));
    let guess = (titled.map(|entry| entry.name))
        .or(has_shape(catalogue, &tidied).then_some(&tidied))
        .or_else(|| did_you_mean(name, catalogue.offered().map(|entry| entry.name)));
    Err(guess.into_iter().fold(odd_character(name), Flaw::with_guess))
}

fn has_shape(catalogue: &Catalogue, name: &str) -> bool {
    let mut shapes = catalogue.declaration.shapes.iter();
    shapes.any(|shape| regex(&shape.pattern).is_none_or(|it| it.is_match(name)))
}

fn known_mistake(catalogue: &Catalogue, name: &str) -> Verdict {
    let has_shape = has_shape(catalogue, name);
    let mut mistakes =
        catalogue.declaration.mistakes.iter().filter(|it| !(it.if_misshapen && has_shape));
    mistakes.find_map(|mistake| made(mistake, name)).map_or(Ok(()), Err)
}

fn made(mistake: &Mistake, name: &str) -> Option<Flaw> {
    let meant = expand(&mistake.pattern, name, mistake.meant.as_deref().unwrap_or_default())?;
    if let Some(other) = &mistake.listed_in {
        Catalogue::named(other)?.entry(&meant).filter(|_| meant != name)?;
    }
    let flaw = Flaw { detail: mistake.because.clone(), replacement: None };
    Some(if meant.is_empty() { flaw } else { flaw.with_guess(meant) })
}

/// Names what the eye misses, such as a dash that was pasted from a web page.
fn odd_character(name: &str) -> Flaw {
    match name.chars().find(|c| !c.is_ascii()) {
        Some(c) => Flaw::because(format!("it contains the character U+{:04X}", u32::from(c))),
        None if name.is_empty() => Flaw::because("it is empty"),
        None if name.trim() != name => Flaw::because("it starts or ends with white space"),
        None => Flaw::default(),
    }
}

fn tidied(name: &str) -> String {
    let is_dash = |c| matches!(c, '_' | '\u{2010}'..='\u{2015}' | '\u{2212}');
    name.trim().to_ascii_lowercase().replace(is_dash, "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What holds for the entries then holds for names like them that are yet to come.
    #[test]
    fn each_entry_has_a_shape_and_is_no_known_mistake() {
        let mut refused = Vec::new();
        for catalogue in Catalogue::all() {
            for entry in catalogue.entries().iter().filter(|entry| !entry.is_retired()) {
                let name = match catalogue.declaration.ignore_case {
                    true => entry.name.to_ascii_lowercase(),
                    false => entry.name.to_owned(),
                };
                if !has_shape(catalogue, &name) || known_mistake(catalogue, &name).is_err() {
                    refused.push(format!("{}: {name}", catalogue.name()));
                }
            }
        }
        let expected: [&str; 0] = [];
        assert_eq!(refused, expected);
    }

    #[test]
    fn each_successor_is_offered() {
        for catalogue in Catalogue::all() {
            for name in catalogue.entries().iter().filter_map(|entry| entry.fact("successor")) {
                assert!(catalogue.offered().any(|entry| entry.name == name), "{name}");
            }
        }
    }
}
