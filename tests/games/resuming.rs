//! A run that breaks off goes on to the files of an unbroken one, and no other run gets into its folder.

use crate::outputs::bash;
use tempfile::tempdir;

const RUNS: [&str; 2] =
    ["riichi simulate --seed 1 --length round", "riichi arena random --seed 1 --length round"];

#[test]
fn a_run_that_meets_a_full_disk_counts_only_what_it_wrote() {
    let runs = [
        (RUNS[0], "--logs $1", 200, 7),
        (RUNS[1], "--logs $1", 200, 7),
        (RUNS[0], "--logs $1 --gzip --results $1.$2.csv", 400, 9),
        ("simulate --seed 1", "--results $1.$2.csv", 40_000, 200),
        ("arena random --seed 1", "--results $1.$2.csv --record $1.$2.swr", 4000, 200),
    ];
    for (run, files, games, most_kilobytes) in runs {
        let script = format!(
            r#"set -e; mkdir whole parts; run() {{ $S {run} --json {files} "${{@:3}}"; }}
            run whole 1 --games {games} > whole.json
            (ulimit -f {most_kilobytes}; ! run parts 1 --games {games}) 2> said | cat > first.json
            grep -q 'File too large' said
            run parts 2 $(sed -n 's/.*The rest of the run is --seed 1//p' said) > rest.json
            $S merge --json first.json rest.json | cmp - whole.json
            diff -r whole parts
            [ ! -e whole.1.csv ] || {{ cat parts.1.csv; tail -n +2 parts.2.csv; }} | cmp - whole.1.csv
            [ ! -e whole.1.swr ] || {{ $S replay parts.1.swr; $S replay parts.2.swr; }} | cmp - <($S replay whole.1.swr)
            ! ls *.part"#
        );
        bash(&tempdir().unwrap(), &script).ok();
    }
}

#[test]
fn a_run_that_is_killed_goes_on_from_any_game_that_it_had_reached() {
    for run in RUNS {
        // A kill may leave the draft of the next log, whose name is always the same.
        let script = format!(
            r#"set -e; $S {run} --games 1e9 --logs parts & until [ -e parts/40.jsonl ]; do sleep 0.01; done
            kill -KILL $!; wait $! || true
            next=$(ls parts | grep -c 'jsonl$'); first=$((next / 4 * 4))
            $S {run} --games $((first + 8)) --logs whole
            python3 -c "import zlib; log = open('whole/$next.jsonl', 'rb').read()
open('parts/$next.jsonl.%06x.part' % (zlib.crc32(log) >> 8), 'wb').write(log[:99])"
            cp -r parts again
            $S {run} --first-game $first --games 8 --logs parts; diff -r whole parts
            $S {run} --games $((first + 8)) --logs again; diff -r whole again"#
        );
        bash(&tempdir().unwrap(), &script).ok();
    }
}

#[test]
fn a_folder_takes_no_other_run() {
    let folder = tempdir().unwrap();
    let run = |line: &str, logs| bash(&folder, &format!("$S riichi {line} --games 4 --logs {logs}"));
    let bot = |name| format!("--bot {name}=\"$S riichi bot --policy efficiency\" --players {name}");
    run("simulate --seed 1 --length east", "plain").ok();
    run(&format!("simulate --seed 1 --length east {}", bot("one")), "bots").ok();
    let sums = || bash(&folder, "cksum */* */.players").ok();
    let before = sums();
    for (line, logs, reason) in [
        ("simulate --seed 2", "plain", "another seed"),
        ("simulate --seed 1 --gzip", "plain", "gzip"),
        ("simulate --seed 1 --players efficiency,efficiency,expert,efficiency", "plain", "seat 2"),
        ("simulate --seed 1 --rule ties=shared", "plain", "its rules are tenhou"),
        ("arena efficiency --seed 1", "plain", "other players"),
        (&format!("simulate --seed 1 {}", bot("one")), "plain", "other players"),
        (&format!("simulate --seed 1 {}", bot("two")), "bots", "other players"),
        ("simulate --seed 1", "bots", "other players"),
    ] {
        for first in [0, 8] {
            run(&format!("{line} --length east --first-game {first}"), logs)
                .fails(1, &["another run", reason]);
        }
    }
    for results in ["plain/0.jsonl", "bots/../plain/9.jsonl"] {
        run(&format!("simulate --seed 1 --length east --results {results}"), "plain")
            .fails(2, &["would replace"]);
    }
    run("simulate --seed 1 --results new/0.jsonl", "new").fails(2, &["would replace"]);
    assert_eq!(sums(), before);
    run(&format!("simulate --seed 1 --length east --first-game 4 {}", bot("one")), "bots").ok();
}

#[test]
fn a_log_is_never_replaced_by_another_game() {
    let folder = tempdir().unwrap();
    let line = |policy| {
        format!(
            "$S {} --games 1 --logs logs --bot one=\"$S riichi bot --policy {policy}\" --players one",
            RUNS[0]
        )
    };
    bash(&folder, &format!("{} && cp logs/0.jsonl kept", line("efficiency"))).ok();
    bash(&folder, &line("random")).fails(1, &["0.jsonl: it holds another game"]);
    bash(&folder, "cmp kept logs/0.jsonl").ok();
}
