//! Builds one opponent's hidden hand from the tiles that are left: a wait first, and then sets around it.

use super::odds::Odds;
use super::waits::{self, Wait};
use crate::distance::Distance;
use crate::hand::Hand;
use crate::meld::{Meld, MeldKind, Set};
use crate::riichi::dice::Dice;
use crate::riichi::game::{Seat, Table};
use crate::riichi::policy::Belief;
use crate::tile::{Piece, Tile};
use crate::tile_set::{TileCounts, TileSet};
use arrayvec::ArrayVec;

// How readily a hand holds a kind that it has thrown, one off its route, and a triplet, beside any other. Then the
// share of closed single waits that are seven pairs. They are chosen.
const UNWANTED: f32 = 0.4;
const OFF_ROUTE: f32 = 0.05;
const TRIPLET: f32 = 1.5;
const SEVEN_PAIRS: f32 = 0.6;
/// How often a part of a hand is drawn again because its tiles are gone.
const TRIES: usize = 16;

/// The pieces that nobody is yet known to hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pool {
    pub(super) copies: TileCounts,
    /// The kinds whose red five is among them.
    pub(super) reds: TileSet,
}

impl Pool {
    /// Any of a kind's copies, of which there must be one.
    pub(super) fn take(&mut self, tile: Tile, dice: &mut Dice) -> Piece {
        let red = self.reds.contains(tile) && dice.below(self.copies[tile].into()) == 0;
        self.copies.0[tile.index()] -= 1;
        self.reds.0 &= !(u64::from(red) << tile.0);
        Piece { tile, red }
    }

    fn give_back(&mut self, Piece { tile, red }: Piece) {
        self.copies.0[tile.index()] += 1;
        self.reds.0 |= u64::from(red) << tile.0;
    }
}

/// All that is the same in every sample of one opponent's hand.
#[derive(Clone, Debug)]
pub(super) struct Recipe {
    melds: ArrayVec<Meld, 4>,
    distances: Odds<u8>,
    waits: Odds<Wait>,
    sets: Odds<Set>,
    /// The triplets of which one gives it a yaku, if it needs that.
    yaku: Odds<Set>,
    pairs: Odds<Tile>,
    singles: Odds<Tile>,
    /// The kinds that a ready hand does not wait on.
    safe: TileSet,
    pub(super) riichi: bool,
}

/// A hand in the making.
struct Draft<'a> {
    pieces: ArrayVec<Piece, 14>,
    pool: Pool,
    dice: &'a mut Dice,
}

impl Recipe {
    /// With `furiten`, a ready hand may wait on any tile.
    pub(super) fn new(table: &Table, belief: &Belief, unseen: &TileCounts, furiten: bool) -> Self {
        let (laid, riichi) = (table.melds(belief.seat), table.in_riichi(belief.seat));
        let melds: ArrayVec<Meld, 4> = laid.iter().map(|laid| laid.meld).collect();
        // A kong in riichi must not change the waits, and cannot if no tile is near it.
        let kongs = melds.iter().filter(|meld| riichi && meld.kind() == MeldKind::ConcealedKong);
        let kongs: TileSet =
            kongs.map(|meld| meld.set().tiles()[0]).filter(|&tile| tile < Tile::EAST).collect();
        let is_near_a_kong =
            |tile: Tile| kongs.iter().any(|kong| kong.suit() == tile.suit() && kong.0.abs_diff(tile.0) <= 2);
        let liking = |tile: Tile| match () {
            _ if is_near_a_kong(tile) => 0.0,
            _ if !belief.route.contains(tile) => OFF_ROUTE,
            _ if belief.unwanted.contains(tile) => UNWANTED,
            _ => 1.0,
        };
        // The ways to take so many copies of each kind.
        let ways = |by_copies: [f32; 5]| -> [f32; Tile::ORDINARY] {
            std::array::from_fn(|index| liking(Tile(index as u8)) * by_copies[usize::from(unseen.0[index])])
        };
        let [held, paired, tripled] =
            [[0.0, 1.0, 2.0, 3.0, 4.0], [0.0, 0.0, 1.0, 3.0, 6.0], [0.0, 0.0, 0.0, 1.0, 4.0]].map(ways);
        let triplets =
            |kinds: TileSet| kinds.iter().map(|tile| (Set::Triplet(tile), TRIPLET * tripled[tile.index()]));
        let runs = TileSet(0o177_177_177)
            .iter()
            .map(|low| (Set::Run(low), held[low.index()..][..3].iter().product()));
        // Lone terminals and honours are the first to go.
        let fading = 4.0 / (4 + table.discard_count(belief.seat)) as f32;
        let kept =
            |tile: Tile| held[tile.index()] * if TileSet::ORPHANS.contains(tile) { fading } else { 1.0 };
        let robbable = Seat::ALL.iter().flat_map(|&seat| table.melds(seat)).filter_map(|laid| laid.added);
        let safe =
            if furiten { TileSet::EMPTY } else { belief.safe | robbable.map(|piece| piece.tile).collect() };
        Self {
            distances: Odds::new((1..).zip(belief.distances)),
            waits: waits::odds(&held, &paired, &belief.wins, safe, melds.len() < 4),
            sets: Odds::new(runs.chain(triplets(TileSet::ORDINARY))),
            yaku: Odds::new(triplets(belief.needed)),
            pairs: Odds::new(TileSet::ORDINARY.iter().zip(paired)),
            singles: Odds::new(TileSet::ORDINARY.iter().map(|tile| (tile, kept(tile)))),
            melds,
            safe,
            riichi,
        }
    }

    /// Takes 3n+1 tiles from the pool. None, with the pool as it was, if those that it chose do not fit.
    pub(super) fn hand(&self, distance: u8, pool: &mut Pool, dice: &mut Dice) -> Option<Hand> {
        let mut draft = Draft { pieces: ArrayVec::new(), pool: *pool, dice };
        let hand = match distance {
            1 => self.ready(&mut draft)?,
            2 | 3 => self.near(&mut draft, Distance(distance))?,
            _ => self.far(&mut draft)?,
        };
        let waits = if hand.plain_distance() == Distance::READY { hand.useful() } else { TileSet::EMPTY };
        let can_win = || waits.iter().any(|wait| hand.all_tiles()[wait] < 4);
        let fits = distance > 1 && !self.riichi || (waits & self.safe).is_empty() && can_win();
        fits.then(|| *pool = draft.pool).map(|()| hand)
    }

    pub(super) fn distance(&self, dice: &mut Dice) -> u8 {
        self.distances.pick(dice).unwrap_or(1)
    }

    fn ready(&self, draft: &mut Draft<'_>) -> Option<Hand> {
        let room = 4 - self.melds.len();
        match self.waits.pick(draft.dice)? {
            Wait::Single(tile) if room == 4 && draft.dice.chance(SEVEN_PAIRS) => {
                draft.take(&[tile])?;
                for _ in 0..6 {
                    let held: TileSet = draft.pieces.iter().map(|piece| piece.tile).collect();
                    draft.take_any(|dice| {
                        self.pairs.pick(dice).filter(|&pair| !held.contains(pair)).map(|pair| [pair; 2])
                    })?;
                }
            }
            Wait::Single(tile) => draft.take(&[tile]).and_then(|()| self.take_sets(draft, room))?,
            Wait::Pairs([a, b]) => {
                draft.take(&[a, a, b, b]).and_then(|()| self.take_sets(draft, room - 1))?
            }
            Wait::Run(tiles) => {
                draft.take(&tiles)?;
                self.take_pair(draft)?;
                self.take_sets(draft, room - 1)?;
            }
        }
        draft.hand(&self.melds)
    }

    /// A complete hand, in which tiles are exchanged until it is that far.
    fn near(&self, draft: &mut Draft<'_>, distance: Distance) -> Option<Hand> {
        self.take_pair(draft)?;
        self.take_sets(draft, 4 - self.melds.len())?;
        draft.give_back_any();
        let mut hand = draft.hand(&self.melds)?;
        for _ in 0..TRIES / 2 {
            if hand.plain_distance() >= distance {
                break;
            }
            hand.take(draft.give_back_any());
            draft.take_any(|dice| self.singles.pick(dice).map(|tile| [tile]))?;
            hand.put(*draft.pieces.last()?);
        }
        Some(hand)
    }

    fn far(&self, draft: &mut Draft<'_>) -> Option<Hand> {
        for _ in 0..13 - 3 * self.melds.len() {
            draft.take_any(|dice| self.singles.pick(dice).map(|tile| [tile]))?;
        }
        draft.hand(&self.melds)
    }

    fn take_pair(&self, draft: &mut Draft<'_>) -> Option<()> {
        draft.take_any(|dice| self.pairs.pick(dice).map(|tile| [tile; 2]))
    }

    fn take_sets(&self, draft: &mut Draft<'_>, count: usize) -> Option<()> {
        let yaku = self.yaku.pick(draft.dice).filter(|_| count > 0).and_then(|set| draft.take(&set.tiles()));
        (usize::from(yaku.is_some())..count)
            .try_for_each(|_| draft.take_any(|dice| self.sets.pick(dice).map(Set::tiles)))
    }
}

impl Draft<'_> {
    /// All these tiles, or none.
    fn take(&mut self, tiles: &[Tile]) -> Option<()> {
        let is_there = |tile: &Tile| {
            tiles.iter().filter(|&other| other == tile).count() <= self.pool.copies[*tile].into()
        };
        tiles
            .iter()
            .all(is_there)
            .then(|| self.pieces.extend(tiles.iter().map(|&tile| self.pool.take(tile, self.dice))))
    }

    fn take_any<const N: usize>(&mut self, pick: impl Fn(&mut Dice) -> Option<[Tile; N]>) -> Option<()> {
        (0..TRIES).find_map(|_| pick(self.dice).and_then(|tiles| self.take(&tiles)))
    }

    fn give_back_any(&mut self) -> Piece {
        let piece = self.pieces.swap_remove(self.dice.below(self.pieces.len()));
        self.pool.give_back(piece);
        piece
    }

    fn hand(&self, melds: &[Meld]) -> Option<Hand> {
        Hand::new(self.pieces.iter().copied(), melds).ok()
    }
}
