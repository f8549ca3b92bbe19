//! Finds limits by trying values, where the provider's message is prose.
//!
//! The numbers in the message say where to look. Only what has been seen from both sides becomes a
//! check: a value that passes, and the same value one step further that does not.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;
use tfsense_schema::{LengthUnit, ValueCheck};

use super::wording::compile;

/// Plain names, of which one must pass before characters are tried in its middle.
const NAMES: [&str; 2] = ["abcdef", "ABCDEF"];

/// The characters that people put in names, as a class and in words. Separators such as `/` and `:`
/// are left out, since a name may allow them in one place only.
const CHARACTERS: [(char, &str, &str); 8] = [
    ('Q', "A-Z", "capital letters"),
    (' ', " ", "spaces"),
    ('_', "_", "`_`"),
    ('-', r"\-", "`-`"),
    ('.', ".", "`.`"),
    ('!', "!", "`!`"),
    ('?', "?", "`?`"),
    ('#', "#", "`#`"),
];

/// Places in which a name may allow one of those characters, though it does not in its middle.
const SPECIAL_PLACES: [(char, &str); 4] =
    [('Q', "Qbcdef"), ('_', "_bcdef"), ('-', "abcd-1"), ('.', "abcdef.fifo")];

pub(super) struct Answer<'a> {
    pub(super) is_accepted: bool,
    /// Those of its messages that are not understood.
    pub(super) messages: Vec<&'a str>,
}

pub(super) struct Opaque<'a> {
    pub(super) is_number: bool,
    pub(super) answers: BTreeMap<&'a str, Answer<'a>>,
}

impl Opaque<'_> {
    pub(super) fn follow_ups(&self) -> Vec<String> {
        if self.first_messages().next().is_none() {
            return Vec::new();
        }
        if self.is_number {
            let numbers = self.numbers().into_iter().chain([0]);
            // A number may be a step, of which multiples pass.
            let multiple = self.numbers().last().map(|it| it * 2);
            let near = numbers.flat_map(|it| [it - 1, it, it + 1]);
            return near.chain(multiple).map(|it| it.to_string()).collect();
        }
        let Some(name) = self.name() else {
            let untried = NAMES.iter().find(|name| !self.answers.contains_key(*name));
            return untried.map(|name| (*name).to_owned()).into_iter().collect();
        };
        let mut values = Vec::new();
        if self.is_about_characters() {
            values.extend(CHARACTERS.iter().map(|it| with_character(name, it.0)));
            let places =
                SPECIAL_PLACES.iter().filter(|it| self.refuses(&with_character(name, it.0)));
            values.extend(places.map(|it| it.1.to_owned()));
        }
        for length in self.lengths() {
            let beyond = if length <= name.len() { length - 1 } else { length + 1 };
            values.extend([length, beyond].map(|length| name[..1].repeat(length)));
        }
        values.extend(self.longest(name).into_iter().flat_map(|max| in_two_parts(name, max + 1)));
        values
    }

    pub(super) fn checks(&self) -> Vec<ValueCheck> {
        if self.is_number {
            return self.range().into_iter().collect();
        }
        let Some(name) = self.name() else { return Vec::new() };
        let is_shortest = |&length: &usize| {
            length <= name.len() && self.is_edge(name, length, length - 1) && self.refuses("")
        };
        let min = self.lengths().into_iter().find(is_shortest);
        // A limit may be of each part of a name.
        let max = self.longest(name).filter(|max| {
            in_two_parts(name, max + 1).iter().all(|it| self.accepts(it) == Some(false))
        });
        let [min, max] = [min, max].map(|it| it.and_then(|it| u32::try_from(it).ok()));
        let length = ValueCheck::Length { min, max, unit: LengthUnit::Characters };
        let length = min.or(max).map(|_| length);
        length.into_iter().chain(self.characters(name)).collect()
    }

    fn accepts(&self, value: &str) -> Option<bool> {
        self.answers.get(value).map(|answer| answer.is_accepted)
    }

    /// Whether a message that is not understood refuses the value.
    fn refuses(&self, value: &str) -> bool {
        self.answers.get(value).is_some_and(|answer| !answer.messages.is_empty())
    }

    /// The messages to the extreme values that every field is tried with, but the empty string.
    fn first_messages(&self) -> impl Iterator<Item = &str> {
        let is_extreme = |value: &str| match self.is_number {
            true => value.len() > 6 && !value.contains('.'),
            false => value.starts_with('~') || value.len() > 100 && value.len().is_multiple_of(50),
        };
        let answers = self.answers.iter().filter(move |(value, _)| is_extreme(value));
        answers.flat_map(|(_, answer)| answer.messages.iter().copied())
    }

    fn numbers(&self) -> BTreeSet<i64> {
        // Not the digits of `0-9`, `[0]` or `rule.0.name`.
        static NUMBER: LazyLock<Regex> =
            LazyLock::new(|| compile(r"0-9|[.\[][0-9]+|[A-Za-z_][0-9]+|(?<number>( -)?[0-9]+)"));
        let empty = self.answers.get("").into_iter().flat_map(|it| it.messages.iter().copied());
        let found = self.first_messages().chain(empty).flat_map(|it| NUMBER.captures_iter(it));
        let numbers = found.filter_map(|it| it.name("number")?.as_str().trim().parse().ok());
        numbers.filter(|it: &i64| it.abs() < 1 << 31).take(8).collect()
    }

    fn name(&self) -> Option<&'static str> {
        NAMES.into_iter().find(|name| self.accepts(name) == Some(true))
    }

    fn lengths(&self) -> Vec<usize> {
        let lengths = self.numbers().into_iter().filter(|it| (2..5000).contains(it));
        lengths.filter_map(|it| usize::try_from(it).ok()).collect()
    }

    fn is_edge(&self, name: &str, inside: usize, outside: usize) -> bool {
        self.accepts(&name[..1].repeat(inside)) == Some(true)
            && self.refuses(&name[..1].repeat(outside))
    }

    fn longest(&self, name: &str) -> Option<usize> {
        let mut lengths = self.lengths().into_iter();
        lengths.rfind(|&length| length > name.len() && self.is_edge(name, length, length + 1))
    }

    /// A message that speaks of other forms may allow any character in those.
    fn is_about_characters(&self) -> bool {
        static SPELLING: LazyLock<Regex> = LazyLock::new(|| {
            compile(
                "(?i)letter|alpha|character|hyphen|underscore|dash|lower.?case|upper.?case|a-z|\\w",
            )
        });
        static FORMS: LazyLock<Regex> =
            LazyLock::new(|| compile(r"(?i)\b(arn|ur[il]|json|ya?ml|xml|either|format|pars\w+)\b"));
        let nonsense = self.answers.iter().find(|(value, _)| value.starts_with('~'));
        let Some((_, Answer { messages, .. })) = nonsense else { return false };
        messages.iter().any(|it| SPELLING.is_match(it))
            && !messages.iter().any(|it| FORMS.is_match(it))
    }

    fn characters(&self, name: &str) -> Option<ValueCheck> {
        let is_ever_taken = |character| {
            self.answers
                .iter()
                .any(|(value, answer)| answer.is_accepted && value.contains(character))
        };
        let refused = CHARACTERS.iter().filter(|it| self.refuses(&with_character(name, it.0)));
        let refused = refused.filter(|it| !is_ever_taken(it.0));
        let (classes, mut words): (String, Vec<&str>) = refused.map(|it| (it.1, it.2)).unzip();
        let last = words.pop()?;
        let listed = match words.is_empty() {
            true => last.to_owned(),
            false => format!("{} or {last}", words.join(", ")),
        };
        let expected = Some(format!("text without {listed}"));
        Some(ValueCheck::NotPattern { regex: format!("[{classes}]"), expected })
    }

    /// The least and greatest number that passed, where the next and a far one are refused.
    fn range(&self) -> Option<ValueCheck> {
        // A limit that is stated as a duration holds for the number in a unit, which another field may set.
        static DURATION: LazyLock<Regex> = LazyLock::new(|| compile(r"\b[0-9]+h[0-9]+m[0-9]+s\b"));
        if self.first_messages().any(|it| DURATION.is_match(it)) {
            return None;
        }
        let numbers = self.answers.keys().filter_map(|it| it.parse::<i64>().ok());
        let taken: BTreeSet<i64> =
            numbers.clone().filter(|it| self.accepts(&it.to_string()) == Some(true)).collect();
        // A fraction may pass between the last whole number that does and the next.
        let takes_fractions = self.answers.iter().any(|it| it.0.contains('.') && it.1.is_accepted);
        let edge = |last: Option<&i64>, step: i64| {
            let far = numbers.clone().max_by_key(|it| it * step)?;
            let (last, next) = (*last?, last? + step);
            let is_edge = self.refuses(&next.to_string()) && self.refuses(&far.to_string());
            let is_stated = self.numbers().contains(&last);
            is_edge.then_some(if is_stated && !takes_fractions { last } else { next } as f64)
        };
        let greatest = taken.last().filter(|&&it| self.numbers().last() >= Some(&it) || it == 0);
        let (min, max) = (edge(taken.first(), -1), edge(greatest, 1));
        min.or(max).map(|_| ValueCheck::Range { min, max })
    }
}

fn with_character(name: &str, character: char) -> String {
    format!("{}{character}{}", &name[..3], &name[4..])
}

fn in_two_parts(name: &str, length: usize) -> [String; 2] {
    let halves = [length / 2, (length - 1) / 2].map(|half| name[..1].repeat(half));
    [".", "/"].map(|separator| halves.join(separator))
}
