//! Games under any rules, through every format and back.

use crate::common::seeded;
use crate::games::{NAMES, check, lines, play, read, text};
use libtest_mimic::Trial;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use suitwise::riichi::logs::{Log, Note};
use suitwise::riichi::{Event, RuleChanges, Rules, Standings};
use suitwise::scoring::Preset;

pub fn trials() -> Vec<Trial> {
    trials![
        any_rules_keep_their_points_and_pass_their_own_check,
        a_game_is_a_fault_under_rules_that_forbid_it,
        an_end_where_the_game_goes_on_is_a_fault,
        a_converted_game_has_its_own_uma,
    ]
}

/// Some values that the rule can take.
fn values_of(key: &str) -> Vec<Value> {
    let values = match key {
        "starting_points" => json!([0, 5000, 25_000, 26_500, 30_000]),
        "return_points" => json!([30_000, 40_000]),
        "target_points" => json!([0, 30_000, 45_000]),
        "uma" => json!(["0,0", "12,4", "25,5,-10,-20", "7.5,2.5"]),
        "ties" => json!(["earlier_dealer", "shared"]),
        "last_sticks" => json!(["first", "shared", "shared_rounded_down", "nobody"]),
        "triple_ron" => json!(["draw", "all", "nearest"]),
        "honba_points" => json!([0, 300, 1500]),
        "riichi_needs_draws" => json!([0, 1, 4, 30]),
        _ => json!([true, false]),
    };
    serde_json::from_value(values).unwrap()
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let presets = Preset::ALL.iter().map(|preset| json!(preset.name())).collect();
    let heads = [("rules", presets), ("length", vec![json!("hanchan"), json!("east"), json!("round")])];
    let keys = heads.into_iter().chain(Rules::DEFAULT.list().map(|(key, ..)| (key, values_of(key))));
    let changes: Vec<_> = keys
        .map(|(key, values)| prop::option::weighted(0.6, (Just(key), prop::sample::select(values))))
        .collect();
    changes.prop_filter_map("rules that exclude each other", |changes| {
        let changes = changes
            .into_iter()
            .flatten()
            .fold(RuleChanges::default(), |all, (key, value)| all.with(key, value));
        changes.apply_to(Rules::DEFAULT).ok()
    })
}

fn any_rules_keep_their_points_and_pass_their_own_check() {
    let test = |(rules, number): (Rules, u64)| {
        let (events, total) =
            (play(rules, number), 4 * rules.get("starting_points").unwrap().as_i64().unwrap() as i32);
        let (mut points, mut sticks) = (total, 0);
        for event in &events {
            match event {
                Event::StartRound(deal) => {
                    let start = deal.start();
                    assert_eq!((start.scores().iter().sum(), i32::from(start.sticks())), (points, sticks));
                }
                Event::RiichiAccepted { .. } => (points, sticks) = (points - 1000, sticks + 1),
                Event::Win(win) => (points, sticks) = (points + win.deltas.unwrap().iter().sum::<i32>(), 0),
                Event::NoWin(draw) => assert_eq!(draw.deltas.unwrap().iter().sum::<i32>(), 0),
                _ => {}
            }
        }
        assert_eq!(points + 1000 * sticks, total);

        let ours = Log::new(NAMES, rules, events);
        let standings: Standings = ours.check().unwrap().standings.unwrap();
        let lost = total - standings.scores().iter().sum::<i32>();
        match rules.get("last_sticks").unwrap().as_str().unwrap() {
            "nobody" => assert_eq!(lost, 1000 * sticks),
            "shared_rounded_down" => assert!((0..400).contains(&lost)),
            _ => assert_eq!(lost, 0),
        }
        assert_eq!(standings.results().iter().sum::<i32>(), -lost);
        assert_eq!(serde_json::from_value::<Rules>(json!(rules)).unwrap(), rules);
        for log in [read(ours.to_mjai()), read(ours.to_tenhou().unwrap())] {
            let checked = log.check().unwrap();
            assert_eq!((log.rules(), checked.standings, checked.notes), (rules, Some(standings), vec![]));
            assert_eq!(log.to_mjai(), ours.to_mjai());
        }
        Ok(())
    };
    TestRunner::new(seeded(300)).run(&(any_rules(), 0..1000_u64), test).unwrap();
}

fn a_game_is_a_fault_under_rules_that_forbid_it() {
    let logs: Vec<Log> =
        (0..40).map(|number| Log::new(NAMES, Rules::DEFAULT, play(Rules::DEFAULT, number))).collect();
    for (key, rule) in [
        ("kong_dora", "turns up no dora indicator"),
        ("double_ron", "only the next in turn wins"),
        ("bankruptcy", "the game is not over"),
        ("ippatsu", "wrong payment"),
        ("ura_dora", "wrong payment"),
    ] {
        let changes = RuleChanges::default().with(key, false);
        let mut faults =
            logs.iter().filter_map(|log| log.clone().with_rules(&changes).unwrap().check().err());
        assert!(faults.any(|fault| fault.rule().contains(rule)), "{key}");
    }
}

fn an_end_where_the_game_goes_on_is_a_fault() {
    let whole = lines(&Log::new(NAMES, Rules::DEFAULT, play(Rules::DEFAULT, 0)));
    let deals: Vec<usize> = (0..whole.len()).filter(|&at| whole[at]["type"] == "start_kyoku").collect();
    let ended = |rounds: &[Value]| check(text(&[rounds, &[json!({"type": "end_game"})]].concat()));
    assert!(ended(&whole[..deals[2]]).unwrap_err().rule().contains("the game is not over"));
    assert_eq!(ended(&whole[..deals[1]]).unwrap().notes, [Note::Unfinished]);
    assert_eq!(ended(&whole[deals[1]..deals[3]]).unwrap().notes, [Note::Excerpt, Note::Unfinished]);
}

fn a_converted_game_has_its_own_uma() {
    let rules = Rules::new(Preset::MahjongSoul);
    let converted: Value = Log::new(NAMES, rules, play(rules, 0)).to_tenhou().unwrap().parse().unwrap();
    let mut pairs: Vec<[f64; 2]> =
        serde_json::from_value::<Vec<f64>>(converted["sc"].clone()).unwrap().as_chunks().0.into();
    pairs.sort_by(|a, b| b[0].total_cmp(&a[0]));
    for ([score, result], uma) in pairs.into_iter().zip([15_000.0, 5000.0, -5000.0, -15_000.0]) {
        assert_eq!(result, (score - 25_000.0 + uma) / 1000.0);
    }
}
