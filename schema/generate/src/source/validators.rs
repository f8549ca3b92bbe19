//! Turns validators into checks. One that is not understood gives none, and is reported.

use std::cell::RefCell;
use std::collections::BTreeSet;

use anyhow::{Context, Result};
use smol_str::SmolStr;
use tfsense_schema::{Format, LengthUnit, ValueCheck};

use super::{custom, pattern, words};
use crate::go::{Program, Value};

/// The name and digest of each Go function that `custom` was written against.
const REVIEWED: &str = include_str!("../../validators.txt");

pub(super) struct Validators<'a> {
    pub(super) program: &'a Program,
    pub(super) left_out: RefCell<BTreeSet<String>>,
}

impl Validators<'_> {
    pub(super) fn translate(&self, validator: &Value) -> Result<Vec<ValueCheck>> {
        let (name, checks) = match validator {
            Value::Nil => return Ok(Vec::new()),
            Value::Function(function) => {
                let entry = format!("{} {:08x}", function.name(), function.digest());
                let is_reviewed = REVIEWED.lines().any(|line| line == entry);
                let checks = is_reviewed.then(|| custom::translate(function, self));
                (entry.clone(), checks.transpose().context(entry)?.flatten())
            }
            _ => (validator.name().to_owned(), self.standard(validator)?),
        };
        if checks.is_none() {
            self.left_out.borrow_mut().insert(name);
        }
        Ok(checks.unwrap_or_default())
    }

    /// The validators of the plugin SDK and the plugin framework.
    fn standard(&self, validator: &Value) -> Result<Option<Vec<ValueCheck>>> {
        use Value::Number;
        let name = validator.name();
        let name = name.strip_prefix("validation.").unwrap_or(name);
        let check = match (name, validator.arguments()) {
            ("StringInSlice", [values, ignore_case]) => ValueCheck::OneOf {
                values: strings(values.items())?,
                ignore_case: ignore_case.is_true(),
            },
            ("stringvalidator.OneOf", values) => one_of(strings(values)?),
            ("IntBetween" | "FloatBetween", [Number(min), Number(max)]) => {
                range(Some(*min), Some(*max))
            }
            ("IntAtLeast" | "FloatAtLeast" | "int64validator.AtLeast", [Number(min)]) => {
                range(Some(*min), None)
            }
            ("IntAtMost" | "FloatAtMost", [Number(max)]) => range(None, Some(*max)),
            ("StringLenBetween", [Number(min), Number(max)]) => length(*min as u32, *max as u32),
            ("StringIsNotEmpty", []) => not_empty(),
            ("StringIsJSON", []) => ValueCheck::Format(Format::Json),
            ("IsRFC3339Time", []) => ValueCheck::Format(Format::Rfc3339),
            ("IsCIDR", []) => ValueCheck::Format(Format::Cidr),
            ("IsCIDRNetwork", [Number(min), Number(max)]) => return Ok(Some(network(*min, *max))),
            ("StringMatch" | "stringvalidator.RegexMatches", [regex, _]) => go_pattern(regex)?,
            ("StringDoesNotMatch", [regex, _]) => {
                ValueCheck::NotPattern { regex: go_regex(regex)?, expected: None }
            }
            ("setvalidator.ValueStringsAre", [inner]) => return self.translate(inner).map(Some),
            // The provider's own validators for the framework are structs.
            ("stringValuesInSetValidator", []) => {
                one_of(strings(validator.get("ValidStrings").items())?)
            }
            ("fwvalidators.BoundedDuration", []) => ValueCheck::Format(Format::GoDuration),
            ("TopicPrefixValidator", []) => ValueCheck::NotPattern {
                regex: r"^//pubsub\.googleapis\.com/".into(),
                expected: Some("a topic's id, without `//pubsub.googleapis.com/`".into()),
            },
            ("fwvalidators.ServiceAccountEmailValidator", []) => {
                matching(r".@.+\.gserviceaccount\.com$", "a service account's email address")
            }
            _ => return Ok(None),
        };
        Ok(Some(vec![check]))
    }
}

pub(super) fn strings(values: &[Value]) -> Result<Vec<SmolStr>> {
    let mut strings = Vec::new();
    for value in values {
        let text = value.text().with_context(|| format!("`{}` is no string.", value.name()))?;
        if !strings.iter().any(|seen| seen == text) {
            strings.push(SmolStr::from(text));
        }
    }
    Ok(strings)
}

pub(super) fn go_regex(regex: &Value) -> Result<String> {
    pattern::translate(regex.text().context("A pattern is not constant.")?)
}

pub(super) fn go_pattern(regex: &Value) -> Result<ValueCheck> {
    let regex = go_regex(regex)?;
    Ok(ValueCheck::Pattern { expected: words::in_words(&regex).map(str::to_owned), regex })
}

pub(super) fn matching(regex: impl Into<String>, expected: impl Into<String>) -> ValueCheck {
    ValueCheck::Pattern { regex: regex.into(), expected: Some(expected.into()) }
}

pub(super) fn one_of(values: impl IntoIterator<Item = impl Into<SmolStr>>) -> ValueCheck {
    ValueCheck::OneOf { values: values.into_iter().map(Into::into).collect(), ignore_case: false }
}

pub(super) fn or_empty(check: ValueCheck) -> ValueCheck {
    ValueCheck::AnyOf(vec![check, one_of([""])])
}

pub(super) fn range(min: Option<f64>, max: Option<f64>) -> ValueCheck {
    ValueCheck::Range { min, max }
}

/// Go measures strings in bytes.
pub(super) fn length(min: u32, max: u32) -> ValueCheck {
    ValueCheck::Length { min: (min > 0).then_some(min), max: Some(max), unit: LengthUnit::Bytes }
}

pub(super) fn not_empty() -> ValueCheck {
    ValueCheck::Length { min: Some(1), max: None, unit: LengthUnit::Characters }
}

/// A CIDR range with a prefix length between the two.
pub(super) fn network(min: f64, max: f64) -> Vec<ValueCheck> {
    let lengths: Vec<String> = (min as u32..=max as u32).map(|bits| bits.to_string()).collect();
    let expected = if min == max {
        format!("a `/{min}` range")
    } else {
        format!("a range of `/{min}` to `/{max}`")
    };
    vec![
        ValueCheck::Format(Format::Cidr),
        matching(format!("/0*({})$", lengths.join("|")), expected),
    ]
}
