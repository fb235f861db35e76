//! What holds for a log of any format: no bytes panic its reader, the replays, the page or the writers, and a log
//! without a fault converts to logs without a fault, of the same game.

use suitwise::riichi::logs::{Log, Stats};
use suitwise::riichi::page::Page;

pub fn check(bytes: &[u8]) {
    for log in Log::read_all(bytes).unwrap_or_default() {
        let (mjai, tenhou, counted) = (log.to_mjai(), log.to_tenhou(), Stats::default().add(&log));
        drop(Page::new(&log));
        let checked = match log.check() {
            Ok(checked) => checked,
            Err(fault) => return assert!(fault.to_string().contains(fault.rule())),
        };
        assert!(counted.is_ok());
        let hides = checked.notes.iter().any(|note| note.name() == "hidden_hands");
        assert_eq!(tenhou.is_err(), hides);
        for text in [mjai].into_iter().chain(tenhou) {
            let again = Log::read(text.as_bytes()).unwrap().check().unwrap();
            assert_eq!((again.rounds, again.standings), (checked.rounds, checked.standings));
        }
    }
}
