//! The moves that are worth weighing.

use super::holding::Holding;
use super::weights::FURTHEST_SETBACK;
use crate::contest::game::{Offer, View};
use crate::distance::Distance;
use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// A discard, perhaps after a claim: a claim is as good as the best discard that can follow it.
    Discard { tile: Tile, after: Option<Claim> },
    /// Leaving a tile on offer. If it is the previous player's, our own draw follows.
    Decline { draws_next: bool },
}

/// A move, and the hand that it leaves.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) made: Move,
    pub(super) kept: Holding,
}

/// At least one choice, in the order that breaks ties.
pub(super) struct Choices {
    pub(super) list: Vec<Choice>,
    /// The least distance that any of them leaves.
    pub(super) nearest: Distance,
}

impl Choices {
    pub(super) fn of_discard(view: &View<'_>) -> Self {
        let hand = Holding::of(view.hand());
        let nearest = hand.distance();
        let tiles = if nearest.get() <= FURTHEST_SETBACK { hand.kinds() } else { needless(&hand) };
        Self { list: discards(hand, tiles, None).collect(), nearest }
    }

    pub(super) fn of_offer(view: &View<'_>, offer: Offer) -> Self {
        let hand = Holding::of(view.hand());
        let claimed = offer.claims().map(|claim| (claim, hand.claiming(offer.tile(), claim)));
        let nearest =
            claimed.clone().fold(hand.distance(), |least, (_, melded)| least.min(melded.distance()));
        let draws_next = offer.discarder().next(view.direction()) == view.seat();
        let mut list = vec![Choice { made: Move::Decline { draws_next }, kept: hand }];
        for (claim, melded) in claimed.filter(|(_, melded)| melded.distance() == nearest) {
            list.extend(discards(melded, needless(&melded), Some(claim)));
        }
        Self { list, nearest }
    }
}

fn discards(hand: Holding, tiles: TileSet, after: Option<Claim>) -> impl Iterator<Item = Choice> {
    tiles
        .iter()
        .rev()
        .map(move |tile| Choice { made: Move::Discard { tile, after }, kept: hand.without(tile) })
}

/// The tiles that can go without lengthening the distance.
fn needless(hand: &Holding) -> TileSet {
    hand.evaluate().spare | hand.kinds() & TileSet::SPECIALS
}
