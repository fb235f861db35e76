//! Threads that take jobs from one queue, and whose answers come back in the order of the jobs.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope};

/// The threads could not be started.
#[derive(Debug)]
pub(crate) struct NoThreads {
    pub(crate) threads: usize,
    pub(crate) reason: String,
}

/// A thread starts only with a job, so there are never more threads than jobs. They end once this is dropped.
pub(super) struct Workers<'scope, 'env, Job, Answer, Start> {
    scope: &'scope Scope<'scope, 'env>,
    /// Called once on each thread, to make the function that does its jobs.
    start: &'env Start,
    most: usize,
    started: usize,
    jobs: Sender<(u64, Job)>,
    queue: Arc<Mutex<Receiver<(u64, Job)>>>,
    post: Sender<(u64, thread::Result<Answer>)>,
    answers: Receiver<(u64, thread::Result<Answer>)>,
    /// A place for the answer to each open job, the oldest first.
    open: VecDeque<Option<Answer>>,
    /// The number of the oldest open job.
    oldest: u64,
}

impl<'scope, 'env, Job, Answer, Start, Work> Workers<'scope, 'env, Job, Answer, Start>
where
    Job: Send + 'scope,
    Answer: Send + 'scope,
    Start: Fn() -> Work + Sync,
    Work: FnMut(Job) -> Answer,
{
    pub(super) fn new(scope: &'scope Scope<'scope, 'env>, most: usize, start: &'env Start) -> Self {
        let ((jobs, queue), (post, answers)) = (mpsc::channel(), mpsc::channel());
        let queue = Arc::new(Mutex::new(queue));
        Self { scope, start, most, started: 0, jobs, queue, post, answers, open: VecDeque::new(), oldest: 0 }
    }

    /// How many jobs were given and their answers not yet taken.
    pub(super) fn open(&self) -> usize {
        self.open.len()
    }

    pub(super) fn give(&mut self, job: Job) -> Result<(), NoThreads> {
        self.jobs.send((self.oldest + self.open.len() as u64, job)).expect("the queue is held here");
        self.open.push_back(None);
        if self.started < self.most {
            self.start_thread()
                .map_err(|error| NoThreads { threads: self.most, reason: error.to_string() })?;
            self.started += 1;
        }
        Ok(())
    }

    fn start_thread(&self) -> std::io::Result<()> {
        let (start, queue, post) = (self.start, Arc::clone(&self.queue), self.post.clone());
        let next = move || queue.lock().ok()?.recv().ok();
        let serve = move || {
            let mut work = None;
            while let Some((number, job)) = next() {
                // A panic is an answer too, or the caller would wait for good.
                let answer = panic::catch_unwind(AssertUnwindSafe(|| work.get_or_insert_with(start)(job)));
                let panicked = answer.is_err();
                if post.send((number, answer)).is_err() || panicked {
                    break;
                }
            }
        };
        thread::Builder::new().spawn_scoped(self.scope, serve).map(drop)
    }

    /// Waits for the answer to the oldest open job. A job's panic goes on here.
    pub(super) fn take(&mut self) -> Option<Answer> {
        while self.open.front()?.is_none() {
            let (number, answer) = self.answers.recv().expect("a sender is held here");
            let answer = answer.unwrap_or_else(|panic| panic::resume_unwind(panic));
            self.open[(number - self.oldest) as usize] = Some(answer);
        }
        self.oldest += 1;
        self.open.pop_front()?
    }
}
