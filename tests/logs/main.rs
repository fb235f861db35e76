//! Riichi logs: reading, checking, converting and counting.

#[path = "../common/mod.rs"]
mod common;

/// A trial for each of these functions, named after its module.
macro_rules! trials {
    ($($test:ident),* $(,)?) => {
        vec![$(crate::trial(module_path!(), stringify!($test), $test)),*]
    };
}

mod archives;
mod commands;
mod corpus;
mod corruptions;
mod dialects;
mod games;
mod hidden;
mod house_rules;
mod lenient;
mod limits;
mod mjlog_writer;
mod odd_logs;
mod reasons;
mod round_trips;
mod soul;
mod soul_writer;
mod tenhou;
mod three_player;

use libtest_mimic::Trial;

fn trial(module: &str, name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(format!("{}::{name}", module.trim_start_matches("logs::")), move || {
        test();
        Ok(())
    })
}

fn main() {
    let modules = [
        archives::trials,
        commands::trials,
        corpus::trials,
        corruptions::trials,
        dialects::trials,
        hidden::trials,
        house_rules::trials,
        lenient::trials,
        limits::trials,
        odd_logs::trials,
        reasons::trials,
        round_trips::trials,
        soul::trials,
        tenhou::trials,
        three_player::trials,
    ];
    common::run_trials(modules.into_iter().flat_map(|trials| trials()).collect())
}
