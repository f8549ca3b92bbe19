//! Compares `tfsense check` with `terraform validate` on every case in `tests/cases`.
//!
//! Whatever Terraform rejects we must report, and what it accepts must get no error from us.
//! The labels are held to Terraform's verdict as well.

mod cases;
mod judge;

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use cases::Case;
use judge::{Judge, Verdict};

#[test]
fn our_verdicts_are_those_of_terraform() {
    let root = tempfile::tempdir().unwrap();
    let cases = cases::lay_out(root.path());
    let judge = Judge::new(root.path());
    let verdicts = judge.verdicts(&cases);
    // Judging has left a lock file above the cases, so the bundled schema counts as exact.
    let findings = our_findings(root.path());

    let mut report = String::new();
    let mut unjudged = Vec::new();
    for (case, verdict) in cases.iter().zip(verdicts) {
        let ours = |severity: &str| {
            findings.iter().any(|(file, found)| file.starts_with(&case.folder) && found == severity)
        };
        let Case { name, label, .. } = case;
        match verdict {
            Verdict::LacksProvider => unjudged.push(name.as_str()),
            Verdict::Rejected(reason) if label != "validate" => {
                writeln!(report, "{name} is labelled {label}, but Terraform says: {reason}")
                    .unwrap();
            }
            Verdict::Rejected(reason) if !ours("error") && !ours("warning") => {
                writeln!(report, "{name}: we miss: {reason}").unwrap();
            }
            Verdict::Accepted if label == "validate" => {
                writeln!(report, "{name} is labelled validate, but Terraform accepts it").unwrap();
            }
            Verdict::Accepted if ours("error") && label != "plan" => {
                writeln!(report, "{name}: we reject what Terraform accepts").unwrap();
            }
            Verdict::Rejected(_) | Verdict::Accepted => {}
        }
    }
    println!("{} cases; these need a provider that is not installed: {unjudged:?}", cases.len());
    assert!(report.is_empty(), "\n{report}");
    assert!(unjudged.len() * 20 < cases.len(), "too many cases went unjudged");
}

/// The file and severity of each diagnostic.
fn our_findings(root: &Path) -> Vec<(String, String)> {
    let mut check = Command::new(env!("CARGO_BIN_EXE_tfsense"));
    let output = check.args(["check", "--format", "json", "cases"]).current_dir(root).output();
    let report: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let diagnostics = report["diagnostics"].as_array().unwrap();
    diagnostics.iter().map(|it| (text(&it["file"]), text(&it["severity"]))).collect()
}
