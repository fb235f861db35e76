//! What one seat alone knows, with the tile sets that make most questions about it one AND.

use super::pieces::PieceSet;
use super::seats::Seats;
use crate::copies::Copies;
use crate::distance::Distance;
use crate::hand::Hand;
use crate::meld::{Meld, MeldKind};
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;

/// A seat's concealed tiles. A drawn piece lies apart until another is discarded, so that throwing it straight
/// back changes nothing. Each move here must be a legal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OwnTiles {
    /// 3n+1 tiles, or 3n+2 between a call and its discard.
    pub(super) hand: Hand,
    pub(super) drawn: Option<Piece>,
    pub(super) copies: Copies,
    /// The kinds of which `hand` holds the red five.
    pub(super) reds: TileSet,
    /// The different pieces in `hand`.
    pub(super) held: PieceSet,
    /// The discards that complete `hand` or that it has the tiles to call: any seat's, and the previous seat's.
    wanted: [TileSet; 2],
    /// The tiles that complete `hand`.
    pub(super) waits: TileSet,
    /// The draws after which some discard leaves it ready. Only for a closed hand.
    pub(super) riichi_draws: TileSet,
    /// The kinds of which it may lay down a single tile: those of its pongs, and north among three players.
    layable: TileSet,
    /// The draws that may allow a win, a riichi, a kong or a north. After any other, there is only a discard to choose.
    pub(super) action_draws: TileSet,
    /// Whether a wait has gone by since its last discard, or since its riichi.
    pub(super) missed_a_win: bool,
}

const fn extractable(seats: Seats) -> TileSet {
    TileSet((seats.is_three() as u64) << Tile::NORTH.0)
}

impl OwnTiles {
    pub(super) const NONE: Self = Self {
        hand: Hand::EMPTY,
        drawn: None,
        copies: Copies::NONE,
        reds: TileSet::EMPTY,
        held: PieceSet(0),
        wanted: [TileSet::EMPTY; 2],
        waits: TileSet::EMPTY,
        riichi_draws: TileSet::EMPTY,
        layable: TileSet::EMPTY,
        action_draws: TileSet::EMPTY,
        missed_a_win: false,
    };

    /// A hidden hand, which may have an answer to any tile.
    pub(super) const UNSEEN: Self = Self { wanted: [TileSet::ORDINARY; 2], ..Self::NONE };

    /// Of 3n+1 tiles, or of 3n+2 after a call.
    pub(super) fn of(hand: Hand, closed: bool, seats: Seats) -> Self {
        let mut own = Self { layable: extractable(seats), ..Self::NONE };
        hand.pieces().for_each(|piece| own.put(piece));
        own.hand = hand.among(false);
        let pongs = hand.melds().iter().filter(|meld| meld.kind() == MeldKind::Pong);
        own.layable |= pongs.map(|meld| meld.set().tiles()[0]).collect();
        if hand.must_discard() {
            own.keep_sets(TileSet::EMPTY, TileSet::EMPTY)
        } else {
            own.look_up(closed)
        }
        own
    }

    /// Only into [`NONE`](Self::NONE).
    #[inline]
    pub(super) fn deal(&mut self, pieces: [Piece; 13], seats: Seats) {
        self.layable = extractable(seats);
        self.reds = self.hand.deal(&pieces);
        self.copies = Copies::of(pieces.iter().map(|piece| piece.tile));
        self.look_up(true);
    }

    /// The hand with the drawn piece in it.
    #[inline]
    pub(super) fn whole_hand(&self) -> Hand {
        let mut hand = self.hand;
        if let Some(piece) = self.drawn {
            hand.put(piece);
        }
        hand
    }

    /// The kinds with at least this many plain copies, from 1 to 3.
    #[inline]
    pub(super) fn plain(&self, copies: usize) -> TileSet {
        (self.copies.at_least(copies) - self.reds) | self.copies.at_least(copies + 1)
    }

    /// The discards of the seat this many turns before that this one may have an answer to. It has none to any other.
    #[inline]
    pub(super) fn wanted(&self, turns_after: usize) -> TileSet {
        self.wanted[usize::from(turns_after == 1)]
    }

    #[inline(always)]
    pub(super) fn discard(&mut self, piece: Piece, drawn: bool, closed: bool) {
        if drawn { self.drawn = None } else { self.discard_held(piece, closed) }
    }

    #[inline(never)]
    fn discard_held(&mut self, piece: Piece, closed: bool) {
        self.take_in_draw();
        self.take(piece);
        self.look_up(closed);
    }

    /// Lays down a chow, a pong or an open kong, of which `with` are its own pieces.
    pub(super) fn call(&mut self, meld: Meld, with: &[Piece]) {
        with.iter().for_each(|&piece| self.take(piece));
        self.hand.lay_down(meld);
        if meld.kind() == MeldKind::Pong {
            self.layable |= with[0].tile.into();
        }
        if meld.is_kong() {
            self.look_up(false);
        } else {
            self.keep_sets(TileSet::EMPTY, TileSet::EMPTY);
        }
    }

    pub(super) fn closed_kong(&mut self, tile: Tile, closed: bool) -> Meld {
        self.take_in_draw();
        let kong = self.hand.concealed_kong(tile).expect("the kong is legal");
        kong.pieces().for_each(|piece| self.forget(piece));
        self.look_up(closed);
        kong
    }

    /// Returns the piece that was added.
    pub(super) fn added_kong(&mut self, tile: Tile) -> Piece {
        self.take_in_draw();
        self.hand.added_kong(tile).expect("the kong is legal");
        let piece = Piece { tile, red: self.reds.contains(tile) };
        self.forget(piece);
        self.look_up(false);
        piece
    }

    pub(super) fn extract_north(&mut self, closed: bool) {
        let north = Tile::NORTH.into();
        self.discard(north, self.drawn == Some(north), closed);
    }

    #[inline]
    fn take_in_draw(&mut self) {
        if let Some(piece) = self.drawn.take() {
            self.put(piece);
        }
    }

    #[inline]
    fn put(&mut self, piece: Piece) {
        self.hand.put(piece);
        self.copies.add(piece.tile);
        self.reds.0 |= u64::from(piece.red) << piece.tile.0;
    }

    #[inline]
    fn take(&mut self, piece: Piece) {
        let taken = self.hand.take(piece);
        debug_assert_eq!(taken, Some(piece));
        self.forget(piece);
    }

    #[inline]
    fn forget(&mut self, piece: Piece) {
        self.copies.remove(piece.tile);
        self.reds.0 &= !(u64::from(piece.red) << piece.tile.0);
    }

    /// Most hands are far from ready, and for those the distance alone, from the small tables, says so.
    #[inline]
    fn look_up(&mut self, closed: bool) {
        let distance = self.hand.plain_distance();
        let (waits, riichi_draws) = match distance {
            Distance::READY => (self.hand.useful(), TileSet::ORDINARY),
            Distance(2) if closed => (TileSet::EMPTY, self.hand.useful()),
            _ => (TileSet::EMPTY, TileSet::EMPTY),
        };
        self.keep_sets(waits, riichi_draws);
    }

    #[inline]
    fn keep_sets(&mut self, waits: TileSet, riichi_draws: TileSet) {
        let from_anybody = waits | self.copies.pongs();
        (self.waits, self.riichi_draws, self.wanted) =
            (waits, riichi_draws, [from_anybody, from_anybody | self.copies.chows()]);
        self.held = PieceSet::new(self.plain(1), self.reds);
        let may_lay_down = !(self.copies.at_least(4) | self.layable & self.copies.at_least(1)).is_empty();
        self.action_draws = if may_lay_down {
            TileSet::ORDINARY
        } else {
            riichi_draws | self.copies.at_least(3) | self.layable
        };
    }
}
