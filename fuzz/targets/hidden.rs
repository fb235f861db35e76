//! The replay of logs with hidden hands, from seeds of that kind.
#![no_main]

#[path = "common/logs.rs"]
mod logs;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| logs::check(bytes));
