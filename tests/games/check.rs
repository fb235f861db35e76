//! `play --check`

use crate::common::{Run, data, suitwise};
use std::fs;

fn right_log(case: &str) -> String {
    fs::read_to_string(data(&format!("contest/{case}.ans"))).unwrap()
}

fn check(case: &str, log: impl AsRef<[u8]>) -> Run {
    suitwise(&["play", data(&format!("contest/{case}.in")).to_str().unwrap(), "--check", "-"], log)
}

#[track_caller]
fn explains(run: Run, line: usize, parts: &[&str]) {
    let run = run.fails(1, &[&format!("standard input, line {line}:")]);
    for part in [&format!("on line {line}.")[..]].iter().chain(parts) {
        assert!(run.out.contains(part), "{part:?} is not in\n{}", run.out);
    }
}

/// Each row of the table puts one wrong line into a log that another program wrote.
#[test]
fn a_wrong_line_is_found_with_the_rule_that_decides_it() {
    for row in fs::read_to_string(data("games/wrong-lines.tsv")).unwrap().lines().skip(1) {
        let [case, line, wrong, parts @ ..] = &row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let (log, line) = (right_log(case), line.parse::<usize>().unwrap());
        let mut lines: Vec<&str> = log.lines().collect();
        let right = std::mem::replace(&mut lines[line - 1], wrong);
        explains(check(case, lines.join("\n")), line, &[&[right, wrong], parts].concat());
    }
}

#[test]
fn a_log_is_read_however_it_was_saved() {
    let log = right_log("first-draw-win");
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 7] = [
        log.clone().into(),
        log.trim_end().into(),
        log.replace('\n', " \r\n").into(),
        log.replace('\n', "\r").into(),
        log.replace(' ', "\t ").replace('\n', "\n\n").into(),
        format!("\u{feff}# my solution\n{log}\u{1a}").into(),
        utf16(format!("\u{feff}{}", log.replace('\n', "\r\n"))),
    ];
    for bytes in saved {
        assert_eq!(check("first-draw-win", bytes).ok(), "All 55 lines are right.\n");
    }
}

#[test]
fn a_log_of_the_wrong_length_or_kind_is_explained() {
    let (case, log) = ("first-draw-win", right_log("first-draw-win"));
    explains(check(case, ""), 1, &["ends before the game does", "begins with the deal"]);
    explains(check(case, log.replace("A WIN\n", "")), 55, &["A win has two lines"]);
    explains(check(case, format!("\n{log}DRAW")), 57, &["The game is over"]);
    explains(check(case, log.to_lowercase()), 1, &["only capitals"]);
    explains(check(case, log.replace('\n', " ")), 1, &["a line of its own", "..."]);
    explains(check(case, fs::read(data("contest/first-draw-win.in")).unwrap()), 1, &["looks like a wall"]);
    explains(check(case, "\u{1b}[31mdebug\n"), 1, &["\\u{1b}[31mdebug", "no line of a log"]);
    check(case, b"A IN \xff\n").fails(1, &["line 1", "unknown encoding"]);
}

#[test]
fn any_game_that_play_prints_can_be_checked() {
    let game = ["play", "--seed", "1", "--game", "3", "--players", "random"];
    let (log, checking) = (suitwise(&game, "").ok(), [&game[..], &["--check", "-"]].concat());
    suitwise(&checking, log).ok();
    let other = suitwise(&checking, suitwise(&game[..5], "").ok()).fails(1, &[]);
    assert!(other.out.contains("chooses by the policy random"), "{}", other.out);
    suitwise(&["play", "--check", "-"], "").fails(2, &["both come from standard input"]);
    suitwise(&["play", "--seed", "1", "--check", "no-such.log"], "").fails(1, &["no-such.log"]);
}
