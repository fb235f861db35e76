//! Each discard's chances: the solver, its play, and the command.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod hands;
mod limits;
mod plain;
mod play;
mod properties;
mod reference;
mod three_player;
