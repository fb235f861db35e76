//! Why text is not what it should spell.

use super::Notation;
use crate::hand::HandError;
use arrayvec::ArrayString;
use core::fmt::{self, Write};
use core::ops::Range;

/// What is wrong with the text that a [`ParseError`] points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "alloc", derive(strum::IntoStaticStr), strum(serialize_all = "snake_case"))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// Text that names no tile.
    #[error("no such tile; expected names like 123m, 5P, 7z, E or DONG")]
    UnknownName,
    /// Digits that no suit letter follows.
    #[error("digits without a suit; expected m, p, s or z right after them")]
    MissingSuit,
    /// `0z`, `8z` or `9z`.
    #[error("no such honour; expected 1z to 7z")]
    NoSuchHonour,
    /// A mark of a red five on anything but a single five.
    #[error("only a five can be red; expected 0m, r5m or 5mr, say")]
    NotAFive,
    /// A letter that could be an honour, a suit or a slip of the finger.
    #[error("ambiguous: a letter right after a tile could be a suit or an honour; put a space between tiles")]
    AmbiguousLetter,
    /// A spelling of another notation than the one asked for.
    #[error("not a spelling of the {0} notation")]
    OtherNotation(Notation),
    /// A bracket without its partner, or inside a meld.
    #[error("unmatched bracket; expected melds like [555z] or (4444p)")]
    UnmatchedBracket,
    /// A bracket where only loose tiles may stand.
    #[error("expected loose tiles, not a meld")]
    UnexpectedMeld,
    /// Square brackets around something else than a set or a kong.
    #[error("not a meld; expected a run, three of a kind or four of a kind")]
    NotAMeld,
    /// Round brackets around something else than a kong.
    #[error("not a concealed kong; expected four of a kind, or square brackets for a called meld")]
    NotAKong,
    /// No tile or several, where one is expected.
    #[error("expected exactly one tile")]
    NotOneTile,
    /// A red five, where its colour would be lost.
    #[error("a red five has no meaning here; expected a plain 5")]
    UnexpectedRedFive,
    /// The tiles are well spelled but make no hand.
    #[error(transparent)]
    #[cfg_attr(feature = "alloc", strum(transparent))]
    Hand(#[from] HandError),
    /// A letter that is an honour here, where other tools put their mark for a meld or a wind.
    #[error(
        "ambiguous: a letter here could be an honour, or another tool's mark for a meld or a wind; write \
         melds like [345s] or [555z], and honours as 1z to 7z"
    )]
    AmbiguousMark,
    /// Ranks up to 4 before `w`, in a hand that is not otherwise in UVa's notation.
    #[error("ambiguous: w could be characters or winds; write characters like 123m, and winds as 1z to 4z")]
    AmbiguousWinds,
    /// `5r`, which is one tile to some and two to others.
    #[error("ambiguous: the r could colour the five beside it, or be another red five; write one as 0 or r5")]
    AmbiguousRed,
    /// `0880p`, which other tools write for a concealed kong.
    #[error(
        "ambiguous: the zeros could be red fives or the backs of a concealed kong; write a kong like \
         (8888p), and red fives side by side"
    )]
    AmbiguousKong,
    /// Text in [`Notation::Majiang`], which was not asked for.
    #[error(
        "the suits come first, as majiang writes them; expected 123m, or --notation majiang (in a \
         program, notation=\"majiang\")"
    )]
    SuitFirst,
    /// Text that could be in [`Notation::Numbers`], which was not asked for.
    #[error(
        "digits without a suit; expected m, p, s or z right after them, or for tile numbers from 0 to \
         135, --notation numbers (in a program, notation=\"numbers\")"
    )]
    BareNumbers,
    /// A tile number above 135.
    #[error("no such tile number; expected 0 to 135")]
    NoSuchNumber,
    /// A tile number that came before.
    #[error("this tile number came before; each of the 136 tiles has its own")]
    RepeatedNumber,
    /// A link to Tenhou that is not to a hand in its calculator.
    #[error("the link holds no hand; expected one like https://tenhou.net/2/?q=123m456p789s11223z")]
    NoHandInLink,
    /// A `+` that does not have a hand before it and exactly one tile after it.
    #[error("expected + only between a hand and one tile, as in 23m11z + 4m")]
    MisplacedPlus,
    /// A `+` after a hand that must discard.
    #[error("the hand is full without this tile; expected 13 tiles before +, less three for each meld")]
    FullBeforePlus,
}

/// Text that could not be read, with the place and the reason.
///
/// ```
/// use suitwise::Hand;
///
/// let error = "123m 8z".parse::<Hand>().unwrap_err();
/// assert_eq!(error.span(), 5..7);
/// assert_eq!(error.to_string(), "\"8z\" at column 6: no such honour; expected 1z to 7z");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    kind: ParseErrorKind,
    span: Range<usize>,
    column: usize,
    /// The start of the offending text.
    excerpt: ArrayString<40>,
}

impl ParseError {
    #[cold]
    pub(crate) fn new(kind: impl Into<ParseErrorKind>, text: &str, span: Range<usize>) -> Self {
        let mut excerpt = ArrayString::new();
        let offending = &text[span.clone()];
        excerpt.push_str(&offending[..offending.floor_char_boundary(excerpt.capacity())]);
        Self { kind: kind.into(), column: text[..span.start].chars().count() + 1, span, excerpt }
    }

    /// What is wrong.
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The offending bytes of the text.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Where they begin, in characters from 1.
    pub const fn column(&self) -> usize {
        self.column
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.excerpt.chars() {
            write!(f, "{}", character.escape_debug())?;
        }
        let cut = if self.excerpt.len() < self.span.len() { "..." } else { "" };
        write!(f, "{cut}\" at column {}: {}", self.column, self.kind)
    }
}

impl core::error::Error for ParseError {}
