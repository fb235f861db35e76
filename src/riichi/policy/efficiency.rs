//! The shortest way to a win.

use super::{Policy, PolicyError};
use crate::distance::Evaluation;
use crate::lookup::fastest;
use crate::meld::Set;
use crate::riichi::game::{Action, Choices, View};
use crate::tile::Tile;
use crate::tile_set::{TileCounts, TileSet};
use std::hint::select_unpredictable;

/// Plays for speed alone, and never defends.
///
/// It wins and declares riichi whenever it can, and discards for the least distance, then the most unseen
/// useful tiles. It pongs a value honour, and after that takes any call that shortens the hand. It declares no kong,
/// and extracts any north that it can spare.
#[derive(Clone, Copy, Debug, Default)]
pub struct Efficiency;

/// Of equally good discards, the first here goes: winds, dragons, and then from the ends of a suit inward.
const THROW_ORDER: [u8; Tile::ORDINARY] = [
    27, 28, 29, 30, 31, 32, 33, 0, 8, 9, 17, 18, 26, 1, 7, 10, 16, 19, 25, 2, 6, 11, 15, 20, 24, 3, 5, 12,
    14, 21, 23, 4, 13, 22,
];

/// The tiles in that order. Their bits are moved there first, so that one loop serves, with one end to mispredict.
#[inline(always)]
fn in_throw_order(tiles: TileSet) -> impl Iterator<Item = Tile> {
    static BY_BYTE: [[u64; 256]; 5] = {
        let (mut moved, mut at) = ([[0; 256]; 5], 0);
        while at < Tile::ORDINARY * 256 {
            let (tile, bits) = (THROW_ORDER[at / 256] as usize, at % 256);
            moved[tile / 8][bits] |= (bits as u64 >> (tile % 8) & 1) << (at / 256);
            at += 1;
        }
        moved
    };
    let places = BY_BYTE
        .iter()
        .zip(tiles.0.to_le_bytes())
        .fold(0, |all, (moved, bits)| all | moved[usize::from(bits)]);
    TileSet(places).iter().map(|place| Tile(THROW_ORDER[place.index()]))
}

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
    fastest(
        #[inline(always)]
        || {
            let hand = view.hand();
            let unseen = &view.table().unseen_beside(&hand);
            if let Some((indexed, sets)) = hand.in_standard_form() {
                let whole = indexed.evaluate(sets);
                if !(whole.spare & allowed).is_empty() {
                    return widest(
                        unseen,
                        whole,
                        allowed,
                        #[inline(always)]
                        |tile| indexed.without(tile).evaluate(sets),
                    );
                }
            }
            widest(
                unseen,
                hand.plain_evaluation(),
                allowed,
                #[inline(always)]
                |tile| hand.evaluation_without(tile),
            )
        },
    )
}

/// `left` evaluates the hand after a discard.
#[inline(always)]
fn widest(
    unseen: &TileCounts,
    whole: Evaluation,
    allowed: TileSet,
    left: impl Fn(Tile) -> Evaluation,
) -> Tile {
    // Only kuikae, or a complete hand without a yaku, leaves no spare tile to discard.
    let candidates = Some(whole.spare & allowed).filter(|spare| !spare.is_empty()).unwrap_or(allowed);
    let (mut best, mut least) = (Tile(0), u32::MAX);
    for tile in in_throw_order(candidates) {
        let left = left(tile);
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
