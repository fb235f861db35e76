//! What policies read off a table and a view, beyond the plain facts.

use super::action::Action;
use super::event::Indicators;
use super::rules::kuikae;
use super::seat::Seat;
use super::table::{Riichi, Table};
use super::view::View;
use crate::hand::Hand;
use crate::meld::Meld;
use crate::scoring::indicated;
use crate::tile::{Piece, Suit, Tile};
use crate::tile_set::TileSet;

impl Table {
    /// The honours whose triplet is a yaku for this seat: the dragons, its wind and the round's.
    #[inline]
    pub fn value_honours(&self, seat: Seat) -> TileSet {
        [Tile::WHITE, Tile::GREEN, Tile::RED, self.start.wind().tile(), self.start.wind_of(seat).tile()]
            .into_iter()
            .collect()
    }

    /// The han that a piece adds as a dora and as a red five.
    #[inline]
    pub fn dora_of(&self, piece: Piece) -> u8 {
        let indicated = self.indicators.iter().filter(|indicator| indicated(indicator.tile) == piece.tile);
        indicated.count() as u8 + u8::from(piece.red && self.rules.red_fives())
    }
}

impl View<'_> {
    /// The hand after a legal call or kong; none for any other action.
    pub(crate) fn hand_after(&self, action: Action) -> Option<Hand> {
        let mut hand = self.hand();
        let made = match action {
            Action::ClosedKong(tile) => hand.concealed_kong(tile),
            Action::AddedKong(tile) => hand.added_kong(tile),
            _ => hand.call(self.table.offered()?, self.event_of(action)?.own_pieces()),
        };
        made.ok().map(|_| hand)
    }

    /// The kinds that may not be discarded after a legal chow or pong.
    pub(crate) fn kuikae_after(&self, action: Action) -> TileSet {
        let (Some(piece), Action::Chow(with) | Action::Pong(with)) = (self.table.offered(), action) else {
            return TileSet::EMPTY;
        };
        Meld::of_call(piece, &with).map_or(TileSet::EMPTY, |meld| kuikae(meld.set(), piece.tile))
    }

    /// What a win on the piece in play would be paid, before ura dora, honba and sticks.
    pub(crate) fn gain_of_win(&self) -> Option<u32> {
        Some(self.score_win(self.drawn().or(self.table.offered())?, Indicators::NONE)?.payments().gain())
    }

    /// Whether the seat has declared riichi, and has yet to discard.
    pub(crate) fn is_declaring_riichi(&self) -> bool {
        self.table.side(self.seat).riichi == Riichi::Declared
    }

    /// Whether a suit's red five is in the game, and the seat has not seen it.
    pub(crate) fn may_draw_red_five(&self, suit: Suit) -> bool {
        let Some(red) =
            Piece::red_five(suit).filter(|red| self.table.rules.red_fives() && self.unseen()[red.tile] > 0)
        else {
            return false;
        };
        let melded = self.table.sides.iter().flat_map(|side| &side.melds).flat_map(|laid| laid.meld.pieces());
        let discarded = self.table.discards.iter().map(|discard| discard.piece);
        !self
            .hand()
            .pieces()
            .chain(melded)
            .chain(discarded)
            .chain(self.table.indicators.iter().copied())
            .any(|piece| piece == red)
    }
}
