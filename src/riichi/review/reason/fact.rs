//! The facts that a reason is made of.

use crate::scoring::{Wind, Yaku};
use crate::{Piece, Tile, TileSet};
use serde::Serialize;

/// One true thing in favour of a move, against another. Of two figures, the favoured move's comes first.
///
/// In JSON its `type` is its name in snake case. Counts of tiles are of the copies that the seat cannot see.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Fact {
    /// It leaves the hand nearer to ready.
    Shanten { shanten: [i8; 2] },
    /// At the same shanten it leaves more useful `tiles`. Only it accepts the kinds that are `gained`.
    Ukeire { tiles: [u32; 2], gained: TileSet },
    /// Both are ready, and its wait has more tiles.
    Wait { waits: [TileSet; 2], tiles: [u32; 2] },
    /// Both are ready, and only it waits on `tiles` that are honours, terminals or suji of the seat's river.
    EasierWait { tiles: TileSet },
    /// At the same shanten, it leaves more useful tiles after the next useful draw, on average.
    NextUkeire { tiles: [f64; 2] },
    /// More `tiles` would widen its hand by four useful tiles, without bringing it nearer.
    Upgrades { tiles: [u32; 2] },
    /// It is further from ready, with more useful tiles.
    StepBack { shanten: [i8; 2], tiles: [u32; 2] },
    /// The other is ready in furiten, since the seat has discarded these `tiles`.
    Furiten { tiles: TileSet },
    /// The other is not ready, and needs `tiles` that the seat has discarded.
    FuritenAhead { tiles: TileSet },
    /// The other is ready, without a yaku for a ron on these `tiles`.
    NoYaku { tiles: TileSet },
    /// The other opens a hand that has no yaku yet. The nearest is so many tiles `away`.
    NoYakuYet { yaku: Yaku, away: u8 },
    /// Fewer of its tiles must change for a yaku.
    NearerYaku { yaku: Yaku, away: [u8; 2] },
    /// It keeps more copies of an honour whose triplet is a yaku.
    ValueHonour { tile: Tile, copies: [u8; 2] },
    /// Both are ready, and a larger share of its winning `tiles` give this yaku, or are dora themselves.
    WinsWith { yaku: Yaku, tiles: [u32; 2], worth: [i32; 2] },
    /// It keeps more dora, red fives included.
    Dora { dora: [u8; 2] },
    /// The other discards a `tile` within two ranks of a `dora`.
    NearDora { tile: Piece, dora: Tile },
    /// It keeps the hand closed.
    Closed { worth: [i32; 2] },
    /// It declares riichi.
    Riichi { worth: [i32; 2] },
    /// It stays silent, with a yaku on each live wait, and wins more often.
    Silent { worth: i32, win: [f64; 2] },
    /// The other declares riichi, and so cannot fold. That player is `against` it in riichi.
    CannotFold { against: Option<Wind> },
    /// It is a kong, which may turn a `dora`.
    Kong { dora: bool },
    /// It extracts a north, for a han and a replacement.
    Kita,
    /// The other is a kong that turns a dora. That player is `against` it in riichi.
    KongDora { against: Option<Wind> },
    /// Only it is ready, near the end of the wall.
    ReadyAtDraw { draws_left: usize },
    /// It is less likely to deal in, above all to one player. It may have no discard.
    Safer { against: Wind, threat: Sign, covers: [Option<Cover>; 2], risk: [f64; 2] },
    /// The other discards the `tile` whose pon would make the seat liable for a yakuman.
    Liability { against: Wind, tile: Piece },
    /// It keeps more `tiles` that are genbutsu against a player.
    SafeTiles { against: Wind, tiles: [u32; 2] },
    /// It discards a `tile` of which it holds more `copies`, and those are safe once it has passed.
    SafeAgain { tile: Piece, copies: u8 },
    /// It keeps a `tile` that will be safe later: an honour of which at most two are unseen.
    SafeLater { tile: Piece, unseen: u8 },
    /// It discards a `tile` that is nearer the middle of a suit than the other's, while that deals in less than once in 50.
    DangerFirst { tile: Piece, risk: f64 },
    /// It keeps more concealed tiles to fold with.
    MoreTiles { tiles: [usize; 2] },
    /// The other discards a dora or a value honour that can still be called.
    Feeds { tile: Piece },
    /// It wins these `points` now. The other wins `later` with this chance.
    WinNow { points: i32, later: f64 },
    /// The other wins `points` now. It wins `later` with this chance, for this `worth`.
    WinLater { points: i32, later: f64, worth: i32 },
    /// The win that is on offer ends the game in this place, before any ura dora.
    Finish { place: u8 },
    /// Both are ready in the last round, and its best win, before ura dora, reaches a better place.
    Reach { place: [u8; 2] },
    /// In the last round the seat is `gap` points behind the next place, or as the leader ahead.
    Standing { place: u8, gap: i32 },
    /// In the last round, a mangan to that player would take the seat from its place to another.
    Drop { against: Wind, place: [u8; 2] },
    /// It asks for a new deal, in place of a hand that wins with this chance.
    Redeal { win: f64 },
    /// It wins more often, by the adviser's estimate.
    WinChance { win: [f64; 2] },
    /// Its wins are worth more.
    Worth { worth: [i32; 2] },
    /// No fact favours it: only the adviser's `value` does, by so many points.
    Level { value: i32 },
}

#[cfg(test)]
crate::generated::described!(Fact, |_| schemars::json_schema!({}), "Fact");

/// What shows that a player may be ready.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sign {
    /// Their melds hold all three dragons, all four winds or four kongs.
    Yakuman,
    /// They have declared it.
    Riichi,
    /// Only their calls and their river do.
    Play {
        /// Their called melds.
        calls: usize,
        /// The chance that they are ready.
        ready: f64,
    },
}

/// How safe a discard is against one player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cover {
    /// The discard.
    pub tile: Piece,
    /// The best reason to think it safe. Tiles that have passed their riichi count as their discards.
    pub mark: crate::analysis::Mark,
    /// Whether it has gone by since their hand last changed.
    pub passed: bool,
    /// Its unseen copies.
    pub unseen: u8,
}

impl Fact {
    /// The opponent whose river and melds it depends on.
    pub const fn against(&self) -> Option<Wind> {
        match *self {
            Self::Safer { against, .. }
            | Self::Liability { against, .. }
            | Self::SafeTiles { against, .. }
            | Self::Drop { against, .. } => Some(against),
            Self::CannotFold { against } | Self::KongDora { against } => against,
            _ => None,
        }
    }

    /// Whether it depends on the seat's own river.
    pub const fn needs_river(&self) -> bool {
        matches!(self, Self::Furiten { .. } | Self::FuritenAhead { .. } | Self::EasierWait { .. })
    }

    /// Whether it depends on the scores.
    pub const fn needs_scores(&self) -> bool {
        matches!(self, Self::Finish { .. } | Self::Reach { .. } | Self::Standing { .. } | Self::Drop { .. })
    }

    /// Whether it is of the sort that can only tip a close balance.
    pub(super) fn is_slight(&self) -> bool {
        match self {
            Self::Safer { risk, .. } => risk[1] - risk[0] < 0.005,
            Self::NearDora { .. }
            | Self::SafeLater { .. }
            | Self::DangerFirst { .. }
            | Self::Feeds { .. } => true,
            _ => matches!(self, Self::ValueHonour { copies: [1, _], .. } | Self::MoreTiles { .. }),
        }
    }

    /// Whether it only repeats the adviser's figures.
    pub const fn is_estimate(&self) -> bool {
        matches!(self, Self::WinChance { .. } | Self::Worth { .. } | Self::Level { .. })
    }
}
