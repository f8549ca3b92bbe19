//! The log: standard error or a file, and only errors unless asked for more.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use log::{LevelFilter, Log, Metadata, Record};
use parking_lot::Mutex;

struct Logger {
    output: Mutex<Box<dyn Write + Send>>,
    start: Instant,
}

pub(crate) fn start(level: LevelFilter, file: Option<&Path>) -> io::Result<()> {
    let output: Box<dyn Write + Send> = match file {
        Some(path) => Box::new(OpenOptions::new().create(true).append(true).open(path)?),
        None => Box::new(io::stderr()),
    };
    let logger = Logger { output: Mutex::new(output), start: Instant::now() };
    log::set_boxed_logger(Box::new(logger)).map_err(io::Error::other)?;
    log::set_max_level(level);
    std::panic::set_hook(Box::new(|panic| log::error!("{panic}")));
    Ok(())
}

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            let seconds = self.start.elapsed().as_secs_f64();
            let line = format!("{seconds:9.3} {:5} {}\n", record.level(), record.args());
            // A log that cannot be written has nowhere to say so.
            let _ = self.output.lock().write_all(line.as_bytes());
        }
    }

    fn flush(&self) {}
}
