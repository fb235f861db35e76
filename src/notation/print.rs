//! Spells tiles and hands.

use super::numbers::Taken;
use super::{Notation, majiang, names};
use crate::hand::{Hand, Reading};
use crate::meld::{Meld, MeldKind};
use crate::tile::{Piece, Suit, Tile};
use crate::tile_set::{TileCounts, TileSet};
use crate::variant::Form;
use arrayvec::ArrayString;
use core::fmt::{self, Display, Write};
use core::iter::repeat_n;

impl Notation {
    /// Spells tiles or pieces in the given order.
    ///
    /// ```
    /// use suitwise::{Notation, Tile};
    ///
    /// assert_eq!(Notation::Uva.display([Tile::EAST, Tile::RED]).to_string(), "DONG ZHONG");
    /// ```
    pub fn display<I>(self, pieces: I) -> impl Display
    where
        I: IntoIterator<Item: Into<Piece>> + Clone,
    {
        fmt::from_fn(move |f| padded(f, |out| self.write(pieces.clone().into_iter().map(Into::into), out)))
    }

    fn write(self, pieces: impl Iterator<Item = Piece>, out: &mut dyn Write) -> fmt::Result {
        self.write_after(&mut Taken::default(), pieces, out)
    }

    /// `taken` holds the tile numbers that the same hand has used already.
    fn write_after(
        self,
        taken: &mut Taken,
        pieces: impl Iterator<Item = Piece>,
        out: &mut dyn Write,
    ) -> fmt::Result {
        if self == Self::Majiang {
            return majiang::write(pieces, out);
        }
        let mut pieces = pieces.peekable();
        while let Some(piece) = pieces.next() {
            let next = pieces.peek().map(|next| next.tile);
            match (piece.tile.suit(), piece.tile.rank()) {
                (Some(_), _) if self == Self::Numbers => write!(out, "{}", taken.number_for(piece))?,
                (Some(suit), Some(rank)) => self.write_ordinary(piece, suit, rank, next, out)?,
                _ => out.write_str(names::SPECIALS[piece.tile.index() - Tile::ORDINARY])?,
            }
            let compact = matches!(self, Self::Mpsz | Self::Unicode) && !piece.tile.is_special();
            if next.is_some_and(|next| !compact || next.is_special()) {
                out.write_char(' ')?;
            }
        }
        Ok(())
    }

    /// Only `mpsz` and `mjai` have a red five of their own; the others borrow the `0` or the `r`.
    fn write_ordinary(
        self,
        piece: Piece,
        suit: Suit,
        rank: u8,
        next: Option<Tile>,
        out: &mut dyn Write,
    ) -> fmt::Result {
        let lettered = names::LETTERED.iter().find(|(notation, ..)| *notation == self);
        let (letters, honours) =
            lettered.map_or((&b"mpsz"[..], None), |&(_, letters, honours)| (letters, Some(honours)));
        if let (Suit::Honours, Some(honours)) = (suit, honours) {
            return out.write_str(honours[usize::from(rank) - 1]);
        }
        let red_mark = piece.red && matches!(self, Self::Mjai | Self::Unicode);
        if let Some(glyph) = names::glyph(piece.tile).filter(|_| self == Self::Unicode) {
            out.write_char(glyph)?;
        } else {
            out.write_char(char::from(b'0' + if piece.red && !red_mark { 0 } else { rank }))?;
            if self != Self::Mpsz || next.and_then(Tile::suit) != Some(suit) {
                out.write_char(letters[suit as usize].into())?;
            }
        }
        if red_mark { out.write_char('r') } else { Ok(()) }
    }

    fn write_meld(self, taken: &mut Taken, meld: Meld, out: &mut dyn Write) -> fmt::Result {
        if self == Self::Majiang {
            return majiang::write_meld(meld, out);
        }
        let concealed = meld.kind() == MeldKind::ConcealedKong;
        out.write_char(if concealed { '(' } else { '[' })?;
        self.write_after(taken, meld.pieces(), out)?;
        out.write_char(if concealed { ')' } else { ']' })
    }
}

/// Honours a width such as `{:>8}`. Text too long for the buffer is wider than any column.
fn padded(f: &mut fmt::Formatter<'_>, write: impl Fn(&mut dyn Write) -> fmt::Result) -> fmt::Result {
    let mut buffer = ArrayString::<256>::new();
    if f.width().is_some() && write(&mut buffer).is_ok() { f.pad(&buffer) } else { write(f) }
}

impl Hand {
    /// Spells the concealed tiles, then each meld.
    pub fn display(&self, notation: Notation) -> impl Display + use<> {
        let hand = *self;
        fmt::from_fn(move |f| {
            padded(f, |out| {
                let taken = &mut Taken::default();
                notation.write_after(taken, hand.pieces(), out)?;
                hand.melds().iter().try_for_each(|&meld| {
                    out.write_char(if notation == Notation::Majiang { ',' } else { ' ' })?;
                    notation.write_meld(taken, meld, out)
                })
            })
        })
    }
}

impl Meld {
    /// Spells the meld in its brackets.
    pub fn display(self, notation: Notation) -> impl Display {
        fmt::from_fn(move |f| padded(f, |out| notation.write_meld(&mut Taken::default(), self, out)))
    }
}

/// The sets, then the pairs, with spaces between them. Thirteen orphans prints as its 14 tiles.
impl Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |out| {
            if self.form() == Form::ThirteenOrphans {
                let copies = |tile| repeat_n(Piece::from(tile), 1 + usize::from(self.pairs().contains(tile)));
                return Notation::Mpsz.write(TileSet::ORPHANS.iter().flat_map(copies), out);
            }
            for set in self.sets() {
                write!(out, "{} ", Notation::Mpsz.display(set.tiles()))?;
            }
            self.pairs().iter().enumerate().try_for_each(|(place, tile)| {
                write!(out, "{}{}", if place == 0 { "" } else { " " }, Notation::Mpsz.display([tile; 2]))
            })
        })
    }
}

/// Both `Display` and `Debug` print canonical notation.
macro_rules! canonical {
    ($($type:ty => |$value:ident| $spelling:expr;)*) => {$(
        impl Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let $value = *self;
                $spelling.fmt(f)
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({self})", stringify!($type))
            }
        }
    )*};
}

canonical! {
    Tile => |tile| Notation::Mpsz.display([tile]);
    Piece => |piece| Notation::Mpsz.display([piece]);
    TileSet => |tiles| Notation::Mpsz.display(tiles);
    TileCounts => |counts| Notation::Mpsz.display(counts.iter());
    Meld => |meld| meld.display(Notation::Mpsz);
    Hand => |hand| hand.display(Notation::Mpsz);
}
