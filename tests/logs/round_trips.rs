//! Our own games, through every format and back.

use crate::games::{LOGS, NAMES, check, lines, play, read, text};
use crate::mjlog_writer;
use libtest_mimic::Trial;
use suitwise::riichi::logs::{Format, Log, Note};
use suitwise::riichi::{Action, Event, Game, Length, Rules};
use suitwise::scoring::{Preset, Rule};

pub fn trials() -> Vec<Trial> {
    trials![
        every_format_gives_the_same_game,
        every_preset_and_length_is_kept,
        the_samples_are_one_game,
        a_replay_has_every_decision_of_the_game,
        a_log_may_break_off_anywhere,
        a_pass_is_overruled_only_by_a_stronger_claim,
    ]
}

/// The replay's events are the game's own, so nothing is lost on the way.
#[track_caller]
fn assert_is_game(log: &Log, events: &[Event]) {
    let (mut replay, mut replayed) = (log.replay(), vec![Event::StartGame]);
    while let Some(step) = replay.step().unwrap() {
        replayed.extend(step.events);
    }
    replayed.push(Event::EndGame {
        scores: replay.checked().standings.map(|standings| standings.scores().into()),
    });
    assert!(replayed == events && replay.checked().notes.is_empty(), "{}", log.to_mjai());
    assert_eq!(log.names(), NAMES);
}

/// `SUITWISE_LOG_GAMES` sets the number of games.
fn every_format_gives_the_same_game() {
    let games = std::env::var("SUITWISE_LOG_GAMES").map_or(60, |games| games.parse().unwrap());
    for number in 0..games {
        let events = play(Rules::DEFAULT, number);
        let ours = Log::new(NAMES, Rules::DEFAULT, events.clone());
        let mjai = ours.to_mjai();
        let tenhou = read(read(&mjai).to_tenhou().unwrap());
        assert_eq!(tenhou.to_mjai(), mjai, "game {number}");
        assert_eq!(tenhou.events().len(), events.len());
        for log in [read(&mjai), tenhou, read(mjlog_writer::write(&ours).unwrap())] {
            assert_is_game(&log, &events);
        }
    }
}

fn every_preset_and_length_is_kept() {
    let closed_tanyao = Rules::DEFAULT.with_scoring(Rules::DEFAULT.scoring().with(Rule::OpenTanyao, false));
    for (number, rules) in
        (0..).zip(Preset::ALL.iter().map(|&preset| Rules::new(preset)).chain([closed_tanyao]))
    {
        for rules in Length::ALL.iter().map(|&length| rules.with_length(length)) {
            let events = play(rules, number);
            let ours = Log::new(NAMES, rules, events.clone());
            for log in [read(ours.to_mjai()), read(ours.to_tenhou().unwrap())] {
                assert_eq!(log.rules(), rules);
                assert_is_game(&log, &events);
            }
        }
    }
}

fn the_samples_are_one_game() {
    let mjai = include_str!("samples/east.jsonl").replace('\r', "");
    let others = [
        (Format::Tenhou, include_str!("samples/east.json")),
        (Format::Mjlog, include_str!("samples/east.xml")),
    ];
    for (format, sample) in others.into_iter().chain([(Format::Mjai, &*mjai)]) {
        let log = read(sample);
        assert_eq!((log.format(), log.rules().length()), (format, Length::East));
        assert!(log.check().unwrap().standings.is_some());
        assert_eq!(log.to_mjai(), mjai);
    }
}

/// The same walls, with the replay's actions, ask for the same decisions.
fn a_replay_has_every_decision_of_the_game() {
    for (number, log) in (0..10).zip(LOGS.iter()) {
        let (mut game, mut replay) = (Game::new(Rules::DEFAULT, 13, number), log.replay());
        while let Some(step) = replay.step().unwrap() {
            if let Some((decision, action)) = step.choice {
                assert_eq!(game.decision(), Some(decision));
                assert_eq!(game.view(decision.seat), step.round.view(decision.seat));
                game.apply(action).unwrap();
            }
        }
        assert_eq!(game.standings(), replay.checked().standings);
    }
}

fn a_log_may_break_off_anywhere() {
    let whole = lines(&LOGS[0]);
    for length in 1..250 {
        let cut = text(&whole[..length]);
        let log = read(&cut);
        assert_eq!(log.check().unwrap().notes, [Note::Unfinished], "after {length} events");
        assert_eq!(check(log.to_tenhou().unwrap()).unwrap().rounds, log.check().unwrap().rounds);
        let (mut replay, mut shown) = (log.replay(), 1);
        while let Some(step) = replay.step().unwrap() {
            assert_eq!(step.events, &LOGS[0].events()[shown..][..step.events.len()]);
            shown += step.events.len();
        }
    }
}

fn a_pass_is_overruled_only_by_a_stronger_claim() {
    let mut overruled = 0;
    for log in LOGS.iter() {
        let mut replay = log.replay();
        while let Some(step) = replay.step().unwrap() {
            if step.overruled {
                overruled += 1;
                assert_eq!(step.choice.unwrap().1, Action::Pass);
                let next = log.events()[step.at..].iter().find_map(Event::action).unwrap();
                assert!(matches!(next, Action::Ron | Action::Pong(_) | Action::OpenKong));
            }
        }
    }
    assert!(overruled > 10);
}
