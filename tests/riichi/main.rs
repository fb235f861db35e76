//! The riichi engine: its corner cases, its properties, and lockstep play beside riichienv.

mod advice;
mod corners;
mod lockstep;
mod peer;
mod players;
mod properties;
mod review;
mod script;
mod training;
mod walls;
