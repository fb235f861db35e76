//! A player's leaks over many games.

use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{self, Efficiency, Expert, Policy, PolicyError};
use suitwise::riichi::review::{DecisionKind, Habit, Leaks, Review, Source, Verdict, Whose};
use suitwise::riichi::{Action, Choices, Game, Length, Rules, Seat, View};
use suitwise::scoring::Language;

/// `expert`, but for one leak.
struct Planted(Habit, Expert);

impl Policy for Planted {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        let (table, plain) = (view.table(), Efficiency.choose(view, choices)?);
        let is_threatened = view.seat().others().iter().any(|&seat| table.in_riichi(seat));
        let is_barred = |action: &Action| match self.0 {
            Habit::CallsTooLittle => matches!(action, Action::Chow(_) | Action::Pong(_) | Action::OpenKong),
            Habit::RiichiTooLittle => *action == Action::Riichi,
            _ => false,
        };
        Ok(match (self.0, plain) {
            (Habit::Pushes, Action::Discard { .. } | Action::Riichi) if is_threatened => plain,
            (Habit::GivesUpValue, Action::Discard { piece, .. })
                if table.dora_of(piece) > 0 && !is_threatened =>
            {
                plain
            }
            _ => self.1.appraise(view, choices).iter().map(|it| it.action).find(|it| !is_barred(it)).unwrap(),
        })
    }
}

/// Ann sits at seat `game % 4`, among three of `efficiency`.
fn game_of(ann: &mut dyn Policy, rules: Rules, game: u64) -> Log {
    let (mut others, mut names, mut events) = ([Efficiency; 3], ["Ann", "b", "c", "d"], Vec::new());
    let [b, c, d] = others.each_mut().map(|player| player as &mut dyn Policy);
    let mut players: [&mut dyn Policy; 4] = [ann, b, c, d];
    players.rotate_right(game as usize % 4);
    names.rotate_right(game as usize % 4);
    policy::play(&mut Game::new(rules, 2, game), players, |step| events.extend_from_slice(step)).unwrap();
    Log::new(names, rules, events)
}

fn leaks_of(logs: impl IntoIterator<Item = Log>) -> (Leaks, Vec<Review>) {
    let mut leaks = Leaks::new(Whose::Player("Ann".into()));
    let add = |log| leaks.add(&mut Expert::new(), &log, &Source::default()).unwrap();
    let reviews = logs.into_iter().flat_map(add).collect();
    (leaks, reviews)
}

#[test]
fn a_planted_leak_is_told_first() {
    for habit in [Habit::Pushes, Habit::CallsTooLittle, Habit::RiichiTooLittle, Habit::GivesUpValue] {
        let logs = (0..20).map(|game| game_of(&mut Planted(habit, Expert::new()), Rules::DEFAULT, game));
        let report = leaks_of(logs).0.report(Language::English);
        let first = &report.leaks[0];
        assert_eq!((first.kind, first.habits[0].habit), (habit.kind(), habit), "{report:#?}");
        assert!(report.games == 20 && first.habits[0].cost_ci95.unwrap()[0] > 0, "{report:#?}");
    }
}

#[test]
fn the_figures_are_the_sums_of_the_reviews_and_the_trend_stays_short() {
    let rules = Rules::DEFAULT.with_length(Length::Round);
    let (leaks, reviews) = leaks_of((0..101).map(|game| game_of(&mut Efficiency, rules, game)));
    let (report, games) = (leaks.report(Language::English), reviews.len() as f64);
    let of_kind =
        |kind: DecisionKind| reviews.iter().flat_map(|it| &it.decisions).filter(move |it| it.kind == kind);
    assert!(report.leaks.len() > 3 && report.leaks.is_sorted_by(|a, b| a.cost >= b.cost));
    for leak in &report.leaks {
        let mistakes = || of_kind(leak.kind).filter(|it| it.verdict == Verdict::Mistake);
        let (sum, worst) = (mistakes().map(|it| it.cost).sum::<u32>(), mistakes().map(|it| it.cost).max());
        let [low, high] = leak.cost_ci95.unwrap();
        assert_eq!(
            (leak.cost, Some(leak.examples[0].cost)),
            ((f64::from(sum) / games).round() as u32, worst)
        );
        assert_eq!(leak.decisions as usize, of_kind(leak.kind).count());
        assert_eq!(leak.mistakes as usize, mistakes().filter(|it| it.same_as.is_none()).count());
        assert!(low <= leak.cost && leak.cost < high);
    }
    let mut rest = &reviews[..];
    for stretch in &report.trend {
        let within = rest.split_off(..stretch.games as usize).unwrap();
        let mean = within.iter().map(|review| review.rating).sum::<f64>() / within.len() as f64;
        assert!((stretch.rating - mean).abs() < 0.051);
    }
    assert!(rest.is_empty() && (20..=40).contains(&report.trend.len()));
}

/// The exit status, and both outputs.
fn run(folder: &Path, words: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_suitwise"))
        .current_dir(folder)
        .args(split_words(words))
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

/// Splits at spaces outside single quotes.
fn split_words(words: &str) -> Vec<&str> {
    let parts = words.split('\'').enumerate();
    parts
        .flat_map(|(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

#[test]
fn the_command_reviews_a_folder_and_each_example_can_be_asked_about() {
    let (rules, folder) = (Rules::DEFAULT.with_length(Length::East), tempfile::tempdir().unwrap());
    let logs = [0, 1, 2].map(|game| game_of(&mut Efficiency, rules, game));
    std::fs::create_dir(folder.path().join("logs")).unwrap();
    std::fs::write(folder.path().join("logs/a b.jsonl"), logs[0].to_mjai()).unwrap();
    std::fs::write(folder.path().join("logs/two.jsonl"), logs[1].to_mjai() + &logs[2].to_mjai()).unwrap();
    let review = |words: &str| run(folder.path(), &format!("riichi review {words}"));

    let expected = json!(leaks_of(logs).0.report(Language::Japanese));
    let found: Value = serde_json::from_str(&review("logs --player Ann --json --lang ja").1).unwrap();
    for key in ["/games", "/rating", "/trend", "/leaks/0/habits", "/leaks/0/examples/0/reason"] {
        assert_eq!(found.pointer(key).unwrap(), expected.pointer(key).unwrap());
    }
    let text = review("logs --player Ann --html leaks.html").1;
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let asked = lines.windows(2).filter_map(|two| Some((two[0], two[1].strip_prefix("suitwise ")?)));
    let asked: Vec<_> = asked.collect();
    assert!(
        asked.iter().any(|it| it.1.contains("'logs/a b.jsonl'"))
            && asked.iter().any(|it| it.1.contains("--game 3"))
    );
    for (reason, command) in asked {
        assert!(run(folder.path(), &format!("{command} --json")).1.contains(reason), "{command}: {reason}");
        assert!(std::fs::read_to_string(folder.path().join("leaks.html")).unwrap().contains(reason));
    }

    let one: Value = serde_json::from_str(&review("logs --game 2 --player Ann --json").1).unwrap();
    assert_eq!(one["seat"], Seat::ALL[1].index());
    for (words, status, cause) in [
        ("logs", 2, "give --player NAME or --seat N"),
        ("logs --player ann", 1, "no log has a player called \"ann\""),
        ("'logs/a b.jsonl' --player Bo", 1, "it has [\"Ann\""),
        ("logs --seat 0 --all", 2, "--all goes with one game"),
    ] {
        let (found, _, message) = review(words);
        assert!(found == status && message.contains(cause), "{words}: {message}");
    }
    std::fs::write(folder.path().join("logs/notes.txt"), "no log").unwrap();
    let (status, out, message) = review("logs --seat 0 --json");
    assert!(
        status == 1 && out.contains("\"games\": 3") && message.contains("Left out logs/notes.txt"),
        "{message}"
    );
}
