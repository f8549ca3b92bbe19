//! Links, encodings and checkouts, on the command line and in the editor alike.

use std::fs;

use crate::support::{Client, Project};

const USE: &str = "output \"a\" {\n  value = var.name\n}\n";
const DECLARATION: &str = "variable \"name\" {}\n";

#[cfg(unix)]
fn messages(project: &Project, arguments: &[&str]) -> Vec<String> {
    let report = project.run(&[&["check", "--format", "json"], arguments].concat()).json();
    let found = report["diagnostics"].as_array().unwrap().iter();
    found.map(|it| it["message"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn bytes_that_are_not_utf8_are_graded_as_terraform_takes_them() {
    for (name, bytes, finding, code) in [
        ("b.tf", &b"\n# caf\xe9\nvariable \"name\" {}\n"[..], "b.tf:2 information not-utf8", 0),
        ("b.tf", b"/* \x92\xa0 */ variable \"name\" {}\n", "b.tf:1 information not-utf8", 0),
        ("b.tf", b"# \xe9\nvariable \"name\" { default = \"\xe9\" }\n", "b.tf:2 error not-utf8", 1),
        ("b.tf", b"variable \"name\" {\n  default =\xa01\n}\n", "b.tf:2 error not-utf8", 1),
        (
            "b.tf.json",
            b"{\"variable\": {\"name\": {\"default\": \"\xe9\"}}}",
            "b.tf.json:1 warning not-utf8",
            0,
        ),
        ("b.tf", b"\xff\xfe#\0\n\0", "b.tf:1 error unreadable-file", 1),
        ("b.tf", b"\0GITCRYPT\0\xdb3", "b.tf:1 information partly-checked", 0),
    ] {
        let project = Project::new(USE);
        project.write(name, bytes);
        let run = project.run(&["check", "--format", "json"]);
        assert_eq!((run.findings(), run.code), (vec![finding.to_owned()], code), "{}", run.stderr);
    }
}

#[test]
fn a_file_in_latin1_is_checked_and_never_rewritten() {
    let project = Project::new(&USE.replace("name", "nome"));
    let bytes = b"# caf\xe9\nvariable \"name\" {\n type = \"string\"\n}\n";
    project.write("b.tf", bytes);
    assert_eq!(
        project.check(&["--fix"]),
        [
            "b.tf:1 information not-utf8",
            "b.tf:2 hint unused",
            "b.tf:3 error invalid-type",
            "main.tf:2 error undeclared-reference"
        ]
    );
    assert_eq!(project.run(&["fmt"]).code, 2);
    assert_eq!(fs::read(project.path("b.tf")).unwrap(), bytes);
}

#[test]
fn the_editor_names_a_stray_byte_until_the_file_is_saved_as_utf8() {
    let project = Project::new(USE);
    project.write("b.tf", b"# caf\xe9\nvariable \"name\" {}\n");
    let mut client = Client::start(&project);
    client.expect_rules("b.tf", &["not-utf8"]);
    let decoded = format!("\n# café\n{DECLARATION}");
    client.open_with("b.tf", &decoded);
    let found = client.expect_rules("b.tf", &["not-utf8"]);
    assert_eq!(found[0]["range"]["start"], serde_json::json!({ "line": 1, "character": 5 }));
    project.write("b.tf", decoded);
    client.expect_rules("b.tf", &[]);
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn a_dangling_link_says_where_it_leads() {
    let project = Project::new(&format!("{USE}--- .gitignore\nsecret.tfvars\n"));
    project.link("variables.tf", "gone/variables.tf");
    project.link("local.auto.tfvars", "secret.tfvars");
    assert_eq!(
        project.check(&[]),
        ["local.auto.tfvars:1 information partly-checked", "variables.tf:1 error unreadable-file"]
    );
    assert_eq!(
        messages(&project, &["variables.tf"]),
        [
            "This is a link to `gone/variables.tf`, which does not exist. Correct the link or remove it."
        ]
    );
    assert_eq!(project.run(&["check"]).code, 1);
}

/// `a` and `b` declare what the shared file needs, and `c` does not.
#[cfg(unix)]
fn three_modules_with(shared: &str, text: &str) -> Project {
    let project = Project::new(&format!(
        "--- .git/HEAD\n--- a/main.tf\n{DECLARATION}--- b/main.tf\n{DECLARATION}--- c/main.tf\n--- {shared}\n{text}"
    ));
    for module in ["a", "b", "c"] {
        project.link(&format!("{module}/common.tf"), format!("../{shared}"));
    }
    project
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn a_shared_file_is_judged_in_the_modules_that_link_to_it_and_reported_once() {
    let text = format!("{USE}output \"b\" {{\n  value = uper(\"b\")\n}}\n");
    let project = three_modules_with("shared/common.tf", &text);
    assert_eq!(
        project.check(&[]),
        [
            "shared/common.tf:2 error undeclared-reference",
            "shared/common.tf:5 error unknown-function"
        ]
    );
    let found = messages(&project, &[]);
    assert!(found[0].ends_with("(In `c`, of the 3 modules that share this file.)"), "{found:?}");
    assert!(!found[1].contains("share"), "{found:?}");
    assert_eq!(project.check(&["a", "b"]), ["a/common.tf:5 error unknown-function"]);

    let mut client = Client::start(&project);
    client.expect_rules("shared/common.tf", &["undeclared-reference", "unknown-function"]);
    client.open_with("shared/common.tf", USE);
    client.expect_rules("shared/common.tf", &["undeclared-reference"]);
    project.write("c/main.tf", DECLARATION);
    client.expect_rules("shared/common.tf", &[]);
    project.link("d/common.tf", "../shared/common.tf");
    client.expect_rules("shared/common.tf", &["undeclared-reference"]);
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn links_to_a_file_of_another_name_are_reported_on_the_first() {
    let project = three_modules_with("common.txt", USE);
    assert_eq!(project.check(&[]), ["a/common.tf:2 error undeclared-reference"]);
    assert!(messages(&project, &[])[0].contains("In `c`"));
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn a_shared_file_is_also_judged_where_it_lies_if_that_is_a_root() {
    let project = three_modules_with("root/common.tf", USE);
    project.write("root/versions.tf", "terraform {}\n");
    assert!(messages(&project, &[])[0].contains("In `c` and `root`, of the 4"));
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn what_one_module_uses_of_a_shared_file_is_not_unused() {
    let project = Project::new(&format!(
        "--- .git/HEAD\n--- a/main.tf\n{USE}--- b/main.tf\n--- shared/variables.tf\n{DECLARATION}variable \"spare\" {{}}\n\
         --- c/main.tf\noutput \"a\" {{\n  value = 1\n}}\n--- shared/all.tfvars\nname = 1\nspare = 1\nother = 1\n"
    ));
    for module in ["a", "b"] {
        project.link(&format!("{module}/variables.tf"), "../shared/variables.tf");
    }
    for module in ["a", "c"] {
        project.link(&format!("{module}/all.auto.tfvars"), "../shared/all.tfvars");
    }
    assert_eq!(
        project.check(&[]),
        [
            "shared/all.tfvars:3 warning undeclared-variable-value",
            "shared/variables.tf:2 hint unused"
        ]
    );
}

#[test]
fn checking_out_a_submodule_is_noticed() {
    let project = Project::new(
        "module \"a\" {\n  source = \"./vendor\"\n  nome   = 1\n}\n--- .gitmodules\n[submodule \"v\"]\n\tpath = vendor\n",
    );
    fs::create_dir(project.path("vendor")).unwrap();
    let mut client = Client::start(&project);
    client.open("main.tf");
    client.expect_rules("main.tf", &["partly-checked"]);
    project.write("vendor/main.tf", DECLARATION);
    client.expect_rules("main.tf", &["unknown-attribute"]);
    project.remove("vendor");
    client.expect_rules("main.tf", &["partly-checked"]);
    project.remove(".gitmodules");
    client.expect_rules("main.tf", &["module-source"]);
}
