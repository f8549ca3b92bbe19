//! Applies every offered fix, and judges the result by what the checks then say.

mod declarations;
mod examples;
mod upgrades;

use std::sync::Arc;

use tfsense_analysis::ide::apply_edits;
use tfsense_analysis::ide::{Fix, combine_fixes, fixes, ignore_fixes, safe_fix};
use tfsense_analysis::{Diagnostic, File, Settings, Severity};
use tfsense_workspace::Fixture;

/// What stands for a required value that only the user can know: a name, a list, a condition.
/// Where the field refuses it, the new error is the prompt to fill it in.
const PLACEHOLDERS: [&str; 4] = ["\"\"", "[]", "{}", "true"];

type Finding = (Arc<File>, Diagnostic);

fn findings(fixture: &Fixture) -> Vec<Finding> {
    let of = |file: &Arc<File>| -> Vec<Finding> {
        let found = Settings::default().check(&fixture.module_of(file), file);
        found.into_iter().map(|it| (Arc::clone(file), it)).collect()
    };
    fixture.files.iter().flat_map(of).collect()
}

fn offered(fixture: &Fixture, (file, diagnostic): &Finding) -> Vec<Fix> {
    fixes(&fixture.module_of(file), file, diagnostic, fixture)
}

fn applied(fixture: &Fixture, fix: &Fix) -> Fixture {
    fixture.rewritten(|file| {
        let change = fix.changes.iter().find(|change| change.file.path == file.path);
        apply_edits(&file.text, change.map_or(&[], |change| &change.edits))
    })
}

/// The workspace as written, formatted, and as other editors would save it.
fn editions(source: &str) -> [Fixture; 4] {
    let written = Fixture::new(source);
    let formatted = |file: &File| tfsense_syntax::format(&file.text).unwrap_or(file.text.clone());
    let windows = |file: &File| {
        let mark = if file.is_json() { "" } else { "\u{feff}" };
        format!("{mark}{}", formatted(file).replace('\n', "\r\n"))
    };
    let tabs = |file: &File| {
        let indent = |line: &str| "\t".repeat((line.len() - line.trim_start().len()) / 2);
        let lines: Vec<_> = file.text.lines().map(|it| indent(it) + it.trim_start()).collect();
        lines.join("\n")
    };
    [written.rewritten(formatted), written.rewritten(windows), written.rewritten(tabs), written]
}

/// What is amiss with the fixes of a workspace, and how many were tried.
fn judge(source: &str) -> (Vec<String>, usize) {
    let (mut complaints, mut count) = (Vec::new(), 0);
    for fixture in editions(source) {
        let before = findings(&fixture);
        for finding in &before {
            let mending = offered(&fixture, finding);
            count += mending.len();
            if let Some(fix) = mending.iter().find(|fix| fix.safe) {
                let module = fixture.module_of(&finding.0);
                let draft = safe_fix(&module, &finding.0, &finding.1);
                let (edits, _) = combine_fixes(&finding.0, Vec::from_iter(draft));
                assert_eq!(edits, fix.changes[0].edits, "in:\n{source}");
            }
            for fix in mending.into_iter().chain(ignore_fixes(&finding.0, &finding.1)) {
                let result = applied(&fixture, &fix);
                let faults = (fixture.files.iter().zip(&result.files))
                    .filter_map(|(old, new)| harm_to_text(old, new, &fix).map(str::to_owned))
                    .chain(harm_to_meaning(finding, &before, &findings(&result), &fix));
                let changed = result.files.iter().find(|it| it.path == fix.changes[0].file.path);
                let text = &changed.unwrap().text;
                complaints.extend(faults.map(|fault| format!("{}: {fault}\n{text}", fix.title)));
            }
        }
    }
    (complaints, count)
}

fn harm_to_meaning(
    fixed: &Finding,
    before: &[Finding],
    after: &[Finding],
    fix: &Fix,
) -> Option<String> {
    let count = |all: &[Finding], (file, like): &Finding| {
        let is_like = |(in_file, it): &&Finding| {
            in_file.path == file.path && it.rule == like.rule && it.message == like.message
        };
        all.iter().filter(is_like).count()
    };
    if count(after, fixed) >= count(before, fixed) {
        return Some(format!("it leaves: {}", fixed.1.message));
    }
    let is_prompt = |(file, found): &Finding| {
        let line = file.text[found.range.start().into()..].lines().next().unwrap();
        let value = line.split_once(" = ").map_or(line, |(_, value)| value);
        fix.title.starts_with("Add ") && PLACEHOLDERS.contains(&value)
    };
    // Without a declaration, an old error about it has other advice.
    let is_reworded = |(file, found): &Finding| {
        let same_rule = |it: &&Finding| it.0.path == file.path && it.1.rule == found.rule;
        fixed.1.rule.name == "unused"
            && after.iter().filter(same_rule).count() <= before.iter().filter(same_rule).count()
    };
    let errors = after.iter().filter(|it| it.1.severity == Severity::Error && !is_prompt(it));
    let mut new = errors.filter(|it| count(after, it) > count(before, it) && !is_reworded(it));
    new.next().map(|(_, error)| format!("it brings: {}", error.message))
}

fn harm_to_text(old: &File, new: &File, fix: &Fix) -> Option<&'static str> {
    let is_formatted = |file: &File| {
        let text = file.text.trim_start_matches('\u{feff}');
        tfsense_syntax::format(text).is_ok_and(|formatted| formatted == text)
    };
    let has_bare_lf = |file: &File| file.text.replace("\r\n", "").contains('\n');
    let keeps = |test: &dyn Fn(&str) -> bool| test(&old.text) == test(&new.text);
    let is_empty = |file: &File| file.text.trim_start_matches('\u{feff}').is_empty();
    let is_kept = |comment: &_| new.text.contains(old.slice(*comment));
    let harms = [
        (is_formatted(old) && !is_formatted(new), "it is no longer formatted"),
        (old.text.contains('\r') && !has_bare_lf(old) && has_bare_lf(new), "it mixes line ends"),
        (!keeps(&|text| text.starts_with('\u{feff}')), "the byte order mark moved"),
        (
            !keeps(&|text| text.ends_with('\n')) && !is_empty(old) && !is_empty(new),
            "its end changed",
        ),
        (old.text.contains("\n\t") && new.text.contains("\n "), "it indents with spaces"),
        (!old.text.contains(" \n") && new.text.contains(" \n"), "it leaves trailing spaces"),
        // Those inside a removed block go with it.
        (
            !old.parse.comments().iter().all(is_kept) && !fix.title.starts_with("Remove"),
            "a comment is lost",
        ),
    ];
    harms.into_iter().find(|(is_done, _)| *is_done).map(|(_, harm)| harm)
}

#[test]
#[expect(clippy::disallowed_methods, reason = "a test may read its cases")]
fn every_fix_in_the_case_files_removes_its_finding_and_harms_nothing() {
    let (mut report, mut total) = (String::new(), 0);
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "txt")) {
        let cases = format!("\n{}", std::fs::read_to_string(path).unwrap());
        for case in cases.split("\n=== ").skip(1) {
            let (title, text) = case.split_once('\n').unwrap();
            let (complaints, count) = judge(&format!("{text}\n"));
            report.extend(complaints.first().map(|first| format!("=== {title}: {first}\n")));
            total += count;
        }
    }
    assert!(report.is_empty(), "\n{report}");
    assert!(total > 800, "only {total} fixes were tried");
}

#[test]
fn every_fix_in_the_rule_reference_removes_its_finding_and_harms_nothing() {
    let examples = tfsense_analysis::checks::RULES.iter().map(|rule| format!("{}\n", rule.wrong));
    let complaints: Vec<String> = examples.flat_map(|text| judge(&text).0).collect();
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n"));
}
