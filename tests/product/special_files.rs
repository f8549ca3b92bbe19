//! Any file that tfsense reads may be a pipe, an endless device or huge instead.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use crate::support::{Client, Project, Run};

const PROJECT: &str = r#"--- repo/.git/HEAD
--- repo/app/main.tf
output "fault" {
  value = lowr(1)
}
--- repo/lib/main.tf
module "remote" {
  source = "acme/remote/google"
}
resource "widget_thing" "it" {
  data     = file("${path.module}/data.txt")
  template = templatefile("${path.module}/page.tftpl", {})
}
"#;
const NAMES: [&str; 22] = [
    ".gitignore",
    ".ignore",
    "repo/.gitignore",
    "repo/.ignore",
    "repo/.gitmodules",
    "repo/.git/info/exclude",
    "repo/.terraform-version",
    "repo/app/.gitignore",
    "repo/lib/.git",
    "repo/lib/.tfsense.hcl",
    "repo/lib/.terraform.lock.hcl",
    "repo/lib/.terraform/modules/modules.json",
    "repo/lib/a.tf",
    "repo/lib/a.tf.json",
    "repo/lib/a.tftest.hcl",
    "repo/lib/terraform.tfvars",
    "repo/lib/terragrunt.hcl",
    "repo/lib/data.txt",
    "repo/lib/page.tftpl",
    "../home/config/tfsense/trusted.json",
    "repo/option",
    "repo/lib/.tfsense-baseline.json",
];

fn each_kind(names: &[&str], test: impl Fn(&Project)) {
    let kinds: [fn(&Path); 3] = [
        |path| assert!(Command::new("mkfifo").arg(path).status().unwrap().success()),
        |path| symlink("/dev/zero", path).unwrap(),
        |path| File::create(path).unwrap().set_len(1 << 33).unwrap(),
    ];
    for make in kinds {
        let project = Project::new(PROJECT);
        for path in names.iter().map(|name| project.path(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            make(&path);
        }
        test(&project);
    }
}

/// A run that hangs or fills the memory is ended, with another code.
fn run(project: &Project, line: &str) -> Run {
    let script = format!("ulimit -d 1500000; exec timeout 60 \"$0\" {line}");
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_tfsense")]).current_dir(project.path("repo"));
    let run = Run::of(command.env("HOME", &project.home).env_remove("XDG_CONFIG_HOME"));
    assert!(run.code <= 2, "`{line}` gave {}: {}", run.code, run.stderr);
    run
}

#[test]
fn the_rest_is_still_checked() {
    // A baseline that cannot be read ends the run.
    each_kind(&NAMES[..NAMES.len() - 1], |project| {
        for line in ["check", "check app", "check --fix"] {
            assert!(run(project, line).stdout.contains("unknown-function"), "{line}");
        }
        assert!(run(project, "fmt").stderr.contains("Cannot read `lib/a.tf`"));
    });
}

#[test]
fn one_that_the_run_needs_is_named() {
    each_kind(&NAMES, |project| {
        for (line, name) in [
            ("check --write-baseline", ".tfsense-baseline.json`"),
            ("check --config option", "`option`"),
            ("check --var-file option", "`option`"),
        ] {
            let run = run(project, line);
            assert!(run.code == 2 && run.stderr.contains(name), "{line}: {}", run.stderr);
        }
    });
    let project = Project::new(PROJECT);
    for line in ["check --schema /dev/zero", "fmt - </dev/zero"] {
        assert!(run(&project, line).stderr.contains("Cannot read"), "{line}");
    }
}

#[test]
fn lists_that_would_take_gigabytes_or_minutes_are_passed_over() {
    let many =
        |line: &str| String::from_iter((0..200_000).map(|n| line.replace('N', &n.to_string())));
    let project = Project::new(PROJECT);
    for name in [".gitignore", ".ignore", ".git/info/exclude"] {
        project.write(&format!("repo/{name}"), many("*aN*/**/b?[x]\n"));
    }
    project.write("repo/.tfsense.hcl", format!("exclude = [{}]", many("\"*aN*/**/b?\",")));
    let lock = many("provider \"a/b/cN\" {\n  version = \"1.0.0\"\n}\n");
    project.write("repo/lib/.terraform.lock.hcl", lock);
    let shown = run(&project, "check").stdout;
    assert!(shown.contains("unknown-function") && shown.contains("256 KiB"), "{shown}");
}

#[test]
fn the_editor_still_checks_the_project() {
    each_kind(&NAMES, |project| {
        let mut client = Client::start(project);
        client.open("repo/lib/main.tf");
        client.expect_rules("repo/app/main.tf", &["unknown-function"]);
    });
}
