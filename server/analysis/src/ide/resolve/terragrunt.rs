//! The objects in Terragrunt's files whose keys are names from elsewhere.

use tfsense_schema::BlockKind;
use tfsense_syntax::ast::{Attribute, ObjectItem};

use super::expressions::{ValueTarget, in_expression};
use super::meaning::{Meaning, Member, Resolved};
use crate::Module;
use crate::ide::cursor::Cursor;
use crate::ide::location::Location;
use crate::semantics::{Address, Declaration, written_entries};

/// What the keys of an attribute's value name.
#[derive(Clone, Copy)]
pub(crate) enum ObjectOf<'m> {
    /// The variables of the modules that get a file's `inputs`.
    Variables(&'m Module),
    /// The outputs that `mock_outputs` stands in for.
    Outputs(&'m Module),
    /// What the copy that this block of a stack makes reads as `values`.
    Values(Declaration<'m>),
}

impl<'m> ObjectOf<'m> {
    pub(crate) fn at(cursor: &Cursor<'m>) -> Option<Self> {
        let own = cursor.part.filter(|it| it.file.language.is_terragrunt())?.declaration;
        match (own.kind(), cursor.attribute()?.name.text.as_str()) {
            _ if own.is_inputs() => Some(Self::Variables(own.module)),
            (BlockKind::Dependency, "mock_outputs") => Some(Self::Outputs(own.child()?)),
            (BlockKind::Unit | BlockKind::Stack, "values") => Some(Self::Values(own)),
            _ => None,
        }
    }

    /// What a key names. A shared file's inputs go to many modules.
    pub(crate) fn declarations(self, key: &str) -> Vec<Declaration<'m>> {
        match self {
            Self::Variables(unit) => {
                unit.takers().iter().filter_map(|it| it.variable(key)).collect()
            }
            Self::Outputs(module) => {
                Vec::from_iter(module.declaration(&Address::Output(key.into())))
            }
            Self::Values(_) => Vec::new(),
        }
    }
}

pub(super) fn in_entry<'m>(cursor: &Cursor<'m>, attribute: &'m Attribute) -> Option<Resolved<'m>> {
    let object = ObjectOf::at(cursor)?;
    let holds_cursor = |it: &&ObjectItem| cursor.is_on(it.key.range.cover(it.value.range));
    let item = written_entries(&attribute.value).into_iter().find(holds_cursor)?;
    let (key, is_on_key) = (item.key.as_string()?, cursor.is_on(item.key.range));
    if let ObjectOf::Values(member) = object {
        let reads = member.values_taken().into_iter().filter(|it| it.name == *key);
        let declared_at = reads.map(|it| Location { file: it.file, range: it.range }).collect();
        let meaning = Meaning::Member(Member::plain(format!("values.{key}"), declared_at));
        return is_on_key.then(|| Resolved::new(item.key.range, meaning));
    }
    let named = *object.declarations(key).first()?;
    match is_on_key {
        true => Some(Resolved::declared(item.key.range, named)),
        false => in_expression(cursor, &item.value, ValueTarget::of_variable(named)),
    }
}
