//! Hover, definition, references and highlights, and the reference that `tfsense docs` prints.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tfsense_schema::{Block, Field, Presence, Provider, ResourceKind};
use tower_lsp::lsp_types::Url;

use crate::support::{Client, Project};

const CORE_RESOURCES: [&str; 3] = [
    "google_compute_resource_policy",
    "google_os_config_os_policy_assignment",
    "google_container_azure_cluster",
];

const POLICY: &str = "resource \"google_compute_resource_policy\" \"p\" {\n  na$0me = \"p\"\n}\n";

fn ask(client: &mut Client, method: &str) -> Value {
    let params = client.at_cursor();
    client.request(&format!("textDocument/{method}"), params)
}

fn path_of(uri: &Value) -> PathBuf {
    Url::parse(uri.as_str().unwrap()).unwrap().to_file_path().unwrap()
}

fn settable_fields<'a>(block: &'a Block, parents: &[&'a str]) -> Vec<(Vec<&'a str>, &'a Field)> {
    let settable =
        block.fields.iter().filter(|it| it.presence != Presence::ReadOnly && !it.beta_only);
    let with_inner = |field: &'a Field| {
        let path = [parents, &[field.name.as_str()]].concat();
        let inner = field.nested().map(|nested| settable_fields(&nested.block, &path));
        [(path, field)].into_iter().chain(inner.into_iter().flatten())
    };
    settable.flat_map(with_inner).collect()
}

/// A resource that sets one field, and the offset of that field's name.
fn setting(resource: &str, path: &[&str], field: &Field) -> (String, usize) {
    let depth = path.len();
    let indent = |depth: usize| "  ".repeat(depth);
    let mut text = format!("resource \"{resource}\" \"it\" {{\n");
    for (index, block) in path[..depth - 1].iter().enumerate() {
        text += &format!("{}{block} {{\n", indent(index + 1));
    }
    text += &indent(depth);
    let offset = text.len();
    text += &format!("{} {}\n", field.name, if field.nested().is_some() { "{}" } else { "= null" });
    text.extend((0..depth).rev().map(|depth| indent(depth) + "}\n"));
    (text, offset)
}

#[test]
fn every_core_field_has_a_hover_and_a_definition_straight_after_an_edit() {
    let project = Project::new("\n\n");
    let mut client = Client::start(&project);
    client.open("main.tf");
    let google = Provider::bundled_release("hashicorp/google", "7.33.0").unwrap();
    let newest = Provider::bundled("hashicorp/google").unwrap();
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    let mut count = 0;
    for resource in CORE_RESOURCES {
        let block = &google.resource(ResourceKind::Managed, resource).unwrap().block;
        for (path, field) in settable_fields(block, &[]) {
            let dotted = path.join(".");
            let (text, offset) = setting(resource, &path, field);
            client.edit("main.tf", 0..client.text("main.tf").len(), &text);
            let [hover, definition] = ["textDocument/hover", "textDocument/definition"]
                .map(|method| client.send_request(method, client.at("main.tf", offset)))
                .map(|id| client.response(id)["result"].take());

            let shown = hover["contents"]["value"].as_str().expect(&dotted);
            // What follows these words is given as rules.
            let described = ["Possible values: [", "Default value: "]
                .iter()
                .fold(field.description.as_str(), |text, words| text.split(words).next().unwrap());
            assert!(!described.is_empty(), "{dotted} has no description");
            assert!(letters(shown).contains(&letters(described)), "{dotted}: {shown}");
            assert!(shown.contains(&format!("/hashicorp/google/{}/docs/", newest.version())));
            assert_eq!(client.slice("main.tf", &hover["range"]), field.name);

            let page = fs::read_to_string(path_of(&definition[0]["uri"])).unwrap();
            let line = definition[0]["range"]["start"]["line"].as_u64().unwrap() as usize;
            assert!(page.starts_with(&format!("# {resource}\n")));
            let heading = page.lines().nth(line).unwrap();
            assert_eq!(heading.trim_start_matches('#'), format!(" `{dotted}`"));
            count += 1;
        }
    }
    assert_eq!(count, 240);
}

#[test]
fn an_editor_without_markdown_gets_plain_text() {
    let project =
        Project::new("variable \"$0a\" {\n  description = \"*a* <b>\"\n  default = { b = 1 }\n}\n");
    let mut client = Client::start_with(&project, json!({ "capabilities": {} }));
    let value = "var.a · any · optional variable\n\n*a* <b>\n\nDefault:\n\n{\n  b = 1\n}";
    assert_eq!(
        ask(&mut client, "hover")["contents"],
        json!({ "kind": "plaintext", "value": value })
    );
}

#[test]
fn a_page_is_versioned_and_written_only_when_it_differs() {
    let project = Project::new(POLICY);
    let mut client = Client::start(&project);
    let page = path_of(&ask(&mut client, "definition")[0]["uri"]);
    assert_eq!(path_of(&ask(&mut client, "declaration")[0]["uri"]), page);
    let version = Provider::bundled("hashicorp/google").unwrap().version().to_owned();
    let folder = project.cache().join(format!("reference/hashicorp/google/{version}/resources"));
    assert_eq!(page, folder.join("google_compute_resource_policy.md"));

    let written = fs::read(&page).unwrap();
    fs::File::options()
        .write(true)
        .open(&page)
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    ask(&mut client, "definition");
    assert_eq!(fs::metadata(&page).unwrap().modified().unwrap(), std::time::UNIX_EPOCH);

    fs::write(&page, "edited").unwrap();
    ask(&mut client, "definition");
    assert_eq!(fs::read(&page).unwrap(), written);
}

#[test]
fn without_a_cache_a_page_goes_to_a_temporary_folder_or_the_user_is_told() {
    let mut project = Project::new(POLICY);
    // Unlike permissions, a file in the folder's place stops the superuser too.
    fs::write(project.home.join("cache"), "").unwrap();
    let temporary = project.home.join("temporary");
    project.set(if cfg!(windows) { "TMP" } else { "TMPDIR" }, &temporary);
    let mut client = Client::start(&project);
    let params = client.at_cursor();
    let id = client.send_request("textDocument/definition", params);
    let error = client.response(id)["error"]["message"].take();
    let variable = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" };
    assert!(error.as_str().unwrap().contains(variable), "{error}");

    fs::create_dir(&temporary).unwrap();
    let page = path_of(&ask(&mut client, "definition")[0]["uri"]);
    assert!(page.starts_with(&temporary) && page.is_file());
}

#[test]
fn a_definition_in_another_file_is_a_link_where_the_editor_takes_one() {
    let project = Project::new(
        "locals { a = \"😀${local.$0é}\" }\n--- ü b.tf\n/* 😀 */ locals { é = 1 }\r\n",
    );
    let capabilities = json!({ "textDocument": { "definition": { "linkSupport": true } } });
    let mut client = Client::start_with(&project, json!({ "capabilities": capabilities }));
    let link = ask(&mut client, "definition")[0].take();
    assert_eq!(link["targetUri"], project.uri("ü b.tf"));
    assert_eq!(client.slice("ü b.tf", &link["targetSelectionRange"]), "é");
    assert_eq!(client.slice("main.tf", &link["originSelectionRange"]), "local.é");
}

#[test]
fn references_reach_callers_and_values_and_highlights_stay_in_the_file() {
    let project = Project::new(
        "module \"a\" {\n  source = \"./m\"\n  size = 1\n}
--- m/main.tf\nvariable \"size\" {}\nlocals { a = var.$0size }
--- m/env/dev.tfvars\nsize = 2\n",
    );
    let mut client = Client::start(&project);
    let mut files = |with_declaration: bool| {
        let mut params = client.at_cursor();
        params["context"] = json!({ "includeDeclaration": with_declaration });
        let found = client.request("textDocument/references", params);
        found.as_array().unwrap().iter().map(|it| path_of(&it["uri"])).collect::<Vec<_>>()
    };
    assert_eq!(
        files(false),
        ["m/env/dev.tfvars", "m/main.tf", "main.tf"].map(|it| project.path(it))
    );
    assert_eq!(files(true).len(), 4);
    let highlights = ask(&mut client, "documentHighlight");
    let kinds: Vec<&Value> = highlights.as_array().unwrap().iter().map(|it| &it["kind"]).collect();
    assert_eq!(kinds, [3, 2]);
}

#[test]
fn docs_prints_the_page_that_definition_opens() {
    let project = Project::new(POLICY);
    let page = path_of(&ask(&mut Client::start(&project), "definition")[0]["uri"]);
    assert_eq!(project.run(&["docs", CORE_RESOURCES[0]]).stdout, fs::read_to_string(page).unwrap());
    assert!(project.run(&["docs", "data.google_compute_disk"]).stdout.contains("A data source of"));
}

#[test]
fn docs_prints_a_field_with_what_is_inside_it() {
    let field = "google_compute_resource_policy.snapshot_schedule_policy.schedule";
    let run = Project::new("").run(&["docs", field]);
    assert!(run.stdout.starts_with(&format!("# `{field}`\n\nblock · required")), "{}", run.stdout);
    assert!(run.stdout.contains("\n## `daily_schedule.start_time`\n"));
}

#[test]
fn docs_names_what_it_does_not_know() {
    for (subject, advice) in [
        ("google_compute_dsk", "Did you mean `google_compute_disk`?"),
        ("google_compute_disk.timeouts.creat", "Did you mean `create`?"),
        ("google_compute_disk.size.x", "has no fields inside it."),
        ("", "Give a type such as"),
    ] {
        let run = Project::new("").run(&["docs", subject]);
        assert!(
            run.code == 2 && run.stdout.is_empty() && run.stderr.contains(advice),
            "{}",
            run.stderr
        );
    }
}
