//! Three-player logs, in every format.

use crate::common::corpus_test;
use crate::games::{check, lines, masked, play, read, text};
use libtest_mimic::Trial;
use serde_json::{Value, json};
use std::path::Path;
use std::sync::LazyLock;
use suitwise::riichi::logs::{Log, Stats};
use suitwise::riichi::page::Page;
use suitwise::riichi::review::Review;
use suitwise::riichi::{Event, Length, Rules, Seat, Seats};
use suitwise::scoring::Preset;

pub fn trials() -> Vec<Trial> {
    let mut trials = trials![
        conversions_keep_the_game,
        a_fourth_chair_is_read_too,
        corruptions_are_caught,
        hidden_hands_are_reviewed_alike,
        stats_keep_the_games_apart
    ];
    trials.push(corpus_test("three_player::real_games", real_games));
    trials
}

static LOGS: LazyLock<Vec<Log>> = LazyLock::new(|| {
    let all = [Rules::DEFAULT, Rules::DEFAULT.with_length(Length::East), Rules::new(Preset::MahjongSoul)];
    let log = |number: u64| {
        let rules = all[number as usize % 3].with_seats(Seats::Three);
        Log::new(["A", "B", "C", ""], rules, play(rules, number))
    };
    (0..12).map(log).collect()
});

fn survives_conversion(log: &Log) -> bool {
    let (mjai, addresses) = (log.to_mjai(), log.to_addresses().unwrap().join("\n"));
    [read(read(&mjai).to_tenhou().unwrap()), read(addresses)]
        .iter()
        .all(|back| back.to_mjai() == mjai && back.check() == log.check())
}

fn conversions_keep_the_game() {
    for log in LOGS.iter() {
        assert!(log.check().unwrap().notes.is_empty() && survives_conversion(log), "{}", log.to_mjai());
        assert_eq!(json!(log.check().unwrap())["scores"].as_array().unwrap().len(), 3);
    }
}

/// As Akagi once wrote them.
fn a_fourth_chair_is_read_too() {
    let mut lines = lines(&LOGS[0]);
    lines[0] = json!({"type": "start_game", "names": ["A", "B", "C", ""]});
    for line in &mut lines {
        for (key, fourth) in [("scores", json!(0)), ("deltas", json!(0)), ("tehais", json!(vec!["?"; 13]))] {
            line.get_mut(key)
                .and_then(Value::as_array_mut)
                .into_iter()
                .for_each(|list| list.push(fourth.clone()));
        }
    }
    assert_eq!(read(text(&lines).replace("kita", "nukidora")).to_mjai(), LOGS[0].to_mjai());
}

fn corruptions_are_caught() {
    type Change = fn(&mut Value);
    let changes: [(&str, Change, &str); 7] = [
        ("hora", |line| line["deltas"][0] = json!(100), "wrong payment"),
        ("hora", |line| line["deltas"].as_array_mut().unwrap().push(json!(-1000)), "wrong payment"),
        ("tsumo", |line| line["pai"] = json!("5m"), "has no 5m"),
        ("tsumo", |line| line["actor"] = json!(3), "out of turn"),
        ("kita", |line| line["actor"] = json!(3), "out of turn"),
        ("pon", |line| line["type"] = json!("chi"), "no chow"),
        ("reach", |line| line["type"] = json!("kita"), "north"),
    ];
    for (kind, change, rule) in changes {
        let mut lines = lines(&LOGS[0]);
        let place = lines.iter().position(|line| line["type"] == kind).unwrap();
        change(&mut lines[place]);
        let fault = check(text(&lines)).unwrap_err();
        assert!(fault.place() == place && fault.rule().contains(rule), "{fault}");
        assert!(Page::new(&read(text(&lines))).is_ok());
    }
    let mut of_four = lines(&crate::games::LOGS[0]);
    of_four.insert(3, json!({"type": "kita", "actor": 0, "pai": "N"}));
    assert!(check(text(&of_four)).unwrap_err().rule().contains("only three players"));
    let mixed = text(&lines(&LOGS[0])[..9]) + &text(&of_four[1..]);
    assert!(Log::read(mixed.as_bytes()).unwrap_err().to_string().contains("where three play"));
}

fn is_reviewed_alike(log: &Log, seat: usize) -> bool {
    let (all, own) = (lines(log), Seat::ALL[seat]);
    let [full, hidden] = [text(&all), text(&masked(&all, seat))].map(read);
    hidden.check().is_ok()
        && Review::of(&full, own).unwrap().decisions == Review::of(&hidden, own).unwrap().decisions
}

fn hidden_hands_are_reviewed_alike() {
    assert!(LOGS.iter().take(3).zip(0..).all(|(log, seat)| is_reviewed_alike(log, seat)));
    assert!(Review::of(&LOGS[0], Seat::ALL[3]).unwrap_err().rule().contains("no seat 3"));
}

fn stats_keep_the_games_apart() {
    let (mut stats, of_four) = (Stats::default(), &crate::games::LOGS[0]);
    stats.add(&LOGS[0]).unwrap();
    stats.add(&Log::new(["A", "B", "C", "D"], of_four.rules(), of_four.events().into())).unwrap();
    let own = stats.players().into_iter().filter(|player| player.name() == "A");
    assert_eq!(
        own.map(|player| json!(player)["places"].as_array().unwrap().len()).collect::<Vec<_>>(),
        [3, 4]
    );
}

fn real_games(corpus: &Path) {
    let open = |file: &str| std::fs::read(corpus.join("three-player").join(file)).unwrap();
    let table = String::from_utf8(open("SOURCES.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 81);
    for (number, row) in rows.iter().enumerate() {
        let (file, log) = (row[0], read(open(row[0])));
        // The MJAI ones name the wrong discarders. The other leaves out a stick that its own final scores count.
        if file.starts_with("mjai") || file == "tenhou6/103.json" {
            assert!(log.check().is_err() && !Page::new(&log).unwrap().remarks().is_empty(), "{file}");
            continue;
        }
        let checked = log.check().unwrap_or_else(|fault| panic!("{file}: {fault}"));
        assert!(checked.rounds.to_string() == row[6] && survives_conversion(&log), "{file}");
        assert!(number % 8 > 0 || is_reviewed_alike(&log, number % 3), "{file}");
        if let Some(twin) = row.get(7).filter(|twin| !twin.is_empty()) {
            let twin = read(open(twin));
            let moves = |log: &Log| -> Vec<Event> {
                log.events()
                    .iter()
                    .copied()
                    .filter(|it| it.action().is_some() && !matches!(it, Event::Win(_) | Event::NoWin(_)))
                    .collect()
            };
            assert!(twin.to_mjai() == log.to_mjai() && moves(&twin) == moves(&log), "{file}");
            // Tenhou's own spelling of each seat's tiles and moves, and its results with uma.
            let [theirs, ours] = [open(file), twin.to_tenhou().unwrap().into()]
                .map(|it| serde_json::from_slice::<Value>(&it).unwrap());
            for (theirs, ours) in
                theirs["log"].as_array().unwrap().iter().zip(ours["log"].as_array().unwrap())
            {
                assert!(
                    (4..16).all(|list| theirs[list] == ours[list]) && theirs[16][2][3] == ours[16][2][3],
                    "{file}"
                );
            }
            assert!((0..8).all(|at| theirs["sc"][at].as_f64() == ours["sc"][at].as_f64()), "{file}");
        }
    }
}
