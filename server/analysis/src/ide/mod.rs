//! Editor features, a file each. They take byte offsets and return plain data.

mod definition;
mod denote;
mod hover;

pub use definition::{Definition, Destination, definition};
pub use denote::Location;
pub use hover::{Hover, hover};
