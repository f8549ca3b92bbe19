//! Terragrunt's units, as their files and modules change.

use serde_json::json;

use crate::support::{Client, Project};

const UNIT: &str = "live/app/terragrunt.hcl";
const LIVE: &str = r#"
--- .git/HEAD
--- modules/app/main.tf
variable "link" {}
output "link" { value = var.link }
--- modules/net/main.tf
output "link" { value = "a" }
--- modules/other/main.tf
output "links" { value = "a" }
--- live/env.hcl
locals { stage = "prod" }
--- live/root.hcl
locals { env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals }
--- live/net/terragrunt.hcl
terraform { source = "../../modules/net" }
--- live/app/terragrunt.hcl
include "root" {
  path   = find_in_parent_folders("root.hcl")
  expose = true
}
terraform { source = "../../modules/app" }
dependency "net" { config_path = "../net" }
inputs = { link = "${dependency.net.outputs.link}-${include.root.locals.env.stage}" }
"#;

/// Each edit of another file breaks the unit.
const EDITS: [(&str, &str, &str); 5] = [
    ("live/root.hcl", "env =", "envs ="),
    ("live/env.hcl", "stage", "stages"),
    ("live/net/terragrunt.hcl", "modules/net", "modules/other"),
    ("modules/net/main.tf", "link", "links"),
    ("modules/app/main.tf", "variable \"link\"", "variable \"links\""),
];

fn wait_until_unit(client: &mut Client, is_broken: bool) {
    let uri = client.project.uri(UNIT);
    client.wait(&format!("a unit with problems: {is_broken}"), |client| {
        let list = client.published.get(&uri).map(|it| &it["diagnostics"]);
        (list.is_some_and(|it| *it != json!([])) == is_broken).then_some(())
    });
}

#[test]
fn a_unit_follows_edits_of_all_that_it_uses() {
    for is_open in [false, true] {
        let project = Project::new(LIVE);
        let mut client = Client::start(&project);
        if is_open {
            client.open(UNIT);
        }
        for (file, old, new) in EDITS {
            client.open(file);
            client.replace(file, old, new);
            wait_until_unit(&mut client, true);
            client.close(file);
            wait_until_unit(&mut client, false);

            let saved = project.read(file);
            project.write(file, saved.replacen(old, new, 1));
            wait_until_unit(&mut client, true);
            project.write(file, saved);
            wait_until_unit(&mut client, false);
        }
    }
}

#[test]
fn a_rename_reaches_a_unit_as_it_is_being_edited() {
    let project = Project::new(&LIVE.replace("net/main.tf\noutput \"", "net/main.tf\noutput \"$0"));
    let mut client = Client::start(&project);
    client.open_with(UNIT, &format!("# é\n\n{}", project.read(UNIT)));
    let mut params = client.at_cursor();
    params["newName"] = json!("url");
    let edit = client.request("textDocument/rename", params);
    let edits = edit["changes"][project.uri(UNIT)].as_array().unwrap();
    assert_eq!(Vec::from_iter(edits.iter().map(|it| client.slice(UNIT, &it["range"]))), ["link"]);
}

#[cfg(unix)]
#[test]
fn no_command_is_run_and_no_variable_is_read() {
    let mut project = Project::new(
        r#"variable "a" { type = number }
output "a" { value = var.a }
--- terragrunt.hcl
locals { ran = run_cmd("touch", "${get_terragrunt_dir()}/ran") }
inputs = { a = get_env("WORD") }
"#,
    );
    project.set("WORD", "no number");
    assert_eq!(project.check(&[]), [""; 0]);
    assert!(!project.path("ran").exists());
}
