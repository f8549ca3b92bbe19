//! What was written against version 0.1.0 keeps working. These tests pass on that version too, so
//! add to them, and change none.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Client, Project};

const RULES: &str = "
    syntax limit-exceeded unreadable-file invalid-setting unknown-type unknown-attribute
    unknown-block beta-only wrong-form block-labels read-only deprecated missing-required
    item-count invalid-choice invalid-value conflicting-fields inconsistent-values
    invalid-for-each ephemeral-value sensitive-value undeclared-reference invalid-reference
    unknown-member invalid-index type-mismatch conditional-types unknown-function invalid-call
    missing-file invalid-expression invalid-type cycle duplicate invalid-declaration
    invalid-meta-argument provider-requirement module-source failed-validation
    ignored-attribute undeclared-variable-value import-id opentofu-only unused";

/// A hint, an error with a related place, and a warning.
const MIXED: &str = r#"
--- app/main.tf
variable "spare" {}
output "a" { value = 1 }
output "a" { value = 2 }
# tfsense:ignore nothing
"#;
const FAULTY: &str = "output \"a\" {\n  value = var.nope\n}\n";

/// Later versions may add fields. `null` stands for any text.
#[track_caller]
fn assert_holds(found: &Value, expected: &Value) {
    match expected {
        Value::Null => assert!(found.as_str().is_some_and(|it| !it.is_empty()), "{found}"),
        Value::Object(fields) => fields.iter().for_each(|(key, it)| assert_holds(&found[key], it)),
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{found}");
            items.iter().enumerate().for_each(|(index, it)| assert_holds(&found[index], it));
        }
        _ => assert_eq!(found, expected),
    }
}

#[test]
fn commands_flags_and_exit_codes() {
    let project = Project::new(&format!(
        "--- bad/main.tf\n{FAULTY}--- warn/main.tf\n# tfsense:ignore nothing\n\
         --- ugly/main.tf\nlocals {{\na=1\n}}\n--- broken/main.tf\nlocals {{\n--- notes.txt\n\
         --- schema.json\n{{\"format_version\": \"1.0\", \"provider_schemas\": {{}}}}\n"
    ));
    for (line, code) in [
        ("check", 1),
        ("check ugly --deny-warnings", 0),
        ("check warn", 0),
        ("check warn --deny-warnings", 1),
        ("check warn/main.tf bad/main.tf", 1),
        ("check bad --format text", 1),
        ("check warn --fix --trust --schema schema.json --schema schema.json", 0),
        ("check warn --log-level debug --log-file log.txt", 0),
        ("check absent.tf", 2),
        ("check warn absent", 2),
        ("check notes.txt", 2),
        ("check --format xml", 2),
        ("fmt --check ugly", 1),
        ("fmt --diff ugly", 1),
        ("fmt ugly", 0),
        ("fmt --check ugly", 0),
        ("fmt broken", 2),
        ("fmt -", 0),
        ("explain", 0),
        ("explain nothing", 2),
        ("completions bash", 0),
        ("completions elvish", 0),
        ("completions fish", 0),
        ("completions powershell", 0),
        ("completions zsh", 0),
        ("--version", 0),
        ("-V", 0),
        // The input ends before `shutdown`.
        ("serve", 1),
        ("--stdio", 1),
        ("", 1),
    ] {
        let run = project.run(&Vec::from_iter(line.split_whitespace()));
        assert_eq!(run.code, code, "{line}: {}{}", run.stdout, run.stderr);
    }
    assert_eq!(project.read("ugly/main.tf"), "locals {\n  a = 1\n}\n");
    assert!(project.path("log.txt").exists());
    assert!(project.run(&["--version"]).stdout.starts_with("tfsense "));
}

#[test]
fn logging_variables() {
    let mut project = Project::new(FAULTY);
    project.set("TFSENSE_LOG_FILE", "log.txt");
    assert_eq!((project.run(&["check"]).code, project.path("log.txt").exists()), (1, true));
    for (level, code) in [("off", 1), ("error", 1), ("warn", 1), ("info", 1), ("loud", 2)] {
        project.set("TFSENSE_LOG", level);
        assert_eq!(project.run(&["check"]).code, code, "{level}");
    }
}

#[test]
fn json_report() {
    let entry = |line, columns: [u32; 2], severity, rule| {
        json!({
            "file": "app/main.tf", "line": line, "column": columns[0], "end_line": line,
            "end_column": columns[1], "severity": severity, "rule": rule, "message": null,
        })
    };
    let diagnostics = [
        entry(1, [11, 16], "hint", "unused"),
        entry(3, [9, 10], "error", "duplicate"),
        entry(4, [18, 25], "warning", "invalid-setting"),
    ];
    let found = Project::new(MIXED).run(&["check", "--format", "json"]).json();
    assert_holds(&found, &json!({ "diagnostics": diagnostics }));
}

#[test]
fn sarif_report() {
    let place = |line, columns: [u32; 2]| {
        json!({
            "artifactLocation": { "uri": "app/main.tf" },
            "region": {
                "startLine": line, "startColumn": columns[0],
                "endLine": line, "endColumn": columns[1],
            },
        })
    };
    let result = |place, level, rule, related| {
        json!({
            "ruleId": rule, "level": level, "message": { "text": null },
            "locations": [{ "physicalLocation": place }], "relatedLocations": related,
        })
    };
    let first =
        json!({ "id": 0, "message": { "text": null }, "physicalLocation": place(2, [9, 10]) });
    let run = json!({
        "tool": { "driver": { "name": "tfsense", "version": null } },
        "columnKind": "unicodeCodePoints",
        "invocations": [{ "executionSuccessful": true }],
        "results": [
            result(place(1, [11, 16]), "note", "unused", json!([])),
            result(place(3, [9, 10]), "error", "duplicate", json!([first])),
            result(place(4, [18, 25]), "warning", "invalid-setting", json!([])),
        ],
    });
    let log = Project::new(MIXED).run(&["check", "--format", "sarif"]).json();
    assert_holds(&log, &json!({ "version": "2.1.0", "runs": [run] }));
    let rule = json!({
        "id": null, "shortDescription": { "text": null }, "fullDescription": { "text": null },
        "help": { "text": null, "markdown": null }, "defaultConfiguration": { "level": null },
    });
    assert_holds(&log["runs"][0]["tool"]["driver"]["rules"][0], &rule);
}

#[test]
fn github_annotations() {
    let output = Project::new(MIXED).run(&["check", "--format", "github"]).stdout;
    let commands = output.lines().filter_map(|line| line.strip_prefix("::")?.split("::").next());
    assert_eq!(
        Vec::from_iter(commands),
        [
            "notice file=app/main.tf,line=1,endLine=1,col=11,endColumn=16,title=tfsense (unused)",
            "error file=app/main.tf,line=3,endLine=3,col=9,endColumn=10,title=tfsense (duplicate)",
            "warning file=app/main.tf,line=4,endLine=4,col=18,endColumn=25,title=tfsense (invalid-setting)",
        ]
    );
    assert!(output.ends_with("\nChecked 1 file: 1 error, 1 warning, 1 hint.\n"), "{output}");
}

#[test]
fn rule_names_in_explain_settings_and_comments() {
    let project = Project::new("");
    let rules: Vec<_> = RULES.split_whitespace().collect();
    assert_eq!(rules.len(), 44);
    for rule in &rules {
        assert!(project.run(&["explain", rule]).stdout.contains(rule), "{rule}");
    }
    let levels: String = rules.iter().map(|rule| format!("  {rule} = \"error\"\n")).collect();
    project.write(".tfsense.hcl", format!("rules {{\n{levels}}}\n"));
    project.write("main.tf", format!("# tfsense:ignore {}\n{FAULTY}", rules.join(", ")));
    assert_eq!(project.check(&[]), [""; 0]);
}

#[test]
fn ignore_comments() {
    let project = Project::new(
        r#"
# tfsense:ignore-file unused
variable "spare" {}

# tfsense:ignore unknown-attribute, unknown-block because our provider is a fork
output "a" {
  typo  = 1
  value = var.a # tfsense:ignore undeclared-reference
}
output "b" { value = var.b }
"#,
    );
    assert_eq!(project.check(&[]), ["main.tf:9 error undeclared-reference"]);
}

#[test]
fn settings_file() {
    let project = Project::new(
        r#"
--- .tfsense.hcl
exclude = ["generated/", "*.gen.tf"]

rules {
  unused               = "off"
  duplicate            = "information"
  undeclared-reference = "warning"
  unknown-attribute    = "hint"
}
rename {
  add_moved_block = false
}
inlay_hints {
  values    = false
  schedules = false
}
--- app/main.tf
variable "spare" { typo = 1 }
output "a" { value = var.nope }
output "a" { value = 2 }
--- app/a.gen.tf
output "b" { value = var.nope }
--- generated/main.tf
locals {
"#,
    );
    assert_eq!(
        project.check(&[]),
        [
            "app/main.tf:1 hint unknown-attribute",
            "app/main.tf:2 warning undeclared-reference",
            "app/main.tf:3 information duplicate",
        ]
    );
}

#[test]
fn editor_settings() {
    let project = Project::new(FAULTY);
    let settings = json!({
        "rules": { "undeclared-reference": "warning" },
        "exclude": ["generated/"],
        "rename": { "addMovedBlock": false },
        "inlayHints": { "values": false, "schedules": false },
        "terraformPath": "",
    });
    let mut client = Client::start_with(&project, json!({ "initializationOptions": settings }));
    client.open("main.tf");
    assert_eq!(client.expect_rules("main.tf", &["undeclared-reference"])[0]["severity"], 2);
    assert!(!client.has_received("window/showMessage"));
}

#[test]
fn trust_list() {
    let project = Project::new("--- old/main.tf\n--- new/main.tf\n");
    let (file, [old, new]) = (
        project.home.join("config/tfsense/trusted.json"),
        ["old", "new"].map(|it| project.path(it)),
    );
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, json!({ "version": 1, "folders": [old] }).to_string()).unwrap();
    assert_eq!(project.run(&["trust", "--list"]).stdout, format!("{}\n", old.display()));
    assert_eq!(project.run(&["trust", "new"]).code, 0);
    assert_eq!(project.run(&["trust", "--revoke", "old"]).code, 0);
    let saved: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    assert_holds(&saved, &json!({ "version": 1, "folders": [new] }));
}

#[test]
fn hook_ids() {
    let hooks = include_str!("../../.pre-commit-hooks.yaml");
    for (id, entry) in [("tfsense-check", "tfsense check"), ("tfsense-fmt", "tfsense fmt")] {
        let hook = hooks.split("- id: ").find(|hook| hook.lines().next() == Some(id)).unwrap();
        assert!(hook.contains(&format!("entry: {entry}\n")), "{hook}");
    }
}
