//! Compares the baselines with what a check has found, and writes them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use tfsense_workspace::baseline::{Baseline, BaselineFile, Entry, FILE_NAME};
use tfsense_workspace::{FileSystem, RealFileSystem, View};

use super::arguments::Arguments;
use crate::cli::rewrite::{create, rewrite};
use crate::cli::terminal::counted;
use crate::{paths, threads};

const MAX_NAMED_FILES: usize = 3;

/// The accepted findings of one file.
pub(super) struct Accepted {
    pub(super) path: PathBuf,
    pub(super) entries: BTreeSet<Entry>,
    /// False if only some of its findings were looked at.
    pub(super) is_whole: bool,
    /// It has a syntax error that was not accepted, which may hide findings in all of its module.
    pub(super) is_broken: bool,
}

pub(super) struct Baselines<'a> {
    arguments: &'a Arguments,
    here: &'a Path,
    /// The paths on the command line. Nothing is concluded about files elsewhere.
    scope: Vec<PathBuf>,
    in_use: BTreeMap<PathBuf, InUse>,
    checked_whole: FxHashSet<PathBuf>,
    broken_folders: FxHashSet<PathBuf>,
}

#[derive(Default)]
struct InUse {
    /// `None` if it is still to be written.
    saved: Option<Arc<BaselineFile>>,
    found: Baseline,
}

impl<'a> Baselines<'a> {
    /// Fails if one that covers the files cannot be used.
    pub(super) fn open(
        arguments: &'a Arguments,
        here: &'a Path,
        view: &View,
        files: &[PathBuf],
    ) -> Result<Self, String> {
        let scope: Vec<_> = arguments.paths.iter().map(|it| paths::resolve_folder_of(it)).collect();
        let folders = files.iter().filter_map(|it| it.parent());
        let mut in_use = BTreeMap::new();
        for folder in folders.chain(scope.iter().map(AsRef::as_ref)) {
            if let Some(file) = view.baseline(folder) {
                file.content.as_ref()?;
                in_use.insert(file.path.to_path_buf(), InUse::of(Some(file)));
            }
        }
        let (checked_whole, broken_folders) = Default::default();
        Ok(Self { arguments, here, scope, in_use, checked_whole, broken_folders })
    }

    pub(super) fn add(&mut self, view: &View, accepted: Accepted) {
        let Accepted { path, entries, is_whole, is_broken } = accepted;
        let folder = path.parent().unwrap_or(&path);
        self.broken_folders.extend(is_broken.then(|| folder.to_owned()));
        if !entries.is_empty() {
            let saved = view.baseline(folder);
            let top = saved.as_ref().map_or_else(|| self.top_for(folder), |it| it.folder());
            let (name, file) = (paths::shown_from(&path, top), top.join(FILE_NAME));
            let in_use = self.in_use.entry(file).or_insert_with(|| InUse::of(saved));
            in_use.found.files.insert(name, entries.into());
        }
        self.checked_whole.extend(is_whole.then_some(path));
    }

    /// The folder that gets a new baseline for a file in `folder`.
    fn top_for<'p>(&self, folder: &'p Path) -> &'p Path {
        let around = |top: &Path| folder.ancestors().find(|it| *it == top);
        (RealFileSystem.repository(self.here).and_then(around))
            .or_else(|| RealFileSystem.repository(folder))
            .or_else(|| around(self.here))
            .or_else(|| self.scope.iter().filter_map(|it| around(it)).min())
            .unwrap_or(folder)
    }

    /// Writes what the options ask for, and gives the lines to tell the user.
    pub(super) fn finish(&self, view: &View) -> Result<Vec<String>, String> {
        let Arguments { write_baseline, prune_baseline, var_file, provider, .. } = self.arguments;
        // What these options leave out may well be found without them.
        let finds_all = var_file.is_empty() && provider.is_empty();
        let mut lines = Vec::new();
        for (path, InUse { saved, found }) in &self.in_use {
            let shown = PathBuf::from(paths::shown_from(path, self.here));
            let before =
                saved.as_ref().map(|it| it.content.clone()).transpose()?.unwrap_or_default();
            let top = path.parent().unwrap_or(path);
            let stale = match finds_all || *prune_baseline {
                true => self.stale(view, top, &before, found),
                false => Baseline::default(),
            };
            if *write_baseline || *prune_baseline {
                let added = without(found, &before);
                let after = joined(without(&before, &stale), &added);
                if after != before {
                    save(path, &shown, saved.as_deref(), &after.to_text())?;
                }
                let [all, added, removed] = [&after, &added, &stale].map(size);
                lines.push(format!(
                    "`{}` holds {}: {added} added, {removed} removed.",
                    shown.display(),
                    counted(all, "finding"),
                ));
            } else {
                lines.extend(describe(&shown, found, &stale));
            }
        }
        if lines.is_empty() && (*write_baseline || *prune_baseline) {
            lines.push("There is no baseline, and nothing was written.".to_owned());
        }
        Ok(lines)
    }

    /// The entries that surely have no finding any more.
    fn stale(&self, view: &View, top: &Path, saved: &Baseline, found: &Baseline) -> Baseline {
        let mut stale = without(saved, found);
        stale.files.retain(|name, entries| {
            let path = top.join(name);
            let is_in_scope = || self.scope.iter().any(|it| path.starts_with(it));
            let is_broken = path.parent().is_some_and(|it| self.broken_folders.contains(it));
            if is_broken || view.settings(&path).excludes(&path) {
                return false;
            } else if self.checked_whole.contains(&path) {
                return true;
            } else if !is_in_scope() {
                return false;
            } else if !view.exists(&path) {
                return true;
            }
            // Such as a var file that Git ignores, which is reported only while it has a fault.
            let judge = || view.analyse_fully(&path).map(|it| it.judged(&view.runs(&it)));
            let judged =
                self.arguments.changed_since.is_none().then(|| threads::catch_panic(judge));
            let Some(Ok(Ok(judged))) = judged else { return false };
            Arc::make_mut(entries)
                .retain(|entry| judged.iter().all(|it| it.fingerprint.hash != entry.fingerprint));
            !entries.is_empty()
        });
        stale
    }
}

impl InUse {
    fn of(saved: Option<Arc<BaselineFile>>) -> Self {
        Self { saved, ..Self::default() }
    }
}

fn describe(shown: &Path, found: &Baseline, stale: &Baseline) -> Vec<String> {
    let (shown, mut lines) = (shown.display(), Vec::new());
    if !found.files.is_empty() {
        let count = counted(size(found), "finding");
        lines.push(format!("`{shown}` accepts {count}. To see all, pass `--no-baseline`."));
    }
    if !stale.files.is_empty() {
        let named = stale.files.iter().take(MAX_NAMED_FILES);
        let mut files: Vec<_> = named.map(|(name, it)| format!("{name}: {}", it.len())).collect();
        if stale.files.len() > files.len() {
            files.push(counted(stale.files.len() - files.len(), "other file"));
        }
        lines.push(format!(
            "`{shown}` still lists {} ({}). To update it, pass `--prune-baseline`.",
            counted(size(stale), "fixed finding"),
            files.join(", "),
        ));
    }
    lines
}

fn size(baseline: &Baseline) -> usize {
    baseline.files.values().map(|entries| entries.len()).sum()
}

fn without(baseline: &Baseline, other: &Baseline) -> Baseline {
    let mut rest = baseline.clone();
    rest.files.retain(|name, entries| {
        if let Some(taken) = other.files.get(name) {
            let taken: FxHashSet<_> = taken.iter().map(|it| &it.fingerprint).collect();
            Arc::make_mut(entries).retain(|it| !taken.contains(&it.fingerprint));
        }
        !entries.is_empty()
    });
    rest
}

fn joined(mut baseline: Baseline, other: &Baseline) -> Baseline {
    for (name, entries) in &other.files {
        Arc::make_mut(baseline.files.entry(name.clone()).or_default())
            .extend(entries.iter().cloned());
    }
    baseline
}

fn save(path: &Path, shown: &Path, saved: Option<&BaselineFile>, text: &str) -> Result<(), String> {
    match saved.and_then(|it| it.text.as_deref().ok()) {
        Some(old) if old.contains("\r\n") => rewrite(path, shown, old, &text.replace('\n', "\r\n")),
        Some(old) => rewrite(path, shown, old, text),
        None => create(path, shown, text),
    }
}
