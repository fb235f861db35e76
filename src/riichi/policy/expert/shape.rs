//! A hand's shape: its distances, its useful tiles two draws deep, its lone tiles and its dora.

use super::blocks;
use super::holding::Holding;
use super::moves::Move;
use super::ranks::{HONOURS, beside, edge_distance, neighbours};
use super::scene::Scene;
use crate::distance::Evaluation;
use crate::neural::{Inputs, flag, index};
use crate::riichi::game::Action;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// Closed, open with a value honour, or open without.
pub(super) fn stance(scene: &Scene<'_>, holding: &Holding) -> usize {
    usize::from(holding.open) * (1 + usize::from((holding.triplets() & scene.valued).is_empty()))
}

pub(super) fn describe(inputs: &mut Inputs, scene: &Scene<'_>, play: &Move) {
    let Move { holding, evaluation: Evaluation { distance, useful, spare }, .. } = play;
    let (shanten, stance) = (usize::from(distance.0) - 1, stance(scene, holding));
    let (kinds, pairs, triplets) = (holding.kinds(), holding.copies.at_least(2), holding.copies.at_least(3));
    let (lone, standard) = (kinds - pairs - neighbours(kinds), holding.whole.evaluate(holding.sets()));
    let (width, river) = (scene.copies(*useful), play.river(scene));

    inputs.one([(if play.riichi { 3 } else { stance }, 4), (shanten, 6)]);
    inputs.spread((shanten, 4), (play.own_draws(scene) as f32 * 3.0).sqrt(), 8);
    inputs.spread((shanten, 5), width.sqrt() * if shanten < 2 { 1.5 } else { 1.0 }, 10);
    inputs.one([(holding.hand.melds().len(), 5)]);
    inputs.one([(usize::from(standard.distance.0 - distance.0), 3), (pairs.len(), 7)]);
    inputs.one([(triplets.len(), 4), (lone.len(), 5)]);
    let (next, growth) = widths(scene, holding, &standard);
    let root = |tiles: TileSet| scene.copies(tiles).sqrt();
    inputs.block((shanten.min(3), 4), 8, |inputs| {
        inputs.numbers([
            root(standard.useful) / 2.0 - 2.0,
            next.sqrt() / 2.0 - 1.5,
            growth.sqrt(),
            root(standard.useful & pairs) / 2.0,
            root(standard.useful & holding.copies.chows()) / 3.0,
            root(*useful & TileSet::ORPHANS) / 3.0,
            root(*useful & river) / 2.0,
            (*spare & kinds).len() as f32 / 4.0,
        ]);
    });
    let seven_pairs = holding.sets() == 4 && pairs.len() >= 3;
    inputs.block((if seven_pairs { pairs.len().min(5) - 3 } else { 3 }, 3), 2, |inputs| {
        inputs.numbers([kinds - pairs, (kinds - pairs) & TileSet::ORPHANS].map(|it| scene.copies(it) / 8.0));
    });
    let orphans = (kinds & TileSet::ORPHANS).len() + usize::from(!(pairs & TileSet::ORPHANS).is_empty());
    let may_be_orphans =
        holding.sets() == 4 && orphans >= 8 && (TileSet::ORPHANS - kinds - scene.live).is_empty();
    inputs.each(6, may_be_orphans.then(|| orphans.min(13) - 8));

    blocks::describe(inputs, holding.hand.counts());
    describe_honours(inputs, scene, holding, stance);
    inputs.each(72, (lone - HONOURS).iter().map(|tile| lone_tile(scene, tile, kinds, river)));
    describe_dora(inputs, scene, play, lone);
}

/// In the standard form: the mean of the useful tiles once one of them has come, and what the mean draw of another adds.
fn widths(scene: &Scene<'_>, holding: &Holding, now: &Evaluation) -> (f32, f32) {
    let (kinds, width) = (holding.kinds(), scene.unseen.total(now.useful));
    // Further out, the blocks say enough.
    let draws = match now.distance.0 {
        1 => (kinds | neighbours(kinds)) - now.useful,
        2 => now.useful | kinds | neighbours(kinds),
        3 => now.useful,
        _ => TileSet::EMPTY,
    };
    let (mut next, mut growth) = (0, 0);
    for draw in draws & scene.live {
        let mut drawn = holding.whole;
        drawn.add(draw);
        let (after, copies) =
            (scene.unseen.total(drawn.evaluate(holding.sets()).useful), u32::from(scene.unseen[draw]));
        let gains = u32::from(now.useful.contains(draw));
        next += gains * copies * after;
        growth += (1 - gains) * copies * after.saturating_sub(width);
    }
    (next as f32 / width.max(1) as f32, growth as f32 / 100.0)
}

fn describe_honours(inputs: &mut Inputs, scene: &Scene<'_>, holding: &Holding, stance: usize) {
    let (wind, held) = (scene.view.wind(), holding.hand.concealed());
    let han = |tile: Tile| {
        usize::from(scene.valued.contains(tile))
            + usize::from(tile == wind.tile() && wind == scene.table.start().wind())
    };
    // A lone honour or a pair by its unseen copies, or a triplet.
    let holds = |tile: Tile| match held[tile] {
        1 => usize::from(scene.unseen[tile]),
        2 => 4 + usize::from(scene.unseen[tile]),
        _ => 7,
    };
    let honours = holding.kinds() & HONOURS;
    inputs.each(72, honours.iter().map(|tile| index([(holds(tile), 8), (han(tile), 3), (stance, 3)])));
    inputs.each(16, (honours & scene.dora).iter().map(|tile| index([(holds(tile), 8), (han(tile), 2)])));
    let valued_han = (holding.triplets() & scene.valued).iter().map(han).sum();
    let live_pairs = (holding.copies.at_least(2) - holding.triplets()) & scene.valued & scene.live;
    inputs.one([(valued_han, 4), (live_pairs.len(), 3)]);
}

/// A lone numbered tile, by its rank, the neighbours that are gone, and those that the hand or its river make less useful.
fn lone_tile(scene: &Scene<'_>, tile: Tile, kinds: TileSet, river: TileSet) -> usize {
    let around = neighbours(tile.into());
    let gone = 4 * around.len() + 3 - scene.unseen.total(around | tile.into()) as usize;
    let shares =
        [-3, 3].into_iter().any(|steps| beside(tile, steps).is_some_and(|other| kinds.contains(other)));
    let spoilt = if (around & river).is_empty() { usize::from(shares) } else { 2 };
    index([(usize::from(edge_distance(tile)) - 1, 4), (gone, 6), (spoilt, 3)])
}

fn describe_dora(inputs: &mut Inputs, scene: &Scene<'_>, play: &Move, lone: TileSet) {
    let Move {
        holding: holding @ Holding { hand, .. }, evaluation: Evaluation { useful, spare, .. }, ..
    } = play;
    let (all, kinds) = (hand.all_tiles(), holding.kinds());
    let reds = usize::from(hand.red_fives()) * usize::from(scene.table.rules().red_fives());
    let han: usize =
        scene.dora.iter().map(|tile| usize::from(all[tile] * scene.dora_han[tile.index()])).sum();
    let norths = play.norths(scene);
    inputs.one([(holding.open.into(), 2), (han + reds + usize::from(scene.table.han_of_norths(norths)), 7)]);
    if scene.table.seats().is_three() {
        inputs.one([(norths.into(), 5)]);
        let [unseen, held] = [scene.unseen[Tile::NORTH], hand.concealed()[Tile::NORTH]].map(f32::from);
        inputs.numbers([unseen / 2.0, held, flag(play.action == Action::Kita)]);
    }

    let held_reds = hand.concealed_reds().into_iter().zip([4, 13, 22].map(Tile));
    let only_red: TileSet =
        held_reds.filter(|&(reds, five)| reds > 0 && all[five] == 1).map(|it| it.1).collect();
    let (held, coming) = (scene.dora & kinds | only_red, scene.dora & scene.live);
    let count = |tiles: TileSet| tiles.len() as f32;
    inputs.numbers([
        count(held & *spare),
        count(held & (lone - HONOURS)),
        count(held & (TileSet::ORPHANS - HONOURS)),
        count(scene.dora & holding.copies.at_least(2)),
        count(held - holding.suit - HONOURS),
        scene.copies(coming & *useful) / 3.0,
        scene.copies(coming & holding.copies.chows()) / 3.0,
        scene.copies(coming & (neighbours(kinds) - kinds)) / 3.0,
        count(neighbours(coming) & lone),
        count(scene.live_reds & *useful),
        count(scene.live_reds & (neighbours(kinds) | kinds)),
        flag(play.riichi) * count(kinds) / 10.0,
    ]);
}
