//! Names the rule that forbids an action. Legality is decided by the choices; this only explains.

use super::claims::kuikae;
use super::furiten::Furiten;
use crate::meld::{Meld, MeldKind};
use crate::riichi::game::action::Action;
use crate::riichi::game::table::{Discard, OfferKind, Phase, Riichi};
use crate::riichi::game::view::View;
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;

const NOT_HELD: &str = "the hand does not hold those tiles";
const LAST_DRAW: &str = "nobody calls or declares a kong after the last draw";
const KUIKAE: &str = "kuikae: the tile could have made the set just called";
const ONLY_DISCARD: &str = "only a discard may follow a chow or a pong";
const NO_PONG: &str = "the seat has no pong of that tile";
const LOCKED: &str = "a hand in riichi discards the tile that it drew";
const NOT_DRAWN: &str = "that is not the tile just drawn";
const CLOSED_KONG: &str = "a closed kong cannot be robbed";
const OWN_DISCARD: &str = "furiten: a wait is among the seat's own discards";
const SINCE_DISCARD: &str = "furiten: a wait has gone by since the seat's last discard";
const SINCE_RIICHI: &str = "furiten: a wait has gone by since the seat's riichi";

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
                KUIKAE
            }
            (Phase::Called { .. }, Action::Discard { piece, .. }) if own_turn => {
                self.refusal_of_discard(piece, true)
            }
            (Phase::Called { .. }, _) if own_turn => ONLY_DISCARD,
            (Phase::Drew { .. }, _) if own_turn => self.refusal_after_draw(action),
            _ => "it is not that seat's turn",
        }
    }

    /// The rule that forbids an action of a hidden hand that must act, whatever its tiles; none if some tiles allow it.
    #[cfg_attr(not(feature = "logs"), allow(dead_code, reason = "only logs hide hands"))]
    pub(crate) fn public_refusal(&self, action: Action) -> Option<&'static str> {
        let (table, side) = (self.table, self.table.side(self.seat));
        let unless = |allowed: bool| (!allowed).then(|| self.refusal(action));
        let has_room = !side.melds.is_full();
        match (table.phase, action) {
            (Phase::Offered { .. }, Action::Pass) => None,
            (Phase::Offered { piece, by }, Action::Ron) => self.public_refusal_of_ron(piece.tile, by),
            (Phase::Offered { by, .. }, _) if by != OfferKind::Discard || !self.may_call() || !has_room => {
                unless(false)
            }
            (Phase::Offered { .. }, Action::OpenKong) => self.refusal_of_any_kong(),
            (Phase::Offered { piece, .. }, Action::Chow([a, b]) | Action::Pong([a, b])) => {
                let is_chow = matches!(action, Action::Chow(_));
                let kind = if is_chow { MeldKind::Chow } else { MeldKind::Pong };
                let makes = Meld::called(&[piece, a, b]).is_some_and(|meld| meld.kind() == kind);
                unless(makes && (!is_chow || self.seat == table.turn.next() && !table.seats().is_three()))
            }
            (Phase::Called { .. }, Action::Discard { drawn: true, .. }) => Some(NOT_DRAWN),
            (Phase::Called { set, tile }, Action::Discard { piece, .. }) => {
                kuikae(set, tile).contains(piece.tile).then_some(KUIKAE)
            }
            (Phase::Drew { .. }, Action::Discard { drawn, .. }) => {
                (side.riichi == Riichi::Accepted && !drawn).then_some(LOCKED)
            }
            (Phase::Drew { .. }, _) if side.riichi == Riichi::Declared => unless(false),
            (Phase::Drew { .. }, Action::Riichi) => unless(
                side.riichi == Riichi::No
                    && !side.open
                    && self.has_points_for_riichi()
                    && self.has_draws_for_riichi(),
            ),
            (Phase::Drew { .. }, Action::Kita) => unless(table.has_room_for_a_north()),
            (Phase::Drew { .. }, Action::NineTerminals) => {
                unless(table.rules.nine_terminals && table.is_first_turn(self.seat))
            }
            (Phase::Drew { .. }, Action::AddedKong(tile)) if !side.pongs.contains(tile) => Some(NO_PONG),
            (Phase::Drew { .. }, Action::ClosedKong(_)) if !has_room => Some(NOT_HELD),
            (Phase::Drew { .. }, Action::ClosedKong(_) | Action::AddedKong(_)) => self.refusal_of_any_kong(),
            (phase, _) => unless(action == Action::Tsumo && matches!(phase, Phase::Drew { .. })),
        }
    }

    /// The tile that is claimed is a wait, so furiten shows if that very kind has gone by.
    fn public_refusal_of_ron(&self, tile: Tile, by: OfferKind) -> Option<&'static str> {
        let (table, riichi) = (self.table, self.table.in_riichi(self.seat));
        let earlier = &table.discards[..table.discards.len() - usize::from(by == OfferKind::Discard)];
        let is_start = |discard: &Discard| discard.seat == self.seat && (discard.riichi || !riichi);
        let mut since = earlier.iter().rev().take_while(|discard| !is_start(discard));
        match by {
            OfferKind::ClosedKong
                if !(table.rules.orphans_rob_closed_kong && TileSet::ORPHANS.contains(tile)) =>
            {
                Some(CLOSED_KONG)
            }
            _ if table.discarded(self.seat).contains(tile) => Some(OWN_DISCARD),
            _ => since.any(|discard| discard.piece.tile == tile).then_some(if riichi {
                SINCE_RIICHI
            } else {
                SINCE_DISCARD
            }),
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
            Action::Kita if !self.table.seats().is_three() => "only three players extract norths",
            Action::Kita if !self.table.has_room_for_a_north() => "no north is extracted after the last draw",
            Action::Kita if self.holds(Tile::NORTH) => {
                "a hand in riichi extracts only the north that it drew"
            }
            Action::Kita => "the hand holds no north",
            Action::ClosedKong(tile) if self.hand().concealed()[tile] < 4 => NOT_HELD,
            Action::AddedKong(tile) if !side.pongs.contains(tile) => NO_PONG,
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
            _ if drawn && !is_drawn => NOT_DRAWN,
            Riichi::Accepted => LOCKED,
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
            Action::Ron if !self.own.is_completed_by(piece.tile, by, self.table) => CLOSED_KONG,
            Action::Ron => match self.furiten() {
                Some(Furiten::Discarded) => OWN_DISCARD,
                Some(Furiten::Temporary) => SINCE_DISCARD,
                Some(Furiten::Riichi) => SINCE_RIICHI,
                None => self.refusal_of_win(Some(piece.tile)),
            },
            _ if by == OfferKind::Kita => "an extracted north can be won on, but not called",
            Action::Chow(_) if self.table.seats().is_three() => "three players make no chow",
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
