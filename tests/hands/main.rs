//! Hands, their notation, their analysis and the commands about them.

#[path = "../common/mod.rs"]
mod common;

mod analysis;
mod analyze;
mod columns;
mod commands;
mod evaluation;
mod files;
mod notation;
mod oracle;
mod random;
mod spellings;
