//! Lets the shim of tfenv, asdf, mise and the like find the project's version in a scratch folder.
//!
//! Running `init` from the project with `-chdir` would also find it. But mise would then add the
//! project's environment, whose `TF_DATA_DIR` could make `init` write there.

use std::path::Path;
use std::{fs, io};

use tfsense_schema::Version;

use super::program;

/// Unless these are `false`, a shim downloads a version that is missing.
pub(super) const AUTO_INSTALL_VARIABLES: [&str; 4] = [
    "TFENV_AUTO_INSTALL",
    "TOFUENV_AUTO_INSTALL",
    "TENV_AUTO_INSTALL",
    "MISE_NOT_FOUND_AUTO_INSTALL",
];

/// Writes the files that choose the version in `report`, which is the output of `version -json`.
pub(super) fn pin(program: &Path, report: &[u8], folder: &Path) -> io::Result<()> {
    let Some(version) = reported_version(report) else { return Ok(()) };
    let is_tofu = program.file_name().is_some_and(|it| program::starts_with(it, "tofu"));
    let tool = if is_tofu { "opentofu" } else { "terraform" };
    fs::write(folder.join(format!(".{tool}-version")), format!("{version}\n"))?;
    fs::write(folder.join(".tool-versions"), format!("{tool} {version}\n"))
}

fn reported_version(report: &[u8]) -> Option<Version> {
    let report: serde_json::Value = serde_json::from_slice(report).ok()?;
    Version::parse(report["terraform_version"].as_str()?)
}
