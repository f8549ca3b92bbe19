//! Changes the text of a user's file in place, as `terraform fmt` does.
//!
//! It stays the same file, so it keeps its owner, ACLs, attributes and links, and the system decides
//! who may write it. No copy that is renamed over it could promise that on every system.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::interrupts;

/// The error is a message that calls the file `shown`.
pub(super) fn rewrite(path: &Path, shown: &Path, old: &str, new: &str) -> Result<(), String> {
    replace(path, old.as_bytes(), new.as_bytes()).map_err(|error| cannot_write(shown, &error))
}

/// Makes a whole file or none, and follows no link.
pub(super) fn create(path: &Path, shown: &Path, text: &str) -> Result<(), String> {
    let written = interrupts::put_off(|| {
        let written = overwrite(&File::create_new(path)?, &[], text.as_bytes());
        written.inspect_err(|_| drop(fs::remove_file(path)))
    });
    written.map_err(|error| cannot_write(shown, &error))
}

fn cannot_write(shown: &Path, error: &io::Error) -> String {
    format!("Cannot write `{}`: {}.", shown.display(), cause(error))
}

fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    match text.rsplit_once(" (os error") {
        Some((sentence, _)) => sentence.trim_end_matches('.').to_lowercase(),
        None => text,
    }
}

fn replace(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    let permissions = path.metadata()?.permissions();
    // The system would let root write it.
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let file = File::options().read(true).write(true).open(path)?;
    if !holds(&file, old)? {
        // It may have been written under another of its names.
        let changed = || io::Error::other("it has changed since it was read, so try again");
        return holds(&file, new)?.then_some(()).ok_or_else(changed);
    }
    interrupts::put_off(|| {
        let outcome = overwrite(&file, old, new).map_err(|error| undo(&file, old, error));
        // A write clears the set-user-ID and set-group-ID bits.
        if file.metadata().is_ok_and(|it| it.permissions() != permissions) {
            let _ = file.set_permissions(permissions);
        }
        outcome
    })
}

fn holds(mut file: &File, text: &[u8]) -> io::Result<bool> {
    let mut content = Vec::with_capacity(text.len() + 1);
    file.rewind()?;
    file.take(text.len() as u64 + 1).read_to_end(&mut content)?;
    Ok(content == text)
}

/// The file grows first and shrinks last, so a full disk shows before any old text is touched.
fn overwrite(file: &File, old: &[u8], new: &[u8]) -> io::Result<()> {
    let (within, beyond) = new.split_at(old.len().min(new.len()));
    write_at(file, within.len(), beyond)?;
    write_at(file, 0, within)?;
    file.set_len(new.len() as u64)?;
    // A network disk may report a failure only now.
    sync(file)
}

/// On macOS `File::sync_data` also empties the drive's cache, which is slow and fails on shares.
#[cfg(unix)]
fn sync(file: &File) -> io::Result<()> {
    match rustix::fs::fsync(file) {
        // This disk has no such thing.
        Err(rustix::io::Errno::INVAL) => Ok(()),
        other => Ok(other?),
    }
}

#[cfg(not(unix))]
fn sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

fn write_at(mut file: &File, offset: usize, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset as u64))?;
    file.write_all(bytes)
}

/// Puts the old text back after `error`, or else saves it elsewhere.
fn undo(file: &File, old: &[u8], error: io::Error) -> io::Error {
    // These may stop where the write did, and still have restored all that it changed.
    let _ = file.set_len(old.len() as u64);
    let _ = write_at(file, 0, old);
    if holds(file, old).unwrap_or(false) {
        return error;
    }
    let save = || -> io::Result<_> {
        let mut copy = tempfile::NamedTempFile::with_prefix("tfsense-")?;
        copy.write_all(old)?;
        Ok(copy.keep()?.1)
    };
    let saved = save().map(|path| format!(", and its old text is in `{}`", path.display()));
    io::Error::other(format!("{}. It may be damaged{}", cause(&error), saved.unwrap_or_default()))
}
