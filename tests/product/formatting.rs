//! Formatting over the protocol, and `tfsense fmt`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Client, Project, Run, text};

const BROKEN: &str = "locals {\n\"😀\"=1\n}\n";
const MESSY: &str = "locals {\na=\"😀\"  # x\nlong=2\n}\n";
const TIDY: &str = "locals {\n  a    = \"😀\" # x\n  long = 2\n}\n";

fn format(client: &mut Client, range: Option<Value>) -> Value {
    let mut params = client.document("main.tf");
    params["options"] = json!({ "tabSize": 8, "insertSpaces": false });
    let Some(range) = range else { return client.request("textDocument/formatting", params) };
    params["range"] = range;
    client.request("textDocument/rangeFormatting", params)
}

fn with_input(project: &Project, arguments: &[&str], input: &str) -> Run {
    project.write("input", input);
    Run::of(project.command(arguments).stdin(fs::File::open(project.path("input")).unwrap()))
}

#[test]
fn a_document_or_a_range_is_formatted() {
    let project = Project::new(MESSY);
    let mut client = Client::start(&project);
    client.open("main.tf");
    assert_eq!(text::apply(MESSY, &format(&mut client, None), "utf-16"), TIDY);
    let line =
        json!({ "start": { "line": 2, "character": 0 }, "end": { "line": 3, "character": 0 } });
    let edits = format(&mut client, Some(line));
    assert_eq!(text::apply(MESSY, &edits, "utf-16"), MESSY.replace("long=", "  long = "));
}

#[test]
fn a_syntax_error_is_told_of_again_on_request_but_not_at_each_save() {
    let project = Project::new(BROKEN);
    let mut client = Client::start(&project);
    client.open("main.tf");
    for _ in 0..3 {
        let mut params = client.document("main.tf");
        params["options"] = json!({ "tabSize": 2, "insertSpaces": true });
        let id = client.send_request("textDocument/formatting", params);
        client.notify("textDocument/didSave", client.document("main.tf"));
        assert_eq!(client.response(id)["result"], Value::Null);
    }
    assert!(client.next_message().contains("line 2 has a syntax error"));
    client.edit("main.tf", 0..0, "\n\n");
    assert_eq!(format(&mut client, None), Value::Null);
    assert!(client.next_message().contains("line 4 has a syntax error"));
    client.edit("main.tf", 0..2, "");
    client.replace("main.tf", "\"😀\"", "a");
    assert_ne!(format(&mut client, None), Value::Null);
    client.replace("main.tf", "a=1", "a=1\n?");
    format(&mut client, None);
    assert!(client.next_message().contains("line 3 has a syntax error"));
}

#[test]
fn fmt_rewrites_terraforms_files_and_lists_them() {
    let project = Project::new("--- .gitignore\nignored/\n--- a.tf.json\n{\"locals\":  {}}\n");
    let skipped = ["terragrunt.hcl", "ignored/a.tf", ".terraform/modules/a/a.tf"];
    let taken = ["a.tftest.hcl", "main.tf", "é/b.tfvars"];
    skipped.iter().chain(&taken).for_each(|name| project.write(name, MESSY));
    let run = project.run(&["fmt"]);
    assert_eq!((run.code, run.stdout), (0, taken.join("\n") + "\n"));
    assert_eq!(taken.map(|name| project.read(name)), [TIDY; 3]);
    assert_eq!(skipped.map(|name| project.read(name)), [MESSY; 3]);
    assert_eq!(project.run(&["fmt", "--check"]).code, 0);
    assert_eq!(project.run(&["fmt", "terragrunt.hcl"]).stdout, "terragrunt.hcl\n");
}

#[test]
fn check_and_diff_write_nothing() {
    let project = Project::new("locals {\na=1\n}\n");
    let check = project.run(&["fmt", "--check"]);
    assert_eq!((check.code, &*check.stdout), (1, "main.tf\n"));
    let diff = project.run(&["fmt", "--diff"]);
    let patch = "--- a/main.tf\n+++ b/main.tf\n@@ -1,3 +1,3 @@\n locals {\n-a=1\n+  a = 1\n }\n";
    assert_eq!((diff.code, &*diff.stdout), (1, patch));
    assert_eq!(project.read("main.tf"), "locals {\na=1\n}\n");
}

#[test]
fn a_file_that_cannot_be_formatted_is_left_and_the_others_are_done() {
    let project = Project::new(&format!("{BROKEN}--- z.tf\n{MESSY}"));
    project.write("latin.tf", b"# \xe9\na=1\n");
    let run = project.run(&["fmt", ".", "absent.tf"]);
    assert_eq!((run.code, &*run.stdout), (2, "z.tf\n"));
    for cause in ["Cannot format `main.tf:2:1`.", "line 1 is not UTF-8", "`absent.tf`"] {
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
    assert_eq!(project.read("main.tf"), BROKEN);
}

#[test]
fn a_generators_skeleton_is_passed_over() {
    let skeleton = "{% if bucket %}\nlocals {\na=1\n}\n{% endif %}\n";
    let project = Project::new(skeleton);
    let run = project.run(&["fmt", "main.tf"]);
    assert_eq!((run.code, &*project.read("main.tf")), (0, skeleton));
    assert!(run.stderr.contains("Passed over `main.tf`"), "{}", run.stderr);
}

#[test]
fn only_standard_output_gets_a_missing_last_line_break() {
    let project = Project::new("a=1");
    assert_eq!(with_input(&project, &["fmt", "-"], "a=1").stdout, "a = 1\n");
    assert_eq!(with_input(&project, &["fmt", "-"], "a=1\r\n").stdout, "a = 1\r\n");
    assert_eq!(with_input(&project, &["fmt", "--check", "-"], "a = 1").code, 0);
    assert_eq!(with_input(&project, &["fmt", "--check", "-"], "a=1").code, 1);
    let broken = with_input(&project, &["fmt", "-"], BROKEN);
    assert_eq!((broken.code, &*broken.stdout), (2, ""));
    project.run(&["fmt"]);
    assert_eq!(project.read("main.tf"), "a = 1");
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn permissions_and_links_are_kept() {
    use std::os::unix::fs::PermissionsExt;
    let project = Project::new(&format!("--- real/a.txt\n{MESSY}--- locked.tf\n{MESSY}"));
    project.link("link.tf", "real/a.txt");
    for (name, mode) in [("real/a.txt", 0o750), ("locked.tf", 0o444)] {
        fs::set_permissions(project.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    let run = project.run(&["fmt"]);
    assert_eq!(run.stderr, "error: Cannot write `locked.tf`: it is read-only.\n");
    assert_eq!([project.read("real/a.txt"), project.read("locked.tf")], [TIDY, MESSY]);
    assert!(project.path("link.tf").is_symlink());
    assert_eq!(fs::metadata(project.path("link.tf")).unwrap().permissions().mode() & 0o777, 0o750);
    assert_eq!(fs::read_dir(project.path("real")).unwrap().count(), 1);
}
