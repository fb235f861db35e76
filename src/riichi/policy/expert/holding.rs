//! A hand, with its table entries kept for each way to complete it.

use super::ranks::{HONOURS, SIMPLES, SUITS};
use crate::copies::Copies;
use crate::hand::Hand;
use crate::lookup::IndexedHand;
use crate::meld::{MeldKind, Set};
use crate::tile::Piece;
use crate::tile_set::TileSet;

/// A discard changes one suit of each entry, so the moves of a decision share most of the work.
#[derive(Clone, Copy, Debug)]
pub(super) struct Holding {
    pub(super) hand: Hand,
    /// Of the concealed tiles.
    pub(super) copies: Copies,
    pub(super) whole: IndexedHand,
    /// The tiles that all simples could use, and those that a flush in `suit` could.
    pub(super) simples: IndexedHand,
    pub(super) flush: IndexedHand,
    /// That of its melds, or else its longest.
    pub(super) suit: TileSet,
    pub(super) open: bool,
    /// The kinds in its melds, the first tiles of their runs, and the kinds of their triplets.
    pub(super) melded: TileSet,
    pub(super) melded_runs: TileSet,
    pub(super) melded_triplets: TileSet,
}

impl Holding {
    pub(super) fn of(hand: Hand) -> Self {
        let (mut melded, mut melded_runs, mut melded_triplets) = <(TileSet, TileSet, TileSet)>::default();
        for set in hand.melds().iter().map(|meld| meld.set()) {
            melded |= set.tiles().into_iter().collect();
            match set {
                Set::Run(first) => melded_runs |= first.into(),
                Set::Triplet(tile) => melded_triplets |= tile.into(),
            }
        }
        let length = |&suit: &TileSet| (!(melded & suit).is_empty(), hand.concealed().total(suit));
        let suit = SUITS.into_iter().max_by_key(length).unwrap_or_default();
        let tiles: arrayvec::ArrayVec<_, 14> = hand.concealed().iter().collect();
        let within =
            |kinds: TileSet| IndexedHand::of(tiles.iter().copied().filter(|&tile| kinds.contains(tile)));
        Self {
            hand,
            copies: Copies::of(tiles.iter().copied()),
            whole: within(TileSet::ORDINARY),
            simples: within(SIMPLES),
            flush: within(suit | HONOURS),
            suit,
            open: is_open(&hand),
            melded,
            melded_runs,
            melded_triplets,
        }
    }

    /// Only for a piece that it holds.
    pub(super) fn without(mut self, piece: Piece) -> Self {
        self.hand.take(piece);
        self.copies.remove(piece.tile);
        self.whole.remove(piece.tile);
        if SIMPLES.contains(piece.tile) {
            self.simples.remove(piece.tile);
        }
        if (self.suit | HONOURS).contains(piece.tile) {
            self.flush.remove(piece.tile);
        }
        self
    }

    /// The sets that the concealed tiles must still make.
    pub(super) const fn sets(&self) -> usize {
        self.hand.size() / 3
    }

    pub(super) fn kinds(&self) -> TileSet {
        self.copies.at_least(1)
    }

    /// The kinds of its triplets, melded or not.
    pub(super) fn triplets(&self) -> TileSet {
        self.melded_triplets | self.copies.at_least(3)
    }
}

pub(super) fn is_open(hand: &Hand) -> bool {
    hand.melds().iter().any(|meld| meld.kind() != MeldKind::ConcealedKong)
}
