//! A hand's ways to a yaku that would let it call, and its dora.

use super::super::super::game::View;
use super::model::flag;
use crate::hand::Hand;
use crate::lookup::IndexedHand;
use crate::meld::MeldKind;
use crate::tile::Suit;
use crate::tile_set::{TileCounts, TileSet};

/// A yaku that is this many tiles out of the way is as good as none.
const FAR: u8 = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Routes {
    pub(super) open: f32,
    /// Open, and without a set of a value honour.
    pub(super) yakuless: f32,
    /// Value honours. A pair or a single counts by the share of its other copies that are unseen.
    pub(super) valued_sets: f32,
    pub(super) valued_pairs: f32,
    pub(super) valued_singles: f32,
    /// How much further the hand is from all simples, and from one suit with honours.
    pub(super) to_simples: f32,
    pub(super) to_flush: f32,
    pub(super) dora: f32,
}

pub(super) fn is_open(hand: &Hand) -> bool {
    hand.melds().iter().any(|meld| meld.kind() != MeldKind::ConcealedKong)
}

impl Routes {
    pub(super) fn of(view: &View<'_>, hand: &Hand, unseen: &TileCounts) -> Self {
        let (valued, all) = (view.table().value_honours(view.seat()), hand.all_tiles());
        let live = |held: u8| {
            valued
                .iter()
                .filter(|&tile| all[tile] == held)
                .map(|tile| f32::from(unseen[tile]) / f32::from(4 - held))
                .sum()
        };
        let valued_sets = valued.iter().filter(|&tile| all[tile] >= 3).count() as f32;
        let distance = distance_within(hand, TileSet::ORDINARY).unwrap_or(0);
        let further =
            |kinds| f32::from(distance_within(hand, kinds).map_or(FAR, |within| FAR.min(within - distance)));
        let flushes = Suit::ALL[..3]
            .iter()
            .map(|&suit| further(TileSet::of_suit(suit) | TileSet::of_suit(Suit::Honours)));
        let pieces = hand.pieces().chain(hand.melds().iter().flat_map(|meld| meld.pieces()));
        Self {
            open: flag(is_open(hand)),
            yakuless: flag(is_open(hand) && valued_sets == 0.0),
            valued_sets,
            valued_pairs: live(2),
            valued_singles: live(1),
            to_simples: further(TileSet::ORDINARY - TileSet::ORPHANS),
            to_flush: flushes.fold(FAR.into(), f32::min),
            dora: pieces.map(|piece| f32::from(view.table().dora_of(piece))).sum(),
        }
    }

    /// The value honours that a pong could make a set of. A single counts by its chance of pairing in a few draws:
    /// fitted on its own, its weight would only echo when the policy happens to keep one.
    pub(super) fn hope_of_a_valued_set(&self) -> f32 {
        const PAIRS_IN_FOUR_DRAWS: f32 = 4.0 * 3.0 / 120.0;
        (self.valued_pairs + PAIRS_IN_FOUR_DRAWS * self.valued_singles).min(1.5)
    }

    pub(super) fn leads_to_a_yaku(&self) -> bool {
        self.yakuless == 0.0 || self.valued_pairs > 0.0 || self.to_simples.min(self.to_flush) <= 1.0
    }
}

/// The distance without the tiles outside these kinds; none if a meld has one.
fn distance_within(hand: &Hand, kinds: TileSet) -> Option<u8> {
    let melds_fit =
        hand.melds().iter().all(|meld| meld.set().tiles().iter().all(|&tile| kinds.contains(tile)));
    let within = (hand.concealed().kinds() & kinds)
        .iter()
        .flat_map(|tile| std::iter::repeat_n(tile, hand.concealed()[tile].into()));
    melds_fit.then(|| IndexedHand::of(within).distance(hand.size() / 3).0)
}
