//! What a module needs from the world outside its own files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tfsense_schema::{Constraints, Provider, Version};

use crate::semantics::{Callee, DataFiles, ProviderBinary, Standing, Surroundings, Usage};

/// Asked only while a [`Module`](crate::Module) is being built.
pub trait Host {
    /// The module in a folder, whose path has no `.` or `..` left.
    fn local_module(&self, folder: &Path) -> Callee;

    /// What `init` installed for a call made by the module in `caller`.
    fn installed_module(&self, caller: &Path, call: &RemoteCall) -> Callee;

    /// `source` is like `hashicorp/google`.
    fn provider(&self, folder: &Path, source: &str) -> ProviderFacts;

    fn usage(&self, folder: &Path) -> Usage;

    /// The var files that the user has named for the module in `folder`, wherever they lie.
    fn named_var_files(&self, folder: &Path) -> Vec<PathBuf>;

    fn standing(&self, _terragrunt_file: &Path) -> Standing {
        Standing::default()
    }

    /// `is_bare` says that the module has no variables and no `terraform` block.
    fn surroundings(&self, _folder: &Path, _is_bare: bool) -> Surroundings {
        Surroundings::default()
    }

    /// The files that the functions of the module in `folder` may read. The module keeps this.
    fn data_files(&self, folder: &Path) -> Option<Arc<dyn DataFiles>>;
}

/// A module call whose source is not a local path.
#[derive(Debug, Clone, Copy)]
pub struct RemoteCall<'a> {
    pub name: &'a str,
    pub source: &'a str,
    pub version: Option<&'a str>,
}

#[derive(Clone, Default)]
pub struct ProviderFacts {
    /// The version in the lock file that governs the module.
    pub locked: Option<Version>,
    /// The release that the user wants the module checked against, whichever it has.
    pub target: Option<Version>,
    /// The schema of the provider that `init` installed.
    pub installed: Option<Arc<Provider>>,
    /// Looked for only where no other schema is exact.
    pub binary: ProviderBinary,
    /// What each chain of callers allows. Empty if that is not known.
    pub callers_allow: Vec<Constraints>,
}

/// A host that knows nothing, for text that belongs to no folder.
pub(crate) struct EmptyHost;

impl Host for EmptyHost {
    fn local_module(&self, _: &Path) -> Callee {
        Callee::Unknown
    }

    fn installed_module(&self, _: &Path, _: &RemoteCall) -> Callee {
        Callee::Unknown
    }

    fn provider(&self, _: &Path, _: &str) -> ProviderFacts {
        ProviderFacts::default()
    }

    fn usage(&self, _: &Path) -> Usage {
        Usage::default()
    }

    fn named_var_files(&self, _: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    fn data_files(&self, _: &Path) -> Option<Arc<dyn DataFiles>> {
        None
    }
}
