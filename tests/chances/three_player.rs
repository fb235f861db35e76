//! Three players: the missing tiles and share, and norths.

use crate::common::suitwise;
use serde_json::Value;

fn chances(words: &str) -> Value {
    let words: Vec<&str> =
        ["chances", "--three-player", "--json"].into_iter().chain(words.split(' ')).collect();
    suitwise(&words, "").ok().parse().unwrap()
}

#[test]
fn the_last_draw_pays_for_each_north_that_comes_before_it() {
    // Of 108 tiles, 13 are held, two norths are extracted and one west is shown. Each north is then worth two han.
    let answer = chances("234567p2356788s --no-riichi --turn 17 --norths 2 --dora 3z --rules ema");
    let (others, waits) = (90.0, 8.0);
    let first = [90.0 / 92.0, 2.0 / 92.0 * 90.0 / 91.0, 2.0 / 92.0 / 91.0];
    // Pinfu and tsumo with 4, 6 or 8 han of norths, and on a 4s all simples too.
    let pays = [9000.0, 12_000.0, (12_000.0 + 18_000.0) / 2.0];
    let score: f64 = first.iter().zip(pays).map(|(chance, pay)| chance * pay * waits / others).sum();
    assert!((answer["win"].as_f64().unwrap() - waits / others).abs() < 1e-5, "{answer}");
    assert!((answer["score"].as_f64().unwrap() - score).abs() < 0.06, "{score}: {answer}");
}

#[test]
fn walls_with_their_norths_give_the_score_of_a_riichi() {
    let answer = chances("99m234567p23567s --turn 8 --dora 1m --norths 1 --play-out 100000");
    let [low, high] = [0, 1].map(|end| answer["play_out"]["score"]["ci95"][end].as_f64().unwrap());
    let (score, reach) = (answer["score"].as_f64().unwrap(), (high - low) / 2.0);
    assert!(low - reach < score && score < high + reach, "{answer}");
}

#[test]
fn thirteen_orphans_may_wait_on_a_north() {
    assert!(chances("119m19p19s123567z --turn 17")["win"].as_f64().unwrap() > 0.04);
    suitwise(&["chances", "234567p2356788s", "--three-player", "--dora", "5m"], "").fails(1, &["5m"]);
}
