//! The real binary, driven as editors and shells drive it.

mod completion;
mod navigation;
mod rename;
mod support;
mod sync;
