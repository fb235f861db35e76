//! Claiming a tile: chows, pongs and open kongs, and whose claim wins.

use crate::meld::{Claim, Set};
use crate::riichi::game::action::Action;
use crate::riichi::game::choices::{ActionBit, Choices};
use crate::riichi::game::seat::Seat;
use crate::riichi::game::settings::TripleRon;
use crate::riichi::game::table::Table;
use crate::riichi::game::view::View;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// The kinds that may not be discarded after a call: the called kind and, if it is at one end of a run, the
/// kind that would have completed the run at the other end.
pub(in super::super) fn kuikae(set: Set, called: Tile) -> TileSet {
    let other_end = match set {
        Set::Run(first) if first == called && first.0 % 9 < 6 => Tile(called.0 + 3),
        Set::Run(first) if first.0 + 2 == called.0 && first.0 % 9 > 0 => Tile(called.0 - 3),
        _ => called,
    };
    TileSet::from(called) | other_end.into()
}

impl Action {
    /// Of two answers to one discard, the higher wins: a pong or a kong beats a chow. A ron beats them all.
    pub(in super::super) const fn priority(self) -> u8 {
        match self {
            Self::Pong(_) | Self::OpenKong => 2,
            Self::Chow(_) => 1,
            _ => 0,
        }
    }
}

impl Table {
    /// Of the seats that claim a win on one tile, in turn order, those that are paid; none if that is a draw.
    pub(crate) fn winners_among<'a>(&self, claimants: &'a [Seat]) -> &'a [Seat] {
        match (claimants.len(), self.rules.triple_ron) {
            (3, TripleRon::Draw) => &[],
            (3, TripleRon::All) => claimants,
            (2, _) if self.rules.double_ron => claimants,
            _ => &claimants[..1],
        }
    }
}

impl View<'_> {
    /// Nobody calls in riichi, after the last draw, or when the fourth kong is about to end the round.
    #[inline]
    pub(super) fn may_call(&self) -> bool {
        !self.table.in_riichi(self.seat) && self.table.draws_left > 0 && !self.table.has_four_shared_kongs()
    }

    #[inline(always)]
    pub(super) fn allow_calls(&self, choices: &mut Choices, tile: Tile) {
        if !self.may_call() {
            return;
        }
        let (own, red) = (self.own, self.own.reds);
        let [once, twice, thrice] = [own.copies.at_least(1), own.copies.at_least(2), own.copies.at_least(3)];
        choices.allow(ActionBit::OpenKong, thrice.contains(tile) & self.table.has_room_for_a_kong());
        // Only the next seat may chow, and none of three.
        let may_chow = (self.seat == self.table.turn.next()) & !self.table.seats().is_three();
        for claim in Claim::ALL {
            let is_made = |once: TileSet, twice: TileSet| claim.reach(once, twice).contains(tile);
            let allowed = (may_chow | (claim == Claim::Pong)) & is_made(once, twice);
            // The kinds that kuikae forbids hold at most seven tiles, and a chow takes two more.
            let allowed =
                if own.hand.size() > 9 { allowed } else { allowed && self.leaves_a_discard(claim, tile) };
            choices.allow_call(claim, false, allowed & is_made(own.plain(1), own.plain(2)));
            choices.allow_call(claim, true, allowed & !is_made(once - red, twice - red));
        }
    }

    /// A call is not offered if kuikae would forbid every tile that it leaves.
    #[inline(never)]
    fn leaves_a_discard(&self, claim: Claim, tile: Tile) -> bool {
        let mut left = self.own.copies;
        claim.partners(tile).into_iter().for_each(|partner| left.remove(partner));
        !(left.at_least(1) - kuikae(claim.set_unchecked(tile), tile)).is_empty()
    }
}
