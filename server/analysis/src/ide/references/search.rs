//! What a search for a symbol's uses has found so far, and what it may have missed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::Attribute;

use crate::ide::location::Location;
use crate::ide::resolve::with_descendants;
use crate::ide::template::Template;
use crate::semantics::{Declaration, Part};
use crate::{File, Language, Module};

/// Finds what lies outside a module and may use its names.
pub trait ProjectSearch {
    /// The modules that call the one in this folder by a local path, installed copies aside.
    fn callers(&self, folder: &Path) -> Vec<Arc<Module>>;

    /// The files that may use a module's names without being part of it: the `.tfvars` files that
    /// it is the nearest module to, the test files that may run it, and the `.tf` files in its
    /// folder that `.tofu` files replace.
    fn related_files(&self, module: &Module) -> Vec<Arc<File>>;

    /// The test and mock files that are for a module, or for one that calls it.
    fn tests(&self, module: &Module) -> Vec<Arc<Module>>;

    /// The Terragrunt units and stacks that may run the module in a folder or read its outputs, or
    /// that are, include, read or copy a file.
    fn units(&self, path: &Path) -> Vec<Arc<Module>>;

    /// The roots that take values from a var file.
    fn roots_of(&self, var_file: &File) -> Vec<Arc<Module>>;

    /// Where else the same file is, through a symbolic link.
    fn other_path_of(&self, file: &File) -> Option<PathBuf>;

    /// The file at a path with the modules that read it, if it is a template.
    fn template(&self, path: &Path) -> Option<Template>;
}

/// For what must be quick, and needs only the module and those that it calls.
pub(crate) struct NoSearch;

impl ProjectSearch for NoSearch {
    fn callers(&self, _: &Path) -> Vec<Arc<Module>> {
        Vec::new()
    }

    fn related_files(&self, _: &Module) -> Vec<Arc<File>> {
        Vec::new()
    }

    fn tests(&self, _: &Module) -> Vec<Arc<Module>> {
        Vec::new()
    }

    fn units(&self, _: &Path) -> Vec<Arc<Module>> {
        Vec::new()
    }

    fn roots_of(&self, _: &File) -> Vec<Arc<Module>> {
        Vec::new()
    }

    fn other_path_of(&self, _: &File) -> Option<PathBuf> {
        None
    }

    fn template(&self, _: &Path) -> Option<Template> {
        None
    }
}

#[derive(Clone)]
pub struct Occurrence {
    /// Only the name, without quotes.
    pub location: Location,
    pub usage: Usage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    Declaration,
    /// A value given to a variable.
    Assignment,
    Read,
    /// The `from` of a `moved` or `removed` block.
    FormerAddress,
    /// The `to` of a `moved` block.
    MoveTarget,
}

pub(crate) struct UseSearch<'a> {
    /// The cursor's module. It may lie outside the workspace and still call the symbol's module.
    pub(super) start: &'a Module,
    pub(super) project: &'a dyn ProjectSearch,
    pub(super) name: &'a str,
    /// For a rename.
    pub(super) new_name: Option<&'a str>,
    pub(crate) occurrences: Vec<Occurrence>,
    /// Why some use may have been missed, or cannot be renamed alone.
    pub(crate) doubts: Vec<String>,
    /// The names that are set beside the assignments, which a new name must not clash with.
    pub(crate) neighbours: Vec<Location>,
    /// The outputs and variables among the occurrences, other than the one that was searched for,
    /// each with its noun.
    pub(crate) other_ports: Vec<(&'static str, Location)>,
}

impl<'a> UseSearch<'a> {
    pub(super) fn new(
        name: &'a str,
        new_name: Option<&'a str>,
        start: &'a Module,
        project: &'a dyn ProjectSearch,
    ) -> Self {
        let (occurrences, doubts, neighbours, other_ports) = Default::default();
        Self { start, project, name, new_name, occurrences, doubts, neighbours, other_ports }
    }

    pub(super) fn assignments<'t>(
        &mut self,
        file: &Arc<File>,
        attributes: impl IntoIterator<Item = &'t Attribute>,
    ) {
        let names: Vec<_> = attributes.into_iter().map(|attribute| &attribute.name).collect();
        if names.iter().all(|name| name.text != self.name) {
            return;
        }
        for name in names {
            if name.text == self.name {
                self.add(file, name.range, Usage::Assignment);
            } else {
                self.neighbours.push(Location {
                    file: Arc::clone(file),
                    range: file.inside_quotes(name.range),
                });
            }
        }
    }

    pub(super) fn for_each_caller(
        &mut self,
        folder: &Path,
        mut visit: impl FnMut(&mut Self, &Module),
    ) {
        let found = self.project.callers(folder);
        let mut seen = FxHashSet::default();
        for module in with_descendants(self.start).into_iter().chain(found.iter().map(|it| &**it)) {
            let calls =
                module.language() == Language::Module && calls_of(module, folder).next().is_some();
            if calls && seen.insert(module.folder()) {
                visit(self, module);
            }
        }
    }

    pub(super) fn add(&mut self, file: &Arc<File>, range: TextRange, usage: Usage) {
        let location = Location { file: Arc::clone(file), range: file.inside_quotes(range) };
        self.occurrences.push(Occurrence { location, usage });
    }

    pub(super) fn doubt_if_unreadable(&mut self, module: &Module) {
        if !module.is_complete() {
            self.doubts
                .push(format!("A file in `{}` could not be read.", module.folder().display()));
        }
        module.files().iter().for_each(|file| self.doubt_if_broken(file));
    }

    pub(super) fn doubt_related_files(&mut self, module: &Module) {
        for file in self.project.related_files(module) {
            match file.language {
                Language::Module => self.doubt_if_replaced(&file),
                _ => self.doubt_if_broken(&file),
            }
        }
    }

    /// For a `.tf` file that is no part of its module.
    pub(super) fn doubt_if_replaced(&mut self, file: &File) {
        if mentions(&file.text, self.name) {
            self.doubts.push(format!(
                "`{}` mentions it too, and only Terraform reads that file, since a `.tofu` file replaces it.",
                self.path_of(file)
            ));
        }
    }

    pub(super) fn doubt_if_broken(&mut self, file: &File) {
        if let Some(error) = file.parse.errors.first().filter(|_| mentions(&file.text, self.name)) {
            let place = self.place_of(file, error.range);
            self.doubts
                .push(format!("The syntax error in {place} may hide a use of it. Fix that first."));
        }
    }

    /// `` `main.tf`, line 3 ``
    pub(crate) fn place_of(&self, file: &File, range: TextRange) -> String {
        let line = file.slice(TextRange::up_to(range.start())).matches('\n').count() + 1;
        format!("`{}`, line {line}", self.path_of(file))
    }

    pub(super) fn path_of<'f>(&self, file: &'f File) -> std::path::Display<'f> {
        file.path.strip_prefix(self.start.folder()).unwrap_or(&file.path).display()
    }
}

pub(super) fn all_parts(module: &Module) -> impl Iterator<Item = Part<'_>> {
    module.declarations().flat_map(Declaration::parts)
}

pub(super) fn calls_of<'m>(
    caller: &'m Module,
    folder: &Path,
) -> impl Iterator<Item = Declaration<'m>> {
    caller.declarations().filter(move |call| call.child().is_some_and(|it| it.folder() == folder))
}

/// The calls by a local path, without a second one of the same name.
pub(crate) fn own_calls_of<'m>(
    caller: &'m Module,
    folder: &Path,
) -> impl Iterator<Item = Declaration<'m>> {
    calls_of(caller, folder).filter(|it| it.local_child().is_some() && it.duplicate_of().is_none())
}

/// Whether the text has the name as a whole word.
pub(super) fn mentions(text: &str, name: &str) -> bool {
    // A hyphen may be a minus, so it counts as a boundary.
    let in_name = |c: char| c.is_alphanumeric() || c == '_';
    text.match_indices(name).any(|(start, _)| {
        !text[..start].ends_with(in_name) && !text[start + name.len()..].starts_with(in_name)
    })
}

pub(super) fn put_in_order(occurrences: &mut Vec<Occurrence>) {
    let place = |it: &Occurrence| (Arc::clone(&it.location.file.path), it.location.range.start());
    occurrences.sort_by_key(place);
    occurrences.dedup_by_key(|it| place(it));
}
