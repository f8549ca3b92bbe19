//! Applies safe fixes in memory, for the editor and the command line alike.
//!
//! Fixes are tried together, and kept if their folder has no new error afterwards. If it has, they
//! are tried in smaller groups, so that a bad one costs only itself.

use std::cell::LazyCell;
use std::path::Path;
use std::sync::Arc;

use ropey::Rope;
use rustc_hash::{FxHashMap, FxHashSet};
use tfsense_analysis::ide::{self, TextEdit};
use tfsense_analysis::{File, Language, Severity};
use tfsense_syntax::TextRange;

use crate::analysis::Analysis;
use crate::buffer::{Buffer, Identity};
use crate::view::View;

/// A fix can uncover another, but only as deep as blocks nest.
const MAX_ROUNDS: usize = 10;
/// Each trial checks the whole folder. These bound the trials where very many fixes are bad.
const BYTES_FOR_TRIALS: usize = 4 << 20;
const LEAST_TRIALS: usize = 32;

/// A file that safe fixes change.
pub struct Fixed {
    pub file: Arc<File>,
    pub text: String,
    /// How many fixes were made.
    pub count: usize,
}

/// A piece of text, known by its file and the header of its top-level block. Unlike a range, this
/// stays the same when other fixes are made.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Mark {
    block: (Arc<Path>, String),
    text: String,
}

/// The files after some of the fixes.
struct Trial {
    view: View,
    /// Each with the number of its fixes.
    files: Vec<(Analysis, usize)>,
}

impl View {
    /// The files must be in one folder. Those that no fix changes are left out of the result.
    pub fn apply_safe_fixes(&self, files: &[Analysis]) -> Vec<Fixed> {
        let all: Vec<Mark> = files.iter().flat_map(fixes_of).map(|(mark, _)| mark).collect();
        if all.is_empty() {
            return Vec::new();
        }
        let watched = self.with_neighbours(files);
        let old_errors = LazyCell::new(|| self.errors_in(&watched));
        let size: usize = watched.iter().map(|file| file.text.len()).sum();
        let mut left_out: FxHashSet<Mark> = all.iter().cloned().collect();
        let (mut groups, mut kept) = (vec![all], Vec::new());
        for _ in 0..(BYTES_FOR_TRIALS / size.max(1)).max(LEAST_TRIALS) {
            let Some(group) = groups.pop() else { break };
            let mut without = left_out.clone();
            group.iter().for_each(|mark| _ = without.remove(mark));
            let trial = self.try_fixes(files, &without);
            let errors = trial.view.errors_in(&watched).into_iter();
            let new = errors.filter(|(it, count)| old_errors.get(it).is_none_or(|old| old < count));
            let harmed: FxHashSet<_> = new.map(|(error, _)| error.block).collect();
            if harmed.is_empty() {
                (left_out, kept) = (without, trial.files);
            } else if group.len() > 1 {
                groups.extend(split(group, |mark| harmed.contains(&mark.block)));
            }
        }
        let changed = files.iter().zip(kept).filter(|(_, (_, count))| *count > 0);
        let fixed = changed.map(|(old, (new, count))| Fixed {
            file: old.source.file.clone(),
            text: new.source.file.text.clone(),
            count,
        });
        fixed.collect()
    }

    /// Makes all fixes but those left out, and then those that they uncover.
    fn try_fixes(&self, files: &[Analysis], left_out: &FxHashSet<Mark>) -> Trial {
        let mut trial =
            Trial { view: self.clone(), files: files.iter().map(|it| (it.clone(), 0)).collect() };
        for _ in 0..MAX_ROUNDS {
            let mut buffers = Vec::new();
            for (analysis, total) in &mut trial.files {
                let file = &analysis.source.file;
                let wanted = fixes_of(analysis).into_iter().filter(|it| !left_out.contains(&it.0));
                let (edits, count) = ide::combine_fixes(file, wanted.map(|it| it.1).collect());
                if count > 0 {
                    *total += count;
                    buffers.push(self.buffer_of(file, &ide::apply_edits(&file.text, &edits)));
                }
            }
            if buffers.is_empty() {
                break;
            }
            let revision = trial.view.revision.with(|inputs| {
                buffers.into_iter().for_each(|it| Arc::make_mut(&mut inputs.buffers).insert(it));
            });
            let view = Self { revision };
            let analyse = |(old, count): &(Analysis, usize)| {
                Some((view.analyse(&old.source.file.path).ok()?, *count))
            };
            // A file may have grown past the limit on size.
            let Some(files) = trial.files.iter().map(analyse).collect() else {
                return Trial { view: self.clone(), files: Vec::new() };
            };
            trial = Trial { view, files };
        }
        trial
    }

    fn buffer_of(&self, file: &File, text: &str) -> Arc<Buffer> {
        let open = self.buffers().get(&file.path).map(|buffer| buffer.identity.clone());
        let identity = open.unwrap_or_else(|| {
            let (path, kind) = (file.path.clone(), file.language);
            Arc::new(Identity { uri: String::new(), path, target: None, kind, is_detached: false })
        });
        Arc::new(Buffer::new(identity, 0, Rope::from_str(text)))
    }

    /// The files, and the others in their folder that a fix in them can break.
    fn with_neighbours(&self, files: &[Analysis]) -> Vec<Arc<File>> {
        let mut all: Vec<_> = files.iter().map(|it| it.source.file.clone()).collect();
        let (disk, folder) = (&self.revision.files, all[0].path.parent().map(Path::to_owned));
        let entries = folder.and_then(|it| disk.entries(&it).ok()).unwrap_or_default();
        let related = entries.iter().filter(|it| it.kind != Language::Other);
        all.extend(related.filter_map(|it| Some(disk.read(it).ok()?.file.clone())));
        all.sort_by(|a, b| a.path.cmp(&b.path));
        all.dedup_by(|a, b| a.path == b.path);
        all
    }

    /// How often each error occurs. Terraform does not care whether the user has silenced it.
    fn errors_in(&self, files: &[Arc<File>]) -> FxHashMap<Mark, usize> {
        let mut counts = FxHashMap::default();
        for analysis in files.iter().filter_map(|file| self.analyse(&file.path).ok()) {
            for it in analysis.findings(&[]).into_iter().filter(|it| it.severity == Severity::Error)
            {
                *counts.entry(mark(&analysis.source.file, it.range, it.message)).or_default() += 1;
            }
        }
        counts
    }
}

fn fixes_of(analysis: &Analysis) -> Vec<(Mark, Vec<TextEdit>)> {
    // Writing the text back would lose the bytes that are not UTF-8.
    if !analysis.source.strays.is_empty() {
        return Vec::new();
    }
    let file = &analysis.source.file;
    let with_mark = |diagnostic| {
        let edits = ide::safe_fix(&analysis.module, file, &diagnostic)?;
        let extent = edits.iter().map(|it| it.range).fold(diagnostic.range, TextRange::cover);
        // Another fix may realign it.
        let text = file.slice(extent).replace(char::is_whitespace, "");
        Some((mark(file, diagnostic.range, text), edits))
    };
    analysis.diagnostics(&[]).into_iter().filter_map(with_mark).collect()
}

fn mark(file: &File, range: TextRange, text: String) -> Mark {
    let blocks = &file.parse.body.blocks;
    let next = blocks.partition_point(|it| it.range.start() <= range.start());
    let holder = blocks[..next].last().filter(|it| it.range.contains_range(range));
    let labels = holder.iter().flat_map(|it| it.labels.iter().map(|label| label.text.as_str()));
    let header: Vec<_> = holder.map(|it| it.name.text.as_str()).into_iter().chain(labels).collect();
    Mark { block: (file.path.clone(), header.join(" ")), text }
}

/// Two smaller groups, of which the second is the likelier to be harmless.
fn split(group: Vec<Mark>, is_suspect: impl Fn(&Mark) -> bool) -> [Vec<Mark>; 2] {
    let (mut group, others): (Vec<_>, Vec<_>) = group.into_iter().partition(is_suspect);
    if !group.is_empty() && !others.is_empty() {
        return [group, others];
    }
    group.extend(others);
    [group.split_off(group.len() / 2), group]
}
