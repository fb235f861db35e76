//! The rules that differ between tables, as data. The rulebook in `rules` reads them.

mod changes;
#[cfg(feature = "files")]
mod file;
mod values;

pub use changes::{RuleChanges, RulesError};

use super::seats::Seats;
use super::start::Start;
use crate::names::named;
use crate::scoring::{self, Preset, Rule};
use serde_json::Value;
use values::{Count, Points, RuleValue, Uma};

named! {
    /// How long a game is.
    #[non_exhaustive]
    pub enum Length {
        /// The east and south rounds.
        Hanchan = "hanchan" | "south",
        /// The east round.
        East = "east" | "tonpuusen",
        /// One deal.
        Round = "round",
    }
}

named! {
    /// Who gets the uma of places whose scores are equal.
    pub enum Ties {
        /// The seat that dealt earlier has the better place, and its uma.
        EarlierDealer = "earlier_dealer",
        /// They share it, with any odd hundreds to the seat that dealt earlier.
        Shared = "shared",
    }
}

named! {
    /// Who gets the riichi sticks that are left at the end of a game.
    pub enum LastSticks {
        /// First place.
        First = "first",
        /// All who have the highest score, with any odd hundreds to the seat that dealt earlier.
        Shared = "shared",
        /// The same, and nobody gets the odd hundreds.
        SharedRoundedDown = "shared_rounded_down",
        /// Nobody.
        Nobody = "nobody",
    }
}

named! {
    /// What comes of three wins on one tile.
    pub enum TripleRon {
        /// An abortive draw.
        Draw = "draw",
        /// All three are paid.
        All = "all",
        /// Only the next in turn wins.
        Nearest = "nearest",
    }
}

/// A rule for the table, as it is read and written by its key.
struct TableRule {
    key: &'static str,
    meaning: &'static str,
    get: fn(&Rules) -> Value,
    /// The error is what the rule expects.
    set: fn(&mut Rules, &Value) -> Result<(), String>,
}

/// Declares [`Rules`] from a row for each rule: its meaning, key, type, and value in each of [`Preset::ALL`].
macro_rules! table_rules {
    ($(#[doc = $meaning:literal] $key:ident: $type:ty = $presets:expr;)*) => {
        /// All the rules of a game: a preset's, for scoring and for the table, with any changes.
        ///
        /// With serde it is a file of rules, as `riichi rules --json` prints it.
        ///
        /// ```
        /// use suitwise::riichi::Rules;
        /// use suitwise::scoring::Preset;
        ///
        /// let club = Rules::new(Preset::Wrc).with("ippatsu", false)?.with("uma", "30,10")?;
        /// assert_eq!(club.get("starting_points"), Some(30_000.into()));
        /// assert_eq!(club.to_string(), "wrc uma=30000,10000,-10000,-30000 -ippatsu");
        /// # Ok::<(), suitwise::riichi::RulesError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Rules {
            preset: Preset,
            scoring: scoring::Rules,
            length: Length,
            seats: Seats,
            $(#[doc = $meaning] pub(crate) $key: $type,)*
        }

        impl Rules {
            /// A hanchan of four under this preset.
            pub const fn new(preset: Preset) -> Self {
                Self { preset, scoring: preset.rules(), length: Length::Hanchan, seats: Seats::Four, $($key: $presets[preset as usize],)* }
            }
        }

        const TABLE_RULES: &[TableRule] = &[$(TableRule {
            key: stringify!($key),
            meaning: $meaning.trim_ascii_start(),
            get: |rules| rules.$key.write(),
            set: |rules, value| RuleValue::read(value).map(|read| rules.$key = read),
        },)*];
    };
}

const YES: bool = true;
const NO: bool = false;
const POINTS_25: Points = Points(25_000);
const POINTS_30: Points = Points(30_000);
const UMA_15_5: Uma = Uma::of(15_000, 5000);

// Tenhou, Mahjong Soul, EMA 2016, EMA 2025, WRC, M.League. `docs/rules.md` says which values are unsure.
table_rules! {
    /// Each player's points as the game begins
    starting_points: Points = [POINTS_25, POINTS_25, POINTS_30, POINTS_30, POINTS_30, POINTS_25];
    /// Results count from here, and first place gets all that this is above the starting points (oka)
    return_points: Points = [POINTS_30, POINTS_25, POINTS_30, POINTS_30, POINTS_30, POINTS_30];
    /// What each place adds to a result
    uma: Uma = [Uma::of(20_000, 10_000), UMA_15_5, UMA_15_5, UMA_15_5, UMA_15_5, Uma::of(30_000, 10_000)];
    /// Who gets the uma and oka of equal scores: earlier_dealer or shared
    ties: Ties = { use Ties::*; [EarlierDealer, EarlierDealer, Shared, Shared, Shared, Shared] };
    /// Who gets the sticks left at the end: first, shared, shared_rounded_down or nobody
    last_sticks: LastSticks = { use LastSticks::*; [First, First, Shared, SharedRoundedDown, Nobody, Shared] };
    /// A score below zero ends the game
    bankruptcy: bool = [YES, YES, NO, NO, NO, NO];
    /// A last dealer who would deal again ends the game, if first with the target points
    dealer_stop: bool = [YES, YES, NO, NO, NO, NO];
    /// Until somebody has the target points, play goes on for up to one more wind
    extra_rounds: bool = [YES, YES, NO, NO, NO, NO];
    /// The points that those two rules ask for
    target_points: Points = [POINTS_30; 6];
    /// Two winners on one tile are both paid, and not only the next in turn
    double_ron: bool = [YES, YES, YES, YES, NO, NO];
    /// Three winners on one tile: draw, all or nearest
    triple_ron: TripleRon = { use TripleRon::*; [Draw, All, All, All, Nearest, Nearest] };
    /// Each winner on one tile gets the honba, and not only the next in turn
    honba_to_each: bool = [NO, NO, YES, YES, NO, NO];
    /// Each winner on one tile gets their own riichi stick back, before the next in turn takes the rest
    own_stick_back: bool = [NO, NO, YES, YES, NO, NO];
    /// What a honba is worth
    honba_points: Count<100, 3000> = [Count(300); 6];
    /// Nine different terminals and honours on the first turn may end the round
    nine_terminals: bool = [YES, YES, NO, NO, NO, NO];
    /// Four first discards of one wind end the round
    four_winds: bool = [YES, YES, NO, NO, NO, NO];
    /// Four riichi end the round
    four_riichi: bool = [YES, YES, NO, NO, NO, NO];
    /// Four kongs of several players end the round
    four_kongs: bool = [YES, YES, NO, NO, NO, NO];
    /// A river of only terminals and honours, none of them called, pays a mangan
    nagashi_mangan: bool = [YES, YES, NO, NO, NO, NO];
    /// A win within one turn of riichi adds a han
    ippatsu: bool = [YES; 6];
    /// Each kong turns up another dora indicator
    kong_dora: bool = [YES; 6];
    /// An open or added kong's indicator is turned up before the replacement, and not before the discard
    kong_dora_at_once: bool = [NO, NO, YES, YES, YES, YES];
    /// Thirteen orphans may rob a closed kong
    orphans_rob_closed_kong: bool = [NO, YES, YES, YES, NO, NO];
    /// Riichi needs 1,000 points
    riichi_needs_points: bool = [YES, YES, NO, NO, NO, NO];
    /// The draws that must be left for riichi
    riichi_needs_draws: Count<1, 70> = [Count(4), Count(4), Count(4), Count(1), Count(0), Count(1)];
    /// A kong in riichi must be a triplet in every reading, besides keeping the waits
    riichi_kong_keeps_sets: bool = [NO, NO, YES, YES, YES, YES];
    /// Melds count toward the four copies, so that no hand is ready on a fifth
    count_melds: bool = [NO, NO, YES, YES, YES, YES];
    /// The dealer is dealt 14 tiles, so the first discard is never a drawn one
    dealer_dealt_14: bool = [NO, YES, NO, NO, NO, NO];
    /// A kong's waiting indicator is turned up before an extracted north can be won on, and not after
    kong_dora_before_kita: bool = [NO, YES, NO, NO, NO, NO];
}

impl Rules {
    /// A hanchan on Tenhou.
    pub const DEFAULT: Self = Self::new(Preset::Tenhou);

    /// The edition of the presets, which logs and summaries name. Raise it when a preset's play changes.
    pub(crate) const VERSION: u32 = 2;

    /// What a preset's name means in a file of version 1: all but Mahjong Soul played at Tenhou's table.
    pub(crate) const fn of_version_1(preset: Preset) -> Self {
        let own @ Self { scoring, uma, .. } = Self::new(preset);
        let return_points = Points(POINTS_25.0 + own.return_points.0 - own.starting_points.0);
        match preset {
            Preset::MahjongSoul => own,
            _ => Self { preset, scoring, uma, return_points, ..Self::DEFAULT },
        }
    }

    /// The same at another length.
    #[must_use]
    pub const fn with_length(self, length: Length) -> Self {
        Self { length, ..self }
    }

    /// The same for so many players. If that is another number, the points, the uma and the rules that count seats
    /// become the preset's for it.
    #[must_use]
    pub fn with_seats(mut self, seats: Seats) -> Self {
        if seats == self.seats {
            return self;
        }
        let mut usual = Self::new(self.preset);
        if seats.is_three() {
            let first = usual.uma.0[0];
            usual.return_points.0 += 35_000 - usual.starting_points.0;
            (usual.starting_points, usual.target_points) = (Points(35_000), Points(40_000));
            (usual.uma, usual.honba_points) = (Uma(seats.of([first, 0, -first, 0])), Count(200));
            (usual.four_winds, usual.four_riichi) = (false, false);
            usual.riichi_needs_draws.0 -= u16::from(usual.riichi_needs_draws.0 == 4);
        }
        (self.starting_points, self.return_points) = (usual.starting_points, usual.return_points);
        (self.target_points, self.uma, self.honba_points) =
            (usual.target_points, usual.uma, usual.honba_points);
        (self.four_winds, self.four_riichi) = (usual.four_winds, usual.four_riichi);
        Self { seats, riichi_needs_draws: usual.riichi_needs_draws, ..self }
    }

    /// Another preset's rules, at the same length and for as many players.
    #[must_use]
    pub fn with_preset(self, preset: Preset) -> Self {
        Self::new(preset).with_length(self.length).with_seats(self.seats)
    }

    /// The same with other scoring. Without [`Rule::RedFives`], seeded walls have no red fives.
    #[must_use]
    pub const fn with_scoring(self, scoring: scoring::Rules) -> Self {
        Self { scoring, ..self }
    }

    /// The preset that these rules began as.
    pub const fn preset(&self) -> Preset {
        self.preset
    }

    /// The rules for scoring.
    #[inline]
    pub const fn scoring(&self) -> scoring::Rules {
        self.scoring
    }

    /// How many play.
    #[inline]
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// A honba is a whole hundred from each other player.
    pub(crate) const fn honba_step(&self) -> u16 {
        100 * (self.seats.count() as u16 - 1)
    }

    /// The length.
    #[inline]
    pub const fn length(&self) -> Length {
        self.length
    }

    /// East 1, with the starting points.
    pub const fn first_round(&self) -> Start {
        Start::FIRST.carrying([self.starting_points.0; 4], 0).with_seats(self.seats)
    }

    #[inline]
    pub(crate) const fn red_fives(&self) -> bool {
        self.scoring.has(Rule::RedFives)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::DEFAULT
    }
}
