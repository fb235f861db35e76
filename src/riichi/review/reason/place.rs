//! The place at stake in the last round.

use super::{Fact, Pair};
use crate::riichi::review::line::Line;
use crate::riichi::{Length, Next, Seat, Table, places};

const MANGAN: u32 = 2000;

fn is_last_round(table: &Table) -> bool {
    table.rules().rounds_left(table.start()) <= 1 && table.rules().length() != Length::Round
}

fn place_in(next: Next, seat: Seat) -> u8 {
    match next {
        Next::Round(start) => places(start.scores(), start.seats())[seat.index()],
        Next::End(standings) => standings.places()[seat.index()],
    }
}

/// Only for a win.
pub(super) fn finish(win: &Line<'_>) -> Option<Fact> {
    let (table, seat, base) = (win.view.table(), win.view.seat(), win.view.score_at_once()?.base());
    let next = table.scoreboard().after_win(seat, table.turn(), base, table.feeder_of_honours(seat));
    matches!(next, Next::End(_)).then(|| Fact::Finish { place: place_in(next, seat) })
}

/// Only for two ready hands.
pub(super) fn reach(pair @ [a, _]: Pair<'_>) -> Option<Fact> {
    let (table, seat) = (Some(a.view.table()).filter(|table| is_last_round(table))?, a.view.seat());
    let best = |line: &Line<'_>| {
        let payers = table.seats().iter().filter(|&from| from == seat || line.thrown_useful().is_empty());
        let wins = payers.flat_map(|from| line.live_useful().iter().map(move |wait| (from, wait)));
        let after = |(from, wait)| {
            let base = line.later_win(wait, from == seat)?.base();
            Some(place_in(table.scoreboard().after_win(seat, from, base, None), seat))
        };
        wins.filter_map(after).min()
    };
    let place = [best(pair[0])?, best(pair[1])?];
    (place[0] < place[1]).then_some(Fact::Reach { place })
}

/// What the scores add to a reason's first fact.
pub(super) fn beside(first: &Fact, line: &Line<'_>) -> Option<Fact> {
    let (table, seat) = (Some(line.view.table()).filter(|table| is_last_round(table))?, line.view.seat());
    let (scores, all) = (table.scores(), places(table.scores(), table.seats()));
    let place = all[seat.index()];
    if let Fact::Safer { against, .. } = *first {
        let winner = seat.others().into_iter().find(|&other| table.start().wind_of(other) == against)?;
        let after = place_in(table.scoreboard().after_win(winner, seat, MANGAN, None), seat);
        return (after > place).then_some(Fact::Drop { against, place: [place, after] });
    }
    let is_about_points = matches!(
        first,
        Fact::Reach { .. }
            | Fact::Riichi { .. }
            | Fact::Silent { .. }
            | Fact::CannotFold { .. }
            | Fact::Closed { .. }
            | Fact::Dora { .. }
            | Fact::Worth { .. }
            | Fact::WinsWith { .. }
            | Fact::ReadyAtDraw { .. }
    );
    let rival = all.iter().position(|&other| other == if place == 1 { 2 } else { place - 1 })?;
    let gap = scores[rival].saturating_sub(scores[seat.index()]).saturating_abs();
    is_about_points.then_some(Fact::Standing { place, gap })
}
