//! The shortest way to a win.

use super::{Policy, PolicyError};
use crate::meld::Set;
use crate::riichi::game::{Action, Choices, View};
use crate::tile::Tile;
use crate::tile_set::TileSet;
use std::hint::select_unpredictable;

/// Plays for speed alone, and never defends.
///
/// It wins and declares riichi whenever it can, and discards for the least distance, then the most unseen
/// useful tiles. It pongs a value honour, and after that takes any call that shortens the hand. It declares no kong,
/// and extracts any north that it can spare.
#[derive(Clone, Copy, Debug, Default)]
pub struct Efficiency;

/// Of equally good discards, the first here goes: winds, dragons, and then from the ends of a suit inward.
const THROW_ORDER: [TileSet; 7] = {
    const ONES: u64 = 1 | 1 << 9 | 1 << 18;
    let (winds, dragons) = (TileSet(0b1111 << Tile::EAST.0), TileSet(0b111 << Tile::WHITE.0));
    [
        winds,
        dragons,
        TileSet(ONES * 0x101),
        TileSet(ONES * 0x82),
        TileSet(ONES * 0x44),
        TileSet(ONES * 0x28),
        TileSet(ONES * 0x10),
    ]
};

impl Policy for Efficiency {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        Ok(if let Some(win) = choices.win() {
            win
        } else if choices.contains(Action::Kita) && view.hand().spare().contains(Tile::NORTH) {
            Action::Kita
        } else if choices.contains(Action::Riichi) {
            Action::Riichi
        } else if let Some(offered) = view.table().offered() {
            call(view, choices, offered.tile).unwrap_or(Action::Pass)
        } else {
            choices.discard(discard(view, choices.discardable())).expect("the kind is discardable")
        })
    }

    fn observes(&self) -> bool {
        false
    }
}

fn discard(view: &View<'_>, allowed: TileSet) -> Tile {
    let first = allowed.iter().next().expect("a turn ends with a discard");
    if allowed == first.into() {
        return first;
    }
    let hand = view.hand();
    let (whole, unseen) = (hand.plain_evaluation(), view.table().unseen_beside(&hand));
    // Only kuikae, or a complete hand without a yaku, leaves no spare tile to discard.
    let candidates = Some(whole.spare & allowed).filter(|spare| !spare.is_empty()).unwrap_or(allowed);
    candidates.iter().for_each(|tile| hand.prefetch_without(tile));
    let (mut best, mut least) = (first, u32::MAX);
    for tile in THROW_ORDER.into_iter().flat_map(|kinds| kinds & candidates) {
        let left = hand.evaluation_without(tile);
        let cost = u32::from(left.distance.0) << 8 | (255 - unseen.total(left.useful));
        (best, least) = select_unpredictable(cost < least, (tile, cost), (best, least));
        // No discard keeps more than every useful tile.
        if (left.distance, left.useful) == (whole.distance, whole.useful) {
            break;
        }
    }
    best
}

/// Of equally good calls, the first that is listed.
fn call(view: &View<'_>, choices: &Choices, offered: Tile) -> Option<Action> {
    let valued = view.table().value_honours(view.seat());
    if valued.contains(offered) {
        return choices.calls().next();
    }
    let melds = view.table().melds(view.seat());
    if !melds.iter().any(|laid| matches!(laid.meld.set(), Set::Triplet(tile) if valued.contains(tile))) {
        return None;
    }
    let after = choices.calls().filter_map(|action| Some((view.hand_after(action)?.distance(), action)));
    let (distance, action) = after.min_by_key(|&(distance, _)| distance)?;
    (distance < view.hand().distance()).then_some(action)
}
