//! `suitwise._native`: what the Python package beside this folder is built on. Only the drop-in functions
//! reach users as they are; the package gives the rest its defaults, types and documentation.

mod ask;
mod chances;
mod compat;
mod convert;
mod env;
mod games;
mod hand;
mod hands;
mod question;
mod rows;
mod scores;
mod threads;

#[pyo3::pymodule]
mod _native {
    use crate::env::observation;
    use pyo3::prelude::*;
    use std::ffi::OsString;
    use std::io::Write;

    #[pymodule_export]
    use crate::{
        convert::whole,
        env::Games,
        games::log::{Log, Replay, play, wall},
        games::run::{arena, merge, simulate, simulate_walls},
    };

    #[pymodule_init]
    fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
        use crate::{chances, compat, hands, scores};
        [hands::register, scores::register, chances::register, compat::register]
            .into_iter()
            .try_for_each(|register| register(module))
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Whether this is the tests' build, whose speed says nothing.
    #[pymodule_export]
    const DEBUG: bool = cfg!(debug_assertions);

    #[pymodule_export]
    const POLICIES: &[&str] = suitwise::policy::NAMES;

    #[pymodule_export]
    const FIELDS: [(&str, &[usize], i8); observation::FIELDS.len()] = observation::FIELDS;

    /// The drawings of the replay page, which notebooks show too.
    #[pymodule_export]
    const FACES: &str = include_str!("../../src/contest/record/page/tiles.svg");

    /// Runs the `suitwise` command, and returns its exit status.
    #[pyfunction]
    fn run_command(py: Python<'_>, args: Vec<OsString>) -> u8 {
        let status = py.detach(|| suitwise::cli::run(args));
        // A Rust program does this as it ends; Python knows nothing of the buffer.
        let _ = std::io::stdout().flush();
        status
    }
}
