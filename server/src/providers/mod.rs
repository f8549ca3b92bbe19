//! The schemas of installed providers: from memory, from the cache, or by running the provider.

mod extract;
mod process_tree;
mod program;
mod version_managers;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};

use parking_lot::Mutex;
use rustc_hash::{FxHashMap, FxHashSet};
use tfsense_schema::Provider;
use tfsense_workspace::{
    Background, FileSystem, Mode, Notice, Package, ProviderSchemas, RealFileSystem, SchemaRequest,
};

pub(crate) use self::extract::stop_running;
use crate::trust::TrustList;
use crate::{paths, threads};

#[derive(Default)]
pub(crate) struct Providers {
    /// Given on the command line. They stand in for whatever is installed.
    saved: Vec<Arc<Provider>>,
    state: Mutex<State>,
    /// Providers run one at a time, as each can take hundreds of megabytes.
    running: Mutex<()>,
}

#[derive(Default)]
struct State {
    /// By cache name. `None` if the cache has been found not to hold it.
    schemas: FxHashMap<String, Option<Arc<Provider>>>,
    /// With the program that was asked for, since naming another is worth a new attempt.
    attempts: FxHashMap<(Arc<Package>, String), Arc<Once>>,
    /// With the mode of who asked, as the check of a project does not pass the question on.
    untrusted_roots: FxHashSet<(PathBuf, Mode)>,
    warnings: FxHashSet<String>,
    /// Trusted for this run alone.
    trusted: Vec<PathBuf>,
    is_restricted: bool,
    editor_folders: Vec<PathBuf>,
}

impl Providers {
    pub(crate) fn with_saved(saved: Vec<Provider>) -> Self {
        Self { saved: saved.into_iter().map(Arc::new).collect(), ..Self::default() }
    }

    /// Trusts a folder and all below it, until the process ends.
    pub(crate) fn trust(&self, folder: &Path) {
        self.state.lock().trusted.push(folder.to_owned());
    }

    /// While it is set, no folder counts as trusted.
    pub(crate) fn set_restricted(&self, is_restricted: bool) {
        self.state.lock().is_restricted = is_restricted;
    }

    /// No setting may name a program in these.
    pub(crate) fn set_editor_folders(&self, folders: Vec<PathBuf>) {
        self.state.lock().editor_folders = folders;
    }

    /// Whether the user's saved list of trusted folders covers the package.
    fn is_listed_as_trusted(&self, request: &SchemaRequest) -> bool {
        let Ok(path) = TrustList::path() else { return false };
        match TrustList::parse(&path, (request.read_text)(&path).as_deref()) {
            Ok(list) => list.covers(&request.package.root),
            Err(error) => {
                if self.state.lock().warnings.insert(error.clone()) {
                    log::error!("{error}");
                }
                false
            }
        }
    }

    fn at_hand(&self, package: &Package) -> Option<Arc<Provider>> {
        let mut state = self.state.lock();
        state.schemas.entry(package.cache_name()).or_insert_with(|| read_cache(package)).clone()
    }

    fn load(&self, package: &Arc<Package>, named_program: &str, background: &Background) {
        let _one_at_a_time = self.running.lock();
        // Another folder's attempt, or another process, may have got there first.
        if let Some(schema) = self.at_hand(package).or_else(|| read_cache(package)) {
            self.state.lock().schemas.insert(package.cache_name(), Some(schema));
            return;
        }
        background.notify(Notice::LoadingBegan(package.clone()));
        let outcome = self.extract(package, named_program);
        background.notify(Notice::LoadingEnded);
        let warning = match outcome {
            _ if !package.is_unchanged(&RealFileSystem) => return,
            Ok(schema) => {
                let written = write_cache(package, &schema);
                self.state.lock().schemas.insert(package.cache_name(), Some(Arc::new(schema)));
                written.err()
            }
            Err(message) => Some(message),
        };
        if let Some(warning) = warning {
            self.warn_once(warning, background);
        }
    }

    fn warn_once(&self, warning: String, background: &Background) {
        let is_new = self.state.lock().warnings.insert(warning.clone());
        if is_new {
            background.notify(Notice::Warning(warning));
        }
    }

    fn extract(&self, package: &Package, named_program: &str) -> Result<Provider, String> {
        let mut off_limits = self.state.lock().editor_folders.clone();
        off_limits
            .push(RealFileSystem.repository(&package.root).unwrap_or(&package.root).to_owned());
        let program = program::find(named_program, package, &off_limits).map_err(|why| {
            format!(
                "Cannot read the schemas of installed providers: {why}. The bundled schemas are \
                 used where there are any."
            )
        })?;
        threads::catch_panic(|| extract::schema(&program, package)).flatten().map_err(|why| {
            let fallback = fallback(package.source());
            format!(
                "Cannot read the schema of {package}: {}. {fallback}",
                why.trim_end_matches('.')
            )
        })
    }
}

impl ProviderSchemas for Providers {
    fn saved(&self, source: &str) -> Option<Arc<Provider>> {
        self.saved.iter().find(|provider| provider.source() == source).cloned()
    }

    /// A cached schema needs no trust, since reading it runs nothing.
    fn installed(self: Arc<Self>, request: &SchemaRequest) -> Option<Arc<Provider>> {
        let SchemaRequest { package, background, .. } = *request;
        if let Some(schema) = self.at_hand(package) {
            return Some(schema);
        }
        let is_listed = self.is_listed_as_trusted(request);
        let mut state = self.state.lock();
        let is_trusted = is_listed || state.trusted.iter().any(|it| package.root.starts_with(it));
        if state.is_restricted || !is_trusted {
            if state.untrusted_roots.insert((package.root.clone(), background.mode)) {
                background.notify(Notice::NeedsTrust(package.clone()));
            }
            return None;
        }
        let key = (package.clone(), request.terraform_path.to_owned());
        let is_new = !state.attempts.contains_key(&key);
        let attempt =
            state.attempts.entry(key.clone()).or_insert_with(|| Arc::new(Once::new())).clone();
        drop(state);
        // In a batch, every thread that needs the schema waits for the one attempt.
        if is_new || background.mode == Mode::Batch {
            let (package, program) = key;
            let providers = self.clone();
            background.run("provider", move |background| {
                attempt.call_once(|| providers.load(&package, &program, background));
            });
        }
        self.at_hand(package)
    }

    fn foreign(&self, source: &str, version: &str, platforms: &str, background: &Background) {
        let warning = format!(
            "`{source}` {version} is installed only for {platforms}, and tfsense runs on {}. Run \
             `init` here to have its schema read. {}",
            Package::platform(),
            fallback(source)
        );
        self.warn_once(warning, background);
    }
}

/// What becomes of a provider whose schema cannot be read.
fn fallback(source: &str) -> &'static str {
    match Provider::bundled(source) {
        Some(_) => "The bundled schema is used instead.",
        None => "Its resources are left unchecked.",
    }
}

fn cache_path(package: &Package) -> Option<PathBuf> {
    Some(paths::cache_folder()?.join("providers").join(package.cache_name()))
}

fn read_cache(package: &Package) -> Option<Arc<Provider>> {
    let path = cache_path(package).filter(|path| path.is_file())?;
    let schema = Provider::from_bytes(fs::read(&path).ok()?);
    let schema = schema.inspect_err(|error| log::warn!("Ignoring {}: {error}", path.display()));
    schema.ok().filter(|it| it.source() == package.source()).map(Arc::new)
}

fn write_cache(package: &Package, schema: &Provider) -> Result<(), String> {
    let path = cache_path(package).ok_or("Cannot find your home folder to cache schemas in.")?;
    paths::write_atomically(&path, &schema.to_bytes()).map_err(|error| {
        let folder = path.parent().unwrap_or(&path).display();
        format!(
            "Cannot write to the cache in `{folder}`: {}. Schemas will be read from the providers \
             again at the next start.",
            error.kind()
        )
    })
}
