//! Hidden hands: what a log tells of them, and their moves.

use super::Cursor;
use crate::riichi::logs::{Fault, Log};
use crate::riichi::{Action, BySeat, Deal, DrawReason, Event, NoWin, Round, Seat, Unseen, Win, red_first};
use crate::tile::Piece;

/// The most that a seat gains or pays for being ready at a draw.
const NOTEN_PAYMENTS: u32 = 3000;

/// A hidden hand's kong, with the red five that the wall has, whatever the log marks.
pub(super) fn with_true_reds(log: &Log, event: Event) -> Event {
    let has_red = |piece: Piece| piece.tile.is_five() && log.reds[piece.tile.index() / 9];
    let is_one_kind = |pieces: &[Piece], kind: Piece| pieces.iter().all(|piece| piece.tile == kind.tile);
    match event {
        Event::ClosedKong { seat, with } if is_one_kind(&with, with[0]) => {
            Event::ClosedKong { seat, with: red_first(with[0].tile, has_red(with[0])) }
        }
        Event::OpenKong { seat, from, piece, with } if is_one_kind(&with, piece) => {
            Event::OpenKong { seat, from, piece, with: red_first(piece.tile, has_red(piece) && !piece.red) }
        }
        _ => event,
    }
}

impl Cursor<'_> {
    /// What the engine must be told of the round that is dealt at the cursor, and the place from which the log no
    /// longer tells enough: a result that has no payments, or the end of a round that has no result.
    pub(super) fn unseen(&self, deal: &Deal) -> (Unseen, Option<usize>) {
        let mut unseen = Unseen::default();
        unseen.seats = Seat::ALL.map(|seat| deal.hides(seat));
        let (events, mut scores, mut has_result) = (&self.log.events, deal.start().scores(), false);
        let mut draws = 0;
        let next_deal = self.deal_after(self.at);
        let next = next_deal.and_then(|place| self.start_at(place));
        for (place, event) in events.iter().enumerate().skip(self.at + 1) {
            let is_result = |place: usize| matches!(events.get(place), Some(Event::Win(_) | Event::NoWin(_)));
            let has_scores =
                |&place: &usize| self.log.details_at(place).is_none_or(|details| !details.lacks_scores);
            let after = self.log.details_at(place).and_then(|details| details.scores_after);
            let after = after.or(next
                .filter(|_| next_deal.iter().any(has_scores) && !is_result(place + 1))
                .map(|it| it.scores()));
            let or_by_scores =
                |deltas: Option<BySeat<i32>>| {
                    deltas.map(BySeat::into_array).or(after
                        .map(|after| std::array::from_fn(|seat| after[seat].saturating_sub(scores[seat]))))
                };
            match *event {
                Event::Draw { .. } => draws += 1,
                Event::RiichiAccepted { seat } => {
                    scores[seat.index()] = scores[seat.index()].saturating_sub(1000)
                }
                Event::Win(Win { seat, deltas, ura, .. }) => {
                    let shown = (!unseen.seats[seat.index()]).then_some([0; 4]);
                    let Some(deltas) = or_by_scores(deltas).or(shown) else { return (unseen, Some(place)) };
                    scores = std::array::from_fn(|seat| scores[seat].saturating_add(deltas[seat]));
                    unseen.payments[seat.index()] = deltas;
                    unseen.ura = unseen.ura.or(Some(ura).filter(|ura| !ura.is_empty()));
                }
                Event::NoWin(NoWin { reason, deltas, ready }) => {
                    let deltas = or_by_scores(deltas);
                    let ran_out =
                        draws == self.log.seats().draws() && !reason.is_some_and(DrawReason::is_abortive);
                    if deltas.is_none() && ready.is_none() && ran_out {
                        return (unseen, Some(place));
                    }
                    let is_for_readiness = |deltas: &[i32; 4]| {
                        *deltas != [0; 4] && deltas.iter().all(|delta| delta.unsigned_abs() <= NOTEN_PAYMENTS)
                    };
                    let by_payments =
                        deltas.filter(is_for_readiness).map(|deltas| deltas.map(|delta| delta > 0));
                    let by_next_dealer = next.map(|next| [next.dealer() == deal.start().dealer(); 4]);
                    // Larger payments are a nagashi mangan's, and do not depend on who is ready.
                    let nagashi =
                        deltas.filter(|deltas| deltas.iter().any(|it| it.unsigned_abs() > NOTEN_PAYMENTS));
                    unseen.ready = ready.or(by_payments).or(by_next_dealer).or(nagashi.map(|_| [false; 4]));
                }
                Event::StartRound(_) | Event::EndRound | Event::EndGame { .. } => {
                    return (unseen, (!has_result).then_some(place));
                }
                _ => {}
            }
            has_result |= is_result(place);
        }
        (unseen, None)
    }

    /// Holds a hidden hand's action to all that can be seen. A win whose hand the log shows is held to that too.
    pub(super) fn admit_unseen(
        &self,
        round: &mut Round,
        seat: Seat,
        action: Action,
        place: usize,
    ) -> Result<(), Fault> {
        let event = with_true_reds(self.log, self.log.events[place]);
        let is_no_meld = match (action, event) {
            (Action::ClosedKong(tile), Event::ClosedKong { with, .. }) => {
                with.iter().any(|it| it.tile != tile)
            }
            (Action::OpenKong, Event::OpenKong { piece, with, .. }) => {
                with.iter().any(|it| it.tile != piece.tile)
            }
            _ => false,
        };
        let wrong_tile = match (action, event) {
            (Action::Chow(_) | Action::Pong(_) | Action::OpenKong, _) => {
                super::explain::wrong_source(&round.view(seat), &self.with_right_source(round, event))
            }
            _ => None,
        };
        let public =
            || round.view(seat).public_refusal(action).or(is_no_meld.then_some("those tiles make no kong"));
        if let Some(rule) = wrong_tile.or_else(|| public().map(String::from)) {
            return Err(self.fault(place, rule));
        }
        let Event::Win(win) = event else { return Ok(()) };
        let shown = self.log.details_at(place).and_then(|details| details.hands[seat.index()].clone());
        let winning = round.table().offered().or(win.piece);
        let can_be_scored = win.seat == seat && !(round.table().in_riichi(seat) && win.ura.is_empty());
        let Some((mut pieces, winning)) = shown.zip(winning).filter(|_| can_be_scored) else { return Ok(()) };
        if let Some(own) = pieces.iter().position(|&piece| piece == winning).filter(|_| pieces.len() % 3 == 2)
        {
            pieces.remove(own);
        }
        if !round.reveal(&pieces, (action == Action::Tsumo).then_some(winning)) {
            return Err(self.fault(place, "wrong hand: those tiles make no hand with the seat's melds"));
        }
        match round.decision().is_some_and(|decision| decision.choices.contains(action)) {
            true => Ok(()),
            false => Err(self.refusal(round, place, Some(action))),
        }
    }

    /// Plays an answer that [`answer`](Self::answer) gave.
    #[inline]
    pub(super) fn play(&self, round: &mut Round, action: Action, place: usize) {
        match round.decision().filter(|decision| round.hides(decision.seat)) {
            Some(_) => {
                let event = self.with_right_source(round, with_true_reds(self.log, self.log.events[place]));
                round.apply_unseen(action, event);
            }
            None => _ = round.apply(action).expect("the answer is one of the choices"),
        }
        if self.log.hides {
            round.forget_hidden_tiles();
        }
    }

    /// A lenient replay takes a call from the discarder, whoever the log names.
    fn with_right_source(&self, round: &Round, event: Event) -> Event {
        if self.lenient { event.called_from(round.table().turn()) } else { event }
    }
}
