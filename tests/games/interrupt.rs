//! Ctrl-C, SIGTERM and SIGHUP.

use crate::common::{command, suitwise};
use serde_json::Value;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{fs, thread, time::Duration};

fn start(args: &[&str], folder: &Path) -> Child {
    let piped = Stdio::piped;
    let mut command = command();
    command.args(args).args(["--json", "--results", "results.csv"]).current_dir(folder);
    command.stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap()
}

/// Interrupts a run once it has written rows, with two signals as `timeout` does. Returns its JSON and the number of games in it.
fn interrupt(mut child: Child, folder: &Path, signal: &str) -> (String, u64) {
    while !fs::read_dir(folder).unwrap().any(|draft| draft.unwrap().metadata().unwrap().len() > 0) {
        assert_eq!(child.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(5));
    }
    let _open_input = child.stdin.take();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {0}; kill -{signal} {0}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    let summary: Value = serde_json::from_slice(&output.stdout).unwrap();
    let games = summary["games"].as_u64().unwrap();
    assert_eq!(
        (output.status.code(), &summary["partial"], &summary["next_game"]),
        (Some(130), &true.into(), &games.into())
    );
    assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("--first-game {games}")));
    assert_eq!(fs::read_to_string(folder.join("results.csv")).unwrap().lines().count() as u64, games + 1);
    (String::from_utf8(output.stdout).unwrap(), games)
}

#[test]
fn an_interrupted_run_gives_the_finished_games() {
    let (simulate, arena) = (&["simulate", "--seed", "1"][..], &["arena", "random", "--seed", "1"][..]);
    let riichi =
        &["riichi", "arena", "tsumogiri", "--against", "tsumogiri", "--length", "round", "--seed", "1"][..];
    for (line, signal) in [(simulate, "INT"), (arena, "INT"), (simulate, "TERM"), (riichi, "INT")] {
        let folder = tempfile::tempdir().unwrap();
        let (partial, games) =
            interrupt(start(&[line, &["--games", "1e15"]].concat(), folder.path()), folder.path(), signal);
        assert!(suitwise(&["merge"], &partial).ok().contains("Partial"));
        let json = |range: &[&str]| suitwise(&[line, &["--json"], range].concat(), "").ok();
        let rest = json(&["--first-game", &games.to_string(), "--games", "400"]);
        assert_eq!(
            suitwise(&["merge", "--json"], partial + &rest).ok(),
            json(&["--games", &(games + 400).to_string()])
        );
    }
}

#[test]
fn ctrl_c_is_heard_while_the_input_is_silent() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = start(&["simulate", "--walls", "-", "--threads", "1"], folder.path());
    let wall = suitwise(&["wall", "--seed", "1"], "").ok();
    child.stdin.as_mut().unwrap().write_all(wall.repeat(20_000).as_bytes()).unwrap();
    assert!(interrupt(child, folder.path(), "INT").1 <= 20_000);
}
