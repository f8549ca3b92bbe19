//! `--format gitlab`: a Code Quality report, which GitLab shows in merge requests.

use serde_json::json;
use tfsense_analysis::Severity;

use super::finding::{Finding, Style};

pub(super) const OPENING: &str = "[";
pub(super) const CLOSING: &str = "\n]\n";

pub(super) fn entry(style: &Style, finding: &Finding) -> String {
    let diagnostic = finding.diagnostic;
    let severity = match diagnostic.severity {
        Severity::Error => "critical",
        Severity::Warning => "major",
        Severity::Information => "minor",
        Severity::Hint => "info",
    };
    let place = style.place(finding.source, diagnostic.range);
    let entry = json!({
        "description": diagnostic.message,
        "check_name": diagnostic.rule.name,
        "fingerprint": finding.fingerprint.in_file(&place.file),
        "severity": severity,
        "location": { "path": place.file, "lines": { "begin": place.line, "end": place.end_line } },
    });
    entry.to_string()
}
