//! Edits, and the diagnostics that follow them.

use crate::support::{Client, Project};

#[test]
fn an_edit_brings_diagnostics_for_its_version() {
    let project = Project::new("output \"a\" {\n  value = \"😀${var.name}\"\n}\n");
    let mut client = Client::start(&project);
    client.open("main.tf");
    let found = client.expect_rules("main.tf", &["undeclared-reference"]);
    assert!(client.slice("main.tf", &found[0]["range"]).ends_with("name"));
    client.replace("main.tf", "var.name", "path.module");
    assert!(client.diagnostics("main.tf").is_empty());
}
