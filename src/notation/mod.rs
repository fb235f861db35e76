//! Tiles and hands as text, in seven notations.

mod assemble;
mod error;
mod majiang;
mod marks;
mod names;
mod numbers;
mod one_by_one;
mod parse;
mod plain;
mod print;
mod scan;
mod tally;
mod text;
mod wrapping;

pub use error::{ParseError, ParseErrorKind};
pub use parse::parse_pieces;

use core::fmt;

/// A way to spell tiles.
///
/// Every parser takes an `Option<Notation>`. `None` accepts the spellings of the five in
/// [`ALL`](Self::ALL), which never contradict each other. The others are read only when they are named.
///
/// ```
/// use suitwise::{Hand, Notation};
///
/// let hand = Hand::parse("1T 2T 3T DONG", Some(Notation::Uva))?;
/// assert_eq!(hand.to_string(), "123p1z");
/// assert_eq!(hand.display(Notation::Contest).to_string(), "1P 2P 3P E");
/// # Ok::<(), suitwise::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The canonical one: `123m406p789s11z`.
    #[default]
    Mpsz,
    /// The contest's: `1M 2P 3S E S W N B F Z PASS`.
    Contest,
    /// UVa 11210's: `1W 2T 3S DONG NAN XI BEI BAI FA ZHONG`.
    Uva,
    /// The mjai protocol's: `1m 5pr E S W N P F C`.
    Mjai,
    /// The Mahjong Tiles block: `🀇🀈🀉🀀🀀`.
    Unicode,
    /// The majiang library's, with the suit first: `m123p406z11,s7-89,z555=`.
    Majiang,
    /// Tenhou's and mjx's numbers of the 136 tiles, as [`Piece::from_number`](crate::Piece::from_number)
    /// reads them: `0 4 8 52 108`. Printing takes the first free number of each tile, so it keeps the
    /// colours of fives only where a suit has at most one red five and three plain ones.
    Numbers,
}

impl Notation {
    /// The notations that are read without being named, and that print any hand without loss.
    pub const ALL: &'static [Self] = &[Self::Mpsz, Self::Contest, Self::Uva, Self::Mjai, Self::Unicode];

    /// Every notation: [`ALL`](Self::ALL), then those that are read only when they are named.
    pub const KNOWN: &'static [Self] =
        &[Self::Mpsz, Self::Contest, Self::Uva, Self::Mjai, Self::Unicode, Self::Majiang, Self::Numbers];

    /// `mpsz`, `contest`, `uva`, `mjai`, `unicode`, `majiang` or `numbers`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mpsz => "mpsz",
            Self::Contest => "contest",
            Self::Uva => "uva",
            Self::Mjai => "mjai",
            Self::Unicode => "unicode",
            Self::Majiang => "majiang",
            Self::Numbers => "numbers",
        }
    }

    /// The notation with this [`name`](Self::name), in either letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::KNOWN.iter().copied().find(|notation| notation.name().eq_ignore_ascii_case(name))
    }

    /// This notation's bit in a set of notations.
    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
