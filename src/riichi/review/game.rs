//! The review of one seat's game.

use super::decision::Reviewed;
use super::verdict::rating;
use crate::riichi::Seat;
use crate::riichi::logs::{Fault, Log, Remark};
use crate::riichi::policy::Expert;
use crate::scoring::Language;
use serde::Serialize;
use std::cmp::Reverse;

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
    /// From 0 to 100, which is the adviser's own.
    pub rating: f64,
    /// How many decisions agree with the advice.
    pub agreed: usize,
    /// Their share of all; 1 without any decision.
    pub agreement: f64,
    /// How many are mistakes. One that is repeated turn after turn counts once.
    pub mistakes: usize,
    /// The places in `decisions` of up to five mistakes, costliest first.
    pub costliest: Vec<usize>,
    /// Each round in which the seat had a decision.
    pub rounds: Vec<RatedRound>,
    /// Each moment at which the seat had more than one choice, in order.
    pub decisions: Vec<Reviewed>,
    /// What was mended in the log, or passed over.
    pub remarks: Vec<Remark>,
}

/// One round of a review.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RatedRound {
    /// Which of the log's rounds, from 0.
    pub deal: usize,
    /// The round, as `East 1`.
    pub round: String,
    /// As a game's.
    pub rating: f64,
    /// Likewise.
    pub mistakes: usize,
}

impl Review {
    /// Reviews a seat's play, in every round that can be followed and that shows its hand.
    pub fn of(log: &Log, seat: Seat) -> Result<Self, Fault> {
        Self::by(&mut Expert::new(), log, seat)
    }

    /// The same with another adviser.
    pub fn by(expert: &mut Expert, log: &Log, seat: Seat) -> Result<Self, Fault> {
        log.require_hand_of(seat)?;
        expert.check(log.seats()).map_err(|error| log.refusal(error))?;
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
        join_repeats(&mut decisions);
        let mut costliest: Vec<usize> =
            (0..decisions.len()).filter(|&place| decisions[place].counts_as_mistake()).collect();
        costliest.sort_by_key(|&place| Reverse(decisions[place].cost));
        costliest.truncate(LEADING);
        let agreed = decisions.iter().filter(|decision| decision.agrees).count();
        let rated = |all: &[Reviewed]| rating(all.iter().map(|it| (it.cost, it.margin)));
        let mistakes = |all: &[Reviewed]| all.iter().filter(|it| it.counts_as_mistake()).count();
        let round = |all: &[Reviewed]| RatedRound {
            deal: all[0].deal,
            round: all[0].round.clone(),
            rating: rated(all),
            mistakes: mistakes(all),
        };
        Ok(Self {
            seat: seat.index(),
            player: log.names()[seat.index()].into(),
            rating: rated(&decisions),
            agreed,
            agreement: if decisions.is_empty() { 1.0 } else { agreed as f64 / decisions.len() as f64 },
            mistakes: mistakes(&decisions),
            costliest,
            rounds: decisions.chunk_by(|a, b| a.deal == b.deal).map(round).collect(),
            decisions,
            remarks: replay.remarks(),
        })
    }

    /// The same with each `reason` in this language.
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        self.decisions.iter_mut().for_each(|decision| decision.reason = decision.reason_in(language));
        self
    }

    /// With the game's figures, and one of its decisions.
    pub(crate) fn of_only(&self, decision: &Reviewed) -> Self {
        let (costliest, rounds, remarks) = (vec![0], Vec::new(), Vec::new());
        Self {
            player: self.player.clone(),
            costliest,
            rounds,
            decisions: vec![decision.clone()],
            remarks,
            ..*self
        }
    }
}

/// Points each turn of a repeated mistake to the costliest.
fn join_repeats(decisions: &mut [Reviewed]) {
    let turns: Vec<usize> =
        (0..decisions.len()).filter(|&place| decisions[place].offered.is_none()).collect();
    let runs: Vec<&[usize]> = turns.chunk_by(|&a, &b| decisions[b].repeats(&decisions[a])).collect();
    for run in runs {
        let costliest = run.iter().copied().min_by_key(|&place| Reverse(decisions[place].cost));
        run.iter().for_each(|&place| decisions[place].same_as = costliest.filter(|&it| it != place));
    }
}
