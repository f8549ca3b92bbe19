//! Runs the case files in `tests/cases`, and the examples in the rule reference.

use std::fmt::Write;

use super::{Diagnostic, RULES, Severity};
use crate::File;
use crate::fixture::Fixture;

const MARK: &str = "# here";

fn line_of(file: &File, diagnostic: &Diagnostic) -> usize {
    file.text[..diagnostic.range.start().into()].matches('\n').count()
}

/// What is amiss in a case: a marked fault that is not found, or a finding on an unmarked line.
fn judge(label: &str, text: &str) -> Vec<String> {
    let marked = Fixture::new(text);
    let fixture = Fixture::new(&text.replace(&format!(" {MARK}"), ""));
    let is_marked = |file: &File, line| {
        let twin = marked.files.iter().find(|it| it.path == file.path).unwrap();
        twin.text.lines().nth(line).is_some_and(|line| line.ends_with(MARK))
    };
    let mut complaints = Vec::new();
    let mut gravest = None;
    for (file, diagnostic) in fixture.diagnostics() {
        let line = line_of(file, &diagnostic);
        if diagnostic.severity > Severity::Warning {
        } else if is_marked(file, line) {
            gravest = Some(diagnostic.severity.min(gravest.unwrap_or(Severity::Hint)));
        } else {
            complaints.push(format!("{}:{}: {}", file.name(), line + 1, diagnostic.message));
        }
    }
    match (label, gravest) {
        ("valid", _) | ("validate" | "plan", Some(_)) | (_, Some(Severity::Warning)) => {}
        (_, Some(_)) => {
            complaints.push("an error, though Terraform's validation accepts it".into())
        }
        (_, None) => complaints.push("missed".into()),
    }
    complaints
}

#[test]
#[expect(clippy::disallowed_methods, reason = "a test may read its cases")]
fn every_fault_in_the_case_files_is_found_and_nothing_else() {
    let mut report = String::new();
    let mut count = 0;
    for entry in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases")).unwrap()
    {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        for case in format!("\n{}", std::fs::read_to_string(path).unwrap()).split("\n=== ").skip(1)
        {
            let (title, text) = case.split_once('\n').unwrap();
            for complaint in judge(title.split_once(" | ").unwrap().1, &format!("{text}\n")) {
                writeln!(report, "{title}: {complaint}").unwrap();
            }
            count += 1;
        }
    }
    assert!(report.is_empty(), "\n{report}");
    assert!(count > 270, "only {count} cases were read");
}

#[test]
fn the_examples_of_each_rule_are_true() {
    for rule in RULES.iter().filter(|rule| !rule.wrong.is_empty()) {
        let found = |text: &str| -> Vec<&str> {
            let fixture = Fixture::new(&format!("{text}\n"));
            let diagnostics = fixture.diagnostics().into_iter().map(|(_, it)| it.rule.name);
            diagnostics.filter(|name| *name != "unused" || rule.name == "unused").collect()
        };
        assert_eq!(found(rule.wrong), [rule.name], "in:\n{}", rule.wrong);
        assert_eq!(found(rule.right), [""; 0], "in:\n{}", rule.right);
    }
}
