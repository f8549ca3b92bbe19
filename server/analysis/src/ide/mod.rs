//! Editor features, a file each. They take byte offsets and return plain data.

mod definition;
mod denote;
mod hover;
#[cfg(test)]
mod navigation_tests;
mod references;
mod rename;

pub use definition::{Definition, Destination, definition};
pub use denote::Location;
pub use hover::{Hover, hover};
pub use references::{Occurrence, Surroundings, Usage, highlights, references};
pub use rename::{RenameEdit, Renaming, prepare_rename, rename};
