//! What the table gives away about one opponent, as the inputs of the [network](super::network).

use crate::Tile;
use crate::game::{Seat, View};
use arrayvec::ArrayVec;

const KINDS: usize = Tile::ORDINARY;
/// The opponent's latest discards keep their order; older ones share one more place.
const ORDERED: usize = 5;
/// Longer rows of discards count as this long.
const LONGEST: usize = 19;
/// The other players' latest discards, which the opponent has let go by.
const LET_GO: usize = 3;

// Where each group of general clues begins.
const DISCARD: usize = 0;
const LOWEST_DISCARD: usize = DISCARD + (ORDERED + 1) * KINDS;
const MELD: usize = LOWEST_DISCARD + KINDS;
const PROGRESS: usize = MELD + 2 * KINDS;
const SPECIALS: usize = PROGRESS + 5 * (LONGEST + 1);
const POSITION: usize = SPECIALS + 8;
const WALL: usize = POSITION + 3;
const SEEN: usize = WALL + 13;
/// The number of different general clues.
pub const GENERAL: usize = SEEN + 3 * KINDS;

// The same for the clues about one tile.
const UNSEEN: usize = 0;
const THROWN: usize = UNSEEN + 5;
const PASSED_UP: usize = THROWN + ORDERED + 1;
const NEIGHBOURS: usize = PASSED_UP + LET_GO;
/// The number of different clues about one tile.
pub const LOCAL: usize = NEIGHBOURS + 25;

/// The clues that hold, by number.
#[derive(Clone, Debug, Default)]
pub struct Clues {
    /// Clues that bear on the whole hand.
    pub general: ArrayVec<u16, 96>,
    /// Clues that bear on one tile, as `clue * 34 + tile`.
    pub local: ArrayVec<u16, 128>,
}

impl Clues {
    /// The clues about the opponent who sits `position + 1` turns after the viewer.
    pub fn of(view: &View<'_>, position: usize) -> Self {
        let (mut clues, seat) = (Self::default(), view.seat().others(view.direction())[position]);
        clues.note(POSITION + position);
        clues.note(WALL + view.tiles_left() / 8);
        clues.note_own_play(view, seat);
        clues.note_unseen(view);
        for other in seat.others(view.direction()) {
            let latest = view.discards(other).iter().rev().take(LET_GO).enumerate();
            for (age, tile) in latest.filter(|(_, tile)| !tile.is_special()) {
                clues.note_of(PASSED_UP + age, tile.index());
            }
        }
        clues
    }

    fn note(&mut self, clue: usize) {
        self.general.push(clue as u16);
    }

    fn note_of(&mut self, clue: usize, tile: usize) {
        self.local.push((clue * KINDS + tile) as u16);
    }

    fn note_own_play(&mut self, view: &View<'_>, seat: Seat) {
        let (discards, melds) = (view.discards(seat), view.melds(seat));
        let ordinary = discards.iter().rev().filter(|tile| !tile.is_special()).map(|tile| tile.index());
        for (age, tile) in ordinary.clone().take(LONGEST).enumerate() {
            self.note(DISCARD + age.min(ORDERED) * KINDS + tile);
            self.note_of(THROWN + age.min(ORDERED), tile);
        }
        // The contest's strategy throws its highest spare tile, so all above a discard were needed.
        if let Some(lowest) = ordinary.clone().min() {
            self.note(LOWEST_DISCARD + lowest);
        }
        for meld in melds {
            self.note(match meld.set() {
                crate::Set::Run(first) => MELD + first.index(),
                crate::Set::Triplet(tile) => MELD + KINDS + tile.index(),
            });
        }
        self.note(PROGRESS + melds.len() * (LONGEST + 1) + ordinary.count().min(LONGEST));
        let latest = discards.iter().rev().take(3);
        self.note(SPECIALS + latest.fold(0, |bits, tile| bits << 1 | usize::from(tile.is_special())));
    }

    fn note_unseen(&mut self, view: &View<'_>) {
        let unseen = view.unseen().as_array().map(usize::from);
        for tile in 0..KINDS {
            self.note_of(UNSEEN + unseen[tile], tile);
            if unseen[tile] < 3 {
                self.note(SEEN + unseen[tile] * KINDS + tile);
            }
            if tile < Tile::EAST.index() {
                let below = if tile % 9 > 0 { unseen[tile - 1] } else { 0 };
                let above = if tile % 9 < 8 { unseen[tile + 1] } else { 0 };
                self.note_of(NEIGHBOURS + 5 * below + above, tile);
            }
        }
    }
}
