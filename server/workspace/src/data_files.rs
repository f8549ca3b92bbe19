//! One module's access to the files that its functions read, confined to its project.

use std::path::Path;
use std::sync::Arc;

use tfsense_analysis::{DataFile, DataFiles, FileUse};

use crate::buffer::Buffer;
use crate::disk::{Disk, DiskRead};
use crate::file_system::{MAX_FILE_SIZE, ReadError};

pub(crate) struct ProjectFiles {
    pub(crate) disk: Arc<Disk>,
    pub(crate) module_folder: Arc<Path>,
    /// The open templates and Terragrunt files that it may read. It is built anew when they change.
    pub(crate) open: Vec<Arc<Buffer>>,
}

impl DataFiles for ProjectFiles {
    fn read(&self, path: &Path, used_as: FileUse) -> DataFile {
        if !path.is_absolute() {
            return DataFile::Opaque;
        }
        let real = self.disk.real_path(path);
        let open = self.open.iter().find(|it| *it.identity.path == *path);
        let open = open.filter(|it| it.text.len_bytes() <= MAX_FILE_SIZE);
        let content = match used_as {
            FileUse::Text if self.may_read(&real) && open.is_some() => {
                open.map(|buffer| DataFile::Text(String::from(&buffer.text).into()))
            }
            FileUse::Existence if open.is_some() => None,
            FileUse::Existence => self.disk.is_missing(&real).then(|| {
                let awaited = self.disk.awaited(&self.module_folder, &real);
                awaited.map_or(DataFile::Missing, DataFile::Awaited)
            }),
            FileUse::IgnoredModuleFile => {
                let entries = self.disk.listing(&real).unwrap_or_default();
                let files: Vec<_> = entries.iter().map(|it| it.path.clone()).collect();
                let checkout = self.disk.checkout(&real, &real.join("main.tf"));
                checkout.absent_module_file(&real, &files).map(|it| DataFile::Text(it.into()))
            }
            FileUse::Text => self.confined(&real, || self.disk.text(&real)).map(DataFile::Text),
            FileUse::Folder => {
                self.confined(&real, || self.disk.all_entries(&real)).map(DataFile::Folder)
            }
        };
        content.unwrap_or(DataFile::Opaque)
    }
}

impl ProjectFiles {
    /// Outside a repository nothing says how far up a unit's shared files lie.
    fn may_read(&self, real: &Path) -> bool {
        let (disk, folder) = (&self.disk, &*self.module_folder);
        disk.is_in_project_of(folder, real)
            || real.extension().is_some_and(|it| it == "hcl")
                && real.parent().is_some_and(|it| !disk.file_system.is_shared(it))
                && disk.file_system.repository(folder).is_none()
    }

    fn confined<T>(
        &self,
        real: &Path,
        read: impl FnOnce() -> DiskRead<Result<T, ReadError>>,
    ) -> Option<T> {
        let saved = self.may_read(real).then(read)?;
        // A link that was broken when it was resolved may lead somewhere by now.
        saved.content.ok().filter(|_| saved.target.is_none_or(|target| self.may_read(&target)))
    }
}
