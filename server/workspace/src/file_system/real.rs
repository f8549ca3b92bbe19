//! The real disk.

#![expect(clippy::disallowed_methods, reason = "this is the real disk")]

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::watch::DiskWatcher;
use super::{
    FileSystem, FileType, FolderEntry, LISTS, MAX_FILE_SIZE, MAX_LIST_SIZE, Metadata, ReadError,
    WatchListener, Watcher, real_paths,
};

pub struct RealFileSystem;

impl FileSystem for RealFileSystem {
    fn metadata(&self, path: &Path) -> Result<Metadata, ReadError> {
        let metadata = fs::metadata(path)?;
        Ok(Metadata { is_folder: metadata.is_dir(), size: metadata.len() })
    }

    fn read_bytes(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        // Asked first, because opening a named pipe waits for a writer.
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(ReadError::NotAFile);
        }
        if metadata.len() > MAX_LIST_SIZE as u64 && LISTS.iter().any(|it| path.ends_with(it)) {
            return Err(ReadError::ListTooLarge);
        }
        if metadata.len() > MAX_FILE_SIZE as u64 {
            return Err(ReadError::TooLarge);
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
        fs::File::open(path)?.take(MAX_FILE_SIZE as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_FILE_SIZE {
            return Err(ReadError::TooLarge);
        }
        Ok(bytes)
    }

    fn read_folder(&self, folder: &Path) -> Result<Vec<FolderEntry>, ReadError> {
        let describe = |entry: io::Result<fs::DirEntry>| {
            let entry = entry?;
            let file_type = match entry.file_type() {
                Ok(it) if it.is_symlink() => FileType::Link,
                Ok(it) if it.is_dir() => FileType::Folder,
                _ => FileType::File,
            };
            Ok(FolderEntry { name: entry.file_name(), file_type })
        };
        fs::read_dir(folder)?.map(describe).collect()
    }

    fn read_link(&self, path: &Path) -> Option<PathBuf> {
        fs::read_link(path).ok().map(real_paths::plain)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        real_paths::resolve(path)
    }

    fn is_shared(&self, folder: &Path) -> bool {
        real_paths::is_shared(folder)
    }

    fn watcher(&self, listener: WatchListener) -> Option<Box<dyn Watcher>> {
        Some(Box::new(DiskWatcher::new(listener)))
    }
}
