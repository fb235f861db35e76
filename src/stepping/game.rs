//! A game that the caller steps through.

use std::fmt::Display;
use std::str::FromStr;

/// Where an episode stands.
#[derive(Clone, Copy, Default)]
pub struct Status {
    /// Whether it has ended.
    pub over: bool,
    /// Whether an illegal action ended it.
    pub forfeited: bool,
    /// Whether the learner has acted.
    pub begun: bool,
    /// Whose view the learner has.
    pub seat: u8,
}

/// One game in which the caller decides for some seats, by the numbers of [`encoding`](crate::encoding).
pub trait Steppable: Send + Sync {
    /// A built-in policy.
    type Player: FromStr<Err: Display> + Send + Sync;
    /// What a deal depends on besides its seed, its number and its players.
    type Rules: Send + Sync;
    /// How an environment rewards the learner.
    type Rewards: Send + Sync;
    /// What the info tells of this game alone.
    type Figures: Copy + Default + Send;

    /// How many actions have a number.
    const ACTIONS: usize;
    /// The one action in the mask of a game that is over.
    const IDLE: usize;
    /// For each array of an observation, the cells that a game takes.
    const WIDTHS: &[usize];

    /// How many play under these rules.
    fn seats(_rules: &Self::Rules) -> usize {
        4
    }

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

    /// Starts loading what the next step needs from outside the value itself.
    fn prefetch(&self) {}
}

/// A game, with the decisions that the caller has made in it.
pub struct Playing<T> {
    /// Its number among the seed's games.
    pub number: u64,
    /// The game itself.
    pub table: T,
    /// For each seat, which of the user's own policies has it.
    own: [Option<u8>; 4],
    /// With the deal they give the game again, for a copy or a log.
    pub(super) moves: Vec<u8>,
}

impl<T: Steppable> Playing<T> {
    /// `own` gives each seat's place among the host's policies, if it has one of those.
    pub fn new(number: u64, table: T, own: [Option<u8>; 4]) -> Self {
        Self { number, table, own, moves: Vec::new() }
    }

    /// The numbers of the caller's actions so far.
    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    pub(super) fn act(&mut self, action: usize) -> bool {
        let legal = self.table.act(action);
        if legal {
            self.moves.push(action as u8);
        }
        legal
    }

    /// The user's own policy that must decide, if one must.
    pub(super) fn awaited(&self) -> Option<u8> {
        self.own[self.table.waiting()?]
    }
}
