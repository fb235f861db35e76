//! Zips of logs, reports that hold one, and an address for each round.

use crate::games::{LOGS, gzipped, lines, read, riichi, zipped};
use libtest_mimic::Trial;
use serde_json::json;
use suitwise::riichi::Seat;
use suitwise::riichi::logs::{Log, ReadError};

pub fn trials() -> Vec<Trial> {
    trials![
        a_zip_gives_its_games_in_the_order_of_their_names,
        commands_take_a_zip_as_a_folder_and_write_nothing_outside_their_own,
        a_report_gives_its_game_and_its_seat,
        each_round_has_an_address_and_together_they_are_the_game,
    ]
}

fn a_zip_gives_its_games_in_the_order_of_their_names() {
    let [a, b] = [0, 1].map(|number| LOGS[number].to_mjai());
    let packed = gzipped(b.as_bytes());
    let files =
        [("10.mjlog", &packed[..]), ("9.jsonl", a.as_bytes()), ("__MACOSX/._9", b"x"), ("notes.md", b"x")];
    let logs = Log::read_all(&zipped(&files)).unwrap();
    assert_eq!(logs.iter().map(Log::to_mjai).collect::<Vec<_>>(), [a.clone(), b]);

    let error = |bytes: &[u8]| Log::read_all(bytes).unwrap_err().to_string();
    assert!(error(&zipped(&[("a/bad.json", b"{\"type\":1}")])).starts_with("a/bad.json: line 1"));
    assert!(error(&zipped(&files)[..200]).contains("cannot be unpacked"));
    assert!(error(&zipped(&[("in", &zipped(&files))])).contains("zip within a zip"));
    let blanks = vec![b' '; Log::MOST_BYTES + 1];
    assert!(matches!(Log::read_all(&zipped(&[("large", &blanks)])), Err(ReadError::Limit(_))));
}

fn commands_take_a_zip_as_a_folder_and_write_nothing_outside_their_own() {
    let (folder, log) = (tempfile::tempdir().unwrap(), LOGS[0].to_mjai());
    let files = [("2026/a.jsonl", log.as_bytes()), ("../../up.jsonl", log.as_bytes()), ("2026/bad", b"x")];
    std::fs::write(folder.path().join("logs.zip"), zipped(&files)).unwrap();
    let (status, text) = riichi(folder.path(), "check logs.zip");
    assert!(
        status == 1 && text.contains("2026/a.jsonl: ok") && text.contains("2026/bad: unreadable"),
        "{text}"
    );
    assert!(
        riichi(folder.path(), "convert logs.zip --to addresses --out out").1.contains("Converted 2 games")
    );
    for file in ["out/2026/a.txt", "out/up.txt"] {
        assert_eq!(read(std::fs::read(folder.path().join(file)).unwrap()).to_mjai(), log);
    }
}

fn a_report_gives_its_game_and_its_seat() {
    let report =
        json!({"review": {"filler": "x".repeat(2 << 20)}, "player_id": 2, "mjai_log": lines(&LOGS[0])});
    let log = read(format!("{report:#}"));
    assert_eq!((log.to_mjai(), log.seat()), (LOGS[0].to_mjai(), Some(Seat::ALL[2])));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("report.json"), report.to_string()).unwrap();
    assert!(riichi(folder.path(), "review report.json").1.starts_with("Seat 2"));
}

fn each_round_has_an_address_and_together_they_are_the_game() {
    for log in &LOGS[..5] {
        let mut addresses = log.to_addresses().unwrap();
        assert!(addresses.iter().all(|address| read(address).check().unwrap().rounds == 1));
        assert_eq!(read(addresses.join("\r\n")).to_mjai(), log.to_mjai());
        addresses[3] = addresses[3].replacen("00],[", "00],[10,", 1);
        let error = Log::read(addresses.join("\r\n").as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("line 4: "), "{error}");
    }
}
