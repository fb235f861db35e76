//! The exact worth of a ready hand, and of the ready hands that are one draw away.

use super::moves::Move;
use super::ranks::{HONOURS, edge_distance, neighbours, suji};
use super::scene::Scene;
use super::sizes::{self, BySize};
use super::stakes::Stakes;
use super::threats::Threats;
use super::weights::Weights;
use crate::hand::Hand;
use crate::neural::{Inputs, add_to, dot, flag, index};
use crate::riichi::game::{Action, Furiten};
use crate::scoring::{Circumstances, Rule, Score, score};
use crate::tile::{Piece, Tile};
use crate::tile_set::TileSet;
use arrayvec::ArrayVec;

/// The mean of a hand's wins in one way, over the unseen copies of its waits and the ura dora.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wins {
    /// The unseen tiles that win this way. If there is none, the rest is zero.
    pub(super) copies: f32,
    pub(super) value: f32,
    pub(super) points: f32,
    pub(super) size: BySize,
}

/// The chances of 0 to 4 and more ura dora.
pub(super) fn ura_chances(scene: &Scene<'_>, hand: &Hand, wait: Tile, riichi: bool, norths: u8) -> [f32; 5] {
    let mut chances = [1.0, 0.0, 0.0, 0.0, 0.0];
    if !riichi || !scene.table.rules().scoring().has(Rule::UraDora) {
        return chances;
    }
    let (mut held, mut one) = (hand.all_tiles(), [0.0; 5]);
    held.0[Tile::NORTH.index()] += norths;
    for indicator in scene.live {
        let tile = scene.table.seats().indicated(indicator);
        one[usize::from(held[tile] + u8::from(tile == wait)).min(4)] += f32::from(scene.unseen[indicator]);
    }
    let all: f32 = one.iter().sum();
    for _ in scene.table.indicators() {
        let before = std::mem::take(&mut chances);
        (0..25)
            .for_each(|pair| chances[(pair / 5 + pair % 5).min(4)] += before[pair / 5] * one[pair % 5] / all);
    }
    chances
}

impl Wins {
    /// Adds these copies of a win, with each number of ura dora. `value` is that of some base points.
    pub(super) fn add(
        &mut self,
        scene: &Scene<'_>,
        copies: f32,
        score: &Score,
        ura: [f32; 5],
        value: impl Fn(u32) -> f32,
    ) {
        self.copies += copies;
        for (more, chance) in (0..).zip(ura).filter(|&(_, chance)| chance > 0.0) {
            let (base, weight) = (score.base_with_dora(more, scene.table.rules().scoring()), copies * chance);
            self.value += weight * value(base);
            self.points += weight * score.payments().gain() as f32 * base as f32 / score.base() as f32;
            add_to(&mut self.size, weight, &sizes::shares(base));
        }
    }

    fn mean(self) -> Self {
        let share = 1.0 / self.copies.max(1.0);
        Self {
            value: share * self.value,
            points: share * self.points,
            size: self.size.map(|it| share * it),
            ..self
        }
    }
}

/// A ready hand's wins.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ready {
    /// By tsumo, and by ron.
    pub(super) wins: [Wins; 2],
    /// The waits that it can win on by ron.
    ron_waits: TileSet,
    pub(super) furiten: bool,
    /// Whether it lets a win go by, and may ron again after its next discard.
    pauses: bool,
}

impl Ready {
    pub(super) fn of(scene: &Scene<'_>, weights: &Weights, stakes: &Stakes, play: &Move) -> Self {
        let (hand, waits, view) = (&play.holding.hand, play.evaluation.useful, &scene.view);
        let passes = play.action == Action::Pass;
        let declined = if passes { scene.table.offered() } else { play.discard };
        let missed = declined.is_some_and(|piece| waits.contains(piece.tile));
        let furiten = !(waits & play.river(scene)).is_empty()
            || play.riichi && (missed || view.furiten() == Some(Furiten::Riichi));
        let pauses = passes && (missed || view.furiten().is_some());
        let (mut ready, later) =
            (Self { furiten, pauses, ..Self::default() }, play.later_win(scene, play.riichi));
        for wait in waits & scene.live {
            let (ura, red) = (
                ura_chances(scene, hand, wait, play.riichi, play.norths(scene)),
                scene.live_reds.contains(wait),
            );
            let pieces = [(false, scene.unseen[wait] - u8::from(red)), (true, u8::from(red))];
            for (red, copies) in pieces.into_iter().filter(|&(_, copies)| copies > 0) {
                for ron in [false, true].into_iter().filter(|&ron| !(ron && furiten)) {
                    let way = later.clone().with_self_draw(!ron);
                    if let Some(score) = scored(scene, hand, Piece { tile: wait, red }, &way) {
                        let value = |base| stakes.own_win(weights, ron, base);
                        ready.wins[usize::from(ron)].add(scene, copies.into(), &score, ura, value);
                        ready.ron_waits |= if ron { wait.into() } else { TileSet::EMPTY };
                    }
                }
            }
        }
        Self { wins: ready.wins.map(Wins::mean), ..ready }
    }

    pub(super) const INPUTS: usize = 76;

    pub(super) fn describe(
        &self,
        inputs: &mut Inputs,
        scene: &Scene<'_>,
        stakes: &Stakes,
        threats: &Threats,
        play: &Move,
    ) {
        let (river, waits) = (play.river(scene), self.ron_waits);
        for wins in &self.wins {
            inputs.spread((0, 1), 2.0 * wins.copies.sqrt(), 8);
            inputs.numbers([flag(wins.copies > 0.0) * stakes.as_points(wins.value).clamp(-8.0, 20.0) / 6.0]);
        }
        let suji = suji(river);
        let wait = |tile: Tile| {
            let edge = usize::from(edge_distance(tile));
            let hidden = if edge == 0 { !scene.valued.contains(tile) } else { suji.contains(tile) };
            index([(edge, 5), (usize::from(scene.unseen[tile]) - 1, 4), (hidden.into(), 2)])
        };
        inputs.each(40, waits.iter().take(4).map(wait));
        let share = |tiles: TileSet| scene.copies(tiles & play.evaluation.useful) / 4.0;
        let thrown = |tiles: fn(TileSet) -> TileSet| {
            threats.threats.iter().map(|it| share(tiles(it.early))).sum::<f32>()
        };
        inputs.numbers([
            flag(self.furiten),
            flag(self.pauses),
            share(waits & scene.dora),
            share(waits & threats.safe_against_riichi()),
            share(waits & (neighbours(river) - HONOURS)),
            thrown(|early| early),
            thrown(neighbours),
        ]);
        inputs.spread((0, 1), scene.table.river(scene.view.seat()).count() as f32 / 3.0, 6);
        let pays = self.wins[1].points.max(self.wins[0].points);
        inputs.spread((0, 1), (pays / 700.0).sqrt(), 5);
    }
}

fn scored(scene: &Scene<'_>, hand: &Hand, piece: Piece, way: &Circumstances) -> Option<Score> {
    score(hand, piece, way, scene.table.rules().scoring()).ok()
}

pub(super) const NEARLY_READY_INPUTS: usize = 17;

/// For a hand that is one draw from ready: the best ready hand after each such draw, in riichi if it is closed.
pub(super) fn describe_nearly_ready(inputs: &mut Inputs, scene: &Scene<'_>, stakes: &Stakes, play: &Move) {
    let (river, later) = (play.river(scene), play.later_win(scene, !play.holding.open));
    let [mut tiles, mut merit, mut width, mut worth, mut wide, mut spoilt, mut pongs, mut partial] =
        [0.0_f32; 8];
    for draw in play.evaluation.useful & scene.live {
        let mut drawn = play.holding.hand;
        drawn.put(draw.into());
        let promise = |discard: Tile| {
            let waits = drawn.evaluation_without(discard).useful;
            let penalty =
                1 + u32::from(scene.dora.contains(discard)) + 2 * u32::from(!(waits & river).is_empty());
            (6 * scene.unseen.total(waits) / penalty, discard, waits)
        };
        let mut discards: ArrayVec<_, 14> =
            (drawn.plain_evaluation().spare - draw.into()).iter().map(promise).collect();
        discards.sort_unstable_by_key(|&(promise, discard, _)| (std::cmp::Reverse(promise), discard));
        let with_yaku = |&(_, discard, waits): &(u32, Tile, TileSet)| {
            let (mut left, mut copies, mut sum) = (drawn, 0.0, 0.0);
            left.take(discard.into());
            for wait in (waits & scene.live).iter().take(3) {
                if let Some(score) = scored(scene, &left, wait.into(), &later) {
                    let points = stakes.as_points(dot(&stakes.wins[1], &sizes::shares(score.base())));
                    copies += f32::from(scene.unseen[wait]);
                    sum += f32::from(scene.unseen[wait]) * points.clamp(0.0, 20.0);
                }
            }
            (copies > 0.0).then_some((waits, copies, sum / copies))
        };
        let Some((waits, copies, points)) = discards.iter().take(3).find_map(with_yaku) else { continue };
        let (count, furiten) = (f32::from(scene.unseen[draw]), flag(!(waits & river).is_empty()));
        tiles += count;
        merit += count * copies / (copies + 5.0) * (points + 3.0) * (1.0 - 0.5 * furiten);
        width += count * copies;
        worth += count * points;
        wide += count * flag(copies > 4.0);
        spoilt += count * furiten;
        pongs += count * flag(play.holding.copies.pongs().contains(draw));
        partial += count * flag(copies < scene.copies(waits));
    }
    let mean = |sum: f32| sum / tiles.max(1.0);
    inputs.spread((0, 1), 1.5 * tiles.sqrt(), 9);
    inputs.numbers([merit.sqrt() / 5.0, mean(width) / 4.0, mean(worth).sqrt(), mean(worth) / 6.0]);
    inputs.numbers([wide, spoilt, pongs, partial].map(mean));
}
