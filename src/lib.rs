#![doc = include_str!("../docs/rust.md")]
#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "std")]
mod contest;
#[cfg(feature = "alloc")]
#[cfg_attr(not(feature = "std"), allow(dead_code, reason = "only the games claim and discard"))]
mod copies;
mod distance;
#[cfg(test)]
mod generated;
mod hand;
#[cfg(feature = "alloc")]
mod json;
mod lookup;
mod meld;
mod names;
#[cfg(feature = "std")]
mod neural;
mod notation;
#[cfg(feature = "alloc")]
mod rate;
#[cfg(feature = "std")]
mod run;
#[cfg(feature = "std")]
mod shuffle;
mod tile;
mod tile_set;
mod variant;

#[cfg(feature = "alloc")]
pub mod analysis;
pub mod batch;
#[cfg(feature = "alloc")]
pub mod chances;
#[cfg(feature = "cli")]
pub mod cli;
pub mod compat;
pub mod dp;
#[cfg(feature = "std")]
pub mod encoding;
#[cfg(any(feature = "logs", feature = "record"))]
mod page;
#[cfg(feature = "alloc")]
pub mod query;
#[cfg(feature = "std")]
pub mod riichi;
pub mod scoring;
#[cfg(feature = "std")]
pub mod stepping;
#[cfg(feature = "std")]
pub mod summaries;

#[cfg(feature = "record")]
pub use contest::record;
#[cfg(feature = "std")]
pub use contest::{game, policy, simulation};
pub use distance::{Distance, Evaluation};
pub use hand::{Block, BlockKind, Hand, HandError, Reading, Readings, Split};
pub use meld::{Claim, Meld, MeldKind, Set};
pub use notation::{Notation, ParseError, ParseErrorKind, parse_pieces};
#[cfg(any(feature = "logs", feature = "record"))]
pub use page::TILE_ART;
#[cfg(feature = "files")]
pub use run::file;
pub use tile::{Piece, Suit, Tile};
pub use tile_set::{FifthCopy, TileCounts, TileSet, TileSetIter};
pub use variant::{Form, Variant};

/// The manual's Rust examples run as doctests.
#[cfg(all(doctest, feature = "cli"))]
mod manual {
    macro_rules! pages {
        ($($page:ident)*) => {$(
            #[doc = include_str!(concat!("../docs/", stringify!($page), ".md"))]
            mod $page {}
        )*};
    }
    // `rust` is the crate's front page.
    pages!(analysis chances games hands logs policies records riichi scoring);

    #[doc = include_str!("../README.md")]
    mod readme {}
}
