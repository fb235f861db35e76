//! The rulebook, a file to a subject. Nothing here changes a table or a hand.
//!
//! This file lists a seat's choices from those subjects.

mod claims;
mod draws;
mod ending;
mod furiten;
mod kongs;
mod norths;
mod payments;
mod refusals;
mod riichi;
mod standings;
mod wins;

pub(super) use ending::Ending;
pub use ending::Next;
pub(crate) use ending::Scoreboard;
pub use furiten::Furiten;
pub use standings::Standings;
pub(crate) use standings::places;

use super::choices::{ActionBit, Choices};
use super::table::{OfferKind, Phase, Riichi};
use super::view::View;
use crate::tile::Piece;
use crate::tile_set::TileSet;
pub(super) use claims::kuikae;

impl View<'_> {
    /// What the seat may do now; nothing if the table does not wait for it.
    #[inline]
    pub(super) fn choices(&self) -> Choices {
        let own_turn = self.table.turn == self.seat;
        match (self.table.phase, self.own.drawn) {
            (Phase::Drew { .. }, Some(drawn)) if own_turn => self.all_choices_after_draw(drawn),
            (Phase::Called { set, tile }, _) if own_turn => self.choices_after_call(kuikae(set, tile)),
            (Phase::Offered { piece, by }, _) if !own_turn => self.choices_on_offer(piece, by),
            _ => Choices::NONE,
        }
    }

    /// [`choices`](Self::choices) after a draw, with a short way for the many draws that allow only a discard.
    #[inline(always)]
    pub(super) fn list_choices_after_draw(&self, drawn: Piece, choices: &mut Choices) {
        if self.own.action_draws.contains(drawn.tile) || self.table.is_first_turn(self.seat) {
            *choices = self.all_choices_after_draw(drawn);
        } else {
            *choices = Choices::about(drawn);
            choices.allow_discards(self.own.held);
            choices.allow(ActionBit::DiscardDrawn, true);
        }
    }

    #[inline(never)]
    fn all_choices_after_draw(&self, drawn: Piece) -> Choices {
        let mut choices = Choices::about(drawn);
        match self.table.side(self.seat).riichi {
            Riichi::No => {
                self.allow_discards(&mut choices, drawn, TileSet::ORDINARY);
                choices.allow(ActionBit::Riichi, self.may_declare_riichi(drawn));
                choices.allow(ActionBit::NineTerminals, self.may_show_nine_terminals(drawn));
            }
            Riichi::Declared => {
                self.allow_discards(&mut choices, drawn, self.discards_that_leave_ready());
                return choices;
            }
            Riichi::Discarded | Riichi::Accepted => choices.allow(ActionBit::DiscardDrawn, true),
        }
        choices.allow(ActionBit::Tsumo, self.may_win_by_draw(drawn));
        choices.allow(ActionBit::Kita, self.may_extract_north(drawn));
        self.allow_own_kongs(&mut choices, drawn);
        choices
    }

    fn choices_after_call(&self, forbidden: TileSet) -> Choices {
        let mut choices = Choices::NONE;
        choices.allow_discards(self.own.held.of_kinds(TileSet::ORDINARY - forbidden));
        choices
    }

    #[inline(always)]
    pub(super) fn choices_on_offer(&self, piece: Piece, by: OfferKind) -> Choices {
        let mut choices = Choices::about(piece);
        choices.allow(ActionBit::Ron, self.may_win_on_offer(piece, by));
        if by == OfferKind::Discard {
            self.allow_calls(&mut choices, piece.tile);
        }
        choices.allow(ActionBit::Pass, !choices.is_empty());
        choices
    }

    /// A dealer who was dealt 14 tiles has no drawn one among them.
    #[inline(always)]
    fn allow_discards(&self, choices: &mut Choices, drawn: Piece, kinds: TileSet) {
        let dealt =
            self.table.rules.dealer_dealt_14 && self.table.discards.is_empty() && !self.table.interrupted;
        let held = if dealt { self.own.held.with(drawn) } else { self.own.held };
        choices.allow_discards(held.of_kinds(kinds));
        choices.allow(
            ActionBit::DiscardDrawn,
            !dealt && (kinds == TileSet::ORDINARY || kinds.contains(drawn.tile)),
        );
    }
}
