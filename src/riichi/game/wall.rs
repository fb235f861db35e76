//! The tiles of a round, in order.

use super::pieces::PieceCode;
use super::seats::Seats;
use super::settings::Rules;
use crate::shuffle::{key, shuffle};
use crate::tile::{Piece, Tile};
use crate::tile_set::{FifthCopy, TileCounts};
use std::fmt;

/// A round's pieces, in riichienv's order.
///
/// | Among four | Among three | |
/// |---|---|---|
/// | 0 to 51 | 0 to 38 | The deal, from the dealer on: four each three times, then one each |
/// | 52 to 121 | 39 to 93 | The draws. Each replacement takes the last away |
/// | 131, 129, ... 123 | 99, 97, ... 91 | The dora indicators, each with its ura one place below |
/// | 135 down to 132 | 107 down to 100 | The replacements for kongs and norths |
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wall {
    /// Past the end of a three-player wall, they stay as in its sorted one.
    codes: [PieceCode; Wall::TILES],
    seats: Seats,
}

/// Pieces that are no wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WallError {
    /// Another number of pieces than 136 or 108.
    #[error("{0} tiles; a wall has 136, or 108 for three players")]
    Size(usize),
    /// A given hand has this many tiles.
    #[error("a hand of {0} tiles; expected at most 14")]
    LongHand(usize),
    /// One of the contest's specials.
    #[error("Japanese mahjong has no {0} tile")]
    Special(Tile),
    /// One of `2m` to `8m` among three players.
    #[error("three-player mahjong has no {0}")]
    NotInThreePlayer(Tile),
    /// A hand for the empty seat of three players.
    #[error("three players have no fourth hand")]
    FourthHand,
    /// A fifth copy of a tile.
    #[error(transparent)]
    FifthCopy(#[from] FifthCopy),
    /// A second red five of one suit.
    #[error("a second {0}; a suit has at most one red five")]
    SecondRed(Piece),
}

const fn sorted(seats: Seats, red_fives: bool) -> [PieceCode; Wall::TILES] {
    let (mut codes, mut place) = ([PieceCode::of(Piece { tile: Tile(0), red: false }); Wall::TILES], 0);
    while place < seats.tiles() {
        let tile = Tile((place / 4) as u8 + if seats.is_three() && place >= 4 { 7 } else { 0 });
        codes[place] = PieceCode::of(Piece { tile, red: red_fives && tile.is_five() && place % 4 == 0 });
        place += 1;
    }
    codes
}

/// Whether one wall could hold these pieces.
pub(crate) fn check(seats: Seats, pieces: impl IntoIterator<Item = Piece>) -> Result<(), WallError> {
    let (mut all, mut reds) = (TileCounts::EMPTY, [false; 3]);
    for piece in pieces {
        if piece.tile.is_special() {
            return Err(WallError::Special(piece.tile));
        }
        if !seats.kinds().contains(piece.tile) {
            return Err(WallError::NotInThreePlayer(piece.tile));
        }
        all.add(piece.tile)?;
        if piece.red && std::mem::replace(&mut reds[piece.tile.index() / 9], true) {
            return Err(WallError::SecondRed(piece));
        }
    }
    Ok(())
}

/// The places of a wall.
impl Seats {
    #[inline]
    pub(crate) const fn tiles(self) -> usize {
        if self.is_three() { 108 } else { Wall::TILES }
    }

    /// A round's draws, replacements included: all but the hands and 14 tiles.
    #[inline]
    pub const fn draws(self) -> usize {
        self.tiles() - 13 * self.count() - 14
    }

    #[inline]
    pub(crate) const fn replacements(self) -> usize {
        if self.is_three() { 8 } else { 4 }
    }

    /// The place of one of the 13 tiles of the player who sits `turns` after the dealer.
    #[inline]
    pub(crate) const fn place_of_dealt(self, turns: usize, number: usize) -> usize {
        if number < 12 {
            (number / 4 * self.count() + turns) * 4 + number % 4
        } else {
            12 * self.count() + turns
        }
    }

    #[inline]
    pub(crate) const fn place_of_draw(self, number: usize) -> usize {
        13 * self.count() + number
    }

    #[inline]
    pub(crate) const fn place_of_replacement(self, number: usize) -> usize {
        self.tiles() - 1 - number
    }

    #[inline]
    pub(crate) const fn place_of_indicator(self, number: usize) -> usize {
        self.tiles() - 1 - self.replacements() - 2 * number
    }

    #[inline]
    pub(crate) const fn place_of_ura(self, number: usize) -> usize {
        self.place_of_indicator(number) - 1
    }
}

impl Wall {
    /// The number of tiles among four players.
    pub const TILES: usize = 136;

    /// The wall with these pieces, in order: 136, or 108 for three players.
    pub fn new(pieces: &[Piece]) -> Result<Self, WallError> {
        let seats = Seats::three_if(pieces.len() == Seats::Three.tiles());
        if pieces.len() != seats.tiles() {
            return Err(WallError::Size(pieces.len()));
        }
        check(seats, pieces.iter().copied())?;
        let mut wall = Self::sorted(seats, false);
        wall.codes.iter_mut().zip(pieces).for_each(|(code, &piece)| *code = PieceCode::of(piece));
        Ok(wall)
    }

    /// The wall of a four-player game's round, where `round` counts every deal from 0. It is the same in every release
    /// and on every platform, and `red_fives` moves no tile.
    pub fn seeded(seed: u64, game: u64, round: u64, red_fives: bool) -> Self {
        Self::sorted(Seats::Four, red_fives).shuffled(key(key(seed, game), round))
    }

    /// The same for a game under these rules, of four players or three.
    pub fn seeded_for(rules: &Rules, seed: u64, game: u64, round: u64) -> Self {
        Self::sorted(rules.seats(), rules.red_fives()).shuffled(key(key(seed, game), round))
    }

    #[inline]
    fn shuffled(mut self, key: u64) -> Self {
        match self.seats {
            Seats::Three => {
                shuffle(self.codes.first_chunk_mut::<{ Seats::Three.tiles() }>().expect("it is shorter"), key)
            }
            Seats::Four => shuffle(&mut self.codes, key),
        }
        self
    }

    /// How many it is for.
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// The same wall with these tiles dealt to the players from the dealer on. A 14th is a player's first draw, and
    /// a shorter hand is filled up. All other pieces keep their order.
    pub fn dealing(&self, hands: [&[Piece]; 4]) -> Result<Self, WallError> {
        let mut placed = Vec::new();
        for (turns, hand) in hands.into_iter().enumerate() {
            let places = (0..13).map(|number| self.seats.place_of_dealt(turns, number));
            placed.extend(places.chain([self.seats.place_of_draw(turns)]).zip(hand.iter().copied()));
            if hand.len() > 14 {
                return Err(WallError::LongHand(hand.len()));
            }
            if turns == self.seats.count() && !hand.is_empty() {
                return Err(WallError::FourthHand);
            }
        }
        check(self.seats, placed.iter().map(|&(_, piece)| piece))?;
        Ok(self.placing(placed))
    }

    /// Every piece, by kind.
    pub(crate) const fn sorted(seats: Seats, red_fives: bool) -> Self {
        const ALL: [[[PieceCode; Wall::TILES]; 2]; 2] = [
            [sorted(Seats::Four, false), sorted(Seats::Four, true)],
            [sorted(Seats::Three, false), sorted(Seats::Three, true)],
        ];
        Self { codes: (&ALL)[seats.is_three() as usize][red_fives as usize], seats }
    }

    /// The same wall with these pieces at these places, and the others around them in their order.
    pub(crate) fn placing(&self, placed: impl IntoIterator<Item = (usize, Piece)>) -> Self {
        let (mut wall, mut is_placed, mut copies, mut reds) =
            (*self, [false; Self::TILES], [0_u8; 64], 0_u64);
        for (place, piece) in placed {
            (wall.codes[place], is_placed[place]) = (PieceCode::of(piece), true);
            copies[piece.tile.index()] += 1;
            reds |= u64::from(piece.red) << piece.tile.0;
        }
        // Of each kind, so many pieces are left. A red five that was not placed is the first of them.
        let mut left = copies.map(|copies| 4 - copies);
        let mut spare_reds = 0_u64;
        for Piece { tile, .. } in self.pieces_in_order().filter(|piece| piece.red) {
            if reds >> tile.0 & 1 == 0 && left[tile.index()] > 0 {
                left[tile.index()] -= 1;
                spare_reds |= 1 << tile.0;
            }
        }
        let mut free = (0..self.seats.tiles()).filter(|&place| !is_placed[place]);
        for &code in &self.codes[..self.seats.tiles()] {
            let Piece { tile, red } = code.piece();
            let is_left = if red { spare_reds >> tile.0 & 1 == 1 } else { left[tile.index()] > 0 };
            if is_left && let Some(place) = free.next() {
                left[tile.index()] -= u8::from(!red);
                wall.codes[place] = code;
            }
        }
        wall
    }

    /// The pieces, in order.
    pub fn pieces(&self) -> Vec<Piece> {
        self.pieces_in_order().collect()
    }

    fn pieces_in_order(&self) -> impl Iterator<Item = Piece> {
        self.codes[..self.seats.tiles()].iter().map(|code| code.piece())
    }

    #[inline]
    pub(super) const fn at(&self, place: usize) -> Piece {
        self.codes[place].piece()
    }

    /// The hand of the player who sits `turns` after the dealer, if one does.
    #[inline]
    pub(super) fn dealt(&self, turns: usize) -> Option<[PieceCode; 13]> {
        let hand =
            |seats: Seats| std::array::from_fn(|number| self.codes[seats.place_of_dealt(turns, number)]);
        // Each arm has its places as constants.
        match self.seats {
            Seats::Four => Some(hand(Seats::Four)),
            Seats::Three => (turns < 3).then(|| hand(Seats::Three)),
        }
    }
}

impl fmt::Debug for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wall({})", crate::Notation::Mpsz.display(self.pieces()))
    }
}
