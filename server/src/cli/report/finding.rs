//! What all formats of a report are made from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tfsense_analysis::checks::Fingerprint;
use tfsense_analysis::{Diagnostic, Severity};
use tfsense_syntax::TextRange;
use tfsense_workspace::lines::{Encoding, LineColumn};
use tfsense_workspace::{FileSystem, RealFileSystem, Source, View};

use super::excerpts::Excerpts;
use crate::paths;

pub(in crate::cli) struct Style {
    /// The working folder.
    pub(super) base: PathBuf,
    /// Whether paths are for a site that shows the repository, which follows no links.
    pub(super) from_repository: bool,
    pub(super) has_colour: bool,
}

pub(in crate::cli) struct Finding<'a> {
    pub(in crate::cli) diagnostic: &'a Diagnostic,
    pub(in crate::cli) fingerprint: &'a Fingerprint,
    pub(in crate::cli) source: &'a Arc<Source>,
    pub(in crate::cli) view: &'a View,
    pub(in crate::cli) excerpts: &'a Excerpts<'a>,
}

/// A range as reports give it: from 1, in characters, with the end just past it.
#[derive(serde::Serialize)]
pub(super) struct Place {
    pub(super) file: String,
    pub(super) line: u32,
    pub(super) column: u32,
    pub(super) end_line: u32,
    pub(super) end_column: u32,
}

#[derive(Default)]
pub(in crate::cli) struct Tally {
    pub(in crate::cli) files: usize,
    /// Paths that could not be checked.
    pub(in crate::cli) failures: usize,
    /// Files that were left out because no change affects them.
    pub(in crate::cli) unaffected: usize,
    pub(super) by_rule: BTreeMap<(Severity, &'static str), usize>,
}

impl Style {
    /// With `/` on every system.
    pub(in crate::cli) fn relative(&self, path: &Path) -> String {
        paths::shown_from(path, &self.base)
    }

    /// The path of a file as this report gives it.
    pub(super) fn shown(&self, path: &Path) -> String {
        if !self.from_repository {
            return self.relative(path);
        }
        // The working folder's comes first, as the file may be in a submodule of it.
        let own = RealFileSystem.repository(&self.base).filter(|top| path.starts_with(top));
        let top = own.or_else(|| RealFileSystem.repository(path)).unwrap_or(&self.base);
        let real = paths::resolve(path);
        paths::shown_from(if real.starts_with(top) { &real } else { path }, top)
    }

    pub(super) fn place(&self, source: &Source, range: TextRange) -> Place {
        let [start, end]: [LineColumn; 2] =
            [range.start(), range.end()].map(|it| source.lines().position(it, Encoding::Utf32));
        Place {
            file: self.shown(&source.file.path),
            line: start.line + 1,
            column: start.column + 1,
            end_line: end.line + 1,
            end_column: end.column + 1,
        }
    }
}

impl Finding<'_> {
    pub(super) fn related(&self) -> impl Iterator<Item = (Arc<Source>, TextRange, &str)> {
        let related = self.diagnostic.related.iter();
        related.filter_map(|it| Some((self.view.source(&it.path).ok()?, it.range, &*it.message)))
    }
}

impl Tally {
    pub(super) fn add(&mut self, rule: &'static str, severity: Severity) {
        *self.by_rule.entry((severity, rule)).or_default() += 1;
    }

    pub(in crate::cli) fn count(&self, severity: Severity) -> usize {
        self.by_rule.iter().filter(|((it, _), _)| *it == severity).map(|(_, count)| count).sum()
    }
}
