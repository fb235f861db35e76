//! Totals, intervals, merging, and summaries as stored.

use crate::common::{data, suitwise};
use serde_json::{Value, json};
use std::ops::ControlFlow;
use suitwise::game::{Event, Seat, Wall};
use suitwise::simulation::{Arena, ArenaSummary, MergeError, Played, Simulation, SimulationError, Summary};

fn arena(challenger: &str) -> Arena {
    Arena::new(challenger.parse().unwrap(), "contest".parse().unwrap())
}

#[test]
fn a_million_games_give_the_published_shares() {
    let summary = Simulation::new().run(1, 0..1_000_000).unwrap();
    let near = |total: u64, expected: f64, within: f64| {
        assert!((total as f64 / 1e6 - expected).abs() < within, "{total} is not near {expected} million");
    };
    summary
        .wins()
        .into_iter()
        .zip([0.265, 0.247, 0.239, 0.243])
        .for_each(|(wins, share)| near(wins, share, 0.002));
    near(summary.draws(), 0.0063, 0.0004);
    near(summary.turns(), 50.8, 0.1);
    // These two were published for a sample of 11,000 games.
    near(summary.ron(), 0.715, 0.01);
    near(summary.chows() + summary.pongs(), 4.15, 0.05);
}

#[test]
fn totals_are_those_of_the_logs() {
    let (mut wins, mut claims, mut draws, mut next) = ([0; 4], [0; 2], 0, 100);
    let summary = Simulation::new().with_logs(true).with_threads(3).run_watched(2, 100..3100, |played| {
        for game in played {
            assert_eq!((game.number(), game.log().unwrap().wall()), (next, &Wall::seeded(2, next)));
            next += 1;
            let log = game.log().unwrap().to_string();
            Seat::ALL
                .iter()
                .for_each(|seat| wins[seat.index()] += u64::from(log.contains(&format!("{seat} WIN"))));
            claims = [claims[0] + log.matches("CHOW").count(), claims[1] + log.matches("PONG").count()];
            draws += game.log().unwrap().events()[52..]
                .iter()
                .filter(|event| matches!(event, Event::Draw { .. }))
                .count();
        }
        ControlFlow::Continue(())
    });
    let summary = summary.unwrap();
    assert_eq!(
        (summary.wins(), [summary.chows(), summary.pongs()]),
        (wins, claims.map(|count| count as u64))
    );
    assert_eq!((summary.turns(), next), ((draws + claims[0] + claims[1]) as u64, 3100));
}

#[test]
fn a_stopped_run_and_its_rest_merge_into_the_whole() {
    for threads in [1, 2] {
        let (simulation, mut shown) = (Simulation::new().with_threads(threads), 0);
        let watch = |played: &[_]| {
            shown += played.len() as u64;
            if shown > 500 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut summary = simulation.run_watched(1, 0..20_000, watch).unwrap();
        assert_eq!((summary.next_game(), summary.games()), (Some(shown), shown));
        summary.merge(&simulation.run(1, shown..20_000).unwrap()).unwrap();
        assert_eq!(summary, simulation.run(1, 0..20_000).unwrap());
    }
}

#[test]
fn merging_keeps_gaps_and_refuses_overlaps() {
    let shard = |games| Simulation::new().run(1, games).unwrap();
    let mut summary = shard(50..60);
    summary.merge(&shard(0..10)).unwrap();
    assert_eq!(summary.ranges(), [0..10, 50..60]);
    let before = summary.clone();
    assert_eq!(summary.merge(&shard(40..52)), Err(MergeError::Overlap(50..52)));
    assert!(matches!(
        summary.merge(&Simulation::new().run(2, 10..50).unwrap()),
        Err(MergeError::Different { .. })
    ));
    assert_eq!(summary, before);
    summary.merge(&shard(10..50)).unwrap();
    assert_eq!(summary, shard(0..60));
}

#[test]
fn shards_merge_alike_in_any_order() {
    let shard = |game| Simulation::new().with_threads(1).run(1, game..game + 1).unwrap();
    let (mut summary, mut held) = (Simulation::new().run(1, 0..0).unwrap(), [false; 201]);
    for game in (0..400).map(|step| step * step % 199 + step % 2) {
        let merged = summary.merge(&shard(game));
        assert_eq!(merged.err(), held[game as usize].then_some(MergeError::Overlap(game..game + 1)));
        held[game as usize] = true;
        assert!(summary.ranges().iter().cloned().flatten().eq((0..201).filter(|&game| held[game as usize])));
        assert!(summary.ranges().windows(2).all(|pair| pair[0].end < pair[1].start));
    }
}

#[test]
fn games_played_by_the_caller_count_alike() {
    let mut summary = Summary::empty(Some(1), ["contest"; 4]);
    for game in 5..300 {
        summary.count(&Played::of_log(game, Simulation::new().play(Wall::seeded(1, game)).unwrap()));
    }
    assert_eq!(summary, Simulation::new().run(1, 5..300).unwrap());
}

#[test]
#[cfg(target_os = "linux")]
fn there_are_no_more_threads_than_work() {
    let threads = || std::fs::read_dir("/proc/self/task").unwrap().count();
    let watch = |_: &[_]| {
        // Other tests have threads too.
        assert!(threads() < 500);
        ControlFlow::Continue(())
    };
    assert_eq!(Simulation::new().with_threads(1024).run_watched(1, 0..100, watch).unwrap().games(), 100);
}

#[test]
fn wilson_intervals_match_published_ones() {
    // Newcombe (1998), Statistics in Medicine 17: 81 of 263, and 0 of 20.
    for (count, games, low, high) in [(81, 263, 0.2553, 0.3662), (0, 20, 0.0, 0.1611)] {
        let rate = Simulation::new().run(1, 0..games).unwrap().rate(count);
        assert!((rate.low - low).abs() < 5e-5 && (rate.high - high).abs() < 5e-5, "{rate:?}");
    }
}

#[test]
fn an_arena_seats_the_challenger_everywhere() {
    let (mut wins, mut deal_ins) = (0, 0);
    for game in 40..440 {
        let seat = Seat::ALL[game % 4];
        let players =
            Seat::ALL.map(|place| if place == seat { "efficiency" } else { "contest" }.parse().unwrap());
        let outcome =
            Simulation::new().with_players(players).play(Wall::seeded(8, game as u64 / 4)).unwrap().outcome();
        wins += u64::from(outcome.winner() == Some(seat));
        deal_ins += u64::from(outcome.discarder() == Some(seat));
    }
    let summary = arena("efficiency").run(8, 40..440).unwrap();
    assert_eq!((summary.wins(), summary.deal_ins()), (wins, deal_ins));
    assert_eq!(arena("efficiency").run(8, 0..6), Err(SimulationError::NotWholeWalls));
}

#[test]
fn arena_intervals_cover_the_truth_and_no_more() {
    let shards: Vec<ArenaSummary> = (0..200)
        .map(|shard| arena("efficiency").with_threads(1).run(3, shard * 120..shard * 120 + 120).unwrap())
        .collect();
    let truth = shards.iter().map(|shard| shard.win_rate().value).sum::<f64>() / 200.0;
    let covered =
        shards.iter().filter(|shard| (shard.win_rate().low..shard.win_rate().high).contains(&truth)).count();
    assert!((182..=199).contains(&covered), "{covered} of 200");

    // Four equal games have one winner, so over walls a mirror match has next to no variance.
    let mirror = arena("contest").run(3, 0..8_000).unwrap();
    assert!(mirror.win_rate().high - mirror.win_rate().low < 0.003);
    assert_eq!(mirror.lead().value, 0.0);
    let one_wall = arena("efficiency").run(3, 0..4).unwrap().lead();
    assert!(one_wall.low < 0.0 && 0.0 < one_wall.high);
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(data(&format!("games/{name}-v1.json"))).unwrap()
}

#[test]
fn version_1_summaries_open_whole() {
    let (simulation, arena) = (sample("simulation"), sample("arena"));
    assert_eq!(
        serde_json::from_str::<Summary>(&simulation).unwrap(),
        Simulation::new().run(1, 0..1000).unwrap()
    );
    assert_eq!(
        serde_json::from_str::<ArenaSummary>(&arena).unwrap(),
        self::arena("efficiency").run(1, 0..400).unwrap()
    );
    for text in [simulation, arena] {
        let [stored, merged]: [Value; 2] = [&text, &suitwise(&["merge", "--json"], &text).ok()]
            .map(|json| serde_json::from_str(json).unwrap());
        stored.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&merged[key], value, "{key}"));
    }
}

#[test]
fn a_summary_that_does_not_add_up_is_refused() {
    let changed = |name: &str, pointer: &str, value: Value| {
        let mut summary: Value = serde_json::from_str(&sample(name)).unwrap();
        *summary.pointer_mut(pointer).unwrap() = value;
        suitwise(&["merge"], summary.to_string())
    };
    let counts = [
        "/games",
        "/wins/2",
        "/draws",
        "/ron",
        "/self_drawn",
        "/chows",
        "/turns",
        "/lengths/40",
        "/ranges/0/games",
    ];
    for pointer in counts {
        changed("simulation", pointer, json!(u64::MAX)).fails(1, &["does not add up"]);
    }
    for pointer in ["/games", "/wins", "/deal_ins", "/walls/0/walls", "/walls/0/wins", "/ranges/0/first_game"]
    {
        changed("arena", pointer, json!(255)).fails(1, &["does not add up"]);
    }
    changed("simulation", "/ranges/0/first_game", json!(u64::MAX)).fails(1, &["past the last game"]);
    changed("simulation", "/version", json!(2)).fails(1, &["format version 2"]);
    changed("arena", "/format", json!("other")).fails(1, &["\"other\""]);
    assert!(changed("simulation", "/players/0", json!("\u{1b}[2J")).ok().contains("\\u{1b}[2J"));
}
