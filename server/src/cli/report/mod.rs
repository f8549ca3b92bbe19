//! The output of `check`. Each format is an opening, entries and a closing, so it can be streamed.

mod excerpts;
mod finding;
mod github;
mod gitlab;
mod json;
mod sarif;
mod text;

use std::path::PathBuf;

use rustc_hash::FxHashSet;
use tfsense_analysis::Severity;

pub(super) use self::excerpts::Excerpts;
use self::finding::Style;
pub(super) use self::finding::{Finding, Tally};
use super::terminal;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    /// For people, with source excerpts
    #[default]
    Text,
    /// One line for each finding
    Short,
    /// One object with a list of diagnostics
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// Annotations for GitHub Actions
    Github,
    /// A Code Quality report for GitLab
    Gitlab,
}

impl Format {
    fn is_for_people(self) -> bool {
        matches!(self, Self::Text | Self::Short)
    }

    fn is_json(self) -> bool {
        matches!(self, Self::Json | Self::Sarif | Self::Gitlab)
    }
}

/// Turns findings into entries, on any thread.
pub(super) struct Report {
    format: Format,
    min_severity: Option<Severity>,
    pub(super) style: Style,
}

pub(super) struct Entry {
    rule: &'static str,
    severity: Severity,
    /// `None` if it is only counted.
    text: Option<String>,
    /// Where links are resolved, several may give the same finding in one file.
    identity: Option<String>,
}

/// Prints the entries in the order in which it gets them.
pub(super) struct Printer<'r> {
    report: &'r Report,
    pub(super) tally: Tally,
    has_listed: bool,
    identities: FxHashSet<String>,
}

impl Report {
    pub(super) fn new(format: Format, min_severity: Option<Severity>, base: PathBuf) -> Self {
        let from_repository = matches!(format, Format::Sarif | Format::Github | Format::Gitlab);
        let style = Style { base, from_repository, has_colour: terminal::has_colour() };
        Self { format, min_severity, style }
    }

    pub(super) fn open(&self) -> Result<Printer<'_>, String> {
        terminal::write(&match self.format {
            Format::Json => json::OPENING.to_owned(),
            Format::Sarif => sarif::opening(),
            Format::Gitlab => gitlab::OPENING.to_owned(),
            Format::Text | Format::Short | Format::Github => String::new(),
        })?;
        let (tally, identities) = Default::default();
        Ok(Printer { report: self, tally, has_listed: false, identities })
    }

    pub(super) fn entry(&self, finding: &Finding) -> Entry {
        let (rule, severity) = (finding.diagnostic.rule.name, finding.diagnostic.severity);
        let render = match self.format {
            Format::Text => text::entry,
            Format::Short => text::line,
            Format::Json => json::entry,
            Format::Sarif => sarif::entry,
            Format::Github => github::entry,
            Format::Gitlab => gitlab::entry,
        };
        let text = self.lists(severity).then(|| render(&self.style, finding));
        let identity = (text.is_some() && self.style.from_repository)
            .then(|| finding.fingerprint.in_file(&self.style.shown(&finding.source.file.path)));
        Entry { rule, severity, text, identity }
    }

    fn lists(&self, severity: Severity) -> bool {
        match self.min_severity {
            Some(least) => severity <= least,
            None => severity != Severity::Hint || !self.format.is_for_people(),
        }
    }
}

impl Entry {
    pub(super) fn is_listed(&self) -> bool {
        self.text.is_some()
    }
}

impl Printer<'_> {
    pub(super) fn print(&mut self, entries: Vec<Entry>) -> Result<(), String> {
        let mut output = String::new();
        for Entry { rule, severity, text, identity } in entries {
            self.tally.add(rule, severity);
            let Some(text) = text else { continue };
            if identity.is_none_or(|it| self.identities.insert(it)) {
                if self.report.format.is_json() {
                    output += if self.has_listed { ",\n" } else { "\n" };
                }
                output += &text;
                self.has_listed = true;
            }
        }
        terminal::write(&output)
    }

    pub(super) fn close(&self, with_statistics: bool) -> Result<(), String> {
        let Report { format, min_severity, .. } = self.report;
        let statistics =
            if with_statistics { text::statistics(&self.tally) } else { String::new() };
        terminal::write(&match format {
            Format::Text | Format::Short | Format::Github => {
                statistics.clone() + &text::summary(&self.tally)
            }
            Format::Json => json::CLOSING.to_owned(),
            Format::Sarif => sarif::closing(&self.tally),
            Format::Gitlab => gitlab::CLOSING.to_owned(),
        })?;
        if format.is_json() {
            terminal::write_to_stderr(&statistics);
        }
        let hides_hints = min_severity.is_none() && !self.report.lists(Severity::Hint);
        if hides_hints && self.tally.count(Severity::Hint) > 0 {
            self.note("To list the hints, pass `--min-severity hint`.")?;
        }
        Ok(())
    }

    /// A line after the report, which stays out of one that a program reads.
    pub(super) fn note(&self, line: &str) -> Result<(), String> {
        if self.report.format.is_for_people() {
            return terminal::write(&(terminal::escape(line) + "\n"));
        }
        terminal::say("note", line);
        Ok(())
    }
}
