//! Asks real Terraform and the real `tfsense check` about many configurations at once.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::mutate::Probe;

/// Terraform's start-up costs as much as some 300 probes, and its graph grows faster than linearly.
const BATCH: usize = 1000;

/// Only the provider rejects this. If it passes, something has silenced the whole batch.
const CANARY: &str = "resource \"google_compute_address\" \"canary\" {\n  name = \"NO!\"\n}\n";

/// Each judge's errors, one on a line.
pub(crate) struct Verdicts {
    pub(crate) terraform: String,
    pub(crate) ours: String,
}

pub(crate) struct Judges {
    tools: PathBuf,
    module: TempDir,
}

impl Judges {
    pub(crate) fn new() -> Self {
        let tools = std::env::var_os("TFSENSE_TOOLS").expect(
            "set TFSENSE_TOOLS to a conda prefix with terraform and terraform-provider-google",
        );
        let tools = std::path::absolute(tools).expect("TFSENSE_TOOLS is a path");
        let judges = Self { tools, module: TempDir::new().expect("a temporary folder") };
        fs::write(judges.module.path().join("canary.tf"), CANARY).expect("a writable folder");
        let plugins = format!("-plugin-dir={}", judges.tools.join("plugins").display());
        let init = judges.terraform().args(["init", &plugins]).output().expect("terraform runs");
        assert!(init.status.success(), "{}", String::from_utf8_lossy(&init.stderr));
        judges
    }

    fn terraform(&self) -> Command {
        let mut command = Command::new(self.tools.join("bin/terraform"));
        command.current_dir(self.module.path());
        command.env("CHECKPOINT_DISABLE", "1").env_remove("TF_CLI_CONFIG_FILE");
        command
    }

    pub(crate) fn judge(&self, probes: &[Probe]) -> Vec<Verdicts> {
        probes.chunks(BATCH).flat_map(|batch| self.judge_batch(batch)).collect()
    }

    /// Each probe has a file of its own, since Terraform's lines are not reliable.
    fn judge_batch(&self, probes: &[Probe]) -> Vec<Verdicts> {
        let names: Vec<String> = (0..probes.len()).map(|at| format!("p{at}")).collect();
        let path = |name| self.module.path().join(name).with_extension("tf");
        for (name, probe) in names.iter().zip(probes) {
            fs::write(path(name), probe.config.text(name)).expect("a writable folder");
        }
        let mut terraform = errors(self.terraform().args(["validate", "-json"]), "/range/filename");
        let mut tfsense = Command::new(env!("CARGO_BIN_EXE_tfsense"));
        tfsense.args(["check", "--format", "json", "."]).current_dir(self.module.path());
        let mut ours = errors(&mut tfsense, "/file");
        assert!(terraform.contains_key("canary") && ours.contains_key("canary"), "{terraform:?}");
        let verdicts = names.iter().map(|name| {
            fs::remove_file(path(name)).expect("the file was just written");
            Verdicts {
                terraform: terraform.remove(name).unwrap_or_default(),
                ours: ours.remove(name).unwrap_or_default(),
            }
        });
        verdicts.collect()
    }
}

/// The errors in a JSON report, by the stem of the file that `file_pointer` leads to.
fn errors(command: &mut Command, file_pointer: &str) -> HashMap<String, String> {
    let output = command.output().expect("the judge runs");
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)));
    let mut errors: HashMap<String, String> = HashMap::new();
    let diagnostics = report["diagnostics"].as_array().expect("a list of diagnostics");
    for error in diagnostics.iter().filter(|diagnostic| diagnostic["severity"] == "error") {
        let file = error.pointer(file_pointer).and_then(Value::as_str);
        let file = file.unwrap_or_else(|| panic!("an error has no file: {error}"));
        let stem = file.trim_start_matches("./").trim_end_matches(".tf");
        let parts = ["summary", "detail", "message"].map(|key| error[key].as_str().unwrap_or(""));
        *errors.entry(stem.to_owned()).or_default() += &(parts.join(" ").replace('\n', " ") + "\n");
    }
    errors
}
