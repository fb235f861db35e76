//! The riichi engine: its corner cases, its properties, and lockstep play beside riichienv.

#[path = "../common/mod.rs"]
mod common;

mod advice;
mod corners;
mod leaks;
mod lockstep;
mod needs;
mod peer;
mod players;
mod positions;
mod properties;
mod review;
mod script;
mod three_player;
mod training;
mod walls;
