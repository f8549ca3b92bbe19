//! Terragrunt's files. Each is a module by itself, and a unit holds one more for each file that it
//! includes, since that file is evaluated as if it stood in the unit's folder.

mod additions;
mod context;
mod generated;
mod inputs;
mod loading;
mod outline;
mod settings;
mod source;
mod ties;

pub use additions::Additions;
pub(super) use context::Context;
pub use context::Standing;
pub(crate) use inputs::written_entries;
pub use outline::UnitOutline;
pub(crate) use settings::INPUTS;
pub use source::ModuleSource;
pub(crate) use source::{path_from, path_text};
