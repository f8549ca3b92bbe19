//! Go to definition: to a declaration in the configuration, or into a reference page.

use std::path::PathBuf;
use std::sync::Arc;

use tfsense_schema::{Provider, ResourceId};
use tfsense_syntax::{TextRange, TextSize};

use super::cursor::Cursor;
use super::file_paths::file_at;
use super::location::Location;
use super::resolve::{Meaning, ObjectOf, member_origins, receiver, resolve, text_location};
use super::template::{Template, member_at, name_at};
use super::terragrunt_paths::named_files;
use crate::semantics::{Address, Declaration, ResourceSchema};
use crate::{File, Module};

pub struct Definition {
    /// The text that leads there.
    pub range: TextRange,
    pub destination: Destination,
}

pub enum Destination {
    /// There are several where override files, or the elements of a list, each declare it.
    Text(Vec<Location>),
    /// A file that a function reads, which may be of any kind.
    File(PathBuf),
    /// A resource's reference page. The field is a dotted path, and empty for the title.
    Page { provider: Arc<Provider>, resource: Arc<ResourceId>, field: String },
}

pub fn definition(module: &Module, file: &File, offset: TextSize) -> Option<Definition> {
    let cursor = Cursor::new(module.in_use(), file, offset);
    let Some(found) = resolve(&cursor) else {
        let part = cursor.part.filter(|_| file.language.is_terragrunt());
        let named = part.into_iter().flat_map(named_files).filter(|(it, _)| cursor.is_on(*it));
        let (range, path) = named.min_by_key(|(it, _)| it.len()).or_else(|| file_at(&cursor))?;
        return Some(Definition { range, destination: Destination::File(path) });
    };
    let places = match found.meaning {
        Meaning::Field(field) | Meaning::Choice(field, ..) => {
            return page(found.range, field.schema?, field.path.join("."));
        }
        Meaning::ResourceType(schema) => return page(found.range, schema, String::new()),
        Meaning::Declared(Declaration { module, .. }) | Meaning::Source(module)
            if module.bundled().is_some() =>
        {
            return None;
        }
        Meaning::Declared(variable)
            if let Some(object @ ObjectOf::Variables(_)) = ObjectOf::at(&cursor)
                && matches!(variable.address(), Some(Address::Variable(_))) =>
        {
            let all = object.declarations(variable.name()).into_iter();
            all.flat_map(Declaration::parts).map(Location::of_name).collect()
        }
        Meaning::Declared(declaration) => declaration.parts().map(Location::of_name).collect(),
        Meaning::Bound(binder) => vec![Location::in_part(binder.part, binder.range)],
        Meaning::Builtin(_, source) => vec![source?],
        Meaning::Member(member) => member.declared_at,
        Meaning::Function(..) => return None,
        Meaning::Provider(module, provider) => vec![provider_entry(module, &provider.local_name)?],
        Meaning::Source(child) => vec![entry_point(child)?],
    };
    leading_to(found.range, places)
}

/// A variable leads to where each call gives it.
pub fn definition_in_template(template: &Template, offset: TextSize) -> Option<Definition> {
    let (file, name) = (&template.file, name_at(&template.file, offset));
    if let Some(name) = name {
        let places = match name.binder {
            Some(range) => vec![Location { file: Arc::clone(file), range }],
            None => template.keys_named(name.text),
        };
        if !places.is_empty() {
            return leading_to(name.range, places);
        }
    }
    let member = member_at(&Cursor::new(&template.module, file, offset)).filter(|_| name.is_none());
    let (name, range) =
        name.map(|it| (it.text, it.range)).or(member.as_ref().map(|it| (it.name, it.range)))?;
    let mut places = Vec::new();
    for reader in template.readers() {
        let given = reader.standalone_values();
        let cursor = Cursor { given, ..Cursor::new(reader.part.declaration.module, file, offset) };
        let whole = match &member {
            Some(it) => receiver(&mut cursor.evaluator()?, it.base, it.steps.split_last()?.1),
            None => reader.evaluator().evaluate(reader.variables),
        };
        places.extend(
            member_origins(&whole, name).iter().filter_map(|it| text_location(&cursor, it)),
        );
    }
    leading_to(range, places)
}

fn leading_to(range: TextRange, places: Vec<Location>) -> Option<Definition> {
    let mut seen = rustc_hash::FxHashSet::default();
    let places: Vec<Location> = places
        .into_iter()
        .filter(|it| seen.insert((Arc::clone(&it.file.path), it.range)))
        .collect();
    (!places.is_empty()).then_some(Definition { range, destination: Destination::Text(places) })
}

fn page(range: TextRange, schema: ResourceSchema, field: String) -> Option<Definition> {
    let provider = Arc::clone(schema.provider.schema.as_ref()?);
    let resource = Arc::clone(&schema.resource.id);
    Some(Definition { range, destination: Destination::Page { provider, resource, field } })
}

/// Its entry in `required_providers`, or else any of its `provider` blocks.
fn provider_entry(module: &Module, local_name: &str) -> Option<Location> {
    let entry = module.required_providers().filter(|(_, it)| it.name.text == local_name).last();
    entry.map(|(part, entry)| Location::in_part(part, entry.name.range)).or_else(|| {
        let is_its = |address: &Address| matches!(address, Address::Provider(name) if name.local == local_name);
        module.named().find(|(address, _)| is_its(address)).map(|(_, it)| Location::of_name(it.base()))
    })
}

fn entry_point(module: &Module) -> Option<Location> {
    let main = module.files().iter().find(|file| file.name().starts_with("main."));
    let file = Arc::clone(main.or(module.files().first())?);
    Some(Location { file, range: TextRange::default() })
}
