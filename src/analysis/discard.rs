//! Discards, ranked.

use super::position::Position;
use super::setting::Setting;
use crate::{Distance, Hand, HandError, Piece, Suit, TileCounts, TileSet};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// A discard, and the hand that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Discard {
    /// What goes. It is a red five only if the hand has no plain one of that suit.
    pub tile: Piece,
    /// The distance afterwards.
    pub distance: Distance,
    /// That less one.
    pub shanten: i8,
    /// The useful tiles afterwards.
    pub useful: TileSet,
    /// Their unseen copies.
    pub useful_count: u32,
    /// The same count one draw deeper, summed over those copies: each is drawn, and the discard that leaves
    /// the most follows. Divide by `useful_count` for the average. A ready hand has 0.
    pub next_total: u32,
    /// Its chances, if a turn was given.
    #[serde(flatten)]
    pub rating: Option<Rating>,
    /// Whether the hand is then ready, but waits on this tile or on an earlier discard of its own.
    #[serde(skip)]
    pub furiten: bool,
    /// What the waits pay, summed over their unseen copies.
    #[serde(skip)]
    value: u64,
    /// The han that the tile is worth as a dora.
    #[serde(skip)]
    dora: u8,
}

/// The chances of a discard or a hand. A discard that the detour does not reach has none of the three.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Rating {
    /// The chance of being ready by turn 18.
    pub ready: Option<f64>,
    /// The chance of winning by then.
    pub win: Option<f64>,
    /// The expected points.
    pub score: Option<f64>,
}

impl Discard {
    pub(super) fn new((tile, after): (Piece, Position<'_>)) -> Self {
        let evaluation = after.hand.evaluate();
        let deeper = after.draws(evaluation.useful).map(|(draw, drawn)| {
            let most = drawn.free_discards().map(|(_, next)| next.useful_count()).max();
            u32::from(after.unseen[draw]) * most.unwrap_or(0)
        });
        let (setting, ready) = (after.setting, evaluation.distance == Distance::READY);
        let furiten = ready && setting.is_furiten(evaluation.useful, Some(tile));
        Self {
            furiten,
            value: if ready { setting.value(&after.hand, &after.unseen, furiten) } else { 0 },
            dora: setting.dora(tile, after.hand.variant().three_player()),
            tile,
            distance: evaluation.distance,
            shanten: evaluation.distance.shanten(),
            rating: None,
            useful: evaluation.useful,
            useful_count: after.unseen.total(evaluation.useful),
            next_total: deeper.sum(),
        }
    }

    /// Smaller is better.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let speed = (self.distance, Reverse(self.useful_count), Reverse(self.next_total));
        (speed, self.furiten, Reverse(self.value), self.dora, attachment(self.tile))
    }

    /// The best discard of a hand of 3n+2 tiles.
    pub(super) fn best(position: Position<'_>) -> Self {
        let spare = position.hand.spare();
        let candidates = if spare.is_empty() { position.hand.concealed().kinds() } else { spare };
        position.discards(candidates).map(Self::new).min_by_key(Self::rank).expect("a hand has a tile")
    }
}

/// Breaks a full tie as players do: specials go first, then honours, then from the ends of a suit inward,
/// and a red five last.
fn attachment(piece: Piece) -> impl Ord + use<> {
    let tile = piece.tile();
    let depth =
        tile.rank().map(|rank| if tile.suit() == Some(Suit::Honours) { 0 } else { rank.min(10 - rank) });
    (piece.is_red(), depth, tile)
}

/// One discard for each kind in a hand of 3n+2 tiles, the best first: by distance, then by unseen useful
/// tiles, then by [`next_total`](Discard::next_total). Ties go to the hand that is not furiten, then to
/// the one whose waits pay more in the default [`Setting`].
///
/// ```
/// use suitwise::{TileCounts, analysis};
///
/// let discards = analysis::discards(&"123456789m35677p".parse()?, &TileCounts::EMPTY)?;
/// assert_eq!((discards[0].tile.to_string(), discards[0].useful.to_string()), ("3p".into(), "47p".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn discards(hand: &Hand, seen: &TileCounts) -> Result<Vec<Discard>, HandError> {
    if !hand.must_discard() {
        return Err(HandError::MustDraw);
    }
    Ok(ranked(Position::new(hand, seen, &Setting::default())?))
}

pub(super) fn ranked(position: Position<'_>) -> Vec<Discard> {
    let held = position.hand.concealed().kinds();
    let mut discards: Vec<_> = position.discards(held).map(Discard::new).collect();
    discards.sort_by_key(Discard::rank);
    discards
}
