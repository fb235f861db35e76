//! Japanese scoring: from han and fu to payments, and from a hand to han and fu.
//!
//! Nothing here allocates.
//!
//! ```
//! use suitwise::scoring::{Circumstances, Flag, Rules, Yaku, score};
//! use suitwise::{Hand, Tile};
//!
//! let hand: Hand = "23567m234p67899s".parse()?;
//! let circumstances = Circumstances::new().with_flag(Flag::Riichi).with_self_draw(true);
//! let score = score(&hand, "1m".parse::<Tile>()?, &circumstances, Rules::DEFAULT)?;
//! assert!(score.has(Yaku::Pinfu));
//! assert_eq!((score.han(), score.fu()), (3, 20));
//! assert_eq!(score.payments().to_string(), "+2700 -1300 -700 -700");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod circumstances;
mod dora;
mod fu;
mod languages;
mod patterns;
mod payments;
mod rules;
mod score;
#[cfg(feature = "alloc")]
mod self_draws;
#[cfg(feature = "alloc")]
pub(crate) mod serialize;
mod settlement;
mod waits;
pub mod ways;
mod yaku;

pub use check::ScoreError;
pub use circumstances::{Circumstances, Flag, TooManyIndicators, Wind};
pub use fu::{FuItem, WaitShape};
pub use languages::Language;
pub use payments::{Limit, PayError, Payments, is_possible, pay};
#[cfg(feature = "std")]
pub(crate) use payments::{Worth, worths};
pub use rules::{Preset, Rule, Rules};
pub use score::{Score, score};
#[cfg(feature = "alloc")]
pub(crate) use self_draws::{Grade, SelfDraws};
pub use waits::{WaitValue, wait_values};
pub use yaku::{Value, Yaku};

#[allow(unused_imports, reason = "not every set of features needs them")]
pub(crate) use {
    dora::{indicated, indicated_among},
    payments::{YAKUMAN, round_fu},
    settlement::Settlement,
};
