//! The built-in policies. Each decides from its [`View`](crate::game::View) alone and keeps no state.

mod efficiency;
mod lookahead;
mod random;

pub use crate::contest::game::default_policy::Contest;
pub use efficiency::Efficiency;
pub use lookahead::Lookahead;
pub use random::Random;

use crate::contest::game::Player;
use std::str::FromStr;

/// The names that parse as a [`Player`].
pub const NAMES: &[&str] = &["contest", "random", "efficiency", "lookahead"];

static PLAYERS: phf::Map<&str, fn(&str) -> Player> = phf::phf_map! {
    "contest" => |_| Player::default(),
    "random" => |name| Player::new(name, Random),
    "efficiency" => |name| Player::new(name, Efficiency),
    "lookahead" => |name| Player::new(name, Lookahead),
};

/// A name that is none of [`NAMES`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no policy is called {0:?}; expected one of {names}", names = NAMES.join(", "))]
pub struct UnknownPolicy(String);

/// The built-in policy of this name, in either letter case.
impl FromStr for Player {
    type Err = UnknownPolicy;

    fn from_str(name: &str) -> Result<Self, UnknownPolicy> {
        let plain = name.trim().to_ascii_lowercase();
        PLAYERS.get(&plain).map(|make| make(&plain)).ok_or_else(|| UnknownPolicy(name.into()))
    }
}
