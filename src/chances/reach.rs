//! Lists the hands in reach, and the links between those that differ by one tile.
//!
//! A *short* hand has 3n+1 tiles and a *full* one 3n+2. If a full hand is a short one plus a tile, then either
//! the tile is useful to the short hand or it is spare in the full one, and never both. Every listed hand makes
//! those moves, so the listing meets each link exactly once, and no neighbour has to be searched for.

use super::error::ChancesError;
use super::numbering::Numbering;
use super::parts::{Concealed, Parts, Survey};
use super::setting::Setting;
use super::sort::{Sort, Sorts};
use crate::distance::Distance;
use alloc::vec::Vec;

/// The hands that are listed between two calls of `stop`.
const STRETCH: usize = 1 << 13;

/// A full hand's number, with the one to four copies of the tile that lead to it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Draw(u32);

impl Draw {
    #[inline]
    const fn new(full: u32, copies: u8) -> Self {
        Self(4 * full + copies as u32 - 1)
    }

    #[inline]
    pub(super) const fn full(self) -> usize {
        self.0 as usize / 4
    }

    #[inline]
    pub(super) const fn copies(self) -> usize {
        self.0 as usize % 4 + 1
    }
}

/// A short hand and a full one that is not complete.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) short: u32,
    pub(super) draw: Draw,
}

/// A ready hand and a draw that completes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finish {
    pub(super) short: u32,
    /// Its number is among [`Reach::completed`].
    pub(super) draw: Draw,
    pub(super) sort: Sort,
}

/// How far a short hand has come, and how far it has to go.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stage {
    /// The tiles that the first hand lacks.
    pub(super) new: u8,
    pub(super) distance: Distance,
}

#[derive(Clone, Debug)]
pub(super) struct Reach {
    pub(super) parts: Parts,
    pub(super) short: Numbering,
    pub(super) full: Numbering,
    /// The hands won in riichi. They never discard, so they are kept out of `full`.
    won: Numbering,
    /// By short hand.
    pub(super) stages: Vec<Stage>,
    pub(super) links: Vec<Link>,
    /// In the order of their short hands.
    pub(super) finishes: Vec<Finish>,
    /// Each first discard and the hand that it leaves, or the first hand if it is short.
    pub(super) starts: Vec<(Option<Sort>, usize)>,
    riichi: bool,
    /// A hand is free to make any move while its new tiles and its distance add up to less.
    budget: u8,
}

impl Reach {
    pub(super) fn new() -> Self {
        Self {
            parts: Parts::new(),
            short: Numbering::default(),
            full: Numbering::default(),
            won: Numbering::default(),
            stages: Vec::new(),
            links: Vec::new(),
            finishes: Vec::new(),
            starts: Vec::new(),
            riichi: false,
            budget: 0,
        }
    }

    /// Where the complete hands are numbered.
    pub(super) fn completed(&self) -> &Numbering {
        if self.riichi { &self.won } else { &self.full }
    }

    pub(super) fn hands(&self) -> usize {
        self.short.end() + self.full.end() + self.won.end() - 3
    }

    pub(super) fn short_hand(&self, number: usize) -> Concealed {
        Concealed(self.short.key(number))
    }

    pub(super) fn list(
        &mut self,
        setting: &Setting,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), ChancesError> {
        let first = self.start(setting);
        let (mut full, mut checked) = (1, 0);
        // Breadth first, so that hands with numbers close together have the same neighbours.
        while self.stages.len() < self.short.end() || full < self.full.end() {
            while full < self.full.end() {
                self.list_discards(full);
                full += 1;
                self.check(setting, &mut checked, stop)?;
            }
            while self.stages.len() < self.short.end() {
                self.list_draws(self.stages.len());
                self.check(setting, &mut checked, stop)?;
            }
        }
        if setting.hand.must_discard() {
            let survey = self.parts.survey(first);
            let spare = Sorts(survey.held.0 & Sorts::of(survey.evaluation.spare).0);
            for sort in if self.is_free(&survey) { survey.held } else { spare } {
                let number = self.short.find(self.parts.discard(first, sort).0);
                self.starts.push((Some(sort), number.expect("the discard was listed")));
            }
        } else {
            self.starts.push((None, 1));
        }
        Ok(())
    }

    fn start(&mut self, setting: &Setting) -> Concealed {
        for numbering in [&mut self.short, &mut self.full, &mut self.won] {
            numbering.clear();
        }
        self.stages.clear();
        self.stages.push(Stage::default());
        self.links.clear();
        self.finishes.clear();
        self.starts.clear();
        self.riichi = setting.riichi;
        self.budget = setting.hand.distance().get() + setting.detour;
        let first = self.parts.start(setting);
        if setting.hand.must_discard() { &mut self.full } else { &mut self.short }.number(first.0);
        first
    }

    #[inline]
    fn check(
        &self,
        setting: &Setting,
        checked: &mut usize,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), ChancesError> {
        if self.hands() > setting.limit || self.parts.are_full() {
            let limit = setting.limit.min(self.hands() - 1);
            return Err(ChancesError::TooManyHands { limit, detour: setting.detour });
        }
        *checked += 1;
        if checked.is_multiple_of(STRETCH) && stop() { Err(ChancesError::Stopped) } else { Ok(()) }
    }

    #[inline]
    fn is_free(&self, survey: &Survey) -> bool {
        survey.new + survey.evaluation.distance.get() < self.budget
    }

    #[inline]
    fn list_draws(&mut self, number: usize) {
        let (hand, short) = (self.short_hand(number), number as u32);
        let survey = self.parts.survey(hand);
        let distance = survey.evaluation.distance;
        self.stages.push(Stage { new: survey.new, distance });
        let useful = Sorts(survey.drawable.0 & Sorts::of(survey.evaluation.useful).0);
        if distance == Distance::READY {
            let completed = if self.riichi { &mut self.won } else { &mut self.full };
            for sort in useful {
                let full = completed.number(self.parts.draw(hand, sort).0);
                self.finishes.push(Finish {
                    short,
                    draw: Draw::new(full, self.parts.left(hand, sort)),
                    sort,
                });
            }
            if self.riichi {
                return;
            }
        } else {
            for sort in useful {
                let full = self.full.number(self.parts.draw(hand, sort).0);
                self.links.push(Link { short, draw: Draw::new(full, self.parts.left(hand, sort)) });
            }
        }
        if self.is_free(&survey) {
            for sort in Sorts(survey.drawable.0 & !useful.0) {
                self.full.number(self.parts.draw(hand, sort).0);
            }
        }
    }

    #[inline]
    fn list_discards(&mut self, number: usize) {
        let hand = Concealed(self.full.key(number));
        let survey = self.parts.survey(hand);
        let spare = Sorts(survey.held.0 & Sorts::of(survey.evaluation.spare).0);
        for sort in spare {
            let short = self.short.number(self.parts.discard(hand, sort).0);
            self.links.push(Link { short, draw: Draw::new(number as u32, self.parts.left(hand, sort) + 1) });
        }
        if self.is_free(&survey) {
            for sort in Sorts(survey.held.0 & !spare.0) {
                self.short.number(self.parts.discard(hand, sort).0);
            }
        }
    }
}
