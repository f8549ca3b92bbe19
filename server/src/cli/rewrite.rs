//! Replaces the text of a user's file.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Other programs see the old text or all of the new. A link stays a link, and the file keeps its
/// permissions. The error is a message that calls the file `shown`.
pub(super) fn rewrite(path: &Path, shown: &Path, old: &str, new: &str) -> Result<(), String> {
    replace(path, old, new).map_err(|error| {
        let cause = error.get_ref().filter(|_| error.kind() == io::ErrorKind::Other);
        let cause = cause.map_or_else(|| error.kind().to_string(), ToString::to_string);
        format!("Cannot write `{}`: {cause}.", shown.display())
    })
}

fn replace(path: &Path, old: &str, new: &str) -> io::Result<()> {
    let target = fs::canonicalize(path)?;
    let metadata = fs::metadata(&target)?;
    // Renaming over the file would get round its protection.
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut replacement = tempfile::NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
    replacement.write_all(new.as_bytes())?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, as it must when it runs in a container on a user's files.
        let _ = fchown(replacement.as_file(), Some(metadata.uid()), Some(metadata.gid()));
    }
    replacement.as_file().set_permissions(metadata.permissions())?;
    replacement.as_file().sync_data()?;
    if fs::read(&target)? != old.as_bytes() {
        return Err(io::Error::other("it has changed since it was read, so try again"));
    }
    replacement.persist(&target)?;
    Ok(())
}
