//! What `.ignore`, `.gitignore` and `.git/info/exclude` leave out of a walk.
//!
//! The walker of the `ignore` crate opens these files whatever they are, so a pipe would hang it.
//! The user's global ones never count, so that everyone checks the same files.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use tfsense_workspace::{FileSystem, RealFileSystem};

/// The patterns in force in a folder, by file. The last list that matches decides, and in it the
/// last file.
#[derive(Clone, Default)]
pub(super) struct Ignored {
    exclude: Vec<Rc<Gitignore>>,
    gitignore: Vec<Rc<Gitignore>>,
    ignore: Vec<Rc<Gitignore>>,
}

impl Ignored {
    /// Those that the folders above `folder` hand down.
    pub(super) fn above(folder: &Path) -> Self {
        let above: Vec<_> = folder.ancestors().skip(1).collect();
        above.into_iter().rev().fold(Self::default(), |all, it| all.enter(it, |_| true))
    }

    /// Adds those of `folder`. `may_have` saves looking for a name that its listing lacks.
    pub(super) fn enter(mut self, folder: &Path, may_have: impl Fn(&str) -> bool) -> Self {
        let read = |name| may_have(name).then(|| patterns(folder, &folder.join(name)))?;
        let git = folder.join(".git");
        if may_have(".git")
            && RealFileSystem.metadata(&git).is_ok()
            && !RealFileSystem.is_shared(folder)
        {
            self.gitignore.clear();
            let exclude = common_folder(git).join("info").join("exclude");
            self.exclude = Vec::from_iter(patterns(folder, &exclude));
        }
        self.gitignore.extend(read(".gitignore"));
        self.ignore.extend(read(".ignore"));
        self
    }

    /// Hidden names are left out too, unless a pattern brings them back.
    pub(super) fn covers(&self, path: &Path, is_folder: bool) -> bool {
        let files = [&self.exclude, &self.gitignore, &self.ignore].into_iter().flatten().rev();
        match files.map(|it| it.matched(path, is_folder)).find(|it| !it.is_none()) {
            Some(verdict) => verdict.is_ignore(),
            None => path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b".")),
        }
    }
}

/// Like Git, this passes over faulty patterns and files.
fn patterns(folder: &Path, file: &Path) -> Option<Rc<Gitignore>> {
    let bytes = RealFileSystem.read_bytes(file).ok()?;
    let mut builder = GitignoreBuilder::new(folder);
    for line in String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').lines() {
        let _ = builder.add_line(None, line);
    }
    builder.build().ok().map(Rc::new)
}

/// In a worktree or submodule, `.git` is a file that names the folder.
fn common_folder(git: PathBuf) -> PathBuf {
    let named = RealFileSystem.read_text(&git).ok();
    let Some(own) = named.as_ref().and_then(|it| it.strip_prefix("gitdir: ")) else { return git };
    let own = git.with_file_name("").join(own.trim_end());
    own.join(RealFileSystem.read_text(&own.join("commondir")).unwrap_or_default().trim_end())
}
