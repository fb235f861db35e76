//! Any legal choice.

use crate::contest::game::{Offer, Policy, Seat, View};
use crate::meld::Claim;
use crate::tile::Tile;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// Discards any held tile, takes any legal claim or none, and passes any other player, all with equal
/// chances.
///
/// Its dice are seeded by what it sees of the game, so a wall always gives the same game, and hidden
/// tiles have no say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

/// A number below `sides`. `question` tells apart the choices that one view can bring.
fn roll(view: &View<'_>, question: u64, sides: usize) -> usize {
    let mix = |state: u64, word: u64| SplitMix64::seed_from_u64(state ^ word).next_u64();
    let mut state = mix(question << 16, (view.tiles_left() << 2 | view.seat().index()) as u64);
    for counts in [*view.hand().concealed(), view.unseen()] {
        for part in counts.as_array().chunks(19) {
            state = mix(state, part.iter().fold(0, |word, &count| word << 3 | u64::from(count)));
        }
    }
    ((u128::from(state) * sides as u128) >> 64) as usize
}

impl Policy for Random {
    fn discard(&mut self, view: &View<'_>) -> Tile {
        let hand = view.hand();
        hand.concealed().iter().nth(roll(view, 0, hand.size())).expect("the roll is below the size")
    }

    fn claim(&mut self, view: &View<'_>, offer: Offer) -> Option<Claim> {
        offer.claims().nth(roll(view, 1, offer.claims().count() + 1))
    }

    fn pass(&mut self, view: &View<'_>) -> Seat {
        view.seat().others(view.direction())[roll(view, 2, 3)]
    }
}
