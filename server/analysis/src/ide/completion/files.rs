//! The names of files and folders, in the path that a function such as `file` is given.

use tfsense_syntax::ast::{Call, Expr, ExprKind, TemplatePart};
use tfsense_syntax::{TextRange, TextSize};

use super::context::Context;
use super::list::{Item, Kind, List, Rank};
use crate::ide::file_paths::{PathKind, path_in};
use crate::semantics::{DataFile, resolve_local_source};

/// None unless the cursor is in the text of such a path, and what comes before it is known.
pub(super) fn in_path(context: Context, call: &Call) -> Option<List> {
    let string = call.arguments.first().filter(|it| context.is_in(it))?;
    in_text(context, string, PathKind::of(call)?)
}

pub(super) fn in_text(context: Context, string: &Expr, wanted: PathKind) -> Option<List> {
    let (module, is_terragrunt) = (context.module, context.file.language.is_terragrunt());
    let text_start = context.string_text(string)?.0.start();
    let (start, typed) = match &string.kind {
        ExprKind::String(_) => (None, context.since(text_start)),
        ExprKind::Template(parts) => {
            let TemplatePart::Interpolation(first) = parts.first()? else { return None };
            let rest = context.since(first.range.end()).trim_start().strip_prefix("}/")?;
            (Some(path_in(context.module, &context.evaluator()?.evaluate(first))?), rest)
        }
        _ => return None,
    };
    if typed.starts_with(['/', '~']) || typed.contains(['{', '\\']) {
        return None;
    }
    let (parent, name) = typed.rsplit_once('/').unwrap_or(("", typed));
    // A bare path would start where Terraform is run, which is not this folder in a called module.
    let is_bare = start.is_none() && !typed.contains('/');
    let anchor = if is_bare && !is_terragrunt { "${path.module}/" } else { "" };
    let start = start.as_deref().or(module.unit_folder()).unwrap_or(module.folder());
    let folder = resolve_local_source(start, parent);
    let DataFile::Folder(entries) = context.module.folder_entries(&folder) else { return None };

    let after = context.line_from(context.offset);
    let rest_of_name = after.split(['/', '"', '\\', '$', '%', ')', ' ']).next().unwrap_or_default();
    let has_slash = after[rest_of_name.len()..].starts_with('/');
    let range = TextRange::new(
        context.offset - TextSize::of(name),
        context.offset + TextSize::of(rest_of_name),
    );
    let mut list = List::replacing(context, range);
    for (entry, is_folder) in entries.iter() {
        let is_hidden = entry.starts_with('.') && !name.starts_with('.');
        if is_hidden || !is_folder && (wanted == PathKind::Folder || has_slash) {
            continue;
        }
        let slash = if *is_folder && wanted == PathKind::File && !has_slash { "/" } else { "" };
        let insert = format!("{anchor}{}{slash}", context.syntax.escaped(entry));
        let kind = if *is_folder { Kind::Folder } else { Kind::File };
        list.offer(entry, |it| {
            Item::new(it, kind, Rank::Fitting).inserting(insert.as_str().into())
        });
    }
    if is_terragrunt && parent.split('/').all(|segment| matches!(segment, "" | "..")) {
        list.offer("../", |it| Item::new(it, Kind::Folder, Rank::Fitting));
    }
    Some(list)
}
