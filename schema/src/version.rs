//! Versions and version constraints, as Terraform reads them.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// `7.33.0` or `1.16.0-beta2`. Missing numbers are zero, and build metadata is dropped.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Version {
    numbers: [u64; 3],
    /// Empty for a release.
    prerelease: SmolStr,
}

impl Version {
    pub fn parse(text: &str) -> Option<Self> {
        parse_version(text).map(|(version, _)| version)
    }

    pub fn major(&self) -> u64 {
        self.numbers[0]
    }

    pub fn minor(&self) -> u64 {
        self.numbers[1]
    }

    pub(crate) fn next_minor(&self) -> Self {
        Self::release([self.major(), self.numbers[1].saturating_add(1), 0])
    }

    pub(crate) fn next_major(&self) -> Self {
        Self::release([self.major().saturating_add(1), 0, 0])
    }

    /// Whether a change between an earlier version and this one can only have come with this one.
    pub(crate) fn follows(&self, earlier: &Self) -> bool {
        *self <= earlier.next_minor() || *self == earlier.next_major()
    }

    fn release(numbers: [u64; 3]) -> Self {
        Self { numbers, prerelease: SmolStr::default() }
    }
}

impl TryFrom<String> for Version {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("`{text}` is not a version"))
    }
}

impl From<Version> for String {
    fn from(version: Version) -> Self {
        version.to_string()
    }
}

/// When something came or went. It displays as `in 6.12.0`, or `between 5.15.0 and 5.30.0`.
#[derive(Debug, Clone, PartialEq)]
pub struct Change {
    /// The last release known to be before it, unless that is the one just before.
    pub after: Option<Version>,
    /// The first release known to be after it.
    pub by: Version,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.after {
            Some(after) => write!(f, "between {after} and {}", self.by),
            None => write!(f, "in {}", self.by),
        }
    }
}

/// The version, and how many numbers were written.
fn parse_version(text: &str) -> Option<(Version, usize)> {
    let is_label = |label: &str| {
        label.split('.').all(|part| {
            !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "-~".contains(c))
        })
    };
    let text = text.strip_prefix('v').unwrap_or(text);
    let (text, build) = text.split_once('+').unwrap_or((text, "0"));
    let end = text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
    let (digits, suffix) = text.split_at(end);
    if !is_label(build) || !(suffix.is_empty() || is_label(suffix)) {
        return None;
    }
    let written: Vec<u64> = digits.split('.').map(|n| n.parse().ok()).collect::<Option<_>>()?;
    let numbers = std::array::from_fn(|index| written.get(index).copied().unwrap_or(0));
    let prerelease = suffix.strip_prefix('-').unwrap_or(suffix).into();
    Some((Version { numbers, prerelease }, written.len()))
}

impl Ord for Version {
    fn cmp(&self, other: &Self) -> Ordering {
        // Numeric parts sort by value, and before words.
        fn parts(version: &Version) -> impl Iterator<Item = (u64, &str)> {
            version.prerelease.split('.').map(|part| (part.parse().unwrap_or(u64::MAX), part))
        }
        (self.numbers, self.prerelease.is_empty())
            .cmp(&(other.numbers, other.prerelease.is_empty()))
            .then_with(|| parts(self).cmp(parts(other)))
    }
}

impl PartialOrd for Version {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [major, minor, patch] = self.numbers;
        let dash = if self.prerelease.is_empty() { "" } else { "-" };
        write!(f, "{major}.{minor}.{patch}{dash}{}", self.prerelease)
    }
}

/// `>= 6.0, < 8`. The default allows every release.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Constraints(Vec<(Operator, Version)>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Operator {
    Equal,
    NotEqual,
    Above,
    AtLeast,
    Below,
    AtMost,
}

impl Constraints {
    /// The error is a clause that says what is off, such as "`^` is not an operator".
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::read(text, true)
    }

    /// For the `version` of a module call, where Terraform lets `~> 6` allow 7 and later too.
    pub fn parse_for_module(text: &str) -> Result<Self, String> {
        Self::read(text, false)
    }

    /// Also refuses what only the constraints of modules and of Terraform itself may hold.
    pub fn parse_for_provider(text: &str) -> Result<Self, String> {
        let constraints = Self::parse(text)?;
        for part in text.split(',').map(str::trim) {
            let rest = part.trim_start_matches(['=', '!', '<', '>', '~']);
            let version = rest.strip_prefix(' ').unwrap_or(rest);
            let numbers = version.split(['-', '+']).next().unwrap_or_default();
            let flaw = match numbers {
                _ if version.starts_with(char::is_whitespace) => {
                    "only one space may follow an operator"
                }
                _ if version.starts_with('v') => "a provider's version has no `v` before it",
                _ if numbers.contains(char::is_alphabetic) => "a `-` must come before a prerelease",
                _ if numbers.split('.').count() > 3 => "a version has at most three numbers",
                _ => continue,
            };
            return Err(flaw.to_owned());
        }
        Ok(constraints)
    }

    fn read(text: &str, bounds_a_lone_major: bool) -> Result<Self, String> {
        let mut bounds = Vec::new();
        for part in text.split(',').map(str::trim) {
            let rest = part.trim_start_matches(['=', '!', '<', '>', '~', '^']);
            let (symbol, rest) = (&part[..part.len() - rest.len()], rest.trim_start());
            let operator = match symbol {
                "" | "=" => Operator::Equal,
                "!=" => Operator::NotEqual,
                ">" => Operator::Above,
                ">=" | "~>" => Operator::AtLeast,
                "<" => Operator::Below,
                "<=" => Operator::AtMost,
                _ => return Err(format!("`{symbol}` is not an operator")),
            };
            let (version, written) = parse_version(rest).ok_or_else(|| match rest {
                "" => "a version is missing".to_owned(),
                _ if rest.contains(['<', '>', '=']) => "a comma is missing".to_owned(),
                _ => format!("{} is not a version", crate::prose::excerpt(rest)),
            })?;
            if symbol == "~>" && (written > 1 || bounds_a_lone_major) {
                let [major, minor, _] = version.numbers;
                let next = match written {
                    ..=2 => [major.saturating_add(1), 0, 0],
                    _ => [major, minor.saturating_add(1), 0],
                };
                bounds.push((Operator::Below, Version::release(next)));
            }
            bounds.push((operator, version));
        }
        Ok(Self(bounds))
    }

    /// Adds the constraints of another declaration, all of which must hold too.
    pub fn extend(&mut self, other: Self) {
        for bound in other.0 {
            if !self.0.contains(&bound) {
                self.0.push(bound);
            }
        }
    }

    /// A prerelease is allowed only where it is asked for by name.
    pub fn allows(&self, version: &Version) -> bool {
        let is_named = || self.0.contains(&(Operator::Equal, version.clone()));
        (version.prerelease.is_empty() || is_named())
            && self.0.iter().all(|(operator, bound)| match operator {
                Operator::Equal => version == bound,
                Operator::NotEqual => version != bound,
                Operator::Above => version > bound,
                Operator::AtLeast => version >= bound,
                Operator::Below => version < bound,
                Operator::AtMost => version <= bound,
            })
    }

    pub fn names_prerelease(&self) -> bool {
        self.0.iter().any(|(_, bound)| !bound.prerelease.is_empty())
    }

    /// False if they contradict each other.
    pub fn allows_any(&self) -> bool {
        self.lowest_candidates().any(|version| self.allows(&version))
    }

    pub(crate) fn allows_any_above(&self, version: &Version) -> bool {
        let mut above = self.clone();
        above.0.push((Operator::Above, version.clone()));
        above.allows_any()
    }

    /// Versions among which is the lowest that it allows.
    pub(crate) fn lowest_candidates(&self) -> impl Iterator<Item = Version> {
        let around = self.0.iter().flat_map(|(_, bound)| {
            let [major, minor, patch] = bound.numbers;
            [bound.clone(), Version::release([major, minor, patch.saturating_add(1)])]
        });
        around.chain([Version::default()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(text: &str) -> Version {
        Version::parse(text).unwrap()
    }

    #[test]
    fn versions_sort_by_number_with_prereleases_first() {
        let sorted = ["1.9", "1.10.0-rc.2", "1.10.0-rc.10", "v1.10.0+build", "2"].map(version);
        assert!(sorted.is_sorted_by(|a, b| a < b));
        assert_eq!(sorted[1].to_string(), "1.10.0-rc.2");
        assert_eq!(sorted[3].to_string(), "1.10.0");
    }

    #[test]
    fn constraints_place_a_version() {
        let bundled = version("7.33.0");
        for (text, allows) in [
            ("7.33", true),
            ("~> 7.0", true),
            ("~> 7.0.0", false),
            ("~> 6", false),
            (">= 4.0, <= 7", false),
            (">=6,<8,!=7.33.0", false),
            ("> 7.33.0", false),
            ("~> 8.1", false),
        ] {
            assert_eq!(Constraints::parse(text).unwrap().allows(&bundled), allows, "{text}");
        }
    }

    #[test]
    fn a_prerelease_must_be_named() {
        let beta = version("8.0.0-beta1");
        assert!(!Constraints::parse(">= 7").unwrap().allows(&beta));
        assert!(Constraints::parse("8.0.0-beta1").unwrap().allows(&beta));
    }

    #[test]
    fn a_malformed_constraint_is_explained() {
        for (text, expected) in [
            ("^1.5", "`^` is not an operator"),
            ("=> 1.5", "`=>` is not an operator"),
            (">= 1.5 < 2", "a comma is missing"),
            (">= 1.5,", "a version is missing"),
            ("1.x", "`1.x` is not a version"),
            ("latest", "`latest` is not a version"),
        ] {
            assert_eq!(Constraints::parse(text).unwrap_err(), expected);
        }
    }
}
