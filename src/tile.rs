//! Tiles, and the pieces that tell a red five from a plain one.

/// The four groups of ordinary tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// `1m` to `9m`.
    Characters,
    /// `1p` to `9p`.
    Circles,
    /// `1s` to `9s`.
    Bamboo,
    /// `1z` to `7z`: east, south, west, north, white, green, red.
    Honours,
}

impl Suit {
    /// The suits in tile order.
    pub const ALL: [Self; 4] = [Self::Characters, Self::Circles, Self::Bamboo, Self::Honours];
}

/// A kind of tile: one of the 34 ordinary kinds, or one of the contest's three specials.
///
/// ```
/// use suitwise::{Suit, Tile};
///
/// let tile: Tile = "7z".parse()?;
/// assert_eq!(tile, Tile::RED);
/// assert_eq!((tile.suit(), tile.rank(), tile.index()), (Some(Suit::Honours), Some(7), 33));
/// # Ok::<(), suitwise::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(pub(crate) u8);

impl Tile {
    /// The number of ordinary kinds. They come first in index order.
    pub const ORDINARY: usize = 34;
    /// The number of kinds, specials included.
    pub const KINDS: usize = 37;

    /// The east wind, `1z`.
    pub const EAST: Self = Self(27);
    /// The south wind, `2z`.
    pub const SOUTH: Self = Self(28);
    /// The west wind, `3z`.
    pub const WEST: Self = Self(29);
    /// The north wind, `4z`.
    pub const NORTH: Self = Self(30);
    /// The white dragon, `5z`.
    pub const WHITE: Self = Self(31);
    /// The green dragon, `6z`.
    pub const GREEN: Self = Self(32);
    /// The red dragon, `7z`.
    pub const RED: Self = Self(33);
    /// The special that gives its discarder another turn.
    pub const DOUBLE: Self = Self(34);
    /// The special that flips the direction of play.
    pub const REVERSE: Self = Self(35);
    /// The special that costs a named player their next turn.
    pub const PASS: Self = Self(36);

    /// The tile of a suit with a rank from 1, if there is one.
    #[inline]
    pub const fn new(suit: Suit, rank: u8) -> Option<Self> {
        let ranks = if matches!(suit, Suit::Honours) { 7 } else { 9 };
        if 1 <= rank && rank <= ranks { Some(Self(suit as u8 * 9 + rank - 1)) } else { None }
    }

    /// The tile with this [`index`](Self::index), if there is one.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::KINDS { Some(Self(index as u8)) } else { None }
    }

    /// 0-8 for characters, 9-17 circles, 18-26 bamboo, 27-33 honours, then `DOUBLE`, `REVERSE`, `PASS`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The suit; a special has none.
    #[inline]
    pub const fn suit(self) -> Option<Suit> {
        if self.is_special() { None } else { Some(Suit::ALL[self.index() / 9]) }
    }

    /// The digit of the tile's name; a special has none.
    #[inline]
    pub const fn rank(self) -> Option<u8> {
        if self.is_special() { None } else { Some(self.0 % 9 + 1) }
    }

    /// Whether this is `PASS`, `REVERSE` or `DOUBLE`.
    #[inline]
    pub const fn is_special(self) -> bool {
        self.index() >= Self::ORDINARY
    }

    /// Whether a run can begin here.
    #[inline]
    pub(crate) const fn starts_run(self) -> bool {
        self.0 < Self::EAST.0 && self.0 % 9 < 7
    }

    /// Whether this is a five of a numbered suit, the only tiles that can be red.
    #[inline]
    pub(crate) const fn is_five(self) -> bool {
        matches!(self.0, 4 | 13 | 22)
    }
}

/// A tile as it lies on the table: its kind, and whether it is a red five.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    pub(crate) tile: Tile,
    pub(crate) red: bool,
}

impl Piece {
    /// The red five of a numbered suit.
    pub const fn red_five(suit: Suit) -> Option<Self> {
        match suit {
            Suit::Honours => None,
            _ => Some(Self { tile: Tile(suit as u8 * 9 + 4), red: true }),
        }
    }

    /// The piece with this number among the 136, as Tenhou, mjx and the `mahjong` package count them: four
    /// numbers for each kind, in [`index`](Tile::index) order. The red fives are 16, 52 and 88; in a game
    /// without them, take the piece's [`tile`](Self::tile).
    ///
    /// ```
    /// use suitwise::{Hand, Piece};
    ///
    /// let pieces = [12, 16, 108, 109].map(|number| Piece::from_number(number).unwrap());
    /// assert_eq!(Hand::new(pieces, &[])?.to_string(), "40m11z");
    /// # Ok::<(), suitwise::HandError>(())
    /// ```
    #[inline]
    pub const fn from_number(number: u8) -> Option<Self> {
        let tile = Tile(number / 4);
        if tile.is_special() {
            None
        } else {
            Some(Self { tile, red: tile.is_five() && number.is_multiple_of(4) })
        }
    }

    /// The kind of tile.
    #[inline]
    pub const fn tile(self) -> Tile {
        self.tile
    }

    /// Whether this is a red five.
    #[inline]
    pub const fn is_red(self) -> bool {
        self.red
    }
}

impl From<Tile> for Piece {
    #[inline]
    fn from(tile: Tile) -> Self {
        Self { tile, red: false }
    }
}
