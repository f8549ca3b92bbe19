//! From a step of a traversal to the field, key or output that declares it.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use tfsense_schema::{Origin, Type};
use tfsense_syntax::ast::{Expr, Step, StepKind};
use tfsense_values::Value;

use super::meaning::FieldUse;
use crate::ide::cursor::Cursor;
use crate::ide::location::Location;
use crate::semantics::{Address, Declaration, Evaluator};
use crate::{Language, Module};

/// The value that the next step after `steps` applies to; after a splat, a list of such values.
pub(crate) fn receiver(evaluator: &mut Evaluator, base: &Expr, steps: &[Step]) -> Value {
    let value = evaluator.traverse(base, steps);
    let is_splat = |step: &Step| matches!(step.kind, StepKind::Splat | StepKind::LegacySplat);
    match value.ty() {
        Type::List(_) | Type::Set(_) | Type::Tuple(_) if !steps.iter().any(is_splat) => Value::ANY,
        _ => value,
    }
}

/// Where the member of that name is declared, in an object or in each object of a list.
pub(crate) fn member_origins(receiver: &Value, name: &str) -> Vec<Origin> {
    fn in_type(ty: &Type, name: &str) -> Vec<Origin> {
        match ty {
            Type::List(element) | Type::Set(element) => in_type(element, name),
            Type::Tuple(elements) => elements.iter().flat_map(|it| in_type(it, name)).collect(),
            _ => ty.member(name).map(|member| member.origin.clone()).into_iter().collect(),
        }
    }
    match receiver.entry(name) {
        Some(entry) => vec![entry.origin.clone()],
        None => in_type(&receiver.ty(), name),
    }
}

/// An origin does not say which provider has the resource, so the one of `near` is preferred.
pub(super) fn schema_field<'m>(
    cursor: &Cursor<'m>,
    origin: &Origin,
    near: Option<Declaration<'m>>,
) -> Option<FieldUse<'m>> {
    let Origin::Schema(id, path) = origin else { return None };
    let nearest = near.or(cursor.part.map(|part| part.declaration)).and_then(Declaration::schema);
    let modules = with_descendants(cursor.module);
    let declared = modules
        .iter()
        .flat_map(|module| module.declarations())
        .filter(|it| matches!(it.address(), Some(Address::Resource { ty, .. }) if *ty == id.name));
    (nearest.into_iter().chain(declared.filter_map(Declaration::schema)))
        .chain(cursor.module.resource_schema(id.kind, &id.name))
        .filter(|schema| schema.resource.id == *id)
        .find_map(|schema| {
            FieldUse::in_resource(schema, path.split('.').map(SmolStr::from).collect())
        })
}

pub(crate) fn text_location(cursor: &Cursor, origin: &Origin) -> Option<Location> {
    let Origin::Text(path, range) = origin else { return None };
    let own = with_descendants(cursor.module).into_iter().find_map(|module| module.file(path));
    let is_terragrunt = cursor.file.language.is_terragrunt();
    let read = || is_terragrunt.then(|| cursor.module.terragrunt_file(path)).flatten();
    let file = own.cloned().or_else(read)?;
    Some(Location { file, range: *range })
}

/// The default in `optional(type, default)` of the attribute with this origin.
pub(crate) fn member_default(module: &Module, origin: &Origin) -> Option<Value> {
    let Origin::Text(path, range) = origin else { return None };
    let called = module.declarations().filter_map(Declaration::interface).map(|it| &**it);
    let mut modules = with_descendants(module).into_iter().chain(called);
    let part = modules.find_map(|it| it.part_at(it.file(path)?, range.start()))?;
    part.declaration.constraint().default_of(origin).cloned()
}

pub(super) fn output_at<'m>(cursor: &Cursor<'m>, origin: &Origin) -> Option<Declaration<'m>> {
    let mut outputs = with_descendants(cursor.module).into_iter().flat_map(Module::outputs);
    outputs.find(|output| output.is_origin(origin))
}

impl Declaration<'_> {
    /// Whether a member with that origin stands for this output.
    pub(crate) fn is_origin(self, origin: &Origin) -> bool {
        let part = self.base();
        matches!(origin, Origin::Text(path, range) if *range == part.name_range() && *path == part.file.path)
    }
}

/// The module and all that it calls, directly or not, each folder once.
pub(crate) fn with_descendants(module: &Module) -> Vec<&Module> {
    // A test may lie in the folder of its module.
    let own = (module.language() == Language::Module).then(|| module.folder());
    let mut seen = FxHashSet::from_iter(own);
    let mut modules = vec![module];
    let mut next = 0;
    while let Some(&parent) = modules.get(next) {
        let below = parent.modules_below().map(|it| &**it);
        modules.extend(below.filter(|it| seen.insert(it.folder())));
        next += 1;
    }
    modules
}
