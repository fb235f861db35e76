//! A pattern with its table entries copied out, for searches that meet a few patterns in very many hands.

use super::entries::{Entries, verdicts};
use super::key::{Entry, Key};
use super::layout::*;
use super::ranks::{self, RANKS};
use super::{data, row_bytes};
use crate::distance::Distance;
use crate::tile_set::TileSet;
use crate::variant::Variant;

#[derive(Clone, Copy, Debug)]
pub(crate) struct CachedPattern {
    row: [u64; ROW_WORDS],
    entry: Entry,
    key: Key,
    class: u8,
}

impl CachedPattern {
    #[inline]
    pub(crate) fn new(key: Key) -> Self {
        let entry = key.entry();
        Self { row: data::words(row_bytes(entry.index())), entry, key, class: data::class(entry.index()) }
    }

    #[inline]
    pub(crate) const fn key(&self) -> Key {
        self.key
    }

    /// The distance under the default variant, with the useful tiles or else the spare ones.
    #[inline(always)]
    pub(crate) fn evaluate([m, p, s, z]: [&Self; 4], sets: usize, useful: bool) -> (Distance, TileSet) {
        let entries = Entries::new([m.entry, p.entry, s.entry, z.entry]);
        let verdicts = verdicts([m.class, p.class, s.class, z.class], sets);
        let standard = Distance(verdicts[3] as u8 % (1 << OPTIMAL_SHIFT));
        if entries.other_forms_distance(sets) <= standard {
            return in_every_form(entries, useful);
        }
        let ranks = |pattern: &Self, suit: usize| {
            let ([a, b, c], [x, y, z, _]) = (pattern.row, ranks::selection(verdicts[suit], true).0);
            let cells = a & x | b & y | c & z;
            let cells = cells | cells >> (2 * CELL_BITS);
            ((cells | cells >> CELL_BITS) >> if useful { USEFUL_SHIFT } else { 0 } & RANKS) << (9 * suit)
        };
        (standard, TileSet(ranks(m, 0) | ranks(p, 1) | ranks(s, 2) | ranks(z, 3)) & TileSet::ORDINARY)
    }
}

#[inline(never)]
fn in_every_form(entries: Entries, useful: bool) -> (Distance, TileSet) {
    let evaluation = entries.evaluate(4, Variant::DEFAULT);
    (evaluation.distance, if useful { evaluation.useful } else { evaluation.spare })
}
