//! Findings follow the releases of the provider that the user may have.

use expect_test::expect;
use tfsense_analysis::Severity::{self, Error, Information, Warning};
use tfsense_workspace::Fixture;

const NEW_NAME: &str = "name = \"main\"\nquantum_routing = true";
const MISSPELT_NAME: &str = "name = \"main\"\nmtuu = 1460";
const NEW_CHOICE: &str = "name = \"main\"\nrouting_mode = \"INTERPLANETARY\"";
const MISSPELT_CHOICE: &str = "name = \"main\"\nrouting_mode = \"GLOBL\"";
const MISSING_NAME: &str = "";

fn severities(locked: &str, constraint: &str) -> [Severity; 5] {
    [NEW_NAME, MISSPELT_NAME, NEW_CHOICE, MISSPELT_CHOICE, MISSING_NAME].map(|body| {
        let fixture = Fixture::new(&format!(
            r#"# locked: {locked}
            terraform {{
              required_providers {{
                google = {{ source = "hashicorp/google", version = "{constraint}" }}
              }}
            }}
            resource "google_compute_network" "main" {{
              {body}
            }}"#
        ));
        let mut found = fixture.diagnostics();
        found.retain(|(file, it)| {
            usize::from(it.range.start()) >= file.text.find("resource").unwrap()
        });
        let [(_, only)] = &found[..] else { panic!("not one finding in: {body}") };
        only.severity
    })
}

fn bundled() -> String {
    tfsense_schema::Provider::bundled_release("hashicorp/google", "7.33.0")
        .unwrap()
        .version()
        .to_owned()
}

#[test]
fn a_known_release_gives_errors() {
    assert_eq!(severities(&bundled(), ">= 1"), [Error; 5]);
    assert_eq!(severities("no", &bundled()), [Error; 5]);
}

#[test]
fn without_a_lock_only_a_typo_is_an_error_among_names() {
    assert_eq!(severities("no", ">= 6.0"), [Warning, Error, Warning, Warning, Error]);
}

#[test]
fn a_newer_version_or_another_major_gives_no_error() {
    let expected = [Information, Warning, Information, Warning, Warning];
    assert_eq!(severities("7.999.0", ">= 1"), expected);
    assert_eq!(severities("3.90.0", ">= 1"), expected);
    assert_eq!(severities("no", ">= 99"), expected);
    assert_eq!(severities("no", "~> 3.0"), expected);
    assert_eq!(severities(&bundled(), ">= 99"), expected);
}

fn requiring(constraint: &str) -> String {
    format!(
        "terraform {{\n  required_providers {{\n    google = {{ version = \"{constraint}\" }}\n  }}\n}}\n"
    )
}

fn findings(text: &str) -> String {
    let fixture = Fixture::new(text);
    let lines = fixture
        .diagnostics()
        .into_iter()
        .map(|(_, it)| format!("{:?}: {}\n", it.severity, it.message));
    lines.collect()
}

fn secret(replication: &str) -> String {
    format!(
        "resource \"google_secret_manager_secret\" \"key\" {{\n  secret_id = \"key\"\n  replication {{\n    {replication}\n  }}\n}}\n"
    )
}

#[test]
fn a_name_of_another_release_is_reported_with_its_history() {
    let locked = |version, text: &str| findings(&format!("# locked: {version}\n{text}"));
    expect![[r#"
        Error: `replication` has no block `auto`. It was added to google in 4.83.0; you have 4.50.0.
    "#]]
    .assert_eq(&locked("4.50.0", &secret("auto {}")));
    expect![[r#"
        Error: `replication` has no attribute `automatic`. It was removed from google in 5.0.0; you have 6.8.0. An empty `auto {}` block asks for automatic replication.
    "#]].assert_eq(&locked("6.8.0", &secret("automatic = true")));
    expect![[r#"
        Error: The provider `google` has no data source `google_project_ancestry`. It was added to google in 6.22.0; you have 6.8.0.
    "#]].assert_eq(&locked("6.8.0", "data \"google_project_ancestry\" \"this\" {}\noutput \"all\" { value = data.google_project_ancestry.this }"));
    let network = "resource \"google_compute_network\" \"main\" { name = \"main\" }";
    expect![[r#"
        Error: `google_compute_network.main` has no attribute `network_id`. It was added to google in 6.15.0; you have 6.8.0.
    "#]].assert_eq(&locked(
        "6.8.0",
        &format!("{network}\noutput \"id\" {{ value = google_compute_network.main.network_id }}"),
    ));
}

#[test]
fn without_a_lock_a_field_of_any_allowed_release_is_no_fault() {
    let allowing = |constraint, body| {
        findings(&format!("# locked: no\n{}{}", requiring(constraint), secret(body)))
    };
    expect![[r#"
        Hint: `automatic` is deprecated. It is removed in 5.0.0. An empty `auto {}` block asks for automatic replication.
    "#]]
    .assert_eq(&allowing("~> 4.50", "automatic = true"));
    expect![[r#"
        Information: `automatic` was removed in 5.0.0, which this module allows too. An empty `auto {}` block asks for automatic replication.
    "#]]
    .assert_eq(&allowing(">= 4.50", "automatic = true"));
    assert_eq!(allowing("~> 4.50.0", "automatic = true") + &allowing(">= 4.50", "auto {}"), "");
    expect![[r#"
        Error: `replication` needs exactly one of `auto`, `user_managed` or `automatic`.
    "#]]
    .assert_eq(&allowing(">= 4.50", ""));
    expect![[r#"
        Error: `replication` has no attribute `automatic`. It was removed from google in 5.0.0; this module allows 5.0.0 to 5.45.2. An empty `auto {}` block asks for automatic replication.
    "#]].assert_eq(&allowing("~> 5.0", "automatic = true"));
}

#[test]
fn a_removed_name_is_an_error_even_if_unknown_later_releases_are_allowed() {
    let text = format!("# locked: no\n{}{}", requiring(">= 6"), secret("automatic = true"));
    assert!(findings(&text).starts_with("Error: "), "{}", findings(&text));
}

#[test]
fn a_module_has_the_releases_that_any_chain_of_its_callers_allows() {
    let errors = |roots: &[&str]| {
        let root = |(index, constraint)| {
            format!(
                "--- root{index}/main.tf\n{}module \"app\" {{ source = \"../app\" }}\n",
                requiring(constraint)
            )
        };
        let roots: String = roots.iter().copied().enumerate().map(root).collect();
        let app = "--- app/main.tf\nmodule \"key\" { source = \"../key\" }\n";
        let key = requiring("< 7") + &secret("automatic = true");
        findings(&format!("# locked: no\n{roots}{app}--- key/main.tf\n{key}"))
            .matches("Error: `replication`")
            .count()
    };
    assert_eq!(errors(&["~> 4.50"]), 0);
    assert_eq!(errors(&["~> 6.0"]), 1);
    assert_eq!(errors(&["~> 6.0", "~> 4.50"]), 0);
    assert_eq!(errors(&["~> 7.0"]), 0, "a caller that contradicts the module does not count");
}
