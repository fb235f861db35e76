//! One game of an environment, from the learner's first decision to its end.

use super::game::{Playing, Status, Steppable};
use super::host::StepError;
use super::own::Occupant;
use super::prefetch;

/// What all the games of an environment have in common.
pub struct Setup<T: Steppable> {
    /// What each deal depends on.
    pub rules: T::Rules,
    /// How the learner is paid.
    pub rewards: T::Rewards,
    /// `None` moves the learner on with the game's number.
    pub seat: Option<usize>,
    /// In the other seats, in their order. With none, the learner has every seat.
    pub against: Vec<Occupant<T::Player>>,
}

impl<T: Steppable> Setup<T> {
    fn learner(&self, game: u64) -> usize {
        self.seat.unwrap_or((game % T::seats(&self.rules) as u64) as usize)
    }

    /// `None` is the learner.
    pub fn occupants(&self, game: u64) -> [Option<&Occupant<T::Player>>; 4] {
        let learner = self.learner(game);
        [0, 1, 2, 3]
            .map(|seat| self.against.get(seat - usize::from(seat > learner)).filter(|_| seat != learner))
    }

    fn deal(&self, seed: u64, game: u64) -> Playing<T> {
        let seats = self.occupants(game);
        let table = T::deal(&self.rules, seed, game, seats.map(|seat| seat?.built_in()));
        Playing::new(game, table, seats.map(|seat| seat?.own()))
    }
}

/// A seed, a game's number, and the stride from there to the next game in the same place.
pub type Start = [u64; 3];

/// All that it takes to make an episode again: its start and moves, its seat, `begun` and `forfeited`.
pub type Saved = (Start, Vec<u8>, u8, bool, bool);

/// One game of a [`Vector`](super::Vector).
pub struct Episode<T> {
    /// The seed of its walls.
    pub seed: u64,
    stride: u64,
    /// The game, and the moves so far.
    pub game: Playing<T>,
    /// Whose view the learner has.
    pub seat: usize,
    /// Whether the learner has acted.
    pub begun: bool,
    /// Whether an illegal action ended it.
    pub forfeited: bool,
}

impl<T: Steppable> Episode<T> {
    /// The game with this number, unless it ends before the caller has had a say: then the next.
    pub(super) fn first(setup: &Setup<T>, [seed, mut number, stride]: Start) -> Self {
        loop {
            let game = setup.deal(seed, number);
            if let Some(waiting) = game.table.waiting() {
                let seat = if setup.against.is_empty() { waiting } else { setup.learner(number) };
                return Self { seed, stride, game, seat, begun: false, forfeited: false };
            }
            number = number.wrapping_add(stride);
        }
    }

    pub(super) fn deal_next(&mut self, setup: &Setup<T>) {
        let mut moves = std::mem::take(&mut self.game.moves);
        *self = Self::first(setup, [self.seed, self.game.number.wrapping_add(self.stride), self.stride]);
        moves.clear();
        self.game.moves = moves;
    }

    pub(super) fn is_over(&self) -> bool {
        self.forfeited || self.game.table.waiting().is_none()
    }

    pub(super) fn status(&self) -> Status {
        Status { over: self.is_over(), forfeited: self.forfeited, begun: self.begun, seat: self.seat as u8 }
    }

    pub(super) fn act(&mut self, setup: &Setup<T>, action: usize) {
        (self.begun, self.forfeited) = (true, !self.game.act(action));
        if setup.against.is_empty() {
            self.seat = self.game.table.waiting().unwrap_or(self.seat);
        }
    }

    /// What [`restore`](Self::restore) takes.
    pub fn save(&self) -> Saved {
        let start = [self.seed, self.game.number, self.stride];
        (start, self.game.moves.clone(), self.seat as u8, self.begun, self.forfeited)
    }

    /// Plays the saved moves again.
    pub fn restore(setup: &Setup<T>, saved: &Saved) -> Result<Self, StepError> {
        let &([seed, number, stride], ref moves, seat, begun, forfeited) = saved;
        let mut game = setup.deal(seed, number);
        if seat > 3 || !moves.iter().all(|&action| game.act(action.into())) {
            return Err(StepError(format!("the saved moves are not those of game {number}")));
        }
        let mut episode = Self { seed, stride, game, seat: seat.into(), begun, forfeited };
        // The original has paid for all its moves.
        let status = episode.status();
        episode.game.table.settle(&setup.rewards, status);
        Ok(episode)
    }

    /// Starts loading what the next step needs from outside the value itself.
    #[inline]
    pub(super) fn prefetch(&self) {
        self.game.table.prefetch();
        prefetch::line(self.game.moves.as_ptr_range().end);
    }
}
