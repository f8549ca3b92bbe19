//! Documents in every kind of place, under every kind of name.

use serde_json::json;

use crate::support::{Client, Project};

const USE: &str = "output \"a\" {\n  value = var.name\n}\n";
const DECLARATION: &str = "variable \"name\" {}\n";
const MISSPELT: &str = "output \"a\" {\n  value = var.name\n  descripton = \"\"\n}\n";

#[test]
fn roots_do_not_matter() {
    let project = Project::new(&format!("--- a/main.tf\n{USE}--- b/variables.tf\n{DECLARATION}"));
    let folders = ["a", "b", "vscode-vfs://github/a/b"]
        .map(|it| json!({ "uri": project.uri(it), "name": it }));
    for params in [
        json!({ "rootUri": null }),
        json!({ "rootUri": project.uri("b") }),
        json!({ "rootUri": "file://wsl%24/Ubuntu/home" }),
        json!({ "workspaceFolders": folders }),
    ] {
        let mut client = Client::start_with(&project, params);
        client.open("a/main.tf");
        client.expect_rules("a/main.tf", &["undeclared-reference"]);
        client.open_with("b/unsaved.tf", USE);
        assert!(client.diagnostics("b/unsaved.tf").is_empty());
    }
}

#[test]
fn a_document_without_a_folder_is_checked_alone() {
    let project = Project::new(USE);
    let mut client = Client::start(&project);
    client.open("main.tf");
    let old_version = format!("git:{}?{}", project.path("main.tf").display(), "ref".repeat(200));
    for name in ["untitled:Untitled-1", "file://", &old_version, ".hidden.tf"] {
        client.open_with(name, MISSPELT);
        client.expect_rules(name, &["unknown-attribute"]);
    }
    client.replace("main.tf", "\n", "\n\n");
    client.expect_rules("main.tf", &["undeclared-reference"]);
    assert!(!client.has_received("window/showMessage"));
}

#[test]
fn other_hcl_gets_syntax_checks_only() {
    let project = Project::new("");
    let mut client = Client::start(&project);
    for name in ["image.pkr.hcl", "job.nomad", ".terraform.lock.hcl"] {
        client.open_with(name, "include \"root\" {\n  path = find_in_parent_folders(var.x)\n}\n");
        assert!(client.diagnostics(name).is_empty());
        client.replace(name, " = ", " = = ");
        client.expect_rules(name, &["syntax"]);
    }
}

#[test]
fn files_on_drives_and_shares_are_siblings() {
    let project = Project::new("");
    let mut client = Client::start(&project);
    for (main, variables) in [
        ("file:///c%3A/my%20infra/main.tf", "file:///C:/my%20infra/variables.tf"),
        ("file://wsl%24/Ubuntu/caf%C3%A9/main.tf", "file://wsl$/Ubuntu/caf%c3%a9/variables.tf"),
    ] {
        client.open_with(main, USE);
        client.expect_rules(main, &["undeclared-reference"]);
        client.open_with(variables, DECLARATION);
        client.expect_rules(main, &[]);
    }
}

#[test]
fn a_related_place_in_a_saved_file_is_where_the_editor_shows_it() {
    let project = Project::new("");
    project.write("é [1] #%/a.tf", format!("\u{feff}{DECLARATION}").replace('\n', "\r\n"));
    let mut client = Client::start(&project);
    client.open_with("é [1] #%/b.tf", DECLARATION);
    let found = client.expect_rules("é [1] #%/b.tf", &["duplicate"]);
    let related = &found[0]["relatedInformation"][0]["location"];
    assert_eq!(related["uri"], project.uri("é [1] #%/a.tf"));
    assert_eq!(related["range"], found[0]["range"]);
}

#[test]
fn a_neighbour_on_a_drive_or_share_is_named_as_the_editor_would() {
    let project = Project::new("");
    let mut client = Client::start(&project);
    for folder in ["file:///c%3A/%5Bx%5D", "file:///D:/x", "file://server/share/%5Bx%5D"] {
        let [first, second] = ["a%5B1%5D.tf", "b.tf"].map(|name| format!("{folder}/{name}"));
        client.open_with(&first, DECLARATION);
        client.open_with(&second, DECLARATION);
        let found = client.expect_rules(&second, &["duplicate"]);
        assert_eq!(found[0]["relatedInformation"][0]["location"]["uri"], first);
    }
}

#[cfg(unix)] // Windows forbids these names.
#[test]
fn any_name_is_escaped_as_rfc_3986_says() {
    let name: String = ('\u{1}'..='\u{7f}').filter(|it| *it != '/').chain(['é']).collect();
    let mut project = Project::new("resource \"$0google_sql_user\" \"a\" {}\n");
    project.write(&format!("{name}/main.tf"), USE);
    project.set("XDG_CACHE_HOME", project.home.join(&name));
    let mut client = Client::start(&project);
    let at = client.at_cursor();
    let page = client.request("textDocument/definition", at)[0]["uri"].take();
    let closed = client.wait("the closed file", |client| {
        client.published.keys().find(|uri| **uri != project.uri("main.tf")).cloned()
    });
    for uri in [page.as_str().unwrap(), &closed] {
        let is_allowed =
            |it: char| it.is_ascii_alphanumeric() || "-._~!$&'()*+,;=:@/%".contains(it);
        assert!(uri.chars().all(is_allowed), "{uri}");
        let path =
            percent_encoding::percent_decode_str(&uri["file://".len()..]).decode_utf8_lossy();
        assert!(path.contains(&name) && std::fs::exists(&*path).unwrap(), "{uri}");
    }
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn a_linked_file_belongs_to_each_module_that_links_it() {
    let project =
        Project::new(&format!("--- app/main.tf\n{USE}--- shared/common.tf\n{DECLARATION}"));
    project.link("app/shared.tf", "../shared/common.tf");
    let mut client = Client::start(&project);
    client.open("app/main.tf");
    assert!(client.diagnostics("app/main.tf").is_empty());

    client.open_with("shared/common.tf", "");
    client.expect_rules("app/main.tf", &["undeclared-reference"]);
    client.close("shared/common.tf");
    client.expect_rules("app/main.tf", &[]);
    project.write("shared/common.tf", "");
    client.expect_rules("app/main.tf", &["undeclared-reference"]);
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn any_link_in_a_chain_can_be_retargeted() {
    let project = Project::new(&format!(
        "--- app/main.tf\n{USE}--- v1/common.tf\n{DECLARATION}--- v2/common.tf\n--- v2/other.tf\n{DECLARATION}"
    ));
    project.link("app/shared.tf", "../files/common.tf");
    project.link("files/common.tf", "../releases/current/common.tf");
    project.link("releases/current", "../v1");
    let mut client = Client::start_without_project(&project);
    client.open("app/main.tf");
    client.expect_rules("app/main.tf", &[]);
    for (link, target, rules) in [
        ("releases/current", "../v2", &["undeclared-reference"][..]),
        ("files/common.tf", "../releases/current/other.tf", &[]),
    ] {
        project.link("next", target);
        std::fs::rename(project.path("next"), project.path(link)).unwrap();
        client.expect_rules("app/main.tf", rules);
    }
}

#[cfg(unix)] // Wine makes no links.
#[test]
fn a_project_reached_through_a_link_keeps_the_editors_uris() {
    let project =
        Project::new(&format!("--- real/a.tf\n{DECLARATION}--- real/b.tf\n{DECLARATION}"));
    project.link("alias", "real");
    let mut client = Client::start(&project);
    client.open("alias/b.tf");
    let found = client.expect_rules("alias/b.tf", &["duplicate"]);
    assert_eq!(found[0]["relatedInformation"][0]["location"]["uri"], project.uri("alias/a.tf"));

    // Open under both names, it is still one file.
    client.open("real/b.tf");
    client.expect_rules("real/b.tf", &["duplicate"]);
    client.close("real/b.tf");
    client.replace("alias/b.tf", "name", "other");
    client.expect_rules("alias/b.tf", &[]);
}
