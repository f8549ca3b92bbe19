//! What a unit or stack says about other files, without loading any Terraform module.

use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

use tfsense_schema::BlockKind;

use super::{Additions, ModuleSource, Standing};
use crate::semantics::data_files::FilesRead;
use crate::semantics::{DataFile, DataFiles, FileUse};
use crate::{File, Language, Module};

#[derive(Debug, Clone, PartialEq)]
pub struct UnitOutline {
    pub path: Arc<Path>,
    pub source: ModuleSource,
    pub additions: Additions,
    pub includes: Vec<PathBuf>,
    /// The path of some `include` is not known.
    pub may_include_more: bool,
    /// Through `read_terragrunt_config`, at any depth.
    pub reads: Vec<PathBuf>,
    /// The files of the units that it depends on.
    pub dependencies: Vec<PathBuf>,
    /// Those of them that are surely enabled.
    pub awaited: Vec<PathBuf>,
    /// Whether it may read the inputs of those, as Terragrunt 0.x can.
    pub reads_inputs: bool,
    /// The Terraform files that it puts into its module.
    pub pieces: Vec<PathBuf>,
    /// For a stack, the folders that it copies.
    pub copies: Vec<ModuleSource>,
    /// Whether it has an `include`, a `source` or Terraform files, or else is a stack.
    pub seems_unit: bool,
}

impl UnitOutline {
    /// None if the file cannot be read.
    pub fn of(path: &Path, files: Arc<dyn DataFiles>) -> Option<Self> {
        let DataFile::Text(text) = files.read(path, FileUse::Text) else { return None };
        let file = Arc::new(File::new(path.into(), Language::of(path)?, text.to_string()));
        let standing = Standing { is_entry: true, ..Standing::default() };
        let unit = Module::draft(&file, &standing, &Arc::new(FilesRead::new(Some(files))));
        for layer in unit.included().flatten().map(|it| &**it).chain([&unit]) {
            if layer.files.iter().any(|it| it.text.contains("read_terragrunt_config")) {
                layer.evaluate_all();
            }
        }
        let has_own_module = || match unit.folder_entries(&unit.folder) {
            DataFile::Folder(entries) => entries
                .iter()
                .any(|(name, _)| Language::of(name.as_ref()) == Some(Language::Module)),
            _ => false,
        };
        let source = match unit.module_source() {
            source
                if source == ModuleSource::anything()
                    && !unit.has_all_layers()
                    && has_own_module() =>
            {
                ModuleSource::Own(unit.folder.clone())
            }
            source => source,
        };
        let (additions, pieces) = unit.additions_of_unit(&source);
        let dependencies = unit.merged_blocks(BlockKind::Dependency).into_iter();
        let awaited = dependencies.clone().filter(|it| unit.waits_for(it.name()));
        let awaited = awaited.filter_map(|it| unit.unit_behind(it.name())).collect();
        let dependencies = dependencies.filter_map(|it| unit.unit_behind(it.name())).collect();
        let members = unit.blocks_of(BlockKind::Unit).chain(unit.blocks_of(BlockKind::Stack));
        let copies = members.filter_map(|it| it.member_source()).collect();
        let config = unit.config();
        let read = config.context.shared.read.lock().unwrap_or_else(PoisonError::into_inner);
        Some(Self {
            path: path.into(),
            seems_unit: !config.includes().is_empty()
                || !matches!(source, ModuleSource::Own(_))
                || has_own_module(),
            source,
            additions,
            includes: config.includes().iter().filter_map(|it| it.path.clone()).collect(),
            may_include_more: config.includes().iter().any(|it| it.path.is_none()),
            reads: read.keys().cloned().collect(),
            dependencies,
            awaited,
            reads_inputs: file
                .text
                .lines()
                .any(|it| it.contains("dependency.") && it.contains(".inputs")),
            pieces,
            copies,
        })
    }
}
