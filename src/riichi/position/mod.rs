//! What one seat can see at a moment: to deal the hidden tiles anew, and to play moves out on such deals.
//!
//! ```
//! use suitwise::riichi::position::Position;
//! use suitwise::riichi::{Game, Rules, Seat};
//!
//! let (game, seat) = (Game::new(Rules::DEFAULT, 1, 0), Seat::ALL[0]);
//! let sample = Position::of(&game.view(seat))?.sample(7);
//! assert_eq!(sample.view(seat), game.view(seat));
//! assert_ne!(sample.view(seat.next()).hand(), game.view(seat.next()).hand());
//! # Ok::<(), suitwise::riichi::position::PositionError>(())
//! ```

mod description;
mod error;
mod hands;
mod history;
mod odds;
mod origin;
mod rivers;
mod rollouts;
mod sampler;
mod spelling;
mod waits;

pub use description::{Assumed, Description};
pub use error::PositionError;
pub use origin::Origin;
pub use rollouts::{Outcome, Rollouts};
pub use spelling::{Scores, SeatName, Setting};

use super::dice::Dice;
use super::game::{Choices, Event, Follower, Game, Moment, Round, Rules, Seat, View};
use super::policy::Expert;
use crate::shuffle::key;
use sampler::Sampler;
use std::sync::Arc;

/// All that one seat can see at a moment of a round, and nothing else. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Position {
    moment: Arc<Moment>,
    sampler: Arc<Sampler>,
    /// The round's events as the seat saw them, if they are known.
    seen: Arc<[Event]>,
    assumed: Vec<Assumed>,
}

impl Position {
    /// The position of a seat's view.
    pub fn of(view: &View<'_>) -> Result<Self, PositionError> {
        Self::new(Moment::of(view), Vec::new(), Vec::new())
    }

    /// The position after these events, of which those from the last deal on count. They may show more than the
    /// seat saw. Unlike one of a view, its samples have a [history](Self::history).
    pub fn after(rules: Rules, seat: Seat, events: &[Event]) -> Result<Self, PositionError> {
        let dealt = events.iter().rposition(|event| matches!(event, Event::StartRound(_)));
        let dealt = dealt.ok_or_else(|| PositionError::new("no round has been dealt by then"))?;
        let seen: Vec<Event> = events[dealt..].iter().map(|event| event.seen_by(seat)).collect();
        let mut follower = Follower::new(rules, seat);
        for (place, event) in seen.iter().enumerate() {
            let refusal = |error| PositionError::new(format_args!("event {}: {error}", dealt + place + 1));
            follower.follow(event).map_err(refusal)?;
        }
        Self::new(follower.moment().expect("a round is dealt"), seen, Vec::new())
    }

    fn new(moment: Moment, seen: Vec<Event>, assumed: Vec<Assumed>) -> Result<Self, PositionError> {
        if moment.is_over() {
            return Err(PositionError::new("the round is over by then; choose an earlier event"));
        }
        let sampler = Sampler::new(&moment, &Expert::new().beliefs(&moment))?;
        Ok(Self { moment: moment.into(), sampler: sampler.into(), seen: seen.into(), assumed })
    }

    /// The table, and the seat's own tiles.
    pub fn view(&self) -> View<'_> {
        self.moment.view()
    }

    /// What the seat may do; none if the table waits for another.
    pub fn choices(&self) -> Option<Choices> {
        self.moment.choices()
    }

    /// What its description left out, and so was given a default.
    pub fn assumed(&self) -> &[Assumed] {
        &self.assumed
    }

    /// A game in which the hidden tiles are dealt anew, about as [`Expert`] believes them to lie. It fits all that
    /// the seat has seen, and stands at the next decision of any seat. Later rounds have the walls of `seed`.
    pub fn sample(&self, seed: u64) -> Game {
        self.sample_for(seed, 0)
    }

    /// One of a seed's many samples; [`sample`](Self::sample) gives the first.
    pub fn sample_for(&self, seed: u64, game: u64) -> Game {
        Game::going_on(self.round(seed, game), seed, game)
    }

    /// The events of that sample up to its first decision, with nothing hidden: a legal log, in which the others
    /// drew what their hands and discards need. None unless the position came from events.
    pub fn history(&self, seed: u64, game: u64) -> Option<Vec<Event>> {
        let mut dice = dice(seed, game);
        let (_, deal) = self.sampler.round(&self.moment, &mut dice);
        let mut events = history::unmasked(&self.seen, &self.moment, &deal, &mut dice)?;
        events.extend_from_slice(self.sample_for(seed, game).events());
        Some(events)
    }

    fn round(&self, seed: u64, game: u64) -> Round {
        self.sampler.round(&self.moment, &mut dice(seed, game)).0
    }

    #[cfg(feature = "logs")]
    pub(crate) fn moment(&self) -> &Moment {
        &self.moment
    }
}

/// Their key is that of a round which no game reaches.
fn dice(seed: u64, game: u64) -> Dice {
    Dice::new(key(key(seed, game), u64::MAX))
}
