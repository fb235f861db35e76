//! A hand's distance and tile sets.

use super::Hand;
use crate::distance::{Distance, Evaluation};
use crate::lookup::{Caps, Entries, Prospects};
use crate::tile::Tile;
use crate::tile_set::TileSet;
use crate::variant::Form;

impl Hand {
    /// The distance to the nearest form that the variant allows.
    #[inline]
    pub fn distance(&self) -> Distance {
        if self.is_capped() {
            return self.evaluate_capped().distance;
        }
        self.entries().distance(self.sets_wanted(), self.variant)
    }

    /// The distance to one form, whether or not the variant allows it; `None` if melds rule the form out.
    #[inline]
    pub fn distance_to(&self, form: Form) -> Option<Distance> {
        let variant = self.variant.with_forms(&[form]);
        variant.reaches(form, self.sets_wanted()).then(|| Self { variant, ..*self }.distance())
    }

    /// The distance, the useful tiles and the spare tiles, for little more than the price of one.
    #[inline]
    pub fn evaluate(&self) -> Evaluation {
        let mut evaluation = if self.is_capped() {
            self.evaluate_capped()
        } else {
            self.entries().evaluate(self.sets_wanted(), self.variant)
        };
        for tile in [Tile::DOUBLE, Tile::REVERSE, Tile::PASS] {
            evaluation.spare.0 |= u64::from(self.concealed[tile] > 0) << tile.0;
        }
        evaluation
    }

    /// The tiles that would shorten the distance. For 3n+2 tiles: after some discard that keeps it.
    #[inline]
    pub fn useful(&self) -> TileSet {
        self.evaluate().useful
    }

    /// The concealed tiles that can go without lengthening the distance.
    #[inline]
    pub fn spare(&self) -> TileSet {
        self.evaluate().spare
    }

    /// The tiles that complete the hand: none unless it has 3n+1 tiles and is ready.
    #[inline]
    pub fn waits(&self) -> TileSet {
        let Evaluation { distance, useful, .. } = self.evaluate();
        if distance == Distance::READY && !self.must_discard() { useful } else { TileSet::EMPTY }
    }

    /// [`distance`](Self::distance) for a hand that is known to be under the default variant. A three-player hand is
    /// taken as one of four, which differs only beside four copies of `1m` or `9m`.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn plain_distance(&self) -> Distance {
        debug_assert_eq!(self.variant.with_three_player(false), crate::Variant::DEFAULT);
        Entries::of_keys(&self.keys).distance(self.sets_wanted(), crate::Variant::DEFAULT)
    }

    /// [`evaluate`](Self::evaluate) likewise, for a hand without specials.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn plain_evaluation(&self) -> Evaluation {
        debug_assert_eq!(self.variant.with_three_player(false), crate::Variant::DEFAULT);
        Entries::of_keys(&self.keys).evaluate(self.sets_wanted(), crate::Variant::DEFAULT)
    }

    /// Starts loading what [`plain_evaluation`](Self::plain_evaluation) reads.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        self.keys.iter().for_each(|key| key.entry().prefetch());
    }

    /// Starts loading what more [`evaluation_without`](Self::evaluation_without) reads.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn prefetch_without(&self, tile: Tile) {
        self.keys[crate::lookup::Key::suit_of(tile)].without(tile).entry().prefetch();
    }

    /// The [`plain_evaluation`](Self::plain_evaluation) after the discard of a tile that it holds.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn evaluation_without(&self, tile: Tile) -> Evaluation {
        self.entries_without(&[tile]).evaluate(self.sets_wanted(), crate::Variant::DEFAULT)
    }

    /// Its tiles in the tables and the sets that they want, if no other form is as near as the standard one. Then
    /// none is after a spare tile's discard either, and each of those looks up only one suit.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(crate) fn in_standard_form(&self) -> Option<(crate::lookup::IndexedHand, usize)> {
        let (indexed, sets) = (crate::lookup::IndexedHand::of_keys(&self.keys), self.sets_wanted());
        (indexed.distance(sets) < Entries::of_keys(&self.keys).other_forms_distance(sets))
            .then_some((indexed, sets))
    }

    /// The [`plain_distance`](Self::plain_distance) once these of its tiles have gone into a meld.
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn distance_without(&self, tiles: &[Tile]) -> Distance {
        self.entries_without(tiles).distance((self.size() - tiles.len()) / 3, crate::Variant::DEFAULT)
    }

    #[cfg(feature = "std")]
    #[inline(always)]
    fn entries_without(&self, tiles: &[Tile]) -> Entries {
        debug_assert_eq!(self.variant.with_three_player(false), crate::Variant::DEFAULT);
        let mut keys = self.keys;
        for &tile in tiles {
            keys = crate::lookup::Key::without_tile(&keys, tile);
        }
        Entries::of_keys(&keys)
    }

    #[inline]
    fn entries(&self) -> Entries {
        let entries = Entries::of_keys(&self.keys);
        let [ones, _, _, _, _, _, _, _, nines, ..] = *self.counts();
        if self.variant.three_player() { entries.for_three_players(ones, nines) } else { entries }
    }

    /// Whether melds limit the tiles that may come. Such a hand can only win in the standard form.
    #[inline]
    fn is_capped(&self) -> bool {
        self.variant.count_melds() && self.meld_count > 0
    }

    /// The tables' answer stands unless one of the nearest winning hands needs a fifth copy. That is so
    /// when every copy that is left of a melded tile shortens the distance, and one more would too.
    #[inline(never)]
    fn evaluate_capped(&self) -> Evaluation {
        let (sets, all) = (self.sets_wanted(), self.all_tiles());
        let uncapped = self.entries().evaluate(sets, self.variant);
        let needs_a_fifth = |tile: Tile| {
            // Beside a meld there are at most 11 tiles, so these three at most stay within the tables.
            let (mut drawn, left) = (*self, 4 - all[tile]);
            (0..left).for_each(|_| drawn.put(tile.into()));
            let after = drawn.entries().evaluate(sets, self.variant);
            after.distance.0 + left == uncapped.distance.0 && after.useful.contains(tile)
        };
        let mut melded = uncapped.useful.iter().filter(|&tile| all[tile] > self.concealed[tile]);
        if melded.any(needs_a_fifth) { self.prospects().evaluate() } else { uncapped }
    }

    #[inline(never)]
    pub(super) fn prospects(&self) -> Prospects {
        let all = self.all_tiles();
        let caps: Caps = core::array::from_fn(|index| {
            let tile = Tile(index as u8);
            match self.check_in_game(tile) {
                Err(_) => 0,
                Ok(()) if self.variant.count_melds() => 4 - (all[tile] - self.concealed[tile]),
                Ok(()) => 4,
            }
        });
        Prospects::new(&Entries::of_keys(&self.keys), self.counts(), &caps, self.sets_wanted())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hand::Builder;
    use crate::meld::{Meld, Set};
    use crate::variant::Variant;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 40_000,
            failure_persistence: None,
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        /// The tiles come from a window of kinds, which is often narrow enough for the caps to matter.
        #[test]
        fn the_shortcut_for_counted_melds_changes_no_answer(
            (first, width) in (0..34_u8, 4..20_u8),
            melds in prop::collection::vec(any::<(u8, bool)>(), 1..=4),
            tiles in prop::collection::vec(any::<u8>(), 1..=11),
            three_player: bool,
        ) {
            let (mut builder, kind) = (Builder::new(), |pick: u8| Tile((first + pick % width) % 34));
            let mut melds = melds.iter().map(|&(pick, run)| match kind(pick) {
                tile if run && tile.starts_run() => Meld::of(Set::Run(tile)),
                tile => Meld::of(Set::Triplet(tile)),
            });
            let room = 14 - 3 * melds.len();
            let legal = melds.all(|meld| builder.meld(meld).is_ok());
            tiles.iter().take(room).for_each(|&pick| _ = builder.piece(kind(pick).into()));
            let variant = Variant::DEFAULT.with_count_melds(true).with_three_player(three_player);
            if legal && let Ok(hand) = builder.finish().and_then(|hand| hand.with_variant(variant)) {
                prop_assert_eq!(hand.evaluate_capped(), hand.prospects().evaluate(), "{}", hand);
            }
        }
    }
}
