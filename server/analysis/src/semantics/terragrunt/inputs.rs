//! The values that a unit gives the variables of its module.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use tfsense_schema::{BlockKind, Type};
use tfsense_syntax::ast::{Expr, ExprKind, ObjectItem};
use tfsense_values::{Entry, Flags, Piece, Source, SourceKind, Value};

use super::path_from;
use super::settings::{INPUTS, Merge};
use crate::semantics::{DataFile, Declaration, Evaluator, FileUse, Part, object_item, opening};
use crate::{File, Language, Module, automatic_rank};

/// The inputs of a file, merged over those of its includes.
pub(crate) struct Inputs {
    /// Each with the place where it is given.
    given: BTreeMap<SmolStr, (Entry, Source)>,
    /// There may be others.
    is_open: bool,
}

/// The variables that may get a value which wins over the inputs.
#[derive(Default)]
pub(crate) struct Overridden {
    names: FxHashSet<SmolStr>,
    pub(crate) all: bool,
    pub(crate) var_files: Vec<Arc<File>>,
}

impl Inputs {
    pub(super) fn into_value(self) -> Value {
        match self.is_open || self.given.is_empty() {
            true => Value::ANY,
            false => Value::object(self.given.into_values().map(|(entry, _)| entry)),
        }
    }

    pub(crate) fn may_have(&self, name: &str) -> bool {
        self.is_open || self.given.contains_key(name)
    }
}

impl Overridden {
    pub(crate) fn may_have(&self, name: &str) -> bool {
        self.all || self.names.contains(name)
    }
}

impl Module {
    pub(crate) fn merged_inputs(&self) -> Inputs {
        let mut inputs = Inputs { given: BTreeMap::new(), is_open: false };
        for (layer, merge) in self.layers() {
            let attribute = layer.and_then(|it| it.top_attribute(INPUTS));
            let value = match (layer, attribute) {
                (_, Some((part, it))) if merge != Merge::Unknown => {
                    Evaluator::standalone(part).attribute(it)
                }
                (Some(layer), None) if layer.is_intact() => continue,
                _ => Value::ANY,
            };
            if merge != Merge::Shallow {
                // Collections are joined with the included ones, and empty values give way.
                let may_change =
                    |it: &Value| it.to_text().is_none_or(|it| matches!(&*it, "" | "0" | "false"));
                let is_shared =
                    |name: &str| value.entries().is_none() || value.entry(name).is_some();
                for (entry, _) in inputs.given.values_mut() {
                    if is_shared(&entry.key) && may_change(&entry.value) {
                        entry.value = Value::ANY;
                    }
                }
            }
            let (Some(entries), Some((part, attribute))) = (value.entries(), attribute) else {
                inputs.is_open |= !value.is_null();
                continue;
            };
            for entry in entries {
                let written = object_item(&attribute.value, &entry.key).unwrap_or(&attribute.value);
                let place =
                    Source::new(&part.file.path, opening(written), SourceKind::VariableFile);
                let value =
                    if inputs.is_open { Value::ANY } else { entry.value.clone().part_of(&value) };
                inputs
                    .given
                    .entry(entry.key.clone())
                    .or_insert((Entry { value, ..entry.clone() }, place));
            }
        }
        inputs
    }

    /// What the variables of `root` get from this unit. Those that are left out take their default.
    pub(in crate::semantics) fn values_for(&self, root: &Module) -> FxHashMap<SmolStr, Value> {
        let (inputs, overridden) = (self.merged_inputs(), self.overridden_inputs());
        let value_of = |variable: Declaration| match inputs.given.get(variable.name()) {
            _ if overridden.may_have(variable.name()) => Some(Value::ANY),
            None => inputs.is_open.then_some(Value::ANY),
            Some((entry, _)) if entry.value.is_null() => None,
            Some((entry, place)) => {
                let value = through_environment(&anywhere(&entry.value), variable).as_input(place);
                let value = match value.is_unknown() && value.ty() != Type::Dynamic {
                    true => value.edit_marks(|marks| marks.add_sources([place.clone()])),
                    false => value,
                };
                // Only this file knows the value as a secret, so no other may be blamed for it.
                let is_here = |it: &Source| self.file(&it.path).is_some();
                let is_exposed =
                    variable.is_secret() && !value.deep_marks().sources().iter().all(is_here);
                Some(if is_exposed { Value::ANY } else { value })
            }
        };
        root.variables().filter_map(|it| Some((it.name().into(), value_of(it)?))).collect()
    }

    pub(crate) fn overridden_inputs(&self) -> Overridden {
        let mut overridden = Overridden::default();
        let Some(folder) = self.config().context.folder.as_deref() else { return overridden };
        if let DataFile::Folder(entries) = self.folder_entries(folder) {
            let paths = entries.iter().map(|(name, _)| folder.join(name));
            paths
                .filter(|it| automatic_rank(it).is_some())
                .for_each(|it| self.add_var_file(&it, &mut overridden));
        }
        let is_var_file =
            |path: Value| path.as_str().is_none_or(|it| automatic_rank(it.as_ref()).is_some());
        let generated = self.merged_blocks(BlockKind::Generate).into_iter();
        overridden.all |= generated.filter_map(|it| it.setting("path")).any(is_var_file)
            || self.has_generate_attribute()
            || !self.has_all_layers();
        for (part, body) in self.terraform_blocks("extra_arguments") {
            for attribute in &body.attributes {
                let value = Evaluator::standalone(part).attribute(attribute);
                let unknown = [Value::ANY];
                let elements =
                    value.elements().unwrap_or(if value.is_null() { &[] } else { &unknown });
                match attribute.name.text.as_str() {
                    "required_var_files" | "optional_var_files" => {
                        for element in elements {
                            match element.as_str().and_then(|it| path_from(Some(folder), it)) {
                                Some(path) => self.add_var_file(&path, &mut overridden),
                                None => overridden.all = true,
                            }
                        }
                    }
                    "arguments" => overridden.all |= elements.iter().any(may_set_variables),
                    "env_vars" => {
                        let keys = value.entries().unwrap_or_default().iter();
                        overridden.names.extend(
                            keys.filter_map(|it| Some(it.key.strip_prefix("TF_VAR_")?.into())),
                        );
                        overridden.all |= value.is_unknown();
                    }
                    _ => {}
                }
            }
        }
        overridden
    }

    fn add_var_file(&self, path: &Path, overridden: &mut Overridden) {
        let file = match self.files_read.read(path, FileUse::Text) {
            DataFile::Text(text) => File::new(path.into(), Language::Variables, text.to_string()),
            _ => return overridden.all |= self.has_path(path) != Some(false),
        };
        overridden.all |= !file.parse.errors.is_empty();
        overridden.names.extend(file.parse.body.attributes.iter().map(|it| it.name.text.clone()));
        overridden.var_files.push(Arc::new(file));
    }
}

fn may_set_variables(argument: &Value) -> bool {
    match argument.pieces().first() {
        Some(Piece::Text(text)) => text.trim_start_matches('-').starts_with("var"),
        _ => true,
    }
}

/// The value without the parts that depend on where the repository is checked out.
fn anywhere(value: &Value) -> Value {
    if !value.deep_flags().contains(Flags::PLACEHOLDER) {
        return value.clone();
    }
    let entry = |it: &Entry| Entry { value: anywhere(&it.value), ..it.clone() };
    let rebuilt = match (value.elements(), value.entries()) {
        _ if value.has_flag(Flags::PLACEHOLDER) => return Value::ANY,
        (Some(elements), _) => Value::tuple(elements.iter().map(anywhere)),
        (_, Some(entries)) => Value::object(entries.iter().map(entry)),
        (None, None) => return Value::ANY,
    };
    rebuilt.with_marks(value.marks().clone())
}

/// Terragrunt passes a string as it is, and anything else as JSON. Terraform takes that text
/// literally for a variable of a primitive type or of none, and else parses it.
fn through_environment(value: &Value, variable: Declaration) -> Value {
    let ty = &variable.constraint().ty;
    let is_text = !variable.has("type") || *ty == Type::String;
    match value.to_text() {
        Some(text) if is_text => Value::string(text).with_marks(value.marks().clone()),
        None if is_text && value.ty() != Type::String => Value::ANY,
        _ if is_text || matches!(ty, Type::Number | Type::Bool) => value.clone(),
        _ if value.ty() != Type::String => value.clone(),
        Some(text) if *ty != Type::Dynamic && !text.contains(['[', '{', '(']) && text != "null" => {
            value.clone()
        }
        _ => Value::ANY,
    }
}

impl<'m> Part<'m> {
    /// The entries that are written out in `inputs`. Empty for any other part.
    pub(crate) fn input_items(self) -> Vec<&'m ObjectItem> {
        let inputs = self.top_attribute().filter(|_| self.declaration.is_inputs());
        inputs.map(|it| written_entries(&it.value)).unwrap_or_default()
    }
}

/// Those of an object, also in the arguments of `merge` and in the results of a conditional.
pub(crate) fn written_entries(expr: &Expr) -> Vec<&ObjectItem> {
    match &expr.without_parentheses().kind {
        ExprKind::Object(own) => own.iter().collect(),
        ExprKind::Call(call) if matches!(&*call.name.text, "merge" | "deep_merge") => {
            call.arguments.iter().flat_map(written_entries).collect()
        }
        ExprKind::Conditional(it) => {
            [&it.then, &it.otherwise].into_iter().flat_map(written_entries).collect()
        }
        _ => Vec::new(),
    }
}
