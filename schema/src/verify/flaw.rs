//! What is wrong with a value, and what may have been meant.

use crate::did_you_mean;
use crate::spelling::same_letters;

/// A value that passes the check, and is probably what was meant.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replacement {
    /// The value itself, without quotes or escapes.
    pub text: String,
    /// It surely keeps the meaning.
    pub safe: bool,
}

/// What is off in a value, before it is joined to what the check expects.
#[derive(Debug, Default)]
pub(super) struct Flaw {
    /// A clause: "the hour 25 is outside 0 to 23".
    pub(super) detail: Option<String>,
    pub(super) replacement: Option<Replacement>,
}

pub(super) type Verdict = Result<(), Flaw>;

impl Flaw {
    pub(super) fn because(detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), replacement: None }
    }

    pub(super) fn with_safe_fix(self, text: impl Into<String>) -> Self {
        Self { replacement: Some(Replacement { text: text.into(), safe: true }), ..self }
    }

    pub(super) fn with_guess(self, text: impl Into<String>) -> Self {
        Self { replacement: Some(Replacement { text: text.into(), safe: false }), ..self }
    }

    /// `value` differs from `text` in case and separators. Between digits, those carry meaning.
    pub(super) fn with_respelling(self, text: &str, value: &str) -> Self {
        fn numbers(text: &str) -> impl Iterator<Item = &str> {
            text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty())
        }
        let is_same =
            numbers(text).eq(numbers(value)) && text.starts_with('-') == value.starts_with('-');
        if is_same { self.with_safe_fix(value) } else { self.with_guess(value) }
    }

    /// Offers the one of these values that the text was meant to be.
    pub(super) fn nearest(text: &str, values: &[&str]) -> Self {
        match did_you_mean(text, values.iter().copied()) {
            Some(value) if values.iter().filter(|it| same_letters(it, text)).eq([&value]) => {
                Self::default().with_respelling(text, value)
            }
            Some(value) => Self::default().with_guess(value),
            None => match only_one_extending(text, values) {
                Some(value) => Self::default().with_guess(value),
                None => Self::default(),
            },
        }
    }
}

/// `MONDAY` for `mon`, and `Europe/Berlin` for `Berlin`.
fn only_one_extending<'a>(text: &str, values: &[&'a str]) -> Option<&'a str> {
    let text = text.to_ascii_lowercase().replace(' ', "_");
    let mut longer = values.iter().filter(|value| {
        let value = value.to_ascii_lowercase();
        text.len() >= 3 && (value.starts_with(&text) || value.ends_with(&text))
    });
    longer.next().copied().filter(|_| longer.next().is_none())
}

pub(super) fn require(holds: bool) -> Verdict {
    if holds { Ok(()) } else { Err(Flaw::default()) }
}

/// Where a byte is in a value: `column 7`, or `line 2, column 7` if it has several lines.
pub(super) fn place(text: &str, offset: usize) -> String {
    let before = &text[..offset];
    let column = before.chars().rev().take_while(|c| *c != '\n').count() + 1;
    if text.trim_end().contains('\n') {
        format!("line {}, column {column}", before.matches('\n').count() + 1)
    } else {
        format!("column {column}")
    }
}

/// Each refused text comes with its detail, then `: FIX` for a safe fix or `: FIX?` for a guess.
#[cfg(test)]
#[track_caller]
pub(super) fn assert_verdicts(
    judge: fn(&str) -> Verdict,
    accepted: &[&str],
    refused: &[(&str, &str)],
) {
    let words = |text| {
        let Flaw { detail, replacement } = judge(text).err()?;
        let fix = replacement.map(|it| format!(": {}{}", it.text, if it.safe { "" } else { "?" }));
        Some(detail.unwrap_or_default() + &fix.unwrap_or_default())
    };
    for text in accepted {
        assert_eq!(words(text), None, "{text}");
    }
    for (text, expected) in refused {
        assert_eq!(words(text).as_deref(), Some(*expected), "{text}");
    }
}
