//! A whole hand in the tables: its distance and its tile sets, in each form.

use super::key::{Entry, Key, word};
use super::layout::*;
use super::ranks::{self, Pairs, RANKS, SelectedRows};
use super::{data, row_bytes};
use crate::distance::{Distance, Evaluation};
use crate::tile::Tile;
use crate::tile_set::TileSet;
use crate::variant::{Form, Variant};

#[cfg(not(vectors))]
pub(super) use super::ranks::portable as read_rows;
#[cfg(vectors)]
pub(super) use super::vector::ranks as read_rows;

/// A table of what follows from one byte of a hand's tallies.
macro_rules! by_tallies {
    (|$byte:ident| $value:expr) => {{
        let (mut table, mut $byte) = ([0; 256], 0);
        while $byte < 256 {
            table[$byte] = $value as u8;
            $byte += 1;
        }
        table
    }};
}

/// By the number of tiles. More than four where no hand has that many.
const SETS_WANTED: [u8; 256] =
    by_tallies!(|tiles| if tiles % 3 == 0 || tiles > MAX_TILES { 255 } else { tiles / 3 });
/// By kinds and pairs.
const SEVEN_PAIRS: [u8; 256] = by_tallies!(|byte| short_of_14(byte >> 4, byte & 15, 7));
/// By the orphans' kinds and pairs.
const THIRTEEN_ORPHANS: [u8; 256] = by_tallies!(|byte| short_of_14(byte & 15, byte >> 4, 1));
const _: () = assert!(PAIRS_SHIFT == KINDS_SHIFT + 4 && ORPHAN_PAIRS_SHIFT == ORPHAN_KINDS_SHIFT + 4);

/// The tiles missing from 14, given some that all count and some of which only `most` do.
const fn short_of_14(all: usize, some: usize, most: usize) -> usize {
    14_usize.saturating_sub(all + if some < most { some } else { most })
}

/// The bits to OR into a distance: none if its form is open, or else all four, which no real distance beats.
#[inline]
pub(super) fn out_of_reach_unless(open: bool) -> u8 {
    if open { 0 } else { Evaluation::UNREACHABLE.distance.0 }
}

/// The table entries of a hand's four suits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entries {
    pub(super) suits: [Entry; 4],
    pub(super) three_player: bool,
}

impl Entries {
    #[inline]
    pub(crate) fn new(suits: [Entry; 4]) -> Self {
        Self { suits, three_player: false }
    }

    #[inline(always)]
    pub(crate) fn of_keys([m, p, s, z]: &[Key; 4]) -> Self {
        Self::new([m.entry(), p.entry(), s.entry(), z.entry()])
    }

    /// The same hand without `2m` to `8m` in the game, given its copies of `1m` and `9m`.
    #[inline]
    pub(crate) fn for_three_players(mut self, ones: u8, nines: u8) -> Self {
        self.suits[0] = Entry::of_terminals(ones, nines);
        Self { three_player: true, ..self }
    }

    /// The entries of bare counts and the sets that they want, or `None` if they are no hand of the variant.
    #[inline(always)]
    pub(crate) fn of_counts(counts: &[u8; Tile::ORDINARY], variant: Variant) -> Option<(Self, usize)> {
        // Three overlapping stretches of 16 make this one comparison of vectors.
        let most = |at: usize| counts[at].max(counts[at + 16]).max(counts[at + 18]);
        if (0..16).fold(false, |over, at| over | (most(at) > 4)) {
            return None;
        }
        let mut entries = Self::new(Entry::of_counts(counts));
        if variant.three_player() {
            if word(counts, 0) >> 8 != 0 {
                return None;
            }
            entries = entries.for_three_players(counts[0], counts[8]);
        }
        let sets = usize::from(entries.look_up(&SETS_WANTED, TILES_SHIFT));
        (sets <= 4 && variant.reaches_any(sets)).then_some((entries, sets))
    }

    #[inline]
    fn tallies(&self) -> u32 {
        self.suits.iter().fold(0, |sum, entry| sum.wrapping_add(entry.0 as u32))
    }

    #[inline]
    pub(super) fn tiles(&self) -> usize {
        usize::from((self.tallies() >> TILES_SHIFT) as u8)
    }

    #[inline]
    fn tally(&self, shift: u32) -> u8 {
        (self.tallies() >> shift & 15) as u8
    }

    #[inline]
    fn look_up(&self, table: &[u8; 256], shift: u32) -> u8 {
        table[usize::from((self.tallies() >> shift) as u8)]
    }

    #[inline]
    pub(super) fn classes(&self) -> [u8; 4] {
        let [m, p, s, z] = self.suits;
        [data::class(m.index()), data::class(p.index()), data::class(s.index()), data::class(z.index())]
    }

    /// The distance to the nearest form that the variant allows.
    #[inline(always)]
    pub(crate) fn distance(&self, sets: usize, variant: Variant) -> Distance {
        let within = |form: Form, distance: u8| distance | out_of_reach_unless(variant.allows(form));
        let pairs = within(Form::SevenPairs, self.seven_pairs_distance());
        let others = pairs.min(within(Form::ThirteenOrphans, self.orphans_distance()))
            | out_of_reach_unless(sets == 4);
        Distance(within(Form::Standard, standard_distance(self.classes(), sets).0).min(others))
    }

    /// The distance to the nearer of seven pairs and thirteen orphans.
    #[inline(always)]
    pub(crate) fn other_forms_distance(&self, sets: usize) -> Distance {
        Distance(self.seven_pairs_distance().min(self.orphans_distance()) | out_of_reach_unless(sets == 4))
    }

    #[inline]
    pub(super) fn seven_pairs_distance(&self) -> u8 {
        self.look_up(&SEVEN_PAIRS, KINDS_SHIFT)
    }

    #[inline]
    pub(super) fn orphans_distance(&self) -> u8 {
        self.look_up(&THIRTEEN_ORPHANS, ORPHAN_KINDS_SHIFT)
    }

    /// The distance and tile sets over every form that the variant allows.
    #[inline(always)]
    pub(crate) fn evaluate(&self, sets: usize, variant: Variant) -> Evaluation {
        self.evaluate_by(read_rows, sets, variant)
    }

    /// The same, without the vector instructions that every x86-64 processor has.
    #[inline(always)]
    pub(crate) fn evaluate_portably(&self, sets: usize, variant: Variant) -> Evaluation {
        self.evaluate_by(ranks::portable, sets, variant)
    }

    /// In the standard form, a suit's tiles count for every target that some best division of the sets
    /// gives it. Seven pairs is often as near, so its tiles are masked in without a branch.
    #[inline(always)]
    fn evaluate_by(
        &self,
        read: impl Fn(SelectedRows) -> [u64; 2],
        sets: usize,
        variant: Variant,
    ) -> Evaluation {
        let verdicts = verdicts(self.classes(), sets);
        let standard =
            (verdicts[3] as u8 % (1 << OPTIMAL_SHIFT)) | out_of_reach_unless(variant.allows(Form::Standard));
        let pairs =
            self.seven_pairs_distance() | out_of_reach_unless(variant.reaches(Form::SevenPairs, sets));
        let (by_sets, by_pairs) = match variant.allows(Form::SevenPairs) {
            true => (standard <= pairs, pairs <= standard),
            false => (true, false),
        };
        let row = |suit: usize| row_bytes(self.suits[suit].index());
        let selection = |suit: usize| ranks::selection(verdicts[suit], by_sets);
        let [useful, spare] = read(SelectedRows {
            rows: [row(0), row(1), row(2), row(3)],
            selections: [selection(0), selection(1), selection(2), selection(3)],
            pairs: Pairs::new(by_pairs, self.tally(KINDS_SHIFT)),
        });
        let tiles = |ranks: u64| self.characters(ranks) | ranks & TileSet::ORDINARY.0 & !RANKS;
        let best = Evaluation::new(standard.min(pairs), tiles(useful), tiles(spare));

        // This form is so seldom the nearest that a branch beats working out its tiles.
        if variant.reaches(Form::ThirteenOrphans, sets) && self.orphans_distance() <= best.distance.0 {
            return best.or(self.orphans());
        }
        best
    }

    #[inline(always)]
    fn orphans(&self) -> Evaluation {
        let (orphans, pairs) = (TileSet::ORPHANS.0, self.tally(ORPHAN_PAIRS_SHIFT));
        Evaluation::new(
            self.orphans_distance(),
            if pairs == 0 { orphans } else { orphans & !self.copies(1) },
            self.copies(1) & !orphans | self.copies(if pairs > 1 { 2 } else { 3 }),
        )
    }

    /// The kinds of which the hand has at least one, two or three copies.
    #[inline(always)]
    pub(crate) fn copies(&self, least: usize) -> u64 {
        let ranks = |suit: usize| data::words(row_bytes(self.suits[suit].index()))[least - 1] >> COPIES_SHIFT;
        self.characters(ranks(0)) | ranks(1) << 9 | ranks(2) << 18 | ranks(3) << 27
    }

    /// The first suit's ranks as tiles.
    #[inline(always)]
    pub(super) fn characters(&self, ranks: u64) -> u64 {
        if self.three_player { ranks & 1 | (ranks & 2) << 7 } else { ranks & RANKS }
    }
}

#[inline(always)]
pub(super) fn standard_distance([m, p, s, z]: [u8; 4], sets: usize) -> Distance {
    let verdict = data::verdict(sets, data::merge(m, p), data::merge(s, z));
    Distance(verdict as u8 % (1 << OPTIMAL_SHIFT))
}

/// Each suit's verdict against the other three.
#[inline(always)]
pub(super) fn verdicts([m, p, s, z]: [u8; 4], sets: usize) -> [u16; 4] {
    let (mp, sz) = (data::merge(m, p), data::merge(s, z));
    [
        data::verdict(sets, m, data::merge(p, sz)),
        data::verdict(sets, p, data::merge(m, sz)),
        data::verdict(sets, s, data::merge(z, mp)),
        data::verdict(sets, z, data::merge(s, mp)),
    ]
}
