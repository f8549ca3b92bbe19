//! `--format json`

use serde::Serialize;

use super::{Finding, Place, Report};

pub(super) const OPENING: &str = r#"{"diagnostics":["#;
pub(super) const CLOSING: &str = "\n]}\n";

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    place: Place,
    severity: &'a str,
    rule: &'a str,
    message: &'a str,
}

pub(super) fn entry(report: &Report, Finding { diagnostic, source, .. }: &Finding) -> String {
    let entry = Entry {
        place: report.place(source, diagnostic.range),
        severity: diagnostic.severity.name(),
        rule: diagnostic.rule.name,
        message: &diagnostic.message,
    };
    serde_json::to_string(&entry).expect("strings and numbers always make JSON")
}
