//! Edits, and the diagnostics that follow them.

use serde_json::{Value, json};

use crate::support::text::position;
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

const USE: &str = "output \"a\" {\n  value = var.name\n}\n";

#[test]
fn an_edit_refreshes_siblings_variable_files_and_callers() {
    let project = Project::new(
        r#"
module "net" {
  source = "./net"
  name   = "a"
}
--- net/variables.tf
variable "name" {}
--- net/outputs.tf
output "a" { value = var.name }
--- net/env/dev.tfvars
name = "a"
"#,
    );
    let mut client = Client::start(&project);
    for name in ["main.tf", "net/variables.tf", "net/outputs.tf", "net/env/dev.tfvars"] {
        client.open(name);
        client.expect_rules(name, &[]);
    }
    client.replace("net/variables.tf", "{}", "{ type = list(string) }");
    client.expect_rules("main.tf", &["type-mismatch"]);
    client.expect_rules("net/env/dev.tfvars", &["type-mismatch"]);
    client.replace("net/variables.tf", "name", "title");
    client.expect_rules("net/outputs.tf", &["undeclared-reference"]);

    // Closing without saving brings back what is on disk.
    client.close("net/variables.tf");
    for name in ["main.tf", "net/variables.tf", "net/outputs.tf", "net/env/dev.tfvars"] {
        client.expect_rules(name, &[]);
    }
}

#[test]
fn closing_a_file_outside_the_checked_paths_clears_its_diagnostics() {
    let project = Project::new(USE);
    let mut client = Client::start_without_project(&project);
    client.open("main.tf");
    client.expect_rules("main.tf", &["undeclared-reference"]);
    client.close("main.tf");
    assert!(client.diagnostics("main.tf").is_empty());
}

#[test]
fn the_first_encoding_that_the_editor_offers_is_used() {
    let project = Project::new("");
    for (offered, chosen) in [
        (json!(["ebcdic", "utf-32", "utf-8"]), "utf-32"),
        (json!([]), "utf-16"),
        (json!(null), "utf-16"),
    ] {
        let params = json!({ "capabilities": { "general": { "positionEncodings": offered } } });
        assert_eq!(Client::start_with(&project, params).encoding(), chosen);
    }
}

#[test]
fn positions_out_of_range_are_clamped() {
    let project = Project::new("output \"a\" {\r\n  value = var.\r\n");
    let mut client = Client::start(&project);
    client.open("main.tf");
    let at = |line: u32, character: u32| json!({ "line": line, "character": character });
    let changes = json!([
        { "range": { "start": at(1, 999), "end": at(1, u32::MAX) }, "text": "nope" },
        { "range": { "start": at(u32::MAX, 5), "end": at(70, 0) }, "text": "}" },
    ]);
    client.change("main.tf", changes, "output \"a\" {\r\n  value = var.nope\r\n}".to_owned());
    let found = client.expect_rules("main.tf", &["undeclared-reference"]);
    assert!(client.slice("main.tf", &found[0]["range"]).ends_with("nope"));
}

#[test]
fn edits_to_a_document_that_is_not_open_are_ignored() {
    let project = Project::new(&format!("{USE}--- variables.tf\nvariable \"name\" {{}}\n"));
    let mut client = Client::start(&project);
    let document = json!({ "uri": project.uri("variables.tf"), "version": 2 });
    let change = json!({ "textDocument": document, "contentChanges": [{ "text": "" }] });
    client.notify("textDocument/didChange", change);
    client.close("variables.tf");
    client.open("main.tf");
    assert!(client.diagnostics("main.tf").is_empty());
}

#[test]
fn any_edits_give_the_diagnostics_of_a_fresh_start() {
    const PIECES: &[&str] = &[
        "\n",
        "\r\n",
        "\r",
        "é",
        "😀",
        "\u{2028}",
        "\u{85}",
        "\t",
        " ",
        "\"",
        "${",
        "}",
        "{",
        "#",
        "=",
        "var.",
        "local.a",
        "\nlocals {\n  b = var.b😀\n}\n",
        "\nvariable \"b\" {}\n",
        "\u{feff}",
        "",
    ];
    const START: &str =
        "locals {\r\n  a = \"é😀${var.b}\"\n}\noutput \"c\" { value = [\"😀\", local.d] }";
    for (seed, encoding) in (0..12).zip(["utf-8", "utf-16", "utf-32"].into_iter().cycle()) {
        let mut random = fastrand::Rng::with_seed(seed);
        let project = Project::new("--- other.tf\noutput \"d\" { value = [local.a, var.b] }\n");
        let params = json!({ "capabilities": { "general": { "positionEncodings": [encoding] } } });
        let mut client = Client::start_with(&project, params.clone());
        client.open("other.tf");
        client.open_with("main.tf", START);
        for round in 0..4 {
            for _ in 0..random.usize(1..8) {
                let mut text = client.text("main.tf");
                let changes: Vec<_> = (0..random.usize(1..4))
                    .map(|_| random_change(&mut text, PIECES, encoding, &mut random))
                    .collect();
                client.change("main.tf", changes.into(), text);
            }
            let mut fresh = Client::start_with(&project, params.clone());
            fresh.open_with("main.tf", &client.text("main.tf"));
            fresh.open("other.tf");
            assert_eq!(
                client.diagnostics("main.tf"),
                fresh.diagnostics("main.tf"),
                "{seed}/{round}"
            );
            let expected = fresh.diagnostics("other.tf");
            client.diagnostics_until("other.tf", |found| found == expected);
        }
    }
}

fn random_change(
    text: &mut String,
    pieces: &[&str],
    encoding: &str,
    random: &mut fastrand::Rng,
) -> Value {
    let splits_crlf = |at: usize| text[..at].ends_with('\r') && text[at..].starts_with('\n');
    let places: Vec<_> =
        (0..=text.len()).filter(|&at| text.is_char_boundary(at) && !splits_crlf(at)).collect();
    let first = random.usize(..places.len());
    let (start, end) = (places[first], places[(first + random.usize(..4)).min(places.len() - 1)]);
    let range =
        json!({ "start": position(text, start, encoding), "end": position(text, end, encoding) });
    let new = pieces[random.usize(..pieces.len())];
    text.replace_range(start..end, new);
    if random.u8(..20) == 0 {
        json!({ "text": text })
    } else {
        json!({ "range": range, "text": new })
    }
}

#[cfg(target_os = "linux")] // It reads /proc.
mod memory {
    use super::*;

    fn resident_kilobytes(client: &Client) -> usize {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", client.process.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
        line.trim().trim_end_matches(" kB").parse().unwrap()
    }

    #[test]
    fn stays_flat_over_a_hundred_thousand_edits() {
        let project = Project::new(USE);
        let mut client = Client::start(&project);
        client.open("main.tf");
        let mut edit = |hundreds| {
            for _ in 0..hundreds {
                for _ in 0..50 {
                    client.edit("main.tf", 0..0, "#");
                    client.edit("main.tf", 0..1, "");
                }
                client.expect_rules("main.tf", &["undeclared-reference"]);
            }
            resident_kilobytes(&client)
        };
        let (before, after) = (edit(20), edit(1000));
        assert!(after < before + 1024, "{before} kB, then {after} kB");
    }

    #[test]
    fn stays_flat_over_opening_and_closing_thousands_of_files() {
        let project = Project::new("");
        let sibling = format!("variable \"name\" {{}}\n#{}\n", "x".repeat(10_000));
        for index in 0..2200 {
            project.write(&format!("m{index}/variables.tf"), &sibling);
        }
        let mut client = Client::start_without_project(&project);
        let mut visit = |indexes: std::ops::Range<usize>| {
            for name in indexes.map(|index| format!("m{index}/main.tf")) {
                client.open_with(&name, USE);
                assert!(client.diagnostics(&name).is_empty());
                client.close(&name);
                client.diagnostics(&name);
            }
            resident_kilobytes(&client)
        };
        let (before, after) = (visit(0..200), visit(200..2200));
        assert!(after < before + 4096, "{before} kB, then {after} kB");
    }
}
