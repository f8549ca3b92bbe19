//! Compares the evaluator with `terraform console`.
//!
//! Whatever tfsense claims must be true: a value, a type or an error. Where it answers "unknown", or
//! misses a failure, the expression must be listed in `exceptions/`; `UPDATE_EXPECT=1` rewrites the
//! lists. `TFSENSE_SEED` picks other expressions, of which only the truth is checked.

#![allow(clippy::unwrap_used)]

mod agreement;
mod generate;
mod sensitivity;
mod terraform;

use std::collections::BTreeSet;

use agreement::{describes, show};
use expect_test::expect_file;
use generate::Expression;
use tfsense_analysis::evaluate_constant;
use tfsense_values::Value;

const COUNT: usize = 10_000;

#[derive(Default)]
struct Tally {
    values: usize,
    /// Terraform has a value, and ours is not wholly known.
    unknown: Vec<String>,
    failures: usize,
    /// Terraform fails, and we do not.
    missed: Vec<String>,
}

fn compare(name: &str, expressions: &[&str]) -> Tally {
    let (mut tally, mut wrong) = (Tally::default(), Vec::new());
    for (text, truth) in expressions.iter().zip(terraform::evaluate(name, expressions)) {
        let ours = evaluate_constant(text);
        let report =
            format!("{text}\n    tfsense:   {}\n    terraform: {}", show(&ours), show(&truth));
        tally.values += usize::from(truth.is_ok());
        tally.failures += usize::from(truth.is_err());
        match (&ours, &truth) {
            (Err(_), Err(_)) => {}
            (Ok(_), Err(_)) => tally.missed.push(report),
            (Ok(ours), Ok(truth)) if describes(ours, truth) => {
                let is_vaguer = truth.is_wholly_known() && !ours.is_wholly_known();
                tally.unknown.extend(is_vaguer.then_some(report));
            }
            _ => wrong.push(report),
        }
    }
    let Tally { values, unknown, failures, missed } = &tally;
    let (unknown, missed) = (unknown.len(), missed.len());
    eprintln!(
        "{name}: {unknown} of {values} values unknown, {missed} of {failures} failures missed"
    );
    assert!(wrong.is_empty(), "{} disagreements:\n{}", wrong.len(), shortest(wrong.clone()));
    tally
}

/// Exactly these expressions may be unknown or missed, so that neither list can grow unnoticed.
fn assert_listed(name: &str, tally: &Tally) {
    let list = |reports: &[String]| {
        let expressions: BTreeSet<_> =
            reports.iter().filter_map(|it| it.split("\n    tfsense:").next()).collect();
        expressions.into_iter().flat_map(|it| [it, "\n"]).collect::<String>()
    };
    let text = format!(
        "# Terraform has a value, and ours is not wholly known.\n{}\n# Terraform fails, and we do not.\n{}",
        list(&tally.unknown),
        list(&tally.missed)
    );
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/console/exceptions");
    expect_file![format!("{folder}/{name}.txt")].assert_eq(&text);
}

fn shortest(mut reports: Vec<String>) -> String {
    reports.sort_by_key(|report| report.lines().next().map(str::len));
    reports.dedup();
    reports.truncate(40);
    reports.join("\n")
}

fn generated() -> Vec<Expression> {
    let seed = std::env::var("TFSENSE_SEED").map_or(1, |seed| seed.parse().unwrap());
    generate::expressions(seed, COUNT)
}

/// Those whose preconditions hold.
fn fair(name: &str, expressions: Vec<Expression>) -> Vec<Expression> {
    let preconditions: Vec<String> = expressions.iter().map(Expression::is_fair).collect();
    let verdicts =
        terraform::evaluate(name, &preconditions.iter().map(String::as_str).collect::<Vec<_>>());
    let pairs = expressions.into_iter().zip(verdicts);
    pairs.filter(|(_, holds)| *holds == Ok(Value::bool(true))).map(|(one, _)| one).collect()
}

#[test]
fn generated_expressions_agree() {
    // Terraform compares no types if one branch fails, and tfsense misses a few failures.
    let clashes = |one: &Expression| {
        evaluate_constant(&one.plain).is_err_and(|message| message.starts_with("Both results"))
    };
    let (clashing, mut expressions): (Vec<_>, Vec<_>) = generated().into_iter().partition(clashes);
    expressions.extend(fair("clashing", clashing));
    let texts: Vec<&str> = expressions.iter().map(|one| one.plain.as_str()).collect();
    let tally = compare("generated", &texts);
    assert!(tally.values > texts.len() / 2 && tally.failures > texts.len() / 10);
    if std::env::var_os("TFSENSE_SEED").is_none() {
        assert_listed("generated", &tally);
    }
}

#[test]
fn expressions_with_unknown_parts_agree() {
    let expressions = fair("fair", generated());
    let texts: Vec<&str> = expressions.iter().map(|one| one.with_unknowns.as_str()).collect();
    assert!(texts.len() > COUNT * 9 / 10);
    let Tally { values, unknown, .. } = compare("with_unknowns", &texts);
    assert!(unknown.len() > values / 4, "the expressions no longer have unknown parts");
}

#[test]
fn edge_cases_agree() {
    let table = include_str!("edge_cases.txt");
    let (exact, loose) = table.split_once("# May be unknown").unwrap();
    let cases = |part: &'static str| -> Vec<&str> {
        part.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect()
    };
    assert_listed("edge_cases", &compare("loose", &cases(loose)));
    let Tally { unknown, missed, .. } = compare("exact", &cases(exact));
    let inexact = [unknown, missed].concat();
    assert!(inexact.is_empty(), "not exact:\n{}", shortest(inexact));
}
