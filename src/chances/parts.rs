//! Hands as four numbered parts, one for each suit.
//!
//! Millions of hands share a few thousand parts. So a part's facts are worked out once, a hand fits one
//! word, and a draw or a discard is one load.

use super::numbering::Numbering;
use super::setting::Setting;
use super::sort::{FIVE, PLACES, RED_FIVE, Sort, SortCounts, Sorts};
use crate::distance::Evaluation;
use crate::lookup::{Entries, Key};
use crate::variant::Variant;
use alloc::vec::Vec;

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
struct Part {
    /// The part after a draw and after a discard of each place; 0 until it is asked for.
    next: [[u16; PLACES]; 2],
    key: Key,
    /// The tiles that the first hand lacks.
    new: u8,
    held: u64,
    drawable: u64,
    copies: Copies,
}

/// What a hand's moves depend on.
pub(super) struct Survey {
    pub(super) evaluation: Evaluation,
    /// The tiles that the first hand lacks.
    pub(super) new: u8,
    pub(super) held: Sorts,
    pub(super) drawable: Sorts,
}

#[derive(Clone, Debug)]
pub(super) struct Parts {
    numbers: Numbering,
    parts: Vec<Part>,
    first: SortCounts,
    /// The copies of each sort that a hand can have.
    pool: SortCounts,
    sets: usize,
}

impl Parts {
    pub(super) fn new() -> Self {
        let none = [0; _];
        Self { numbers: Numbering::default(), parts: Vec::new(), first: none, pool: none, sets: 0 }
    }

    /// Forgets every part, and returns the first hand of a new search.
    pub(super) fn start(&mut self, setting: &Setting) -> Concealed {
        self.first = setting.held;
        self.pool = core::array::from_fn(|sort| setting.held[sort] + setting.unseen[sort]);
        self.sets = setting.hand.size() / 3;
        let mut parts = [0, 1, 2, 3].map(|suit: usize| Part {
            next: [[0; PLACES]; 2],
            key: Key::EMPTY[suit],
            new: 0,
            held: 0,
            drawable: 0,
            copies: Copies((suit as u64) << SUIT_SHIFT),
        });
        for sort in Sort::all() {
            let (part, held) = (&mut parts[sort.suit()], setting.held[sort.index()]);
            part.key = (0..held).fold(part.key, |key, _| key.with(sort.tile()));
            part.copies.0 += u64::from(held) << (4 * sort.place());
            part.held |= u64::from(held > 0) << sort.0;
            part.drawable |= u64::from(setting.unseen[sort.index()] > 0) << sort.0;
        }
        self.numbers.clear();
        self.parts.clear();
        self.parts.push(parts[0]);
        self.parts.extend(parts);
        Concealed(parts.iter().fold(0, |hand, part| {
            hand | u64::from(self.numbers.number(part.copies.0)) << (16 * part.copies.suit())
        }))
    }

    /// One more than the last part's number.
    pub(super) fn end(&self) -> usize {
        self.parts.len()
    }

    /// Whether one more hand's moves might run out of numbers.
    #[inline]
    pub(super) fn are_full(&self) -> bool {
        self.parts.len() + self.pool.len() > usize::from(u16::MAX)
    }

    #[inline]
    pub(super) fn copies(&self, part: usize) -> Copies {
        self.parts[part].copies
    }

    /// The copies of a sort that the hand can still draw.
    #[inline]
    pub(super) fn left(&self, hand: Concealed, sort: Sort) -> u8 {
        self.pool[sort.index()] - self.copies(hand.part(sort.suit())).at(sort.place())
    }

    #[inline(always)]
    pub(super) fn survey(&self, hand: Concealed) -> Survey {
        let part = |suit: usize| &self.parts[hand.part(suit)];
        let (m, p, s, z) = (part(0), part(1), part(2), part(3));
        Survey {
            evaluation: Entries::of_keys(&[m.key, p.key, s.key, z.key]).evaluate(self.sets, Variant::DEFAULT),
            new: m.new + p.new + s.new + z.new,
            held: Sorts(m.held | p.held | s.held | z.held),
            drawable: Sorts(m.drawable | p.drawable | s.drawable | z.drawable),
        }
    }

    #[inline]
    pub(super) fn draw(&mut self, hand: Concealed, sort: Sort) -> Concealed {
        self.step(hand, sort, true)
    }

    #[inline]
    pub(super) fn discard(&mut self, hand: Concealed, sort: Sort) -> Concealed {
        self.step(hand, sort, false)
    }

    #[inline(always)]
    fn step(&mut self, hand: Concealed, sort: Sort, draw: bool) -> Concealed {
        let from = hand.part(sort.suit());
        let to = match self.parts[from].next[usize::from(!draw)][sort.place()] {
            0 => self.link(from, sort, draw),
            known => known.into(),
        };
        Concealed(hand.0 ^ ((from ^ to) as u64) << (16 * sort.suit()))
    }

    #[inline(never)]
    fn link(&mut self, from: usize, sort: Sort, draw: bool) -> usize {
        let (old, place, one) = (&self.parts[from], sort.place(), 1 << (4 * sort.place()));
        let copies = Copies(if draw { old.copies.0 + one } else { old.copies.0 - one });
        let to = self.numbers.number(copies.0) as usize;
        if to == self.parts.len() {
            let new = |copies: Copies| copies.at(place).saturating_sub(self.first[sort.index()]);
            let with = |sorts: u64, present: bool| sorts & !(1 << sort.0) | u64::from(present) << sort.0;
            self.parts.push(Part {
                next: [[0; PLACES]; 2],
                key: if draw { old.key.with(sort.tile()) } else { old.key.without(sort.tile()) },
                new: old.new + new(copies) - new(old.copies),
                held: with(old.held, copies.at(place) > 0),
                drawable: with(old.drawable, copies.at(place) < self.pool[sort.index()]),
                copies,
            });
        }
        self.parts[from].next[usize::from(!draw)][place] = to as u16;
        self.parts[to].next[usize::from(draw)][place] = from as u16;
        to
    }
}
