//! Where a record's games came from.

use crate::contest::game::Seat;

/// The players' names and the seed of a run. They are for display: no replay depends on them.
///
/// ```
/// use suitwise::record::Header;
///
/// let header = Header::arena("mine", "contest");
/// assert_eq!(header.players(6), ["contest", "contest", "mine", "contest"]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub(super) seed: Option<u64>,
    /// In seats A to D of game 0.
    pub(super) players: [String; 4],
    /// Whether everybody moves on by one seat after each game.
    pub(super) rotates: bool,
}

impl Header {
    /// The longest name that a record takes, in bytes.
    pub const MAX_NAME: usize = 250;

    /// These players in seats A to D of every game.
    pub fn new(players: [&str; 4]) -> Self {
        Self { seed: None, players: players.map(String::from), rotates: false }
    }

    /// The seating of an [`Arena`](crate::simulation::Arena): the challenger in seat `N % 4` of game N.
    pub fn arena(challenger: &str, against: &str) -> Self {
        Self { rotates: true, ..Self::new([challenger, against, against, against]) }
    }

    /// The same with the seed of the walls, if they came from one.
    #[must_use]
    pub fn with_seed(self, seed: Option<u64>) -> Self {
        Self { seed, ..self }
    }

    /// The seed of the walls, if they came from one.
    pub const fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The names in seats A to D of the game with this number. A file's names can hold any characters.
    pub fn players(&self, game: u64) -> [&str; 4] {
        let moved = if self.rotates { (game % 4) as usize } else { 0 };
        Seat::ALL.map(|seat| self.players[(seat.index() + 4 - moved) % 4].as_str())
    }
}
