//! The cursor on a keyword, a label, or the name or value of an attribute.

use smol_str::SmolStr;
use tfsense_schema::{BlockKind, ResourceKind, Role, Type, language};
use tfsense_syntax::ast::{Attribute, Block, Label, Name};

use super::expressions::{
    ValueTarget, in_address, in_expression, in_field_paths, in_provider_map, in_provider_name,
};
use super::meaning::{Binder, FieldUse, Meaning, Named, Resolved, Subject};
use super::terragrunt::in_entry;
use super::traversals::on_binder;
use crate::Language;
use crate::ide::cursor::Cursor;
use crate::semantics::{Address, BlockExt, Declaration, Part, dynamic_iterator, resource_kind};

pub(crate) fn resolve<'m>(cursor: &Cursor<'m>) -> Option<Resolved<'m>> {
    let is_top_level = cursor.innermost().block.is_none();
    let is_known = match cursor.file.language {
        Language::Variables => is_top_level && cursor.module.takes_values_from(cursor.file),
        language => language.top_level().is_some() && (is_top_level || cursor.part.is_some()),
    };
    if !is_known {
        return None;
    }
    if let Some((block, label)) = cursor.label() {
        return match cursor.part {
            Some(part) if part.block().is_some_and(|it| std::ptr::eq(it, block)) => {
                on_declaring_label(cursor, part, label)
            }
            _ => on_nested_label(cursor, block, label),
        };
    }
    match cursor.name() {
        Some(name) => on_name(cursor, name),
        None => in_value(cursor, cursor.attribute().filter(|it| cursor.is_on(it.value.range))?),
    }
}

fn on_name<'m>(cursor: &Cursor<'m>, name: &Name) -> Option<Resolved<'m>> {
    if let Some(local) =
        cursor.part.filter(|it| it.local().is_some() && it.top_attribute().is_none())
    {
        let found = Resolved::declared(name.range, meant_by(local.declaration));
        return Some(found.with_subject(Subject::Declaration));
    }
    let argument = cursor.attribute().map(Subject::Argument);
    if let Some(variable) = input(cursor, &name.text) {
        return Some(Resolved::declared(name.range, variable).with_subject(argument));
    }
    if is_directly_in(cursor, &[BlockKind::Terraform, BlockKind::RequiredProviders]) {
        let provider = cursor.module.provider(&name.text)?;
        return Some(Resolved::new(name.range, Meaning::Provider(cursor.module, provider)));
    }
    let field = field(cursor, &name.text)?;
    let is_evaluated = field.field.attribute().is_some_and(|it| it.role == Role::Value);
    let found = Resolved::new(name.range, Meaning::Field(field));
    Some(found.with_subject(argument.filter(|_| is_evaluated)))
}

fn on_declaring_label<'m>(
    cursor: &Cursor<'m>,
    part: Part<'m>,
    label: &Label,
) -> Option<Resolved<'m>> {
    let declaration = part.declaration;
    let resource_type = |schema| Resolved::new(label.text_range, Meaning::ResourceType(schema));
    match declaration.address() {
        Some(Address::Provider(name)) => {
            let found = declaration.schema().map(resource_type).or_else(|| {
                let meaning =
                    Meaning::Provider(cursor.module, cursor.module.provider(&name.local)?);
                Some(Resolved::new(label.text_range, meaning))
            })?;
            let symbol = name.alias.is_none().then_some(Named::Declared(declaration));
            Some(Resolved { symbol, ..found })
        }
        Some(address) if label.text_range == part.name_range() => {
            let has_value = matches!(address, Address::Variable(_) | Address::Output(_));
            let found = Resolved::declared(label.text_range, meant_by(declaration));
            Some(found.with_subject(has_value.then_some(Subject::Declaration)))
        }
        Some(_) => declaration.schema().map(resource_type),
        None if part.file.language.is_test() => on_nested_label(cursor, part.block()?, label),
        // The second label is still to be typed.
        None => cursor
            .module
            .resource_schema(resource_kind(part.keyword())?, &label.text)
            .map(resource_type),
    }
}

/// A test's own variable stands for that of the module under test.
fn meant_by(declaration: Declaration) -> Declaration {
    let is_test = declaration.module.language().is_test();
    let address = declaration.address().filter(|_| is_test);
    address.and_then(|address| declaration.resolve(address)).unwrap_or(declaration)
}

fn on_nested_label<'m>(
    cursor: &Cursor<'m>,
    block: &'m Block,
    label: &Label,
) -> Option<Resolved<'m>> {
    let built_in = match block.kind() {
        BlockKind::Dynamic => {
            let iterator = iterator_of(cursor, block).filter(|iterator| iterator.is_implicit());
            let Some(field) = provided_field(cursor, &label.text) else {
                return Some(on_binder(cursor, label.text_range, iterator?));
            };
            let found = Resolved::new(label.text_range, Meaning::Field(field));
            return Some(Resolved { symbol: iterator.map(Named::Bound), ..found });
        }
        kind @ (BlockKind::MockResource | BlockKind::MockData) => {
            let kind = if kind == BlockKind::MockData {
                ResourceKind::Data
            } else {
                ResourceKind::Managed
            };
            let schema = cursor.module.resource_schema(kind, &label.text)?;
            return Some(Resolved::new(label.text_range, Meaning::ResourceType(schema)));
        }
        BlockKind::Provisioner => language::provisioners(),
        BlockKind::Backend => language::backends(),
        _ => return None,
    };
    let field = built_in.iter().find(|field| field.name == label.text)?;
    let mut path = language_path(cursor, &block.name.text);
    path.push(label.text.clone());
    Some(Resolved::new(label.text_range, Meaning::Field(FieldUse::in_language(field, path))))
}

fn in_value<'m>(cursor: &Cursor<'m>, attribute: &'m Attribute) -> Option<Resolved<'m>> {
    let (name, value) = (attribute.name.text.as_str(), &attribute.value);
    if let Some(variable) = input(cursor, name) {
        return in_expression(cursor, value, ValueTarget::of_variable(variable));
    }
    let iterator = cursor.innermost().block.and_then(|block| iterator_of(cursor, block));
    if let Some(iterator) = iterator.filter(|iterator| cursor.is_on(iterator.range)) {
        return Some(on_binder(cursor, iterator.range, iterator));
    }
    if let Some(found) = in_entry(cursor, attribute) {
        return Some(found);
    }
    let own = cursor.part?.declaration;
    let is_in = |kind| is_directly_in(cursor, &[kind]);
    match name {
        "source"
            if (is_in(BlockKind::Module)
                || is_in(BlockKind::Terraform)
                || is_directly_in(cursor, &[BlockKind::Run, BlockKind::Module]))
                && value.as_string().is_some() =>
        {
            return Some(Resolved::new(value.range, Meaning::Source(own.interface()?)));
        }
        "alias" if is_in(BlockKind::Provider) => {
            return Some(Resolved::declared(own.base().alias_range()?, own));
        }
        "default" if is_in(BlockKind::Variable) => {
            return in_expression(cursor, value, ValueTarget::of_variable(own));
        }
        _ => {}
    }
    let field = field(cursor, name);
    match field.as_ref().and_then(|it| it.field.attribute()).map(|it| &it.role) {
        Some(Role::TypeConstraint) => None,
        Some(Role::Keyword(words)) => {
            let word = words.iter().find(|word| value.as_keyword() == Some(word))?;
            Some(Resolved::new(value.range, Meaning::Choice(field?, word.clone(), None)))
        }
        Some(Role::Provider) => in_provider_name(cursor, value, cursor.module),
        Some(Role::ProviderMap) => in_provider_map(cursor, value, own.child().map(|it| &**it)),
        Some(Role::FieldPaths) => in_field_paths(cursor, value, own.schema()?),
        Some(Role::Address) => in_address(cursor, value),
        Some(Role::Addresses) => in_address(cursor, cursor.child_of(value)?),
        _ => {
            let mocked = || own.mocked_type(cursor.innermost().block?, name);
            let ty = field.as_ref().and_then(type_with_origins).or_else(mocked).unwrap_or_default();
            in_expression(cursor, value, ValueTarget { ty, field })
        }
    }
}

fn is_directly_in(cursor: &Cursor, kinds: &[BlockKind]) -> bool {
    cursor.blocks().map(Block::kind).eq(kinds.iter().copied())
}

fn iterator_of<'m>(cursor: &Cursor<'m>, block: &'m Block) -> Option<Binder<'m>> {
    let (_, range) = dynamic_iterator(block)?;
    Some(Binder { part: cursor.part?, range, dynamic: Some(block) })
}

/// The variable that a name sets, in a module call, a test or a `.tfvars` file.
fn input<'m>(cursor: &Cursor<'m>, name: &str) -> Option<Declaration<'m>> {
    let schema = &cursor.innermost().schema;
    if let Some(part) = cursor.part
        && is_directly_in(cursor, &[BlockKind::Run, BlockKind::Variables])
    {
        return part.declaration.resolve(&Address::Variable(name.into()));
    }
    schema.inputs?.variable(name).filter(|_| schema.language_field(name).is_none())
}

/// A field of the innermost body.
fn field<'m>(cursor: &Cursor<'m>, name: &str) -> Option<FieldUse<'m>> {
    let schema = &cursor.innermost().schema;
    if BlockKind::of(name) == BlockKind::Dynamic && schema.allows_dynamic {
        return Some(FieldUse::in_language(language::dynamic(), vec![name.into()]));
    }
    match schema.language_field(name) {
        Some(field) => Some(FieldUse::in_language(field, language_path(cursor, name))),
        None => provided_field(cursor, name),
    }
}

fn provided_field<'m>(cursor: &Cursor<'m>, name: &str) -> Option<FieldUse<'m>> {
    let body = &cursor.innermost().schema;
    let (field, schema) = (body.provided_field(name)?, body.resource);
    let path = match schema {
        Some(_) => body.path.iter().copied().chain([name]).map(SmolStr::from).collect(),
        None => language_path(cursor, name),
    };
    Some(FieldUse { field, schema, path })
}

/// The path of a name in Terraform's manual, which describes `dynamic` apart from what holds it.
fn language_path(cursor: &Cursor, name: &str) -> Vec<SmolStr> {
    let blocks: Vec<&Block> = cursor.bodies_in_part().iter().filter_map(|it| it.block).collect();
    let start = blocks.iter().rposition(|block| block.kind() == BlockKind::Dynamic).unwrap_or(0);
    let steps = blocks[start..].iter().flat_map(|block| {
        let backend = block.labels.first().filter(|_| block.kind() == BlockKind::Backend);
        [block.name.text.clone()].into_iter().chain(backend.map(|label| label.text.clone()))
    });
    steps.chain([name.into()]).collect()
}

/// The type of a provider's field, in which each member has the origin that leads to its field.
fn type_with_origins(field: &FieldUse) -> Option<Type> {
    let mut ty = field.schema?.resource.object_type();
    for name in &field.path {
        while let Some(element) = ty.element() {
            ty = element;
        }
        ty = &ty.member(name)?.ty;
    }
    Some(ty.clone())
}
