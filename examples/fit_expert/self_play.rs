//! Plays games, with now and then a move that the policy would not make, and notes what the fit needs.

use crate::Dice;
use crate::comparison::comparison;
use crate::history::History;
use crate::outcomes::{Played, SeatRound};
use crate::truths::Rows;
use rayon::prelude::*;
use std::sync::Arc;
use suitwise::riichi::policy::fitting::{Weighed, Weights};
use suitwise::riichi::policy::{Efficiency, Expert, Policy};
use suitwise::riichi::{Action, Choices, Decision, Next, Round, Rules, Seat, Start, Table, View, Wall};

/// The chance that a seat is `efficiency`.
const EFFICIENT: f32 = 0.25;
/// The chances that an expert weighs every discard, and that it then plays any of them.
const THOROUGH: f32 = 0.2;
const CURIOUS: f32 = 0.1;
/// The noise on the values that it chooses by, in points: usually, and now and then about a call, kong or riichi.
const NOISE: f32 = 10.0;
const BOLD_NOISE: f32 = 500.0;
const BOLD: f32 = 0.25;
/// The share of the turns whose discards are compared.
const COMPARED: f32 = 0.5;
/// The share of the turns whose danger is noted.
const NOTED: f32 = 0.06;

#[derive(Default)]
pub struct Samples {
    pub rows: Rows,
    pub rounds: Vec<SeatRound>,
    /// The places of `efficiency`.
    places: Vec<u8>,
}

impl Samples {
    pub fn append(&mut self, more: Self) {
        self.rows.append(more.rows);
        self.rounds.extend(more.rounds);
        self.places.extend(more.places);
    }
}

impl std::fmt::Display for Samples {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let place = self.places.iter().map(|&place| f64::from(place)).sum::<f64>() / self.places.len() as f64;
        write!(f, "the mean place of efficiency is {place:.3}")
    }
}

/// Unless the weights are `fitted`, the experts play much as `efficiency` does.
pub fn play(weights: &Arc<Weights>, seed: u64, games: u64, fitted: bool) -> Samples {
    let record = |expert: &mut Expert, game| {
        Recorder { expert, fitted, dice: Dice::new(seed << 32 | game), samples: Samples::default() }
            .game(seed, game)
    };
    let games: Vec<Samples> =
        (0..games).into_par_iter().map_init(|| Expert::with_weights(weights.clone()), record).collect();
    let mut all = Samples::default();
    games.into_iter().for_each(|game| all.append(game));
    all
}

struct Recorder<'a> {
    expert: &'a mut Expert,
    fitted: bool,
    dice: Dice,
    samples: Samples,
}

impl Recorder<'_> {
    fn chance(&mut self, chance: f32) -> bool {
        self.dice.fraction() < chance
    }

    fn game(mut self, seed: u64, game: u64) -> Samples {
        let experts = [(); 4].map(|()| !self.chance(EFFICIENT));
        let (mut next, mut tables) = (Next::Round(Start::FIRST), Vec::<Table>::new());
        let places = loop {
            match next {
                Next::End(standings) => break standings.places(),
                Next::Round(start) => {
                    let round = Round::new(
                        Rules::DEFAULT,
                        start,
                        &Wall::seeded(seed, game, tables.len() as u64, true),
                    );
                    tables.push(round.table().clone());
                    next = self.round(round, experts);
                }
            }
        };
        tables.iter().for_each(|table| self.samples.rows.note_places(table, places));
        self.samples.places.extend((0..4).filter(|&seat| !experts[seat]).map(|seat| places[seat]));
        self.samples
    }

    fn round(&mut self, mut round: Round, experts: [bool; 4]) -> Next {
        let mut histories: [History; 4] = Default::default();
        while let Some(Decision { seat, choices, .. }) = round.decision() {
            let view = round.view(seat);
            if view.table().offered().is_none() && !view.table().in_riichi(seat) && self.chance(NOTED) {
                seat.others()
                    .into_iter()
                    .for_each(|other| self.samples.rows.note_danger(&round, seat, other));
            }
            let action = match experts[seat.index()] && choices.win().is_none() {
                true => self.choose(&round, &view, &choices, &mut histories[seat.index()]),
                false => Efficiency.choose(&view, &choices).expect("it cannot fail"),
            };
            round.apply(action).expect("the action is legal");
        }
        let closed = histories.into_iter().zip(Seat::ALL).map(|(history, seat)| history.close(&round, seat));
        self.samples.rounds.extend(closed.filter(|seat| !seat.moves.is_empty()));
        round.next().expect("the round is over")
    }

    fn choose(&mut self, round: &Round, view: &View<'_>, choices: &Choices, history: &mut History) -> Action {
        // A call may have lost to another seat's.
        let has_called = view.table().offered().or(view.drawn()).is_none();
        if let Some((played, piece)) =
            history.planned.take().filter(|(it, _)| it.terms.stick > 0.0 || has_called)
        {
            return history.note(played, choices.discard_piece(piece).expect("it was weighed"), view);
        }
        let thorough = self.chance(THOROUGH);
        let moves = self.expert.weigh(view, choices, !thorough);
        if moves.is_empty() {
            return Action::Pass;
        }
        if self.fitted && view.table().offered().is_none() && self.chance(COMPARED) {
            history.record.comparisons.extend(comparison(
                self.expert,
                &mut self.dice,
                round,
                view.seat(),
                &moves,
            ));
        }
        let (best, mut play) = (self.best(&moves, 0.0), self.best(&moves, NOISE));
        if thorough && self.chance(CURIOUS) {
            play = &moves[self.dice.below(moves.len())];
        } else if self.chance(BOLD)
            && moves.iter().any(|play| !matches!(play.appraisal.action, Action::Discard { .. }))
        {
            play = self.best(&moves, BOLD_NOISE);
        }
        let played = Played::new(play, if self.fitted { best } else { play });
        match (play.appraisal.action, play.appraisal.discard) {
            (action @ (Action::Riichi | Action::Chow(_) | Action::Pong(_)), Some(piece)) => {
                history.planned = Some((played, piece));
                action
            }
            (action, _) => history.note(played, action, view),
        }
    }

    /// The move of the greatest value, with Gumbel noise on each.
    fn best<'m>(&mut self, moves: &'m [Weighed], noise: f32) -> &'m Weighed {
        let valued = moves.iter().map(|play| {
            let it = play.appraisal;
            let bonus = match it.action {
                Action::Riichi => 300.0,
                Action::Pass => 1300.0,
                _ => 0.0,
            };
            let plain = bonus + 10.0 * it.unseen as f32 - 1000.0 * f32::from(it.distance.get());
            let value = if self.fitted { it.value } else { plain };
            (value - noise * libm::logf(-libm::logf(self.dice.fraction())), play)
        });
        valued.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a move").1
    }
}
