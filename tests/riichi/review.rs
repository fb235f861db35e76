//! Reviews.

use serde_json::{Value, json};
use std::process::Command;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{self, Expert, Policy};
use suitwise::riichi::position::{Description, Position};
use suitwise::riichi::review::{Advice, Advised, MoveKind, Review, Reviewed, Verdict};
use suitwise::riichi::{Game, Length, Rules, Seat};

fn one_round(name: &str) -> Log {
    game(name, Length::Round)
}

fn game(name: &str, length: Length) -> Log {
    let (rules, mut events) = (Rules::DEFAULT.with_length(length), Vec::new());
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
    assert_eq!((review.agreement, review.rating, review.costliest), (1.0, 100.0, vec![]));
}

#[test]
fn a_review_leads_with_the_costliest_mistakes_and_gives_each_a_reason() {
    let review = Review::of(&one_round("random"), Seat::ALL[0]).unwrap();
    let costs: Vec<u32> = review.costliest.iter().map(|&place| review.decisions[place].cost).collect();
    assert!(!costs.is_empty() && costs.is_sorted_by(|a, b| a >= b) && review.agreement < 0.6);
    for decision in &review.decisions {
        assert_eq!(decision.agrees, decision.reason.is_empty());
        assert_eq!(decision.agrees, decision.actual == decision.advised);
        assert!(decision.verdict != Verdict::Close || decision.cost <= decision.margin);
        assert_eq!(decision.verdict == Verdict::Mistake, decision.grade.is_some());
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
fn most_random_moves_are_mistakes_and_are_rated_far_below_sound_ones() {
    let [random, sound] =
        ["random", "efficiency"].map(|name| Review::of(&game(name, Length::Hanchan), Seat::ALL[0]).unwrap());
    let mistakes = random.decisions.iter().filter(|decision| decision.verdict == Verdict::Mistake).count();
    assert!(
        2 * mistakes >= random.decisions.len() && random.rating + 20.0 < sound.rating && sound.rating < 100.0
    );
    assert_eq!(sound.rounds.iter().map(|round| round.mistakes).sum::<usize>(), sound.mistakes);
}

#[test]
fn a_much_riskier_discard_that_gains_nothing_is_a_mistake_even_within_the_margin() {
    let review = Review::of(&game("random", Length::Hanchan), Seat::ALL[0]).unwrap();
    let is_riskier = |decision: &&Reviewed| {
        let (best, played) = (&decision.options[0], decision.played());
        [best.kind, played.kind] == [MoveKind::Discard; 2]
            && played.distance == best.distance
            && played.unseen <= best.unseen
            && played.worth <= best.worth
            && played.risk > best.risk + 0.1
    };
    let mut riskier = review.decisions.iter().filter(is_riskier);
    assert!(riskier.clone().all(|decision| decision.verdict == Verdict::Mistake));
    assert!(riskier.any(|decision| decision.cost < decision.margin));
}

#[test]
fn a_mistake_that_is_repeated_turn_after_turn_counts_once() {
    let review = Review::of(&game("tsumogiri", Length::East), Seat::ALL[0]).unwrap();
    let repeats: Vec<_> =
        review.decisions.iter().filter_map(|it| Some((it, &review.decisions[it.same_as?]))).collect();
    let mistakes = review.decisions.iter().filter(|decision| decision.verdict == Verdict::Mistake).count();
    assert!(repeats.len() > 3 && review.mistakes == mistakes - repeats.len());
    for (repeat, worst) in repeats {
        assert!(
            (repeat.deal, repeat.habit, None) == (worst.deal, worst.habit, worst.same_as)
                && repeat.cost <= worst.cost
        );
    }
    assert!(review.costliest.iter().all(|&place| review.decisions[place].same_as.is_none()));
}

/// The advice on a described position, and the option with this name.
fn against(description: Value, name: &str) -> Advised {
    let position = Position::described(&Description::from_json(&description.to_string()).unwrap()).unwrap();
    let options = Advice::on(&position, &mut Expert::new()).unwrap().options;
    options.into_iter().find(|option| option.choice.name == name).unwrap()
}

#[test]
fn a_reason_names_what_a_player_would() {
    let riichi = json!({"east": "19m4p5z2s*"});
    for (description, name, words) in [
        (json!({"hand": "0689m16779p3s1167z", "turn": 7}), "discard 0m", &["-shanten", "dora"][..]),
        (
            json!({"hand": "123m556p456789s77z", "rivers": {"south": "1z9s7p"}}),
            "riichi, discard 5p",
            &["furiten", "7p"],
        ),
        (json!({"hand": "123m35p456789s99m4z"}), "discard 4z", &["no yaku", "4p"]),
        (
            json!({"hand": "2578m2468p359s347z", "rivers": riichi}),
            "discard 5m",
            &["East is in riichi", "4p is genbutsu"],
        ),
        (
            json!({"hand": "2578m1568p369s378m", "rivers": riichi}),
            "discard 6p",
            &["is suji", "6p is not suji"],
        ),
        (
            json!({"hand": "2578m2468p359s347m", "melds": {"west": "[555z][666z][777z]"}, "rivers": {"west": "19m2p1z"}, "turn": 9}),
            "discard 5s",
            &["West's melds show a yakuman"],
        ),
        (json!({"hand": "2578m2468p359s345z", "melds": {"west": "[666z][777z]"}}), "discard 5z", &["liable"]),
    ] {
        let option = against(description, name);
        assert!(words.iter().all(|it| option.reason.contains(it)), "{option:#?}");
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
    let japanese = review(&["--lang", "ja"]).replace("expert", "").replace("random", "").replace("--all", "");
    assert!(!japanese.as_bytes().windows(3).any(|it| it.iter().all(u8::is_ascii_lowercase)), "{japanese}");
    let reason = &expected.decisions[expected.costliest[0]].reason;
    assert!(review(&["--html", "game.html"]).contains(reason));
    assert!(std::fs::read_to_string(folder.path().join("game.html")).unwrap().contains(reason));
}
