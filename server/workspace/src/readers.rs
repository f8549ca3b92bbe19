//! Which work has read what, so that a change outdates only that work.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::ops::Bound;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use tfsense_analysis::Language;

/// What was asked about a path.
#[derive(Clone, Copy)]
pub(crate) enum Question {
    Content,
    /// Which files in our languages the folder holds.
    Listing,
    AllEntries,
    /// Whether an editor shows the file.
    IsOpen,
}

/// The paths that one piece of work has asked about, each with a flag for each [`Question`].
#[derive(Default)]
pub(crate) struct Reads(FxHashMap<Arc<Path>, [bool; 4]>);

impl Reads {
    pub(crate) fn add(&mut self, path: &Path, question: Question) {
        match self.0.get_mut(path) {
            Some(asked) => asked[question as usize] = true,
            None => self.0.entry(path.into()).or_default()[question as usize] = true,
        }
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(AsRef::as_ref)
    }

    pub(crate) fn asked(&self, question: Question) -> impl Iterator<Item = &Path> {
        self.0.iter().filter(move |(_, asked)| asked[question as usize]).map(|(path, _)| &**path)
    }
}

/// A reader stays listed for a path until that changes, even if it no longer reads it.
pub(crate) struct Readers<T> {
    /// Sorted positions in `readers`, for each question.
    by_path: BTreeMap<Arc<Path>, [Vec<u32>; 4]>,
    readers: Vec<T>,
    positions: FxHashMap<T, u32>,
}

impl<T> Default for Readers<T> {
    fn default() -> Self {
        Self { by_path: BTreeMap::new(), readers: Vec::new(), positions: FxHashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Readers<T> {
    pub(crate) fn add(&mut self, reader: &T, reads: Reads) {
        let position = *self.positions.entry(reader.clone()).or_insert_with(|| {
            self.readers.push(reader.clone());
            self.readers.len() as u32 - 1
        });
        for (path, asked) in reads.0 {
            let lists = self.by_path.entry(path).or_default();
            for (list, _) in lists.iter_mut().zip(asked).filter(|(_, is_asked)| *is_asked) {
                if let Err(at) = list.binary_search(&position) {
                    list.insert(at, position);
                }
            }
        }
    }

    /// Takes out the readers that an edit to a file concerns.
    pub(crate) fn take_edited(&mut self, file: &Path) -> Vec<T> {
        let positions = self.take(file, Question::Content);
        self.at(positions)
    }

    /// Takes out the readers that care whether a file is open.
    pub(crate) fn take_opened_or_closed(&mut self, file: &Path) -> Vec<T> {
        let positions = self.take(file, Question::IsOpen);
        self.at(positions)
    }

    /// Takes out those concerned when a file or folder may also have come or gone.
    pub(crate) fn take_changed(&mut self, path: &Path) -> Vec<T> {
        let from = self.by_path.range_mut::<Path, _>((Bound::Included(path), Bound::Unbounded));
        let below = from.take_while(|(it, _)| it.starts_with(path));
        let mut positions: Vec<_> =
            below.flat_map(|(_, it)| std::mem::take(it)).flatten().collect();
        if let Some(folder) = path.parent() {
            positions.extend(self.take(folder, Question::AllEntries));
            if Language::of(path).is_some() {
                positions.extend(self.take(folder, Question::Listing));
            }
        }
        self.at(positions)
    }

    fn take(&mut self, path: &Path, question: Question) -> Vec<u32> {
        let lists = self.by_path.get_mut(path);
        lists.map(|it| std::mem::take(&mut it[question as usize])).unwrap_or_default()
    }

    fn at(&self, mut positions: Vec<u32>) -> Vec<T> {
        positions.sort_unstable();
        positions.dedup();
        positions.into_iter().map(|it| self.readers[it as usize].clone()).collect()
    }
}
