//! Builds a module together with the modules that it calls.
//!
//! A call that is part of a cycle is Unknown. Cycles are found as strongly connected components,
//! so the result is the same wherever loading starts, and each module is loaded once.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tfsense_analysis::semantics::{Requirement, Standing, TemplateCall};
use tfsense_analysis::{
    Callee, DataFiles, File, Host, Language, Module, ProviderFacts, RemoteCall, Surroundings, Usage,
};

use crate::buffer::Buffer;
use crate::cache::Cache;
use crate::data_files::ProjectFiles;
use crate::file_system::ReadError;
use crate::files::Files;
use crate::installation::Installations;
use crate::settings::SettingsLookup;
use crate::{paths, surroundings};

/// Bounds the recursion. Real modules nest a handful of levels deep.
const MAX_CALL_DEPTH: usize = 100;

/// The modules of one revision.
pub(crate) struct Modules {
    pub(crate) files: Arc<Files>,
    pub(crate) settings: Arc<SettingsLookup>,
    pub(crate) installations: Installations,
    /// The latest build of each module, in whichever revision.
    pub(crate) built: Arc<Cache<Arc<Built>>>,
    pub(crate) loaded: Cache<Loaded>,
}

/// What a module is made of.
struct Parts {
    files: Vec<Arc<File>>,
    complete: bool,
}

/// A module with all that went into it. It stays valid while none of that changes.
pub(crate) struct Built {
    module: Arc<Module>,
    parts: Parts,
    answers: Vec<HostAnswer>,
    template_calls: TemplateCalls,
    open_templates: Vec<Arc<Buffer>>,
}

/// Each file of a module that calls `templatefile`, with those calls.
type TemplateCalls = Vec<(Arc<Path>, Arc<[TemplateCall]>)>;

/// A module as it stands in one revision.
#[derive(Clone)]
pub(crate) struct Loaded {
    built: Arc<Built>,
    /// The folders that it shares a call cycle with, and its own.
    component: Arc<[Arc<Path>]>,
}

/// A question that a module asked its host, with the answer.
enum HostAnswer {
    Local { folder: PathBuf, callee: Callee },
    Installed { name: String, source: String, version: Option<String>, callee: Callee },
    Provider { source: String, facts: ProviderFacts },
    Usage(Usage),
    NamedVarFiles(Vec<PathBuf>),
    Standing { file: PathBuf, answer: Standing },
    Surroundings { is_bare: bool, answer: Surroundings },
}

struct Loader<'a> {
    modules: &'a Modules,
    /// The modules whose component is still open.
    stack: RefCell<Vec<Visit>>,
}

struct Visit {
    key: Arc<Path>,
    /// The lowest place in the stack that its calls lead back to.
    reaches: usize,
    built: Option<Arc<Built>>,
}

/// The host of the module at one place in the stack.
struct Caller<'a> {
    loader: &'a Loader<'a>,
    place: usize,
    depth: usize,
    answers: RefCell<Vec<HostAnswer>>,
    open_templates: Vec<Arc<Buffer>>,
}

impl Modules {
    pub(crate) fn get(&self, folder: &Path) -> Arc<Module> {
        self.load(folder, folder, || self.parts(folder)).module.clone()
    }

    /// The calls of `templatefile` in a file of the module in `folder`.
    pub(crate) fn template_calls(&self, folder: &Path, file: &Path) -> Arc<[TemplateCall]> {
        let built = self.load(folder, folder, || self.parts(folder));
        let own = built.template_calls.iter().find(|(path, _)| **path == *file);
        own.map(|(_, calls)| calls.clone()).unwrap_or_default()
    }

    fn open_templates(&self, calls: &TemplateCalls) -> Vec<Arc<Buffer>> {
        let calls = || calls.iter().flat_map(|(_, calls)| calls.iter());
        let is_read = |it: &&Arc<Buffer>| calls().any(|call| call.may_read(&it.identity.path));
        self.files.buffers.iter().filter(is_read).cloned().collect()
    }

    /// A module for a file that is part of none, made of that file or of nothing.
    pub(crate) fn alone(&self, path: &Path, file: Option<&Arc<File>>) -> Arc<Module> {
        let parts = || Parts { files: Vec::from_iter(file.cloned()), complete: false };
        self.load(path, path.parent().unwrap_or(path), parts).module.clone()
    }

    /// The module that a test or a Terragrunt file is by itself.
    pub(crate) fn of_file(&self, file: &Arc<File>) -> Arc<Module> {
        let parts = || Parts { files: vec![file.clone()], complete: true };
        self.load(&file.path, file.path.parent().unwrap_or(&file.path), parts).module.clone()
    }

    /// `key` is the folder, or for a module of one file that file.
    fn load(&self, key: &Path, folder: &Path, parts: impl FnOnce() -> Parts) -> Arc<Built> {
        match self.loaded.get(key) {
            Some(loaded) => loaded.built,
            None => {
                Loader { modules: self, stack: RefCell::default() }.visit(key, folder, parts(), 0)
            }
        }
    }

    fn parts(&self, folder: &Path) -> Parts {
        let is_listed = matches!(self.files.disk.listing(folder), Ok(_) | Err(ReadError::Absent));
        let mut parts = Parts { files: Vec::new(), complete: is_listed };
        for entry in self.files.entries_in(Language::Module, folder) {
            match self.files.read(&entry) {
                Ok(source) => parts.files.push(source.file.clone()),
                Err(_) => parts.complete = false,
            }
        }
        parts
    }
}

impl Loader<'_> {
    fn visit(&self, key: &Path, folder: &Path, parts: Parts, depth: usize) -> Arc<Built> {
        let place = self.stack.borrow().len();
        self.stack.borrow_mut().push(Visit { key: key.into(), reaches: place, built: None });
        let cache = &self.modules.built;
        let built = cache.get(key).filter(|built| built.parts.is_same(&parts));
        let template_calls =
            built.as_ref().map_or_else(|| parts.template_calls(), |it| it.template_calls.clone());
        let open_templates = self.modules.open_templates(&template_calls);
        let caller =
            Caller { loader: self, place, depth, answers: RefCell::default(), open_templates };
        let built = built.filter(|built| built.still_holds(&caller));
        let built = built.unwrap_or_else(|| {
            caller.answers.take();
            let module =
                Arc::new(Module::new(folder, parts.files.clone(), parts.complete, &caller));
            let (answers, open_templates) = (caller.answers.into_inner(), caller.open_templates);
            let built = Arc::new(Built { module, parts, answers, template_calls, open_templates });
            cache.insert(key, built.clone());
            built
        });
        let mut stack = self.stack.borrow_mut();
        stack[place].built = Some(built.clone());
        if stack[place].reaches == place {
            let component: Arc<[_]> = stack[place..].iter().map(|it| it.key.clone()).collect();
            for Visit { key, built, .. } in stack.drain(place..) {
                let loaded = built.map(|built| Loaded { built, component: component.clone() });
                loaded.into_iter().for_each(|it| self.modules.loaded.insert(&key, it));
            }
        }
        built
    }
}

impl Caller<'_> {
    fn call(&self, folder: &Path) -> Callee {
        let Loader { modules, stack } = self.loader;
        let folder = modules.files.disk.real_path(folder);
        let open_place = || stack.borrow().iter().position(|visit| visit.key == folder);
        let is_refused = || {
            modules.files.is_module(&folder)
                && !modules.files.disk.file_system.admits_module(&folder)
        };
        let built = match (open_place(), modules.loaded.get(&folder)) {
            (Some(_), _) => None,
            (None, Some(loaded)) if loaded.component.contains(&stack.borrow()[self.place].key) => {
                None
            }
            (None, _) if self.depth >= MAX_CALL_DEPTH => None,
            (None, loaded) => match (modules.files.entries(&folder), loaded) {
                (Err(ReadError::Absent), _) => return Callee::Missing,
                (Err(_), _) => None,
                _ if is_refused() => None,
                (Ok(_), Some(loaded)) => Some(loaded.built),
                (Ok(_), None) => Some(self.loader.visit(
                    &folder,
                    &folder,
                    modules.parts(&folder),
                    self.depth + 1,
                )),
            },
        };
        if let Some(place) = open_place() {
            let mut stack = stack.borrow_mut();
            stack[self.place].reaches = stack[self.place].reaches.min(stack[place].reaches);
            return Callee::Unknown;
        }
        built.map_or(Callee::Unknown, |built| Callee::Found(built.module.clone()))
    }
}

impl Host for Caller<'_> {
    fn local_module(&self, folder: &Path) -> Callee {
        let disk = &self.loader.modules.files.disk;
        let callee = match self.call(folder) {
            // Git leaves an empty folder for a submodule.
            Callee::Found(module)
                if module.files().is_empty()
                    && disk.awaited(folder, &module.folder().join("main.tf")).is_some() =>
            {
                Callee::Missing
            }
            callee => callee,
        };
        let answer = HostAnswer::Local { folder: folder.to_owned(), callee: callee.clone() };
        self.answers.borrow_mut().push(answer);
        callee
    }

    fn installed_module(&self, caller: &Path, call: &RemoteCall) -> Callee {
        let folder = self.loader.modules.installations.module_folder(caller, call);
        let callee = match folder.map(|it| self.call(&it)) {
            Some(Callee::Found(module)) if !module.files().is_empty() => Callee::Found(module),
            _ => Callee::Unknown,
        };
        self.answers.borrow_mut().push(HostAnswer::Installed {
            name: call.name.to_owned(),
            source: call.source.to_owned(),
            version: call.version.map(str::to_owned),
            callee: callee.clone(),
        });
        callee
    }

    fn provider(&self, folder: &Path, source: &str) -> ProviderFacts {
        let Modules { settings, installations, .. } = self.loader.modules;
        let target = settings.target_version(folder, source);
        let facts = installations.provider_facts(folder, source, target);
        let answer = HostAnswer::Provider { source: source.to_owned(), facts: facts.clone() };
        self.answers.borrow_mut().push(answer);
        facts
    }

    fn usage(&self, folder: &Path) -> Usage {
        let usage = self.loader.modules.installations.usage(folder);
        self.answers.borrow_mut().push(HostAnswer::Usage(usage.clone()));
        usage
    }

    fn named_var_files(&self, folder: &Path) -> Vec<PathBuf> {
        let files = self.loader.modules.settings.named_var_files(folder);
        self.answers.borrow_mut().push(HostAnswer::NamedVarFiles(files.clone()));
        files
    }

    fn surroundings(&self, folder: &Path, is_bare: bool) -> Surroundings {
        let Modules { files, installations, .. } = self.loader.modules;
        let mut answer = Surroundings::default();
        if !paths::is_installed_copy(folder)
            && let Some(index) = installations.projects.index(folder)
        {
            answer.callers_allow = index.allowed_by_callers(folder, Requirement::TERRAFORM);
            answer.additions = index.additions(folder);
            if let Some((whole, is_linked)) = surroundings::whole_of(folder, is_bare, files, &index)
                && let Callee::Found(whole) = self.call(&whole)
            {
                (answer.whole, answer.is_linked) = (Some(whole), is_linked);
            }
        }
        self.answers
            .borrow_mut()
            .push(HostAnswer::Surroundings { is_bare, answer: answer.clone() });
        answer
    }

    fn standing(&self, file: &Path) -> Standing {
        let index =
            file.parent().and_then(|it| self.loader.modules.installations.projects.index(it));
        let answer = index.map(|it| it.units().standing(file)).unwrap_or_default();
        self.answers
            .borrow_mut()
            .push(HostAnswer::Standing { file: file.into(), answer: answer.clone() });
        answer
    }

    fn data_files(&self, folder: &Path) -> Option<Arc<dyn DataFiles>> {
        let disk = self.loader.modules.files.disk.clone();
        let mut open = self.open_templates.clone();
        // A unit reads other files as they are being edited.
        if *self.loader.stack.borrow()[self.place].key != *folder {
            open.extend(self.loader.modules.files.open_hcl());
        }
        Some(Arc::new(ProjectFiles { disk, module_folder: folder.into(), open }))
    }
}

impl Parts {
    fn is_same(&self, other: &Self) -> bool {
        self.complete == other.complete
            && self.files.iter().map(Arc::as_ptr).eq(other.files.iter().map(Arc::as_ptr))
    }

    fn template_calls(&self) -> TemplateCalls {
        let calls = |file: &Arc<File>| {
            let calls = TemplateCall::all_in(file, &|| &self.files);
            (!calls.is_empty()).then(|| (file.path.clone(), calls.into()))
        };
        self.files.iter().filter_map(calls).collect()
    }
}

impl Built {
    /// Whether the host gives the same answers again.
    fn still_holds(&self, host: &Caller) -> bool {
        let own_folder = self.module.folder();
        self.open_templates.iter().map(Arc::as_ptr).eq(host.open_templates.iter().map(Arc::as_ptr))
            && match self.module.language().is_terragrunt() {
                true => {
                    host.data_files(own_folder).is_some_and(|it| self.module.has_same_data_in(&*it))
                }
                false => self.module.has_current_data_files(),
            }
            && self.answers.iter().all(|answer| match answer {
                HostAnswer::Local { folder, callee } => is_same(callee, &host.local_module(folder)),
                HostAnswer::Installed { name, source, version, callee } => {
                    let call = RemoteCall { name, source, version: version.as_deref() };
                    is_same(callee, &host.installed_module(own_folder, &call))
                }
                HostAnswer::Provider { source, facts } => {
                    let now = host.provider(own_folder, source);
                    now.locked == facts.locked
                        && now.callers_allow == facts.callers_allow
                        && now.target == facts.target
                        && now.binary == facts.binary
                        && now.installed.as_ref().map(Arc::as_ptr)
                            == facts.installed.as_ref().map(Arc::as_ptr)
                }
                HostAnswer::Standing { file, answer } => *answer == host.standing(file),
                HostAnswer::Usage(before) => *before == host.usage(own_folder),
                HostAnswer::NamedVarFiles(before) => *before == host.named_var_files(own_folder),
                HostAnswer::Surroundings { is_bare, answer } => {
                    let now = host.surroundings(own_folder, *is_bare);
                    now.whole.as_ref().map(Arc::as_ptr) == answer.whole.as_ref().map(Arc::as_ptr)
                        && now.additions == answer.additions
                        && now.is_linked == answer.is_linked
                        && now.callers_allow == answer.callers_allow
                }
            })
    }
}

fn is_same(before: &Callee, now: &Callee) -> bool {
    match (before, now) {
        (Callee::Found(before), Callee::Found(now)) => Arc::ptr_eq(before, now),
        _ => std::mem::discriminant(before) == std::mem::discriminant(now),
    }
}
