//! Asks Terraform for one provider's schema.
//!
//! It runs in a scratch folder whose configuration needs nothing but that provider, so the user's
//! backend, modules and files play no part. Only the question of its version is asked in the user's
//! folder.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use parking_lot::Mutex;
use serde_json::json;
use tfsense_schema::Provider;
use tfsense_workspace::Package;

use super::process_tree::ProcessTree;
use super::{program, version_managers};

const TIME_LIMIT_VARIABLE: &str = "TFSENSE_PROVIDER_TIMEOUT";
const DEFAULT_TIME_LIMIT: u64 = 60;
const MAX_QUOTED_CHARS: usize = 300;

/// The running program and its scratch folder, kept here so that exiting can end it.
static RUNNING: Mutex<Option<(ProcessTree, PathBuf)>> = Mutex::new(None);

/// The error is a clause for the caller to put into a sentence.
pub(super) fn schema(program: &Path, package: &Package) -> Result<Provider, String> {
    let no_scratch = |error: io::Error| format!("no temporary folder can be written ({error})");
    let scratch = tempfile::Builder::new().prefix("tfsense-").tempdir().map_err(no_scratch)?;
    let requirement = json!({ "source": package.address, "version": package.version });
    let name = package.address.rsplit('/').next().unwrap_or_default();
    let configuration = json!({ "terraform": { "required_providers": { name: requirement } } });
    fs::write(scratch.path().join("main.tf.json"), configuration.to_string())
        .map_err(no_scratch)?;
    fs::write(scratch.path().join("empty.tfrc"), "").map_err(no_scratch)?;

    let seconds = env::var(TIME_LIMIT_VARIABLE).ok().and_then(|seconds| seconds.parse().ok());
    let limit = Duration::from_secs(seconds.unwrap_or(DEFAULT_TIME_LIMIT));
    let terraform = Terraform { program, scratch: scratch.path(), start: Instant::now(), limit };
    match terraform.run_in(&package.root, &["version", "-json"]) {
        Ok(report) => {
            version_managers::pin(program, &report, scratch.path()).map_err(no_scratch)?
        }
        Err(why) if terraform.is_overdue() => return Err(why),
        // The project's version may not be installed, and another will do.
        Err(_) => {}
    }
    // With `-plugin-dir`, `init` asks no registry.
    let plugins = format!("-plugin-dir={}", package.plugins.display());
    terraform.run(&["init", "-no-color", "-input=false", "-backend=false", &plugins])?;
    let json = terraform.run(&["providers", "schema", "-json", "-no-color"])?;

    let providers = Provider::from_schema_json(&json, |_| Some(package.version.clone()));
    let mut providers = providers.map_err(|error| error.to_string())?.into_iter();
    providers.find(|it| it.source() == package.source()).ok_or("it reported no schema".to_owned())
}

/// Ends the program that is running, if any, with the provider that it started.
pub(crate) fn stop_running() {
    if let Some((processes, scratch)) = RUNNING.lock().take() {
        processes.end();
        let _ = fs::remove_dir_all(scratch);
    }
}

struct Terraform<'a> {
    program: &'a Path,
    scratch: &'a Path,
    start: Instant,
    limit: Duration,
}

impl Terraform<'_> {
    fn is_overdue(&self) -> bool {
        self.start.elapsed() > self.limit
    }

    fn run(&self, arguments: &[&str]) -> Result<Vec<u8>, String> {
        self.run_in(self.scratch, arguments)
    }

    fn run_in(&self, folder: &Path, arguments: &[&str]) -> Result<Vec<u8>, String> {
        let name = self.program.display();
        let cannot_run = |error: io::Error| format!("`{name}` cannot be run ({error})");
        // Files, unlike pipes, cannot fill up or be held open by a stray process.
        let (output, errors) = (self.scratch.join("stdout"), self.scratch.join("stderr"));
        let mut command = self.command(folder, arguments);
        command.stdout(fs::File::create(&output).map_err(cannot_run)?);
        command.stderr(fs::File::create(&errors).map_err(cannot_run)?);
        *RUNNING.lock() =
            Some((ProcessTree::start(command).map_err(cannot_run)?, self.scratch.to_owned()));
        let status = loop {
            let status = RUNNING.lock().as_mut().and_then(|(processes, _)| processes.status());
            if let Some(status) = status {
                break status;
            }
            if self.is_overdue() {
                stop_running();
                return Err(format!(
                    "it gave no answer in {} s, the limit that `{TIME_LIMIT_VARIABLE}` sets",
                    self.limit.as_secs()
                ));
            }
            thread::sleep(Duration::from_millis(10));
        };
        *RUNNING.lock() = None;
        if !status.success() {
            let errors = fs::read(errors).unwrap_or_default();
            let errors = String::from_utf8_lossy(&errors);
            log::info!("{name} {}: {errors}", arguments[0]);
            let words: Vec<_> = errors.split_whitespace().collect();
            let said: String = words.join(" ").chars().take(MAX_QUOTED_CHARS).collect();
            return Err(format!("`{name} {}` failed ({status}), saying \"{said}\"", arguments[0]));
        }
        fs::read(output).map_err(cannot_run)
    }

    fn command(&self, folder: &Path, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.program);
        command.args(arguments).current_dir(folder).stdin(Stdio::null());
        // These could add arguments, or redirect what `init` writes into the user's folders.
        for (name, _) in env::vars_os() {
            if program::starts_with(&name, "TF_") {
                command.env_remove(name);
            }
        }
        command.env("TF_CLI_CONFIG_FILE", self.scratch.join("empty.tfrc"));
        command.env("CHECKPOINT_DISABLE", "1");
        command.envs(version_managers::AUTO_INSTALL_VARIABLES.map(|name| (name, "false")));
        command.env("PATH", env::join_paths(program::search_path()).unwrap_or_default());
        // Without this, a batch file seeks the programs that it runs in the workspace first.
        #[cfg(windows)]
        command.env("NoDefaultCurrentDirectoryInExePath", "1");
        command
    }
}
