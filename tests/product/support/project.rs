//! Files in a temporary folder, with a home, cache and configuration of their own.

use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR_STR, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io, thread};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;
use tempfile::TempDir;
use tower_lsp::lsp_types::Url;

/// What editors escape in a path, of all that `Url` leaves as it is.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~')
    .remove(b'/')
    .remove(b':')
    .remove(b'%');

pub struct Project {
    /// The working folder of every command, and the editor's root.
    pub root: PathBuf,
    pub home: PathBuf,
    /// The file and offset of the `$0` mark.
    pub cursor: Option<(String, usize)>,
    variables: Vec<(String, OsString)>,
    _folder: TempDir,
}

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Project {
    /// A line `--- name` starts a file. Text before the first is `main.tf`.
    pub fn new(fixture: &str) -> Self {
        let folder = tempfile::Builder::new().prefix("tfsense-test").tempdir().unwrap();
        let base = dunce::canonicalize(folder.path()).unwrap();
        let (root, home) = (base.join("project"), base.join("home"));
        [&root, &home].into_iter().for_each(|it| fs::create_dir(it).unwrap());
        let mut project = Self { root, home, cursor: None, variables: Vec::new(), _folder: folder };
        let mut files = vec![("main.tf", String::new())];
        for line in fixture.strip_prefix('\n').unwrap_or(fixture).split_inclusive('\n') {
            match line.strip_prefix("--- ") {
                Some(name) => files.push((name.trim(), String::new())),
                None => files.last_mut().unwrap().1.push_str(line),
            }
        }
        let is_unused = files[0].1.is_empty();
        for (name, text) in files.into_iter().skip(usize::from(is_unused)) {
            if let Some(offset) = text.find("$0") {
                project.cursor = Some((name.to_owned(), offset));
            }
            project.write(name, text.replacen("$0", "", 1));
        }
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name.replace('/', MAIN_SEPARATOR_STR))
    }

    /// A name that is a URI already stays as it is.
    pub fn uri(&self, name: &str) -> String {
        Url::parse(name).map(String::from).unwrap_or_else(|_| {
            let uri = Url::from_file_path(self.path(name)).unwrap();
            utf8_percent_encode(uri.as_str(), ESCAPED).to_string()
        })
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        // Wine reports changes only in the folders that have been opened, from the top down.
        let folders =
            path.ancestors().skip(1).take_while(|it| cfg!(windows) && it.starts_with(&self.root));
        Vec::from_iter(folders).iter().rev().for_each(|folder| drop(folder.read_dir()));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn rename(&self, from: &str, to: &str) {
        patiently(|| fs::rename(self.path(from), self.path(to)));
    }

    /// A file, or a folder with all that it holds.
    pub fn remove(&self, name: &str) {
        let path = self.path(name);
        patiently(
            || if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) },
        );
    }

    #[cfg(unix)]
    pub fn link(&self, name: &str, target: impl AsRef<std::path::Path>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, self.path(name)).unwrap();
    }

    /// Sets an environment variable for every later command.
    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.variables.push((name.to_owned(), value.as_ref().to_owned()));
    }

    pub fn cache(&self) -> PathBuf {
        self.home.join("cache/tfsense")
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tfsense"));
        command.args(arguments).current_dir(&self.root).stdin(Stdio::null());
        for name in ["TFSENSE_LOG", "TFSENSE_LOG_FILE", "TF_DATA_DIR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command.envs(["HOME", "USERPROFILE"].map(|it| (it, &self.home)));
        command.envs(["XDG_CACHE_HOME", "LOCALAPPDATA"].map(|it| (it, self.home.join("cache"))));
        command.envs(["XDG_CONFIG_HOME", "APPDATA"].map(|it| (it, self.home.join("config"))));
        command.envs(self.variables.iter().cloned());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// What `check` finds, each as `file:line severity rule`.
    pub fn check(&self, arguments: &[&str]) -> Vec<String> {
        self.run(&[&["check", "--format", "json"], arguments].concat()).findings()
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { code: output.status.code().expect("ended by a signal"), stdout, stderr }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }

    pub fn findings(&self) -> Vec<String> {
        let describe = |it: &Value| {
            let [file, severity, rule] =
                ["file", "severity", "rule"].map(|key| it[key].as_str().unwrap());
            format!("{file}:{} {severity} {rule}", it["line"])
        };
        self.json()["diagnostics"].as_array().unwrap().iter().map(describe).collect()
    }
}

/// Windows refuses to move or remove what a server is reading just then, so this tries again.
pub fn patiently(change: impl Fn() -> io::Result<()>) {
    let retries = if cfg!(windows) { 600 } else { 0 };
    for _ in 0..retries {
        if change().is_ok() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
    change().unwrap();
}
