//! Compares `tfsense check` with real Terragrunt on `tests/cases/terragrunt.txt`.
//!
//! Terragrunt is started in each case's `live` folder. It reads files, copies local modules and
//! lets `terraform console` take their variables. Nothing is planned or downloaded.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use crate::cases::{self, Case};

const CASES: &str = include_str!("../cases/terragrunt.txt");
/// What would make Terragrunt run another program, or reach beyond the case.
const FORBIDDEN: [&str; 8] =
    ["run_cmd", "get_aws", "sops_", "iam_", "backend", "://", "engine", "provider"];

/// `terragrunt hcl validate` rejects them, and we only warn, as the file may lie above the repository.
const ONLY_WARNED: &[&str] = &["terragrunt-no-such-file-above"];
/// `hcl validate` wants a label on `include`, which no other command does, so `render` judges them.
const RENDERED: &[&str] =
    &["terragrunt-include-without-label", "terragrunt-root-with-the-name-of-a-unit"];
/// Their faults show only once another unit has been applied.
const UNCONFIRMED: &[&str] = &["terragrunt-unknown-output"];

#[test]
fn our_verdicts_are_those_of_terragrunt() {
    assert_eq!(FORBIDDEN.iter().find(|it| CASES.contains(**it)), None);
    let root = tempfile::tempdir().unwrap();
    let (root, text) = (root.path(), format!("\n{CASES}"));
    let write = |(number, case)| cases::write(root, number, case);
    let cases: Vec<Case> = text.split("\n=== ").skip(1).enumerate().map(write).collect();
    for case in &cases {
        let git = root.join(&case.folder).join(".git");
        ["objects", "refs"].iter().for_each(|it| fs::create_dir_all(git.join(it)).unwrap());
        fs::write(git.join("HEAD"), "ref: refs/heads/main\n").unwrap();
    }
    for name in ONLY_WARNED.iter().chain(RENDERED).chain(UNCONFIRMED) {
        assert!(cases.iter().any(|case| case.name == *name), "{name} is pinned, and is no case");
    }
    // Before Terragrunt leaves its copies in them.
    let findings = crate::our_findings(root);
    let judge = |cases: &[Case]| -> Vec<String> {
        let differences = cases.iter().filter_map(|case| {
            let ours = findings.iter().filter(|(file, _)| file.starts_with(&case.folder));
            let ours: Vec<&str> = ours.map(|(_, severity)| severity.as_str()).collect();
            let difference = difference(case, &root.join(&case.folder).join("live"), &ours)?;
            Some(format!("{}: {difference}", case.name))
        });
        differences.collect()
    };
    let report = thread::scope(|scope| {
        let parts = cases.chunks(cases.len().div_ceil(4)).map(|it| scope.spawn(move || judge(it)));
        Vec::from_iter(parts).into_iter().flat_map(|it| it.join().unwrap()).collect::<Vec<_>>()
    });
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}

/// `ours` are the severities of our findings.
fn difference(case: &Case, live: &Path, ours: &[&str]) -> Option<String> {
    let (name, label) = (case.name.as_str(), case.label.as_str());
    let gravest = ["error", "warning"].into_iter().find(|it| ours.contains(it));
    let is_as_labelled = match label {
        "valid" => gravest.is_none(),
        "validate" if ONLY_WARNED.contains(&name) => gravest == Some("warning"),
        "validate" => gravest == Some("error"),
        _ => gravest.is_some(),
    };
    if !is_as_labelled {
        return Some(format!("it is labelled {label}, and our gravest finding is {gravest:?}"));
    }
    if RENDERED.contains(&name) {
        return refusal(&live.join("app"), "render");
    }
    match (refusal(live, "hcl validate"), label) {
        (Some(_), "validate") => None,
        (None, "validate") => Some("`hcl validate` accepts it".to_owned()),
        (Some(reason), _) => Some(format!("`hcl validate` says: {reason}")),
        (None, "valid") => later_refusal(live, false),
        (None, _) => match (later_refusal(live, true), UNCONFIRMED.contains(&name)) {
            (None, false) => Some("Terragrunt finds no fault".to_owned()),
            (Some(_), true) => Some("it is pinned, and Terragrunt finds its fault".to_owned()),
            _ => None,
        },
    }
}

/// Why Terragrunt fails once it puts units and modules together.
fn later_refusal(live: &Path, is_faulty: bool) -> Option<String> {
    if live.join("terragrunt.stack.hcl").exists() {
        return refusal(live, "stack generate").or_else(|| refusal(live, "hcl validate --inputs"));
    }
    let unit = live.join("app");
    // A unit with a dependency would ask for that one's state.
    let stands_alone = !live.join("net").exists();
    let inputs = if is_faulty { "hcl validate --inputs --strict" } else { "hcl validate --inputs" };
    refusal(&unit, inputs).or_else(|| stands_alone.then(|| refusal(&unit, "run -- console"))?)
}

fn refusal(folder: &Path, arguments: &str) -> Option<String> {
    let prefix =
        |name| PathBuf::from(env::var_os(name).expect("set the variables that .ci/run sets"));
    let output = Command::new(prefix("TFSENSE_TERRAGRUNT").join("bin/terragrunt"))
        .args(arguments.split(' '))
        .current_dir(folder)
        .env_clear()
        .env("PATH", env::var_os("PATH").unwrap())
        .env("HOME", folder)
        .env("TG_TF_PATH", prefix("TFSENSE_TOOLS").join("bin/terraform"))
        .envs(["CHECKPOINT_DISABLE", "TG_NO_COLOR", "TG_NON_INTERACTIVE"].map(|it| (it, "true")))
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    // The console prints what is wrong with a variable, and goes on.
    (!output.status.success() || said.contains("Error: ")).then_some(said)
}
