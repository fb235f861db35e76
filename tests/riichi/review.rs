//! Reviews.

use serde_json::{Value, json};
use std::process::Command;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{self, Policy};
use suitwise::riichi::review::{Review, Verdict};
use suitwise::riichi::{Game, Length, Rules, Seat};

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
