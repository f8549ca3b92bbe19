//! Writing to the user's terminal, or to whatever stands in for it.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use super::outcome::Outcome;

const ERASE_LINE: &str = "\r\x1b[K";

/// Keeps text from a file or a file name from acting on a terminal or hiding in a log.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// `1 file`, `2 files`
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes a command's whole output.
pub(super) fn print(text: &str) -> Outcome {
    write(text).map(|()| ExitCode::SUCCESS)
}

/// A closed pipe, as after `| head`, is not a failure and does not change the exit code.
pub(super) fn write(text: &str) -> Result<(), String> {
    let mut output = anstream::AutoStream::always(io::stdout().lock());
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("Cannot write the output: {error}."))
        }
        _ => Ok(()),
    }
}

pub(super) fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// A line on standard error, such as `error: …`.
pub(super) fn say(kind: &str, message: &str) {
    let erase = if io::stderr().is_terminal() { ERASE_LINE } else { "" };
    write_to_stderr(&format!("{erase}{kind}: {}\n", escape(message)));
}

/// There is nowhere to report a failure of this.
pub(super) fn write_to_stderr(text: &str) {
    let _ = anstream::AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
}

/// A counter on standard error. It appears only on a terminal, and only once a run takes a while.
pub(super) struct Progress {
    total: usize,
    next_update: Option<Instant>,
    is_shown: bool,
}

impl Progress {
    pub(super) fn new(total: usize) -> Self {
        let next_update =
            io::stderr().is_terminal().then(|| Instant::now() + Duration::from_millis(500));
        Self { total, next_update, is_shown: false }
    }

    pub(super) fn show(&mut self, done: usize) {
        if self.next_update.is_some_and(|time| Instant::now() >= time) {
            write_to_stderr(&format!("{ERASE_LINE}Checked {done} of {} files", self.total));
            self.next_update = Some(Instant::now() + Duration::from_millis(100));
            self.is_shown = true;
        }
    }

    pub(super) fn hide_if(&mut self, is_in_the_way: bool) {
        if is_in_the_way && std::mem::take(&mut self.is_shown) {
            write_to_stderr(ERASE_LINE);
        }
    }
}
