//! Files that several modules share: through links, or as a var file that each of them is given.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_analysis::semantics::BodyExt;
use tfsense_analysis::{Language, checks};
use tfsense_schema::BlockKind;

use crate::analysis::{Analysis, Reader};
use crate::environments::is_named_as_shared;
use crate::file_system::ReadError;
use crate::view::View;
use crate::{files, paths, roots, surroundings};

/// How many roots, the closest first, are searched for a variable that a var file sets.
const MAX_OTHER_ROOTS: usize = 64;

/// The files of one check that links make the same file, so that each is reported once.
pub struct LinkedFiles {
    /// The other links that each link is reported for. `None` if it is not reported itself.
    links: BTreeMap<PathBuf, Option<Vec<Arc<Path>>>>,
}

impl LinkedFiles {
    pub fn among(view: &View, files: &[PathBuf]) -> Self {
        let listed: BTreeSet<&Path> = files.iter().map(PathBuf::as_path).collect();
        let mut groups: BTreeMap<Arc<Path>, Vec<Arc<Path>>> = BTreeMap::new();
        for path in files {
            if let Some(real) = view.shared_through(path) {
                groups.entry(real).or_default().push(path.as_path().into());
            }
        }
        let mut links = BTreeMap::new();
        for (real, group) in groups {
            let (covered, rest): (Vec<_>, Vec<_>) =
                group.into_iter().partition(|it| listed.contains(&*real) && view.covers(&real, it));
            links.extend(covered.iter().chain(&rest).map(|it| (it.to_path_buf(), None)));
            if let [first, others @ ..] = &rest[..] {
                links.insert(first.to_path_buf(), Some(others.to_vec()));
            }
        }
        Self { links }
    }

    /// `None` for a link whose findings are reported under another name.
    pub fn analyse(&self, view: &View, path: &Path) -> Option<Result<Analysis, ReadError>> {
        match self.links.get(path) {
            Some(others) => Some(view.analyse_with(path, others.as_ref()?, true)),
            None => Some(view.analyse_fully(path)),
        }
    }
}

impl View {
    /// Like [`Self::analyse`], with all that the file's diagnostics need. That may be many modules.
    pub fn analyse_fully(&self, path: &Path) -> Result<Analysis, ReadError> {
        let links = self.links_to(path);
        self.analyse_with(path, &links, links.is_empty() || self.is_used_in_place(path))
    }

    fn analyse_with(
        &self,
        path: &Path,
        links: &[Arc<Path>],
        is_used_in_place: bool,
    ) -> Result<Analysis, ReadError> {
        let mut analysis = self.analyse(path)?;
        let linked: Vec<_> = links.iter().filter_map(|it| self.analyse(it).ok()).collect();
        if !linked.is_empty() {
            let home = path.parent().and_then(|it| self.revision.files.disk.project_of(it));
            let reader = |analysis: Analysis| {
                let folder = analysis.module.folder();
                let name = paths::shown_from(folder, home.as_deref().unwrap_or(folder));
                Reader { module: if name.is_empty() { ".".into() } else { name }, analysis }
            };
            let own = is_used_in_place.then(|| analysis.clone());
            analysis.readers = own.into_iter().chain(linked).map(reader).collect();
        }
        analysis.taken_elsewhere = self.taken_elsewhere(&analysis);
        // An editor has decoded an open file in its own way.
        let saved = match self.buffers().get(path) {
            Some(buffer) if buffer.identity.is_detached => None,
            Some(_) => self.revision.files.disk.source(&files::unlisted(path)).ok(),
            None => Some(analysis.source.clone()),
        };
        analysis.encoding =
            saved.and_then(|it| checks::stray_bytes(&it.file, &it.strays, &analysis.source.file));
        Ok(analysis)
    }

    /// The file that a link leads to, if that can be read.
    pub(crate) fn shared_through(&self, link: &Path) -> Option<Arc<Path>> {
        let files = &self.revision.files;
        let entries = files.entries(link.parent()?).ok()?;
        let entry = &entries[entries.binary_search_by(|it| (*it.path).cmp(link)).ok()?];
        let is_shared = matches!(entry.kind, Language::Module | Language::Variables);
        entry.target.clone().filter(|_| is_shared && files.read(entry).is_ok())
    }

    /// Whether the diagnostics of `real` include those that it has as `link`.
    pub(crate) fn covers(&self, real: &Path, link: &Path) -> bool {
        let index = real.parent().and_then(|it| self.revision.projects.index(it));
        index.is_some_and(|index| index.links_to(real).any(|it| **it == *link))
            && self.is_alike(real, link)
    }

    fn links_to(&self, real: &Path) -> Vec<Arc<Path>> {
        let index = real.parent().and_then(|it| self.revision.projects.index(it));
        let links = index.iter().flat_map(|index| index.links_to(real));
        links.filter(|link| self.is_alike(real, link)).cloned().collect()
    }

    /// Whether the text is read in the same way under both names, and reported on under both.
    fn is_alike(&self, real: &Path, link: &Path) -> bool {
        let form = |it: &Path| (Language::of(it), it.extension() == Some("json".as_ref()));
        form(real) == form(link) && [real, link].iter().all(|it| !self.settings(it).excludes(it))
    }

    /// Whether a file that links lead to is also read under its own name.
    fn is_used_in_place(&self, real: &Path) -> bool {
        let files = &self.revision.files;
        let is_loaded = |module: &Path| {
            let index = self.revision.projects.index(module);
            index.is_some_and(|index| surroundings::is_loaded(module, files, &index))
        };
        real.parent().filter(|it| files.is_module(it)).is_some_and(is_loaded)
            || !self.revision.roots.naming(real).is_empty()
    }

    /// The names in a var file that its module lacks, and a root that may be given it declares.
    fn taken_elsewhere(&self, analysis: &Analysis) -> Vec<SmolStr> {
        let (Analysis { source, module, .. }, files) = (analysis, &self.revision.files);
        let (path, folder) = (&*source.file.path, module.folder());
        let names = source.file.parse.body.attributes.iter().map(|it| &it.name.text);
        let lacking: Vec<_> = names.filter(|it| module.variable(it).is_none()).collect();
        let builds =
            |kind| matches!(kind, BlockKind::Resource | BlockKind::Module | BlockKind::Output);
        let is_the_modules_own = || {
            roots::is_automatic_in(folder, path)
                || !self.revision.roots.naming(path).is_empty()
                || path.parent() == Some(folder)
                    && !is_named_as_shared(path)
                    && module.declarations().any(|it| builds(it.kind()))
        };
        if source.file.language != Language::Variables
            || lacking.is_empty()
            || !module.takes_values_from(&source.file)
            || is_the_modules_own()
        {
            return Vec::new();
        }
        let Some(index) = self.revision.projects.index(folder) else { return Vec::new() };
        let mut others = Vec::from_iter(index.module_folders());
        others.retain(|it| *it != folder && index.callers(it).is_empty());
        others.sort_by_cached_key(|it| paths::relative(it, folder).iter().count());
        others.truncate(MAX_OTHER_ROOTS);
        // A root with var files of its own takes no other's, except one that lies above it.
        others.retain(|it| {
            path.parent().is_some_and(|holder| it.starts_with(holder))
                || is_named_as_shared(path)
                || index.var_files(it, files).iter().all(|own| roots::is_automatic_in(it, own))
        });
        let entries = others.iter().flat_map(|it| files.entries_in(Language::Module, it));
        let sources: Vec<_> = entries.filter_map(|it| files.read(&it).ok()).collect();
        let variables =
            sources.iter().flat_map(|it| it.file.parse.body.blocks_of(BlockKind::Variable));
        let declared = variables.filter_map(|it| Some(&it.labels.first()?.text));
        declared.filter(|it| lacking.contains(it)).cloned().collect()
    }
}
