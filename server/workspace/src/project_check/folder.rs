//! Checks the files of one folder, given what the runs that reach them have found.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::checks::RunFindings;
use tfsense_analysis::{Diagnostic, Language};

use crate::analysis::Analysis;
use crate::file_system::ReadError;
use crate::source::Source;
use crate::view::View;

/// How much is reported in a file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extent {
    /// The findings that come from following values.
    Followed,
    Whole,
}

/// A file that is reported on for the sake of another: its settings file, a sibling that cannot be
/// read, or the place where its fault is to be fixed.
pub(super) type Brought = (Arc<Path>, Extent);

pub struct CheckedFile {
    /// Empty if the file cannot be read.
    pub source: Arc<Source>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The files of a folder that take part in the check, loaded.
pub(super) struct Members<'a> {
    view: &'a View,
    folder: &'a Path,
    members: Vec<Member>,
}

struct Member {
    path: Arc<Path>,
    /// `None` for a file that is only open. The editor's own checks report on those.
    extent: Option<Extent>,
    /// Whether it is listed or open, and not only brought.
    brings_others: bool,
    /// For a link, the file that is reported on in its place.
    real: Option<Arc<Path>>,
    analysis: Result<Analysis, ReadError>,
    roots: Vec<Arc<Path>>,
}

impl<'a> Members<'a> {
    pub(super) fn load(
        view: &'a View,
        folder: &'a Path,
        listed: &[Arc<Path>],
        brought: impl Iterator<Item = Brought>,
    ) -> Self {
        let listed = listed.iter().filter(|path| !view.settings(path).excludes(path));
        let open = view.buffers().in_folder(folder).filter(|it| !it.is_detached);
        let roles = (listed.map(|path| (path.clone(), Some(Extent::Whole), true)))
            .chain(open.map(|it| (it.path.clone(), None, true)))
            .chain(brought.map(|(path, extent)| (path, Some(extent), false)));
        let mut merged = BTreeMap::new();
        for (path, extent, brings_others) in roles {
            let role = merged.entry(path).or_insert((None, false));
            *role = (role.0.max(extent), role.1 || brings_others);
        }
        let load = |(path, (extent, brings_others)): (Arc<Path>, _)| {
            let real = view.shared_through(&path).filter(|real| view.covers(real, &path));
            let analysis = view.analyse_fully(&path);
            let roots = analysis.as_ref().map(|it| view.roots_of(it)).unwrap_or_default();
            Member { path, extent, brings_others, real, analysis, roots }
        };
        Self { view, folder, members: merged.into_iter().map(load).collect() }
    }

    pub(super) fn roots(&self) -> BTreeSet<Arc<Path>> {
        self.members.iter().flat_map(|it| &it.roots).cloned().collect()
    }

    /// Gives the files that have diagnostics, and the files that these members bring.
    pub(super) fn check<'r>(
        &self,
        findings_of: impl Fn(&Path) -> &'r [Arc<RunFindings>],
    ) -> (Vec<CheckedFile>, BTreeSet<Brought>) {
        let (mut checked, mut brought) = (Vec::new(), BTreeSet::new());
        for member in &self.members {
            let runs = member.roots.iter().flat_map(|root| findings_of(root));
            let runs: Vec<&RunFindings> = runs.map(Arc::as_ref).collect();
            match &member.real {
                Some(real) => brought.extend(member.extent.map(|it| (real.clone(), it))),
                None => checked
                    .extend(self.report(member, &runs).filter(|it| !it.diagnostics.is_empty())),
            }
            if member.brings_others {
                brought.extend(self.view.settings_path(&member.path).map(|it| (it, Extent::Whole)));
                let shown =
                    member.analysis.iter().filter(|it| !it.settings.silences(&it.source.file));
                let linked = shown.flat_map(|it| it.linked_files_with(&runs));
                brought.extend(linked.map(|it| (it, Extent::Followed)));
            }
        }
        brought.extend(self.unreadable_siblings().into_iter().map(|it| (it, Extent::Whole)));
        if self.members.iter().any(|it| it.brings_others && !it.roots.is_empty()) {
            brought.extend(self.view.hidden_files(self.folder).map(|it| (it, Extent::Whole)));
        }
        (checked, brought)
    }

    fn report(&self, member: &Member, runs: &[&RunFindings]) -> Option<CheckedFile> {
        let (source, diagnostics) = match (&member.analysis, member.extent?) {
            (Ok(it), Extent::Whole) => (it.source.clone(), it.diagnostics_with(runs)),
            (Ok(it), Extent::Followed) => (it.source.clone(), it.linked_diagnostics_with(runs)),
            (Err(_), Extent::Followed) => return None,
            (Err(ReadError::Absent), _) if !self.is_in_folder(&member.path) => return None,
            (Err(error), Extent::Whole) => {
                (Source::empty(&member.path), vec![self.view.unreadable(&member.path, error)?])
            }
        };
        Some(CheckedFile { source, diagnostics })
    }

    /// A broken link is, and a file that was removed a moment ago is not.
    fn is_in_folder(&self, path: &Path) -> bool {
        let entries = self.view.revision.files.entries(self.folder).unwrap_or_default();
        entries.iter().any(|entry| *entry.path == *path)
    }

    /// They silence checks in the open files of their module, which must not go unsaid.
    fn unreadable_siblings(&self) -> Vec<Arc<Path>> {
        let files = &self.view.revision.files;
        if !files.buffers.in_folder(self.folder).any(|it| it.kind == Language::Module) {
            return Vec::new();
        }
        let siblings = files.entries_in(Language::Module, self.folder).into_iter();
        siblings.filter(|it| files.read(it).is_err()).map(|it| it.path).collect()
    }
}
