//! Builds a module from its files.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::collections::hash_map::Entry;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Fit};
use tfsense_syntax::TextSize;

use super::data_files::FilesRead;
use super::module::{DeclarationData, Position, Site};
use super::{
    Address, BlockExt, BodyExt, Callee, Declaration, DeclarationId, Module, bundled, dialect,
    is_local_source, providers, resolve_local_source,
};
use crate::host::EmptyHost;
use crate::{File, Host, Language, RemoteCall, Surroundings, Usage};

impl Module {
    /// `complete` is false if one of the folder's files could not be read.
    pub fn new(folder: &Path, files: Vec<Arc<File>>, complete: bool, host: &dyn Host) -> Self {
        // A file that stands alone may have no real folder.
        let files_read = Arc::new(FilesRead::new(host.data_files(folder).filter(|_| complete)));
        if let [file] = &files[..]
            && file.language.is_terragrunt()
        {
            return Self::of_terragrunt(file, &files_read, host);
        }
        let is_module = files.first().is_none_or(|file| file.language == Language::Module);
        let usage = if is_module { host.usage(folder) } else { Usage::default() };
        let mut module = Self::indexed(folder, files, complete, files_read, usage);
        module.named_var_files = host.named_var_files(folder);
        if complete && module.language == Language::Module {
            let frames = |it: Declaration| {
                matches!(it.kind(), BlockKind::Variable | BlockKind::Terraform)
                    && !it.base().file.is_override()
            };
            let is_bare = !module.declarations().any(frames);
            module.surroundings = host.surroundings(folder, is_bare);
        }
        if module.language.is_test() {
            module.find_tested_modules(host);
        } else {
            module.callees = module.find_callees(host);
            module.providers = providers::resolve(&module, host);
            module.allowed = providers::allowed_versions(&module);
            module.configures_providers =
                module.declarations().any(Declaration::configures_provider)
                    || module.children().any(|child| child.configures_providers);
        }
        module.files = module.files.iter().map(|file| module.with_provider_blocks(file)).collect();
        module
    }

    /// With its declarations, and tied to nothing else yet.
    fn indexed(
        folder: &Path,
        mut files: Vec<Arc<File>>,
        complete: bool,
        files_read: Arc<FilesRead>,
        usage: Usage,
    ) -> Self {
        let tool = dialect::choose(&mut files, usage.locked_by);
        files.sort_by_cached_key(|file| (file.is_override(), file.name().to_owned()));
        let mut module = Self {
            folder: folder.to_owned(),
            language: files.first().map_or(Language::Module, |file| file.language),
            test_root: None,
            terragrunt: None,
            sites: vec![Vec::new(); files.len()],
            files: files.clone(),
            complete,
            bundled: None,
            usage,
            tool,
            named_var_files: Vec::new(),
            declarations: Vec::new(),
            by_address: FxHashMap::default(),
            providers: Vec::new(),
            allowed: BTreeMap::new(),
            configures_providers: false,
            callees: FxHashMap::default(),
            files_read,
            surroundings: Surroundings::default(),
            gap: OnceLock::new(),
            graph: OnceLock::new(),
            secrets: OnceLock::new(),
            words_not_understood: OnceLock::new(),
            imports: OnceLock::new(),
            standalone: OnceLock::new(),
        };
        for (index, file) in files.iter().enumerate() {
            module.index_file(index, file);
        }
        module
    }

    pub(super) fn indexed_alone(file: &Arc<File>, files_read: &Arc<FilesRead>) -> Self {
        let folder = file.path.parent().unwrap_or(&file.path);
        Self::indexed(
            folder,
            vec![Arc::clone(file)],
            true,
            Arc::clone(files_read),
            Usage::default(),
        )
    }

    /// Only a provider's schema tells which keys of a JSON file are its nested blocks.
    fn with_provider_blocks(&self, file: &Arc<File>) -> Arc<File> {
        let schemas = self
            .parts_in(file)
            .filter_map(|part| Some((part.range(), &part.declaration.schema()?.resource.block)));
        let copy = file.is_json().then(|| file.with_provider_blocks(&schemas.collect()));
        copy.flatten().map_or_else(|| Arc::clone(file), Arc::new)
    }

    fn index_file(&mut self, index: usize, file: &File) {
        let overrides = file.is_override();
        let attributes =
            file.parse.body.attributes.iter().filter(|_| file.language.is_terragrunt());
        let mut attributes = attributes.enumerate().peekable();
        let mut add_attributes_before = |module: &mut Self, end: TextSize| {
            while let Some((at, _)) = attributes.next_if(|(_, it)| it.range.start() < end) {
                let site = Site { file: index, block: 0, position: Position::Attribute(at) };
                module.add(None, site, false);
            }
        };
        for (block_index, block) in file.parse.body.blocks.iter().enumerate() {
            add_attributes_before(self, block.range.start());
            let site = |position| Site { file: index, block: block_index, position };
            self.add(Address::of_block(file, block), site(Position::Top), overrides);
            let kind = file.top_level_field(&block.name.text).map(|_| block.kind());
            if let Some(kind @ (BlockKind::Locals | BlockKind::Variables)) = kind {
                let address =
                    if kind == BlockKind::Locals { Address::Local } else { Address::Variable };
                for (inner, value) in block.body.attributes.iter().enumerate() {
                    let address = address(value.name.text.clone());
                    self.add(Some(address), site(Position::Local(inner)), overrides);
                }
            } else if kind == Some(BlockKind::Check) {
                for (inner, data) in block.body.blocks.iter().enumerate() {
                    if data.kind() == BlockKind::Data {
                        self.add(
                            Address::of_block(file, data),
                            site(Position::InCheck(inner)),
                            overrides,
                        );
                    }
                }
            }
        }
        add_attributes_before(self, TextSize::of(&file.text));
    }

    fn add(&mut self, address: Option<Address>, site: Site, overrides: bool) {
        let fresh = DeclarationId(self.declarations.len());
        let earlier = address.clone().and_then(|address| match self.by_address.entry(address) {
            Entry::Occupied(entry) => Some(*entry.get()),
            Entry::Vacant(entry) => {
                entry.insert(fresh);
                None
            }
        });
        let id = match earlier {
            Some(base) if overrides => {
                self.declarations[base.0].overrides.push(site);
                base
            }
            _ => {
                self.declarations.push(DeclarationData {
                    address,
                    site,
                    overrides: Vec::new(),
                    duplicate_of: earlier,
                    constraint: OnceLock::new(),
                });
                fresh
            }
        };
        self.sites[site.file].push((id, site));
    }

    /// The `source` of each module call in a file, where it needs no input. `module` gives all the
    /// files of its module, and is asked only if a source has to be evaluated.
    pub fn sources_in<'m>(file: &File, module: &dyn Fn() -> &'m [Arc<File>]) -> Vec<SmolStr> {
        let calls = file.parse.body.blocks_of(BlockKind::Module);
        let written = calls.filter_map(|call| call.body.attribute("source"));
        let plain: Vec<_> = written.map(|it| it.value.as_string()).collect();
        let mut sources: Vec<SmolStr> = plain.iter().flatten().copied().cloned().collect();
        if sources.len() < plain.len() {
            let (folder, files) = (file.path.parent().unwrap_or(&file.path), module().to_vec());
            let whole = Self::indexed(folder, files, true, Arc::default(), Usage::default());
            let parts = whole.file(&file.path).into_iter().flat_map(|it| whole.parts_in(it));
            let calls = parts.filter(|it| it.kind() == BlockKind::Module && it.sets("source"));
            sources.extend(calls.filter_map(|it| it.declaration.early_text("source")));
        }
        sources
    }

    fn find_callees(&self, host: &dyn Host) -> FxHashMap<DeclarationId, Callee> {
        // Evaluating fixes what a module knows of its children, so a copy without any does it.
        let copy = LazyCell::new(|| {
            Self::indexed(
                &self.folder,
                self.files.clone(),
                self.complete,
                Arc::default(),
                Usage::default(),
            )
        });
        let find = |call: Declaration| {
            let readable = if call.text("source").is_some() { call } else { copy.get(call.id) };
            let source = readable.early_text("source");
            (call.id, source.map_or(Callee::Unknown, |it| self.find_callee(call, &it, host)))
        };
        self.declarations()
            .filter(|it| matches!(it.address(), Some(Address::Module(_))))
            .map(find)
            .collect()
    }

    fn find_callee(&self, call: Declaration, source: &str, host: &dyn Host) -> Callee {
        if is_local_source(source) {
            return host.local_module(&resolve_local_source(&self.folder, source));
        }
        let remote = RemoteCall { name: call.name(), source, version: call.text("version") };
        match host.installed_module(&self.folder, &remote) {
            Callee::Unknown => stand_in(call).map_or(Callee::Unknown, Callee::Bundled),
            installed => installed,
        }
    }
}

/// Calls that allow the same releases share one.
fn stand_in(call: Declaration) -> Option<Arc<Module>> {
    type Key = (String, Fit, Vec<u16>);
    static MADE: LazyLock<Mutex<FxHashMap<Key, Arc<Module>>>> = LazyLock::new(Mutex::default);
    let interface = call.bundled_source()?.interface(call.allowed_versions().as_ref())?;
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    let module = made.entry(interface.key()).or_insert_with(|| {
        let files = vec![bundled::file_of(&interface)];
        let module = Module::new(Path::new(&interface.source()), files, true, &EmptyHost);
        Arc::new(Module { bundled: Some(Arc::new(interface)), ..module })
    });
    Some(Arc::clone(module))
}
