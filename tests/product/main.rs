//! The real binary, driven as editors and shells drive it.

#![allow(clippy::unwrap_used, reason = "a panic here fails the test")]

mod check;
mod completion;
mod disk;
mod documents;
mod modules;
mod navigation;
mod protocol;
#[cfg(unix)]
mod providers;
mod rename;
mod settings;
mod support;
mod sync;
