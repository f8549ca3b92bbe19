//! What the editor has told us about itself.

use std::path::PathBuf;

use serde_json::Value;
use tfsense_workspace::lines::Encoding;
use tower_lsp::lsp_types::{PositionEncodingKind, Url};

use super::capabilities::Capabilities;
use super::{params, uri};
use crate::paths;

/// The initialization option by which a set-up declares [`Editor::is_attached_to_json`].
pub(super) const ATTACHED_TO_JSON: &str = "attachedToJson";

/// Only our VS Code extension can vouch for a workspace. Other editors take initialization options
/// from files inside it, but none lets those choose the name that it introduces itself by.
const VS_CODE_NAMES: [&str; 7] = [
    "Visual Studio Code",
    "Code - OSS",
    "code-server",
    "VSCodium",
    "OpenVSCode Server",
    "Cursor",
    "Windsurf",
];

#[derive(Clone, Default)]
pub(super) struct Editor {
    pub(super) capabilities: Capabilities,
    pub(super) encoding: Encoding,
    pub(super) roots: Vec<Root>,
    pub(super) trust: Trust,
    /// Whether it is known to send us the `.tf.json` and `.tfvars.json` files that it has open.
    pub(super) is_attached_to_json: bool,
    pub(super) is_neovim: bool,
    pub(super) is_helix: bool,
    pub(super) is_vs_code: bool,
}

#[derive(Clone)]
pub(super) struct Root {
    pub(super) uri: Url,
    pub(super) path: PathBuf,
}

/// Whether the editor trusts its workspace folders.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Trust {
    /// The editor does not say, so we ask the user.
    #[default]
    Unspecified,
    /// No provider runs, whatever the list of trusted folders says.
    Withheld,
    Granted,
}

impl Editor {
    /// From the parameters of `initialize`, as they were sent.
    pub(super) fn new(given: &Value) -> Self {
        let folders = params::uris(&given["workspaceFolders"]);
        let mut roots: Vec<Root> = folders.filter_map(|uri| Root::new(&uri)).collect();
        if roots.is_empty() {
            let root = match given["rootUri"].as_str() {
                Some(root) => Url::parse(root).ok(),
                None => given["rootPath"].as_str().and_then(|path| uri::of_path(path.as_ref())),
            };
            roots.extend(root.as_ref().and_then(Root::new));
        }
        let name = given["clientInfo"]["name"].as_str().unwrap_or_default();
        let is_vs_code = VS_CODE_NAMES.iter().any(|known| name.starts_with(known));
        let options = &given["initializationOptions"];
        let trust = match options["trusted"] {
            Value::Bool(true) if is_vs_code => Trust::Granted,
            Value::Bool(false) => Trust::Withheld,
            _ => Trust::Unspecified,
        };
        let mut capabilities = Capabilities::new(&given["capabilities"]);
        // Helix reads all documentation as Markdown without saying so, and would garble plain text.
        capabilities.markdown_in_completions |= name == "helix";
        let encoding = capabilities.encodings.iter().find_map(|kind| {
            [Encoding::Utf8, Encoding::Utf16, Encoding::Utf32]
                .into_iter()
                .find(|&encoding| encoding_kind(encoding) == *kind)
        });
        Self {
            capabilities,
            encoding: encoding.unwrap_or_default(),
            roots,
            trust,
            is_attached_to_json: options[ATTACHED_TO_JSON] == true,
            is_neovim: name == "Neovim",
            is_helix: name == "helix",
            is_vs_code,
        }
    }

    pub(super) fn folders(&self) -> Vec<PathBuf> {
        self.roots.iter().map(|root| root.path.clone()).collect()
    }
}

impl Root {
    pub(super) fn new(uri: &Url) -> Option<Self> {
        Some(Self { uri: uri.clone(), path: paths::resolve(&uri::to_path(uri)?) })
    }
}

pub(super) fn encoding_kind(encoding: Encoding) -> PositionEncodingKind {
    match encoding {
        Encoding::Utf8 => PositionEncodingKind::UTF8,
        Encoding::Utf16 => PositionEncodingKind::UTF16,
        Encoding::Utf32 => PositionEncodingKind::UTF32,
    }
}
