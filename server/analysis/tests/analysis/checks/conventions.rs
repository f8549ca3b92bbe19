//! Repeated keys, and the rules that are off unless the settings ask for them.

use expect_test::expect;

use super::check;

#[test]
fn a_repeated_key_is_found_in_each_spelling() {
    check(
        r#"variable "a" { type = any }
variable "b" { type = object({ x = string, x = number }) }
locals {
  plain    = { x = 1, "x" = 2, y = { x = 3 } }
  numbers  = { 1 = "a", "1" = "b" }
  computed = { (var.a) = 1, "${var.a}" = 2, "var.a" = 3, (uuid()) = 4, (uuid()) = 5 }
}
--- terraform.tfvars
a = { k = 1, k = 2 }
b = null
b = null"#,
        expect![[r#"
            error invalid-type «x» This object type already has `x`.
            warning duplicate-key «"x"» The object already has this key, and the earlier value is lost. Remove or rename one of the two.
              main.tf «x» This value is not used.
            warning duplicate-key «"1"» The object already has this key, and the earlier value is lost. Remove or rename one of the two.
              main.tf «1» This value is not used.
            warning duplicate-key «"${var.a}"» The object already has this key, and the earlier value is lost. Remove or rename one of the two.
              main.tf «(var.a)» This value is not used.
            warning duplicate-key «k» The object already has this key, and the earlier value is lost. Remove or rename one of the two.
              terraform.tfvars «k» This value is not used.
            error syntax «b» `b` is already set above. An attribute can be set only once, so remove one of them.
        "#]],
    );
}

#[test]
fn modules_are_pinned_by_version_or_by_ref() {
    check(
        r#"module "a" { source = "acme/box/widget//modules/a" }
module "b" { source = "app.terraform.io/acme/box/widget" }
module "c" { source = "git::https://example.com/box.git//a?depth=1&ref=main" }
module "d" { source = "git@example.com:acme/box.git" }
module "tag" { source = "github.com/acme/box?ref=v1" }
module "archive" { source = "https://example.com/acme/box.zip" }
module "bucket" { source = "box.s3.amazonaws.com/acme/box/v1.zip" }
--- .tfsense.hcl
rules { unpinned-module = "warning" }"#,
        expect![[r#"
            warning unpinned-module «module "a"» This call takes the newest release of the module. Add a `version`.
            hint no-schema «"acme/box/widget//modules/a"» The inputs and outputs of this module are not checked. Run `init` to install it.
            warning unpinned-module «module "b"» This call takes the newest release of the module. Add a `version`.
            hint no-schema «"app.terraform.io/acme/box/widget"» The inputs and outputs of this module are not checked. Run `init` to install it.
            hint no-schema «"git::https://example.com/box.git//a?depth=1&ref=main"» The inputs and outputs of this module are not checked. Run `init` to install it.
            warning unpinned-module «"git::https://example.com/box.git//a?depth=1&ref=main"» This source follows the branch `main`. Name a tag or commit.
            hint no-schema «"git@example.com:acme/box.git"» The inputs and outputs of this module are not checked. Run `init` to install it.
            warning unpinned-module «"git@example.com:acme/box.git"» This source follows the repository's default branch. Add `?ref=` and a tag or commit.
            hint no-schema «"github.com/acme/box?ref=v1"» The inputs and outputs of this module are not checked. Run `init` to install it.
            hint no-schema «"https://example.com/acme/box.zip"» The inputs and outputs of this module are not checked. Run `init` to install it.
            hint no-schema «"box.s3.amazonaws.com/acme/box/v1.zip"» The inputs and outputs of this module are not checked. Run `init` to install it.
        "#]],
    );
}

#[test]
fn each_provider_in_use_is_reported_once() {
    check(
        r#"terraform {
  required_providers {
    random = "~> 3.0"
    null   = { source = "hashicorp/null" }
    spare  = { source = "acme/spare" }
  }
}
resource "random_pet" "a" {}
resource "null_resource" "a" {}
resource "time_static" "a" {}
resource "terraform_data" "a" {}
--- other.tf
resource "time_static" "b" {}
--- .tfsense.hcl
rules { unpinned-provider = "warning" }"#,
        expect![[r#"
            warning unpinned-provider «"~> 3.0"» `random` has only a version. Write an object with its `source` too.
            warning unpinned-provider «null» `null` has no `version`.
            warning unpinned-provider «resource "time_static" "a"» `time` is not in `required_providers`. Add it with its `source` and `version`.
        "#]],
    );
}

#[test]
fn a_lacking_required_version_is_said_once_for_a_module() {
    check(
        r#"--- a/backend.tf
locals {}
--- a/main.tf
locals {}
--- b/main.tf
locals {}
--- b/versions.tf
terraform {}
--- c/main.tf
terraform {}
--- c/versions.tf
terraform { required_version = ">= 1" }
--- .tfsense.hcl
rules { unpinned-terraform = "warning" }"#,
        expect![[r#"
            warning unpinned-terraform «locals» This module does not say which releases of Terraform it is for. Set `required_version` in a `terraform` block.
            warning unpinned-terraform «terraform» This module does not say which releases of Terraform it is for. Set `required_version` in a `terraform` block.
        "#]],
    );
}

#[test]
fn a_json_file_may_not_be_an_array() {
    check(
        r#"--- a.tf.json
[{ "locals": { "a": "${path.module}" } }]
--- b.tf.json
{ "locals": { "b": [1] } }
--- .tfsense.hcl
rules { json-array-root = "warning" }"#,
        expect![[r#"
            warning json-array-root «[» Merge the objects of this array into one.
        "#]],
    );
}
