//! The `suitwise` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(suitwise::cli::run(std::env::args_os()))
}
