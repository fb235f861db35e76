//! Wherever a command is told to write, finished games and older content survive, or it refuses to start.

use crate::common::{Run, command};
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::Command;
use tempfile::{TempDir, tempdir};

/// Every way to write a file, but for the file's name.
const WRITERS: [&str; 7] = [
    "simulate --seed 1 --games 3 --results",
    "simulate --seed 1 --games 3 --record",
    "arena random --seed 1 --games 4 --results",
    "riichi simulate --seed 1 --games 2 --length round --results",
    "play --seed 1 --record",
    "replay saved --html",
    "riichi replay game --html",
];

/// Runs a script in which `$S` is the command, and `started` waits until a draft has something in it.
pub fn bash(folder: &TempDir, script: &str) -> Run {
    let started = "started() { until [ -n \"$(find . -name '*.part' -size +0)\" ]; do kill -0 $! || exit 99; sleep 0.01; done; }";
    let mut shell = Command::new("bash");
    shell.args(["-o", "pipefail", "-c", &format!("{started}; {script}")]).env("S", command().get_program());
    let output = shell.current_dir(folder).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
}

fn with_a_record() -> TempDir {
    let folder = tempdir().unwrap();
    bash(&folder, "$S play --seed 1 --record saved && $S riichi play --seed 1 --length round > game").ok();
    folder
}

fn drafts(folder: &TempDir) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|end| end == "part")).collect()
}

fn games_in(summary: &str) -> u64 {
    serde_json::from_str::<serde_json::Value>(summary).unwrap()["games"].as_u64().unwrap()
}

fn games_recorded(path: PathBuf) -> u64 {
    suitwise::record::Reader::new(fs::File::open(path).unwrap()).unwrap().map(Result::unwrap).count() as u64
}

#[test]
fn an_open_stream_is_added_to() {
    let folder = with_a_record();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    for writer in WRITERS {
        let printed = bash(&folder, &format!("rm -f plain; $S {writer} plain")).ok().into_bytes();
        for (target, then) in [
            ("/dev/stdout >> log", &printed[..]),
            ("log >> log", &printed),
            ("/proc/self/fd/1 >> log", &printed),
            ("/dev/fd/3 3>> log", &[]),
        ] {
            bash(&folder, &format!("echo older > log; $S {writer} {target}")).ok();
            assert_eq!(read("log"), [b"older\n", &read("plain")[..], then].concat(), "{writer} {target}");
        }
        bash(&folder, &format!("$S {writer} /dev/stdout > log")).ok();
        assert_eq!(read("log"), [read("plain"), printed].concat());
        bash(&folder, &format!("echo older > log; $S {writer} /dev/stderr 2>> log")).ok();
        assert!(read("log").starts_with(&[b"older\n", &read("plain")[..]].concat()));
        bash(&folder, &format!("rm -f pipe; mkfifo pipe; cat pipe > log & $S {writer} pipe; wait")).ok();
        assert_eq!(read("log"), read("plain"));
    }
}

#[test]
fn what_cannot_be_written_is_refused_before_the_run() {
    let folder = with_a_record();
    bash(&folder, "echo older | tee input > locked; chmod a-w locked; ln -s loop loop; mkdir sub").ok();
    let too_long = "x".repeat(300);
    for writer in WRITERS {
        for target in
            ["locked", "loop", "sub", "new/", "nowhere/new", "/dev/full", "/dev/fd/3 3< input", &too_long]
        {
            let run = bash(&folder, &format!("$S {writer} {target}")).fails(1, &["cannot write"]);
            assert_eq!((&*run.out, run.err.lines().count()), ("", 1), "{writer} {target}");
        }
    }
    assert_eq!(bash(&folder, "cat locked input").ok(), "older\nolder\n");
    assert!(drafts(&folder).is_empty());
}

#[test]
fn a_link_stays_and_its_target_is_written() {
    let folder = with_a_record();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("sub")).unwrap();
    symlink("sub/second", path("first")).unwrap();
    symlink("../target", path("sub/second")).unwrap();
    for writer in WRITERS {
        bash(&folder, &format!("rm -f plain; $S {writer} plain; $S {writer} first && cmp plain target")).ok();
        bash(
            &folder,
            &format!("head -c 20 plain > target; chmod 640 target; $S {writer} first && cmp plain target"),
        )
        .ok();
        assert_eq!(fs::metadata(path("target")).unwrap().permissions().mode() & 0o777, 0o640);
        assert!(path("first").is_symlink() && path("sub/second").is_symlink());
        fs::remove_file(path("target")).unwrap();
    }
    bash(&folder, "$S simulate --games 4 --results first --record target").fails(2, &["would replace"]);
    bash(&folder, "$S simulate --games 4 --results /dev/stdout --record /dev/fd/1")
        .fails(2, &["would replace"]);
    bash(&folder, "$S simulate --games 4 --results /dev/null --record /dev/null").ok();
    bash(&folder, &format!("$S {} {}", WRITERS[0], "é".repeat(127))).ok();
}

#[test]
fn an_output_never_replaces_a_file_of_another_kind() {
    let folder = with_a_record();
    bash(
        &folder,
        "cp game game.csv; cp game game.html; cp game game.swr; echo older > notes; cksum * > .sums",
    )
    .ok();
    for writer in WRITERS.iter().chain(&["riichi review game --seat 0 --html"]) {
        for target in ["game.csv", "game.html", "game.swr", "notes"] {
            bash(&folder, &format!("$S {writer} {target}")).fails(1, &["would replace a file"]);
        }
    }
    bash(&folder, "$S simulate --games 1 --results saved").fails(1, &["no table of results"]);
    bash(&folder, "cksum * | cmp - .sums").ok();
    bash(&folder, "echo older > rows.csv; $S simulate --games 1 --results rows.csv && grep ^game, rows.csv")
        .ok();
}

#[test]
fn a_reader_that_leaves_turns_no_failure_into_success() {
    let folder = with_a_record();
    let logs = "mkdir logs; seq -f logs/the-log-of-game-%g 3000 | xargs -n 100 sh -c 'tee \"$@\" < game > /dev/null' -; sed 4d game > logs/zz";
    bash(&folder, &format!("{logs}; yes x | head -9 > bad; yes 1m | head -99999 >> bad; true")).ok();
    for line in [
        "riichi check logs",
        "riichi check -q logs/zz logs/zz",
        "riichi stats logs bad",
        "distance --keep-going --file bad",
    ] {
        bash(&folder, &format!("exec 3> >(true); wait $!; $S {line} >&3")).fails(1, &[]);
    }
    bash(&folder, "rm logs/zz; $S riichi check logs | head -1").ok();
}

#[test]
fn only_standard_output_may_close_quietly() {
    let folder = with_a_record();
    let line = "$S simulate --games 1e9 --seed 1 --json --results >(head -1 > /dev/null) --record keep";
    let run = bash(&folder, line).fails(1, &["cannot write /dev/fd/", "games are in keep", "--first-game"]);
    let first = games_in(&run.out);
    assert_eq!(games_recorded(folder.path().join("keep")), first);

    // Now `keep` is an older file, which a failed run leaves alone.
    let run = bash(&folder, line).fails(1, &[".part"]);
    assert_eq!(games_recorded(folder.path().join("keep")), first);
    assert_eq!(games_recorded(drafts(&folder).remove(0)), games_in(&run.out));

    for writer in WRITERS {
        bash(&folder, &format!("exec 3> >(true); wait $!; $S {writer} /dev/fd/3"))
            .fails(1, &["cannot write"]);
    }
    let run = bash(&folder, "$S simulate --games 1e15 --seed 1 --results /dev/stdout | head -1");
    assert_eq!((run.status, &*run.err), (0, ""));
    bash(&folder, "$S simulate --games 10000 --seed 1 --results /dev/stdout --record whole | head -1").ok();
    assert_eq!(games_recorded(folder.path().join("whole")), 10_000);
}

#[test]
fn a_draft_that_cannot_be_renamed_is_kept() {
    let folder = tempdir().unwrap();
    let walls = "{ $S wall --seed 1; until [ -e record.*.part ]; do sleep 0.01; done; mkdir rows; }";
    let run =
        bash(&folder, &format!("{walls} | $S simulate --walls - --json --results rows --record record"));
    let draft = drafts(&folder).remove(0);
    let run = run.fails(1, &["cannot write rows", draft.file_name().unwrap().to_str().unwrap()]);
    assert_eq!((games_in(&run.out), games_recorded(folder.path().join("record"))), (1, 1));
    assert_eq!(fs::read_to_string(draft).unwrap().lines().count(), 2);
}

#[test]
fn other_signals_are_as_ctrl_c_but_for_nohup() {
    let line = "$S simulate --seed 1 --games 1e15 --json --record games & started";
    for signal in ["TERM", "HUP"] {
        let folder = tempdir().unwrap();
        let script = format!("env --default-signal=HUP {line}; kill -{signal} $!; wait $!");
        let run = bash(&folder, &script).fails(130, &["Interrupted", "new file names"]);
        assert_eq!(games_recorded(folder.path().join("games")), games_in(&run.out));
        assert!(drafts(&folder).is_empty());
    }
    let script = format!("nohup {line}; kill -HUP $!; sleep 0.3; ls; kill $!; wait $!");
    assert!(bash(&tempdir().unwrap(), &script).fails(130, &[]).out.contains(".part"));
}

#[test]
fn an_interruption_is_told_even_if_the_summary_has_no_reader() {
    let script = "exec 3> >(true); wait $!; $S simulate --seed 1 --games 1e15 --results rows >&3 & started; kill $!; wait $!";
    bash(&tempdir().unwrap(), script).fails(130, &["--seed 1 --first-game"]);
}
