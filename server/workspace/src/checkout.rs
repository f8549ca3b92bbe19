//! What Git's own files say about paths that are absent.

use std::path::Path;
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use tfsense_analysis::{Awaited, Language};

/// Files with these words in their names declare nothing that others refer to.
const DECLARE_NOTHING: [&str; 2] = ["override", "backend"];
/// A pattern for a whole tree would silence too much, unless its name has one of these.
const SPREAD_BY_BUILDS: [&str; 4] = ["gen", "common", "shared", "global"];

/// The `.gitignore` and `.gitmodules` of one folder.
pub(crate) struct GitFiles {
    folder: Arc<Path>,
    ignored: Gitignore,
    /// The patterns that name files of modules.
    module_patterns: Vec<String>,
    submodules: Vec<String>,
}

/// Those of each folder from a path up to the top of its project, the nearest first.
pub(crate) struct Checkout(pub(crate) Vec<Arc<GitFiles>>);

impl GitFiles {
    pub(crate) fn parse(folder: &Path, gitignore: &str, gitmodules: &str) -> Self {
        let patterns = || gitignore.trim_start_matches('\u{feff}').lines().map(str::trim_end);
        let names_module_file = |it: &&str| {
            !it.starts_with(['#', '!']) && Language::of(it.as_ref()) == Some(Language::Module)
        };
        let settings = gitmodules.lines().filter_map(|line| line.split_once('='));
        let paths = settings.filter(|(key, _)| key.trim() == "path");
        Self {
            folder: folder.into(),
            ignored: matcher(folder, patterns()),
            module_patterns: patterns().filter(names_module_file).map(str::to_owned).collect(),
            submodules: paths.map(|(_, path)| path.trim().trim_matches('"').to_owned()).collect(),
        }
    }
}

impl Checkout {
    /// Why an absent file is no mistake.
    pub(crate) fn awaited(&self, path: &Path, is_empty: impl Fn(&Path) -> bool) -> Option<Awaited> {
        let mut submodules =
            self.0.iter().flat_map(|git| git.submodules.iter().map(|it| git.folder.join(it)));
        if submodules.any(|it| path.starts_with(&it) && is_empty(&it)) {
            return Some(Awaited::Submodule);
        }
        self.ignores(path).then_some(Awaited::Ignored)
    }

    fn ignores(&self, path: &Path) -> bool {
        let verdicts = self.0.iter().map(|it| it.ignored.matched_path_or_any_parents(path, false));
        verdicts.into_iter().find(|it| !it.is_none()).is_some_and(|it| it.is_ignore())
    }

    /// The name in a pattern that is meant for a file of the module in `folder`, and that none of
    /// its `files` matches.
    pub(crate) fn absent_module_file(&self, folder: &Path, files: &[Arc<Path>]) -> Option<&str> {
        let mut patterns =
            self.0.iter().flat_map(|git| git.module_patterns.iter().map(move |it| (git, it)));
        patterns.find_map(|(git, pattern)| {
            let name = pattern.rsplit('/').next()?;
            let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
            let is_for_tree = !pattern.contains('/') || pattern.starts_with("**/");
            let is_meant = !is_for_tree || *git.folder == *folder || has(&SPREAD_BY_BUILDS);
            if !is_meant || has(&DECLARE_NOTHING) {
                return None;
            }
            let alone = matcher(&git.folder, [pattern.as_str()]);
            let matches = |path: &Path| alone.matched(path, false).is_ignore();
            let example = folder.join(name.replace(['*', '?'], "x"));
            (matches(&example) && self.ignores(&example) && !files.iter().any(|it| matches(it)))
                .then_some(name)
        })
    }
}

/// Like Git, this passes over faulty patterns.
fn matcher<'a>(folder: &Path, patterns: impl IntoIterator<Item = &'a str>) -> Gitignore {
    let mut builder = GitignoreBuilder::new(folder);
    patterns.into_iter().for_each(|pattern| drop(builder.add_line(None, pattern)));
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}
