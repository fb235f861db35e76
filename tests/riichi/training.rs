//! The weights: how strong they are, their file, and the command that learns them.

use std::path::Path;
use std::process::{Command, Output};
use std::sync::Arc;
use suitwise::riichi::policy::{Trainer, Weights, WeightsError};
use suitwise::riichi::simulation::{Arena, Player};
use suitwise::riichi::{Length, Rules};

fn trained(rounds: u64, threads: usize) -> Weights {
    let mut trainer = Trainer::new(Rules::DEFAULT, None, 0..rounds, 1, threads);
    while !trainer.is_done() {
        trainer.step();
    }
    trainer.weights()
}

/// Whether it beats `efficiency` beyond the interval, wins a fifth of its rounds, and deals in half as often.
fn is_strong(weights: Arc<Weights>) -> bool {
    let arena = Arena::new(Rules::DEFAULT, Player::expert("tried", weights), Player::default());
    let summary = arena.run(1, 0..120).unwrap();
    let own = summary.challenger();
    own.mean_place().high < 2.4 && own.win_rate().value > 0.2 && own.deal_in_rate().value < 0.115
}

#[test]
fn the_built_in_weights_are_strong_and_barely_trained_ones_are_not() {
    assert!(is_strong(Weights::built_in()));
    assert!(!is_strong(trained(16, 1).into()));
}

#[test]
fn the_same_settings_learn_the_same_weights() {
    let first = trained(32, 2);
    assert!(first == trained(32, 2) && first != trained(32, 1));
}

#[test]
fn a_changed_or_foreign_file_is_refused() {
    let file = Weights::built_in().to_bytes();
    assert!(file.starts_with(b"suitwise weights\x01\0\0\0") && file.len() < 1_000_000);
    let changed = |place: usize| {
        let mut file = file.clone();
        file[place] ^= 2;
        Weights::from_bytes(&file)
    };
    assert_eq!(changed(3), Err(WeightsError::Foreign));
    assert_eq!(changed(16), Err(WeightsError::Version(3)));
    for place in [20, 28, file.len() / 2, file.len() - 1] {
        assert_eq!(changed(place), Err(WeightsError::Damaged));
    }
    for length in [16, 18, 22, 30, file.len() - 1] {
        assert_eq!(Weights::from_bytes(&file[..length]), Err(WeightsError::Damaged));
    }
}

fn riichi(folder: &Path, words: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_suitwise"));
    let Output { status, stdout, stderr } =
        command.current_dir(folder).arg("riichi").args(words.split(' ')).output().unwrap();
    (status.code(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

#[test]
fn the_command_checkpoints_goes_on_and_its_weights_take_a_seat() {
    let folder = tempfile::tempdir().unwrap();
    let (run, seen) = (|words: &str| riichi(folder.path(), words), Weights::built_in().rounds());
    let train = |rounds: u64| {
        run(&format!(
            "train mine.weights --from expert --rounds {rounds} --every 16 --games 4 --threads 2 --length east"
        ))
    };
    let (status, text) = train(32);
    assert_eq!((status, text.matches("against the last checkpoint").count()), (Some(0), 2), "{text}");
    assert!(train(48).1.contains("Going on from mine.weights"));
    assert!(train(48).1.contains("already"));
    let mine = Weights::open(&folder.path().join("mine.weights")).unwrap();
    assert_eq!(mine.rounds(), seen + 48);

    let (status, text) =
        run("arena mine --weights mine=mine.weights --games 4 --seed 1 --length round --json");
    let rules = Rules::DEFAULT.with_length(Length::Round);
    let summary =
        Arena::new(rules, Player::expert("mine", mine.into()), Player::default()).run(1, 0..4).unwrap();
    let printed = serde_json::Deserializer::from_str(&text).into_iter::<serde_json::Value>().next();
    assert_eq!((status, printed.unwrap().unwrap()), (Some(0), serde_json::json!(summary)));
}

#[test]
fn training_replaces_no_other_file_and_no_damaged_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let cut_off = &Weights::built_in().to_bytes()[..5000];
    for (name, content, cause) in
        [("game.jsonl", &b"{}"[..], "no file of weights"), ("cut.weights", cut_off, "damaged")]
    {
        std::fs::write(folder.path().join(name), content).unwrap();
        let (status, text) = riichi(folder.path(), &format!("train {name} --rounds 16"));
        assert!(status == Some(1) && text.contains(cause) && text.contains(name), "{text}");
        assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), content);
    }
    let (status, text) = riichi(folder.path(), "bot 0 --weights game.jsonl");
    assert!(
        status == Some(1) && text.contains("game.jsonl: this is no file of suitwise's weights"),
        "{text}"
    );
}
