//! The options of `check`, and the workspace that they ask for.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use tfsense_analysis::settings::ProviderVersions;
use tfsense_analysis::{Settings, Severity};
use tfsense_schema::Provider;
use tfsense_workspace::{FileSystem, Mode, Notice, ReadError, Workspace};

use crate::bounds::{self, Bounds};
use crate::cli::report::Format;
use crate::cli::{input, terminal};
use crate::providers::Providers;
use crate::{paths, walk};

const OUTPUT: &str = "Output";
const BASELINE: &str = "Baseline";
const PROVIDERS: &str = "Providers";
const MAX_SCHEMA_SIZE: usize = 256 << 20;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Files and folders. A file is checked as part of its module
    #[arg(default_value = ".", value_name = "PATH")]
    pub(super) paths: Vec<PathBuf>,

    /// Check only what has changed since this Git branch or commit, and what depends on it
    #[arg(long, value_name = "REF")]
    pub(super) changed_since: Option<String>,

    /// Report nothing in the files and folders that match, as with the setting `exclude`
    #[arg(long, value_name = "PATTERN")]
    exclude: Vec<String>,

    /// Use this settings file in place of every `.tfsense.hcl`
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// Give the root modules these values after their automatic ones, as Terraform's `-var-file` does
    #[arg(long, value_name = "FILE")]
    pub(super) var_file: Vec<PathBuf>,

    /// Apply the safe fixes first, and report what is left
    #[arg(long)]
    pub(super) fix: bool,

    /// Exit with 1 on warnings too
    #[arg(long)]
    pub(super) deny_warnings: bool,

    #[arg(long, value_enum, default_value_t, help_heading = OUTPUT)]
    pub(super) format: Format,

    /// List only findings this grave or graver. By default `text` and `short` leave out hints
    #[arg(long, value_name = "SEVERITY", value_parser = severity(), help_heading = OUTPUT)]
    pub(super) min_severity: Option<Severity>,

    /// End with the number of findings for each rule
    #[arg(long, help_heading = OUTPUT)]
    pub(super) statistics: bool,

    /// Accept today's findings in `.tfsense-baseline.json`, so that only new ones are reported
    #[arg(long, help_heading = BASELINE)]
    pub(super) write_baseline: bool,

    /// Remove from the baseline what has been fixed, and accept nothing new
    #[arg(long, conflicts_with = "write_baseline", help_heading = BASELINE)]
    pub(super) prune_baseline: bool,

    /// Report the accepted findings too
    #[arg(long, conflicts_with_all = ["write_baseline", "prune_baseline"], help_heading = BASELINE)]
    no_baseline: bool,

    /// Run the installed providers to read their schemas, whether or not their folder is trusted
    #[arg(long, help_heading = PROVIDERS)]
    trust: bool,

    /// Use the saved output of `terraform providers schema -json`
    #[arg(long, value_name = "FILE", help_heading = PROVIDERS)]
    schema: Vec<PathBuf>,

    /// Check as if this release of a provider were locked, to see what an upgrade would break
    #[arg(long, value_name = "NAME=VERSION", conflicts_with = "fix", help_heading = PROVIDERS)]
    pub(super) provider: Vec<String>,
}

fn severity() -> impl TypedValueParser<Value = Severity> {
    PossibleValuesParser::new(Severity::ALL.map(Severity::name))
        .try_map(|name| Severity::ALL.into_iter().find(|it| it.name() == name).ok_or("unknown"))
}

impl Arguments {
    pub(super) fn bounds(&self) -> Arc<Bounds> {
        Bounds::new(&self.paths, self.var_file.iter().chain(&self.config))
    }

    /// `here` is the working folder.
    pub(super) fn open_workspace(
        &self,
        here: &Path,
        bounds: &Arc<Bounds>,
    ) -> Result<Arc<Workspace>, String> {
        let providers = Arc::new(self.providers()?);
        let workspace = Workspace::new(Mode::Batch, bounds.clone(), providers, listener());
        workspace.set_provider_versions(self.provider_versions()?);
        let exclude = json!({ "exclude": self.exclude }).to_string();
        let (settings, problems) = Settings::from_editor(&exclude, vec![here.to_owned()]);
        if let Some(problem) = problems.first() {
            return Err(format!("Cannot use `--exclude`. {problem}"));
        }
        workspace.set_editor_settings(settings, Vec::new());
        if let Some(path) = &self.config {
            bounds.read_text(&here.join(path)).map_err(|error| {
                format!("Cannot read the settings file `{}`: {error}.", path.display())
            })?;
            workspace.set_settings_file(&paths::resolve(path), here);
        }
        if self.no_baseline {
            workspace.ignore_baselines();
        }
        Ok(workspace)
    }

    fn provider_versions(&self) -> Result<ProviderVersions, String> {
        let mut versions = ProviderVersions::default();
        for argument in &self.provider {
            let parts = argument.split_once('=').ok_or_else(|| "Write NAME=VERSION.".to_owned());
            parts
                .and_then(|(provider, version)| versions.insert(provider, version))
                .map_err(|why| format!("Cannot use `--provider {argument}`. {why}"))?;
        }
        Ok(versions)
    }

    fn providers(&self) -> Result<Providers, String> {
        let mut saved = Vec::new();
        for path in &self.schema {
            bounds::as_meant(path).ok_or_else(|| walk::cannot_read(path, &ReadError::Outside))?;
            // It may be a pipe, as in `--schema <(terraform providers schema -json)`.
            let json = File::open(path).and_then(|it| input::read_at_most(it, MAX_SCHEMA_SIZE));
            let json = json.map_err(|error| walk::cannot_read(path, &error.into()))?;
            let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json);
            let providers = Provider::from_schema_json(json, |_| None);
            saved.extend(
                providers.map_err(|error| format!("Cannot use `{}`. {error}", path.display()))?,
            );
        }
        let providers = Providers::with_saved(saved);
        if self.trust {
            // The empty path is a prefix of every path, so this trusts all folders.
            providers.trust(Path::new(""));
        }
        Ok(providers)
    }
}

fn listener() -> impl Fn(Notice) + Send + Sync {
    let told_of_trust = std::sync::Once::new();
    move |notice| match notice {
        Notice::Warning(message) => terminal::say("warning", &message),
        Notice::LoadingBegan(package) => {
            terminal::say("note", &format!("Reading the schema of {package}."));
        }
        Notice::NeedsTrust(package) => told_of_trust.call_once(|| {
            let message = format!(
                "To check against the installed providers, such as {package}, pass `--trust` or \
                 run `tfsense trust`. Reading their schemas runs them."
            );
            terminal::say("note", &message);
        }),
        Notice::Changed | Notice::ChangedOnDisk(_) | Notice::LoadingEnded => {}
    }
}
