//! Attack beyond the solver's budget: the shape of a hand, from which its chances are guessed.

use super::super::super::game::View;
use super::danger::{beside, edge_distance};
use super::model::{flag, log};
use super::moves::Move;
use super::routes::Routes;
use crate::hand::Hand;
use crate::lookup::IndexedHand;
use crate::tile::{Suit, Tile};
use crate::tile_set::{TileCounts, TileSet};
use crate::variant::Form;

pub(super) const INPUTS: usize = 45;

/// The inputs of [`Model::GuessWin`](super::model::Model::GuessWin) and of the guess of the points.
pub(super) fn inputs(view: &View<'_>, play: &Move, routes: &Routes, unseen: &TileCounts) -> [f32; INPUTS] {
    let (table, hand, held) = (view.table(), &play.hand, play.hand.concealed());
    let (now, widths) = (hand.evaluate(), Widths::of(hand, unseen));
    let further =
        |form| f32::from(hand.distance_to(form).map_or(3, |distance| (distance.0 - now.distance.0).min(3)));
    let (solved, won) = (flag(play.chances.win > 0.0), play.chances.win as f32);
    let (draws, far) = (log(play.draws.into()), f32::from(now.distance.0.saturating_sub(4)));

    let (kinds, honours) = (held.kinds(), TileSet::of_suit(Suit::Honours));
    let lone: TileSet =
        kinds.iter().filter(|&tile| held[tile] == 1 && near(tile.into()) & kinds == tile.into()).collect();
    let lone_at = |edge: u8| lone.iter().filter(|&tile| edge_distance(tile).min(3) == edge).count() as f32;
    let reach = |tiles: TileSet| unseen.total(near(tiles)) as f32 / 10.0;
    let joined = |steps: i8, edge: u8| {
        kinds
            .iter()
            .filter(|&tile| {
                beside(tile, steps).is_some_and(|next| {
                    kinds.contains(next) && edge_distance(tile).min(edge_distance(next)).min(2) == edge
                })
            })
            .count() as f32
    };
    let pairs = kinds.iter().filter(|&tile| held[tile] == 2).count() as f32;
    let dora_near: u8 =
        (near(kinds) - kinds).iter().map(|tile| unseen[tile] * table.dora_of(tile.into())).sum();
    let lone_dora: u8 =
        hand.pieces().filter(|piece| lone.contains(piece.tile)).map(|piece| table.dora_of(piece)).sum();
    [
        1.0,
        draws,
        f32::from(play.draws) / 10.0,
        far,
        far * draws,
        // Such a discard has used up the detour.
        flag(play.discard.is_some() && now.distance > view.hand().distance()),
        flag(table.start().dealer() == view.seat()),
        solved,
        solved * libm::logf(won + 1e-9),
        solved * libm::logf((play.chances.score as f32 / won.max(1e-9) / 1000.0).max(1e-3)),
        log(unseen.total(now.useful) as f32),
        log(widths.now),
        log(widths.next),
        log(widths.growth),
        widths.growth / (1.0 + widths.now),
        further(Form::Standard),
        further(Form::SevenPairs),
        flag(further(Form::SevenPairs) == 0.0),
        flag(further(Form::ThirteenOrphans) == 0.0),
        lone_at(0),
        lone_at(1),
        lone_at(2),
        lone_at(3),
        reach(lone & honours),
        reach(lone - honours),
        reach(kinds),
        joined(1, 1),
        joined(1, 2),
        joined(2, 1),
        joined(2, 2),
        flag(pairs == 0.0),
        flag(pairs == 1.0),
        pairs,
        routes.open,
        routes.valued_sets,
        routes.valued_pairs,
        routes.valued_singles,
        routes.to_simples,
        routes.to_flush,
        flag(routes.to_flush <= 1.0),
        routes.yakuless * routes.to_simples.min(routes.to_flush),
        log(routes.dora),
        routes.dora,
        f32::from(lone_dora),
        log(dora_near.into()),
    ]
}

/// These kinds, and those within two ranks of one.
fn near(kinds: TileSet) -> TileSet {
    kinds
        | kinds
            .iter()
            .flat_map(|tile| [-2, -1, 1, 2].into_iter().filter_map(move |steps| beside(tile, steps)))
            .collect()
}

/// A hand's unseen useful tiles in the standard form, two draws deep.
struct Widths {
    now: f32,
    /// The mean after one of them comes, and the best discard.
    next: f32,
    /// What the mean draw of another tile adds.
    growth: f32,
}

impl Widths {
    fn of(hand: &Hand, unseen: &TileCounts) -> Self {
        let (sets, mut tiles) = (hand.size() / 3, IndexedHand::of(hand.concealed().iter()));
        let useful = tiles.evaluate(sets).useful;
        let (now, mut next, mut growth) = (unseen.total(useful), 0, 0);
        for draw in (useful | near(hand.concealed().kinds())) & unseen.kinds() {
            tiles.add(draw);
            let widest = widest_discard(&mut tiles, sets, draw, unseen);
            tiles.remove(draw);
            match useful.contains(draw) {
                true => next += u32::from(unseen[draw]) * widest,
                false => growth += u32::from(unseen[draw]) * widest.saturating_sub(now),
            }
        }
        let mean = |sum: u32, among: u32| sum as f32 / among.max(1) as f32;
        Self { now: now as f32, next: mean(next, now), growth: mean(growth, unseen.total(TileSet::ORDINARY)) }
    }
}

fn widest_discard(tiles: &mut IndexedHand, sets: usize, drawn: Tile, unseen: &TileCounts) -> u32 {
    let (whole, mut widest) = (tiles.evaluate(sets), 0);
    for discard in (whole.spare - drawn.into()).iter().rev() {
        tiles.remove(discard);
        let useful = tiles.evaluate(sets).useful;
        tiles.add(discard);
        widest = widest.max(unseen.total(useful));
        if useful == whole.useful {
            break;
        }
    }
    widest
}
