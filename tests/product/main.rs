//! The real binary, driven as editors and shells drive it.

mod support;
mod sync;
