//! Payments, yaku, fu and rules, in the library and on the command line.

#[path = "../common/mod.rs"]
mod common;

mod advice;
mod analyze;
mod batch;
mod commands;
mod fu;
mod liability;
mod payments;
mod peer;
mod properties;
mod refusals;
mod requests;
mod rules;
mod spelled;
mod three_player;
mod wins;
mod yaku;
