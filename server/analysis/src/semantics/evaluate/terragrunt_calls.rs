//! Terragrunt's functions for paths and other files. Those that reach further stay unknown.
//!
//! An absolute path is flagged as a placeholder, since another checkout has another.

use std::path::{Component, Path, PathBuf};

use tfsense_schema::{BlockKind, Type, did_you_mean};
use tfsense_syntax::ast::Call;
use tfsense_values::{Flags, Marks, Partial, Piece, Value};

use super::evaluator::Evaluator;
use crate::Module;
use crate::language::UNIT_FILE;
use crate::prose::{MAX_SHOWN, suggesting};
use crate::semantics::terragrunt::{path_from, path_text};
use crate::semantics::{DataFile, ProblemKind};

impl<'m> Evaluator<'m> {
    /// None for a function that works as it does in Terraform, and where nothing more is known.
    pub(super) fn call_in_terragrunt(&mut self, call: &Call, arguments: &[Value]) -> Option<Value> {
        let (module, own) = self.scope.map(|(instance, own)| (instance.module, own))?;
        let context = &module.terragrunt.as_ref()?.context;
        let folder = context.folder.as_deref();
        let text = arguments.first().and_then(Value::as_str);
        let repository = || module.repository_of(folder.unwrap_or(&module.folder));
        // A copy that a stack makes lies deeper than its original.
        let placed = |path: PathBuf| {
            let flags = if context.is_moved { Flags::PLACEHOLDER } else { Flags::empty() };
            Value::string(path_text(&path)).flagged(flags)
        };
        let included = || match own.kind() {
            BlockKind::Include => folder.map(Path::to_owned),
            _ => included_folder(module, text),
        };
        Some(match call.name.text.as_str() {
            "get_terragrunt_dir" => absolute(folder?),
            "get_original_terragrunt_dir" => absolute(context.original.as_deref()?),
            "get_repo_root" => absolute(repository()?),
            "get_path_from_repo_root" => placed(route(repository()?, folder?)),
            "get_path_to_repo_root" => placed(route(folder?, repository()?)),
            "get_parent_terragrunt_dir" => absolute(&included()?),
            "path_relative_to_include" => placed(route(&included()?, folder?)),
            "path_relative_from_include" => placed(route(folder?, &included()?)),
            "find_in_parent_folders" => self.find_above(module, call, arguments)?,
            "read_terragrunt_config" => {
                let path = module.config_file_at(&path_from(folder, text?)?);
                match (self.has_file(module, &path, &arguments[0])?, arguments.get(1)) {
                    (true, _) if path.starts_with(&module.folder) => module.read_config(&path),
                    (true, _) => module.as_seen_from_here(module.read_config(&path)),
                    (false, Some(default)) => default.clone().flagged(Flags::BEYOND_VALIDATE),
                    (false, None) => self.lacks_file(module, call, &path, &arguments[0]),
                }
            }
            "mark_as_read" => arguments.first()?.clone(),
            "abspath" => absolute(&path_from(None, text?)?).computed_from(&arguments[0]),
            "dirname" => absolute(path_from(None, text?)?.parent()?).computed_from(&arguments[0]),
            "basename" => {
                let path = path_from(None, text?)?;
                let is_inside = repository()
                    .is_some_and(|top| path.parent().is_some_and(|it| it.starts_with(top)));
                let name = Value::string(path.file_name()?.to_str()?).computed_from(&arguments[0]);
                name.edit_marks(|it| {
                    it.flags.set(Flags::PLACEHOLDER, !is_inside || context.is_moved)
                })
            }
            "fileexists" => {
                let path = self.file_path(module, &arguments[0])?;
                // Another checkout may have a file that this one lacks.
                self.has_file(module, &path, &arguments[0])?.then(|| Value::bool(true))?
            }
            "file" => {
                let path = self.file_path(module, &arguments[0])?;
                match self.has_file(module, &path, &arguments[0]) {
                    Some(true) => {
                        let pieces = vec![Piece::File(path.into())];
                        Value::partly_known(Type::String, Partial::Text(pieces))
                            .hidden_with(&arguments[0])
                    }
                    Some(false) => self.lacks_file(module, call, &path, &arguments[0]),
                    None => Value::unknown(Type::String),
                }
            }
            "sops_decrypt_file" => Value::unknown(Type::String).flagged(Flags::HIDDEN),
            _ => return None,
        })
    }

    /// Terraform's functions read a relative path from the folder of the file that calls them.
    fn file_path(&self, module: &Module, argument: &Value) -> Option<PathBuf> {
        path_from(Some(&module.folder), argument.as_str()?)
    }

    /// Only in the folder where the unit is run, and inside its repository, is a file surely absent.
    fn has_file(&self, module: &Module, path: &Path, written: &Value) -> Option<bool> {
        let exists = module.has_path(path)?;
        (exists || !written.marks().is_secret() && module.is_sure_of(path)).then_some(exists)
    }

    fn lacks_file(&mut self, module: &Module, call: &Call, path: &Path, written: &Value) -> Value {
        let shown = path_text(&route(module.fixed_folder().unwrap_or(&module.folder), path));
        let shown = Value::string(shown).hidden_with(written).to_hcl(MAX_SHOWN);
        let message = format!(
            "There is no file {shown} from the unit's folder. Create it or correct the path."
        );
        let range = call.arguments.first().map_or(call.name.range, |it| it.range);
        self.fail(ProblemKind::MissingFile, range, message, &Marks::NONE)
    }

    fn find_above(&mut self, module: &Module, call: &Call, arguments: &[Value]) -> Option<Value> {
        let folder = module.config().context.folder.as_deref()?;
        let name = match arguments.first() {
            Some(name) => name.as_str().filter(|it| !it.is_empty())?,
            None => UNIT_FILE,
        };
        let top = module.repository_of(folder);
        let above = || {
            folder.ancestors().skip(1).take_while(|it| top.is_none_or(|top| it.starts_with(top)))
        };
        let mut is_sure = module.fixed_folder().is_some() && top != Some(folder);
        for candidate in above().filter_map(|it| path_from(Some(it), name)) {
            match module.has_path(&candidate) {
                Some(true) => {
                    return Some(
                        absolute(&candidate).hidden_with(arguments.first().unwrap_or(&Value::ANY)),
                    );
                }
                Some(false) => {}
                None => is_sure = false,
            }
        }
        match arguments.get(1) {
            _ if !is_sure => None,
            Some(fallback) => Some(fallback.clone().flagged(Flags::BEYOND_VALIDATE)),
            None => {
                let listings = above().map(|it| module.folder_entries(it)).collect::<Vec<_>>();
                let names = listings.iter().flat_map(|listing| match listing {
                    DataFile::Folder(entries) => &entries[..],
                    _ => &[],
                });
                let shown = arguments.first().cloned().unwrap_or(Value::string(name));
                let meant = did_you_mean(name, names.map(|(name, _)| name.as_str()));
                let message = format!(
                    "No folder above the unit has a {}.{}",
                    shown.to_hcl(MAX_SHOWN),
                    suggesting(meant.filter(|_| !shown.marks().is_secret()))
                );
                // The search goes on above the repository, where we cannot know what lies.
                let flags = if meant.is_some() { Flags::empty() } else { Flags::BEYOND_VALIDATE };
                let range = call.arguments.first().map_or(call.name.range, |it| it.range);
                Some(self.fail(ProblemKind::MissingFile, range, message, &flags.into()))
            }
        }
    }
}

impl Module {
    /// For what another file holds. The copy that a stack makes of a unit may find a different one.
    pub(super) fn as_seen_from_here(&self, value: Value) -> Value {
        if self.config().context.is_moved { value.flagged(Flags::PLACEHOLDER) } else { value }
    }

    /// Whether a path that a Terragrunt file gives, and that leads nowhere, is surely a mistake.
    pub(crate) fn is_sure_of(&self, path: &Path) -> bool {
        self.fixed_folder().is_some_and(|folder| match self.repository_of(folder) {
            Some(top) => path.starts_with(top),
            None => {
                folder.ancestors().skip(1).any(|it| it.parent().is_some() && path.starts_with(it))
            }
        })
    }
}

fn absolute(path: &Path) -> Value {
    Value::string(path_text(path)).flagged(Flags::PLACEHOLDER)
}

/// The folder of the file that a unit includes, or of the file itself if it includes none.
fn included_folder(module: &Module, label: Option<&str>) -> Option<PathBuf> {
    let config = module.config();
    let mut blocks = module.blocks_of(BlockKind::Include);
    let path = match config.includes() {
        _ if config.context.is_included || blocks.next().is_none() => {
            return Some(module.folder.clone());
        }
        [only] => &only.path,
        all => &all.iter().find(|it| Some(module.get(it.block).name()) == label)?.path,
    };
    Some(path.as_deref()?.parent()?.to_owned())
}

/// The way between two absolute paths.
fn route(from: &Path, to: &Path) -> PathBuf {
    let way = from.ancestors().enumerate().find_map(|(steps_up, common)| {
        let up = std::iter::repeat_n(Component::ParentDir, steps_up);
        Some(up.chain(to.strip_prefix(common).ok()?.components()).collect())
    });
    way.unwrap_or_else(|| to.to_owned())
}
