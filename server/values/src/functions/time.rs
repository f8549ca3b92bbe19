//! Checks the arguments of the date and time functions. Their results stay unknown, as the times
//! that real configurations pass them are.

use super::{Call, Outcome, Stop, if_known};
use crate::display::describe_name;

pub(super) fn formatdate(call: &Call) -> Outcome {
    check_timestamp(call, 1)?;
    // Every second stretch between single quotes is literal text.
    for stretch in call.text(0)?.split('\'').step_by(2) {
        for run in stretch.as_bytes().chunk_by(|a, b| a == b) {
            let lengths: &[usize] = match run[0] {
                b'Y' => &[2, 4],
                b'M' => &[1, 2, 3, 4],
                b'D' | b'h' | b'H' | b'm' | b's' => &[1, 2],
                b'E' => &[3, 4],
                b'A' | b'a' => &[2],
                b'Z' => &[1, 3, 4, 5],
                other if other.is_ascii_alphabetic() => &[],
                _ => continue,
            };
            if !lengths.contains(&run.len()) {
                let verb = describe_name(&String::from_utf8_lossy(run));
                let advice =
                    "write as in `YYYY-MM-DD'T'hh:mm:ss`, with other letters in single quotes";
                return Err(call.reject(0, format!("{verb} is not a date verb; {advice}")));
            }
        }
    }
    Err(Stop::Unknown)
}

pub(super) fn timeadd(call: &Call) -> Outcome {
    check_timestamp(call, 0)?;
    if is_duration(call.text(1)?) {
        return Err(Stop::Unknown);
    }
    let problem =
        "a duration such as `1h30m` is required, in the units `h`, `m`, `s`, `ms`, `us` and `ns`";
    Err(call.reject(1, problem))
}

pub(super) fn timecmp(call: &Call) -> Outcome {
    check_timestamp(call, 0)?;
    check_timestamp(call, 1)?;
    Err(Stop::Unknown)
}

fn is_duration(text: &str) -> bool {
    let text = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut units = text.split(is_numeric).filter(|unit| !unit.is_empty());
    text == "0"
        || (text.starts_with(is_numeric)
            && !text.ends_with(is_numeric)
            && units.all(|unit| ["h", "m", "s", "ms", "us", "µs", "μs", "ns"].contains(&unit)))
}

/// Checks the shape only, and leaves the calendar to Terraform.
fn check_timestamp(call: &Call, position: usize) -> Outcome<()> {
    let Some(text) = if_known(call.text(position))? else { return Ok(()) };
    let shape: String = text.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    let time = shape.strip_prefix("0000-00-00T0").unwrap_or_default();
    if time.contains(":00:00") && ["Z", "+00:00", "-00:00"].iter().any(|zone| time.ends_with(zone))
    {
        return Ok(());
    }
    let found = call.argument(position).describe();
    let problem = format!("a time such as `2030-01-31T09:00:00Z` is required, but this is {found}");
    Err(call.reject(position, problem))
}
