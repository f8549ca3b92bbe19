//! Keeps local module sources right when folders or files are moved.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use tfsense_schema::BlockKind;
use tfsense_syntax::quote;

use super::edits::{RenameEdit, realigned};
use crate::ide::location::Location;
use crate::semantics::{BodyExt, is_local_source, resolve_local_source};
use crate::{File, Language};

/// A folder or file, and its new path.
pub struct PathMove {
    pub from: PathBuf,
    pub to: PathBuf,
}

/// The edits that let each `source` in a file lead to the same module after the moves.
pub fn moved_sources(file: &Arc<File>, moves: &[PathMove]) -> Vec<RenameEdit> {
    let body = &file.parse.body;
    let is_test = file.language == Language::Test;
    let start_of = |path: &Path| {
        let folder = path.parent().unwrap_or(path);
        folder
            .parent()
            .filter(|_| is_test && folder.ends_with("tests"))
            .unwrap_or(folder)
            .to_owned()
    };
    let (start, new_start) = (start_of(&file.path), start_of(&after(moves, &file.path)));
    let runs = body.blocks_of(BlockKind::Run).filter(|_| is_test);
    let bodies = runs.map(|run| &run.body).chain([body]);
    let calls = bodies.flat_map(|body| body.blocks_of(BlockKind::Module));
    let edits = calls.filter_map(|call| {
        let written = &call.body.attribute("source")?.value;
        let source = written.as_string().filter(|it| is_local_source(it))?;
        let target = after(moves, &resolve_local_source(&start, source));
        (resolve_local_source(&new_start, source) != target).then_some(())?;
        let mut path = local_source(&new_start, &target)?;
        if source.ends_with('/') && !path.ends_with('/') {
            path.push('/');
        }
        let text = if file.is_json() { serde_json::to_string(&path).ok()? } else { quote(&path) };
        Some(RenameEdit {
            location: Location { file: Arc::clone(file), range: written.range },
            text,
        })
    });
    realigned(&edits.collect::<Vec<_>>())
}

fn after(moves: &[PathMove], path: &Path) -> PathBuf {
    let moved = moves.iter().filter_map(|it| Some((it, path.strip_prefix(&it.from).ok()?)));
    match moved.min_by_key(|(_, rest)| rest.as_os_str().len()) {
        Some((nearest, rest)) => nearest.to.components().chain(rest.components()).collect(),
        None => path.to_owned(),
    }
}

/// None if no relative path leads there, as to another drive.
fn local_source(start: &Path, target: &Path) -> Option<String> {
    let mut ways = start.ancestors().enumerate();
    let (steps_up, rest) = ways.find_map(|(up, top)| Some((up, target.strip_prefix(top).ok()?)))?;
    let names = rest.components().map(Component::as_os_str).map(|name| name.to_str());
    let names = names.collect::<Option<Vec<_>>>()?.join("/");
    Some(if steps_up == 0 { format!("./{names}") } else { "../".repeat(steps_up) + &names })
}
