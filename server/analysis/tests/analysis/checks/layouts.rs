//! Folders that are not whole modules, and the real mistakes that look like them.

use expect_test::expect;

use super::check;

#[test]
fn a_submodule_excuses_what_is_absent_only_until_it_is_checked_out() {
    check(
        r#"module "a" { source = "./absent/modules/a" }
module "b" { source = "./present/modules/b" }
output "a" { value = file("${path.module}/absent/a.txt") }
output "b" { value = file("${path.module}/present/b.txt") }
--- present/README.md
--- .gitmodules
[submodule "absent"]
  path = absent
[submodule "present"]
  path = present"#,
        expect![[r#"
            information partly-checked «"./absent/modules/a"» This module is not here, so the call is not checked. It lies in a Git submodule that is not checked out. Run `git submodule update --init`.
            error module-source «"./present/modules/b"» This folder does not exist.
            hint partly-checked «"${path.module}/absent/a.txt"» There is no file "absent/a.txt" in this module's folder. It lies in a Git submodule that is not checked out. Run `git submodule update --init`.
            error missing-file «"${path.module}/present/b.txt"» There is no file "present/b.txt" in this module's folder. Create it or correct the path.
        "#]],
    );
}

#[test]
fn what_git_ignores_is_taken_to_come_from_a_build() {
    check(
        r#"module "a" { source = "./vendor/a" }
output "a" { value = filemd5("${path.module}/app/dist/a.zip") }
output "b" { value = filemd5("${path.module}/app/kept.zip") }
--- .gitignore
vendor/
*.zip
--- app/.gitignore
!kept.zip"#,
        expect![[r#"
            information partly-checked «"./vendor/a"» This module is not here, so the call is not checked. Git ignores it, so you or a build must make it before Terraform runs.
            hint partly-checked «"${path.module}/app/dist/a.zip"» There is no file "app/dist/a.zip" in this module's folder. Git ignores it, so you or a build must make it before Terraform runs.
            error missing-file «"${path.module}/app/kept.zip"» There is no file "app/kept.zip" in this module's folder. Create it or correct the path.
        "#]],
    );
}

#[test]
fn an_ignored_file_may_declare_names_until_it_is_made() {
    check(
        r#"--- .gitignore
stacks/*/inputs.tf
scratch.tf
*_override.tf
--- stacks/unmade/main.tf
output "a" { value = [var.stage, local.name, var.stage] }
--- stacks/made/main.tf
output "a" { value = var.region }
--- stacks/made/inputs.tf
--- other/main.tf
output "a" { value = var.zone }"#,
        expect![[r#"
            information partly-checked «var.stage» Not declared here: `var.stage` and `local.name`. That is no error, as a build may add `inputs.tf`, which Git ignores.
            error undeclared-reference «var.region» This module has no variable `region`. Declare it with `variable "region" {}`.
            error undeclared-reference «var.zone» This module has no variable `zone`. Declare it with `variable "zone" {}`.
        "#]],
    );
}

#[test]
fn a_file_that_is_still_to_be_generated_may_declare_names() {
    check(
        r#"--- jinja/main.tf
output "a" { value = var.stage }
--- jinja/variables.tf.j2
--- terramate/main.tf
output "a" { value = local.stage }
--- terramate/stack.tm.hcl
--- rendered/main.tf
output "a" { value = var.zone }
--- rendered/main.tf.j2"#,
        expect![[r#"
            information partly-checked «var.stage» Not declared here: `var.stage`. That is no error, as a file may still be generated from `variables.tf.j2`.
            information partly-checked «local.stage» Not declared here: `local.stage`. That is no error, as a file may still be generated from `stack.tm.hcl`.
            error undeclared-reference «var.zone» This module has no variable `zone`. Declare it with `variable "zone" {}`.
        "#]],
    );
}

#[test]
fn pieces_of_the_module_above_are_not_a_module() {
    check(
        r#"resource "terraform_data" "cluster" {}
variable "zone" {}
module "called" { source = "./called" }
--- regions/west/pool.tf
output "a" { value = [terraform_data.cluster.id, var.zone] }
--- fixtures/ci_override.tf
resource "terraform_data" "cluster" {}
--- called/main.tf
output "a" { value = terraform_data.cluster.id }
--- examples/basic/main.tf
output "a" { value = var.zone }"#,
        expect![[r#"
            information partly-checked «terraform_data.cluster» Not declared here: `terraform_data.cluster` and `var.zone`. That is no error, as this folder seems to hold pieces of the module `project`. Terraform reads only the files in a module's own folder.
            information partly-checked «cluster» Not declared here: `terraform_data.cluster`. That is no error, as this folder seems to hold pieces of the module `project`. Terraform reads only the files in a module's own folder.
            error undeclared-reference «terraform_data.cluster» This module has no resource `terraform_data` named `cluster`.
            error undeclared-reference «var.zone» This module has no variable `zone`. Declare it with `variable "zone" {}`.
        "#]],
    );
}

#[test]
fn a_skeleton_gets_one_finding_and_hides_names() {
    check(
        r#"--- jinja/variables.tf
{% if stage %}
variable "{{ name }}" {}
{% endif %}
--- jinja/main.tf
output "a" { value = uper(var.stage) }
--- cookie/main.tf
resource "google_pubsub_topic" "a" { name = "{{ cookiecutter.name }}" }
--- backstage/main.tf
output "a" { value = "${{ values.name }}" }
--- erb/main.tf
output "a" { value = <%= name %> }"#,
        expect![[r#"
            information partly-checked «{» This file is not checked, as it holds the tags of a template engine. Check what is generated from it.
            error unknown-function «uper» There is no function `uper`. Did you mean `upper`?
            information partly-checked «resource "google_pubsub_topic" "a" { name = "{{ cookiecutter.name }}" }» This file is not checked, as it holds the tags of a template engine. Check what is generated from it.
            information partly-checked «values.name» This file is not checked, as it holds the tags of a template engine. Check what is generated from it.
            information partly-checked «<» This file is not checked, as it holds the tags of a template engine. Check what is generated from it.
        "#]],
    );
}

#[test]
fn a_slip_is_not_taken_for_a_skeleton() {
    check(
        r#"--- a/main.tf
output "a" { value = {{ var.name }} }
--- b/main.tf
output "a" { value = {{ name = 1 }} }
--- c/main.tf
output "a" { value = uper("{{ name }} {% if a %}") }"#,
        expect![[r#"
            error syntax «var.name» This key has no value. Add `=` and a value.
            error syntax «{ name = 1 }» This key has no value. Add `=` and a value.
            error unknown-function «uper» There is no function `uper`. Did you mean `upper`?
        "#]],
    );
}

#[test]
fn a_link_that_git_wrote_as_text_is_named() {
    check(
        r#"output "a" { value = var.stage }
--- variables.tf
../shared/variables.tf"#,
        expect![[r#"
            error syntax «../shared/variables.tf» This file holds only a path: Git checked out a symbolic link as text. Run `git config core.symlinks true`, and check it out again.
        "#]],
    );
}

#[test]
fn code_for_an_old_terraform_gets_one_message() {
    check(
        r#"variable "zones" { type = "list" }
module "child" { source = "./child" }
output "a" { value = "${list(var.zone)}" }
--- versions.tf
terraform { required_version = "~> 0.11.7" }
--- terraform.tfvars
tags { a = 1 }
--- child/main.tf
variable "name" { type = "string" }
--- managed/.terraform-version
0.11.14
--- managed/main.tf
variable "name" { type = "string" }
--- open/main.tf
terraform { required_version = ">= 0.11" }
variable "name" { type = "string" }"#,
        expect![[r#"
            information partly-checked «"~> 0.11.7"» This module is not checked, as its `required_version` asks for Terraform 0.11 or older, which has another language. `terraform 0.12upgrade` converts it.
            hint partly-checked «variable "name" { type = "string" }» This module is not checked, as its callers ask for Terraform 0.11 or older, which has another language. `terraform 0.12upgrade` converts it.
            information partly-checked «variable "name" { type = "string" }» This module is not checked, as `.terraform-version` asks for Terraform 0.11 or older, which has another language. `terraform 0.12upgrade` converts it.
            error invalid-type «"string"» A type is written without quotes.
        "#]],
    );
}

#[test]
fn a_pin_for_many_modules_holds_for_those_in_the_old_language() {
    check(
        r#"--- asdf/.tool-versions
nodejs 20.1.0
terraform 0.11.15 # pinned
--- asdf/main.tf
variable "a" { type = "list" }
--- make/tools.mk
# TF_VERSION = 1.0.0
export TERRAFORM_VERSION ?= v0.11.8
--- make/old/main.tf
variable "b" { type = "list" }
--- make/converted/main.tf
output "a" { value = [var.gone] }
--- make/later/.terraform-version
1.9.0
--- make/later/main.tf
variable "c" { type = "list" }"#,
        expect![[r#"
            information partly-checked «variable "a" { type = "list" }» This module is not checked, as `.tool-versions` asks for Terraform 0.11 or older, which has another language. `terraform 0.12upgrade` converts it.
            information partly-checked «variable "b" { type = "list" }» This module is not checked, as `tools.mk` asks for Terraform 0.11 or older, which has another language. `terraform 0.12upgrade` converts it.
            error undeclared-reference «var.gone» This module has no variable `gone`. Declare it with `variable "gone" {}`.
            error invalid-type «"list"» A type is written without quotes.
        "#]],
    );
}

#[test]
fn a_module_that_is_published_for_others_is_no_root() {
    let module = r#"# locked: no
variable "length" {}
resource "random_password" "p" { length = var.length }
output "password" { value = random_password.p.result }"#;
    check(&format!("{module}\n--- README.md\n"), expect![""]);
    check(
        module,
        expect![[r#"
        warning sensitive-value «random_password.p.result» This is sensitive, so in a root module the output needs `sensitive = true`.
    "#]],
    );
    check(
        &format!("{module}\nprovider \"random\" {{}}\n--- README.md\n"),
        expect![[r#"
        warning sensitive-value «random_password.p.result» This is sensitive, so in a root module the output needs `sensitive = true`.
    "#]],
    );
}

#[test]
fn what_is_never_evaluated_or_fails_on_purpose_is_no_alarm() {
    check(
        r#"variable "both" { type = bool }
locals { extra = [] }
resource "google_compute_firewall" "f" {
  name    = var.both ? error("Choose one.") : "f"
  network = var.both ? uppercase("n") : "n"
  allow { protocol = "tcp" }
  source_ranges = ["10.0.0.0/8"]
  dynamic "log_config" {
    for_each = local.extra
    content { metadata = local.absent }
  }
}
output "always" { value = error("No.") }"#,
        expect![[r#"
            warning unknown-function «uppercase» There is no function `uppercase`. It passes `terraform validate`, and fails when a plan gets here.
            information undeclared-reference «local.absent» This module has no local value `absent`. It does no harm while the `for_each` of this `dynamic` block is empty.
            error unknown-function «error» There is no function `error`.
        "#]],
    );
}

#[test]
fn an_older_provider_may_let_a_read_only_field_be_set() {
    check(
        r#"terraform {
  required_providers { aws = "~> 3.0" }
}
resource "aws_s3_bucket" "b" { acl = "private" }"#,
        expect![[r#"
            information read-only «acl» `acl` is read-only: the provider sets it. Remove it. (Checked against aws 4.0.0, which this module does not allow.)
        "#]],
    );
}

#[test]
fn a_value_may_be_for_another_root_unless_the_file_is_plainly_one_roots_own() {
    check(
        r#"--- envs/variables.tf
variable "stage" {}
--- envs/prod/prod.tfvars
stage = "prod"
tier  = "gold"
--- envs/dev/dev.tfvars
stage  = "dev"
nobody = "takes this"
--- site/main.tf
variable "tier" {}
--- queue/main.tf
output "a" { value = 1 }
--- queue/prod.tfvars
tier = "gold"
"#,
        expect![[r#"
            warning undeclared-variable-value «nobody» The module has no variable `nobody`, so this value is not used.
            warning undeclared-variable-value «tier» The module has no variable `tier`, so this value is not used.
        "#]],
    );
}

#[test]
fn a_child_follows_the_version_in_its_callers_provider_block() {
    check(
        r#"# locked: no
module "secret" { source = "./secret" }
--- provider.tf
provider "google" { version = "~> 4.50.0" }
--- secret/main.tf
resource "google_secret_manager_secret" "token" {
  secret_id = "token"
  replication { automatic = true }
}"#,
        expect![[r#"
            warning deprecated «version» `version` is deprecated. Move the constraint to `required_providers` in the `terraform` block.
        "#]],
    );
}
