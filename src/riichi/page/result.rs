//! How a round ended, as the page's script reads it.

use crate::Piece;
use crate::riichi::{BySeat, DrawReason, NoWin, Seat, Table, Win};
use crate::scoring::Score;
use serde::Serialize;

/// One win, or the end of a round without one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct RoundEnd {
    step: usize,
    /// What each seat gains, with honba and sticks.
    changes: BySeat<i32>,
    win: Option<RoundWin>,
    draw: Option<RoundDraw>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RoundWin {
    winner: usize,
    from: usize,
    liable: Option<usize>,
    /// Without honba and sticks; none for a hidden hand.
    score: Option<Score>,
    ura: Vec<Piece>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RoundDraw {
    reason: DrawReason,
    /// The seats that were ready, where the wall ran out.
    ready: Option<Vec<usize>>,
    /// Those that have a nagashi mangan.
    nagashi: Vec<usize>,
}

impl RoundEnd {
    pub(super) fn of_win(step: usize, win: &Win) -> Self {
        let won = RoundWin {
            winner: win.seat.index(),
            from: win.from.index(),
            liable: win.liable.map(Seat::index),
            score: win.score,
            ura: win.ura.to_vec(),
        };
        Self { step, changes: win.deltas.unwrap_or_default(), win: Some(won), draw: None }
    }

    pub(super) fn of_no_win(step: usize, no_win: &NoWin, table: &Table) -> Self {
        let reason = no_win.reason.expect("the engine gives each reason");
        let has_nagashi = |&seat: &usize| !reason.is_abortive() && table.has_nagashi_mangan(Seat::ALL[seat]);
        let ready = no_win.ready.filter(|_| !reason.is_abortive());
        let ready = ready.map(|ready| (0..4).filter(|&seat| ready[seat]).collect());
        let draw =
            RoundDraw { reason, ready, nagashi: (0..table.seats().count()).filter(has_nagashi).collect() };
        Self { step, changes: no_win.deltas.unwrap_or_default(), win: None, draw: Some(draw) }
    }
}
