//! The public cells that seldom change. Writing them anew would be most of an observation's cost.

use super::action::number_of;
use crate::meld::MeldKind;
use crate::riichi::{Game, Seat, Table, places};
use crate::tile::Tile;

const TILES: usize = Tile::ORDINARY;

/// Four draws pass between two discards of one seat, and each of 16 calls saves at most three. So 70 draws
/// give a river at most 30 pieces.
pub(super) const RIVER: usize = 32;

/// In `river_marks`.
const CALLED: i8 = 4;

/// A table's rivers, melds and scores as cells, by seat. It is made from the [`Table`] alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) rivers: [[i8; RIVER]; 4],
    pub(super) river_marks: [[i8; RIVER]; 4],
    pub(super) river_order: [[i8; RIVER]; 4],
    pub(super) discards: [[i8; TILES]; 4],
    pub(super) melds: [[i8; TILES]; 4],
    pub(super) meld_kinds: [[i8; 4]; 4],
    pub(super) meld_reds: [[i8; 3]; 4],
    pub(super) places: [i8; 4],
    pub(super) scores: [i8; 4],
    pub(super) score_hundreds: [i8; 4],
    shows: Progress,
}

/// How much of a game a board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Progress {
    round: u64,
    discards: u8,
    river_lengths: [u8; 4],
    melded: [u8; 4],
    scores: [i32; 4],
}

impl Board {
    const EMPTY: Self = Self {
        rivers: [[0; RIVER]; 4],
        river_marks: [[0; RIVER]; 4],
        river_order: [[0; RIVER]; 4],
        discards: [[0; TILES]; 4],
        melds: [[0; TILES]; 4],
        meld_kinds: [[0; 4]; 4],
        meld_reds: [[0; 3]; 4],
        places: [1, 2, 3, 4],
        scores: [0; 4],
        score_hundreds: [0; 4],
        shows: Progress { round: 0, discards: 0, river_lengths: [0; 4], melded: [0; 4], scores: [0; 4] },
    };

    /// The board of any table.
    pub fn of(table: &Table) -> Self {
        let mut board = Self::EMPTY;
        board.catch_up(table);
        board
    }

    /// Takes in what has happened since the last call, which must have been for the same game.
    pub fn follow(&mut self, game: &Game) {
        if self.shows.round != game.rounds() {
            *self = Self::EMPTY;
            self.shows.round = game.rounds();
        }
        self.catch_up(game.round().table());
    }

    #[inline(always)]
    fn catch_up(&mut self, table: &Table) {
        if self.shows.melded != table.melded() {
            self.put_melds(table);
        }
        if self.shows.scores != table.scores() {
            self.put_scores(table);
        }
        for discard in &table.discards()[self.shows.discards.into()..] {
            let seat = discard.seat.index();
            let at = usize::from(self.shows.river_lengths[seat]) % RIVER;
            self.shows.river_lengths[seat] += 1;
            self.shows.discards += 1;
            self.rivers[seat][at] = 1 + number_of(discard.piece) as i8;
            self.river_marks[seat][at] =
                i8::from(discard.drawn) | i8::from(discard.riichi) << 1 | (CALLED * i8::from(discard.called));
            self.river_order[seat][at] = self.shows.discards.cast_signed();
            self.discards[seat][discard.piece.tile.index()] += 1;
        }
    }

    #[inline(never)]
    fn put_melds(&mut self, table: &Table) {
        // Of the discards that are shown already, only the last can have been called since.
        if let Some(last) = table.discards()[..self.shows.discards.into()].last().filter(|last| last.called) {
            let seat = last.seat.index();
            self.river_marks[seat][usize::from(self.shows.river_lengths[seat]) - 1] |= CALLED;
        }
        let before = std::mem::replace(&mut self.shows.melded, table.melded());
        for seat in (0..4).filter(|&seat| before[seat] != table.melded()[seat]) {
            (self.melds[seat], self.meld_kinds[seat], self.meld_reds[seat]) = ([0; TILES], [0; 4], [0; 3]);
            // Extracted norths count as melded tiles, and their number stands in that of the chows.
            let norths = table.norths(Seat::ALL[seat]).cast_signed();
            (self.melds[seat][Tile::NORTH.index()], self.meld_kinds[seat][MeldKind::Chow as usize]) =
                (norths, norths);
            for meld in table.melds(Seat::ALL[seat]).iter().map(|laid| laid.meld) {
                let tiles = meld.set().tiles().map(Tile::index);
                for (tile, copies) in tiles.into_iter().zip([1 + i8::from(meld.is_kong()), 1, 1]) {
                    self.melds[seat][tile] += copies;
                }
                self.meld_kinds[seat][meld.kind() as usize] += 1;
                // Honours have no red five, so their suit does not matter.
                self.meld_reds[seat][(tiles[0] / 9).min(2)] += meld.red_fives().cast_signed();
            }
        }
    }

    #[inline(never)]
    fn put_scores(&mut self, table: &Table) {
        let scores = table.scores();
        self.shows.scores = scores;
        self.places = places(scores, table.seats()).map(u8::cast_signed);
        // Counted up from the least score that a cell holds, so that the divisions round down.
        let hundreds = scores.map(|score| (score.clamp(-128_000, 127_900) + 128_000) / 100);
        self.scores = hundreds.map(|hundreds| (hundreds / 10 - 128) as i8);
        self.score_hundreds = hundreds.map(|hundreds| (hundreds % 10) as i8);
    }
}
