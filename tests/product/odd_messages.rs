//! Fields and values that we do not know, or that have the wrong type, cost no message.

use serde_json::{Value, json};

use crate::support::{Client, Project};

const MODULE: &str =
    "locals {\n  a   = 1\n}\noutput \"a\" {\n  value = abs(local.$0a)\n  descripton = \"\"\n}\n";

fn odd_values() -> [Value; 7] {
    let list = json!(["compact", 99, null]);
    [
        json!("compact"),
        json!(-1),
        json!(1e300),
        json!(true),
        json!(null),
        list,
        json!({ "new": {} }),
    ]
}

/// Replaces all that lies `depth` levels down.
fn replaced(value: &Value, depth: usize, odd: &Value) -> Value {
    match value {
        _ if depth == 0 => odd.clone(),
        Value::Array(items) => items.iter().map(|it| replaced(it, depth - 1, odd)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, it)| (key.clone(), replaced(it, depth - 1, odd))).collect()
        }
        other => other.clone(),
    }
}

#[test]
fn nothing_in_its_parameters_fails_initialize() {
    let project = Project::new("");
    let (listed, formats) = (json!({ "valueSet": [1] }), json!(["markdown"]));
    let item = json!({
        "documentationFormat": formats,
        "tagSupport": listed,
        "insertTextModeSupport": listed,
    });
    // It has every enumeration that `initialize` can hold.
    let params = json!({
        "processId": null,
        "clientInfo": { "name": "editor", "version": "1" },
        "locale": "en",
        "rootPath": null,
        "rootUri": project.uri(""),
        "trace": "off",
        "workDoneToken": 1,
        "workspaceFolders": [{ "uri": project.uri(""), "name": "a" }],
        "initializationOptions": { "trusted": false },
        "capabilities": {
            "general": { "positionEncodings": ["utf-8"], "markdown": { "parser": "a" } },
            "workspace": {
                "workspaceEdit": { "resourceOperations": ["create"], "failureHandling": "abort" },
                "symbol": { "symbolKind": listed, "tagSupport": listed },
            },
            "textDocument": {
                "hover": { "contentFormat": formats },
                "completion": { "completionItem": item, "completionItemKind": listed, "insertTextMode": 1 },
                "signatureHelp": { "signatureInformation": { "documentationFormat": formats } },
                "documentSymbol": { "symbolKind": listed, "tagSupport": listed },
                "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [""] } } },
                "rename": { "prepareSupportDefaultBehavior": 1 },
                "publishDiagnostics": { "tagSupport": listed },
                "foldingRange": { "rangeLimit": 1, "foldingRangeKind": { "valueSet": ["region"] } },
                "semanticTokens": { "requests": { "full": true }, "formats": ["relative"] },
            },
        },
    });
    for depth in 0..=7 {
        for odd in odd_values() {
            let mut client = Client::spawn(&project, &["serve"]);
            let server = client.request("initialize", replaced(&params, depth, &odd));
            assert_eq!(server["serverInfo"]["name"], "tfsense");
        }
    }
}

#[test]
fn an_odd_capability_costs_no_other() {
    let project = Project::new(MODULE);
    let capabilities = json!({
        "general": { "positionEncodings": [7, "utf-7", "utf-8"] },
        "window": [],
        "textDocument": { "hover": { "contentFormat": ["html", "markdown"], "dynamicRegistration": 0 } },
    });
    let params = json!({ "trace": "compact", "capabilities": capabilities });
    let mut client = Client::start_with(&project, params);
    assert_eq!(client.encoding(), "utf-8");
    let at = client.at_cursor();
    assert_eq!(client.request("textDocument/hover", at)["contents"]["kind"], "markdown");
}

#[test]
fn a_request_is_answered_alike_whatever_stands_in_the_fields_that_it_can_do_without() {
    let project = Project::new(MODULE);
    let mut client = Client::start(&project);
    let mut needed = client.at_cursor();
    let end = json!({ "line": 9_007_199_254_740_991_u64, "character": f64::MAX });
    needed["range"] = json!({ "start": { "line": 0.0, "character": -1 }, "end": end });
    needed["positions"] = json!([needed["position"]]);
    needed["newName"] = "b".into();
    let signature = json!({ "label": "", "documentation": { "kind": "markdown", "value": "" } });
    let diagnostic = json!({
        "range": needed["range"],
        "severity": 1,
        "tags": [1],
        "codeDescription": { "href": "" },
    });
    let spare = json!({
        "workDoneToken": 1,
        "partialResultToken": 1,
        "previousResultId": "1",
        "options": { "tabSize": 2, "insertSpaces": true, "new": 1 },
        "context": {
            "triggerKind": 1,
            "isRetrigger": false,
            "activeSignatureHelp": { "activeParameter": 0, "signatures": [signature] },
            "diagnostics": [diagnostic],
        },
    });
    let names = "completion signatureHelp hover definition declaration references rename \
        prepareRename documentHighlight selectionRange codeAction documentSymbol foldingRange \
        documentLink codeLens inlayHint semanticTokens/full formatting rangeFormatting diagnostic";
    for method in names.split_whitespace().map(|name| format!("textDocument/{name}")) {
        let expected = client.request(&method, needed.clone());
        assert!(!expected.is_null(), "{method}");
        for (depth, odd) in (1..=6).flat_map(|depth| odd_values().map(|odd| (depth, odd))) {
            let mut params = replaced(&spare, depth, &odd);
            params.as_object_mut().unwrap().extend(needed.as_object().unwrap().clone());
            params["textDocument"]["version"] = odd;
            assert_eq!(client.request(&method, params.clone()), expected, "{method} {params}");
        }
    }
}

#[test]
fn an_item_is_resolved_and_keeps_a_kind_that_we_do_not_know() {
    let project = Project::new("resource \"$0\"\n");
    let mut client = Client::start(&project);
    let at = client.at_cursor();
    let mut item = client.request("textDocument/completion", at)["items"][0].take();
    item["kind"] = 99.into();
    for odd in odd_values() {
        for field in ["tags", "textEdit", "insertTextFormat", "insertTextMode"] {
            item[field] = odd.clone();
        }
        item["documentation"] = json!({ "kind": odd, "value": "" });
        let resolved = client.request("completionItem/resolve", item.clone());
        assert!(resolved["kind"] == 99 && resolved["documentation"].is_string(), "{resolved}");
        let action = json!({ "title": "a", "kind": "new", "edit": odd, "diagnostics": odd });
        assert_eq!(client.request("codeAction/resolve", action)["kind"], "new");
    }
}

#[test]
fn an_odd_field_loses_no_notification() {
    let project = Project::new("--- ../other/main.tf\noutput \"elsewhere\" { value = 1 }\n");
    let mut client = Client::start(&project);
    let uri = project.uri("main.tf");
    let other = project.uri("../other");
    let symbols = |client: &mut Client, query: &str| {
        client.request("workspace/symbol", json!({ "query": query })).as_array().unwrap().len()
    };
    for odd in odd_values() {
        let text = "variable \"opened\" {}";
        let document = json!({ "uri": uri, "languageId": odd, "version": odd, "text": text });
        client.notify("textDocument/didOpen", json!({ "textDocument": document }));
        assert_eq!(symbols(&mut client, "opened"), 1, "{odd}");
        let changes = json!([{ "text": "variable \"changed\" {}", "rangeLength": odd }]);
        let params = json!({ "textDocument": document, "contentChanges": changes });
        client.notify("textDocument/didChange", params);
        assert_eq!(symbols(&mut client, "changed"), 1, "{odd}");
        client.notify("textDocument/didClose", json!({ "textDocument": document }));
        assert_eq!(symbols(&mut client, "changed"), 0, "{odd}");

        for (list, count) in [("added", 1), ("removed", 0)] {
            let folders = json!([odd, { "uri": odd }, { "uri": other, "name": odd }]);
            let params = json!({ "event": { list: folders } });
            client.notify("workspace/didChangeWorkspaceFolders", params);
            assert_eq!(symbols(&mut client, "elsewhere"), count, "{odd}");
        }
    }
}

#[test]
fn a_file_event_of_any_type_has_the_file_read_again() {
    let project = Project::new("output \"a\" { value = var.a }\n--- variables.tf\n");
    // Linux tells our own watcher nothing of a write through a hard link in another folder.
    let link = project.home.join("link");
    std::fs::hard_link(project.path("variables.tf"), &link).unwrap();
    let mut client = Client::start(&project);
    client.open("main.tf");
    for odd in odd_values() {
        for (text, rules) in [("variable \"a\" {}", &[][..]), ("", &["undeclared-reference"])] {
            std::fs::write(&link, text).unwrap();
            let changes = json!([odd, { "uri": project.uri("variables.tf"), "type": odd }]);
            client.notify("workspace/didChangeWatchedFiles", json!({ "changes": changes }));
            client.expect_rules("main.tf", rules);
        }
    }
}

#[test]
fn a_change_of_settings_without_any_has_them_asked_for() {
    let project = Project::new("");
    let params = json!({ "capabilities": { "workspace": { "configuration": true } } });
    let mut client = Client::start_with(&project, params);
    client.next("workspace/configuration");
    for odd in odd_values() {
        client.notify("workspace/didChangeConfiguration", odd);
        client.next("workspace/configuration");
    }
}
