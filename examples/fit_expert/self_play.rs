//! Plays games, and notes what the models saw beside what was true.

use crate::outcomes::{Played, SeatRound};
use crate::regression::Row;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;
use suitwise::riichi::policy::fitting::{Model, Opponent, Weights, place_inputs};
use suitwise::riichi::policy::{Appraisal, Efficiency, Expert, Policy};
use suitwise::riichi::{Action, Decision, Event, Next, Round, Rules, Seat, Start, Table, Wall};
use suitwise::scoring::{Circumstances, Flag, score};
use suitwise::{Piece, Tile};

/// The chances that a seat is `efficiency`, that an expert keeps a ready hand silent for a round or declares it
/// at once, and that it tries a move other than its best. The last three show the fit what its own play never would.
const EFFICIENT: f32 = 0.4;
const STUBBORN: f32 = 0.12;
const CURIOUS: f32 = 0.03;
const CURIOUS_OF_CALLS: f32 = 0.08;

#[derive(Default)]
pub struct Samples {
    pub rows: BTreeMap<Model, Vec<Row>>,
    pub rounds: Vec<SeatRound>,
    /// The experts' places.
    places: Vec<u8>,
}

impl std::fmt::Display for Samples {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let place = self.places.iter().map(|&place| f64::from(place)).sum::<f64>() / self.places.len() as f64;
        let moves: usize = self.rounds.iter().map(|round| round.moves.len()).sum();
        write!(f, "{moves} moves in {} rounds, mean place {place:.3}", self.rounds.len())
    }
}

/// Unless the weights are `fitted`, the experts only watch `efficiency` play for them.
pub fn play(weights: &Arc<Weights>, seed: u64, games: u64, fitted: bool) -> Samples {
    let games: Vec<Samples> = (0..games)
        .into_par_iter()
        .map_init(
            || Expert::with_weights(weights.clone()),
            |expert, game| {
                Recorder {
                    expert,
                    fitted,
                    dice: SplitMix64::seed_from_u64(seed << 32 | game),
                    samples: Samples::default(),
                }
                .game(seed, game)
            },
        )
        .collect();
    games.into_iter().fold(Samples::default(), |mut all, game| {
        game.rows.into_iter().for_each(|(model, rows)| all.rows.entry(model).or_default().extend(rows));
        all.rounds.extend(game.rounds);
        all.places.extend(game.places);
        all
    })
}

struct Recorder<'a> {
    expert: &'a mut Expert,
    fitted: bool,
    dice: SplitMix64,
    samples: Samples,
}

fn thousands(points: i32) -> f32 {
    points as f32 / 1000.0
}

impl Recorder<'_> {
    fn chance(&mut self, chance: f32) -> bool {
        (self.dice.next_u32() as f32) < chance * u32::MAX as f32
    }

    fn note(&mut self, model: Model, inputs: &[f32], target: f32) {
        self.samples.rows.entry(model).or_default().push(Row::new(inputs, target));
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
        for table in &tables {
            for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let lead = thousands(table.scores()[a] - table.scores()[b]);
                self.note(
                    Model::Place,
                    &place_inputs(table, lead),
                    f32::from(u8::from(places[a] < places[b])),
                );
            }
        }
        self.samples.places.extend((0..4).filter(|&seat| experts[seat]).map(|seat| places[seat]));
        self.samples
    }

    fn round(&mut self, mut round: Round, experts: [bool; 4]) -> Next {
        let mut seats: [SeatRound; 4] = Default::default();
        let riichi = [(); 4].map(|()| self.chance(2.0 * STUBBORN).then(|| self.chance(0.5)));
        while let Some(Decision { seat, choices, .. }) = round.decision() {
            let view = round.view(seat);
            if view.table().offered().is_none() && !view.table().in_riichi(seat) && self.chance(0.3) {
                seat.others().into_iter().for_each(|other| self.note_danger(&round, seat, other));
            }
            let plain = Efficiency.choose(&view, &choices).expect("it cannot fail");
            let action = match experts[seat.index()] && choices.win().is_none() && choices.len() > 1 {
                true => self.choose(&round, plain, riichi[seat.index()], &mut seats[seat.index()]),
                false => plain,
            };
            round.apply(action).expect("the action is legal");
        }
        for event in round.events() {
            if let Event::Win(win) = event {
                seats[win.seat.index()].won =
                    win.score.map(|score| thousands(score.payments().gain() as i32));
                // A hand that has been in riichi for a while made no such move.
                let chosen = round
                    .table()
                    .discards()
                    .last()
                    .is_some_and(|last| last.riichi || !round.table().in_riichi(win.from));
                if let Some(last) =
                    seats[win.from.index()].moves.last_mut().filter(|_| win.from != win.seat && chosen)
                {
                    last.dealt_in = true;
                }
            }
        }
        let ended = seats
            .into_iter()
            .zip(round.table().scores())
            .map(|(seat, score)| SeatRound { score: thousands(score), ..seat });
        self.samples.rounds.extend(ended.filter(|seat| !seat.moves.is_empty()));
        round.next().expect("the round is over")
    }

    /// `riichi` is the seat's fixed answer to whether to declare, if it has one in this round.
    fn choose(
        &mut self,
        round: &Round,
        plain: Action,
        riichi: Option<bool>,
        record: &mut SeatRound,
    ) -> Action {
        let Decision { seat, choices, .. } = round.decision().expect("a seat must act");
        let mut moves = self.expert.appraise_with_inputs(&round.view(seat), &choices);
        let curious = self.chance(if choices.contains(Action::Pass) { CURIOUS_OF_CALLS } else { CURIOUS });
        if !self.fitted {
            moves.sort_by_key(|(play, _)| {
                (play.action != plain, play.distance, std::cmp::Reverse(play.unseen))
            });
        }
        let first = moves[0].0;
        let wanted = |play: &Appraisal| match riichi {
            Some(declares) if choices.contains(Action::Riichi) && first.distance.get() == 1 => {
                play.distance == first.distance && (play.action == Action::Riichi) == declares
            }
            _ => !curious || play.action != first.action,
        };
        let (play, mut inputs) =
            moves.swap_remove(moves.iter().position(|(play, _)| wanted(play)).unwrap_or(0));
        // The discard that follows a riichi or a call is the move that is noted.
        if matches!(play.action, Action::Discard { .. }) {
            inputs.attack.shape = None;
            record.moves.push(Played {
                inputs,
                score: thousands(round.table().scores()[seat.index()]),
                dealt_in: false,
            });
        }
        play.action
    }

    /// What each tile in one seat's hand would really do against another seat.
    fn note_danger(&mut self, round: &Round, seat: Seat, other: Seat) {
        let (view, theirs) = (round.view(seat), round.view(other));
        let (opponent, ready) = (Opponent::new(&view, other), !theirs.waits().is_empty());
        if !opponent.in_riichi() {
            self.note(Model::Ready, &opponent.ready_inputs(), f32::from(u8::from(ready)));
        }
        for tile in view.hand().concealed().kinds().iter().filter(|_| ready) {
            let Some(inputs) = opponent.hit_inputs(tile) else { continue };
            let paid = ron(round, other, tile);
            self.note(Model::Hit, &inputs, f32::from(u8::from(paid.is_some())));
            if let Some(paid) = paid {
                self.note(Model::Cost, &opponent.cost_inputs(view.table().dora_of(tile.into())), paid);
            }
        }
    }
}

/// What a seat would be paid for a win on this discard, if it could take it.
fn ron(round: &Round, seat: Seat, tile: Tile) -> Option<f32> {
    let (view, table, wall) = (round.view(seat), round.table(), round.wall().pieces());
    if !view.waits().contains(tile) || view.furiten().is_some() {
        return None;
    }
    let dora: Vec<Tile> = table.indicators().iter().copied().map(Piece::tile).collect();
    let mut win =
        Circumstances::new().with_seat(view.wind()).with_round(table.start().wind()).with_dora(&dora).ok()?;
    if table.in_riichi(seat) {
        let ura: Vec<Tile> = (0..dora.len()).map(|number| wall[130 - 2 * number].tile()).collect();
        win = win.with_flag(Flag::Riichi).with_ura(&ura).ok()?;
    }
    let win = if table.has_ippatsu(seat) { win.with_flag(Flag::Ippatsu) } else { win };
    Some(thousands(score(&view.hand(), tile, &win, table.rules().scoring()).ok()?.payments().gain() as i32))
}
