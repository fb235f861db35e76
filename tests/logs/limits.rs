//! What is no log, or too much of one, is refused with its cause.

use crate::games::{LOGS, gzipped};
use libtest_mimic::Trial;
use suitwise::riichi::logs::Log;

pub fn trials() -> Vec<Trial> {
    trials![each_limit_is_named, each_malformed_file_is_named]
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let error = Log::read_all(bytes.as_ref()).map(|logs| logs.len()).unwrap_err().to_string();
    assert!(error.contains(cause) && error.len() < 300, "{error}");
}

fn each_limit_is_named() {
    let start = "{\"type\":\"start_game\"}";
    assert_refused(vec![b' '; Log::MOST_BYTES + 1], "32 MiB in a file");
    assert_refused(gzipped(&[b' '; 1 << 20]).repeat(1000), "32 MiB unpacked");
    assert_refused(gzipped(&gzipped(&gzipped(b"{}"))), "two layers of gzip");
    assert_refused("[".repeat(100_000), "32 levels");
    assert_refused(format!("{start}{{\"meta\":{}", "[".repeat(2_000_000)), "1 MiB in a JSON object");
    assert_refused(format!("<mjloggm>{}", "<a>".repeat(100_000)), "32 levels");
    assert_refused(format!("{{\"log\":[{}0]}}", "0,".repeat(600_000)), "1 MiB in a JSON object");
    assert_refused(format!("{{\"data\":\"{}", "A".repeat(9 << 20)), "8 MiB in a record");
    assert_refused(format!("<mjloggm>{}", "<T1/>".repeat(500_001)), "500,000 events");
    assert_refused(start.repeat(10_001), "10,000 games");
    assert_refused(LOGS[0].to_mjai().replace("Ann", &"n".repeat(1001)), "1,000 bytes in a name");
}

fn each_malformed_file_is_named() {
    let (mjai, tenhou) = (LOGS[0].to_mjai(), LOGS[0].to_tenhou().unwrap());
    assert_refused("", "empty");
    assert_refused("[]", "no game");
    assert_refused("hello", "neither mjlog XML");
    assert_refused("{\"games\":1}", "neither MJAI's `type`");
    assert_refused("<html><body>404</body></html>", "root is not <mjloggm>");
    assert_refused("<!DOCTYPE a [<!ENTITY b \"c\">]><mjloggm/>", "DOCTYPE");
    assert_refused("<mjloggm><T136/>", "event 2 <T136>: a tile is a number from 0 to 135");
    assert_refused("<mjloggm><INIT seed=\"0\"/>", "`seed` must be 6 numbers");
    assert_refused(b"PK\x03\x04", "the zip cannot be unpacked");
    assert_refused(b"{\"type\":\"start_game\"}\r\n{\"\xe9\"}", "line 2 is not UTF-8");
    assert_refused(&gzipped(mjai.as_bytes())[..500], "damaged or cut off");
    assert_refused(mjai.replacen("\"actor\":0", "\"actor\":4", 1), "line 3: `actor` must be a seat");
    assert_refused(mjai.replacen("\"actor\":0", "\"actor\":0,\"actor\":1", 1), "line 3: duplicate field");
    assert_refused(mjai.replacen("\"pai\":\"", "\"pai\":\"x", 1), "is no MJAI tile");
    assert_refused(mjai.replacen("dahai", "discard", 1), "line 4: unknown variant `discard`");
    assert_refused(mjai.replacen("\"names\"", "\"rules\":\"mine\",\"names\"", 1), "`rules` is \"mine\"");
    assert_refused(&tenhou.as_bytes()[..tenhou.find("和了").unwrap()], "cut off");
    assert_refused(tenhou.replacen(",60,", ",99,", 1), "round 1 of `log`: 99 is no tile");
}
