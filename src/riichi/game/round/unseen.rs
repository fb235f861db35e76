//! A round in which some hands are hidden. Their moves are told to the engine, which holds them to what is public.

use super::Round;
use crate::hand::Hand;
use crate::meld::Meld;
use crate::riichi::game::action::Action;
use crate::riichi::game::choices::ActionBit;
use crate::riichi::game::event::{DrawReason, Event, Indicators, Win};
use crate::riichi::game::own_tiles::OwnTiles;
use crate::riichi::game::seat::Seat;
use crate::scoring;
use crate::tile::{Piece, Tile};

/// Which hands are hidden, and what is told of their part in the round's end.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Unseen {
    pub(crate) seats: [bool; 4],
    /// Who is ready if the wall runs out. Without it, all are as the hands that can be seen.
    pub(crate) ready: Option<[bool; 4]>,
    /// Each hidden winner's payments, and the ura indicators that were shown.
    pub(crate) payments: [[i32; 4]; 4],
    pub(crate) ura: Option<Indicators>,
    /// A hidden hand's call of the tile on offer.
    pub(super) call: Option<Event>,
}

#[cfg_attr(not(feature = "logs"), allow(dead_code, reason = "only logs hide hands"))]
impl Round {
    /// Whether a seat's hand is hidden, as in a log that one player recorded. Its view then has no concealed tile.
    #[inline]
    pub const fn hides(&self, seat: Seat) -> bool {
        self.unseen.seats[seat.index()]
    }

    /// Only just after the deal. The wall's tiles for those seats are then never looked at.
    pub(crate) fn hide(&mut self, unseen: Unseen) {
        self.unseen = unseen;
        for seat in Seat::ALL.into_iter().filter(|&seat| unseen.seats[seat.index()]) {
            self.seats[seat.index()] = OwnTiles::UNSEEN;
        }
        self.forget_hidden_tiles();
    }

    /// Due after each action.
    pub(crate) fn forget_hidden_tiles(&mut self) {
        let hidden = self.unseen.seats;
        for event in &mut self.events {
            match event {
                Event::StartRound(deal) => {
                    (0..4).filter(|&seat| hidden[seat]).for_each(|seat| deal.hands[seat] = None)
                }
                Event::Draw { seat, piece } if hidden[seat.index()] => {
                    (*piece, self.seats[seat.index()].drawn) = (None, None);
                }
                _ => {}
            }
        }
    }

    /// Shows the hand of the seat that must act, as it claims a win. `pieces` are the concealed ones, without the
    /// `drawn` one. Says whether they make a hand with its melds.
    pub(crate) fn reveal(&mut self, pieces: &[Piece], drawn: Option<Piece>) -> bool {
        let seat = self.decision.seat;
        let melds: Vec<Meld> = self.table.melds(seat).iter().map(|laid| laid.meld).collect();
        let fits = |hand: &Hand| {
            hand.size() + 3 * melds.len() == 13 && drawn.is_none_or(|piece| hand.all_tiles()[piece.tile] < 4)
        };
        let Some(hand) = Hand::new(pieces.iter().copied(), &melds).ok().filter(fits) else { return false };
        self.seats[seat.index()] = OwnTiles::of(hand, !self.table.side(seat).open, self.table.seats());
        (self.seats[seat.index()].drawn, self.unseen.seats[seat.index()]) = (drawn, false);
        self.decision.choices = self.view(seat).choices();
        // The seat is still to answer, even if it has no claim.
        self.decision.choices.allow(ActionBit::Pass, drawn.is_none());
        true
    }

    /// Plays a move of the hidden seat that must act. No public rule may forbid it.
    pub(crate) fn apply_unseen(&mut self, action: Action, event: Event) {
        let seat = self.decision.seat;
        self.events.clear();
        match (action, event) {
            (Action::Pass | Action::Ron, _) => self.answer(seat, action),
            (Action::Chow(_) | Action::Pong(_) | Action::OpenKong, _) => {
                self.unseen.call = Some(event);
                self.answer(seat, action);
            }
            (Action::Tsumo, _) => self.win(&[seat], Tile::EAST.into()),
            (Action::NineTerminals, _) => self.abort(DrawReason::NineTerminals),
            (_, Event::Riichi { .. }) => {
                self.events.push(event);
                self.table.declare_riichi();
            }
            (Action::Kita, _) => {
                self.events.push(event);
                self.declare_kita();
                self.offer();
            }
            _ => {
                match event {
                    Event::ClosedKong { with, .. } => {
                        self.table
                            .declare_closed_kong(Meld::concealed_kong(&with).expect("it is not forbidden"));
                    }
                    Event::AddedKong { piece, .. } => self.table.declare_added_kong(piece),
                    Event::Discard { piece, drawn, .. } => {
                        self.turn_up_indicator_if_owed();
                        self.table.discard(piece, drawn);
                    }
                    _ => unreachable!("the event is that of the action"),
                }
                self.events.push(event);
                self.offer();
            }
        }
    }

    /// Of all the wins that the seat could have, the one whose payments are nearest to those that were told.
    #[cold]
    pub(super) fn unseen_win(&self, seat: Seat, winners: &[Seat]) -> Win {
        let (table, from, told) = (&self.table, self.table.turn, self.unseen.payments[seat.index()]);
        let ((settlement, liable), rules) = (table.settlement_among(seat, winners), table.rules.scoring());
        let all = scoring::worths(from == seat, rules).flat_map(|scoring::Worth { base, .. }| {
            // A liable player answers for one yakuman, a double one, or all.
            let parts = liable
                .map_or([0; 3], |_| [scoring::YAKUMAN, 2 * scoring::YAKUMAN, base.max(scoring::YAKUMAN)]);
            parts.into_iter().filter(move |&part| part <= base).map(move |part| (base, part))
        });
        let deltas =
            all.map(|(base, part)| table.start.by_seat(settlement.changes_of_base(base, part, rules)));
        let deltas = deltas.min_by_key(|deltas| {
            (0..4).map(|seat| u64::from(deltas[seat].abs_diff(told[seat]))).sum::<u64>()
        });
        let ura = self.unseen.ura.filter(|_| table.in_riichi(seat)).unwrap_or(Indicators::NONE);
        let deltas = deltas.map(|deltas| table.seats().of(deltas));
        Win { seat, from, deltas, ura, piece: table.offered(), score: None, liable }
    }

    #[inline]
    pub(super) fn with_unseen_readiness(&self, seen: [bool; 4]) -> [bool; 4] {
        let any = Seat::ALL.into_iter().any(|seat| seen[seat.index()] || self.table.in_riichi(seat));
        let told = self.unseen.ready.unwrap_or([any; 4]);
        Seat::ALL.map(|seat| match self.hides(seat) {
            true => told[seat.index()] || self.table.in_riichi(seat),
            false => seen[seat.index()],
        })
    }
}
