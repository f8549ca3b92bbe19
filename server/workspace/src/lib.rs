//! Which files, modules and projects exist, loaded on demand from open buffers and a
//! [`FileSystem`]. No protocol types, and no other processes.
//!
//! This crate is a part of tfsense and no public library: its interface changes without notice.

mod analysis;
mod background;
pub mod baseline;
mod buffer;
mod cache;
mod checkout;
mod data_files;
mod disk;
mod environments;
mod file_system;
mod files;
mod fixture;
mod index;
mod installation;
pub mod lines;
mod loader;
mod lock_file;
mod manifest;
mod module_source;
mod moves;
mod package;
pub mod paths;
mod project_check;
mod provider_schemas;
mod readers;
mod revision;
mod roots;
mod runs;
mod safe_fixes;
mod search;
mod settings;
mod sharing;
mod source;
mod surroundings;
mod templates;
pub mod threads;
mod view;
mod watches;
mod workspace;

pub use analysis::Analysis;
pub use background::{Background, Mode, Notice};
pub use buffer::{Buffer, Buffers, Identity, replace};
pub use file_system::memory::MemoryFileSystem;
pub use file_system::real::RealFileSystem;
pub use file_system::{
    FileSystem, FileType, FolderEntry, MAX_FILE_SIZE, Metadata, ReadError, real_paths,
};
pub use fixture::Fixture;
pub use package::Package;
pub use project_check::{Affected, Changes, CheckedFile, ProjectCheck, Step};
pub use provider_schemas::{BundledOnly, ProviderSchemas, SchemaRequest};
pub use roots::Environments;
pub use runs::RootRun;
pub use safe_fixes::Fixed;
pub use search::WorkspaceSearch;
pub use sharing::LinkedFiles;
pub use source::Source;
pub use view::View;
pub use workspace::Workspace;
