//! Unix cron schedules of five fields.

use super::flaw::{Flaw, Verdict};
use crate::prose::excerpt;

/// The values that each field of a schedule matches, in order.
pub struct Cron {
    pub minutes: Vec<usize>,
    pub hours: Vec<usize>,
    pub days: Vec<usize>,
    pub months: Vec<usize>,
    /// Both 0 and 7 are Sunday.
    pub weekdays: Vec<usize>,
    /// A date need only match `days` or `weekdays`, since neither field starts with `*`.
    pub takes_either_day: bool,
}

struct Unit {
    name: &'static str,
    min: usize,
    max: usize,
    /// The names of the values, from `min` up. A schedule gives their first three letters.
    words: &'static [&'static str],
}

const UNITS: [Unit; 5] = [
    Unit { name: "minute", min: 0, max: 59, words: &[] },
    Unit { name: "hour", min: 0, max: 23, words: &[] },
    Unit { name: "day", min: 1, max: 31, words: &[] },
    Unit { name: "month", min: 1, max: 12, words: &Cron::MONTHS },
    Unit { name: "weekday", min: 0, max: 7, words: &Cron::WEEKDAYS },
];

impl Cron {
    pub const MONTHS: [&str; 12] = [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ];
    pub const WEEKDAYS: [&str; 7] =
        ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

    /// None if the schedule is not valid, or if schedulers disagree on what it means.
    pub fn parse(text: &str) -> Option<Self> {
        read(text).ok().flatten()
    }
}

pub(super) fn schedule(text: &str) -> Verdict {
    read(text).map(drop)
}

fn read(text: &str) -> Result<Option<Cron>, Flaw> {
    let fields: Vec<&str> = text.split_whitespace().collect();
    let [_, _, day, _, weekday] = fields[..] else {
        return Err(match (expand_shorthand(text), fields.len()) {
            (Some(schedule), _) => Flaw::default().with_safe_fix(schedule),
            (None, 1) => Flaw::because("it has 1 field instead of 5"),
            (None, count) => Flaw::because(format!("it has {count} fields instead of 5")),
        });
    };
    let (mut values, mut is_clear) = (<[Vec<usize>; 5]>::default(), true);
    for ((unit, field), values) in UNITS.iter().zip(fields).zip(&mut values) {
        for item in field.split(',') {
            // Quartz writes `?` for any day, but it also numbers Sunday 1 and not 0.
            let is_sure = weekday == "?" || day == "?" && !weekday.contains(char::is_numeric);
            let offer = if is_sure { Flaw::with_safe_fix } else { Flaw::with_guess };
            let matched = unit.item(item).map_err(|flaw| offer(flaw, text.replace('?', "*")))?;
            is_clear &= matched.is_some();
            values.extend(matched.into_iter().flatten());
        }
        values.sort_unstable();
        values.dedup();
    }
    let [minutes, hours, days, months, weekdays] = values;
    let takes_either_day = !day.starts_with('*') && !weekday.starts_with('*');
    Ok(is_clear.then_some(Cron { minutes, hours, days, months, weekdays, takes_either_day }))
}

fn expand_shorthand(text: &str) -> Option<&'static str> {
    match text {
        "@hourly" => Some("0 * * * *"),
        "@daily" | "@midnight" => Some("0 0 * * *"),
        "@weekly" => Some("0 0 * * 0"),
        "@monthly" => Some("0 0 1 * *"),
        "@yearly" | "@annually" => Some("0 0 1 1 *"),
        _ => None,
    }
}

fn number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

impl Unit {
    /// `*`, a value or a range, with an optional step. A range may wrap, as `FRI-MON` does.
    fn item(&self, item: &str) -> Result<Option<Vec<usize>>, Flaw> {
        let Self { name, min, max, .. } = *self;
        let (range, step) = item.split_once('/').unwrap_or((item, "1"));
        let Some(step @ 1..) = number(step) else {
            return Err(Flaw::because(format!("the {name}'s step is not a positive number")));
        };
        let (first, last) = match range.split_once('-') {
            _ if range == "*" => (min, max),
            Some((first, last)) => (self.value(first)?, self.value(last)?),
            None if range != item => (self.value(range)?, max),
            None => self.value(range).map(|only| (only, only))?,
        };
        Ok(match step {
            _ if first <= last => Some((first..=last).step_by(step).collect()),
            1 => Some((first..=max).chain(min..=last).collect()),
            // Schedulers disagree on steps in a range that wraps.
            _ => None,
        })
    }

    fn value(&self, text: &str) -> Result<usize, Flaw> {
        let Self { name, min, max, words } = *self;
        if let Some(index) = words.iter().position(|word| word[..3].eq_ignore_ascii_case(text)) {
            return Ok(min + index);
        }
        Err(Flaw::because(match (number(text), words) {
            (Some(value), _) if (min..=max).contains(&value) => return Ok(value),
            (Some(value), _) => format!("the {name} {value} is outside {min} to {max}"),
            _ if text.is_empty() => format!("a value is missing in the {name}"),
            (None, [first, .., last]) => {
                let [first, last] = [first, last].map(|word| word[..3].to_ascii_uppercase());
                let text = excerpt(text);
                format!("the {name} {text} is not {min} to {max} or `{first}` to `{last}`")
            }
            (None, _) => format!("the {name} {} is not a number", excerpt(text)),
        }))
    }
}
