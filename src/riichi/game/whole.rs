//! A whole game: rounds on seeded walls.

use super::action::{Action, IllegalAction};
use super::choices::Decision;
use super::event::Event;
use super::round::Round;
use super::rules::{Next, Standings};
use super::seat::Seat;
use super::seats::Seats;
use super::settings::Rules;
use super::start::Start;
use super::view::View;
use super::wall::Wall;

/// A game that stops at each decision. When a round ends, the same step deals the next.
#[derive(Clone, Debug)]
pub struct Game {
    round: Round,
    seed: u64,
    number: u64,
    /// The rounds dealt so far.
    rounds: u64,
}

impl Game {
    /// The game with this number of a seed. Its Nth deal is [`Wall::seeded_for`]`(&rules, seed, game, N)`, whatever is played.
    pub fn new(rules: Rules, seed: u64, game: u64) -> Self {
        Self::from_wall(rules, rules.first_round(), &Wall::seeded_for(&rules, seed, game, 0), seed, game)
    }

    /// A game that begins with this round and wall. Later walls are those of `seed` and `game`.
    pub fn from_wall(rules: Rules, start: Start, wall: &Wall, seed: u64, game: u64) -> Self {
        let mut round = Round::new(rules, start, wall);
        round.events.insert(0, Event::StartGame);
        Self { round, seed, number: game, rounds: 1 }
    }

    /// A game that goes on from the middle of a round, or from its end.
    pub(crate) fn going_on(round: Round, seed: u64, game: u64) -> Self {
        let mut game = Self { round, seed, number: game, rounds: 1 };
        if game.round.waiting_for().is_none() {
            game.go_on();
        }
        game
    }

    /// Who must act, and how they may; none once the game is over.
    #[inline]
    pub fn decision(&self) -> Option<Decision> {
        self.round.decision()
    }

    /// What one seat can see.
    #[inline]
    pub const fn view(&self, seat: Seat) -> View<'_> {
        self.round.view(seat)
    }

    /// How many play.
    #[inline]
    pub const fn seats(&self) -> Seats {
        self.round.table().seats()
    }

    /// The round in play, or the last one.
    #[inline]
    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// What happened since the last action, or since the start, with nothing hidden: see [`Event::seen_by`].
    #[inline]
    pub fn events(&self) -> &[Event] {
        self.round.events()
    }

    /// How many rounds have been dealt, repeats included.
    pub const fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The scores now, or the final ones.
    pub fn scores(&self) -> [i32; 4] {
        self.standings().map_or(self.round.table().scores(), |standings| standings.scores())
    }

    /// The final scores and places, once the game is over.
    #[inline]
    pub const fn standings(&self) -> Option<Standings> {
        if let Some(Next::End(standings)) = self.round.next() { Some(standings) } else { None }
    }

    /// Plays the action for the seat that must act, up to the next decision, and returns the [`events`](Self::events).
    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<&[Event], IllegalAction> {
        self.play(&action).map(|()| self.events())
    }

    /// The same for an action that stays where it is.
    #[inline(always)]
    pub(crate) fn play(&mut self, action: &Action) -> Result<(), IllegalAction> {
        if !self.round.play_if_legal(action) {
            return Err(self.round.refuse(*action));
        }
        if self.round.waiting_for().is_none() {
            self.go_on();
        }
        Ok(())
    }

    #[inline(never)]
    fn go_on(&mut self) {
        match self.round.next().expect("the round is over") {
            Next::End(standings) => self
                .round
                .events
                .push(Event::EndGame { scores: Some(standings.seats().of(standings.scores())) }),
            Next::Round(start) => {
                let rules = self.round.table().rules();
                let wall = Wall::seeded_for(&rules, self.seed, self.number, self.rounds);
                self.round.renew(start, &wall);
                self.rounds += 1;
            }
        }
    }
}
