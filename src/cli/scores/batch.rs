//! `--batch`: a request on each line in, its answer on a line out.

use crate::cli::input::{Lines, NotText};
use crate::cli::output;
use crate::query::{Error, Request};
use anyhow::Result;
use serde::Serialize;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

/// Enough that threads seldom wait for each other, and few enough that slow answers keep appearing.
const LINES_A_THREAD: usize = 16;

/// For a command whose positional argument is called `hand`.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct BatchArgs {
    /// Answer a file of JSON Lines, or standard input, with a line of JSON for each. A line's id comes back
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", conflicts_with = "hand")]
    batch: Option<PathBuf>,
    /// In a batch, answer a bad line with an error object, go on, and exit 1 at the end
    #[arg(long, conflicts_with = "hand")]
    keep_going: bool,
}

impl BatchArgs {
    pub fn given(&self) -> bool {
        self.batch.is_some()
    }

    /// Answers the lines in order, with a thread for each answerer. `defaults` fill in the keys that a line lacks.
    pub fn run<A: Serialize>(
        &self,
        defaults: &Request,
        mut answerers: Vec<impl FnMut(&Request) -> Result<A, Error> + Send>,
    ) -> Result<()> {
        let mut lines = Lines::open(self.batch.as_deref(), "one JSON object a line")?;
        let (file, most) = (lines.name().to_owned(), LINES_A_THREAD * answerers.len());
        let mut replies = Replies { out: output::stdout(), keep_going: self.keep_going };
        let mut settle = |pending: &mut Vec<Job>, flush: bool| {
            answer_all(pending, &file, &mut answerers);
            pending.drain(..).try_for_each(|job| replies.write(job))?;
            if flush { replies.out.flush() } else { Ok(()) }
        };
        let mut pending = Vec::new();
        let ended = loop {
            let job = match lines.next_or_wait(|| settle(&mut pending, true)) {
                Ok(Some(line)) => match Request::from_json(line.whole()) {
                    Ok(request) => Job::new(request.or(defaults), line.number, None),
                    Err(error) => {
                        Job::new(Request::default(), line.number, Some(line.error(error).to_string()))
                    }
                },
                Err(error) if error.is::<NotText>() => {
                    Job::new(Request::default(), 0, Some(error.to_string()))
                }
                Ok(None) => break Ok(()),
                Err(error) => break Err(error),
            };
            pending.push(job);
            if pending.len() == most {
                settle(&mut pending, false)?;
            }
        };
        settle(&mut pending, true)?;
        ended
    }
}

/// One line on its way to an answer.
struct Job {
    request: Request,
    line: u64,
    /// The answer as JSON, or a message that names the line.
    outcome: Result<Vec<u8>, String>,
}

impl Job {
    fn new(request: Request, line: u64, fault: Option<String>) -> Self {
        Self { request, line, outcome: fault.map_or(Ok(Vec::new()), Err) }
    }
}

fn answer_all<A: Serialize, F: FnMut(&Request) -> Result<A, Error> + Send>(
    jobs: &mut [Job],
    file: &str,
    answerers: &mut [F],
) {
    let threads = answerers.len().min(jobs.len());
    let queue = Mutex::new(jobs.iter_mut().filter(|job| job.outcome.is_ok()));
    let next = || queue.lock().expect("nothing panics under the lock").next();
    let work = |answerer: &mut F| {
        while let Some(Job { request, line, outcome }) = next() {
            let json = |answer| serde_json::to_vec(&request.reply(answer)).expect("an answer is an object");
            *outcome = answerer(request).map(json).map_err(|error| format!("{file}, line {line}: {error}"));
        }
    };
    if let [own, others @ ..] = &mut answerers[..threads] {
        std::thread::scope(|scope| {
            others.iter_mut().for_each(|answerer| drop(scope.spawn(|| work(answerer))));
            work(own);
        });
    }
}

struct Replies<W> {
    out: W,
    keep_going: bool,
}

impl<W: Write> Replies<W> {
    /// A bad line that ends the run is an I/O error here, since it can arise while the reader waits.
    fn write(&mut self, Job { request, outcome, .. }: Job) -> io::Result<()> {
        match outcome {
            Ok(json) => self.out.write_all(&json)?,
            Err(message) => {
                output::fail_at_end();
                self.out.flush()?;
                if !self.keep_going {
                    return Err(io::Error::other(message));
                }
                output::message(format_args!("error: {message}"));
                serde_json::to_writer(&mut self.out, &request.reply(Error::new(message)))?;
            }
        }
        writeln!(self.out)
    }
}
