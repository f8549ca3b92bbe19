//! Generates valid modules of any length, and knows the right answers about them.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use crate::measure::Fallible;
use crate::process::Program;

const HEAD: &str = include_str!("../input/head.tf.in");
/// Repeated, with its number in place of `@`.
const TEAM: &str = include_str!("../input/team.tf.in");

/// An attribute two blocks deep, and words of the provider's description of it.
pub(crate) const HOVERED: &str = "max_retention_days";
pub(crate) const HOVER_SAYS: &str = "age of the snapshot";
/// What belongs on the empty line after it.
pub(crate) const COMPLETED: &str = "on_source_disk_delete";
/// The text before the variable's name that edits replace, and that name.
pub(crate) const EDITED: (&str, &str) = ("  region = var.", "region");

/// The offsets of the empty lines where [`COMPLETED`] belongs.
pub(crate) fn completion_offsets(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices(HOVERED).filter_map(|(at, _)| Some(at + text[at..].find('\n')? + 1))
}

/// A name that no module declares. None is part of another.
pub(crate) fn fault(number: usize) -> String {
    format!("undeclared_{number:05}")
}

/// A block to append to a file, with a fault that every server and Terraform can find.
pub(crate) fn faulty_block() -> String {
    format!("\noutput \"benchmark\" {{\n  value = var.{}\n}}\n", fault(0))
}

/// A variable that nothing uses, which tflint can find as well.
pub(crate) const UNUSED: &str = "benchmark_unused";

/// Makes tfsense apply the rules that are off by default too.
pub(crate) fn turn_on_all_rules(folder: &Path) -> io::Result<()> {
    fs::write(folder.join(".tfsense.hcl"), "conventions = true\n")
}

/// A file, and the folder that the editor has open.
pub(crate) struct Document {
    pub(crate) root: PathBuf,
    pub(crate) path: PathBuf,
    pub(crate) text: String,
}

pub(crate) struct Inputs {
    pub(crate) folder: PathBuf,
    pub(crate) plugins: PathBuf,
    pub(crate) terraform: Program,
}

impl Inputs {
    /// A module of one file, which Terraform has initialised and found valid.
    pub(crate) fn module(&self, lines: usize) -> Fallible<Document> {
        let root = self.folder.join(format!("lines-{lines}"));
        let (path, text) = (root.join("main.tf"), generate(lines));
        let proof = root.join(".terraform/validated");
        let holds_text = |path| fs::read_to_string(path).is_ok_and(|found| found == text);
        if !holds_text(&path) || !holds_text(&proof) {
            eprintln!("preparing {lines} lines");
            fs::create_dir_all(&root)?;
            fs::write(&path, &text)?;
            let plugins = format!("-plugin-dir={}", self.plugins.display());
            for arguments in [&["init", "-no-color", &plugins][..], &["validate", "-no-color"]] {
                let run = self.terraform.with(arguments).run(&root, Duration::from_secs(600))?;
                if run.code != Some(0) {
                    return Err(
                        format!("`terraform {}` failed.\n{}", arguments[0], run.output).into()
                    );
                }
            }
            fs::write(proof, &text)?;
        }
        turn_on_all_rules(&root)?;
        Ok(Document { root, path, text })
    }
}

/// As many teams as fit, and a map that takes up the rest.
fn generate(lines: usize) -> String {
    const MAP: (&str, &str) = ("\noutput \"ports\" {\n  value = {\n", "  }\n}\n");
    let count = |text: &str| text.lines().count();
    let room = lines - count(HEAD) - count(MAP.0) - count(MAP.1);
    let mut text = HEAD.to_owned();
    text.extend((1..=room / count(TEAM)).map(|number| TEAM.replace('@', &number.to_string())));
    text.push_str(MAP.0);
    text.extend((0..room % count(TEAM)).map(|it| format!("    service_{it:03} = {}\n", 8000 + it)));
    text + MAP.1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modules_have_the_length_asked_for_and_the_places_to_work_at() {
        for lines in [250, 2_000, 20_000] {
            let text = generate(lines);
            assert_eq!(text.lines().count(), lines);
            assert_eq!(tfsense_syntax::format(&text).unwrap(), text);
            assert!(text.contains(&format!("{}{}", EDITED.0, EDITED.1)));
            assert!(text[completion_offsets(&text).next().unwrap()..].starts_with("\n    }"));
        }
    }
}
