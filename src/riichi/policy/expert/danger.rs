//! Defence: what one opponent's river and melds say about their hand.

use super::model::{flag, log};
use super::ranks::{beside, edge_distance};
use crate::meld::Set;
use crate::riichi::game::{Discard, Seat, Table, View};
use crate::tile::{Suit, Tile};
use crate::tile_set::{TileCounts, TileSet};

/// What is known of one opponent.
#[derive(Clone, Debug)]
pub struct Opponent<'a> {
    table: &'a Table,
    seat: Seat,
    unseen: TileCounts,
    river: Vec<Discard>,
    /// Their own discards, and all that have gone by since their hand last changed.
    safe: TileSet,
    /// Their open melds, and whether one is a value honour.
    calls: usize,
    valued_meld: bool,
    /// The one numbered suit of their calls, if they may be after a flush.
    flush: Option<Suit>,
    /// The ways in which the unseen tiles could make a two-sided wait that is not in furiten.
    two_sided: f32,
}

impl<'a> Opponent<'a> {
    /// Another seat, as `view` sees it.
    pub fn new(view: &View<'a>, seat: Seat) -> Self {
        let table = view.table();
        let unchanged = table
            .discards()
            .iter()
            .rev()
            .take_while(|discard| discard.seat != seat || discard.drawn && !discard.riichi);
        let passed: TileSet = unchanged.map(|discard| discard.piece.tile).collect();
        let calls = table.melds(seat).iter().filter(|laid| laid.called.is_some()).count();
        let melded: TileSet = table.melds(seat).iter().map(|laid| laid.meld.set().tiles()[0]).collect();
        let numbered = melded - TileSet::of_suit(Suit::Honours);
        let suit = numbered.iter().next().and_then(Tile::suit);
        let mut opponent = Self {
            table,
            seat,
            unseen: view.unseen(),
            river: table.river(seat).copied().collect(),
            safe: table.discarded(seat) | passed,
            calls,
            valued_meld: !(melded & table.value_honours(seat)).is_empty(),
            flush: suit.filter(|&suit| calls > 0 && (numbered - TileSet::of_suit(suit)).is_empty()),
            two_sided: 0.0,
        };
        opponent.two_sided = TileSet::ORDINARY.iter().map(|tile| opponent.two_sided_waits(tile)[0]).sum();
        opponent
    }

    /// Whether they are known to be ready.
    pub fn in_riichi(&self) -> bool {
        self.table.in_riichi(self.seat)
    }

    /// The inputs of [`Model::Ready`](super::model::Model::Ready).
    pub fn ready_inputs(&self) -> [f32; 15] {
        let (turns, open) = (self.river.len() as f32, flag(self.calls > 0));
        let lately_drawn = self.river.iter().rev().take(4).take_while(|discard| discard.drawn).count() as f32;
        let middles = self
            .river
            .iter()
            .filter(|discard| !discard.drawn && matches!(edge_distance(discard.piece.tile), 3..))
            .count() as f32;
        let in_flush = self
            .river
            .iter()
            .rev()
            .take(3)
            .any(|discard| self.flush.is_some() && discard.piece.tile.suit() == self.flush);
        let riichi = flag(Seat::ALL.iter().any(|&seat| self.table.in_riichi(seat)));
        let calls = |count| flag(self.calls == count);
        [
            1.0,
            calls(1),
            calls(2),
            calls(3),
            calls(4),
            log(turns),
            turns / 18.0,
            open * log(turns),
            lately_drawn,
            open * lately_drawn,
            log(middles),
            open * log(middles),
            flag(in_flush),
            riichi,
            riichi * lately_drawn,
        ]
    }

    /// The inputs of [`Model::Hit`](super::model::Model::Hit); none if they cannot win on the tile.
    pub fn hit_inputs(&self, tile: Tile) -> Option<[f32; 31]> {
        if self.safe.contains(tile) {
            return None;
        }
        let sides = self.two_sided_waits(tile);
        let (edge, copies) = (edge_distance(tile), self.unseen[tile]);
        let (honour, open) = (edge == 0, self.calls > 0);
        let one_sided = self.ways(tile, -1, 1)
            + [1, -1]
                .map(|way| if beside(tile, 3 * way).is_none() { self.ways(tile, way, 2 * way) } else { 0.0 })
                .iter()
                .sum::<f32>();
        let two_sided = flag(sides[0] + sides[1] > 0.0);

        let within = |discard: &Discard, steps: u8| {
            discard.piece.tile.suit() == tile.suit()
                && !honour
                && discard.piece.tile.0.abs_diff(tile.0) <= steps
        };
        let early = || self.river.iter().take(6);
        let further_in = |discard: &Discard| edge_distance(discard.piece.tile) > edge;
        let last_held = self.river.iter().rev().find(|discard| !discard.drawn);
        let in_suit =
            self.river.iter().filter(|discard| discard.piece.tile.suit() == tile.suit()).count() as f32;
        let calls = self.calls as f32;
        Some([
            flag(edge == 0),
            flag(edge == 1),
            flag(edge == 2),
            flag(edge == 3),
            flag(edge > 3),
            two_sided,
            log(sides[0] + sides[1]),
            flag(sides[0] * sides[1] > 0.0),
            two_sided * log(self.two_sided),
            log(self.two_sided),
            log(one_sided),
            two_sided * log(one_sided),
            flag(honour && copies == 0),
            flag(honour && copies == 1),
            flag(self.table.value_honours(self.seat).contains(tile)),
            flag(!honour && copies == 0) * (1.0 - two_sided),
            flag(!honour && copies == 1) * (1.0 - two_sided),
            flag(!honour && copies >= 2),
            flag(early().any(|discard| within(discard, 1) && further_in(discard))),
            flag(early().any(|discard| within(discard, 2) && further_in(discard))),
            flag(early().any(|discard| within(discard, 1))),
            flag(last_held.is_some_and(|discard| within(discard, 2))),
            flag(!honour) * in_suit / (self.river.len() as f32 + 3.0),
            flag(!self.in_riichi() && !open),
            flag(open),
            flag(open && !self.valued_meld),
            flag(open && !self.valued_meld && edge <= 1),
            flag(self.flush.is_some() && tile.suit() == self.flush) * calls,
            flag(self.flush.is_some() && !honour && tile.suit() != self.flush) * calls,
            flag(honour) * calls,
            self.table.dora_of(tile.into()).into(),
        ])
    }

    /// The inputs of [`Model::Cost`](super::model::Model::Cost), for a piece that is worth this many dora.
    pub fn cost_inputs(&self, dora: u8) -> [f32; 11] {
        let melds = self.table.melds(self.seat);
        let melded: u8 =
            melds.iter().flat_map(|laid| laid.meld.pieces()).map(|piece| self.table.dora_of(piece)).sum();
        let valued = melds.iter().filter(|laid| matches!(laid.meld.set(), Set::Triplet(tile) if self.table.value_honours(self.seat).contains(tile)));
        let hidden_dora: u32 = self
            .table
            .indicators()
            .iter()
            .map(|piece| u32::from(self.unseen[crate::scoring::indicated(piece.tile)]))
            .sum();
        let riichi = flag(self.in_riichi());
        [
            1.0,
            riichi,
            flag(self.calls > 0),
            flag(self.table.start().dealer() == self.seat),
            flag(self.table.has_ippatsu(self.seat)),
            log(melded.into()),
            log(dora.into()),
            riichi * log((melded + dora).into()),
            log(hidden_dora as f32),
            valued.count() as f32,
            flag(self.flush.is_some() && self.calls > 1),
        ]
    }

    /// The ways to hold the two tiles at these steps from a tile.
    fn ways(&self, tile: Tile, first: i8, second: i8) -> f32 {
        let copies = |steps| beside(tile, steps).map_or(0, |tile| self.unseen[tile]);
        (copies(first) * copies(second)).into()
    }

    /// The ways to wait on a tile with the two above it, and with the two below, unless the other end is safe (suji).
    fn two_sided_waits(&self, tile: Tile) -> [f32; 2] {
        let open = |way: i8| {
            !self.safe.contains(tile) && beside(tile, 3 * way).is_some_and(|end| !self.safe.contains(end))
        };
        [1, -1].map(|way| if open(way) { self.ways(tile, way, 2 * way) } else { 0.0 })
    }
}
