//! tfsense: a language server and checker for Terraform and OpenTofu.

mod bounds;
mod cli;
mod logging;
mod lsp;
mod paths;
mod providers;
mod reference_pages;
mod threads;
mod trust;
mod walk;

use std::process::ExitCode;

/// Trees and values are many small allocations, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // The main thread's stack is too small for analysis.
    match threads::builder("main").spawn(cli::run).map(|thread| thread.join()) {
        Ok(Ok(code)) => code,
        Ok(Err(_)) => ExitCode::from(cli::TROUBLE),
        Err(error) => cli::fail(&format!("Cannot start a thread: {error}.")),
    }
}
