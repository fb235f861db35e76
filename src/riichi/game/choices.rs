//! A seat's legal actions, as a few words of bits.

use super::action::Action;
use super::pieces::PieceSet;
use super::seat::Seat;
use crate::meld::Claim;
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;
use std::fmt;

/// The seat that must act, and what it may do.
///
/// When several seats can answer one discard, each is asked in turn order and learns nothing of the others' answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The seat.
    pub seat: Seat,
    /// Its legal actions; there is at least one.
    pub choices: Choices,
}

/// The actions that name no tile, or only the one in play. Their bits follow those of the held pieces.
#[derive(Clone, Copy)]
pub(super) enum ActionBit {
    DiscardDrawn = 37,
    Riichi,
    Tsumo,
    NineTerminals,
    Ron,
    Pass,
    OpenKong,
    /// After the calls.
    Kita = 52,
}

/// Where the calls begin. Each `Claim` has two bits: with plain pieces, and with a red five.
const CALLS: u32 = ActionBit::OpenKong as u32 + 1;
const ALL_CALLS: u64 = (1 << ActionBit::Kita as u32) - (1 << CALLS);
const HELD: u64 = (1 << ActionBit::DiscardDrawn as u32) - 1;

/// The legal actions of one decision. It is a small value, and listing it allocates nothing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Choices {
    /// The held pieces that may be discarded, then the [`ActionBit`] actions, then the calls.
    bits: u64,
    closed_kongs: TileSet,
    added_kongs: TileSet,
    /// The piece in play: the one just drawn, or the one on offer.
    piece: Piece,
}

impl Choices {
    pub(super) const NONE: Self = Self::about(Piece { tile: Tile(0), red: false });

    /// What stands for those of a seat whose hand is hidden.
    pub(super) const UNSEEN: Self =
        Self { bits: 1 << ActionBit::Pass as u32 | 1 << ActionBit::Ron as u32, ..Self::NONE };

    #[inline]
    pub(super) const fn about(piece: Piece) -> Self {
        Self { bits: 0, closed_kongs: TileSet::EMPTY, added_kongs: TileSet::EMPTY, piece }
    }

    #[inline]
    pub(super) fn allow(&mut self, action: ActionBit, allowed: bool) {
        self.bits |= u64::from(allowed) << action as u32;
    }

    #[inline]
    pub(super) fn allow_discards(&mut self, held: PieceSet) {
        self.bits |= held.0;
    }

    #[inline]
    pub(super) fn allow_call(&mut self, claim: Claim, with_red: bool, allowed: bool) {
        self.bits |= u64::from(allowed) << (CALLS + 2 * claim as u32 + u32::from(with_red));
    }

    #[inline]
    pub(super) fn allow_kongs(&mut self, closed: TileSet, added: TileSet) {
        (self.closed_kongs, self.added_kongs) = (closed, added);
    }

    #[inline]
    const fn has(&self, action: ActionBit) -> bool {
        self.bits >> action as u32 & 1 == 1
    }

    /// The number of actions.
    #[inline]
    pub fn len(&self) -> usize {
        let kongs = self.closed_kongs | self.added_kongs;
        self.bits.count_ones() as usize + if kongs.is_empty() { 0 } else { kongs.len() }
    }

    /// Whether there is no action. A [`Decision`](super::Decision) always has one.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.bits == 0
    }

    /// Whether the action is legal.
    #[inline(always)]
    pub fn contains(&self, action: Action) -> bool {
        match action {
            Action::Discard { piece, drawn: true } => {
                self.has(ActionBit::DiscardDrawn) && piece == self.piece
            }
            Action::Discard { piece, drawn: false } => self.held().contains(piece),
            Action::Riichi => self.has(ActionBit::Riichi),
            Action::ClosedKong(tile) => self.closed_kongs.contains(tile),
            Action::AddedKong(tile) => self.added_kongs.contains(tile),
            Action::Kita => self.has(ActionBit::Kita),
            Action::Tsumo => self.has(ActionBit::Tsumo),
            Action::NineTerminals => self.has(ActionBit::NineTerminals),
            Action::Chow(_) | Action::Pong(_) => self.has_call(action),
            Action::OpenKong => self.has(ActionBit::OpenKong),
            Action::Ron => self.has(ActionBit::Ron),
            Action::Pass => self.has(ActionBit::Pass),
        }
    }

    /// Every action, each once. The order is fixed, and the discards come first.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        let (closed, added) = (self.closed_kongs.iter(), self.added_kongs.iter());
        self.listed(self.bits).chain(closed.map(Action::ClosedKong)).chain(added.map(Action::AddedKong))
    }

    #[inline]
    pub(crate) fn has_only_discards(&self) -> bool {
        self.bits >> ActionBit::Riichi as u32 | (self.closed_kongs | self.added_kongs).0 == 0
    }

    /// Every action but the discards.
    #[inline]
    pub(crate) fn beside_discards(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        Self { bits: self.bits & u64::MAX << ActionBit::Riichi as u32, ..*self }.iter()
    }

    /// A bit for each piece that may be discarded: the 34 plain ones, then the red fives.
    #[inline]
    pub(crate) fn discardable_pieces(&self) -> u64 {
        let drawn = PieceSet::default().with(self.piece).0 * u64::from(self.has(ActionBit::DiscardDrawn));
        self.held().0 | drawn
    }

    /// The action at this place of [`iter`](Self::iter).
    #[inline]
    pub fn get(&self, place: usize) -> Option<Action> {
        nth_bit(self.bits, place).map_or_else(|| self.iter().nth(place), |bit| Some(self.action_at(bit)))
    }

    /// The chows and pongs.
    #[inline]
    pub fn calls(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        self.listed(self.bits & ALL_CALLS)
    }

    /// `Tsumo` or `Ron`, if the seat can win.
    #[inline]
    pub const fn win(&self) -> Option<Action> {
        if self.has(ActionBit::Tsumo) {
            Some(Action::Tsumo)
        } else if self.has(ActionBit::Ron) {
            Some(Action::Ron)
        } else {
            None
        }
    }

    /// The kinds that may be discarded; none when the seat answers another's tile.
    #[inline]
    pub fn discardable(&self) -> TileSet {
        let drawn = if self.has(ActionBit::DiscardDrawn) { self.piece.tile.into() } else { TileSet::EMPTY };
        self.held().kinds() | drawn
    }

    /// A legal discard of this kind, if there is one: a plain five before a red one, and the drawn piece
    /// before a held one.
    #[inline]
    pub fn discard(&self, tile: Tile) -> Option<Action> {
        self.discard_piece(tile.into())
            .or_else(|| tile.is_five().then(|| self.discard_piece(Piece { tile, red: true }))?)
    }

    /// A legal discard of exactly this piece, if there is one: the drawn piece before a held one.
    #[inline]
    pub fn discard_piece(&self, piece: Piece) -> Option<Action> {
        let drawn = self.has(ActionBit::DiscardDrawn) && piece == self.piece;
        (drawn || self.held().contains(piece)).then_some(Action::Discard { piece, drawn })
    }

    /// The action that does least: a pass, or else the discard of the drawn piece, or else of some held one.
    #[inline]
    pub fn plainest(&self) -> Action {
        if self.has(ActionBit::DiscardDrawn) {
            Action::Discard { piece: self.piece, drawn: true }
        } else if self.bits & HELD == 0 {
            Action::Pass
        } else {
            // A dealer who is dealt 14 tiles throws the last of them, though it does not count as drawn.
            self.discard_piece(self.piece).unwrap_or_else(|| self.action_at((self.bits & HELD).ilog2()))
        }
    }

    /// A number that tells these choices from most others.
    #[inline]
    pub(crate) const fn fingerprint(&self) -> u64 {
        self.bits | (self.piece.tile.0 as u64) << 56
    }

    #[inline]
    const fn held(&self) -> PieceSet {
        PieceSet(self.bits & HELD)
    }

    #[inline]
    fn listed(&self, mut bits: u64) -> impl Iterator<Item = Action> + Clone + use<> {
        let choices = *self;
        std::iter::from_fn(move || {
            let action = (bits != 0).then(|| choices.action_at(bits.trailing_zeros()));
            bits &= bits.wrapping_sub(1);
            action
        })
    }

    #[inline]
    fn action_at(&self, bit: u32) -> Action {
        const SIMPLE: [Action; 6] = [
            Action::Riichi,
            Action::Tsumo,
            Action::NineTerminals,
            Action::Ron,
            Action::Pass,
            Action::OpenKong,
        ];
        const DRAWN: u32 = ActionBit::DiscardDrawn as u32;
        const KITA: u32 = ActionBit::Kita as u32;
        match bit {
            ..DRAWN => Action::Discard { piece: PieceSet::piece_at(bit), drawn: false },
            DRAWN => Action::Discard { piece: self.piece, drawn: true },
            KITA.. => Action::Kita,
            CALLS.. => self.call(Claim::ALL[(bit - CALLS) as usize / 2], (bit - CALLS) % 2 == 1),
            _ => SIMPLE[(bit - ActionBit::Riichi as u32) as usize],
        }
    }

    #[inline(never)]
    fn has_call(&self, action: Action) -> bool {
        self.calls().any(|call| call == action)
    }

    fn call(&self, claim: Claim, with_red: bool) -> Action {
        let [a, b] =
            claim.partners(self.piece.tile).map(|tile| Piece { tile, red: with_red && tile.is_five() });
        if claim == Claim::Pong { Action::Pong([a, b.tile.into()]) } else { Action::Chow([a, b]) }
    }
}

/// The place of a set bit, by how many lie below it. A loop over them would end on a mispredicted branch.
#[inline]
fn nth_bit(bits: u64, below: usize) -> Option<u32> {
    const BYTES: u64 = u64::MAX / 0xff;
    static IN_BYTE: [[u8; 8]; 256] = {
        let (mut places, mut at) = ([[0; 8]; 256], 0_usize);
        while at < 256 * 8 {
            let (byte, bit) = (at / 8, at % 8);
            places[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u8;
            at += 1;
        }
        places
    };
    let twos = bits - (bits >> 1 & (0x55 * BYTES));
    let fours = (twos & (0x33 * BYTES)) + (twos >> 2 & (0x33 * BYTES));
    // Each byte counts its own bits and those of the bytes before it.
    let so_far = ((fours + (fours >> 4)) & (0x0f * BYTES)).wrapping_mul(BYTES);
    if below >= (so_far >> 56) as usize {
        return None;
    }
    let first = ((so_far + (127 - below as u64) * BYTES) & (BYTES << 7)).trailing_zeros() - 7;
    let within = below - usize::from((so_far << 8 >> first) as u8);
    Some(first + u32::from(IN_BYTE[usize::from((bits >> first) as u8)][within % 8]))
}

impl fmt::Debug for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
