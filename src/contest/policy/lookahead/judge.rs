//! Scores each choice as a weighted sum of its [`Trait`]s, and searches only those that stay in contention.

use super::choice::{Choice, Choices, Move};
use super::forecast::Forecast;
use super::network::{OfPlayer, OfTile};
use super::search::{Search, Source};
use super::shape::Counter;
use super::weights::{DEEP, Depth, IMPROVING, SHORTLISTS, Trait};
use crate::contest::game::View;
use crate::distance::{Distance, Evaluation};
use crate::meld::Claim;
use crate::tile::Tile;
use crate::tile_set::TileSet;

/// The choice with the highest score.
pub(super) fn best(view: &View<'_>, choices: Choices) -> Move {
    match choices.list[..] {
        [only] => only.made,
        _ => Judge::new(view, &Forecast::of(view), choices.nearest).rank(choices.list)[0].choice.made,
    }
}

struct Candidate {
    choice: Choice,
    evaluation: Evaluation,
    /// The logarithm of its chance, as far as it has been searched.
    chance: f32,
    score: f32,
}

struct Judge<'a> {
    view: &'a View<'a>,
    forecast: &'a Forecast,
    nearest: Distance,
    /// The column of the weights that applies.
    column: usize,
    search: Search,
    counter: Counter,
}

impl<'a> Judge<'a> {
    fn new(view: &'a View<'a>, forecast: &'a Forecast, nearest: Distance) -> Self {
        let search = Search::new(view, forecast, nearest);
        let (counter, column) = (Counter::new(&search), usize::from(nearest.get()).clamp(1, 4) - 1);
        Self { view, forecast, nearest, column, search, counter }
    }

    /// The last shortlist, best first.
    fn rank(&mut self, choices: Vec<Choice>) -> Vec<Candidate> {
        let mut candidates: Vec<_> = choices.into_iter().map(|choice| self.glance(choice)).collect();
        for (look, (most, margin)) in [Self::search_once, Self::search_further].into_iter().zip(SHORTLISTS) {
            sort(&mut candidates);
            let least = candidates[0].score - margin;
            candidates.truncate(most);
            candidates.retain(|candidate| candidate.score >= least);
            if candidates.len() > 1 {
                candidates.iter_mut().for_each(|candidate| look(self, candidate));
            }
        }
        sort(&mut candidates);
        candidates
    }

    fn credit(&self, candidate: &mut Candidate, what: Trait, amount: f32) {
        candidate.score += what.weights()[self.column] * amount;
    }

    /// Scores all that needs no search.
    fn glance(&mut self, choice: Choice) -> Candidate {
        let (kept, evaluation) = (&choice.kept, choice.kept.evaluate());
        let chance =
            log_chance(self.search.estimate(evaluation.distance, self.search.width(kept, evaluation)));
        let ways = if self.nearest > Distance::READY { ln(self.counter.ways(kept) + 1e-20) } else { 0.0 };
        let mut candidate = Candidate { choice, evaluation, chance, score: 0.0 };
        let mut credit = |what, amount| self.credit(&mut candidate, what, amount);

        let (spare, threat) = (evaluation.spare & TileSet::ORDINARY, self.forecast.threat());
        let spare_danger: f32 = spare.iter().map(|tile| self.forecast.total(OfTile::WaitsLater, tile)).sum();
        credit(Trait::Estimate, chance);
        credit(Trait::Ways, ways);
        credit(Trait::Pongs, self.search.supply(kept.claimable(Claim::Pong), Source::Anyone));
        credit(Trait::Chows, self.search.supply(kept.chows(), Source::Chow));
        credit(Trait::SpareDanger, spare_danger / spare.len().max(1) as f32);

        let behind = f32::from(evaluation.distance.get() - self.nearest.get());
        match choice.made {
            Move::Decline { draws_next } => {
                credit(if draws_next { Trait::DeclineAndDraw } else { Trait::Decline }, 1.0);
                credit(Trait::DeclineThreat, threat);
                credit(Trait::DeclineGain, behind);
            }
            Move::Discard { tile: Tile::PASS, .. } => {
                credit(Trait::Pass, 1.0);
                credit(Trait::PassThreat, threat);
            }
            Move::Discard { tile: Tile::REVERSE, .. } => {
                credit(Trait::Reverse, 1.0);
                credit(Trait::ReverseChows, self.chows_gained_by_reversing(kept.chows() & evaluation.useful));
            }
            Move::Discard { tile: Tile::DOUBLE, .. } => {
                credit(Trait::Double, 1.0);
                credit(Trait::DoubleThreat, threat);
                credit(Trait::DoubleDraws, self.search.supply(evaluation.useful, Source::Draw));
            }
            Move::Discard { tile, .. } => {
                let Forecast(opponents @ [next, ..]) = self.forecast;
                let chow = next.of_tile(OfTile::Chows, tile);
                let pongs = opponents
                    .iter()
                    .map(|one| one.of_tile(OfTile::Pongs, tile) * one.overall(OfPlayer::Finishes));
                credit(Trait::Setback, behind);
                credit(Trait::Danger, self.forecast.total(OfTile::Waits, tile));
                credit(Trait::FeedsChow, chow);
                credit(Trait::FeedsThreat, pongs.sum::<f32>() + chow * next.overall(OfPlayer::Finishes));
                credit(Trait::Height, tile.index() as f32 / Tile::ORDINARY as f32);
                credit(Trait::Lone, u8::from(kept.with(tile).lone().contains(tile)).into());
            }
        }
        candidate
    }

    /// How many more of these tiles the next player throws in a turn than the previous one.
    fn chows_gained_by_reversing(&self, tiles: TileSet) -> f32 {
        let (Forecast([next, _, previous]), unseen) = (self.forecast, self.view.unseen());
        let more = |tile| next.of_tile(OfTile::ThrowsSoon, tile) - previous.of_tile(OfTile::ThrowsSoon, tile);
        tiles.iter().map(|tile| f32::from(unseen[tile]) * more(tile)).sum()
    }

    /// What a search adds to the logarithm of the chance.
    fn correction(&mut self, candidate: &Candidate, depth: Depth) -> f32 {
        log_chance(self.search.chance(&candidate.choice.kept, candidate.evaluation, depth)) - candidate.chance
    }

    fn search_once(&mut self, candidate: &mut Candidate) {
        // Without a change of wait there would be nothing to search in a ready hand.
        let improving = u8::from(candidate.evaluation.distance == Distance::READY);
        let correction = self.correction(candidate, Depth { tiles: 1, improving });
        self.credit(candidate, Trait::Searched, correction);
        candidate.chance += correction;
    }

    fn search_further(&mut self, candidate: &mut Candidate) {
        for (what, depths) in [(Trait::Improved, IMPROVING), (Trait::Deep, DEEP)] {
            if let Some(depth) = depths[self.column].filter(|_| candidate.evaluation.distance == self.nearest)
            {
                let correction = self.correction(candidate, depth);
                self.credit(candidate, what, correction);
            }
        }
    }
}

/// Best first. Equal scores keep their order.
fn sort(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
}

/// The small term keeps hopeless hands comparable.
fn log_chance(chance: f32) -> f32 {
    ln(chance + 0.003)
}

/// The natural logarithm of a positive normal number, by arithmetic that every platform rounds alike.
fn ln(x: f32) -> f32 {
    let exponent = (x.to_bits() >> 23) as f32 - 127.0;
    let mantissa = f32::from_bits(x.to_bits() & 0x007f_ffff | 1.0_f32.to_bits());
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let square = ratio * ratio;
    exponent * std::f32::consts::LN_2
        + 2.0 * ratio * (1.0 + square * (1.0 / 3.0 + square * (0.2 + square / 7.0)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_logarithm_is_close() {
        for x in (0..4000).map(|step| 1e-20 * 1.0137_f32.powi(step)) {
            assert!((super::ln(x) - x.ln()).abs() < 3e-5, "{x}");
        }
    }
}
