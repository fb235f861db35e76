//! Logs in which one seat's hand alone is shown.

use crate::common::corpus_test;
use crate::games::{LOGS, check, lines, masked, read, text};
use libtest_mimic::Trial;
use serde_json::{Value, json};
use std::path::Path;
use suitwise::riichi::logs::{Log, Note, Stats, files};
use suitwise::riichi::page::Page;
use suitwise::riichi::review::Review;
use suitwise::riichi::{Event, Seat};

pub fn trials() -> Vec<Trial> {
    let mut trials = trials![
        each_seat_meets_the_same_decisions_as_in_the_full_log,
        the_review_and_the_figures_are_those_of_the_full_log,
        a_bot_that_is_sent_no_results_is_still_followed,
        a_hand_that_is_shown_as_it_wins_is_scored,
        no_page_or_conversion_shows_a_tile_that_the_log_hides,
    ];
    trials.push(corpus_test("hidden::real_games_give_each_seat_the_same_decisions", real_games));
    trials
}

/// All that a review is made from.
fn decisions(log: &Log, seat: Seat) -> Vec<impl PartialEq + use<>> {
    let (mut replay, mut all) = (log.replay_leniently(), Vec::new());
    while let Some(step) = replay.step().unwrap() {
        let (view, choice) =
            (step.round.view(seat), step.choice.filter(|(decision, _)| decision.seat == seat));
        all.extend(choice.map(|choice| {
            (view.table().clone(), view.hand(), view.furiten(), choice, step.overruled, step.at)
        }));
    }
    all
}

fn assert_alike(log: &Log, name: &str) {
    let lines = lines(log);
    let full = read(text(&lines));
    for seat in log.seats().iter() {
        let own = read(text(&masked(&lines, seat.index())));
        assert!(decisions(&own, seat) == decisions(&full, seat), "{name}, seat {seat}");
        if let Ok(whole) = full.check() {
            let checked = own.check().unwrap_or_else(|fault| panic!("{name}, seat {seat}: {fault}"));
            assert_eq!((checked.rounds, checked.standings), (whole.rounds, whole.standings), "{name}");
            assert!(checked.notes.contains(&Note::HiddenHands) && own.seat() == Some(seat));
        }
    }
}

fn each_seat_meets_the_same_decisions_as_in_the_full_log() {
    LOGS.iter().enumerate().for_each(|(number, log)| assert_alike(log, &number.to_string()));
}

fn real_games(corpus: &Path) {
    // The third ends with a nagashi mangan, which does not show whether the dealer was ready.
    let files =
        ["logs", "judged", "phoenix/152.xml.gz"].into_iter().flat_map(|it| files::within(&corpus.join(it)));
    let logs: Vec<_> =
        files.filter_map(|file| Some((Log::read(&file.bytes().unwrap()).ok()?, file))).collect();
    assert!(logs.len() >= 90);
    logs.iter().for_each(|(log, file)| assert_alike(log, &file.path().to_string_lossy()));
}

fn the_review_and_the_figures_are_those_of_the_full_log() {
    let (own, seat) = (read(text(&masked(&lines(&LOGS[0]), 2))), Seat::ALL[2]);
    assert_eq!(Review::of(&own, seat), Review::of(&LOGS[0], seat));
    let figures = |log| {
        let mut stats = Stats::default();
        assert_eq!(stats.add(log), Ok(vec![]));
        json!(stats)
    };
    assert_eq!(figures(&own), figures(&LOGS[0]));
    let refusal = Review::of(&own, Seat::ALL[0]).unwrap_err();
    assert_eq!(refusal.rule(), "the log hides seat 0's hand; it shows seat 2's");
}

fn a_bot_that_is_sent_no_results_is_still_followed() {
    let mut own = masked(&lines(&LOGS[0]), 1);
    own.retain(|line| line["type"] != "hora" && line["type"] != "ryukyoku");
    let (log, seat) = (read(text(&own)), Seat::ALL[1]);
    assert!(log.check().unwrap().notes.contains(&Note::NoResult));
    let (found, all) = (decisions(&log, seat).len(), decisions(&LOGS[0], seat).len());
    assert!(found <= all && found + LOGS[0].check().unwrap().rounds >= all, "{found} of {all}");

    // Without its payments, a result is known from the next scores.
    let mut own = masked(&lines(&LOGS[0]), 1);
    own.iter_mut().for_each(|line| drop(line.as_object_mut().unwrap().remove("deltas")));
    assert!(check(text(&own)).unwrap().rounds + 1 >= LOGS[0].check().unwrap().rounds);
}

fn a_hand_that_is_shown_as_it_wins_is_scored() {
    let (mut replay, mut lines) = (LOGS[0].replay(), lines(&LOGS[0]));
    let (mut last, mut watcher) = (0, 0);
    while let Some(step) = replay.step().unwrap() {
        if let [Event::Win(win), Event::EndRound] = step.events {
            let name = |piece| json!(Event::Dora { indicator: piece })["dora_marker"].take();
            (last, watcher) = (step.at - 2, win.seat.next().index());
            lines[last]["hora_tehais"] =
                step.round.view(win.seat).hand().pieces().map(name).collect::<Value>();
            (lines[last]["pai"], lines[last]["fan"]) =
                (name(win.piece.unwrap()), win.score.unwrap().han().into());
        }
    }
    (0..4).for_each(|seat| assert_eq!(check(text(&masked(&lines, seat))).map(drop), Ok(())));
    lines[last]["fan"] = 40.into();
    assert!(check(text(&masked(&lines, watcher))).unwrap_err().rule().contains("wrong han"));
}

fn no_page_or_conversion_shows_a_tile_that_the_log_hides() {
    let own = text(&masked(&lines(&LOGS[1]), 3));
    assert_eq!(lines(&read(&own)), masked(&lines(&LOGS[1]), 3));
    assert!(read(&own).to_tenhou().is_err());
    let page = json!(Page::new(&read(&own)).unwrap());
    let places =
        page["steps"].as_array().unwrap().iter().flat_map(|step| &step["places"].as_array().unwrap()[..3]);
    let places: Vec<&Value> = places.filter(|place| !place.is_null()).collect();
    assert!(places.len() > 500 && page["seat"] == 3);
    for place in places {
        let melded = 3 * place["melds"].as_array().unwrap().len() as u64;
        assert!(
            place["tiles"] == "" && matches!(place["hidden"].as_u64().unwrap() + melded, 13 | 14),
            "{place}"
        );
    }
}
