//! The threads that share a batch.

use super::host::StepError;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Threads of one's own. Those of rayon's global pool would be missing in a forked process.
pub struct Threads {
    pool: Option<ThreadPool>,
    process: u32,
}

impl Threads {
    /// 0 is one for each core, and 1 is the calling thread alone.
    pub fn start(count: usize) -> Result<Self, StepError> {
        let pool = (count != 1).then(|| ThreadPoolBuilder::new().num_threads(count).build());
        let pool =
            pool.transpose().map_err(|error| StepError(format!("cannot start {count} threads: {error}")))?;
        Ok(Self { pool, process: std::process::id() })
    }

    /// `None` if the calling thread is to do the work, as it must after a fork.
    pub fn pool(&self) -> Option<&ThreadPool> {
        self.pool.as_ref().filter(|_| self.process == std::process::id())
    }

    /// Calls `work` with each item and its place.
    pub fn each<I: Send>(&self, items: &mut [I], work: impl Fn(usize, &mut I) + Sync) {
        match self.pool() {
            Some(pool) => {
                pool.install(|| items.par_iter_mut().enumerate().for_each(|(at, item)| work(at, item)))
            }
            None => items.iter_mut().enumerate().for_each(|(at, item)| work(at, item)),
        }
    }
}
