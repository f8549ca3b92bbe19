//! The editor features inside Terragrunt's files.

use tfsense_analysis::ide::signature::signature_help;
use tfsense_analysis::ide::{Destination, LinkTarget, definition, links};
use tfsense_workspace::Fixture;

use super::completion::offers;
use super::definition::check as leads_to;
use super::hover::markdown;
use super::rename::{check as renames, renamed};

const PROJECT: &str = r#"--- modules/app/main.tf
variable "size" {
  type        = number
  description = "In gigabytes."
}
variable "tier" {
  validation {
    condition     = contains(["gold", "iron"], var.tier)
    error_message = "No such tier."
  }
}
variable "disk" { type = object({ kind = string }) }
--- modules/net/main.tf
variable "range" {}
output "link" {
  value       = { id = "a" }
  description = "Where to attach."
}
--- live/root.hcl
locals { owner = "ops" }
inputs = { range = "10.0.0.0/8" }
--- live/env.hcl
locals { stage = "prod" }
--- live/net/terragrunt.hcl
terraform { source = "../../modules//net" }
--- live/app/terragrunt.hcl
include "root" {
  path   = find_in_parent_folders("root.hcl")
  expose = true
}
terraform { source = "../../modules//app" }
dependency "net" { config_path = "../net" }
feature "fast" { default = true }
locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl"))
}
"#;

const STACK: &str = r#"--- units/db/terragrunt.hcl
terraform { source = "git::https://example.com/db.git" }
inputs = { name = values.name, size = try(values.size, 1) }
--- live/terragrunt.stack.hcl
unit "db" {
  source = "../units/db"
  path   = "db"
  values = {
    name = "a"
    zone = "b"
  }
}
"#;

const SHARED: &str = r#"--- modules/app/main.tf
variable "size" {}
--- modules/net/main.tf
output "link" { value = 1 }
--- live/prod/env.hcl
locals { stage = "prod" }
--- live/prod/net/terragrunt.hcl
terraform { source = "../../../modules/net" }
--- live/prod/app/terragrunt.hcl
include "app" { path = find_in_parent_folders("app.hcl") }
--- live/app.hcl
terraform { source = "${get_repo_root()}/modules/app" }
dependency "net" { config_path = "../net" }
locals { env = read_terragrunt_config(find_in_parent_folders("env.hcl")) }
"#;

fn in_unit(text: &str) -> String {
    format!("{PROJECT}{text}\n")
}

fn in_inputs(text: &str) -> String {
    in_unit(&format!("inputs = {{\n  {text}\n}}"))
}

/// The same, as it is before the braces are closed.
fn typing(text: &str) -> [String; 2] {
    [in_inputs(text), in_unit(&format!("inputs = {{\n  {text}"))]
}

fn in_new_unit(text: &str) -> String {
    format!("{PROJECT}--- live/new/terragrunt.hcl\n{text}\n")
}

#[track_caller]
fn is_refused(text: &str, reason: &str) {
    let found = renamed(text, "new", false).unwrap_err();
    assert!(found.contains(reason), "{found}");
}

#[test]
fn completes_its_own_blocks_and_functions() {
    offers(&in_new_unit("$0"), &["include", "dependency", "inputs"], &["resource", "dynamic"]);
    offers(&in_unit("inputs = {}\n$0"), &["generate"], &["inputs"]);
    offers(&in_new_unit("terraform {\n$0\n}"), &["source", "before_hook"], &["backend"]);
    offers(&in_new_unit("generate \"a\" {\n  if_exists = \"$0\"\n}"), &["overwrite"], &[]);
    offers(&format!("{STACK}$0"), &["unit", "stack"], &["inputs"]);
    offers(&in_inputs("size = get_$0"), &["get_env", "get_repo_root"], &[]);
    offers("locals { a = get_$0 }", &[], &["get_env"]);

    let (module, file, offset) = Fixture::new(&in_inputs("size = get_env($0)")).cursor();
    assert!(
        signature_help(&module, &file, offset).unwrap().signature.label.starts_with("get_env(name")
    );
}

#[test]
fn completes_inputs_from_the_variables() {
    for text in typing("size = 1\n  $0").into_iter().chain(typing("size = 1\n  i$0")) {
        offers(&text, &["tier", "disk"], &["size", "range"]);
    }
    offers(&in_inputs("tier = \"$0\""), &["gold"], &[]);
    offers(&in_inputs("disk = {\n$0\n}"), &["kind"], &["size"]);
    offers(&in_unit("inputs = merge(local.env.locals, {\n$0\n})"), &["size"], &[]);
    offers(&PROJECT.replace("inputs = { range", "inputs = { $0\nrange"), &["size"], &[]);
}

#[test]
fn a_half_typed_unit_keeps_a_module_that_it_does_not_name() {
    let unit = "app.hcl\") }\ninputs = {\n  si$0\n";
    offers(&SHARED.replace("app.hcl\") }\n", unit), &["size"], &[]);
    offers("variable \"size\" {}\n--- terragrunt.hcl\ninputs = {\n  si$0\n}\n", &["size"], &[]);
}

#[test]
fn completes_references() {
    let roots = ["local.env", "dependency.net", "include.root", "feature.fast", "values"];
    for (typed, wanted, unwanted) in [
        ("", &roots[..], &["path.module", "terraform.workspace"][..]),
        ("dependency.", &["net"], &[]),
        ("dependency.net.", &["outputs"], &[]),
        ("dependency.net.outputs.", &["link"], &["range"]),
        ("dependency.net.outputs.link.", &["id"], &[]),
        ("include.", &["root"], &[]),
        ("include.root.", &["locals", "inputs"], &[]),
        ("include.root.locals.", &["owner"], &[]),
        ("local.env.locals.", &["stage"], &["owner"]),
        ("feature.fast.", &["value"], &[]),
    ] {
        typing(&format!("size = {typed}$0")).iter().for_each(|it| offers(it, wanted, unwanted));
    }
    offers(&PROJECT.replace("  env =", "  a = $0\n  env ="), &["local.env"], &["dependency.net"]);
    offers(&in_inputs("size = $0").replace("  expose = true\n", ""), &[], &["include.root"]);
    let bare = in_inputs("size = include.$0").replace("include \"root\"", "include");
    offers(&bare, &["locals"], &[]);
}

#[test]
fn mock_outputs_are_completed_and_stand_in_for_an_unknown_module() {
    let mocks = "dependency \"a\" {\n  config_path = \"../net\"\n  mock_outputs = {\n$0\n}\n}";
    offers(&in_new_unit(mocks), &["link"], &["range"]);
    let far = "dependency \"a\" {\n  config_path = \"../far\"\n  mock_outputs = { id = 1 }\n}";
    offers(
        &in_new_unit(&format!("{far}\ninputs = {{ a = dependency.a.outputs.$0 }}")),
        &["id"],
        &[],
    );
}

#[test]
fn a_shared_file_is_completed_as_a_unit_sees_it() {
    let text = |typed: &str| format!("{SHARED}inputs = {{\n  {typed}$0\n}}\n");
    offers(&text(""), &["size"], &[]);
    offers(&text("size = local.env.locals."), &["stage"], &[]);
    offers(&text("size = dependency.net.outputs."), &["link"], &[]);
    let hover = markdown(&text("size = local.env.locals.stage"));
    assert!(hover.contains("\"prod\"") && hover.contains("For the unit in"), "{hover}");
}

#[test]
fn completes_paths() {
    for (text, wanted, unwanted) in [
        ("dependency \"a\" { config_path = \"../$0\" }", &["net", "../"][..], &["root.hcl"][..]),
        ("dependencies { paths = [\"../n$0\"] }", &["net"], &["app"]),
        ("terraform { source = \"../../modules//$0\" }", &["app", "net"], &[]),
        ("terraform { source = \"${get_repo_root()}/m$0\" }", &["modules"], &[]),
        ("include \"a\" { path = \"../$0\" }", &["root.hcl"], &[]),
        ("include \"a\" { path = find_in_parent_folders(\"$0\") }", &["root.hcl"], &["net"]),
        ("locals { a = read_terragrunt_config(\"../e$0\") }", &["env.hcl"], &[]),
    ] {
        offers(&in_new_unit(text), wanted, unwanted);
    }
}

#[test]
fn completes_the_values_of_a_stack_both_ways() {
    offers(&STACK.replace("zone = \"b\"", "$0"), &["size"], &["name"]);
    offers(&STACK.replace("values.name", "values.$0"), &["name", "zone", "size"], &[]);
}

#[test]
fn hovers_describe_the_language_and_the_modules() {
    for (text, wanted) in [
        (in_unit("inp$0uts = {}"), "docs.terragrunt.com/reference/hcl/attributes/#inputs"),
        (
            PROJECT.replace("locals {\n", "loc$0als {\n"),
            "docs.terragrunt.com/reference/hcl/blocks/",
        ),
        (PROJECT.replace("expose", "exp$0ose"), "Lets this file read the other one"),
        (in_inputs("size = get_$0env(\"A\")"), "docs.terragrunt.com/reference/hcl/functions/"),
        (in_inputs("si$0ze = 1"), "In gigabytes."),
        (in_inputs("size = dependency.n$0et.outputs.link"), "Outputs: `link`"),
        (in_inputs("size = dependency.net.outputs.li$0nk"), "Where to attach."),
        (in_inputs("size = include.root.locals.ow$0ner"), "\"ops\""),
        (in_inputs("size = local.env.locals.st$0age"), "\"prod\""),
    ] {
        let found = markdown(&text);
        assert!(found.contains(wanted), "{wanted} in {found}");
    }
}

#[test]
fn definitions_lead_into_modules_and_other_files() {
    for (text, before, name) in [
        ("si$0ze = 1", "variable \"", "size"),
        ("disk = { ki$0nd = 1 }", "object({ ", "kind"),
        ("size = local.e$0nv", "locals {\n  ", "env"),
        ("size = dependency.n$0et.outputs", "dependency \"", "net"),
        ("size = dependency.net.outputs.li$0nk", "output \"", "link"),
        ("size = include.ro$0ot", "include \"", "root"),
        ("size = include.root.locals.ow$0ner", "locals { ", "owner"),
        ("size = local.env.locals.st$0age", "locals { ", "stage"),
        ("size = feature.fa$0st.value", "feature \"", "fast"),
    ] {
        for text in typing(text) {
            leads_to(&text.replacen(&format!("{before}{name}"), &format!("{before}«{name}»"), 1));
        }
    }
    leads_to(&STACK.replace("values.name", "values.na$0me").replace("    name", "    «name»"));
    leads_to(&STACK.replace("values.name", "values.«name»").replace("    name", "    na$0me"));
}

#[test]
fn paths_lead_to_files() {
    for (text, wanted) in [
        ("include \"a\" { path = find_in_parent_folders(\"ro$0ot.hcl\") }", "live/root.hcl"),
        ("include \"a\" { path = \"${get_repo_root()}/live/ro$0ot.hcl\" }", "live/root.hcl"),
        ("dependency \"a\" { config_path = \"../n$0et\" }", "live/net/terragrunt.hcl"),
        ("dependencies { paths = [\"../n$0et\"] }", "live/net/terragrunt.hcl"),
        ("locals { a = read_terragrunt_config(\"../e$0nv.hcl\") }", "live/env.hcl"),
    ] {
        let (module, file, offset) = Fixture::new(&in_new_unit(text)).cursor();
        let found = definition(&module, &file, offset).map(|it| it.destination);
        assert!(
            matches!(found, Some(Destination::File(it)) if it == Fixture::path(wanted)),
            "{text}"
        );
    }
    let targets = |text: &str| {
        let (module, file, _) = Fixture::new(text).cursor();
        Vec::from_iter(links(&module, &file).into_iter().map(|it| it.target))
    };
    let files = ["live/root.hcl", "modules/app/main.tf", "live/net/terragrunt.hcl", "live/env.hcl"];
    assert_eq!(targets(&in_unit("$0")), files.map(|it| LinkTarget::File(Fixture::path(it).into())));
    assert_eq!(
        targets(&in_new_unit("terraform { source = \"tfr:///a/b/c?version=1.2.3\" }$0")),
        [LinkTarget::Web("https://registry.terraform.io/modules/a/b/c/1.2.3".into())]
    );
}

/// Puts the cursor on each `OLD` in turn.
#[track_caller]
fn renames_from_everywhere(text: &str) {
    for (at, _) in text.match_indices("OLD") {
        renames(&format!("{}$0{}", &text[..at], &text[at..]));
    }
}

#[test]
fn a_variable_is_renamed_with_the_inputs_of_its_units() {
    renames_from_everywhere(
        r#"--- app/main.tf
variable "OLD" {}
output "a" { value = var.OLD }
--- other/main.tf
variable "old" {}
--- live/app.hcl
terraform { source = "../../app" }
inputs = { OLD = 1 }
--- live/a/terragrunt.hcl
include "app" {
  path   = "../app.hcl"
  expose = true
}
inputs = merge({ OLD = include.app.inputs.OLD }, { tags = { old = 1 } })
--- live/b/terragrunt.hcl
terraform { source = "../../app" }
inputs = { "OLD" = 2 }
--- live/c/terragrunt.hcl
terraform { source = "../../other" }
inputs = { old = 3 }
"#,
    );
    renames(
        "--- app/main.tf\nvariable \"$0OLD\" {}\n--- a/terragrunt.hcl\nterraform { source = \"../app\" }\n--- a/terraform.tfvars\nOLD = 1\n",
    );
}

#[test]
fn an_output_is_renamed_with_its_readers_and_mocks() {
    renames_from_everywhere(
        r#"--- net/main.tf
output "OLD" { value = 1 }
--- live/net/terragrunt.hcl
terraform { source = "../../net" }
--- live/shared.hcl
dependency "net" {
  config_path  = "../net"
  mock_outputs = { OLD = 0 }
}
--- live/app/terragrunt.hcl
include "shared" { path = "../shared.hcl" }
terraform { source = "git::https://example.com/app.git" }
inputs = { old = dependency.net.outputs.OLD }
"#,
    );
}

#[test]
fn attributes_are_renamed_through_inputs_and_outputs() {
    renames_from_everywhere(
        r#"--- app/main.tf
variable "disk" { type = object({ OLD = number }) }
output "a" { value = var.disk.OLD }
--- net/main.tf
output "disk" { value = { OLD = 1 } }
--- live/net/terragrunt.hcl
terraform { source = "../../net" }
--- live/a/terragrunt.hcl
terraform { source = "../../app" }
locals { disk = { OLD = 1 } }
inputs = { disk = local.disk }
--- live/b/terragrunt.hcl
terraform { source = "../../app" }
dependency "net" { config_path = "../net" }
inputs = { disk = dependency.net.outputs.disk }
"#,
    );
}

#[test]
fn a_shared_local_value_is_renamed_in_all_that_read_it() {
    renames_from_everywhere(
        r#"--- env.hcl
locals {
  OLD = 1
  two = local.OLD + 1
}
--- root.hcl
locals { env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals }
inputs = { old = local.env.OLD }
--- a/terragrunt.hcl
include "root" { path = find_in_parent_folders("root.hcl") }
locals { old = 1 }
--- b/terragrunt.hcl
include "env" {
  path   = "../env.hcl"
  expose = true
}
inputs = { old = include.env.locals.OLD }
"#,
    );
}

#[test]
fn labels_are_renamed_in_the_files_that_are_merged() {
    renames_from_everywhere(
        r#"--- shared.hcl
dependency "OLD" { config_path = "../net" }
inputs = { a = dependency.OLD.outputs.old }
--- a/terragrunt.hcl
include "old" { path = "../shared.hcl" }
inputs = { a = dependency.OLD.outputs.a, b = dependency.old-2.outputs.a }
--- b/terragrunt.hcl
include "old" { path = "../shared.hcl" }
dependency "OLD" { config_path = "../other" }
--- c/terragrunt.hcl
dependency "old" { config_path = "../net" }
"#,
    );
    renames(
        r#"--- root.hcl
locals {}
--- a/terragrunt.hcl
include "$0OLD" {
  path   = "../root.hcl"
  expose = true
}
inputs = { a = include.OLD.locals, b = path_relative_to_include("OLD"), c = upper("old") }
"#,
    );
}

#[test]
fn a_value_is_renamed_in_stacks_and_their_units() {
    renames_from_everywhere(
        r#"--- units/db/terragrunt.hcl
terraform { source = "git::https://example.com/db.git" }
inputs = { old = values.OLD }
--- a/terragrunt.stack.hcl
unit "db" {
  source = "../units/db"
  path   = "db"
  values = { OLD = 1 }
}
--- b/terragrunt.stack.hcl
unit "db" {
  source = "${get_repo_root()}/units/db"
  path   = "db"
  values = { OLD = 2 }
}
"#,
    );
}

#[test]
fn a_rename_that_could_break_a_unit_is_refused() {
    let project = |root: &str, other: &str| {
        let unit = |name: &str, source: &str| {
            format!(
                "--- {name}/terragrunt.hcl\ninclude \"root\" {{ path = \"../root.hcl\" }}\nterraform {{ source = \"{source}\" }}\n"
            )
        };
        let modules =
            "--- app/main.tf\nvariable \"$0size\" {}\n--- db/main.tf\nvariable \"size\" {}\n";
        format!("{modules}--- root.hcl\n{root}\n{}{}", unit("a", "../app"), unit("b", other))
    };
    let generate = "generate \"a\" {\n  path = \"a.tf\"\n  if_exists = \"skip\"\n  contents = \"locals { a = var.size }\"\n}";
    let variables = "terraform {\n  extra_arguments \"a\" {\n    commands = []\n    env_vars = { TF_VAR_size = 1 }\n  }\n}";
    for (root, other, reason) in [
        ("inputs = { size = 1 }", "../db", "may also be the variable in"),
        ("inputs = { size = 1 }", "tfr:///a/b/c", "that tfsense cannot see"),
        ("inputs = { size = 1, new = 2 }", "../app", "already has a meaning"),
        ("inputs = yamldecode(file(\"a.yaml\"))", "../app", "decoded data"),
        ("inputs = { size = ", "../app", "syntax error"),
        (generate, "../app", "Terragrunt adds"),
        (variables, "../app", "through the environment"),
    ] {
        is_refused(&project(root, other), reason);
    }
}
