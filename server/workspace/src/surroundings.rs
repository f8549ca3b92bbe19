//! Tells a module from a folder that only keeps files for other modules.

use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::Language;
use tfsense_analysis::semantics::BlockExt;
use tfsense_schema::BlockKind;

use crate::disk::Entry;
use crate::files::Files;
use crate::index::project_index::ProjectIndex;

/// Whether something shows that Terraform loads this folder itself, whatever links lead into it.
pub(crate) fn is_loaded(folder: &Path, files: &Files, index: &ProjectIndex) -> bool {
    let sets_up = |entry: &Entry| match entry.kind {
        Language::Variables => true,
        Language::Module => files.read(entry).is_ok_and(|source| {
            let mut kinds = source.file.parse.body.blocks.iter().map(BlockExt::kind);
            kinds.any(|it| matches!(it, BlockKind::Terraform | BlockKind::Provider))
        }),
        _ => false,
    };
    let is_own = |it: &&Entry| it.target.is_none() && index.links_to(&it.path).next().is_none();
    is_called_or_locked(folder, files, index)
        || files.entries(folder).unwrap_or_default().iter().filter(is_own).any(sets_up)
}

fn is_called_or_locked(folder: &Path, files: &Files, index: &ProjectIndex) -> bool {
    !index.callers(folder).is_empty() || files.disk.lock_file(folder).is_some()
}

/// A module that the files in `folder` may be pieces of, and whether it links to them.
pub(crate) fn whole_of(
    folder: &Path,
    is_bare: bool,
    files: &Files,
    index: &ProjectIndex,
) -> Option<(Arc<Path>, bool)> {
    if !index.is_complete() {
        return None;
    }
    let entries = files.entries_in(Language::Module, folder);
    let links = entries.iter().flat_map(|it| index.links_to(&it.path));
    if let Some(linking) = links.filter_map(|it| it.parent()).find(|it| *it != folder) {
        return (!is_loaded(folder, files, index)).then(|| (linking.into(), true));
    }
    if !is_bare || is_called_or_locked(folder, files, index) {
        return None;
    }
    let project = files.disk.project_of(folder)?;
    let mut above = folder.ancestors().skip(1).take_while(|it| it.starts_with(&project));
    above.find(|it| files.is_module(it)).map(|it| (it.into(), false))
}
