//! The readers of zips and of reports, from seeds of that kind.
#![no_main]

#[path = "common/logs.rs"]
mod logs;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| logs::check(bytes));
