//! Sets, melds and claims.

use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;
use arrayvec::ArrayVec;

/// Three tiles that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Set {
    /// Three ranks in a row, from this tile up.
    Run(Tile),
    /// Three copies of this tile.
    Triplet(Tile),
}

impl Set {
    /// The tiles, ascending.
    ///
    /// # Panics
    /// If no run can begin at a run's tile. No set that this crate returns is such a one.
    #[inline]
    pub const fn tiles(self) -> [Tile; 3] {
        match self {
            Self::Run(first) => {
                assert!(first.starts_run(), "a run begins at rank 1 to 7 of a numbered suit");
                [first, Tile(first.0 + 1), Tile(first.0 + 2)]
            }
            Self::Triplet(tile) => [tile; 3],
        }
    }
}

/// How a meld was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MeldKind {
    /// A called run, `[340s]`.
    Chow,
    /// A called triplet, `[555z]`.
    Pong,
    /// A called or added kong, `[7777p]`.
    Kong,
    /// A kong from four concealed tiles, `(4444p)`.
    ConcealedKong,
}

/// A set or a kong that has been laid down.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Meld {
    kind: MeldKind,
    first: Tile,
    reds: u8,
}

impl Meld {
    /// The called meld that these pieces make, in any order, if they make one.
    pub fn called(pieces: &[Piece]) -> Option<Self> {
        let mut tiles = ArrayVec::<Tile, 4>::new();
        for piece in pieces {
            tiles.try_push(piece.tile).ok()?;
        }
        tiles.sort_unstable();
        let first = *tiles.first().filter(|tile| !tile.is_special())?;
        let kind = match *tiles {
            [_, _, last] if last == first => MeldKind::Pong,
            [_, _, _, last] if last == first => MeldKind::Kong,
            _ if first.starts_run() && *tiles == Set::Run(first).tiles() => MeldKind::Chow,
            _ => return None,
        };
        Some(Self { kind, first, reds: pieces.iter().filter(|piece| piece.red).count() as u8 })
    }

    /// The called meld that a discard makes with two or three concealed pieces, if they make one.
    pub(crate) fn of_call(piece: Piece, with: &[Piece]) -> Option<Self> {
        match *with {
            [a, b] => Self::called(&[piece, a, b]),
            [a, b, c] => Self::called(&[piece, a, b, c]),
            _ => None,
        }
    }

    /// The concealed kong that these pieces make, if they are four of a kind.
    pub fn concealed_kong(pieces: &[Piece]) -> Option<Self> {
        let kong = Self::called(pieces).filter(|meld| meld.kind == MeldKind::Kong)?;
        Some(Self { kind: MeldKind::ConcealedKong, ..kong })
    }

    /// A called set without red fives.
    #[inline]
    pub(crate) const fn of(set: Set) -> Self {
        match set {
            Set::Run(first) => Self { kind: MeldKind::Chow, first, reds: 0 },
            Set::Triplet(first) => Self { kind: MeldKind::Pong, first, reds: 0 },
        }
    }

    /// The kong that a fourth piece makes of this meld, if it is a pong of that tile.
    pub(crate) fn with_fourth(self, piece: Piece) -> Option<Self> {
        let fits = self.kind == MeldKind::Pong && self.first == piece.tile;
        fits.then_some(Self { kind: MeldKind::Kong, reds: self.reds + u8::from(piece.red), ..self })
    }

    /// How the meld was made.
    #[inline]
    pub const fn kind(self) -> MeldKind {
        self.kind
    }

    /// The set that the meld counts as; a kong counts as a triplet.
    #[inline]
    pub const fn set(self) -> Set {
        match self.kind {
            MeldKind::Chow => Set::Run(self.first),
            _ => Set::Triplet(self.first),
        }
    }

    /// Whether the meld has four tiles.
    #[inline]
    pub const fn is_kong(self) -> bool {
        matches!(self.kind, MeldKind::Kong | MeldKind::ConcealedKong)
    }

    /// Its copies of its first tile, and of the two after that.
    #[inline]
    pub(crate) const fn copies(self) -> [u8; 3] {
        [[1, 1, 1], [3, 0, 0], [4, 0, 0], [4, 0, 0]][self.kind as usize]
    }

    /// How many of its tiles are red fives.
    #[inline]
    pub const fn red_fives(self) -> u8 {
        self.reds
    }

    /// The three or four pieces, ascending.
    #[inline]
    pub fn pieces(self) -> impl Iterator<Item = Piece> + Clone {
        let step = u8::from(self.kind == MeldKind::Chow);
        (0..3 + u8::from(self.is_kong())).map(move |place| {
            let tile = Tile(self.first.0 + place * step);
            Piece { tile, red: tile.is_five() && place * (1 - step) < self.reds }
        })
    }
}

/// A way to meld a discarded tile with two concealed ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Claim {
    /// A triplet.
    Pong,
    /// A run in which the discard is the lowest tile: `3` with `45`.
    ChowLow,
    /// A run in which the discard is the middle tile: `3` with `24`.
    ChowMiddle,
    /// A run in which the discard is the highest tile: `3` with `12`.
    ChowHigh,
}

impl Claim {
    /// The pong, then the runs from the highest down.
    #[cfg(feature = "alloc")]
    pub(crate) const ALL: [Self; 4] = [Self::Pong, Self::ChowLow, Self::ChowMiddle, Self::ChowHigh];

    /// The set that this claim makes of the tile, if there is such a set.
    #[inline]
    pub const fn set(self, tile: Tile) -> Option<Set> {
        if self.reach(TileSet::ORDINARY, TileSet::ORDINARY).contains(tile) {
            Some(self.set_unchecked(tile))
        } else {
            None
        }
    }

    #[inline]
    pub(crate) const fn set_unchecked(self, tile: Tile) -> Set {
        match self {
            Self::Pong => Set::Triplet(tile),
            _ => Set::Run(Tile(tile.0 + 1 - self as u8)),
        }
    }

    /// The two concealed tiles that the claim takes. Only for a tile within its [`reach`](Self::reach).
    #[inline]
    pub(crate) const fn partners(self, Tile(tile): Tile) -> [Tile; 2] {
        let [a, b]: [i8; 2] = [[0, 0], [1, 2], [-1, 1], [-2, -1]][self as usize];
        [Tile(tile.wrapping_add_signed(a)), Tile(tile.wrapping_add_signed(b))]
    }

    /// The tiles that a hand can claim this way, given the kinds that it holds at least once and twice.
    #[inline]
    pub(crate) const fn reach(self, TileSet(once): TileSet, twice: TileSet) -> TileSet {
        const RUN_STARTS: u64 = 0x7f | 0x7f << 9 | 0x7f << 18;
        TileSet(match self {
            Self::Pong => twice.0 & TileSet::ORDINARY.0,
            Self::ChowLow => once >> 1 & once >> 2 & RUN_STARTS,
            Self::ChowMiddle => once << 1 & once >> 1 & RUN_STARTS << 1,
            Self::ChowHigh => once << 2 & once << 1 & RUN_STARTS << 2,
        })
    }
}
