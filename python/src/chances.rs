//! Each discard's chances: keyword arguments in, and the JSON that the command prints out.

use crate::convert::{at, invalid, json};
use crate::hand::Options;
use crate::scores::{raised, request};
use crate::threads;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::cell::Cell;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use suitwise::chances::Solver;
use suitwise::query::{self, ChancesAnswer, Request};

/// How often Python is asked for signals, which takes its lock.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

thread_local! {
    /// Taken out during a call, since a signal handler may make another.
    static SOLVER: Cell<Option<Box<Solver>>> = const { Cell::new(None) };
}

/// Asks Python for signals, though not more often than is worth it.
struct Signals(Instant);

impl Signals {
    fn check(&mut self) -> PyResult<()> {
        if self.0.elapsed() >= BETWEEN_LOOKS {
            Python::attach(|py| py.check_signals())?;
            self.0 = Instant::now();
        }
        Ok(())
    }
}

/// Lends this thread's solver to a search that runs without the GIL, and that Ctrl-C stops.
pub fn search<A: Send>(
    py: Python<'_>,
    ask: impl FnOnce(&mut Solver, &mut dyn FnMut() -> bool) -> Result<A, query::Error> + Send,
) -> PyResult<A> {
    py.detach(|| {
        let mut solver = SOLVER.take().unwrap_or_default();
        let (mut signals, mut interruption) = (Signals(Instant::now()), Ok(()));
        let answer = ask(&mut solver, &mut || {
            interruption = signals.check();
            interruption.is_err()
        });
        solver.trim();
        SOLVER.set(Some(solver));
        interruption?;
        answer.map_err(raised)
    })
}

#[pyfunction]
fn chances(hand: &Bound<'_, PyAny>, options: Options, keywords: &Bound<'_, PyDict>) -> PyResult<String> {
    let request = request(hand, options, keywords)?;
    json(&search(hand.py(), |solver, stop| query::chances_with(&request, solver, stop))?)
}

type Case<'py> = (Bound<'py, PyAny>, Options, Bound<'py, PyDict>);

/// For each case its JSON or, with `keep_going`, its exception. Messages count the rows from `first`.
#[pyfunction]
fn chances_batch<'py>(
    cases: Vec<Case<'py>>,
    defaults: &Bound<'py, PyDict>,
    first: usize,
    threads: &Bound<'py, PyAny>,
    keep_going: bool,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let (py, threads) = (threads.py(), threads::count(threads)?);
    let read = cases.into_iter().map(|(hand, options, keywords)| {
        Ok(request(&hand, options, &keywords)?.or(&request(&hand, options, defaults)?))
    });
    let read: Vec<PyResult<Request>> = read.collect();
    let requests = read.iter().take_while(|read| keep_going || read.is_ok()).flatten();
    let requests: Vec<&Request> = requests.collect();
    let mut answers = py.detach(|| answer_all(&requests, threads, keep_going))?.into_iter();
    let settle = |(row, read): (usize, PyResult<Request>)| {
        let answer = read.and_then(|_| answers.next().expect("it comes before any fault").map_err(raised));
        match answer.map_err(|error| at(py, format_args!("row {row}"), error)) {
            Ok(answer) => Ok(json(&answer)?.into_pyobject(py)?.into_any()),
            Err(error) if keep_going && error.is_instance_of::<PyException>(py) => {
                Ok(error.into_value(py).into_bound(py).into_any())
            }
            Err(error) => Err(error),
        }
    };
    (first..).zip(read).map(settle).collect()
}

/// The answers in order. Unless `keep_going`, those after the first fault may be missing.
fn answer_all(
    requests: &[&Request],
    threads: usize,
    keep_going: bool,
) -> PyResult<Vec<Result<ChancesAnswer, query::Error>>> {
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = NonZero::new(threads).map_or_else(cores, NonZero::get).min(requests.len());
    // No row from `end` on is wanted any more.
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(requests.len()));
    let (sender, receiver) = mpsc::channel();
    let work = |sender: mpsc::Sender<_>| {
        let mut solver = Solver::new();
        let rows = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for row in rows.take_while(|&row| row < end.load(Relaxed)) {
            let answer = query::chances_with(requests[row], &mut solver, &mut || row >= end.load(Relaxed));
            if answer.is_err() && !keep_going {
                end.fetch_min(row + 1, Relaxed);
            }
            let _ = sender.send((row, answer));
        }
    };
    let mut answers = Vec::new();
    std::thread::scope(|scope| {
        let watch = || {
            for sender in std::iter::repeat_n(sender, threads) {
                let started = std::thread::Builder::new().spawn_scoped(scope, || work(sender));
                started.map_err(|error| invalid(format!("cannot start {threads} threads: {error}")))?;
            }
            let mut signals = Signals(Instant::now());
            loop {
                match receiver.recv_timeout(BETWEEN_LOOKS) {
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                    received => answers.extend(received.ok()),
                }
                signals.check()?;
            }
        };
        watch().inspect_err(|_: &PyErr| end.store(0, Relaxed))
    })?;
    answers.sort_by_key(|&(row, _)| row);
    Ok(answers.into_iter().map(|(_, answer)| answer).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(chances, module)?)?;
    module.add_function(wrap_pyfunction!(chances_batch, module)?)
}
