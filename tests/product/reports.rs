//! What `check` lists, in which format, and with which settings.

use serde_json::{Value, json};

use crate::support::{Project, Run};

const FAULTY: &str = "output \"a\" {\n  value = var.nope\n}\n";
/// Two hints, an error and a warning.
const MIXED: &str = r#"
variable "spare" {}
variable "extra" {}
output "a" { value = var.nope }
# tfsense:ignore nothing
"#;

fn run_in(project: &Project, folder: &str, arguments: &[&str]) -> Run {
    Run::of(project.command(arguments).current_dir(project.path(folder)))
}

#[test]
fn hints_are_counted_and_listed_on_request() {
    let project = Project::new(MIXED);
    let summary = "Checked 1 file: 1 error, 1 warning, 2 hints.\n";
    for format in ["text", "short"] {
        let run = |more: &[&str]| project.run(&[&["check", "--format", format], more].concat());
        let usual = run(&[]).stdout;
        assert!(!usual.contains("unused") && usual.contains("invalid-setting"), "{usual}");
        let advice = "To list the hints, pass `--min-severity hint`.\n";
        assert!(usual.ends_with(&format!("{summary}{advice}")), "{usual}");
        let all = run(&["--min-severity", "hint"]).stdout;
        assert!(all.matches("hint[unused]").count() == 2 && all.ends_with(summary), "{all}");
    }
}

#[test]
fn a_minimum_severity_changes_the_list_and_not_the_exit_code() {
    let project = Project::new(MIXED);
    for (least, count) in [("hint", 4), ("information", 2), ("warning", 2), ("error", 1)] {
        assert_eq!(project.check(&["--min-severity", least]).len(), count, "{least}");
    }
    project.write("main.tf", "# tfsense:ignore nothing\n");
    let run = project.run(&["check", "--min-severity", "error", "--deny-warnings"]);
    assert_eq!((run.code, &*run.stdout), (1, "Checked 1 file: 1 warning.\n"));
    assert_eq!(project.run(&["check", "--min-severity", "loud"]).code, 2);
}

#[test]
fn the_short_format_has_a_line_for_each_finding() {
    let output = Project::new(MIXED).run(&["check", "--format", "short"]).stdout;
    let starts = ["main.tf:3:22: error[undeclared-reference]: This ", "main.tf:4:18: warning["];
    assert!(output.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{output}");
    assert_eq!(output.lines().count(), 4);
}

#[test]
fn statistics_count_each_rule_and_stay_out_of_json() {
    let project = Project::new(MIXED);
    let table = "1  error        undeclared-reference\n\
                 1  warning      invalid-setting\n\
                 2  hint         unused\n";
    assert!(project.run(&["check", "--statistics"]).stdout.contains(&format!("{table}Checked")));
    let run = project.run(&["check", "--statistics", "--format", "json"]);
    assert_eq!((run.findings().len(), &*run.stderr), (4, table));
}

#[test]
fn gitlab_and_sarif_share_fingerprints_that_are_unique_and_survive_moves() {
    let twice = "output \"a\" {\n  value = [var.nope, var.nope]\n}\n";
    let project = Project::new(&format!("--- a/main.tf\n{twice}--- b/main.tf\n{twice}"));
    let gitlab = || project.run(&["check", "--format", "gitlab"]).json();
    let each = |list: &Value, pointer: &str| -> Vec<String> {
        let field = |it: &Value| it.pointer(pointer).unwrap().as_str().unwrap().to_owned();
        list.as_array().unwrap().iter().map(field).collect()
    };
    let mut report = gitlab();
    let fingerprints = each(&report, "/fingerprint");
    assert_eq!(std::collections::BTreeSet::from_iter(&fingerprints).len(), 4);
    assert!(report[0]["description"].take().as_str().unwrap().contains("`nope`"));
    let expected = json!({
        "description": null, "check_name": "undeclared-reference", "severity": "critical",
        "fingerprint": fingerprints[0],
        "location": { "path": "a/main.tf", "lines": { "begin": 2, "end": 2 } },
    });
    assert_eq!(report[0], expected);

    project.write("a/main.tf", format!("# Moved.\r\n\r\n{}", twice.replace(", ", ",\r\n\t")));
    assert_eq!(each(&gitlab(), "/fingerprint"), fingerprints);
    let log = project.run(&["check", "--format", "sarif"]).json();
    assert_eq!(each(&log["runs"][0]["results"], "/partialFingerprints/tfsense~1v1"), fingerprints);

    ["a/main.tf", "b/main.tf"].iter().for_each(|name| project.write(name, ""));
    assert_eq!(gitlab(), json!([]));
}

#[test]
fn sarif_names_its_schema_doubles_braces_and_gives_the_trail() {
    let project = Project::new(
        r#"
--- .git/HEAD
--- app/main.tf
variable "mode" {}
output "a" { value = var.nope }
module "net" {
  source = "../net"
  mode   = var.mode
}
--- app/terraform.tfvars
mode = "WORLD"
--- net/main.tf
variable "mode" {}
resource "google_compute_network" "a" {
  name         = "a"
  routing_mode = var.mode
}
"#,
    );
    let log = run_in(&project, "app", &["check", "--format", "sarif"]).json();
    assert!(log["$schema"].as_str().unwrap().ends_with("/sarif-schema-2.1.0.json"));
    let results = &log["runs"][0]["results"];
    assert!(results[0]["message"]["text"].as_str().unwrap().contains("`variable \"nope\" {{}}`"));
    let places = ["locations", "relatedLocations"].map(|it| results[1][it].as_array().unwrap());
    let describe = |it: &Value| {
        let place = &it["physicalLocation"];
        let file = place["artifactLocation"]["uri"].as_str().unwrap();
        format!("{file}:{}", place["region"]["startLine"])
    };
    assert_eq!(
        Vec::from_iter(places.into_iter().flatten().map(describe)),
        ["app/terraform.tfvars:1", "app/main.tf:5", "net/main.tf:4"]
    );
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn reports_for_a_site_start_from_the_repository_and_resolve_links() {
    let project =
        Project::new(&format!("--- repo/.git/HEAD\n--- repo/shared/outputs.txt\n{FAULTY}"));
    project.link("repo/envs/dev/outputs.tf", "../../shared/outputs.txt");
    project.link("repo/envs/prod/outputs.tf", "../../shared/outputs.txt");
    project.link("shortcut", "repo/envs");
    for (folder, path) in [("repo", "."), ("repo/envs", "."), ("shortcut", "."), (".", "shortcut")]
    {
        for format in ["sarif", "github", "gitlab"] {
            let output = run_in(&project, folder, &["check", path, "--format", format]).stdout;
            let named = ["\"", "="].map(|before| format!("{before}shared/outputs.txt"));
            let count: usize = named.iter().map(|it| output.matches(it).count()).sum();
            assert!(count == 1 && !output.contains("outputs.tf"), "{folder} {format}: {output}");
        }
    }
}

#[test]
fn exclusions_on_the_command_line_add_to_the_settings() {
    let project = Project::new("--- .tfsense.hcl\nexclude = [\"old\"]\n");
    for name in ["app/main.tf", "app/a.gen.tf", "app/old/main.tf", "app/test/main.tf"] {
        project.write(name, FAULTY.replace("\"a\"", &format!("\"n{}\"", name.len())));
    }
    let only_main = ["app/main.tf:2 error undeclared-reference"];
    assert_eq!(project.check(&["--exclude", "*.gen.tf", "--exclude", "app/test"]), only_main);
    // They start from the working folder, and the folders above it are no match.
    let arguments = "check --format json ../main.tf . --exclude /main.tf --exclude project";
    let run = run_in(&project, "app/test", &Vec::from_iter(arguments.split(' ')));
    assert_eq!(run.findings(), ["../main.tf:2 error undeclared-reference"]);
    let run = project.run(&["check", "--exclude", "["]);
    assert!(run.code == 2 && run.stderr.contains("`[` is not a pattern"), "{}", run.stderr);
}

#[test]
fn a_named_settings_file_replaces_the_others() {
    let project = Project::new(
        r#"
--- app/.tfsense.hcl
rules { undeclared-reference = "off" }
typo = 1
--- app/main.tf
variable "size" { type = number }
output "a" { value = [var.size, var.nope] }
--- envs/prod.tfvars
size = "big"
--- .ci/strict.conf
exclude      = ["stacks/old"]
environments = { app = { prod = ["gone.tfvars", "../envs/prod.tfvars"] } }
rules { undeclared-reference = "warning" }
colour = "red"
"#,
    );
    project.write("stacks/old/main.tf", FAULTY);
    assert_eq!(
        project.check(&["--config", ".ci/strict.conf"]),
        [
            ".ci/strict.conf:2 warning invalid-setting",
            ".ci/strict.conf:4 warning invalid-setting",
            "app/main.tf:2 warning undeclared-reference",
            "envs/prod.tfvars:1 error type-mismatch",
        ]
    );
    let run = project.run(&["check", "--config", "gone.hcl"]);
    assert!(run.code == 2 && run.stderr.contains("settings file `gone.hcl`"), "{}", run.stderr);
}

#[test]
fn a_list_of_files_may_hold_deleted_and_unrelated_ones() {
    let project = Project::new("--- app/main.tf\n--- README.md\n--- Makefile\n");
    for command in ["check", "fmt"] {
        for (paths, code) in [
            ("app/main.tf app/gone.tf README.md Makefile gone/Dockerfile", 0),
            ("README.md gone.tf", 0),
            ("app gone.tf", 0),
            ("gone.tf", 2),
            ("README.md", 2),
            ("app ap", 2),
            ("ap apq", 2),
        ] {
            let run = project.run(&Vec::from_iter([command].into_iter().chain(paths.split(' '))));
            let start = if code == 0 { "note: Passed over " } else { "error: " };
            assert!(run.code == code && run.stderr.starts_with(start), "{paths}: {}", run.stderr);
        }
    }
    project.write("app/main.tf", FAULTY);
    assert_eq!(project.check(&["README.md", "app/main.tf"]).len(), 1);
}
