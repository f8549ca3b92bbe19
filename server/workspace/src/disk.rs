//! What has been read from disk, kept until it changes or falls out of use.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use tfsense_analysis::{Awaited, Language};

use crate::cache::Cache;
use crate::checkout::{Checkout, GitFiles};
use crate::file_system::{FileSystem, FileType, FolderEntry, ReadError};
use crate::lock_file::{LockFile, LockedProvider};
use crate::manifest::Manifest;
use crate::package::Package;
use crate::paths;
use crate::readers::{Question, Reads};
use crate::source::Source;
use crate::watches::{Span, Watches};

/// How far above a module its project is taken to start, outside a repository.
const LEVELS_UP: usize = 2;
const GITMODULES: &str = ".gitmodules";

/// The name of each, and whether it leads to a folder.
type AllEntries = Result<Arc<[(SmolStr, bool)]>, ReadError>;

/// The files of a folder that we have a use for, by name.
pub(crate) type Listing = Result<Arc<[Entry]>, ReadError>;

#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) path: Arc<Path>,
    pub(crate) kind: Language,
    /// Where the file leads if it is a link.
    pub(crate) target: Option<Arc<Path>>,
}

/// The result of reading a file, and the file's target if it is a link.
#[derive(Clone)]
pub(crate) struct DiskRead<T> {
    pub(crate) content: T,
    pub(crate) target: Option<Arc<Path>>,
}

pub(crate) struct Disk {
    pub(crate) file_system: Arc<dyn FileSystem>,
    pub(crate) watches: Arc<Watches>,
    /// Set for a reader that depends on what it has read for longer than that is cached.
    reads: Option<Mutex<Reads>>,
    /// Another cache of this disk, whose trees need not be parsed and kept twice.
    lender: Option<Arc<Disk>>,
    listings: Cache<Listing>,
    files: Cache<Result<Arc<Source>, ReadError>>,
    /// Var files whose names do not say so. The same file may be read in another language too.
    other_var_files: Cache<Result<Arc<Source>, ReadError>>,
    /// Likewise for templates.
    other_templates: Cache<Result<Arc<Source>, ReadError>>,
    missing: Cache<bool>,
    all_entries: Cache<DiskRead<AllEntries>>,
    projects: Cache<Option<Arc<Path>>>,
    real_paths: Cache<Arc<Path>>,
    lock_files: Cache<Option<Arc<LockFile>>>,
    git_files: Cache<Arc<GitFiles>>,
    manifests: Cache<Option<Arc<Manifest>>>,
    packages: Cache<Option<Arc<Package>>>,
    texts: Cache<DiskRead<Result<Arc<str>, ReadError>>>,
    bytes_read: AtomicUsize,
}

impl Disk {
    pub(crate) fn new(file_system: Arc<dyn FileSystem>, watches: Arc<Watches>) -> Self {
        Self {
            file_system,
            watches,
            reads: None,
            lender: None,
            listings: Cache::default(),
            files: Cache::default(),
            other_var_files: Cache::default(),
            other_templates: Cache::default(),
            missing: Cache::default(),
            all_entries: Cache::default(),
            projects: Cache::default(),
            real_paths: Cache::default(),
            lock_files: Cache::default(),
            git_files: Cache::default(),
            manifests: Cache::default(),
            packages: Cache::default(),
            texts: Cache::default(),
            bytes_read: AtomicUsize::new(0),
        }
    }

    /// The same disk with an empty cache. It logs what is asked of it, and its watches last.
    pub(crate) fn logging(self: &Arc<Self>) -> Self {
        let empty = Self::new(self.file_system.clone(), self.watches.clone());
        Self { reads: Some(Mutex::default()), lender: Some(self.clone()), ..empty }
    }

    pub(crate) fn log(&self, path: &Path, question: Question) {
        self.reads.iter().for_each(|reads| reads.lock().add(path, question));
    }

    pub(crate) fn take_reads(&self) -> Reads {
        self.reads.as_ref().map(|reads| std::mem::take(&mut *reads.lock())).unwrap_or_default()
    }

    pub(crate) fn listing(&self, folder: &Path) -> Listing {
        self.log(folder, Question::Listing);
        self.listings.get_or_compute(folder, || {
            self.watches.folder(folder, self.span());
            let listing = list(&*self.file_system, folder)?;
            let links = listing.iter().filter(|entry| entry.target.is_some());
            links.for_each(|link| self.watch_route(&link.path));
            Ok(listing)
        })
    }

    pub(crate) fn source(&self, entry: &Entry) -> Result<Arc<Source>, ReadError> {
        let (cache, is_other) = match entry.kind {
            kind if Language::of(&entry.path) == Some(kind) => (&self.files, false),
            Language::Variables => (&self.other_var_files, true),
            Language::Template => (&self.other_templates, true),
            _ => (&self.files, false),
        };
        self.cached(cache, &entry.path, || {
            entry.target.iter().for_each(|_| self.watch_route(&entry.path));
            let lender = self.lender.as_ref().filter(|_| !is_other);
            let lent = lender.and_then(|it| it.files.get(&entry.path));
            let source =
                lent.unwrap_or_else(|| Source::read(&*self.file_system, &entry.path, entry.kind));
            let size = source.as_ref().map_or(0, |source| source.file.text.len());
            self.bytes_read.fetch_add(size, Ordering::Relaxed);
            source
        })
    }

    pub(crate) fn is_missing(&self, path: &Path) -> bool {
        self.cached(&self.missing, path, || {
            self.watch_target(path);
            matches!(self.file_system.metadata(path), Err(ReadError::Absent))
        })
    }

    /// All that a folder holds, and not only the files in our languages.
    pub(crate) fn all_entries(&self, folder: &Path) -> DiskRead<AllEntries> {
        self.log(folder, Question::AllEntries);
        self.all_entries.get_or_compute(folder, || {
            self.watches.folder(folder, self.span());
            let target = self.watch_target(folder);
            DiskRead { content: list_all(&*self.file_system, folder), target }
        })
    }

    /// The path with links resolved.
    pub(crate) fn real_path(&self, path: &Path) -> Arc<Path> {
        self.log(path, Question::Content);
        self.real_paths.get_or_compute(path, || {
            let real = self.file_system.resolve(path);
            // A broken link is not resolved.
            if real != path || self.file_system.metadata(path).is_err() {
                self.watch_route(path);
            }
            real.into()
        })
    }

    /// The top folder of the project that `folder` is in. It depends on the disk alone, so that the
    /// editor and the command line agree.
    pub(crate) fn project_of(&self, folder: &Path) -> Option<Arc<Path>> {
        self.projects.get_or_compute(folder, || {
            let nearby = folder.ancestors().take(LEVELS_UP + 1);
            let nearby = nearby.take_while(|it| !self.file_system.is_shared(it));
            self.file_system.repository(folder).or(nearby.last()).map(Into::into)
        })
    }

    /// Whether the module in `folder` may read the file at `real`. What is read can end up in a
    /// message, and so in a public log.
    pub(crate) fn is_in_project_of(&self, folder: &Path, real: &Path) -> bool {
        match self.project_of(folder) {
            // Git's own folder can hold credentials.
            Some(project) => real
                .strip_prefix(project)
                .is_ok_and(|inside| !inside.iter().any(|name| name.eq_ignore_ascii_case(".git"))),
            None => {
                real.parent() == Some(folder) && !real.file_name().is_some_and(paths::is_hidden)
            }
        }
    }

    /// What Git's files say of `path`, for the module in `folder`.
    pub(crate) fn checkout(&self, folder: &Path, path: &Path) -> Checkout {
        let top = self.project_of(folder).unwrap_or_else(|| folder.into());
        let git_files = |holder: &Path| {
            let (ignore, modules) = (holder.join(".gitignore"), holder.join(GITMODULES));
            self.log(&modules, Question::Content);
            self.cached(&self.git_files, &ignore, || {
                self.watches.entry(&modules, self.span());
                let text = |path| self.file_system.read_text(path).unwrap_or_default();
                Arc::new(GitFiles::parse(holder, &text(&ignore), &text(&modules)))
            })
        };
        let holders = path.ancestors().skip(1).take_while(|it| it.starts_with(&top));
        Checkout(holders.map(git_files).collect())
    }

    /// Why the absence of a file that the module in `folder` needs is no mistake.
    pub(crate) fn awaited(&self, folder: &Path, real: &Path) -> Option<Awaited> {
        let is_empty = |it: &Path| self.all_entries(it).content.unwrap_or_default().is_empty();
        self.checkout(folder, real).awaited(real, is_empty)
    }

    pub(crate) fn lock_file(&self, folder: &Path) -> Option<Arc<LockFile>> {
        let path = folder.join(LockFile::NAME);
        self.cached(&self.lock_files, &path, || {
            read_optional(&*self.file_system, &path, |text| Ok(LockFile::parse(text)))
        })
    }

    pub(crate) fn manifest(&self, root: &Path) -> Option<Arc<Manifest>> {
        let path = data_folder(root).join("modules").join("modules.json");
        self.cached(&self.manifests, &path, || {
            read_optional(&*self.file_system, &path, |text| {
                Manifest::parse(text, root, &*self.file_system)
            })
        })
    }

    pub(crate) fn package(&self, root: &Path, locked: &LockedProvider) -> Option<Arc<Package>> {
        let plugins = plugins_folder(root);
        let folder = Package::folder(&plugins, &locked.address, &locked.version);
        self.log(&folder, Question::AllEntries);
        self.cached(&self.packages, &folder, || {
            // A folder that is a link leads to a finished copy; any other may still be filling.
            if self.file_system.read_link(&folder).is_none() {
                self.watches.folder(&folder, self.span());
            }
            Package::find(&*self.file_system, root, &plugins, &locked.address, &locked.version)
                .map(Arc::new)
        })
    }

    /// The platforms that a provider is installed for. A link counts even if it leads nowhere, as
    /// one into another machine's plugin cache does.
    pub(crate) fn platforms(&self, root: &Path, locked: &LockedProvider) -> Vec<SmolStr> {
        let folder = plugins_folder(root).join(&locked.address).join(&locked.version);
        let is_word = |word: &str| word.bytes().all(|it| it.is_ascii_alphanumeric());
        let is_platform =
            |name: &SmolStr| name.split_once('_').is_some_and(|(a, b)| is_word(a) && is_word(b));
        let entries = self.all_entries(&folder).content.unwrap_or_default();
        let mut names: Vec<_> =
            entries.iter().map(|(name, _)| name.clone()).filter(is_platform).collect();
        names.sort();
        names
    }

    pub(crate) fn text(&self, path: &Path) -> DiskRead<Result<Arc<str>, ReadError>> {
        self.cached(&self.texts, path, || {
            let target = self.watch_target(path);
            let content = self.file_system.read_text(path).map(Arc::<str>::from);
            self.bytes_read.fetch_add(content.as_ref().map_or(0, |it| it.len()), Ordering::Relaxed);
            DiskRead { content, target }
        })
    }

    pub(crate) fn bytes_read(&self) -> usize {
        self.bytes_read.load(Ordering::Relaxed)
    }

    /// Forgets what was read at or below these paths, and says whether there was any.
    pub(crate) fn forget(&self, changed: &[PathBuf]) -> bool {
        let changed: FxHashSet<&Path> = changed.iter().map(PathBuf::as_path).collect();
        let is_stale = |path: &Path| path.ancestors().any(|it| changed.contains(it));
        let parents = |of_any_file: bool| -> FxHashSet<&Path> {
            let files = changed.iter().filter(|path| of_any_file || Language::of(path).is_some());
            files.filter_map(|path| path.parent()).collect()
        };
        let (relisted, refilled) = (parents(false), parents(true));
        self.watches.end_if(&is_stale);
        self.listings.remove_if(|path, _| is_stale(path) || relisted.contains(path))
            | self.files.remove_if(|path, _| is_stale(path))
            | self.other_var_files.remove_if(|path, _| is_stale(path))
            | self.other_templates.remove_if(|path, _| is_stale(path))
            | self.missing.remove_if(|path, _| is_stale(path))
            | self.all_entries.remove_if(|path, _| is_stale(path) || refilled.contains(path))
            | self.real_paths.remove_if(|path, _| is_stale(path))
            | self.lock_files.remove_if(|path, _| is_stale(path))
            | self
                .git_files
                .remove_if(|path, _| is_stale(path) || is_stale(&path.with_file_name(GITMODULES)))
            | self.manifests.remove_if(|path, _| is_stale(path))
            | self.packages.remove_if(|path, _| is_stale(path) || refilled.contains(path))
            | self.texts.remove_if(|path, _| is_stale(path))
    }

    pub(crate) fn drop_unused(&self) {
        self.listings.drop_unused();
        self.files.drop_unused();
        self.other_var_files.drop_unused();
        self.other_templates.drop_unused();
        self.missing.drop_unused();
        self.all_entries.drop_unused();
        self.projects.drop_unused();
        self.real_paths.drop_unused();
        self.lock_files.drop_unused();
        self.git_files.drop_unused();
        self.manifests.drop_unused();
        self.packages.drop_unused();
        self.texts.drop_unused();
        if self.span() == Span::WhileCached {
            self.watches.keep_only(&|| self.paths_in_use());
        }
    }

    /// The paths to forget in order to forget everything.
    pub(crate) fn file_system_roots(&self) -> Vec<PathBuf> {
        let paths = [self.paths_in_use(), self.watches.held()].concat();
        let roots: FxHashSet<_> = paths.iter().filter_map(|it| it.ancestors().last()).collect();
        roots.into_iter().map(Path::to_owned).collect()
    }

    fn paths_in_use(&self) -> Vec<Arc<Path>> {
        [
            self.listings.paths(),
            self.files.paths(),
            self.other_var_files.paths(),
            self.other_templates.paths(),
            self.missing.paths(),
            self.all_entries.paths(),
            self.real_paths.paths(),
            self.lock_files.paths(),
            self.git_files.paths(),
            self.manifests.paths(),
            self.packages.paths(),
            self.texts.paths(),
        ]
        .concat()
    }

    /// Watching comes before reading, so that no change falls in between.
    fn cached<T: Clone>(&self, cache: &Cache<T>, path: &Path, read: impl FnOnce() -> T) -> T {
        self.log(path, Question::Content);
        cache.get_or_compute(path, || {
            self.watches.entry(path, self.span());
            read()
        })
    }

    /// Watches where a file leads, if it is a link.
    fn watch_target(&self, path: &Path) -> Option<Arc<Path>> {
        self.file_system.link_target(path).inspect(|_| self.watch_route(path))
    }

    fn watch_route(&self, path: &Path) {
        self.watches.route(&*self.file_system, path, self.span());
    }

    fn span(&self) -> Span {
        if self.reads.is_some() { Span::UntilRemoved } else { Span::WhileCached }
    }
}

pub(crate) fn list(file_system: &dyn FileSystem, folder: &Path) -> Listing {
    let all = file_system.read_folder(folder)?;
    let mut entries: Vec<_> = all.iter().filter_map(|it| listed(file_system, folder, it)).collect();
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries.into())
}

/// `None` for what has no place in a listing.
pub(crate) fn listed(
    file_system: &dyn FileSystem,
    folder: &Path,
    entry: &FolderEntry,
) -> Option<Entry> {
    let kind = listed_language(entry.name.as_ref())?;
    let path = folder.join(&entry.name);
    let target =
        (entry.file_type == FileType::Link).then(|| file_system.link_target(&path)).flatten();
    (!leads_to_folder(file_system, folder, entry)).then(|| Entry {
        path: path.into(),
        kind,
        target,
    })
}

/// Terraform skips hidden files, except for automatic var files.
pub(crate) fn listed_language(path: &Path) -> Option<Language> {
    Language::of(path)
        .filter(|_| !Language::is_ignored(path) || paths::automatic_rank(path).is_some())
}

fn list_all(file_system: &dyn FileSystem, folder: &Path) -> AllEntries {
    let describe = |entry: &FolderEntry| {
        (entry.name.to_string_lossy().into(), leads_to_folder(file_system, folder, entry))
    };
    let mut entries: Vec<_> = file_system.read_folder(folder)?.iter().map(describe).collect();
    entries.sort();
    Ok(entries.into())
}

fn leads_to_folder(file_system: &dyn FileSystem, folder: &Path, entry: &FolderEntry) -> bool {
    match entry.file_type {
        FileType::Link => file_system.is_folder(&folder.join(&entry.name)),
        other => other == FileType::Folder,
    }
}

/// Where `init` puts what it installs.
fn data_folder(root: &Path) -> PathBuf {
    let chosen = std::env::var_os("TF_DATA_DIR").filter(|folder| !folder.is_empty());
    root.join(chosen.unwrap_or_else(|| ".terraform".into()))
}

fn plugins_folder(root: &Path) -> PathBuf {
    data_folder(root).join("providers")
}

/// For files that Terraform writes. One that is missing or damaged is no error: we just know less.
fn read_optional<T>(
    file_system: &dyn FileSystem,
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Option<Arc<T>> {
    let parsed = match file_system.read_text(path) {
        Err(ReadError::Absent) => return None,
        Err(error) => Err(error.to_string()),
        Ok(text) => parse(text.trim_start_matches('\u{feff}')),
    };
    parsed.inspect_err(|why| log::warn!("Ignoring {}: {why}.", path.display())).ok().map(Arc::new)
}
