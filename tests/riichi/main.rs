//! The riichi engine: its corner cases, its properties, and lockstep play beside riichienv.

mod corners;
mod lockstep;
mod peer;
mod players;
mod properties;
mod review;
mod script;
mod walls;
