//! The words, ranges and related places of diagnostics.

use expect_test::expect;

use super::check;

#[test]
fn a_misspelt_required_field_is_one_mistake() {
    check(
        r#"resource "google_compute_resource_policy" "a" {
          nmae = "backups"
          snapshot_schedule_policy {
            schedule {
              daily_shedule {}
            }
            max_retention_days = 7
          }
        }"#,
        expect![[r#"
            error unknown-attribute «nmae» `google_compute_resource_policy` has no attribute `nmae`. Did you mean `name`?
            error unknown-block «daily_shedule» `schedule` has no block `daily_shedule`. Did you mean `daily_schedule`?
            error unknown-attribute «max_retention_days» `snapshot_schedule_policy` has no attribute `max_retention_days`. It belongs in `retention_policy`.
        "#]],
    );
}

#[test]
fn what_is_missing_is_listed_on_the_header() {
    check(
        r#"resource "google_os_config_os_policy_assignment" "a" {
          name = null
        }
        resource "google_compute_resource_policy" "b" {
          name = "b"
          snapshot_schedule_policy {
            schedule {}
          }
        }"#,
        expect![[r#"
            error missing-required «resource "google_os_config_os_policy_assignment" "a"» `google_os_config_os_policy_assignment` needs `instance_filter`, `location`, `os_policies` and `rollout`.
            error missing-required «null» `name` is required, so it must not be null.
            error missing-required «schedule» `schedule` needs exactly one of `daily_schedule`, `hourly_schedule` or `weekly_schedule`.
        "#]],
    );
}

#[test]
fn a_bad_value_points_to_where_it_was_written() {
    check(
        r#"resource "google_compute_resource_policy" "a" {
  for_each = local.schedules
  name     = module.names.backups
  snapshot_schedule_policy {
    schedule {
      daily_schedule {
        days_in_cycle = 1
        start_time    = each.value.start
      }
    }
  }
}
module "names" {
  source = "./names"
}
--- locals.tf
locals {
  schedules = { early = { start = "04:00" }, late = { start = "22:30" } }
}
--- names/outputs.tf
output "backups" {
  value = "Backups"
}
"#,
        expect![[r#"
            warning invalid-value «module.names.backups» `name` must be 1 to 63 lower-case letters, digits and hyphens, with a letter first and no hyphen last, but it contains `B`. Here it is "Backups". Did you mean "backups"?
              outputs.tf «"Backups"» The value comes from here.
            error invalid-value «each.value.start» `start_time` must be a whole hour in UTC, from `00:00` to `23:00`, but the minutes are not `00`. Here it is "22:30". Did you mean "22:00"?
              locals.tf «"22:30"» The value comes from here.
        "#]],
    );
}

#[test]
fn either_branch_of_a_conditional_is_checked() {
    check(
        r#"variable "wide" {}
        resource "google_compute_network" "a" {
          name         = "a"
          routing_mode = var.wide ? "global" : "REGIONAL"
        }"#,
        expect![[r#"
            warning invalid-choice «"global"» `routing_mode` must be `REGIONAL` or `GLOBAL`. Did you mean "GLOBAL"?
        "#]],
    );
}

#[test]
fn a_block_without_instances_may_hold_placeholders() {
    check(
        r#"locals {
          name = "to be decided"
        }
        resource "google_compute_resource_policy" "a" {
          count = local.name == "to be decided" ? 0 : 1
          name  = local.name
        }"#,
        expect![],
    );
}

#[test]
fn a_conflict_is_reported_once_on_the_later_field() {
    check(
        r#"resource "google_compute_resource_policy" "a" {
          name = "a"
          group_placement_policy {}
          disk_consistency_group_policy {
            enabled = true
          }
        }"#,
        expect![[r#"
            error conflicting-fields «disk_consistency_group_policy» `disk_consistency_group_policy` cannot be set together with `group_placement_policy`. Remove one of them.
              main.tf «group_placement_policy» `group_placement_policy` is set here.
        "#]],
    );
}

#[test]
fn a_mismatch_is_blamed_on_the_very_element() {
    check(
        r#"module "net" {
  source  = "./net"
  subnets = [{ name = "a", size = 24 }, { name = "b", size = "large" }]
}
--- net/variables.tf
variable "subnets" {
  type = list(object({ name = string, size = number }))
}
"#,
        expect![[r#"
            error type-mismatch «"large"» Wrong value for `subnets`: a number is required, but this is the string "large".
              variables.tf «type» The type is declared here.
        "#]],
    );
}

#[test]
fn references_get_the_likeliest_correction() {
    check(
        r#"variable "region" {}
        data "google_project" "this" {}
        locals {
          zone = "b"
          all  = [var.regoin, var.zone, locals.zone, google_project.this.id, region, EU, "${HOME}"]
        }"#,
        expect![[r#"
            error undeclared-reference «regoin» This module has no variable `regoin`. Did you mean `region`?
            error undeclared-reference «var.zone» `var.zone` is not declared. Did you mean `local.zone`?
            error undeclared-reference «locals.zone» `locals.zone` is not declared. Did you mean `local.zone`?
            error undeclared-reference «google_project.this» `google_project.this` is not declared. Did you mean `data.google_project.this`?
            error invalid-reference «region» Nothing here is named `region`. Did you mean `var.region`?
            error invalid-reference «EU» Nothing here is named `EU`. If it is a string, put it in quotes.
            error invalid-reference «HOME» Nothing here is named `HOME`. To keep it as text, write `$${HOME}`.
        "#]],
    );
}

#[test]
fn members_are_checked_behind_loops_as_warnings() {
    check(
        r#"variable "disks" {
          type = list(object({ size = number, name = string }))
        }
        locals {
          now   = var.disks[0].sise
          later = [for disk in var.disks : disk.name.first]
        }"#,
        expect![[r#"
            error unknown-member «sise» `var.disks[0]` has no attribute `sise`. Did you mean `size`?
            warning unknown-member «first» `disk.name` is a string, so it has no attribute `first`. It passes `terraform validate`, and fails when a plan gets here.
        "#]],
    );
}

#[test]
fn a_beta_field_says_so_when_set_and_when_read() {
    check(
        r#"resource "google_compute_resource_policy" "a" {
          name = "a"
          group_placement_policy {
            max_distance = 2
          }
        }
        output "distance" {
          value = google_compute_resource_policy.a.group_placement_policy[0].max_distance
        }"#,
        expect![[r#"
            error beta-only «max_distance» `max_distance` exists only in the `google-beta` provider. Set `provider = google-beta` on the resource.
            error beta-only «max_distance» `max_distance` exists only in the `google-beta` provider. Set `provider = google-beta` on the resource.
        "#]],
    );
}

#[test]
fn a_syntax_error_hides_nothing_elsewhere_and_causes_nothing() {
    check(
        r#"resource "google_compute_resource_policy" "a" {
  name = "${var.
  description = ["a"]
}
resource "google_pubsub_topic" "b" {
  na
}
locals {
  lost 1
}
output "c" {
  value = [local.lost, local.never]
}
"#,
        expect![[r#"
            error syntax «.» Expected a name after `.`.
            error type-mismatch «["a"]» Wrong value for `description`: a string is required, but this is a tuple.
            error syntax «na» `na` needs `=` and a value, or `{` to start a block.
            error syntax «1» `lost` needs `=` and a value, or `{` to start a block.
            error undeclared-reference «local.never» This module has no local value `never`.
        "#]],
    );
}

#[test]
fn a_tfvars_file_is_checked_against_its_module() {
    check(
        r#"variable "size" {
  type = number
  validation {
    condition     = var.size <= 10
    error_message = "At most 10, not ${var.size}."
  }
}
variable "zone" {}
--- env/dev.tfvars
size = 11
zone = europe
--- env/unrelated.tfvars
bucket = "state"
--- terraform.tfvars
zoen = "a"
"#,
        expect![[r#"
            error failed-validation «11» `size` does not pass its validation: At most 10, not 11.
              main.tf «var.size <= 10» This condition is false.
            error invalid-reference «europe» Only constants are allowed here. If `europe` is a string, put it in quotes.
            warning undeclared-variable-value «zoen» The module has no variable `zoen`, so this value is not used. Did you mean `zone`?
        "#]],
    );
}

#[test]
fn a_tofu_file_takes_the_place_of_its_twin() {
    check(
        r#"variable "a" {}
--- main.tofu
variable "a" {}
variable "release" {}
module "remote" {
  source  = "acme/network/google"
  version = var.release
}
"#,
        expect![[r#"
            hint no-schema «"acme/network/google"» The inputs and outputs of this module are not checked. Run `init` to install it.
        "#]],
    );
}

#[test]
fn a_cycle_names_its_members() {
    check(
        r#"locals {
          a = terraform_data.b.output
        }
        resource "terraform_data" "b" {
          input = local.a
        }"#,
        expect![[r#"
            error cycle «terraform_data.b» `local.a` and `terraform_data.b` depend on each other in a cycle.
              main.tf «local.a» `terraform_data.b` needs `local.a`.
        "#]],
    );
}

#[test]
fn unused_declarations_are_faded() {
    let fixture = tfsense_workspace::Fixture::new(
        r#"variable "only_validated" {
          validation {
            condition     = var.only_validated != ""
            error_message = "Empty."
          }
        }
        variable "used" {}
        data "google_project" "idle" {}
        locals {
          idle = var.used
        }"#,
    );
    let found = fixture.diagnostics();
    assert!(found.iter().all(|(_, it)| it.tag == Some(tfsense_analysis::Tag::Unnecessary)));
    let messages: Vec<&str> = found.iter().map(|(_, it)| it.message.as_str()).collect();
    assert_eq!(
        messages,
        [
            "`var.only_validated` is not used.",
            "`data.google_project.idle` is not used.",
            "`local.idle` is not used."
        ]
    );
}

#[test]
fn a_disabled_resource_may_hold_placeholders() {
    check(
        r#"--- main.tofu
        resource "google_compute_resource_policy" "a" {
          name = ""
          lifecycle {
            enabled = false
          }
        }"#,
        expect![""],
    );
}
