//! The editor features inside test and mock files.

use super::completion::offers;
use super::definition::check as leads_to;
use super::hover::markdown;
use super::rename::{check as renames, renamed};

const MODULE: &str = r#"variable "size" {
  type        = number
  description = "In gigabytes."
}
locals { label = "a" }
resource "google_compute_disk" "data" { name = local.label }
data "google_project" "own" {}
module "app" { source = "./app" }
output "disk" { value = google_compute_disk.data.name }
--- app/main.tf
resource "google_pubsub_topic" "events" { name = "events" }
output "topic" { value = google_pubsub_topic.events.id }
--- tests/setup/main.tf
variable "seed" {}
output "zone" { value = "a" }
"#;

fn test(text: &str) -> String {
    format!("{MODULE}--- tests/main.tftest.hcl\n{text}\n")
}

/// In the second of three runs.
fn in_run(body: &str) -> String {
    let setup = "run \"setup\" {\n  module { source = \"./tests/setup\" }\n}";
    test(&format!(
        "variables {{ base = 1 }}\n{setup}\nrun \"own\" {{\n{body}\n}}\nrun \"last\" {{}}"
    ))
}

fn in_assertion(condition: &str) -> String {
    in_run(&format!("assert {{\n  condition = {condition}\n}}"))
}

#[test]
fn completes_the_blocks_of_its_own_language() {
    offers(
        &test("$0"),
        &["run", "variables", "mock_provider", "provider"],
        &["resource", "locals"],
    );
    offers(&in_run("$0"), &["assert", "command", "expect_failures"], &["size", "count", "dynamic"]);
    offers(&in_run("command = $0"), &["plan", "apply"], &["var.size"]);
    offers(&test("provider \"google\" {\n$0\n}"), &["project", "alias"], &[]);
    offers(&test("mock_provider \"google\" {\n$0\n}"), &["mock_resource", "alias"], &["project"]);
    offers(&format!("{MODULE}--- tests/mocks/a.tfmock.hcl\n$0"), &["mock_data"], &["run", "alias"]);
}

#[test]
fn completes_the_variables_of_the_module_that_is_run() {
    offers(&test("variables {\n$0\n}"), &["size"], &["seed"]);
    offers(&in_run("variables {\n$0\n}"), &["size"], &["seed"]);
    let other = "module { source = \"./tests/setup\" }\nvariables {\n$0\n}";
    offers(&in_run(other), &["seed"], &["size"]);
}

#[test]
fn only_an_assertion_completes_the_names_of_the_module() {
    let of_module = ["output.disk", "local.label", "google_compute_disk.data", "path.module"];
    offers(&in_assertion("$0"), &of_module, &["run.own", "run.last", "output.zone"]);
    offers(&in_run("variables {\n  size = $0\n}"), &["var.base", "run.setup"], &of_module);
    offers(&in_assertion("var.$0"), &["size", "base"], &[]);
    offers(&in_assertion("output.$0"), &["disk"], &["zone"]);
    offers(&in_assertion("run.setup.$0"), &["zone"], &["disk"]);
    offers(&in_assertion("google_compute_disk.data.$0"), &["self_link"], &[]);
}

#[test]
fn completes_what_can_fail_or_be_replaced() {
    offers(&in_run("expect_failures = [$0]"), &["var.size", "output.disk"], &["local.label"]);
    let target = |block: &str, text: &str| in_run(&format!("{block} {{\n  target = {text}\n}}"));
    let (disk, project) = ("google_compute_disk.data", "data.google_project.own");
    offers(&target("override_resource", "$0"), &[disk], &[project]);
    offers(&target("override_data", "$0"), &[project], &[disk]);
    offers(&target("override_resource", "module.app.$0"), &["google_pubsub_topic.events"], &[]);
    offers(&target("override_module", "module.app\n  outputs = {\n$0\n}"), &["topic"], &[]);
    offers(&target("override_resource", &format!("{disk}\n  values = {{\n$0\n}}")), &["id"], &[]);
    let mock = test("mock_provider \"google\" {\n  mock_resource \"$0\"\n}");
    offers(&mock, &["google_compute_disk", "google_pubsub_topic"], &["google_compute_instance"]);
}

#[test]
fn hovers_describe_the_language_and_the_module() {
    for (text, wanted) in [
        (in_run("expect_$0failures = []"), "own conditions must fail"),
        (in_run("variables { si$0ze = 1 }"), "In gigabytes."),
        (test("variables { si$0ze = 1 }"), "In gigabytes."),
        (in_assertion("var.si$0ze > 1"), "In gigabytes."),
        (in_assertion("run.se$0tup.zone"), "Outputs: `zone`"),
        (in_assertion("google_compute_disk.data.self_$0link"), "self_link"),
        (test("mock_provider \"google\" {\nmock_data \"google_pro$0ject\" {}\n}"), "data source"),
    ] {
        let found = markdown(&text);
        assert!(found.contains(wanted), "{wanted} in {found}");
    }
}

#[test]
fn definitions_lead_into_the_module_and_to_earlier_runs() {
    let check = |name: &str, text: String| {
        leads_to(&text.replacen(&format!("\"{name}\""), &format!("\"«{name}»\""), 1));
    };
    check("size", in_run("variables { si$0ze = 1 }"));
    check("size", in_run("expect_failures = [var.si$0ze]"));
    check("disk", in_assertion("output.di$0sk"));
    check("zone", in_assertion("run.setup.zo$0ne"));
    check("setup", in_assertion("run.se$0tup.zone"));
    check(
        "events",
        in_run("override_resource { target = module.app.google_pubsub_topic.eve$0nts }"),
    );
}

#[test]
fn a_run_is_renamed_with_what_reads_it() {
    renames(
        r#"output "old" { value = 1 }
--- main.tftest.hcl
run "$0OLD" {}
run "next" {
  variables { old = run.OLD.old }
}
"#,
    );
}

#[test]
fn a_variable_is_renamed_from_a_test_in_any_folder() {
    renames(
        r#"variable "OLD" {}
--- tests/unit/a.tftest.hcl
variables { OLD = 1 }
run "a" {
  variables { $0OLD = var.OLD }
  expect_failures = [var.OLD]
}
--- tests/b.tftest.hcl
variable "OLD" {}
"#,
    );
}

#[test]
fn a_variable_of_the_test_alone_is_renamed_there() {
    renames(
        r#"variable "size" {}
--- tests/a.tftest.hcl
variables { $0OLD = 1 }
run "a" {
  variables { size = var.OLD }
}
"#,
    );
}

#[test]
fn overrides_follow_a_rename_inside_a_called_module() {
    let project = |child: &str, test: &str| {
        format!(
            "module \"app\" {{ source = \"./app\" }}\n--- app/main.tf\n{child}\n--- tests/a.tftest.hcl\n{test}\n"
        )
    };
    renames(&project(
        "resource \"terraform_data\" \"$0OLD\" {}",
        "override_resource { target = module.app.terraform_data.OLD }",
    ));
    renames(&project(
        "output \"$0OLD\" { value = 1 }",
        "override_module {\n  target  = module.app\n  outputs = { OLD = 2 }\n}",
    ));
}

#[test]
fn an_output_is_renamed_from_an_assertion() {
    renames(
        r#"output "OLD" { value = 1 }
--- tests/a.tftest.hcl
run "a" {
  assert { condition = output.$0OLD == 1 }
}
run "b" {
  assert { condition = run.a.OLD == 1 }
}
"#,
    );
}

#[test]
fn a_value_that_two_modules_take_is_not_renamed() {
    let text = r#"variable "$0size" {}
--- tests/setup/main.tf
variable "size" {}
--- tests/a.tftest.hcl
variables { size = 1 }
run "setup" {
  module { source = "./tests/setup" }
}
run "own" {}
"#;
    assert!(
        renamed(text, "new", false).unwrap_err().contains("shared with runs of another module")
    );
}
