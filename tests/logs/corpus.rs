//! Real games from Tenhou and Mahjong Soul, which are not ours to commit.

use crate::common::corpus_test;
use crate::games::read;
use libtest_mimic::Trial;
use std::path::Path;
use suitwise::riichi::logs::{Log, Note, Unsupported};
use suitwise::riichi::{Event, Seat};

pub fn trials() -> Vec<Trial> {
    vec![
        corpus_test("corpus::each_file_has_its_verdict", each_file_has_its_verdict),
        corpus_test("corpus::mjlog_converts_to_its_twin", mjlog_converts_to_its_twin),
        corpus_test("corpus::conversions_keep_the_game", conversions_keep_the_game),
    ]
}

struct Source {
    file: String,
    bytes: Vec<u8>,
    events: String,
    rounds: usize,
    twin: String,
}

fn sources(corpus: &Path) -> Vec<Source> {
    let table = std::fs::read_to_string(corpus.join("logs/SOURCES.tsv")).unwrap();
    let source = |row: &str| {
        let cells: Vec<&str> = row.split('\t').collect();
        let bytes = std::fs::read(corpus.join("logs").join(cells[0])).unwrap();
        let [file, events, twin] = [0, 3, 6].map(|column| cells[column].to_owned());
        Source { file, bytes, events, rounds: cells[5].parse().unwrap(), twin }
    };
    let sources: Vec<Source> = table.lines().skip(1).map(source).collect();
    assert_eq!(sources.len(), 87);
    sources
}

fn each_file_has_its_verdict(corpus: &Path) {
    for Source { file, bytes, events, rounds, .. } in sources(corpus) {
        let verdict = read(bytes).check();
        // In this excerpt a riichi is accepted, and the winner is not paid its stick.
        if events.contains("EDITED-RESULT") || file == "tenhou6/005.json" {
            let fault = verdict.unwrap_err();
            assert!(
                matches!(fault.event(), Some(Event::Win(_))) && fault.unsupported().is_none(),
                "{file}: {fault}"
            );
            continue;
        }
        let mut checked = verdict.unwrap_or_else(|fault| panic!("{file}: {fault}"));
        if events.contains("EXCERPT") {
            checked.notes.retain(|note| !matches!(note, Note::Excerpt | Note::Unfinished));
        }
        let notes = [
            ("UNFINISHED", Note::Unfinished),
            ("OLD-RULE", Note::OldEnding),
            ("CUSTOM-LOBBY", Note::HouseRules(Unsupported::CustomLobby)),
            ("parlour-rules", Note::HouseRules(Unsupported::Parlour)),
        ];
        let notes = notes.into_iter().filter(|(word, _)| events.contains(word)).map(|(_, note)| note);
        assert_eq!((checked.rounds, checked.notes), (rounds, notes.collect()), "{file}");
    }
}

/// Against the twin's own events, which have not been through the engine.
fn mjlog_converts_to_its_twin(corpus: &Path) {
    let twins: Vec<Source> = sources(corpus).into_iter().filter(|source| !source.twin.is_empty()).collect();
    assert_eq!(twins.len(), 11);
    for Source { file, bytes, twin, .. } in twins {
        let converted = read(read(std::fs::read(corpus.join("logs").join(twin)).unwrap()).to_mjai());
        assert!(
            converted.events() == read(&bytes).events() && converted.names() == read(&bytes).names(),
            "{file}"
        );
    }
}

fn conversions_keep_the_game(corpus: &Path) {
    for Source { file, bytes, .. } in sources(corpus) {
        let Some(log) = Log::read(&bytes).ok().filter(|log| log.check().is_ok()) else { continue };
        let (mjai, tenhou) = (read(log.to_mjai()), log.to_tenhou().unwrap());
        let back = read(mjai.to_tenhou().unwrap());
        assert!(back.to_mjai() == log.to_mjai() && back.check() == log.check(), "{file}");

        // Tenhou's own spelling of every seat's tiles and moves.
        if file.starts_with("tenhou6") && !file.ends_with("011.json") {
            let rounds =
                |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap()["log"].take();
            let (theirs, ours) = (rounds(&bytes), rounds(tenhou.as_bytes()));
            for (theirs, ours) in theirs.as_array().unwrap().iter().zip(ours.as_array().unwrap()) {
                for list in 4..4 + 3 * Seat::ALL.len() {
                    assert_eq!(theirs[list], ours[list], "{file}");
                }
                assert_eq!((&theirs[16][0], &theirs[16][2][3]), (&ours[16][0], &ours[16][2][3]), "{file}");
            }
        }
    }
}
