//! The real binary, driven as editors and shells drive it.

mod navigation;
mod rename;
mod support;
mod sync;
