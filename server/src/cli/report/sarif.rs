//! `--format sarif`: version 2.1.0 of the Static Analysis Results Interchange Format.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use tfsense_analysis::Severity;
use tfsense_analysis::checks::RULES;

use super::finding::{Finding, Place, Style, Tally};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const UNSAFE_IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub(super) fn opening() -> String {
    let rules = RULES.iter().map(|rule| {
        json!({
            "id": rule.name,
            "shortDescription": { "text": rule.summary },
            "fullDescription": { "text": rule.explanation },
            "help": { "text": rule.explanation, "markdown": rule.page() },
            "defaultConfiguration": { "level": level(rule.severity) },
        })
    });
    let rules: Vec<Value> = rules.collect();
    let driver = json!({ "name": "tfsense", "version": env!("CARGO_PKG_VERSION"), "rules": rules });
    let run = format!(r#""tool":{{"driver":{driver}}},"columnKind":"unicodeCodePoints""#);
    format!(r#"{{"$schema":"{SCHEMA}","version":"2.1.0","runs":[{{{run},"results":["#)
}

pub(super) fn entry(style: &Style, finding: &Finding) -> String {
    let diagnostic = finding.diagnostic;
    let related = finding.related().enumerate().map(|(id, (source, range, text))| {
        let location = location(&style.place(&source, range));
        json!({ "id": id, "physicalLocation": location, "message": message(text) })
    });
    let place = style.place(finding.source, diagnostic.range);
    let result = json!({
        "ruleId": diagnostic.rule.name,
        "level": level(diagnostic.severity),
        "message": message(&diagnostic.message),
        "locations": [{ "physicalLocation": location(&place) }],
        "partialFingerprints": { "tfsense/v1": finding.fingerprint.in_file(&place.file) },
        "relatedLocations": related.collect::<Vec<_>>(),
    });
    result.to_string()
}

pub(super) fn closing(tally: &Tally) -> String {
    let invocations = json!([{ "executionSuccessful": tally.failures == 0 }]);
    format!("\n],\"invocations\":{invocations}}}]}}\n")
}

/// In a SARIF message, `[text](target)` is a link and `{0}` a placeholder.
fn message(text: &str) -> Value {
    json!({ "text": text.replace("](", r"\](").replace('{', "{{").replace('}', "}}") })
}

fn location(place: &Place) -> Value {
    json!({
        "artifactLocation": { "uri": utf8_percent_encode(&place.file, UNSAFE_IN_PATH).to_string() },
        "region": {
            "startLine": place.line,
            "startColumn": place.column,
            "endLine": place.end_line,
            "endColumn": place.end_column,
        },
    })
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Information | Severity::Hint => "note",
    }
}
