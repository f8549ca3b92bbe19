//! The user's settings, from the editor and from `.tfsense.hcl`, and what they do to diagnostics.

mod ignores;
mod model;
mod parser;
mod provider_versions;
mod rules;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::model::{EnvironmentSetting, RootSetting, Settings, rule_named};
use self::parser::{Origin, SettingsParser};
pub use self::provider_versions::ProviderVersions;
pub use self::rules::{INVALID_SETTING, UNREADABLE_FILE};
use crate::{Diagnostic, Environment, File, Module, checks};

pub const FILE_NAME: &str = crate::language::SETTINGS_FILE;

impl Settings {
    /// Reads an editor's JSON object, and says what is wrong with it. `folders` are its workspace.
    pub fn from_editor(json: &str, folders: Vec<PathBuf>) -> (Self, Vec<String>) {
        let body = tfsense_syntax::parse_json_values(json).body;
        let (settings, problems) =
            SettingsParser::parse(Self::default(), &body, Origin::Editor, folders);
        (settings, problems.into_iter().map(|problem| problem.message).collect())
    }

    /// Whether a key of an editor's JSON is one of ours, and not another server's.
    pub fn has_key(name: &str) -> bool {
        parser::is_setting(name)
    }

    /// The file wins, so that the editor agrees with the command line. Its paths start from `folder`.
    pub fn with_file(&self, file: &File, folder: &Path) -> Self {
        let folders = vec![folder.to_owned()];
        SettingsParser::parse(self.clone(), &file.parse.body, Origin::File, folders).0
    }

    /// The settings in a file that are not understood.
    pub fn problems_in(file: &File) -> Vec<Diagnostic> {
        SettingsParser::parse(Self::default(), &file.parse.body, Origin::File, Vec::new()).1
    }

    /// The diagnostics of a file as the user wants them, by position.
    pub fn check(&self, module: &Module, file: &File) -> Vec<Diagnostic> {
        if self.silences(file) {
            return Vec::new();
        }
        self.apply(file, self.findings(module, file, &[]))
    }

    /// Whether nothing at all is reported in the file.
    pub fn silences(&self, file: &File) -> bool {
        file.name() != FILE_NAME && self.excludes(&file.path)
    }

    /// What is wrong in a file, before ignore comments and chosen severities are applied.
    pub fn findings(
        &self,
        module: &Module,
        file: &File,
        environments: &[Arc<Environment>],
    ) -> Vec<Diagnostic> {
        let mut found = checks::check(module, file, environments);
        let chosen = self.chosen_conventions();
        if !chosen.is_empty() {
            let all = checks::conventions::check(module, file).into_iter();
            found.extend(all.filter(|it| chosen.contains(&it.rule)));
        }
        if file.name() == FILE_NAME {
            found.extend(Self::problems_in(file));
        }
        found
    }

    /// Applies ignore comments and chosen severities to all the findings in a file, and sorts them.
    pub fn apply(&self, file: &File, mut found: Vec<Diagnostic>) -> Vec<Diagnostic> {
        ignores::apply(file, &mut found);
        found.sort_by_key(|diagnostic| diagnostic.range.start());
        found.into_iter().filter_map(|diagnostic| self.adjust(diagnostic)).collect()
    }
}
