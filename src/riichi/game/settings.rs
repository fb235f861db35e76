//! The rules that differ between tables, as data.

use crate::names::named;
use crate::scoring::{self, Preset, Rule};

named! {
    /// How long a game is.
    #[non_exhaustive]
    pub enum Length {
        /// The east and south rounds, and the west round if nobody has 30,000 by then.
        Hanchan = "hanchan" | "south",
        /// The east round, and the south round if nobody has 30,000 by then.
        East = "east" | "tonpuusen",
        /// One deal.
        Round = "round",
    }
}

/// A preset's rules for scoring and for the table, and the length of the game.
///
/// Presets other than Tenhou's and Mahjong Soul's score in their own way, and borrow Tenhou's table rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    scoring: scoring::Rules,
    length: Length,
    /// Three wins on one discard end the round as a draw. Otherwise all three are paid.
    pub(crate) triple_ron_aborts: bool,
    /// Thirteen orphans may rob a closed kong.
    pub(crate) orphans_rob_closed_kong: bool,
    /// The dealer is dealt 14 tiles, so the first discard is never a drawn one.
    pub(crate) dealer_is_dealt_fourteen: bool,
    /// How many times 300 points a honba is worth: 5 in the logs of Tenhou's quickest parlour rooms.
    pub(crate) honba_multiple: u16,
}

impl Rules {
    /// A hanchan on Tenhou.
    pub const DEFAULT: Self = Self::new(Preset::Tenhou);

    /// A hanchan under this preset.
    pub const fn new(preset: Preset) -> Self {
        let soul = matches!(preset, Preset::MahjongSoul);
        Self {
            preset,
            scoring: preset.rules(),
            length: Length::Hanchan,
            triple_ron_aborts: !soul,
            orphans_rob_closed_kong: soul,
            dealer_is_dealt_fourteen: soul,
            honba_multiple: 1,
        }
    }

    /// The same at another length.
    #[must_use]
    pub const fn with_length(self, length: Length) -> Self {
        Self { length, ..self }
    }

    /// The same with other scoring. Without [`Rule::RedFives`], seeded walls have no red fives.
    #[must_use]
    pub const fn with_scoring(self, scoring: scoring::Rules) -> Self {
        Self { scoring, ..self }
    }

    /// The preset that these rules began as.
    pub const fn preset(self) -> Preset {
        self.preset
    }

    /// The rules for scoring.
    #[inline]
    pub const fn scoring(self) -> scoring::Rules {
        self.scoring
    }

    /// The length.
    #[inline]
    pub const fn length(self) -> Length {
        self.length
    }

    #[inline]
    pub(crate) const fn red_fives(self) -> bool {
        self.scoring.has(Rule::RedFives)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::DEFAULT
    }
}
