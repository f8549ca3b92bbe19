//! Reads a project from disk. It bypasses the cache and watches nothing, since hardly any of the
//! files will be needed again.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use tfsense_analysis::semantics::{
    Requirement, TemplateCall, TemplatePath, is_local_source, resolve_local_source,
};
use tfsense_analysis::{File, Language, Module, settings, stop_if_cancelled};
use tfsense_schema::{BlockKind, Constraints};

use super::units::Units;
use crate::cache::Cache;
use crate::disk::{self, Disk, Entry};
use crate::file_system::{FileSystem, FileType};
use crate::lock_file::LockFile;
use crate::watches::Watches;
use crate::{paths, source};

const MAX_FOLDERS: usize = 20_000;

/// The saved state of a project. Sets hold folders.
#[derive(Default)]
pub(crate) struct Scan {
    pub(crate) modules: BTreeSet<Arc<Path>>,
    pub(crate) with_var_files: BTreeSet<Arc<Path>>,
    pub(crate) with_tests: BTreeSet<Arc<Path>>,
    pub(crate) with_settings_file: BTreeSet<Arc<Path>>,
    pub(crate) with_lock_file: FxHashSet<Arc<Path>>,
    /// For the folder of a module, the files that call it.
    pub(crate) calling_files: FxHashMap<Arc<Path>, Vec<Arc<Path>>>,
    /// By where their paths start.
    pub(crate) templates: FxHashMap<Arc<Path>, Vec<TemplateRead>>,
    /// By the folder of each module.
    pub(crate) outlines: FxHashMap<Arc<Path>, Arc<Outline>>,
    /// The files that are symbolic links.
    pub(crate) links: Vec<Entry>,
    /// The links to each file of a module and each var file, in order.
    pub(crate) links_to: BTreeMap<Arc<Path>, BTreeSet<Arc<Path>>>,
    /// The files with the name of a Terragrunt unit or stack.
    unit_files: BTreeSet<Arc<Path>>,
    pub(crate) units: Arc<Units>,
    /// False if there was more to look through than the limit allows.
    pub(crate) is_complete: bool,
}

/// Folders that have been read. Outside a repository projects overlap, and share these.
#[derive(Default)]
pub(crate) struct ScannedFolders {
    contents: Cache<Arc<Contents>>,
    outlines: Cache<Arc<Outline>>,
}

#[derive(Default)]
struct Contents {
    subfolders: Vec<Arc<Path>>,
    files: Vec<Entry>,
    has_lock_file: bool,
    has_settings_file: bool,
}

/// What some files say of other modules, of providers and of templates.
#[derive(Default)]
pub(crate) struct Outline {
    pub(crate) calls: Vec<Call>,
    /// Each with its file.
    pub(crate) requirements: Vec<(Arc<Path>, Requirement)>,
    pub(crate) templates: Vec<TemplateRead>,
}

/// A path that a file gives to `templatefile`, with links resolved.
#[derive(Clone)]
pub(crate) struct TemplateRead {
    pub(crate) file: Arc<Path>,
    pub(crate) path: TemplatePath,
}

/// A `module` block with a local source.
pub(crate) struct Call {
    pub(crate) file: Arc<Path>,
    pub(crate) callee: Arc<Path>,
}

/// One thing that a file says in an [`Outline`].
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Fact<'a> {
    Calls(&'a Path),
    Renders(&'a TemplatePath),
    Requires(&'a str, &'a Constraints),
}

impl Scan {
    /// Covers all that is below `tops` and not hidden, and the modules that those call.
    pub(crate) fn new(
        file_system: &Arc<dyn FileSystem>,
        tops: &[Arc<Path>],
        known: &ScannedFolders,
    ) -> Self {
        let disk = &**file_system;
        let mut scan = Self::without_calls(disk, tops, known);
        if !scan.unit_files.is_empty() {
            let unwatched = Arc::new(Disk::new(file_system.clone(), Arc::new(Watches::new(None))));
            let outlines =
                scan.unit_files.iter().filter_map(|it| Units::outline(it, &unwatched, &[]));
            scan.units = Arc::new(Units::new(outlines.collect()));
        }
        let mut pending: Vec<_> = scan.modules.iter().cloned().collect();
        let mut seen: FxHashSet<_> = pending.iter().cloned().collect();
        while let Some(folder) = pending.pop() {
            stop_if_cancelled();
            let outline = known.outline(disk, &folder);
            for Call { file, callee } in &outline.calls {
                scan.calling_files.entry(callee.clone()).or_default().push(file.clone());
                if seen.insert(callee.clone()) {
                    pending.push(callee.clone());
                }
            }
            for read in &outline.templates {
                scan.templates
                    .entry(read.path.fixed.as_path().into())
                    .or_default()
                    .push(read.clone());
            }
            scan.outlines.insert(folder, outline);
        }
        scan
    }

    /// Lists folders, and opens no file.
    pub(crate) fn without_calls(
        disk: &dyn FileSystem,
        tops: &[Arc<Path>],
        known: &ScannedFolders,
    ) -> Self {
        let mut scan = Self { is_complete: true, ..Self::default() };
        let mut seen = FxHashSet::default();
        let mut pending: VecDeque<_> = tops.iter().cloned().collect();
        while let Some(folder) = pending.pop_front() {
            stop_if_cancelled();
            if seen.len() == MAX_FOLDERS {
                scan.is_complete = false;
                break;
            } else if seen.insert(folder.clone()) {
                let contents = known.contents(disk, &folder);
                scan.add(&folder, &contents);
                pending.extend(contents.subfolders.iter().cloned());
            }
        }
        scan
    }

    /// The saved state of one folder that is too general to look through, such as the home folder.
    pub(crate) fn of_shared(disk: &dyn FileSystem, folder: &Arc<Path>) -> Self {
        let mut scan = Self::default();
        scan.add(folder, &Contents::read(disk, folder));
        scan
    }

    /// Whether it found anything at or below `path`.
    pub(crate) fn has_below(&self, path: &Path) -> bool {
        let sets =
            [&self.modules, &self.with_var_files, &self.with_settings_file, &self.unit_files];
        sets.into_iter().any(|folders| paths::below(folders, path).next().is_some())
    }

    fn add(&mut self, folder: &Arc<Path>, contents: &Contents) {
        let has = |language| contents.files.iter().any(|entry| entry.kind == language);
        self.modules.extend(has(Language::Module).then(|| folder.clone()));
        self.with_var_files.extend(has(Language::Variables).then(|| folder.clone()));
        let has_tests = has(Language::Test) || has(Language::Mock);
        self.with_tests.extend(has_tests.then(|| folder.clone()));
        let units = contents.files.iter().filter(|it| Units::is_named_as_entry(&it.path));
        self.unit_files.extend(units.map(|it| it.path.clone()));
        self.with_settings_file.extend(contents.has_settings_file.then(|| folder.clone()));
        self.with_lock_file.extend(contents.has_lock_file.then(|| folder.clone()));
        for link in &contents.files {
            let Some(target) = &link.target else { continue };
            self.links.push(link.clone());
            if matches!(link.kind, Language::Module | Language::Variables) {
                self.links_to.entry(target.clone()).or_default().insert(link.path.clone());
            }
        }
    }
}

impl ScannedFolders {
    /// Forgets what a change at `path` can alter.
    pub(crate) fn forget(&self, path: &Path) {
        let is_stale = |folder: &Path| folder.starts_with(path) || path.starts_with(folder);
        self.contents.remove_if(|folder, _| is_stale(folder));
        self.outlines.remove_if(|folder, _| is_stale(folder));
    }

    fn contents(&self, disk: &dyn FileSystem, folder: &Path) -> Arc<Contents> {
        self.contents.get_or_compute(folder, || Arc::new(Contents::read(disk, folder)))
    }

    fn outline(&self, disk: &dyn FileSystem, folder: &Path) -> Arc<Outline> {
        self.outlines.get_or_compute(folder, || {
            let (contents, mut outline) = (self.contents(disk, folder), Outline::default());
            let is_telling = |text: &String| {
                may_call(text)
                    || text.contains(BlockKind::RequiredProviders.keyword())
                    || TemplateCall::may_be_in(text)
                    || text.contains("required_version")
                    || text.contains("provider \"") && text.contains("version")
            };
            let parsed = |is_wanted: fn(&String) -> bool| {
                let entries = contents.files.iter().filter(|entry| entry.kind == Language::Module);
                entries.filter_map(move |entry| {
                    let (text, _) = disk.read_bytes(&entry.path).and_then(source::decode).ok()?;
                    is_wanted(&text)
                        .then(|| Arc::new(File::new(entry.path.clone(), entry.kind, text)))
                })
            };
            let module = LazyCell::new(|| parsed(|_| true).collect::<Vec<_>>());
            for file in parsed(is_telling) {
                outline.add(&file, &|| &module, |path| disk.resolve(path).into());
            }
            Arc::new(outline)
        })
    }
}

impl Outline {
    /// Each with its file.
    pub(crate) fn facts(&self) -> impl Iterator<Item = (&Path, Fact<'_>)> {
        let calls = self.calls.iter().map(|it| (&*it.file, Fact::Calls(&it.callee)));
        let templates = self.templates.iter().map(|it| (&*it.file, Fact::Renders(&it.path)));
        let required = self.requirements.iter();
        calls.chain(templates).chain(
            required.map(|(file, it)| (&**file, Fact::Requires(&it.source, &it.constraints))),
        )
    }

    /// `module` gives all the files of the file's module.
    pub(crate) fn add<'m>(
        &mut self,
        file: &File,
        module: &dyn Fn() -> &'m [Arc<File>],
        resolve: impl Fn(&Path) -> Arc<Path>,
    ) {
        for mut path in TemplateCall::all_in(file, &|| module()).into_iter().flat_map(|it| it.paths)
        {
            path.fixed = resolve(&path.fixed).to_path_buf();
            self.templates.push(TemplateRead { file: file.path.clone(), path });
        }
        self.calls.extend(calls_in(file, module, resolve));
        self.requirements.extend(Requirement::all_in(file).map(|it| (file.path.clone(), it)));
    }
}

impl Contents {
    fn read(disk: &dyn FileSystem, folder: &Path) -> Self {
        let mut contents = Self::default();
        for entry in disk.read_folder(folder).unwrap_or_default() {
            contents.has_lock_file |= entry.name == LockFile::NAME;
            contents.has_settings_file |= entry.name == settings::FILE_NAME;
            if entry.file_type != FileType::Folder {
                contents.files.extend(disk::listed(disk, folder, &entry));
            } else if !paths::is_skipped(&entry.name) {
                contents.subfolders.push(folder.join(entry.name).into());
            }
        }
        contents.subfolders.sort();
        contents.files.sort_by(|a, b| a.path.cmp(&b.path));
        contents
    }
}

/// Few files have a source that starts like a local one or is computed, and the others need no parsing.
fn may_call(text: &str) -> bool {
    let find = |needle| memchr::memmem::find_iter(text.as_bytes(), needle);
    let is_computed = |start: usize| {
        let rest = text[start + "source".len()..].trim_start_matches('"').trim_start();
        let value = rest.strip_prefix(['=', ':']).map(str::trim_start);
        value.is_some_and(|it| !it.starts_with('"') || it.starts_with("\"${"))
    };
    (find("\".").any(|quote| is_local_source(&text[quote + 1..]))
        || find("source").any(is_computed))
        && text.contains("module")
}

fn calls_in<'m>(
    file: &File,
    module: &dyn Fn() -> &'m [Arc<File>],
    resolve: impl Fn(&Path) -> Arc<Path>,
) -> Vec<Call> {
    let folder = file.path.parent().unwrap_or(&file.path);
    let sources = Module::sources_in(file, &|| module());
    let local: BTreeSet<_> = sources.iter().filter(|source| is_local_source(source)).collect();
    let callees = local.into_iter().map(|source| resolve(&resolve_local_source(folder, source)));
    callees.map(|callee| Call { file: file.path.clone(), callee }).collect()
}
