//! Keeps reference pages as files, since every editor can open a file and few open anything else.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

use tfsense_schema::{Provider, ResourceId, ResourceKind};

use crate::paths;

/// Stores a page in the cache, or failing that in a temporary folder. The error is for the user.
pub(crate) fn store(
    provider: &Provider,
    resource: &ResourceId,
    markdown: &str,
) -> Result<PathBuf, String> {
    let name = file_name(provider, resource);
    let write = |folder: &Path| {
        let path = folder.join("reference").join(&name);
        // An editor that has the page open would otherwise ask to reload it.
        if !fs::read(&path).is_ok_and(|old| old == markdown.as_bytes()) {
            paths::write_atomically(&path, markdown.as_bytes())?;
        }
        io::Result::Ok(path)
    };
    let cache = paths::cache_folder().ok_or_else(|| io::Error::other("there is no home folder"));
    cache.and_then(|folder| write(&folder)).or_else(|in_cache| {
        temporary_folder().and_then(write).map_err(|in_temporary| {
            let variable = if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" };
            format!(
                "Cannot write the reference page to the cache folder ({in_cache}) or a temporary one ({in_temporary}). Set `{variable}` to a writable folder, or run `tfsense docs`."
            )
        })
    })
}

/// `hashicorp/google/7.33.0/resources/google_compute_disk.md`
fn file_name(provider: &Provider, resource: &ResourceId) -> PathBuf {
    let section = match resource.kind {
        ResourceKind::Managed => "resources",
        ResourceKind::Data => "data-sources",
        ResourceKind::Ephemeral => "ephemeral-resources",
        ResourceKind::Provider => "provider",
    };
    let page = format!("{}.md", resource.name);
    let parts = provider.source().split('/').chain([provider.version(), section, &page]);
    // An installed provider chooses these names, and must not choose the folder with them.
    let is_unsafe = |c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-' | '_');
    parts.map(|part| part.trim_start_matches('.').replace(is_unsafe, "_")).collect()
}

/// One with a random name, because other users could prepare a predictable one. It outlives the
/// server, as the editor may still show a page.
fn temporary_folder() -> io::Result<&'static Path> {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    if let Some(folder) = FOLDER.get() {
        return Ok(folder);
    }
    let folder = tempfile::Builder::new().prefix("tfsense-").tempdir()?.keep();
    Ok(FOLDER.get_or_init(|| folder))
}
