//! What `check --fix` must change, and what it must leave.

use crate::support::Project;

/// A line `old => new` must be fixed so. Every other line must stay.
#[track_caller]
fn fixes(fixture: &str) {
    let side = |is_new: bool| -> String {
        let line = |line: &str| match line.split_once(" => ") {
            Some((old, new)) => format!("{}\n", if is_new { new } else { old }.trim()),
            None => format!("{}\n", line.trim()),
        };
        fixture.trim().lines().map(line).collect()
    };
    let (project, expected) = (Project::new(&side(false)), Project::new(&side(true)));
    let run = project.run(&["check", "--fix"]);
    assert!(run.code < 2, "{}", run.stderr);
    let words = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for entry in expected.root.read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert_eq!(words(project.read(&name)), words(expected.read(&name)), "{}", run.stdout);
    }
}

fn in_resource(ty: &str, lines: &[&str]) -> String {
    let block = |(at, line)| format!("resource \"{ty}\" \"r{at}\" {{\n{line}\n}}\n");
    let blocks: String = lines.iter().enumerate().map(block).collect();
    format!("variable \"list\" {{}}\nresource \"terraform_data\" \"a\" {{}}\n{blocks}")
}

fn in_lifecycle(ty: &str, lines: &[&str]) -> String {
    let blocks: Vec<_> = lines.iter().map(|line| format!("lifecycle {{\n{line}\n}}")).collect();
    in_resource(ty, &blocks.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn quotes_and_brackets_change_only_where_the_result_is_what_was_meant() {
    let never = [
        r#"ignore_changes = ["all"]"#,
        r#"ignore_changes = ["*"]"#,
        r#"ignore_changes = ["input[var.list]"]"#,
        "ignore_changes = var.list",
        "ignore_changes = ALL",
        "replace_triggered_by = var.list",
    ];
    fixes(&in_lifecycle("terraform_data", &never));
    fixes(&in_lifecycle("acme_widget", &never));
    fixes(&in_lifecycle(
        "terraform_data",
        &[
            r#"ignore_changes = "all" => ignore_changes = all"#,
            r#"ignore_changes = ["input # why", "inptu"] => ignore_changes = [input, "inptu"]"#,
            "ignore_changes = input => ignore_changes = [input]",
            "replace_triggered_by = terraform_data.a => replace_triggered_by = [terraform_data.a]",
        ],
    ));
    fixes(&in_resource(
        "terraform_data",
        &[
            "depends_on = terraform_data.a => depends_on = [terraform_data.a]",
            r#"depends_on = ["terraform_data.a"] => depends_on = [terraform_data.a]"#,
            "depends_on = var.list",
            "depends_on = terraform_data.a.id",
            "depends_on = terraform_data.a[*]",
            r#"depends_on = ["terraform_data.a.id"]"#,
        ],
    ));
    fixes(
        r#"resource "terraform_data" "a" {}
        moved {
          from = "terraform_data.old" => from = terraform_data.old
          to = "var.new"
        }"#,
    );
}

#[test]
fn a_value_is_respelt_only_if_it_can_mean_nothing_else() {
    let policy = |schedule| {
        format!(
            "name = \"a\"\ninstance_schedule_policy {{\ntime_zone = \"UTC\"\n\
             vm_stop_schedule {{\n{schedule}\n}}\n}}"
        )
    };
    let policies = [
        policy(r#"schedule = "@daily" => schedule = "0 0 * * *""#),
        policy(r#"schedule = "0 0 12 ? *""#),
    ];
    fixes(&in_resource("google_compute_resource_policy", &policies.each_ref().map(String::as_str)));
    fixes(&in_resource(
        "google_compute_ssl_policy",
        &[
            "name = \"a\"\nmin_tls_version = \"tls-1-2\" => min_tls_version = \"TLS_1_2\"",
            "name = \"b\"\nmin_tls_version = \"TLS_12\"",
        ],
    ));
}

#[test]
fn a_block_becomes_an_attribute_only_if_its_shape_is_known() {
    fixes(&in_resource("google_pubsub_topic", &["name = \"abc\"\nlabels { => labels = {\n}"]));
    fixes(&in_resource("terraform_data", &["input {\n}"]));
}

#[test]
fn a_fix_that_leaves_a_new_error_is_left_out_and_the_others_are_made() {
    fixes(
        r#"
        variable "in_its_own_block" {
          type = "list"
          default = [{ a = 1 }]
        }
        variable "in_another_file" {
          type = "string"
        }
        variable "good" {
          type = "string" => type = string
        }
        resource "terraform_data" "a" {}
        resource "terraform_data" "b" {
          depends_on = ["terraform_data.a"] => depends_on = [terraform_data.a]
          # tfsense:ignore unknown-attribute
          lifecycle = { prevent_destory = true }
        }
        resource "acme_widget" "breaks_the_syntax" {
          depends_on = ["terraform_data.a"] => depends_on = [terraform_data.a]
          lifecycle {
            ignore_changes = ["for"]
          }
        }
        --- outputs.tf
        output "a" {
          value = var.in_another_file.name
        }"#,
    );
}

#[test]
fn a_type_that_a_caller_may_not_fit_is_left() {
    let called = "variable \"a\" {\n  type = \"list\"\n}\n";
    let call = "module \"m\" {\n  source = \"./m\"\n  a      = [{ x = 1 }]\n}\n";
    let project =
        Project::new(&format!("--- .git/HEAD\n--- main.tf\n{call}--- m/main.tf\n{called}"));
    assert_eq!(
        project.check(&["--fix", "--min-severity=error"]),
        ["m/main.tf:2 error invalid-type"]
    );
}

#[test]
fn many_bad_fixes_cancel_no_good_one() {
    let pair = |at| {
        format!(
            "variable \"bad{at}\" {{\ntype = \"number\"\ndefault = []\n}}\n\
             variable \"good{at}\" {{\ntype = \"number\" => type = number\n}}\n"
        )
    };
    fixes(&(0..20).map(pair).collect::<String>());
}
