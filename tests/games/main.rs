//! The game, its walls, its summaries and their commands.

#[path = "../common/mod.rs"]
mod common;

mod commands;
#[cfg(unix)]
mod interrupt;
#[cfg(target_os = "linux")]
mod outputs;
mod referee;
mod rules;
mod summaries;
mod wall_files;
mod walls;
