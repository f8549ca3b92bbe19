//! The life of a session, and input that breaks the rules.

use serde_json::{Value, json};

use crate::support::{Client, Project};

const FAULTY: &str = "output \"a\" {\n  value = var.nope\n}\n";

fn assert_serves(client: &mut Client) {
    client.open_with("main.tf", FAULTY);
    client.expect_rules("main.tf", &["undeclared-reference"]);
}

#[test]
fn every_way_of_starting_serves() {
    let project = Project::new("");
    for arguments in [&[][..], &["--stdio"], &["serve"], &["serve", "--stdio"]] {
        let mut client = Client::spawn(&project, arguments);
        client.initialize(json!({}));
        assert_eq!(client.server["serverInfo"]["name"], "tfsense");
        assert_serves(&mut client);
    }
}

#[test]
fn exit_gives_0_only_after_shutdown() {
    let project = Project::new("");
    for (params, code) in [(Some(json!(null)), 0), (Some(json!({})), 0), (None, 1)] {
        let mut client = Client::start(&project);
        if let Some(params) = params {
            assert_eq!(client.request("shutdown", params), Value::Null);
        }
        client.notify("exit", Value::Null);
        assert_eq!(client.exit_code(), code);
    }
}

#[test]
fn the_end_of_the_input_ends_the_server_while_it_waits_for_an_answer() {
    let project = Project::new("");
    let params = json!({ "capabilities": { "workspace": { "configuration": true } } });
    let mut client = Client::start_with(&project, params);
    client.process.stdin.take();
    assert_eq!(client.exit_code(), 1);
}

#[cfg(unix)] // On Windows the editor's death closes the input.
#[test]
fn the_server_exits_when_its_editor_dies() {
    use std::process::{Command, Stdio};
    let project = Project::new("");
    let mut editor = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let mut client = Client::start_with(&project, json!({ "processId": editor.id() }));
    assert_serves(&mut client);
    editor.wait().unwrap();
    assert_eq!(client.exit_code(), 1);
}

#[test]
fn messages_sent_without_waiting_are_all_answered() {
    let project = Project::new("");
    let mut client = Client::spawn(&project, &["serve"]);
    let early = client.send_request("shutdown", Value::Null);
    let initialize =
        client.send_request("initialize", json!({ "capabilities": {}, "rootUri": "" }));
    let unknown = client.send_request("tfsense/nothing", Value::Null);
    let shutdown = client.send_request("shutdown", Value::Null);
    let late = client.send_request("shutdown", Value::Null);
    client.notify("exit", Value::Null);
    assert!(client.response(initialize)["result"]["capabilities"].is_object());
    let codes =
        [early, unknown, shutdown, late].map(|id| client.response(id)["error"]["code"].take());
    assert_eq!(json!(codes), json!([-32002, -32601, null, -32600]));
    assert_eq!(client.exit_code(), 0);
}

#[test]
fn every_request_gets_the_error_of_its_stage() {
    let project = Project::new("");
    let mut client = Client::spawn(&project, &["serve"]);
    let codes = |client: &mut Client| {
        for method in ["$/setTrace", "$/progress", "$/cancelRequest", "$/new", "new", "shutdown"] {
            client.notify(method, json!({ "value": "compact" }));
        }
        let methods = ["$/new", "$/cancelRequest", "new", "textDocument/hover", "initialized"];
        methods.map(|method| {
            let id = client.send_request(method, json!({}));
            client.response(id)["error"]["code"].as_i64().unwrap()
        })
    };
    client.open_with("early.tf", FAULTY);
    assert_eq!(codes(&mut client), [-32601, -32601, -32002, -32002, -32002]);
    client.initialize(json!({}));
    assert_eq!(codes(&mut client), [-32601, -32601, -32601, -32602, -32600]);
    let again = client.send_request("initialize", json!({ "capabilities": {} }));
    assert_eq!(client.response(again)["error"]["code"], -32600);
    assert_serves(&mut client);
    client.request("shutdown", Value::Null);
    assert_eq!(codes(&mut client), [-32601, -32601, -32600, -32600, -32600]);
    assert!(client.received.is_empty() && !client.has_diagnostics("early.tf"));
}

#[test]
fn a_request_of_the_protocol_that_we_do_not_serve_is_not_found() {
    let project = Project::new("");
    let mut client = Client::start(&project);
    let on_a_document = "colorPresentation documentColor implementation inlineValue \
        linkedEditingRange moniker onTypeFormatting prepareCallHierarchy prepareTypeHierarchy \
        semanticTokens/full/delta semanticTokens/range typeDefinition willSaveWaitUntil";
    let others = "callHierarchy/incomingCalls callHierarchy/outgoingCalls documentLink/resolve \
        inlayHint/resolve typeHierarchy/subtypes typeHierarchy/supertypes workspace/diagnostic \
        workspace/executeCommand workspace/willCreateFiles workspace/willDeleteFiles \
        workspaceSymbol/resolve";
    let on_a_document = on_a_document.split(' ').map(|name| format!("textDocument/{name}"));
    for method in on_a_document.chain(others.split(' ').map(str::to_owned)) {
        let id = client.send_request(&method, json!({}));
        assert_eq!(client.response(id)["error"]["code"], -32601, "{method}");
    }
}

#[test]
fn a_refused_shutdown_does_not_count() {
    let project = Project::new("");
    let mut client = Client::spawn(&project, &["serve"]);
    client.send_request("shutdown", Value::Null);
    client.notify("exit", Value::Null);
    assert_eq!(client.exit_code(), 1);
}

#[test]
fn a_reply_is_never_answered() {
    let project = Project::new("");
    let mut client = Client::start(&project);
    for reply in [
        json!({ "id": 77 }),
        json!({ "id": 77, "error": "no" }),
        json!({ "id": 77, "result": null, "error": { "code": 1 } }),
        json!({ "id": null, "error": { "code": -32700, "message": "" } }),
    ] {
        client.send(reply);
    }
    client.request("shutdown", Value::Null);
    assert_eq!(client.received, [""; 0]);
}

#[test]
fn a_malformed_frame_is_refused_and_the_session_goes_on() {
    let project = Project::new("");
    let mut client = Client::start(&project);
    for (bytes, code) in [
        (&b"Content-Length: 5\r\n\r\n{oops"[..], -32700),
        (b"Content-Length: 0\r\n\r\n", -32700),
        (b"Content-Length: many\r\n\r\n", -32700),
        (b"Content-Length: 99999999999999\r\n\r\n{}", -32700),
        (b"\xff\xfe stray output\r\n\r\n", -32700),
        (b"Content-Length: 3\r\n\r\n{\"too\": \"short\"}", -32700),
        (b"Content-Length: 2\r\nContent-Type: a/b; charset=utf-16\r\n\r\n[]", -32700),
        (b"Content-Length: 2\r\nContent-Type: a/b; charset=utf8\r\n\r\n[]", -32600),
        (b"content-length:2\nContent-Type: x\n\n[]", -32600),
        (b"Content-Length: 12\r\n\r\n{\"method\":1}", -32600),
    ] {
        client.send_bytes(bytes);
        let error = &client.response(Value::Null)["error"];
        assert_eq!(error["code"], code, "{}", String::from_utf8_lossy(bytes));
    }
    client.send(json!({ "id": 999, "result": "an answer to nothing" }));
    client.notify("textDocument/didOpen", json!({ "textDocument": 7 }));
    assert_serves(&mut client);
}

#[test]
fn text_that_is_not_unicode_does_not_lose_the_edit() {
    let project = Project::new("");
    for unit in [&br"\ud83d"[..], b"\xe9"] {
        let mut client = Client::start(&project);
        client.open_with("main.tf", "");
        let text = "output \"a\" { value = [\"@\", var.nope] }";
        let document = json!({ "uri": project.uri("main.tf"), "version": 1 });
        let params = json!({ "textDocument": document, "contentChanges": [{ "text": text }] });
        let body =
            json!({ "jsonrpc": "2.0", "method": "textDocument/didChange", "params": params });
        let body = body.to_string();
        let (before, after) = body.split_once('@').unwrap();
        client.send_frame(&[before.as_bytes(), unit, after.as_bytes()].concat());
        let found = client.expect_rules("main.tf", &["undeclared-reference"]);
        assert_eq!(found[0]["range"]["end"]["character"], text.find(']').unwrap());
    }
}

#[test]
fn the_log_is_quiet_unless_asked_for() {
    let project = Project::new("");
    for (level, is_logged) in [(&[][..], false), (&["--log-level", "debug"], true)] {
        let log = project.home.join("log");
        let arguments = [&["serve", "--log-file", log.to_str().unwrap()], level].concat();
        let mut client = Client::spawn(&project, &arguments);
        client.initialize(json!({}));
        assert_serves(&mut client);
        let log = std::fs::read_to_string(log).unwrap();
        assert_eq!((!log.is_empty(), log.contains("textDocument/didOpen")), (is_logged, is_logged));
    }
}

#[test]
fn in_a_burst_with_cancellations_each_request_sees_the_edits_before_it() {
    let project =
        Project::new("locals {\n  a = \"v0.\"\n}\noutput \"a\" {\n  value = local.$0a\n}\n");
    let mut client = Client::start(&project);
    let cursor = client.at_cursor();
    let mut asked = Vec::new();
    for step in 1..=1000 {
        client.replace("main.tf", &format!("v{}.", step - 1), &format!("v{step}."));
        let id = client.send_request("textDocument/hover", cursor.clone());
        if step % 3 == 0 {
            client.notify("$/cancelRequest", json!({ "id": id }));
        }
        asked.push((step, id));
    }
    client.notify("$/cancelRequest", json!({ "id": "never sent" }));
    for (step, id) in asked {
        let response = client.response(id);
        let is_cancelled = step % 3 == 0 && response["error"]["code"] == -32800;
        let is_right = response["result"].to_string().contains(&format!("\\\"v{step}."));
        assert!(is_cancelled || is_right, "step {step}: {response}");
    }
    assert!(client.diagnostics("main.tf").is_empty());
}

#[test]
fn a_request_about_no_real_place_gets_null() {
    let project = Project::new(FAULTY);
    let mut client = Client::start(&project);
    for name in ["main.tf", "absent.tf", "untitled:never-opened"] {
        let mut params = client.document(name);
        params["position"] = json!({ "line": u32::MAX, "character": u32::MAX });
        assert_eq!(client.request("textDocument/hover", params), Value::Null);
    }
    let id = client.send_request("textDocument/hover", json!({ "position": "here" }));
    assert_eq!(client.response(id)["error"]["code"], -32602);
}
