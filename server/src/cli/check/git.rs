//! Asks Git what has changed since a commit, and what the files held before.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use parking_lot::Mutex;
use tfsense_workspace::{
    FileSystem, FileType, FolderEntry, MAX_FILE_SIZE, Metadata, ReadError, RealFileSystem,
};

use crate::paths;

/// The disk as it was where the current branch left another.
pub(super) struct Base {
    /// The top of the working tree.
    pub(super) top: PathBuf,
    /// Each path that differs now, with what it was.
    pub(super) changed: BTreeMap<PathBuf, Was>,
    objects: Mutex<(Child, BufReader<ChildStdout>)>,
}

/// A file and a link have the name of their Git object.
#[derive(PartialEq)]
pub(super) enum Was {
    Absent,
    File(String),
    Link(String),
    Submodule,
}

impl Base {
    /// `folder` is any in the repository. The error is a sentence.
    pub(super) fn find(folder: &Path, reference: &str) -> Result<Self, String> {
        let top = paths::resolve(Path::new(line(&ask(folder, &["rev-parse", "--show-toplevel"])?)));
        let unknown = || "Git knows no such branch or commit. In CI, fetch it first.".to_owned();
        // Git would take it for an option. From here on it sees only the names of commits.
        if reference.starts_with('-') {
            return Err(unknown());
        }
        let named = ask(&top, &["rev-parse", "--verify", "--quiet", reference]);
        let base = match named {
            Ok(named) => ask(&top, &["merge-base", line(&named), "HEAD"]).map_err(|_| {
                "It has no commit in common with `HEAD`. If this is a shallow clone, run \
                 `git fetch --unshallow`."
            })?,
            // Before the first commit, everything is new. This gives the name of the empty tree.
            Err(_) if reference == "HEAD" => ask(&top, &["hash-object", "-t", "tree", "--stdin"])?,
            Err(_) => return Err(unknown()),
        };

        let untracked = ask(&top, &["ls-files", "-z", "--others", "--exclude-standard"])?;
        let whole = |name: &str| PathBuf::from_iter(top.join(name).components());
        let mut changed: BTreeMap<_, _> =
            untracked.split_terminator('\0').map(|name| (whole(name), Was::Absent)).collect();
        let options = ["--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];
        let diff =
            ask(&top, &[&["diff", "--no-ext-diff"], &options[..], &[line(&base), "--"]].concat())?;
        let mut fields = diff.split_terminator('\0');
        while let (Some(modes), Some(name)) = (fields.next(), fields.next()) {
            // `:100644 100755 <old object> <new object> M`
            let was = match modes.split(' ').collect::<Vec<_>>()[..] {
                [":000000", ..] => Was::Absent,
                [":160000", ..] => Was::Submodule,
                [":120000", _, object, ..] => Was::Link(object.to_owned()),
                [_, _, object, ..] => Was::File(object.to_owned()),
                _ => return Err("Git's list of changes cannot be read.".to_owned()),
            };
            changed.insert(whole(name), was);
        }

        let mut reader = git(&top, &["cat-file", "--batch"]);
        let reader = reader.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut reader = reader.spawn().map_err(cannot_run)?;
        let answers = BufReader::new(reader.stdout.take().expect("it was piped"));
        Ok(Self { top, changed, objects: Mutex::new((reader, answers)) })
    }

    fn object(&self, name: &str) -> Option<Vec<u8>> {
        let (reader, answers) = &mut *self.objects.lock();
        writeln!(reader.stdin.as_mut()?, "{name}").ok()?;
        // `<name> blob <size>`, the content, and a line break.
        let (mut header, mut content) = (String::new(), Vec::new());
        answers.read_line(&mut header).ok()?;
        let size: u64 = header.split_whitespace().nth(2)?.parse().ok()?;
        if size > MAX_FILE_SIZE as u64 {
            return io::copy(&mut answers.take(size + 1), &mut io::sink()).ok().and(None);
        }
        answers.take(size + 1).read_to_end(&mut content).ok()?;
        content.pop();
        Some(content)
    }

    /// The files and links that were below a folder and have changed, by their paths from it.
    fn below<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = (&'a Path, &'a Was)> {
        let from = self.changed.range::<Path, _>((Bound::Excluded(folder), Bound::Unbounded));
        let inside =
            from.map_while(move |(path, was)| Some((path.strip_prefix(folder).ok()?, was)));
        inside.filter(|(_, was)| matches!(was, Was::File(_) | Was::Link(_)))
    }

    /// Where a changed link led, unless that is another of them, which may lead back.
    fn target(&self, link: &Path) -> Result<PathBuf, ReadError> {
        let target = self.link_target(link).ok_or(ReadError::Absent)?;
        match self.changed.get(&*target) {
            Some(Was::Link(_)) => Err(ReadError::Absent),
            _ => Ok(target.to_path_buf()),
        }
    }
}

impl FileSystem for Base {
    fn metadata(&self, path: &Path) -> Result<Metadata, ReadError> {
        match self.changed.get(path) {
            _ if self.below(path).next().is_some() => Ok(Metadata { is_folder: true, size: 0 }),
            Some(Was::Absent) => Err(ReadError::Absent),
            Some(Was::File(_)) => Ok(Metadata { is_folder: false, size: 0 }),
            Some(Was::Link(_)) => self.metadata(&self.target(path)?),
            Some(Was::Submodule) | None => RealFileSystem.metadata(path),
        }
    }

    fn read_bytes(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        let real = || self.changed.get(&paths::resolve(path));
        match self.changed.get(path).or_else(real) {
            Some(Was::Absent) => Err(ReadError::Absent),
            Some(Was::File(object)) => self.object(object).ok_or(ReadError::NotAFile),
            Some(Was::Link(_)) => self.read_bytes(&self.target(path)?),
            Some(Was::Submodule) | None => RealFileSystem.read_bytes(path),
        }
    }

    fn read_folder(&self, folder: &Path) -> Result<Vec<FolderEntry>, ReadError> {
        let mut types = BTreeMap::new();
        for (inside, was) in self.below(folder) {
            let mut names = inside.iter();
            let (name, is_folder) = (names.next().unwrap_or_default(), names.next().is_some());
            let file_type = match was {
                _ if is_folder => FileType::Folder,
                Was::Link(_) => FileType::Link,
                _ => FileType::File,
            };
            types.insert(name.to_owned(), file_type);
        }
        let now = RealFileSystem.read_folder(folder);
        for entry in if types.is_empty() { now? } else { now.unwrap_or_default() } {
            if self.changed.get(&folder.join(&entry.name)) != Some(&Was::Absent) {
                types.entry(entry.name).or_insert(entry.file_type);
            }
        }
        Ok(types.into_iter().map(|(name, file_type)| FolderEntry { name, file_type }).collect())
    }

    fn read_link(&self, path: &Path) -> Option<PathBuf> {
        match self.changed.get(path) {
            Some(Was::Link(object)) => {
                String::from_utf8(self.object(object)?).ok().map(PathBuf::from)
            }
            Some(_) => None,
            None => RealFileSystem.read_link(path),
        }
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        let is_link = |it: &&Path| matches!(self.changed.get(*it), Some(Was::Link(_)));
        let through_link = path.ancestors().find(is_link).and_then(|link| {
            Some(link.parent()?.join(self.read_link(link)?).join(path.strip_prefix(link).ok()?))
        });
        paths::resolve(through_link.as_deref().unwrap_or(path))
    }

    fn is_shared(&self, folder: &Path) -> bool {
        paths::is_shared(folder)
    }
}

impl Drop for Base {
    fn drop(&mut self) {
        // This closes its input, at which it ends.
        let _ = self.objects.get_mut().0.wait();
    }
}

fn git(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder).args(["--no-optional-locks", "-c", "core.fsmonitor=false"]);
    command.args(arguments);
    command
}

fn ask(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let output = git(folder, arguments).stdin(Stdio::null()).output().map_err(cannot_run)?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(format!("Git says: {}.", line(&complaint).trim_start_matches("fatal: ")));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn cannot_run(error: io::Error) -> String {
    format!("Cannot run `git`: {}. It must be on PATH.", error.kind())
}

fn line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}
