//! A program that can be ended together with all that it has started.

use std::io;
use std::process::{Child, Command, ExitStatus};

pub(super) struct ProcessTree {
    child: Child,
    /// Its processes end when it is closed, which Windows does even if we are killed.
    #[cfg(windows)]
    job: Option<win32job::Job>,
}

impl ProcessTree {
    #[cfg(unix)]
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        Ok(Self { child: command.process_group(0).spawn()? })
    }

    #[cfg(windows)]
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;
        use std::os::windows::process::CommandExt;

        /// Under an editor we may have no console, and the program would open one.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;

        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close());
        let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        let job =
            job.and_then(|job| job.assign_process(child.as_raw_handle() as isize).map(|()| job));
        let job = job.inspect_err(|error| log::info!("Cannot put a program in a job: {error}."));
        Ok(Self { child, job: job.ok() })
    }

    /// `None` while the program runs.
    pub(super) fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok()?
    }

    /// These steps fail only for what is gone already.
    pub(super) fn end(mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        #[cfg(windows)]
        drop(self.job);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
