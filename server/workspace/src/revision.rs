//! Puts together the parts of one revision from its inputs and from what all revisions share.

use std::sync::Arc;

use crate::background::Background;
use crate::baseline::{BaselineFile, Baselines};
use crate::buffer::Buffers;
use crate::cache::Cache;
use crate::disk::Disk;
use crate::file_system::FileSystem;
use crate::files::Files;
use crate::index::projects::{Projects, Scans};
use crate::installation::Installations;
use crate::loader::{Built, Modules};
use crate::provider_schemas::ProviderSchemas;
use crate::roots::{Environments, Roots};
use crate::runs::{RootRuns, Runs};
use crate::settings::{GivenSettings, Overlay, SettingsLookup};
use crate::watches::Watches;

/// The caches that all revisions share. A revision checks that what it takes is still valid.
pub(crate) struct Shared {
    pub(crate) disk: Arc<Disk>,
    pub(crate) scans: Arc<Scans>,
    pub(crate) background: Background,
    schemas: Arc<dyn ProviderSchemas>,
    modules: Arc<Cache<Arc<Built>>>,
    settings: Arc<Cache<Overlay>>,
    baselines: Arc<Cache<Arc<BaselineFile>>>,
    environments: Arc<Cache<Environments>>,
    runs: Arc<Cache<RootRuns>>,
}

impl Shared {
    pub(crate) fn new(
        disk: Disk,
        schemas: Arc<dyn ProviderSchemas>,
        background: Background,
    ) -> Self {
        Self {
            scans: Arc::new(Scans::new(disk.file_system.clone(), background.clone())),
            disk: Arc::new(disk),
            background,
            schemas,
            modules: Arc::default(),
            settings: Arc::default(),
            baselines: Arc::default(),
            environments: Arc::default(),
            runs: Arc::default(),
        }
    }

    /// Empty caches for work that must neither fill these nor keep their users waiting.
    pub(crate) fn apart(&self, background: Background) -> Self {
        let empty = Self::new(self.disk.logging(), self.schemas.clone(), background);
        Self { scans: self.scans.clone(), ..empty }
    }

    /// Empty caches of another disk.
    pub(crate) fn on(&self, file_system: Arc<dyn FileSystem>) -> Self {
        let disk = Disk::new(file_system, Arc::new(Watches::new(None)));
        Self::new(disk, self.schemas.clone(), self.background.clone())
    }

    pub(crate) fn drop_unused(&self) {
        self.modules.drop_unused();
        self.settings.drop_unused();
        self.baselines.drop_unused();
        self.environments.drop_unused();
        self.runs.drop_unused();
        self.disk.drop_unused();
    }
}

/// The inputs that do not come from the disk.
#[derive(Clone, Default)]
pub(crate) struct Inputs {
    pub(crate) buffers: Arc<Buffers>,
    pub(crate) settings: GivenSettings,
}

/// Each part builds only on those before it, and remembers its answers.
pub(crate) struct Revision {
    pub(crate) shared: Arc<Shared>,
    pub(crate) inputs: Inputs,
    pub(crate) files: Arc<Files>,
    pub(crate) settings: Arc<SettingsLookup>,
    pub(crate) baselines: Baselines,
    pub(crate) projects: Arc<Projects>,
    pub(crate) modules: Arc<Modules>,
    pub(crate) roots: Roots,
    pub(crate) runs: Runs,
}

impl Revision {
    pub(crate) fn new(shared: Arc<Shared>, inputs: Inputs) -> Arc<Self> {
        Self::with_projects(shared, inputs, None)
    }

    /// `projects` must be those of the same inputs.
    pub(crate) fn with_projects(
        shared: Arc<Shared>,
        inputs: Inputs,
        projects: Option<Arc<Projects>>,
    ) -> Arc<Self> {
        let files = Arc::new(Files::new(shared.disk.clone(), inputs.buffers.clone()));
        let settings = Arc::new(SettingsLookup::new(
            files.clone(),
            inputs.settings.clone(),
            shared.settings.clone(),
        ));
        let baselines = Baselines {
            disk: shared.disk.clone(),
            background: shared.background.clone(),
            parsed: shared.baselines.clone(),
            nearest: Cache::default(),
        };
        let projects = projects
            .unwrap_or_else(|| Arc::new(Projects::new(files.clone(), shared.scans.clone())));
        let modules = Arc::new(Modules {
            files: files.clone(),
            settings: settings.clone(),
            installations: Installations {
                disk: shared.disk.clone(),
                projects: projects.clone(),
                schemas: shared.schemas.clone(),
                background: shared.background.clone(),
                terraform_path: inputs.settings.editor.terraform_path.clone(),
                init_folders: Cache::default(),
            },
            built: shared.modules.clone(),
            loaded: Cache::default(),
        });
        let roots = Roots::new(modules.clone(), shared.environments.clone());
        let runs = Runs { earlier: shared.runs.clone(), current: Cache::default() };
        Arc::new(Self {
            shared,
            inputs,
            files,
            settings,
            baselines,
            projects,
            modules,
            roots,
            runs,
        })
    }

    /// A revision like this one, but for a change to its inputs.
    pub(crate) fn with(&self, change: impl FnOnce(&mut Inputs)) -> Arc<Self> {
        let mut inputs = self.inputs.clone();
        change(&mut inputs);
        Self::new(self.shared.clone(), inputs)
    }
}
