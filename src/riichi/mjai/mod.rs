//! MJAI, the field's format for events and for a bot's answers: one JSON object each.
//!
//! An [`Event`](super::Event) serialises as riichienv writes it, and deserialises from every dialect.

mod read;
mod rule_keys;
mod tiles;
mod write;

pub use read::MessageError;
pub use write::{answer, start_game};

#[allow(unused_imports, reason = "for logs and bots")]
pub(crate) use {
    read::{Kind, Message, in_hand_order},
    rule_keys::RuleKeys,
    tiles::Pai,
};
