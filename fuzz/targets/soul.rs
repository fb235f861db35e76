//! The reader of Mahjong Soul's records, in protobuf and in JSON, from seeds of that kind.
#![no_main]

#[path = "common/logs.rs"]
mod logs;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| logs::check(bytes));
