//! A provider that `init` installed.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use tfsense_schema::without_public_registry;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Package {
    /// The folder in which `init` was run.
    pub(crate) root: PathBuf,
    pub(super) plugins: PathBuf,
    /// `host/namespace/name`
    pub(super) address: String,
    pub(super) version: String,
    /// Of the program. It tells apart builds that carry the same version.
    size: u64,
}

impl Package {
    /// Where the program for this platform would be.
    pub(crate) fn folder(plugins: &Path, address: &str, version: &str) -> PathBuf {
        let system = if OS == "macos" { "darwin" } else { OS };
        let processor = match ARCH {
            "x86_64" => "amd64",
            "aarch64" => "arm64",
            "x86" => "386",
            other => other,
        };
        plugins.join(address).join(version).join(format!("{system}_{processor}"))
    }

    pub(crate) fn find(root: &Path, plugins: &Path, address: &str, version: &str) -> Option<Self> {
        let mut entries = fs::read_dir(Self::folder(plugins, address, version)).ok()?.flatten();
        let program = entries
            .find(|it| it.file_name().to_string_lossy().starts_with("terraform-provider-"))?;
        Some(Self {
            root: root.to_owned(),
            plugins: plugins.to_owned(),
            address: address.to_owned(),
            version: version.to_owned(),
            size: fs::metadata(program.path()).ok()?.len(),
        })
    }

    /// Whether the disk still holds what was found, and not an `init` that was half done then.
    pub(super) fn is_unchanged(&self) -> bool {
        Self::find(&self.root, &self.plugins, &self.address, &self.version).as_ref() == Some(self)
    }

    pub(super) fn source(&self) -> &str {
        without_public_registry(&self.address)
    }

    /// The same for every copy of this build, and fit for a file name.
    pub(super) fn cache_name(&self) -> String {
        const UNFIT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
        let name = format!("{}_{}_{}", self.address.replace('/', "_"), self.version, self.size);
        format!("{}.schema", utf8_percent_encode(&name, UNFIT))
    }
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` {}", self.source(), self.version)
    }
}
