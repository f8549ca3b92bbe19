//! Copies of a large repository, each with a fault in one file.

use std::fs;
use std::path::Path;

use ignore::WalkBuilder;

use crate::input::{Document, UNUSED, faulty_block, turn_on_all_rules};
use crate::measure::Fallible;

pub(crate) const COPIES: usize = 10;

/// The same file in three workspaces.
pub(crate) struct Repository {
    /// With nothing but its own folder.
    pub(crate) alone: Document,
    pub(crate) whole: Document,
    /// In the last of [`COPIES`] copies side by side.
    pub(crate) copies: Document,
}

impl Repository {
    pub(crate) fn copy(original: &Path, file: &Path, scratch: &Path) -> Fallible<Self> {
        let (Some(folder), Some(name), true) =
            (file.parent(), file.file_name(), file.is_relative())
        else {
            return Err("`--file` must be a path relative to the repository.".into());
        };
        let path = original.join(file);
        let text = fs::read_to_string(&path)
            .map_err(|error| format!("Cannot read `{}`: {error}. Set `--file`.", path.display()))?
            + &format!("\nvariable \"{UNUSED}\" {{}}\n")
            + &faulty_block();
        let place = |from: &Path, root: &str, below: &str, file: &Path| -> Fallible<Document> {
            let root = scratch.join(root);
            copy_files(from, &root.join(below))?;
            // Servers look for this to find where a project ends.
            fs::create_dir_all(root.join(".git"))?;
            turn_on_all_rules(&root)?;
            let path = root.join(below).join(file).canonicalize()?;
            if !path.starts_with(root.canonicalize()?) {
                return Err("`--file` must lie inside the repository.".into());
            }
            fs::write(&path, &text)?;
            Ok(Document { root, path, text: text.clone() })
        };
        eprintln!("copying {}", original.display());
        for number in 1..COPIES {
            place(original, "copies", &format!("copy-{number}"), file)?;
        }
        Ok(Self {
            alone: place(&original.join(folder), "alone", "", name.as_ref())?,
            whole: place(original, "whole", "", file)?,
            copies: place(original, "copies", "last", file)?,
        })
    }

    /// A module with this text on its own, and in one more copy of the repository.
    pub(crate) fn beside(&self, text: &str) -> Fallible<[Document; 2]> {
        let place = |name: &str| -> Fallible<Document> {
            let root = self.whole.root.with_file_name(name);
            let path = root.join("benchmark/main.tf");
            fs::create_dir_all(root.join(".git"))?;
            turn_on_all_rules(&root)?;
            fs::create_dir_all(root.join("benchmark"))?;
            fs::write(&path, text)?;
            Ok(Document { root, path, text: text.to_owned() })
        };
        let inside = place("with-module")?;
        copy_files(&self.whole.root, &inside.root)?;
        Ok([place("only-module")?, inside])
    }
}

/// Leaves out what is hidden or ignored by Git. A link to a file becomes a file.
fn copy_files(from: &Path, to: &Path) -> Fallible<()> {
    for entry in WalkBuilder::new(from).parents(false).git_global(false).require_git(false).build()
    {
        let path = entry?.into_path();
        let copy = to.join(path.strip_prefix(from)?);
        if path.is_dir() {
            fs::create_dir_all(copy)?;
        } else if path.is_file() {
            fs::copy(path, copy)?;
        }
    }
    Ok(())
}
