//! Which module a unit runs.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use tfsense_schema::BlockKind;
use tfsense_values::{Piece, Value};

use crate::semantics::{Callee, Declaration, is_local_source, resolve_local_source};
use crate::{Host, Module};

#[derive(Debug, Clone, PartialEq)]
pub enum ModuleSource {
    /// The unit has no `source`, and runs the files beside it.
    Own(PathBuf),
    Local(PathBuf),
    /// A module in this folder of some repository, which may be the unit's own.
    InRepository(PathBuf),
    /// Not fully known. It is at or below one path, and ends in the other.
    Like {
        start: PathBuf,
        end: PathBuf,
    },
    Remote,
}

impl ModuleSource {
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Own(folder) | Self::Local(folder) => Some(folder),
            _ => None,
        }
    }

    /// Whether it may be the module in `folder`.
    pub fn may_be(&self, folder: &Path) -> bool {
        match self {
            Self::Own(own) | Self::Local(own) => own == folder,
            Self::InRepository(inside) => folder.ends_with(inside),
            Self::Like { start, end } => folder.starts_with(start) && folder.ends_with(end),
            Self::Remote => false,
        }
    }

    pub(super) fn callee(&self, host: &dyn Host) -> Callee {
        match (self, self.folder().map(|folder| host.local_module(folder))) {
            (_, Some(Callee::Found(module))) if !module.files().is_empty() => Callee::Found(module),
            (Self::Local(_), Some(Callee::Missing)) => Callee::Missing,
            _ => Callee::Unknown,
        }
    }

    pub(super) fn anything() -> Self {
        Self::Like { start: PathBuf::new(), end: PathBuf::new() }
    }

    fn of(value: &Value, folder: Option<&Path>) -> Self {
        let pieces = value.pieces();
        let text_of = |piece: Option<&Piece>| match piece {
            Some(Piece::Text(text)) => text.to_string(),
            _ => String::new(),
        };
        let start = text_of(pieces.first());
        if start.starts_with("tfr:") {
            return Self::Remote;
        }
        // What follows `?` only picks a revision.
        let has_query = |it: &Piece| matches!(it, Piece::Text(text) if text.contains('?'));
        let last = pieces.iter().position(has_query).unwrap_or(pieces.len().saturating_sub(1));
        let end = text_of(pieces.get(last));
        let end = end.split('?').next().unwrap_or_default();
        let host = start.split('/').next().unwrap_or_default();
        let is_url = !is_path(&start) && host.contains([':', '.', '@']) && !host.starts_with('.');
        if last == 0 && !end.is_empty() && !is_url {
            return match path_from(folder, end) {
                Some(folder) => Self::Local(folder),
                None => Self::Like { start: PathBuf::new(), end: named_part(end) },
            };
        }
        let address = end.rsplit("://").next().unwrap_or_default();
        match address.split_once("//") {
            Some((_, inside)) if !named_part(inside).as_os_str().is_empty() => {
                Self::InRepository(named_part(inside))
            }
            _ if last == 0 && is_url => Self::Remote,
            _ => {
                let known = start.rsplit_once('/').filter(|_| !is_url);
                Self::Like {
                    start: known.and_then(|(it, _)| path_from(folder, it)).unwrap_or_default(),
                    end: named_part(end.split_once('/').map_or("", |(_, whole)| whole)),
                }
            }
        }
    }
}

fn is_path(text: &str) -> bool {
    is_local_source(text) || Path::new(text).is_absolute() || text.starts_with('/')
}

/// The segments after the last `..`.
fn named_part(path: &str) -> PathBuf {
    let named = path.rsplit("../").next().unwrap_or_default();
    named.split('/').filter(|it| !matches!(*it, "" | "." | "..")).collect()
}

/// None for a relative path whose start is not known.
pub(crate) fn path_from(folder: Option<&Path>, text: &str) -> Option<PathBuf> {
    let path = Path::new(text);
    match path.ancestors().last().filter(|_| path.has_root()) {
        Some(root) => Some(resolve_local_source(root, text.get(root.as_os_str().len()..)?)),
        None if text.is_empty() || text.starts_with('~') => None,
        None => Some(resolve_local_source(folder?, text)),
    }
}

/// Terragrunt writes paths with `/` on every system.
pub(crate) fn path_text(path: &Path) -> String {
    match path.to_string_lossy().replace(MAIN_SEPARATOR, "/") {
        text if text.is_empty() => ".".to_owned(),
        text => text,
    }
}

impl Module {
    pub(crate) fn module_source(&self) -> ModuleSource {
        let folder = self.config().context.folder.as_deref();
        for (layer, _) in self.layers() {
            let Some(layer) = layer else { return ModuleSource::anything() };
            let mut sources =
                layer.blocks_of(BlockKind::Terraform).filter_map(|it| it.setting("source"));
            match sources.next().filter(|it| !it.is_null() && it.as_str() != Some("")) {
                Some(source) => return ModuleSource::of(&source, folder),
                None if layer.may_hide_in_files("source") => return ModuleSource::anything(),
                None => {}
            }
        }
        let is_unit = self.language == crate::Language::Terragrunt;
        folder.filter(|_| is_unit).map_or(ModuleSource::Remote, |it| ModuleSource::Own(it.into()))
    }
}

impl Declaration<'_> {
    /// The folder that a stack's `unit` or `stack` block copies.
    pub(crate) fn member_source(self) -> Option<ModuleSource> {
        let folder = self.module.config().context.folder.as_deref();
        Some(ModuleSource::of(&self.setting("source")?, folder))
    }
}
