//! Resolves the name under the cursor to its meaning, for hover, definition, references and rename.

mod attributes;
mod bodies;
mod expressions;
mod meaning;
mod origins;
mod terragrunt;
mod traversals;

pub(super) use attributes::symbol_at;
pub(super) use bodies::resolve;
pub(super) use expressions::{SHAPE_KEEPING_FUNCTIONS, for_each_expression};
pub(super) use meaning::{Binder, FieldUse, Meaning, Member, Named, Resolved, Subject};
pub(super) use origins::{
    member_default, member_origins, receiver, text_location, with_descendants,
};
pub(super) use terragrunt::ObjectOf;
pub(super) use traversals::{member_name, split_traversal};
