//! What happens in a game, and the contest's log of it.

use super::action::{Action, Decision, Discard};
use super::seat::Seat;
use super::wall::{DEALT, Wall};
use crate::meld::Claim;
use crate::notation::Notation;
use crate::tile::Tile;
use std::fmt;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A player drew the winning tile.
    SelfDrawn {
        /// That player.
        winner: Seat,
    },
    /// A player won on a discard.
    Ron {
        /// That player.
        winner: Seat,
        /// The discarder.
        discarder: Seat,
    },
    /// The wall ran out.
    Draw,
}

impl Outcome {
    /// Who won, if anybody did.
    #[inline]
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::SelfDrawn { winner } | Self::Ron { winner, .. } => Some(winner),
            Self::Draw => None,
        }
    }

    /// Who dealt in: the player whose discard was won on.
    #[inline]
    pub const fn discarder(self) -> Option<Seat> {
        match self {
            Self::Ron { discarder, .. } => Some(discarder),
            _ => None,
        }
    }

    /// `self_drawn`, `ron` or `draw`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SelfDrawn { .. } => "self_drawn",
            Self::Ron { .. } => "ron",
            Self::Draw => "draw",
        }
    }
}

/// One step of a game. It prints as its line of the contest's log; a win has two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A tile is taken from the wall. The first 52 are the deal.
    Draw {
        /// Who takes it.
        seat: Seat,
        /// The tile.
        tile: Tile,
    },
    /// Any tile but `PASS` is discarded.
    Discard {
        /// Who discards it.
        seat: Seat,
        /// The tile.
        tile: Tile,
    },
    /// `PASS` is discarded.
    Pass {
        /// Who discards it.
        seat: Seat,
        /// Who loses their next turn.
        target: Seat,
    },
    /// The last discard is melded.
    Claim {
        /// Who claims it.
        seat: Seat,
        /// Who discarded it.
        discarder: Seat,
        /// The discard.
        tile: Tile,
        /// How it is melded.
        claim: Claim,
    },
    /// The game ends.
    End(Outcome),
}

impl Event {
    #[inline(always)]
    pub(super) fn of_discard(seat: Seat, Discard { tile, target }: Discard) -> Self {
        if tile == Tile::PASS { Self::Pass { seat, target } } else { Self::Discard { seat, tile } }
    }
}

impl Decision {
    /// The answer that a log shows, given the event that follows this decision there. An offer that the event
    /// does not take was declined.
    ///
    /// ```
    /// use suitwise::game::{Game, Wall};
    /// use suitwise::simulation::Simulation;
    ///
    /// let log = Simulation::new().play(Wall::seeded(1, 0))?;
    /// let mut game = Game::new(log.wall().clone());
    /// while let Some(decision) = game.decision() {
    ///     game.act(decision.answered_by(log.events()[game.events().len()]))?;
    /// }
    /// assert_eq!(game.into_log(), Some(log));
    /// # Ok::<(), suitwise::game::IllegalAction>(())
    /// ```
    pub fn answered_by(self, next: Event) -> Action {
        match (self, next) {
            (Self::Discard { .. }, Event::Discard { tile, .. }) => Action::Discard(tile),
            (Self::Discard { .. }, Event::Pass { target, .. }) => Action::Pass(target),
            (_, Event::Claim { seat, claim, .. }) if seat == self.seat() => Action::Claim(claim),
            _ => Action::Decline,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |tile| Notation::Contest.display([tile]);
        match *self {
            Self::Draw { seat, tile } => write!(f, "{seat} IN {}", name(tile)),
            Self::Discard { seat, tile } => write!(f, "{seat} OUT {}", name(tile)),
            Self::Pass { seat, target } => write!(f, "{seat} OUT PASS {target}"),
            Self::Claim { seat, tile, claim, .. } => {
                write!(f, "{seat} {} ", if claim == Claim::Pong { "PONG" } else { "CHOW" })?;
                match claim.set(tile) {
                    Some(set) => write!(f, "{}", Notation::Contest.display(set.tiles())),
                    // No game yields such a claim, but anybody can write one down.
                    None => write!(f, "{}", name(tile)),
                }
            }
            Self::End(Outcome::SelfDrawn { winner }) => write!(f, "{winner} SELFDRAWN\n{winner} WIN"),
            Self::End(Outcome::Ron { winner, .. }) => write!(f, "{winner} RON\n{winner} WIN"),
            Self::End(Outcome::Draw) => f.write_str("DRAW"),
        }
    }
}

/// A finished game, played by the rules. It prints as the contest's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    pub(crate) wall: Wall,
    pub(crate) events: Vec<Event>,
    pub(crate) outcome: Outcome,
}

impl Log {
    /// The wall, with the tiles that were never drawn.
    pub const fn wall(&self) -> &Wall {
        &self.wall
    }

    /// Every event, from the deal to the end.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How the game ended.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.events.iter().try_for_each(|event| writeln!(f, "{event}"))
    }
}

/// Where a game's events go. `()` drops them at no cost.
pub(crate) trait Sink {
    fn put(&mut self, event: Event);

    /// The draws of the deal, with which every log begins.
    #[inline(always)]
    fn put_deal(&mut self, wall: &Wall) {
        for (place, &tile) in wall.tiles()[..DEALT].iter().enumerate() {
            self.put(Event::Draw { seat: Seat::ALL[place % 4], tile });
        }
    }
}

impl<S: Sink> Sink for &mut S {
    #[inline(always)]
    fn put(&mut self, event: Event) {
        S::put(self, event);
    }
}

impl Sink for () {
    #[inline(always)]
    fn put(&mut self, _: Event) {}
}

impl Sink for Vec<Event> {
    #[inline]
    fn put(&mut self, event: Event) {
        self.push(event);
    }
}
