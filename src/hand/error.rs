//! Why tiles are not a hand, or why a hand cannot make a move.

use crate::meld::Claim;
use crate::tile::{Piece, Tile};
use crate::tile_set::FifthCopy;

/// Tiles that make no hand, or a move that the hand cannot make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "alloc", derive(strum::IntoStaticStr), strum(serialize_all = "snake_case"))]
#[non_exhaustive]
pub enum HandError {
    /// More than four copies of a tile, melds included.
    #[error("{} of {tile}; there are only four", copies(*.count))]
    TooManyCopies {
        /// The tile.
        tile: Tile,
        /// Its copies, as far as they were counted.
        count: u8,
    },
    /// The concealed tiles are a multiple of three, or the hand is too large.
    #[error("{}", size_message(*.concealed, *.melds))]
    WrongSize {
        /// The concealed tiles.
        concealed: usize,
        /// The melds.
        melds: usize,
    },
    /// A tile from `2m` to `8m` in three-player mahjong.
    #[error("three-player mahjong has no {0}; of the characters, only 1m and 9m are used")]
    NotInThreePlayer(Tile),
    /// No form of the variant is open to the hand.
    #[error("no chosen form fits {0} concealed tiles; seven pairs and thirteen orphans need 13 or 14")]
    NoForm(usize),
    /// A draw or a claim by a hand of 3n+2 tiles.
    #[error("the hand is full and must discard first")]
    MustDiscard,
    /// A discard by a hand of 3n+1 tiles.
    #[error("the hand is one tile short and must draw first")]
    MustDraw,
    /// A discard of a piece that is not concealed in the hand.
    #[error("the hand holds no {0}")]
    NotHeld(Piece),
    /// A claim for which the hand lacks the two other tiles.
    #[error("the hand lacks the tiles for {} {tile}", spoken(*.claim))]
    CannotClaim {
        /// The tile on offer.
        tile: Tile,
        /// The claim.
        claim: Claim,
    },
    /// A call whose pieces make no chow, pong or kong.
    #[error("those pieces make no meld with {0}")]
    NoMeld(Tile),
    /// A kong for which the hand has neither four concealed copies nor the pong.
    #[error("the hand lacks the tiles for that kong of {0}")]
    NoKong(Tile),
}

const fn spoken(claim: Claim) -> &'static str {
    match claim {
        Claim::Pong => "a pong of",
        Claim::ChowLow => "a chow that begins with",
        Claim::ChowMiddle => "a chow around",
        Claim::ChowHigh => "a chow that ends with",
    }
}

/// Counting tile by tile stops at the fifth copy, and more may follow it.
fn copies(count: u8) -> impl core::fmt::Display {
    core::fmt::from_fn(
        move |f| if count == 5 { f.write_str("a fifth copy") } else { write!(f, "{count} copies") },
    )
}

fn size_message(concealed: usize, melds: usize) -> impl core::fmt::Display {
    core::fmt::from_fn(move |f| match melds {
        0 => write!(f, "{concealed} tiles; a hand has 13 or 14, less three for each meld"),
        1..=4 => {
            let (least, plural) = (13 - 3 * melds, if melds == 1 { "" } else { "s" });
            write!(
                f,
                "{concealed} concealed tiles beside {melds} meld{plural}; expected {least} or {}",
                least + 1
            )
        }
        _ => write!(f, "{melds} melds; a hand has at most four"),
    })
}

impl From<FifthCopy> for HandError {
    fn from(FifthCopy(tile): FifthCopy) -> Self {
        Self::TooManyCopies { tile, count: 5 }
    }
}
