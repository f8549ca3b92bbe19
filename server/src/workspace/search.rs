//! Searches beyond one module, for requests that must miss nothing. They read the disk afresh.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tfsense_analysis::{File, FileKind, Module};

use super::{View, disk, survey};
use crate::paths;

impl View {
    /// The folders with configuration files below `roots`, and those of open files, in order.
    /// Hidden folders, and so installed modules, are left out.
    pub(crate) fn module_folders(&self, roots: &[PathBuf]) -> Vec<PathBuf> {
        let below = roots.iter().flat_map(|root| survey::folders_below(root).0);
        let mut folders: BTreeSet<_> = below
            .filter(|it| {
                disk::list(it).is_ok_and(|all| all.iter().any(|it| it.kind == FileKind::Config))
            })
            .collect();
        let open = self.buffers().iter().map(|buffer| &buffer.identity);
        let open = open.filter(|it| it.kind == FileKind::Config && !it.is_detached);
        let open = open.filter_map(|it| it.path.parent());
        folders.extend(open.filter(|it| !paths::is_installed_copy(it)).map(Path::to_owned));
        folders.into_iter().collect()
    }

    /// The modules that call `module` by a local path, in its project or below `roots`.
    pub(crate) fn callers(&self, module: &Module, roots: &[PathBuf]) -> Vec<Arc<Module>> {
        let folder = module.folder();
        let mut roots: Vec<_> = roots.iter().filter(|it| !paths::is_shared(it)).cloned().collect();
        roots.extend(survey::project_of(folder).map(|project| project.to_path_buf()));
        roots.sort();
        roots.dedup_by(|inner, outer| inner.starts_with(outer));
        let may_call = |caller: &PathBuf| {
            self.buffers().in_folder(caller).next().is_some()
                || survey::local_calls(caller).contains(folder)
        };
        let candidates = self.module_folders(&roots).into_iter().filter(may_call);
        let candidates = candidates.map(|caller| self.module(&caller));
        candidates.filter(|caller| caller.children().any(|it| it.folder() == folder)).collect()
    }

    /// The `.tfvars` files that are checked against `module`.
    pub(crate) fn variable_files(&self, module: &Module) -> Vec<Arc<File>> {
        let own = module.folder();
        let folders =
            if paths::is_shared(own) { vec![own.to_owned()] } else { survey::folders_below(own).0 };
        let attached = folders.iter().filter(|it| self.nearest_module_folder(it) == Some(own));
        let entries = attached.flat_map(|folder| self.entries(folder).unwrap_or_default().to_vec());
        entries
            .filter(|entry| entry.kind == FileKind::Variables)
            .filter_map(|entry| Some(self.source(&entry.path).ok()?.file.clone()))
            .filter(|file| module.takes_values_from(file))
            .collect()
    }
}
