//! Sorts the var files of a root into the ways in which it is run.
//!
//! Nothing in a project says which files are passed to Terraform together. Two are never mixed on a
//! guess. Where one file may be passed before or after another, the variables that this could
//! change are uncertain.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;
use tfsense_analysis::{Environment, File, Module};

/// A file with one of these words in its name or folder is a template or a backend configuration.
const NO_ENVIRONMENT: [&str; 9] =
    ["example", "sample", "template", "tmpl", "tpl", "dist", "skeleton", "backend", "tfbackend"];

/// A file with one of these words in its name or folder is passed before others.
const BASE_WORDS: [&str; 7] =
    ["base", "baseline", "common", "default", "general", "global", "shared"];

/// Files that differ in these words are never passed together.
#[rustfmt::skip]
const STAGE_WORDS: [&str; 21] = [
    "demo", "dev", "development", "int", "integration", "live", "nonprod", "nonproduction", "nprd",
    "prd", "preprod", "prod", "production", "qa", "sandbox", "stage", "staging", "stg", "test",
    "testing", "uat",
];

/// By the position of each in `RootVariables`.
type VariableSet = FixedBitSet;

pub(crate) struct RootVariables<'a> {
    names: Vec<&'a str>,
    positions: FxHashMap<&'a str, usize>,
    required: VariableSet,
}

pub(crate) struct VarFile {
    /// `None` if it cannot be read.
    file: Option<Arc<File>>,
    /// What it sets. For a file that is not intact, all that it may set.
    sets: VariableSet,
    is_intact: bool,
}

/// Whether a path from the root plainly names no environment, as `prod.example.tfvars` does.
pub(crate) fn is_no_environment(path: &Path) -> bool {
    has_word(path, &NO_ENVIRONMENT)
}

/// Whether a var file's name says that it is for more than one use, as `common.tfvars` does.
pub(crate) fn is_named_as_shared(path: &Path) -> bool {
    path.file_name().is_some_and(|name| has_word(name.as_ref(), &BASE_WORDS))
}

fn has_word(path: &Path, wanted: &[&str]) -> bool {
    let path = path.to_string_lossy().to_lowercase();
    let mut words = path.split(|it: char| !it.is_alphabetic());
    words.any(|word| wanted.contains(&word.strip_suffix('s').unwrap_or(word)))
}

impl VarFile {
    pub(crate) fn sets_nothing(&self) -> bool {
        self.sets.is_clear()
    }

    fn is_readable(&self) -> bool {
        self.file.is_some()
    }
}

impl<'a> RootVariables<'a> {
    pub(crate) fn of(root: &'a Module) -> Self {
        let names: Vec<_> = root.variables().map(|variable| variable.name()).collect();
        let positions = names.iter().enumerate().map(|(at, name)| (*name, at)).collect();
        let required = root.variables().enumerate().filter(|(_, it)| !it.has("default"));
        Self { names, positions, required: required.map(|(at, _)| at).collect() }
    }

    pub(crate) fn var_file(&self, file: Option<Arc<File>>) -> VarFile {
        let position = |name: &str| self.positions.get(name).copied();
        let Some(read) = &file else {
            return VarFile { file, sets: (0..self.names.len()).collect(), is_intact: false };
        };
        let body = &read.parse.body;
        let is_intact = read.parse.errors.is_empty() && body.blocks.is_empty();
        let mut sets: VariableSet =
            body.attributes.iter().filter_map(|it| position(&it.name.text)).collect();
        if !is_intact {
            let in_name = |it: char| it.is_alphanumeric() || matches!(it, '_' | '-');
            sets.extend(read.text.split(|it| !in_name(it)).filter_map(position));
        }
        VarFile { file, sets, is_intact }
    }

    /// The environment of exactly these files.
    pub(crate) fn environment<'f>(
        &self,
        name: Option<String>,
        files: impl IntoIterator<Item = &'f VarFile>,
    ) -> Environment {
        self.environment_in_doubt(name, files, &VariableSet::new())
    }

    /// `named` are the root's other var files, each with its path from the root.
    pub(crate) fn guess(
        &self,
        automatic: &[VarFile],
        named: &[(String, VarFile)],
    ) -> Vec<Environment> {
        let by_automatic = union(automatic.iter().map(|file| &file.sets));
        let unset = without(&self.required, &by_automatic);
        let candidates: Vec<_> = (named.iter())
            .map(|(name, file)| Candidate {
                file,
                words: Words::of(name),
                lacks: without(&unset, &file.sets),
            })
            .collect();
        let doubts: Vec<_> = candidates.iter().map(|it| it.doubts(&candidates)).collect();
        let mut environments = Vec::new();
        let is_enough = named.iter().all(|(_, file)| file.sets.is_disjoint(&unset));
        if named.is_empty() || !automatic.is_empty() && is_enough {
            // What no other environment surely keeps may be a placeholder.
            let replaced = (candidates.iter().zip(&doubts))
                .filter(|(it, _)| it.file.is_readable())
                .map(|(it, doubts)| union([&it.file.sets, doubts]))
                .reduce(|one, other| &one & &other);
            let files = named.iter().map(|(_, file)| file);
            let layers = files.filter(|it| it.sets.is_disjoint(&by_automatic) || !it.is_readable());
            let mut doubts = without(&union(layers.map(|it| &it.sets)), &by_automatic);
            doubts.union_with(&replaced.unwrap_or_default());
            environments.push(self.environment_in_doubt(None, automatic, &doubts));
        }
        for ((name, file), doubts) in named.iter().zip(&doubts) {
            let files = automatic.iter().chain([file]);
            environments.push(self.environment_in_doubt(Some(name.clone()), files, doubts));
        }
        environments
    }

    fn environment_in_doubt<'f>(
        &self,
        name: Option<String>,
        var_files: impl IntoIterator<Item = &'f VarFile>,
        doubts: &VariableSet,
    ) -> Environment {
        let (mut files, mut uncertain) = (Vec::new(), VariableSet::new());
        for var_file in var_files {
            files.extend(var_file.file.clone());
            if var_file.is_intact {
                uncertain.difference_with(&var_file.sets);
            } else {
                uncertain.union_with(&var_file.sets);
            }
        }
        uncertain.union_with(doubts);
        Environment {
            name,
            unit: None,
            files,
            uncertain: uncertain.ones().map(|at| self.names[at].into()).collect(),
        }
    }
}

/// A var file that is taken as an environment, though it may be only one layer of some.
struct Candidate<'a> {
    file: &'a VarFile,
    words: Words,
    /// The required variables that neither it nor an automatic file sets.
    lacks: VariableSet,
}

/// Where another var file may stand on a command line that has this one.
enum Position {
    Absent,
    /// It may set what this one leaves out.
    Before,
    /// It may also override this one.
    Anywhere,
}

impl Candidate<'_> {
    /// The variables whose values would differ if other files were passed together with this one.
    fn doubts(&self, all: &[Candidate]) -> VariableSet {
        let mut doubts = VariableSet::new();
        for other in all.iter().filter(|other| !std::ptr::eq(other.file, self.file)) {
            match self.position_of(other) {
                Position::Absent => {}
                Position::Before => doubts.extend(other.file.sets.difference(&self.file.sets)),
                Position::Anywhere => doubts.union_with(&other.file.sets),
            }
        }
        doubts
    }

    fn position_of(&self, other: &Self) -> Position {
        let (own, theirs) = (&self.words, &other.words);
        if !own.stages.is_subset(&theirs.stages) && !theirs.stages.is_subset(&own.stages) {
            return Position::Absent;
        }
        if !other.file.is_readable() {
            return Position::Before;
        }
        if !own.bases.is_subset(&theirs.bases) {
            return Position::Anywhere;
        }
        if !theirs.bases.is_subset(&own.bases) {
            return Position::Before;
        }
        let (needs, is_needed) = (self.needs(other), other.needs(self));
        let shared = self.file.sets.intersection_count(&other.file.sets);
        let is_alike = 2 * shared > self.file.sets.union_count(&other.file.sets);
        // `prod-eu` is no layer over `prod` if it is a whole copy of it.
        let is_copy = is_alike && !needs && !is_needed;
        if !is_copy && theirs.extends(own) {
            Position::Anywhere
        } else if !is_copy && own.extends(theirs) {
            Position::Before
        } else if is_alike || !needs && shared > 0 {
            Position::Absent
        } else if needs && is_needed && own.stages.is_empty() {
            // Neither can be run without the other, so this may be a base by another name.
            Position::Anywhere
        } else {
            Position::Before
        }
    }

    /// Whether the other sets a required variable that this one lacks.
    fn needs(&self, other: &Self) -> bool {
        !other.file.sets.is_disjoint(&self.lacks)
    }
}

/// The words in a var file's path from the root.
struct Words {
    all: BTreeSet<String>,
    bases: BTreeSet<String>,
    stages: BTreeSet<String>,
}

impl Words {
    fn of(path: &str) -> Self {
        let path = path.to_lowercase();
        let all: BTreeSet<String> = (path.split(|it: char| !it.is_alphanumeric()))
            .filter(|word| !matches!(*word, "" | "terraform" | "tfvars" | "json"))
            .map(str::to_owned)
            .collect();
        let among = |list: &[&str]| {
            let is_listed = |word: &&String| {
                let word = word.trim_end_matches(char::is_numeric);
                list.contains(&word.strip_suffix('s').unwrap_or(word))
            };
            all.iter().filter(is_listed).cloned().collect()
        };
        Self { bases: among(&BASE_WORDS), stages: among(&STAGE_WORDS), all }
    }

    /// As `prod-sizes` extends `prod`.
    fn extends(&self, other: &Self) -> bool {
        self.all.len() > other.all.len() && self.all.is_superset(&other.all)
    }
}

fn union<'a>(sets: impl IntoIterator<Item = &'a VariableSet>) -> VariableSet {
    let mut all = VariableSet::new();
    sets.into_iter().for_each(|set| all.union_with(set));
    all
}

fn without(set: &VariableSet, removed: &VariableSet) -> VariableSet {
    set.difference(removed).collect()
}
