mod backends;
mod bundled_modules;
mod cases;
mod conventions;
mod layouts;
mod limits;
mod messages;
mod moves;
mod reference;
mod terragrunt;
mod unchecked;
mod unset_variables;
mod upgrades;
mod versions;

use expect_test::Expect;
use tfsense_workspace::Fixture;

/// Compares each diagnostic but those of `unused`, shown with the text that it covers.
fn check(text: &str, expected: Expect) {
    let fixture = Fixture::new(text);
    let mut shown = String::new();
    for (file, it) in fixture.diagnostics().into_iter().filter(|(_, it)| it.rule.name != "unused") {
        let (severity, rule) = (it.severity.name(), it.rule.name);
        shown += &format!("{severity} {rule} «{}» {}\n", file.slice(it.range), it.message);
        for related in &it.related {
            let holder = fixture.files.iter().find(|file| file.path == related.path).unwrap();
            let covered = holder.slice(related.range);
            shown += &format!("  {} «{covered}» {}\n", holder.name(), related.message);
        }
    }
    expected.assert_eq(&shown);
}
