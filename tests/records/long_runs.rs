//! Ctrl-C, closed pipes, and memory.

use crate::common::command;
use crate::run_in;
use std::fs;
use std::io::{BufReader, Read};
use std::ops::ControlFlow;
use std::process::{Command, Stdio};
use suitwise::record::Reader;
use suitwise::simulation::Simulation;
use tempfile::tempdir;

#[test]
fn after_ctrl_c_the_record_holds_the_finished_games() {
    for run in [&["simulate"][..], &["arena", "random"]] {
        let dir = tempdir().unwrap();
        let mut child = command();
        child.args(run).args("--seed 1 --games 1e12 --json --record games --results rows".split(' '));
        let mut child = child.current_dir(&dir).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let has_bytes = |file: fs::DirEntry| file.metadata().unwrap().len() > 0;
        while !fs::read_dir(&dir).unwrap().flatten().any(has_bytes) {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        let appeared_early = dir.path().join("games").exists();
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), appeared_early), (Some(130), false));

        let summary: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let games = summary["games"].as_u64().unwrap();
        let reader = Reader::new(fs::File::open(dir.path().join("games")).unwrap()).unwrap();
        assert!(games > 0 && reader.map(|game| game.unwrap().number()).eq(0..games));
        assert_eq!(fs::read_to_string(dir.path().join("rows")).unwrap().lines().count() as u64, games + 1);
    }
}

#[test]
fn a_closed_pipe_ends_a_replay_quietly() {
    let dir = tempdir().unwrap();
    run_in(&dir, "simulate --seed 1 --games 1000 --record @games").ok();
    let mut child = command();
    child.args(["replay", "games"]).current_dir(&dir).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = child.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

/// In kB: the most memory that a running process has held, and what it holds now without mapped files.
/// The second leaves out the tables, whose pages come in as games reach them.
fn memory(process: u32) -> [u64; 2] {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    ["VmHWM:", "RssAnon:"].map(|field| {
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim_end_matches("kB").trim().parse().unwrap()
    })
}

/// Compares every byte of a replay with the logs of the same games played afresh.
fn replays_exactly_in_flat_memory(games: u64) {
    let dir = tempdir().unwrap();
    run_in(&dir, &format!("simulate --seed 9 --games {games} --record @games")).ok();
    let mut child =
        command().args(["replay", "games"]).current_dir(&dir).stdout(Stdio::piped()).spawn().unwrap();
    let (mut out, mut readings) = (BufReader::new(child.stdout.take().unwrap()), Vec::new());
    let simulation = Simulation::new().with_threads(1).with_logs(true);
    let summary = simulation.run_watched(9, 0..games, |played| {
        for game in played {
            let expected = game.log().unwrap().to_string();
            let mut replayed = vec![0; expected.len()];
            out.read_exact(&mut replayed).unwrap();
            assert_eq!(str::from_utf8(&replayed), Ok(&*expected), "game {}", game.number());
            // No pipe holds 2,000 logs, so the replay is still running.
            if [2000, games - 2000].contains(&game.number()) {
                readings.push(memory(child.id()));
            }
        }
        ControlFlow::Continue(())
    });
    assert_eq!((summary.unwrap().games(), out.read(&mut [0]).unwrap()), (games, 0));
    assert!(child.wait().unwrap().success());
    let ([_, early], [peak, late]) = (readings[0], readings[1]);
    println!("peak {peak} kB; own memory {early} kB early and {late} kB late");
    assert!(peak < 32_000 && late < early + 100);
}

/// `SUITWISE_RECORD_GAMES=1000000` writes 215 MB.
#[test]
fn many_games_replay_exactly_in_flat_memory() {
    replays_exactly_in_flat_memory(
        std::env::var("SUITWISE_RECORD_GAMES").map_or(30_000, |games| games.parse().unwrap()),
    );
}
