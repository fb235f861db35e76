//! The table just before the line that differs, and the explanation as it grows.

use super::Difference;
use super::line::name;
use crate::contest::game::event::{Event, Log};
use crate::contest::game::player::Player;
use crate::contest::game::seat::Seat;
use crate::contest::game::spectator::Spectator;
use crate::contest::game::view::View;
use crate::contest::game::wall::DEALT;
use crate::distance::Distance;
use crate::hand::Hand;
use crate::meld::Claim;
use crate::notation::Notation;
use crate::tile::Tile;
use crate::variant::Variant;

pub(super) struct Scene<'a> {
    pub(super) table: Spectator,
    /// The event before, unless that is the deal.
    pub(super) previous: Option<Event>,
    players: &'a [Player; 4],
    pub(super) difference: Difference,
    /// The hands whose distances are shown.
    weighed: Vec<Hand>,
}

impl<'a> Scene<'a> {
    pub(super) fn before(log: &Log, event: usize, players: &'a [Player; 4]) -> Self {
        let (mut table, events) = (Spectator::new(log.wall()), &log.events()[DEALT..event]);
        events.iter().for_each(|&event| table.see(event));
        let previous = events.last().copied();
        Self { table, previous, players, difference: Difference::default(), weighed: Vec::new() }
    }

    /// For what all seats see alike.
    pub(super) const fn view(&self) -> View<'_> {
        self.table.view(Seat::A)
    }

    /// The discarder and the tile, if a discard has just been made.
    pub(super) const fn last_discard(&self) -> Option<(Seat, Tile)> {
        match self.previous {
            Some(Event::Discard { seat, tile }) => Some((seat, tile)),
            Some(Event::Pass { seat, .. }) => Some((seat, Tile::PASS)),
            _ => None,
        }
    }

    pub(super) fn say(&mut self, rule: impl Into<String>) {
        let rule = rule.into();
        if !self.difference.rules.contains(&rule) {
            self.difference.rules.push(rule);
        }
    }

    /// Gives a rule of the contest's strategy, unless the seat plays another.
    pub(super) fn say_strategy(&mut self, seat: Seat, rule: impl Into<String>) {
        match &self.players[seat.index()] {
            player if player.is_contest() => self.say(rule),
            player => self.say(format!("{seat} chooses by the policy {}.", player.name())),
        }
    }

    /// Shows a seat's hand.
    pub(super) fn hand(&mut self, seat: Seat) -> Hand {
        let hand = *self.table.view(seat).hand();
        if !self.difference.hands.contains(&(seat, hand)) {
            self.difference.hands.push((seat, hand));
            self.weighed.push(hand);
        }
        hand
    }

    /// Shows the distance that a move leaves, if the seat can make it.
    fn weigh(&mut self, seat: Seat, what: String, make: impl Fn(&mut Hand) -> bool) -> Option<Distance> {
        let mut hand = self.hand(seat);
        let row = make(&mut hand).then(|| (format!("{seat} {what}"), hand.distance()))?;
        if !self.difference.distances.contains(&row) {
            self.difference.distances.push(row);
            self.weighed.push(hand);
        }
        Some(hand.distance())
    }

    pub(super) fn weigh_discard(&mut self, seat: Seat, tile: Tile) -> Option<Distance> {
        self.weigh(seat, format!("discards {}", name(tile)), |hand| hand.discard(tile).is_ok())
    }

    pub(super) fn weigh_win(&mut self, seat: Seat, tile: Tile) -> Option<Distance> {
        self.weigh(seat, format!("takes {}", name(tile)), |hand| hand.draw(tile).is_ok())
    }

    pub(super) fn weigh_claim(&mut self, seat: Seat, tile: Tile, claim: Claim) -> Option<Distance> {
        let what = format!("melds {}", Notation::Contest.display(claim.set(tile)?.tiles()));
        self.weigh(seat, what, |hand| hand.claim(tile, claim).is_ok())
    }

    /// Adds the points at which solutions often find another distance, where they bear on these hands.
    pub(super) fn note_pitfalls(&mut self) {
        let differs = |hand: &Hand, variant| {
            hand.with_variant(variant).is_ok_and(|other| other.distance() != hand.distance())
        };
        let weighed = std::mem::take(&mut self.weighed);
        if weighed.iter().any(|hand| hand.counts().contains(&4)) {
            self.say("The winning hand that a distance aims at has at most four concealed copies of a tile.");
        }
        if weighed.iter().any(|hand| differs(hand, Variant::STANDARD.with_count_melds(true))) {
            self.say("Melded tiles do not count toward the four copies.");
        }
        if weighed.iter().any(|hand| differs(hand, Variant::DEFAULT)) {
            self.say("Only four sets and a pair win: there are no seven pairs and no thirteen orphans.");
        }
    }
}
