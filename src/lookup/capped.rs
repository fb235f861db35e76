//! The standard form when fewer than four copies of some tiles can come into the hand.
//!
//! No table can be keyed on that. But a cap never brings a target nearer, so the tables still say which targets
//! matter, and only those that might break a cap are held against their [planes](super::planes).

use super::entries::{Entries, verdicts};
use super::layout::*;
use super::planes::{CappedSuit, Caps};
use super::ranks::RANKS;
use super::shapes::Shape;
use super::{data, row_bytes};
use crate::distance::Evaluation;
use crate::tile::{Suit, Tile};
use crate::tile_set::TileSet;

/// The tiles missing for a target that the caps rule out. Four of these fit in a byte.
const UNMET: u8 = 60;

/// The tiles missing for each target.
type Profile = [u8; TARGETS];

/// The distance, and for each suit a bit for each target that it has in a best division.
type Verdict = (u8, [u16; 4]);

/// What each suit could do for each target.
pub(crate) struct Prospects {
    counts: [u8; Tile::ORDINARY],
    caps: Caps,
    /// Exact for the targets of the best divisions. For the others they may be too low.
    profiles: [Profile; 4],
    whole: usize,
    best: Evaluation,
}

impl Prospects {
    /// `entries` are those of `counts` for four players; `caps` alone say which tiles are out.
    pub(crate) fn new(entries: &Entries, counts: &[u8; Tile::ORDINARY], caps: &Caps, sets: usize) -> Self {
        let (classes, whole) = (entries.classes(), target(sets, true));
        let (profiles, best) = (classes.map(data::profile), Evaluation::UNREACHABLE);
        let mut prospects = Self { counts: *counts, caps: *caps, profiles, whole, best };
        let uncapped = verdicts(classes, sets);
        let distance = uncapped[0] as u8 % (1 << OPTIMAL_SHIFT);
        let mut verdict = (distance, uncapped.map(|verdict| verdict >> OPTIMAL_SHIFT));
        while !prospects.confirm(entries, verdict) {
            verdict = prospects.verdict();
        }
        prospects
    }

    /// Gathers the tile sets of a verdict. A target that proves further off than was thought gets one more
    /// missing tile in its profile, and the verdict then falls.
    fn confirm(&mut self, entries: &Entries, (distance, optimal): Verdict) -> bool {
        let (mut best, mut stands) = (Evaluation::new(distance, 0, 0), true);
        let capped = (0..Tile::ORDINARY).fold(0, |bits, kind| bits | u64::from(self.caps[kind] < 4) << kind);
        for (suit, mut targets) in optimal.into_iter().enumerate() {
            let (index, own) = (entries.suits[suit].index(), TileSet::of_suit(Suit::ALL[suit]));
            let (row, uncapped) = (data::words(row_bytes(index)), data::profile(data::class(index)));
            let tiles = |ranks: u64| TileSet((ranks & RANKS) << (9 * suit)) & own;
            let (held, capped) = (tiles(row[0] >> COPIES_SHIFT), TileSet(capped) & own);
            let open = |tile: &Tile| self.counts[tile.index()] < self.caps[tile.index()];
            let may_come = (own - (held | capped)) | (held | capped).iter().filter(open).collect();
            let capped_suit = CappedSuit { suit, counts: &self.counts, caps: &self.caps, held, capped };
            while targets != 0 {
                let target = targets.trailing_zeros() as usize;
                targets &= targets - 1;
                let ((word, shift), missing) = (cell(target), &mut self.profiles[suit][target]);
                let by_row = [tiles(row[word] >> shift >> USEFUL_SHIFT), tiles(row[word] >> shift)];
                let size = (3 * (target / 2) + 2 * (target % 2)) as u8;
                // The row stands unless one of its nearest patterns takes more of a capped kind.
                let found = if (by_row[0] & capped).is_empty() {
                    Some(by_row)
                } else {
                    let [useful, spare] = if *missing == uncapped[target] { by_row } else { [own, held] };
                    capped_suit.meets(
                        target,
                        size - *missing,
                        [(useful & may_come) - best.useful, spare - best.spare],
                    )
                };
                match found {
                    Some([useful, spare]) => {
                        (best.useful, best.spare) = (best.useful | useful, best.spare | spare)
                    }
                    None => (stands, *missing) = (false, if *missing < size { *missing + 1 } else { UNMET }),
                }
            }
        }
        self.best = best;
        stands
    }

    /// What the table of verdicts would say of the present profiles.
    fn verdict(&self) -> Verdict {
        let [m, p, s, z] = &self.profiles;
        let (mp, sz) = (merged(m, p), merged(s, z));
        let others = [merged(p, &sz), merged(m, &sz), merged(&mp, z), merged(&mp, s)];
        let total =
            |suit: usize, target: usize| self.profiles[suit][target] + others[suit][self.whole - target];
        let distance = (0..=self.whole).fold(u8::MAX, |least, target| least.min(total(0, target)));
        let optimal =
            |suit| (0..=self.whole).map(|target| u16::from(total(suit, target) == distance) << target).sum();
        (distance, [0, 1, 2, 3].map(optimal))
    }

    pub(crate) const fn evaluate(&self) -> Evaluation {
        self.best
    }

    /// Every way to divide the sets and the pair among the suits, as a target for each.
    fn divisions(&self) -> impl Iterator<Item = [usize; 4]> + use<> {
        let parts = |whole: usize| (0..=whole).filter_map(move |part| Some((part, remainder(whole, part)?)));
        parts(self.whole).flat_map(move |(m, rest)| {
            parts(rest).flat_map(move |(p, rest)| parts(rest).map(move |(s, z)| [m, p, s, z]))
        })
    }

    /// Of the nearest winning hands, the one whose four shapes have the greatest total merit.
    pub(crate) fn nearest(&self, merit: impl Fn(usize, Shape) -> u32) -> [Shape; 4] {
        let mut chosen = [[None; TARGETS]; 4];
        let mut choose = |suit: usize, target: usize| -> (u32, Shape) {
            *chosen[suit][target].get_or_insert_with(|| {
                let (counts, caps) = (nibbles(&self.counts, suit), nibbles(&self.caps, suit));
                let allowed =
                    Shape::of_target(suit, target).filter(|shape| surplus(shape.counts(), caps) == 0);
                let nearest =
                    allowed.filter(|shape| surplus(shape.counts(), counts) == self.profiles[suit][target]);
                let rated = nearest.map(|shape| (merit(suit, shape), shape));
                rated.max_by_key(|&(merit, _)| merit).expect("a target that can be met has a nearest shape")
            })
        };
        let missing = |targets: [usize; 4]| (0..4).map(|suit| self.profiles[suit][targets[suit]]).sum::<u8>();
        self.divisions()
            .filter(|&targets| missing(targets) == self.best.distance.0)
            .map(|targets| [0, 1, 2, 3].map(|suit| choose(suit, targets[suit])))
            .max_by_key(|shapes| shapes.iter().map(|&(merit, _)| merit).sum::<u32>())
            .expect("some division is the best")
            .map(|(_, shape)| shape)
    }
}

/// The profile of two groups of suits together.
fn merged(a: &Profile, b: &Profile) -> Profile {
    let mut both = [u8::MAX; TARGETS];
    for own in 0..5 {
        for more in 0..5 - own {
            let missing = |own_pair, pair| a[target(own, own_pair)] + b[target(more, pair)];
            let [bare, paired] = [false, true].map(|pair| target(own + more, pair));
            both[bare] = both[bare].min(missing(false, false));
            both[paired] = both[paired].min(missing(true, false)).min(missing(false, true));
        }
    }
    both
}

/// One suit's values, a nibble for each rank.
fn nibbles(values: &[u8; Tile::ORDINARY], suit: usize) -> u64 {
    values[9 * suit..].iter().take(9).rev().fold(0, |word, &value| word << 4 | u64::from(value))
}

/// How much the nibbles of `a` exceed those of `b`, in all.
fn surplus(a: u64, b: u64) -> u8 {
    const ONES: u64 = 0x1_1111_1111;
    const GUARDS: u64 = 8 * ONES;
    let difference = (a | GUARDS) - b;
    let each = difference & (((difference & GUARDS) >> 3) * 7);
    (each.wrapping_mul(ONES) >> 32 & 15) as u8
}
