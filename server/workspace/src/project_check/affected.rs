//! Which files some changes affect: those whose check reads a path that has changed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{iter, thread};

use rustc_hash::FxHashSet;
use tfsense_analysis::Language;

use super::folder::Members;
use crate::cache::Cache;
use crate::file_system::FileSystem;
use crate::readers::{Question, Reads};
use crate::revision::{Revision, Shared};
use crate::runs::findings_of;
use crate::threads::{self, catch_panic};
use crate::view::View;

/// After this much source text, a thread frees the modules that are no longer in use.
const BYTES_BETWEEN_SWEEPS: usize = 2 << 20;

pub struct Changes {
    pub edited: Vec<PathBuf>,
    /// A folder stands for all that is in it.
    pub added_or_removed: Vec<PathBuf>,
    /// The disk as it was without them.
    pub before: Arc<dyn FileSystem>,
}

pub struct Affected {
    pub files: Vec<PathBuf>,
    /// The files in which the changes cannot have caused a finding, even one that leads to `files`.
    pub unaffected: FxHashSet<PathBuf>,
}

impl View {
    /// Picks from `files`, which must be sorted, a whole folder at a time.
    pub fn affected(&self, files: &[PathBuf], changes: &Changes, threads: usize) -> Affected {
        let folders = files.chunk_by(|a, b| a.parent() == b.parent());
        let folders: Vec<_> = folders.map(|files| (files, AtomicBool::new(false))).collect();
        let changed = Changed::new(changes);
        let mut inputs = self.revision.inputs.clone();
        inputs.settings.ignores_baselines = true;
        let shared = &self.revision.shared;
        let now = Revision::new(shared.clone(), inputs.clone());
        Search::new(&now, &changed, true).mark(&folders, threads);

        // The index is not read path by path. A module that has lost its caller, for one, no
        // longer reads the file that called it, so that shows only in how things were.
        let before = Revision::new(Arc::new(shared.on(changes.before.clone())), inputs);
        let is_index_same = before.projects.agrees_with(&now.projects);
        if !is_index_same {
            Search::new(&before, &changed, false).mark(&folders, threads);
        }
        let files_if = |wanted| {
            let picked = folders.iter().filter(move |it| it.1.load(Ordering::Relaxed) == wanted);
            picked.flat_map(|(files, _)| files.iter().cloned())
        };
        // A new caller can change the provider of a module, and so what its other callers may pass.
        let unaffected = files_if(false).filter(|_| is_index_same).collect();
        Affected { files: files_if(true).collect(), unaffected }
    }
}

/// The paths for which each [`Question`] has another answer.
struct Changed<'a> {
    paths: FxHashSet<&'a Path>,
    relisted: FxHashSet<&'a Path>,
    refilled: FxHashSet<&'a Path>,
    /// Only files of modules and var files have changed.
    is_only_code: bool,
}

impl<'a> Changed<'a> {
    fn new(Changes { edited, added_or_removed, .. }: &'a Changes) -> Self {
        let paths: FxHashSet<_> =
            edited.iter().chain(added_or_removed).map(AsRef::as_ref).collect();
        let ours = added_or_removed.iter().filter(|path| Language::of(path).is_some());
        let is_code = |path: &&Path| {
            matches!(Language::of(path), Some(Language::Module | Language::Variables))
        };
        Self {
            relisted: ours.filter_map(|path| path.parent()).collect(),
            refilled: added_or_removed.iter().filter_map(|path| path.parent()).collect(),
            is_only_code: paths.iter().all(is_code),
            paths,
        }
    }

    fn outdates(&self, reads: &Reads, caches: &Shared) -> bool {
        let has_changed = |path: &Path| path.ancestors().any(|it| self.paths.contains(it));
        reads
            .paths()
            .any(|it| has_changed(it) || caches.disk.watches.leads_through(it, has_changed))
            || reads.asked(Question::Listing).any(|it| self.relisted.contains(it))
            || reads.asked(Question::AllEntries).any(|it| self.refilled.contains(it))
    }
}

struct Search<'a> {
    revision: &'a Revision,
    changed: &'a Changed<'a>,
    evaluates: bool,
    /// Whether the runs of each root are affected.
    roots: Cache<bool>,
}

impl<'a> Search<'a> {
    fn new(revision: &'a Revision, changed: &'a Changed, evaluates: bool) -> Self {
        Self { revision, changed, evaluates, roots: Cache::default() }
    }

    fn mark(&self, folders: &[(&[PathBuf], AtomicBool)], threads: usize) {
        let next = AtomicUsize::new(0);
        let work = || {
            let (caches, mut swept_at) = (apart_from(&self.revision.shared), 0);
            while let Some((files, mark)) = folders.get(next.fetch_add(1, Ordering::Relaxed)) {
                if !mark.load(Ordering::Relaxed) {
                    mark.store(self.affects_folder(&caches, files), Ordering::Relaxed);
                }
                if caches.disk.bytes_read() > swept_at + BYTES_BETWEEN_SWEEPS {
                    swept_at = caches.disk.bytes_read();
                    caches.drop_unused();
                }
            }
        };
        thread::scope(|scope| {
            // This thread does the work of one that cannot be started.
            (1..threads).for_each(|_| drop(threads::builder("changes").spawn_scoped(scope, work)));
            work();
        });
    }

    fn affects_folder(&self, caches: &Arc<Shared>, files: &[PathBuf]) -> bool {
        let folder = files[0].parent().unwrap_or(&files[0]);
        let listed: Vec<Arc<Path>> = files.iter().map(|it| Arc::from(&**it)).collect();
        let mut roots = BTreeSet::new();
        let affects_files = self.affects(caches, |view, evaluates| {
            let members = Members::load(view, folder, &listed, iter::empty());
            roots = members.roots();
            if evaluates {
                members.check(|_| &[]);
            }
        });
        affects_files || roots.iter().any(|root| self.affects_root(caches, root))
    }

    fn affects_root(&self, caches: &Arc<Shared>, root: &Path) -> bool {
        self.roots.get_or_compute(root, || {
            self.affects(caches, |view, evaluates| {
                let Revision { modules, roots, runs, .. } = &*view.revision;
                let runs = runs.of_root(root, modules, roots);
                if evaluates {
                    findings_of(&runs);
                }
            })
        })
    }

    /// `task` is told whether to evaluate what it loads, which is slow and seldom reads more.
    fn affects(&self, caches: &Arc<Shared>, mut task: impl FnMut(&View, bool)) -> bool {
        let mut reads_unless_affected = |caches: &Arc<Shared>, evaluates| {
            let Revision { inputs, projects, .. } = self.revision;
            // A revision of its own, since one that had the answers ready would not log the reads.
            let revision =
                Revision::with_projects(caches.clone(), inputs.clone(), Some(projects.clone()));
            let view = View { revision };
            caches.disk.take_reads();
            // The check that follows reports a panic.
            catch_panic(|| task(&view, evaluates)).ok()?;
            let reads = caches.disk.take_reads();
            (!self.changed.outdates(&reads, caches)).then_some((view, reads))
        };
        let Some((view, reads)) = reads_unless_affected(caches, false) else { return true };
        let may_read_changes = || {
            !self.changed.is_only_code
                || reads.asked(Question::Content).any(|path| may_read_code(&view, path))
        };
        // With caches of its own, since a module remembers the files that other runs had it read.
        self.evaluates
            && may_read_changes()
            && reads_unless_affected(&apart_from(caches), true).is_none()
    }
}

fn apart_from(shared: &Shared) -> Arc<Shared> {
    Arc::new(shared.apart(shared.background.clone()))
}

/// Whether evaluating this file may read code that loading has not. A module can do so only
/// through a function, and all of those have `file` in their names.
fn may_read_code(view: &View, path: &Path) -> bool {
    let calls_function = |text: &str| {
        let rests = memchr::memmem::find_iter(text.as_bytes(), "file").map(|at| &text[at..]);
        let mut after_names = rests.map(|it| it.trim_start_matches(char::is_alphanumeric));
        after_names.any(|it| it.trim_start().starts_with('('))
    };
    match Language::of(path).filter(|_| !Language::is_ignored(path)) {
        None | Some(Language::Variables) => false,
        Some(Language::Module) => view.source(path).is_ok_and(|it| calls_function(&it.file.text)),
        Some(_) => view.source(path).is_ok(),
    }
}
