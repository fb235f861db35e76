//! A hand's shape: its distances, how wide it is two draws deep, and each tile's neighbours.

use super::model::{flag, log};
use super::network::Inputs;
use super::ranks::{HONOURS, beside, edge_distance, neighbours};
use crate::distance::Evaluation;
use crate::hand::Hand;
use crate::lookup::IndexedHand;
use crate::tile::Tile;
use crate::tile_set::{TileCounts, TileSet};
use crate::variant::Form;

/// The kinds of which a hand holds at least this many.
pub(super) fn at_least(held: &TileCounts, copies: u8) -> TileSet {
    TileSet(held.0.iter().rev().fold(0, |bits, &count| bits << 1 | u64::from(count >= copies)))
}

/// The single tiles without a neighbour.
pub(super) fn lone_tiles(held: &TileCounts) -> TileSet {
    let kinds = held.kinds();
    kinds - at_least(held, 2) - neighbours(kinds)
}

pub(super) fn describe(inputs: &mut Inputs, hand: &Hand, now: &Evaluation, unseen: &TileCounts) {
    let (held, distance) = (hand.concealed(), usize::from(now.distance.0));
    let further = |form| hand.distance_to(form).map_or(4, |to_form| usize::from(to_form.0) - distance);
    let (kinds, pairs, lone) = (held.kinds(), at_least(held, 2), lone_tiles(held));
    let numbered = kinds - HONOURS;
    let share = |tiles: TileSet| unseen.total(tiles) as f32 / 20.0;

    inputs.steps(6, distance - 1);
    inputs.steps(2, further(Form::Standard));
    inputs.steps(3, 3 - further(Form::SevenPairs).min(3));
    inputs.steps(2, 2 - further(Form::ThirteenOrphans).min(2));
    inputs.steps(5, (pairs - at_least(held, 3)).len());
    let Widths { now: width, next, growth } = Widths::of(hand, unseen);
    let widths = [
        log(unseen.total(now.useful) as f32) - 3.0,
        log(width) - 3.0,
        log(next) - 3.0,
        log(growth),
        4.0 * growth / (4.0 + width),
    ];
    inputs.write([distance as f32 - 3.0]);
    inputs.write(widths);
    (1..=3).for_each(|near| inputs.write(if distance == near { widths } else { [0.0; 5] }));
    inputs.write([
        share(kinds - pairs) * flag(further(Form::SevenPairs) <= 1),
        4.0 * share(now.useful & pairs),
        share(now.useful & TileSet::ORPHANS),
        share(neighbours(kinds) - kinds) - 2.0,
        share(lone & numbered | neighbours(lone)),
        share(neighbours(lone) - neighbours(kinds - lone)),
    ]);
    inputs.count(4, lone.iter().map(|tile| edge_distance(tile).into()));
    // Two kinds side by side, or a rank apart, by how near the edge they are.
    for steps in [1, 2] {
        let edge = |tile: Tile| {
            let other = beside(tile, steps).filter(|&other| kinds.contains(other))?;
            Some(usize::from(edge_distance(tile).min(edge_distance(other))) - 1)
        };
        inputs.count(3, numbered.iter().filter_map(edge));
    }
    inputs.count(3, (numbered & pairs).iter().map(|tile| usize::from(edge_distance(tile)) - 1));
    inputs.count(PATTERNS, numbered.iter().map(|tile| pattern(held, tile)));
}

/// Three counts of copies, by the ways to hold the neighbours of a 1, 2, 3, 4 and 5.
const PATTERNS: usize = 3 * (8 + 16 + 32 + 32 + 32);

/// A numbered tile's copies, and which of the three ranks toward the five and the two toward the edge are held.
fn pattern(held: &TileCounts, tile: Tile) -> usize {
    let inward = if tile.0 % 9 < 4 { 1 } else { -1 };
    let around = [-2, -1, 3, 2, 1].into_iter().fold(0, |bits, steps| {
        2 * bits + usize::from(beside(tile, steps * inward).is_some_and(|it| held[it] > 0))
    });
    let first = [0, 8, 24, 56, 88][usize::from(edge_distance(tile)) - 1];
    3 * (first + around) + usize::from(held[tile].min(3)) - 1
}

/// A hand's unseen useful tiles in the standard form, two draws deep.
pub(super) struct Widths {
    pub(super) now: f32,
    /// The mean after one of them comes, and the best discard.
    pub(super) next: f32,
    /// What the mean draw of another tile adds.
    growth: f32,
}

impl Widths {
    pub(super) fn of(hand: &Hand, unseen: &TileCounts) -> Self {
        let (sets, tiles) = (hand.size() / 3, IndexedHand::of(hand.concealed().iter()));
        let (useful, kinds) = (tiles.evaluate(sets).useful, hand.concealed().kinds());
        let planes = [1, 2, 3, 4].map(|copies| at_least(unseen, copies));
        let total = |tiles: TileSet| planes.iter().map(|&plane| (plane & tiles).len() as u32).sum::<u32>();
        let (now, mut next, mut growth) = (total(useful), 0, 0);
        for draw in (useful | kinds | neighbours(kinds)) & planes[0] {
            let mut drawn = tiles;
            drawn.add(draw);
            let (whole, gains) = (drawn.evaluate(sets), useful.contains(draw));
            // No discard leaves more useful tiles than the whole has.
            let (most, mut widest) = (total(whole.useful), if gains { 0 } else { now });
            let mut discards = (whole.spare - draw.into()).iter().rev();
            while let Some(discard) = discards.next().filter(|_| widest < most) {
                let mut left = drawn;
                left.remove(discard);
                widest = widest.max(total(left.evaluate(sets).useful));
            }
            match gains {
                true => next += u32::from(unseen[draw]) * widest,
                false => growth += u32::from(unseen[draw]) * (widest - now),
            }
        }
        let mean = |sum: u32, among: u32| sum as f32 / among.max(1) as f32;
        Self { now: now as f32, next: mean(next, now), growth: mean(growth, total(TileSet::ORDINARY)) }
    }
}
