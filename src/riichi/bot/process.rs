//! A running program that is spoken to in lines. Whatever it does, no call here blocks past its deadline.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The longest line, with any blank ones before it.
pub(crate) const MOST_LINE_BYTES: usize = 1 << 20;
/// How much of the end of its standard error is remembered.
const LAST_WORDS_BYTES: usize = 2000;
/// How long a program may take to leave once its input has ended.
const GRACE: Duration = Duration::from_secs(1);

/// What came from the program's standard output.
pub(super) enum Heard {
    Line(String),
    /// More than [`MOST_LINE_BYTES`] without a line that has anything on it.
    Flood,
    End,
}

/// Dropping it ends the program, and on Unix all that the program started.
///
/// Each of the three pipes has a thread, since a program may leave any of them full or empty for good.
pub(super) struct Process {
    child: Child,
    /// `None` once its input is closed.
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Heard>,
    last_words: Arc<Mutex<VecDeque<u8>>>,
    listener: JoinHandle<()>,
    /// Keeps the thread that started the program: see [`tie_to_this_thread`].
    _parent: Sender<()>,
}

impl Process {
    pub(super) fn start(words: &[OsString], last_argument: String) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).arg(last_argument);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        tie_to_this_thread(&mut command);

        let ((input, to_write), (report, started)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
        let (parent, dropped) = mpsc::channel();
        spawn(move || {
            let mut child = command.spawn();
            let pipe = child.as_mut().ok().and_then(|child| child.stdin.take());
            let _ = report.send(child);
            if let Some(mut pipe) = pipe {
                let _ = to_write.iter().try_for_each(|bytes| pipe.write_all(&bytes));
            }
            let _ = dropped.recv();
        })?;
        let mut child: Child = started.recv().map_err(io::Error::other)??;

        let (stdout, stderr) = (child.stdout.take().expect("piped"), child.stderr.take().expect("piped"));
        let ((heard, output), last_words) = (mpsc::sync_channel(1), Arc::default());
        let words = Arc::clone(&last_words);
        let listener = spawn(move || read_lines(stdout, &heard))
            .and_then(|_| spawn(move || remember_end(stderr, &words)))
            .inspect_err(|_| kill(&mut child))?;
        Ok(Self { child, input: Some(input), output, last_words, listener, _parent: parent })
    }

    /// If the program has gone, [`hear`](Self::hear) will tell.
    pub(super) fn say(&self, lines: Vec<u8>) {
        let _ = self.input.as_ref().map(|input| input.send(lines));
    }

    /// Waits at most this long.
    pub(super) fn hear(&self, time: Duration) -> Option<Heard> {
        match self.output.recv_timeout(time) {
            Ok(heard) => Some(heard),
            Err(RecvTimeoutError::Disconnected) => Some(Heard::End),
            Err(RecvTimeoutError::Timeout) => None,
        }
    }

    /// Whether it has exited. What it started may still hold its output open.
    pub(super) fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Ends its input, and gives it a moment to leave. Returns its status if it does.
    pub(super) fn let_leave(&mut self) -> Option<ExitStatus> {
        if self.input.take().is_some() {
            wait_until(GRACE, || self.has_exited());
        }
        self.child.try_wait().ok().flatten()
    }

    /// The end of what it has written on standard error.
    pub(super) fn words(&self) -> String {
        String::from_utf8_lossy(lock(&self.last_words).make_contiguous()).into_owned()
    }

    /// Ends it at once.
    pub(super) fn into_last_words(mut self) -> String {
        kill(&mut self.child);
        wait_until(GRACE, || self.listener.is_finished());
        self.words()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.let_leave();
        kill(&mut self.child);
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().spawn(work)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn wait_until(most: Duration, mut done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !done() && started.elapsed() < most {
        thread::sleep(Duration::from_millis(2));
    }
}

fn read_lines(pipe: ChildStdout, heard: &SyncSender<Heard>) {
    let mut pipe = BufReader::new(pipe);
    loop {
        let (mut line, mut limited) = (Vec::new(), (&mut pipe).take(MOST_LINE_BYTES as u64 + 1));
        while line.trim_ascii().is_empty() && limited.limit() > 0 {
            line.clear();
            if !matches!(limited.read_until(b'\n', &mut line), Ok(1..)) {
                return;
            }
        }
        let text = || String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned();
        if heard.send(if limited.limit() == 0 { Heard::Flood } else { Heard::Line(text()) }).is_err() {
            return;
        }
    }
}

fn remember_end(mut pipe: ChildStderr, words: &Mutex<VecDeque<u8>>) {
    let mut bytes = [0; 1 << 13];
    while let Ok(count @ 1..) = pipe.read(&mut bytes) {
        let mut words = lock(words);
        words.extend(&bytes[..count]);
        let excess = words.len().saturating_sub(LAST_WORDS_BYTES);
        words.drain(..excess);
    }
}

/// Gives the program a process group, so that a terminal's Ctrl-C does not reach it before the run has wound
/// up, and so that what it starts can be ended with it. Linux also ends it if this program is killed.
fn tie_to_this_thread(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Signal, set_parent_process_death_signal};
        let ask = || Ok(set_parent_process_death_signal(Some(Signal::KILL))?);
        #[allow(unsafe_code, reason = "only the child can ask for this signal")]
        // SAFETY: between fork and exec, `ask` makes one system call, and neither allocates nor locks.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(command, ask);
        }
    }
    let _ = command;
}

fn kill(child: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill();
    let _ = child.wait();
}
