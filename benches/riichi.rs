//! Riichi rounds on one thread, with the shuffle and scoring and without a log, beside riichienv-core.

mod common;

use common::deal::{Dealer, Mix};
use common::{race, table, version_of};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use riichienv_core::action::ActionType;
use riichienv_core::rule::GameRule;
use riichienv_core::state::GameState;
use riichienv_core::state::legal_actions::GameStateLegalActions;
use std::hint::black_box;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{self, Efficiency, Expert, Policy};
use suitwise::riichi::position::Position;
use suitwise::riichi::review::Review;
use suitwise::riichi::{Game, Rules, Seat, Seats};
use xiangting::{PlayerCount, calculate_replacement_number};

/// Plays hanchan that no earlier call has played, and returns the number of their rounds.
fn ours(seats: Seats, name: &str, games: u64) -> impl FnMut() -> usize {
    let rules = Rules::DEFAULT.with_seats(seats);
    let (mut seed, mut players) = (0, [(); 4].map(|()| policy::named(name).unwrap()));
    move || {
        let mut rounds = 0;
        seed += 1;
        for game in 0..games {
            let mut game = Game::new(rules, seed, game);
            let players = players.each_mut().map(|player| &mut **player as _);
            let standings = policy::play(&mut game, players, |_| {}).unwrap();
            rounds += game.rounds() as usize;
            assert_eq!(
                standings.scores().iter().sum::<i32>(),
                rules.first_round().scores().iter().sum::<i32>()
            );
        }
        rounds
    }
}

/// The peer's own engine with the same two policies, asked only for legal actions and not for observations.
fn theirs(random: bool) -> impl FnMut() -> usize {
    const ROUNDS: usize = 100;
    let mut dice = SplitMix64::seed_from_u64(1);
    move || {
        for _ in 0..ROUNDS {
            let mut state = GameState::new(0, true, Some(dice.next_u64()), 0, GameRule::default_tenhou());
            while !state.is_done {
                let answers = state.active_players.iter().map(|&seat| {
                    let mut legal = state._get_legal_actions_internal(seat);
                    let plain = legal.iter().position(|action| match action.action_type {
                        ActionType::Discard => action.tile == state.drawn_tile,
                        other => other == ActionType::Pass,
                    });
                    let place = if random { dice.next_u64() as usize % legal.len() } else { plain.unwrap() };
                    (seat, legal.swap_remove(place))
                });
                let answers = answers.collect();
                state.step(&answers);
            }
            assert_eq!(state.last_error, None);
        }
        ROUNDS
    }
}

/// Reviews of seat 0 in games of `expert` against `efficiency`: it weighs every decision there that it does in play.
fn reviews() -> (impl FnMut() -> usize, f64) {
    let log = |game| {
        let (mut events, mut expert) = (Vec::new(), Expert::new());
        let players = [&mut expert as _, &mut Efficiency as _, &mut Efficiency as _, &mut Efficiency as _];
        policy::play(&mut Game::new(Rules::DEFAULT, 1, game), players, |step| events.extend_from_slice(step))
            .unwrap();
        Log::new([""; 4], Rules::DEFAULT, events)
    };
    let logs: Vec<Log> = (0..6).map(log).collect();
    let games = logs.len() as f64;
    let review = move || {
        logs.iter()
            .map(|log| Review::of(log, Seat::ALL[0]).unwrap())
            .map(|review| {
                assert_eq!(review.agreement, 1.0);
                review.decisions.len()
            })
            .sum()
    };
    let decisions: usize = review();
    (review, decisions as f64 / games)
}

/// Samples of the positions at decisions of `efficiency`, with or without another seat's riichi.
fn samples(riichi: bool) -> impl FnMut() -> usize {
    let (mut positions, mut game, mut seed) = (Vec::new(), Game::new(Rules::DEFAULT, 1, 0), 0);
    while let Some(decision) = game.decision() {
        let view = game.view(decision.seat);
        if decision.seat.others().iter().any(|&seat| view.table().in_riichi(seat)) == riichi {
            positions.push(Position::of(&view).unwrap());
        }
        game.apply(Efficiency.choose(&view, &decision.choices).unwrap()).unwrap();
    }
    move || {
        const EACH: u64 = 32;
        seed += 1;
        for (position, number) in positions.iter().flat_map(|it| (0..EACH).map(move |number| (it, number))) {
            assert_eq!(position.sample_for(seed, number).decision().unwrap().seat, position.view().seat());
        }
        positions.len() * EACH as usize
    }
}

fn main() {
    // For a profiler: `riichi POLICY GAMES` plays those games and nothing else.
    if let [_, name, games] = &std::env::args().collect::<Vec<_>>()[..]
        && let Ok(games) = games.parse()
    {
        return println!("{} rounds", ours(Seats::Four, name, games)());
    }
    let mut dealer = Dealer::new(1);
    let hands: Vec<[u8; 34]> = (0..500_000).map(|_| dealer.deal(Mix::Uniform, 14, false)).collect();
    let mut peer = || {
        let distance = |hand| usize::from(calculate_replacement_number(hand, PlayerCount::Four).unwrap());
        black_box(hands.iter().map(distance).sum::<usize>());
        hands.len()
    };
    let (mut review, decisions) = reviews();
    let [
        call,
        review,
        quiet,
        threatened,
        tsumogiri,
        random,
        efficiency,
        expert,
        their_tsumogiri,
        their_random,
        of_three @ ..,
    ] = race([
        &mut peer,
        &mut review,
        &mut samples(false),
        &mut samples(true),
        &mut ours(Seats::Four, "tsumogiri", 1500),
        &mut ours(Seats::Four, "random", 700),
        &mut ours(Seats::Four, "efficiency", 400),
        &mut ours(Seats::Four, "expert", 8),
        &mut theirs(false),
        &mut theirs(true),
        &mut ours(Seats::Three, "tsumogiri", 1500),
        &mut ours(Seats::Three, "random", 700),
        &mut ours(Seats::Three, "efficiency", 400),
        &mut ours(Seats::Three, "expert", 8),
    ]);
    let peer = format!("Peer calls a round, riichienv-core {}", version_of("riichienv-core"));
    table("Riichi rounds", &["Policy", "ns a round", "Peer calls a round", &peer, "Times as fast"]);
    for (name, own, theirs) in [
        ("tsumogiri", tsumogiri, Some(their_tsumogiri)),
        ("random", random, Some(their_random)),
        ("efficiency", efficiency, None),
        ("expert", expert, None),
    ] {
        let beside = theirs
            .map_or("- | -".into(), |theirs| format!("{:.0} | {:.0}", theirs.over(&call), theirs.over(&own)));
        println!("| `{name}` | {own:.0} | {:.1} | {beside} |", own.over(&call));
    }
    for (name, own) in policy::NAMES.iter().zip(of_three) {
        println!("| Three players, `{name}` | {own:.0} | {:.1} | - | - |", own.over(&call));
    }
    println!("\nThe review of a hanchan takes {:.1} ms.", review.median() * decisions / 1e6);
    println!(
        "A sample takes {:.0} peer calls, and {:.0} against a riichi.",
        quiet.over(&call),
        threatened.over(&call)
    );
}
