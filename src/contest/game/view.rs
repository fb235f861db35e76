//! What a player at the table can see.

use super::event::{Event, Sink};
use super::seat::{Direction, Seat};
use super::turn::Turn;
use super::wall::Wall;
use crate::hand::Hand;
use crate::meld::Meld;
use crate::tile::Tile;
use crate::tile_set::TileCounts;
use crate::variant::Variant;
use arrayvec::ArrayVec;
use std::fmt;

/// A seat discards once for each of the 96 draws and its four claims, at the very most.
const MOST_DISCARDS: usize = 100;

/// The hands and the discards, as the events leave them.
#[derive(Clone, Debug)]
pub(super) struct Board {
    hands: [Hand; 4],
    discards: [ArrayVec<Tile, MOST_DISCARDS>; 4],
    /// Every tile that lies face up, counted once.
    shown: TileCounts,
}

impl Board {
    pub(super) fn dealt(wall: &Wall) -> Self {
        let hand = |seat| Hand::new(wall.dealt_to(seat), &[])?.with_variant(Variant::STANDARD);
        Self {
            hands: Seat::ALL.map(|seat| hand(seat).expect("13 tiles of a wall are a hand")),
            discards: Default::default(),
            shown: TileCounts::EMPTY,
        }
    }

    #[inline]
    pub(super) const fn view(&self, seat: Seat, turn: Turn, drawn: u8) -> View<'_> {
        View { seat, board: self, turn, drawn }
    }

    fn discard(&mut self, seat: Seat, tile: Tile) {
        self.hands[seat.index()].discard(tile).expect("the rules checked the discard");
        self.discards[seat.index()].push(tile);
        self.shown.0[tile.index()] += 1;
    }
}

impl Sink for Board {
    #[inline]
    fn put(&mut self, event: Event) {
        match event {
            Event::Draw { seat, tile } => self.hands[seat.index()].draw(tile).expect("the wall is valid"),
            Event::Discard { seat, tile } => self.discard(seat, tile),
            Event::Pass { seat, .. } => self.discard(seat, Tile::PASS),
            Event::Claim { seat, tile, claim, .. } => {
                self.hands[seat.index()].claim(tile, claim).expect("the rules checked the claim");
                claim.partners(tile).iter().for_each(|partner| self.shown.0[partner.index()] += 1);
            }
            Event::End(_) => {}
        }
    }
}

/// A game as one player sees it: never the wall, and never another's concealed tiles.
#[derive(Clone, Copy)]
pub struct View<'a> {
    seat: Seat,
    board: &'a Board,
    turn: Turn,
    drawn: u8,
}

impl<'a> View<'a> {
    /// The player's own seat.
    #[inline]
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The player's own hand, under [`Variant::STANDARD`].
    #[inline]
    pub const fn hand(&self) -> &'a Hand {
        &self.board.hands[self.seat.index()]
    }

    /// A seat's melds, oldest first.
    #[inline]
    pub fn melds(&self, seat: Seat) -> &'a [Meld] {
        self.board.hands[seat.index()].melds()
    }

    /// All that a seat has discarded, oldest first, with the tiles that were then claimed.
    #[inline]
    pub fn discards(&self, seat: Seat) -> &'a [Tile] {
        &self.board.discards[seat.index()]
    }

    /// The copies that this player cannot see: those in the wall and in the others' concealed tiles.
    #[inline]
    pub fn unseen(&self) -> TileCounts {
        let (shown, own) = (&self.board.shown.0, &self.hand().concealed().0);
        TileCounts(std::array::from_fn(|index| 4 - shown[index] - own[index]))
    }

    /// Which way the turn goes.
    #[inline]
    pub const fn direction(&self) -> Direction {
        self.turn.direction()
    }

    /// The number of tiles left in the wall.
    #[inline]
    pub const fn tiles_left(&self) -> usize {
        Wall::TILES - self.drawn as usize
    }

    /// Whether a `PASS` is still to cost this seat its next turn.
    #[inline]
    pub const fn is_passed(&self, seat: Seat) -> bool {
        self.turn.is_passed(seat)
    }
}

/// Shows no more than the methods do.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("seat", &self.seat)
            .field("hand", self.hand())
            .field("melds", &Seat::ALL.map(|seat| self.melds(seat)))
            .field("discards", &Seat::ALL.map(|seat| self.discards(seat)))
            .field("passed", &Seat::ALL.map(|seat| self.is_passed(seat)))
            .field("direction", &self.direction())
            .field("tiles_left", &self.tiles_left())
            .finish()
    }
}
