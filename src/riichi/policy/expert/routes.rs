//! A hand's ways to a yaku.

use super::model::{flag, log};
use super::network::Inputs;
use super::ranks::HONOURS;
use super::shape::at_least;
use crate::hand::Hand;
use crate::lookup::IndexedHand;
use crate::meld::{MeldKind, Set};
use crate::riichi::game::View;
use crate::scoring::Rule;
use crate::tile::Suit;
use crate::tile_set::{TileCounts, TileSet};

/// The yaku that allow calls.
pub(super) struct Routes {
    open: bool,
    /// The tiles with those of the melds.
    all: TileCounts,
    simples: Route,
    /// One suit with honours: that of its calls, or else its longest.
    flush: Route,
}

/// A way to complete the hand from some kinds alone.
#[derive(Clone, Copy)]
struct Route {
    /// How much longer it is than the shortest, up to `FAR`.
    further: u8,
    useful: TileSet,
}

/// A yaku that is this many tiles out of the way is as good as none.
const FAR: u8 = 4;

pub(super) fn is_open(hand: &Hand) -> bool {
    hand.melds().iter().any(|meld| meld.kind() != MeldKind::ConcealedKong)
}

impl Routes {
    pub(super) fn of(view: &View<'_>, hand: &Hand) -> Self {
        let (held, sets) = (hand.concealed(), hand.size() / 3);
        let melded: TileSet = hand.melds().iter().flat_map(|meld| meld.set().tiles()).collect();
        let whole = IndexedHand::of(held.iter());
        let within = |kinds: TileSet, allowed: bool| {
            if !allowed || !(melded - kinds).is_empty() {
                return Route { further: FAR, useful: TileSet::EMPTY };
            }
            let kept = IndexedHand::of(held.iter().filter(|&tile| kinds.contains(tile))).evaluate(sets);
            Route { further: FAR.min(kept.distance.0 - whole.distance(sets).0), useful: kept.useful & kinds }
        };
        let (open, all) = (is_open(hand), hand.all_tiles());
        let longest = [0, 1, 2]
            .map(|suit| TileSet::of_suit(Suit::ALL[suit]))
            .into_iter()
            .max_by_key(|&suit| (!(melded & suit).is_empty(), all.total(suit)));
        Self {
            open,
            all,
            simples: within(
                TileSet::ORDINARY - TileSet::ORPHANS,
                !open || view.table().rules().scoring().has(Rule::OpenTanyao),
            ),
            flush: within(longest.unwrap_or_default() | HONOURS, true),
        }
    }

    pub(super) fn lead_to_a_yaku(&self, view: &View<'_>) -> bool {
        let valued = view.table().value_honours(view.seat()) & at_least(&self.all, 2);
        !self.open || !valued.is_empty() || self.simples.further.min(self.flush.further) <= 1
    }

    pub(super) fn describe(&self, inputs: &mut Inputs, view: &View<'_>, hand: &Hand, unseen: &TileCounts) {
        let (table, all) = (view.table(), &self.all);
        let (valued, triplets) = (table.value_honours(view.seat()), at_least(all, 3));
        let (singles, pairs) = (all.kinds() - at_least(all, 2), at_least(all, 2) - triplets);
        for honours in [HONOURS, valued] {
            let held = |kinds: TileSet| (honours & kinds).len() as f32;
            let live = |kinds: TileSet| unseen.total(honours & kinds) as f32;
            inputs.write([
                held(singles),
                live(singles) / 3.0,
                held(pairs),
                live(pairs) / 2.0,
                held(triplets),
            ]);
        }
        let double_wind = if view.wind() == table.start().wind() { all[view.wind().tile()] } else { 0 };
        inputs.steps(3, double_wind.into());

        // The same routes count once for every hand, and again for an open hand that has no yaku yet.
        let (has_yaku, missing) = (!(valued & triplets).is_empty(), self.missing(hand));
        let width = |route: Route| flag(route.further <= 1) * log(unseen.total(route.useful) as f32) / 3.0;
        let hopes = [1.0, unseen.total(valued & pairs) as f32 / 2.0, width(self.simples), width(self.flush)];
        for counts in [true, self.open && !has_yaku] {
            for missing in missing {
                inputs.steps(3, 3_usize.saturating_sub(missing) * usize::from(counts));
            }
            inputs.write(hopes.map(|hope| hope * flag(counts)));
        }
        let suits = [0, 1, 2].map(|suit| all.total(TileSet::of_suit(Suit::ALL[suit])));
        inputs.write([
            flag(self.open),
            hand.melds().len() as f32 / 2.0,
            flag(has_yaku),
            all.total(TileSet::ORPHANS) as f32 / 4.0 - 1.0,
            1.0 / (1 + all.total(TileSet::ORPHANS)) as f32,
            (suits.into_iter().max().unwrap_or(0) + all.total(HONOURS)).saturating_sub(8) as f32 / 3.0,
        ]);
    }

    /// About how many tiles are missing for all simples, a flush, all triplets, a straight, and three colours.
    fn missing(&self, hand: &Hand) -> [usize; 5] {
        let only_triplets = hand.melds().iter().all(|meld| matches!(meld.set(), Set::Triplet(_)));
        let in_triplets = at_least(&self.all, 2).len().min(5) + at_least(&self.all, 3).len();
        let ranks = [0, 9, 18].map(|first| self.all.kinds().0 >> first & 0o777);
        let in_straight = ranks.iter().map(|ranks| ranks.count_ones()).fold(0, u32::max);
        let in_run = |low: u32| ranks.iter().map(|ranks| (ranks >> low & 7).count_ones()).sum();
        [
            self.simples.further.into(),
            self.flush.further.into(),
            8_usize.saturating_sub(in_triplets * usize::from(only_triplets)),
            9 - in_straight as usize,
            9 - (0..7).map(in_run).fold(0, u32::max) as usize,
        ]
    }
}
