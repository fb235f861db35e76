//! Plays one turn on after each of several discards, on the same wall.

use crate::Dice;
use crate::history::{outcome, thousands};
use crate::outcomes::{Continuation, Played};
use suitwise::riichi::policy::fitting::Weighed;
use suitwise::riichi::policy::{Efficiency, Expert, Policy};
use suitwise::riichi::{Action, Decision, Round, Seat};

const RIVALS: usize = 4;

/// The best discards and one more, each with what would follow it.
pub fn comparison(
    expert: &mut Expert,
    dice: &mut Dice,
    round: &Round,
    seat: Seat,
    moves: &[Weighed],
) -> Option<Vec<(Played, Continuation)>> {
    let is_plain = |play: &&Weighed| matches!(play.appraisal.action, Action::Discard { .. });
    let mut rivals: Vec<&Weighed> = moves.iter().filter(is_plain).collect();
    rivals.sort_by(|a, b| b.appraisal.value.total_cmp(&a.appraisal.value));
    while rivals.len() > RIVALS {
        rivals.remove(RIVALS - 1 + dice.below(rivals.len() - RIVALS + 1));
    }
    let with_sequel = |play: &&Weighed| {
        (Played::new(play, play), continuation(expert, round.clone(), seat, play.appraisal.action))
    };
    (rivals.len() > 1).then(|| rivals.iter().map(with_sequel).collect())
}

/// The others let the discard go by, so that every discard meets the same tiles, and then play as `efficiency`.
fn continuation(expert: &mut Expert, mut round: Round, seat: Seat, discard: Action) -> Continuation {
    let score = thousands(round.table().scores()[seat.index()]);
    round.apply(discard).expect("the action is legal");
    while let Some(Decision { seat: actor, choices, .. }) = round.decision() {
        let view = round.view(actor);
        let action = if actor == seat && choices.win().is_none() {
            let moves = expert.weigh(&view, &choices, true);
            let best = moves.iter().max_by(|a, b| a.appraisal.value.total_cmp(&b.appraisal.value));
            match best.filter(|best| best.appraisal.action != Action::Pass) {
                Some(best) => return Continuation::Move(Played::new(best, best)),
                None => Action::Pass,
            }
        } else if actor != seat && view.table().turn() == seat {
            Action::Pass
        } else {
            Efficiency.choose(&view, &choices).expect("it cannot fail")
        };
        round.apply(action).expect("the action is legal");
    }
    Continuation::End(outcome(&round, seat, score))
}
