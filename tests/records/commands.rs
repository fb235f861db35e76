//! `--record` and `replay`.

use crate::common::{command, suitwise};
use crate::{layout, run_in, sample};
use std::fs::{self, File};
use std::path::Path;
use suitwise::game::Wall;
use suitwise::record::{Header, Reader};
use tempfile::tempdir;

fn read(folder: impl AsRef<Path>, name: &str) -> Vec<u8> {
    fs::read(folder.as_ref().join(name)).unwrap()
}

fn header(folder: impl AsRef<Path>, name: &str) -> Header {
    Reader::new(&read(folder, name)[..]).unwrap().header().clone()
}

#[test]
fn a_played_game_replays_under_its_number() {
    let dir = tempdir().unwrap();
    let log = run_in(&dir, "play --seed 5 --game 12 --players random --record @one").ok();
    assert_eq!(log, run_in(&dir, "play --seed 5 --game 12 --players random").ok());
    assert_eq!(run_in(&dir, "replay @one").ok(), log);
    assert_eq!(run_in(&dir, "replay @one --game 12").ok(), log);
    assert_eq!(header(&dir, "one"), Header::new(["random"; 4]).with_seed(Some(5)));
    run_in(&dir, "replay @one --game 0").fails(1, &["there is no game 0", "holds only game 12"]);
}

#[test]
fn a_simulation_replays_whatever_its_threads() {
    let (dir, run) = (tempdir().unwrap(), "simulate --seed 3 --first-game 100 --games 50 --json");
    let players = "--players efficiency,random,contest,contest";
    let summary = run_in(&dir, &format!("{run} {players} --threads 1 --record @one")).ok();
    assert_eq!(summary, run_in(&dir, &format!("{run} {players}")).ok());
    run_in(&dir, &format!("{run} {players} --threads 3 --record @three")).ok();
    assert_eq!(read(&dir, "one"), read(&dir, "three"));

    let play = |game| run_in(&dir, &format!("play --seed 3 --game {game} {players}")).ok();
    assert_eq!(run_in(&dir, "replay @one").ok(), (100..150).map(play).collect::<String>());
    assert_eq!(run_in(&dir, "replay @one --game 149").ok(), play(149));
    run_in(&dir, "replay @one --game 3").fails(1, &["no game 3", "holds 50 games, numbered 100 to 149"]);
}

#[test]
fn a_picked_seed_is_kept_and_given_walls_have_none() {
    let dir = tempdir().unwrap();
    let summary = run_in(&dir, "simulate --games 1 --json --record @picked").ok();
    let summary: serde_json::Value = serde_json::from_str(&summary).unwrap();
    assert_eq!(
        header(&dir, "picked").seed().unwrap().to_string(),
        summary["seed"].to_string().trim_matches('"')
    );

    fs::write(dir.path().join("walls"), format!("{}{}", Wall::seeded(8, 0), Wall::seeded(8, 1))).unwrap();
    run_in(&dir, "simulate --walls @walls --record @given").ok();
    assert_eq!(header(&dir, "given").seed(), None);
    assert_eq!(run_in(&dir, "replay @given --game 1").ok(), run_in(&dir, "play --seed 8 --game 1").ok());
}

#[test]
fn an_arena_game_names_the_challenger_in_its_seat() {
    let dir = tempdir().unwrap();
    run_in(&dir, "arena random --seed 2 --first-game 4 --games 8 --record @arena").ok();
    let games: Vec<_> = Reader::new(&read(&dir, "arena")[..]).unwrap().map(Result::unwrap).collect();
    assert_eq!(games.iter().map(|game| game.number()).collect::<Vec<_>>(), Vec::from_iter(4..12));
    for game in games {
        let play =
            format!("play --seed 2 --game {} --players {}", game.number() / 4, game.players().join(","));
        assert_eq!(game.log().to_string(), run_in(&dir, &play).ok());
    }
}

#[test]
fn a_record_of_no_games_is_whole() {
    let dir = tempdir().unwrap();
    run_in(&dir, "simulate --seed 1 --games 0 --record @none").ok();
    assert_eq!(run_in(&dir, "replay @none").ok(), "");
    run_in(&dir, "replay @none --html @page").fails(1, &["holds no games"]);
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let (dir, wall) = (tempdir().unwrap(), Wall::seeded(1, 0).to_string());
    fs::write(dir.path().join("wall"), &wall).unwrap();
    fs::write(dir.path().join("saved"), sample()).unwrap();
    fs::create_dir(dir.path().join("sub")).unwrap();
    for (line, reason) in [
        ("play @wall --record @wall", "--record would replace the wall in"),
        ("simulate --walls @wall --record @sub/../wall", "--record would replace the walls in"),
        ("simulate --walls @wall --results @wall", "--results would replace the walls in"),
        ("simulate --games 4 --results @new --record @sub/../new", "would replace the --results in"),
        ("arena random --games 4 --results @saved --record @saved", "would replace the --results in"),
        ("replay @saved --html @saved", "--html would replace the record in"),
        ("play @wall --record -", "--record needs a file"),
    ] {
        run_in(&dir, line).fails(2, &[reason]);
    }
    if cfg!(target_os = "linux") {
        let stdin = File::open(dir.path().join("wall")).unwrap();
        let output = command().args(["play", "--record", "wall"]).current_dir(&dir).stdin(stdin).output();
        assert_eq!(output.unwrap().status.code(), Some(2));
    }
    assert_eq!((read(&dir, "wall"), read(&dir, "saved")), (wall.into_bytes(), sample()));
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 3);
}

#[test]
fn a_failed_run_leaves_an_older_file_as_it_was() {
    let dir = tempdir().unwrap();
    let older = ["older.swr", "older.html", "older.csv"];
    older.iter().for_each(|name| fs::write(dir.path().join(name), "older").unwrap());
    fs::write(dir.path().join("walls"), format!("{}1M oops", Wall::seeded(1, 0))).unwrap();
    fs::write(dir.path().join("cut"), &sample()[..sample().len() - 1]).unwrap();
    run_in(&dir, "simulate --walls @walls --record @older.swr").fails(1, &["wall 2"]);
    run_in(&dir, "play @walls --record @older.swr").fails(1, &["wall 1"]);
    run_in(&dir, "replay @cut --html @older.html").fails(1, &["cut short"]);
    run_in(&dir, "simulate --games 4 --results @older.csv --record @nowhere/new").fails(1, &["cannot write"]);
    if cfg!(target_os = "linux") {
        run_in(&dir, "simulate --games 4 --record @older.swr --results /dev/full").fails(1, &["/dev/full"]);
        run_in(&dir, "simulate --games 4 --results @older.csv --record /dev/full").fails(1, &["/dev/full"]);
    }
    assert_eq!(older.map(|name| read(&dir, name)), [b"older"; 3]);
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 5);
}

#[test]
fn a_page_shows_the_first_game_unless_told_which() {
    let dir = tempdir().unwrap();
    run_in(&dir, "simulate --seed 3 --first-game 7 --games 2 --record @two").ok();
    let run = run_in(&dir, "replay @two --html @page");
    assert!(run.err.contains("holds 2 games, numbered 7 to 8. The page shows game 7; --game N"), "{run:?}");
    assert_eq!(run.ok(), "");
    assert_eq!(run_in(&dir, "replay @two --game 7 --html -").ok().into_bytes(), read(&dir, "page"));
    let run = run_in(&dir, "replay @two --game 8 --html -");
    assert_eq!(run.err, "");
    assert!(run.ok().contains("<h1>Game 8 of seed 3</h1>"));
}

#[test]
fn names_from_a_file_reach_no_markup_and_no_terminal() {
    let mut bodies = layout::bodies(&sample());
    bodies[0] = layout::header(None, ["</script><i>", "\u{1b}[2J", "<!--", "\u{202e}"], false);
    let page = suitwise(&["replay", "--html", "-"], layout::sealed(&bodies)).ok();
    let plain = suitwise(&["replay", "--html", "-"], sample()).ok();
    assert_eq!(page.matches('<').count(), plain.matches('<').count());
    assert!(!page.contains(['\u{1b}', '\u{202e}']));
}
