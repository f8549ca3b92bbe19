//! Writes the cases out as folders.

use std::fs;
use std::path::Path;

pub struct Case {
    pub name: String,
    pub label: String,
    /// Relative to the root, with a slash at its end.
    pub folder: String,
    pub uses_google: bool,
    /// It needs a provider other than `google`.
    pub uses_other_provider: bool,
}

const OTHER_PROVIDERS: [&str; 2] = ["google-beta", "resource \"random_"];

pub fn lay_out(root: &Path) -> Vec<Case> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cases")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "txt") {
            continue;
        }
        for case in format!("\n{}", fs::read_to_string(path).unwrap()).split("\n=== ").skip(1) {
            let mut sections = case.split("\n--- ");
            let (name, label) = sections.next().unwrap().split_once(" | ").unwrap();
            let folder = format!("cases/case{}/", cases.len());
            for section in sections {
                let (file, text) = section.split_once('\n').unwrap_or((section, ""));
                let file = root.join(&folder).join(file);
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                fs::write(file, text.replace(" # here", "") + "\n").unwrap();
            }
            cases.push(Case {
                name: name.to_owned(),
                label: label.to_owned(),
                folder,
                uses_google: case.contains("google"),
                uses_other_provider: OTHER_PROVIDERS.iter().any(|sign| case.contains(sign)),
            });
        }
    }
    cases
}
