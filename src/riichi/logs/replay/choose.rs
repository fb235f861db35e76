//! The answer that a log gives to a decision.

use super::Cursor;
use crate::riichi::logs::Fault;
use crate::riichi::{Action, Decision, DrawReason, Event, NoWin, Round, Seat};

impl<'a> Cursor<'a> {
    /// The coming events and their places. Dialects put `dora` at different moments, so it is left out.
    fn coming(&self) -> impl Iterator<Item = (usize, &'a Event)> + use<'a> {
        (self.at..).zip(&self.events[self.at..]).filter(|(_, event)| !matches!(event, Event::Dora { .. }))
    }

    /// The same from what became of the piece on offer.
    fn outcome(&self) -> impl Iterator<Item = (usize, &'a Event)> + use<'a> {
        self.coming().skip_while(|(_, event)| matches!(event, Event::RiichiAccepted { .. }))
    }

    /// A legal action and the place of its event; none once the round is over, or where the log breaks off.
    pub(super) fn answer(&self, round: &mut Round) -> Result<Option<(Action, usize)>, Fault> {
        let Some(decision) = round.decision() else { return Ok(None) };
        let answers = round.table().offered().is_some();
        let Some((place, event)) = (if answers { self.outcome().next() } else { self.coming().next() })
        else {
            return Ok(None);
        };
        let is_own = event.seat() == Some(decision.seat);
        let (place, action) = match event {
            Event::Win(_) if answers => self
                .win_of(decision.seat)
                .map_or((place, Some(Action::Pass)), |(place, win)| (place, win.action())),
            Event::Chow { .. } | Event::Pong { .. } | Event::OpenKong { .. } if is_own => {
                (place, event.action())
            }
            Event::NoWin(draw) if answers && is_triple_ron(round, draw) => (place, Some(Action::Ron)),
            _ if answers => (place, Some(Action::Pass)),
            Event::NoWin(NoWin { reason: None | Some(DrawReason::NineTerminals), .. }) => {
                (place, Some(Action::NineTerminals))
            }
            // Sites differ on whether the dealer's 14th tile is a drawn one, and converters do not agree either.
            &Event::Discard { piece, drawn, .. }
                if is_own && round.table().discards().is_empty() && !round.hides(decision.seat) =>
            {
                let logged = Action::Discard { piece, drawn };
                let other =
                    decision.choices.discard_piece(piece).filter(|_| !decision.choices.contains(logged));
                (place, other.or(Some(logged)))
            }
            _ => (place, event.action().filter(|_| is_own)),
        };
        match action {
            Some(action) if round.hides(decision.seat) => {
                self.admit_unseen(round, decision.seat, action, place).map(|()| Some((action, place)))
            }
            Some(action) if decision.choices.contains(action) => Ok(Some((action, place))),
            _ => Err(self.refusal(round, place, action)),
        }
    }

    pub(super) fn is_overruled(&self, round: &Round, decision: &Decision, action: Action) -> bool {
        let (table, seat) = (round.table(), decision.seat);
        let ron_would_fail = || {
            let wins = |&other: &Seat| other == seat || self.win_of(other).is_some();
            let claimants: Vec<Seat> = table.turn().others().into_iter().filter(wins).collect();
            matches!(table.winners_among(&claimants), [nearest] if *nearest != seat)
        };
        action == Action::Pass
            && matches!(
                self.outcome().next(),
                Some((_, Event::Win(_) | Event::Pong { .. } | Event::OpenKong { .. }))
            )
            && (decision.choices.win().is_none() || ron_would_fail())
    }

    /// A seat's win on the piece on offer.
    fn win_of(&self, seat: Seat) -> Option<(usize, &'a Event)> {
        let mut wins = self.outcome().take_while(|(_, event)| matches!(event, Event::Win(_)));
        wins.find(|(_, win)| win.seat() == Some(seat))
    }
}

/// A draw without a reason is a triple ron if three seats can win, and letting the tile go by gives no such draw.
fn is_triple_ron(round: &Round, draw: &NoWin) -> bool {
    let ending_after = |answer: Action| {
        let mut round = round.clone();
        while round.table().offered().is_some() && round.apply(answer).is_ok() {}
        round
            .events()
            .iter()
            .find_map(|event| if let Event::NoWin(draw) = event { Some(*draw) } else { None })
    };
    let fits = |other: NoWin| draw.deltas.is_none_or(|deltas| Some(deltas) == other.deltas);
    match draw.reason {
        _ if round.table().seats().is_three() => false,
        Some(reason) => reason == DrawReason::TripleRon,
        None => ending_after(Action::Ron).is_some() && !ending_after(Action::Pass).is_some_and(fits),
    }
}
