//! Other programs at our table. Each is a shell script, most of them around `riichi bot`.

use crate::common::{Run, command};
use serde_json::{Value, json};
use std::fs;
use std::process::{Child, Stdio};
use std::time::Duration;
use tempfile::{TempDir, tempdir};

const IN_SEAT_1: &str = "--players efficiency,guest,efficiency,efficiency --seed 1";

/// Starts `riichi` with a bot `guest` that runs `script`, in which `bot` plays as `efficiency` does.
/// Each process notes its own id in `pids`.
fn start(folder: &TempDir, flag: &str, script: &str, line: &str) -> Child {
    let prelude = "echo $$ >> pids; seat=$1; bot() { \"$S\" riichi bot --policy efficiency $seat; }";
    fs::write(folder.path().join("my bot.sh"), format!("{prelude}\n{script}")).unwrap();
    let mut run = command();
    run.arg("riichi")
        .args(line.split(' '))
        .args([flag, "guest=sh 'my bot.sh'"])
        .env("S", command().get_program());
    run.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn pids(folder: &TempDir) -> Vec<String> {
    fs::read_to_string(folder.path().join("pids")).unwrap_or_default().lines().map(String::from).collect()
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    assert!(
        (0..6000).any(|_| holds() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }),
        "{what}"
    );
}

/// Waits for the run, and sees that no process outlives it.
fn finish(folder: &TempDir, child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let is_alive = |pid: &String| {
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    };
    eventually("a bot outlives the run", || !pids(folder).iter().any(is_alive));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
}

fn run(flag: &str, script: &str, line: &str) -> Run {
    let folder = tempdir().unwrap();
    finish(&folder, start(&folder, flag, script, line))
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn a_policy_plays_the_same_games_through_either_dialect() {
    for (policy, rules) in [("random", "tenhou"), ("efficiency", "mahjong_soul")] {
        let line = |name| {
            format!(
                "simulate --seed 5 --games 6 --length east --rules {rules} --threads 2 --json --players {name}"
            )
        };
        let built_in = run("--bot", "", &line(policy)).fails(0, &["guest has no seat"]).out;
        let mut expected = parsed(&built_in.replace(policy, "guest"));
        expected["policy_versions"] = serde_json::json!([null, null, null, null]);
        for flag in ["--bot", "--mortal-bot"] {
            let folder = tempdir().unwrap();
            let script = format!("exec \"$S\" riichi bot --policy {policy} $seat");
            assert_eq!(
                parsed(&finish(&folder, start(&folder, flag, &script, &line("guest"))).ok()),
                expected
            );
            assert!([4, 8].contains(&pids(&folder).len()), "processes are reused");
        }
    }
}

#[test]
fn a_bot_is_sent_all_that_its_seat_may_see_and_no_more() {
    for flag in ["--bot", "--mortal-bot"] {
        let folder = tempdir().unwrap();
        let log = finish(
            &folder,
            start(&folder, flag, "tee heard | bot", &format!("play --length east {IN_SEAT_1}")),
        )
        .ok();
        let lines = fs::read_to_string(folder.path().join("heard")).unwrap();
        let heard: Vec<Value> = match flag {
            "--bot" => lines.lines().flat_map(|line| parsed(line).as_array().unwrap().clone()).collect(),
            _ => lines.lines().map(parsed).collect(),
        };
        assert_eq!(
            (&heard[0]["type"], &heard[0]["id"], heard.len()),
            (&json!("start_game"), &json!(1), log.lines().count())
        );
        for (mut heard, mut event) in heard.into_iter().zip(log.lines().map(parsed)).skip(1) {
            heard.as_object_mut().unwrap().remove("can_act");
            if event["type"] == "tsumo" && event["actor"] != 1 {
                event["pai"] = json!("?");
            } else if event["type"] == "start_kyoku" {
                [0, 2, 3].into_iter().for_each(|seat| event["tehais"][seat] = json!(vec!["?"; 13]));
            }
            assert_eq!(heard, event);
        }
    }
}

#[test]
fn a_bot_that_fails_is_named_with_the_game_and_its_last_words() {
    for (script, reason) in [
        ("exit 3", "exited (exit status: 3)"),
        ("kill -KILL $$", "SIGKILL"),
        ("sleep 600 & echo $! >> pids; exit 3", "exited (exit status: 3)"),
        ("exec sleep 600 >&-", "closed its standard output"),
        ("read line; echo Loading the model; cat", "no MJAI object: Loading the model"),
        ("read line; printf '\\033[2J\\377\\n'; cat", "\\u{1b}[2J"),
        ("cat /dev/zero", "flooded"),
        ("yes ''", "flooded"),
        ("yes '{\"type\":\"none\"}'", "none"),
    ] {
        for flag in ["--bot", "--mortal-bot"] {
            let run = run(flag, &format!("echo alas >&2; {script}"), &format!("play --game 7 {IN_SEAT_1}"));
            let run = run.fails(1, &["game 7", "\"guest\" in seat 1", reason, "last words: alas"]);
            assert!(run.out.starts_with("{\"type\":\"start_game\"}") && run.err.len() < 1000);
        }
    }
    let slow = "trap '' TERM; sleep 600 & echo $! >> pids; yes thinking >&2";
    run("--bot", slow, &format!("play --bot-timeout 0.2 {IN_SEAT_1}")).fails(1, &["timeout of 0.2 s"]);
    run("--bot", "", "play --bot absent=./absent --players absent").fails(1, &["cannot start ./absent"]);
}

#[test]
fn the_games_before_a_failure_are_kept() {
    // It leaves as its sixth game begins.
    let script = "n=0; while read -r line; do case $line in *start_game*) n=$((n + 1));; esac; [ $n = 6 ] && exit; echo \"$line\"; done | bot";
    for (line, kept) in [(format!("simulate {IN_SEAT_1}"), 5), ("arena guest --seed 1".into(), 20)] {
        let folder = tempdir().unwrap();
        let line = format!("{line} --games 40 --length round --threads 1 --json --results rows --logs logs");
        let parts =
            [&*format!("in game {kept},"), "exited", &format!("--first-game {kept} --games {}", 40 - kept)];
        let summary = parsed(&finish(&folder, start(&folder, "--bot", script, &line)).fails(1, &parts).out);
        assert_eq!((&summary["games"], &summary["partial"]), (&json!(kept), &json!(true)));
        assert_eq!(fs::read_to_string(folder.path().join("rows")).unwrap().lines().count(), kept + 1);
        assert_eq!(suitwise::riichi::logs::files::within(&folder.path().join("logs")).count(), kept);
    }
}

#[test]
fn a_mortal_bot_may_leave_after_each_game() {
    let script = "while read -r line; do echo \"$line\"; case $line in *end_game*) exit;; esac; done | bot";
    let line = format!("simulate --games 5 --length round --threads 1 {IN_SEAT_1}");
    assert_eq!(run("--mortal-bot", script, &line).ok(), run("--bot", "bot", &line).ok());
}

#[test]
fn an_illegal_answer_stops_the_run_or_is_replaced_and_counted() {
    let line = format!("simulate --games 3 --length round --json {IN_SEAT_1}");
    let plain = parsed(&run("--bot", "exec \"$S\" riichi bot --policy tsumogiri $seat", &line).ok());
    for answer in [
        r#"{"type":"hora","actor":1,"target":1}"#,
        r#"{"type":"dahai","actor":1,"pai":"9z"}"#,
        r#"{"type":"dance"}"#,
    ] {
        let script = format!("while read -r line; do echo '{answer}'; done");
        run("--bot", &script, &line).fails(1, &["in game 0", "East 1", answer, "is illegal"]);
        let replaced = parsed(&run("--bot", &script, &format!("{line} --on-illegal replace")).ok());
        assert!(replaced["replaced"][1].as_u64() > Some(3) && replaced["replaced"][0] == 0);
        assert_eq!(replaced["seats"][0], plain["seats"][0]);
    }
    run("--bot", "echo no; cat", &format!("{line} --on-illegal replace")).fails(1, &["no MJAI object"]);
}

#[test]
fn a_signal_ends_the_wait_for_a_bot() {
    for (signal, line, status) in [("INT", "simulate", 130), ("TERM", "play", 130), ("KILL", "simulate", -1)]
    {
        let folder = tempdir().unwrap();
        let child = start(
            &folder,
            "--bot",
            "sleep 600 & echo $! >> pids; wait",
            &format!("{line} --bot-timeout 600 {IN_SEAT_1}"),
        );
        eventually("the bot starts", || pids(&folder).len() >= 2);
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap();
        assert!(!finish(&folder, child).fails(status, &[]).err.contains("error"));
    }
}

#[test]
fn a_wrong_bot_option_is_status_2() {
    for (option, reason) in [
        ("--bot=python", "NAME=COMMAND"),
        ("--bot=a,b=python", "one word"),
        ("--bot=random=python", "built-in"),
        ("--bot=mine=", "empty"),
        ("--bot=mine='python", "quote"),
        ("--bot=mine=cat\t|\tcat", "shell"),
        ("--mortal-bot=Guest=python", "two bots"),
        ("--bot-timeout=0", "above 0"),
    ] {
        run("--bot", "", &format!("play {IN_SEAT_1} {option}")).fails(2, &[reason]);
    }
}
