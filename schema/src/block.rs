//! The shape of a block: one model for providers' resources and Terraform's own blocks.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::{Change, Check, Referent, Rule, Tool, Type};

/// What a body may hold.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Block {
    /// Sorted by name, without repeats.
    pub fields: Vec<Field>,
    /// It also holds names that are not listed here, as `locals` does.
    pub open: bool,
}

impl Block {
    pub fn field(&self, name: &str) -> Option<&Field> {
        // This is hot. Most names differ in their first byte or their length, which is far quicker to see.
        let first = name.as_bytes().first();
        let start = self.fields.partition_point(|field| field.name.as_bytes().first() < first);
        let mut alike =
            self.fields[start..].iter().take_while(|it| it.name.as_bytes().first() == first);
        alike.find(|field| field.name == name)
    }

    /// The field at the end of a path of names through nested blocks.
    pub fn field_at<'a>(&self, path: impl IntoIterator<Item = &'a str>) -> Option<&Field> {
        let mut path = path.into_iter();
        let first = self.field(path.next()?)?;
        path.try_fold(first, |field, name| field.body()?.field(name))
    }
}

/// An attribute or a nested block.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: SmolStr,
    pub shape: Shape,
    pub presence: Presence,
    /// The documented description, or our own where there is none.
    pub description: String,
    /// Our own remarks, in Markdown.
    pub notes: Vec<String>,
    /// The deprecation notice, which may be empty.
    pub deprecated: Option<String>,
    /// As HCL: `"KEEP_AUTO_SNAPSHOTS"`, `false`.
    pub default: Option<String>,
    pub forces_replacement: bool,
    /// Only the beta edition of the provider has it.
    pub beta_only: bool,
    pub rules: Vec<Rule>,
    /// Set where the releases in view disagree on whether it is still to be used.
    #[serde(skip)]
    pub retirement: Option<Box<Retirement>>,
    /// The releases in view give it different types, so no value is known to be of the wrong one.
    #[serde(skip)]
    pub type_varies: bool,
    /// From a rule file: what a snippet puts in its value, or in the one element of a list.
    #[serde(skip)]
    pub example: Option<SmolStr>,
    /// From a rule file: a snippet writes it in a block that requires nothing.
    #[serde(skip)]
    pub starter: bool,
    /// From a rule file: it is read-only, and the provider fills it in before the resource exists.
    #[serde(skip)]
    pub known_at_plan: bool,
    /// From a rule file: the shape of the string that the provider sets, such as `topics/{name}`.
    #[serde(skip)]
    pub form: Option<SmolStr>,
    /// From a rule file: its place among the most used optional fields of its block, from 0.
    #[serde(skip)]
    pub rank: Option<u8>,
    /// From a rule file: one of its assertions applies even where it is left out.
    #[serde(skip)]
    pub asserts_when_unset: bool,
    /// A part of the language that the other tool rejects.
    #[serde(skip)]
    pub only_in: Option<Tool>,
}

impl Field {
    /// An optional field with no description and no rules.
    pub fn new(name: impl Into<SmolStr>, shape: Shape) -> Self {
        Self {
            name: name.into(),
            shape,
            presence: Presence::Optional,
            description: String::new(),
            notes: Vec::new(),
            deprecated: None,
            default: None,
            forces_replacement: false,
            beta_only: false,
            rules: Vec::new(),
            retirement: None,
            type_varies: false,
            example: None,
            starter: false,
            known_at_plan: false,
            form: None,
            rank: None,
            asserts_when_unset: false,
            only_in: None,
        }
    }

    pub fn attribute(&self) -> Option<&Attribute> {
        self.shape.attribute()
    }

    pub fn nested(&self) -> Option<&NestedBlock> {
        self.shape.nested()
    }

    /// The fields inside it, if it is a block or an attribute made of objects.
    pub fn body(&self) -> Option<&Block> {
        match &self.shape {
            Shape::Attribute(attribute) => attribute.object.as_ref(),
            Shape::Block(nested) => Some(&nested.block),
        }
    }

    pub fn body_mut(&mut self) -> Option<&mut Block> {
        match &mut self.shape {
            Shape::Attribute(attribute) => attribute.object.as_mut(),
            Shape::Block(nested) => Some(&mut nested.block),
        }
    }

    /// The attributes of other resources that it takes, best first.
    pub fn referents(&self) -> impl Iterator<Item = &Referent> {
        self.rules.iter().flat_map(|rule| match &rule.check {
            Check::RefersTo(referents) => referents.as_slice(),
            _ => &[],
        })
    }

    pub(crate) fn child_mut(&mut self, name: &str) -> Option<&mut Field> {
        self.body_mut()?.fields.iter_mut().find(|field| field.name == name)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// For a block: its `min_items` is at least 1.
    Required,
    Optional,
    /// Optional, and the provider chooses a value when it is left out.
    Computed,
    /// Can be read and not set. The implicit top-level `id` is one.
    ReadOnly,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Attribute(Attribute),
    Block(NestedBlock),
}

impl Shape {
    pub fn attribute(&self) -> Option<&Attribute> {
        match self {
            Self::Attribute(attribute) => Some(attribute),
            Self::Block(_) => None,
        }
    }

    pub fn nested(&self) -> Option<&NestedBlock> {
        match self {
            Self::Attribute(_) => None,
            Self::Block(nested) => Some(nested),
        }
    }
}

/// How a field or type fares in the later of the releases that a user may have.
#[derive(Debug, Clone, PartialEq)]
pub struct Retirement {
    /// The user may well have a release that does not deprecate it.
    pub is_deprecated_in_some: bool,
    pub removed: Option<Change>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Attribute {
    pub ty: Type,
    pub role: Role,
    pub sensitive: bool,
    /// Never stored, so it takes ephemeral values.
    pub write_only: bool,
    /// The fields of the objects in it, where the type is an object or a collection of them.
    pub object: Option<Block>,
    /// A list or set of objects that Terraform also lets users write as repeated blocks.
    pub block_syntax: bool,
}

/// How Terraform reads an attribute's expression. Providers' attributes are all `Value`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Value,
    /// Evaluated with no references and no functions: a variable's `default`.
    Constant,
    /// A variable's `type`.
    TypeConstraint,
    /// One of these bare words: a provisioner's `when`.
    Keyword(Vec<SmolStr>),
    /// `google` or `google.europe`.
    Provider,
    /// A module call's `providers`.
    ProviderMap,
    /// A list of references to whole objects: `depends_on`.
    Dependencies,
    /// `replace_triggered_by`.
    Triggers,
    /// `ignore_changes`: `all`, or a list of paths inside the resource.
    FieldPaths,
    /// The address of an object that need not be declared: `from` and `to`.
    Address,
    /// Read by rules that tfsense does not model, and left alone.
    Opaque,
    /// A list of addresses: `expect_failures`.
    Addresses,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NestedBlock {
    pub nesting: Nesting,
    /// What each label names: `["type", "name"]`.
    pub labels: Vec<SmolStr>,
    pub min_items: u32,
    /// `Some(1)` for `Nesting::Single`.
    pub max_items: Option<u32>,
    pub block: Block,
}

/// What a reference to the blocks gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Nesting {
    Single,
    List,
    Set,
    Map,
}
