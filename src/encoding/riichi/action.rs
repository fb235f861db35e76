//! The numbers of actions. Each legal action of a decision has exactly one, so a game's numbers give it back.

use crate::meld::Claim;
use crate::riichi::{Action, Choices, View};
use crate::tile::{Piece, Tile};

/// The 34 tiles, then the red `5m`, `5p` and `5s`. As an action, each discards that piece: the drawn one if it
/// is such a piece.
pub(super) const PIECES: usize = 37;
/// Keeps the piece just drawn, and discards a held copy of it.
pub(super) const HELD_COPY: usize = PIECES;
pub(super) const RIICHI: usize = HELD_COPY + 1;
/// From `RIICHI` on.
const SIMPLE: [Action; 6] =
    [Action::Riichi, Action::Tsumo, Action::NineTerminals, Action::Ron, Action::Pass, Action::OpenKong];
/// Lets a tile go by. It is also the one action of a game that is over, so that no mask is empty.
pub const PASS: usize = RIICHI + 4;
/// Each of `CLAIMS` has two numbers: with plain pieces of one's own, and with a red five.
const CALLS: usize = RIICHI + SIMPLE.len();
const CLAIMS: [Claim; 4] = [Claim::Pong, Claim::ChowLow, Claim::ChowMiddle, Claim::ChowHigh];
/// Three players make no chow, so an extracted north has the number of the first.
pub const KITA: usize = CALLS + 2;
/// A closed or an added kong of each tile. No tile allows both.
const KONGS: usize = CALLS + 2 * CLAIMS.len();
/// The number of actions.
pub const ACTIONS: usize = KONGS + Tile::ORDINARY;

/// A piece's number, below [`PIECES`].
#[inline]
pub(super) const fn number_of(piece: Piece) -> usize {
    if piece.red { Tile::ORDINARY + piece.tile.index() / 9 } else { piece.tile.index() }
}

#[inline]
pub(super) const fn red_five(suit: usize) -> Piece {
    Piece { tile: Tile(9 * suit as u8 + 4), red: true }
}

/// Whether the drawn piece and a held copy of it may both be discarded.
#[inline]
fn has_both(choices: &Choices, piece: Piece) -> bool {
    [false, true].map(|drawn| choices.contains(Action::Discard { piece, drawn })) == [true; 2]
}

/// The number of one of the seat's legal actions.
#[inline]
pub fn encode(action: Action, view: &View<'_>, choices: &Choices) -> usize {
    let call = |claim: usize, [a, b]: [Piece; 2]| CALLS + 2 * claim + usize::from(a.red || b.red);
    match action {
        Action::Discard { piece, drawn: false } if has_both(choices, piece) => HELD_COPY,
        Action::Discard { piece, .. } => number_of(piece),
        Action::Kita => KITA,
        Action::Pong(with) => call(0, with),
        Action::Chow(with) => {
            let offered = view.table().offered().expect("a chow answers a discard").tile;
            call(1 + with.iter().filter(|piece| piece.tile < offered).count(), with)
        }
        Action::ClosedKong(tile) | Action::AddedKong(tile) => KONGS + tile.index(),
        _ => RIICHI + SIMPLE.iter().position(|&simple| simple == action).expect("every action has a number"),
    }
}

/// The action with this number, if it is legal.
#[inline]
pub fn decode(number: usize, view: &View<'_>, choices: &Choices) -> Option<Action> {
    match number {
        ..Tile::ORDINARY => choices.discard_piece(Tile(number as u8).into()),
        Tile::ORDINARY..PIECES => choices.discard_piece(red_five(number - Tile::ORDINARY)),
        HELD_COPY => {
            let held = |piece| Action::Discard { piece, drawn: false };
            view.drawn().filter(|&piece| has_both(choices, piece)).map(held)
        }
        RIICHI..CALLS => Some(SIMPLE[number - RIICHI]).filter(|&action| choices.contains(action)),
        KITA if choices.contains(Action::Kita) => Some(Action::Kita),
        CALLS..KONGS => choices.calls().find(|&action| encode(action, view, choices) == number),
        _ => choices.beside_discards().find(|&action| encode(action, view, choices) == number),
    }
}

/// A bit for each legal action.
#[inline]
pub fn legal(view: &View<'_>, choices: &Choices) -> u128 {
    let held_copy = view.drawn().is_some_and(|piece| has_both(choices, piece));
    let discards = choices.discardable_pieces() | u64::from(held_copy) << HELD_COPY;
    if choices.has_only_discards() {
        return discards.into();
    }
    choices.beside_discards().fold(discards.into(), |bits, action| bits | 1 << encode(action, view, choices))
}
