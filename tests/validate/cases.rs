//! Writes the cases out as folders.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

pub struct Case {
    pub name: String,
    pub label: String,
    /// Relative to the root, with a slash at its end.
    pub folder: String,
    pub uses_google: bool,
    /// It has something that means less in a child module, such as a `provider` block.
    pub must_be_root: bool,
    /// The variables of its top module.
    pub variables: BTreeSet<String>,
}

pub fn lay_out(root: &Path) -> Vec<Case> {
    let mut cases = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cases")).unwrap() {
        let path = entry.unwrap().path();
        // Terragrunt's cases have a judge of their own, and each needs a repository to itself.
        if path.extension().is_none_or(|it| it != "txt") || path.ends_with("terragrunt.txt") {
            continue;
        }
        for case in format!("\n{}", fs::read_to_string(path).unwrap()).split("\n=== ").skip(1) {
            cases.push(write(root, cases.len(), case));
        }
    }
    cases
}

pub fn write(root: &Path, number: usize, case: &str) -> Case {
    let mut sections = case.split("\n--- ");
    let (name, label) = sections.next().unwrap().rsplit_once(" | ").unwrap();
    let folder = format!("cases/case{number}/");
    let (mut must_be_root, mut variables) = (false, BTreeSet::new());
    for section in sections {
        let (file, text) = section.split_once('\n').unwrap_or((section, ""));
        must_be_root |= file.contains(".tftest.")
            || file == "main.tf"
                && ["provider ", "import {", "backend "].iter().any(|it| text.contains(it));
        if file.ends_with(".tf") && !file.contains('/') {
            variables.extend(text.lines().filter_map(declared_variable));
        }
        let file = root.join(&folder).join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text.replace(" # here", "") + "\n").unwrap();
    }
    Case {
        name: name.to_owned(),
        label: label.to_owned(),
        folder,
        uses_google: case.contains("google"),
        must_be_root,
        variables,
    }
}

fn declared_variable(line: &str) -> Option<String> {
    line.strip_prefix("variable \"")?.split('"').next().map(str::to_owned)
}
