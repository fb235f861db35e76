//! Answers that come from elsewhere.

use crate::common::{data, suitwise};
use crate::hands::{ask, assert_close, pieces};
use serde_json::Value;
use suitwise::chances::{Question, Solver};
use suitwise::scoring::{Circumstances, Preset, score};
use suitwise::{Hand, TileCounts};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_reference_cases_agree() {
    let cases = lines(&std::fs::read_to_string(data("chances/reference.jsonl")).unwrap());
    let input: String = cases.iter().map(|case| format!("{}\n", case["case"])).collect();
    let answers = lines(&suitwise(&["chances", "--batch", "--threads", "2"], input).ok());
    assert_eq!((cases.len(), answers.len()), (136, 136));
    for (case, answer) in cases.iter().zip(answers) {
        let discards = answer["discards"].as_array().unwrap();
        assert_eq!(answer["hands"], case["hands"], "{case}");
        assert_eq!(discards.len(), case["expect"].as_object().unwrap().len(), "{case}");
        assert!(discards.is_sorted_by(|a, b| a["score"].as_f64() >= b["score"].as_f64()), "{case}");
        for discard in discards {
            let expected = &case["expect"][discard["tile"].as_str().unwrap()];
            for key in ["ready", "win", "score"] {
                assert_close(discard[key].as_f64().unwrap(), expected[key].as_f64().unwrap(), (key, case));
            }
        }
    }
}

/// The solver scores a complete hand once for all its winning tiles, where `score` takes them one by one.
#[test]
fn the_last_draw_pays_what_rare_hands_score() {
    let rare = lines(&std::fs::read_to_string(data("scoring/rare-hands.jsonl")).unwrap());
    let rare = rare.iter().map(|case| case["case"]["hand"].as_str().unwrap());
    let widest =
        ["1112345678999m", "19m19p19s1234567z", "111m222p333s4445z", "1122334455667m", "2223334446668s"];
    let (mut solver, mut paying) = (Solver::new(), 0);
    for (text, preset) in
        rare.zip(Preset::ALL.iter().cycle()).chain(widest.map(|it| (it, &Preset::MahjongSoul)))
    {
        let hand: Hand = text.parse().unwrap();
        let (unseen, rules) = (hand.unseen(&TileCounts::EMPTY).unwrap(), preset.rules());
        let drawn = Circumstances::new().with_self_draw(true);
        let pay = |tile| score(&hand, tile, &drawn, rules).map_or(0, |score| score.payments().gain());
        let total: u32 = hand.waits().iter().map(|tile| u32::from(unseen[tile]) * pay(tile)).sum();
        let question = Question::new(hand).with_turn(17).with_detour(0).with_riichi(false).with_rules(rules);
        let solution = solver.solve(&question.with_unseen(unseen, [false; 3])).unwrap();
        assert_close(
            solution.outlooks()[0].chances().score,
            f64::from(total) / solution.unseen() as f64,
            text,
        );
        paying += usize::from(total > 0);
    }
    assert!(paying > 500);
}

#[test]
fn five_ura_indicators_are_drawn_without_replacement() {
    // After the win just five tiles are left, so all of them are indicators: three name 9s, of which the hand
    // has two. Riichi, self-draw, pinfu, the straight and six ura dora make 11 han.
    let question = ask("123456789m23p99s").with_turn(17).with_dora(&pieces("11112z"));
    let question = question.with_unseen("4p888s55z".parse().unwrap(), [false; 3]);
    let chances = Solver::new().solve(&question).unwrap().outlooks()[0].chances();
    assert_close(chances.score, 24_000.0 / 6.0, chances);
}
