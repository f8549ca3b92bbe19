//! `tfsense check --fix`

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use tfsense_workspace::{Fixed, Workspace};

use super::rewrite::rewrite;
use super::sweeper::Sweeper;
use super::terminal;
use crate::bounds::Bounds;
use crate::{paths, threads};

/// Gives a message for each file that could not be fixed. `files` are in the order of their folders.
pub(super) fn apply(
    workspace: &Workspace,
    bounds: &Bounds,
    files: &[PathBuf],
    here: &Path,
) -> Vec<String> {
    let sweeper = Sweeper::default();
    let (mut written, mut failures) = (FxHashSet::default(), Vec::new());
    for folder in files.chunk_by(|a, b| a.parent() == b.parent()) {
        sweeper.sweep_if_due(workspace);
        let fixed = threads::catch_panic(|| {
            let view = workspace.view();
            // The check that follows reports a file that cannot be read.
            let own = folder.iter().filter(|it| bounds.owns(it));
            let analyses: Vec<_> = own.filter_map(|it| view.analyse(it).ok()).collect();
            view.apply_safe_fixes(&analyses)
        });
        match fixed {
            Ok(fixed) => {
                // Links can put one file into several modules.
                let unwritten =
                    fixed.iter().filter(|it| written.insert(paths::resolve(&it.file.path)));
                failures.extend(unwritten.filter_map(|it| write(it, here).err()));
            }
            Err(bug) => {
                let shown = paths::shown_from(&folder[0], here);
                failures.push(format!("Cannot fix the folder of `{shown}`: {bug}"));
            }
        }
    }
    // Doing this after each file would scan the project each time.
    if !written.is_empty() {
        workspace.reread_all();
    }
    failures
}

fn write(Fixed { file, text, count }: &Fixed, here: &Path) -> Result<(), String> {
    let shown = paths::shown_from(&file.path, here);
    rewrite(&file.path, shown.as_ref(), &file.text, text)?;
    let noun = if *count == 1 { "fix" } else { "fixes" };
    terminal::say("note", &format!("Applied {count} {noun} to `{shown}`."));
    Ok(())
}
