//! The command line.

mod check;
mod docs;
mod explain;
mod fix;
mod fmt;
mod input;
mod interrupts;
mod outcome;
mod report;
mod rewrite;
mod sweeper;
mod terminal;
mod trust;
mod unchecked;
mod var_files;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use log::LevelFilter;
use tfsense_schema::Provider;

use self::outcome::Outcome;
pub(crate) use self::outcome::TROUBLE;
use crate::{logging, lsp};

const EXAMPLES: &str = "\
Examples:
  tfsense check                          Check everything below the current folder
  tfsense check --deny-warnings envs/    Fail on warnings too
  tfsense check --format sarif > a.sarif Write a report for code scanning
  tfsense check --write-baseline         Accept today's findings, and fail only on new ones
  tfsense check --changed-since main     Check what a branch has changed or affected
  tfsense check --provider google=8.0.0  See what an upgrade would break
  tfsense docs google_compute_disk.size  Read about a field
  tfsense check --fix                    Apply the safe fixes, then check
  tfsense fmt                            Format everything below the current folder
  tfsense explain unknown-attribute      Read about a rule
  tfsense trust                          Use the providers that `init` installed here
  tfsense serve                          Serve an editor";

/// A language server and checker for Terraform and OpenTofu, Google Cloud first
#[derive(Parser)]
#[command(name = "tfsense", after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    /// Print the versions of tfsense and of the bundled provider
    #[arg(short = 'V', long)]
    version: bool,

    /// The same as `serve`, for editors that add this flag
    #[arg(long, global = true, hide = true)]
    stdio: bool,

    /// How much to log: off, error, warn, info or debug
    #[arg(
        long,
        global = true,
        env = "TFSENSE_LOG",
        default_value = "error",
        value_name = "LEVEL",
        help_heading = "Logging"
    )]
    log_level: LevelFilter,

    /// Log to this file, not to standard error
    #[arg(
        long,
        global = true,
        env = "TFSENSE_LOG_FILE",
        value_name = "FILE",
        help_heading = "Logging"
    )]
    log_file: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the language server on standard input and output
    Serve,
    /// Report mistakes in files and folders
    Check(check::Arguments),
    /// Format files as `terraform fmt` does
    Fmt(fmt::Arguments),
    /// Print the reference of a resource type, or of one of its fields
    Docs {
        /// Such as `google_compute_disk`, `google_compute_disk.size` or `data.google_project`
        #[arg(value_name = "TYPE[.FIELD]")]
        subject: String,
    },
    /// Describe a rule, or list them all
    Explain {
        /// The name that a diagnostic shows
        rule: Option<String>,
    },
    /// Allow the providers installed in a folder to be run for their schemas
    Trust(trust::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub(crate) fn run() -> ExitCode {
    dispatch(Arguments::parse()).unwrap_or_else(|message| fail(&message))
}

pub(crate) fn fail(message: &str) -> ExitCode {
    terminal::say("error", message);
    ExitCode::from(TROUBLE)
}

fn dispatch(arguments: Arguments) -> Outcome {
    logging::start(arguments.log_level, arguments.log_file.as_deref()).map_err(|error| {
        format!(
            "Cannot write the log `{}`: {error}.",
            arguments.log_file.unwrap_or_default().display()
        )
    })?;
    match arguments.command {
        _ if arguments.version => terminal::print(&version()),
        None if !arguments.stdio && io::stdin().is_terminal() => {
            terminal::print(&Arguments::command().render_help().to_string())
        }
        None | Some(Command::Serve) => {
            lsp::serve().map_err(|error| format!("Cannot serve: {error}."))
        }
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Fmt(arguments)) => fmt::run(&arguments),
        Some(Command::Docs { subject }) => docs::run(&subject),
        Some(Command::Explain { rule }) => explain::run(rule.as_deref()),
        Some(Command::Trust(arguments)) => trust::run(&arguments),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "tfsense", &mut script);
            terminal::print(&String::from_utf8_lossy(&script))
        }
    }
}

fn version() -> String {
    let bundled = Provider::default_source().and_then(Provider::bundled);
    let bundled =
        bundled.map(|it| format!(" (bundled provider: {} {})", it.source(), it.version()));
    format!("tfsense {}{}\n", env!("CARGO_PKG_VERSION"), bundled.unwrap_or_default())
}
