//! The numbers of actions: a discard by its tile's index, three targets of `PASS`, four claims, and none.

use crate::contest::game::{Action, Decision, View};
use crate::meld::Claim;
use crate::tile::Tile;

/// `PASS` on the next player. On the two after that it is one and two more.
pub(super) const PASS: usize = Tile::PASS.index();
/// The first of `CLAIMS`.
const PONG: usize = PASS + 3;
const CLAIMS: [Claim; 4] = [Claim::Pong, Claim::ChowLow, Claim::ChowMiddle, Claim::ChowHigh];
/// Leaves the tile on offer. It is also the one action of a game that is over, so that no mask is empty.
pub const DECLINE: usize = PONG + CLAIMS.len();
/// The number of actions.
pub const ACTIONS: usize = DECLINE + 1;

/// The action with a number below `ACTIONS`.
pub fn decode(number: usize, view: &View<'_>) -> Action {
    match number {
        ..PASS => Action::Discard(Tile::from_index(number).expect("PASS is the last tile")),
        PASS..PONG => Action::Pass(view.seat().others(view.direction())[number - PASS]),
        PONG..DECLINE => Action::Claim(CLAIMS[number - PONG]),
        _ => Action::Decline,
    }
}

/// The number of an action.
pub fn encode(action: Action, view: &View<'_>) -> usize {
    match action {
        Action::Discard(tile) => tile.index(),
        _ => {
            (PASS..ACTIONS).find(|&number| decode(number, view) == action).expect("every action has a number")
        }
    }
}

/// A bit for each legal action.
pub(super) fn legal(decision: Option<Decision>, view: &View<'_>) -> u64 {
    match decision {
        Some(Decision::Discard { .. }) => {
            let held = view.hand().concealed().kinds().bits();
            held | ((held >> PASS) * (0b111 << PASS))
        }
        Some(Decision::Claim { offer, .. }) => {
            (PONG..).zip(CLAIMS).map(|(number, claim)| u64::from(offer.allows(claim)) << number).sum::<u64>()
                | 1 << DECLINE
        }
        _ => 1 << DECLINE,
    }
}
