//! Which discard is best.

mod answer;
pub(crate) mod explanation;
mod line;

pub use answer::ChancesAnswer;
pub(crate) use line::Line;

use super::error::{Dialect, Error};
use super::keys::{self, Keys};
use super::request::Request;
use super::situation::Situation;
use super::values::Whole;
use crate::Distance;
use crate::chances::{ChancesError, Question, Solver};
use alloc::vec::Vec;

/// Answers `suitwise chances`. The request needs only `hand`.
pub fn chances(request: &Request) -> Result<ChancesAnswer, Error> {
    chances_with(request, &mut Solver::new(), &mut || false)
}

/// The same with a solver that is kept, which is quicker. It fails as soon as `stop` returns true.
pub fn chances_with(
    request: &Request,
    solver: &mut Solver,
    stop: &mut dyn FnMut() -> bool,
) -> Result<ChancesAnswer, Error> {
    let keys = Keys::read(request, keys::Question::Chances)?;
    let (mut situation, dialect) = (keys.situation()?, keys.dialect);
    if let Some(drawn) = situation.tile.take() {
        situation.hand.draw(drawn).map_err(|error| dialect.invalid("hand", error))?;
    }
    let (explain, compare) = (keys.explain == Some(true), keys.compare_riichi);
    if compare == Some(true) && keys.no_riichi == Some(true) {
        let other = dialect.spell("no_riichi");
        return Err(dialect.invalid("compare_riichi", format_args!("it shows both ways; leave out {other}")));
    }

    let (question, turn) = question(&keys, &situation);
    let refusal = |error| refusal(dialect, error);
    let mut solution = solver.solve_until(&question, stop).map_err(refusal)?;
    let mut answer = ChancesAnswer::new(situation.hand, turn, &solution);
    let lines = answer.lines_mut();
    if keys.by_turn == Some(true) {
        lines.iter_mut().zip(solution.outlooks()).for_each(|(line, outlook)| line.add_turns(outlook));
    }
    if let Some(Whole(walls)) = keys.play_out {
        let all: Vec<usize> = (0..lines.len()).collect();
        let played = solution
            .play_out(&all, walls, keys.seed.map_or(0, |seed| seed.0.into()), stop)
            .map_err(refusal)?;
        lines.iter_mut().zip(played).for_each(|(line, played)| line.add_play_out(walls, played));
    }
    if explain {
        let aims = |places: &[usize]| solution.aims(places, stop);
        let explained = explanation::explain(answer.lines(), aims, keys.lang);
        answer.explanation = explained.map_err(refusal)?;
    }
    // A ready hand must choose now, so an explanation covers that choice too.
    if compare.unwrap_or(explain && situation.hand.distance() == Distance::READY) {
        if answer.riichi {
            let silent = solver.solve_until(&question.with_riichi(false), stop).map_err(refusal)?;
            answer.lines_mut().iter_mut().for_each(|line| line.add_silence(silent.outlooks()));
        } else if compare.is_some() {
            answer.notes.push("an open hand cannot declare riichi, so there is nothing to compare".into());
        }
    }
    Ok(answer)
}

/// The three numbers alone, for the situation's hand without any tile after its `+`.
pub(super) fn numbers(
    keys: &Keys,
    situation: &Situation,
    solver: &mut Solver,
    stop: &mut dyn FnMut() -> bool,
) -> Result<ChancesAnswer, Error> {
    let (question, turn) = question(keys, situation);
    let solution = solver.solve_until(&question, stop).map_err(|error| refusal(keys.dialect, error))?;
    Ok(ChancesAnswer::new(situation.hand, turn, &solution))
}

fn question(keys: &Keys, situation: &Situation) -> (Question, u8) {
    let turn = keys.turn.map_or(1, |turn| turn.0 as u8);
    let question = Question::new(situation.hand)
        .with_turn(turn)
        .with_riichi(keys.no_riichi != Some(true))
        .with_seat(situation.circumstances.seat())
        .with_round(situation.circumstances.round())
        .with_dora(keys.dora.as_deref().unwrap_or_default())
        .with_seen(&situation.seen_pieces)
        .with_norths(situation.circumstances.norths())
        .with_rules(keys.scoring());
    (keys.detour.iter().fold(question, |question, detour| question.with_detour(detour.0 as u8)), turn)
}

/// Names the key that helps.
fn refusal(dialect: Dialect, error: ChancesError) -> Error {
    let [turn, seen] = ["turn", "seen"].map(|key| dialect.spell(key));
    let refusal = match error {
        ChancesError::TooManyHands { detour: 1.., .. } => dialect.invalid("detour", error),
        ChancesError::TooManyHands { .. } => dialect.invalid("play_out", error),
        ChancesError::TooFewTiles { .. } => Error::new(format_args!("{turn} and {seen}: {error}")),
        _ => Error::new(error),
    };
    refusal.coded(error)
}
