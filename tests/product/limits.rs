//! The binary with less than it could ask for: memory, processor time and permissions.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::support::{Project, Run};

const FAULT: &str = "output \"fault\" {\n  value = lowr(1)\n}\n";
const NOBODY: u32 = 65534;

fn locals(lines: impl IntoIterator<Item = String>) -> String {
    format!("locals {{\n{}\n}}\n", lines.into_iter().collect::<Vec<_>>().join("\n"))
}

/// Unbounded, each of these would take gigabytes or minutes.
#[test]
fn costly_modules_are_checked_under_a_cap_on_memory_and_time() {
    let doubled = |n: usize| format!("d{} = \"${{local.d{n}}}${{local.d{n}}}\"", n + 1);
    let copies = (0..8000).map(|n| format!("c{n} = \"${{local.d16}}{n}\""));
    let loops = |n| format!("l{n} = [for a in range(900) : [for b in range(900) : a * b]]");
    for text in [
        locals(["d0 = \"ab\"".to_owned()].into_iter().chain((0..60).map(doubled)).chain(copies)),
        locals((0..100).map(loops)),
    ] {
        let project = Project::new(&format!(
            "--- .tfsense.hcl\nrules {{\n  unused = \"off\"\n}}\n--- main.tf\n{FAULT}{text}"
        ));
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -v 1000000; ulimit -t 60; exec \"$0\" check --format json"]);
        capped.arg(env!("CARGO_BIN_EXE_tfsense")).current_dir(&project.root);
        let findings = Run::of(&mut capped).findings();
        let [fault, note] = &findings[..] else { panic!("{findings:?}") };
        assert_eq!(fault, "main.tf:2 error unknown-function");
        assert!(note.ends_with(" information limit-exceeded"), "{note}");
    }
}

#[test]
fn a_file_that_may_not_be_read_is_named_and_causes_no_false_alarm() {
    let main = "output \"a\" {\n  value = var.secret\n}\n";
    let project = Project::new(&format!("{FAULT}{main}--- locked.tf\nvariable \"secret\" {{}}\n"));
    let set_mode = |path: &std::path::Path, mode| {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap()
    };
    set_mode(&project.path("locked.tf"), 0o000);
    set_mode(project.root.parent().unwrap(), 0o755);

    // Root may read anything, so another user runs a copy that it can reach.
    let copy = project.home.join("tfsense");
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_tfsense"))
            .arg(&copy)
            .status()
            .unwrap()
            .success()
    );
    let mut check = Command::new(copy);
    check.args(["check", "--format", "json"]).current_dir(&project.root).env("HOME", &project.home);
    if rustix::process::geteuid().is_root() {
        check.uid(NOBODY).gid(NOBODY);
    }
    let run = Run::of(&mut check);
    assert_eq!(run.findings(), ["main.tf:2 error unknown-function"]);
    assert!(run.stderr.contains("Cannot read `locked.tf`"), "{}", run.stderr);
    assert_eq!(run.code, 2);
}

fn capped(project: &Project, limits: &str, arguments: &[&str]) -> Run {
    let mut capped = Command::new("sh");
    let script = format!("{limits}; exec \"$0\" \"$@\"");
    capped.args(["-c", &script, env!("CARGO_BIN_EXE_tfsense")]).args(arguments);
    Run::of(capped.current_dir(&project.root))
}

/// With a list of its tokens or items, each of these would take more than the cap.
#[test]
fn long_collections_are_formatted_under_a_cap_on_memory() {
    for (open, item, close) in [("[", "1,", "]"), ("[\n", "1,\n", "]"), ("f(", "{a=1},", ")")] {
        let project = Project::new("");
        project
            .write("a.tfvars", format!("a={open}{}{close}\n", item.repeat((3 << 20) / item.len())));
        let run = capped(&project, "ulimit -d 300000", &["fmt", "--check"]);
        assert_eq!((run.code, &*run.stdout), (1, "a.tfvars\n"));
    }
}

#[test]
fn a_file_that_padding_would_make_huge_is_refused() {
    let aligned = format!("a={{\n{}=1\n{}}}\n", "k".repeat(100_000), "a=1\n".repeat(30_000));
    let indented =
        format!("a={}{}{}", "[\n".repeat(390), "1,\n".repeat(700_000), "]\n".repeat(390));
    for text in [aligned, indented] {
        let project = Project::new("");
        project.write("a.tfvars", text);
        let run = capped(&project, "ulimit -d 1000000", &["fmt"]);
        assert!(run.code == 2 && run.stderr.contains("more than 64 MiB"), "{}", run.stderr);
    }
}

/// Scanning the project, or building the module, again for each file would take many minutes.
#[test]
fn many_files_are_fixed_under_a_cap_on_time() {
    let project = Project::new("--- .git/HEAD\n");
    for at in 0..1500 {
        let text = format!("variable \"v{at}\" {{\n  type = \"string\"\n}}\n");
        project.write(&format!("one/{at}.tf"), &text);
        project.write(&format!("each/{at}/main.tf"), &text);
    }
    let run = capped(&project, "ulimit -t 60", &["check", "--fix", "--format", "json"]);
    assert_eq!((run.code, run.stderr.matches("Applied 1 fix").count()), (0, 3000));
}
