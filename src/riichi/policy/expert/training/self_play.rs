//! One table of self-play: the rounds as they were played, and a short way down the moves that were not.

use super::lessons::{self, Rival, Step};
use super::tally::Tally;
use crate::riichi::dice::Dice;
use crate::riichi::game::{Action, Decision, Next, Round, Rules, Start, Wall};
use crate::riichi::policy::expert::forecast::Forecast;
use crate::riichi::policy::expert::stakes::KnownStakes;
use crate::riichi::policy::expert::weigh::{Appraiser, Scope, Weighed};
use crate::riichi::policy::expert::weights::Weights;
use crate::riichi::policy::expert::{moves, standing, threats};
use crate::riichi::policy::{Efficiency, Policy};
use crate::tile::Piece;

/// The share of seats that `efficiency` takes, so that the opponent's network meets another style.
const GUESTS: f32 = 0.06;
/// The rounds in which the player is led toward the nearest and widest hand, until it knows what a win is.
const LED_ROUNDS: f32 = 20_000.0;
/// How freely the move and its rival are picked, in thousands of points.
const HEAT: f32 = 0.03;
const RIVAL_HEAT: f32 = 0.3;
/// The share of ordinary decisions in which a rival is played too.
const RIVALS: f32 = 0.65;

/// A seat's whims for one round, in thousands of points. They lead it to hands that it would otherwise never hold.
#[derive(Clone, Copy, Default)]
struct Whims {
    guest: bool,
    call: f32,
    riichi: f32,
    /// Against each tile of distance.
    haste: f32,
}

impl Whims {
    fn roll(dice: &mut Dice) -> Self {
        let guest = dice.chance(GUESTS);
        let mut whim = |most: f32| if dice.chance(0.25) { most * dice.noise() } else { 0.0 };
        Self { guest, call: whim(0.4), riichi: whim(0.8), haste: whim(0.15) }
    }

    fn add_to(&self, play: &Weighed) -> f32 {
        let by_action = match play.action {
            Action::Chow(_)
            | Action::Pong(_)
            | Action::OpenKong
            | Action::ClosedKong(_)
            | Action::AddedKong(_) => self.call,
            Action::Riichi => self.riichi,
            _ => 0.0,
        };
        by_action - self.haste * f32::from(play.evaluation.distance.0)
    }
}

pub(super) struct SelfPlay {
    rules: Rules,
    dice: Dice,
    /// The next round of its game.
    start: Start,
    pub(super) gradient: Weights,
}

/// The play of one round under fixed weights.
struct Players<'a> {
    weights: &'a Weights,
    known: KnownStakes,
    whims: [Whims; 4],
    scope: Scope,
    /// How strongly they are led, in thousands of points.
    lead: f32,
}

impl SelfPlay {
    pub(super) fn new(rules: Rules, dice: Dice) -> Self {
        Self { rules, dice, start: rules.first_round(), gradient: Weights::zeros(rules.seats()) }
    }

    /// Adds the gradient of these rounds.
    pub(super) fn play(&mut self, weights: &Weights, rounds: usize) -> Tally {
        (0..rounds).map(|_| self.round(weights)).sum()
    }

    fn round(&mut self, weights: &Weights) -> Tally {
        let mut round =
            Round::new(self.rules, self.start, &Wall::seeded_for(&self.rules, self.dice.word(), 0, 0));
        let mut players = Players {
            weights,
            known: KnownStakes::default(),
            whims: [(); 4].map(|()| Whims::roll(&mut self.dice)),
            scope: if self.dice.chance(0.08) { Scope::All } else { Scope::Playable },
            lead: (1.0 - weights.rounds as f32 / LED_ROUNDS).max(0.0),
        };
        let (mut steps, mut answers) = (<[Vec<Step>; 4]>::default(), Vec::with_capacity(128));
        let (mut planned, mut forks) = ([None; 4], Vec::new());
        while let Some(decision @ Decision { seat, choices }) = round.decision() {
            if choices.discardable().len() > 1 && self.dice.chance(0.3) {
                threats::learn(weights, &mut self.gradient, &round);
            }
            let action = follow(&round, &decision, planned[seat.index()].take());
            let action = action.or_else(|| players.at_once(&round, &decision)).unwrap_or_else(|| {
                let (step, rival) = self.decide(&mut players, &round, &decision);
                let action = step.chosen.action;
                planned[seat.index()] = plan(&step.chosen);
                forks.extend(
                    rival.map(|rival| (round.clone(), rival, steps[seat.index()].len(), answers.len())),
                );
                steps[seat.index()].push(step);
                action
            });
            answers.push((decision, action));
            round.apply(action).expect("the move is legal");
        }
        for (fork, rival, place, answered) in forks {
            let seat = fork.decision().expect("the fork is a decision").seat;
            let step = &mut steps[seat.index()][place];
            // The others would not answer a riichi as they answered its absence.
            let alike = step.chosen.action != Action::Riichi && rival.action != Action::Riichi;
            let answers = if alike { &answers[answered..answers.len().min(answered + 12)] } else { &[] };
            step.rival = players.play_on(fork, &rival, answers).map(|next| Rival { play: rival, next });
        }
        for (seat, steps) in self.rules.seats().iter().zip(&steps) {
            lessons::learn(weights, &mut self.gradient, steps, lessons::ending(weights, &round, seat));
        }
        let next = round.next().expect("the round is over");
        standing::learn(weights, &mut self.gradient, &self.rules, &self.start, &next);
        self.start = if let Next::Round(start) = next { start } else { self.rules.first_round() };
        Tally::of(&round)
    }

    /// The move, and perhaps a rival to play beside it.
    fn decide(
        &mut self,
        players: &mut Players<'_>,
        round: &Round,
        decision: &Decision,
    ) -> (Step, Option<Weighed>) {
        let (appraiser, all, merits) = players.weigh(round, decision);
        let (whims, best) = (players.whims[decision.seat.index()], &all[best(&merits)]);
        let places = || merits.iter().copied().enumerate();
        let whimsical = places().map(|(place, merit)| (place, merit + whims.add_to(&all[place])));
        let heat = if self.dice.chance(0.02) { 8.0 * HEAT } else { HEAT };
        let chosen = self.dice.pick(whimsical, heat).expect("a decision has a choice");

        let is_rare = |play: &Weighed| {
            !matches!(play.action, Action::Discard { .. } | Action::Pass | Action::Chow(_) | Action::Pong(_))
        };
        let has_rare = all.iter().any(is_rare);
        let heat = if self.dice.chance(0.15) { 10.0 * RIVAL_HEAT } else { RIVAL_HEAT };
        // Most rivals of a riichi, a kong or a win are moves of another sort.
        let other_sort = has_rare && self.dice.chance(0.7);
        let rivals = places().filter(|&(place, _)| {
            place != chosen
                && all[place].sequel.is_some()
                && !(other_sort && is_rare(&all[place]) == is_rare(&all[chosen]))
        });
        let rival = (has_rare || self.dice.chance(RIVALS)).then(|| self.dice.pick(rivals, heat)).flatten();
        let step = Step {
            shared: appraiser.shared.clone(),
            pressure: appraiser.threats.pressure(),
            best: best.forecast,
            goes_by: best.action == Action::Pass && all[chosen].action == Action::Pass,
            chosen: all[chosen].clone(),
            rival: None,
        };
        (step, rival.map(|place| all[place].clone()))
    }
}

impl<'a> Players<'a> {
    /// The action where there is nothing to weigh.
    fn at_once(&self, round: &Round, Decision { seat, choices }: &Decision) -> Option<Action> {
        let view = round.view(*seat);
        match self.whims[seat.index()].guest {
            true => Efficiency.choose(&view, choices).ok(),
            false => moves::only_passes(&view, choices).then_some(Action::Pass),
        }
    }

    /// The moves, and the merit of each in thousands of points.
    fn weigh<'b>(&mut self, round: &'b Round, decision: &Decision) -> (Appraiser<'b>, Vec<Weighed>, Vec<f32>)
    where
        'a: 'b,
    {
        let appraiser =
            Appraiser::new(&round.view(decision.seat), &decision.choices, self.weights, &mut self.known);
        let all = appraiser.weigh_all(self.scope);
        let merit = |play: &Weighed| {
            let width = appraiser.scene.copies(play.evaluation.useful).sqrt();
            let nearness = 0.2 * width - 2.0 * f32::from(play.evaluation.distance.0);
            let calls = matches!(play.action, Action::Chow(_) | Action::Pong(_) | Action::OpenKong);
            let wins = play.evaluation.distance.0 == 0;
            appraiser.stakes.as_points(play.forecast.value)
                + self.lead * (nearness - 2.0 * f32::from(calls) + 9.0 * f32::from(wins))
        };
        let merits = all.iter().map(merit).collect();
        (appraiser, all, merits)
    }

    /// Makes a move, and gives the forecast at the seat's next one that is no pass; none if the move deals in.
    ///
    /// The others give the same `answers` as in the true round wherever they have the same choices. So both ways meet
    /// the same luck, and most of it cancels.
    fn play_on(
        &mut self,
        mut round: Round,
        play: &Weighed,
        answers: &[(Decision, Action)],
    ) -> Option<Forecast> {
        let (seat, mut planned) = (round.decision()?.seat, plan(play));
        round.apply(play.action).expect("the move is legal");
        while let Some(decision) = round.decision() {
            let known = match decision.seat == seat {
                true => follow(&round, &decision, planned.take()),
                false => answers.iter().find(|(asked, _)| *asked == decision).map(|&(_, action)| action),
            };
            let forced =
                (decision.seat != seat && decision.choices.len() == 1).then(|| decision.choices.plainest());
            let action = match known.or(forced).or_else(|| self.at_once(&round, &decision)) {
                Some(action) => action,
                None => {
                    let (_, all, merits) = self.weigh(&round, &decision);
                    let best = &all[best(&merits)];
                    if decision.seat == seat && best.action != Action::Pass {
                        return Some(best.forecast);
                    }
                    best.action
                }
            };
            round.apply(action).expect("the move is legal");
        }
        lessons::ending(self.weights, &round, seat)
    }
}

fn best(merits: &[f32]) -> usize {
    (0..merits.len()).max_by(|&a, &b| merits[a].total_cmp(&merits[b])).expect("a decision has a choice")
}

/// The discard that is to follow a riichi or a call. It was weighed with them, and is no decision of its own.
fn plan(play: &Weighed) -> Option<Piece> {
    play.discard.filter(|_| !matches!(play.action, Action::Discard { .. }))
}

/// The planned discard, unless another player's claim came first.
fn follow(round: &Round, decision: &Decision, planned: Option<Piece>) -> Option<Action> {
    let view = round.view(decision.seat);
    decision.choices.discard_piece(planned.filter(|_| view.is_declaring_riichi() || view.drawn().is_none())?)
}
