//! Policies with names, and the copies of them that one thread plays with.

use crate::riichi::Seat;
use crate::riichi::policy::{self, Expert, Policy, UnknownPolicy, Weights};
use std::fmt;
use std::sync::Arc;

/// A policy with a name, ready to take a seat in any number of games. The default is `efficiency`.
///
/// ```
/// use suitwise::riichi::simulation::Player;
///
/// let player: Player = "Random".parse()?;
/// assert_eq!(player.name(), "random");
/// # Ok::<(), suitwise::riichi::policy::UnknownPolicy>(())
/// ```
#[derive(Clone)]
pub struct Player {
    name: Arc<str>,
    make: Arc<dyn Fn() -> Box<dyn Policy> + Send + Sync>,
    /// Whether one copy may play a seat in game after game.
    lasts: bool,
}

impl Player {
    /// Each game gets a fresh clone of `policy`, so that no result depends on the order of games.
    pub fn new(name: &str, policy: impl Policy + Clone + Send + Sync + 'static) -> Self {
        Self { name: name.into(), make: Arc::new(move || Box::new(policy.clone())), lasts: false }
    }

    /// For a policy that is dear to make. Each thread makes at most one for each seat, and keeps it for the whole
    /// run. If its play depends on earlier games, results will depend on the threads.
    pub fn lasting(name: &str, make: impl Fn() -> Box<dyn Policy> + Send + Sync + 'static) -> Self {
        Self { name: name.into(), make: Arc::new(make), lasts: true }
    }

    /// An [`Expert`] with these weights.
    pub fn expert(name: &str, weights: Arc<Weights>) -> Self {
        Self::lasting(name, move || Box::new(Expert::with_weights(weights.clone())))
    }

    /// The name that summaries give.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl std::str::FromStr for Player {
    type Err = UnknownPolicy;

    fn from_str(name: &str) -> Result<Self, UnknownPolicy> {
        policy::named(name)?;
        let name = name.trim().to_ascii_lowercase();
        Ok(Self::lasting(&name.clone(), move || policy::named(&name).expect("the name was checked")))
    }
}

impl Default for Player {
    fn default() -> Self {
        "efficiency".parse().expect("it is built in")
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Player").field(&self.name).finish()
    }
}

/// One thread's policies.
pub(super) struct Bench<'a> {
    players: &'a [Player],
    /// For each seat, each player's policy once it has sat there.
    seats: [[Option<Box<dyn Policy>>; 4]; 4],
}

impl<'a> Bench<'a> {
    /// There are at most four players.
    pub(super) fn new(players: &'a [Player]) -> Self {
        Self { players, seats: Default::default() }
    }

    /// The policies for a new game, in which each seat has the player with that index.
    pub(super) fn seat(&mut self, seating: [usize; 4]) -> [&mut dyn Policy; 4] {
        let (players, mut seating) = (self.players, seating.into_iter());
        self.seats.each_mut().map(|policies| {
            let index = seating.next().expect("there are four");
            policies[index].take_if(|_| !players[index].lasts);
            &mut **policies[index].get_or_insert_with(|| (players[index].make)()) as &mut dyn Policy
        })
    }

    pub(super) fn name(&self, seating: [usize; 4], seat: Seat) -> &'a str {
        self.players[seating[seat.index()]].name()
    }
}
