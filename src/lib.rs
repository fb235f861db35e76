#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "std")]
mod contest;
#[cfg(feature = "std")]
mod copies;
mod distance;
mod hand;
mod lookup;
mod meld;
mod names;
mod notation;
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
#[doc(hidden)]
pub mod cli;
pub mod compat;
pub mod dp;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod encoding;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod page;
#[cfg(feature = "alloc")]
pub mod query;
#[cfg(feature = "std")]
pub mod riichi;
pub mod scoring;

#[cfg(feature = "record")]
pub use contest::record;
#[cfg(feature = "std")]
pub use contest::{game, policy, simulation};
pub use distance::{Distance, Evaluation};
pub use hand::{Block, BlockKind, Hand, HandError, Reading, Readings, Split};
pub use meld::{Claim, Meld, MeldKind, Set};
pub use notation::{Notation, ParseError, ParseErrorKind, parse_pieces};
#[cfg(feature = "cli")]
#[doc(hidden)]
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
    pages!(analysis chances games hands logs policies records riichi scoring tables);
}
