//! What one seat can see.

use super::action::Action;
use super::event::Event;
use super::own_tiles::OwnTiles;
use super::seat::Seat;
use super::table::Table;
use crate::hand::Hand;
use crate::scoring::Wind;
use crate::tile::{Piece, Tile};
use crate::tile_set::{TileCounts, TileSet};

/// The table and one seat's own tiles. No other concealed tile can be reached from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(super) table: &'a Table,
    pub(super) own: &'a OwnTiles,
    pub(super) seat: Seat,
}

impl<'a> View<'a> {
    /// Whose view this is.
    #[inline]
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The seat's wind in this round.
    #[inline]
    pub const fn wind(&self) -> Wind {
        self.table.start().wind_of(self.seat)
    }

    /// All that is public.
    #[inline]
    pub const fn table(&self) -> &'a Table {
        self.table
    }

    /// The seat's tiles and melds, with the piece just drawn.
    #[inline]
    pub fn hand(&self) -> Hand {
        self.own.whole_hand().among(self.table.seats().is_three())
    }

    /// The piece that the seat has just drawn, until it discards.
    #[inline]
    pub const fn drawn(&self) -> Option<Piece> {
        self.own.drawn
    }

    /// Whether a tile is among the concealed ones, or was just drawn.
    #[inline]
    pub(crate) fn holds(&self, tile: Tile) -> bool {
        self.own.copies.at_least(1).contains(tile) || self.own.drawn.is_some_and(|piece| piece.tile == tile)
    }

    /// The tiles that complete the hand as it was before any draw; none between a call and its discard.
    #[inline]
    pub const fn waits(&self) -> TileSet {
        self.own.waits
    }

    /// The copies of each kind that the seat cannot see: in the wall, or in the others' hands.
    #[inline]
    pub fn unseen(&self) -> TileCounts {
        self.table.unseen_beside(&self.hand())
    }

    /// A number that tells the seat's tiles and river from most others.
    #[inline]
    pub(crate) fn fingerprint(&self) -> u64 {
        let [once, twice] = [1, 2].map(|copies| self.own.copies.at_least(copies).0);
        once ^ twice << 15 ^ self.table.discarded(self.seat).0 << 30
    }

    /// The event of one of the seat's discards, calls or declarations, which names all its pieces.
    pub(crate) fn event_of(&self, action: Action) -> Option<Event> {
        let (seat, from, offered) = (self.seat, self.table.turn, self.table.offered());
        Some(match action {
            Action::Discard { piece, drawn } => Event::Discard { seat, piece, drawn },
            Action::Kita => Event::Kita { seat },
            Action::Riichi => Event::Riichi { seat },
            Action::Chow(with) => Event::Chow { seat, from, piece: offered?, with },
            Action::Pong(with) => Event::Pong { seat, from, piece: offered?, with },
            Action::OpenKong => {
                Event::OpenKong { seat, from, piece: offered?, with: self.copies_of(offered?.tile) }
            }
            Action::ClosedKong(tile) => Event::ClosedKong { seat, with: self.copies_of(tile) },
            Action::AddedKong(tile) => {
                let [piece] = self.copies_of(tile);
                let pong =
                    self.table.melds(seat).iter().find(|laid| laid.meld.with_fourth(piece).is_some())?;
                Event::AddedKong { seat, piece, with: red_first(tile, pong.meld.red_fives() > 0) }
            }
            Action::Tsumo | Action::Ron | Action::NineTerminals | Action::Pass => return None,
        })
    }

    /// Only where the seat holds exactly this many.
    fn copies_of<const N: usize>(&self, tile: Tile) -> [Piece; N] {
        red_first(tile, self.own.reds.contains(tile) || self.own.drawn == Some(Piece { tile, red: true }))
    }
}

pub(crate) fn red_first<const N: usize>(tile: Tile, red: bool) -> [Piece; N] {
    std::array::from_fn(|place| Piece { tile, red: red && place == 0 })
}
