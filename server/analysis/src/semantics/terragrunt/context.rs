//! Where a Terragrunt file is evaluated.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use tfsense_values::Value;

/// What the rest of a project says about one of its Terragrunt files.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Standing {
    /// Terragrunt is run in its folder. Other files are evaluated for the units that use them.
    pub is_entry: bool,
    /// A stack copies it elsewhere before it is run.
    pub is_copied: bool,
    /// Another file may read its inputs.
    pub is_read: bool,
    /// The local modules of the units that include it.
    pub modules: Vec<PathBuf>,
    /// The folder of the first of those units.
    pub includer: Option<PathBuf>,
    /// The files of the stacks that copy it by a local path.
    pub stacks: Vec<PathBuf>,
    /// The files of the units through which it depends on itself, ending in its own.
    pub cycle: Vec<PathBuf>,
}

#[derive(Clone, Default)]
pub(in crate::semantics) struct Context {
    /// What `get_terragrunt_dir` gives. None for a shared file on its own.
    pub(in crate::semantics) folder: Option<Arc<Path>>,
    /// The folder of the unit that the evaluation started from.
    pub(in crate::semantics) original: Option<Arc<Path>>,
    pub(in crate::semantics) is_included: bool,
    /// It is run somewhere else, so a path that leads nowhere from here may be right.
    pub(in crate::semantics) is_moved: bool,
    /// How many files lie between it and the one that the evaluation started from.
    pub(in crate::semantics) depth: usize,
    pub(in crate::semantics) shared: Arc<Shared>,
}

/// What all the files of one evaluation share.
#[derive(Default)]
pub(in crate::semantics) struct Shared {
    /// The results of `read_terragrunt_config`. One that is being worked out is unknown.
    pub(in crate::semantics) read: Mutex<BTreeMap<PathBuf, Value>>,
}
