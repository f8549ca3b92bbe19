//! One way in which a root module is run.

use std::sync::Arc;

use smol_str::SmolStr;

use crate::file::File;
use crate::semantics::Module;

pub struct Environment {
    /// The path from the root to the var file that sets it apart, or its name in the settings.
    /// `None` for the automatic files alone, and for no files.
    pub name: Option<String>,
    /// The Terragrunt unit that runs the root. Every var file wins over its inputs.
    pub unit: Option<Arc<Module>>,
    /// In the order in which they apply: a later one wins.
    pub files: Vec<Arc<File>>,
    /// The variables whose value must be taken as unknown, whatever `files` or a default say.
    pub uncertain: Vec<SmolStr>,
}

/// Files are compared by identity.
impl PartialEq for Environment {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.unit.as_ref().map(Arc::as_ptr) == other.unit.as_ref().map(Arc::as_ptr)
            && self.uncertain == other.uncertain
            && self.files.iter().map(Arc::as_ptr).eq(other.files.iter().map(Arc::as_ptr))
    }
}
