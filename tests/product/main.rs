//! The real binary, driven as editors and shells drive it.

#![allow(clippy::unwrap_used, reason = "a panic here fails the test")]

mod baseline;
#[cfg(unix)] // Wine makes no links. `windows.rs` has the ways that need none.
mod bounds;
mod capabilities;
mod check;
mod completion;
mod conventions;
mod disk;
mod documents;
mod fixes;
mod formatting;
mod ignore_files;
mod isolation;
mod layouts;
#[cfg(target_os = "linux")] // Other systems lack or ignore these limits.
mod limits;
mod manual;
mod modules;
mod navigation;
mod odd_messages;
mod project;
mod protocol;
mod providers;
mod reading;
mod refactorings;
mod released;
mod rename;
mod reports;
mod safe_fixes;
mod secrets;
mod settings;
#[cfg(target_os = "linux")] // These need pipes, devices and `ulimit`.
mod special_files;
mod structure;
mod support;
mod sync;
mod templates;
mod terragrunt;
mod upgrades;
mod values;
#[cfg(windows)]
mod windows;
mod writing;
