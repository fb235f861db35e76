//! Riichi simulations and arenas as a library: users' policies, failures and intervals.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use suitwise::riichi::policy::{Efficiency, Policy, PolicyError, Tsumogiri};
use suitwise::riichi::simulation::{
    Arena, OnIllegal, Performance, Player, Rate, Simulation, SimulationError,
};
use suitwise::riichi::{Action, Choices, Event, Length, Rules, Seat, View};
use suitwise::scoring::{Rule, Yaku};

const ROUND: Rules = Rules::DEFAULT.with_length(Length::Round);

/// Throws what it draws, but claims a win that it does not have on a drawn red five, if it has not yet.
#[derive(Clone, Default)]
struct Cheat {
    has_cheated: bool,
}

impl Policy for Cheat {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        let tempted = view.drawn().is_some_and(|piece| piece.is_red()) && view.table().draws_left() < 4;
        if tempted && !std::mem::replace(&mut self.has_cheated, true) {
            Ok(Action::Ron)
        } else {
            Tsumogiri.choose(view, choices)
        }
    }
}

fn all(name: &str) -> [Player; 4] {
    [name; 4].map(|name| name.parse().unwrap())
}

#[test]
fn a_failure_keeps_the_games_before_it_and_a_replacement_plays_on() {
    let mut players = all("tsumogiri");
    players[1] = Player::new("cheat", Cheat::default());
    let simulation = Simulation::new(ROUND).with_players(players);
    let cheats: Vec<u64> = (0..400).filter(|&game| simulation.play(1, game, |_| {}).is_err()).collect();
    assert!(cheats.len() > 1 && cheats[0] > 0);
    for threads in [1, 3] {
        let simulation = simulation.clone().with_threads(threads);
        let mut failure = simulation.run(1, 0..400).unwrap_err();
        let SimulationError::Failed { game, seat, ref player, .. } = failure.error else {
            panic!("{failure}")
        };
        assert_eq!(
            (game, seat.index(), &**player, failure.summary.next_game()),
            (cheats[0], 1, "cheat", Some(game))
        );
        // Merging clears the mark of a partial run.
        failure.summary.merge(&simulation.run(1, 0..0).unwrap()).unwrap();
        assert_eq!(*failure.summary, simulation.run(1, 0..game).unwrap());

        // Each game has a fresh clone, which cheats again.
        let summary = simulation.on_illegal(OnIllegal::Replace).run(1, 0..400).unwrap();
        assert_eq!(Seat::ALL.map(|seat| summary.seat(seat).replaced()), [0, cheats.len() as u64, 0, 0]);
    }
}

#[test]
fn a_lasting_policy_is_made_once_for_each_thread_and_seat() {
    let made = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&made);
    let player = Player::lasting("dear", move || {
        counter.fetch_add(1, Ordering::Relaxed);
        Box::new(Tsumogiri)
    });
    Arena::new(ROUND, player, "tsumogiri".parse().unwrap()).with_threads(2).run(1, 0..200).unwrap();
    assert!([4, 8].contains(&made.load(Ordering::Relaxed)));
}

#[test]
fn yaku_and_points_are_those_of_the_wins() {
    let mut wins = Vec::new();
    let summary = Simulation::new(ROUND).with_logs(true).run_watched(4, 0..200, |played| {
        let events = played.iter().flat_map(|game| game.events().unwrap());
        wins.extend(events.filter_map(|event| if let Event::Win(win) = event { Some(*win) } else { None }));
        ControlFlow::Continue(())
    });
    let summary = summary.unwrap();
    for seat in Seat::ALL {
        let (player, own) = (summary.seat(seat), wins.iter().filter(|win| win.seat == seat));
        for &yaku in Yaku::ALL {
            assert_eq!(
                player.wins_with(yaku),
                own.clone().filter(|win| win.score.unwrap().has(yaku)).count() as u64
            );
        }
        let gain = |win: &suitwise::riichi::Win| f64::from(win.deltas.unwrap()[seat.index()]);
        assert_eq!(player.mean_win(), Some(own.clone().map(gain).sum::<f64>() / own.clone().count() as f64));
        assert_eq!(player.self_drawn(), own.filter(|win| win.from == seat).count() as u64);
        let lost: f64 = wins.iter().filter(|win| win.from == seat && win.seat != seat).map(gain).sum();
        assert_eq!(player.mean_deal_in(), Some(-lost / player.deal_ins() as f64));
    }
}

#[test]
fn changed_scoring_does_not_merge_with_its_preset() {
    let changed = ROUND.with_scoring(ROUND.scoring().with(Rule::RedFives, false));
    let mut summary = Simulation::new(changed).run(1, 0..1).unwrap();
    assert_eq!(summary.rules().to_string(), "tenhou -red_fives");
    assert!(summary.merge(&Simulation::new(ROUND).run(1, 1..2).unwrap()).is_err());
}

#[test]
fn arena_intervals_cover_the_truth_and_no_more() {
    let arena =
        Arena::new(ROUND, Player::new("own", Efficiency), "tsumogiri".parse().unwrap()).with_threads(1);
    let shards: Vec<_> = (0..100).map(|shard| arena.run(3, shard * 80..shard * 80 + 80).unwrap()).collect();
    let figures: [fn(&Performance) -> Rate; 4] =
        [Performance::mean_place, Performance::mean_score, Performance::win_rate, Performance::riichi_rate];
    for figure in figures {
        let rates = || shards.iter().map(|shard| figure(shard.challenger()));
        let truth = rates().map(|rate| rate.value).sum::<f64>() / 100.0;
        let covered = rates().filter(|rate| (rate.low..rate.high).contains(&truth)).count();
        assert!((88..=99).contains(&covered), "{covered} of 100");
    }

    // Four equal games give each place once, so over sets a mirror match has next to no variance.
    let mirror = Arena::new(ROUND, Player::default(), Player::default()).run(3, 0..400).unwrap();
    let place = mirror.challenger().mean_place();
    assert!(place.value == 2.5 && place.high - place.low < 0.03);
    assert!(matches!(arena.run(3, 0..6).unwrap_err().error, SimulationError::NotWholeSets(_)));
}
