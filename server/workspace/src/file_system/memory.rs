//! A file system in memory, for tests and fuzzing.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::path::{Component, Path, PathBuf};

use parking_lot::RwLock;

use super::{FileSystem, FileType, FolderEntry, MAX_FILE_SIZE, Metadata, ReadError};

/// Ends a circle of links.
const MAX_LINKS: usize = 40;

/// Nothing is watched: after a change, call `Workspace::reread`.
#[derive(Default)]
pub struct MemoryFileSystem(RwLock<BTreeMap<PathBuf, Node>>);

#[derive(Clone)]
enum Node {
    File(String),
    Folder,
    Link(PathBuf),
}

impl MemoryFileSystem {
    /// Makes the folders above it too.
    pub fn write(&self, path: &Path, text: &str) {
        self.insert(path, Node::File(text.to_owned()));
    }

    /// `target` may be relative to the folder of the link.
    pub fn link(&self, path: &Path, target: &Path) {
        self.insert(path, Node::Link(target.to_owned()));
    }

    /// Removes a file, or a folder with all in it.
    pub fn remove(&self, path: &Path) {
        self.0.write().retain(|own, _| !own.starts_with(path));
    }

    fn insert(&self, path: &Path, node: Node) {
        let mut nodes = self.0.write();
        nodes.extend(path.ancestors().skip(1).map(|folder| (folder.to_owned(), Node::Folder)));
        nodes.insert(path.to_owned(), node);
    }

    fn follow(&self, path: &Path, links_left: &mut usize) -> PathBuf {
        let mut real = PathBuf::new();
        for component in path.components() {
            match component {
                Component::CurDir => {}
                Component::ParentDir => drop(real.pop()),
                other => real.push(other),
            }
            if let Some(target) = self.link_at(&real).filter(|_| *links_left > 0) {
                *links_left -= 1;
                real.pop();
                real = self.follow(&real.join(target), links_left);
            }
        }
        real
    }

    fn link_at(&self, real: &Path) -> Option<PathBuf> {
        match self.0.read().get(real)? {
            Node::Link(target) => Some(target.clone()),
            Node::File(_) | Node::Folder => None,
        }
    }
}

impl FileSystem for MemoryFileSystem {
    fn metadata(&self, path: &Path) -> Result<Metadata, ReadError> {
        let real = self.resolve(path);
        match self.0.read().get(&real) {
            Some(Node::File(text)) => Ok(Metadata { is_folder: false, size: text.len() as u64 }),
            Some(Node::Folder) => Ok(Metadata { is_folder: true, size: 0 }),
            Some(Node::Link(_)) | None => Err(ReadError::Absent),
        }
    }

    fn read_bytes(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        let real = self.resolve(path);
        match self.0.read().get(&real) {
            Some(Node::File(text)) if text.len() > MAX_FILE_SIZE => Err(ReadError::TooLarge),
            Some(Node::File(text)) => Ok(text.clone().into()),
            Some(Node::Folder) => Err(ReadError::NotAFile),
            Some(Node::Link(_)) | None => Err(ReadError::Absent),
        }
    }

    fn read_folder(&self, folder: &Path) -> Result<Vec<FolderEntry>, ReadError> {
        if !self.is_folder(folder) {
            return Err(ReadError::Absent);
        }
        let real = self.resolve(folder);
        let nodes = self.0.read();
        let after = nodes.range::<Path, _>((Bound::Excluded(&*real), Bound::Unbounded));
        let below = after.take_while(|(path, _)| path.starts_with(&real));
        let entries = below.filter(|(path, _)| path.parent() == Some(&real));
        let entry = |(path, node): (&PathBuf, &Node)| {
            let file_type = match node {
                Node::File(_) => FileType::File,
                Node::Folder => FileType::Folder,
                Node::Link(_) => FileType::Link,
            };
            Some(FolderEntry { name: path.file_name()?.to_owned(), file_type })
        };
        Ok(entries.filter_map(entry).collect())
    }

    fn read_link(&self, path: &Path) -> Option<PathBuf> {
        self.link_at(&self.resolve(path.parent()?).join(path.file_name()?))
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        self.follow(path, &mut { MAX_LINKS })
    }

    fn is_shared(&self, folder: &Path) -> bool {
        folder.parent().is_none()
    }
}
