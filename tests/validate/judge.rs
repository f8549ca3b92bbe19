//! Asks real Terraform about many cases at once, and OpenTofu about those named `tofu-*`.
//!
//! Starting the Google provider takes a second, so the cases that need it are validated together,
//! as the children of one root module.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

use crate::cases::Case;
use crate::pinned::UNJUDGED;

const SMALL_PROVIDERS: [&str; 5] = ["local", "null", "random", "time", "tls"];

#[derive(Clone)]
pub enum Verdict {
    Accepted,
    Rejected(String),
    LacksProvider,
}

pub struct Judge {
    root: PathBuf,
    tools: PathBuf,
    /// Holds the providers that need no patience, under the names of both registries.
    plugins: TempDir,
}

impl Judge {
    pub fn new(root: &Path) -> Self {
        let folder = |name| {
            PathBuf::from(std::env::var_os(name).expect("set the variables that .ci/run sets"))
        };
        let installed = folder("TFSENSE_BUNDLED").join("plugins/registry.terraform.io/hashicorp");
        let plugins = tempfile::tempdir().unwrap();
        for host in ["registry.terraform.io", "registry.opentofu.org"] {
            for name in SMALL_PROVIDERS {
                link_tree(
                    &installed.join(name),
                    &plugins.path().join(host).join("hashicorp").join(name),
                );
            }
        }
        Self { root: root.to_owned(), tools: folder("TFSENSE_TOOLS"), plugins }
    }

    pub fn verdicts(&self, cases: &[Case]) -> Vec<Verdict> {
        let (first, second) = cases.split_at(cases.len() / 2);
        let judge_alone =
            |cases: &[Case]| cases.iter().map(|case| self.alone(case)).collect::<Vec<_>>();
        let early = std::thread::scope(|scope| {
            let other_half = scope.spawn(|| judge_alone(second));
            [judge_alone(first), other_half.join().unwrap()].concat()
        });
        let undecided = cases.iter().zip(&early).filter(|(_, verdict)| verdict.is_none());
        let batch: Vec<&Case> = undecided.map(|(case, _)| case).collect();
        let mut late = self.together(&batch).into_iter();
        early.into_iter().map(|verdict| verdict.or_else(|| late.next()).unwrap()).collect()
    }

    /// The verdict, if it can be had quickly or only from the case as a root module.
    fn alone(&self, case: &Case) -> Option<Verdict> {
        if UNJUDGED.contains(&case.name.as_str()) {
            return Some(Verdict::LacksProvider);
        }
        let folder = self.root.join(&case.folder);
        let tool = if case.name.starts_with("tofu-") { "tofu" } else { "terraform" };
        if case.uses_google && !case.must_be_root {
            let loaded = self.run(tool, &folder, &["get", "-no-color"]);
            let reason = String::from_utf8_lossy(&loaded.stderr).into_owned();
            return (!loaded.status.success()).then_some(Verdict::Rejected(reason));
        }
        let errors = self.errors(tool, &folder);
        // A lock file shows us which tool runs a module as a root, and `init` writes none without providers.
        let lock = folder.join(".terraform.lock.hcl");
        if !case.uses_google && !lock.exists() {
            let header = format!("# This file is maintained automatically by \"{tool} init\".\n");
            fs::write(lock, header).unwrap();
        }
        Some(errors.into_iter().next().map_or(Verdict::Accepted, |(_, it)| Verdict::Rejected(it)))
    }

    fn together(&self, cases: &[&Case]) -> Vec<Verdict> {
        let calls = cases.iter().enumerate().map(|(number, case)| {
            // Each variable is as unknown as it would be in a root module.
            let inputs: String =
                case.variables.iter().map(|name| format!("{name} = var.unknown\n")).collect();
            format!("module \"case{number}\" {{\nsource = \"./{}\"\n{inputs}}}\n", case.folder)
        });
        let text = "variable \"unknown\" {}\n".to_owned() + &calls.collect::<String>();
        fs::write(self.root.join("main.tf"), text).unwrap();
        let errors = self.errors("terraform", &self.root);
        fs::remove_file(self.root.join("main.tf")).unwrap();

        // An error that belongs to no case, such as a cycle, hides all the others.
        let is_stray = |(file, _): &(String, String)| !file.starts_with("cases/");
        if let Some((_, reason)) = errors.iter().find(|error| is_stray(error)) {
            if cases.len() == 1 {
                return vec![Verdict::Rejected(reason.clone())];
            }
            let (first, second) = cases.split_at(cases.len() / 2);
            return [self.together(first), self.together(second)].concat();
        }
        let verdict =
            |case: &&Case| match errors.iter().find(|(it, _)| it.starts_with(&case.folder)) {
                Some((_, reason)) => Verdict::Rejected(reason.clone()),
                None => Verdict::Accepted,
            };
        cases.iter().map(verdict).collect()
    }

    /// The file and summary of each error.
    fn errors(&self, tool: &str, folder: &Path) -> Vec<(String, String)> {
        let [large, small] = [&self.tools.join("plugins"), self.plugins.path()]
            .map(|it| format!("-plugin-dir={}", it.display()));
        let init = self.run(
            tool,
            folder,
            &["init", "-no-color", "-backend=false", "-input=false", &large, &small],
        );
        if !init.status.success() {
            return vec![(String::new(), String::from_utf8_lossy(&init.stderr).into_owned())];
        }
        let report: Value =
            serde_json::from_slice(&self.run(tool, folder, &["validate", "-json"]).stdout).unwrap();
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let diagnostics = report["diagnostics"].as_array().unwrap().iter();
        let errors = diagnostics.filter(|it| it["severity"] == "error");
        errors.map(|it| (text(&it["range"]["filename"]), text(&it["summary"]))).collect()
    }

    fn run(&self, tool: &str, folder: &Path, arguments: &[&str]) -> Output {
        let mut command = Command::new(self.tools.join("bin").join(tool));
        command.args(arguments).current_dir(folder).env("CHECKPOINT_DISABLE", "1");
        command.env_remove("TF_CLI_CONFIG_FILE").output().unwrap()
    }
}

/// Copies where it cannot link.
fn link_tree(from: &Path, to: &Path) {
    if !from.is_dir() {
        return fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop)).unwrap();
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        link_tree(&entry.path(), &to.join(entry.file_name()));
    }
}
