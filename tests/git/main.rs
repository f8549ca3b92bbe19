//! `check --changed-since` and the pre-commit hooks, with real Git and pre-commit.
//!
//! `git` must be on PATH, and `TFSENSE_PRE_COMMIT` names the program `pre-commit`.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a panic here fails the test")]

mod changes;
mod hooks;
mod random;
mod repository;
#[path = "../product/support/mod.rs"]
mod support;
