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
    /// The module's templates that are open. It is built anew when they change.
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
            FileUse::Text
                if self.disk.is_in_project_of(&self.module_folder, &real) && open.is_some() =>
            {
                open.map(|buffer| DataFile::Text(String::from(&buffer.text).into()))
            }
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
    fn confined<T>(
        &self,
        real: &Path,
        read: impl FnOnce() -> DiskRead<Result<T, ReadError>>,
    ) -> Option<T> {
        let may_read = |real: &Path| self.disk.is_in_project_of(&self.module_folder, real);
        let saved = may_read(real).then(read)?;
        // A link that was broken when it was resolved may lead somewhere by now.
        saved.content.ok().filter(|_| saved.target.is_none_or(|target| may_read(&target)))
    }
}
