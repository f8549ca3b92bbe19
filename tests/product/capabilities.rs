//! Every feature, for an editor that declares nothing and for ones that declare one thing.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Client, Project, text};

const MODULE: &str = r#"# Both the name and
# the size are set here.
provider "google" {
  region = "us-west1"
}
variable "spare" {}
variable "twice" {}
locals {
  sizes = { small = substr("abc", 0, 1) }
}
module "app" {
  source = "./app [1]"
}
resource "google_compute_resource_policy" "office" {
  name   = local.sizes.small
  regoin = "us-west1"
  instance_schedule_policy {
    time_zone = "UTC"
    vm_start_schedule = { schedule = "0 8 * * *" }
  }
}
check "size" {
  assert {
    condition     = local.sizes.small != ""
    error_message = "It is empty."
  }
}
variable "tier" {}
output "tier" { value = var.tier }
--- terraform.tfvars
tier = "gold"
--- [more]^.tf
variable "twice" {}
output "size" { value = local.sizes }
--- app [1]/main.tf
output "a" { value = var.absent }
"#;

/// Each request is made where each of these begins.
const PLACES: [&str; 10] = [
    "region =",
    "variable \"spare",
    "\"abc\"",
    "substr",
    "./app",
    "resource \"",
    "sizes.small",
    "time_zone",
    "instance_schedule",
    "vm_start",
];
const AT_A_PLACE: &str = "completion signatureHelp hover definition declaration references \
    documentHighlight selectionRange rename codeAction";
const ON_A_DOCUMENT: &str = "documentSymbol foldingRange documentLink codeLens inlayHint \
    semanticTokens/full formatting rangeFormatting diagnostic";

/// The fields that need no capability.
const PLAIN_FIELDS: &str = "activeParameter activeSignature additionalTextEdits changes character \
    code command containerName contents data detail diagnostics documentation end endLine \
    filterText isIncomplete items kind label line location message name newText paddingLeft \
    parameters parent position range severity signatures sortText source start startLine target \
    textEdit tooltip uri value title";

/// A capability, and all that it adds to what the server sends.
const CAPABILITIES: &str = r#"
textDocument.hover.contentFormat = ["new", "markdown"] => hover:markdown inlayHint:markdown
textDocument.hover.contentFormat = ["plaintext", "markdown"] =>
textDocument.completion.completionItem.documentationFormat = ["markdown"] => completion:markdown resolve:markdown
textDocument.completion.completionItem.snippetSupport = true => completion:insertTextFormat completion:snippet
textDocument.completion.completionItem.deprecatedSupport = true => completion:deprecated
textDocument.completion.completionItem.tagSupport.valueSet = [1] => completion:tags
textDocument.completion.completionItemKind.valueSet = [22, 99] => completion:kind-22
textDocument.signatureHelp.signatureInformation.documentationFormat = ["markdown"] => signatureHelp:markdown
textDocument.signatureHelp.signatureInformation.activeParameterSupport = true => signatureHelp:own-parameter
textDocument.definition.linkSupport = true => definition:link
textDocument.declaration.linkSupport = true => declaration:link
textDocument.documentSymbol.hierarchicalDocumentSymbolSupport = true => documentSymbol:children documentSymbol:selectionRange
textDocument.documentSymbol.symbolKind.valueSet = [23] => documentSymbol:kind-23
textDocument.publishDiagnostics.versionSupport = true => published:version
textDocument.publishDiagnostics.relatedInformation = true => diagnostic:relatedInformation published:relatedInformation
textDocument.publishDiagnostics.tagSupport.valueSet = [1] => diagnostic:tags published:tags
textDocument.codeAction.codeActionLiteralSupport = {} => codeAction:edit
workspace.workspaceEdit.documentChanges = true => rename:versioned
workspace.symbol.symbolKind.valueSet = [23] => symbol:kind-23
workspace.configuration = true => workspace/configuration
workspace.didChangeWatchedFiles.dynamicRegistration = true => client/registerCapability
workspace.inlayHint.refreshSupport = true => workspace/inlayHint/refresh
workspace.codeLens.refreshSupport = true => workspace/codeLens/refresh
window.workDoneProgress = true => $/progress window/workDoneProgress/create
"#;

/// The same for those that count only beside code action literals. Some take two declarations.
const ACTION_CAPABILITIES: &str = r#"
textDocument.codeAction.isPreferredSupport = true => codeAction:isPreferred
textDocument.codeAction.disabledSupport = true => codeAction:disabled codeAction:reason
textDocument.codeAction.dataSupport = true =>
textDocument.codeAction.resolveSupport.properties = ["edit"] =>
textDocument.codeAction.dataSupport = true & textDocument.codeAction.resolveSupport.properties = ["edit"] => codeAction:fingerprint
workspace.workspaceEdit.resourceOperations = ["create"] =>
workspace.workspaceEdit.documentChanges = true => codeAction:versioned rename:versioned
workspace.workspaceEdit.documentChanges = true & workspace.workspaceEdit.resourceOperations = ["create"] => codeAction:create codeAction:versioned rename:versioned
"#;

/// From `a.b = 1 & c = 2`.
fn declare(declarations: &str) -> Value {
    let mut all = json!({});
    for declaration in declarations.split(" & ") {
        let (path, value) = declaration.split_once(" = ").unwrap();
        *path.split('.').fold(&mut all, |it, key| &mut it[key]) = value.parse().unwrap();
    }
    all
}

fn start<'a>(project: &'a Project, capabilities: &Value) -> Client<'a> {
    let mut client = Client::spawn(project, &["serve"]);
    let params = json!({
        "rootUri": project.uri(""),
        "capabilities": capabilities,
        "initializationOptions": { "codeLens": { "references": true } },
    });
    client.server = client.request("initialize", params);
    client.notify("initialized", json!({}));
    client.open("main.tf");
    client
}

/// The results of all requests and the diagnostics of all files, each with its name.
fn use_everything(client: &mut Client) -> Vec<(&'static str, Value)> {
    let source = client.text("main.tf");
    let mut answers = Vec::new();
    // These come first, as nothing is pushed for a file that has been pulled.
    for (name, rule) in [("main.tf", "unused"), ("app [1]/main.tf", "undeclared-reference")] {
        let uri = client.project.uri(name);
        let has_rule = |list: &&Value| {
            list["diagnostics"].as_array().unwrap().iter().any(|it| it["code"] == rule)
        };
        let list = client.wait(name, |it| it.published.get(&uri).filter(has_rule).cloned());
        answers.push(("published", list));
    }
    for place in PLACES {
        let mut params = client.at("main.tf", source.find(place).unwrap());
        params["range"] = json!({ "start": params["position"], "end": params["position"] });
        params["positions"] = json!([params["position"]]);
        params["newName"] = "other".into();
        for name in AT_A_PLACE.split_whitespace() {
            if name != "rename" || place == "sizes.small" {
                answers
                    .push((name, client.request(&format!("textDocument/{name}"), params.clone())));
            }
        }
    }
    let mut params = client.document("main.tf");
    let [first, last] = [0, source.len()].map(|it| text::position(&source, it, "utf-16"));
    params["range"] = json!({ "start": first, "end": last });
    for name in ON_A_DOCUMENT.split_whitespace() {
        answers.push((name, client.request(&format!("textDocument/{name}"), params.clone())));
    }
    let types = client.at("main.tf", source.find("google_compute").unwrap());
    let item = client.request("textDocument/completion", types)["items"][0].take();
    answers.push(("resolve", client.request("completionItem/resolve", item)));
    let lens = client.request("textDocument/codeLens", params)[0].take();
    answers.push(("lens", client.request("codeLens/resolve", lens)));
    answers.push(("symbol", client.request("workspace/symbol", json!({ "query": "" }))));
    let [old, new] = ["app [1]", "app [2]"].map(|it| client.project.uri(it));
    let moves = json!({ "files": [{ "oldUri": old, "newUri": new }] });
    answers.push(("move", client.request("workspace/willRenameFiles", moves)));
    answers
}

/// Adds what needs a capability to `found`.
fn find_extras(value: &Value, found: &mut dyn FnMut(&str)) {
    for item in value.as_array().into_iter().flatten() {
        find_extras(item, found);
    }
    for (key, inner) in value.as_object().into_iter().flatten() {
        let words = inner.as_str().unwrap_or_default();
        for uri in [key, words].into_iter().filter(|it| it.starts_with("file:")) {
            assert!(!uri.contains([' ', '[', ']', '^']), "{uri}");
        }
        let has_markdown = words.contains("```") || words.contains("**");
        match key.as_str() {
            "kind" if inner == "markdown" => found("markdown"),
            "kind" if inner == "create" => found("create"),
            "documentChanges" | "edits" | "textDocument" => found("versioned"),
            "version" if value["diagnostics"].is_null() => found("versioned"),
            "kind" if inner.as_u64() > Some(18) => found(&format!("kind-{inner}")),
            "value" | "documentation" if has_markdown => assert_eq!(value["kind"], "markdown"),
            "newText" if words.contains("${1") || words.contains("$0") => found("snippet"),
            "activeParameter" if value["label"].is_string() => found("own-parameter"),
            "originSelectionRange" | "targetUri" | "targetRange" | "targetSelectionRange" => {
                found("link");
            }
            key if key.starts_with("file:") || PLAIN_FIELDS.split(' ').any(|it| it == key) => {}
            key => found(key),
        }
        find_extras(inner, found);
    }
}

fn extras(client: &Client, answers: &[(&str, Value)]) -> BTreeSet<String> {
    for call in &client.received {
        assert_ne!(call.get("params"), Some(&Value::Null), "JSON-RPC forbids this: {call}");
    }
    let sent = client.received.iter().map(|it| it["method"].as_str().unwrap().to_owned());
    let mut all: BTreeSet<String> = sent.collect();
    for (name, answer) in answers {
        find_extras(answer, &mut |extra| all.extend([format!("{name}:{extra}")]));
    }
    all
}

#[test]
fn an_editor_that_declares_nothing_gets_every_feature_in_its_plainest_form() {
    let project = Project::new(MODULE);
    let mut client = start(&project, &json!({}));
    let answers = use_everything(&mut client);
    assert_eq!(extras(&client, &answers), BTreeSet::new());

    let is_empty = |answer: &Value| answer.is_null() || *answer == json!([]);
    for (name, _) in &answers {
        let is_served = answers.iter().any(|(own, answer)| own == name && !is_empty(answer));
        // An action is an edit, which only a literal can hold.
        assert_eq!(is_served, *name != "codeAction", "{name}");
    }
    let offered = &client.server["capabilities"];
    let needing_support = ["codeActionProvider", "diagnosticProvider", "renameProvider"];
    assert_eq!(json!(needing_support.map(|it| &offered[it])), json!([null, null, true]));
    assert_eq!(client.encoding(), "utf-16");
}

fn assert_brings(project: &Project, line: &str) {
    let (declarations, expected) = line.split_once(" =>").unwrap();
    let mut client = start(project, &declare(declarations));
    let answers = use_everything(&mut client);
    let expected: BTreeSet<_> = expected.split_whitespace().map(str::to_owned).collect();
    for method in expected.iter().filter(|it| !it.contains(':')) {
        client.wait(method, |it| it.has_received(method).then_some(()));
    }
    assert_eq!(extras(&client, &answers), expected, "{declarations}");
}

#[test]
fn each_capability_brings_its_own_form_and_no_other() {
    let project = Project::new(MODULE);
    CAPABILITIES.trim().lines().for_each(|line| assert_brings(&project, line));
}

#[test]
fn each_capability_of_code_actions_brings_its_own_form_and_no_other() {
    // Every refactoring refuses a module that declares something twice.
    let project = Project::new(&MODULE.replacen("twice", "once", 1));
    let literals = "textDocument.codeAction.codeActionLiteralSupport = {}";
    for line in ACTION_CAPABILITIES.trim().lines() {
        assert_brings(&project, &format!("{literals} & {line} codeAction:edit"));
    }
}

#[test]
fn pulling_and_preparing_are_offered_only_to_an_editor_that_can_use_them() {
    let project = Project::new(MODULE);
    for (declarations, expected) in [
        ("textDocument.rename.prepareSupport = true", [false, true]),
        ("textDocument.diagnostic = {}", [false, false]),
        ("workspace.diagnostics.refreshSupport = true", [false, false]),
        (
            "textDocument.diagnostic = {} & workspace.diagnostics.refreshSupport = true",
            [true, false],
        ),
    ] {
        let offered = &start(&project, &declare(declarations)).server["capabilities"];
        let found = ["diagnosticProvider", "renameProvider"].map(|it| offered[it].is_object());
        assert_eq!(found, expected, "{declarations}");
    }
}

#[test]
fn tokens_and_folds_are_of_the_kinds_that_the_editor_lists() {
    let project = Project::new("# a\n# b\nvariable \"a\" {}\nlocals { b = upper(var.a) }\n");
    let listed = json!({
        "semanticTokens": { "tokenTypes": ["function"], "tokenModifiers": ["defaultLibrary"] },
        "foldingRange": { "foldingRangeKind": { "valueSet": ["region"] } },
    });
    let mut client = start(&project, &json!({ "textDocument": listed }));
    let legend = &client.server["capabilities"]["semanticTokensProvider"]["legend"];
    assert_eq!(*legend, listed["semanticTokens"]);
    let tokens = client.request("textDocument/semanticTokens/full", client.document("main.tf"));
    assert_eq!(tokens["data"], json!([3, "locals { b = ".len(), "upper".len(), 0, 1]));
    let folds = client.request("textDocument/foldingRange", client.document("main.tf"));
    assert_eq!(folds, json!([{ "startLine": 0, "endLine": 1 }]));
}
