//! The whole engine as a WebAssembly module without imports.
#![allow(unsafe_code, reason = "no_mangle; the exports are the module's only symbols")]

mod exchange;
mod leaks;
mod logs;
mod positions;
mod refusal;
mod tiles;

use exchange::{OUTPUT, Result, json, serve};
use serde::Serialize;
use suitwise::query::{self, Request};

macro_rules! answers {
    ($($(#[$doc:meta])* $name:ident = $work:expr;)*) => {$(
        $(#[$doc])*
        #[unsafe(no_mangle)]
        pub extern "C" fn $name(text: usize, log: usize) -> i32 {
            serve(text, log, |text, log| $work(text, log).map(|answer| OUTPUT.set(answer)).map(|()| 0))
        }
    )*};
}

answers! {
    /// Answers a line of `analyze --batch`.
    analyze = |line, _| reply(line, query::analyze);
    /// Answers a line of `score --batch`.
    score = |line, _| reply(line, query::score);
    /// Answers `pay`, given its options as such a line.
    pay = |line, _| reply(line, query::pay);
    /// Answers a line of `chances --batch`.
    chances = |line, _| reply(line, query::chances);
    /// The JSON of `riichi check`.
    check = logs::check;
    /// The text and the warning of `riichi convert`.
    convert = logs::convert;
    /// The JSON of `riichi review`.
    review = logs::review;
    /// The page of `riichi review`.
    review_page = logs::review_page;
    /// Begins to count a player's leaks.
    leaks_begin = |options, _| leaks::begin(options);
    /// Gives that count a file's name and its games.
    leaks_open = leaks::open;
    /// Reviews a few of those.
    leaks_step = |_, _| leaks::step();
    /// The JSON of `riichi review` for the games so far.
    leaks_report = |_, _| leaks::finish(false);
    /// Its page.
    leaks_page = |_, _| leaks::finish(true);
    /// The JSON of `riichi advise`, for a described position.
    advise = |text, _| positions::advise(text);
    /// The JSON of `riichi needs`.
    needs = |text, _| positions::needs(text);
    /// The players of each game in a file, and whose hands it shows.
    players = |_, log| logs::players(log);
    /// A file of rules in full, from its text.
    rules = |text, _| logs::rules(text);
    /// Whether any hand has the han and fu of a request to `pay`.
    possible = |line, _| json(&query::pay(&Request::from_json(line)?)?.is_possible());
    /// Who pays what for a line of `score --batch`.
    debts = |line, _| json(&query::score(&Request::from_json(line)?)?.debts());
    /// The flags that a win can have, given what is known of it.
    win_flags = |text, _| json(&tiles::win_flags(text)?);
    /// The tiles and melds of a text, which may be only part of a hand.
    read_hand = |text, _| json(&tiles::read_hand(text)?);
}

fn reply<A: Serialize>(
    line: &str,
    ask: fn(&Request) -> std::result::Result<A, query::Error>,
) -> Result<String> {
    let request = Request::from_json(line)?;
    json(&request.reply(ask(&request)?))
}
