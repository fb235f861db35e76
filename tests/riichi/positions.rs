//! Positions: their samples, their descriptions, and the advice on them.

use crate::common::suitwise;
use serde_json::{Value, json};
use std::ops::ControlFlow;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{Efficiency, Expert, Policy};
use suitwise::riichi::position::{Assumed, Description, Position, Rollouts};
use suitwise::riichi::review::{Advice, Review};
use suitwise::riichi::{Action, Decision, Event, Game, Length, Rules, Seat};
use suitwise::scoring::Preset;

/// A round with calls, kongs and riichi.
fn round(game: u64) -> Log {
    let rules = Rules::new(Preset::ALL[game as usize % Preset::ALL.len()]).with_length(Length::Round);
    let mut game = Game::new(rules, 1, game);
    let mut events = game.events().to_vec();
    while let Some(Decision { seat, choices, .. }) = game.decision() {
        let is_eager = |action: &Action| match action {
            Action::Pong(_) | Action::Chow(_) => seat.index() == 1,
            other => matches!(other, Action::OpenKong | Action::ClosedKong(_) | Action::AddedKong(_)),
        };
        let action = choices
            .iter()
            .find(is_eager)
            .unwrap_or_else(|| Efficiency.choose(&game.view(seat), &choices).unwrap());
        events.extend_from_slice(game.apply(action).unwrap());
    }
    Log::new([""; 4], rules, events)
}

/// Each moment of some rounds, from a seat that changes.
fn moments(games: u64) -> impl Iterator<Item = (Log, usize, Seat, Position)> {
    (0..games).map(round).flat_map(|log| {
        let end =
            log.events().iter().position(|event| matches!(event, Event::Win(_) | Event::NoWin(_))).unwrap();
        let is_rare = |at: usize| !matches!(log.events()[at - 1], Event::Draw { .. } | Event::Discard { .. });
        let moment = |at: usize| {
            (log.clone(), at, Seat::ALL[at / 7 % 4], log.position(Seat::ALL[at / 7 % 4], Some(at)).unwrap())
        };
        (2..=end).filter(|&at| at % 7 == 0 || is_rare(at)).map(moment).collect::<Vec<_>>()
    })
}

#[test]
fn a_sample_is_a_legal_game_that_the_seat_cannot_tell_from_the_true_one() {
    let (mut riichis, mut kongs) = (0, 0);
    for (log, at, seat, position) in moments(36) {
        let seed = at as u64;
        let (mut game, mut events) = (position.sample(seed), position.history(seed, 0).unwrap());
        let seen =
            |events: &[Event]| events[..at].iter().map(|event| event.seen_by(seat)).collect::<Vec<_>>();
        assert_eq!(seen(&events), seen(log.events()));
        if let Some(choices) = position.choices() {
            assert_eq!((game.view(seat), game.decision().unwrap().choices), (position.view(), choices));
        }
        let table = position.view().table().clone();
        for other in
            seat.others().into_iter().filter(|&other| table.river(other).any(|discard| discard.riichi))
        {
            let theirs = game.view(other);
            assert!(!theirs.waits().is_empty() && theirs.furiten().is_none(), "{}", log.to_mjai());
            riichis += 1;
        }
        kongs += usize::from(table.indicators().len() > 1);
        while let Some(decision) = game.decision() {
            let action = Efficiency.choose(&game.view(decision.seat), &decision.choices).unwrap();
            events.extend_from_slice(game.apply(action).unwrap());
        }
        let played = Log::new([""; 4], log.rules(), events);
        assert_eq!(
            played.check().map(|checked| checked.standings),
            Ok(game.standings()),
            "{at}: {}",
            played.to_mjai()
        );
    }
    assert!(riichis > 50 && kongs > 10, "{riichis} {kongs}");
}

#[test]
fn samples_differ_and_depend_on_nothing_hidden() {
    let hands = |game: Game| (Seat::ALL.map(|seat| game.view(seat).hand()), *game.round().wall());
    for (log, at, seat, position) in moments(4) {
        assert_ne!(hands(position.sample(1)), hands(position.sample(2)));
        let look_alike = Log::new([""; 4], log.rules(), position.history(9, 0).unwrap());
        let other = look_alike.position(seat, Some(at)).unwrap();
        assert_eq!(hands(other.sample(1)), hands(position.sample(1)));
        assert_eq!(Advice::on(&other, &mut Expert::new()), Advice::on(&position, &mut Expert::new()));
    }
}

#[test]
fn the_advice_at_each_decision_of_a_log_is_the_reviews() {
    let (log, seat) = (round(0), Seat::ALL[1]);
    for decision in Review::of(&log, seat).unwrap().decisions {
        let advice = Advice::on(&log.position(seat, Some(decision.at)).unwrap(), &mut Expert::new()).unwrap();
        assert_eq!(advice.options.len(), decision.options.len());
        for (advised, reviewed) in advice.options.iter().zip(&decision.options) {
            assert_eq!((&advised.choice.name, advised.choice.value), (&reviewed.name, reviewed.value));
            let danger = reviewed
                .discard
                .as_ref()
                .and_then(|tile| advice.dangers.get(tile))
                .filter(|_| decision.offered.is_none());
            assert!(danger.is_none_or(|danger| (danger - reviewed.risk).abs() < 2e-4), "{advice:#?}");
        }
    }
}

const HAND: &str = "23467m2346p11678s";

fn described(mut keys: Value) -> Result<Position, String> {
    keys.as_object_mut().unwrap().entry("hand").or_insert(HAND.into());
    Description::from_json(&keys.to_string())
        .and_then(|it| Position::described(&it))
        .map_err(|error| error.to_string())
}

#[test]
fn a_description_gives_its_table_and_states_its_defaults() {
    let bare = described(json!({})).unwrap();
    assert_eq!((bare.view().table().draws_left(), bare.assumed()), (70 - 22, &Assumed::ALL[..6]));

    let keys = json!({"round": "南4局", "seat": "west", "turn": 9, "scores": {"west": 10_000}, "sticks": 1, "dora": "1z",
        "rivers": {"east": "19m5z3p*4s", "south": "6p 9s"}, "melds": {"north": "[666z]"}});
    let position = described(keys).unwrap();
    let table = position.view().table().clone();
    assert_eq!(
        (table.scores(), table.sticks(), table.draws_left()),
        ([29_600, 10_000, 29_600, 28_600], 2, 70 - 35)
    );
    let advice = Advice::on(&position, &mut Expert::new()).unwrap();
    let east = &advice.opponents[1];
    assert_eq!(
        (east.ready, east.dangers["3p"], east.dangers["6p"], east.dangers["9s"]),
        (1.0, 0.0, 0.0, 0.0)
    );
    assert!(east.dangers["6m"] > 0.05 && advice.turn == 9);
    for seed in 0..50 {
        let mut game = position.sample(seed);
        assert!(game.view(Seat::ALL[3]).furiten().is_none() && !game.view(Seat::ALL[3]).waits().is_empty());
        while let Some(decision) = game.decision().filter(|_| game.rounds() == 1) {
            game.apply(Efficiency.choose(&game.view(decision.seat), &decision.choices).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_riichi_without_a_river_makes_no_tile_safe() {
    let position = described(json!({"riichi": ["east"], "turn": 8, "rivers": {"west": "6p"}})).unwrap();
    assert!(Advice::on(&position, &mut Expert::new()).unwrap().opponents[2].dangers["6p"] > 0.03);
}

#[test]
fn a_discard_is_answered_and_furiten_follows_from_the_river() {
    let ron = |river: &str| {
        let keys = json!({"hand": "23467m234p11678s+5m", "from": "north", "rivers": {"south": river}});
        described(keys).unwrap().choices().is_some_and(|choices| choices.contains(Action::Ron))
    };
    assert!(ron("1z") && !ron("8m1z"));
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    for (keys, cause) in [
        (json!({"hand": "23467m234p11678s"}), "the hand has 13 tiles"),
        (json!({"rivers": {"east": "111s"}}), "1s"),
        (json!({"rivers": {"east": "0m", "west": "0m"}}), "a second 0m"),
        (json!({"rivers": {"east": "1m*9m*"}}), "east's river: only one"),
        (json!({"rivers": {"up": "1m"}}), "a seat is \"up\""),
        (json!({"rivers": {"east": "19m19p"}, "turn": 2}), "more discards than that turn allows"),
        (json!({"rivers": {"east": "1m^"}}), "each river must be whole"),
        (json!({"riichi": [0], "melds": {"0": "[555z]"}}), "cannot be in riichi"),
        (json!({"riichi": ["west"], "turn": 1}), "has not discarded yet"),
        (json!({"melds": {"west": "[135m]"}}), "is no meld"),
        (json!({"dora": "12z"}), "the kongs on the table allow 1"),
        (json!({"turn": 19}), "the wall has run out"),
        (json!({"rivers": {"east": "19m19p"}, "draws_left": 68}), "more tiles are in sight"),
        (json!({"round": "E5"}), "expected one such as E1"),
        (json!({"scores": [25, 25, 25, 25]}), "whole hundreds"),
        (json!({"hand": "234567m234p11678s"}), "give the drawn tile"),
        (json!({"river": {}}), "unknown field `river`"),
    ] {
        let error = described(keys.clone()).err().unwrap_or_else(|| panic!("{keys}"));
        assert!(error.contains(cause), "{keys}: {error}");
    }
}

#[test]
fn rollouts_tell_a_wait_from_a_broken_hand_and_stop_once_that_is_clear() {
    let position = described(json!({"hand": "23467m234p11678s3z", "turn": 4})).unwrap();
    let discard = |name: &str| (position.choices().unwrap().discard(name.parse().unwrap()).unwrap(), None);
    let run = |threads| {
        let rollouts = Rollouts::new(100_000, 1).with_threads(threads).with_policy("efficiency").unwrap();
        rollouts
            .run(&position, &Expert::new(), &[discard("3m"), discard("3z")], |_| ControlFlow::Continue(()))
            .unwrap()
    };
    let [broken, ready] = run(1)[..] else { panic!() };
    assert!(
        broken.samples < 2000 && broken.difference_ci95[1] < -1000 && ready.difference == 0,
        "{broken:?}"
    );
    assert!((broken.mean - ready.mean - broken.difference).abs() <= 1);
    assert_eq!(run(3), [broken, ready]);
}

#[test]
fn the_command_takes_a_log_or_a_hand() {
    let (log, advise) = (round(0).to_mjai(), |words: &str, input: &str| {
        suitwise(&format!("riichi advise {words}").split(' ').collect::<Vec<_>>(), input)
    });
    let advice: Value =
        serde_json::from_str(&advise("- --seat 0 --at 3 --json --rollouts 4 --moves 2", &log).ok()).unwrap();
    assert_eq!(
        json!([advice["options"][1]["rollouts"]["samples"], advice["options"][2]["rollouts"]]),
        json!([4, null])
    );
    advise("- --seat 1 --at 3", &log).fails(1, &["seat 1 has nothing to decide"]);
    advise("- --seat 0", &log).fails(1, &["the round is over"]);
    advise("- --seat 0 --turn 3", &log).fails(2, &["a log has its own table"]);
    advise("lost.json --seat 0", "").fails(1, &["lost.json"]);
    assert!(advise(&format!("{HAND} --riichi east"), "").ok().contains("Assumed: the round is East 1;"));
}
