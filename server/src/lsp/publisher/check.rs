//! The units of work that give the diagnostics of open files, each with the inputs that decide its
//! result.

use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::{Diagnostic, Settings};
use tfsense_workspace::lines::LineIndex;
use tfsense_workspace::{Analysis, Buffer, ReadError, View};

use super::lists::{Part, Report};
use crate::lsp::snapshot::Context;
use crate::threads::catch_panic;

pub(super) struct Check {
    /// The file or folder that it is about.
    pub(super) key: Arc<Path>,
    /// The files that it reports on.
    buffers: Vec<Arc<Buffer>>,
    input: Input,
}

enum Input {
    File(Box<Analysis>),
    /// The values that reach or leave these files. Finding out whether its inputs have changed
    /// would delay the other checks, so it always runs, and runs that are up to date answer at once.
    Values(Vec<Option<Analysis>>),
    Unreadable(ReadError, Arc<Settings>),
    /// Loading panicked, with this message.
    Bug(String),
}

/// The checks for the open files of one folder. They run in this order and each is published as it
/// ends, so slow ones belong last. Loading parses and indexes, but must evaluate nothing.
pub(super) fn load(view: &View, open: &[Arc<Buffer>]) -> Vec<Check> {
    let mut checks: Vec<Check> = open.iter().map(|buffer| Check::of_file(view, buffer)).collect();
    let analyses = checks.iter().map(|check| match &check.input {
        Input::File(analysis) => Some(Analysis::clone(analysis)),
        _ => None,
    });
    let input = Input::Values(analyses.collect());
    let folder = open.first().and_then(|buffer| buffer.identity.path.parent());
    checks.extend(folder.map(|folder| Check { key: folder.into(), buffers: open.to_vec(), input }));
    checks
}

impl Check {
    fn of_file(view: &View, buffer: &Arc<Buffer>) -> Self {
        let path = &buffer.identity.path;
        let input = catch_panic(|| match view.analyse_fully(path) {
            Ok(analysis) => Input::File(analysis.into()),
            Err(error) => Input::Unreadable(error, view.settings(path)),
        });
        let input = input.unwrap_or_else(Input::Bug);
        Self { key: path.clone(), buffers: vec![buffer.clone()], input }
    }

    pub(super) fn part(&self) -> Part {
        if matches!(self.input, Input::Values(_)) { Part::Followed } else { Part::Own }
    }

    pub(super) fn has_same_inputs(&self, other: &Self) -> bool {
        self.buffers.iter().map(Arc::as_ptr).eq(other.buffers.iter().map(Arc::as_ptr))
            && match (&self.input, &other.input) {
                (Input::File(a), Input::File(b)) => a.is_same(b),
                (Input::Unreadable(a, a_settings), Input::Unreadable(b, b_settings)) => {
                    a == b && Arc::ptr_eq(a_settings, b_settings)
                }
                _ => false,
            }
    }

    /// Fails only on a bug in tfsense, with a sentence for the user.
    pub(super) fn run(&self, context: &Context) -> Result<Vec<Report>, String> {
        let view = &context.view;
        let convert = |lines: &LineIndex, found: &[Diagnostic]| -> Vec<_> {
            found.iter().map(|it| context.diagnostic(lines, it)).collect()
        };
        let followed =
            |it: &Analysis| convert(it.source.lines(), &it.followed_diagnostics(&view.runs(it)));
        let lists = match &self.input {
            Input::File(it) => vec![convert(it.source.lines(), &it.diagnostics(&[]))],
            Input::Unreadable(error, _) => {
                vec![convert(&LineIndex::new(""), view.unreadable(&self.key, error).as_slice())]
            }
            Input::Values(all) => {
                all.iter().map(|it| it.as_ref().map(followed).unwrap_or_default()).collect()
            }
            Input::Bug(message) => return Err(message.clone()),
        };
        let report = |(buffer, diagnostics): (&Arc<Buffer>, _)| Report {
            buffer: buffer.clone(),
            diagnostics,
        };
        Ok(self.buffers.iter().zip(lists).map(report).collect())
    }

    /// What stands in for the reports of a check that has failed.
    pub(super) fn empty_reports(&self) -> Vec<Report> {
        self.buffers
            .iter()
            .map(|it| Report { buffer: it.clone(), diagnostics: Vec::new() })
            .collect()
    }
}
