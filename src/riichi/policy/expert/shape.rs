//! How well a hand's tiles fit together, two draws deep. It is what attack has to go on beyond the solver's reach.

use super::danger::beside;
use crate::hand::Hand;
use crate::lookup::IndexedHand;
use crate::tile::{Suit, Tile};
use crate::tile_set::{TileCounts, TileSet};

/// A hand of 3n+1 tiles, in the standard form.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shape {
    pub(super) distance: u8,
    /// The unseen useful tiles.
    pub(super) width: f32,
    /// The mean width after one of them comes, and the best discard.
    pub(super) next_width: f32,
    /// What the mean draw of another tile adds to the width.
    pub(super) growth: f32,
    /// How much further the hand is from all simples, and from one suit with honours. At most `FAR`.
    pub(super) to_simples: u8,
    pub(super) to_flush: u8,
}

/// A yaku that is this many tiles out of the way is as good as none.
const FAR: u8 = 4;

impl Shape {
    pub(super) fn of(hand: &Hand, unseen: &TileCounts) -> Self {
        let (sets, mut tiles) = (hand.size() / 3, IndexedHand::of(hand.concealed().iter()));
        let now = tiles.evaluate(sets);
        let width = unseen.total(now.useful);
        let (mut next, mut growth) = (0, 0);
        if now.distance.0 > 1 {
            let near = hand
                .concealed()
                .kinds()
                .iter()
                .flat_map(|tile| (-2..3).filter_map(move |steps| beside(tile, steps)));
            for draw in (now.useful | near.collect()) & unseen.kinds() {
                tiles.add(draw);
                let widest = widest_discard(&mut tiles, sets, draw, unseen);
                tiles.remove(draw);
                match now.useful.contains(draw) {
                    true => next += u32::from(unseen[draw]) * widest,
                    false => growth += u32::from(unseen[draw]) * widest.saturating_sub(width),
                }
            }
        }
        let further = |kinds: TileSet| {
            distance_within(hand, kinds).map_or(FAR, |distance| FAR.min(distance - now.distance.0))
        };
        let flushes = Suit::ALL[..3]
            .iter()
            .map(|&suit| further(TileSet::of_suit(suit) | TileSet::of_suit(Suit::Honours)));
        Self {
            distance: now.distance.0,
            width: width as f32,
            next_width: next as f32 / width.max(1) as f32,
            growth: growth as f32 / unseen.total(TileSet::ORDINARY).max(1) as f32,
            to_simples: further(TileSet::ORDINARY - TileSet::ORPHANS),
            to_flush: flushes.min().unwrap_or(FAR),
        }
    }
}

fn widest_discard(tiles: &mut IndexedHand, sets: usize, drawn: Tile, unseen: &TileCounts) -> u32 {
    let mut widest = 0;
    for discard in tiles.evaluate(sets).spare - drawn.into() {
        tiles.remove(discard);
        widest = widest.max(unseen.total(tiles.evaluate(sets).useful));
        tiles.add(discard);
    }
    widest
}

/// The distance without the tiles outside these kinds; none if a meld has one.
fn distance_within(hand: &Hand, kinds: TileSet) -> Option<u8> {
    let melds_fit =
        hand.melds().iter().all(|meld| meld.set().tiles().iter().all(|&tile| kinds.contains(tile)));
    melds_fit.then(|| {
        IndexedHand::of(hand.concealed().iter().filter(|&tile| kinds.contains(tile)))
            .distance(hand.size() / 3)
            .0
    })
}
