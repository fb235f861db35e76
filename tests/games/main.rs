//! The contest's game and its walls; runs of either game, their summaries and their commands; bots.

#[path = "../common/mod.rs"]
mod common;

mod answers;
mod check;
mod commands;
#[cfg(target_os = "linux")]
mod guests;
#[cfg(unix)]
mod interrupt;
#[cfg(target_os = "linux")]
mod outputs;
mod referee;
mod riichi_commands;
mod riichi_runs;
mod rules;
mod summaries;
mod wall_files;
mod walls;
