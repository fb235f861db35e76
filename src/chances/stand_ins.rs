//! Keeps a far hand's search small, at the price of an estimate.
//!
//! Where a round of draws gives too many full hands, they are sorted so that like ones are neighbours, and cut into
//! groups that play reaches about equally often. One hand is drawn by lot from each group, and stands for all of it.

use super::numbering::Numbering;
use super::parts::{Concealed, Parts, Way};
use super::setting::Setting;
use super::sort::{RED_FIVE, Sort, Sorts};
use crate::copies::Copies;
use crate::meld::Claim;
use crate::scoring::indicated_among;
use crate::tile::Suit;
use crate::tile_set::{TileCounts, TileSet};
use alloc::vec;
use alloc::vec::Vec;

/// A round keeps at most about so many full hands.
pub(super) const GROUPS: usize = 16_000;
/// In a round of more full hands than this, each makes only its [widest](StandIns::widest) discard unless it is ready.
pub(super) const CROWD: usize = 1000;
/// There a dora counts as one part in so many more useful tiles. It is chosen.
const DORA_SHARE: u32 = 5;

/// What a part adds to a hand.
#[derive(Clone, Copy, Debug, Default)]
struct Traits {
    /// The kinds with at least one, two and three copies.
    copies: [TileSet; 3],
    /// The han of dora and red fives.
    han: u32,
}

impl Traits {
    fn held(&self, tiles: TileSet) -> u32 {
        self.copies.iter().map(|&kinds| (kinds & tiles).len() as u32).sum()
    }
}

#[derive(Clone, Debug)]
pub(super) struct StandIns {
    /// For each group, the [`likeness`](Self::likeness) of its last hand, and the number of its stand-in. They ascend.
    groups: Vec<(u64, u32)>,
    /// By full hand, the discards that were not its widest.
    skipped: Vec<Sorts>,
    /// By part.
    traits: Vec<Traits>,
    pool: TileCounts,
    dora: TileCounts,
}

impl StandIns {
    pub(super) fn new(setting: &Setting) -> Self {
        let (mut pool, mut dora) = (TileCounts::EMPTY, TileCounts::EMPTY);
        for sort in Sort::all() {
            pool.0[sort.tile().index()] += setting.held[sort.index()] + setting.unseen[sort.index()];
        }
        for &indicator in &setting.dora {
            dora.0[indicated_among(setting.circumstances.three_player(), indicator).index()] += 1;
        }
        Self { groups: Vec::new(), skipped: Vec::new(), traits: Vec::new(), pool, dora }
    }

    /// The discard that leaves the most useful tiles, and dora.
    pub(super) fn widest(
        &mut self,
        parts: &mut Parts,
        (number, hand): (u32, Concealed),
        discards: Sorts,
    ) -> Sorts {
        let merit = |&sort: &Sort| {
            let left = parts.step(hand, sort, Way::Discard).0;
            self.meet(parts);
            let (traits, useful) = (self.traits(left), parts.evaluate(left).1);
            (self.pool.total(useful) - traits.held(useful)) * (DORA_SHARE + traits.han)
        };
        let widest = discards.max_by_key(merit).map_or(0, |sort| 1 << sort.0);
        self.skipped.resize(number as usize, Sorts(0));
        self.skipped.push(Sorts(discards.0 & !widest));
        Sorts(widest)
    }

    /// Whether a full hand has no link for this discard, although it would keep the distance.
    pub(super) fn has_skipped(&self, full: usize, sort: Sort) -> bool {
        self.skipped.get(full).is_some_and(|skipped| skipped.0 >> sort.0 & 1 == 1)
    }

    /// Leaves only stand-ins among the full hands from `first` on. `flows` say how often play reaches each of those,
    /// and become the groups'. Returns the new number of each hand, and whether that is its own.
    pub(super) fn thin(
        &mut self,
        parts: &Parts,
        full: &mut Numbering,
        first: usize,
        flows: &mut Vec<f32>,
    ) -> Vec<(u32, bool)> {
        self.meet(parts);
        let hands = full.keys()[first..].iter().map(|&hand| self.likeness(parts, Concealed(hand)));
        let mut sorted: Vec<(u64, usize)> = hands.zip(0..).collect();
        sorted.sort_unstable();
        let share = flows.iter().sum::<f32>() / GROUPS as f32;
        let (mut numbers, mut leaders) = (vec![(0, false); sorted.len()], Vec::new());
        let mut rest = &sorted[..];
        while let Some(&(lot, _)) = rest.first() {
            let (mut length, mut flow) = (0, 0.0);
            while length < rest.len() && (flow < share || rest[length].0 == rest[length - 1].0) {
                (length, flow) = (length + 1, flow + flows[rest[length].1]);
            }
            let (group, number) =
                (rest.split_off(..length).expect("it is no longer"), (first + leaders.len()) as u32);
            let mut left = flow * f32::from(scattered(lot)) / 65_536.0;
            let is_drawn = |&&(_, hand): &&(u64, usize)| {
                left -= flows[hand];
                left < 0.0
            };
            let &(_, leader) = group.iter().find(is_drawn).unwrap_or(&group[0]);
            group.iter().for_each(|&(_, hand)| numbers[hand] = (number, hand == leader));
            self.groups.push((group[length - 1].0, number));
            leaders.push((full.key(first + leader), flow));
        }
        full.truncate(first);
        flows.clear();
        for (hand, flow) in leaders {
            full.number(hand);
            flows.push(flow);
        }
        numbers
    }

    /// The number of the hand that stands for this one, which must have been among those that were thinned.
    pub(super) fn find(&self, parts: &Parts, hand: Concealed) -> Option<usize> {
        let likeness = self.likeness(parts, hand);
        self.groups
            .get(self.groups.partition_point(|&(last, _)| last < likeness))
            .map(|&(_, number)| number as usize)
    }

    /// Works out the traits of any new part.
    fn meet(&mut self, parts: &Parts) {
        for part in (self.traits.len()..parts.end()).map(|part| parts.copies(part)) {
            let (mut copies, mut han) = (Copies::NONE, part.at(RED_FIVE));
            for (rank, tile) in TileSet::of_suit(Suit::ALL[part.suit()]).iter().enumerate() {
                (0..part.plain().at(rank)).for_each(|_| copies.add(tile));
                han += part.plain().at(rank) * self.dora[tile];
            }
            self.traits
                .push(Traits { copies: [1, 2, 3].map(|least| copies.at_least(least)), han: han.into() });
        }
    }

    fn traits(&self, hand: Concealed) -> Traits {
        (0..4).map(|suit| self.traits[hand.part(suit)]).fold(Traits::default(), |sum, part| Traits {
            copies: core::array::from_fn(|level| sum.copies[level] | part.copies[level]),
            han: sum.han + part.han,
        })
    }

    /// A key that sorts hands by what tells most about their chances. A later round's keys are all greater.
    fn likeness(&self, parts: &Parts, hand: Concealed) -> u64 {
        let (traits, (distance, useful)) = (self.traits(hand), parts.evaluate(hand));
        let left = |tiles: TileSet| self.pool.total(tiles) - traits.held(tiles);
        let [once, twice, thrice] = traits.copies;
        let [m, p, s, honours] = [0, 1, 2, 3].map(|suit| traits.held(TileSet::of_suit(Suit::ALL[suit])));
        let finishing = Claim::ALL.iter().fold(TileSet::EMPTY, |all, claim| all | claim.reach(once, twice));
        let distance = u32::from(distance.get());
        let may_be_orphans = (once & TileSet::ORPHANS).len() as u32 + distance >= 13;
        let may_be_a_flush = m.max(p).max(s) + honours + distance >= 14;
        let fields = [
            (15 - distance, 4),
            (u32::from(may_be_orphans), 1),
            (u32::from(may_be_a_flush), 1),
            (twice.len() as u32, 3),
            (thrice.len() as u32, 3),
            (traits.han, 6),
            (traits.held(TileSet::ORPHANS).min(3), 2),
            (left(useful & finishing), 8),
            (left(useful), 8),
            (scattered(hand.0).into(), 16),
        ];
        fields.into_iter().fold(0, |key, (field, bits)| key << bits | u64::from(field))
    }
}

/// Sixteen bits that are as good as random.
const fn scattered(word: u64) -> u16 {
    let mixed = word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16
}
