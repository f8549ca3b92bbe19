//! Compares `tfsense check` with `terraform validate` on every case in `tests/cases`, as it is
//! written and converted to JSON.
//!
//! Whatever Terraform rejects must get an error from us, and what it accepts must get none, unless
//! `pinned.rs` names the case. The labels are held to Terraform's verdict as well.

mod cases;
#[path = "../json/convert.rs"]
#[expect(dead_code, reason = "Terraform's verdicts are not compared by place")]
mod convert;
#[path = "../json/copy.rs"]
mod copy;
#[path = "../json/exceptions.rs"]
#[expect(dead_code, reason = "the `json` target checks which cases are not converted")]
mod exceptions;
mod judge;
mod pinned;
#[path = "../rules/cases.rs"]
mod rule_cases;
mod terragrunt;

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use cases::Case;
use copy::JsonCopy;
use judge::{Judge, Verdict};

#[test]
fn our_verdicts_are_those_of_terraform() {
    let root = tempfile::tempdir().unwrap();
    let cases = cases::lay_out(root.path());
    for name in pinned::UNJUDGED.iter().chain(pinned::ONLY_WARNED) {
        assert!(cases.iter().any(|case| case.name == *name), "{name} is pinned, and is no case");
    }
    compare(root.path(), &cases);
}

#[test]
fn terraform_accepts_the_valid_cases_of_the_rule_files() {
    let root = tempfile::tempdir().unwrap();
    let valid = rule_cases::cases().into_iter().filter(|case| case.expected.is_none());
    let (unjudged, valid): (Vec<_>, Vec<_>) =
        valid.partition(|case| pinned::UNJUDGED_RULE_CASES.contains(&case.title.as_str()));
    assert_eq!(unjudged.len(), pinned::UNJUDGED_RULE_CASES.len(), "a pinned case is gone");
    assert!(unjudged.iter().all(|case| case.text.contains("google-beta")));
    let written = valid.into_iter().enumerate().map(|(number, case)| {
        let file = if case.text.starts_with("--- ") { "" } else { "--- main.tf\n" };
        cases::write(root.path(), number, &format!("{} | valid\n{file}{}", case.title, case.text))
    });
    compare(root.path(), &written.collect::<Vec<_>>());
}

#[test]
fn our_verdicts_are_those_of_terraform_in_json() {
    let (native, root) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut cases = cases::lay_out(native.path());
    let copy = JsonCopy::new(native.path(), root.path());
    cases.retain(|case| copy.obstacle_in(&case.folder).is_none());
    for (name, findings) in exceptions::DIFFERENT {
        let is_rejected = findings.iter().any(|finding| finding.starts_with("error "));
        let case = cases.iter_mut().find(|case| case.name == *name).unwrap();
        case.label = if is_rejected { "validate" } else { "valid" }.to_owned();
    }
    compare(root.path(), &cases);
}

fn compare(root: &Path, cases: &[Case]) {
    let verdicts = Judge::new(root).verdicts(cases);
    // Judging has left a lock file above the cases, so the bundled schema counts as exact.
    let findings = our_findings(root);

    let mut report = String::new();
    for (case, verdict) in cases.iter().zip(verdicts) {
        let ours = |severity: &str| {
            findings.iter().any(|(file, found)| file.starts_with(&case.folder) && found == severity)
        };
        let Case { name, label, .. } = case;
        let is_pinned = pinned::ONLY_WARNED.contains(&name.as_str());
        match verdict {
            Verdict::LacksProvider => {}
            Verdict::Rejected(_)
                if label == "validate" && is_pinned && !ours("error") && ours("warning") => {}
            _ if is_pinned => writeln!(report, "{name} no longer gets only a warning").unwrap(),
            Verdict::Rejected(reason) if label != "validate" => {
                writeln!(report, "{name} is labelled {label}, but Terraform says: {reason}")
                    .unwrap();
            }
            Verdict::Rejected(reason) if !ours("error") => {
                writeln!(report, "{name}: we give no error: {reason}").unwrap();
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
    assert!(report.is_empty(), "\n{report}");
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
