//! Fu, item by item.

use crate::names::named;
use crate::tile::Tile;
use crate::tile_set::TileSet;
use core::fmt;

named! {
    /// The place of the winning tile in a reading.
    #[non_exhaustive]
    pub enum WaitShape {
        /// Either end of a run: `23` on `1` or `4` (ryanmen).
        TwoSided = "two_sided",
        /// The middle of a run: `24` on `3` (kanchan).
        Middle = "middle",
        /// `12` on `3`, or `89` on `7` (penchan).
        Edge = "edge",
        /// One of two pairs becomes a triplet (shanpon).
        Triplet = "triplet",
        /// A lone tile becomes a pair (tanki).
        Pair = "pair",
        /// The one orphan that thirteen orphans lacked.
        Orphan = "orphan",
    }
}

/// A reason for fu. It prints in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FuItem {
    /// 20 for any standard hand.
    Base,
    /// 25, and nothing else.
    SevenPairs,
    /// 10 for a closed hand that wins on a discard.
    ClosedRon,
    /// 2, except with pinfu.
    SelfDraw,
    /// 2 to 8. A triplet that a discard completed is not concealed.
    Triplet {
        /// Its tile.
        tile: Tile,
        /// Whether the winner drew all of it.
        concealed: bool,
    },
    /// 8 to 32.
    Kong {
        /// Its tile.
        tile: Tile,
        /// Whether the winner drew all of it.
        concealed: bool,
    },
    /// 2 for a pair of dragons, or of the seat's or the round's wind; perhaps 4 if it is both winds.
    Pair(Tile),
    /// 2 for a middle, edge or pair wait.
    Wait(WaitShape),
    /// 2 for an open hand that would have only the base.
    OpenPinfu,
}

impl FuItem {
    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::SevenPairs => "seven_pairs",
            Self::ClosedRon => "closed_ron",
            Self::SelfDraw => "self_draw",
            Self::Triplet { concealed: true, .. } => "concealed_triplet",
            Self::Triplet { .. } => "open_triplet",
            Self::Kong { concealed: true, .. } => "concealed_kong",
            Self::Kong { .. } => "open_kong",
            Self::Pair(_) => "pair",
            Self::Wait(_) => "wait",
            Self::OpenPinfu => "open_pinfu",
        }
    }

    /// The tile of a triplet, a kong or a pair.
    pub const fn tile(self) -> Option<Tile> {
        match self {
            Self::Triplet { tile, .. } | Self::Kong { tile, .. } | Self::Pair(tile) => Some(tile),
            _ => None,
        }
    }
}

impl fmt::Display for FuItem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = |concealed| if concealed { "concealed" } else { "open" };
        match *self {
            Self::Base => f.write_str("base"),
            Self::SevenPairs => f.write_str("seven pairs"),
            Self::ClosedRon => f.write_str("closed hand on a discard"),
            Self::SelfDraw => f.write_str("self-draw"),
            Self::Triplet { tile, concealed } => write!(f, "{} triplet of {tile}", state(concealed)),
            Self::Kong { tile, concealed } => write!(f, "{} kong of {tile}", state(concealed)),
            Self::Pair(tile) => write!(f, "value pair of {tile}"),
            Self::Wait(shape) => write!(f, "{shape} wait"),
            Self::OpenPinfu => f.write_str("open hand without other fu"),
        }
    }
}

/// All that fu depend on. A score keeps this, and lists the items only when asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct FuSources {
    /// Kongs included.
    pub(super) triplets: TileSet,
    pub(super) concealed: TileSet,
    pub(super) kongs: TileSet,
    pub(super) pair: Tile,
    pub(super) pair_fu: u8,
    pub(super) wait: WaitShape,
    pub(super) seven_pairs: bool,
    pub(super) open: bool,
    pub(super) self_draw: bool,
}

impl FuSources {
    /// Whether the sets, the pair and the wait all give nothing.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.triplets.is_empty() & (self.pair_fu == 0) & (self.wait == WaitShape::TwoSided)
    }

    /// Visits the items. One that does not apply comes with 0 fu, so that the sum needs no branches.
    #[inline]
    pub(super) fn visit(&self, mut each: impl FnMut(FuItem, u8)) {
        if self.seven_pairs {
            return each(FuItem::SevenPairs, 25);
        }
        let (plain, narrow) =
            (self.is_plain(), !matches!(self.wait, WaitShape::TwoSided | WaitShape::Triplet));
        each(FuItem::Base, 20);
        each(FuItem::ClosedRon, 10 * u8::from(!self.open & !self.self_draw));
        each(FuItem::SelfDraw, 2 * u8::from(self.self_draw & (self.open | !plain)));
        for tile in self.triplets {
            let (concealed, kong) = (self.concealed.contains(tile), self.kongs.contains(tile));
            let doublings =
                u8::from(concealed) + u8::from(TileSet::ORPHANS.contains(tile)) + 2 * u8::from(kong);
            let item =
                if kong { FuItem::Kong { tile, concealed } } else { FuItem::Triplet { tile, concealed } };
            each(item, 2 << doublings);
        }
        each(FuItem::Pair(self.pair), self.pair_fu);
        each(FuItem::Wait(self.wait), 2 * u8::from(narrow));
        each(FuItem::OpenPinfu, 2 * u8::from(plain & self.open & !self.self_draw));
    }

    /// The fu before rounding: at most 170.
    #[inline]
    pub(super) fn total(&self) -> u8 {
        let mut total = 0;
        self.visit(|_, fu| total += fu);
        total
    }
}
