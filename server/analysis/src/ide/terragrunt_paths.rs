//! The files and folders that a Terragrunt file names.

use std::path::{Path, PathBuf};

use tfsense_schema::BlockKind;
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Expr, ExprKind};

use super::file_paths::{PathKind, path_in};
use super::resolve::for_each_expression;
use crate::language::{STACK_FILE, UNIT_FILE};
use crate::semantics::{DataFile, Evaluator, Part};
use crate::{Language, Module};

pub(super) const FIND_ABOVE: &str = "find_in_parent_folders";

/// What an attribute of a top-level block names, if it is a path or a list of them.
pub(super) fn path_kind(part: Part, attribute: &str) -> Option<PathKind> {
    match (part.kind(), attribute) {
        _ if !part.file.language.is_terragrunt() => None,
        (BlockKind::Include, "path") => Some(PathKind::File),
        (BlockKind::Terraform | BlockKind::Unit | BlockKind::Stack, "source")
        | (BlockKind::Dependency, "config_path")
        | (BlockKind::Dependencies, "paths") => Some(PathKind::Folder),
        _ => None,
    }
}

/// Each string in a part that leads to an existing file, with that file.
pub(super) fn named_files(part: Part) -> Vec<(TextRange, PathBuf)> {
    let (module, mut named) = (part.declaration.module, Vec::new());
    let mut add = |string: &Expr, path: &Expr, kind: BlockKind| {
        if matches!(string.kind, ExprKind::String(_) | ExprKind::Template(_)) {
            let value = Evaluator::at(part, path.range.start()).evaluate(path);
            let file = path_in(module, &value).and_then(|it| file_for(module, &it, kind));
            named.extend(file.map(|it| (part.file.inside_quotes(string.range), it)));
        }
    };
    for_each_expression(part, &mut |expr| {
        let ExprKind::Call(call) = &expr.kind else { return };
        match (call.name.text.as_str(), call.arguments.first()) {
            (FIND_ABOVE, Some(name)) => add(name, expr, BlockKind::Other),
            ("read_terragrunt_config", Some(path)) => add(path, path, BlockKind::Other),
            _ => {}
        }
    });
    let attributes = part.block().into_iter().flat_map(|it| &it.body.attributes);
    for attribute in attributes.filter(|it| path_kind(part, &it.name.text).is_some()) {
        match &attribute.value.kind {
            ExprKind::Tuple(paths) => paths.iter().for_each(|it| add(it, it, part.kind())),
            _ => add(&attribute.value, &attribute.value, part.kind()),
        }
    }
    named
}

/// Most editors cannot open a folder, so one of its files stands for it.
fn file_for(module: &Module, path: &Path, kind: BlockKind) -> Option<PathBuf> {
    let DataFile::Folder(entries) = module.folder_entries(path) else {
        return (module.has_path(path) == Some(true)).then(|| path.to_owned());
    };
    let files = || entries.iter().filter(|(_, is_folder)| !is_folder).map(|(it, _)| it.as_str());
    let of_module = || files().filter(|it| Language::of(it.as_ref()) == Some(Language::Module));
    let name = match kind {
        BlockKind::Terraform => of_module().min_by_key(|it| (!it.starts_with("main."), *it)),
        _ => [UNIT_FILE, STACK_FILE].into_iter().find(|name| files().any(|it| it == *name)),
    };
    Some(path.join(name?))
}
