//! Works out a unit's [`Additions`] from its `generate` blocks, its hooks and the files beside it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use smol_str::SmolStr;
use tfsense_schema::BlockKind;
use tfsense_values::{Piece, Value};

use super::{Additions, ModuleSource};
use crate::semantics::{Address, DataFile, Evaluator, FileUse, UseKind, for_each_use};
use crate::{File, Language, Module};

/// Stands for an unknown piece of a generated file. It is valid in a string and as a value.
const UNKNOWN: &str = "tfsense_unknown";
/// Any other program that a hook runs may write files.
const HARMLESS_PROGRAMS: [&str; 6] = ["echo", "printf", "sleep", "tflint", "terraform", "tofu"];

impl Additions {
    /// Whether the unit's values may mean something else than they would to the module alone.
    pub fn changes_values_of(&self, module: &Module) -> bool {
        let is_replaced = |file: &&Arc<File>| self.entries.contains(file.name());
        let mut replaced =
            module.files().iter().filter(is_replaced).flat_map(|it| module.parts_in(it));
        self.has_overrides
            || replaced.any(|it| !matches!(it.kind(), BlockKind::Terraform | BlockKind::Provider))
    }

    fn add_file(&mut self, name: &str, text: String) {
        let file = Arc::new(File::new(Path::new(name).into(), Language::Module, text));
        let module = Module::indexed_alone(&file, &Arc::default());
        self.is_open |= !file.parse.errors.is_empty();
        for (address, declaration) in module.named() {
            let is_provider = matches!(address, Address::Provider(_));
            let has_other_alias =
                is_provider && declaration.has("alias") && declaration.text("alias").is_none();
            self.is_open |= address.to_string().contains(UNKNOWN) || has_other_alias;
            self.has_overrides |= file.is_override() && !is_provider;
            self.declared.insert(address.qualified());
        }
        for (_, entry) in module.required_providers() {
            let text = file.slice(entry.value.range).to_owned();
            self.requirements.insert(entry.name.text.clone(), Some(text));
        }
        for_each_use(&module, &file, &mut |it| {
            if let UseKind::Reference(reference) = it.kind {
                self.used.extend(reference.address().map(Address::qualified));
            }
        });
    }
}

impl Module {
    /// What this unit adds, and the Terraform files that it takes that from.
    pub(super) fn additions_of_unit(&self, source: &ModuleSource) -> (Additions, Vec<PathBuf>) {
        let is_open =
            !self.has_all_layers() || self.has_generate_attribute() || self.has_writing_hook();
        let (mut added, mut pieces) = (Additions { is_open, ..Additions::default() }, Vec::new());
        for block in self.merged_blocks(BlockKind::Generate) {
            if block.switch("disable", false) != Some(true) {
                let [path, contents] =
                    ["path", "contents"].map(|it| block.setting(it).unwrap_or(Value::ANY));
                self.add_generated(&path, &contents, &mut added, &mut pieces);
            }
        }
        if let (DataFile::Folder(entries), false) =
            (self.folder_entries(&self.folder), matches!(source, ModuleSource::Own(_)))
        {
            for (name, _) in entries.iter().filter(|(name, _)| !name.starts_with('.')) {
                let path = self.folder.join(name);
                added.entries.insert(name.clone());
                if Language::of(&path) == Some(Language::Module)
                    && source.folder() != Some(&self.folder)
                {
                    match self.files_read.read(&path, FileUse::Text) {
                        DataFile::Text(text) => added.add_file(name, text.to_string()),
                        _ => added.is_open = true,
                    }
                    pieces.push(path);
                }
            }
            if source.folder() == Some(&self.folder) {
                entries.iter().for_each(|(name, _)| _ = added.entries.remove(name));
            }
        }
        (added, pieces)
    }

    fn add_generated(
        &self,
        path: &Value,
        contents: &Value,
        added: &mut Additions,
        pieces: &mut Vec<PathBuf>,
    ) {
        let Some(name) = path.as_str().map(|it| it.trim_start_matches("./")) else {
            return added.is_open = true;
        };
        added.entries.extend(name.split('/').next().map(SmolStr::from));
        if Language::of(name.as_ref()) != Some(Language::Module) {
            return;
        }
        let mut text = String::new();
        for piece in contents.pieces() {
            match piece {
                Piece::Text(known) => text += &known,
                Piece::File(path) => {
                    match self.files_read.read(&path, FileUse::Text) {
                        DataFile::Text(known) => text += &known,
                        _ => added.is_open = true,
                    }
                    pieces.push(path.to_path_buf());
                }
                _ => text += UNKNOWN,
            }
        }
        added.add_file(name, text);
    }

    /// `generate = ...` takes its files from elsewhere.
    pub(super) fn has_generate_attribute(&self) -> bool {
        let mut layers = self.layers().into_iter().filter_map(|(layer, _)| layer);
        layers.any(|it| it.top_value(BlockKind::Generate.keyword()).is_some())
    }

    fn has_writing_hook(&self) -> bool {
        let hooks = ["before_hook", "after_hook"].map(|name| self.terraform_blocks(name));
        hooks.into_iter().flatten().any(|(part, body)| {
            let command =
                body.attribute("execute").map(|it| Evaluator::standalone(part).attribute(it));
            let program = command.as_ref().and_then(|it| it.elements()?.first()?.as_str());
            program.is_none_or(|it| !HARMLESS_PROGRAMS.contains(&it))
        })
    }
}
