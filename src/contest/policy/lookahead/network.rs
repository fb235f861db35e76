//! A small neural network that forecasts a `contest` opponent from the [clues](super::clues).
//!
//! `examples/fit_opponent` compiles this file too, and writes the weights.

use super::clues::{Clues, GENERAL, LOCAL};
use crate::Tile;

/// The sizes of the two hidden layers.
pub const WIDE: usize = 96;
pub const NARROW: usize = 64;
/// Seven [`OfTile`] chances for each tile, and a column for those [`OfPlayer`].
pub const COLUMNS: usize = 8;
pub const OUTPUTS: usize = COLUMNS * Tile::ORDINARY;

// Where each layer's rows begin among the weights. The second and third end with a row of biases.
pub const FIRST: usize = 0;
pub const SECOND: usize = FIRST + GENERAL * WIDE;
pub const THIRD: usize = SECOND + (WIDE + 1) * NARROW;
pub const DIRECT: usize = THIRD + (NARROW + 1) * OUTPUTS;
pub const WEIGHTS: usize = DIRECT + LOCAL * OUTPUTS;

/// A stored weight is a little-endian `i16` in these units.
pub const UNIT: f32 = 1.0 / 1024.0;

/// A chance that is forecast for each tile.
#[derive(Clone, Copy, Debug)]
pub enum OfTile {
    /// The opponent holds a given unseen copy.
    Holds,
    /// They would win on it now.
    Waits,
    /// They would win on it three turns from now.
    WaitsLater,
    /// They would pong it.
    Pongs,
    /// They would chow it.
    Chows,
    /// They throw a given unseen copy, for each of their next two turns.
    ThrowsSoon,
    /// The same for each of the four turns after those.
    ThrowsLater,
}

/// A chance that is forecast for the opponent as a whole.
#[derive(Clone, Copy, Debug)]
pub enum OfPlayer {
    /// They win, for each of their next four turns.
    Finishes,
    /// They win the game.
    Wins,
}

impl OfTile {
    pub const fn output(self, tile: usize) -> usize {
        tile * COLUMNS + self as usize
    }
}

impl OfPlayer {
    pub const fn output(self) -> usize {
        self as usize * COLUMNS + COLUMNS - 1
    }
}

/// The network's layers for one opponent.
#[allow(dead_code, reason = "only the fitting reads the hidden layers")]
pub struct Layers {
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub chances: [f32; OUTPUTS],
}

impl Layers {
    pub fn of(weights: &[f32], clues: &Clues) -> Self {
        let mut wide = [0.0; WIDE];
        for &clue in &clues.general {
            add(&mut wide, &weights[FIRST..].as_chunks::<WIDE>().0[usize::from(clue)], 1.0);
        }
        let narrow = layer(&wide, &weights[SECOND..]);
        let mut logits: [f32; OUTPUTS] = layer(&narrow, &weights[THIRD..]);
        let (tiles, direct) = (logits.as_chunks_mut::<COLUMNS>().0, weights[DIRECT..].as_chunks().0);
        for clue in clues.local.iter().map(|&clue| usize::from(clue)) {
            add(&mut tiles[clue % Tile::ORDINARY], &direct[clue], 1.0);
        }
        logits.iter_mut().for_each(|logit| *logit = logistic(*logit));
        Self { wide, narrow, chances: logits }
    }
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
}

/// A dense layer on the positive inputs.
fn layer<const IN: usize, const OUT: usize>(inputs: &[f32; IN], weights: &[f32]) -> [f32; OUT] {
    let rows = &weights.as_chunks().0[..=IN];
    // Listing them first spares a branch that no processor could predict.
    let (mut positive, mut count) = ([0; IN], 0);
    for (index, &input) in inputs.iter().enumerate() {
        positive[count] = index;
        count += usize::from(input > 0.0);
    }
    let mut sums = rows[IN];
    positive[..count].iter().for_each(|&index| add(&mut sums, &rows[index], inputs[index]));
    sums
}

/// Close to 1 / (1 + e^-x), by arithmetic that every platform rounds alike.
#[inline(always)]
fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (0..8).fold(1.0 - x.clamp(-20.0, 20.0) / 256.0, |power, _| power * power))
}
