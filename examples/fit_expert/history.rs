//! One seat's moves in a round, and what came of them.

use crate::outcomes::{Outcome, Played, SeatRound};
use suitwise::Piece;
use suitwise::riichi::{Action, Event, Round, Seat, View};

/// One expert's round so far.
#[derive(Default)]
pub struct History {
    pub record: SeatRound,
    /// The score after the last move, and whether that was a discard.
    score: f32,
    discarded: bool,
    /// A riichi or a call that has yet to come to its discard.
    pub planned: Option<(Played, Piece)>,
}

impl History {
    pub fn note(&mut self, played: Played, action: Action, view: &View<'_>) -> Action {
        self.score = thousands(view.table().scores()[view.seat().index()]) - played.terms.stick;
        self.discarded = matches!(action, Action::Discard { .. });
        self.record.moves.push(played);
        action
    }

    pub fn close(self, round: &Round, seat: Seat) -> SeatRound {
        let is_ron = |event: &Event| matches!(event, Event::Win(win) if win.from == seat && win.seat != seat);
        let dealt_in = self.discarded && round.events().iter().any(is_ron);
        SeatRound { end: (!dealt_in).then(|| outcome(round, seat, self.score)), ..self.record }
    }
}

/// What a finished round has brought a seat since it had this score.
pub fn outcome(round: &Round, seat: Seat, score: f32) -> Outcome {
    let won = round.events().iter().find_map(|event| match event {
        Event::Win(win) if win.seat == seat => win.score,
        _ => None,
    });
    let gain = won.map_or(0.0, |score| thousands(score.payments().gain() as i32));
    let other = thousands(round.table().scores()[seat.index()]) - score - gain;
    Outcome { win: u8::from(won.is_some()).into(), gain, other }
}

pub fn thousands(points: i32) -> f32 {
    points as f32 / 1000.0
}
