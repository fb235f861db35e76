//! Files from public reports that were once refused or misjudged. Only the two that were made for us are committed.

use crate::common::corpus_test;
use crate::games::riichi;
use libtest_mimic::Trial;
use std::path::Path;

const JPML: &str = "--rule ippatsu=no --rule kong_dora=no --rule ura_dora=no --rule starting_points=30000";

/// A file with its options; the exit status of `check`, and some of its words; and some words of its review.
#[rustfmt::skip]
const REAL: [(&str, &str, i32, &str, &str); 19] = [
    ("1-soul-riichi-tile.json", "", 1, "the rules give [2000, 0, -2000, 0]", "is never put down"),
    ("2a-below-zero-m-league.txt", "--rules m_league", 0, "ok, 12 rounds", ""),
    ("2b-riichi-below-zero.txt", "--rules m_league", 0, "ok, 1 round", ""),
    ("3-early-end.jsonl", "", 1, "the game is not over", "the game is not over"),
    ("4a-dealer-14-tiles.jsonl", "", 0, "ok, 9 rounds", ""),
    ("4b-error-event.jsonl", "", 0, "seat 2 did not answer in time\"; unfinished", "seat 2 did not answer in time"),
    ("4c-akochan-fu.jsonl", "", 0, "ok, 5 rounds", "rounded up"),
    ("5a-no-ippatsu.json", JPML, 0, "ok, 1 round", ""),
    ("5b-no-kong-dora.json", JPML, 0, "ok, 1 round", ""),
    ("5c-league-game.json", JPML, 0, "ok, 15 rounds", ""),
    ("5c-league-game.json", "", 1, "fits --rule ippatsu=no --rule kong_dora=no", "fits --rule ippatsu=no"),
    ("6a-reviewer-report.json.gz", "", 0, "ok, 8 rounds", ""),
    ("6b-soul-dump.json.gz", "--json", 0, "\"rounds\":15,\"scores\":[48800,11400,21100,18700]", ""),
    ("6c-soul-record.pb", "--json", 0, "\"rounds\":15,\"scores\":[48800,11400,21100,18700]", ""),
    ("6d-hidden-position.jsonl", "", 0, "some hands are hidden", "Seat 2"),
    ("6e-hidden-game.jsonl", "", 0, "ok, 12 rounds; some hands are hidden", "of 157"),
    ("7a-line-number.txt", "", 1, "line 4: ", "line 4: "),
    ("8a-tournament-lobby.json", "", 0, "ok, 13 rounds; a game under a custom lobby's rules", ""),
    ("8b-penalty-draw.jsonl", "", 0, "the server stopped the game", "the server stopped the game"),
];

#[rustfmt::skip]
const MADE: [(&str, &str, i32, &str, &str); 3] = [
    ("below-zero-wrc.jsonl", "--rules wrc", 0, "ok, 8 rounds", ""),
    ("below-zero-wrc.jsonl", "--rules tenhou", 1, "the whole log fits --rule", "may have had other rules"),
    ("editor-one-hand.txt", "", 0, "some hands are hidden", "Seat 0"),
];

pub fn trials() -> Vec<Trial> {
    let made = || hold(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/logs/samples"), &MADE);
    vec![
        crate::trial(module_path!(), "made_files_have_their_results", made),
        corpus_test("odd_logs::real_files_have_their_results", |corpus| {
            hold(&corpus.join("odd-logs"), &REAL)
        }),
    ]
}

fn hold(folder: &Path, cases: &[(&str, &str, i32, &str, &str)]) {
    for &(file, options, status, checked, reviewed) in cases {
        let run = |command: &str| riichi(folder, format!("{command} {file} {options}").trim_end());
        let (found, text) = run("check");
        assert!(found == status && text.contains(checked) && text.contains(file), "{text}");
        let is_one_seats = file.contains("hidden") || file.contains("report") || file.contains("one-hand");
        let (found, text) = run(if is_one_seats { "review" } else { "review --seat 0" });
        assert!(
            found == i32::from(file.starts_with("7a")) && text.contains(reviewed),
            "{file}: {text:.2000}"
        );
        assert!(!reviewed.is_empty() || !text.contains("warning"), "{text:.2000}");
    }
}
