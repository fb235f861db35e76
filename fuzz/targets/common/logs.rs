//! What holds for a log of any format: no bytes panic its reader, the replay or the writers, and a log without a
//! fault converts to logs without a fault, of the same game.

use suitwise::riichi::logs::{Log, Stats};

pub fn check(bytes: &[u8]) {
    for log in Log::read_all(bytes).unwrap_or_default() {
        let (mjai, tenhou) = (log.to_mjai(), log.to_tenhou());
        let verdict = log.check();
        assert_eq!(Stats::default().add(&log).is_ok(), verdict.is_ok());
        let checked = match verdict {
            Ok(checked) => checked,
            Err(fault) => return assert!(fault.to_string().ends_with(fault.rule())),
        };
        for text in [mjai, tenhou.unwrap()] {
            let again = Log::read(text.as_bytes()).unwrap().check().unwrap();
            assert_eq!((again.rounds, again.standings), (checked.rounds, checked.standings));
        }
    }
}
