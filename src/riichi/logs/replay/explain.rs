//! Names the rule, once a log and the engine have parted.

use super::Cursor;
use crate::riichi::logs::Fault;
use crate::riichi::{Action, DrawReason, Event, Follower, NoWin, Round, View, Win};

impl Cursor<'_> {
    /// The seat that must act does something else than its choices allow, or nothing at all.
    #[cold]
    pub(super) fn refusal(&self, round: &Round, place: usize, action: Option<Action>) -> Fault {
        let (event, seat) = (&self.log.events[place], round.decision().expect("a seat must act").seat);
        let view = round.view(seat);
        let rule = match (event, action) {
            (Event::NoWin(NoWin { reason: Some(DrawReason::TripleRon), .. }), Some(action)) => {
                format!("seat {seat} has no part in a triple ron: {}", view.refusal(action))
            }
            (Event::NoWin(NoWin { reason: None, .. }), _) => {
                format!("no rule ends the round in a draw here: seat {seat} must discard")
            }
            (_, Some(action)) => wrong_source(&view, event).unwrap_or_else(|| view.refusal(action).into()),
            (_, None) => format!("out of turn: seat {seat} must discard"),
        };
        self.fault(place, rule)
    }

    /// The log has another event than the engine.
    #[cold]
    pub(super) fn mismatch(&self, round: &Round, place: usize, due: &Event) -> Fault {
        let logged = &self.log.events[place];
        let rule = self.forbids(round, place).unwrap_or_else(|| match (due, logged) {
            (Event::Win(_), Event::RiichiAccepted { .. }) => {
                "a riichi is not accepted if its discard is won on".into()
            }
            (Event::Win(_), Event::Win(win))
                if round.events().iter().all(|due| due.seat() != Some(win.seat)) =>
            {
                "under these rules only the next in turn wins on one tile".into()
            }
            (Event::Win(_), Event::Win(_)) => "a seat wins only once".into(),
            (
                Event::Draw { .. } | Event::Win(_),
                Event::NoWin(NoWin { reason: Some(DrawReason::TripleRon), .. }),
            ) => {
                "a triple ron is a draw only if three seats can win, under rules that do not pay them".into()
            }
            (Event::Draw { .. }, Event::NoWin(_)) => {
                format!(
                    "no rule ends the round in a draw here: {} draws are left",
                    round.table().draws_left() + 1
                )
            }
            (Event::Draw { seat, .. }, Event::Draw { seat: other, piece: None }) if seat == other => {
                format!("seat {seat}'s hand is shown, and its draw is hidden")
            }
            (Event::Draw { seat, .. }, _) => format!("out of turn: seat {seat} draws next"),
            (Event::RiichiAccepted { seat }, _) => {
                format!("seat {seat}'s riichi must be accepted, and its stick paid")
            }
            (Event::NoWin(NoWin { reason: Some(reason), .. }), _) => {
                format!("the round ends in a draw here: {}", describe(*reason))
            }
            _ => format!("by the rules this is {}", serde_json::to_string(due).expect("an event is JSON")),
        });
        self.fault(place, rule)
    }

    /// Why a seat that the engine did not ask may not act. The round has moved on by now, so that seat follows it anew.
    fn forbids(&self, round: &Round, place: usize) -> Option<String> {
        let event = &self.log.events[place];
        let (seat, action) = (event.seat()?, event.action()?);
        if !round.table().seats().has(seat) {
            return Some("a three-player game has no seat 3".into());
        }
        let mut earlier = &self.log.events[self.dealt_at?..place];
        while let [rest @ .., Event::Win(_) | Event::RiichiAccepted { .. }] = earlier {
            earlier = rest;
        }
        let mut follower = Follower::new(round.table().rules(), seat);
        // The follower may want an indicator at another moment than this dialect has it, which bars no move.
        earlier.iter().for_each(|event| _ = follower.follow(event));
        let view = follower.view()?;
        let is_legal = follower.choices().is_some_and(|choices| choices.contains(action));
        wrong_source(&view, event).or_else(|| (!is_legal).then(|| view.refusal(action).into()))
    }
}

/// Whether a call or a ron names another tile or seat than the one on offer.
pub(super) fn wrong_source(view: &View<'_>, event: &Event) -> Option<String> {
    let (offered, turn) = (view.table().offered()?, view.table().turn());
    let (from, piece) = match *event {
        Event::Chow { from, piece, .. }
        | Event::Pong { from, piece, .. }
        | Event::OpenKong { from, piece, .. } => (from, piece),
        Event::Win(Win { seat, from, piece, .. }) if seat != from => (from, piece.unwrap_or(offered)),
        _ => return None,
    };
    ((from, piece) != (turn, offered)).then(|| format!("the tile on offer is seat {turn}'s {offered}"))
}

pub(super) const fn describe(reason: DrawReason) -> &'static str {
    match reason {
        DrawReason::Exhaustive => "the wall has run out",
        DrawReason::NagashiMangan => "nagashi mangan",
        DrawReason::NineTerminals => "nine terminals",
        DrawReason::FourWinds => "four winds",
        DrawReason::FourRiichi => "four riichi",
        DrawReason::FourKongs => "four kongs",
        DrawReason::TripleRon => "triple ron",
    }
}
