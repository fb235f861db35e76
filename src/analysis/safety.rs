//! What another player's discards and the tiles in sight say about dealing in.

use crate::names::named;
use crate::{Suit, Tile, TileCounts, TileSet};

named! {
    /// The best reason to think that a player does not win on a tile. Only `Discarded` is certain.
    #[non_exhaustive]
    pub enum Mark {
        /// They discarded it, so furiten bars the win (genbutsu).
        Discarded = "discarded",
        /// They discarded the other end of each two-sided wait on it.
        Suji = "suji",
        /// Each two-sided wait on it that suji leaves open needs a tile of which all four are seen (kabe).
        Blocked = "blocked",
        /// They discarded the other end of one of the two two-sided waits on a 4, 5 or 6.
        HalfSuji = "half_suji",
        /// An honour: the fewer copies are unseen, the safer it is.
        Honour = "honour",
        /// There is no such reason.
        Unmarked = "none",
    }
}

/// How safe one tile is against one player.
///
/// ```
/// use suitwise::analysis::{Mark, Safety};
/// use suitwise::{Hand, TileCounts};
///
/// let (hand, discards): (Hand, TileCounts) = ("17m11z".parse()?, "4m".parse()?);
/// let safety = Safety::new("7m".parse()?, discards.kinds(), &hand.unseen(&discards)?);
/// assert_eq!((safety.mark, safety.unseen), (Mark::Suji, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Safety {
    /// The tile.
    pub tile: Tile,
    /// Why it may be safe.
    pub mark: Mark,
    /// Its unseen copies. A wait on a pair needs one of them, and a wait on a triplet two.
    pub unseen: u8,
}

impl Safety {
    /// Judges a tile by the kinds that the player has `discarded` and the copies that are `unseen`.
    pub fn new(tile: Tile, discarded: TileSet, unseen: &TileCounts) -> Self {
        let mark = match tile.suit() {
            _ if discarded.contains(tile) => Mark::Discarded,
            Some(Suit::Honours) => Mark::Honour,
            Some(_) => by_two_sided_waits(tile, discarded, unseen),
            None => Mark::Unmarked,
        };
        Self { tile, mark, unseen: unseen[tile] }
    }
}

fn by_two_sided_waits(tile: Tile, discarded: TileSet, unseen: &TileCounts) -> Mark {
    let beside = |steps: i8| Tile::new(tile.suit()?, tile.rank()?.checked_add_signed(steps)?);
    // The two tiles that such a wait holds, and its other end.
    let waits = [-1, 1].map(|way| Some(([beside(way)?, beside(2 * way)?], beside(3 * way)?)));
    let mut waits = waits.iter().flatten();
    let is_suji = |&(_, end): &([Tile; 2], Tile)| discarded.contains(end);
    if waits.clone().all(is_suji) {
        Mark::Suji
    } else if waits.clone().all(|wait| is_suji(wait) || wait.0.iter().any(|&held| unseen[held] == 0)) {
        Mark::Blocked
    } else if waits.any(is_suji) {
        Mark::HalfSuji
    } else {
        Mark::Unmarked
    }
}
