//! The `threads` argument.

use crate::convert::{invalid, whole};
use pyo3::prelude::*;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A number of threads; 0 is one for each core.
pub fn count(threads: &Bound<'_, PyAny>) -> PyResult<usize> {
    whole("threads", threads, 1024).map(|threads| threads as usize)
}

/// Threads of one's own. Those of rayon's global pool would be missing in a forked process.
pub struct Threads {
    pool: Option<ThreadPool>,
    process: u32,
}

impl Threads {
    pub fn start(count: usize) -> PyResult<Self> {
        let pool = (count != 1).then(|| ThreadPoolBuilder::new().num_threads(count).build());
        let pool =
            pool.transpose().map_err(|error| invalid(format!("cannot start {count} threads: {error}")))?;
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
