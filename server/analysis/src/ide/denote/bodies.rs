//! The cursor on a keyword, a label or the name of an attribute or block.

use smol_str::SmolStr;
use tfsense_schema::{Role, Type, language};
use tfsense_syntax::ast::{Attribute, Block, Body, Name};
use tfsense_syntax::{TextRange, TextSize};

use super::expressions::Expected;
use super::{Binder, Cursor, Denotation, FieldUse, Meaning, Symbol};
use crate::Module;
use crate::semantics::{Address, BodySchema, Declaration, Part, ProviderName, dynamic_iterator};

pub(super) fn header_holds(part: Part, offset: TextSize) -> bool {
    part.block().is_some_and(|block| holds_in_header(block, offset))
}

fn holds_in_header(block: &Block, offset: TextSize) -> bool {
    block.name.range.contains_inclusive(offset)
        || block.labels.iter().any(|label| label.range.contains_inclusive(offset))
}

/// A body's schema, and the names of Terraform's own blocks around it.
struct Scope<'m> {
    schema: BodySchema<'m>,
    language_path: Vec<SmolStr>,
}

impl<'m> Scope<'m> {
    fn enter(&self, block: &'m Block) -> Self {
        let outer = if block.name.text == "dynamic" { &[][..] } else { &self.language_path };
        Self { schema: self.schema.enter(block), language_path: joined(outer, &block.name.text) }
    }

    fn field(&self, name: &str) -> Option<FieldUse<'m>> {
        if name == "dynamic" && self.schema.allows_dynamic {
            let path = vec![name.into()];
            return Some(FieldUse { field: language::dynamic(), schema: None, path });
        }
        let own = self.schema.language_field(name).map(|field| FieldUse {
            field,
            schema: None,
            path: joined(&self.language_path, name),
        });
        own.or_else(|| self.provided_field(name))
    }

    fn provided_field(&self, name: &str) -> Option<FieldUse<'m>> {
        let (field, schema) = (self.schema.provided_field(name)?, self.schema.resource);
        let path = match schema {
            Some(_) => self.schema.path.iter().copied().chain([name]).map(SmolStr::from).collect(),
            None => joined(&self.language_path, name),
        };
        Some(FieldUse { field, schema, path })
    }

    fn input(&self, name: &str) -> Option<Declaration<'m>> {
        self.schema.inputs?.variable(name).filter(|_| self.schema.language_field(name).is_none())
    }
}

fn joined(path: &[SmolStr], name: &str) -> Vec<SmolStr> {
    path.iter().cloned().chain([name.into()]).collect()
}

impl<'m> Cursor<'m> {
    pub(super) fn in_values(self) -> Option<Denotation<'m>> {
        let body = &self.file.parse.body;
        if let Some(name) = self.name_in(body) {
            return Some(declared(name.range, self.module.variable(&name.text)?));
        }
        let attribute = body.attributes.iter().find(|it| self.is_on(it.value.range))?;
        let variable = self.module.variable(&attribute.name.text)?;
        self.in_expression(&attribute.value, Expected::of_variable(variable))
    }

    pub(super) fn in_configuration(self) -> Option<Denotation<'m>> {
        let Some(part) = self.part else {
            return top_level_keyword(self.name_in(&self.file.parse.body)?);
        };
        if let Some(local) = part.local() {
            if self.is_on(local.name.range) {
                return Some(declared(local.name.range, part.declaration));
            }
            return self.in_expression(&local.value, Expected::default());
        }
        let block = part.block()?;
        if holds_in_header(block, self.offset) {
            return self.in_header(part, block);
        }
        let language_path = vec![block.name.text.clone()];
        self.in_body(&block.body, &Scope { schema: BodySchema::of(part), language_path })
    }

    fn in_header(self, part: Part<'m>, block: &'m Block) -> Option<Denotation<'m>> {
        let Some(label) = block.labels.iter().find(|label| self.is_on(label.range)) else {
            return top_level_keyword(&block.name);
        };
        let declaration = part.declaration;
        let resource_type =
            |schema| Denotation::new(label.text_range, Meaning::ResourceType(schema));
        match declaration.address() {
            Some(Address::Provider(name)) => {
                let found = declaration.schema().map(resource_type).or_else(|| {
                    let meaning = Meaning::Provider(self.module, declaration.provider()?);
                    Some(Denotation::new(label.text_range, meaning))
                })?;
                let symbol = name.alias.is_none().then_some(Symbol::Declared(declaration));
                Some(Denotation { symbol, ..found })
            }
            Some(_) if label.text_range == part.name_range() => {
                Some(declared(label.text_range, declaration))
            }
            Some(_) => declaration.schema().map(resource_type),
            // The name is still to be typed.
            None => {
                let kind = crate::semantics::resource_kind(&block.name.text)?;
                self.module.resource_schema(kind, &label.text).map(resource_type)
            }
        }
    }

    fn name_in(self, body: &'m Body) -> Option<&'m Name> {
        let names = body.attributes.iter().map(|attribute| &attribute.name);
        names.chain(&body.bare_names).find(|name| self.is_on(name.range))
    }

    fn in_body(self, body: &'m Body, scope: &Scope<'m>) -> Option<Denotation<'m>> {
        if let Some(name) = self.name_in(body) {
            return self.on_name(name, scope);
        }
        if let Some(attribute) = body.attributes.iter().find(|it| self.is_on(it.value.range)) {
            return self.in_attribute(attribute, scope);
        }
        if let Some(block) = body.blocks.iter().find(|it| holds_in_header(it, self.offset)) {
            return self.in_nested_header(block, scope);
        }
        let block = body.blocks.iter().find(|block| self.is_on(block.body.range))?;
        match self.iterator_of(block).filter(|iterator| self.is_on(iterator.range)) {
            Some(iterator) => Some(self.on_binder(iterator.range, iterator)),
            None => self.in_body(&block.body, &scope.enter(block)),
        }
    }

    fn on_name(self, name: &Name, scope: &Scope<'m>) -> Option<Denotation<'m>> {
        if let Some(variable) = scope.input(&name.text) {
            return Some(declared(name.range, variable));
        }
        let meaning = if scope.language_path == ["terraform", "required_providers"] {
            let provider = self.module.provider(&name.text)?;
            Meaning::Provider(self.module, provider)
        } else {
            Meaning::Field(scope.field(&name.text)?)
        };
        Some(Denotation::new(name.range, meaning))
    }

    fn in_nested_header(self, block: &'m Block, scope: &Scope<'m>) -> Option<Denotation<'m>> {
        let Some(label) = block.labels.iter().find(|label| self.is_on(label.range)) else {
            return self.on_name(&block.name, scope);
        };
        let built_in = match &*block.name.text {
            "dynamic" => {
                let iterator = self.iterator_of(block).filter(|iterator| iterator.is_implicit());
                let Some(field) = scope.provided_field(&label.text) else {
                    return Some(self.on_binder(label.text_range, iterator?));
                };
                let found = Denotation::new(label.text_range, Meaning::Field(field));
                return Some(Denotation { symbol: iterator.map(Symbol::Bound), ..found });
            }
            "provisioner" => language::provisioners(),
            "backend" => language::backends(),
            _ => return None,
        };
        let field = built_in.iter().find(|field| field.name == label.text)?;
        let path = joined(&joined(&scope.language_path, &block.name.text), &label.text);
        Some(Denotation::new(
            label.text_range,
            Meaning::Field(FieldUse { field, schema: None, path }),
        ))
    }

    fn iterator_of(self, block: &'m Block) -> Option<Binder<'m>> {
        let (_, range) = dynamic_iterator(block)?;
        Some(Binder { part: self.part?, range, dynamic: Some(block) })
    }

    fn in_attribute(self, attribute: &'m Attribute, scope: &Scope<'m>) -> Option<Denotation<'m>> {
        let (name, value) = (attribute.name.text.as_str(), &attribute.value);
        let own = self.part?.declaration;
        if let Some(variable) = scope.input(name) {
            return self.in_expression(value, Expected::of_variable(variable));
        }
        let path: Vec<&str> = scope.language_path.iter().map(SmolStr::as_str).collect();
        match (&path[..], name) {
            (["module"], "source") if value.as_string().is_some() => {
                return Some(Denotation::new(value.range, Meaning::Source(own.child()?)));
            }
            (["provider"], "alias") => return Some(declared(own.base().alias_range()?, own)),
            (["variable"], "default") => {
                return self.in_expression(value, Expected::of_variable(own));
            }
            _ => {}
        }
        let field = scope.field(name);
        match field.as_ref().and_then(|it| it.field.attribute()).map(|it| &it.role) {
            Some(Role::TypeConstraint) => None,
            Some(Role::Keyword(words)) => {
                let word = words.iter().find(|word| value.as_keyword() == Some(word))?;
                Some(Denotation::new(value.range, Meaning::Choice(field?, word.clone())))
            }
            Some(Role::Provider) => self.in_provider_name(value, self.module),
            Some(Role::ProviderMap) => self.in_provider_map(value, own.child().map(|it| &**it)),
            Some(Role::FieldPaths) => self.in_field_paths(value, own.schema()?),
            Some(Role::Address) => self.in_address(value),
            _ => {
                let ty = field.as_ref().and_then(type_with_origins).unwrap_or_default();
                self.in_expression(value, Expected { ty, field })
            }
        }
    }
}

/// The type of a provider's field, whose members know the fields that they stand for.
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

fn top_level_keyword<'m>(name: &Name) -> Option<Denotation<'m>> {
    let field = language::file().field(&name.text)?;
    let path = vec![name.text.clone()];
    Some(Denotation::new(name.range, Meaning::Field(FieldUse { field, schema: None, path })))
}

pub(super) fn declared(range: TextRange, declaration: Declaration) -> Denotation {
    Denotation::new(range, Meaning::Declared(declaration))
}

/// The `provider` block of that name, or failing that the provider itself.
pub(super) fn provider_meaning(module: &Module, name: ProviderName) -> Option<Meaning<'_>> {
    let provider = module.provider(&name.local);
    match module.declaration(&Address::Provider(name)) {
        Some(declaration) => Some(Meaning::Declared(declaration)),
        None => Some(Meaning::Provider(module, provider?)),
    }
}
