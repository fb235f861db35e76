//! Refuses wins that cannot have happened.

use super::circumstances::{Circumstances, Flag, Wind};
use super::rules::Rules;
use super::settlement::fed_yakuman;
use crate::hand::Hand;
use crate::meld::{MeldKind, Set};
use crate::tile::Tile;
use crate::tile_set::{FifthCopy, TileCounts, TileSet};

/// Why a hand has no score.
///
/// `NotWinning`, `NoYaku` and `Furiten` are answers about a possible hand. The others say that the question is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "alloc", derive(strum::IntoStaticStr), strum(serialize_all = "snake_case"))]
#[non_exhaustive]
pub enum ScoreError {
    /// The tile does not complete the hand.
    #[error("{0} does not complete the hand")]
    NotWinning(Tile),
    /// The hand is complete, but no reading has a yaku.
    #[error("the hand is complete but has no yaku; dora and red fives are none by themselves")]
    NoYaku,
    /// The hand does not have 13 tiles, with each meld counted as three.
    #[error(
        "the hand has {0} tiles, with each meld counted as three; expected 13: all the melds, and not the winning tile"
    )]
    WrongSize(usize),
    /// One of the contest's specials.
    #[error("Japanese mahjong has no {0} tile")]
    Special(Tile),
    /// A hand of the three-player variant, in circumstances that are for four players.
    #[error("the circumstances are for four players, and this is a three-player hand")]
    ThreePlayer,
    /// The hand, the winning tile and the indicators hold a tile five times.
    #[error("a fifth copy of {0} among the hand, the winning tile and the indicators; there are only four")]
    FifthCopy(Tile),
    /// A robbed kong has all four copies, yet there is another.
    #[error(
        "chankan on {0} needs a fifth copy: the kong has all four, and the hand or an indicator has another"
    )]
    RobbedCopy(Tile),
    /// Riichi with a called meld.
    #[error("{0} with an open hand; only concealed kongs, as in (1111m), keep a hand closed")]
    OpenHand(Flag),
    /// Ippatsu without riichi.
    #[error("ippatsu without riichi")]
    IppatsuWithoutRiichi,
    /// Ura dora indicators without riichi.
    #[error("ura dora indicators without riichi")]
    UraWithoutRiichi,
    /// More ura indicators than dora indicators, of which there is always one.
    #[error("{0} ura indicators are more than the dora indicators; there is one under each")]
    TooManyUra(usize),
    /// Rinshan without a kong.
    #[error("rinshan without a kong in the hand")]
    RinshanWithoutKong,
    /// Rinshan on a discard.
    #[error("rinshan on a discard; a kong's replacement tile is a self-draw")]
    RinshanOnDiscard,
    /// Chankan on a self-draw.
    #[error("chankan on a self-draw; the tile comes from another player's kong")]
    ChankanOnSelfDraw,
    /// A win on the first draw with a meld.
    #[error("first_draw with a meld; any meld or kong ends the first turn")]
    FirstDrawWithMeld,
    /// The dealer wins on a discard before their first draw.
    #[error("first_draw on a discard for the dealer, who draws before anyone discards")]
    FirstDrawDealerOnDiscard,
    /// Two flags that exclude each other.
    #[error("{0} and {1} cannot both hold for one win")]
    Conflict(Flag, Flag),
    /// One of `2m` to `8m` among three players.
    #[error("three-player mahjong has no {0}")]
    NotInThreePlayer(Tile),
    /// A chow among three players.
    #[error("three-player mahjong has no chows")]
    ThreePlayerChow,
    /// A north seat among three players.
    #[error("three-player mahjong has no north seat")]
    ThreePlayerNorthSeat,
    /// Extracted norths among four players.
    #[error("extracted norths in a game of four; only three-player mahjong has them")]
    NorthsAmongFour,
    /// More than four norths, with the extracted ones.
    #[error("{0} extracted norths make more than four, with those in the hand and the indicators")]
    TooManyNorths(u8),
    /// A win on the first draw after an extracted north.
    #[error("first_draw with an extracted north, which ends the first turn")]
    FirstDrawWithNorth,
    /// The winner is named as the liable player.
    #[error("the liable player sits {0}, and so does the winner; expected another seat")]
    LiableWinner(Wind),
    /// A liable player, but no melds that make one.
    #[error(
        "nobody is liable for this hand; that takes melds of all three dragons or all four winds, or under four_kongs_liability four kongs, one of them called"
    )]
    NoLiability,
    /// A wait is among the player's own discards. Only an analysis that is given those says so.
    #[error("furiten: a wait is among the player's own discards, so only a self-draw wins")]
    Furiten,
}

impl ScoreError {
    /// `not_winning`, `no_yaku` or `furiten` if this is an answer, and `None` if the question is wrong.
    pub const fn answer(&self) -> Option<&'static str> {
        match self {
            Self::NotWinning(_) => Some("not_winning"),
            Self::NoYaku => Some("no_yaku"),
            Self::Furiten => Some("furiten"),
            _ => None,
        }
    }
}

impl From<FifthCopy> for ScoreError {
    fn from(FifthCopy(tile): FifthCopy) -> Self {
        Self::FifthCopy(tile)
    }
}

/// No kong is made on the last tile, a kong ends ippatsu, and riichi takes a discard.
const CONFLICTS: [(Flag, Flag); 8] = [
    (Flag::Rinshan, Flag::Chankan),
    (Flag::Rinshan, Flag::LastTile),
    (Flag::Rinshan, Flag::Ippatsu),
    (Flag::Chankan, Flag::LastTile),
    (Flag::FirstDraw, Flag::Riichi),
    (Flag::FirstDraw, Flag::DoubleRiichi),
    (Flag::FirstDraw, Flag::LastTile),
    (Flag::FirstDraw, Flag::Chankan),
];

#[inline]
fn refuse(wrong: bool, error: ScoreError) -> Result<(), ScoreError> {
    if wrong { Err(error) } else { Ok(()) }
}

#[inline]
pub(super) fn is_open(hand: &Hand) -> bool {
    hand.melds().iter().fold(false, |open, meld| open | (meld.kind() != MeldKind::ConcealedKong))
}

/// The checks that hold for any winning tile, drawn or not. Adds the indicators and the extracted
/// norths to the hand's `tiles`.
#[inline(always)]
pub(super) fn before_the_win(
    hand: &Hand,
    tiles: &mut TileCounts,
    circumstances: &Circumstances,
) -> Result<(), ScoreError> {
    let has = |flag| circumstances.has(flag);
    let size = hand.size() + 3 * hand.melds().len();
    refuse(size != 13, ScoreError::WrongSize(size))?;
    for indicators in [circumstances.dora(), circumstances.ura()] {
        indicators.iter().try_for_each(|&tile| tiles.add(tile))?;
    }
    TileSet::SPECIALS.iter().try_for_each(|tile| refuse(tiles[tile] > 0, ScoreError::Special(tile)))?;
    if hand.variant().three_player() | circumstances.three_player() | (circumstances.norths() > 0) {
        three_players(hand, tiles, circumstances)?;
    }

    let riichi = has(Flag::Riichi) | has(Flag::DoubleRiichi);
    let declared = if has(Flag::DoubleRiichi) { Flag::DoubleRiichi } else { Flag::Riichi };
    refuse(riichi & is_open(hand), ScoreError::OpenHand(declared))?;
    refuse(!riichi & has(Flag::Ippatsu), ScoreError::IppatsuWithoutRiichi)?;
    refuse(!riichi & !circumstances.ura().is_empty(), ScoreError::UraWithoutRiichi)?;
    let ura = circumstances.ura().len();
    refuse(ura > circumstances.dora().len().max(1), ScoreError::TooManyUra(ura))?;
    if !(has(Flag::Rinshan) | has(Flag::Chankan) | has(Flag::FirstDraw) | has(Flag::LastTile)) {
        return Ok(());
    }
    // An extracted north is replaced as a kong is.
    let replaced = hand.melds().iter().any(|meld| meld.is_kong()) || circumstances.norths() > 0;
    refuse(has(Flag::Rinshan) && !replaced, ScoreError::RinshanWithoutKong)?;
    refuse(has(Flag::FirstDraw) && !hand.melds().is_empty(), ScoreError::FirstDrawWithMeld)?;
    // Ippatsu on a double riichi comes in the second turn, far from the wall's end.
    let early = has(Flag::DoubleRiichi) && has(Flag::Ippatsu);
    refuse(early && has(Flag::LastTile), ScoreError::Conflict(Flag::Ippatsu, Flag::LastTile))?;
    CONFLICTS.iter().try_for_each(|&(a, b)| refuse(has(a) && has(b), ScoreError::Conflict(a, b)))
}

#[cold]
fn three_players(
    hand: &Hand,
    tiles: &mut TileCounts,
    circumstances: &Circumstances,
) -> Result<(), ScoreError> {
    let norths = circumstances.norths();
    if !circumstances.three_player() {
        return Err(if norths > 0 { ScoreError::NorthsAmongFour } else { ScoreError::ThreePlayer });
    }
    let absent = (tiles.kinds() & TileSet::MIDDLE_CHARACTERS).iter().next();
    absent.map_or(Ok(()), |tile| Err(ScoreError::NotInThreePlayer(tile)))?;
    refuse(hand.melds().iter().any(|meld| meld.kind() == MeldKind::Chow), ScoreError::ThreePlayerChow)?;
    refuse(circumstances.seat() == Wind::North, ScoreError::ThreePlayerNorthSeat)?;
    refuse(norths > 0 && circumstances.has(Flag::FirstDraw), ScoreError::FirstDrawWithNorth)?;
    (0..norths).try_for_each(|_| tiles.add(Tile::NORTH).map_err(|_| ScoreError::TooManyNorths(norths)))
}

/// The checks on a liable player, who must have seen the other sets on the table.
pub(super) fn liability(hand: &Hand, circumstances: &Circumstances, rules: Rules) -> Result<(), ScoreError> {
    let (liable, seat) = (circumstances.liable(), circumstances.seat());
    refuse(liable == Some(seat), ScoreError::LiableWinner(seat))?;
    refuse(liable == Some(Wind::North) && circumstances.three_player(), ScoreError::ThreePlayerNorthSeat)?;
    let triplets = hand.melds().iter().filter_map(|meld| match meld.set() {
        Set::Triplet(tile) => Some(tile),
        Set::Run(_) => None,
    });
    let kongs = hand.melds().iter().filter(|meld| meld.is_kong()).count();
    refuse(!is_open(hand) || fed_yakuman(triplets.collect(), kongs, rules).is_none(), ScoreError::NoLiability)
}

/// The checks on the winning tile, of which `copies` are in the hand and the indicators already.
#[inline]
pub(super) fn winning_tile(win: Tile, copies: u8, circumstances: &Circumstances) -> Result<(), ScoreError> {
    let (has, drawn) = (|flag| circumstances.has(flag), circumstances.self_draw());
    refuse(win.is_special(), ScoreError::Special(win))?;
    refuse(
        circumstances.three_player() && TileSet::MIDDLE_CHARACTERS.contains(win),
        ScoreError::NotInThreePlayer(win),
    )?;
    refuse(copies == 4, ScoreError::FifthCopy(win))?;
    refuse(has(Flag::Rinshan) & !drawn, ScoreError::RinshanOnDiscard)?;
    refuse(has(Flag::Chankan) & drawn, ScoreError::ChankanOnSelfDraw)?;
    refuse(has(Flag::Chankan) & (copies > 0), ScoreError::RobbedCopy(win))?;
    refuse(has(Flag::FirstDraw) & !drawn & circumstances.dealer(), ScoreError::FirstDrawDealerOnDiscard)
}
