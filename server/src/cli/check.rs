//! `tfsense check`

mod arguments;
mod baselines;
mod changes;
mod git;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::{env, thread};

use rustc_hash::FxHashSet;
use tfsense_analysis::checks::SYNTAX;
use tfsense_analysis::{Language, Severity};
use tfsense_workspace::baseline::Judged;
use tfsense_workspace::{LinkedFiles, ReadError, Source, View, Workspace};

pub(super) use self::arguments::Arguments;
use self::baselines::{Accepted, Baselines};
use super::outcome::{Outcome, TROUBLE};
use super::report::{Entry, Excerpts, Finding, Report};
use super::sweeper::Sweeper;
use super::terminal::{self, Progress, counted};
use super::unchecked::UncheckedTally;
use super::{fix, var_files};
use crate::{paths, threads, walk};

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let here =
        env::current_dir().map_err(|error| format!("Cannot read the current folder: {error}."))?;
    let here = paths::resolve(&here);
    let bounds = arguments.bounds();
    let workspace = arguments.open_workspace(&here, &bounds)?;
    let found = walk::find(&arguments.paths, &workspace.view(), &bounds);
    found.note().iter().for_each(|note| terminal::say("note", note));
    let walk::Found { mut files, mut failures, .. } = found;
    files.extend(var_files::apply(
        &workspace,
        &bounds,
        &arguments.var_file,
        &arguments.paths,
        &files,
    )?);
    walk::sort(&mut files);
    let mut baselines = Baselines::open(arguments, &here, &workspace.view(), &files)?;
    let (listed, mut unaffected) = (files.len(), FxHashSet::default());
    if let Some(reference) = &arguments.changed_since {
        let first = &arguments.paths[0];
        let affected = changes::affected(&workspace.view(), &files, reference, first, &here)?;
        (files, unaffected) = (affected.files, affected.unaffected);
    }
    let left_out = listed - files.len();
    if arguments.fix {
        failures.extend(fix::apply(&workspace, &bounds, &files, &here));
    }
    failures.iter().for_each(|failure| terminal::say("error", failure));
    let view = workspace.view();
    let settings_files: Vec<_> = files.iter().filter_map(|it| view.settings_path(it)).collect();
    let in_modules = files.iter().filter(|it| Language::of(it) == Some(Language::Module));
    let modules: BTreeSet<_> = in_modules.filter_map(|it| it.parent()).collect();
    let hidden = modules.into_iter().flat_map(|it| view.hidden_files(it));
    let hidden: Vec<_> = hidden.filter(|it| !view.settings(it).excludes(it)).collect();
    files.extend(settings_files.iter().chain(&hidden).map(|path| path.to_path_buf()));
    walk::sort(&mut files);
    drop(view);

    let least_accepted = arguments.min_severity.unwrap_or(Severity::Information);
    let checker = Checker {
        links: LinkedFiles::among(&workspace.view(), &files),
        workspace,
        report: Report::new(arguments.format, arguments.min_severity, here.clone()),
        accepts_down_to: arguments.write_baseline.then_some(least_accepted),
        sweeper: Sweeper::default(),
    };
    let mut printer = checker.report.open()?;
    (printer.tally.failures, printer.tally.unaffected) = (failures.len(), left_out);
    let mut unchecked = UncheckedTally::default();
    let mut progress = Progress::new(files.len());
    let mut take = |checked: Checked| {
        progress.hide_if(checked.entries.iter().any(Entry::is_listed));
        checked.failures.iter().for_each(|failure| terminal::say("error", failure));
        unchecked.add(checked.unchecked);
        let view = checker.workspace.view();
        checked.accepted.into_iter().for_each(|it| baselines.add(&view, it));
        printer.tally.files += checked.files;
        printer.tally.failures += checked.failures.len();
        let written = printer.print(checked.entries);
        progress.show(printer.tally.files);
        written
    };
    let mut linked = BTreeSet::new();
    checker.check_in_order(&files, |mut checked| {
        linked.extend(checked.linked.drain(..));
        take(checked)
    })?;
    for path in files.iter().chain(&unaffected) {
        linked.remove(path.as_path());
    }
    take(checker.check_linked(&linked))?;
    progress.hide_if(true);
    printer.close(arguments.statistics)?;
    let since = arguments.changed_since.as_ref().filter(|_| left_out > 0).map(|reference| {
        format!(
            "The changes since `{reference}` do not affect {}.",
            counted(left_out, "other file")
        )
    });
    let of_baselines = baselines.finish(&checker.workspace.view())?;
    for line in
        since.into_iter().chain(of_baselines).chain(bounds.notes(&here)).chain(unchecked.line())
    {
        printer.note(&line)?;
    }

    let tally = &printer.tally;
    let has_failed = tally.count(Severity::Error) > 0
        || arguments.deny_warnings && tally.count(Severity::Warning) > 0;
    let code = if tally.failures > 0 { TROUBLE } else { u8::from(has_failed) };
    // The process is about to end, and freeing every tree would only delay that.
    std::mem::forget(checker);
    Ok(ExitCode::from(code))
}

struct Checker {
    links: LinkedFiles,
    workspace: Arc<Workspace>,
    report: Report,
    /// Findings this grave or graver go into the baseline.
    accepts_down_to: Option<Severity>,
    sweeper: Sweeper,
}

/// The outcome for the files of one folder.
#[derive(Default)]
struct Checked {
    files: usize,
    entries: Vec<Entry>,
    accepted: Vec<Accepted>,
    failures: Vec<String>,
    unchecked: UncheckedTally,
    /// The files in which their faults are reported, which may not have been asked for.
    linked: Vec<Arc<Path>>,
}

impl Checker {
    /// Checks folders on all cores, and hands each over as soon as those before it are done.
    fn check_in_order(
        &self,
        files: &[PathBuf],
        mut take: impl FnMut(Checked) -> Result<(), String>,
    ) -> Result<(), String> {
        let folders: Vec<_> = files.chunk_by(|a, b| a.parent() == b.parent()).collect();
        let next = AtomicUsize::new(0);
        thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(threads::cores());
            for _ in 0..threads::cores().min(folders.len()) {
                let (sender, folders, next) = (sender.clone(), &folders, &next);
                let work = move || loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let checked = folders.get(index).map(|files| self.check_folder(files));
                    if checked.is_none_or(|checked| sender.send((index, checked)).is_err()) {
                        break;
                    }
                };
                let started = threads::builder("check").spawn_scoped(scope, work);
                started.map_err(|error| format!("Cannot start a thread: {error}."))?;
            }
            drop(sender);
            let mut early = BTreeMap::new();
            let mut due = 0;
            for (index, checked) in results {
                early.insert(index, checked);
                while let Some(checked) = early.remove(&due) {
                    take(checked)?;
                    due += 1;
                }
            }
            Ok(())
        })
    }

    fn check_folder(&self, files: &[PathBuf]) -> Checked {
        self.sweeper.sweep_if_due(&self.workspace);
        let view = self.workspace.view();
        let mut checked = Checked::default();
        for path in files {
            let shown = self.report.style.relative(path);
            match threads::catch_panic(|| self.check_file(&view, path, &mut checked)) {
                Ok(Ok(())) => checked.files += 1,
                Ok(Err(error)) => checked.failures.push(walk::cannot_read(shown.as_ref(), &error)),
                Err(bug) => checked.failures.push(format!("Cannot check `{shown}`: {bug}")),
            }
        }
        checked
    }

    fn check_file(&self, view: &View, path: &Path, checked: &mut Checked) -> Result<(), ReadError> {
        let Some(analysis) = self.links.analyse(view, path) else { return Ok(()) };
        let (source, found) = match analysis {
            Ok(analysis) => {
                let runs = view.runs(&analysis);
                checked.linked.extend(analysis.linked_files(&runs));
                let mut found = analysis.judged(&runs);
                checked.unchecked.take_from(&analysis, &mut found);
                (analysis.source, found)
            }
            // These are faults of the machine, and not of what is checked in.
            Err(error @ (ReadError::NotAFile | ReadError::Locked | ReadError::Other(_))) => {
                return Err(error);
            }
            Err(error) => (Source::empty(path), view.judge_unreadable(path, &error)),
        };
        self.add(view, &source, &found, true, checked);
        Ok(())
    }

    /// Files that were not asked for get only the findings that come from following values, and
    /// those of templates.
    fn check_linked(&self, files: &BTreeSet<Arc<Path>>) -> Checked {
        let (view, mut checked) = (self.workspace.view(), Checked::default());
        for analysis in files.iter().filter_map(|path| view.analyse(path).ok()) {
            let runs = view.runs(&analysis);
            let (followed, mut found) =
                (analysis.linked_diagnostics(&runs), analysis.judged(&runs));
            found.retain(|Judged { diagnostic, is_accepted, .. }| {
                let mut same_place = followed.iter().filter(|it| it.range == diagnostic.range);
                *is_accepted || same_place.any(|it| it.message == diagnostic.message)
            });
            let is_whole = analysis.as_template().is_some();
            self.add(&view, &analysis.source, &found, is_whole, &mut checked);
        }
        checked
    }

    /// `is_whole` says whether these are all the findings of the file.
    fn add(
        &self,
        view: &View,
        source: &Arc<Source>,
        found: &[Judged],
        is_whole: bool,
        checked: &mut Checked,
    ) {
        let is_accepted = |it: &&Judged| {
            it.is_accepted
                || self.accepts_down_to.is_some_and(|least| it.diagnostic.severity <= least)
        };
        let (accepted, new): (Vec<_>, Vec<_>) = found.iter().partition(is_accepted);
        let excerpts = &Excerpts::new(view);
        checked.entries.extend(new.iter().map(|Judged { diagnostic, fingerprint, .. }| {
            self.report.entry(&Finding { diagnostic, fingerprint, source, view, excerpts })
        }));
        checked.accepted.push(Accepted {
            path: source.file.path.to_path_buf(),
            entries: accepted.into_iter().map(Judged::entry).collect(),
            is_whole,
            is_broken: found.iter().any(|it| !it.is_accepted && it.diagnostic.rule == &SYNTAX),
        });
    }
}
