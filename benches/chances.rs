//! The solver against mahjong-cpp in peer calls.

mod common;

use common::deal::{Dealer, Mix};
use common::{Rounds, race, table, version_of};
use serde_json::Value;
use std::hint::black_box;
use suitwise::chances::Solver;
use suitwise::query::{self, Request};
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

fn main() {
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
