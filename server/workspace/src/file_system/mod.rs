//! All that the workspace asks of a disk, and the reasons why a file may be unreadable.

pub(crate) mod memory;
pub(crate) mod real;
pub mod real_paths;
mod watch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::string::FromUtf8Error;
use std::sync::Arc;
use std::{fmt, io};

use tfsense_analysis::Diagnostic;
use tfsense_analysis::checks::{self, LIMIT_EXCEEDED, PARTLY_CHECKED};
use tfsense_analysis::settings::{self, UNREADABLE_FILE};
use tfsense_syntax::TextRange;

pub const MAX_FILE_SIZE: usize = 16 << 20;
/// For the files below, whose patterns and entries cost far more than their text.
const MAX_LIST_SIZE: usize = 256 << 10;
const LISTS: [&str; 5] =
    [".gitignore", ".ignore", "info/exclude", settings::FILE_NAME, checks::LOCK_FILE];

/// Nothing here is cached. Links are followed, unless a method says otherwise.
pub trait FileSystem: Send + Sync {
    fn metadata(&self, path: &Path) -> Result<Metadata, ReadError>;

    fn read_bytes(&self, path: &Path) -> Result<Vec<u8>, ReadError>;

    /// In no particular order.
    fn read_folder(&self, folder: &Path) -> Result<Vec<FolderEntry>, ReadError>;

    /// What a link says, or `None` for anything else.
    fn read_link(&self, path: &Path) -> Option<PathBuf>;

    /// The absolute path with links resolved, as far as it exists.
    fn resolve(&self, path: &Path) -> PathBuf;

    /// Whether the folder is too general to be a project, as the home folder is.
    fn is_shared(&self, folder: &Path) -> bool;

    /// Whether a call may lead to the module in this folder, whose links are resolved.
    fn admits_module(&self, _folder: &Path) -> bool {
        true
    }

    /// `None` if this file system does not report changes.
    fn watcher(&self, _listener: WatchListener) -> Option<Box<dyn Watcher>> {
        None
    }

    fn read_text(&self, path: &Path) -> Result<String, ReadError> {
        String::from_utf8(self.read_bytes(path)?).map_err(|error| ReadError::not_utf8(&error))
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|it| it.is_folder)
    }

    /// Where a link leads. Also for a broken one, so that its target is noticed when it appears.
    fn link_target(&self, link: &Path) -> Option<Arc<Path>> {
        Some(self.resolve(&link.parent()?.join(self.read_link(link)?)).into())
    }

    /// The root of the Git repository that holds `path`.
    fn repository<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        let mut around = path.ancestors().take_while(|it| !self.is_shared(it));
        around.find(|it| self.metadata(&it.join(".git")).is_ok())
    }
}

pub struct Metadata {
    pub is_folder: bool,
    pub size: u64,
}

pub struct FolderEntry {
    pub name: OsString,
    pub file_type: FileType,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileType {
    /// Pipes, sockets and devices too.
    File,
    Folder,
    Link,
}

/// Reports changes in the folders that it is told to watch, each without its subfolders.
pub trait Watcher: Send + Sync {
    /// Watches what a folder holds, or for it to appear.
    fn watch_folder(&self, folder: &Path);

    /// Watches one name in a folder, which need not exist yet.
    fn watch_entry(&self, path: &Path);

    fn unwatch_if(&self, is_unwanted: &dyn Fn(&Path) -> bool);

    /// Stops watching the folders that hold none of these paths.
    fn keep_only(&self, in_use: &dyn Fn() -> Vec<Arc<Path>>);
}

pub type WatchListener = Arc<dyn Fn(WatchEvent) + Send + Sync>;

pub enum WatchEvent {
    Changed(Vec<PathBuf>),
    /// Events were lost, so anything may have changed.
    Overflow,
    /// Changes will go unnoticed, for this reason. It is reported once.
    Failed(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ReadError {
    Absent,
    /// A pipe, socket, device or folder.
    NotAFile,
    TooLarge,
    ListTooLarge,
    /// On Windows, another program can keep a file to itself.
    Locked,
    NotUtf8 {
        line: usize,
    },
    /// By git-crypt, which has not unlocked this checkout.
    Encrypted,
    /// A command reads only its project.
    Outside,
    Other(io::ErrorKind),
}

impl ReadError {
    pub(crate) fn not_utf8(error: &FromUtf8Error) -> Self {
        if error.as_bytes().starts_with(b"\0GITCRYPT\0") {
            return Self::Encrypted;
        }
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        Self::NotUtf8 { line: memchr::memchr_iter(b'\n', valid).count() + 1 }
    }

    /// The one diagnostic of the file, at its very start.
    pub fn diagnostic(&self) -> Diagnostic {
        let rule = match self {
            Self::TooLarge | Self::ListTooLarge => &LIMIT_EXCEEDED,
            Self::Encrypted | Self::Outside => &PARTLY_CHECKED,
            _ => &UNREADABLE_FILE,
        };
        rule.at(TextRange::default(), format!("Cannot check this file: {self}."))
    }
}

/// A clause, to follow "Cannot read X: ".
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absent => write!(f, "it does not exist, or links to something that does not"),
            Self::NotAFile => write!(f, "it is not a regular file"),
            Self::TooLarge => {
                write!(f, "it is over the limit of {} MiB, so split it up", MAX_FILE_SIZE >> 20)
            }
            Self::ListTooLarge => write!(f, "it is over the limit of {} KiB", MAX_LIST_SIZE >> 10),
            Self::Locked => write!(f, "another program has locked it, so close it there"),
            Self::NotUtf8 { line } => write!(f, "line {line} is not UTF-8, so save it as UTF-8"),
            Self::Encrypted => write!(f, "it is encrypted, so run `git-crypt unlock`"),
            Self::Outside => write!(f, "it leads outside the project, so name its target too"),
            Self::Other(kind) => write!(f, "{kind}"),
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            // `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`
            _ if cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33)) => Self::Locked,
            io::ErrorKind::NotFound
            | io::ErrorKind::NotADirectory
            | io::ErrorKind::InvalidFilename => Self::Absent,
            kind => Self::Other(kind),
        }
    }
}
