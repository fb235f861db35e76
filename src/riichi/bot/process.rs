//! A running program that is spoken to in lines. Whatever it does, no call here blocks past its deadline.

use super::group::Group;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// The longest line, with any blank ones before it.
pub const MOST_LINE_BYTES: usize = 1 << 20;
/// How much of the end of its standard error is remembered.
const LAST_WORDS_BYTES: usize = 2000;
/// Sent through the pipe of standard error. Once it has come out, so has all that the program wrote before.
const MARK: &[u8] = b"\xff\0suitwise\0\xff";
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
    marks: PipeWriter,
    /// An answer to each [`MARK`].
    last_words: Receiver<String>,
    group: Group,
}

impl Process {
    pub(super) fn start(words: &[OsString], last_argument: String) -> io::Result<Self> {
        let ((stderr, marks), group) = (io::pipe()?, Group::new()?);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).arg(last_argument);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(marks.try_clone()?);
        let mut child = group.spawn(&mut command)?;

        let (mut stdin, stdout) = (child.stdin.take().expect("piped"), child.stdout.take().expect("piped"));
        let ((input, to_write), (heard, output)) = (mpsc::channel::<Vec<u8>>(), mpsc::sync_channel(1));
        let (said, last_words) = mpsc::channel();
        let process = Self { child, input: Some(input), output, marks, last_words, group };
        spawn(move || _ = to_write.iter().try_for_each(|bytes| stdin.write_all(&bytes)))?;
        spawn(move || read_lines(stdout, &heard))?;
        spawn(move || remember_end(stderr, &said))?;
        Ok(process)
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
        let (started, is_leaving) = (Instant::now(), self.input.take().is_some());
        while is_leaving && !self.has_exited() && started.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(2));
        }
        self.child.try_wait().ok().flatten()
    }

    /// The end of what it has written on standard error.
    pub(super) fn words(&mut self) -> String {
        self.marks.write_all(MARK).ok().and_then(|()| self.last_words.recv().ok()).unwrap_or_default()
    }

    /// Ends it at once.
    pub(super) fn into_last_words(mut self) -> String {
        self.kill();
        self.words()
    }

    fn kill(&mut self) {
        self.group.kill();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.let_leave();
        self.kill();
    }
}

fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(work).map(drop)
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

fn remember_end(mut pipe: PipeReader, said: &Sender<String>) {
    let (mut words, mut bytes) = (Vec::new(), [0; 1 << 13]);
    while let Ok(count @ 1..) = pipe.read(&mut bytes) {
        words.extend(&bytes[..count]);
        while let Some(end) = memchr::memmem::find(&words, MARK) {
            words.drain(end..end + MARK.len());
            let _ =
                said.send(String::from_utf8_lossy(&words[end.saturating_sub(LAST_WORDS_BYTES)..end]).into());
        }
        words.drain(..words.len().saturating_sub(LAST_WORDS_BYTES));
    }
}
