//! What a name can mean.

use smol_str::SmolStr;
use tfsense_schema::{Field, Function};
use tfsense_syntax::TextRange;
use tfsense_syntax::ast::{Attribute, Block, Expr, Step};
use tfsense_values::Value;

use crate::Module;
use crate::ide::location::Location;
use crate::semantics::{Declaration, Part, ProviderUse, ResourceSchema};

pub(crate) struct Resolved<'m> {
    /// The whole text with this meaning, such as all of `var.region`.
    pub(crate) range: TextRange,
    /// The last name in that text.
    pub(crate) name_range: TextRange,
    pub(crate) meaning: Meaning<'m>,
    /// What the expression gives, up to and including this name.
    pub(crate) value: Option<Value>,
    /// What to evaluate for its value in another instance of the module.
    pub(crate) subject: Option<Subject<'m>>,
    /// What references and rename act on. The label of a `dynamic` block means a field, but its
    /// symbol is the iterator.
    pub(crate) symbol: Option<Named<'m>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Subject<'m> {
    /// The variable, local value or output whose own name it is.
    Declaration,
    /// The attribute whose name it is.
    Argument(&'m Attribute),
    Call(&'m Expr),
    /// A base, and the steps up to and including the name.
    Traversal(&'m Expr, &'m [Step]),
    /// A loop variable or iterator.
    Binding(&'m str),
}

pub(crate) enum Meaning<'m> {
    Field(FieldUse<'m>),
    /// One of the values that a field lists, with what its catalogue says of it.
    Choice(FieldUse<'m>, SmolStr, Option<String>),
    ResourceType(ResourceSchema<'m>),
    /// A declaration, at its own name or through a reference, input or output.
    Declared(Declaration<'m>),
    Bound(Binder<'m>),
    /// `each`, `count`, `path`, `terraform` and `self`, with the place that gives them a value.
    Builtin(FieldUse<'m>, Option<Location>),
    /// A step into a value, or a key of an object that a type constraint describes.
    Member(Member),
    Function(&'m Function, Option<&'m ProviderUse>),
    /// A provider's local name, with no `provider` block to lead to.
    Provider(&'m Module, &'m ProviderUse),
    /// The `source` of a module call.
    Source(&'m Module),
}

pub(crate) struct Member {
    /// As the user wrote it, with the steps that lead to it.
    pub(crate) written: String,
    pub(crate) declared_at: Vec<Location>,
    /// For a part of a variable, its value in the variable's default, or else its own default.
    pub(crate) default: Option<Value>,
    /// Whether it is optional. None unless a type constraint declares it.
    pub(crate) optional: Option<bool>,
}

#[derive(Clone)]
pub(crate) struct FieldUse<'m> {
    pub(crate) field: &'m Field,
    /// None for Terraform's own fields.
    pub(crate) schema: Option<ResourceSchema<'m>>,
    /// The names that lead to it from the resource, or else from the top of the file.
    pub(crate) path: Vec<SmolStr>,
}

/// Something that the user named, and can search for and rename.
#[derive(Clone, Copy)]
pub(crate) enum Named<'m> {
    Declared(Declaration<'m>),
    Bound(Binder<'m>),
    /// An attribute of an object, by one place in the cursor's file that spells it.
    Attribute {
        name: &'m str,
        range: TextRange,
    },
}

/// Where a loop variable or iterator gets its name.
#[derive(Clone, Copy)]
pub(crate) struct Binder<'m> {
    pub(crate) part: Part<'m>,
    pub(crate) range: TextRange,
    /// The block, if it is an iterator.
    pub(crate) dynamic: Option<&'m Block>,
}

impl Member {
    /// One that no type constraint describes.
    pub(super) fn plain(written: String, declared_at: Vec<Location>) -> Self {
        Self { written, declared_at, default: None, optional: None }
    }
}

impl<'m> Named<'m> {
    pub(crate) fn name(self) -> &'m str {
        match self {
            Self::Declared(declaration) => declaration.name(),
            Self::Bound(binder) => binder.name(),
            Self::Attribute { name, .. } => name,
        }
    }
}

impl<'m> Binder<'m> {
    pub(crate) fn name(self) -> &'m str {
        self.part.file.slice(self.range)
    }

    /// Whether it is an iterator that is named after its block's label.
    pub(crate) fn is_implicit(self) -> bool {
        self.dynamic.is_some_and(|block| block.body.attribute("iterator").is_none())
    }
}

impl<'m> Resolved<'m> {
    pub(super) fn new(range: TextRange, meaning: Meaning<'m>) -> Self {
        let symbol = match meaning {
            Meaning::Declared(declaration) if declaration.module.bundled().is_some() => None,
            Meaning::Declared(declaration) => Some(Named::Declared(declaration)),
            Meaning::Bound(binder) => Some(Named::Bound(binder)),
            _ => None,
        };
        Self { range, name_range: range, meaning, value: None, subject: None, symbol }
    }

    pub(super) fn declared(range: TextRange, declaration: Declaration<'m>) -> Self {
        Self::new(range, Meaning::Declared(declaration))
    }

    pub(super) fn with_value(self, value: Value) -> Self {
        Self { value: Some(value), ..self }
    }

    pub(super) fn with_subject(self, subject: impl Into<Option<Subject<'m>>>) -> Self {
        Self { subject: subject.into(), ..self }
    }
}

impl<'m> FieldUse<'m> {
    /// One of Terraform's own fields.
    pub(super) fn in_language(field: &'m Field, path: Vec<SmolStr>) -> Self {
        Self { field, schema: None, path }
    }

    pub(super) fn in_resource(schema: ResourceSchema<'m>, path: Vec<SmolStr>) -> Option<Self> {
        let field = schema.resource.block.field_at(path.iter().map(SmolStr::as_str))?;
        Some(Self { field, schema: Some(schema), path })
    }
}
