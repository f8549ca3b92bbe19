//! HCL syntax: any text in, a tree and a list of errors out.

pub mod ast;

pub use rowan::{TextRange, TextSize};
