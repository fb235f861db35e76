//! Which discard is best.

mod answer;
mod explanation;

pub use answer::ChancesAnswer;
pub(crate) use answer::Line;
#[cfg(feature = "cli")]
pub(crate) use explanation::{Explanation, percent};

use super::error::Error;
use super::request::Request;
use super::situation::Situation;
use crate::Distance;
use crate::chances::{ChancesError, LAST_TURN, MAX_DETOUR, Question, Solver};
use alloc::vec::Vec;

const KEYS: &[&str] = &[
    "turn",
    "detour",
    "no_riichi",
    "compare_riichi",
    "explain",
    "by_turn",
    "play_out",
    "seed",
    "discards",
    "lang",
];
const MOST_WALLS: u32 = 100_000_000;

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
    request.allow(&[Situation::KEYS, KEYS])?;
    let mut situation = Situation::read(request)?;
    if let Some(drawn) = situation.tile.take() {
        situation.hand.draw(drawn).map_err(|error| request.invalid("hand", error))?;
    }
    let (explain, walls) =
        (request.boolean("explain")? == Some(true), request.whole("play_out", 1..=MOST_WALLS)?);
    let (seed, language) = (request.whole("seed", 0..=u32::MAX)?, request.language()?);
    let (by_turn, compare) = (request.boolean("by_turn")? == Some(true), request.boolean("compare_riichi")?);
    if compare == Some(true) && request.boolean("no_riichi")? == Some(true) {
        let other = request.spell("no_riichi");
        return Err(request.invalid("compare_riichi", format_args!("it shows both ways; leave out {other}")));
    }

    let (question, turn) = question(request, &situation)?;
    let refusal = |error| refusal(request, error);
    let mut solution = solver.solve_until(&question, stop).map_err(refusal)?;
    let mut answer = ChancesAnswer::new(situation.hand, turn, &solution);
    let lines = answer.lines_mut();
    if by_turn {
        lines.iter_mut().zip(solution.outlooks()).for_each(|(line, outlook)| line.add_turns(outlook));
    }
    if let Some(walls) = walls {
        let all: Vec<usize> = (0..lines.len()).collect();
        let played = solution.play_out(&all, walls, seed.unwrap_or(0).into(), stop).map_err(refusal)?;
        lines.iter_mut().zip(played).for_each(|(line, played)| line.add_play_out(walls, played));
    }
    if explain {
        let aims = |places: &[usize]| solution.aims(places, stop);
        let explained = explanation::explain(answer.lines(), aims, language);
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
/// It reads `turn`, `detour` and `no_riichi`.
pub(crate) fn answer(
    request: &Request,
    situation: &Situation,
    solver: &mut Solver,
    stop: &mut dyn FnMut() -> bool,
) -> Result<ChancesAnswer, Error> {
    let (question, turn) = question(request, situation)?;
    let solution = solver.solve_until(&question, stop).map_err(|error| refusal(request, error))?;
    Ok(ChancesAnswer::new(situation.hand, turn, &solution))
}

fn question(request: &Request, situation: &Situation) -> Result<(Question, u8), Error> {
    let turn = request.whole("turn", 1..=LAST_TURN.into())?.map_or(1, |turn| turn as u8);
    let mut question = Question::new(situation.hand)
        .with_turn(turn)
        .with_riichi(request.boolean("no_riichi")? != Some(true))
        .with_seat(situation.circumstances.seat())
        .with_round(situation.circumstances.round())
        .with_dora(&situation.dora_pieces)
        .with_seen(&situation.seen_pieces)
        .with_rules(situation.rules);
    if let Some(detour) = request.whole("detour", 0..=MAX_DETOUR.into())? {
        question = question.with_detour(detour as u8);
    }
    Ok((question, turn))
}

/// Names the key that helps.
fn refusal(request: &Request, error: ChancesError) -> Error {
    match error {
        ChancesError::TooManyHands { detour: 1.., .. } => request.invalid("detour", error),
        ChancesError::TooManyHands { .. } => {
            Error::new(format_args!("{error}: use analyze without {}", request.spell("turn")))
        }
        ChancesError::TooFewTiles { .. } => {
            Error::new(format_args!("{} and {}: {error}", request.spell("turn"), request.spell("seen")))
        }
        _ => Error::new(error),
    }
}
