//! The rule reference is true, and `docs/rules.md` is up to date.

use expect_test::expect_file;
use tfsense_analysis::checks::{CONVENTIONS, RULES};
use tfsense_workspace::Fixture;

#[test]
fn the_examples_of_each_rule_are_true() {
    for rule in RULES.iter().filter(|rule| !rule.wrong.is_empty()) {
        let found = |text: &str| -> Vec<&str> {
            let settings = match CONVENTIONS.contains(rule) {
                true => format!("--- .tfsense.hcl\nrules {{ {} = \"warning\" }}\n", rule.name),
                false => String::new(),
            };
            let fixture = Fixture::new(&format!("{text}\n{settings}"));
            let diagnostics = fixture.diagnostics().into_iter().map(|(_, it)| it.rule.name);
            let is_incidental = |name: &str| matches!(name, "unused" | "no-schema");
            diagnostics.filter(|name| !is_incidental(name) || *name == rule.name).collect()
        };
        assert_eq!(found(rule.wrong), [rule.name], "in:\n{}", rule.wrong);
        assert_eq!(found(rule.right), [""; 0], "in:\n{}", rule.right);
    }
}

#[test]
fn the_reference_is_generated_from_the_rules() {
    let mut page = "\
# Rules

<!-- Generated. To update: UPDATE_EXPECT=1 cargo test -p tfsense-analysis the_reference -->

A severity says how sure tfsense is. An **error** is rejected by Terraform. A **warning** fails at
plan or apply, is deprecated, or is unknown to a schema that may not be your version. The rest is
**information** or a **hint**. [Settings](settings.md) change a rule's severity or turn it off, and
`tfsense explain RULE` prints its entry.

| Rule | Finds |
|---|---|
"
    .to_owned();
    for rule in RULES {
        page += &format!("| [`{0}`](#{0}) | {1} |\n", rule.name, rule.summary);
    }
    for rule in RULES {
        page += &format!("\n{}", rule.page());
    }
    expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/rules.md")].assert_eq(&page);
}
