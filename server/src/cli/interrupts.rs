//! Lets a file be written to its end before Ctrl-C or `kill` takes effect.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use signal_hook::consts::signal::*;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(windows)]
const SIGNALS: [i32; 3] = [SIGINT, SIGTERM, SIGBREAK];

struct Gate {
    /// While it is, a signal ends the process at once.
    is_open: Arc<AtomicBool>,
    /// The signal that has come, or 0.
    received: Arc<AtomicUsize>,
}

pub(super) fn put_off<T>(work: impl FnOnce() -> T) -> T {
    static GATE: LazyLock<Mutex<Gate>> = LazyLock::new(|| Mutex::new(Gate::install()));
    let gate = GATE.lock();
    gate.set_open(false);
    let result = work();
    gate.set_open(true);
    result
}

impl Gate {
    /// Without a handler a file is still written, only no more safely than Terraform does it.
    fn install() -> Self {
        let gate = Self { is_open: Arc::new(true.into()), received: Arc::default() };
        for signal in SIGNALS {
            // In this order, a signal that finds the gate open is seen by whoever closes it next.
            let _ = flag::register_usize(signal, gate.received.clone(), signal as usize);
            let _ = flag::register_conditional_default(signal, gate.is_open.clone());
        }
        // A write past `ulimit -f` then fails, instead of ending the process halfway.
        #[cfg(unix)]
        let _ = flag::register(SIGXFSZ, Arc::default());
        gate
    }

    fn set_open(&self, is_open: bool) {
        self.is_open.store(is_open, SeqCst);
        if let signal @ 1.. = self.received.load(SeqCst) {
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}
