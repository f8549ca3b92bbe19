//! The settings of Terraform's own backends.

use expect_test::expect;

use super::check;

fn backend(name: &str, body: &str) -> String {
    format!("terraform {{\n  backend \"{name}\" {{\n{body}\n  }}\n}}\n")
}

#[test]
fn names_types_and_forms_are_checked() {
    check(
        &backend("gcs", "buckt = \"a\"\nprefix = []\ndynamic \"a\" {}"),
        expect![[r#"
        error unknown-attribute «buckt» `backend` has no attribute `buckt`. Did you mean `bucket`?
        error type-mismatch «[]» Wrong value for `prefix`: a string is required, but this is a tuple.
        error unknown-block «dynamic» `backend` has no block `dynamic`. Only a provider's blocks can be dynamic.
    "#]],
    );
    check(
        &backend("s3", "encrypt = \"yes\"\nassume_role {}\nendpoints = { s3 = [] }"),
        expect![[r#"
            error type-mismatch «"yes"» Wrong value for `encrypt`: a bool is required, but this is the string "yes".
            error wrong-form «assume_role» `assume_role` is an attribute, not a block. Write `assume_role = ...`.
            error type-mismatch «[]» Wrong value for `endpoints`: a string is required, but this is a tuple.
        "#]],
    );
    check(
        &backend("remote", "workspaces {\n  nmae = \"a\"\n  dynamic \"a\" {}\n}"),
        expect![[r#"
            error unknown-attribute «nmae» `workspaces` has no attribute `nmae`. Did you mean `name`?
            error unknown-block «dynamic» `workspaces` has no block `dynamic`. Only a provider's blocks can be dynamic.
        "#]],
    );
}

#[test]
fn nothing_is_required_and_what_older_releases_took_is_a_hint() {
    check(&backend("azurerm", ""), expect![""]);
    check(&backend("s3", "assume_role = { duration = \"1h\" }\nstate_tags = {}"), expect![""]);
    check(
        &backend("s3", "role_arn = \"a\"\ndynamodb_table = \"b\""),
        expect![[r#"
        hint deprecated «role_arn» `role_arn` is deprecated. Use `role_arn` in `assume_role`. Terraform 1.10 removed it.
        hint deprecated «dynamodb_table» `dynamodb_table` is deprecated. Terraform 1.11 and later prefer `use_lockfile`. OpenTofu keeps both.
    "#]],
    );
}

#[test]
fn references_are_for_opentofu() {
    let text =
        backend("s3", "key = \"${lower(local.env)}/a\"\nencrypt = var.on\nassume_role = var.role")
            + "variable \"on\" {}\nvariable \"role\" {}\nlocals {\n  env = \"Prod\"\n}\n";
    check(&format!("--- main.tofu\n{text}"), expect![""]);
    check(
        &text,
        expect![[r#"
            error opentofu-only «lower» Terraform takes only constants here. Pass the value with `-backend-config`.
            error opentofu-only «var.on» Terraform takes only constants here. Pass the value with `-backend-config`.
            error opentofu-only «var.role» Terraform takes only constants here. Pass the value with `-backend-config`.
        "#]],
    );
}

#[test]
fn json_is_read_with_the_settings() {
    let json = |name: &str, backend: &str| {
        format!(
            "--- {name}\n{{\"variable\": {{\"on\": {{}}}}, \"terraform\": {{\"backend\": {backend}}}}}"
        )
    };
    let remote = r#"{"remote": {"workspaces": {"nmae": "a"}, "organisation": "b"}}"#;
    check(
        &json("main.tf.json", remote),
        expect![[r#"
        error unknown-attribute «nmae» `workspaces` has no attribute `nmae`. Did you mean `name`?
        error unknown-attribute «organisation» `backend` has no attribute `organisation`. Did you mean `organization`?
    "#]],
    );
    let s3 = r#"{"s3": {"encrypt": "${var.on}", "assume_role": {"policy": "${aws:username}"}}}"#;
    check(&json("main.tofu.json", s3), expect![""]);
}
