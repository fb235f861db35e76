//! The solver and its answer.

use super::error::ChancesError;
use super::lanes::Lanes;
use super::outlook::Outlook;
use super::passes::Passes;
use super::payouts::Payouts;
use super::question::Question;
use super::reach::Reach;
use super::setting::Setting;
use super::sort::Sorts;
use super::{LAST_TURN, MAX_HANDS};
use crate::tile_set::TileSet;
use alloc::vec::Vec;
use core::fmt;

/// Answers questions. It keeps its memory from one to the next, unless that holds over a million hands.
/// No answer depends on an earlier one.
pub struct Solver {
    pub(super) reach: Reach,
    pub(super) payouts: Payouts,
    pub(super) passes: Passes,
    outlooks: Vec<Outlook>,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self {
            reach: Reach::new(),
            payouts: Payouts::default(),
            passes: Passes::default(),
            outlooks: Vec::new(),
        }
    }

    /// The chances of each discard, or of a hand of 3n+1 tiles as it is.
    pub fn solve(&mut self, question: &Question) -> Result<Solution<'_>, ChancesError> {
        self.solve_until(question, &mut || false)
    }

    /// The same, but it calls `stop` every few milliseconds, and gives up once that is true.
    pub fn solve_until(
        &mut self,
        question: &Question,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Solution<'_>, ChancesError> {
        let mut setting = Setting::new(question)?;
        match self.work_out(&setting, stop) {
            Err(ChancesError::TooManyHands { detour: 0, .. })
                if !setting.estimates && setting.limit == MAX_HANDS =>
            {
                setting.estimates = true;
                self.work_out(&setting, stop)?;
            }
            outcome => outcome?,
        }
        Ok(Solution { solver: self, setting })
    }

    pub(super) fn work_out(
        &mut self,
        setting: &Setting,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), ChancesError> {
        // The stages of a large search peak at different times. Kept memory would add the peaks together.
        self.trim();
        self.reach.list(setting, stop)?;
        self.payouts.work_out(setting, &self.reach, stop)?;
        self.passes.lay_out(&self.reach, &self.payouts.pays);
        self.reach.release_links();
        self.start_outlooks(setting);
        for turn in (setting.turn..=LAST_TURN).rev() {
            if stop() {
                return Err(ChancesError::Stopped);
            }
            self.passes.pass(turn, setting, &self.reach, &self.payouts);
            for outlook in &mut self.outlooks {
                outlook.by_turn[usize::from(turn - 1)] =
                    self.passes.values()[self.passes.place(outlook.hand)];
            }
        }
        self.outlooks.sort_by_cached_key(Outlook::rank);
        Ok(())
    }

    /// Frees the memory if the last search listed over a million hands, as the next search would.
    pub fn trim(&mut self) {
        if self.reach.is_large() {
            *self = Self::new();
        }
    }

    fn start_outlooks(&mut self, setting: &Setting) {
        self.outlooks.clear();
        for &(discard, hand) in &self.reach.starts {
            let absent = if setting.circumstances.three_player() {
                TileSet::MIDDLE_CHARACTERS
            } else {
                TileSet::EMPTY
            };
            let useful = self.reach.parts.evaluate(self.reach.short_hand(hand)).1 - absent;
            let copies = Sorts::of(useful).map(|sort| u32::from(setting.unseen[sort.index()]));
            self.outlooks.push(Outlook {
                discard: discard.map(|sort| setting.held_piece(sort)),
                distance: self.reach.stages[hand].distance,
                useful,
                useful_count: copies.sum(),
                hand,
                turn: setting.turn,
                by_turn: [Lanes::ZERO; _],
            });
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

/// An answer, which lives in its solver's memory.
#[derive(Debug)]
pub struct Solution<'a> {
    pub(super) solver: &'a mut Solver,
    pub(super) setting: Setting,
}

impl Solution<'_> {
    /// The discards, best score first; with a detour of 0, only those that keep the distance, and so none
    /// for a complete hand. A hand of 3n+1 tiles has one outlook, without a discard.
    pub fn outlooks(&self) -> &[Outlook] {
        &self.solver.outlooks
    }

    /// The detour that was used.
    pub const fn detour(&self) -> u8 {
        self.setting.detour
    }

    /// Whether a ready hand is in riichi: the question allows it, and the hand is closed.
    pub const fn riichi(&self) -> bool {
        self.setting.riichi
    }

    /// Whether the numbers are estimates, as they are for a hand that is too far from winning for a quick search.
    pub const fn is_estimate(&self) -> bool {
        self.setting.estimates
    }

    /// The number of hands in reach, or of those that an estimate listed.
    pub fn hands(&self) -> usize {
        self.solver.reach.hands()
    }

    /// The number of unseen tiles.
    pub fn unseen(&self) -> usize {
        self.setting.wall() + usize::from(self.setting.coming_norths)
    }
}
