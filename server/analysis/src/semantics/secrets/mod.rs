//! Where a file holds secrets.
//!
//! A *secret place* is an expression that gives a secret its value. Whatever is evaluated there is
//! marked as hidden, and the text that is written there is masked wherever the file is quoted.

mod entries;
mod index;
mod names;
mod places;
mod text;

pub(crate) use entries::secret_entries;
pub(crate) use index::{Secrets, is_within};
pub(crate) use names::sounds_secret;
pub use text::SecretText;
