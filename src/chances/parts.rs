//! Hands as four numbered parts, one for each suit.
//!
//! Millions of hands share a few thousand parts. So a part's facts are worked out once, a hand fits one
//! word, and a draw or a discard is one load.

use super::numbering::Numbering;
use super::setting::Setting;
use super::sort::{FIVE, PLACES, RED_FIVE, Sort, SortCounts, Sorts};
use crate::distance::Distance;
use crate::lookup::{CachedPattern, Key};
use crate::tile::Piece;
use crate::tile_set::TileSet;
use alloc::vec::Vec;

const NEW_SHIFT: u32 = 56;
const SUIT_SHIFT: usize = 4 * PLACES;

/// The numbers of a hand's four parts, 16 bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Concealed(pub(super) u64);

impl Concealed {
    #[inline]
    pub(super) const fn part(self, suit: usize) -> usize {
        (self.0 >> (16 * suit)) as u16 as usize
    }
}

/// A part's copies of each place, a nibble each, and above them its suit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Copies(pub(super) u64);

impl Copies {
    #[inline]
    pub(super) const fn suit(self) -> usize {
        (self.0 >> SUIT_SHIFT) as usize
    }

    #[inline]
    pub(super) const fn at(self, place: usize) -> u8 {
        (self.0 >> (4 * place)) as u8 & 15
    }

    /// The same with every five plain.
    pub(super) const fn plain(self) -> Self {
        let reds = self.at(RED_FIVE) as u64;
        Self(self.0 - (reds << (4 * RED_FIVE)) + (reds << (4 * FIVE)))
    }
}

/// One suit's tiles.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Part {
    pattern: CachedPattern,
    /// For each [`Way`], the sorts that can go it. The top byte counts the tiles that the first hand lacks.
    /// No two parts of a hand have a sort in common, so a hand's words are the sums of its parts'.
    movable: [u64; 2],
    copies: Copies,
}

/// From a part to one with a tile more or less.
#[derive(Clone, Copy, Debug, Default)]
struct Step {
    /// The two parts' numbers, exclusive-ored; 0 until the step is first taken.
    change: u16,
    /// The copies of the tile that the smaller part can draw.
    copies: u8,
}

impl Step {
    #[inline]
    fn from(self, hand: Concealed, sort: Sort) -> Concealed {
        Concealed(hand.0 ^ u64::from(self.change) << (16 * sort.suit()))
    }
}

/// From a hand to one with a tile more or less.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) to: Concealed,
    /// The number of the hand that moves.
    pub(super) from: u32,
    pub(super) sort: Sort,
    /// The copies of the tile that the smaller hand can draw.
    pub(super) copies: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Draw,
    Discard,
}

/// What a hand's moves depend on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Survey {
    pub(super) distance: Distance,
    /// The tiles that the first hand lacks.
    pub(super) new: u8,
    /// The useful draws, or the spare discards.
    pub(super) direct: Sorts,
    /// The other draws or discards.
    pub(super) others: Sorts,
}

#[derive(Clone, Debug)]
pub(super) struct Parts {
    numbers: Numbering,
    parts: Vec<Part>,
    /// For each [`Way`], `PLACES` steps from each part.
    steps: [Vec<Step>; 2],
    first: SortCounts,
    /// The copies of each sort that a hand can have.
    pool: SortCounts,
    sets: usize,
}

impl Parts {
    pub(super) fn new() -> Self {
        let none = [0; _];
        Self {
            numbers: Numbering::default(),
            parts: Vec::new(),
            steps: Default::default(),
            first: none,
            pool: none,
            sets: 0,
        }
    }

    /// Forgets every part, and returns the first hand of a new search.
    pub(super) fn start(&mut self, setting: &Setting) -> Concealed {
        self.first = setting.held;
        self.pool = core::array::from_fn(|sort| setting.held[sort] + setting.unseen[sort]);
        self.sets = setting.hand.size() / 3;
        let (mut keys, mut movable) = (Key::EMPTY, [[0; 2]; 4]);
        let mut copies = [0, 1, 2, 3].map(|suit: u64| Copies(suit << SUIT_SHIFT));
        for sort in Sort::all() {
            let (suit, held) = (sort.suit(), setting.held[sort.index()]);
            keys[suit] = (0..held).fold(keys[suit], |key, _| key.with(sort.tile()));
            copies[suit].0 += u64::from(held) << (4 * sort.place());
            movable[suit][Way::Draw as usize] |= u64::from(setting.unseen[sort.index()] > 0) << sort.0;
            movable[suit][Way::Discard as usize] |= u64::from(held > 0) << sort.0;
        }
        let parts = [0, 1, 2, 3].map(|suit| Part {
            pattern: CachedPattern::new(keys[suit]),
            movable: movable[suit],
            copies: copies[suit],
        });
        self.numbers.clear();
        self.parts.clear();
        self.parts.push(parts[0]);
        self.parts.extend(parts);
        for steps in &mut self.steps {
            steps.clear();
            steps.resize(PLACES * self.parts.len(), Step::default());
        }
        Concealed(parts.iter().fold(0, |hand, part| {
            hand | u64::from(self.numbers.number(part.copies.0)) << (16 * part.copies.suit())
        }))
    }

    /// One more than the last part's number.
    pub(super) fn end(&self) -> usize {
        self.parts.len()
    }

    /// Whether the moves of so many hands might run out of numbers.
    pub(super) fn are_full(&self, hands: usize) -> bool {
        self.parts.len() + hands * self.pool.len() > usize::from(u16::MAX)
    }

    #[inline]
    pub(super) fn copies(&self, part: usize) -> Copies {
        self.parts[part].copies
    }

    /// The copies of a sort that the hand can still draw.
    pub(super) fn left(&self, hand: Concealed, sort: Sort) -> u8 {
        self.pool[sort.index()] - self.held(hand, sort)
    }

    pub(super) fn pieces(&self, hand: Concealed) -> impl Iterator<Item = Piece> {
        Sort::all().flat_map(move |sort| core::iter::repeat_n(sort.piece(), self.held(hand, sort).into()))
    }

    fn held(&self, hand: Concealed, sort: Sort) -> u8 {
        self.copies(hand.part(sort.suit())).at(sort.place())
    }

    /// Where the steps that any hand has taken lead from this one. Among those are all its listed neighbours.
    pub(super) fn known_steps(&self, hand: Concealed, way: Way) -> impl Iterator<Item = (Sort, Concealed)> {
        Sort::all().filter_map(move |sort| {
            let step = self.steps[way as usize][PLACES * hand.part(sort.suit()) + sort.place()];
            (step.change != 0).then(|| (sort, step.from(hand, sort)))
        })
    }

    #[inline(always)]
    pub(super) fn survey(&self, hand: Concealed, way: Way) -> Survey {
        let part = |suit: usize| &self.parts[hand.part(suit)];
        let [m, p, s, z] = [part(0), part(1), part(2), part(3)];
        let patterns = [&m.pattern, &p.pattern, &s.pattern, &z.pattern];
        let (distance, tiles) = CachedPattern::evaluate(patterns, self.sets, way == Way::Draw);
        let way = way as usize;
        let (sum, direct) =
            (m.movable[way] + p.movable[way] + s.movable[way] + z.movable[way], Sorts::of(tiles).0);
        let others = Sorts((sum % (1 << NEW_SHIFT)) & !direct);
        Survey { distance, new: (sum >> NEW_SHIFT) as u8, direct: Sorts(sum & direct), others }
    }

    /// The distance and the useful tiles.
    #[inline]
    pub(super) fn evaluate(&self, hand: Concealed) -> (Distance, TileSet) {
        let pattern = |suit: usize| &self.parts[hand.part(suit)].pattern;
        CachedPattern::evaluate([pattern(0), pattern(1), pattern(2), pattern(3)], self.sets, true)
    }

    /// The hand after a move, and the copies of the sort that the smaller of the two can draw.
    #[inline(always)]
    pub(super) fn step(&mut self, hand: Concealed, sort: Sort, way: Way) -> (Concealed, u8) {
        let from = hand.part(sort.suit());
        let mut step = self.steps[way as usize][PLACES * from + sort.place()];
        if step.change == 0 {
            step = self.first_step(from, sort, way);
        }
        (step.from(hand, sort), step.copies)
    }

    /// Adds a hand's moves to a list.
    #[inline(always)]
    pub(super) fn moves(
        &mut self,
        (from, hand): (u32, Concealed),
        sorts: Sorts,
        way: Way,
        list: &mut Vec<Move>,
    ) {
        for sort in sorts {
            let (to, copies) = self.step(hand, sort, way);
            list.push(Move { to, from, sort, copies });
        }
    }

    #[inline(never)]
    fn first_step(&mut self, from: usize, sort: Sort, way: Way) -> Step {
        let (old, place, draw) = (self.parts[from], sort.place(), way == Way::Draw);
        let one = 1 << (4 * place);
        let copies = Copies(if draw { old.copies.0 + one } else { old.copies.0 - one });
        let (to, pool) = (self.numbers.number(copies.0) as usize, self.pool[sort.index()]);
        if to == self.parts.len() {
            let new = |copies: Copies| u64::from(copies.at(place).saturating_sub(self.first[sort.index()]));
            let movable = |way: Way, can: bool| {
                let sorts = old.movable[way as usize] & !(1 << sort.0) | u64::from(can) << sort.0;
                sorts + (new(copies) << NEW_SHIFT) - (new(old.copies) << NEW_SHIFT)
            };
            let key = old.pattern.key();
            self.parts.push(Part {
                pattern: CachedPattern::new(if draw {
                    key.with(sort.tile())
                } else {
                    key.without(sort.tile())
                }),
                movable: [
                    movable(Way::Draw, copies.at(place) < pool),
                    movable(Way::Discard, copies.at(place) > 0),
                ],
                copies,
            });
            self.steps.iter_mut().for_each(|steps| steps.extend([Step::default(); PLACES]));
        }
        let step =
            Step { change: (from ^ to) as u16, copies: pool - copies.at(place).min(old.copies.at(place)) };
        self.steps[way as usize][PLACES * from + place] = step;
        self.steps[1 - way as usize][PLACES * to + place] = step;
        step
    }
}
