//! What tfsense knows, as data: types, block schemas, rules and function signatures.
//!
//! This crate is a part of tfsense and no public library: its interface changes without notice.

mod amendment;
mod block;
mod block_kind;
mod catalogue;
pub mod describe;
mod field_path;
mod function;
mod json;
mod json_functions;
pub mod language;
mod load_error;
mod module_history;
mod module_interface;
mod overlay;
pub mod pack;
mod patterns;
mod placeholders;
mod prose;
mod provider;
mod provider_facts;
mod registry;
mod resource;
mod resource_id;
mod rule;
mod rule_file;
mod rulebook;
mod spelling;
mod term;
mod tool;
mod types;
mod upgrade;
mod verify;
mod version;

pub use block::{Attribute, Block, Field, NestedBlock, Nesting, Presence, Retirement, Role, Shape};
pub use block_kind::BlockKind;
pub use catalogue::{Catalogue, Entry};
pub use field_path::FieldPath;
pub use function::{Function, Parameter};
pub use json_functions::{builtin_function, builtin_functions};
pub use load_error::LoadError;
pub use module_history::{ModuleHistory, Port, Side};
pub use module_interface::{AbsentSubmodule, BundledSource, Elsewhere, ModuleInterface};
pub use pack::{Absence, Fit, Wanted};
pub use provider::Provider;
pub use registry::{OPENTOFU_REGISTRY, TERRAFORM_REGISTRY, type_name, without_public_registry};
pub use resource::Resource;
pub use resource_id::{ResourceId, ResourceKind};
pub use rule::{
    Assertion, Check, Claim, Enforcer, Format, LengthUnit, Part, Referent, Relation, Rule,
    ValueCheck,
};
pub use rule_file::{check_rules, compile_catalogues, compile_rules};
pub use spelling::{did_you_mean, is_typo_of};
pub use term::{Loop, Term};
pub use tool::Tool;
pub use types::{Member, Origin, Type};
pub use upgrade::{Effect, NewDefault, Rewrite, RewriteCase, Upgrade};
pub use verify::{
    Breach, Cidr, Cron, Fragment, PartialText, Replacement, Timestamp, duration_nanoseconds,
    duration_seconds, timestamp_seconds,
};
pub use version::{Change, Constraints, Version};
