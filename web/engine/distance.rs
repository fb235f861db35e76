//! A small module that only finds distances.
#![allow(unsafe_code, reason = "no_mangle; the exports are the module's only symbols")]

mod exchange;
#[allow(dead_code, reason = "the whole engine has more to refuse")]
mod refusal;
