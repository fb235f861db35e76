//! The engine: one implementation of the rules for simulations, logs, bots and environments.
//!
//! | Layer | Holds |
//! |---|---|
//! | [`Table`] | What everybody sees |
//! | `OwnTiles` | What one seat alone sees |
//! | [`View`] | The table and one seat's own tiles. The files in `rules` say what that seat may do |
//! | [`Round`] | The table, every seat's tiles and the wall: it asks, applies and deals |
//! | [`Game`] | Rounds on seeded walls |
//! | [`Follower`] | A view that is kept up from events alone, for a seat at another program's table |

mod action;
mod choices;
mod event;
mod follower;
mod moment;
mod own_tiles;
mod pieces;
mod reading;
mod round;
mod rules;
mod seat;
mod seats;
mod settings;
mod start;
mod table;
mod view;
mod wall;
mod whole;

pub use action::{Action, IllegalAction};
pub use choices::{Choices, Decision};
pub use event::{Deal, DrawReason, Event, Indicators, NoWin, Win};
pub use follower::{FollowError, Follower};
pub(crate) use moment::{Layout, Moment};
pub use round::Round;
pub(crate) use round::Unseen;
pub use rules::{Furiten, Next, Standings};
pub(crate) use rules::{Scoreboard, places};
pub use seat::Seat;
pub use seats::{BySeat, Seats};
pub(crate) use settings::{LastSticks, Ties, TripleRon};
pub use settings::{Length, RuleChanges, Rules, RulesError};
pub(crate) use start::STICK;
pub use start::Start;
pub use table::{Discard, LaidMeld, Table};
pub use view::View;
pub(crate) use view::red_first;
pub(crate) use wall::check as check_pieces;
pub use wall::{Wall, WallError};
pub use whole::Game;
