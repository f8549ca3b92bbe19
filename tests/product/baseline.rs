//! The file that accepts today's findings, on the command line and in the editor.

use crate::support::{Client, Project, Run};

const NAME: &str = ".tfsense-baseline.json";
const FAULTY: &str = "output \"a\" {\n  value = var.nope\n}\n";
const NONE: [&str; 0] = [];

const STACK: &str = r#"
--- .git/HEAD
--- .tfsense.hcl
rules { unset-variable = "information" }
--- app/main.tf
variable "mode" {}
variable "size" {}
variable "zone" {}
module "net" {
  source = "../net"
  mode   = var.mode
}
output "sizes" {
  value = { small = [var.size, var.nope], zone = var.zone }
}
--- app/prod.tfvars
mode = "WORLD"
size = 1
--- net/main.tf
variable "mode" {}
variable "cidr" {}
resource "google_compute_network" "a" {
  name         = "a"
  description  = ["aaaaaaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbbbbbb", "cccccccccccccccccccc"]
  mtu          = "${"big"}"
  routing_mode = var.mode
}
output "cidr" { value = var.cidr }
"#;

fn accepting(fixture: &str) -> Project {
    let project = Project::new(fixture);
    assert_ne!(project.check(&[]), NONE);
    let run = project.run(&["check", "--write-baseline"]);
    assert_eq!((run.code, &*run.stderr), (0, ""), "{}", run.stdout);
    project
}

fn edit(project: &Project, name: &str, old: &str, new: &str) {
    let text = project.read(name);
    assert!(text.contains(old), "{name} has no {old}");
    project.write(name, text.replacen(old, new, 1));
}

/// The files that the baseline has entries for, once for each.
fn listed(project: &Project) -> Vec<String> {
    let json: serde_json::Value = serde_json::from_str(&project.read(NAME)).unwrap();
    let files = json["files"].as_object().unwrap().iter();
    files.flat_map(|(name, it)| vec![name.clone(); it.as_array().unwrap().len()]).collect()
}

/// Users have files like this one, so a change here needs a new version of the format.
#[test]
fn version_1_stays_as_it_is() {
    assert_eq!(accepting(STACK).read(NAME), include_str!("baseline.json"));
}

#[test]
fn accepted_findings_are_counted_and_listed_on_request() {
    let project = accepting(STACK);
    let run = project.run(&["check", "--deny-warnings"]);
    assert!(run.code == 0 && run.stdout.contains("accepts 6 findings."), "{}", run.stdout);
    assert_eq!(project.check(&["--no-baseline"]).len(), 6);
    let below =
        Run::of(project.command(&["check", "--format", "json"]).current_dir(project.path("net")));
    assert_eq!(below.findings(), NONE);
}

#[test]
fn it_survives_moves_formatting_and_line_ends() {
    let project = accepting(STACK);
    let written = project.read(NAME);
    edit(&project, "app/prod.tfvars", "mode = \"WORLD\"\nsize = 1", "size=1\n\nmode=\"WORLD\"");
    edit(
        &project,
        "app/main.tf",
        "[var.size, var.nope]",
        "[\n2,\nvar.nope, # Later.\nvar.size,\n]",
    );
    edit(&project, "app/main.tf", "module", "locals {}\n\nmodule");
    edit(&project, "net/main.tf", "\", \"bbb", "\",\n                              \"bbb");
    assert_eq!(project.check(&[]), NONE);
    assert_eq!(project.run(&["fmt"]).code, 0);
    assert_eq!(project.check(&[]), NONE);
    project.run(&["check", "--write-baseline"]);
    assert_eq!(project.read(NAME), written);

    for name in ["app/main.tf", "app/prod.tfvars", "net/main.tf", NAME] {
        let text = project.read(name).replace('\n', "\r\n").replace("  ", "\t");
        project.write(name, format!("\u{feff}{text}"));
    }
    assert_eq!(project.check(&[]), NONE);
}

#[test]
fn it_accepts_nothing_new() {
    let again = "output \"again\" { value = var.nope }\nmodule";
    for (name, old, new, expected) in [
        (
            "app/main.tf",
            "var.nope",
            "var.nope, var.nope",
            "app/main.tf:9 error undeclared-reference",
        ),
        ("app/main.tf", "module", again, "app/main.tf:4 error undeclared-reference"),
        ("app/main.tf", "var.nope", "var.other", "app/main.tf:9 error undeclared-reference"),
        ("app/main.tf", "small", "large", "app/main.tf:9 error undeclared-reference"),
        ("app/prod.tfvars", "WORLD", "LOCAL", "app/prod.tfvars:1 warning invalid-choice"),
        ("app/prod.tfvars", "size = 1", "", "app/prod.tfvars:1 information unset-variable"),
        ("app/main.tf", "  mode   = var.mode\n", "", "app/main.tf:4 error missing-required"),
    ] {
        let project = accepting(STACK);
        edit(&project, name, old, new);
        assert_eq!(project.check(&["--min-severity", "information"]), [expected], "{new}");
    }
    let project = accepting(FAULTY);
    project.write("copy/main.tf", FAULTY);
    assert_eq!(project.check(&[]), ["copy/main.tf:2 error undeclared-reference"]);
}

#[cfg(unix)] // It needs symbolic links.
#[test]
fn a_shared_file_that_breaks_in_another_module_is_new() {
    let project = Project::new(
        "--- .git/HEAD\n--- shared/o.tf\noutput \"x\" { value = var.q }\n--- a/m.tf\nvariable \"q\" {}\n--- b/m.tf\n",
    );
    ["a/o.tf", "b/o.tf"].iter().for_each(|it| project.link(it, "../shared/o.tf"));
    project.run(&["check", "--write-baseline"]);
    assert_eq!(project.check(&[]), NONE);
    project.write("a/m.tf", "");
    assert_eq!(project.check(&[]), ["shared/o.tf:1 error undeclared-reference"]);
}

#[test]
fn the_entries_of_an_excluded_template_are_not_pruned() {
    let project =
        accepting("output \"o\" { value = templatefile(\"t.sh\", {}) }\n--- t.sh\n${A}\n");
    let written = project.read(NAME);
    project.run(&["check", "--prune-baseline", "--exclude", "t.sh"]);
    assert_eq!(project.read(NAME), written);
}

#[test]
fn nothing_in_it_depends_on_a_secret() {
    let written = |secret: &str| {
        let project = accepting(&format!(
            "variable \"pin\" {{\n  type = number\n  sensitive = true\n}}\n\
             variable \"keys\" {{\n  type = map(number)\n  sensitive = true\n}}\n\
             locals {{ password = {secret} {secret} }}\n\
             --- terraform.tfvars\npin = \"{secret}\"\nkeys = {{ {secret} = \"{secret}\" }}\n"
        ));
        assert!(listed(&project).len() >= 3, "{}", project.read(NAME));
        project.read(NAME)
    };
    assert_eq!(written("hunter2"), written("correcthorse"));
}

#[test]
fn hints_are_accepted_only_on_request() {
    let project = accepting(&format!("variable \"spare\" {{}}\n{FAULTY}"));
    assert_eq!(project.check(&[]), ["main.tf:1 hint unused"]);
    project.run(&["check", "--write-baseline", "--min-severity", "hint"]);
    project.run(&["check", "--write-baseline"]);
    assert_eq!(project.check(&[]), NONE);
}

#[test]
fn fixed_findings_are_named_and_can_be_pruned() {
    let project =
        accepting(&["a", "b", "c"].map(|it| format!("--- {it}/main.tf\n{FAULTY}")).concat());
    project.write("a/main.tf", "");
    project.remove("b");
    let run = project.run(&["check"]);
    let note = "2 fixed findings (a/main.tf: 1, b/main.tf: 1)";
    assert!(run.code == 0 && run.stdout.contains(note), "{}", run.stdout);
    assert!(!project.run(&["check", "c"]).stdout.contains("fixed"));

    project.write("d/main.tf", FAULTY);
    assert_eq!(project.check(&["--prune-baseline"]), ["d/main.tf:2 error undeclared-reference"]);
    assert_eq!(listed(&project), ["c/main.tf"]);
    project.write("c/main.tf", "");
    project.run(&["check", "--prune-baseline"]);
    assert_eq!(listed(&project), NONE);
}

#[test]
fn a_partial_check_keeps_the_entries_that_it_knows_nothing_of() {
    let project = accepting(STACK);
    let written = project.read(NAME);
    project.write("other.txt", "mode = \"GLOBAL\"\nsize = 1\nzone = 1\n");
    for more in
        ["net", "app/main.tf", "--exclude app", "--var-file other.txt", "--min-severity error"]
    {
        project
            .run(&Vec::from_iter(["check", "--write-baseline"].into_iter().chain(more.split(' '))));
        assert_eq!(project.read(NAME), written, "{more}");
    }
    // While a file is broken, no name in its module is called undeclared.
    project.write("app/broken.tf", "variable \"nope {\n");
    project.run(&["check", "--prune-baseline"]);
    assert_eq!(project.read(NAME), written);

    project.write("new/main.tf", FAULTY);
    Run::of(project.command(&["check", "--write-baseline"]).current_dir(project.path("new")));
    assert_eq!(listed(&project).len(), 7);
}

#[test]
fn a_file_that_git_ignores_is_accepted_and_pruned_too() {
    let project = accepting(&format!("{STACK}--- .gitignore\n*.tfvars\n"));
    assert_eq!(listed(&project).iter().filter(|it| *it == "app/prod.tfvars").count(), 1);
    assert!(!project.run(&["check"]).stdout.contains("fixed"));
    edit(&project, "app/prod.tfvars", "WORLD", "GLOBAL");
    project.run(&["check", "--prune-baseline"]);
    assert!(!project.read(NAME).contains("prod.tfvars"));
}

#[test]
fn a_new_baseline_goes_to_the_top_and_the_nearest_applies() {
    let project =
        Project::new(&format!("--- .git/HEAD\n--- a/main.tf\n{FAULTY}--- b/main.tf\n{FAULTY}"));
    project.write(&format!("b/{NAME}"), r#"{"version": 1, "files": {}}"#);
    Run::of(project.command(&["check", "--write-baseline", ".."]).current_dir(project.path("a")));
    assert_eq!(listed(&project), ["a/main.tf"]);
    assert!(project.read(&format!("b/{NAME}")).contains("\"main.tf\""));
    assert_eq!(project.check(&[]), NONE);
}

#[test]
fn a_bad_file_ends_the_run_and_is_left_alone() {
    let project = Project::new(FAULTY);
    for (text, cause) in [
        ("", "not a JSON object"),
        ("{\n<<<<<<< HEAD\n}", "line 2"),
        (r#"{"files": {}}"#, "missing field `version`"),
        (r#"{"version": 2, "accepted": []}"#, "a newer tfsense wrote it"),
        (r#"{"version": 1, "files": {"a.tf": [{}]}}"#, "missing field"),
        (r#"{"version": 1, "files": {"../a.tf": []}}"#, "`../a.tf`"),
    ] {
        project.write(NAME, text);
        for flag in ["--deny-warnings", "--write-baseline", "--prune-baseline"] {
            let run = project.run(&["check", flag]);
            assert_eq!((run.code, &*run.stdout, &*project.read(NAME)), (2, "", text));
            assert!(run.stderr.contains(NAME) && run.stderr.contains(cause), "{}", run.stderr);
        }
        assert_eq!(project.run(&["check", "--no-baseline"]).code, 1);
    }
}

#[test]
fn the_editor_honours_it_and_follows_its_changes() {
    let project = Project::new(STACK);
    let mut client = Client::start(&project);
    client.open("app/prod.tfvars");
    let expect_counts = |client: &mut Client, counts: [usize; 2]| {
        for (name, count) in ["app/prod.tfvars", "net/main.tf"].into_iter().zip(counts) {
            client.diagnostics_until(name, |found| found.len() == count);
        }
    };
    expect_counts(&mut client, [2, 2]);
    project.run(&["check", "--write-baseline"]);
    expect_counts(&mut client, [0, 0]);
    client.replace("app/prod.tfvars", "WORLD", "LOCAL");
    expect_counts(&mut client, [1, 0]);

    let written = project.read(NAME);
    project.write("next.json", r#"{"version": 9}"#);
    project.rename("next.json", NAME);
    assert!(client.next_message().contains("a newer tfsense wrote it"));
    expect_counts(&mut client, [2, 2]);
    project.write(NAME, written);
    expect_counts(&mut client, [1, 0]);
    project.remove(NAME);
    expect_counts(&mut client, [2, 2]);
}
