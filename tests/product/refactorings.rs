//! Refactorings over the protocol, for editors that can do more and less.

use serde_json::{Value, json};

use crate::support::{Client, Project, text};

const TOPIC: &str = "$0resource \"google_pubsub_topic\" \"events\" {\n  name = \"events\"\n}\n";

fn capable(project: &Project) -> Client<'_> {
    let actions = json!({
        "codeActionLiteralSupport": {},
        "dataSupport": true,
        "disabledSupport": true,
        "resolveSupport": { "properties": ["edit"] },
    });
    let edits = json!({ "documentChanges": true, "resourceOperations": ["create"] });
    let capabilities = json!({
        "textDocument": { "codeAction": actions },
        "workspace": { "workspaceEdit": edits },
    });
    Client::start_with(project, json!({ "capabilities": capabilities }))
}

fn actions(client: &mut Client, kind: &str, trigger: u8) -> Vec<Value> {
    let mut params = client.at_cursor();
    params["range"] = json!({ "start": params["position"], "end": params["position"] });
    params["context"] = json!({ "diagnostics": [], "only": [kind], "triggerKind": trigger });
    client.request("textDocument/codeAction", params).as_array().unwrap().clone()
}

fn invoked(client: &mut Client, kind: &str) -> Vec<Value> {
    actions(client, kind, 1)
}

#[test]
fn edits_come_on_resolving_with_versions_and_new_files() {
    let project = Project::new(TOPIC);
    let mut client = capable(&project);
    let [action] = &invoked(&mut client, "refactor.extract")[..] else { panic!() };
    assert_eq!(
        (&action["title"], &action["edit"]),
        (&json!("Extract into a new module"), &Value::Null)
    );

    let resolved = client.request("codeAction/resolve", action.clone());
    let changes = &resolved["edit"]["documentChanges"];
    assert!(changes[0]["textDocument"]["version"].is_number());
    let call = text::apply(&client.text("main.tf"), &changes[0]["edits"], client.encoding());
    assert!(call.contains("to   = module.events.google_pubsub_topic.events"), "{call}");
    let uri = project.uri("modules/events/main.tf");
    assert_eq!(changes[1], json!({ "kind": "create", "uri": uri }));
    assert_eq!(changes[2]["textDocument"]["uri"], uri);
    assert_eq!(text::apply("", &changes[2]["edits"], client.encoding()), client.text("main.tf"));
}

#[test]
fn an_action_for_an_older_text_changes_nothing() {
    let project = Project::new(TOPIC);
    let mut client = capable(&project);
    let action = invoked(&mut client, "refactor.move").remove(0);
    client.replace("main.tf", "name = \"events\"", "name = \"others\"");
    assert_eq!(client.request("codeAction/resolve", action)["edit"], Value::Null);
    assert!(client.next_message().contains("has just changed"));
}

#[test]
fn a_refusal_is_listed_only_where_it_can_be_shown() {
    let project = Project::new("resource \"terraform_data\" \"a\" {\n  $0count = 2\n}\n");
    let listed = invoked(&mut capable(&project), "refactor.rewrite");
    assert!(listed[0]["disabled"]["reason"].as_str().unwrap().contains("The keys can be told"));
    assert_eq!(invoked(&mut Client::start(&project), "refactor.rewrite"), [""; 0]);
}

#[test]
fn a_plain_editor_gets_edits_at_once_and_no_new_files() {
    let project =
        Project::new(&format!("{TOPIC}--- more.tf\nresource \"terraform_data\" \"a\" {{}}\n"));
    let mut client = Client::start(&project);
    let [action] = &invoked(&mut client, "refactor")[..] else { panic!() };
    assert_eq!(action["title"], "Move to `more.tf`");
    let edits = &action["edit"]["changes"][project.uri("more.tf")];
    assert!(text::apply(&project.read("more.tf"), edits, client.encoding()).contains("events"));
}

#[test]
fn a_resting_cursor_lights_no_bulb_for_what_fits_anywhere() {
    let project = Project::new(TOPIC);
    let mut client = capable(&project);
    assert_eq!(actions(&mut client, "refactor", 2), [""; 0]);
    assert_eq!(invoked(&mut client, "refactor").len(), 2);
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn a_file_that_modules_share_is_not_refactored() {
    let project = Project::new(TOPIC);
    project.link("other/main.tf", "../main.tf");
    let mut client = capable(&project);
    let action = invoked(&mut client, "refactor.move").remove(0);
    assert_eq!(client.request("codeAction/resolve", action)["edit"], Value::Null);
    assert!(client.next_message().contains("symbolic link"));
}
