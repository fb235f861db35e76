//! Policies, and the named players that seat them.

use super::action::{Action, Decision, Offer};
use super::seat::Seat;
use super::seat_hand::SeatHand;
use super::strategy;
use super::tracker::{TableTracker, Tracker};
use super::view::View;
use crate::lookup::BaseInstructions;
use crate::meld::Claim;
use crate::tile::Tile;
use std::fmt;
use std::sync::Arc;

/// A way of playing. Whatever a policy leaves out is decided as in the contest.
///
/// An illegal choice ends the game with an [`IllegalAction`](super::IllegalAction).
pub trait Policy {
    /// The tile to discard, from `view.hand()`.
    fn discard(&mut self, view: &View<'_>) -> Tile {
        strategy::discard(&seat_hand(view))
    }

    /// One of `offer.claims()`, or `None` to leave the tile.
    fn claim(&mut self, view: &View<'_>, offer: Offer) -> Option<Claim> {
        strategy::claim(&seat_hand(view), offer)
    }

    /// The other player who loses their next turn. Asked when [`discard`](Self::discard) gave `PASS`.
    fn pass(&mut self, view: &View<'_>) -> Seat {
        view.seat().next(view.direction())
    }
}

/// The contest's strategy: the least distance, with ties broken by a fixed order of tiles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contest;

impl Policy for Contest {}

fn seat_hand(view: &View<'_>) -> SeatHand<TableTracker> {
    let mut hand = SeatHand::<TableTracker>::new(view.hand().concealed().iter(), view.hand().size() / 3);
    hand.tracker.evaluate(BaseInstructions);
    hand
}

pub(super) fn ask(policy: &mut (impl Policy + ?Sized), view: &View<'_>, decision: Decision) -> Action {
    match decision {
        Decision::Discard { .. } => match policy.discard(view) {
            Tile::PASS => Action::Pass(policy.pass(view)),
            tile => Action::Discard(tile),
        },
        Decision::Claim { offer, .. } => policy.claim(view, offer).map_or(Action::Decline, Action::Claim),
    }
}

pub(super) type BoxedPolicy = Box<dyn Policy + Send + Sync>;

/// A policy with a name, ready to take a seat in any number of games. The default is `contest`.
///
/// ```
/// use suitwise::game::Player;
///
/// let player: Player = "efficiency".parse()?;
/// assert_eq!(player.name(), "efficiency");
/// # Ok::<(), suitwise::policy::UnknownPolicy>(())
/// ```
#[derive(Clone)]
pub struct Player {
    name: Arc<str>,
    /// `None` is the contest's strategy, which the engine plays without a view.
    policy: Option<Arc<dyn Fn() -> BoxedPolicy + Send + Sync>>,
}

impl Player {
    /// Each game gets a fresh clone of `policy`, so that no result depends on the order of games.
    pub fn new(name: &str, policy: impl Policy + Clone + Send + Sync + 'static) -> Self {
        Self { name: name.into(), policy: Some(Arc::new(move || Box::new(policy.clone()))) }
    }

    /// The name that summaries give.
    pub fn name(&self) -> &str {
        &self.name
    }

    #[inline]
    pub(crate) fn is_contest(&self) -> bool {
        self.policy.is_none()
    }

    pub(super) fn policy(&self) -> Option<BoxedPolicy> {
        self.policy.as_ref().map(|make| make())
    }
}

impl Default for Player {
    fn default() -> Self {
        Self { name: "contest".into(), policy: None }
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Player").field(&self.name).finish()
    }
}

/// A fresh clone of the policy answers each question, so it remembers nothing between them.
impl Policy for Player {
    fn discard(&mut self, view: &View<'_>) -> Tile {
        self.policy().map_or_else(|| Contest.discard(view), |mut policy| policy.discard(view))
    }

    fn claim(&mut self, view: &View<'_>, offer: Offer) -> Option<Claim> {
        self.policy().map_or_else(|| Contest.claim(view, offer), |mut policy| policy.claim(view, offer))
    }

    fn pass(&mut self, view: &View<'_>) -> Seat {
        self.policy().map_or_else(|| Contest.pass(view), |mut policy| policy.pass(view))
    }
}
