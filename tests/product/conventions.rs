//! The one setting that turns the conventions on, and their fixes.

use serde_json::json;

use crate::support::{Client, Project};

const LOOSE: &str = "variable \"a\" {}\n";

#[test]
fn one_setting_turns_them_on_and_a_rule_can_still_be_set() {
    let project = Project::new(LOOSE);
    assert_eq!(project.check(&[]), ["main.tf:1 hint unused"]);
    project
        .write(".tfsense.hcl", "conventions = true\nrules {\n  unpinned-terraform = \"off\"\n}\n");
    assert_eq!(
        project.check(&[]),
        ["main.tf:1 warning untyped-variable", "main.tf:1 warning unused"]
    );
    project.write(".tfsense.hcl", "rules {\n  untyped-variable = \"error\"\n}\n");
    assert_eq!(project.check(&[]), ["main.tf:1 error untyped-variable", "main.tf:1 hint unused"]);
}

#[test]
fn the_editor_can_turn_them_on_unless_the_file_says_otherwise() {
    let project = Project::new(LOOSE);
    let mut client = Client::start(&project);
    client.open("main.tf");
    client
        .notify("workspace/didChangeConfiguration", json!({ "settings": { "conventions": true } }));
    client.expect_rules("main.tf", &["untyped-variable", "unpinned-terraform", "unused"]);
    project.write(".tfsense.hcl", "conventions = false\n");
    client.expect_rules("main.tf", &[]);
}

#[test]
fn safe_fixes_keep_the_meaning() {
    let pairs = [
        ("var.a.0.b", "var.a[0].b"),
        ("var.a.*.b.0", "var.a[*].b[0]"),
        ("var.a.*.b[0]", "var.a.*.b[0]"),
        ("\"${var.a}\"", "var.a"),
        ("\"${var.a + 1}\" * 2", "(var.a + 1) * 2"),
        ("\"${var.a[*].b}\"[0]", "(var.a[*].b)[0]"),
        ("{ \"${var.a}\" = 1 }", "{ (var.a) = 1 }"),
        ("\"${var.a +\n  1}\"", "(var.a +\n  1)"),
        ("\"${var.a /* why */}\"", "\"${var.a /* why */}\""),
        ("\"a${var.a}\"", "\"a${var.a}\""),
        ("\"${lookup(var.a, \"k\")}\"", "var.a[\"k\"]"),
        ("lookup(var.a ? var.a : {}, \"k\")", "(var.a ? var.a : {})[\"k\"]"),
        ("lookup(var.a, \"k\", 1)", "lookup(var.a, \"k\", 1)"),
        ("var.a == []", "var.a == []"),
    ];
    let module = |value: &str| format!("{LOOSE}output \"a\" {{\n  value = {value}\n}}\n");
    let project = Project::new("--- .tfsense.hcl\nconventions = true\n");
    for (index, (before, _)) in pairs.iter().enumerate() {
        project.write(&format!("{index}/main.tf"), module(before));
    }
    project.run(&["check", "--fix"]);
    for (index, (_, after)) in pairs.iter().enumerate() {
        assert_eq!(project.read(&format!("{index}/main.tf")), module(after));
    }
}
