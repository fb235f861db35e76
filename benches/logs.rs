//! Reading and checking riichi logs, beside riichienv's replay.
//!
//! That replay is only in the Python package, so it is timed in the interpreter that `PYTHON` names, or in `python3`.

mod common;

use common::{Rounds, race, table, version_of};
use riichienv_core::replay::mjai_replay::MjaiEvent;
use riichienv_core::rule::GameRule;
use riichienv_core::state::GameState;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use suitwise::riichi::logs::Log;
use suitwise::riichi::policy::{Efficiency, play};
use suitwise::riichi::{Game, Rules, Standings};

const GAMES: u64 = 200;
/// The Python replay gets every tenth game.
const STRIDE: usize = 10;

/// Prints the nanoseconds a game, without the interpreter's start.
const REPLAY: &str = "
import sys, time
from riichienv import MjaiReplay
start = time.perf_counter_ns()
for path in sys.argv[1:]:
    steps = sum(1 for kyoku in MjaiReplay.from_jsonl(path).take_kyokus() for _ in kyoku.steps())
    assert steps > 0
print((time.perf_counter_ns() - start) / len(sys.argv[1:]))
";

fn game(number: u64) -> (Log, Standings) {
    let (mut game, mut events) = (Game::new(Rules::DEFAULT, 1, number), Vec::new());
    let policies = [&mut Efficiency as _, &mut Efficiency as _, &mut Efficiency as _, &mut Efficiency as _];
    let standings = play(&mut game, policies, |step| events.extend_from_slice(step)).unwrap();
    (Log::new(["A", "B", "C", "D"], Rules::DEFAULT, events), standings)
}

fn check(bytes: &[u8], standings: &Standings) {
    assert_eq!(Log::read(bytes).unwrap().check().unwrap().standings.as_ref(), Some(standings));
}

fn check_all(texts: &[String], standings: &[Standings]) -> usize {
    texts.iter().zip(standings).map(|(text, standings)| check(text.as_bytes(), standings)).count()
}

/// Only keeps its table up with the events: it lists no legal action, and checks nothing.
fn follow_all(texts: &[String]) -> usize {
    for text in texts {
        let mut state = GameState::new(2, true, Some(0), 0, GameRule::default_tenhou());
        text.lines()
            .for_each(|line| state.apply_mjai_event(serde_json::from_str::<MjaiEvent>(line).unwrap()));
        black_box(&state);
    }
    texts.len()
}

fn python_replay(files: &[&Path]) -> Option<f64> {
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let output = Command::new(python).args(["-c", REPLAY]).args(files).output().ok()?;
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}

fn row(label: &str, time: &Rounds, ours: &Rounds) {
    let microseconds = Rounds(time.0.iter().map(|nanoseconds| nanoseconds / 1000.0).collect());
    println!("| {label} | {microseconds:.0} | {:.1} |", time.over(ours));
}

fn main() {
    let (logs, standings): (Vec<Log>, Vec<Standings>) = (0..GAMES).map(game).unzip();
    let mjai: Vec<String> = logs.iter().map(Log::to_mjai).collect();
    let annotated: Vec<String> = mjai.iter().map(|text| text.replace("}\n", ",\"meta\":0}\n")).collect();
    let tenhou: Vec<String> = logs.iter().map(|log| log.to_tenhou().unwrap()).collect();
    let [plain, annotated, tenhou, core] = race([
        &mut || check_all(&mjai, &standings),
        &mut || check_all(&annotated, &standings),
        &mut || check_all(&tenhou, &standings),
        &mut || follow_all(&mjai),
    ]);
    table("Reading and checking a hanchan, on one thread", &["Log", "µs a game", "Times suitwise's"]);
    row("suitwise, MJAI", &plain, &plain);
    row("suitwise, MJAI with another key on every line", &annotated, &plain);
    row("suitwise, tenhou.net/6", &tenhou, &plain);
    row(
        &format!("riichienv-core {}, parsing and applying MJAI unchecked", version_of("riichienv-core")),
        &core,
        &plain,
    );

    let folder = tempfile::tempdir().unwrap();
    let write = |(number, text)| {
        let path = folder.path().join(format!("{number}.jsonl"));
        std::fs::write(&path, text).unwrap();
        (path, standings[number])
    };
    let files: Vec<_> = mjai.iter().enumerate().step_by(STRIDE).map(write).collect();
    let paths: Vec<&Path> = files.iter().map(|(path, _)| path.as_path()).collect();
    let mut theirs = Vec::new();
    let [ours, _] = race([
        &mut || files.iter().map(|(path, standings)| check(&std::fs::read(path).unwrap(), standings)).count(),
        &mut || {
            theirs.extend(python_replay(&paths));
            1
        },
    ]);
    row("suitwise, MJAI files", &ours, &ours);
    match theirs.get(1..) {
        Some(timed) => {
            row("riichienv's `MjaiReplay`, every step of the same files", &Rounds(timed.into()), &ours)
        }
        None => println!("| riichienv's `MjaiReplay` | skipped: Python lacks riichienv | |"),
    }
}
