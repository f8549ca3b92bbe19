//! The semantic model, diagnostics and editor features. No IO and no protocol types.
//!
//! This crate is a part of tfsense and no public library: its interface changes without notice.

mod cancel;
pub mod checks;
mod disguise;
mod environment;
mod file;
mod host;
pub mod ide;
mod json_schema;
mod language;
mod parallel;
mod prose;
pub mod semantics;
pub mod settings;

pub use cancel::{CancelToken, Cancelled, stop_if_cancelled};
pub use checks::{Diagnostic, Related, Rule, Severity, Tag};
pub use environment::Environment;
pub use file::File;
pub use host::{Host, ProviderFacts, RemoteCall};
pub use language::{Language, UNIT_FILE, automatic_rank};
pub use parallel::{STACK_SIZE, work_alone};
pub use semantics::{
    Awaited, Callee, DataFile, DataFiles, FileUse, Module, ProviderBinary, SecretText,
    Surroundings, Usage, evaluate_constant,
};
pub use settings::Settings;
