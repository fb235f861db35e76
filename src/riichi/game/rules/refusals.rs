//! Names the rule that forbids an action. Legality is decided by the choices; this only explains.

use super::furiten::Furiten;
use crate::meld::{Meld, MeldKind};
use crate::riichi::game::action::Action;
use crate::riichi::game::table::{OfferKind, Phase, Riichi};
use crate::riichi::game::view::View;
use crate::tile::{Piece, Tile};

const NOT_HELD: &str = "the hand does not hold those tiles";
const LAST_DRAW: &str = "nobody calls or declares a kong after the last draw";

impl View<'_> {
    /// Why an action is not among the seat's choices.
    #[cold]
    pub(crate) fn refusal(&self, action: Action) -> &'static str {
        let answers = matches!(
            action,
            Action::Chow(_) | Action::Pong(_) | Action::OpenKong | Action::Ron | Action::Pass
        );
        let own_turn = self.table.turn == self.seat;
        match (self.table.phase, action) {
            (Phase::Offered { piece, by }, _) if answers && !own_turn => {
                self.refusal_on_offer(action, piece, by)
            }
            (_, _) if answers => "no other player's tile is on offer",
            (Phase::Called { .. }, Action::Discard { piece, drawn: false })
                if own_turn && self.own.held.contains(piece) =>
            {
                "kuikae: the tile could have made the set just called"
            }
            (Phase::Called { .. }, Action::Discard { piece, .. }) if own_turn => {
                self.refusal_of_discard(piece, true)
            }
            (Phase::Called { .. }, _) if own_turn => "only a discard may follow a chow or a pong",
            (Phase::Drew { .. }, _) if own_turn => self.refusal_after_draw(action),
            _ => "it is not that seat's turn",
        }
    }

    fn refusal_after_draw(&self, action: Action) -> &'static str {
        let side = self.table.side(self.seat);
        match action {
            Action::Discard { piece, drawn } => self.refusal_of_discard(piece, drawn),
            _ if side.riichi == Riichi::Declared => "only a discard may follow the declaration of riichi",
            Action::Riichi if side.riichi != Riichi::No => "the seat is in riichi already",
            Action::Riichi if side.open => "riichi needs a closed hand",
            Action::Riichi if !self.has_points_for_riichi() => "riichi needs 1,000 points",
            Action::Riichi if !self.has_draws_for_riichi() => "too few draws are left in the wall for riichi",
            Action::Riichi => "riichi needs a discard that leaves the hand ready",
            Action::NineTerminals if !self.table.rules.nine_terminals => {
                "these rules have no draw for nine terminals"
            }
            Action::NineTerminals if self.table.is_first_turn(self.seat) => {
                "the hand has fewer than nine different terminals and honours"
            }
            Action::NineTerminals => {
                "nine terminals can be shown only on the first draw, before any call or kong"
            }
            Action::ClosedKong(tile) if self.hand().concealed()[tile] < 4 => NOT_HELD,
            Action::AddedKong(tile) if !side.pongs.contains(tile) => "the seat has no pong of that tile",
            Action::AddedKong(tile) if self.hand().concealed()[tile] == 0 => NOT_HELD,
            Action::ClosedKong(_) | Action::AddedKong(_) => self.refusal_of_any_kong().unwrap_or(match self
                .table
                .rules
                .riichi_kong_keeps_sets
            {
                true => {
                    "a kong in riichi must be of the drawn tile, and leave the waits and the sets as they are"
                }
                false => "a kong in riichi must be of the drawn tile, and leave the waits as they are",
            }),
            _ => self.refusal_of_win(self.own.drawn.map(Piece::tile)),
        }
    }

    fn refusal_of_discard(&self, piece: Piece, drawn: bool) -> &'static str {
        let is_drawn = self.own.drawn == Some(piece);
        match self.table.side(self.seat).riichi {
            _ if !is_drawn && !self.own.held.contains(piece) => "the hand does not hold that tile",
            _ if drawn && !is_drawn => "that is not the tile just drawn",
            Riichi::Accepted => "a hand in riichi discards the tile that it drew",
            Riichi::Declared if !self.discards_that_leave_ready().contains(piece.tile) => {
                "the discard that declares riichi must leave the hand ready"
            }
            _ if drawn => "a dealer who is dealt 14 tiles has no drawn tile",
            _ => "the only such tile is the one just drawn",
        }
    }

    fn refusal_of_any_kong(&self) -> Option<&'static str> {
        (self.table.draws_left == 0)
            .then_some(LAST_DRAW)
            .or((self.table.kongs == 4).then_some("there is no fifth kong"))
    }

    fn refusal_of_win(&self, tile: Option<Tile>) -> &'static str {
        let completes = tile.is_some_and(|tile| self.own.waits.contains(tile));
        if completes { "the hand has no yaku" } else { "the tile does not complete the hand" }
    }

    fn refusal_on_offer(&self, action: Action, piece: Piece, by: OfferKind) -> &'static str {
        let makes =
            |kind, [a, b]: [Piece; 2]| Meld::called(&[piece, a, b]).is_some_and(|meld| meld.kind() == kind);
        let lacks = |with: [Piece; 2]| {
            let mut hand = self.own.hand;
            hand.call(piece, &with).is_err()
        };
        match action {
            Action::Pass => "the seat has nothing to answer",
            Action::Ron if !self.own.waits.contains(piece.tile) => self.refusal_of_win(None),
            Action::Ron if !self.own.is_completed_by(piece.tile, by, self.table) => {
                "a closed kong cannot be robbed"
            }
            Action::Ron => match self.furiten() {
                Some(Furiten::Discarded) => "furiten: a wait is among the seat's own discards",
                Some(Furiten::Temporary) => "furiten: a wait has gone by since the seat's last discard",
                Some(Furiten::Riichi) => "furiten: a wait has gone by since the seat's riichi",
                None => self.refusal_of_win(Some(piece.tile)),
            },
            _ if by != OfferKind::Discard => "a kong's tile can be won on, but not called",
            _ if self.table.in_riichi(self.seat) => "a hand in riichi makes no call",
            _ if self.table.draws_left == 0 => LAST_DRAW,
            _ if !self.may_call() => "the discard after the fourth kong can be won on, but not called",
            Action::Chow(_) if self.seat != self.table.turn.next() => "only the next player may chow",
            Action::Chow(with) if !makes(MeldKind::Chow, with) => "those tiles make no run",
            Action::Pong(with) if !makes(MeldKind::Pong, with) => "those tiles make no triplet",
            Action::Chow(with) | Action::Pong(with) if lacks(with) => NOT_HELD,
            Action::Chow([a, b]) | Action::Pong([a, b]) if (a.tile, !a.red) > (b.tile, !b.red) => {
                "a call names its tiles in ascending order, a red five first"
            }
            Action::Chow(_) | Action::Pong(_) => "kuikae: the call would leave no legal discard",
            _ if self.own.hand.concealed()[piece.tile] < 3 => NOT_HELD,
            _ => self.refusal_of_any_kong().unwrap_or(NOT_HELD),
        }
    }
}
