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
mod keys;
#[cfg(target_os = "linux")]
mod outputs;
mod pages;
mod referee;
#[cfg(target_os = "linux")]
mod resuming;
mod riichi_commands;
mod riichi_rules;
mod riichi_runs;
mod rules;
mod seeded_walls;
mod stepping;
mod summaries;
mod wall_files;
mod walls;
