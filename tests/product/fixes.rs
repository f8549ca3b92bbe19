//! Code actions, and `check --fix`.

use serde_json::{Value, json};

use crate::support::{Client, Project, text};

/// The second mistake shows only once the first is fixed, and the third is a guess.
const FAULTY: &str = r#"resource "google_compute_resource_policy" "a" {
  name = "a" # 😀
  snapshot_schedule_policy {
    $0schedule = { weekly_schedule = { day_of_weeks = { day = "monday", start_time = "04:00" } } }
  }
  regoin = "us-west1"
}
"#;

const FIXED: &str = r#"resource "google_compute_resource_policy" "a" {
  name = "a" # 😀
  snapshot_schedule_policy {
    schedule {
      weekly_schedule {
        day_of_weeks {
          day        = "MONDAY"
          start_time = "04:00"
        }
      }
    }
  }
  regoin = "us-west1"
}
"#;

fn actions(client: &mut Client, context: Value) -> Vec<Value> {
    let mut params = client.at_cursor();
    params["range"] = json!({ "start": params["position"], "end": params["position"] });
    params["context"] = context;
    client.request("textDocument/codeAction", params).as_array().unwrap().clone()
}

fn after(client: &Client, action: &Value, name: &str) -> String {
    let edits = &action["edit"]["changes"][client.project.uri(name)];
    text::apply(&client.text(name), edits, client.encoding())
}

#[test]
fn fixes_come_before_ignoring_and_safe_ones_are_preferred() {
    let project = Project::new(FAULTY);
    let mut client = Client::start(&project);
    let all = actions(&mut client, json!({ "diagnostics": [] }));
    let summary: Vec<_> =
        all.iter().map(|it| (it["title"].as_str().unwrap(), it["isPreferred"] == true)).collect();
    let expected = [
        ("Write `schedule` as a block", true),
        ("Ignore `wrong-form` here", false),
        ("Ignore `wrong-form` in this file", false),
        ("Apply all safe fixes in this file", true),
    ];
    assert_eq!(summary, expected);
    assert_eq!(all[0]["diagnostics"][0], client.diagnostics("main.tf")[0]);
    assert_eq!(after(&client, &all[0], "main.tf"), FIXED.replace("MONDAY", "monday"));
}

#[test]
fn a_diagnostic_that_the_editor_lists_is_fixed_wherever_the_cursor_is() {
    let project = Project::new(
        "output \"a\" {\n$0  value = 1 + var.größe\n}\n--- variables.tf\n# Inputs\r\n",
    );
    let mut client = Client::start(&project);
    assert_eq!(actions(&mut client, json!({ "diagnostics": [] })), [""; 0]);
    let listed = client.diagnostics("main.tf");
    let all = actions(&mut client, json!({ "diagnostics": listed, "only": ["quickfix"] }));
    let declared = "# Inputs\r\n\r\nvariable \"größe\" {\r\n  type = number\r\n}\r\n";
    assert_eq!(after(&client, &all[0], "variables.tf"), declared);
}

#[test]
fn fix_all_applies_the_safe_fixes_until_none_is_left() {
    let project = Project::new(FAULTY);
    let mut client = Client::start(&project);
    let all = actions(&mut client, json!({ "diagnostics": [], "only": ["source.fixAll"] }));
    assert_eq!(all.len(), 1);
    assert_eq!(after(&client, &all[0], "main.tf"), FIXED);
    client.expect_rules("main.tf", &["wrong-form", "unknown-attribute"]);
}

#[test]
fn check_fix_writes_the_safe_fixes_and_reports_the_rest() {
    let saved = |text: &str| format!("\u{feff}{}", text.replace("$0", "").replace('\n', "\r\n"));
    let project = Project::new("");
    project.write("main.tf", saved(FAULTY));
    let run = project.run(&["check", "--fix", "--format", "json"]);
    assert_eq!(run.findings(), ["main.tf:13 error unknown-attribute"]);
    assert_eq!(run.stderr, "note: Applied 2 fixes to `main.tf`.\n");
    assert_eq!(project.read("main.tf"), saved(FIXED));
    assert_eq!(project.run(&["check", "--fix", "--format", "json"]).stderr, "");
}

#[test]
fn what_is_ignored_is_not_fixed() {
    let project = Project::new(&format!("# tfsense:ignore-file wrong-form\n{FAULTY}"));
    let before = project.read("main.tf");
    project.run(&["check", "--fix"]);
    assert_eq!(project.read("main.tf"), before);
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn a_file_that_modules_share_is_fixed_once_through_its_links() {
    let project = Project::new("--- shared.txt\nvariable \"a\" {\n  type = \"string\"\n}\n");
    for link in ["a/shared.tf", "b/shared.tf"] {
        project.link(link, "../shared.txt");
    }
    let run = project.run(&["check", "--fix"]);
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
    assert_eq!(run.stderr.matches("Applied").count(), 1);
    assert!(project.path("a/shared.tf").is_symlink());
    assert_eq!(project.read("shared.txt"), "variable \"a\" {\n  type = string\n}\n");
}
