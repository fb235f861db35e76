//! MJAI answers: those that `riichi bot` gives, and how those of other programs are read.

use crate::common::{Run, suitwise};
use serde_json::{Value, json};
use suitwise::riichi::bot::action_of;
use suitwise::riichi::{Action, Event, Follower, Rules, Seat};

/// South 1 as seat 1 sees it, with a hand that is far from ready.
fn deal() -> Value {
    let hand = ["5mr", "5m", "5m", "3p", "4p", "5pr", "5p", "9p", "1s", "4s", "P", "P", "N"];
    json!({"type": "start_kyoku", "bakaze": "S", "kyoku": 1, "honba": 2, "kyotaku": 1, "oya": 0, "dora_marker": "2s",
        "scores": [30000, 20000, 25000, 24000], "tehais": [vec!["?"; 13], hand, vec!["?"; 13], vec!["?"; 13]]})
}

/// The deal, and seat 0's first discard.
fn until_discard(tile: &str) -> Vec<Value> {
    let discard = json!({"type": "dahai", "actor": 0, "pai": tile, "tsumogiri": true});
    vec![deal(), json!({"type": "tsumo", "actor": 0, "pai": "?"}), discard]
}

fn draw(tile: &str) -> Value {
    json!({"type": "tsumo", "actor": 1, "pai": tile})
}

fn bot(policy: &str, lines: &[String]) -> (Vec<Value>, Run) {
    let run = suitwise(&["riichi", "bot", "--policy", policy, "1"], lines.join("\n"));
    (run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), run)
}

fn thrown(tile: &str) -> Value {
    json!({"type": "dahai", "actor": 1, "pai": tile, "tsumogiri": true})
}

#[test]
fn it_joins_at_any_deal_and_answers_as_each_dialect_asks() {
    let (events, none) = ([until_discard("P"), vec![draw("C")]].concat(), json!({"type": "none"}));
    let (answers, run) =
        bot("tsumogiri", &events.iter().map(|event| json!([event]).to_string()).collect::<Vec<_>>());
    assert_eq!((answers, run.status), (vec![none.clone(), none.clone(), none.clone(), thrown("C")], 0));
    let (answers, run) = bot("tsumogiri", &events.iter().map(Value::to_string).collect::<Vec<_>>());
    assert_eq!((answers, run.status), (vec![none, thrown("C")], 0));

    let pong = json!({"type": "pon", "actor": 1, "target": 0, "pai": "P", "consumed": ["P", "P"]});
    assert_eq!(bot("efficiency", &[format!("\u{feff}{}\r\n\r\n", json!(until_discard("P")))]).0, [pong]);
    let mut silenced = until_discard("P");
    silenced[2]["can_act"] = json!(false);
    assert!(bot("efficiency", &silenced.iter().map(Value::to_string).collect::<Vec<_>>()).0.is_empty());
}

#[test]
fn a_dora_after_its_answer_gets_no_second_one() {
    let kong =
        json!({"type": "daiminkan", "actor": 1, "target": 0, "pai": "5m", "consumed": ["5mr", "5m", "5m"]});
    let events =
        [until_discard("5m"), vec![kong, draw("C"), json!({"type": "dora", "dora_marker": "1m"})]].concat();
    let (answers, run) = bot("tsumogiri", &events.iter().map(Value::to_string).collect::<Vec<_>>());
    assert_eq!((answers, run.status), (vec![json!({"type": "none"}), thrown("C")], 0));
}

#[test]
fn a_bad_line_gets_a_message_and_no_move() {
    let bad = [
        "hello".into(),
        "[{\"type\":\"tsumo\"".into(),
        "7".into(),
        "[7]".into(),
        "[".repeat(100_000),
        "x".repeat(3 << 20),
        json!([{"type": "dance"}]).to_string(),
        json!([draw("9z")]).to_string(),
        json!([draw("?")]).to_string(),
        json!([draw("5mr")]).to_string(),
        json!([{"type": "tsumo", "actor": 2, "pai": "?"}]).to_string(),
        json!([{"type": "tsumo", "actor": 9, "pai": "1m"}]).to_string(),
    ];
    for line in bad {
        let (answers, run) =
            bot("tsumogiri", &[json!(until_discard("1m")).to_string(), line, json!([draw("C")]).to_string()]);
        assert!(run.fails(1, &["line 2"]).err.len() < 500);
        assert!(answers[1]["type"] == "none" && answers[1]["error"].is_string() && answers[2] == thrown("C"));
    }
    let (answers, run) = bot("tsumogiri", &[draw("C").to_string()]);
    assert!(answers.is_empty() && run.fails(1, &["no round is in play"]).out.is_empty());

    // What is left of a round that it did not see begin does not spoil the next.
    let events = [vec![draw("C")], until_discard("1m"), vec![draw("C")]].concat();
    assert_eq!(bot("tsumogiri", &[json!(events).to_string()]).0, [thrown("C")]);
}

fn read(events: Vec<Value>, answer: Value) -> Result<Action, String> {
    let mut follower = Follower::new(Rules::DEFAULT, Seat::ALL[1]);
    events
        .into_iter()
        .for_each(|event| follower.follow(&serde_json::from_value::<Event>(event).unwrap()).unwrap());
    action_of(&answer.to_string(), &follower.view().unwrap(), &follower.choices().unwrap())
        .map_err(|refusal| refusal.to_string())
}

#[test]
fn a_call_uses_exactly_the_tiles_that_it_names() {
    let call = |kind: &str, offered: &str, target: u8, named: &str, with: &[&str]| {
        read(
            until_discard(offered),
            json!({"type": kind, "actor": 1, "target": target, "pai": named, "consumed": with}),
        )
    };
    let pieces = |names: [&str; 2]| names.map(|name| name.parse().unwrap());
    assert_eq!(call("pon", "5m", 0, "5m", &["5m", "5mr"]), Ok(Action::Pong(pieces(["0m", "5m"]))));
    assert_eq!(call("pon", "5m", 0, "5m", &["5m", "5m"]), Ok(Action::Pong(pieces(["5m", "5m"]))));
    assert_eq!(call("chi", "6p", 0, "6p", &["5pr", "4p"]), Ok(Action::Chow(pieces(["4p", "0p"]))));
    assert_eq!(call("chi", "6p", 0, "6p", &["4p", "5p"]), Ok(Action::Chow(pieces(["4p", "5p"]))));
    assert_eq!(call("daiminkan", "5m", 0, "5m", &["5m", "5m", "5mr"]), Ok(Action::OpenKong));
    for wrong in [
        call("pon", "5m", 0, "5m", &["5mr", "5mr"]),
        call("pon", "5m", 2, "5m", &["5m", "5m"]),
        call("chi", "6p", 0, "3p", &["4p", "5p"]),
        call("chi", "6p", 0, "6p", &["7p", "8p"]),
        call("daiminkan", "5m", 0, "5m", &["5m", "5m", "6m"]),
        call("daiminkan", "5m", 0, "P", &["P", "P", "P"]),
    ] {
        assert!(wrong.is_err(), "{wrong:?}");
    }
}

#[test]
fn a_discard_is_the_piece_that_it_names_whatever_its_flag() {
    let after_draw = |answer| read([until_discard("1m"), vec![draw("5m")]].concat(), answer);
    let discard = |name: &str, drawn| Ok(Action::Discard { piece: name.parse().unwrap(), drawn });
    assert_eq!(after_draw(thrown("5m")), discard("5m", true));
    assert_eq!(after_draw(json!({"type": "dahai", "pai": "5m", "tsumogiri": false})), discard("5m", false));
    assert_eq!(after_draw(thrown("5mr")), discard("0m", false));
    assert!(after_draw(thrown("2m")).is_err() && after_draw(json!({"type": "none"})).is_err());
    assert!(after_draw(json!({"type": "dahai", "actor": 2, "pai": "5m"})).is_err());
    assert!(after_draw(json!({"type": "ankan", "consumed": ["5mr", "5m", "5m", "5m"]})).is_ok());
    assert!(after_draw(json!({"type": "ankan", "consumed": ["5mr", "5m", "5m", "P"]})).is_err());
}

#[test]
fn a_kong_of_fives_may_name_a_red_one_under_any_rules() {
    let (mut events, rules) = (until_discard("5m"), Rules::DEFAULT.with("red_fives", false).unwrap());
    events[0]["tehais"][1] =
        json!(["5m", "5m", "5m", "5p", "5p", "5p", "5p", "9p", "1s", "4s", "P", "P", "N"]);
    let mut follower = Follower::new(rules, Seat::ALL[1]);
    events.iter().for_each(|event| follower.follow(&serde_json::from_value(event.clone()).unwrap()).unwrap());
    let open =
        json!({"type": "daiminkan", "actor": 1, "target": 0, "pai": "5m", "consumed": ["5mr", "5m", "5m"]});
    let closed = json!({"type": "ankan", "actor": 1, "consumed": ["5pr", "5p", "5p", "5p"]});
    for (answer, action) in [(open, Action::OpenKong), (closed, Action::ClosedKong("5p".parse().unwrap()))] {
        let (view, choices) = (follower.view().unwrap(), follower.choices().unwrap());
        assert_eq!(action_of(&answer.to_string(), &view, &choices).unwrap(), action);
        [answer, draw("C")]
            .into_iter()
            .for_each(|event| follower.follow(&serde_json::from_value(event).unwrap()).unwrap());
    }
    assert_eq!(follower.view().unwrap().hand().red_fives(), 0);
}
