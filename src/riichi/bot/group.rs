//! A program and all that it starts, which on Unix end together, and never outlive this process.

use std::io;
use std::process::{Child, Command};

/// A process group, which a terminal's Ctrl-C does not reach before the run has wound up.
///
/// Its leader is a shell that waits on a pipe from this process and then kills the group. The pipe closes however
/// this process ends, SIGKILL included.
pub(super) struct Group {
    #[cfg(unix)]
    leader: Child,
}

#[cfg(unix)]
impl Group {
    pub(super) fn new() -> io::Result<Self> {
        use std::{os::unix::process::CommandExt, process::Stdio};
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"]).process_group(0);
        Ok(Self { leader: shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()? })
    }

    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        std::os::unix::process::CommandExt::process_group(command, self.leader.id().cast_signed()).spawn()
    }

    pub(super) fn kill(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        // A fork of this process may hold the pipe open. Once the leader is waited for, its number is free.
        if let Some(_pipe) = self.leader.stdin.take() {
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
            let _ = self.leader.wait();
        }
    }
}

#[cfg(not(unix))]
impl Group {
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self {})
    }

    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(super) fn kill(&mut self) {}
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
