//! The moves that keep a hand valid: draws, discards, claims and kongs.

use super::{Hand, HandError};
use crate::meld::{Claim, Meld};
use crate::tile::{Piece, Tile};
use crate::tile_set::FifthCopy;
use crate::variant::Form;

impl Hand {
    /// Takes a tile into a hand of 3n+1. On an error the hand is unchanged.
    #[inline]
    pub fn draw(&mut self, piece: impl Into<Piece>) -> Result<(), HandError> {
        let piece = piece.into();
        self.check_incoming(piece.tile)?;
        self.put(piece);
        Ok(())
    }

    /// Gives up a tile from a hand of 3n+2, and returns the piece. On an error the hand is unchanged.
    ///
    /// Asked for a five that is not red, it gives up a red one only if it has no other.
    #[inline]
    pub fn discard(&mut self, piece: impl Into<Piece>) -> Result<Piece, HandError> {
        let piece = piece.into();
        if !self.must_discard() {
            return Err(HandError::MustDraw);
        }
        self.take(piece).ok_or(HandError::NotHeld(piece))
    }

    /// Melds another player's discard, after which the hand must discard. On an error it is unchanged.
    ///
    /// It takes a red five only if it has no other; [`call`](Self::call) names the pieces.
    pub fn claim(&mut self, piece: impl Into<Piece>, claim: Claim) -> Result<(), HandError> {
        let piece = piece.into();
        self.check_incoming(piece.tile)?;
        let refusal = HandError::CannotClaim { tile: piece.tile, claim };
        claim.set(piece.tile).ok_or(refusal)?;
        let mut after = *self;
        let [a, b] = claim.partners(piece.tile).map(|tile| after.take(tile.into()).ok_or(refusal));
        self.become_with(after, Meld::called(&[piece, a?, b?]).ok_or(refusal)?).map(drop)
    }

    /// Melds another player's discard with exactly these concealed pieces. On an error the hand is unchanged.
    ///
    /// Two pieces make a chow or a pong, and the hand must then discard. Three make a kong, and it must draw.
    ///
    /// ```
    /// use suitwise::{Hand, Piece};
    ///
    /// let mut hand: Hand = "405m123p789s1122z".parse()?;
    /// hand.call("6m".parse::<Piece>()?, &["4m".parse()?, "0m".parse()?])?;
    /// assert_eq!(hand.to_string(), "5m123p789s1122z [406m]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn call(&mut self, piece: impl Into<Piece>, with: &[Piece]) -> Result<Meld, HandError> {
        let piece = piece.into();
        self.check_incoming(piece.tile)?;
        let meld = Meld::of_call(piece, with).ok_or(HandError::NoMeld(piece.tile))?;
        let mut after = *self;
        with.iter().try_for_each(|&own| after.take_exactly(own))?;
        self.become_with(after, meld)
    }

    /// Lays down four concealed copies from a hand of 3n+2, which must then draw. On an error it is unchanged.
    pub fn concealed_kong(&mut self, tile: Tile) -> Result<Meld, HandError> {
        if !self.must_discard() {
            return Err(HandError::MustDraw);
        }
        let mut after = *self;
        let pieces = [tile; 4].map(|tile| after.take(tile.into()));
        let [Some(a), Some(b), Some(c), Some(d)] = pieces else { return Err(HandError::NoKong(tile)) };
        self.become_with(after, Meld::concealed_kong(&[a, b, c, d]).ok_or(HandError::NoKong(tile))?)
    }

    /// Adds the fourth copy to a pong of a hand of 3n+2, which must then draw. On an error it is unchanged.
    pub fn added_kong(&mut self, tile: Tile) -> Result<Meld, HandError> {
        if !self.must_discard() {
            return Err(HandError::MustDraw);
        }
        let mut after = *self;
        let piece = after.take(tile.into()).ok_or(HandError::NotHeld(tile.into()))?;
        let mut kongs =
            self.melds().iter().enumerate().filter_map(|(at, meld)| Some((at, meld.with_fourth(piece)?)));
        let (place, kong) = kongs.next().ok_or(HandError::NoKong(tile))?;
        after.melds[place] = kong;
        *self = after;
        Ok(kong)
    }

    /// Unlike a discard, this takes no red five for a plain one.
    fn take_exactly(&mut self, piece: Piece) -> Result<(), HandError> {
        if self.take(piece) == Some(piece) { Ok(()) } else { Err(HandError::NotHeld(piece)) }
    }

    /// `rest` is this hand without the meld's concealed pieces.
    fn become_with(&mut self, mut rest: Self, meld: Meld) -> Result<Meld, HandError> {
        if !self.variant.allows(Form::Standard) {
            return Err(HandError::NoForm(rest.size()));
        }
        rest.lay_down(meld);
        *self = rest;
        Ok(meld)
    }

    #[inline]
    fn check_incoming(&self, tile: Tile) -> Result<(), HandError> {
        if self.must_discard() {
            return Err(HandError::MustDiscard);
        }
        let melded = self.melds().iter().flat_map(|meld| meld.pieces()).filter(|piece| piece.tile == tile);
        if usize::from(self.concealed[tile]) + melded.count() == 4 {
            return Err(FifthCopy(tile).into());
        }
        self.check_in_game(tile)
    }
}
