//! What `--changed-since` takes in, and what it leaves out.

use std::collections::BTreeSet;
use std::fs;

use crate::repository::{commit, git, repository};
use crate::support::{Project, Run};

const FAULTY: &str = "output \"old\" { value = var.nope }\n";

const STACKS: &str = r#"
--- README.md
--- app/main.tf
variable "mode" {}
module "net" {
  source = "../net"
  mode   = var.mode
}
--- app/terraform.tfvars
mode = "GLOBAL"
--- web/main.tf
variable "mode" {}
module "net" {
  source = "../net"
  mode   = var.mode
}
--- web/terraform.tfvars
mode = "WORLD"
--- net/main.tf
variable "mode" {}
resource "google_compute_network" "a" {
  name         = "a"
  routing_mode = var.mode
}
--- jobs/main.tf
output "a" { value = yamldecode(file("${path.module}/../data/a é.yaml")) }
output "b" { value = templatefile("${path.module}/../data/b.txt", {}) }
output "c" { value = fileset("${path.module}/../data/all", "**") }
output "d" { value = provider::terraform::decode_tfvars(file("${path.module}/../data/d.tfvars")) }
--- data/a é.yaml
a: 1
--- data/b.txt
--- data/d.tfvars
--- data/all/deep/c.txt
--- lone/main.tf
--- lone/notes.txt
"#;

/// Each module has an old fault, which shows whether it is checked.
fn stacks() -> Project {
    let faults =
        ["app", "web", "net", "jobs", "lone"].map(|it| format!("--- {it}/old.tf\n{FAULTY}"));
    repository(&(STACKS.to_owned() + &faults.concat()))
}

fn checked(project: &Project, reference: &str) -> String {
    let found = project.check(&["--changed-since", reference]);
    let folders = BTreeSet::from_iter(found.iter().map(|it| it.split('/').next().unwrap()));
    Vec::from_iter(folders).join(" ")
}

#[test]
fn a_change_takes_in_what_depends_on_it_and_nothing_else() {
    let project = stacks();
    assert_eq!(checked(&project, "main"), "");
    let all = "app jobs lone net web";
    for (name, text, expected) in [
        ("README.md", Some("Hello."), ""),
        ("lone/main.tf", Some("\n"), "lone"),
        ("lone/main.tf", None, "lone"),
        ("lone/new.tf", Some(""), "lone"),
        ("lone/notes.txt", Some("Hello."), ""),
        // The names in a folder can show that a file of the module is yet to be made.
        ("lone/new.txt", Some(""), "lone"),
        ("lone/.terraform.lock.hcl", Some(""), "lone"),
        // Any settings file may name a var file for one of its roots.
        ("lone/.tfsense.hcl", Some(""), "app lone web"),
        ("lone/.tfsense-baseline.json", Some(r#"{"version": 1, "files": {}}"#), "lone"),
        ("app/terraform.tfvars", Some("mode = \"REGIONAL\"\n"), "app net"),
        ("app/terraform.tfvars", None, "app net web"),
        ("net/new.tf", Some(""), "app net web"),
        ("data/a é.yaml", Some("a: 2\n"), "jobs"),
        ("data/b.txt", None, "jobs"),
        ("data/d.tfvars", Some("a = 1\n"), "jobs"),
        ("data/all/new/c.txt", Some(""), "jobs"),
        ("data/all/deep/c.txt", None, "jobs"),
        (".tfsense.hcl", Some(""), all),
        (".gitignore", Some("*.log\n"), all),
    ] {
        match text {
            Some(text) => project.write(name, text),
            None => {
                git(&project, &format!("rm --quiet {name}"));
            }
        }
        assert_eq!(checked(&project, "main"), expected, "{name}: {text:?}");
        git(&project, "reset --quiet --hard");
        git(&project, "clean --quiet --force -d");
    }
}

#[test]
fn a_change_is_followed_through_includes_dependencies_and_units() {
    let unit = |name: &str, text: &str| format!("--- {name}/terragrunt.hcl\nold = 1\n{text}\n");
    let project = repository(
        &[
            "--- shared/root.hcl\nlocals { a = read_terragrunt_config(\"../data/env.hcl\") }\n",
            "--- data/env.hcl\nlocals {}\n",
            "--- lib/main.tf\noutput \"a\" { value = 1 }\n",
            &unit("net", "terraform { source = \"../lib\" }"),
            &unit("app", "include { path = \"../shared/root.hcl\" }"),
            &unit("web", "terraform { source = \"tfr:///a/b/c\" }\ndependency \"a\" { config_path = \"../net\" }"),
        ]
        .concat(),
    );
    for (name, expected) in [
        ("shared/root.hcl", "app"),
        ("data/env.hcl", "app"),
        ("lib/main.tf", "net web"),
        ("net/terragrunt.hcl", "net web"),
        ("web/terragrunt.hcl", "web"),
    ] {
        project.write(name, project.read(name) + "\n");
        assert_eq!(checked(&project, "main"), expected, "{name}");
        git(&project, "reset --quiet --hard");
    }
}

#[test]
fn a_module_that_loses_its_caller_is_checked() {
    let project = repository(&format!(
        "--- app/main.tf\nmodule \"a\" {{ source = \"../lib\" }}\n--- lib/main.tf\n{FAULTY}"
    ));
    fs::remove_dir_all(project.path("app")).unwrap();
    assert_eq!(checked(&project, "main"), "lib");
}

#[test]
fn changes_count_from_where_the_branch_left_and_in_every_state() {
    let names = ["committed", "staged", "unstaged", "renamed", "theirs", "same"];
    let project = repository(&names.map(|it| format!("--- {it}/old.tf\n{FAULTY}")).concat());
    git(&project, "branch topic");
    project.write("theirs/new.tf", "");
    commit(&project);
    git(&project, "switch --quiet topic");
    project.write("committed/new.tf", "");
    commit(&project);
    project.write("staged/new.tf", "");
    git(&project, "add staged");
    git(&project, "mv renamed/old.tf renamed/new.tf");
    project.write("unstaged/old.tf", format!("\n{FAULTY}"));
    project.write("untracked/new.tf", FAULTY);
    assert_eq!(checked(&project, "main"), "committed renamed staged unstaged untracked");
    assert_eq!(checked(&project, "HEAD"), "renamed staged unstaged untracked");

    let mut below = project.command(&["check", "--changed-since", "main", ".", "../same"]);
    let run = Run::of(below.current_dir(project.path("staged")));
    let end = "Checked 2 files: 1 error.\nThe changes since `main` do not affect 1 other file.\n";
    assert!(run.code == 1 && run.stdout.ends_with(end), "{}", run.stdout);
}

#[test]
fn the_baseline_keeps_the_entries_of_what_is_left_out() {
    let project = stacks();
    project.run(&["check", "--write-baseline"]);
    commit(&project);
    let count = || project.read(".tfsense-baseline.json").matches("fingerprint").count();
    let before = count();
    project.write("lone/old.tf", "");
    project.run(&["check", "--changed-since", "main", "--write-baseline"]);
    assert_eq!(count(), before - 1);
}

#[test]
fn before_the_first_commit_everything_has_changed() {
    let project =
        Project::new(&format!("--- staged/main.tf\n{FAULTY}--- untracked/main.tf\n{FAULTY}"));
    git(&project, "init --quiet");
    git(&project, "add staged");
    assert_eq!(checked(&project, "HEAD"), "staged untracked");
}

#[test]
fn what_git_cannot_answer_is_an_error() {
    let project = stacks();
    git(&project, "switch --quiet --orphan apart");
    commit(&project);
    for (reference, cause) in [
        ("nowhere", "no such branch"),
        ("--output=written", "no such branch"),
        ("--all", "no such branch"),
        ("main..apart", "no such branch"),
        ("", "no such branch"),
        ("main", "no commit in common"),
    ] {
        let run = project.run(&["check", &format!("--changed-since={reference}")]);
        assert_eq!((run.code, &*run.stdout), (2, ""), "{reference}");
        assert!(run.stderr.contains(cause), "{reference}: {}", run.stderr);
    }
    assert!(!project.path("written").exists());

    let mut outside = Project::new(FAULTY);
    outside.set("LC_ALL", "C");
    let complaint = |project: &Project| project.run(&["check", "--changed-since", "main"]).stderr;
    assert!(complaint(&outside).contains("not a git repository"));
    outside.set("PATH", "");
    assert!(complaint(&outside).contains("Cannot run `git`"));
}
