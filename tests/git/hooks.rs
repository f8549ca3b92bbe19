//! The hooks, as pre-commit runs them on what is staged.

use std::env;
use std::path::Path;

use crate::repository::{git, repository, tool};
use crate::support::{Project, Run};

/// A repository with one hook turned on, and the one that the hook comes from.
fn using(hook: &str, fixture: &str) -> (Project, Project) {
    let hooks = include_str!("../../.pre-commit-hooks.yaml");
    let source = repository(&format!("--- .pre-commit-hooks.yaml\n{hooks}"));
    let (folder, revision) = (source.root.display(), git(&source, "rev-parse HEAD"));
    let config = format!("repos:\n- repo: {folder}\n  rev: {revision}  hooks:\n  - id: {hook}\n");
    (repository(&format!("{fixture}--- .pre-commit-config.yaml\n{config}")), source)
}

fn run_on_staged(project: &Project) -> Run {
    git(project, "add --all");
    let program = env::var_os("TFSENSE_PRE_COMMIT").expect("TFSENSE_PRE_COMMIT names pre-commit");
    let ours = Path::new(env!("CARGO_BIN_EXE_tfsense")).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths([ours].into_iter().chain(env::split_paths(&path))).unwrap();
    Run::of(tool(project, program).arg("run").env("PATH", path))
}

#[test]
fn the_check_sees_removals_and_files_of_any_name() {
    let (project, _source) = using(
        "tfsense-check",
        r#"
--- main.tf
output "a" { value = templatefile("${path.module}/start.sh", { name = var.name }) }
--- variables.tf
variable "name" {}
--- start.sh
echo ${name}
--- live/root.hcl
inputs = { name = "a" }
--- live/terragrunt.hcl
include { path = "root.hcl" }
terraform { source = "../" }
"#,
    );
    let expect = |code, part| {
        let run = run_on_staged(&project);
        assert!(run.code == code && run.stdout.contains(part), "{}{}", run.stdout, run.stderr);
        git(&project, "reset --quiet --hard");
    };
    project.write("start.sh", "echo ${name}!\n");
    expect(0, "Passed");
    git(&project, "rm --quiet variables.tf");
    expect(1, "error[undeclared-reference]");
    project.write("start.sh", "echo ${nmae}\n");
    expect(1, "nmae");
    git(&project, "rm --quiet live/root.hcl");
    expect(1, "error[missing-file]");
}

#[test]
fn the_format_hook_takes_the_files_that_fmt_takes() {
    let ours = ["tf", "tofu", "tfvars", "tftest.hcl", "tofutest.hcl", "tfmock.hcl", "tfquery.hcl"];
    let others = ["hcl", "pkr.hcl", "tf.json", "txt"];
    let (project, _source) = using("tfsense-fmt", "");
    let name = |ending| format!("a b/é.{ending}");
    let write_all = || ours.iter().chain(&others).for_each(|it| project.write(&name(it), "a=1\n"));
    let formatted = || {
        let all = ours.iter().chain(&others);
        Vec::from_iter(all.filter(|it| project.read(&name(it)) == "a = 1\n").copied())
    };
    write_all();
    project.run(&["fmt"]);
    assert_eq!(formatted(), ours);
    write_all();
    let run = run_on_staged(&project);
    assert_eq!((run.code, formatted()), (1, ours.to_vec()), "{}{}", run.stdout, run.stderr);
    assert_eq!(run_on_staged(&project).code, 0);
}
