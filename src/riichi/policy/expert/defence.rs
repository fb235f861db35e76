//! How well a hand could defend after a move, and what the move gives away.

use super::moves::Move;
use super::ranks::HONOURS;
use super::scene::Scene;
use super::stakes::Stakes;
use super::threats::Threats;
use crate::neural::{Inputs, flag};
use crate::riichi::game::Action;
use crate::tile::{Piece, Tile};
use arrayvec::ArrayVec;

/// Some tiles in the order of a danger.
struct Ranking {
    /// The sums of the dangers of the safest 0, 1, 2, ... tiles.
    sums: [f32; 20],
    /// Where the copies of each kind begin.
    firsts: [u8; Tile::ORDINARY],
}

impl Ranking {
    fn new(sorted: &[(Tile, f32)], copies: impl Fn(Tile) -> u8) -> Self {
        let (mut sums, mut firsts, mut count) = ([0.0; 20], [0; Tile::ORDINARY], 0);
        for &(tile, danger) in sorted {
            firsts[tile.index()] = count as u8;
            let sum = sums[count];
            (1..=4).for_each(|more| sums[count + more] = sum + danger * more as f32);
            count += usize::from(copies(tile));
        }
        let all = sums[count];
        sums[count..].fill(all);
        Self { sums, firsts }
    }

    /// The sum for the safest few after a discard. Once a copy has gone by, the others are safe for a while.
    fn safest(&self, count: usize, thrown: Option<(Tile, usize)>) -> f32 {
        let Some((tile, kept)) = thrown else { return self.sums[count] };
        let (first, count) = (usize::from(self.firsts[tile.index()]), count.saturating_sub(kept));
        self.sums[count.min(first)] + self.sums[count.max(first) + kept + 1] - self.sums[first + kept + 1]
    }
}

/// The dangers of the kinds in hand: the points, in thousands, that each is expected to lose now, and its danger later.
pub(super) struct Defence {
    losses: [f32; Tile::ORDINARY],
    sorted: [ArrayVec<(Tile, f32), 14>; 2],
    /// Of the whole hand, before any call.
    rankings: [Ranking; 2],
}

impl Defence {
    pub(super) fn new(scene: &Scene<'_>, threats: &Threats, stakes: &Stakes, pieces: &[Piece]) -> Self {
        let (mut losses, mut sorted) = ([0.0; Tile::ORDINARY], [ArrayVec::new(), ArrayVec::new()]);
        // A plain five follows the red one, and stands for both.
        for piece in pieces.chunk_by(|a, b| a.tile == b.tile).map(|same| same[same.len() - 1]) {
            let danger = threats.danger(piece);
            // On some platforms `max` keeps a negative zero, whose bits would sort last.
            let loss = (-danger.risk * stakes.as_points(danger.value / danger.risk.max(1e-9))).max(0.0).abs();
            losses[piece.tile.index()] = loss;
            sorted[0].push((piece.tile, loss));
            sorted[1].push((piece.tile, danger.later));
        }
        sorted
            .iter_mut()
            .for_each(|all| all.sort_unstable_by_key(|&(tile, danger)| (danger.to_bits(), tile)));
        let hand = scene.view.hand();
        let rankings = sorted.each_ref().map(|sorted| Ranking::new(sorted, |tile| hand.concealed()[tile]));
        Self { losses, sorted, rankings }
    }

    pub(super) fn loss(&self, tile: Tile) -> f32 {
        self.losses[tile.index()]
    }

    pub(super) fn describe(&self, inputs: &mut Inputs, scene: &Scene<'_>, threats: &Threats, play: &Move) {
        let (held, thrown) = (play.holding.hand.concealed(), play.discard.map(|piece| piece.tile));
        let after_call;
        let [now, later] = match play.action {
            Action::Discard { .. } | Action::Riichi | Action::Pass => &self.rankings,
            _ => {
                let copies = |tile: Tile| held[tile] + u8::from(Some(tile) == thrown);
                after_call = self.sorted.each_ref().map(|sorted| Ranking::new(sorted, copies));
                &after_call
            }
        };
        let safest = |ranking: &Ranking, count| {
            ranking.safest(count, thrown.map(|tile| (tile, held[tile].into()))).max(0.0)
        };
        let now = [1, 2, 4, 7].map(|count| safest(now, count));
        let spare = play.evaluation.spare & play.holding.kinds();
        let losses = spare.iter().map(|tile| self.loss(tile) * flag(Some(tile) != thrown));
        let (least, sum) = losses.fold((f32::MAX, 0.0), |(least, sum), loss| (least.min(loss), sum + loss));
        let (least, mean) = (least.min(sum), sum / spare.len().max(1) as f32);
        inputs.block((play.riichi.into(), 1), 11, |inputs| {
            inputs.numbers([4.0 * now[0], 2.0 * now[1], now[2], 0.5 * now[3]].map(f32::sqrt));
            inputs.numbers([2.0 * least, 2.0 * mean, (4.0 * least).sqrt()]);
            inputs.numbers([1, 2, 3].map(|count| (15.0 * safest(later, count)).sqrt()));
            inputs.numbers([held.total(HONOURS) as f32 / 3.0]);
        });

        // A kong is followed by a discard at once, and gives a riichi more dora.
        let sort = match play.action {
            Action::ClosedKong(_) => 0,
            Action::AddedKong(_) => 1,
            _ => 2,
        };
        inputs.block((if play.is_kong() { sort } else { 3 }, 3), 5, |inputs| {
            let far = flag(play.evaluation.distance.0 > 1);
            inputs.numbers([1.0, threats.pressure(), far, far * threats.pressure(), 4.0 * now[0]]);
        });
        let feeds = play.discard.map_or(0.0, |piece| threats.danger(piece).feeds);
        let thrown_dora = play.discard.map_or(0, |piece| scene.dora_of(piece)) as f32;
        inputs.numbers([4.0 * feeds, thrown_dora]);
    }
}
