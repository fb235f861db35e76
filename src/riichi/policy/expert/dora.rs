//! The dora that a hand holds, and those that it could use.

use super::model::log;
use super::network::Inputs;
use super::ranks::{HONOURS, neighbours};
use super::shape::lone_tiles;
use crate::hand::Hand;
use crate::riichi::game::View;
use crate::tile_set::{TileCounts, TileSet};

pub(super) fn describe(
    inputs: &mut Inputs,
    view: &View<'_>,
    hand: &Hand,
    useful: TileSet,
    unseen: &TileCounts,
) {
    let (table, held) = (view.table(), hand.concealed());
    let dora: TileSet =
        table.indicators().iter().map(|piece| crate::scoring::indicated(piece.tile)).collect();
    let (lone, kinds) = (lone_tiles(held), held.kinds());
    let pieces = hand.pieces().chain(hand.melds().iter().flat_map(|meld| meld.pieces()));
    let (mut all, mut loose) = (0, 0);
    for piece in pieces.filter(|piece| piece.red || dora.contains(piece.tile)) {
        all += table.dora_of(piece);
        loose += u8::from(lone.contains(piece.tile));
    }
    let to_come = |tiles: TileSet| unseen.total(dora & tiles) as f32 / 3.0;
    inputs.write([
        f32::from(all) / 2.0,
        log(all.into()),
        loose.into(),
        (lone & dora & HONOURS).len() as f32,
        (lone & dora & TileSet::ORPHANS).len() as f32,
        to_come(useful),
        to_come(kinds),
        to_come(neighbours(kinds) - kinds),
        table.indicators().len() as f32 - 1.0,
    ]);
}
