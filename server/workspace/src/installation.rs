//! What `init` left behind for a module: locked versions, providers and installed modules.

use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::{ProviderBinary, ProviderFacts, RemoteCall, Usage};
use tfsense_schema::{Provider, Tool, Version, without_public_registry};

use crate::background::Background;
use crate::cache::Cache;
use crate::disk::Disk;
use crate::index::projects::Projects;
use crate::lock_file::LockedProvider;
use crate::package::Package;
use crate::paths::is_installed_copy;
use crate::provider_schemas::{ProviderSchemas, SchemaRequest};

pub(crate) struct Installations {
    pub(crate) disk: Arc<Disk>,
    pub(crate) projects: Arc<Projects>,
    pub(crate) schemas: Arc<dyn ProviderSchemas>,
    pub(crate) background: Background,
    pub(crate) terraform_path: String,
    pub(crate) init_folders: Cache<Arc<[Arc<Path>]>>,
}

impl Installations {
    pub(crate) fn provider_facts(
        &self,
        folder: &Path,
        source: &str,
        target: Option<Version>,
    ) -> ProviderFacts {
        let roots = self.init_folders(folder);
        let lock = roots.iter().find_map(|root| Some((root, self.disk.lock_file(root)?)));
        let locked = lock.as_ref().and_then(|(root, lock)| Some((root, lock.provider(source)?)));
        let saved = self.schemas.saved(source);
        let is_bundled =
            |it: &LockedProvider| Provider::bundled_release(source, &it.version).is_some();
        let (installed, binary) = match locked {
            // With a target the installed schema is not used, so nothing is run for it.
            _ if target.is_some() => (None, ProviderBinary::Absent),
            Some((root, locked)) if saved.is_none() && !is_bundled(locked) => {
                self.installed(root, locked)
            }
            _ => (saved, ProviderBinary::Absent),
        };
        let is_open = locked.is_none() && Provider::bundled_sources().any(|it| it == source);
        let index = (is_open && !is_installed_copy(folder)).then(|| self.projects.index(folder));
        ProviderFacts {
            callers_allow: index
                .flatten()
                .map(|it| it.allowed_by_callers(folder, source))
                .unwrap_or_default(),
            locked: locked.and_then(|(_, it)| Version::parse(&it.version)),
            installed,
            binary,
            target,
        }
    }

    pub(crate) fn usage(&self, folder: &Path) -> Usage {
        let is_copy = is_installed_copy(folder);
        let index = (!is_copy).then(|| self.projects.index(folder)).flatten();
        let is_called = index.as_ref().and_then(|index| {
            let is_called = !index.callers(folder).is_empty();
            (is_called || index.is_complete()).then_some(is_called)
        });
        let own = self.disk.lock_file(folder);
        let callers = index.iter().filter(|_| own.is_none());
        let callers = callers.flat_map(|index| index.initialised_callers(folder));
        let locks = own.clone().into_iter().chain(callers.filter_map(|it| self.disk.lock_file(it)));
        let locked_by = match locks.map(|it| it.written_by).reduce(|a, b| a.filter(|_| a == b)) {
            Some(agreed) => agreed,
            // A folder that merely lies below one of Terraform's may have moved on to OpenTofu.
            None => (self.init_folders(folder).iter())
                .find_map(|root| self.disk.lock_file(root))
                .and_then(|lock| lock.written_by)
                .filter(|tool| is_copy || *tool == Tool::OpenTofu),
        };
        let is_called = if is_copy { Some(true) } else { is_called };
        Usage { locked_by, own_lock: own.map(|lock| lock.versions()), is_called }
    }

    fn installed(
        &self,
        root: &Path,
        locked: &LockedProvider,
    ) -> (Option<Arc<Provider>>, ProviderBinary) {
        if let Some(package) = self.disk.package(root, locked) {
            let schema = self.schemas.clone().installed(&SchemaRequest {
                package: &package,
                terraform_path: &self.terraform_path,
                background: &self.background,
                read_text: &|path| self.disk.text(path).content,
            });
            return (schema, ProviderBinary::Present);
        }
        let platforms = self.disk.platforms(root, locked);
        if platforms.is_empty() || platforms.contains(&Package::platform().into()) {
            return (None, ProviderBinary::Absent);
        }
        let source = without_public_registry(&locked.address);
        self.schemas.foreign(source, &locked.version, &platforms.join(", "), &self.background);
        (None, ProviderBinary::Foreign(platforms))
    }

    pub(crate) fn module_folder(&self, caller: &Path, call: &RemoteCall) -> Option<Arc<Path>> {
        let roots = self.init_folders(caller);
        roots.iter().find_map(|it| self.disk.manifest(it)?.folder_of(caller, call).map(Into::into))
    }

    /// Where `init` may have been run for a module, in the order of preference: its own folder,
    /// its callers, and the folders above it.
    fn init_folders(&self, folder: &Path) -> Arc<[Arc<Path>]> {
        self.init_folders.get_or_compute(folder, || {
            if self.disk.lock_file(folder).is_some() {
                return [folder.into()].into();
            }
            let index = (!is_installed_copy(folder)).then(|| self.projects.index(folder)).flatten();
            let callers = index.iter().flat_map(|index| index.initialised_callers(folder));
            let above = folder.ancestors().skip(1);
            [folder].into_iter().chain(callers).chain(above).map(Into::into).collect()
        })
    }
}
