//! `suitwise._native`: what the Python package beside this folder is built on. Only the drop-in functions
//! reach users as they are; the package gives the rest its defaults, types and documentation.

mod ask;
mod chances;
mod compat;
mod convert;
mod env;
mod files;
mod games;
mod hand;
mod hands;
mod info;
mod merge;
mod own;
mod question;
mod riichi;
mod rows;
mod scores;
mod threads;
mod watcher;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;
    use std::ffi::OsString;
    use std::io::Write;

    #[pymodule_export]
    use crate::{convert::whole, env::Games, merge::merge};

    #[pymodule_init]
    fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
        use crate::{chances, compat, games, hands, riichi, scores};
        [
            hands::register,
            scores::register,
            chances::register,
            compat::register,
            games::register,
            riichi::register,
        ]
        .into_iter()
        .try_for_each(|register| register(module))
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Whether this is the tests' build, whose speed says nothing.
    #[pymodule_export]
    const DEBUG: bool = cfg!(debug_assertions);

    /// The drawings of the replay page, which notebooks show too.
    #[pymodule_export]
    const FACES: &str = suitwise::TILE_ART;

    /// Runs the `suitwise` command, and returns its exit status.
    #[pyfunction]
    fn run_command(py: Python<'_>, args: Vec<OsString>) -> u8 {
        let status = py.detach(|| suitwise::cli::run(args));
        // A Rust program does this as it ends; Python knows nothing of the buffer.
        let _ = std::io::stdout().flush();
        status
    }
}
