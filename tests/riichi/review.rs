//! `expert`'s advice in plain cases, and reviews.

use crate::script::{Script, hands, tile, two};
use serde_json::{Value, json};
use std::process::Command;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{self, Appraisal, Expert, Policy};
use suitwise::riichi::review::{Review, Verdict};
use suitwise::riichi::{Action, Game, Length, Rules, Seat};

const PINFU: &str = "234567m567p23s99s";

fn advice(round: &Script) -> Vec<Appraisal> {
    let decision = round.0.round.decision().unwrap();
    Expert::new().appraise(&round.0.round.view(decision.seat), &decision.choices)
}

#[test]
fn an_early_two_sided_wait_declares_riichi() {
    let best = advice(&hands([PINFU, "", "", ""]).draws(0, "3z").deal())[0];
    assert_eq!(
        (best.action, best.discard, best.useful.to_string()),
        (Action::Riichi, Some(tile("3z").into()), "14s".into())
    );
}

#[test]
fn a_far_hand_folds_to_a_riichi_with_a_tile_that_cannot_deal_in() {
    let mut round = hands([PINFU, "159m2468p147s346z", "", ""]).draws(24, "4p6s").deal();
    let moves = advice(round.until_draw(24).riichi(0).all_pass());
    let risk = |text| moves.iter().find(|play| play.discard == Some(tile(text).into())).unwrap().risk;
    assert!(moves[0].risk < 0.005 && risk("4p") < 0.005 && risk("6s").max(risk("5m")) > 0.03, "{moves:#?}");
}

#[test]
fn a_dragon_is_called_for_a_hand_with_dora_and_a_chow_that_leaves_no_yaku_is_not() {
    let mut round = hands(["", "1279m406p9p99s177z", "", ""]).draws(0, "7z").indicators("8s").deal();
    assert_eq!(advice(round.discard("7z"))[0].action, Action::Pong(two("77z")));
    let mut round = hands(["", "1279m456p9p99s134z", "", ""]).draws(0, "3m").deal();
    assert_eq!(advice(round.discard("3m"))[0].action, Action::Pass);
}

#[test]
fn a_lone_guest_wind_goes_before_the_tiles_of_a_run() {
    for hand in ["2356m4578p344s99s", "234m3467p23788s9m", "45m123789p3467s1m"] {
        let moves = advice(&hands([hand, "", "", ""]).draws(0, "3z").deal());
        let place = |text| moves.iter().position(|play| play.discard == Some(tile(text).into())).unwrap();
        assert!(place("3z") < place("7p") && place("3z") < place("3s"), "{hand}: {moves:#?}");
    }
}

fn one_round(name: &str) -> Log {
    let (rules, mut events) = (Rules::DEFAULT.with_length(Length::Round), Vec::new());
    let mut players =
        [name, "efficiency", "efficiency", "efficiency"].map(|name| policy::named(name).unwrap());
    let players = players.each_mut().map(|player| &mut **player as &mut dyn Policy);
    policy::play(&mut Game::new(rules, 1, 0), players, |step| events.extend_from_slice(step)).unwrap();
    Log::new([name, "b", "c", "d"], rules, events)
}

#[test]
fn expert_agrees_with_itself() {
    let review = Review::of(&one_round("expert"), Seat::ALL[0]).unwrap();
    assert!(
        review.decisions.len() > 5
            && review.decisions.iter().all(|decision| decision.actual == decision.advised)
    );
    assert_eq!((review.agreement, review.costliest), (1.0, vec![]));
}

#[test]
fn a_review_leads_with_the_costliest_mistakes_and_gives_each_a_reason() {
    let review = Review::of(&one_round("random"), Seat::ALL[0]).unwrap();
    let costs: Vec<u32> = review.costliest.iter().map(|&place| review.decisions[place].cost).collect();
    assert!(!costs.is_empty() && costs.is_sorted_by(|a, b| a >= b) && review.agreement < 0.6);
    for decision in &review.decisions {
        assert_eq!(decision.agrees, decision.reason.is_empty());
        assert_eq!(decision.agrees, decision.actual == decision.advised);
        assert!(decision.verdict != Verdict::Mistake || decision.cost >= 250);
        assert_eq!(decision.options.iter().filter(|option| option.actual).count(), 1);
        assert!(
            decision
                .options
                .iter()
                .all(|option| (0.0..=1.0).contains(&option.win) && (0.0..=1.0).contains(&option.risk))
        );
    }
}

#[test]
fn the_command_prints_the_review_and_writes_its_page() {
    let (log, folder) = (one_round("random"), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("game.jsonl"), log.to_mjai()).unwrap();
    let review = |more: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_suitwise"));
        let output = command
            .current_dir(&folder)
            .args(["riichi", "review", "game.jsonl", "--seat", "0"])
            .args(more)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let expected = Review::of(&log, Seat::ALL[0]).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&review(&["--json"])).unwrap(), json!(expected));
    let reason = &expected.decisions[expected.costliest[0]].reason;
    assert!(review(&["--html", "game.html"]).contains(reason));
    assert!(std::fs::read_to_string(folder.path().join("game.html")).unwrap().contains(reason));
}
