//! What an opponent's river and melds show, as the inputs of the opponent's network.

use super::ranks::{
    DRAGONS, HONOURS, SIMPLES, SUITS, WINDS, beside, edge_distance, inward_offset, neighbours,
};
use super::scene::Scene;
use super::sizes::{self, BySize, YAKUMAN};
use crate::meld::Set;
use crate::neural::{Inputs, flag, index};
use crate::riichi::game::{Discard, Seat, places};
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;
use arrayvec::ArrayVec;

/// The discards that show what a hand never needed.
const EARLY: usize = 6;
/// The shares of the discards that a described position leaves out which are taken to come from the hand, and to be
/// middle tiles from it. They are chosen.
const USUALLY_HELD: f32 = 0.65;
const USUALLY_MIDDLE: f32 = 0.2;

pub(super) struct Opponent<'a> {
    scene: &'a Scene<'a>,
    pub(super) seat: Seat,
    /// Their own discards, all that have gone by since their hand last changed, and those not in the game.
    pub(super) safe: TileSet,
    /// The kinds that they threw early, later from the hand, and later as drawn.
    pub(super) thrown: [TileSet; 3],
    /// Their last discards from the hand or with riichi, the latest first.
    last_held: ArrayVec<Piece, 3>,
    pub(super) riichi: bool,
    pub(super) calls: usize,
    pub(super) melded: TileSet,
    triplets: TileSet,
    pub(super) valued: TileSet,
    /// The han that their melds show as value honours, and with their norths as dora.
    pub(super) yaku_han: usize,
    dora_han: usize,
    /// The one numbered suit that they may be collecting.
    pub(super) flush: TileSet,
    /// The ways in which the unseen tiles could make a two-sided wait that is not in furiten.
    two_sided: f32,
    /// All that is said of them, and not of one tile.
    pub(super) inputs: Inputs,
}

impl<'a> Opponent<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, seat: Seat) -> Self {
        Self::answering(scene, seat, false)
    }

    /// If they are yet to answer the last discard, that is not known to be safe.
    pub(super) fn answering(scene: &'a Scene<'a>, seat: Seat, is_yet_to: bool) -> Self {
        let (table, melds) = (scene.table, scene.table.melds(seat));
        let changes = |discard: &Discard| discard.seat == seat && (!discard.drawn || discard.riichi);
        let mut thrown = [TileSet::EMPTY; 3];
        for (turn, discard) in table.river(seat).enumerate() {
            thrown[if turn < EARLY { 0 } else { 1 + usize::from(discard.drawn) }] |=
                discard.piece.tile.into();
        }
        let melded: TileSet = melds.iter().flat_map(|laid| laid.meld.set().tiles()).collect();
        let triplet = |set| if let Set::Triplet(tile) = set { Some(tile) } else { None };
        let triplets: TileSet = melds.iter().filter_map(|laid| triplet(laid.meld.set())).collect();
        let (valued, wind) = (table.value_honours(seat), table.start().wind_of(seat));
        let suits = SUITS.into_iter().filter(|&suit| (melded - HONOURS - suit).is_empty());
        let mut opponent = Self {
            scene,
            seat,
            safe: (TileSet::ORDINARY - table.seats().kinds())
                | table.discarded(seat)
                | table.gone_by(seat, is_yet_to, changes).collect(),
            thrown,
            last_held: table
                .discards()
                .iter()
                .rev()
                .filter(|it| changes(it))
                .map(|it| it.piece)
                .take(3)
                .collect(),
            riichi: table.in_riichi(seat),
            calls: melds.iter().filter(|laid| laid.called.is_some()).count(),
            melded,
            triplets,
            valued,
            yaku_han: (triplets & valued).len()
                + usize::from(wind == table.start().wind() && triplets.contains(wind.tile())),
            dora_han: melds
                .iter()
                .flat_map(|laid| laid.meld.pieces())
                .map(|piece| scene.dora_of(piece))
                .sum::<usize>()
                + usize::from(table.han_of_norths(table.norths(seat))),
            flush: suits.min_by_key(|&suit| ((thrown[0] | thrown[1]) & suit).len()).unwrap_or_default(),
            two_sided: 0.0,
            inputs: Inputs::new(),
        };
        let open_ends = opponent.safe.0 | opponent.safe.0 >> 3;
        let low_ends = TileSet(0o077_077_077 & !open_ends);
        let ways = |low: Tile| scene.unseen.0[low.index() + 1] * scene.unseen.0[low.index() + 2];
        opponent.two_sided = low_ends.iter().map(|low| f32::from(ways(low))).sum();
        opponent.inputs = opponent.describe();
        opponent
    }

    /// In riichi, closed, open with a yaku on the table, or open without.
    fn stance(&self) -> usize {
        match (self.riichi, self.calls, self.yaku_han) {
            (true, _, _) => 0,
            (_, 0, _) => 1,
            (_, _, 1..) => 2,
            _ => 3,
        }
    }

    fn describe(&self) -> Inputs {
        let (mut inputs, scene, table, seat) = (Inputs::new(), self.scene, self.scene.table, self.seat);
        let river: ArrayVec<Discard, 32> = table.river(seat).copied().take(32).collect();
        let (stance, calls, open) = (self.stance(), self.calls, usize::from(self.calls > 0));
        let unlisted = table.discard_count(seat).saturating_sub(river.len()) as f32;
        let middles = river.iter().filter(|it| !it.drawn && edge_distance(it.piece.tile) >= 3).count() as f32
            + USUALLY_MIDDLE * unlisted;
        let early = |edges: std::ops::RangeInclusive<u8>| {
            river.iter().take(EARLY).filter(|it| edges.contains(&edge_distance(it.piece.tile))).count() as f32
        };
        inputs.numbers([
            1.0,
            flag(table.has_ippatsu(seat)),
            flag(table.start().dealer() == seat),
            flag(river.iter().any(|discard| scene.dora_of(discard.piece) > 0)),
            flag(table.draws_left() == 0),
            flag(table.draws_left() < 8),
            scene.copies(scene.dora) / 4.0,
            scene.live_reds.len() as f32 / 3.0,
            (table.indicators().len() - 1) as f32,
            early(0..=0) / 3.0,
            early(2..=2) / 2.0,
            early(3..=5) / 2.0,
            middles.sqrt(),
            (river.iter().filter(|discard| !discard.drawn).count() as f32 + USUALLY_HELD * unlisted) / 6.0,
            self.two_sided.sqrt() / 6.0 - 1.5,
        ]);
        inputs.spread((if self.riichi { 5 } else { calls }, 6), (river.len() as f32 + unlisted) / 3.0, 7);
        inputs.one([(stance, 4), (river.iter().rev().take_while(|discard| discard.drawn).count(), 6)]);
        inputs.each(7, river.iter().position(|discard| discard.riichi).map(|turn| (turn / 2).min(6)));
        let sort = |piece: Piece| match edge_distance(piece.tile) {
            _ if scene.dora_of(piece) > 0 => 5,
            0 => usize::from(!self.valued.contains(piece.tile)),
            edge => 1 + usize::from(edge).min(3),
        };
        let sorts = self.last_held.iter().enumerate();
        inputs.each(36, sorts.map(|(age, &piece)| index([(open, 2), (age, 3), (sort(piece), 6)])));
        self.describe_melds(&mut inputs, &river);
        self.describe_pushes(&mut inputs);
        let place = usize::from(places(table.scores(), table.seats())[seat.index()]) - 1;
        inputs.each(8, (table.rules().rounds_left(table.start()) <= 2).then_some(2 * place + open));
        if table.seats().is_three() {
            inputs.one([(table.norths(seat).into(), 5)]);
            inputs.numbers([self.dora_han as f32 / 3.0, f32::from(scene.unseen[Tile::NORTH]) / 2.0]);
        }
        inputs
    }

    fn describe_melds(&self, inputs: &mut Inputs, river: &[Discard]) {
        let (calls, table) = (self.calls, self.scene.table);
        let in_flush = |discard: &&Discard| self.flush.contains(discard.piece.tile);
        let overflow = self.last_held.first().is_some_and(|it| (self.flush | HONOURS).contains(it.tile));
        inputs.block((usize::from(self.flush.is_empty()), 1), 24, |inputs| {
            let before_the_last =
                river[..river.len().saturating_sub(2)].iter().take(10).filter(in_flush).count();
            inputs.one([(calls, 4), (before_the_last, 3), (overflow.into(), 2)]);
        });
        inputs.block((usize::from(table.melds(self.seat).is_empty()), 1), 41, |inputs| {
            let outside = |set: Set| set.tiles().iter().any(|&tile| TileSet::ORPHANS.contains(tile));
            let all_outside = table.melds(self.seat).iter().all(|laid| outside(laid.meld.set()));
            let last_called = table.melds(self.seat).iter().rev().find_map(|laid| laid.called);
            let is_last_called = |it: &Discard| it.called && Some((it.seat, it.piece)) == last_called;
            let since = table.discards().iter().rev().take_while(|it| !is_last_called(it));
            let since = since.filter(|discard| discard.seat == self.seat);
            let routes = [self.melded == self.triplets, (self.melded - SIMPLES).is_empty(), all_outside];
            inputs.numbers(routes.map(|route| flag(route) * calls as f32 / 2.0));
            inputs.one([(self.yaku_han, 4)]);
            inputs.one([(self.dora_han, 6)]);
            inputs.one([((self.triplets & DRAGONS).len(), 4)]);
            inputs.one([((self.triplets & WINDS).len(), 4)]);
            inputs.one([(since.clone().count() / 2, 5), (since.filter(|it| !it.drawn).count(), 4)]);
        });
    }

    /// Whether they have thrown unsafe tiles at another player's riichi.
    fn describe_pushes(&self, inputs: &mut Inputs) {
        let discards = self.scene.table.discards();
        let declared = discards.iter().position(|discard| discard.riichi && discard.seat != self.seat);
        inputs.block((usize::from(declared.is_none() || self.riichi), 1), 44, |inputs| {
            let (before, after) = discards.split_at(declared.unwrap_or(0));
            let theirs = before.iter().filter(|discard| discard.seat == after[0].seat);
            let mut safe: TileSet = theirs.map(|discard| discard.piece.tile).collect();
            let (mut pushes, mut folds, mut last) = (0, 0, 0);
            for discard in after {
                let tile = discard.piece.tile;
                if discard.seat == self.seat {
                    let pushed = !(safe | HONOURS).contains(tile);
                    pushes += usize::from(pushed);
                    folds += usize::from(!pushed && !discard.drawn);
                    last = 1 + 2 * usize::from(pushed) + usize::from(discard.drawn);
                }
                safe |= tile.into();
            }
            let open = usize::from(self.calls > 0);
            inputs.one([(open, 2), (pushes, 4), (folds, 4)]);
            inputs.one([(open, 2), (last, 6)]);
        });
    }

    /// The inputs that ask about them alone, or about their answer to a discard.
    pub(super) fn question(&self, discard: Option<Piece>) -> Inputs {
        let mut inputs = self.inputs.following();
        inputs.numbers([flag(discard.is_none())]);
        let Some(piece @ Piece { tile, .. }) = discard else { return inputs };
        let (scene, stance, edge) = (self.scene, self.stance(), usize::from(edge_distance(tile)));
        // Of a tile that is not held, the copy that would be discarded is still among the unseen.
        let is_held = scene.view.holds(tile) || scene.table.offered() == Some(piece);
        let copies = usize::from(scene.unseen[tile].saturating_sub((!is_held).into()));
        let sort = if edge > 0 { 1 + edge.min(2) } else { self.valued.contains(tile).into() };
        inputs.one([(stance, 4), (sort, 4), (copies, 4)]);
        let near_dora = usize::from(neighbours(scene.dora).contains(tile));
        inputs.one([
            (edge, 3),
            (if scene.dora_of(piece) > 0 { 1 + scene.dora_of(piece) } else { near_dora }, 4),
        ]);
        let suit = if edge == 0 { 2 } else { usize::from(self.flush.contains(tile)) };
        inputs.each(12, (!self.flush.is_empty()).then(|| index([(self.calls, 4), (suit, 3)])));
        inputs.numbers([flag(self.completes_yakuman(tile)), flag(self.safe.contains(tile))]);
        inputs.block((usize::from(edge == 0), 1), 349, |inputs| self.describe_numbered(inputs, tile));
        inputs
    }

    fn describe_numbered(&self, inputs: &mut Inputs, tile: Tile) {
        let (edge, unseen) = (usize::from(edge_distance(tile)) - 1, &self.scene.unseen);
        let copies = |steps| beside(tile, steps).map_or(0.0, |tile| f32::from(unseen[tile]));
        let (mut two_sided, mut one_sided, mut open_sides) = (0.0, copies(-1) * copies(1), 0);
        for way in [1, -1] {
            let ways = copies(way) * copies(2 * way);
            match beside(tile, 3 * way) {
                None => one_sided += ways,
                Some(end) if self.safe.contains(end) => {}
                Some(_) => (two_sided, open_sides) = (two_sided + ways, open_sides + usize::from(ways > 0.0)),
            }
        }
        inputs.one([(self.riichi.into(), 2), (edge, 5), (open_sides, 3)]);
        inputs.spread((0, 1), two_sided.sqrt(), 7);
        inputs.spread((open_sides, 2), one_sided.sqrt(), 6);
        inputs.numbers([(4.0 * two_sided / (1.0 + self.two_sided)).sqrt()]);
        let suit = SUITS[tile.index() / 9];
        let cell = |other: Tile| Some(9 * edge + inward_offset(tile, other)?);
        for kinds in self.thrown {
            inputs.each(45, (kinds & suit).iter().filter_map(cell));
        }
        let last = |age: usize| self.last_held.get(age).and_then(|piece| cell(piece.tile));
        inputs.each(90, last(0).map(|cell| 45 * usize::from(self.riichi) + cell));
        inputs.each(45, last(1));
        inputs.each(9, (self.melded & suit).iter().filter_map(|other| inward_offset(tile, other)));
        inputs.one([(self.stance(), 4), ((self.scene.table.discarded(self.seat) & suit).len(), 5)]);
    }

    /// A rough chance that they would win on a numbered tile, from its share of the two-sided waits, six in
    /// each suit, and of a few others.
    pub(super) fn plain_chance(&self, tile: Tile) -> f32 {
        let is_open = |steps: &i8| beside(tile, *steps).is_some_and(|end| !self.safe.contains(end));
        (0.3 + [-3, 3].iter().filter(|steps| is_open(steps)).count() as f32)
            / if self.scene.table.seats().is_three() { 16.0 } else { 22.0 }
    }

    /// Whether a pong of this tile would be their third of dragons or fourth of winds, and make its discarder liable.
    pub(super) fn completes_yakuman(&self, tile: Tile) -> bool {
        DRAGONS - self.triplets == tile.into() || WINDS - self.triplets == tile.into()
    }

    /// 1 for each size that their win may have, by what their melds and this discard show.
    pub(super) fn possible_sizes(&self, discard: Option<Piece>) -> BySize {
        let kongs = self.scene.table.melds(self.seat).iter().filter(|laid| laid.meld.is_kong()).count();
        let all_honours = self.triplets.len() == 4
            && ((self.triplets | discard.map_or(TileSet::EMPTY, |it| it.tile.into())) - HONOURS).is_empty();
        let whole = [DRAGONS, WINDS].iter().any(|&kinds| (kinds - self.triplets).is_empty());
        let dora = self.dora_han + discard.map_or(0, |piece| self.scene.dora_of(piece));
        let least = match whole || kongs == 4 || all_honours && discard.is_some() {
            true => YAKUMAN,
            false => sizes::least_with(dora + (self.yaku_han + usize::from(self.riichi)).max(1)),
        };
        std::array::from_fn(|size| flag(size >= least))
    }
}
