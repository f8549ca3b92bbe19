//! Calls that read files.
//!
//! `file` gives an unknown string that only names its file. The text is read once a function
//! decodes it, so scripts and keys are never loaded, and never shown.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use globset::GlobBuilder;
use tfsense_schema::{BlockKind, Type, builtin_function};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::Call;
use tfsense_values::{Flags, Partial, Piece, Source, SourceKind, Value, convert, decode_yaml};

use super::evaluator::Evaluator;
use crate::prose::MAX_SHOWN;
use crate::semantics::{
    BlockExt, BodyExt, DataFile, FileUse, Instance, ProblemKind, builtin_name, resolve_local_source,
};

/// What listing one entry of a folder costs.
const STEPS_PER_ENTRY: usize = 8;
const STEPS_PER_FOLDER: usize = 100;

/// The path in a function's argument.
struct FilePath {
    path: PathBuf,
    /// What follows `path.module` or `path.root`. None for a path that starts from the working
    /// folder, which we only take to be the root's.
    written: Option<Value>,
}

impl<'m> Instance<'m> {
    /// Where Terraform is run: in the root, and for a module alone in that module.
    fn working_folder(self) -> &'m Path {
        self.in_run.map_or(self.module, |(run, _)| &run.root.module).folder()
    }
}

impl Evaluator<'_> {
    /// The result of a call once the files that it reads are known. `result` is that without them.
    pub(super) fn with_files(&mut self, call: &Call, arguments: &[Value], result: Value) -> Value {
        let Some(first) = arguments.first().filter(|_| result.is_unknown()) else { return result };
        let name = builtin_name(&call.name);
        let known = match name {
            "csvdecode" | "jsondecode" | "yamldecode" => self.decode(call, first),
            "dirname" => parent_folder(first),
            "file" => self.existing_file(call, first).map(|it| {
                Value::partly_known(Type::String, Partial::Text(vec![Piece::File(it.path.into())]))
            }),
            "filebase64" | "filebase64sha256" | "filebase64sha512" | "filemd5" | "filesha1"
            | "filesha256" | "filesha512" => self.existing_file(call, first).and(None),
            "fileset" => self.file_set(arguments),
            "pathexpand" if self.path_in(first).is_some() => Some(first.clone()),
            "templatefile" => self.check_template(call, arguments).and(None),
            _ => None,
        };
        match known {
            Some(known) => known.chosen_by(result.marks()),
            None => result,
        }
    }

    fn path_in(&self, value: &Value) -> Option<FilePath> {
        let in_run = self.instance().filter(|it| !it.is_standalone());
        self.path_from(value, in_run.map(Instance::working_folder))
    }

    fn path_from(&self, value: &Value, working_folder: Option<&Path>) -> Option<FilePath> {
        let (folder, rest, is_anchored): (&Path, &str, bool) =
            match (value.partial(), value.as_str()) {
                (Some(Partial::Text(pieces)), _) => match &pieces[..] {
                    [Piece::Folder(folder)] => (folder, "", true),
                    [Piece::Folder(folder), Piece::Text(rest)] => {
                        (folder, rest.strip_prefix('/')?, true)
                    }
                    _ => return None,
                },
                (_, Some(text))
                    if !text.is_empty() && !text.starts_with(['/', '~']) && !text.contains(':') =>
                {
                    (working_folder?, text, false)
                }
                _ => return None,
            };
        // What a backslash means depends on the system.
        (!rest.contains('\\')).then(|| FilePath {
            path: resolve_local_source(folder, rest),
            written: is_anchored.then(|| Value::string(rest).computed_from(value)),
        })
    }

    fn read(&self, path: &Path, used_as: FileUse) -> DataFile {
        self.instance().map_or(DataFile::Opaque, |it| it.module.files_read.read(path, used_as))
    }

    /// Reports a file that is surely missing.
    fn existing_file(&mut self, call: &Call, argument: &Value) -> Option<FilePath> {
        let file = self.path_in(argument)?;
        let (kind, advice) = match self.read(&file.path, FileUse::Existence) {
            DataFile::Missing => (ProblemKind::MissingFile, "Create it or correct the path."),
            DataFile::Awaited(why) => (ProblemKind::AwaitedFile, why.explanation()),
            _ => return Some(file),
        };
        let module = self.instance()?.module;
        let is_added = module.additions().may_have_path(module.folder(), &file.path);
        let written = file.written.filter(|_| !self.may_be_skipped(call) && !is_added)?;
        let message = format!(
            "There is no file {} in this module's folder. {advice}",
            written.to_hcl(MAX_SHOWN)
        );
        self.fail(kind, call.arguments.first()?.range, message, argument.marks());
        None
    }

    /// The text of a file, paid for.
    fn text_of(&mut self, path: &Path) -> Option<Arc<str>> {
        let DataFile::Text(text) = self.read(path, FileUse::Text) else { return None };
        self.add_to_run(path, text.len());
        self.spend(text.len() / 4).then_some(text)
    }

    fn add_to_run(&self, path: &Path, bytes: usize) {
        if let Some((run, _)) = self.instance().and_then(|it| it.in_run)
            && run.files_decoded.borrow_mut().insert(path.to_owned())
        {
            run.budget.add_text(bytes);
        }
    }

    fn decode(&mut self, call: &Call, argument: &Value) -> Option<Value> {
        let Some(Partial::Text(pieces)) = argument.partial() else { return None };
        let [Piece::File(path)] = &pieces[..] else { return None };
        let text = self.text_of(path)?;
        let function = builtin_name(&call.name);
        let decoded = match function {
            "yamldecode" => decode_yaml(&text, Some(path)).map_err(|it| Some(("YAML", it.line))),
            _ => tfsense_values::call(builtin_function(function)?, &[Value::string(&*text)])
                .map_err(|_| {
                    (function == "jsondecode").then_some(())?;
                    let error = serde_json::from_str::<serde_json::Value>(&text).err()?;
                    Some(("JSON", error.line().min(text.lines().count()).max(1)))
                }),
        };
        let value = match decoded {
            Ok(value) => Some(value).filter(|it| !it.is_unknown())?,
            Err(mistake) => {
                let (format, line) = mistake.filter(|_| !self.may_be_skipped(call))?;
                let name = Value::string(path.file_name()?.to_str()?).computed_from(argument);
                let message = format!(
                    "The file {} is not valid {format}. Correct it at or before line {line}.",
                    name.to_hcl(MAX_SHOWN)
                );
                self.fail(ProblemKind::InvalidFile, call.name.range, message, argument.marks());
                return None;
            }
        };
        let whole = Source::new(path, TextRange::default(), SourceKind::DataFile);
        Some(value.edit_marks(|marks| marks.add_sources([whole])).flagged(Flags::BEYOND_VALIDATE))
    }

    fn file_set(&mut self, arguments: &[Value]) -> Option<Value> {
        let [folder, pattern] = arguments else { return None };
        let folder = self.path_in(folder)?;
        // Terraform cleans the pattern as a path first, and reads these in its own way.
        let pattern = pattern.as_str().filter(|it| {
            it.split('/').all(|part| {
                !matches!(part, "" | "." | "..") && (part == "**" || !part.contains("**"))
            }) && !it.contains(['\\', '['])
        })?;
        let glob =
            GlobBuilder::new(pattern).literal_separator(true).build().ok()?.compile_matcher();
        let most_depth =
            if pattern.contains("**") { usize::MAX } else { pattern.matches('/').count() };
        let fixed = pattern
            .split_inclusive('/')
            .take_while(|it| it.ends_with('/') && !it.contains(['*', '?', '{']));
        let (mut pending, mut names) = (vec![fixed.collect::<String>()], Vec::new());
        while let Some(prefix) = pending.pop() {
            // A folder that is not there may be one that the user is to supply.
            let DataFile::Folder(entries) =
                self.read(&resolve_local_source(&folder.path, &prefix), FileUse::Folder)
            else {
                return None;
            };
            self.spend(entries.len() * STEPS_PER_ENTRY + STEPS_PER_FOLDER).then_some(())?;
            for (name, is_folder) in entries.iter() {
                let path = format!("{prefix}{name}");
                if !is_folder && glob.is_match(&path) {
                    names.push(Value::string(path));
                } else if *is_folder && prefix.matches('/').count() < most_depth {
                    pending.push(path + "/");
                }
            }
        }
        let names = convert(&Value::tuple(names), &Type::set(Type::String)).ok()?;
        Some(names.flagged(Flags::BEYOND_VALIDATE))
    }

    /// Reports what is wrong in the template. Its text is never a known value, since scripts hold
    /// secrets that nothing marks.
    fn check_template(&mut self, call: &Call, arguments: &[Value]) -> Option<()> {
        let (instance, [path, given]) = (self.instance()?, arguments) else { return None };
        // Terraform leaves the file alone until it knows the variables of a template.
        let is_seen = match given.entries() {
            Some(_) => given.marks().flags & Flags::BEYOND_VALIDATE,
            None => Flags::BEYOND_VALIDATE,
        };
        self.reached(Some(true), &is_seen.into(), |this| {
            let file = match given.entries().and_then(|_| this.path_in(path)) {
                Some(_) => this.existing_file(call, path)?,
                // `validate` reads a bare name from the folder that it is run in.
                None if instance.is_standalone() && instance.module.is_only_called() => {
                    this.path_in(path)?
                }
                None => this.path_from(path, Some(instance.working_folder()))?,
            };
            let files = &instance.module.files_read;
            let template = files.template(&file.path).filter(|_| !this.may_be_skipped(call))?;
            this.add_to_run(&file.path, template.text.len());
            this.render_file(call, &template, path, given);
            Some(())
        })
    }

    /// Validation skips `check` blocks, and the provider configurations and connections that
    /// nothing uses.
    fn may_be_skipped(&self, call: &Call) -> bool {
        let at = call.name.range;
        let blocks = &self.file.parse.body.blocks;
        let around = blocks.get(blocks.partition_point(|block| block.range.end() <= at.start()));
        around.is_none_or(|block| {
            matches!(block.kind(), BlockKind::Check | BlockKind::Provider)
                || block.body.blocks_of(BlockKind::Connection).any(|it| it.range.contains_range(at))
        })
    }
}

/// `dirname`, for a path that Terraform need not clean first.
fn parent_folder(path: &Value) -> Option<Value> {
    let parent = |relative: &str| {
        let mut parts = relative.split('/').skip_while(|it| *it == "..");
        let is_clean = parts.all(|it| !matches!(it, "" | "." | ".."));
        let parent = relative.rsplit_once('/').map_or("", |(parent, _)| parent);
        // Windows reads and writes separators in its own way.
        let is_portable =
            !(relative.contains(['\\', ':']) || cfg!(windows) && parent.contains('/'));
        (is_clean && is_portable).then(|| parent.to_owned())
    };
    let result = match path.partial() {
        Some(Partial::Text(pieces)) => {
            let [folder @ Piece::Folder(_), Piece::Text(rest)] = &pieces[..] else { return None };
            let parent = parent(rest.strip_prefix('/')?)?;
            let rest = (!parent.is_empty()).then(|| Piece::Text(format!("/{parent}").into()));
            let pieces = [folder.clone()].into_iter().chain(rest).collect();
            Value::partly_known(Type::String, Partial::Text(pieces))
        }
        _ => {
            let text = path.as_str()?;
            let parent = parent(text.strip_prefix("./").unwrap_or(text))?;
            Value::string(if parent.is_empty() { "." } else { &parent })
        }
    };
    Some(result.computed_from(path))
}
