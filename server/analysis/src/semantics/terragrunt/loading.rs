//! Builds the module of a Terragrunt file, with those of the files that it includes and reads.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

use smol_str::SmolStr;
use tfsense_schema::BlockKind;
use tfsense_values::Value;

use super::{Context, ModuleSource, Standing, path_from};
use crate::language::{STACK_FILE, UNIT_FILE, VALUES_FILE};
use crate::semantics::data_files::FilesRead;
use crate::semantics::module::{Config, Include};
use crate::semantics::{Callee, DataFile, Declaration, FileUse, UseKind, for_each_use};
use crate::{File, Host, Language, Module};

/// Real files read each other a few levels deep.
const MAX_DEPTH: usize = 12;
/// Where catalogues keep what stacks copy, and where Terragrunt keeps its own copies.
const CATALOGUE_FOLDERS: [&str; 4] = ["catalog", "units", "stacks", ".terragrunt-cache"];

type Dependencies = BTreeMap<SmolStr, Callee>;

impl Module {
    /// The paths of the modules that it is tied to are computed, so a draft is evaluated first.
    pub(in crate::semantics) fn of_terragrunt(
        file: &Arc<File>,
        files: &Arc<FilesRead>,
        host: &dyn Host,
    ) -> Self {
        let standing = host.standing(&file.path);
        let draft = Self::draft(file, &standing, files);
        let place =
            standing.includer.as_deref().or(file.path.parent()).filter(|_| !standing.is_entry);
        let in_use = place.map(|folder| {
            let (folder, is_included) = (Some(Arc::from(folder)), standing.includer.is_some());
            let original = folder.clone().filter(|_| is_included);
            let context = Context { folder, original, is_included, ..Context::default() };
            let draft = Self::with_config(file, Config::new(context), files, &Callee::Unknown);
            Box::new(draft.tied(standing.clone(), None, host))
        });
        draft.tied(standing, in_use, host)
    }

    /// The module that a draft stands for.
    fn tied(&self, standing: Standing, in_use: Option<Box<Self>>, host: &dyn Host) -> Self {
        let (draft, file, files) = (self, &self.files[0], &self.files_read);
        let dependencies: Dependencies = (draft.merged_blocks(BlockKind::Dependency).into_iter())
            .map(|block| (block.name().into(), draft.module_of_dependency(block.name(), host)))
            .collect();
        let own = match draft.module_source() {
            ModuleSource::Own(_) if !standing.is_entry => Callee::Unknown,
            source => source.callee(host),
        };
        let of_units = standing.modules.iter().map(|folder| host.local_module(folder));
        let takers = of_units.chain([own.clone()]).filter_map(|callee| match callee {
            Callee::Found(module) | Callee::Bundled(module) => Some(module),
            Callee::Missing | Callee::Unknown => None,
        });
        let mut takers: Vec<_> = takers.collect();
        takers.sort_by(|a, b| a.folder.cmp(&b.folder));
        takers.dedup_by(|a, b| a.folder == b.folder);
        let own = match (own, &takers[..]) {
            (Callee::Unknown, [only]) => Callee::Found(Arc::clone(only)),
            (own, _) => own,
        };
        let context = Context { shared: Arc::default(), ..draft.config().context.clone() };
        let config = Config { standing, dependencies, takers, in_use, ..Config::new(context) };
        let module = Self::with_config(file, config, files, &own);
        // Open files are known only as they are now, so all that it reads is read now.
        module.evaluate_all();
        module.included().flatten().for_each(|it| it.evaluate_all());
        module.overridden_inputs();
        let members = module.declarations().filter_map(Declaration::member_file);
        let Standing { stacks, cycle, .. } = &module.config().standing;
        for path in members.chain(stacks.iter().chain(cycle).cloned()) {
            files.read(&path, FileUse::Text);
        }
        module
    }

    /// One that knows no Terraform module.
    pub(super) fn draft(file: &Arc<File>, standing: &Standing, files: &Arc<FilesRead>) -> Self {
        let folder: Option<Arc<Path>> =
            file.path.parent().filter(|_| standing.is_entry).map(Arc::from);
        let context = Context { original: folder.clone(), folder, ..Context::default() };
        let mut module = Self::indexed_alone(file, files);
        let is_moved = standing.is_copied || module.seems_copied();
        module.configure(Config::new(Context { is_moved, ..context }), &Callee::Unknown);
        module
    }

    fn with_config(file: &Arc<File>, config: Config, files: &Arc<FilesRead>, own: &Callee) -> Self {
        let mut module = Self::indexed_alone(file, files);
        module.configure(config, own);
        module
    }

    fn configure(&mut self, config: Config, own: &Callee) {
        let callee = |it: Declaration| match it.kind() {
            BlockKind::Dependency => config.dependencies.get(it.name()).cloned(),
            BlockKind::Terraform => Some(own.clone()),
            _ => it.is_inputs().then(|| own.clone()),
        };
        self.callees = self.declarations().filter_map(|it| Some((it.id, callee(it)?))).collect();
        self.terragrunt = Some(Box::new(config));
        let config = self.config();
        let may_include = self.language == Language::Terragrunt && !config.context.is_included;
        let load = |block: Declaration| {
            let path = block.included_path();
            let file = path.as_deref().and_then(|path| self.terragrunt_file(path));
            let context = Context {
                is_included: true,
                depth: config.context.depth + 1,
                ..config.context.clone()
            };
            let inner = Config {
                dependencies: config.dependencies.clone(),
                takers: config.takers.clone(),
                ..Config::new(context)
            };
            let module = file.map(|it| Self::with_config(&it, inner, &self.files_read, own).into());
            Include { block: block.id, path, module }
        };
        let includes =
            self.blocks_of(BlockKind::Include).filter(|_| may_include).map(load).collect();
        config.includes.get_or_init(|| includes);
        // A faulty path may have evaluated local values too early.
        self.standalone.take();
    }

    /// Whether it is written for a stack, which gives it values and a place.
    fn seems_copied(&self) -> bool {
        let mut reads_values = false;
        for file in &self.files {
            for_each_use(self, file, &mut |it| {
                reads_values |= matches!(&it.kind, UseKind::Reference(it) if it.is_to_values());
            });
        }
        let repository = self.repository_of(&self.folder).unwrap_or(Path::new(""));
        let inside = self.folder.strip_prefix(repository).unwrap_or(&self.folder);
        let is_in_catalogue =
            inside.iter().any(|name| CATALOGUE_FOLDERS.iter().any(|it| name == *it));
        let has_values = || self.has_path(&self.folder.join(VALUES_FILE)) == Some(true);
        reads_values && !has_values() || is_in_catalogue
    }

    pub(in crate::semantics) fn config(&self) -> &Config {
        self.terragrunt.as_deref().expect("only a Terragrunt file is asked")
    }

    pub(crate) fn is_included(&self) -> bool {
        self.terragrunt.as_ref().is_some_and(|it| it.context.is_included)
    }

    /// An included file as it is without its unit.
    pub(crate) fn out_of_context(&self) -> Option<Self> {
        Some(Self::draft(self.files.first()?, &Standing::default(), &self.files_read))
    }

    /// The folder that relative paths start from, if they surely do.
    pub(crate) fn fixed_folder(&self) -> Option<&Path> {
        let context = &self.terragrunt.as_ref()?.context;
        context.folder.as_deref().filter(|_| !context.is_moved)
    }

    /// Whether Terragrunt is run for this very file, so that nothing else supplies names to it.
    pub(crate) fn is_entry(&self) -> bool {
        self.terragrunt.as_ref().is_some_and(|it| it.standing.is_entry)
    }

    /// Whether another file may read its inputs.
    pub(crate) fn is_read_by_others(&self) -> bool {
        self.terragrunt.as_ref().is_some_and(|it| it.standing.is_read)
    }

    /// The modules that get the inputs of a Terragrunt file.
    pub(crate) fn takers(&self) -> &[Arc<Module>] {
        self.terragrunt.as_ref().map_or(&[], |it| &it.takers)
    }

    /// None where that cannot be told, as for a file that Git ignores.
    pub(crate) fn has_path(&self, path: &Path) -> Option<bool> {
        match self.files_read.read(path, FileUse::Existence) {
            DataFile::Missing => Some(false),
            DataFile::Opaque if self.files_read.has_disk() => Some(true),
            _ => None,
        }
    }

    pub(in crate::semantics) fn repository_of<'p>(&self, folder: &'p Path) -> Option<&'p Path> {
        folder.ancestors().find(|it| self.has_path(&it.join(".git")) == Some(true))
    }

    /// The file that a path to a unit stands for.
    pub(crate) fn config_file_at(&self, path: &Path) -> PathBuf {
        let is_file = path.extension().is_some_and(|it| it == "hcl" || it == "json");
        if is_file { path.to_owned() } else { path.join(UNIT_FILE) }
    }

    pub(crate) fn terragrunt_file(&self, path: &Path) -> Option<Arc<File>> {
        let language = match Language::of(path)? {
            Language::Other | Language::Terragrunt => Language::Terragrunt,
            language => language.is_terragrunt().then_some(language)?,
        };
        let DataFile::Text(text) = self.files_read.read(path, FileUse::Text) else { return None };
        Some(Arc::new(File::new(path.into(), language, text.to_string())))
    }

    /// Another file, evaluated in its own folder.
    fn other_config(&self, path: &Path, context: Context) -> Option<Self> {
        let depth = self.config().context.depth + 1;
        let file = self.terragrunt_file(path).filter(|_| depth <= MAX_DEPTH)?;
        let context = Context { folder: path.parent().map(Arc::from), depth, ..context };
        Some(Self::with_config(&file, Config::new(context), &self.files_read, &Callee::Unknown))
    }

    /// A file as `read_terragrunt_config` evaluates it for this one.
    pub(crate) fn config_at(&self, path: &Path) -> Option<Self> {
        let context = self.config().context.clone();
        self.other_config(path, Context { is_included: false, is_moved: false, ..context })
    }

    /// The file of the unit behind a `dependency`. A deep merge may take the path from an include.
    pub(crate) fn unit_behind(&self, label: &str) -> Option<PathBuf> {
        let layers = self.layers().into_iter().filter_map(|(layer, _)| layer);
        let mut blocks = layers.flat_map(|it| it.blocks_of(BlockKind::Dependency));
        let block = blocks.find(|it| it.name() == label && it.has("config_path"))?;
        Some(self.config_file_at(&block.path_in("config_path")?))
    }

    /// Whether Terragrunt surely follows a `dependency`.
    pub(crate) fn waits_for(&self, label: &str) -> bool {
        let layers = self.layers().into_iter().filter_map(|(layer, _)| layer);
        let blocks = layers.flat_map(|it| it.blocks_of(BlockKind::Dependency));
        let mut own = blocks.filter(|it| it.name() == label);
        own.all(|it| it.switch("enabled", true) == Some(true))
            && self.has_all_layers()
            && self.fixed_folder().is_some()
    }

    pub(crate) fn cycle_of_units(&self) -> &[PathBuf] {
        &self.config().standing.cycle
    }

    fn module_of_dependency(&self, label: &str, host: &dyn Host) -> Callee {
        let other = self.unit_behind(label).and_then(|path| {
            let original = path.parent().map(Arc::from);
            self.other_config(&path, Context { original, ..Context::default() })
        });
        let source = other.map_or(ModuleSource::Remote, |it| it.module_source());
        match source.callee(host) {
            Callee::Missing => Callee::Unknown,
            callee => callee,
        }
    }

    /// What `read_terragrunt_config` gives for a file that exists.
    pub(in crate::semantics) fn read_config(&self, path: &Path) -> Value {
        let context = &self.config().context;
        let read = || context.shared.read.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = read().get(path) {
            return known.clone();
        }
        read().insert(path.to_owned(), Value::ANY);
        let other = self.config_at(path).filter(|_| !path.ends_with(STACK_FILE));
        let value = other.map_or(Value::ANY, |it| it.as_value().clone());
        read().insert(path.to_owned(), value.clone());
        value
    }
}

impl Declaration<'_> {
    /// A path that one of its attributes gives, from the unit's folder.
    pub(crate) fn path_in(self, attribute: &str) -> Option<PathBuf> {
        let value = self.setting(attribute)?;
        path_from(self.module.config().context.folder.as_deref(), value.as_str()?)
    }

    pub(crate) fn included_path(self) -> Option<PathBuf> {
        self.path_in("path")
    }
}
