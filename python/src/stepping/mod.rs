//! Many games that move on together, a decision at a time, whichever game they are. Environments and
//! users' own policies both stand on this.

mod arrays;
mod episode;
pub mod info;
mod masks;
pub mod own;
pub mod prefetch;
pub mod vector;

use info::{Info, Status};
use pyo3::PyResult;
use std::fmt::Display;
use std::str::FromStr;

/// One game in which Python decides for some seats, by the numbers of `suitwise::encoding`.
pub trait Table: Send + Sync {
    /// A built-in policy.
    type Player: FromStr<Err: Display> + Send + Sync;
    /// What a deal depends on besides its seed, its number and its players.
    type Rules: Send + Sync;
    /// How an environment rewards the learner.
    type Rewards: Send + Sync;
    /// What the info tells of this game alone.
    type Figures: Copy + Default + Send;

    const ACTIONS: usize;
    /// The one action in the mask of a game that is over.
    const IDLE: usize;
    /// For each array of an observation, the cells that a game takes.
    const WIDTHS: &[usize];

    /// Plays on to the first decision of a seat that is `None`.
    fn deal(rules: &Self::Rules, seed: u64, game: u64, players: [Option<&Self::Player>; 4]) -> Self;

    /// The seat that must decide; `None` at the end.
    fn waiting(&self) -> Option<usize>;

    /// Plays on to the next decision. An illegal action changes nothing, and gives false.
    fn act(&mut self, action: usize) -> bool;

    /// What a built-in policy would decide.
    fn ask(&self, player: &Self::Player) -> Option<usize>;

    /// Fills one row of the arrays with what the seat sees, and returns a bit for each legal action.
    /// Unless it is `deciding`, that is [`IDLE`](Self::IDLE) alone.
    fn observe(&self, seat: usize, deciding: bool, arrays: &mut [&mut [i8]], row: usize) -> u128;

    /// The learner's reward for what has happened since the last call, and the figures.
    fn settle(&mut self, rewards: &Self::Rewards, status: Status) -> (f32, Self::Figures);

    /// Adds the keys of the figures.
    fn tell(info: &Info<'_, '_, Self::Figures>) -> PyResult<()>;

    /// What the seat sees, in words. It ends with `verdict`, or else with what the seat is asked.
    fn describe(&self, game: u64, seat: usize, verdict: Option<&str>) -> String;

    /// What the seat sees, for a picture.
    fn lines(&self, seat: usize) -> Vec<Line>;

    /// Starts loading what the next step needs from outside the value itself.
    fn prefetch(&self) {}
}

/// A caption, and the names of the tiles beside it.
pub type Line = (String, Vec<String>);

/// A game, with the decisions that Python has made in it.
pub struct Playing<T> {
    pub number: u64,
    pub table: T,
    /// For each seat, which of the user's own policies has it.
    own: [Option<u8>; 4],
    /// With the deal they give the game again, for a copy or a log.
    moves: Vec<u8>,
}

impl<T: Table> Playing<T> {
    pub fn new(number: u64, table: T, own: [Option<u8>; 4]) -> Self {
        Self { number, table, own, moves: Vec::new() }
    }

    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    fn act(&mut self, action: usize) -> bool {
        let legal = self.table.act(action);
        if legal {
            self.moves.push(action as u8);
        }
        legal
    }

    /// The user's own policy that must decide, if one must.
    fn awaited(&self) -> Option<u8> {
        self.own[self.table.waiting()?]
    }
}
