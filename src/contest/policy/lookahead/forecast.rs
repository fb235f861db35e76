//! What the three opponents are expected to hold, want and throw.

use super::clues::Clues;
use super::network::{Layers, OUTPUTS, OfPlayer, OfTile, UNIT, WEIGHTS};
use crate::contest::game::View;
use crate::tile::Tile;
use std::sync::LazyLock;

static STORED: &[u8; 2 * WEIGHTS] = include_bytes!("opponent.bin");
static NETWORK: LazyLock<Vec<f32>> = LazyLock::new(|| {
    STORED.as_chunks().0.iter().map(|&bytes| f32::from(i16::from_le_bytes(bytes)) * UNIT).collect()
});

/// The network's chances for one opponent.
pub(super) struct Opponent([f32; OUTPUTS]);

impl Opponent {
    /// Only for an ordinary tile.
    pub(super) fn of_tile(&self, chance: OfTile, tile: Tile) -> f32 {
        self.0[chance.output(tile.index())]
    }

    pub(super) fn overall(&self, chance: OfPlayer) -> f32 {
        self.0[chance.output()]
    }
}

/// The opponents in the order of their turns. The first may chow our discards, and we the last one's.
pub(super) struct Forecast(pub(super) [Opponent; 3]);

impl Forecast {
    pub(super) fn of(view: &View<'_>) -> Self {
        Self([0, 1, 2].map(|position| Opponent(Layers::of(&NETWORK, &Clues::of(view, position)).chances)))
    }

    /// The sum over the opponents.
    pub(super) fn total(&self, chance: OfTile, tile: Tile) -> f32 {
        self.0.iter().map(|opponent| opponent.of_tile(chance, tile)).sum()
    }

    /// The chance that some opponent wins, for each of the next few rounds.
    pub(super) fn threat(&self) -> f32 {
        self.0.iter().map(|opponent| opponent.overall(OfPlayer::Finishes)).sum()
    }
}
