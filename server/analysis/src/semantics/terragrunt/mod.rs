//! Terragrunt's files. Each is a module by itself, and a unit holds one more for each file that it
//! includes, since that file is evaluated as if it stood in the unit's folder.

mod additions;
mod context;
mod inputs;
mod loading;
mod outline;
mod settings;
mod source;
mod ties;

pub use additions::Additions;
pub use context::Standing;
pub(super) use context::{Config, Context};
pub(crate) use inputs::{INPUTS, written_entries};
pub use outline::UnitOutline;
pub use source::ModuleSource;
pub(crate) use source::{path_from, path_text};
