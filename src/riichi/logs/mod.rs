//! Logs of games: reading, checking, converting and counting.
//!
//! A [`Log`] is read from Tenhou's mjlog XML, tenhou.net/6 JSON, Mahjong Soul's records or MJAI. Its [`Replay`] plays the logged choices
//! through the engine and compares what follows; checking, converting and counting all rest on that. Only [`files`]
//! needs a file system, and nothing needs a thread or a clock.

mod archive;
pub mod files;
mod infer;
mod join;
mod log;
mod position;
mod read;
mod remark;
mod replay;
mod stats;
mod table_keys;
mod verdict;
mod write;
mod yaku_names;

pub use log::{Format, Log};
pub use read::ReadError;
pub use remark::{Remark, RemarkKind, RemarkedRound};
pub use replay::{Replay, Step};
pub use stats::{PlayerStats, PublishedRates, Stats};
pub use verdict::{Checked, Fault, Note, Unsupported};
pub use write::WriteError;

#[cfg(feature = "cli")]
pub(crate) use {read::is_address, stats::Tally};
