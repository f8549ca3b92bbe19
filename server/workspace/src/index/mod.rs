//! The index of a project: who calls each module, and which files around it belong to it.

pub(crate) mod project_index;
pub(crate) mod projects;
pub(crate) mod scan;
pub(crate) mod units;
