//! A hand's chance of winning, as a race between the tiles that help it and the end of the game.
//!
//! Each tile arrives at some rate a round, and the game ends at the rate `hazard`. A hand's chance is the
//! mean of the chances after each of those events, weighted by their rates.

use super::forecast::Forecast;
use super::holding::Holding;
use super::network::OfTile;
use super::weights::Depth;
use super::weights::race::{
    HAZARD, HAZARD_BY_THREAT, READY_WIDTH, SOON, SOON_WHEN_READY, WIDTH_BY_DISTANCE, WIDTH_LASTS,
};
use crate::contest::game::View;
use crate::distance::{Distance, Evaluation};
use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// More than any distance.
const DISTANCES: usize = 16;
const MEMO_BITS: u32 = 9;
const CHOWS: [Claim; 3] = [Claim::ChowLow, Claim::ChowMiddle, Claim::ChowHigh];

/// The ways to get a tile, each of which includes those before it.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// From the wall.
    Draw,
    /// Or from the previous player.
    Chow,
    /// Or from any player, for a pong or a win.
    Anyone,
}

pub(super) struct Search {
    /// Arrivals a round of one unseen copy, by tile and [`Source`].
    rates: [[f32; 3]; 64],
    /// The unseen copies, less those that the line being searched has taken.
    left: [f32; 64],
    hazard: f32,
    /// By distance: the chance of a typical hand that is one tile nearer.
    onward: [f32; DISTANCES],
    memo: [(u64, f32); 1 << MEMO_BITS],
}

impl Search {
    pub(super) fn new(view: &View<'_>, forecast: &Forecast, now: Distance) -> Self {
        let (mut rates, mut left, unseen) = ([[0.0; 3]; 64], [0.0; 64], view.unseen());
        let soon = if now == Distance::READY { SOON_WHEN_READY } else { SOON };
        for tile in TileSet::ORDINARY {
            // The floors keep rates sane when the three forecasts overlap, or the wall is nearly gone.
            let draw =
                (1.0 - forecast.total(OfTile::Holds, tile)).max(0.02) / view.tiles_left().max(8) as f32;
            let [next, across, previous] = forecast.0.each_ref().map(|opponent| {
                soon * opponent.of_tile(OfTile::ThrowsSoon, tile)
                    + (1.0 - soon) * opponent.of_tile(OfTile::ThrowsLater, tile)
            });
            rates[tile.index()] = [draw, draw + previous, draw + next + across + previous];
            left[tile.index()] = unseen[tile].into();
        }
        let hazard = HAZARD + HAZARD_BY_THREAT * forecast.threat();
        let mut onward = [1.0; DISTANCES];
        for distance in 1..DISTANCES - 1 {
            let width = typical_width(distance);
            onward[distance + 1] = onward[distance] * width / (width + hazard);
        }
        Self { rates, left, hazard, onward, memo: [(0, 0.0); 1 << MEMO_BITS] }
    }

    /// Arrivals a round of any of these tiles.
    #[inline(always)]
    pub(super) fn supply(&self, tiles: TileSet, source: Source) -> f32 {
        tiles.iter().fold(0.0, |sum, tile| sum + self.rate(tile, source as usize))
    }

    #[inline(always)]
    fn rate(&self, tile: Tile, source: usize) -> f32 {
        self.left[tile.index() % 64] * self.rates[tile.index() % 64][source]
    }

    /// Arrivals a round of useful tiles, supposing that any which can be claimed is worth claiming.
    #[inline(always)]
    pub(super) fn width(&self, holding: &Holding, Evaluation { distance, useful, .. }: Evaluation) -> f32 {
        if distance == Distance::READY {
            return self.supply(useful, Source::Anyone);
        }
        let pongs = holding.claimable(Claim::Pong);
        let claims = pongs | holding.chows();
        let source = |tile| usize::from(claims.contains(tile)) + usize::from(pongs.contains(tile));
        useful.iter().fold(0.0, |sum, tile| sum + self.rate(tile, source(tile)))
    }

    /// The chance from the width alone. It is exact for a ready hand that keeps its wait.
    #[inline(always)]
    pub(super) fn estimate(&self, distance: Distance, width: f32) -> f32 {
        let at = usize::from(distance.0) % DISTANCES;
        let lasting = if distance == Distance::READY { 0.0 } else { WIDTH_LASTS };
        let later_widths = 1.0 + lasting * (width / typical_width(at) - 1.0);
        width / (width + self.hazard) * self.onward[at] * later_widths
    }

    /// The chance of a hand that waits for a tile.
    pub(super) fn chance(&mut self, holding: &Holding, evaluation: Evaluation, depth: Depth) -> f32 {
        let Evaluation { distance, useful, .. } = evaluation;
        let (mut rates, mut gains) = (self.hazard, 0.0);
        if distance == Distance::READY {
            gains = self.supply(useful, Source::Anyone);
            rates += gains;
        } else {
            let next = Depth { tiles: depth.tiles - 1, improving: depth.improving.saturating_sub(1) };
            for tile in useful {
                // A claim is valued as the draw of that tile, which makes the same set.
                let rate = self.rate(tile, source(holding, distance, tile) as usize);
                if rate > 0.0 {
                    gains += rate * self.after(holding, tile, next);
                    rates += rate;
                }
            }
        }
        if depth.improving > 0 {
            let (unimproved, next) = (gains / rates, Depth { tiles: depth.tiles - 1, improving: 0 });
            // A lone tile improves nothing but a wait.
            let related = holding.kinds() | holding.neighbours();
            let tiles =
                if distance == Distance::READY { TileSet::ORDINARY } else { related & TileSet::ORDINARY };
            for tile in tiles - useful {
                let rate = self.rate(tile, Source::Draw as usize);
                if rate > 0.0 && !(holding.with(tile).evaluate().useful - useful).is_empty() {
                    let improved = self.after(holding, tile, next);
                    if improved > unimproved {
                        gains += rate * improved;
                        rates += rate;
                    }
                }
            }
        }
        gains / rates
    }

    /// The chance once this tile has come, and the discard that leaves the widest hand has gone.
    fn after(&mut self, holding: &Holding, tile: Tile, depth: Depth) -> f32 {
        let full = holding.with(tile);
        let key = full.fingerprint(depth.tiles << 4 | depth.improving);
        let slot = (key >> (64 - MEMO_BITS)) as usize;
        if self.memo[slot].0 != key {
            self.left[tile.index()] -= 1.0;
            self.memo[slot] = (key, self.after_discard(&full, depth));
            self.left[tile.index()] += 1.0;
        }
        self.memo[slot].1
    }

    fn after_discard(&mut self, full: &Holding, depth: Depth) -> f32 {
        let evaluation = full.evaluate();
        let (mut width, mut best) = (-1.0, (*full, evaluation));
        if let Some(special) = (full.kinds() & TileSet::SPECIALS).iter().next() {
            (width, best) = (self.width(full, evaluation), (full.without(special), evaluation));
        } else {
            // A lone tile is nearly always the right one to go, unless it can be the wait.
            let lone = evaluation.spare & full.lone();
            let any = lone.is_empty() || evaluation.distance == Distance::READY;
            for tile in if any { evaluation.spare } else { lone }.iter().rev() {
                let kept = full.without(tile);
                let after = kept.evaluate();
                let kept_width = self.width(&kept, after);
                if kept_width > width {
                    (width, best) = (kept_width, (kept, after));
                }
                // No other discard keeps more useful tiles than all of them.
                if after.useful == evaluation.useful {
                    break;
                }
            }
        }
        if depth.tiles == 0 || evaluation.distance == Distance::READY && depth.improving == 0 {
            self.estimate(evaluation.distance, width)
        } else {
            self.chance(&best.0, best.1, depth)
        }
    }
}

fn typical_width(distance: usize) -> f32 {
    READY_WIDTH + WIDTH_BY_DISTANCE * (distance as f32 - 1.0)
}

/// The widest source from which a useful tile shortens the distance.
#[inline(always)]
fn source(holding: &Holding, distance: Distance, tile: Tile) -> Source {
    let gains =
        |claim| holding.claimable(claim).contains(tile) && holding.distance_claiming(tile, claim) < distance;
    if gains(Claim::Pong) {
        Source::Anyone
    } else if CHOWS.into_iter().any(gains) {
        Source::Chow
    } else {
        Source::Draw
    }
}
