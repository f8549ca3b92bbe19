//! `tfsense check` and the small commands.

use std::process::Stdio;

use serde_json::json;

use crate::support::{Project, Run};

const FAULTY: &str = "output \"a\" {\n  value = var.nope\n}\n";

#[test]
fn json_counts_characters_from_1() {
    let project = Project::new("");
    let line = "variable \"a\" { /* 😀é */\tdescripton = \"\" }";
    project.write("é/main.tf", format!("\u{feff}{line}\r\noutput \"a\" {{ value = var.a }}"));
    let run = project.run(&["check", "--format", "json"]);
    let mut found = run.json();
    assert!(found["diagnostics"][0]["message"].take().as_str().unwrap().contains("`description`"));
    let column = line.split("descripton").next().unwrap().chars().count() + 1;
    let expected = json!({
        "file": "é/main.tf", "line": 1, "column": column, "end_line": 1, "end_column": column + 10,
        "severity": "error", "rule": "unknown-attribute", "message": null,
    });
    assert_eq!((run.code, found), (1, json!({ "diagnostics": [expected] })));
}

#[test]
fn text_shows_the_source_and_related_places() {
    let project = Project::new(
        "--- a.tf\noutput \"a\" { value = 1 }\n--- b.tf\n\noutput \"a\" { value = 2 }\n",
    );
    let output = project.run(&["check"]).stdout;
    for part in [
        "error[duplicate]: ",
        "--> b.tf:2:",
        "2 | output \"a\" { value = 2 }",
        "|         ^",
        "--> a.tf:1:",
    ] {
        assert!(output.contains(part), "{output}");
    }
    assert!(output.ends_with("\nChecked 2 files: 1 error.\n"), "{output}");
}

#[test]
fn text_survives_errors_at_the_edges_of_a_file() {
    let project = Project::new("");
    let texts = [
        "a {",
        "a {\n",
        "\u{feff}= 😀",
        "a = \"😀\r\n",
        "a = <<E\n\n",
        "a =\r",
        "\n\n}",
        &"a.".repeat(5000),
    ];
    for (index, text) in texts.iter().enumerate() {
        project.write(&format!("{index}.hcl"), text);
    }
    let run = project.run(&["check"]);
    assert_eq!((run.code, &*run.stderr), (1, ""));
    assert!(
        (0..texts.len()).all(|index| run.stdout.contains(&format!("{index}.hcl:"))),
        "{}",
        run.stdout
    );
    assert!(run.stdout.len() < 5000);
}

#[test]
fn exit_codes_tell_findings_from_trouble() {
    let project = Project::new(&format!(
        "--- bad/main.tf\n{FAULTY}--- hint/main.tf\nvariable \"a\" {{}}\n\
         --- warn/main.tf\n# tfsense:ignore nothing\n--- notes.txt\n"
    ));
    for (arguments, code, complaint) in [
        (&["hint", "--deny-warnings"][..], 0, ""),
        (&["warn"], 0, ""),
        (&["warn", "--deny-warnings"], 1, ""),
        (&["bad"], 1, ""),
        (&["bad", "absent"], 2, "`absent`"),
        (&["notes.txt"], 2, "`notes.txt`"),
        (&["--format", "xml"], 2, "xml"),
        (&["--schema", "notes.txt"], 2, "`notes.txt`"),
    ] {
        let run = project.run(&[&["check"], arguments].concat());
        assert_eq!(
            (run.code, run.stderr.is_empty()),
            (code, complaint.is_empty()),
            "{arguments:?}"
        );
        assert!(run.stderr.contains(complaint), "{}", run.stderr);
    }
}

#[test]
fn a_file_is_checked_within_its_module_and_once() {
    let project = Project::new(
        r#"
--- app/main.tf
output "a" { value = [var.name, var.nope] }
--- app/variables.tf
variable "name" { typo = 1 }
--- other/main.tf
"#,
    );
    assert_eq!(
        project.check(&["app/main.tf", "./other/../app/main.tf"]),
        ["app/main.tf:1 error undeclared-reference"]
    );
    let mut from_beside = project.command(&[
        "check",
        "--format",
        "json",
        project.path("app/main.tf").to_str().unwrap(),
    ]);
    let run = Run::of(from_beside.current_dir(project.path("other")));
    assert_eq!(run.findings(), ["../app/main.tf:1 error undeclared-reference"]);
}

#[test]
fn the_walk_skips_hidden_and_ignored_paths_unless_they_are_named() {
    let project = Project::new("--- .gitignore\nbuild/\n");
    for name in
        ["main.tf", ".terraform/modules/a/main.tf", "build/main.tf", "a/.old.tf", "a/main.tf~"]
    {
        project.write(name, FAULTY);
    }
    assert_eq!(project.check(&[]), ["main.tf:2 error undeclared-reference"]);
    assert_eq!(project.check(&["build", ".terraform/modules/a"]).len(), 2);
    assert_eq!(project.run(&["check", "a"]).stdout, "No Terraform files found.\n");
}

#[test]
fn many_folders_come_in_a_stable_order() {
    let project =
        Project::new("--- shared/main.tf\nvariable \"a\" {}\noutput \"a\" { value = var.a }\n");
    let names: Vec<_> = (0..120).map(|index| format!("m{index:03}/main.tf")).collect();
    for (index, name) in names.iter().enumerate() {
        // Enough text for the cache to be swept on the way.
        let padding = "x".repeat(index % 7 * 20_000);
        project.write(name, format!("module \"a\" {{ source = \"../shared\" }}\n#{padding}\n"));
    }
    let expected: Vec<_> =
        names.iter().map(|name| format!("{name}:1 error missing-required")).collect();
    assert_eq!(project.check(&[]), expected);
}

#[test]
fn sarif_names_its_rules_and_escapes_paths() {
    let project = Project::new(&format!("--- a b/main.tf\n{FAULTY}"));
    let log = project.run(&["check", "--format", "sarif"]).json();
    let (run, result) = (&log["runs"][0], &log["runs"][0]["results"][0]);
    assert_eq!((&log["version"], &result["level"]), (&json!("2.1.0"), &json!("error")));
    assert!(
        run["tool"]["driver"]["rules"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["id"] == result["ruleId"])
    );
    let location = &result["locations"][0]["physicalLocation"];
    assert_eq!(
        (&location["artifactLocation"]["uri"], &location["region"]["startLine"]),
        (&json!("a%20b/main.tf"), &json!(2))
    );
    project.write("a b/main.tf", "");
    assert_eq!(
        project.run(&["check", "--format", "sarif"]).json()["runs"][0]["results"],
        json!([])
    );
}

#[cfg(unix)] // Windows forbids these names.
#[test]
fn names_and_text_cannot_act_on_a_terminal_or_a_workflow() {
    let project = Project::new("");
    project.write(
        "a,b:%\n::error::\x1b[2J/main.tf",
        "output \"a\" {\n  value = [\"\x1b[31m\u{9b}\u{202e}\", var.nope]\n}\n",
    );
    let [text, github] =
        ["text", "github"].map(|format| project.run(&["check", "--format", format]).stdout);
    for output in [&text, &github] {
        assert!(output.contains("undeclared-reference"));
        assert!(
            !output.contains(['\x1b', '\u{9b}', '\u{202e}']) && !output.contains("\n::"),
            "{output:?}"
        );
    }
    let start =
        r"::error file=a%2Cb%3A%25%0A%3A%3Aerror%3A%3A\u{1b}[2J/main.tf,line=2,endLine=2,col=";
    assert!(github.starts_with(start), "{github}");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let project = Project::new(&FAULTY.repeat(500));
    for (arguments, code) in [(&["check"][..], 1), (&["explain"], 0), (&["completions", "zsh"], 0)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(project.command(arguments).stdout(Stdio::from(writer)));
        assert_eq!((run.code, &*run.stderr), (code, ""));
    }
}

#[test]
fn the_small_commands_answer() {
    let project = Project::new("");
    for (arguments, part) in [
        (&["--version"][..], "hashicorp/google 8."),
        (&["--help"], "Examples:"),
        (&["completions", "bash"], "--deny-warnings"),
        (&["explain"], "unknown-attribute"),
        (&["explain", "unknown-attribute"], "```terraform"),
    ] {
        let run = project.run(arguments);
        assert!(run.code == 0 && run.stdout.contains(part), "{arguments:?}: {}", run.stdout);
    }
    let run = project.run(&["explain", "unknown-atribute"]);
    assert!(run.code == 2 && run.stderr.contains("Did you mean `unknown-attribute`?"));
}

#[test]
fn var_files_on_the_command_line_are_checked_against_the_roots() {
    let project = Project::new(
        r#"
--- app/main.tf
variable "size" { type = number }
module "db" { source = "../db" }
output "size" { value = var.size }
--- db/main.tf
--- envs/prod.tfvars
size = "big"
a    = 1
b    = 1
--- envs/extra.json
{"size": []}
"#,
    );
    assert_eq!(project.check(&[]), [""; 0]);
    for folder in [".", "app"] {
        let named = ["--var-file", "envs/prod.tfvars", "--var-file", "envs/extra.json"];
        assert_eq!(
            project.check(&[&[folder][..], &named].concat()),
            [
                "envs/extra.json:1 error type-mismatch",
                "envs/prod.tfvars:2 warning undeclared-variable-value",
                "envs/prod.tfvars:3 warning undeclared-variable-value",
            ]
        );
    }
    let run = project.run(&["check", "--var-file", "gone.tfvars"]);
    assert_eq!((run.code, &*run.stdout), (2, ""));
    assert!(run.stderr.contains("var file `gone.tfvars`: it does not exist"), "{}", run.stderr);
}
