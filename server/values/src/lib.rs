//! Terraform's values, conversions, operators and functions.
//!
//! What cannot be computed exactly is [`Value::Unknown`], and an error means that Terraform would
//! fail whatever the unknown parts turn out to be.

mod number;
mod value;

pub use number::Number;
pub use value::{Entry, Unknown, Value};
