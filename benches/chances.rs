//! The solver against mahjong-cpp in peer calls, and its estimates against its exact search.

mod common;

use common::deal::{Dealer, Mix};
use common::{Rounds, race, table, version_of, wanted};
use serde_json::Value;
use std::hint::black_box;
use std::time::Instant;
use suitwise::chances::{MAX_HANDS, Question, Solver};
use suitwise::query::{self, Request};
use suitwise::{Hand, Tile};
use xiangting::{PlayerCount, calculate_replacement_number};

const PEER_HANDS: usize = 1_000_000;

fn answer(case: &Value, solver: &mut Solver) -> Value {
    let request = Request::from_json(&case.to_string()).unwrap();
    serde_json::to_value(query::chances_with(&request, solver, &mut || false).unwrap()).unwrap()
}

/// mahjong-cpp's model differs, so the answers are checked on the reference cases instead.
fn check(solver: &mut Solver) {
    for line in include_str!("../tests/data/chances/reference.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        for discard in answer(&case["case"], solver)["discards"].as_array().unwrap() {
            for key in ["ready", "win", "score"] {
                let expected = case["expect"][discard["tile"].as_str().unwrap()][key].as_f64().unwrap();
                assert!((discard[key].as_f64().unwrap() - expected).abs() <= 1e-4 * expected, "{line}");
            }
        }
    }
}

/// Hands at 5- and 6-shanten: the estimate beside the exact search, where that is within the limit.
fn far_hands() {
    const HANDS: usize = 30;
    let columns = ["Shanten", "Most ms", "The exact search, most ms", "Past the limit"];
    let errors = ["Error of ready, %", "Of win", "Of score", "Score lost by its discard, %"];
    table(
        &format!("Chances of {HANDS} far hands each: root mean square (worst)"),
        &[&columns[..], &errors].concat(),
    );
    let mut dealer = Dealer::new(2);
    for shanten in [5, 6] {
        let (mut costs, mut errors) = ([0.0_f64; 2], Vec::new());
        for turn in (0..HANDS).map(|number| 1 + number as u8 % 6) {
            let deal = || Hand::from_counts(&dealer.deal(Mix::Uniform, 14, false)).unwrap();
            let hand =
                std::iter::repeat_with(deal).find(|hand| hand.distance().shanten() == shanten).unwrap();
            let dora =
                Tile::from_index(dealer.below(Tile::ORDINARY)).filter(|&tile| hand.concealed()[tile] < 4);
            let question =
                Question::new(hand).with_turn(turn).with_dora(&Vec::from_iter(dora.map(Into::into)));
            let exact = question.clone().with_detour(0).with_limit(MAX_HANDS - 1);
            let [estimate, exact] = [(question, 0), (exact, 1)].map(|(question, way)| {
                let (start, mut solver) = (Instant::now(), Solver::new());
                let outlooks = solver.solve(&question).ok().map(|solution| solution.outlooks().to_vec());
                costs[way] = costs[way].max(start.elapsed().as_secs_f64() * 1e3);
                outlooks
            });
            let (best, Some(exact)) = (estimate.unwrap()[0], exact) else { continue };
            let (guess, truth) =
                (best.chances(), exact.iter().find(|it| it.discard() == best.discard()).unwrap().chances());
            let ratios = [
                guess.ready / truth.ready,
                guess.win / truth.win,
                guess.score / truth.score,
                truth.score / exact[0].chances().score,
            ];
            errors.push(ratios.map(|ratio| 100.0 * (ratio - 1.0).abs()));
        }
        let spread = |place: usize| {
            let all = errors.iter().map(|errors: &[f64; 4]| errors[place]);
            let mean_square = all.clone().map(|error| error * error).sum::<f64>() / errors.len() as f64;
            format!("{:.1} ({:.1})", mean_square.sqrt(), all.fold(0.0, f64::max))
        };
        let (times, past) = (format!("{:.0} | {:.0}", costs[0], costs[1]), HANDS - errors.len());
        println!("| {shanten}-shanten | {times} | {past} | {} |", [0, 1, 2, 3].map(spread).join(" | "));
    }
}

fn main() {
    if wanted("sets") {
        stored_sets();
    }
    if wanted("far") {
        far_hands();
    }
}

fn stored_sets() {
    let (mut dealer, mut solver) = (Dealer::new(1), Solver::new());
    let hands: Vec<_> = (0..PEER_HANDS).map(|_| dealer.deal(Mix::Uniform, 14, false)).collect();
    let mut peer = || {
        let distance = |hand| usize::from(calculate_replacement_number(hand, PlayerCount::Four).unwrap());
        black_box(hands.iter().map(distance).sum::<usize>());
        hands.len()
    };
    check(&mut solver);
    let columns =
        ["Shanten", "Detour", "Hands in reach", "ms", "Peer calls", "mahjong-cpp 0.9.8", "Times as fast"];
    table("Chances", &columns);
    let sets: Vec<Value> = serde_json::from_str(include_str!("../tests/data/chances/speed.json")).unwrap();
    let mut calls = Vec::new();
    for set in sets {
        let cases = set["cases"].as_array().unwrap();
        let reach: u64 = cases.iter().map(|case| answer(case, &mut solver)["hands"].as_u64().unwrap()).sum();
        let lines: Vec<String> = cases.iter().map(Value::to_string).collect();
        // From a line of JSON to a line of JSON, as in a batch.
        let mut solve = || {
            for line in &lines {
                let answer =
                    query::chances_with(&Request::from_json(line).unwrap(), &mut solver, &mut || false);
                black_box(serde_json::to_string(&answer.unwrap()).unwrap());
            }
            lines.len()
        };
        let [call, time] = race([&mut peer, &mut solve]);
        let (cost, theirs) = (time.over(&call), set["mahjong_cpp_peer_calls"].as_f64().unwrap());
        let ratio = Rounds(cost.0.iter().map(|cost| theirs / cost).collect());
        let (shanten, detour, reach) = (&set["shanten"], &set["detour"], reach / cases.len() as u64);
        let milliseconds = time.median() / 1e6;
        println!("| {shanten} | {detour} | {reach} | {milliseconds:.2} | {cost:.0} | {theirs} | {ratio} |");
        calls.extend(call.0);
    }
    println!("\nA peer call (`xiangting` {}) took {} ns.", version_of("xiangting"), Rounds(calls));
}
