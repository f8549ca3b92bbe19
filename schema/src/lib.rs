//! What tfsense knows, as data: types, block schemas, rules and function signatures.

mod block;
mod function;
mod resource;
mod rule;
mod types;

pub use block::{Attribute, Block, Field, NestedBlock, Nesting, Presence, Role, Shape};
pub use function::{Function, Parameter};
pub use resource::{Resource, ResourceId, ResourceKind};
pub use rule::{
    Check, Comparison, Condition, Enforcer, FieldPath, Format, LengthUnit, Part, Relation, Rule,
    Test, ValueCheck,
};
pub use types::{Member, Origin, Type};
