//! What only Terragrunt's files complete: names from other files, and the paths to those.

use std::collections::{BTreeMap, BTreeSet};

use tfsense_schema::{Block, BlockKind, Field, Presence, Type};
use tfsense_syntax::ast::{Attribute, Call, ExprKind};

use super::context::Context;
use super::list::{Item, Kind, List, Rank};
use super::{files, skeleton, values};
use crate::ide::resolve::ObjectOf;
use crate::ide::terragrunt_paths::{FIND_ABOVE, path_kind};
use crate::semantics::{Address, DataFile, Declaration, Part};

/// The keys that an object can have.
pub(super) fn keys(object: ObjectOf) -> Block {
    let fields: Vec<Field> = match object {
        ObjectOf::Variables(unit) => {
            let included = unit.merged_files().skip(1).flatten().map(|it| it.merged_inputs());
            let included: Vec<_> = included.collect();
            let variables = unit.takers().iter().flat_map(|it| it.variables());
            let field = |mut field: Field| {
                if !unit.is_entry() || included.iter().any(|it| it.may_have(&field.name)) {
                    field.presence = Presence::Optional;
                }
                field
            };
            variables.map(skeleton::input).map(field).collect()
        }
        ObjectOf::Outputs(module) => {
            let field = |output: Declaration| Field {
                description: output.text("description").unwrap_or_default().to_owned(),
                ..skeleton::typed_field(output.name(), &plain(output.value().ty()), true)
            };
            module.outputs().map(field).collect()
        }
        ObjectOf::Values(member) => {
            let read = member.values_taken().into_iter();
            read.map(|it| skeleton::typed_field(&it.name, &Type::Dynamic, true)).collect()
        }
    };
    let by_name: BTreeMap<_, _> = fields.into_iter().map(|it| (it.name.clone(), it)).collect();
    Block { fields: by_name.into_values().collect(), open: false }
}

/// A mock of a whole resource would be hundreds of lines.
fn plain(ty: Type) -> Type {
    if matches!(ty, Type::Object(_)) { Type::map(Type::Dynamic) } else { ty }
}

/// The labelled blocks that a reference in this part can name.
pub(super) fn referable(own: Declaration<'_>) -> Vec<(&Address, Declaration<'_>)> {
    let module = own.module;
    if !module.language().is_terragrunt() || own.kind() == BlockKind::Include {
        return Vec::new();
    }
    let is_exposed = |it: &Declaration| it.switch("expose", false) != Some(false);
    let mut blocks: Vec<_> = module.blocks_of(BlockKind::Include).filter(is_exposed).collect();
    blocks.extend(module.merged_blocks(BlockKind::Feature));
    if own.kind() != BlockKind::Locals {
        blocks.extend(module.merged_blocks(BlockKind::Dependency));
    }
    blocks.into_iter().filter(|it| !it.is(own)).filter_map(|it| Some((it.address()?, it))).collect()
}

/// The names that stacks give this file, and those that it reads elsewhere.
pub(super) fn add_values(context: Context, list: &mut List) {
    let read = context.module.values_read().into_iter().filter(|it| !context.is_on(it.range));
    let all = context.module.values_given().into_iter().chain(read);
    for name in all.map(|it| it.name).collect::<BTreeSet<_>>() {
        list.offer(&name, |name| Item::new(name, Kind::Attribute, Rank::Fitting));
    }
}

/// None unless the cursor is in the text of a path that an attribute takes.
pub(super) fn in_path(context: Context, part: Part, attribute: &Attribute) -> Option<List> {
    let string = match &attribute.value.kind {
        ExprKind::Tuple(_) => context.child_of(&attribute.value)?,
        _ => &attribute.value,
    };
    let wanted = path_kind(part, &attribute.name.text).filter(|_| context.is_in(string))?;
    files::in_text(context, string, wanted)
}

/// The files in the folders above the unit.
pub(super) fn in_search(context: Context, call: &Call) -> Option<List> {
    let string = call.arguments.first().filter(|it| it.as_string().is_some())?;
    let (module, mut names) = (context.module, BTreeSet::new());
    let folder = module.unit_folder().filter(|_| call.name.text == FIND_ABOVE)?;
    for above in folder.ancestors().skip(1) {
        let DataFile::Folder(entries) = module.folder_entries(above) else { break };
        let files = entries.iter().filter(|(it, is_folder)| !is_folder && !it.starts_with('.'));
        names.extend(files.map(|(name, _)| (!name.ends_with(".hcl"), name.clone())));
    }
    values::strings(context, string, names.iter().map(|(_, name)| name.as_str()), None)
}
