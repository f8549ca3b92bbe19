//! The real binary, driven as editors and shells drive it.

mod completion;
mod navigation;
mod rename;
mod check;
mod disk;
mod documents;
mod modules;
mod protocol;
#[cfg(unix)]
mod providers;
mod settings;
mod support;
mod sync;
