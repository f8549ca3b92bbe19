//! What a module's text means: its declarations, what names refer to, and types and values.

mod address;
mod blocks;
mod body_schema;
mod budget;
mod build;
mod bundled;
mod constant;
mod constraint;
mod constraint_syntax;
mod data_files;
mod declaration;
mod decode;
mod dependencies;
mod dialect;
mod evaluate;
mod expansion;
mod expressions;
mod gap;
mod graph;
mod instance;
mod links;
mod lookup;
mod module;
mod moves;
mod named_values;
mod old_language;
mod problem;
mod provider_name;
mod provider_use;
mod providers;
mod repetition;
mod requirement;
mod resource_values;
mod run;
mod scope;
mod secrets;
mod template_calls;
mod template_names;
mod terragrunt;
mod testing;
mod uses;
mod value_cache;
mod wholeness;

pub use address::{Address, Reference, Target};
pub(crate) use address::{is_static, resource_kind};
pub(crate) use blocks::runs_at_destroy;
pub use blocks::{BlockExt, BodyExt, dynamic_iterator, field_name};
pub use body_schema::BodySchema;
pub use constant::evaluate_constant;
pub use constraint::Constraint;
pub use data_files::{Awaited, DataFile, DataFiles, FileUse};
pub use declaration::{Declaration, Part};
pub(crate) use decode::{
    Argument, BlockPath, Content, DecodedBlock, Draft, DraftBody, Guess, MisfitKind, Need,
    RuleScope, SetField, State, beta_field, decode, is_present, own_path, rivals,
};
pub(crate) use dialect::settings_in;
pub use evaluate::Evaluator;
pub(crate) use evaluate::{syntax_problem, template_variables};
pub(crate) use expressions::{
    builtin_name, for_each_expression, locate, object_item, opening, takes_type,
};
pub(crate) use gap::{Gap, Pin};
pub use graph::DeclarationId;
pub(crate) use graph::Mention;
pub use instance::{Instance, Run};
pub use module::{Callee, Module, Surroundings, Usage, is_local_source, resolve_local_source};
pub(crate) use moves::{Endpoint, Key, Move, Segment};
pub(crate) use problem::{Problem, ProblemKind, Reach, TemplatePlace};
pub use provider_name::ProviderName;
pub use provider_use::{ProviderBinary, ProviderUse, ResourceSchema};
pub use repetition::{Repetition, Repetitions};
pub use requirement::Requirement;
pub use run::{FindRuns, RunInputs};
pub use secrets::SecretText;
pub(crate) use secrets::{is_within, secret_entries, sounds_secret};
pub use template_calls::{TemplateCall, TemplatePath};
pub(crate) use template_names::{TemplateName, template_names};
pub use terragrunt::{Additions, ModuleSource, Standing, UnitOutline};
pub(crate) use terragrunt::{INPUTS, path_from, written_entries};
pub(crate) use testing::Replaced;
pub use tfsense_schema::Fit;
pub use uses::{Place, Use, UseKind, for_each_use, for_each_use_in};
