//! The strongest built-in policy: a forecast of the opponents, a short search, and a weighted sum.

mod choice;
mod clues;
mod forecast;
mod holding;
mod judge;
mod network;
mod search;
mod shape;
mod weights;

use crate::contest::game::{Offer, Policy, Seat, View};
use crate::meld::Claim;
use crate::tile::Tile;
use choice::{Choices, Move};
use forecast::Forecast;
use network::OfPlayer;
use weights::PASS_THE_FAVOURITE;

/// Plays for the best chance of winning first, from a forecast of what the opponents hold, want and throw.
///
/// It decides discards, claims, when to play a special and whom to pass. The forecast is fitted to
/// [`Contest`](super::Contest) opponents. Its choices are the same on every platform, but may change between
/// releases.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lookahead;

impl Policy for Lookahead {
    fn discard(&mut self, view: &View<'_>) -> Tile {
        match judge::best(view, Choices::of_discard(view)) {
            Move::Discard { tile, .. } => tile,
            Move::Decline { .. } => unreachable!("nothing is on offer"),
        }
    }

    fn claim(&mut self, view: &View<'_>, offer: Offer) -> Option<Claim> {
        match judge::best(view, Choices::of_offer(view, offer)) {
            Move::Discard { after, .. } => after,
            Move::Decline { .. } => None,
        }
    }

    fn pass(&mut self, view: &View<'_>) -> Seat {
        let (seats, Forecast(opponents)) = (view.seat().others(view.direction()), Forecast::of(view));
        let menace = |&position: &usize| {
            let chance = |chance| opponents[position].overall(chance);
            // A second `PASS` on one player costs them nothing more.
            if view.is_passed(seats[position]) {
                0.0
            } else {
                chance(OfPlayer::Finishes) + PASS_THE_FAVOURITE * chance(OfPlayer::Wins)
            }
        };
        seats[(0..3).max_by(|a, b| menace(a).total_cmp(&menace(b))).expect("there are three opponents")]
    }
}
