//! What can be set.

use std::path::{Path, PathBuf};

use globset::GlobSet;
use rustc_hash::FxHashMap;
use tfsense_syntax::TextRange;

use super::provider_versions::ProviderVersions;
use crate::checks::{CONVENTIONS, RULES, UNUSED};
use crate::prose::suggesting;
use crate::{Diagnostic, Rule, Severity};

#[derive(Debug, Clone)]
pub struct Settings {
    /// `None` turns the rule off.
    pub(super) severities: FxHashMap<&'static str, Option<Severity>>,
    pub(super) conventions: bool,
    pub(super) exclusions: Vec<Exclusion>,
    /// If two are for the same folder, the later one counts.
    pub roots: Vec<RootSetting>,
    pub provider_versions: ProviderVersions,
    pub add_moved_block: bool,
    pub inlay_values: bool,
    pub inlay_schedules: bool,
    pub reference_lenses: bool,
    /// What the editor checks beside its open files, from each of its folders.
    pub check_paths: Vec<PathBuf>,
    /// Empty unless the editor names a program. A settings file cannot.
    pub terraform_path: String,
}

#[derive(Debug, Clone)]
pub(super) struct Exclusion {
    /// What the patterns are relative to.
    pub(super) folders: Vec<PathBuf>,
    pub(super) patterns: GlobSet,
}

/// The environments that the user has named for one root module.
#[derive(Debug, Clone)]
pub struct RootSetting {
    /// Absolute, with `.` and `..` as written.
    pub folder: PathBuf,
    /// Where a settings file names the folder. `None` if the editor does.
    pub range: Option<TextRange>,
    pub environments: Vec<EnvironmentSetting>,
}

#[derive(Debug, Clone)]
pub struct EnvironmentSetting {
    pub name: String,
    /// Paths from the root in the order in which they apply, and where each is written.
    pub files: Vec<(String, TextRange)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            severities: FxHashMap::default(),
            conventions: false,
            exclusions: Vec::new(),
            roots: Vec::new(),
            provider_versions: ProviderVersions::default(),
            add_moved_block: true,
            inlay_values: true,
            inlay_schedules: true,
            reference_lenses: false,
            check_paths: vec![PathBuf::new()],
            terraform_path: String::new(),
        }
    }
}

impl Settings {
    pub fn excludes(&self, path: &Path) -> bool {
        self.exclusions.iter().any(|Exclusion { folders, patterns }| {
            // From outside, the way leads up by `..`, so that the folders above both do not match.
            let ways = folders.iter().flat_map(|folder| folder.ancestors().enumerate());
            let ways = ways.filter_map(|(up, top)| Some((up, path.strip_prefix(top).ok()?)));
            let (up, down) =
                ways.min_by_key(|(up, it)| (*up, it.as_os_str().len())).unwrap_or((0, path));
            let relative = Path::new(&"../".repeat(up)).join(down);
            relative.ancestors().any(|it| !it.as_os_str().is_empty() && patterns.is_match(it))
        })
    }

    /// Gives a diagnostic the severity chosen for its rule, or drops it.
    pub fn adjust(&self, diagnostic: Diagnostic) -> Option<Diagnostic> {
        let severity = match self.severities.get(diagnostic.rule.name) {
            Some(chosen) => (*chosen)?,
            None if self.conventions && diagnostic.rule == &UNUSED => Severity::Warning,
            None => diagnostic.severity,
        };
        Some(Diagnostic { severity, ..diagnostic })
    }

    /// The rules among the conventions that are on.
    pub(super) fn chosen_conventions(&self) -> Vec<&'static Rule> {
        let is_on =
            |it: &&Rule| self.severities.get(it.name).map_or(self.conventions, Option::is_some);
        CONVENTIONS.iter().copied().filter(is_on).collect()
    }
}

/// The error is a message for the user.
pub fn rule_named(name: &str) -> Result<&'static Rule, String> {
    RULES.iter().copied().find(|rule| rule.name == name).ok_or_else(|| {
        let advice = match tfsense_schema::did_you_mean(name, RULES.iter().map(|rule| rule.name)) {
            None => " `tfsense explain` lists them all.".to_owned(),
            suggestion => suggesting(suggestion),
        };
        format!("There is no rule `{name}`.{advice}")
    })
}
