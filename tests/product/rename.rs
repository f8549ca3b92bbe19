//! Rename, across the files that the server has to find for itself.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Client, Project, text};

/// Renames as an editor that saves at once would, and gives the names of the files changed.
fn rename_at(
    client: &mut Client,
    mut params: Value,
    new_name: &str,
) -> Result<Vec<String>, String> {
    params["newName"] = new_name.into();
    let id = client.send_request("textDocument/rename", params);
    let response = client.response(id);
    if let Some(refusal) = response["error"]["message"].as_str() {
        return Err(refusal.to_owned());
    }
    let mut names = Vec::new();
    for (uri, edits) in response["result"]["changes"].as_object().unwrap() {
        let name = uri.strip_prefix(&client.project.uri("")).unwrap().trim_start_matches('/');
        let new_text = text::apply(&client.text(name), edits, client.encoding());
        client.project.write(name, &new_text);
        client.open_with(name, &new_text);
        names.push(name.to_owned());
    }
    names.sort();
    Ok(names)
}

fn rename(client: &mut Client, new_name: &str) -> Result<Vec<String>, String> {
    let params = client.at_cursor();
    rename_at(client, params, new_name)
}

#[test]
fn a_variable_changes_in_callers_values_and_tests_and_nowhere_else() {
    let project = Project::new(
        r#"
--- modules/db/main.tf
variable "$0size" {}
--- modules/db/env/dev.tfvars.json
{"size": 1}
--- modules/db/tests/a.tftest.hcl
run "a" {
  variables { size = 1 }
}
--- envs/prod/main.tf
module "db" {
  source = "../../modules/db"
  /* 😀 */ size = 1
}
--- envs/prod/terraform.tfvars
size = 1
--- modules/other/main.tf
variable "size" {}
--- envs/prod/.terraform/modules/copy/main.tf
module "db" {
  source = "../../../../../modules/db"
  size = 1
}
"#,
    );
    let changed = rename(&mut Client::start(&project), "gigabytes").unwrap();
    let db = ["env/dev.tfvars.json", "main.tf", "tests/a.tftest.hcl"]
        .map(|it| format!("modules/db/{it}"));
    assert_eq!(changed, [&["envs/prod/main.tf".to_owned()][..], &db].concat());
    assert!(project.read("envs/prod/main.tf").contains("/* 😀 */ gigabytes = 1"));
}

#[test]
fn a_caller_that_is_not_saved_yet_counts() {
    let project = Project::new("--- m/main.tf\noutput \"$0a\" { value = 1 }\n");
    let mut client = Client::start(&project);
    client.open_with("main.tf", "module \"m\" { source = \"./m\" }\nlocals { b = module.m.a }\n");
    assert_eq!(rename(&mut client, "c").unwrap(), ["m/main.tf", "main.tf"]);
}

#[test]
fn a_setting_turns_the_moved_block_off() {
    for add in [true, false] {
        let project = Project::new("resource \"terraform_data\" \"$0a\" {}\n");
        let options = json!({ "initializationOptions": { "rename": { "addMovedBlock": add } } });
        rename(&mut Client::start_with(&project, options), "b").unwrap();
        assert_eq!(project.read("main.tf").contains("moved {"), add);
    }
}

#[test]
fn an_editor_that_can_gets_prepare_and_versioned_edits() {
    let project = Project::new("locals { b = lo$0cal.a }\n--- z.tf\nlocals { a = 1 }\n");
    let capabilities = json!({
        "textDocument": { "rename": { "prepareSupport": true } },
        "workspace": { "workspaceEdit": { "documentChanges": true } },
    });
    let mut client = Client::start_with(&project, json!({ "capabilities": capabilities }));
    assert_eq!(client.server["capabilities"]["renameProvider"]["prepareProvider"], true);
    let mut params = client.at_cursor();
    let range = client.request("textDocument/prepareRename", params.clone());
    assert_eq!(client.slice("main.tf", &range), "a");
    params["newName"] = "c".into();
    let changes = client.request("textDocument/rename", params)["documentChanges"].take();
    assert_eq!(changes[0]["textDocument"], json!({ "uri": project.uri("main.tf"), "version": 1 }));
    assert_eq!(changes[1]["textDocument"], json!({ "uri": project.uri("z.tf"), "version": null }));
}

#[test]
fn the_move_of_a_folder_updates_sources_in_unsaved_files_too() {
    let project = Project::new("--- m/main.tf\n");
    let mut client = Client::start(&project);
    let offered = &client.server["capabilities"]["workspace"]["fileOperations"]["willRename"];
    assert_eq!(offered["filters"][0]["pattern"]["matches"], "folder");
    client.open_with("main.tf", "module \"m\" { source = \"./m\" }\n");
    let mut moved = |from: &str| {
        let files = json!([{ "oldUri": project.uri(from), "newUri": project.uri("modules/é") }]);
        client.request("workspace/willRenameFiles", json!({ "files": files }))
    };
    assert_eq!(moved("other"), Value::Null);
    let edits = &moved("m")["changes"][project.uri("main.tf")];
    let result = text::apply(&client.text("main.tf"), edits, client.encoding());
    assert_eq!(result, "module \"m\" { source = \"./modules/é\" }\n");
}

const WITH_JSON: &str = "variable \"$0region\" {}\n--- terraform.tfvars.json\n{\"region\": 1}\n";

#[test]
fn an_edit_to_an_open_json_file_follows_its_buffer_and_names_its_version() {
    let project = Project::new(WITH_JSON);
    let capabilities = json!({ "workspace": { "workspaceEdit": { "documentChanges": true } } });
    let mut client = Client::start_with(&project, json!({ "capabilities": capabilities }));
    client.open("terraform.tfvars.json");
    client.replace("terraform.tfvars.json", "{", "{\"project_name\": 2,\n");
    let mut params = client.at_cursor();
    params["newName"] = "location".into();
    let change = client.request("textDocument/rename", params)["documentChanges"][1].take();
    assert_eq!(change["textDocument"]["version"], 2);
    let text = text::apply(&client.text("terraform.tfvars.json"), &change["edits"], "utf-16");
    assert_eq!(text, "{\"project_name\": 2,\n\"location\": 1}\n");
}

#[test]
fn a_set_up_that_lacks_json_has_to_confirm_that_such_files_are_saved() {
    for (options, refusals) in [(json!({}), 1), (json!({ "attachedToJson": true }), 0)] {
        let project = Project::new(WITH_JSON);
        let params = json!({ "clientInfo": { "name": "helix" }, "initializationOptions": options });
        let mut client = Client::start_with(&project, params);
        for _ in 0..refusals {
            let refusal = rename(&mut client, "location").unwrap_err();
            assert!(
                refusal.starts_with("Save any changes to `terraform.tfvars.json`"),
                "{refusal}"
            );
        }
        assert_eq!(rename(&mut client, "location").unwrap(), ["main.tf", "terraform.tfvars.json"]);
    }
}

#[test]
fn an_unknown_editor_is_warned_of_an_edit_to_a_json_file() {
    let project = Project::new(WITH_JSON);
    let mut client = Client::start(&project);
    assert_eq!(rename(&mut client, "location").unwrap(), ["main.tf", "terraform.tfvars.json"]);
    assert!(client.next_message().contains("edits `terraform.tfvars.json` as saved on disk"));
}

#[test]
fn an_input_of_an_installed_module_is_refused() {
    let project = Project::new(
        r#"module "m" {
  source = "acme/db/google"
  si$0ze = 1
}
--- .terraform/modules/modules.json
{"Modules": [{"Key": "m", "Source": "registry.terraform.io/acme/db/google", "Dir": ".terraform/modules/m"}]}
--- .terraform/modules/m/main.tf
variable "size" {}
"#,
    );
    let refusal = rename(&mut Client::start(&project), "b").unwrap_err();
    assert!(refusal.contains("installed copy"), "{refusal}");
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn a_file_that_another_module_links_to_is_refused() {
    let project =
        Project::new("--- a/shared.tf\nvariable \"$0x\" {}\n--- b/main.tf\nlocals { y = var.x }\n");
    project.link("b/shared.tf", "../a/shared.tf");
    let refusal = rename(&mut Client::start(&project), "z").unwrap_err();
    assert!(refusal.contains("symbolic link"), "{refusal}");
}

/// Where the first name that does not end in the suffix is declared, in formatted text.
fn next_declaration(text: &str, suffix: &str) -> Option<(usize, String)> {
    let mut in_locals = false;
    let mut start = 0;
    text.split_inclusive('\n').find_map(|line| {
        let line_start = start;
        start += line.len();
        in_locals = line.starts_with("locals") || in_locals && !line.starts_with('}');
        let (column, name) = match line.split(' ').next()? {
            "variable" | "output" | "module" | "resource" | "data" => {
                let (before, name) = line.rsplit_once('"')?.0.rsplit_once('"')?;
                (before.len() + 1, name)
            }
            _ if in_locals => (
                2,
                line.strip_prefix("  ")
                    .filter(|it| !it.starts_with([' ', '#']))?
                    .split_once(" =")?
                    .0
                    .trim(),
            ),
            _ => return None,
        };
        (!name.ends_with(suffix)).then(|| (line_start + column, name.to_owned()))
    })
}

#[test]
fn renaming_everything_in_the_example_leaves_its_diagnostics() {
    let project = Project::new("");
    let mut names = Vec::new();
    for entry in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/example")).unwrap()
    {
        let name = entry.as_ref().unwrap().file_name().into_string().unwrap();
        if name.ends_with(".tf") {
            project.write(&name, fs::read(entry.unwrap().path()).unwrap());
            names.push(name);
        }
    }
    let findings = || {
        let report = project.run(&["check", "--format", "json"]).json();
        let describe = |it: &Value| {
            format!("{} {} {}", it["file"], it["rule"], it["message"]).replace("_renamed", "")
        };
        report["diagnostics"].as_array().unwrap().iter().map(describe).collect::<Vec<_>>()
    };
    let before = findings();
    assert!(!before.is_empty());
    let mut client = Client::start(&project);
    let mut count = 0;
    for file in &names {
        while let Some((offset, name)) = next_declaration(&client.text(file), "_renamed") {
            let params = client.at(file, offset);
            rename_at(&mut client, params, &format!("{name}_renamed")).unwrap();
            assert_eq!(findings(), before, "after renaming `{name}`");
            count += 1;
        }
    }
    assert!(count >= 8, "only {count} renames");
}
