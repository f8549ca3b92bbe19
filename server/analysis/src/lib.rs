//! The semantic model, diagnostics and editor features. No IO and no protocol types.

pub mod diagnostics;
mod file;
#[cfg(test)]
mod fixture;
mod host;
pub mod ide;
mod prose;
pub mod semantics;
pub mod settings;
mod template_file;

pub use diagnostics::{Diagnostic, Related, Rule, Severity, Tag};
pub use file::{File, FileKind};
pub use host::{Callee, DataFile, FileUse, Host, ProviderFacts, RemoteCall};
pub use semantics::{Module, evaluate_constant};
pub use settings::Settings;
pub use template_file::TemplateFile;
