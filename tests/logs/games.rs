//! Games of our own to make logs of.

use serde_json::Value;
use std::sync::LazyLock;
use suitwise::riichi::logs::{Checked, Fault, Log};
use suitwise::riichi::policy::{Efficiency, Policy, Random};
use suitwise::riichi::{Action, Event, Game, Rules};

pub const NAMES: [&str; 4] = ["Ann", "ボブ", "Cy \"&<", "Di"];

/// Seat 0 plays at random in every other game, and the others make every kong and some needless calls, so that
/// rare events come often.
pub fn play(rules: Rules, number: u64) -> Vec<Event> {
    let mut game = Game::new(rules, 13, number);
    let mut events = game.events().to_vec();
    while let Some(decision) = game.decision() {
        let (view, choices) = (game.view(decision.seat), &decision.choices);
        let is_eager = |action: &Action| match action {
            Action::ClosedKong(_) | Action::AddedKong(_) | Action::OpenKong | Action::NineTerminals => true,
            Action::Pong(_) | Action::Chow(_) => events.len().is_multiple_of(5),
            _ => false,
        };
        let action = choices.win().or_else(|| choices.iter().find(is_eager)).unwrap_or_else(|| {
            let at_random = decision.seat.index() == 0 && number % 2 == 1;
            if at_random { Random.choose(&view, choices) } else { Efficiency.choose(&view, choices) }.unwrap()
        });
        events.extend(game.apply(action).unwrap());
    }
    events
}

/// Hanchan on Tenhou.
pub static LOGS: LazyLock<Vec<Log>> = LazyLock::new(|| {
    (0..40).map(|number| Log::new(NAMES, Rules::DEFAULT, play(Rules::DEFAULT, number))).collect()
});

pub fn lines(log: &Log) -> Vec<Value> {
    log.to_mjai().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn text(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

#[track_caller]
pub fn read(bytes: impl AsRef<[u8]>) -> Log {
    Log::read(bytes.as_ref()).unwrap()
}

#[track_caller]
pub fn check(bytes: impl AsRef<[u8]>) -> Result<Checked, Fault> {
    read(bytes).check()
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut packer, bytes).unwrap();
    packer.finish().unwrap()
}

/// The lines as one seat is sent them.
pub fn masked(lines: &[Value], seat: usize) -> Vec<Value> {
    let mut lines = lines.to_vec();
    for line in &mut lines {
        if line["type"] == "start_kyoku" {
            (0..line["tehais"].as_array().unwrap().len())
                .filter(|&other| other != seat)
                .for_each(|other| line["tehais"][other] = ["?"; 13].into());
        } else if line["type"] == "tsumo" && line["actor"] != seat {
            line["pai"] = "?".into();
        }
    }
    lines
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The exit status of a riichi command, and all that it prints.
pub fn riichi(folder: &std::path::Path, words: &str) -> (i32, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_suitwise"));
    let output = command.current_dir(folder).arg("riichi").args(words.split(' ')).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}
