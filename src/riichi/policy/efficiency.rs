//! The shortest way to a win.

use super::super::game::{Action, Choices, View};
use super::{Policy, PolicyError};
use crate::hand::Hand;
use crate::meld::Set;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// Plays for speed alone, and never defends.
///
/// It wins and declares riichi whenever it can, and discards for the least distance, then the most unseen
/// useful tiles. It pongs a value honour, and after that takes any call that shortens the hand. It declares no kong.
#[derive(Clone, Copy, Debug, Default)]
pub struct Efficiency;

/// Of equally good discards, the first here goes: guest winds before dragons, then from the outside in.
const THROW_ORDER: [u8; Tile::ORDINARY] = {
    let (mut order, mut index) = ([0; Tile::ORDINARY], 0);
    while index < Tile::ORDINARY {
        order[index] = if index >= 27 { (index >= 31) as u8 } else { 6 - (index % 9).abs_diff(4) as u8 };
        index += 1;
    }
    order
};

impl Policy for Efficiency {
    fn choose(&mut self, view: &View<'_>, choices: &Choices) -> Result<Action, PolicyError> {
        Ok(if let Some(win) = choices.win() {
            win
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
    // Only kuikae, or a complete hand without a yaku, leaves no spare tile to discard.
    let spare = hand.spare() & allowed;
    let candidates = if spare.is_empty() { allowed } else { spare };
    let unseen = view.unseen();
    let cost = |tile: Tile| {
        let mut rest = hand;
        rest.take(tile.into());
        let left = rest.evaluate();
        (left.distance, std::cmp::Reverse(unseen.total(left.useful)), THROW_ORDER[tile.index()])
    };
    candidates.iter().min_by_key(|&tile| cost(tile)).unwrap_or(first)
}

/// Of equally good calls, the first that is listed.
fn call(view: &View<'_>, choices: &Choices, offered: Tile) -> Option<Action> {
    let is_valued = |tile: Tile| {
        tile >= Tile::WHITE || tile == view.wind().tile() || tile == view.table().start().wind().tile()
    };
    if is_valued(offered) {
        return choices.calls().next();
    }
    let melds = view.table().melds(view.seat());
    if !melds.iter().any(|laid| matches!(laid.meld.set(), Set::Triplet(tile) if is_valued(tile))) {
        return None;
    }
    let hand = view.hand();
    let distance_after = |action| {
        let (Action::Chow(with) | Action::Pong(with)) = action else { return None };
        let mut after: Hand = hand;
        after.call(view.table().offered()?, &with).ok().map(|_| after.distance())
    };
    let shorter = choices.calls().filter_map(|action| Some((distance_after(action)?, action)));
    shorter
        .filter(|&(distance, _)| distance < hand.distance())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, action)| action)
}
