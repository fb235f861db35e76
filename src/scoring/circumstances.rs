//! Everything about a win but its tiles.

use crate::names::named;
use crate::tile::Tile;
use arrayvec::ArrayVec;

named! {
    /// The wind of a seat or of a round. It is also read from its letter, `1z` to `4z`, or its kanji.
    pub enum Wind {
        /// East, the dealer's seat.
        East = "east" | "e" | "1z" | "東",
        /// South.
        South = "south" | "s" | "2z" | "南",
        /// West.
        West = "west" | "w" | "3z" | "西",
        /// North.
        North = "north" | "n" | "4z" | "北",
    }
}

impl Wind {
    /// The wind's tile.
    #[inline]
    pub const fn tile(self) -> Tile {
        Tile(Tile::EAST.0 + self as u8)
    }
}

named! {
    /// Something that happened, and that the tiles do not show.
    #[non_exhaustive]
    pub enum Flag {
        /// The winner declared riichi.
        Riichi = "riichi",
        /// The winner declared riichi on their first discard, before any meld. It replaces `Riichi`.
        DoubleRiichi = "double_riichi",
        /// The win came within one turn of the riichi, with no meld between.
        Ippatsu = "ippatsu",
        /// The winning tile was the wall's last, or the discard after it.
        LastTile = "last_tile",
        /// The winning tile was the replacement for a kong.
        Rinshan = "rinshan",
        /// The winning tile was robbed from another player's kong.
        Chankan = "chankan",
        /// The win came on the winner's first draw, or on a discard before it, with no meld on the table.
        FirstDraw = "first_draw",
    }
}

impl Flag {
    /// Whether it can hold for a hand with these melds that wins this way, with riichi declared or not.
    pub fn fits(self, melds: &[crate::Meld], self_draw: bool, riichi: bool) -> bool {
        let closed = melds.iter().all(|meld| meld.kind() == crate::MeldKind::ConcealedKong);
        match self {
            Self::Riichi => closed,
            Self::DoubleRiichi | Self::Ippatsu => closed && riichi,
            Self::LastTile => true,
            Self::Rinshan => self_draw,
            Self::Chankan => !self_draw,
            Self::FirstDraw => melds.is_empty() && !riichi,
        }
    }
}

/// One indicator, and one more for each of four kongs.
const MAX_INDICATORS: usize = 5;

/// More than five indicators of one sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} indicators; there are at most five")]
pub struct TooManyIndicators(pub usize);

/// Who won, how, and what lay on the table.
///
/// ```
/// use suitwise::Tile;
/// use suitwise::scoring::{Circumstances, Flag, Wind};
///
/// let circumstances = Circumstances::new()
///     .with_seat(Wind::East)
///     .with_flag(Flag::Riichi)
///     .with_dora(&[Tile::WHITE])?
///     .with_honba(2);
/// assert!(circumstances.dealer());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Circumstances {
    self_draw: bool,
    seat: Wind,
    round: Wind,
    flags: u16,
    honba: u16,
    sticks: u16,
    three_player: bool,
    norths: u8,
    liable: Option<Wind>,
    dora: ArrayVec<Tile, MAX_INDICATORS>,
    ura: ArrayVec<Tile, MAX_INDICATORS>,
}

impl Circumstances {
    /// South wins on a discard in the east round of four players, with no flag, indicator, honba or stick.
    #[inline]
    pub const fn new() -> Self {
        Self {
            self_draw: false,
            seat: Wind::South,
            round: Wind::East,
            flags: 0,
            honba: 0,
            sticks: 0,
            three_player: false,
            norths: 0,
            liable: None,
            dora: ArrayVec::new_const(),
            ura: ArrayVec::new_const(),
        }
    }

    /// Sets whether the winner drew the winning tile.
    #[inline]
    #[must_use]
    pub fn with_self_draw(self, self_draw: bool) -> Self {
        Self { self_draw, ..self }
    }

    /// Sets the winner's wind. East is the dealer.
    #[inline]
    #[must_use]
    pub fn with_seat(self, seat: Wind) -> Self {
        Self { seat, ..self }
    }

    /// Sets the round's wind.
    #[inline]
    #[must_use]
    pub fn with_round(self, round: Wind) -> Self {
        Self { round, ..self }
    }

    /// Adds a flag.
    #[inline]
    #[must_use]
    pub fn with_flag(self, flag: Flag) -> Self {
        Self { flags: self.flags | 1 << flag as u16, ..self }
    }

    /// Sets the repeat counters, which add 100 points for each other player.
    #[inline]
    #[must_use]
    pub fn with_honba(self, honba: u16) -> Self {
        Self { honba, ..self }
    }

    /// Sets the riichi sticks that the winner collects, at 1000 points each.
    #[inline]
    #[must_use]
    pub fn with_sticks(self, sticks: u16) -> Self {
        Self { sticks, ..self }
    }

    /// Sets whether three play: without `2m` to `8m`, chows or a north seat, whose share nobody pays.
    #[inline]
    #[must_use]
    pub fn with_three_player(self, three_player: bool) -> Self {
        Self { three_player, ..self }
    }

    /// Sets the norths that the winner extracted in a three-player game. Each is a dora.
    #[inline]
    #[must_use]
    pub fn with_norths(self, norths: u8) -> Self {
        Self { norths, ..self }
    }

    /// Sets the seat that fed the last set of a yakuman, and is liable for it (pao).
    ///
    /// A winning discard is taken to be another player's. If it is the liable player's own, name nobody.
    #[inline]
    #[must_use]
    pub fn with_liable(self, liable: Option<Wind>) -> Self {
        Self { liable, ..self }
    }

    /// Sets the dora indicators: each makes the next tile a dora.
    #[inline]
    pub fn with_dora(self, indicators: &[Tile]) -> Result<Self, TooManyIndicators> {
        Ok(Self { dora: indicators.try_into().map_err(|_| TooManyIndicators(indicators.len()))?, ..self })
    }

    /// Sets the ura dora indicators, which need riichi.
    #[inline]
    pub fn with_ura(self, indicators: &[Tile]) -> Result<Self, TooManyIndicators> {
        Ok(Self { ura: indicators.try_into().map_err(|_| TooManyIndicators(indicators.len()))?, ..self })
    }

    /// Whether the winner drew the winning tile.
    #[inline]
    pub const fn self_draw(&self) -> bool {
        self.self_draw
    }

    /// The winner's wind.
    #[inline]
    pub const fn seat(&self) -> Wind {
        self.seat
    }

    /// Whether the winner sits east.
    #[inline]
    pub const fn dealer(&self) -> bool {
        matches!(self.seat, Wind::East)
    }

    /// The round's wind.
    #[inline]
    pub const fn round(&self) -> Wind {
        self.round
    }

    /// Whether the flag is set.
    #[inline]
    pub const fn has(&self, flag: Flag) -> bool {
        self.flags >> flag as u16 & 1 == 1
    }

    /// The repeat counters.
    #[inline]
    pub const fn honba(&self) -> u16 {
        self.honba
    }

    /// The riichi sticks.
    #[inline]
    pub const fn sticks(&self) -> u16 {
        self.sticks
    }

    /// Whether three play.
    #[inline]
    pub const fn three_player(&self) -> bool {
        self.three_player
    }

    /// The extracted norths.
    #[inline]
    pub const fn norths(&self) -> u8 {
        self.norths
    }

    /// The liable player's seat.
    #[inline]
    pub const fn liable(&self) -> Option<Wind> {
        self.liable
    }

    /// The dora indicators.
    #[inline]
    pub fn dora(&self) -> &[Tile] {
        &self.dora
    }

    /// The ura dora indicators.
    #[inline]
    pub fn ura(&self) -> &[Tile] {
        &self.ura
    }
}

impl Default for Circumstances {
    fn default() -> Self {
        Self::new()
    }
}
