//! The files that functions such as `file` and `templatefile` read.
//!
//! Only paths written as `"${path.module}/literal"` count. Any other relative path starts from
//! the root module, which may be anywhere.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use tfsense_syntax::ast::{Body, Call, Expr, ExprKind, StepKind, TemplatePart};

use super::{Module, resolve_local_source};
use crate::{DataFile, FileUse, Host};

/// What a call reads.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct FileRead {
    /// From the module's folder.
    pub(super) path: SmolStr,
    used_as: FileUse,
}

impl FileRead {
    pub(super) fn of(call: &Call) -> Option<Self> {
        let used_as = match super::evaluate::builtin_name(&call.name) {
            "templatefile" => FileUse::Template,
            "file" | "filebase64" | "filebase64sha256" | "filebase64sha512" | "filemd5"
            | "filesha1" | "filesha256" | "filesha512" => FileUse::Bytes,
            _ => return None,
        };
        let ExprKind::Template(parts) = &call.arguments.first()?.kind else { return None };
        let [TemplatePart::Interpolation(folder), TemplatePart::Text(rest)] = &parts[..] else {
            return None;
        };
        // What a backslash means depends on the system.
        let path = rest.strip_prefix('/').filter(|path| !path.contains('\\'))?;
        is_module_path(folder).then(|| Self { path: path.into(), used_as })
    }
}

fn is_module_path(expr: &Expr) -> bool {
    let ExprKind::Traversal(base, steps) = &expr.kind else { return false };
    let [step] = &steps[..] else { return false };
    base.as_keyword() == Some("path")
        && matches!(&step.kind, StepKind::Attribute(name) if name.text == "module")
}

pub(super) fn find(module: &Module, host: &dyn Host) -> FxHashMap<FileRead, DataFile> {
    let mut found = FxHashMap::default();
    // A file that stands alone may have no real folder.
    let files = module.files().iter().filter(|_| module.is_complete());
    for file in files.filter(|file| file.text.contains("path.module")) {
        reads_in_body(&file.parse.body, &mut |read| {
            found.entry(read).or_insert_with_key(|read| {
                host.data_file(&resolve_local_source(module.folder(), &read.path), read.used_as)
            });
        });
    }
    found
}

fn reads_in_body(body: &Body, visit: &mut impl FnMut(FileRead)) {
    body.attributes.iter().for_each(|attribute| reads_in(&attribute.value, visit));
    body.blocks.iter().for_each(|block| reads_in_body(&block.body, visit));
}

fn reads_in(expr: &Expr, visit: &mut impl FnMut(FileRead)) {
    if let ExprKind::Call(call) = &expr.kind
        && let Some(read) = FileRead::of(call)
    {
        visit(read);
    }
    expr.for_each_child(|child| reads_in(child, visit));
}
