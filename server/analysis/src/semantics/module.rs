//! An immutable snapshot of one folder's configuration.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use tfsense_schema::{Constraints, ModuleInterface, Tool, Version};
use tfsense_syntax::TextRange;
use tfsense_values::Value;

use super::data_files::{Awaited, DataFile, DataFiles, FileUse, FilesRead};
use super::gap::Gap;
use super::graph::Graph;
use super::secrets::Secrets;
use super::terragrunt::{Additions, Context, Standing};
use super::value_cache::ValueCache;
use super::{Address, Constraint, DeclarationId, ProviderUse};
use crate::language::file_name;
use crate::{File, Language, automatic_rank};

/// What a folder declares. Values belong to its [instances](super::Instance). A file of another
/// [`Language`] with declarations, such as a test, is a module by itself.
///
/// Building one only indexes its declarations. Everything else is computed on first use.
pub struct Module {
    pub(super) folder: PathBuf,
    pub(super) language: Language,
    /// For a test, the folder in which it is started, if that is known.
    pub(super) test_root: Option<PathBuf>,
    pub(super) terragrunt: Option<Box<Config>>,
    /// By name, with override files last.
    pub(super) files: Vec<Arc<File>>,
    pub(super) complete: bool,
    pub(super) bundled: Option<Arc<ModuleInterface>>,
    pub(super) usage: Usage,
    pub(super) tool: Option<Tool>,
    pub(super) named_var_files: Vec<PathBuf>,
    pub(super) declarations: Vec<DeclarationData>,
    pub(super) by_address: FxHashMap<Address, DeclarationId>,
    /// For each file, what it declares or overrides, in source order.
    pub(super) sites: Vec<Vec<(DeclarationId, Site)>>,
    pub(super) providers: Vec<ProviderUse>,
    /// By source, the versions of providers that it and all that it calls allow together.
    pub(crate) allowed: BTreeMap<String, Constraints>,
    /// Whether it, or a module that it leads to, has a `provider` block with settings.
    pub(crate) configures_providers: bool,
    pub(super) callees: FxHashMap<DeclarationId, Callee>,
    pub(super) files_read: Arc<FilesRead>,
    pub(super) surroundings: Surroundings,
    pub(super) gap: OnceLock<Option<Gap>>,
    pub(super) graph: OnceLock<Graph>,
    pub(super) secrets: OnceLock<Secrets>,
    pub(super) words_not_understood: OnceLock<FxHashSet<SmolStr>>,
    /// The first `import` block for each target, as it is written.
    pub(super) imports: OnceLock<FxHashMap<String, (DeclarationId, TextRange)>>,
    /// That of the instance whose inputs are all unknown. It lasts exactly as long as the module.
    pub(super) standalone: OnceLock<ValueCache>,
}

/// What a module call leads to.
#[derive(Clone)]
pub enum Callee {
    Found(Arc<Module>),
    /// Not installed, but its variables and outputs are [bundled](Module::bundled).
    Bundled(Arc<Module>),
    /// The folder does not exist.
    Missing,
    /// Not installed, unreadable, or already on the way to this call.
    Unknown,
}

/// What shows how a module is used, apart from its own text.
#[derive(Clone, Default, PartialEq)]
pub struct Usage {
    /// The tool that wrote the lock files that govern it, if they agree.
    pub locked_by: Option<Tool>,
    /// The version of each provider, by source, if its own folder has a lock file.
    pub own_lock: Option<Vec<(String, Version)>>,
    /// None while that is not known.
    pub is_called: Option<bool>,
}

/// What the rest of a project says about a folder.
#[derive(Clone, Default)]
pub struct Surroundings {
    /// A module that its files may be pieces of: one that links to them, or the one above it.
    pub whole: Option<Arc<Module>>,
    /// Whether that module has them through links.
    pub is_linked: bool,
    /// The releases of Terraform that each chain of callers allows.
    pub callers_allow: Vec<Constraints>,
    /// What Terragrunt adds to it, if a unit may run it.
    pub additions: Option<Arc<Additions>>,
}

/// What a Terragrunt file is tied to, where it is evaluated.
pub(super) struct Config {
    pub(super) context: Context,
    pub(super) standing: Standing,
    pub(super) includes: OnceLock<Vec<Include>>,
    /// The module behind each `dependency`, of this file or an included one, by the block's label.
    pub(super) dependencies: BTreeMap<SmolStr, Callee>,
    /// The modules that get its inputs.
    pub(super) takers: Vec<Arc<Module>>,
    /// A file that is no entry, as the first unit that includes it sees it, or else in its own folder.
    pub(super) in_use: Option<Box<Module>>,
    /// What `read_terragrunt_config` or an exposed `include` gives for it.
    pub(super) value: OnceLock<Value>,
}

pub(super) struct Include {
    pub(super) block: DeclarationId,
    pub(super) path: Option<PathBuf>,
    /// None if it is not known, or cannot be read.
    pub(super) module: Option<Arc<Module>>,
}

impl Config {
    pub(super) fn new(context: Context) -> Self {
        Self {
            context,
            standing: Standing::default(),
            includes: OnceLock::new(),
            dependencies: BTreeMap::new(),
            takers: Vec::new(),
            in_use: None,
            value: OnceLock::new(),
        }
    }

    pub(super) fn includes(&self) -> &[Include] {
        self.includes.get().map_or(&[], Vec::as_slice)
    }
}

pub(super) struct DeclarationData {
    pub(super) address: Option<Address>,
    pub(super) site: Site,
    pub(super) overrides: Vec<Site>,
    pub(super) duplicate_of: Option<DeclarationId>,
    pub(super) constraint: OnceLock<Box<Constraint>>,
}

/// A place in the module's trees, by index, since the module owns those too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Site {
    pub(super) file: usize,
    pub(super) block: usize,
    pub(super) position: Position,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    Top,
    Local(usize),
    InCheck(usize),
    /// An attribute at the top level of the file. It is in no block.
    Attribute(usize),
}

impl Module {
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn files(&self) -> &[Arc<File>] {
        &self.files
    }

    /// The module's own copy of a file, which is the one to pass to checks and features. For JSON it
    /// may have another tree than the file that the module was built from.
    pub fn file(&self, path: &Path) -> Option<&Arc<File>> {
        self.position_of(path).map(|index| &self.files[index])
    }

    /// Where one of its own files is among them.
    pub(super) fn index_of(&self, file: &File) -> Option<usize> {
        // Comparing addresses is quicker than a search by name, until there are very many.
        const FEW: usize = 64;
        let is_it = |index: &usize| std::ptr::eq(&*self.files[*index], file);
        match self.files.len() {
            count @ ..=FEW => (0..count).find(is_it),
            _ => self.position_of(&file.path).filter(is_it),
        }
    }

    fn position_of(&self, path: &Path) -> Option<usize> {
        let (plain, overrides) =
            self.files.split_at(self.files.partition_point(|it| !it.is_override()));
        let name = file_name(path);
        let find = |files: &[Arc<File>]| files.binary_search_by(|it| it.name().cmp(name)).ok();
        let index = find(plain).or_else(|| Some(plain.len() + find(overrides)?))?;
        (*self.files[index].path == *path).then_some(index)
    }

    /// What it was made from, if it only stands in for a registry module. Its file is then not real.
    pub fn bundled(&self) -> Option<&Arc<ModuleInterface>> {
        self.bundled.as_ref()
    }

    /// The modules that it calls, as far as they were found.
    pub fn children(&self) -> impl Iterator<Item = &Arc<Module>> {
        self.callees.values().filter_map(|callee| match callee {
            Callee::Found(child) => Some(child),
            Callee::Bundled(_) | Callee::Missing | Callee::Unknown => None,
        })
    }

    /// Whether the files that its functions have read so far still hold the same.
    pub fn has_current_data_files(&self) -> bool {
        self.files_read.are_current()
    }

    /// The same, as other files would have it.
    pub fn has_same_data_in(&self, files: &dyn DataFiles) -> bool {
        self.files_read.are_same_in(files)
    }

    pub(crate) fn additions(&self) -> &Additions {
        static NONE: LazyLock<Additions> = LazyLock::new(Additions::default);
        self.surroundings.additions.as_deref().unwrap_or(&NONE)
    }

    pub(crate) fn has_automatic_var_files(&self) -> bool {
        let DataFile::Folder(entries) = self.folder_entries(&self.folder) else { return true };
        entries.iter().any(|(name, _)| automatic_rank(name.as_ref()).is_some())
    }

    /// The entries of a folder in its project.
    pub(crate) fn folder_entries(&self, folder: &Path) -> DataFile {
        self.files_read.read(folder, FileUse::Folder)
    }

    /// Why a folder that it calls has no module in it, if that is no mistake.
    pub(crate) fn awaited_module(&self, folder: &Path) -> Option<Awaited> {
        match self.files_read.read(&folder.join("main.tf"), FileUse::Existence) {
            DataFile::Awaited(why) => Some(why),
            _ => None,
        }
    }

    /// Whether it is a copy that `init` made, and will overwrite.
    pub(crate) fn is_installed(&self) -> bool {
        self.folder.components().any(|component| component.as_os_str() == ".terraform")
    }

    /// Whether every file was read.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// Whether every file is there, was read and is free of syntax errors.
    pub fn is_intact(&self) -> bool {
        self.complete
            && self.files.iter().all(|file| file.parse.errors.is_empty())
            && self.gap().is_none()
    }
}

pub fn is_local_source(source: &str) -> bool {
    ["./", "../", ".\\", "..\\"].iter().any(|prefix| source.starts_with(prefix))
}

/// Like Terraform, this reads `..` by the letter and not through symbolic links.
pub fn resolve_local_source(folder: &Path, source: &str) -> PathBuf {
    let mut path = folder.to_owned();
    for segment in source.split(['/', '\\']) {
        match segment {
            "" | "." => {}
            ".." if matches!(path.components().next_back(), Some(Component::Normal(_))) => {
                path.pop();
            }
            _ => path.push(segment),
        }
    }
    path
}
