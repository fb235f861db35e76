//! The decisions of logged games, as rows to learn from.

use super::{WIDTH, encode, write};
use crate::riichi::logs::{Fault, Log};
use crate::riichi::{Next, Round, Seat};
use crate::tile::Tile;

/// Decisions in the order of play: for each an observation, the number of the action taken, and its outcome.
#[derive(Clone, Debug, Default)]
pub struct Samples {
    /// What the deciding seat saw.
    pub observations: Vec<[i8; WIDTH]>,
    /// What it did.
    pub actions: Vec<u8>,
    /// A value for each of [`OUTCOMES`](Self::OUTCOMES).
    pub outcomes: Vec<[i32; 6]>,
    /// If it was asked for: of each other seat in turn, the concealed copies of each kind, and then 1 for each
    /// wait. All are -1 where the log hides that hand, and 0 for the last among three players.
    pub hindsight: Vec<[[[i8; Tile::ORDINARY]; 2]; 3]>,
}

impl Samples {
    /// The seat, the deal counted from 0, the seat's gain over that round, and its final score, place and result.
    /// The last four are 0 where the log breaks off before they are known.
    pub const OUTCOMES: [&str; 6] = ["seat", "deal", "points", "score", "place", "result"];

    /// The decisions of these seats. A pass is left out where another seat's call hides whether it was one.
    pub fn of(log: &Log, seats: [bool; 4], with_hindsight: bool) -> Result<Self, Fault> {
        let (mut samples, mut replay, mut unpaid) = (Self::default(), log.replay(), 0);
        while let Some(step) = replay.step()? {
            if let Some((decision, action)) = step.choice
                && seats[decision.seat.index()]
                && !step.overruled
            {
                let view = step.round.view(decision.seat);
                write(&view, Some(&decision.choices), samples.observations.push_mut([0; WIDTH]));
                samples.actions.push(encode(action, &view, &decision.choices) as u8);
                samples.hindsight.extend(with_hindsight.then(|| truths(step.round, decision.seat)));
                samples.outcomes.push([decision.seat.index() as i32, step.deal as i32, 0, 0, 0, 0]);
            }
            if let Some(gains) = gains(step.round) {
                let of_round =
                    samples.outcomes[unpaid..].iter_mut().filter(|[_, deal, ..]| *deal == step.deal as i32);
                of_round.for_each(|[seat, _, points, ..]| *points = gains[*seat as usize]);
                unpaid = samples.outcomes.len();
            }
        }
        if let Some(standings) = replay.checked().standings {
            let (scores, places) = (standings.scores(), standings.places());
            for [seat, .., score, place, result] in &mut samples.outcomes {
                let seat = *seat as usize;
                (*score, *place, *result) = (scores[seat], places[seat].into(), standings.results()[seat]);
            }
        }
        Ok(samples)
    }
}

fn truths(round: &Round, viewer: Seat) -> [[[i8; Tile::ORDINARY]; 2]; 3] {
    let others = round.table().seats().others(viewer);
    std::array::from_fn(|place| others.get(place).map_or([[0; _]; 2], |&seat| truth(round, seat)))
}

fn truth(round: &Round, seat: Seat) -> [[i8; Tile::ORDINARY]; 2] {
    let view = round.view(seat);
    let waits = std::array::from_fn(|index| view.waits().contains(Tile(index as u8)).into());
    if round.hides(seat) { [[-1; _]; 2] } else { [view.hand().counts().map(u8::cast_signed), waits] }
}

/// What each seat has gained over a round that is over, as an environment would have paid it.
fn gains(round: &Round) -> Option<[i32; 4]> {
    let after = match round.next()? {
        Next::Round(start) => start.scores(),
        Next::End(standings) => standings.scores(),
    };
    let before = round.table().start().scores();
    Some(std::array::from_fn(|seat| after[seat] - before[seat]))
}
