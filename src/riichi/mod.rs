//! Japanese mahjong for four players or three: whole games, policies, simulations and logs.
//!
//! ```
//! use suitwise::riichi::policy::{Efficiency, Policy};
//! use suitwise::riichi::{Game, Rules};
//!
//! let mut game = Game::new(Rules::DEFAULT, 1, 0);
//! while let Some(decision) = game.decision() {
//!     let action = Efficiency.choose(&game.view(decision.seat), &decision.choices)?;
//!     game.apply(action)?;
//! }
//! assert_eq!(game.scores().iter().sum::<i32>(), 100_000);
//! # Ok::<(), suitwise::riichi::policy::PolicyError>(())
//! ```

mod dice;
mod game;

#[cfg(feature = "bots")]
pub mod bot;
#[cfg(feature = "logs")]
pub mod logs;
pub mod mjai;
pub mod needs;
#[cfg(feature = "logs")]
pub mod page;
pub mod policy;
pub mod position;
#[cfg(feature = "logs")]
pub mod review;
pub mod simulation;

pub use game::{
    Action, BySeat, Choices, Deal, Decision, Discard, DrawReason, Event, FollowError, Follower, Furiten,
    Game, IllegalAction, Indicators, LaidMeld, Length, Next, NoWin, Round, RuleChanges, Rules, RulesError,
    Seat, Seats, Standings, Start, Table, View, Wall, WallError, Win,
};
#[allow(unused_imports, reason = "not every set of features needs them")]
pub(crate) use game::{LastSticks, Scoreboard, TripleRon, Unseen, places, red_first};
