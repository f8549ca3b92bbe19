//! `tfsense fmt`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashSet;
use similar::TextDiff;
use tfsense_analysis::Language;
use tfsense_analysis::checks::is_plainly_template;
use tfsense_workspace::lines::{Encoding, LineColumn, LineIndex};
use tfsense_workspace::{BundledOnly, FileSystem, MAX_FILE_SIZE, Mode, ReadError, View, Workspace};

use super::outcome::{Outcome, TROUBLE};
use super::rewrite::rewrite;
use super::{input, terminal};
use crate::bounds::Bounds;
use crate::{paths, walk};

const STDIN: &str = "<stdin>";
/// Beside test files, the `.hcl` files that `terraform fmt` takes.
const QUERY_FILE: &str = ".tfquery.hcl";
/// After this the diff is still right, but may not be the shortest.
const DIFF_PATIENCE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Files and folders, or `-` to format standard input to standard output
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Write nothing. List the files that would change, and exit with 1 if there are any
    #[arg(long)]
    check: bool,

    /// Like `--check`, but print the changes as a unified diff
    #[arg(long)]
    diff: bool,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    match &arguments.paths[..] {
        [only] if only == "-" => format_stdin(arguments),
        paths if paths.iter().any(|path| path == "-") => {
            Err("`-` cannot be given together with other paths.".to_owned())
        }
        _ => format_files(arguments),
    }
}

impl Arguments {
    fn writes(&self) -> bool {
        !self.check && !self.diff
    }

    fn describe_change(&self, name: &Path, old: &str, new: &str) -> String {
        let name = terminal::escape(&name.to_string_lossy());
        if !self.diff {
            return name + "\n";
        }
        let diff = TextDiff::configure().timeout(DIFF_PATIENCE).diff_lines(old, new);
        let text =
            diff.unified_diff().header(&format!("a/{name}"), &format!("b/{name}")).to_string();
        // Only a terminal gets escapes: redirected output must stay a valid patch.
        if io::stdout().is_terminal() {
            text.lines().map(|line| terminal::escape(line) + "\n").collect()
        } else {
            text
        }
    }
}

fn format_stdin(arguments: &Arguments) -> Outcome {
    let name = Path::new(STDIN);
    let old = input::read_at_most(io::stdin(), MAX_FILE_SIZE)
        .and_then(|bytes| io::read_to_string(&*bytes))
        .map_err(|error| format!("Cannot read standard input: {error}."))?;
    let new = formatted(name, &old)?;
    if arguments.writes() {
        // `terraform fmt -` also ends its output with a line break, though it adds none to a file.
        terminal::print(&if new.ends_with('\n') { new } else { new + "\n" })
    } else if new == old {
        Ok(ExitCode::SUCCESS)
    } else {
        terminal::write(&arguments.describe_change(name, &old, &new)).map(|()| ExitCode::FAILURE)
    }
}

fn format_files(arguments: &Arguments) -> Outcome {
    let bounds = Bounds::new(&arguments.paths, []);
    let workspace = Workspace::new(Mode::Batch, bounds.clone(), Arc::new(BundledOnly), |_| {});
    let view = workspace.view();
    let found = walk::find(&arguments.paths, &view, &bounds);
    found.note().iter().for_each(|note| terminal::say("note", note));
    let walk::Found { files, failures, .. } = found;
    failures.iter().for_each(|failure| terminal::say("error", failure));
    let named: FxHashSet<_> =
        arguments.paths.iter().map(|it| paths::resolve_folder_of(it)).collect();
    let here = paths::resolve(Path::new("."));
    let mut seen = FxHashSet::default();
    let (mut has_failed, mut has_changes) = (!failures.is_empty(), false);
    for path in files.iter().filter(|path| is_formatted(path, named.contains(*path))) {
        // Links may lead to one file several times.
        if !seen.insert(paths::resolve(path)) {
            continue;
        }
        match format_file(arguments, &view, &bounds, path, paths::shown_from(path, &here).as_ref())
        {
            Ok(None) => {}
            Ok(Some(description)) => {
                has_changes = true;
                terminal::write(&description)?;
            }
            Err(message) => {
                has_failed = true;
                terminal::say("error", &message);
            }
        }
    }
    Ok(ExitCode::from(if has_failed {
        TROUBLE
    } else {
        u8::from(has_changes && !arguments.writes())
    }))
}

/// JSON has no canonical form, and the HCL of other tools is formatted only on request.
fn is_formatted(path: &Path, is_named: bool) -> bool {
    let name = path.to_string_lossy();
    let is_foreign =
        Language::of(path).is_some_and(|it| it == Language::Other || it.is_terragrunt());
    let is_terraforms = !is_foreign || name.ends_with(QUERY_FILE);
    !name.ends_with(".json") && (is_terraforms || is_named)
}

/// What to print, if the file is not formatted.
fn format_file(
    arguments: &Arguments,
    view: &View,
    bounds: &Bounds,
    path: &Path,
    shown: &Path,
) -> Result<Option<String>, String> {
    let old = match bounds.read_text(path) {
        Ok(old) if bounds.owns(path) => old,
        Ok(_) | Err(ReadError::Outside) => {
            let (shown, why) = (shown.display(), ReadError::Outside);
            terminal::say("warning", &format!("Passed over `{shown}`: {why}."));
            return Ok(None);
        }
        Err(error) => return Err(walk::cannot_read(shown, &error)),
    };
    let new = formatted(shown, &old);
    // Telling a template takes a scan of the project, which a formatted file can do without.
    let is_template = || {
        // Only foreign HCL can be one by its text, and a tree of a long list is large.
        view.is_template(path)
            || Language::of(path) == Some(Language::Other)
                && view.source(path).is_ok_and(|it| is_plainly_template(&it.file))
    };
    if new.as_ref() == Ok(&old) || is_template() {
        return Ok(None);
    }
    if new.is_err() && view.source(path).is_ok_and(|it| it.file.is_disguised()) {
        let why = "it is a generator's skeleton, or stands for a link";
        terminal::say("warning", &format!("Passed over `{}`: {why}.", shown.display()));
        return Ok(None);
    }
    let new = new?;
    if arguments.writes() {
        rewrite(path, shown, &old, &new)?;
    }
    Ok(Some(arguments.describe_change(shown, &old, &new)))
}

fn formatted(name: &Path, text: &str) -> Result<String, String> {
    tfsense_syntax::format(text).map_err(|error| {
        let LineColumn { line, column } =
            LineIndex::of_saved(text).position(error.range.start(), Encoding::Utf32);
        format!("Cannot format `{}:{}:{}`. {error}", name.display(), line + 1, column + 1)
    })
}
