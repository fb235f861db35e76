//! One seat's decisions in a log beside those of [`Expert`], and its advice on any position.

mod advice;
mod choice;
mod reason;

pub use advice::{Advice, Advised, Threat};
pub use choice::{Choice, MoveKind};

use super::logs::{Fault, Log, Remark, Step};
use super::policy::{Appraisal, Expert};
use super::{Action, Decision, Seat, View, mjai};
use serde::Serialize;
use serde_json::Value;

/// A difference is a close call below this many points of result, plus a share of what the advised move expects to win.
const CLOSE_POINTS: f32 = 500.0;
const CLOSE_SHARE: f32 = 0.2;
/// How many mistakes a review leads with.
const LEADING: usize = 5;

/// A review. It serialises as the JSON of `riichi review --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Review {
    /// The seat, from 0 to 3.
    pub seat: usize,
    /// Its player's name in the log.
    pub player: String,
    /// How many decisions agree with the advice.
    pub agreed: usize,
    /// Their share of all; 1 without any decision.
    pub agreement: f64,
    /// The places in `decisions` of up to five mistakes, costliest first.
    pub costliest: Vec<usize>,
    /// Each moment at which the seat had more than one choice, in order.
    pub decisions: Vec<Reviewed>,
    /// What was mended in the log, or passed over.
    pub remarks: Vec<Remark>,
}

/// How a decision compares with the advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It is the same.
    Agrees,
    /// It differs by less than the adviser can tell.
    Close,
    /// It differs by more.
    Mistake,
}

/// One decision, judged only by what the seat could see.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reviewed {
    /// Which of the log's rounds, from 0.
    pub deal: usize,
    /// The place of the log's next event.
    pub at: usize,
    /// The round, as `East 1`.
    pub round: String,
    /// One more than the seat's discards so far.
    pub turn: usize,
    /// The hand, with the drawn tile.
    pub hand: String,
    /// The dora indicators.
    pub dora: Vec<String>,
    /// Another player's tile, if the decision is about one.
    pub offered: Option<String>,
    /// What the player did, as an MJAI answer.
    pub actual: Value,
    /// What the adviser would do, likewise.
    pub advised: Value,
    /// Whether those are the same.
    pub agrees: bool,
    /// The same, and whether a difference matters.
    pub verdict: Verdict,
    /// The points of final result by which the advised move is better.
    pub cost: u32,
    /// Why, in a sentence; empty if they agree.
    pub reason: String,
    /// Every move, best first.
    pub options: Vec<Choice>,
}

impl Review {
    /// Reviews a seat's play, in every round that can be followed and that shows its hand.
    pub fn of(log: &Log, seat: Seat) -> Result<Self, Fault> {
        Self::by(&mut Expert::new(), log, seat)
    }

    /// The same with another adviser.
    pub fn by(expert: &mut Expert, log: &Log, seat: Seat) -> Result<Self, Fault> {
        log.require_hand_of(seat)?;
        let (mut replay, mut decisions) = (log.replay_leniently(), Vec::new());
        while let Some(step) = replay.step()? {
            if let Some((decision, action)) = step.choice
                && decision.seat == seat
                && decision.choices.len() > 1
                && !step.overruled
            {
                decisions.push(Reviewed::new(&step, &decision, action, expert));
            }
        }
        let mut costliest: Vec<usize> =
            (0..decisions.len()).filter(|&place| decisions[place].verdict == Verdict::Mistake).collect();
        costliest.sort_by_key(|&place| std::cmp::Reverse(decisions[place].cost));
        costliest.truncate(LEADING);
        let agreed = decisions.iter().filter(|decision| decision.agrees).count();
        let agreement = if decisions.is_empty() { 1.0 } else { agreed as f64 / decisions.len() as f64 };
        Ok(Self {
            seat: seat.index(),
            player: log.names()[seat.index()].into(),
            agreed,
            agreement,
            costliest,
            decisions,
            remarks: replay.remarks(),
        })
    }
}

fn answer(view: &View<'_>, action: Action) -> Value {
    serde_json::to_value(mjai::answer(view, action)).expect("an answer is plain data")
}

/// Which of two equal pieces is discarded makes no difference.
fn is_same(a: Action, b: Action) -> bool {
    a == b || matches!((a, b), (Action::Discard { piece: a, .. }, Action::Discard { piece: b, .. }) if a == b)
}

impl Reviewed {
    fn new(step: &Step<'_>, decision: &Decision, action: Action, expert: &mut Expert) -> Self {
        let view: View<'_> = step.round.view(decision.seat);
        let moves = expert.appraise(&view, &decision.choices);
        // The discard after a riichi or a call is a decision of its own, so here the best one is assumed.
        let taken =
            moves.iter().position(|play| is_same(play.action, action)).expect("every choice is appraised");
        let (advised, actual): (&Appraisal, &Appraisal) = (&moves[0], &moves[taken]);
        let cost = (advised.value - actual.value).max(0.0);
        let verdict = match taken {
            0 => Verdict::Agrees,
            _ if cost < CLOSE_POINTS + CLOSE_SHARE * advised.score => Verdict::Close,
            _ => Verdict::Mistake,
        };
        let answer = |action| answer(&view, action);
        let option = |(place, play): (usize, &Appraisal)| {
            Choice::new(play, answer(play.action), place == taken, place == 0)
        };
        Self {
            deal: step.deal,
            at: step.at,
            round: view.table().start().to_string(),
            turn: view.table().river(decision.seat).count() + 1,
            hand: view.hand().to_string(),
            dora: view.table().indicators().iter().map(ToString::to_string).collect(),
            offered: view.table().offered().map(|piece| piece.to_string()),
            actual: answer(action),
            advised: answer(if taken == 0 { action } else { advised.action }),
            agrees: taken == 0,
            verdict,
            cost: cost.round() as u32,
            reason: if taken == 0 { String::new() } else { reason::reason(advised, actual, view.table()) },
            options: moves.iter().enumerate().map(option).collect(),
        }
    }
}
