//! JSON is the same language: each case in `tests/cases` gets the same findings once converted,
//! with the same rules and severities, at the places that correspond.
//!
//! The `validate` target asks real Terraform about the same conversions.

#![allow(clippy::unwrap_used, reason = "a panic here fails the test")]

#[path = "../validate/cases.rs"]
#[expect(dead_code, reason = "only a run of Terraform asks what a case needs")]
mod cases;
mod convert;
mod copy;
mod exceptions;
mod findings;

use std::fmt::Write;
use std::fs;

use copy::JsonCopy;
use exceptions::{DIFFERENT, NOT_CONVERTED};
use findings::{Finding, check};

/// With it the bundled schema counts as exact, and findings have their full severity.
const LOCK_FILE: &str = r#"provider "registry.terraform.io/hashicorp/google" {
  version = "7.33.0"
}
"#;

#[test]
fn every_case_has_the_same_findings_in_json() {
    let (native_root, json_root) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let cases = cases::lay_out(native_root.path());
    fs::write(native_root.path().join(".terraform.lock.hcl"), LOCK_FILE).unwrap();
    let copy = JsonCopy::new(native_root.path(), json_root.path());
    let (all_native, all_json) = (check(native_root.path()), check(json_root.path()));

    let (mut report, mut different) = (String::new(), 0);
    for case in cases.iter().filter(|case| copy.obstacle_in(&case.folder).is_none()) {
        let name = case.name.as_str();
        let is_in_case = |it: &&Finding| it.file.starts_with(&case.folder);
        let native: Vec<_> = all_native.iter().filter(is_in_case).collect();
        let mut json: Vec<_> = all_json.iter().filter(is_in_case).collect();
        if case.label != "valid" && native.is_empty() {
            writeln!(report, "{name} has no finding to compare").unwrap();
        }

        if let Some((_, expected)) = DIFFERENT.iter().find(|(it, _)| *it == name) {
            let found: Vec<_> =
                json.iter().map(|it| format!("{} {}", it.severity, it.rule)).collect();
            assert_eq!(found, *expected, "{name}");
            different += 1;
            continue;
        }
        for finding in native {
            match json.iter().position(|it| correspond(finding, it, &copy)) {
                Some(index) => _ = json.remove(index),
                None => writeln!(report, "{name}, only native: {}", describe(finding)).unwrap(),
            }
        }
        for finding in json {
            writeln!(report, "{name}, only in JSON: {}", describe(finding)).unwrap();
        }
    }
    assert!(report.is_empty(), "\n{report}");
    assert_eq!(different, DIFFERENT.len(), "a listed case is gone, or its name is used twice");
}

#[test]
fn only_the_listed_cases_are_not_converted() {
    let (native_root, json_root) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let cases = cases::lay_out(native_root.path());
    let copy = JsonCopy::new(native_root.path(), json_root.path());
    let mut not_converted: Vec<_> =
        cases.iter().filter_map(|it| Some((&*it.name, copy.obstacle_in(&it.folder)?))).collect();
    not_converted.sort_by_key(|(name, _)| *name);
    assert_eq!(not_converted, NOT_CONVERTED);
}

fn correspond(native: &Finding, json: &Finding, copy: &JsonCopy) -> bool {
    let is_same_place = match copy.converted.get(&native.file) {
        Some(converted) => {
            json.file == format!("{}.json", native.file)
                && converted.place_of(native.offset).contains(&json.offset)
        }
        None => (&native.file, native.offset) == (&json.file, json.offset),
    };
    is_same_place && (&native.rule, &native.severity) == (&json.rule, &json.severity)
}

fn describe(Finding { file, offset, rule, severity, message }: &Finding) -> String {
    format!("{file} at byte {offset}: {severity} {rule}: {message}")
}
