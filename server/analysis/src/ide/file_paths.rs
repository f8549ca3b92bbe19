//! The paths that `file`, `templatefile` and their kin are given.

use std::path::{Path, PathBuf};

use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Call, Expr, ExprKind};
use tfsense_values::{Piece, Value};

use super::cursor::Cursor;
use crate::Module;
use crate::semantics::{DataFile, builtin_name, path_from, resolve_local_source};

/// What a function's first argument names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PathKind {
    File,
    Folder,
}

impl PathKind {
    pub(super) fn of(call: &Call) -> Option<Self> {
        match builtin_name(&call.name) {
            "fileset" => Some(Self::Folder),
            "file"
            | "fileexists"
            | "templatefile"
            | "filebase64"
            | "filebase64sha256"
            | "filebase64sha512"
            | "filemd5"
            | "filesha1"
            | "filesha256"
            | "filesha512"
            | "read_terragrunt_config"
            | "read_tfvars_file"
            | "sops_decrypt_file" => Some(Self::File),
            _ => None,
        }
    }
}

/// The string under the cursor, and the existing file that it names.
pub(super) fn file_at(cursor: &Cursor) -> Option<(TextRange, PathBuf)> {
    let [.., Expr { kind: ExprKind::Call(call), .. }, string] = &cursor.expressions[..] else {
        return None;
    };
    let is_path = PathKind::of(call) == Some(PathKind::File)
        && matches!(string.kind, ExprKind::String(_) | ExprKind::Template(_))
        && std::ptr::eq(*string, call.arguments.first()?);
    let value = cursor.evaluator().filter(|_| is_path)?.evaluate(string);
    let path = path_in(cursor.module, &value)?;
    let DataFile::Folder(entries) = cursor.module.folder_entries(path.parent()?) else {
        return None;
    };
    let is_it = |(name, is_folder): &(_, bool)| !is_folder && path.ends_with(Path::new(name));
    entries.iter().any(is_it).then(|| (cursor.file.inside_quotes(string.range), path))
}

/// A path that does not start with `path.module` is taken to start in the module's folder all the
/// same, as it does in a root.
pub(super) fn path_in(module: &Module, value: &Value) -> Option<PathBuf> {
    match &value.pieces()[..] {
        _ if value.marks().is_secret() => None,
        [Piece::Folder(folder)] => Some(folder.to_path_buf()),
        [Piece::Folder(folder), Piece::Text(rest)] => {
            Some(resolve_local_source(folder, rest.strip_prefix('/')?))
        }
        [Piece::Text(text)] if module.language().is_terragrunt() => {
            path_from(module.unit_folder().or(Some(module.folder())), text)
        }
        [Piece::Text(text)] if !text.starts_with(['/', '~']) => {
            Some(resolve_local_source(module.folder(), text))
        }
        _ => None,
    }
}
