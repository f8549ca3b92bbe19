//! What the provider has said to the values of one field, and the checks that follow.
//!
//! A field's validators are either all needed or alternatives. Alternatives fail together, each with
//! a message. So a message that has once come alone, or only beside others that have, is of a check
//! that every value must pass.

use std::collections::{BTreeMap, BTreeSet};

use tfsense_schema::{LengthUnit, ValueCheck};

use super::opaque::{self, Opaque};
use super::wording::{self, Guess};

#[derive(Default)]
pub(super) struct Evidence {
    pub(super) is_number: bool,
    /// Its errors may be mixed with those of something that stays the same, such as a map's key.
    pub(super) has_noise: bool,
    /// The objections to each value, as indices of `objections`.
    answers: BTreeMap<String, BTreeSet<usize>>,
    objections: Vec<Objection>,
    /// The guesses whose message has come with every value so far, even with those that they pass.
    constant: Option<Vec<Guess>>,
    /// Values to try besides those that the messages suggest.
    hints: Vec<String>,
}

#[derive(PartialEq)]
enum Objection {
    Understood(Guess),
    /// The message, without the value.
    Opaque(String),
}

impl Evidence {
    pub(super) fn new(is_number: bool, has_noise: bool, hints: Vec<String>) -> Self {
        Self { is_number, has_noise, hints, ..Self::default() }
    }

    pub(super) fn record(&mut self, value: &str, messages: &[String]) {
        let guesses: Vec<_> = messages.iter().map(|message| wording::guess(message)).collect();
        let constant =
            self.constant.get_or_insert_with(|| guesses.iter().flatten().cloned().collect());
        constant.retain(|it| guesses.iter().flatten().any(|guess| guess == it));
        let mut indices = BTreeSet::new();
        for (message, guess) in messages.iter().zip(guesses) {
            // Noise stays one objection, whatever the value is.
            let is_noise = |guess: &Guess| self.has_noise && constant.contains(guess);
            let objection = match guess.filter(|it| !it.check.accepts(value) || is_noise(it)) {
                Some(guess) => Objection::Understood(guess),
                None => Objection::Opaque(without_value(message, value)),
            };
            let known = self.objections.iter().position(|it| *it == objection);
            indices.insert(known.unwrap_or(self.objections.len()));
            self.objections.extend(known.is_none().then_some(objection));
        }
        self.answers.insert(value.to_owned(), indices);
    }

    /// The values to try next. Some of them may have been tried.
    pub(super) fn follow_ups(&self) -> Vec<String> {
        if self.is_undeclared() {
            return Vec::new();
        }
        let mut values: Vec<String> = self.guesses().flat_map(|it| it.1.tries.clone()).collect();
        if self.has_noise && !self.objections.is_empty() {
            values.push(if self.is_number { "1" } else { "abcdef" }.to_owned());
        }
        values.extend(self.opaque().follow_ups());
        values.extend(self.hints.iter().cloned());
        values.retain(|value| !self.is_number || value.parse::<f64>().is_ok());
        values
    }

    /// The plugin SDK reports an `id` as optional where the provider never declared one.
    pub(super) fn is_undeclared(&self) -> bool {
        self.objections == [Objection::Opaque("Invalid or unknown key".to_owned())]
    }

    /// A value that the provider takes.
    pub(super) fn accepted(&self) -> Option<&str> {
        let verdicts = self.verdicts().into_iter().filter(|(value, ok)| *ok && !value.is_empty());
        verdicts.map(|it| it.0).min_by_key(|value| value.len())
    }

    pub(super) fn checks(&self) -> Vec<ValueCheck> {
        let (answers, verdicts) = (self.clean_answers(), self.verdicts());
        let needed = needed(&answers);
        let is_sound = |(index, guess): &(usize, &Guess)| {
            let is_half = |value: &String| {
                let objections = answers.get(value.as_str());
                guess.check.accepts(value) && objections.is_none_or(|it| !it.is_empty())
            };
            answers.values().any(|objections| objections.contains(index))
                && !(guess.is_split && guess.tries.iter().any(is_half))
        };
        let sound: BTreeMap<usize, &Guess> = self.guesses().filter(is_sound).collect();
        let check = |index: &usize| sound.get(index).map(|guess| guess.check.clone());

        let mut checks: Vec<ValueCheck> = needed.iter().filter_map(check).collect();
        let mut alternatives = answers.values().filter_map(|objections| {
            let rest: Vec<_> = objections.difference(&needed).map(check).collect::<Option<_>>()?;
            (rest.len() > 1).then_some(rest)
        });
        // The last answer is to the nonsense text, which draws the most telling messages.
        checks.extend(alternatives.next_back().map(ValueCheck::AnyOf));
        checks.extend(self.opaque().checks());

        let taken: Vec<&str> = verdicts.iter().filter(|it| *it.1).map(|it| *it.0).collect();
        let mut checks: Vec<_> = checks.into_iter().filter_map(|it| fitted(it, &taken)).collect();
        if verdicts.get("") == Some(&false) && checks.iter().all(|check| check.accepts("")) {
            checks.push(ValueCheck::Length {
                min: Some(1),
                max: None,
                unit: LengthUnit::Characters,
            });
        }
        without_repeats(checks)
    }

    fn guesses(&self) -> impl Iterator<Item = (usize, &Guess)> {
        self.objections.iter().enumerate().filter_map(|(index, objection)| match objection {
            Objection::Understood(guess) => Some((index, guess)),
            Objection::Opaque(_) => None,
        })
    }

    /// The answers, without the objections that are not about the value.
    fn clean_answers(&self) -> BTreeMap<&str, BTreeSet<usize>> {
        let is_noise = |index: &&usize| {
            self.has_noise && self.answers.values().all(|objections| objections.contains(index))
        };
        let clean =
            |all: &BTreeSet<usize>| all.iter().filter(|it| !is_noise(it)).copied().collect();
        self.answers.iter().map(|(value, objections)| (value.as_str(), clean(objections))).collect()
    }

    /// Whether each value was accepted.
    fn verdicts(&self) -> BTreeMap<&str, bool> {
        self.clean_answers().into_iter().map(|(value, found)| (value, found.is_empty())).collect()
    }

    fn opaque(&self) -> Opaque<'_> {
        let answers = self.clean_answers().into_iter().map(|(value, objections)| {
            let messages = objections.iter().filter_map(|&index| match &self.objections[index] {
                Objection::Opaque(message) => Some(message.as_str()),
                Objection::Understood(_) => None,
            });
            (
                value,
                opaque::Answer { is_accepted: objections.is_empty(), messages: messages.collect() },
            )
        });
        Opaque { is_number: self.is_number, answers: answers.collect() }
    }
}

/// The objections that every value must get past.
fn needed(answers: &BTreeMap<&str, BTreeSet<usize>>) -> BTreeSet<usize> {
    let mut needed = BTreeSet::new();
    loop {
        let alone = answers.values().find_map(|objections| {
            let mut rest = objections.difference(&needed).copied();
            rest.next().filter(|_| rest.next().is_none())
        });
        let Some(alone) = alone else { return needed };
        needed.insert(alone);
    }
}

/// Widens a check to pass the values that the provider takes, or gives it up.
fn fitted(check: ValueCheck, taken: &[&str]) -> Option<ValueCheck> {
    let fits = |check: &ValueCheck| taken.iter().all(|it| it.is_empty() || check.accepts(it));
    let check = if fits(&check) { check } else { Some(widened(check)).filter(fits)? };
    if check.accepts("") || !taken.contains(&"") {
        return Some(check);
    }
    let empty = ValueCheck::OneOf { values: vec!["".into()], ignore_case: false };
    Some(ValueCheck::AnyOf(vec![check, empty]))
}

fn widened(check: ValueCheck) -> ValueCheck {
    match check {
        ValueCheck::OneOf { values, .. } => ValueCheck::OneOf { values, ignore_case: true },
        ValueCheck::Length { min, max, .. } => {
            ValueCheck::Length { min, max, unit: LengthUnit::Characters }
        }
        ValueCheck::Pattern { regex, expected } if !regex.starts_with("(?i)") => {
            ValueCheck::Pattern { regex: format!("(?i){regex}"), expected }
        }
        ValueCheck::AnyOf(checks) => ValueCheck::AnyOf(checks.into_iter().map(widened).collect()),
        other => other,
    }
}

fn without_repeats(checks: Vec<ValueCheck>) -> Vec<ValueCheck> {
    let mut distinct = Vec::new();
    for check in checks {
        if !distinct.contains(&check) {
            distinct.push(check);
        }
    }
    distinct
}

fn without_value(message: &str, value: &str) -> String {
    let message = message.replace("aaaa...", "");
    // A short value is as likely to be a part of the wording.
    if value.len() > 3 { message.replace(value, "") } else { message }
}

#[cfg(test)]
mod tests {
    use tfsense_schema::ValueCheck;

    use super::Evidence;

    /// The checks that are learnt from a validator, which gives its objections to a value.
    fn learnt(validator: impl Fn(&str) -> Vec<String>) -> Vec<ValueCheck> {
        learnt_by(Evidence::new(false, false, Vec::new()), validator)
    }

    fn learnt_by(
        mut evidence: Evidence,
        validator: impl Fn(&str) -> Vec<String>,
    ) -> Vec<ValueCheck> {
        let mut values = vec!["~Q x?#".to_owned(), String::new(), "a".repeat(150)];
        for _ in 0..4 {
            values.iter().for_each(|value| evidence.record(value, &validator(value)));
            values = evidence.follow_ups();
        }
        evidence.checks()
    }

    fn passes(checks: &[ValueCheck], value: &str) -> bool {
        checks.iter().all(|check| check.accepts(value))
    }

    fn unless(is_valid: bool, message: &str) -> Vec<String> {
        if is_valid { Vec::new() } else { vec![message.to_owned()] }
    }

    const ON_OR_OFF: &str = r#"expected mode to be one of ["On" "Off"], got x"#;

    #[test]
    fn an_enum_is_widened_by_case_and_by_the_empty_string() {
        let strict = learnt(|it| unless(["On", "Off"].contains(&it), ON_OR_OFF));
        assert!(passes(&strict, "Off") && !passes(&strict, "off") && !passes(&strict, ""));
        let lax = learnt(|it| unless(["on", "off", ""].contains(&&*it.to_lowercase()), ON_OR_OFF));
        assert!(passes(&lax, "OFF") && passes(&lax, "") && !passes(&lax, "auto"));
    }

    #[test]
    fn alternatives_give_a_rule_only_if_all_are_understood() {
        let either = |other: &'static str| {
            learnt(move |it| match ["On", "Off", "10.0.0.1", "::1"].contains(&it) {
                true => Vec::new(),
                false => vec![ON_OR_OFF.to_owned(), other.to_owned()],
            })
        };
        let known = either("expected mode to contain a valid IP, got: x");
        assert!(passes(&known, "On") && passes(&known, "10.9.9.9") && !passes(&known, "auto"));
        assert!(passes(&either("that is no gateway"), "gateway-1"));
    }

    #[test]
    fn a_list_without_quotes_is_not_split_inside_a_value() {
        let message = "Valid Values: [Linux Red Hat]";
        assert!(passes(
            &learnt(|it| unless(["Linux", "Red Hat"].contains(&it), message)),
            "Red Hat"
        ));
    }

    #[test]
    fn an_objection_to_the_value_beside_a_key_is_no_rule_for_keys() {
        let keys = Evidence::new(false, true, Vec::new());
        let message = "must match the regular expression '^[a-f]+$'";
        assert_eq!(learnt_by(keys, |_| vec![message.to_owned()]), []);
    }

    #[test]
    fn a_number_whose_unit_may_vary_gets_no_range() {
        let limit = |message: &str| {
            let mut evidence = Evidence::new(true, false, Vec::new());
            let mut values = vec!["2100000000".to_owned(), "-1000000".to_owned()];
            for _ in 0..3 {
                for value in &values {
                    let is_valid = value.parse().is_ok_and(|it: i64| (0..=24).contains(&it));
                    evidence.record(value, &unless(is_valid, message));
                }
                values = evidence.follow_ups();
            }
            evidence.checks()
        };
        assert!(!passes(&limit("it may not be over 24"), "60"));
        assert!(passes(&limit("it may not be over 24h0m0s"), "60"));
    }

    #[test]
    fn a_percentage_passes_where_a_message_offers_one() {
        let message =
            "cannot parse 'x' as int or percent: strconv.ParseInt: parsing x: invalid syntax";
        let checks = learnt(|it| unless(it.trim_end_matches('%').parse::<u8>().is_ok(), message));
        assert!(passes(&checks, "25%") && passes(&checks, "2") && !passes(&checks, "half"));
    }

    #[test]
    fn a_value_that_no_message_mentions_is_not_refused() {
        let validator = |it: &str| unless(["On", "Off", "Auto"].contains(&it), ON_OR_OFF);
        let hinted = Evidence::new(false, false, vec!["Auto".to_owned()]);
        assert!(!passes(&learnt(validator), "Auto"));
        assert!(passes(&learnt_by(hinted, validator), "Auto"));
    }

    #[test]
    fn a_limit_on_each_part_of_a_name_is_no_limit_on_the_whole() {
        for separator in ['.', '/'] {
            let fits = |it: &str| it.split(separator).all(|part| part.len() <= 63);
            let checks = learnt(|it| unless(fits(it), "a part has at most 63 bytes"));
            assert!(passes(&checks, &format!("{0}{separator}{0}", "a".repeat(40))));
        }
    }

    #[test]
    fn a_rule_in_prose_is_found_by_trying() {
        let message = "name may only contain lower-case letters and hyphens, and has 3 to 24";
        let checks = learnt(|it| {
            let is_spelt_well = it.chars().all(|c| c.is_ascii_lowercase() || c == '-');
            unless(is_spelt_well && (3..=24).contains(&it.len()), message)
        });
        assert!(passes(&checks, "my-name") && passes(&checks, &"b".repeat(24)));
        for wrong in ["My-name", "my_name", "ab", &"b".repeat(25)] {
            assert!(!passes(&checks, wrong), "{wrong}");
        }
    }
}
