//! One named test for each corner of Tenhou's rules, and of Mahjong Soul's. The peer plays along in each.
//! `table_rules` has those on which tables differ.

mod calls;
mod draws;
mod ending;
mod kongs;
mod payments;
mod riichi;
mod table_rules;
mod three_player;

/// Waits on 1s and 4s, with pinfu on either.
const PINFU: &str = "234567m567p23s99s";
/// Waits on the same.
const PINFU_TOO: &str = "678m234678p23s88s";
const PINFU_THREE: &str = "123m123p11p23678s";
/// Waits on 2s, without a yaku.
const NO_YAKU: &str = "123789m888p13s44z";
