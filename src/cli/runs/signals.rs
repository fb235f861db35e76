//! Ctrl-C, SIGTERM and SIGHUP. The first lets a run wind up, and a later one ends the program at once.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, thread};

/// The shell's convention for a program ended by Ctrl-C.
pub const INTERRUPTED_STATUS: u8 = 130;
/// Signals this soon after the first count as the same one: programs such as `timeout` send each twice.
const ECHO: Duration = Duration::from_secs(1);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// From now on, a signal sets [`interrupted`] and does not end the program.
pub fn listen() -> io::Result<()> {
    let impatient = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
        flag::register_conditional_shutdown(signal, INTERRUPTED_STATUS.into(), Arc::clone(&impatient))?;
        flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    // A file that meets `ulimit -f` is then a failed write, as on a full disk.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    let lose_patience = move || {
        while !interrupted() {
            thread::sleep(Duration::from_millis(50));
        }
        thread::sleep(ECHO);
        impatient.store(true, Ordering::Relaxed);
    };
    thread::Builder::new().spawn(lose_patience).map(drop)
}

/// SIGHUP, unless the run is meant to outlast its terminal, as under `nohup`.
#[cfg(unix)]
fn hangup() -> Option<c_int> {
    use signal_hook::consts::SIGHUP;
    use std::io::IsTerminal;

    let ignored = std::fs::read_to_string("/proc/self/status").ok().and_then(|status| {
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        Some(u128::from_str_radix(mask.trim(), 16).ok()? >> (SIGHUP - 1) & 1 == 1)
    });
    // Where the system does not tell: `nohup` leaves neither output on a terminal.
    let heeded =
        ignored.map_or_else(|| io::stdout().is_terminal() || io::stderr().is_terminal(), |ignored| !ignored);
    heeded.then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hangup() -> Option<c_int> {
    None
}
