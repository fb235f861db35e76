//! The engine as a WebAssembly module without imports. `package/engine.ts` is the other side.
//!
//! A caller asks `reserve` for room and writes there a text in UTF-8, and after it any log. It calls a function
//! with the two lengths. That returns a number, or -1 for a refusal. Whatever else it has to say, be it JSON, a
//! page or the refusal, is the text at `output_start`.
#![allow(unsafe_code, reason = "no_mangle; the exports are the module's only symbols")]

mod leaks;
mod logs;
mod positions;
mod refusal;
mod tiles;

use serde::Serialize;
use std::cell::RefCell;
use suitwise::Hand;
use suitwise::query::{self, Request};

type Result<T> = std::result::Result<T, refusal::Refusal>;

const REFUSED: i32 = -1;

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static OUTPUT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Where to write an input of at most this length. The place holds until the next call of this function.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        input.resize(length, 0);
        input.as_mut_ptr()
    })
}

/// Where the last call left its text.
#[unsafe(no_mangle)]
pub extern "C" fn output_start() -> *const u8 {
    OUTPUT.with_borrow(|output| output.as_ptr())
}

/// That text's length in bytes.
#[unsafe(no_mangle)]
pub extern "C" fn output_length() -> usize {
    OUTPUT.with_borrow(String::len)
}

fn serve(text: usize, log: usize, work: impl FnOnce(&str, &[u8]) -> Result<i32>) -> i32 {
    let result = INPUT.with_borrow(|input| work(str::from_utf8(&input[..text])?, &input[text..][..log]));
    result.unwrap_or_else(|error| {
        OUTPUT.set(json(&error).unwrap_or_default());
        REFUSED
    })
}

/// The distance of the hand that the text spells.
#[unsafe(no_mangle)]
pub extern "C" fn distance(text: usize, log: usize) -> i32 {
    serve(text, log, |text, _| Ok(Hand::parse(text, None)?.distance().get().into()))
}

/// The same for the copies of each of the 34 kinds, which come in the place of a log.
#[unsafe(no_mangle)]
pub extern "C" fn distance_of_counts(text: usize, log: usize) -> i32 {
    serve(text, log, |_, counts| Ok(Hand::from_counts(counts.try_into()?)?.distance().get().into()))
}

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

fn json(answer: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(answer)?)
}
