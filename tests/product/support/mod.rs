//! A project on disk, and a client that talks to the server about it.

#![allow(dead_code, reason = "each test target uses its own part")]
#![allow(clippy::unwrap_used, reason = "a panic here fails the test")]

mod client;
mod project;
pub mod text;

#[allow(unused_imports, reason = "each test target uses its own part")]
pub use client::Client;
#[allow(unused_imports, reason = "each test target uses its own part")]
pub use project::{Project, Run, patiently};
