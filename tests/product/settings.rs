//! Settings from the editor and from `.tfsense.hcl`, and ignore comments.

use serde_json::{Value, json};

use crate::support::{Client, Project};

const FAULTY: &str = "output \"a\" {\n  value = var.nope\n}\n";

fn await_severity(client: &mut Client, severity: impl Into<Value>) {
    let severity = severity.into();
    client.diagnostics_until("main.tf", |found| {
        found.first().map_or(&Value::Null, |it| &it["severity"]) == &severity
    });
}

fn rule(severity: &str) -> Value {
    json!({ "rules": { "undeclared-reference": severity } })
}

#[test]
fn editor_settings_apply_live_however_they_arrive() {
    let project = Project::new(FAULTY);
    let capabilities = json!({ "workspace": { "configuration": true } });
    let params = json!({ "capabilities": capabilities, "initializationOptions": rule("hint") });
    let mut client = Client::start_with(&project, params);
    assert_eq!(client.next("workspace/configuration")["items"][0]["section"], "tfsense");
    client.open("main.tf");
    await_severity(&mut client, 4);

    let change = |client: &mut Client, settings| {
        client.notify("workspace/didChangeConfiguration", json!({ "settings": settings }));
    };
    change(&mut client, json!({ "tfsense": rule("warning") }));
    await_severity(&mut client, 2);
    change(&mut client, rule("off"));
    await_severity(&mut client, Value::Null);
    client.answers.insert("workspace/configuration", json!([rule("information")]));
    change(&mut client, json!({ "python": {} }));
    await_severity(&mut client, 3);
    change(&mut client, json!({ "tfsense": { "rules": [], "exclude": null } }));
    await_severity(&mut client, 1);
    change(&mut client, json!({ "exclude": ["/main.tf"] }));
    await_severity(&mut client, Value::Null);
    assert!(!client.has_received("window/showMessage"));
}

#[test]
fn a_bad_editor_setting_is_named_and_the_rest_apply() {
    let project = Project::new(FAULTY);
    let settings = json!({
        "rules": { "undeclared-reference": "warning", "deprecatd": "off", "unused": "loud" },
        "inlayHint": {},
        "rename": { "addMovedBlock": "yes" },
    });
    let mut client = Client::start_with(&project, json!({ "initializationOptions": settings }));
    let message = client.next_message();
    for part in [
        "Did you mean `deprecated`?",
        "`unused` must be",
        "Did you mean `inlayHints`?",
        "`addMovedBlock` must be",
    ] {
        assert!(message.contains(part), "{message}");
    }
    client.open("main.tf");
    await_severity(&mut client, 2);
}

#[test]
fn the_settings_file_wins_over_the_editor_and_applies_live() {
    let project = Project::new(FAULTY);
    let mut client = Client::start_with(&project, json!({ "initializationOptions": rule("hint") }));
    client.open("main.tf");
    await_severity(&mut client, 4);
    project.write(".tfsense.hcl", "rules {\n  undeclared-reference = \"warning\"\n}\n");
    await_severity(&mut client, 2);
    assert_eq!(project.check(&[]), ["main.tf:2 warning undeclared-reference"]);
    client.open_with(".tfsense.hcl", "rules = { \"undeclared-reference\" = \"information\" }\n");
    await_severity(&mut client, 3);
}

#[test]
fn a_bad_setting_is_reported_where_it_stands_and_the_rest_apply() {
    let project = Project::new(
        r#"
--- .tfsense.hcl
exclude        = ["[", 1, "old"]
terraform_path = "./terraform"
trusted        = true
colour         = "red"
rules {
  deprecatd            = "off"
  unused               = false
  undeclared-reference = "hint"
}
inlay_hints {
  value = false
}
"#,
    );
    project.write("app/main.tf", FAULTY);
    project.write("old/main.tf", FAULTY);
    let mut client = Client::start(&project);
    client.open("app/main.tf");
    let found = client.expect_rules(".tfsense.hcl", &["invalid-setting"; 8]);
    let marked: Vec<_> =
        found.iter().map(|it| client.slice(".tfsense.hcl", &it["range"])).collect();
    assert_eq!(
        marked,
        ["\"[\"", "1", "terraform_path", "trusted", "colour", "deprecatd", "false", "value"]
    );
    let found = project.check(&[]);
    assert_eq!(
        found[7..],
        [".tfsense.hcl:11 warning invalid-setting", "app/main.tf:2 hint undeclared-reference"]
    );

    project.write(".tfsense.hcl", "");
    client.expect_rules(".tfsense.hcl", &[]);
}

#[test]
fn excluded_files_are_not_reported_but_still_declare() {
    let project = Project::new(
        r#"
--- .tfsense.hcl
exclude = ["*.gen.tf", "vendor/", "./envs/*/legacy", "/top.tf"]
--- app/main.tf
output "b" { value = var.generated }
--- app/a.gen.tf
variable "generated" { typo = 1 }
"#,
    );
    for name in [
        "top.tf",
        "a/top.tf",
        "a/vendor/b/main.tf",
        "envs/a/legacy/main.tf",
        "envs/a/b/legacy/main.tf",
    ] {
        project.write(name, FAULTY);
    }
    let expected = [
        "a/top.tf:2 error undeclared-reference",
        "envs/a/b/legacy/main.tf:2 error undeclared-reference",
    ];
    assert_eq!(project.check(&[]), expected);
    assert_eq!(project.check(&["top.tf"]), [""; 0]);
}

#[test]
fn ignore_comments_silence_a_line_a_block_or_a_file() {
    let text = r##"
output "own_line" {
  value = var.a # tfsense:ignore undeclared-reference
  typo  = var.a # reported
}
// tfsense:ignore unknown-attribute, undeclared-reference because it is generated, you see
# Another comment.

output "block" {
  value = var.a
  typo  = 1
}
output "header" { /* tfsense:ignore undeclared-reference */
  value = var.a
}
output "item" {
  value = {
    # tfsense:ignore undeclared-reference
    a = [
      var.a,
    ]
    b = var.b # reported
    c = "# tfsense:ignore undeclared-reference ${var.c}" # reported
    # tfsense:ignore deprecated
    d = var.d # reported
  }
}
# tfsense:ignore undeclared-referense # reported
# tfsense:ignore# reported
# tfsense:ignore unused
--- other.tf
output "file" { value = var.a }
# tfsense:ignore-file undeclared-reference"##;
    let marked = text.lines().enumerate().filter(|(_, line)| line.ends_with("# reported"));
    let marked: Vec<_> = marked.map(|(number, _)| format!("main.tf:{number}")).collect();
    let project = Project::new(text);
    for _ in 0..2 {
        let mut lines: Vec<_> =
            project.check(&[]).iter().map(|it| it.split(' ').next().unwrap().to_owned()).collect();
        lines.dedup();
        assert_eq!(lines, marked);
        project.write(
            "main.tf",
            "\u{feff}".to_owned() + &project.read("main.tf").replace('\n', "\r\n"),
        );
    }
}
