//! Lets policies play a game to its end.

use super::{Policy, PolicyError};
use crate::riichi::game::{Event, Game, IllegalAction, Seat, Standings};

/// Why a game was not played to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// A policy chose an action that was not among its choices.
    #[error(transparent)]
    Illegal(#[from] IllegalAction),
    /// A policy failed.
    #[error("seat {seat} failed: {error}")]
    #[non_exhaustive]
    Failed {
        /// Its seat.
        seat: Seat,
        /// What it reported.
        error: PolicyError,
    },
}

/// Plays the game to its end, and shows `watch` all its events, a step at a time, with nothing hidden.
///
/// # Panics
/// If there are fewer policies than players. A fourth has no part in a game of three.
///
/// ```
/// use suitwise::riichi::policy::{Efficiency, Random, play};
/// use suitwise::riichi::{Game, Rules};
///
/// let mut log = Vec::new();
/// let players = [&mut Efficiency as _, &mut Random as _, &mut Random as _, &mut Random as _];
/// let standings = play(&mut Game::new(Rules::DEFAULT, 1, 0), players, |events| log.extend_from_slice(events))?;
/// assert_eq!(standings.places()[0], 1);
/// # Ok::<(), suitwise::riichi::policy::PlayError>(())
/// ```
pub fn play<const N: usize>(
    game: &mut Game,
    mut policies: [&mut dyn Policy; N],
    mut watch: impl FnMut(&[Event]),
) -> Result<Standings, PlayError> {
    assert!(N >= game.seats().count(), "each player needs a policy");
    let observers = Seat::ALL.map(|seat| game.seats().has(seat) && policies[seat.index()].observes());
    loop {
        watch(game.events());
        if observers != [false; 4] {
            show(game.events(), &mut policies, observers)?;
        }
        let Some(decision) = game.round().waiting_for() else {
            return Ok(game.standings().expect("a game without a decision is over"));
        };
        let seat = decision.seat;
        match policies[seat.index()].choose(&game.view(seat), &decision.choices) {
            Ok(ref action) => game.play(action)?,
            Err(error) => return Err(PlayError::Failed { seat, error }),
        }
    }
}

#[inline(never)]
fn show(events: &[Event], policies: &mut [&mut dyn Policy], observers: [bool; 4]) -> Result<(), PlayError> {
    for seat in Seat::ALL.into_iter().filter(|seat| observers[seat.index()]) {
        let mut seen = events.iter().map(|event| event.seen_by(seat));
        let observed = seen.try_for_each(|event| policies[seat.index()].observe(seat, &event));
        observed.map_err(|error| PlayError::Failed { seat, error })?;
    }
    Ok(())
}
