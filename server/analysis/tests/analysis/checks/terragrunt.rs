//! What Terragrunt's cases cannot show by the place of a finding.

use tfsense_analysis::{Severity, ide};
use tfsense_workspace::Fixture;

fn findings(text: &str) -> Vec<String> {
    let fixture = Fixture::new(text);
    let found =
        fixture.diagnostics().into_iter().filter(|(_, it)| it.severity <= Severity::Warning);
    found.map(|(file, it)| format!("{} {}", file.name(), it.rule.name)).collect()
}

#[test]
fn what_reaches_outside_has_no_value() {
    let project = |value: &str| {
        format!(
            r#"variable "a" {{
  validation {{
    condition     = var.a == "something else"
    error_message = "Any known value fails."
  }}
}}
--- secret.txt
plain
--- terragrunt.hcl
locals {{ $0a = {value} }}
inputs = {{ a = local.a }}
"#
        )
    };
    let shows_value = |text: &str| {
        let (module, file, offset) = Fixture::new(text).cursor();
        ide::hover(&module, &file, offset, &Vec::new).unwrap().markdown.contains("\"plain\"")
    };
    let known = project("lower(\"PLAIN\")");
    assert!(findings(&known).len() == 1 && shows_value(&known));
    for call in [
        "run_cmd(\"echo\", \"plain\")",
        "get_env(\"PATH\")",
        "get_env(\"TFSENSE_IS_NEVER_SET\", \"plain\")",
        "sops_decrypt_file(\"secret.txt\")",
        "get_aws_account_id()",
        "get_aws_account_alias()",
        "get_aws_caller_identity_arn()",
        "get_aws_caller_identity_user_id()",
        "get_platform()",
        "get_terraform_command()",
        "get_terragrunt_source_cli_flag()",
        "get_working_dir()",
    ] {
        assert!(findings(&project(call)).is_empty() && !shows_value(&project(call)), "{call}");
    }
}

fn lock(registry: &str, version: &str) -> String {
    format!("provider \"registry.{registry}/hashicorp/google\" {{ version = \"{version}\" }}\n")
}

#[test]
fn a_module_has_the_lock_file_of_the_unit_that_runs_it() {
    let project = |module: &str, lock: String| {
        let unit = "--- live/terragrunt.hcl\nterraform { source = \"../app\" }\n";
        findings(&format!(
            "--- app/main.tf\n# locked: no\n{module}\n{unit}--- live/.terraform.lock.hcl\n{lock}"
        ))
    };
    let newer = "resource \"google_compute_network\" \"a\" {\n  name = \"a\"\n  bgp_best_path_selection_mode = \"LEGACY\"\n}";
    assert_eq!(project(newer, lock("terraform.io", "7.33.0")), [""; 0]);
    assert_eq!(project(newer, lock("terraform.io", "4.47.0")).len(), 1);
    let repeated = "provider \"google\" {\n  alias = \"a\"\n  for_each = {}\n}";
    assert_eq!(project(repeated, lock("opentofu.org", "7.33.0")), [""; 0]);
    assert_eq!(project(repeated, lock("terraform.io", "7.33.0")), ["main.tf opentofu-only"]);
}

#[test]
fn a_generated_requirement_raises_no_conflict() {
    let requiring = |version: &str| {
        format!(
            "terraform {{\n  required_providers {{\n    google = {{ version = \"{version}\" }}\n  }}\n}}"
        )
    };
    let generate = format!(
        "generate \"a\" {{\n  path = \"versions.tf\"\n  if_exists = \"overwrite\"\n  contents = <<E\n{}\nE\n}}",
        requiring("~> 7.0")
    );
    let replaced = |unit: &str| {
        format!("--- versions.tf\n{}\n--- terragrunt.hcl\n{unit}\n", requiring("~> 6.0"))
    };
    assert_eq!(findings(&replaced("")), ["versions.tf version-conflict"]);
    assert_eq!(findings(&replaced(&generate)), [""; 0]);

    let caller =
        format!("# locked: 6.49.2\n{}\nmodule \"a\" {{ source = \"./app\" }}", requiring("~> 6.0"));
    let text =
        format!("{caller}\n--- app/main.tf\nlocals {{}}\n--- app/terragrunt.hcl\n{generate}\n");
    assert_eq!(findings(&text), [""; 0]);
}

#[test]
fn a_provider_that_is_passed_may_get_its_source_from_a_generated_file() {
    let project = |unit: &str| {
        format!(
            r#"module "a" {{
  source    = "./dns"
  providers = {{ cloudflare = cloudflare }}
}}
--- dns/main.tf
terraform {{
  required_providers {{
    cloudflare = {{ source = "cloudflare/cloudflare" }}
  }}
}}
--- terragrunt.hcl
{unit}
"#
        )
    };
    assert_eq!(findings(&project("")), ["main.tf invalid-meta-argument"]);
    let unknown = "generate \"a\" {\n  path = \"a.tf\"\n  if_exists = \"skip\"\n  contents = get_env(\"A\")\n}";
    assert_eq!(findings(&project(unknown)), [""; 0]);
}

#[test]
fn a_stack_that_is_a_generators_skeleton_is_not_checked() {
    let stack =
        "unit \"a\" {\n  values = {\n    {{- if .Zone }}\n    zone = 1\n    {{- end }}\n  }\n}\n";
    assert_eq!(findings(&format!("--- terragrunt.stack.hcl\n{stack}")), [""; 0]);
}

#[test]
fn a_required_variable_without_an_input_is_named_in_the_unit() {
    let messages = |inputs: &str| {
        let fixture = Fixture::new(&format!(
            "variable \"size\" {{}}\n--- terragrunt.hcl\ninputs = {inputs}\n"
        ));
        let in_unit =
            fixture.diagnostics().into_iter().filter(|(it, _)| it.name() == "terragrunt.hcl");
        in_unit.map(|(_, it)| it.message).collect::<String>()
    };
    assert!(messages("{}").contains("`size`"));
    assert_eq!(messages("{ size = 1 }") + &messages("jsondecode(get_env(\"A\"))"), "");
}
